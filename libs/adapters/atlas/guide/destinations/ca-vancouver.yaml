name: Vancouver
countryCode: CA
lat: 49.2827
lon: -123.1207
size: small
summary: A harbour city with rainforest and mountains at the end of its bus lines.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 3
currency: CAD
sights:
  - name: Stanley Park
    lat: 49.3000
    lon: -123.1300
    kind: park
    interests: [nature, views, family]
    rank: 5
    minutes: 165
    indoor: false
    children: true
    ticket: 0
    note: Cycle the nine-kilometre seawall anticlockwise.
  - name: Granville Island Public Market
    aliases: [Granville Island]
    lat: 49.2726
    lon: -123.1352
    kind: market
    interests: [food, shopping, family]
    rank: 5
    minutes: 100
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: Arrive on one of the little creek ferries.
  - name: Capilano Suspension Bridge
    lat: 49.3429
    lon: -123.1149
    kind: nature
    interests: [nature, family]
    rank: 4
    minutes: 135
    indoor: false
    children: true
    ticket: 75
    hours: 'Mo-Su 09:00-17:00'
    note: A free shuttle runs from downtown.
  - name: Museum of Anthropology
    lat: 49.2695
    lon: -123.2595
    kind: museum
    interests: [art, history]
    rank: 4
    minutes: 110
    indoor: true
    children: false
    ticket: 26
    hours: 'Tu-Su 10:00-17:00'
    note: Northwest Coast carving fills a glass hall at the university.
  - name: Grouse Mountain
    lat: 49.3797
    lon: -123.0830
    kind: nature
    interests: [views, hiking, family]
    rank: 3
    minutes: 195
    indoor: false
    children: true
    ticket: 85
    hours: 'Mo-Su 09:00-20:00'
    note: Check the summit webcam before buying the gondola ticket.
  - name: Gastown
    lat: 49.2844
    lon: -123.1089
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Restaurants cluster along Water Street near the steam clock.
  - name: Vancouver Aquarium
    lat: 49.3007
    lon: -123.1309
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 50
    hours: 'Mo-Su 10:00-17:00'
    note: The rescued sea otters are the favourites.
  - name: Science World
    lat: 49.2734
    lon: -123.1038
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 35
    hours: 'Mo-Su 10:00-17:00'
    note: A reliable rainy-day choice beside the SkyTrain.
  - name: Kitsilano Beach
    lat: 49.2745
    lon: -123.1545
    kind: beach
    interests: [beaches, views]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The sand faces both the skyline and the mountains.
  - name: Lynn Canyon Park
    lat: 49.3433
    lon: -123.0190
    kind: nature
    interests: [nature, hiking]
    rank: 3
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    note: A smaller suspension bridge with no entry fee.
