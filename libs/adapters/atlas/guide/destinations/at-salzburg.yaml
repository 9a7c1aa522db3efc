name: Salzburg
countryCode: AT
lat: 47.7990
lon: 13.0450
size: small
summary: Mozart's Baroque home town sits under a fortress at the edge of the Alps.
goodMonths: [5, 6, 7, 8, 9, 12]
idealNights: 2
currency: EUR
dayTrips: [de-munich]
sights:
  - name: Hohensalzburg Fortress
    lat: 47.7950
    lon: 13.0477
    kind: landmark
    interests: [history, views, family]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 18
    hours: 'Mo-Su 09:30-17:00'
    note: Ride the funicular up and walk down.
  - name: Mirabell Gardens
    lat: 47.8050
    lon: 13.0420
    kind: park
    interests: [nature, architecture]
    rank: 4
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: The parterres line up with the fortress for photographs.
  - name: Mozart's Birthplace
    lat: 47.8000
    lon: 13.0436
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Su 09:00-17:30'
    note: The small rooms are calmest early or late.
  - name: Salzburg Cathedral
    lat: 47.7979
    lon: 13.0467
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 35
    indoor: true
    children: false
    ticket: 5
    hours: 'Mo-Sa 09:00-17:00; Su 13:00-17:00'
    note: Mozart was baptised in the bronze font.
  - name: Getreidegasse
    lat: 47.8003
    lon: 13.0415
    kind: neighbourhood
    interests: [shopping, architecture]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Duck into the passages beneath the iron shop signs.
  - name: Hellbrunn Palace
    lat: 47.7622
    lon: 13.0607
    kind: palace
    interests: [family, history, nature]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 16
    hours: 'Apr-Oct Mo-Su 09:00-17:30'
    note: The trick fountains will get you wet.
  - name: St Peter's Abbey and Cemetery
    lat: 47.7968
    lon: 13.0448
    kind: religious
    interests: [history]
    rank: 3
    minutes: 35
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 08:00-18:00'
    note: The rock-cut catacombs cost a little extra.
  - name: Haus der Natur
    lat: 47.8017
    lon: 13.0394
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 120
    indoor: true
    children: true
    ticket: 14
    hours: 'Mo-Su 09:00-17:00'
    note: An aquarium and science centre for wet days.
  - name: Augustiner Bräu Mülln
    lat: 47.8055
    lon: 13.0333
    kind: experience
    interests: [food, nightlife]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 15:00-22:30'
    bestTime: evening
    note: Rinse your own mug and buy food from the stalls.
