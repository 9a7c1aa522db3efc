name: Syracuse
countryCode: IT
lat: 37.0610
lon: 15.2930
size: small
summary: A great Greek city whose island centre, Ortygia, is the base for Sicily's Baroque south-east.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
dayTrips: [it-catania]
sights:
  - name: Neapolis Archaeological Park
    aliases: [Ear of Dionysius]
    lat: 37.0755
    lon: 15.2765
    kind: ruins
    interests: [history]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 17
    hours: 'Mo-Su 08:30-16:30'
    bestTime: morning
    note: It stays open later in summer, when staging covers part of the Greek theatre.
  - name: Ortygia
    aliases: [Ortigia]
    lat: 37.0612
    lon: 15.2945
    kind: neighbourhood
    interests: [architecture, history, food]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Wander from the Fountain of Diana through the lanes of the Giudecca.
  - name: Syracuse Cathedral
    lat: 37.0596
    lon: 15.2935
    kind: religious
    interests: [architecture, history]
    rank: 5
    minutes: 40
    indoor: true
    children: true
    hours: 'Mo-Su 09:00-17:30'
    note: The columns of a temple of Athena still stand in its walls.
  - name: Ortygia Market
    lat: 37.0651
    lon: 15.2935
    kind: market
    interests: [food]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:30-13:30'
    bestTime: morning
    note: Buy a sandwich from the delicatessens at the far end.
  - name: Baroque Noto
    lat: 36.8914
    lon: 15.0706
    kind: neighbourhood
    interests: [architecture, food]
    rank: 4
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    note: A town rebuilt in golden stone after 1693, under an hour away by bus or train.
  - name: Fountain of Arethusa
    lat: 37.0573
    lon: 15.2929
    kind: landmark
    interests: [views, history]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Papyrus grows in the spring beside the harbour promenade.
  - name: Castello Maniace
    lat: 37.0535
    lon: 15.2953
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    bestTime: morning
    note: Frederick II's fortress guards the tip of the island; some days it closes at lunchtime.
  - name: Paolo Orsi Archaeological Museum
    lat: 37.0764
    lon: 15.2864
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 110
    indoor: true
    children: false
    hours: 'Tu-Sa 09:00-18:00; Su 09:00-13:00'
    note: The collection is huge, so start with the Greek rooms.
  - name: Catacombs of San Giovanni
    lat: 37.0768
    lon: 15.2846
    kind: ruins
    interests: [history]
    rank: 3
    minutes: 50
    indoor: true
    children: false
    hours: 'Tu-Su 09:30-12:30,14:30-17:00'
    note: Visits are guided, and it may close for some weeks in winter.
  - name: Temple of Apollo in Syracuse
    lat: 37.0639
    lon: 15.2929
    kind: ruins
    interests: [history]
    rank: 2
    minutes: 15
    indoor: false
    children: true
    ticket: 0
    note: The early Doric ruin is seen from the street.
  - name: Vendicari Nature Reserve
    lat: 36.8025
    lon: 15.0960
    kind: nature
    interests: [nature, beaches, hiking]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    note: Flat paths lead past flamingo lagoons to beaches; you need a car.
