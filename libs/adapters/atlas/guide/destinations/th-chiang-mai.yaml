name: Chiang Mai
countryCode: TH
lat: 18.7883
lon: 98.9900
size: small
summary: A moated temple city under forested hills; smoke from burning spoils the air in March and April.
goodMonths: [1, 2, 11, 12]
idealNights: 3
currency: THB
sights:
  - name: Wat Phra That Doi Suthep
    aliases: [Doi Suthep]
    lat: 18.8049
    lon: 98.9216
    kind: religious
    interests: [history, views]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 50
    hours: 'Mo-Su 06:00-18:00'
    bestTime: morning
    note: Shared red trucks climb to the foot of the 300-step staircase.
  - name: Wat Chedi Luang
    lat: 18.7870
    lon: 98.9866
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 50
    indoor: false
    children: true
    ticket: 50
    hours: 'Mo-Su 08:00-18:00'
    note: The huge ruined stupa stands in the middle of the old city.
  - name: Wat Phra Singh
    lat: 18.7885
    lon: 98.9819
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 50
    hours: 'Mo-Su 08:00-17:00'
    note: The small Lai Kham hall has the best murals.
  - name: Sunday Walking Street
    lat: 18.7879
    lon: 98.9915
    kind: market
    interests: [shopping, food]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    hours: 'Su 17:00-22:00'
    bestTime: evening
    note: Temple courtyards become food courts.
  - name: Warorot Market
    lat: 18.7903
    lon: 99.0005
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 55
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-17:00'
    bestTime: morning
    note: Try northern sausage and green chilli dip.
  - name: Wat Umong
    lat: 18.7832
    lon: 98.9513
    kind: religious
    interests: [history, nature]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 06:00-17:00'
    note: Brick tunnels run beneath a forest stupa.
  - name: Wat Pha Lat
    lat: 18.7990
    lon: 98.9342
    kind: religious
    interests: [hiking, nature]
    rank: 3
    minutes: 110
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 06:00-18:00'
    bestTime: morning
    note: The Monk's Trail climbs here in about 45 minutes and may carry a park fee.
  - name: Chiang Mai Night Bazaar
    lat: 18.7852
    lon: 99.0003
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 18:00-23:00'
    bestTime: evening
    note: The nightly alternative to the weekend markets.
  - name: Nimman
    lat: 18.7990
    lon: 98.9680
    kind: neighbourhood
    interests: [food, shopping, nightlife]
    rank: 2
    minutes: 80
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: The side lanes are full of coffee roasters.
