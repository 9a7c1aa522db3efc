name: Tulum
countryCode: MX
lat: 20.2110
lon: -87.4630
size: small
summary: Clifftop Maya ruins, cenotes and a costly beach strip; the town is a few kilometres inland and taxis are dear.
goodMonths: [1, 2, 3, 4, 11, 12]
idealNights: 3
currency: MXN
sights:
  - name: Tulum Ruins
    lat: 20.2147
    lon: -87.4290
    kind: ruins
    interests: [history, views]
    rank: 5
    minutes: 130
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Come at opening for shade and space; park fees are added to the ticket.
  - name: Gran Cenote
    lat: 20.2465
    lon: -87.4640
    kind: nature
    interests: [nature, family]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 500
    hours: 'Mo-Su 08:00-16:45'
    note: Shower off sun cream before swimming with the turtles.
  - name: Cenote Dos Ojos
    lat: 20.3247
    lon: -87.3910
    kind: nature
    interests: [nature]
    rank: 4
    minutes: 140
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-17:00'
    note: Snorkel through two linked caverns of very clear water.
  - name: Cobá Ruins
    lat: 20.4915
    lon: -87.7330
    kind: ruins
    interests: [history, nature]
    rank: 4
    minutes: 160
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-16:00'
    bestTime: morning
    note: Hire a bicycle for the forest paths between the pyramids.
  - name: Playa Paraíso
    lat: 20.2020
    lon: -87.4335
    kind: beach
    interests: [beaches]
    rank: 4
    minutes: 180
    indoor: false
    children: true
    bestTime: afternoon
    note: It lies inside the national park, which charges for entry; seaweed is common in summer.
  - name: Muyil and Sian Ka'an
    lat: 20.0788
    lon: -87.6135
    kind: nature
    interests: [nature, history]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-16:00'
    bestTime: morning
    note: Boatmen cross the lagoon to a canal where you float with the current.
  - name: Akumal Bay
    lat: 20.3950
    lon: -87.3145
    kind: beach
    interests: [beaches, nature]
    rank: 3
    minutes: 160
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-17:00'
    note: The turtle areas are open only with a guide.
  - name: Tulum Pueblo
    lat: 20.2112
    lon: -87.4645
    kind: neighbourhood
    interests: [food, shopping]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The taquerias here cost far less than the beach restaurants.
