name: Palermo
countryCode: IT
lat: 38.1160
lon: 13.3620
size: small
summary: Sicily's capital mixes Norman mosaics, worn Baroque streets and loud food markets.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: Palatine Chapel and Norman Palace
    aliases: [Palazzo dei Normanni, Cappella Palatina]
    lat: 38.1110
    lon: 13.3531
    kind: palace
    interests: [history, art, architecture]
    rank: 5
    minutes: 100
    indoor: true
    children: true
    ticket: 19
    hours: 'Mo-Sa 08:30-16:30; Su 08:30-12:30'
    bestTime: morning
    note: The royal rooms close when parliament sits, and the chapel during Mass.
  - name: Monreale Cathedral
    lat: 38.0819
    lon: 13.2921
    kind: religious
    interests: [art, architecture, history]
    rank: 5
    minutes: 110
    indoor: true
    children: true
    hours: 'Mo-Sa 09:00-12:45,14:30-17:00; Su 14:30-17:00'
    note: Golden mosaics cover the nave; the cloister is worth its ticket too.
  - name: Palermo Cathedral
    lat: 38.1144
    lon: 13.3561
    kind: religious
    interests: [architecture, history, views]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-19:00; Su 08:00-19:00'
    note: The nave is free; the roof and royal tombs need a ticket.
  - name: Ballarò Market
    lat: 38.1108
    lon: 13.3620
    kind: market
    interests: [food]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 08:00-17:00; Su 08:00-13:00'
    bestTime: morning
    note: Come hungry for panelle and arancine.
  - name: Quattro Canti and Piazza Pretoria
    aliases: [Quattro Canti]
    lat: 38.1157
    lon: 13.3615
    kind: landmark
    interests: [architecture]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: The Baroque crossroads and the great fountain are a few steps apart.
  - name: La Martorana
    lat: 38.1147
    lon: 13.3629
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 30
    indoor: true
    children: false
    hours: 'Mo-Sa 09:45-13:00'
    bestTime: morning
    note: Its Byzantine mosaics are among the oldest in Sicily.
  - name: Teatro Massimo
    lat: 38.1202
    lon: 13.3572
    kind: landmark
    interests: [architecture, art]
    rank: 4
    minutes: 50
    indoor: true
    children: true
    ticket: 12
    hours: 'Mo-Su 09:30-17:30'
    note: Italy's largest opera house is seen on a short guided tour.
  - name: Capuchin Catacombs of Palermo
    lat: 38.1117
    lon: 13.3392
    kind: museum
    interests: [history]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 5
    hours: 'Mo-Su 09:00-12:30,15:00-17:00'
    note: The clothed mummies include children and can be upsetting.
  - name: Mondello Beach
    lat: 38.1990
    lon: 13.3280
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Paid lidos take most of the sand in summer.
  - name: Palazzo Abatellis
    lat: 38.1167
    lon: 13.3711
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    hours: 'Tu-Sa 09:00-18:30; Su 09:00-13:00'
    note: Come for the Triumph of Death and Antonello's Virgin Annunciate.
  - name: Salinas Archaeological Museum
    lat: 38.1208
    lon: 13.3606
    kind: museum
    interests: [history]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    hours: 'Tu-Sa 09:00-18:00; Su 09:00-13:30'
    note: The temple carvings from Selinunte are kept here.
  - name: La Vucciria
    lat: 38.1175
    lon: 13.3646
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The old market turns into open-air bars and grills after dark.
