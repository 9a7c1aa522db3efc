name: Göreme
countryCode: TR
lat: 38.6430
lon: 34.8290
size: small
summary: The base for Cappadocia's rock churches and valleys; book a balloon for your first dawn, as wind often cancels flights.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: Göreme Open-Air Museum
    lat: 38.6400
    lon: 34.8453
    kind: ruins
    interests: [history, art]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: The Dark Church costs extra and has the best frescoes.
  - name: Derinkuyu Underground City
    lat: 38.3735
    lon: 34.7348
    kind: ruins
    interests: [history]
    rank: 5
    minutes: 90
    indoor: true
    children: true
    ticket: 13
    hours: 'Mo-Su 08:00-17:00'
    note: The passages are low and narrow, so skip it if you dislike tight spaces.
  - name: Uçhisar Castle
    lat: 38.6303
    lon: 34.8053
    kind: viewpoint
    interests: [views, history]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-18:00'
    note: Climb the hollow rock for a view over all the valleys.
  - name: Red and Rose Valleys
    lat: 38.6530
    lon: 34.8620
    kind: nature
    interests: [hiking, views, nature]
    rank: 4
    minutes: 170
    indoor: false
    children: false
    bestTime: afternoon
    note: The rock glows late in the day; carry an offline map.
  - name: Paşabağ
    aliases: [Monks Valley]
    lat: 38.6780
    lon: 34.8545
    kind: nature
    interests: [nature, views]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 08:00-17:00'
    note: The finest fairy chimneys, on one ticket with Zelve.
  - name: Zelve Open-Air Museum
    lat: 38.6695
    lon: 34.8640
    kind: ruins
    interests: [history, hiking]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-17:00'
    note: People lived in these caves until the 1950s.
  - name: Love Valley
    lat: 38.6590
    lon: 34.8200
    kind: nature
    interests: [hiking, nature]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: An easy path passes under the tallest rock pillars.
  - name: Pigeon Valley
    lat: 38.6335
    lon: 34.8160
    kind: nature
    interests: [hiking, nature]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: The trail links Göreme and Uçhisar below old dovecotes.
  - name: Göreme Sunset Point
    lat: 38.6405
    lon: 34.8335
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    bestTime: evening
    note: Come back at dawn to watch the balloons rise.
  - name: Avanos Potteries
    lat: 38.7200
    lon: 34.8470
    kind: neighbourhood
    interests: [shopping, art]
    rank: 2
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: Workshops let you try the wheel with red river clay.
