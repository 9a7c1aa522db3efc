name: Hanoi
countryCode: VN
lat: 21.0320
lon: 105.8510
size: small
summary: A dense old trading quarter among lakes, with some of Asia's best street food.
goodMonths: [3, 4, 10, 11, 12]
idealNights: 3
currency: VND
sights:
  - name: Hanoi Old Quarter
    lat: 21.0345
    lon: 105.8505
    kind: neighbourhood
    interests: [history, food, shopping]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Cross roads at a steady pace so scooters can flow round you.
  - name: Hoan Kiem Lake
    lat: 21.0288
    lon: 105.8525
    kind: park
    interests: [history, nature]
    rank: 5
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: The surrounding streets close to traffic at weekends.
  - name: Temple of Literature
    lat: 21.0285
    lon: 105.8356
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 70
    indoor: false
    children: true
    ticket: 70000
    hours: 'Mo-Su 08:00-17:00'
    note: Five courtyards mark Vietnam's first university.
  - name: Ho Chi Minh Mausoleum
    lat: 21.0368
    lon: 105.8347
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    hours: 'Tu-Th,Sa,Su 08:00-10:30'
    bestTime: morning
    note: Dress modestly; it closes for weeks of upkeep each year.
  - name: Hoa Lo Prison
    lat: 21.0253
    lon: 105.8465
    kind: museum
    interests: [history]
    rank: 4
    minutes: 75
    indoor: true
    children: false
    ticket: 50000
    hours: 'Mo-Su 08:00-17:00'
    note: The audio guide is worth the extra cost.
  - name: Vietnam Museum of Ethnology
    lat: 21.0405
    lon: 105.7986
    kind: museum
    interests: [history, family]
    rank: 4
    minutes: 135
    indoor: false
    children: true
    ticket: 40000
    hours: 'Tu-Su 08:30-17:30'
    note: Full-size village houses stand in the garden.
  - name: Thang Long Water Puppet Theatre
    lat: 21.0317
    lon: 105.8534
    kind: experience
    interests: [art, family]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 150000
    bestTime: evening
    note: Buy tickets earlier in the day.
  - name: Tran Quoc Pagoda
    lat: 21.0479
    lon: 105.8368
    kind: religious
    interests: [history, views]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-11:00,13:30-16:00'
    note: The red tower stands on an islet in West Lake.
  - name: Imperial Citadel of Thang Long
    lat: 21.0352
    lon: 105.8403
    kind: ruins
    interests: [history]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 100000
    hours: 'Mo-Su 08:00-17:00'
    note: Old gates share the site with a wartime command bunker.
  - name: Vietnamese Women's Museum
    lat: 21.0234
    lon: 105.8516
    kind: museum
    interests: [history]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 40000
    hours: 'Mo-Su 08:00-17:00'
    note: Clear displays cover family life, dress and war.
