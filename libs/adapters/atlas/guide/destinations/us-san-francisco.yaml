name: San Francisco
countryCode: US
lat: 37.7880
lon: -122.4075
size: major
summary: Steep streets and bay views; summer is often foggy and cold, so carry a layer.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 4
currency: USD
sights:
  - name: Golden Gate Bridge
    lat: 37.8078
    lon: -122.4750
    kind: landmark
    interests: [architecture, views, hiking]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Walk out from the south plaza; fog often lifts after midday.
  - name: Alcatraz
    lat: 37.8066
    lon: -122.4050
    kind: museum
    interests: [history, views]
    rank: 5
    minutes: 195
    indoor: false
    children: true
    ticket: 48
    bestTime: morning
    note: Ferries leave from here at Pier 33 and sell out weeks ahead.
  - name: San Francisco Cable Cars
    lat: 37.7848
    lon: -122.4078
    kind: experience
    interests: [history, views, family]
    rank: 5
    minutes: 50
    indoor: false
    children: true
    ticket: 9
    hours: 'Mo-Su 07:00-22:00'
    note: The California Street line has shorter queues than Powell Street.
  - name: Golden Gate Park
    lat: 37.7700
    lon: -122.4700
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: The gardens and museums cluster in the eastern half.
  - name: Fisherman's Wharf and Pier 39
    aliases: [Pier 39]
    lat: 37.8087
    lon: -122.4098
    kind: neighbourhood
    interests: [family, food, shopping]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: The sea lions lie on the west side of the pier.
  - name: Ferry Building
    lat: 37.7955
    lon: -122.3937
    kind: market
    interests: [food]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-18:00'
    bestTime: morning
    note: The farmers' market is biggest on Saturday morning.
  - name: San Francisco Chinatown
    lat: 37.7941
    lon: -122.4068
    kind: neighbourhood
    interests: [food, history, shopping]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    note: Stockton Street has the everyday markets.
  - name: SFMOMA
    lat: 37.7857
    lon: -122.4011
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo,Tu,Fr-Su 10:00-17:00; Th 12:00-20:00'
    note: Strong on photography and postwar painting.
  - name: California Academy of Sciences
    lat: 37.7699
    lon: -122.4661
    kind: museum
    interests: [science, family, nature]
    rank: 4
    minutes: 180
    indoor: true
    children: true
    ticket: 49
    hours: 'Mo-Sa 09:30-17:00; Su 11:00-17:00'
    note: An aquarium, rainforest and planetarium share one roof.
  - name: Exploratorium
    lat: 37.8014
    lon: -122.3976
    kind: museum
    interests: [science, family]
    rank: 4
    minutes: 165
    indoor: true
    children: true
    ticket: 40
    hours: 'Tu-Sa 10:00-17:00; Su 12:00-17:00'
    note: Hundreds of hands-on experiments fill Pier 15.
  - name: Lombard Street
    lat: 37.8021
    lon: -122.4187
    kind: landmark
    interests: [views]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The Powell-Hyde cable car stops at the top.
  - name: Coit Tower
    lat: 37.8024
    lon: -122.4058
    kind: viewpoint
    interests: [views, art]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 11
    hours: 'Mo-Su 10:00-17:00'
    note: Descend by the Filbert Steps gardens.
  - name: Painted Ladies
    aliases: [Alamo Square]
    lat: 37.7762
    lon: -122.4330
    kind: viewpoint
    interests: [architecture, views]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The house fronts catch the afternoon sun.
  - name: Mission District
    lat: 37.7599
    lon: -122.4190
    kind: neighbourhood
    interests: [food, art, nightlife]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Combine the mural alleys with a burrito in Dolores Park.
  - name: Palace of Fine Arts
    lat: 37.8029
    lon: -122.4484
    kind: landmark
    interests: [architecture]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The rotunda stands on a lagoon near Crissy Field.
  - name: Lands End
    lat: 37.7800
    lon: -122.5115
    kind: nature
    interests: [hiking, views, nature]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: The cliff trail starts above the Sutro Baths ruins.
  - name: Twin Peaks
    lat: 37.7544
    lon: -122.4477
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: Only go when the summit is clear of fog.
  - name: Muir Woods
    lat: 37.8927
    lon: -122.5725
    kind: nature
    interests: [nature, hiking, family]
    rank: 4
    minutes: 135
    indoor: false
    children: true
    ticket: 15
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Reserve parking or the shuttle first, as there is no phone signal.
  - name: de Young Museum
    lat: 37.7715
    lon: -122.4687
    kind: gallery
    interests: [art, views]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 20
    hours: 'Tu-Su 09:30-17:15'
    note: The observation tower is free.
  - name: North Beach
    lat: 37.7990
    lon: -122.4080
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: City Lights bookshop stays open late among the Italian cafés.
