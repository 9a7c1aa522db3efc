name: Istanbul
countryCode: TR
lat: 41.0122
lon: 28.9760
size: major
summary: Byzantine and Ottoman monuments on two continents; mosques pause visits for prayers, longest at Friday midday.
goodMonths: [4, 5, 6, 9, 10, 11]
idealNights: 4
currency: EUR
sights:
  - name: Hagia Sophia
    aliases: [Ayasofya]
    lat: 41.0086
    lon: 28.9802
    kind: religious
    interests: [history, architecture, art]
    rank: 5
    minutes: 70
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Th,Sa,Su 09:00-19:00; Fr 14:30-19:00'
    note: Visitors see the upper gallery, and women need a headscarf.
  - name: Topkapı Palace
    aliases: [Topkapi]
    lat: 41.0115
    lon: 28.9834
    kind: palace
    interests: [history, art]
    rank: 5
    minutes: 195
    indoor: false
    children: false
    ticket: 55
    hours: 'Mo,We-Su 09:00-17:00'
    bestTime: morning
    note: Leave an hour for the Harem.
  - name: Blue Mosque
    aliases: [Sultan Ahmed Mosque]
    lat: 41.0054
    lon: 28.9768
    kind: religious
    interests: [architecture, history]
    rank: 5
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Th,Sa,Su 08:30-17:30; Fr 14:30-17:30'
    note: Check the day's prayer breaks and dress modestly.
  - name: Grand Bazaar
    lat: 41.0107
    lon: 28.9681
    kind: market
    interests: [shopping, history]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 09:00-19:00'
    note: Bargaining is expected; the side courtyards are calmer.
  - name: Basilica Cistern
    lat: 41.0084
    lon: 28.9779
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 45
    indoor: true
    children: true
    ticket: 35
    hours: 'Mo-Su 09:00-18:30'
    note: The Medusa heads are at the far end.
  - name: Bosphorus Cruise
    lat: 41.0175
    lon: 28.9750
    kind: experience
    interests: [views, family]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 8
    bestTime: afternoon
    note: The public ferry company runs a cheap short circuit from Eminönü.
  - name: Süleymaniye Mosque
    lat: 41.0162
    lon: 28.9640
    kind: religious
    interests: [architecture, history, views]
    rank: 4
    minutes: 55
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Th,Sa,Su 09:00-17:30; Fr 14:30-17:30'
    note: The terrace behind overlooks the Golden Horn.
  - name: Spice Bazaar
    lat: 41.0165
    lon: 28.9705
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 40
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-19:00'
    note: Prices drop in the streets outside.
  - name: Galata Tower
    lat: 41.0256
    lon: 28.9742
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 30
    hours: 'Mo-Su 08:30-18:00'
    note: Expect a queue for the narrow balcony.
  - name: Dolmabahçe Palace
    lat: 41.0392
    lon: 29.0003
    kind: palace
    interests: [history, architecture]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 40
    hours: 'Tu-Su 09:00-17:00'
    note: The late sultans' waterfront palace is a short walk from the Kabataş tram.
  - name: Istanbul Archaeological Museums
    lat: 41.0117
    lon: 28.9814
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 105
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Su 09:00-17:30'
    note: The Sidon sarcophagi are the highlight; some wings may be shut.
  - name: Chora Mosque
    aliases: [Kariye]
    lat: 41.0312
    lon: 28.9391
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Th,Sa,Su 09:00-18:00'
    note: The city's finest Byzantine mosaics are closed to visitors on Fridays.
  - name: İstiklal Avenue
    aliases: [Istiklal Street]
    lat: 41.0340
    lon: 28.9779
    kind: neighbourhood
    interests: [shopping, food, nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Walk downhill from Taksim and explore the arcades.
  - name: Balat
    lat: 41.0295
    lon: 28.9485
    kind: neighbourhood
    interests: [history, architecture]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Steep streets of painted houses in the old Jewish and Greek quarters.
  - name: Kadıköy
    lat: 40.9903
    lon: 29.0250
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 4
    minutes: 135
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Take the ferry to the Asian side for dinner round the market.
  - name: Ortaköy
    lat: 41.0473
    lon: 29.0268
    kind: neighbourhood
    interests: [views, food]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: A waterside mosque stands below the bridge.
  - name: Gülhane Park
    lat: 41.0130
    lon: 28.9810
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: A shaded rest below Topkapı, with tulips in April.
  - name: Istanbul Modern
    lat: 41.0259
    lon: 28.9830
    kind: gallery
    interests: [art, architecture]
    rank: 2
    minutes: 80
    indoor: true
    children: false
    ticket: 18
    hours: 'Tu-Su 10:00-18:00'
    note: The roof terrace faces the old city.
  - name: Rahmi M. Koç Museum
    lat: 41.0422
    lon: 28.9490
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 135
    indoor: true
    children: true
    ticket: 20
    hours: 'Tu-Su 10:00-17:00'
    note: Cars, trains and boats fill an old dockyard.
  - name: Pierre Loti Hill
    lat: 41.0541
    lon: 28.9336
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: A short cable car rises from Eyüp to a tea garden.
