name: New York
countryCode: US
lat: 40.7549
lon: -73.9840
size: major
summary: Museums, skyline views and neighbourhood food on an all-night subway; split days into uptown, midtown and downtown.
goodMonths: [4, 5, 6, 9, 10, 11, 12]
idealNights: 5
currency: USD
sights:
  - name: Central Park
    lat: 40.7740
    lon: -73.9709
    kind: park
    interests: [nature, family]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-24:00'
    note: Bethesda Terrace and Bow Bridge make a good first loop.
  - name: Metropolitan Museum of Art
    aliases: [The Met]
    lat: 40.7794
    lon: -73.9632
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 195
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo,Tu,Th,Su 10:00-17:00; Fr,Sa 10:00-21:00'
    note: Pick three departments rather than trying for all.
  - name: Statue of Liberty and Ellis Island
    aliases: [Statue of Liberty, Ellis Island]
    lat: 40.7025
    lon: -74.0165
    kind: landmark
    interests: [history, views]
    rank: 5
    minutes: 270
    indoor: false
    children: true
    ticket: 26
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: The official ferry leaves from here in Battery Park; the crown sells out months ahead.
  - name: Brooklyn Bridge
    lat: 40.7061
    lon: -73.9969
    kind: landmark
    interests: [architecture, views]
    rank: 5
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: Walk from the Brooklyn end to face the skyline.
  - name: Empire State Building
    lat: 40.7484
    lon: -73.9857
    kind: viewpoint
    interests: [views, architecture]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 48
    hours: 'Mo-Su 10:00-22:00'
    note: The open 86th-floor deck is the one to visit.
  - name: 9/11 Memorial and Museum
    aliases: [9/11 Memorial]
    lat: 40.7115
    lon: -74.0134
    kind: museum
    interests: [history]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 36
    hours: 'Mo,We-Su 09:00-19:00'
    note: The outdoor pools are free and open daily.
  - name: Museum of Modern Art
    aliases: [MoMA]
    lat: 40.7614
    lon: -73.9776
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo-Su 10:30-17:30'
    note: Begin on the fifth floor.
  - name: Times Square
    lat: 40.7580
    lon: -73.9855
    kind: landmark
    interests: [nightlife, shopping]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The TKTS booth sells discounted same-day Broadway seats.
  - name: High Line
    lat: 40.7480
    lon: -74.0048
    kind: park
    interests: [architecture, nature]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-20:00'
    note: Walk south from Hudson Yards to finish near Chelsea Market.
  - name: American Museum of Natural History
    lat: 40.7813
    lon: -73.9740
    kind: museum
    interests: [science, family]
    rank: 4
    minutes: 180
    indoor: true
    children: true
    ticket: 37
    hours: 'Mo-Su 10:00-17:30'
    note: The dinosaurs are on the fourth floor.
  - name: Top of the Rock
    aliases: [Rockefeller Center]
    lat: 40.7591
    lon: -73.9794
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 45
    hours: 'Mo-Su 09:00-23:00'
    bestTime: evening
    note: This view includes both the Empire State Building and Central Park.
  - name: Grand Central Terminal
    lat: 40.7527
    lon: -73.9772
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 35
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-24:00'
    note: Try the whispering gallery outside the oyster bar.
  - name: Greenwich Village
    lat: 40.7320
    lon: -74.0005
    kind: neighbourhood
    interests: [nightlife, food, history]
    rank: 4
    minutes: 105
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Jazz and comedy clubs lie west of Washington Square.
  - name: Chelsea Market
    lat: 40.7424
    lon: -74.0061
    kind: market
    interests: [food]
    rank: 3
    minutes: 55
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-21:00'
    note: A former biscuit factory full of lunch counters.
  - name: Guggenheim Museum
    lat: 40.7830
    lon: -73.9590
    kind: gallery
    interests: [art, architecture]
    rank: 3
    minutes: 85
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo-Su 10:30-17:30'
    note: Ride to the top and walk down the spiral.
  - name: DUMBO and Brooklyn Bridge Park
    lat: 40.7035
    lon: -73.9920
    kind: park
    interests: [views, family]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: There is a carousel on the waterfront between the bridges.
  - name: New York Public Library
    lat: 40.7532
    lon: -73.9822
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Sa 10:00-18:00'
    note: The treasures exhibition is free, with Bryant Park behind.
  - name: Chinatown and Little Italy
    lat: 40.7165
    lon: -73.9975
    kind: neighbourhood
    interests: [food, shopping]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: Bring cash for dumplings around Mott Street.
  - name: Staten Island Ferry
    lat: 40.7010
    lon: -74.0131
    kind: experience
    interests: [views, family]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    note: It passes the Statue of Liberty and is free, whatever touts say.
  - name: Tenement Museum
    lat: 40.7188
    lon: -73.9901
    kind: museum
    interests: [history]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo-Su 10:00-17:00'
    note: Immigrant apartments are seen on booked tours only.
  - name: Intrepid Museum
    lat: 40.7645
    lon: -73.9996
    kind: museum
    interests: [science, history, family]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 38
    hours: 'Mo-Su 10:00-17:00'
    note: The aircraft carrier holds a space shuttle prototype.
  - name: Whitney Museum
    lat: 40.7396
    lon: -74.0089
    kind: gallery
    interests: [art, views]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo,We-Su 10:30-18:00'
    note: American art with terraces over the High Line.
