name: Ljubljana
countryCode: SI
lat: 46.0511
lon: 14.5060
size: small
summary: A small capital with a car-free riverside centre and easy buses to the lakes and caves.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Ljubljana Castle
    lat: 46.0490
    lon: 14.5085
    kind: landmark
    interests: [history, views, family]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 19
    hours: 'Mo-Su 10:00-18:00'
    note: Walk or take the funicular; it stays open later in summer.
  - name: Triple Bridge and Prešeren Square
    lat: 46.0512
    lon: 14.5062
    kind: landmark
    interests: [architecture]
    rank: 5
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The natural start for a walk along the river.
  - name: Ljubljana Central Market
    lat: 46.0513
    lon: 14.5098
    kind: market
    interests: [food]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-14:00'
    bestTime: morning
    note: Restaurants set up stalls on Fridays from spring to autumn.
  - name: Dragon Bridge
    lat: 46.0520
    lon: 14.5104
    kind: landmark
    interests: [architecture]
    rank: 3
    minutes: 10
    indoor: false
    children: true
    ticket: 0
    note: Four copper dragons guard the end of the market.
  - name: Ljubljana Cathedral
    lat: 46.0507
    lon: 14.5082
    kind: religious
    interests: [art, architecture]
    rank: 3
    minutes: 25
    indoor: true
    children: false
    ticket: 3
    note: Look at the bronze doors before the frescoes.
  - name: Tivoli Park
    lat: 46.0550
    lon: 14.4950
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: The main avenue doubles as a photo gallery.
  - name: Ljubljana Old Town
    lat: 46.0475
    lon: 14.5060
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Café tables line both banks in the evening.
  - name: Metelkova
    lat: 46.0568
    lon: 14.5168
    kind: neighbourhood
    interests: [art, nightlife]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Painted former barracks house alternative clubs.
  - name: National Gallery of Slovenia
    lat: 46.0538
    lon: 14.5003
    kind: gallery
    interests: [art]
    rank: 2
    minutes: 75
    indoor: true
    children: false
    ticket: 10
    hours: 'Tu-Su 10:00-18:00'
    note: See the Slovene Impressionists and the original Robba fountain.
