name: Reykjavík
countryCode: IS
lat: 64.1466
lon: -21.9350
size: small
summary: A small capital and the base for hot pools and the Golden Circle; winter daylight lasts only four or five hours.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 3
currency: ISK
sights:
  - name: Hallgrímskirkja
    lat: 64.1417
    lon: -21.9266
    kind: religious
    interests: [architecture, views]
    rank: 5
    minutes: 45
    indoor: true
    children: true
    ticket: 1400
    hours: 'Mo-Su 10:00-17:00'
    note: The church is free and the tower lift is ticketed.
  - name: Þingvellir National Park
    aliases: [Thingvellir]
    lat: 64.2559
    lon: -21.1299
    kind: nature
    interests: [nature, history, hiking]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Walk the rift at the old parliament site, 45 minutes away by car.
  - name: Blue Lagoon
    lat: 63.8804
    lon: -22.4495
    kind: experience
    interests: [nature]
    rank: 4
    minutes: 180
    indoor: false
    children: false
    ticket: 12000
    hours: 'Mo-Su 08:00-20:00'
    note: Book ahead and check for closures from volcanic activity.
  - name: Harpa
    lat: 64.1504
    lon: -21.9326
    kind: landmark
    interests: [architecture]
    rank: 3
    minutes: 30
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: The glass foyer is free to enter.
  - name: Perlan
    lat: 64.1292
    lon: -21.9190
    kind: museum
    interests: [science, family, views]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    ticket: 6500
    hours: 'Mo-Su 09:00-21:00'
    note: It has an artificial ice cave and an aurora film.
  - name: Reykjavík Whale Watching
    lat: 64.1515
    lon: -21.9440
    kind: experience
    interests: [nature, family]
    rank: 4
    minutes: 195
    indoor: false
    children: true
    ticket: 14000
    note: Sightings are best in summer; dress for cold wind.
  - name: National Museum of Iceland
    lat: 64.1417
    lon: -21.9485
    kind: museum
    interests: [history]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 3300
    hours: 'Mo-Su 10:00-17:00'
    note: A clear account from settlement to independence.
  - name: Sun Voyager
    lat: 64.1476
    lon: -21.9223
    kind: landmark
    interests: [art, views]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The steel boat faces Mount Esja across the bay.
  - name: Laugardalslaug
    lat: 64.1462
    lon: -21.8800
    kind: experience
    interests: [family]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 1400
    hours: 'Mo-Su 08:00-21:00'
    bestTime: evening
    note: Everyone showers without a swimsuit before using the outdoor pools.
  - name: Laugavegur
    lat: 64.1452
    lon: -21.9275
    kind: neighbourhood
    interests: [shopping, food, nightlife]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The main shopping street turns to bars at night.
