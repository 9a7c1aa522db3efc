name: Kuala Lumpur
countryCode: MY
lat: 3.1480
lon: 101.7080
size: small
summary: Towers, temples and Malay, Chinese and Indian food; expect a downpour on many afternoons.
goodMonths: [1, 2, 5, 6, 7, 8]
idealNights: 3
currency: MYR
sights:
  - name: Petronas Towers
    aliases: [Petronas Twin Towers]
    lat: 3.1579
    lon: 101.7117
    kind: viewpoint
    interests: [views, architecture]
    rank: 5
    minutes: 75
    indoor: true
    children: true
    ticket: 127
    hours: 'Tu-Su 09:00-21:00'
    note: Timed tickets for the bridge and deck sell out days ahead.
  - name: Batu Caves
    lat: 3.2374
    lon: 101.6839
    kind: religious
    interests: [history, nature]
    rank: 5
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-20:00'
    bestTime: morning
    note: Cover your knees for the 272 steps, and hide food from the monkeys.
  - name: Islamic Arts Museum Malaysia
    lat: 3.1417
    lon: 101.6898
    kind: museum
    interests: [art, history]
    rank: 4
    minutes: 110
    indoor: true
    children: true
    ticket: 20
    hours: 'Mo-Su 09:30-18:00'
    note: Do not miss the models of great mosques.
  - name: Merdeka Square
    lat: 3.1486
    lon: 101.6937
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The domed Sultan Abdul Samad Building faces the old cricket ground.
  - name: Jalan Alor
    lat: 3.1457
    lon: 101.7087
    kind: market
    interests: [food, nightlife]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 17:00-24:00'
    bestTime: evening
    note: Tables fill the street for satay and grilled fish.
  - name: Petaling Street
    lat: 3.1440
    lon: 101.6977
    kind: neighbourhood
    interests: [food, shopping, history]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Chinatown's temples and side lanes are better than its stalls.
  - name: Thean Hou Temple
    lat: 3.1218
    lon: 101.6877
    kind: religious
    interests: [architecture, views]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-20:00'
    note: Take a taxi up to the lantern-hung terraces.
  - name: KLCC Park
    lat: 3.1555
    lon: 101.7145
    kind: park
    interests: [views, family]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-22:00'
    bestTime: evening
    note: The fountains play under the lit towers from eight.
  - name: KL Tower
    lat: 3.1528
    lon: 101.7038
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    hours: 'Mo-Su 09:00-22:00'
    note: Its view includes the twin towers.
  - name: KL Bird Park
    lat: 3.1430
    lon: 101.6884
    kind: zoo
    interests: [nature, family]
    rank: 3
    minutes: 110
    indoor: false
    children: true
    hours: 'Mo-Su 09:00-17:30'
    bestTime: morning
    note: Walk among the birds under a huge net.
  - name: Kuala Lumpur Central Market
    lat: 3.1455
    lon: 101.6955
    kind: market
    interests: [shopping, art]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-20:00'
    note: An Art Deco hall of batik and crafts.
  - name: Perdana Botanical Gardens
    lat: 3.1432
    lon: 101.6847
    kind: park
    interests: [nature]
    rank: 2
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-20:00'
    bestTime: morning
    note: Go before the heat builds.
