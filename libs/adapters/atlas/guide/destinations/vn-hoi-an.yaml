name: Hoi An
countryCode: VN
lat: 15.8775
lon: 108.3290
size: small
summary: A lantern-lit former port near beaches and rice fields, prone to floods in October and November.
goodMonths: [2, 3, 4, 5, 6, 7]
idealNights: 3
currency: VND
sights:
  - name: Hoi An Ancient Town
    lat: 15.8770
    lon: 108.3285
    kind: neighbourhood
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 120000
    note: One ticket admits you to five of the historic buildings.
  - name: Japanese Covered Bridge
    lat: 15.8771
    lon: 108.3261
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: Come early to see it without a crowd.
  - name: Fujian Assembly Hall
    lat: 15.8775
    lon: 108.3306
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-17:00'
    note: Entry uses one stub of the old town ticket.
  - name: Tan Ky House
    lat: 15.8765
    lon: 108.3277
    kind: museum
    interests: [history, architecture]
    rank: 3
    minutes: 25
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 08:30-17:30'
    note: Flood levels are marked on the wall; the old town ticket covers entry.
  - name: Hoi An Night Market
    lat: 15.8752
    lon: 108.3260
    kind: market
    interests: [shopping, food]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 18:00-22:00'
    bestTime: evening
    note: Lantern boats leave from the nearby bank.
  - name: An Bang Beach
    lat: 15.9140
    lon: 108.3400
    kind: beach
    interests: [beaches, family]
    rank: 4
    minutes: 165
    indoor: false
    children: true
    ticket: 0
    note: It is a 20-minute cycle away, with rough seas in winter.
  - name: My Son Sanctuary
    lat: 15.7640
    lon: 108.1240
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 165
    indoor: false
    children: false
    ticket: 150000
    hours: 'Mo-Su 06:00-17:00'
    bestTime: morning
    note: The Cham towers are an hour's drive away and hot by ten.
  - name: Tra Que Vegetable Village
    lat: 15.9025
    lon: 108.3370
    kind: experience
    interests: [food, nature]
    rank: 2
    minutes: 65
    indoor: false
    children: true
    ticket: 35000
    bestTime: morning
    note: Herb gardens host cooking classes on the way to the beach.
  - name: Marble Mountains
    lat: 16.0037
    lon: 108.2632
    kind: nature
    interests: [nature, history, views]
    rank: 3
    minutes: 110
    indoor: false
    children: false
    ticket: 40000
    hours: 'Mo-Su 07:00-17:00'
    note: Slippery steps link cave shrines on the road to Da Nang.
