name: Agrigento
countryCode: IT
lat: 37.3110
lon: 13.5770
size: small
summary: A plain hill town above the finest Greek temples in Sicily.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Valley of the Temples
    aliases: [Valle dei Templi]
    lat: 37.2897
    lon: 13.5921
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 17
    hours: 'Mo-Su 08:30-19:00'
    note: Start at the Temple of Juno and walk downhill; there is little shade.
  - name: Pietro Griffo Archaeological Museum
    lat: 37.2970
    lon: 13.5895
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    hours: 'Mo-Su 09:00-19:00'
    note: A giant stone figure from the Temple of Zeus stands indoors.
  - name: Scala dei Turchi
    lat: 37.2900
    lon: 13.4728
    kind: nature
    interests: [views, nature, beaches]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    bestTime: afternoon
    note: Access to the white cliff is limited, so check first or see it from the lookout.
  - name: Kolymbethra Garden
    lat: 37.2915
    lon: 13.5840
    kind: park
    interests: [nature]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    note: Citrus groves fill an ancient reservoir inside the temple park.
  - name: Via Atenea
    lat: 37.3108
    lon: 13.5810
    kind: neighbourhood
    interests: [food, shopping]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Stepped lanes climb from the old town's main street.
  - name: Agrigento Cathedral
    lat: 37.3140
    lon: 13.5760
    kind: religious
    interests: [architecture, views]
    rank: 2
    minutes: 40
    indoor: true
    children: false
    note: It stands at the top of the town, under a painted wooden ceiling.
  - name: Santa Maria dei Greci
    lat: 37.3128
    lon: 13.5768
    kind: religious
    interests: [history]
    rank: 2
    minutes: 25
    indoor: true
    children: false
    note: The small church is built on a Doric temple.
  - name: San Leone Beach
    lat: 37.2570
    lon: 13.5900
    kind: beach
    interests: [beaches, family]
    rank: 2
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The town's seaside is a short bus ride away.
