name: Copenhagen
countryCode: DK
lat: 55.6780
lon: 12.5750
size: small
summary: A flat harbour city made for cycling, with royal palaces and expensive but excellent food.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 3
currency: DKK
sights:
  - name: Nyhavn
    lat: 55.6798
    lon: 12.5905
    kind: neighbourhood
    interests: [architecture, views]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Canal tours leave from the head of the painted quay.
  - name: Tivoli Gardens
    aliases: [Tivoli]
    lat: 55.6737
    lon: 12.5681
    kind: amusement
    interests: [family, nightlife]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 190
    hours: 'Apr-Sep Mo-Su 11:00-22:00'
    bestTime: evening
    note: Rides cost extra; it also opens for Halloween and Christmas seasons.
  - name: Rosenborg Castle
    lat: 55.6857
    lon: 12.5775
    kind: palace
    interests: [history]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 140
    hours: 'Tu-Su 10:00-16:00'
    note: The crown jewels are in the cellar.
  - name: Christiansborg Palace
    lat: 55.6762
    lon: 12.5803
    kind: palace
    interests: [history, views]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 195
    hours: 'Tu-Su 10:00-17:00'
    note: The tower is free.
  - name: Amalienborg
    lat: 55.6841
    lon: 12.5931
    kind: palace
    interests: [history, architecture]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: The guard changes in the square at noon.
  - name: National Museum of Denmark
    lat: 55.6747
    lon: 12.5747
    kind: museum
    interests: [history, family]
    rank: 4
    minutes: 135
    indoor: true
    children: true
    ticket: 140
    hours: 'Tu-Su 10:00-17:00'
    note: Viking finds share the building with a children's museum.
  - name: Ny Carlsberg Glyptotek
    lat: 55.6729
    lon: 12.5725
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 150
    hours: 'Tu-Su 10:00-17:00'
    note: Sculpture galleries surround a palm court.
  - name: Round Tower
    aliases: [Rundetaarn]
    lat: 55.6814
    lon: 12.5758
    kind: viewpoint
    interests: [views, family]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 60
    hours: 'Mo-Su 10:00-18:00'
    note: A spiral ramp replaces most of the stairs.
  - name: The Little Mermaid
    lat: 55.6929
    lon: 12.5993
    kind: landmark
    interests: [art]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: She is small, so add a walk round the Kastellet ramparts.
  - name: Torvehallerne
    lat: 55.6838
    lon: 12.5695
    kind: market
    interests: [food]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: A good place to try open sandwiches.
  - name: Christianshavn and Christiania
    aliases: [Christiania]
    lat: 55.6736
    lon: 12.5980
    kind: neighbourhood
    interests: [architecture, nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Ask before photographing people in the commune.
