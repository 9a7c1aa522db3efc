name: Sydney
countryCode: AU
lat: -33.8688
lon: 151.2093
size: major
summary: A harbour city where public ferries are the best sightseeing and surf beaches are a bus ride away.
goodMonths: [2, 3, 4, 9, 10, 11, 12]
idealNights: 4
currency: AUD
sights:
  - name: Sydney Opera House
    lat: -33.8568
    lon: 151.2153
    kind: landmark
    interests: [architecture, art]
    rank: 5
    minutes: 80
    indoor: true
    children: true
    ticket: 48
    hours: 'Mo-Su 09:00-17:00'
    note: The price is for a tour; the forecourt is free.
  - name: Sydney Harbour Bridge
    lat: -33.8523
    lon: 151.2108
    kind: landmark
    interests: [views, architecture]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: The eastern footpath is free, unlike the arch climb.
  - name: Bondi Beach
    aliases: [Bondi]
    lat: -33.8915
    lon: 151.2767
    kind: beach
    interests: [beaches, family]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Swim between the flags; the north end is gentler.
  - name: Bondi to Coogee Walk
    lat: -33.8960
    lon: 151.2745
    kind: nature
    interests: [hiking, views, beaches]
    rank: 4
    minutes: 150
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: Six kilometres of cliffs and coves have many steps.
  - name: Royal Botanic Garden Sydney
    lat: -33.8642
    lon: 151.2166
    kind: park
    interests: [nature, views, family]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-17:00'
    note: Continue to Mrs Macquarie's Chair for the harbour view.
  - name: The Rocks
    lat: -33.8594
    lon: 151.2085
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 4
    minutes: 85
    indoor: false
    children: true
    ticket: 0
    note: Convict-era lanes have old pubs and a weekend market.
  - name: Manly Beach
    aliases: [Manly]
    lat: -33.7970
    lon: 151.2885
    kind: beach
    interests: [beaches, views, family]
    rank: 4
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    note: Take the ferry from Circular Quay and walk on to Shelly Beach.
  - name: Taronga Zoo
    lat: -33.8433
    lon: 151.2413
    kind: zoo
    interests: [family, nature, views]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    ticket: 53
    hours: 'Mo-Su 09:30-16:30'
    note: Come by ferry, start at the top and work downhill.
  - name: Art Gallery of New South Wales
    lat: -33.8688
    lon: 151.2174
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 110
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: The Aboriginal art is a highlight; Wednesdays run late.
  - name: Darling Harbour
    lat: -33.8740
    lon: 151.2010
    kind: neighbourhood
    interests: [family, food]
    rank: 3
    minutes: 85
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: There is a large free playground with water play.
  - name: Australian Museum
    lat: -33.8743
    lon: 151.2131
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 110
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Dinosaurs and Australian wildlife beside Hyde Park.
  - name: Queen Victoria Building
    lat: -33.8718
    lon: 151.2067
    kind: landmark
    interests: [shopping, architecture]
    rank: 3
    minutes: 35
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 09:00-18:00; Su 11:00-17:00'
    note: Go to the top level for the clocks and dome.
  - name: Hyde Park Barracks
    lat: -33.8696
    lon: 151.2127
    kind: museum
    interests: [history]
    rank: 3
    minutes: 85
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: An audio trail follows the convicts who slept here.
  - name: Museum of Contemporary Art Australia
    lat: -33.8600
    lon: 151.2090
    kind: gallery
    interests: [art]
    rank: 2
    minutes: 70
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo,We-Su 10:00-17:00'
    note: The roof café faces the Opera House.
  - name: SEA LIFE Sydney Aquarium
    lat: -33.8696
    lon: 151.2021
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 90
    indoor: true
    children: true
    ticket: 50
    hours: 'Mo-Su 10:00-17:00'
    note: Tickets cost less online.
  - name: Australian National Maritime Museum
    lat: -33.8693
    lon: 151.1986
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 35
    hours: 'Mo-Su 10:00-16:00'
    note: You can board a submarine and a destroyer.
  - name: Watsons Bay
    lat: -33.8440
    lon: 151.2825
    kind: nature
    interests: [views, hiking, beaches]
    rank: 3
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Take the ferry and walk to Hornby Lighthouse.
  - name: Observatory Hill
    lat: -33.8595
    lon: 151.2047
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The lawn looks across to the bridge at sunset.
  - name: Newtown
    lat: -33.8970
    lon: 151.1793
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 2
    minutes: 110
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: King Street has cheap dinners and live music.
  - name: Sydney Tower Eye
    lat: -33.8705
    lon: 151.2089
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 55
    indoor: true
    children: true
    ticket: 35
    hours: 'Mo-Su 10:00-19:00'
    note: The enclosed deck shows the whole harbour's shape.
