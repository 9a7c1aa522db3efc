name: Singapore
countryCode: SG
lat: 1.2903
lon: 103.8520
size: major
summary: An easy, green city of hawker food and family attractions; keep indoor options for afternoon storms.
goodMonths: [2, 3, 4, 5, 6, 7, 8]
idealNights: 3
currency: SGD
sights:
  - name: Gardens by the Bay
    aliases: [Supertree Grove]
    lat: 1.2819
    lon: 103.8639
    kind: park
    interests: [nature, architecture, family]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 05:00-24:00'
    bestTime: evening
    note: The outdoor gardens and nightly Supertree light shows are free.
  - name: Cloud Forest and Flower Dome
    lat: 1.2840
    lon: 103.8655
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    ticket: 46
    hours: 'Mo-Su 09:00-21:00'
    note: The cooled conservatories make a good midday stop.
  - name: Marina Bay Sands SkyPark
    aliases: [Marina Bay Sands]
    lat: 1.2852
    lon: 103.8610
    kind: viewpoint
    interests: [views, architecture]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 35
    hours: 'Mo-Su 10:00-22:00'
    note: The ticket covers the deck but not the pool.
  - name: Singapore Botanic Gardens
    lat: 1.3138
    lon: 103.8159
    kind: park
    interests: [nature, family]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 05:00-24:00'
    bestTime: morning
    note: Only the orchid garden is ticketed.
  - name: Singapore Zoo
    lat: 1.4043
    lon: 103.7930
    kind: zoo
    interests: [family, nature]
    rank: 5
    minutes: 240
    indoor: false
    children: true
    ticket: 49
    hours: 'Mo-Su 08:30-18:00'
    bestTime: morning
    note: Bring swimwear for the children's splash area.
  - name: Night Safari
    lat: 1.4022
    lon: 103.7881
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 165
    indoor: false
    children: true
    ticket: 58
    hours: 'Mo-Su 19:15-24:00'
    bestTime: evening
    note: Walk the trails as well as riding the tram.
  - name: Merlion Park
    lat: 1.2868
    lon: 103.8545
    kind: landmark
    interests: [views]
    rank: 4
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: The statue faces Marina Bay Sands across the water.
  - name: Chinatown and Buddha Tooth Relic Temple
    lat: 1.2815
    lon: 103.8443
    kind: neighbourhood
    interests: [history, food, shopping]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: The temple closes around five and requires covered shoulders.
  - name: Maxwell Food Centre
    lat: 1.2803
    lon: 103.8448
    kind: market
    interests: [food]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-21:00'
    note: A packet of tissues on a table means the seat is taken.
  - name: Little India
    lat: 1.3066
    lon: 103.8518
    kind: neighbourhood
    interests: [food, shopping, history]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: Start with breakfast at Tekka Centre.
  - name: Kampong Glam
    aliases: [Haji Lane]
    lat: 1.3022
    lon: 103.8590
    kind: neighbourhood
    interests: [shopping, history, food]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Textile shops and cafés surround the Sultan Mosque.
  - name: National Gallery Singapore
    lat: 1.2903
    lon: 103.8515
    kind: gallery
    interests: [art, architecture]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    ticket: 20
    hours: 'Mo-Su 10:00-19:00'
    note: Southeast Asian art fills the old Supreme Court and City Hall.
  - name: Asian Civilisations Museum
    lat: 1.2875
    lon: 103.8514
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Su 10:00-19:00'
    note: The Tang shipwreck cargo is the highlight.
  - name: Jewel Changi Airport
    lat: 1.3602
    lon: 103.9898
    kind: landmark
    interests: [architecture, shopping, family]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-22:00'
    note: The indoor waterfall is outside security, handy before a flight.
  - name: Universal Studios Singapore
    lat: 1.2540
    lon: 103.8238
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 360
    indoor: false
    children: true
    ticket: 83
    hours: 'Mo-Su 10:00-18:00'
    bestTime: morning
    note: Weekdays have much shorter queues.
  - name: Palawan Beach
    aliases: [Sentosa]
    lat: 1.2485
    lon: 103.8220
    kind: beach
    interests: [beaches, family]
    rank: 2
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: A sheltered Sentosa lagoon with a rope bridge.
  - name: Clarke Quay
    lat: 1.2906
    lon: 103.8465
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 2
    minutes: 80
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: River cruises leave from beside the bars.
  - name: ArtScience Museum
    lat: 1.2863
    lon: 103.8593
    kind: museum
    interests: [art, science, family]
    rank: 3
    minutes: 100
    indoor: true
    children: true
    ticket: 32
    hours: 'Mo-Su 10:00-19:00'
    note: Each exhibition has its own timed ticket.
  - name: Henderson Waves
    aliases: [Southern Ridges]
    lat: 1.2761
    lon: 103.8155
    kind: nature
    interests: [hiking, views]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The high timber bridge links two hilltop parks.
  - name: Lau Pa Sat
    lat: 1.2806
    lon: 103.8504
    kind: market
    interests: [food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Satay grills take over the street outside after seven.
