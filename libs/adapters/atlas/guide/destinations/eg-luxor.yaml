name: Luxor
countryCode: EG
lat: 25.6989
lon: 32.6421
size: small
summary: Temples on the Nile's east bank and tombs on the west; give each side a day and start at dawn.
goodMonths: [1, 2, 3, 10, 11, 12]
idealNights: 3
currency: EGP
sights:
  - name: Karnak Temple
    aliases: [Karnak]
    lat: 25.7188
    lon: 32.6573
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 165
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 06:00-17:00'
    bestTime: morning
    note: Reach the great columned hall before the coaches.
  - name: Valley of the Kings
    lat: 25.7402
    lon: 32.6014
    kind: ruins
    interests: [history, art]
    rank: 5
    minutes: 165
    indoor: false
    children: false
    ticket: 750
    hours: 'Mo-Su 06:00-17:00'
    bestTime: morning
    note: The ticket covers three tombs; Tutankhamun and Seti I cost extra.
  - name: Luxor Temple
    lat: 25.6995
    lon: 32.6391
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 85
    indoor: false
    children: true
    ticket: 500
    hours: 'Mo-Su 06:00-20:00'
    bestTime: evening
    note: Arrive at dusk to see it floodlit.
  - name: Temple of Hatshepsut
    lat: 25.7382
    lon: 32.6066
    kind: ruins
    interests: [history, architecture]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 440
    hours: 'Mo-Su 06:00-17:00'
    bestTime: morning
    note: The terraces have no shade.
  - name: Medinet Habu
    lat: 25.7196
    lon: 32.6010
    kind: ruins
    interests: [history, art]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 220
    hours: 'Mo-Su 06:00-17:00'
    note: Much original colour survives, with few crowds.
  - name: Deir el-Medina
    lat: 25.7283
    lon: 32.6014
    kind: ruins
    interests: [history, art]
    rank: 3
    minutes: 60
    indoor: false
    children: false
    ticket: 220
    hours: 'Mo-Su 06:00-17:00'
    note: The tomb builders painted their own small tombs vividly.
  - name: Luxor Museum
    lat: 25.7077
    lon: 32.6445
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 400
    hours: 'Mo-Su 09:00-13:00,17:00-20:00'
    note: A small selection of statues, beautifully lit.
  - name: Colossi of Memnon
    lat: 25.7206
    lon: 32.6105
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 15
    indoor: false
    children: true
    ticket: 0
    note: A roadside stop on the way to the tombs.
  - name: Luxor Felucca Ride
    lat: 25.6975
    lon: 32.6365
    kind: experience
    interests: [views, family]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 400
    bestTime: afternoon
    note: Check there is wind and agree the price first.
