name: Chicago
countryCode: US
lat: 41.8837
lon: -87.6278
size: small
summary: Skyscraper architecture and big museums on a lakefront with its own beaches.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 3
currency: USD
sights:
  - name: Art Institute of Chicago
    lat: 41.8796
    lon: -87.6237
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 180
    indoor: true
    children: false
    ticket: 32
    hours: 'Mo,We-Su 11:00-17:00'
    note: See the Impressionists and the miniature rooms.
  - name: Millennium Park
    aliases: [The Bean, Cloud Gate]
    lat: 41.8827
    lon: -87.6233
    kind: park
    interests: [art, family]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-23:00'
    note: Children can splash in Crown Fountain in summer.
  - name: Chicago Architecture River Cruise
    lat: 41.8880
    lon: -87.6235
    kind: experience
    interests: [architecture, views]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 57
    hours: 'Apr-Nov Mo-Su 10:00-18:00'
    note: Take it early in your stay to get your bearings.
  - name: Willis Tower Skydeck
    aliases: [Sears Tower]
    lat: 41.8789
    lon: -87.6359
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 80
    indoor: true
    children: true
    ticket: 40
    hours: 'Mo-Su 09:00-20:00'
    note: Glass boxes project from the 103rd floor.
  - name: Field Museum
    lat: 41.8663
    lon: -87.6170
    kind: museum
    interests: [science, family]
    rank: 4
    minutes: 165
    indoor: true
    children: true
    ticket: 30
    hours: 'Mo-Su 09:00-17:00'
    note: Sue the tyrannosaur is upstairs.
  - name: Museum of Science and Industry
    lat: 41.7906
    lon: -87.5831
    kind: museum
    interests: [science, family]
    rank: 4
    minutes: 195
    indoor: true
    children: true
    ticket: 26
    hours: 'Mo-Su 09:30-16:00'
    note: Going inside the German submarine costs extra.
  - name: Shedd Aquarium
    lat: 41.8676
    lon: -87.6140
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 135
    indoor: true
    children: true
    ticket: 42
    hours: 'Mo-Su 09:00-17:00'
    note: Prices vary by date, so book ahead.
  - name: Chicago Riverwalk
    lat: 41.8873
    lon: -87.6280
    kind: neighbourhood
    interests: [architecture, food, nightlife]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Waterside bars open from spring to autumn.
  - name: Lincoln Park Zoo
    lat: 41.9211
    lon: -87.6340
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-16:30'
    note: A free zoo within a walk of North Avenue Beach.
  - name: Navy Pier
    lat: 41.8917
    lon: -87.6060
    kind: amusement
    interests: [family, views]
    rank: 2
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 11:00-20:00'
    note: Entry is free and the wheel is ticketed.
