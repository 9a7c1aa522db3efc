name: Miami
countryCode: US
lat: 25.7740
lon: -80.1940
size: small
summary: Beaches, Art Deco and Latin American food, with the Everglades an hour away.
goodMonths: [1, 2, 3, 4, 11, 12]
idealNights: 3
currency: USD
sights:
  - name: South Beach
    lat: 25.7795
    lon: -80.1285
    kind: beach
    interests: [beaches, family]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    note: The sand is free; chairs and umbrellas are hired.
  - name: Miami Beach Art Deco District
    aliases: [Ocean Drive]
    lat: 25.7805
    lon: -80.1305
    kind: neighbourhood
    interests: [architecture, nightlife]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The neon comes on at dusk; check bills for an added service charge.
  - name: Wynwood Walls
    lat: 25.8011
    lon: -80.1994
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 11:00-19:00'
    note: The walled garden needs a ticket, but the murals around it are free.
  - name: Little Havana
    aliases: [Calle Ocho]
    lat: 25.7655
    lon: -80.2195
    kind: neighbourhood
    interests: [food, history, nightlife]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Order a Cuban coffee and watch the players in Domino Park.
  - name: Vizcaya Museum and Gardens
    lat: 25.7444
    lon: -80.2105
    kind: palace
    interests: [architecture, history, nature]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 25
    hours: 'Mo,We-Su 09:30-16:30'
    note: An Italianate winter villa on the bay.
  - name: Everglades Shark Valley
    lat: 25.7570
    lon: -80.7662
    kind: nature
    interests: [nature, family]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    hours: 'Mo-Su 08:30-18:00'
    bestTime: morning
    note: Ride the tram or a bicycle past alligators; you need a car to get there.
  - name: Pérez Art Museum Miami
    aliases: [PAMM]
    lat: 25.7859
    lon: -80.1862
    kind: gallery
    interests: [art, architecture]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 18
    hours: 'Mo,Fr-Su 11:00-18:00; Th 11:00-21:00'
    note: Modern art of the Americas, with a veranda over the bay.
  - name: Frost Museum of Science
    lat: 25.7852
    lon: -80.1878
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 33
    hours: 'Mo-Su 10:00-17:00'
    note: It has an aquarium and a planetarium.
  - name: Bill Baggs Cape Florida State Park
    lat: 25.6680
    lon: -80.1570
    kind: beach
    interests: [beaches, nature]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-sunset'
    note: A quiet beach with a lighthouse at the end of Key Biscayne.
  - name: Biscayne Bay Cruise
    lat: 25.7783
    lon: -80.1860
    kind: experience
    interests: [views, family]
    rank: 3
    minutes: 110
    indoor: false
    children: true
    bestTime: afternoon
    note: Boats leave Bayside Marketplace for the port and the island mansions.
  - name: South Pointe Park
    lat: 25.7655
    lon: -80.1335
    kind: park
    interests: [views]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Cruise ships pass close by in the late afternoon.
  - name: Miami Design District
    lat: 25.8132
    lon: -80.1925
    kind: neighbourhood
    interests: [shopping, art]
    rank: 2
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 11:00-19:00'
    note: Luxury shops stand among public sculpture.
