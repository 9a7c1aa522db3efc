name: Venice
countryCode: IT
lat: 45.4371
lon: 12.3350
size: major
summary: A car-free city of canals where walks take longer than they look; day visitors pay an access fee on some dates.
goodMonths: [3, 4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: St Mark's Basilica
    aliases: [Basilica di San Marco]
    lat: 45.4345
    lon: 12.3397
    kind: religious
    interests: [art, history, architecture]
    rank: 5
    minutes: 70
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Sa 09:30-17:00; Su 14:00-17:00'
    note: Book online and cover shoulders and knees.
  - name: Doge's Palace
    aliases: [Palazzo Ducale]
    lat: 45.4337
    lon: 12.3404
    kind: palace
    interests: [history, art]
    rank: 5
    minutes: 135
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo-Su 09:00-18:00'
    note: The route crosses the Bridge of Sighs to the prisons.
  - name: Grand Canal by Vaporetto
    aliases: [Grand Canal]
    lat: 45.4408
    lon: 12.3222
    kind: experience
    interests: [architecture, views, family]
    rank: 5
    minutes: 55
    indoor: false
    children: true
    ticket: 10
    note: Ride line 1 from the station to San Marco.
  - name: St Mark's Square
    aliases: [Piazza San Marco]
    lat: 45.4341
    lon: 12.3380
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: It empties in the evening; café music adds a surcharge.
  - name: Rialto Bridge
    lat: 45.4380
    lon: 12.3359
    kind: landmark
    interests: [architecture, views]
    rank: 4
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The outer walkways have the canal views.
  - name: Gallerie dell'Accademia
    lat: 45.4314
    lon: 12.3281
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 17
    hours: 'Tu-Su 09:00-19:00'
    note: Venetian painting from Bellini to Tiepolo.
  - name: Peggy Guggenheim Collection
    lat: 45.4308
    lon: 12.3315
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 80
    indoor: true
    children: false
    ticket: 17
    hours: 'Mo,We-Su 10:00-18:00'
    note: Modern art in a low palace with a canal terrace.
  - name: Burano
    lat: 45.4853
    lon: 12.4167
    kind: neighbourhood
    interests: [architecture, views]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: The painted island is 45 minutes by boat from Fondamente Nove.
  - name: Murano
    lat: 45.4565
    lon: 12.3545
    kind: neighbourhood
    interests: [art, shopping]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Furnaces demonstrate glass-blowing, mostly on weekdays.
  - name: St Mark's Campanile
    lat: 45.4340
    lon: 12.3390
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 15
    hours: 'Mo-Su 09:30-19:00'
    note: A lift goes to the top unless the wind is strong.
  - name: Rialto Market
    lat: 45.4396
    lon: 12.3343
    kind: market
    interests: [food]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Sa 07:30-13:00'
    bestTime: morning
    note: Come early for the lagoon fish.
  - name: Scuola Grande di San Rocco
    lat: 45.4366
    lon: 12.3253
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo-Su 09:30-17:30'
    note: Use the mirrors to study Tintoretto's ceilings.
  - name: Frari Basilica
    lat: 45.4369
    lon: 12.3266
    kind: religious
    interests: [art, history]
    rank: 3
    minutes: 40
    indoor: true
    children: false
    ticket: 5
    hours: 'Mo-Sa 09:00-18:00; Su 13:00-18:00'
    note: Titian's Assumption stands over the altar.
  - name: San Giorgio Maggiore
    lat: 45.4293
    lon: 12.3432
    kind: religious
    interests: [architecture, views]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: One boat stop from San Marco; the bell tower is ticketed.
  - name: Santa Maria della Salute
    lat: 45.4307
    lon: 12.3347
    kind: religious
    interests: [architecture]
    rank: 3
    minutes: 30
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 09:30-12:00,15:00-17:30'
    note: Continue to the tip of the customs house for the view.
  - name: Cannaregio and the Ghetto
    lat: 45.4453
    lon: 12.3267
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 3
    minutes: 100
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Follow the Ghetto square with cicchetti along the Misericordia canal.
  - name: Gondola Ride
    lat: 45.4347
    lon: 12.3370
    kind: experience
    interests: [views, family]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 45
    note: The fixed daytime fare is about 90 euros a boat, shown here split between two.
  - name: La Fenice
    lat: 45.4337
    lon: 12.3338
    kind: landmark
    interests: [architecture, art]
    rank: 2
    minutes: 45
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo-Su 09:30-18:00'
    note: Rehearsals can shorten visiting hours.
  - name: Natural History Museum of Venice
    lat: 45.4420
    lon: 12.3286
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 75
    indoor: true
    children: true
    ticket: 11
    hours: 'Tu-Su 10:00-17:00'
    note: A dinosaur skeleton gives children a break from churches.
  - name: Lido Beach
    lat: 45.4130
    lon: 12.3760
    kind: beach
    interests: [beaches, family]
    rank: 2
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Walk ten minutes across the island from the boat stop.
