name: Los Angeles
countryCode: US
lat: 34.0730
lon: -118.3400
size: major
summary: Studios, museums and beaches spread far apart; keep each day to one side of town.
goodMonths: [3, 4, 5, 6, 9, 10, 11]
idealNights: 4
currency: USD
sights:
  - name: Griffith Observatory
    lat: 34.1184
    lon: -118.3004
    kind: viewpoint
    interests: [views, science, family]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Fr 12:00-22:00; Sa,Su 10:00-22:00'
    bestTime: evening
    note: Take the bus up, as parking fills before sunset.
  - name: Getty Center
    aliases: [The Getty]
    lat: 34.0780
    lon: -118.4741
    kind: gallery
    interests: [art, architecture, views]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 10:00-17:30'
    note: Entry is free with a reservation, but parking is not.
  - name: Santa Monica Pier
    lat: 34.0086
    lon: -118.4985
    kind: amusement
    interests: [beaches, family]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The pier is free and rides are paid one by one.
  - name: Universal Studios Hollywood
    lat: 34.1381
    lon: -118.3534
    kind: amusement
    interests: [family]
    rank: 4
    minutes: 450
    indoor: false
    children: true
    ticket: 125
    hours: 'Mo-Su 10:00-18:00'
    bestTime: morning
    note: Do not skip the backlot tram tour.
  - name: Hollywood Walk of Fame
    lat: 34.1020
    lon: -118.3410
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: The handprints at the Chinese Theatre are the best stretch.
  - name: Venice Beach
    lat: 33.9850
    lon: -118.4730
    kind: beach
    interests: [beaches, shopping]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    note: Watch the skate park, then walk inland to the canals.
  - name: LACMA
    lat: 34.0639
    lon: -118.3592
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo,Tu,Th 11:00-18:00; Fr 11:00-20:00; Sa,Su 10:00-19:00'
    note: The street lamp installation outside is free.
  - name: The Broad
    lat: 34.0544
    lon: -118.2506
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 85
    indoor: true
    children: true
    ticket: 0
    hours: 'Tu-Su 11:00-17:00'
    note: Reserve free entry and the mirror room ahead.
  - name: Warner Bros. Studio Tour
    lat: 34.1510
    lon: -118.3360
    kind: experience
    interests: [art, history]
    rank: 4
    minutes: 195
    indoor: false
    children: false
    ticket: 76
    hours: 'Mo-Su 08:30-15:30'
    note: The tour visits working sets and has a minimum age of five.
  - name: Academy Museum of Motion Pictures
    lat: 34.0634
    lon: -118.3608
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 25
    hours: 'Mo,We-Su 10:00-18:00'
    note: Props and costumes, with a rooftop view of the hills.
  - name: Grand Central Market
    lat: 34.0508
    lon: -118.2489
    kind: market
    interests: [food]
    rank: 3
    minutes: 55
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-21:00'
    note: The Bradbury Building's lobby is across the street.
  - name: Walt Disney Concert Hall
    lat: 34.0553
    lon: -118.2498
    kind: landmark
    interests: [architecture]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: Stairs lead to a garden among the steel curves.
  - name: Natural History Museum of Los Angeles County
    lat: 34.0170
    lon: -118.2888
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 135
    indoor: true
    children: true
    ticket: 18
    hours: 'Mo-Su 09:30-17:00'
    note: The dinosaur hall is the draw; it closes on some Tuesdays.
  - name: California Science Center
    lat: 34.0158
    lon: -118.2862
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 135
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Check whether the shuttle Endeavour is on view.
  - name: Rodeo Drive
    aliases: [Beverly Hills]
    lat: 34.0680
    lon: -118.4015
    kind: neighbourhood
    interests: [shopping]
    rank: 3
    minutes: 55
    indoor: false
    children: false
    ticket: 0
    note: Three blocks of luxury shop windows.
  - name: Original Farmers Market
    lat: 34.0720
    lon: -118.3603
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-19:00'
    note: Old food counters adjoin the Grove shopping centre.
  - name: Lake Hollywood Park
    aliases: [Hollywood Sign]
    lat: 34.1268
    lon: -118.3257
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: One of the closest easy views of the sign.
  - name: The Huntington
    lat: 34.1290
    lon: -118.1145
    kind: park
    interests: [nature, art]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    ticket: 29
    hours: 'Mo,We-Su 10:00-17:00'
    note: See the desert, Chinese and Japanese gardens; reserve at weekends.
  - name: Runyon Canyon
    lat: 34.1060
    lon: -118.3490
    kind: nature
    interests: [hiking, views]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: A short, steep loop without shade.
  - name: Sunset Strip
    lat: 34.0907
    lon: -118.3850
    kind: neighbourhood
    interests: [nightlife]
    rank: 2
    minutes: 110
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Book ahead for the rock and comedy clubs.
