name: New Orleans
countryCode: US
lat: 29.9570
lon: -90.0660
size: small
summary: Jazz, Creole cooking and iron balconies; rooms are scarce at Mardi Gras and Jazz Fest.
goodMonths: [2, 3, 4, 10, 11, 12]
idealNights: 3
currency: USD
sights:
  - name: New Orleans French Quarter
    lat: 29.9585
    lon: -90.0650
    kind: neighbourhood
    interests: [architecture, history, food]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Royal Street has the best balconies and buskers.
  - name: Jackson Square and St. Louis Cathedral
    lat: 29.9575
    lon: -90.0630
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-18:00'
    bestTime: morning
    note: Cross the street afterwards for beignets at Café du Monde.
  - name: National WWII Museum
    lat: 29.9430
    lon: -90.0703
    kind: museum
    interests: [history]
    rank: 5
    minutes: 240
    indoor: true
    children: true
    ticket: 36
    hours: 'Mo-Su 09:00-17:00'
    note: It fills several buildings, so choose two or three.
  - name: New Orleans Garden District
    lat: 29.9288
    lon: -90.0843
    kind: neighbourhood
    interests: [architecture, history]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    note: Ride the St. Charles streetcar to Washington Avenue.
  - name: Frenchmen Street
    lat: 29.9641
    lon: -90.0578
    kind: neighbourhood
    interests: [nightlife]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 18:00-24:00'
    bestTime: evening
    note: Bring cash to tip the bands; many clubs are for over-21s.
  - name: Preservation Hall
    lat: 29.9583
    lon: -90.0654
    kind: experience
    interests: [nightlife, history]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    hours: 'Mo-Su 17:00-22:00'
    bestTime: evening
    note: Book ahead for a short set of traditional jazz.
  - name: New Orleans City Park
    lat: 29.9865
    lon: -90.0945
    kind: park
    interests: [nature, art, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Old live oaks surround a free sculpture garden.
  - name: St. Louis Cemetery No. 1
    lat: 29.9594
    lon: -90.0713
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 55
    indoor: false
    children: false
    ticket: 25
    hours: 'Mo-Su 09:00-16:00'
    note: Entry is by the official guided tour only.
  - name: Mississippi Steamboat Cruise
    aliases: [Steamboat Natchez]
    lat: 29.9548
    lon: -90.0627
    kind: experience
    interests: [views, family, history]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 44
    hours: 'Mo-Su 11:00-21:00'
    bestTime: afternoon
    note: A jazz band plays as the paddle wheeler tours the port.
  - name: New Orleans French Market
    lat: 29.9610
    lon: -90.0582
    kind: market
    interests: [food, shopping]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Food counters lead to a flea market.
  - name: Mardi Gras World
    lat: 29.9350
    lon: -90.0615
    kind: museum
    interests: [art, family]
    rank: 3
    minutes: 80
    indoor: true
    children: true
    hours: 'Mo-Su 09:00-17:00'
    note: See parade floats being built.
  - name: Whitney Plantation
    lat: 30.0390
    lon: -90.6515
    kind: museum
    interests: [history]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    hours: 'Mo,We-Su 09:30-16:30'
    note: It tells the lives of the enslaved; come by car or tour.
