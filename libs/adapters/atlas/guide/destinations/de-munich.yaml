name: Munich
countryCode: DE
lat: 48.1374
lon: 11.5755
size: small
summary: Palaces, parks and beer halls, with prices peaking during Oktoberfest from late September.
goodMonths: [5, 6, 7, 8, 9, 10, 12]
idealNights: 3
currency: EUR
dayTrips: [at-salzburg]
sights:
  - name: Marienplatz
    lat: 48.1373
    lon: 11.5754
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The town hall's mechanical figures perform at eleven and noon.
  - name: Munich Residenz
    lat: 48.1411
    lon: 11.5780
    kind: palace
    interests: [history, art]
    rank: 5
    minutes: 150
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Su 10:00-17:00'
    note: The treasury needs a separate or combined ticket.
  - name: English Garden
    aliases: [Englischer Garten]
    lat: 48.1526
    lon: 11.5920
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Head for the beer garden at the Chinese Tower.
  - name: Nymphenburg Palace
    lat: 48.1583
    lon: 11.5033
    kind: palace
    interests: [history, architecture, nature]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 10:00-16:00'
    note: The park is free and its pavilions close in winter.
  - name: Deutsches Museum
    lat: 48.1299
    lon: 11.5834
    kind: museum
    interests: [science, family]
    rank: 4
    minutes: 180
    indoor: true
    children: true
    ticket: 15
    hours: 'Mo-Su 09:00-17:00'
    note: Choose a few departments; some are shut for rebuilding.
  - name: Viktualienmarkt
    lat: 48.1351
    lon: 11.5763
    kind: market
    interests: [food]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 08:00-18:00'
    bestTime: morning
    note: You may take stall food into the beer garden.
  - name: Alte Pinakothek
    lat: 48.1483
    lon: 11.5700
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 9
    hours: 'Tu-Su 10:00-18:00'
    note: Dürer and Rubens lead the collection.
  - name: Hofbräuhaus
    lat: 48.1376
    lon: 11.5799
    kind: experience
    interests: [food, nightlife]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 11:00-24:00'
    bestTime: evening
    note: Sit at any shared table not reserved for regulars.
  - name: BMW Museum
    lat: 48.1768
    lon: 11.5591
    kind: museum
    interests: [science, architecture]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 16
    hours: 'Tu-Su 10:00-18:00'
    note: The BMW Welt showroom opposite is free.
  - name: Dachau Memorial Site
    aliases: [Dachau]
    lat: 48.2700
    lon: 11.4683
    kind: museum
    interests: [history]
    rank: 4
    minutes: 210
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 09:00-17:00'
    note: The former concentration camp is not suitable for young children.
