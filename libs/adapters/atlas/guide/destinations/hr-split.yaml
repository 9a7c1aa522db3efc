name: Split
countryCode: HR
lat: 43.5081
lon: 16.4402
size: small
summary: A port city living inside a Roman palace, with ferries to the Dalmatian islands.
goodMonths: [5, 6, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Diocletian's Palace
    lat: 43.5083
    lon: 16.4401
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: The palace is the old town itself; only the cellars and monuments are ticketed.
  - name: Cathedral of St Domnius
    lat: 43.5081
    lon: 16.4405
    kind: religious
    interests: [history, views]
    rank: 4
    minutes: 45
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Sa 09:00-17:00; Su 12:00-17:00'
    note: The emperor's mausoleum has a steep bell tower beside it.
  - name: Marjan Hill
    lat: 43.5085
    lon: 16.4180
    kind: park
    interests: [hiking, views, nature]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: The first viewpoint is 15 minutes up from the harbour.
  - name: Riva
    lat: 43.5075
    lon: 16.4380
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The waterfront is the place for the evening stroll.
  - name: Bačvice Beach
    lat: 43.5022
    lon: 16.4470
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Shallow sandy water suits small children.
  - name: Klis Fortress
    lat: 43.5600
    lon: 16.5237
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 09:00-16:00'
    note: The ridge-top walls are half an hour away by bus.
  - name: Trogir
    lat: 43.5166
    lon: 16.2510
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Reach this small island town by bus or summer boat.
  - name: Salona
    lat: 43.5385
    lon: 16.4830
    kind: ruins
    interests: [history]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 8
    note: The Roman provincial capital spreads over unshaded fields.
  - name: Split Green Market
    lat: 43.5076
    lon: 16.4420
    kind: market
    interests: [food]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-14:00'
    bestTime: morning
    note: Buy figs and cheese outside the Silver Gate.
  - name: Meštrović Gallery
    lat: 43.5050
    lon: 16.4177
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 65
    indoor: true
    children: false
    ticket: 12
    hours: 'Tu-Sa 09:00-16:00'
    note: The sculptor's own villa faces the sea.
