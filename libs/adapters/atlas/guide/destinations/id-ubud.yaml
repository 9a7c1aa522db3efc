name: Ubud
countryCode: ID
lat: -8.5069
lon: 115.2625
size: small
summary: Bali's inland centre for temples, dance and rice terraces; hire a driver and allow for slow roads.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 3
currency: IDR
sights:
  - name: Sacred Monkey Forest
    lat: -8.5188
    lon: 115.2585
    kind: nature
    interests: [nature, family]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 100000
    hours: 'Mo-Su 09:00-18:00'
    note: Carry no food and secure glasses and phones.
  - name: Tegallalang Rice Terraces
    lat: -8.4317
    lon: 115.2793
    kind: nature
    interests: [nature, views, hiking]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 50000
    hours: 'Mo-Su 08:00-18:00'
    bestTime: morning
    note: Paths are muddy and farmers may ask small extra fees.
  - name: Tirta Empul
    lat: -8.4155
    lon: 115.3153
    kind: religious
    interests: [history]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 75000
    hours: 'Mo-Su 08:00-18:00'
    note: Bring a change of clothes to join the purification bathing.
  - name: Campuhan Ridge Walk
    lat: -8.5035
    lon: 115.2547
    kind: nature
    interests: [hiking, views]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The path has no shade, so go soon after dawn.
  - name: Goa Gajah
    aliases: [Elephant Cave]
    lat: -8.5234
    lon: 115.2871
    kind: religious
    interests: [history]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 50000
    hours: 'Mo-Su 08:00-17:00'
    note: A sarong is lent at the entrance.
  - name: Gunung Kawi
    lat: -8.4229
    lon: 115.3125
    kind: ruins
    interests: [history, nature]
    rank: 4
    minutes: 80
    indoor: false
    children: false
    ticket: 75000
    hours: 'Mo-Su 08:00-17:00'
    note: About 300 steps descend to shrines cut in the cliff.
  - name: Ubud Palace Dance Performance
    aliases: [Ubud Palace]
    lat: -8.5068
    lon: 115.2627
    kind: experience
    interests: [art, history]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 100000
    hours: 'Mo-Su 19:30-21:00'
    bestTime: evening
    note: Arrive half an hour early for a front seat.
  - name: Ubud Art Market
    lat: -8.5075
    lon: 115.2628
    kind: market
    interests: [shopping]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    note: Bargaining is expected.
  - name: Agung Rai Museum of Art
    aliases: [ARMA]
    lat: -8.5230
    lon: 115.2645
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 150000
    hours: 'Mo-Su 09:00-18:00'
    note: Balinese painting is shown in garden pavilions.
  - name: Tegenungan Waterfall
    lat: -8.5753
    lon: 115.2890
    kind: nature
    interests: [nature]
    rank: 2
    minutes: 75
    indoor: false
    children: true
    ticket: 30000
    hours: 'Mo-Su 07:00-18:00'
    note: The water turns brown and unsafe after heavy rain.
