name: Las Vegas
countryCode: US
lat: 36.1130
lon: -115.1730
size: small
summary: Casino resorts and big shows in the desert; walks are longer than they look, and hotels add a nightly resort fee.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 3
currency: USD
sights:
  - name: Las Vegas Strip
    lat: 36.1075
    lon: -115.1727
    kind: neighbourhood
    interests: [nightlife, architecture]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Walk north from New York-New York once the lights are on.
  - name: Fountains of Bellagio
    aliases: [Bellagio Fountains]
    lat: 36.1127
    lon: -115.1743
    kind: landmark
    interests: [views, family]
    rank: 5
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 15:00-24:00'
    bestTime: evening
    note: Shows run every 15 to 30 minutes unless the wind is strong.
  - name: Bellagio Conservatory
    lat: 36.1120
    lon: -115.1768
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 30
    indoor: true
    children: true
    ticket: 0
    bestTime: morning
    note: The flower displays are rebuilt five times a year.
  - name: Fremont Street Experience
    lat: 36.1707
    lon: -115.1440
    kind: neighbourhood
    interests: [nightlife]
    rank: 4
    minutes: 100
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Light shows play on the canopy over the old downtown casinos.
  - name: Las Vegas Sphere
    lat: 36.1212
    lon: -115.1621
    kind: experience
    interests: [art, science, family]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    bestTime: afternoon
    note: Book a film or concert ahead; the upper seats are very steep.
  - name: Red Rock Canyon
    lat: 36.1355
    lon: -115.4275
    kind: nature
    interests: [nature, hiking, views]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    bestTime: morning
    note: You need a car, and a timed entry from October to May.
  - name: Hoover Dam
    lat: 36.0161
    lon: -114.7377
    kind: landmark
    interests: [history, science, views]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: Walk on to the bypass bridge for the full view; there is no public bus.
  - name: Neon Museum
    lat: 36.1770
    lon: -115.1353
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 30
    bestTime: evening
    note: Retired casino signs stand outdoors and are best after dusk.
  - name: Mob Museum
    lat: 36.1728
    lon: -115.1412
    kind: museum
    interests: [history]
    rank: 4
    minutes: 150
    indoor: true
    children: false
    ticket: 35
    hours: 'Mo-Su 09:00-21:00'
    note: Organised crime is explained in the courthouse that held hearings on it.
  - name: The Venetian Las Vegas
    lat: 36.1215
    lon: -115.1695
    kind: landmark
    interests: [architecture, shopping]
    rank: 3
    minutes: 70
    indoor: true
    children: true
    ticket: 0
    note: The indoor canal is free to see; gondola rides cost extra.
  - name: High Roller Wheel
    lat: 36.1176
    lon: -115.1682
    kind: viewpoint
    interests: [views, family]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    bestTime: evening
    note: One turn of the wheel takes half an hour.
  - name: Welcome to Fabulous Las Vegas Sign
    lat: 36.0821
    lon: -115.1728
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The queue for a photograph grows through the day.
  - name: Omega Mart
    aliases: [AREA15]
    lat: 36.1318
    lon: -115.1817
    kind: experience
    interests: [art, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    bestTime: afternoon
    note: A mock supermarket hides a maze of art installations.
  - name: Atomic Museum
    lat: 36.1141
    lon: -115.1486
    kind: museum
    interests: [science, history]
    rank: 2
    minutes: 90
    indoor: true
    children: false
    hours: 'Mo-Su 09:00-17:00'
    note: It tells the story of nuclear testing in Nevada.
