name: Porto
countryCode: PT
lat: 41.1466
lon: -8.6111
size: major
summary: A compact granite city above the Douro, with tiled churches on one bank and port cellars on the other.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 3
currency: EUR
dayTrips: [pt-coimbra]
sights:
  - name: Ribeira
    aliases: [Cais da Ribeira]
    lat: 41.1407
    lon: -8.6130
    kind: neighbourhood
    interests: [history, architecture, food]
    rank: 5
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: Walk down from the cathedral and eat a street or two back from the quay.
  - name: Dom Luís I Bridge
    aliases: [Ponte Luís I]
    lat: 41.1399
    lon: -8.6094
    kind: landmark
    interests: [architecture, views]
    rank: 5
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The upper deck has the view but is shared with metro trains.
  - name: Taylor's Port Cellars
    aliases: [Port wine cellars]
    lat: 41.1343
    lon: -8.6144
    kind: experience
    interests: [food, history]
    rank: 5
    minutes: 90
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Su 10:00-18:00'
    bestTime: afternoon
    note: An audio tour ends in a tasting; other lodges line the Gaia bank below.
  - name: Livraria Lello
    aliases: [Lello Bookshop]
    lat: 41.1469
    lon: -8.6148
    kind: landmark
    interests: [architecture, shopping]
    rank: 4
    minutes: 40
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo-Su 09:00-19:00'
    note: Buy a timed ticket, whose price counts towards a book.
  - name: Clérigos Tower
    aliases: [Torre dos Clérigos]
    lat: 41.1457
    lon: -8.6146
    kind: viewpoint
    interests: [views, architecture]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 09:00-19:00'
    note: More than 200 narrow steps lead to the balcony.
  - name: Palácio da Bolsa
    lat: 41.1414
    lon: -8.6157
    kind: palace
    interests: [architecture, history]
    rank: 4
    minutes: 50
    indoor: true
    children: false
    ticket: 14
    hours: 'Mo-Su 09:00-18:30'
    note: Visits are guided, so reserve a slot in your language.
  - name: São Bento Station
    lat: 41.1456
    lon: -8.6105
    kind: landmark
    interests: [art, architecture]
    rank: 4
    minutes: 20
    indoor: true
    children: true
    ticket: 0
    note: No train ticket is needed to see the tiled hall.
  - name: Porto Cathedral
    aliases: [Sé do Porto]
    lat: 41.1428
    lon: -8.6112
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 45
    indoor: true
    children: false
    ticket: 4
    hours: 'Mo-Su 09:00-17:30'
    note: The ticket includes the tiled cloister and a tower.
  - name: Church of São Francisco
    lat: 41.1410
    lon: -8.6157
    kind: religious
    interests: [art, history]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Su 09:00-17:30'
    note: A plain Gothic shell hides a gilded interior and catacombs.
  - name: Bolhão Market
    aliases: [Mercado do Bolhão]
    lat: 41.1493
    lon: -8.6071
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Fr 08:00-20:00; Sa 08:00-18:00'
    bestTime: morning
    note: Stalls sell cheese, fruit and wine in snack portions.
  - name: Serralves
    lat: 41.1597
    lon: -8.6598
    kind: gallery
    interests: [art, architecture, nature]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 24
    hours: 'Mo-Su 10:00-18:00'
    note: Allow as long for the park and treetop walk as for the contemporary art.
  - name: Crystal Palace Gardens
    aliases: [Jardins do Palácio de Cristal]
    lat: 41.1475
    lon: -8.6256
    kind: park
    interests: [nature, views, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-19:00'
    note: Peacocks roam terraces that look down the river.
  - name: Six Bridges Cruise
    lat: 41.1404
    lon: -8.6118
    kind: experience
    interests: [views, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 20
    note: Several operators run much the same trip from the Ribeira quay.
  - name: Jardim do Morro
    lat: 41.1372
    lon: -8.6092
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Bring something to sit on for sunset over the old town.
  - name: Foz do Douro
    lat: 41.1480
    lon: -8.6730
    kind: neighbourhood
    interests: [beaches, views]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Take tram 1 to the river mouth and keep off the pier in heavy seas.
  - name: Chapel of Souls
    aliases: [Capela das Almas]
    lat: 41.1498
    lon: -8.6056
    kind: religious
    interests: [art, architecture]
    rank: 2
    minutes: 15
    indoor: false
    children: true
    ticket: 0
    note: The blue tiles are on the outside, on the Santa Catarina shopping street.
  - name: Casa da Música
    lat: 41.1588
    lon: -8.6307
    kind: landmark
    interests: [architecture]
    rank: 2
    minutes: 60
    indoor: true
    children: false
    ticket: 12
    note: Join a tour or book a concert to see the main hall.
  - name: Galerias de Paris
    lat: 41.1473
    lon: -8.6141
    kind: neighbourhood
    interests: [nightlife]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: These few bar streets get going late.
  - name: World of Discoveries
    lat: 41.1431
    lon: -8.6212
    kind: museum
    interests: [family, history]
    rank: 2
    minutes: 75
    indoor: true
    children: true
    ticket: 18
    hours: 'Tu-Su 10:00-17:30'
    note: An indoor boat ride retells the Portuguese voyages for children.
  - name: Matosinhos Beach
    lat: 41.1760
    lon: -8.6925
    kind: beach
    interests: [beaches, food]
    rank: 2
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: The water is cold, but the grilled fish by the harbour justifies the metro ride.
  - name: Soares dos Reis National Museum
    lat: 41.1477
    lon: -8.6216
    kind: museum
    interests: [art]
    rank: 2
    minutes: 75
    indoor: true
    children: false
    ticket: 10
    hours: 'Tu-Su 10:00-18:00'
    note: Quiet rooms of Portuguese painting and sculpture.
