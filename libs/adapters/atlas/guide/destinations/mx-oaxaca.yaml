name: Oaxaca
countryCode: MX
lat: 17.0625
lon: -96.7245
size: small
summary: A highland city of moles, mezcal and craft villages; book far ahead for the Day of the Dead.
goodMonths: [1, 2, 3, 4, 10, 11, 12]
idealNights: 4
currency: MXN
sights:
  - name: Monte Albán
    lat: 17.0436
    lon: -96.7676
    kind: ruins
    interests: [history, views]
    rank: 5
    minutes: 165
    indoor: false
    children: true
    ticket: 210
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: The Zapotec hilltop city has almost no shade.
  - name: Church of Santo Domingo
    lat: 17.0657
    lon: -96.7232
    kind: religious
    interests: [architecture, art]
    rank: 5
    minutes: 35
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 07:00-13:00,16:00-19:00'
    note: Look up at the gilded family tree inside the door.
  - name: Museum of the Cultures of Oaxaca
    lat: 17.0662
    lon: -96.7231
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 210
    hours: 'Tu-Su 10:00-15:00'
    note: The gold from Monte Albán's Tomb 7 is the highlight.
  - name: 20 de Noviembre Market
    lat: 17.0577
    lon: -96.7272
    kind: market
    interests: [food]
    rank: 4
    minutes: 65
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-20:00'
    note: Choose meat to be grilled in the smoke-filled passage.
  - name: Oaxaca Zócalo
    lat: 17.0606
    lon: -96.7254
    kind: landmark
    interests: [history, nightlife]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Bands often play by the arcades in the evening.
  - name: Ethnobotanical Garden
    lat: 17.0668
    lon: -96.7220
    kind: park
    interests: [nature]
    rank: 3
    minutes: 70
    indoor: false
    children: false
    ticket: 100
    bestTime: morning
    note: Entry is by guided visit with limited places.
  - name: Jalatlaco
    lat: 17.0675
    lon: -96.7150
    kind: neighbourhood
    interests: [art, food]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: Cobbled streets are covered in murals.
  - name: Tule Tree
    lat: 17.0465
    lon: -96.6361
    kind: nature
    interests: [nature, family]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 09:00-17:00'
    note: This cypress has the stoutest trunk of any known tree.
  - name: Teotitlán del Valle
    lat: 17.0290
    lon: -96.5200
    kind: neighbourhood
    interests: [art, shopping]
    rank: 3
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: Weaving families demonstrate natural dyes at home.
