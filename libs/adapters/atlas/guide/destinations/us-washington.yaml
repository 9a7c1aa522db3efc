name: Washington
countryCode: US
lat: 38.8990
lon: -77.0280
size: major
summary: Free museums and memorials line the National Mall, which is over three kilometres end to end.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 4
currency: USD
sights:
  - name: Lincoln Memorial
    lat: 38.8893
    lon: -77.0502
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: It is open all night and at its best when lit.
  - name: United States Capitol
    aliases: [US Capitol]
    lat: 38.8899
    lon: -77.0091
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 100
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Sa 08:30-16:30'
    note: Reserve a free tour and bring no food or drink.
  - name: National Air and Space Museum
    lat: 38.8882
    lon: -77.0199
    kind: museum
    interests: [science, family]
    rank: 5
    minutes: 150
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: Reserve a free timed pass.
  - name: National Museum of African American History and Culture
    lat: 38.8911
    lon: -77.0326
    kind: museum
    interests: [history]
    rank: 5
    minutes: 180
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo 12:00-17:30; Tu-Su 10:00-17:30'
    note: Get a timed pass and start in the underground history galleries.
  - name: National Museum of Natural History
    lat: 38.8913
    lon: -77.0261
    kind: museum
    interests: [science, family, nature]
    rank: 4
    minutes: 150
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: See the fossil hall and the Hope Diamond.
  - name: National Gallery of Art
    lat: 38.8913
    lon: -77.0200
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 150
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: A lit tunnel joins the old masters to the modern wing.
  - name: White House
    lat: 38.8977
    lon: -77.0365
    kind: landmark
    interests: [history]
    rank: 4
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: See it from Lafayette Square; inside tours need an advance request.
  - name: Washington Monument
    lat: 38.8895
    lon: -77.0353
    kind: viewpoint
    interests: [views, history]
    rank: 4
    minutes: 55
    indoor: false
    children: true
    ticket: 1
    hours: 'Mo-Su 09:00-17:00'
    note: Lift tickets are released online and go in minutes.
  - name: Library of Congress
    lat: 38.8887
    lon: -77.0047
    kind: landmark
    interests: [architecture, history]
    rank: 4
    minutes: 65
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Sa 10:00-17:00'
    note: A timed pass admits you to the Great Hall.
  - name: Vietnam Veterans Memorial
    lat: 38.8911
    lon: -77.0477
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 25
    indoor: false
    children: false
    ticket: 0
    note: Directories at each end locate names on the wall.
  - name: National Museum of American History
    lat: 38.8913
    lon: -77.0300
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: The original Star-Spangled Banner is here.
  - name: Holocaust Memorial Museum
    lat: 38.8867
    lon: -77.0326
    kind: museum
    interests: [history]
    rank: 4
    minutes: 150
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: The main exhibition needs a timed ticket and suits ages 11 and up.
  - name: Arlington National Cemetery
    lat: 38.8810
    lon: -77.0690
    kind: landmark
    interests: [history]
    rank: 4
    minutes: 135
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    note: The guard at the Tomb of the Unknown Soldier changes on the hour.
  - name: Tidal Basin and Jefferson Memorial
    lat: 38.8814
    lon: -77.0365
    kind: park
    interests: [history, nature]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: The loop passes the King and Roosevelt memorials; blossom peaks around late March.
  - name: National Archives
    lat: 38.8928
    lon: -77.0230
    kind: museum
    interests: [history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: The Declaration of Independence is in the rotunda.
  - name: Georgetown
    lat: 38.9052
    lon: -77.0628
    kind: neighbourhood
    interests: [shopping, food, nightlife]
    rank: 3
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Combine the brick side streets with dinner by the river.
  - name: National Zoo
    lat: 38.9296
    lon: -77.0498
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-16:00'
    bestTime: morning
    note: Reserve a free pass and walk downhill from the main gate.
  - name: National Portrait Gallery
    lat: 38.8978
    lon: -77.0230
    kind: gallery
    interests: [art, history]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 11:30-19:00'
    note: It stays open later than the Mall museums.
  - name: International Spy Museum
    lat: 38.8839
    lon: -77.0256
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 135
    indoor: true
    children: false
    ticket: 35
    hours: 'Mo-Su 10:00-18:00'
    note: The undercover game suits older children.
  - name: Eastern Market
    lat: 38.8865
    lon: -76.9965
    kind: market
    interests: [food, shopping]
    rank: 2
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 08:00-17:00'
    bestTime: morning
    note: Craft stalls set up outside at weekends.
