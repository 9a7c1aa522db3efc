name: São Paulo
countryCode: BR
lat: -23.5610
lon: -46.6560
size: small
summary: Brazil's largest city is for art, food and nightlife; use the metro by day and keep your phone out of sight.
goodMonths: [4, 5, 6, 7, 8, 9]
idealNights: 3
currency: BRL
sights:
  - name: São Paulo Museum of Art
    aliases: [MASP]
    lat: -23.5615
    lon: -46.6559
    kind: gallery
    interests: [art, architecture]
    rank: 5
    minutes: 120
    indoor: true
    children: false
    ticket: 75
    hours: 'Tu-Su 10:00-18:00'
    note: The paintings stand on glass easels; book online.
  - name: Ibirapuera Park
    lat: -23.5874
    lon: -46.6576
    kind: park
    interests: [nature, architecture, family]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 05:00-23:00'
    note: Hire a bicycle to ride between Niemeyer's pavilions.
  - name: Avenida Paulista
    aliases: [Paulista Avenue]
    lat: -23.5660
    lon: -46.6505
    kind: neighbourhood
    interests: [architecture, shopping]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: On Sundays the avenue is closed to cars.
  - name: Pinacoteca de São Paulo
    lat: -23.5343
    lon: -46.6339
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 110
    indoor: true
    children: false
    hours: 'Mo,We-Su 10:00-18:00'
    note: The best survey of Brazilian art; come straight from Luz station.
  - name: São Paulo Municipal Market
    aliases: [Mercadão]
    lat: -23.5418
    lon: -46.6297
    kind: market
    interests: [food]
    rank: 4
    minutes: 70
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 06:00-18:00; Su 06:00-16:00'
    bestTime: morning
    note: Share a mortadella sandwich, and ask the price before buying fruit.
  - name: Beco do Batman
    lat: -23.5565
    lon: -46.6866
    kind: neighbourhood
    interests: [art, nightlife]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: See the murals by daylight and stay for the bars of Vila Madalena.
  - name: São Paulo Cathedral
    lat: -23.5513
    lon: -46.6343
    kind: religious
    interests: [architecture, history]
    rank: 3
    minutes: 35
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Mind your belongings in the square outside.
  - name: Liberdade Quarter
    lat: -23.5553
    lon: -46.6356
    kind: neighbourhood
    interests: [food, shopping]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: The Japanese quarter has a street market at weekends.
  - name: Farol Santander
    lat: -23.5457
    lon: -46.6340
    kind: viewpoint
    interests: [views, architecture]
    rank: 3
    minutes: 75
    indoor: true
    children: true
    ticket: 45
    hours: 'Tu-Su 09:00-20:00'
    note: An old bank tower with exhibitions and a 26th-floor lookout.
  - name: Ipiranga Museum
    lat: -23.5856
    lon: -46.6097
    kind: museum
    interests: [history, architecture]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    hours: 'Tu-Su 10:00-17:00'
    note: The museum and its gardens mark where independence was declared.
  - name: Museu do Futebol
    lat: -23.5476
    lon: -46.6650
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 100
    indoor: true
    children: true
    hours: 'Tu-Su 09:00-18:00'
    note: It is built under the stands of the Pacaembu stadium.
  - name: Museu Afro Brasil
    lat: -23.5839
    lon: -46.6592
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    hours: 'Tu-Su 10:00-17:00'
    note: A crowded, rewarding collection inside Ibirapuera Park.
