name: Lagos
countryCode: PT
lat: 37.1020
lon: -8.6730
size: small
summary: A walled Algarve town with cliff coves within walking distance and lively summer nights.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: Ponta da Piedade
    lat: 37.0807
    lon: -8.6693
    kind: nature
    interests: [nature, views, hiking]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Boardwalks link the viewpoints; keep back from the crumbling edges.
  - name: Praia Dona Ana
    lat: 37.0916
    lon: -8.6695
    kind: beach
    interests: [beaches, family]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: The cliffs shade this sheltered cove by late afternoon.
  - name: Praia do Camilo
    lat: 37.0874
    lon: -8.6684
    kind: beach
    interests: [beaches, views]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: About 200 steps lead to a cove that shrinks at high tide.
  - name: Lagos Grotto Boat Trip
    lat: 37.1070
    lon: -8.6740
    kind: experience
    interests: [nature, views, family]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 25
    bestTime: morning
    note: Small boats leave from the marina when the sea is calm.
  - name: Lagos Old Town
    lat: 37.1015
    lon: -8.6725
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The pedestrian streets fill with diners after beach hours.
  - name: Meia Praia
    lat: 37.1075
    lon: -8.6560
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Several kilometres of sand leave room even in August.
  - name: Church of Santo António and Lagos Museum
    lat: 37.0995
    lon: -8.6714
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 5
    hours: 'Tu-Su 10:00-13:00,14:00-17:30'
    note: The gilded chapel is entered through the museum.
  - name: Lagos Municipal Market
    lat: 37.1041
    lon: -8.6729
    kind: market
    interests: [food]
    rank: 2
    minutes: 30
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 08:00-14:00'
    bestTime: morning
    note: Fish is downstairs and produce upstairs.
  - name: Lagos Zoo
    lat: 37.1455
    lon: -8.7665
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 150
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 10:00-17:00'
    note: A small, leafy zoo about 15 minutes inland by car.
  - name: Sagres Fortress
    lat: 37.0009
    lon: -8.9483
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 09:30-17:30'
    note: Bring a jacket for the walk round the bare headland.
