name: Catania
countryCode: IT
lat: 37.5030
lon: 15.0870
size: small
summary: A lively Baroque city built of Etna's black lava, with Sicily's busiest airport.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
dayTrips: [it-taormina, it-syracuse]
sights:
  - name: La Pescheria
    lat: 37.5018
    lon: 15.0865
    kind: market
    interests: [food]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-14:00'
    bestTime: morning
    note: The fish market is loudest early, and the floor is wet.
  - name: Catania Cathedral
    lat: 37.5025
    lon: 15.0882
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:30-12:00,16:00-19:00; Su 16:00-19:00'
    note: The lava elephant in the square is the city's emblem.
  - name: Benedictine Monastery of Catania
    lat: 37.5037
    lon: 15.0803
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Su 10:00-17:00'
    note: Book the guided tour, which goes down to the kitchens and the lava.
  - name: Roman Theatre of Catania
    lat: 37.5029
    lon: 15.0837
    kind: ruins
    interests: [history]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    hours: 'Mo-Su 09:00-17:00'
    note: It is hidden in the middle of a block of houses.
  - name: Via Etnea
    lat: 37.5075
    lon: 15.0862
    kind: neighbourhood
    interests: [shopping, food]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The main street points at the volcano; stop for a granita.
  - name: Via Crociferi
    lat: 37.5045
    lon: 15.0848
    kind: neighbourhood
    interests: [architecture]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: A short street lined with Baroque churches.
  - name: Castello Ursino
    lat: 37.4990
    lon: 15.0847
    kind: landmark
    interests: [history]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    note: Lava pushed the sea away from this castle in 1669.
  - name: Villa Bellini
    lat: 37.5108
    lon: 15.0845
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-20:00'
    note: A shady garden with a view of Etna.
  - name: Aci Trezza
    lat: 37.5620
    lon: 15.1615
    kind: neighbourhood
    interests: [views, food]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Sea stacks stand off this fishing village.
