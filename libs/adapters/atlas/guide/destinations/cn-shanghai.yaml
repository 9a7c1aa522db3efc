name: Shanghai
countryCode: CN
lat: 31.2330
lon: 121.4750
size: small
summary: Old trading houses face new towers across the river; set up phone payments and carry your passport for tickets.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 3
currency: CNY
sights:
  - name: The Bund
    lat: 31.2420
    lon: 121.4860
    kind: landmark
    interests: [architecture, views, history]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Stay until dark, when both banks are lit.
  - name: Yu Garden
    aliases: [Yuyuan]
    lat: 31.2292
    lon: 121.4876
    kind: park
    interests: [history, architecture]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 40
    hours: 'Tu-Su 09:00-16:30'
    bestTime: morning
    note: Go early, then eat soup dumplings in the bazaar outside.
  - name: Shanghai Tower
    lat: 31.2355
    lon: 121.5010
    kind: viewpoint
    interests: [views, architecture]
    rank: 4
    minutes: 80
    indoor: true
    children: true
    ticket: 180
    hours: 'Mo-Su 09:00-21:30'
    note: Skip the 118th floor if the top is in cloud.
  - name: Former French Concession
    aliases: [Wukang Road]
    lat: 31.2085
    lon: 121.4335
    kind: neighbourhood
    interests: [architecture, food, history]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Walk under the plane trees from Wukang Mansion to Anfu Road.
  - name: Shanghai Museum
    lat: 31.2303
    lon: 121.4710
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 130
    indoor: true
    children: false
    hours: 'Tu-Su 09:00-17:00'
    note: Check what is on at People's Square, as much of the collection is in the Pudong branch.
  - name: Nanjing Road
    lat: 31.2380
    lon: 121.4750
    kind: neighbourhood
    interests: [shopping]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The pedestrian street leads east to the river.
  - name: Jade Buddha Temple
    lat: 31.2433
    lon: 121.4405
    kind: religious
    interests: [history, art]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-16:30'
    note: A working monastery with two Burmese jade Buddhas.
  - name: Jing'an Temple
    lat: 31.2255
    lon: 121.4408
    kind: religious
    interests: [architecture]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 50
    hours: 'Mo-Su 07:30-17:00'
    note: Gilded roofs stand among office towers.
  - name: Tianzifang
    lat: 31.2105
    lon: 121.4642
    kind: neighbourhood
    interests: [shopping, food]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-21:00'
    note: Small shops fill a maze of lane houses.
  - name: Xintiandi
    lat: 31.2220
    lon: 121.4705
    kind: neighbourhood
    interests: [nightlife, food, architecture]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Rebuilt stone-gate houses hold restaurants and bars.
  - name: Zhujiajiao Water Town
    lat: 31.1125
    lon: 121.0495
    kind: neighbourhood
    interests: [history, architecture]
    rank: 3
    minutes: 200
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: Canals and stone bridges near metro line 17; avoid weekends.
  - name: Shanghai Disneyland
    lat: 31.1460
    lon: 121.6565
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 480
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 08:30-20:30'
    bestTime: morning
    note: Bring the passport you booked with.
