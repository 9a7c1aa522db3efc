name: Santorini
countryCode: GR
lat: 36.4170
lon: 25.4320
size: small
summary: White villages on the rim of a flooded volcano; buses fan out from Fira, and cruise crowds peak at midday.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: Oia Village
    lat: 36.4618
    lon: 25.3760
    kind: neighbourhood
    interests: [views, architecture]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: See the blue domes, then claim a place by the ruined castle an hour before sunset.
  - name: Akrotiri Excavations
    aliases: [Ancient Akrotiri]
    lat: 36.3514
    lon: 25.4036
    kind: ruins
    interests: [history]
    rank: 5
    minutes: 100
    indoor: true
    children: true
    ticket: 20
    bestTime: morning
    note: A Bronze Age town buried by ash, now under one roof; winter hours are short.
  - name: Fira to Oia Walk
    lat: 36.4235
    lon: 25.4283
    kind: nature
    interests: [hiking, views]
    rank: 4
    minutes: 240
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: Ten shadeless kilometres along the rim from Firostefani; take the bus back.
  - name: Fira Caldera Lanes
    lat: 36.4180
    lon: 25.4310
    kind: neighbourhood
    interests: [views, food, nightlife]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The cliff path is calmer once the cruise ships have left.
  - name: Santorini Volcano Boat Trip
    aliases: [Nea Kameni]
    lat: 36.4183
    lon: 25.4275
    kind: experience
    interests: [nature, views, hiking]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    hours: 'Mo-Su 10:00-18:00'
    bestTime: morning
    note: Boats leave the Old Port below the cable car; wear closed shoes for the crater.
  - name: Museum of Prehistoric Thera
    lat: 36.4163
    lon: 25.4326
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo,We-Su 08:30-15:30'
    note: Wall paintings and pottery from Akrotiri are shown here.
  - name: Ancient Thera
    lat: 36.3640
    lon: 25.4780
    kind: ruins
    interests: [history, views, hiking]
    rank: 3
    minutes: 100
    indoor: false
    children: false
    ticket: 10
    hours: 'Mo,Tu,Th-Su 08:30-15:30'
    bestTime: morning
    note: A windy ridge-top town at the end of the hairpins above Kamari.
  - name: Pyrgos Kallistis
    lat: 36.3833
    lon: 25.4495
    kind: neighbourhood
    interests: [architecture, views]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: Climb the lanes to the Venetian castle for a view of the whole island.
  - name: Perissa Beach
    lat: 36.3540
    lon: 25.4740
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The black sand gets too hot for bare feet.
  - name: Santo Wines
    lat: 36.3876
    lon: 25.4367
    kind: experience
    interests: [food, views]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    bestTime: afternoon
    note: Reserve a terrace table to taste Assyrtiko above the caldera.
  - name: Ammoudi Bay
    lat: 36.4600
    lon: 25.3705
    kind: neighbourhood
    interests: [food, views]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Fish tavernas lie nearly 300 steps below Oia.
  - name: Akrotiri Lighthouse
    lat: 36.3578
    lon: 25.3570
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A quieter sunset than Oia's, but you need a car or a taxi.
