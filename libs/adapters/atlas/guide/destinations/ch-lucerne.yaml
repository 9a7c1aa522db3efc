name: Lucerne
countryCode: CH
lat: 47.0505
lon: 8.3064
size: small
summary: A lakeside old town with boats and mountain railways from the centre; check summit webcams before paying.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 2
currency: CHF
sights:
  - name: Chapel Bridge
    aliases: [Kapellbrücke]
    lat: 47.0516
    lon: 8.3075
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Look up at the painted roof panels.
  - name: Mount Pilatus
    aliases: [Pilatus]
    lat: 46.9795
    lon: 8.2555
    kind: nature
    interests: [views, hiking, family]
    rank: 5
    minutes: 270
    indoor: false
    children: true
    ticket: 84
    bestTime: morning
    note: Cable cars run most of the year, the cog railway only from about May to November.
  - name: Mount Rigi
    aliases: [Rigi]
    lat: 47.0567
    lon: 8.4853
    kind: nature
    interests: [views, hiking]
    rank: 4
    minutes: 300
    indoor: false
    children: true
    ticket: 84
    bestTime: morning
    note: Combine the boat to Vitznau with the cog railway.
  - name: Lake Lucerne Cruise
    lat: 47.0512
    lon: 8.3110
    kind: experience
    interests: [views, nature]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 35
    note: Paddle steamers join the timetable in summer.
  - name: Lion Monument
    lat: 47.0584
    lon: 8.3109
    kind: landmark
    interests: [history, art]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The carving honours Swiss guards killed in Paris in 1792.
  - name: Swiss Museum of Transport
    aliases: [Verkehrshaus]
    lat: 47.0528
    lon: 8.3358
    kind: museum
    interests: [science, family]
    rank: 4
    minutes: 195
    indoor: true
    children: true
    ticket: 37
    hours: 'Mo-Su 10:00-17:00'
    note: Children can easily spend half a day here.
  - name: Musegg Wall
    lat: 47.0545
    lon: 8.3040
    kind: viewpoint
    interests: [history, views]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Apr-Oct Mo-Su 08:00-19:00'
    note: Several towers can be climbed by steep stairs.
  - name: Lucerne Old Town
    lat: 47.0524
    lon: 8.3050
    kind: neighbourhood
    interests: [architecture, shopping, food]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Painted façades surround the Weinmarkt.
  - name: Rosengart Collection
    lat: 47.0494
    lon: 8.3072
    kind: gallery
    interests: [art]
    rank: 2
    minutes: 70
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 11:00-17:00'
    note: Picasso and Klee fill a former bank.
