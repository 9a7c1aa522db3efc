name: Cape Town
countryCode: ZA
lat: -33.9221
lon: 18.4231
size: small
summary: A mountain, two coasts and vineyards in one city; use a car or ride app after dark.
goodMonths: [1, 2, 3, 4, 10, 11, 12]
idealNights: 4
currency: ZAR
sights:
  - name: Table Mountain
    lat: -33.9575
    lon: 18.4031
    kind: nature
    interests: [views, hiking, nature]
    rank: 5
    minutes: 165
    indoor: false
    children: true
    ticket: 450
    hours: 'Mo-Su 08:30-17:00'
    bestTime: morning
    note: Go on the first clear, calm day, since wind stops the cable car.
  - name: Cape Point
    aliases: [Cape of Good Hope]
    lat: -34.3535
    lon: 18.4900
    kind: nature
    interests: [nature, views, hiking]
    rank: 5
    minutes: 195
    indoor: false
    children: true
    ticket: 515
    hours: 'Mo-Su 07:00-17:00'
    note: Allow 90 minutes to drive there and keep food away from baboons.
  - name: Boulders Beach
    lat: -34.1972
    lon: 18.4513
    kind: beach
    interests: [nature, family]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 245
    hours: 'Mo-Su 08:00-17:00'
    note: Boardwalks pass through the penguin colony.
  - name: Robben Island
    lat: -33.9065
    lon: 18.4222
    kind: museum
    interests: [history]
    rank: 4
    minutes: 240
    indoor: false
    children: false
    ticket: 600
    note: This is the ferry gateway; book ahead and expect cancellations in rough seas.
  - name: Kirstenbosch Botanical Garden
    aliases: [Kirstenbosch]
    lat: -33.9881
    lon: 18.4326
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 135
    indoor: false
    children: true
    ticket: 250
    hours: 'Mo-Su 08:00-18:00'
    note: Walk the treetop bridge and bring a picnic.
  - name: V&A Waterfront
    lat: -33.9036
    lon: 18.4207
    kind: neighbourhood
    interests: [shopping, food, family]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: An easy place to stroll and eat in the evening.
  - name: Bo-Kaap
    lat: -33.9210
    lon: 18.4148
    kind: neighbourhood
    interests: [history, architecture, food]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: A local walking tour explains the painted Cape Malay quarter.
  - name: Zeitz MOCAA
    lat: -33.9084
    lon: 18.4230
    kind: gallery
    interests: [art, architecture]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 250
    hours: 'Mo-Su 10:00-18:00'
    note: African contemporary art inside a carved-out grain silo.
  - name: Camps Bay
    lat: -33.9510
    lon: 18.3775
    kind: beach
    interests: [beaches, views]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The sea is cold but the sunsets are excellent.
  - name: Groot Constantia
    lat: -34.0307
    lon: 18.4245
    kind: experience
    interests: [food, history]
    rank: 3
    minutes: 110
    indoor: false
    children: false
    ticket: 150
    hours: 'Mo-Su 10:00-17:00'
    bestTime: afternoon
    note: Taste wine at the Cape's oldest estate.
  - name: District Six Museum
    lat: -33.9278
    lon: 18.4237
    kind: museum
    interests: [history]
    rank: 3
    minutes: 65
    indoor: true
    children: false
    ticket: 60
    hours: 'Mo-Sa 09:00-16:00'
    note: Former residents tell of the forced removals.
