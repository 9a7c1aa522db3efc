name: Osaka
countryCode: JP
lat: 34.6687
lon: 135.5013
size: small
summary: Japan's city for street food and neon, and a convenient base for the Kansai region.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 2
currency: JPY
dayTrips: [jp-nara, jp-kyoto]
sights:
  - name: Dōtonbori
    lat: 34.6688
    lon: 135.5015
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Eat takoyaki by the canal, then find the Hōzen-ji alley.
  - name: Osaka Castle
    lat: 34.6873
    lon: 135.5259
    kind: landmark
    interests: [history, views]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 1200
    hours: 'Mo-Su 09:00-17:00'
    note: The keep is a modern museum inside; the park is free.
  - name: Osaka Aquarium Kaiyukan
    aliases: [Kaiyukan]
    lat: 34.6545
    lon: 135.4290
    kind: zoo
    interests: [family, nature]
    rank: 4
    minutes: 135
    indoor: true
    children: true
    ticket: 2900
    hours: 'Mo-Su 10:00-20:00'
    note: Book a slot to see the whale sharks without waiting.
  - name: Universal Studios Japan
    aliases: [USJ]
    lat: 34.6654
    lon: 135.4323
    kind: amusement
    interests: [family]
    rank: 4
    minutes: 480
    indoor: false
    children: true
    ticket: 9500
    bestTime: morning
    note: The Nintendo area often needs a timed entry from the app.
  - name: Kuromon Market
    lat: 34.6653
    lon: 135.5069
    kind: market
    interests: [food]
    rank: 3
    minutes: 55
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: Stalls grill seafood to eat on the spot.
  - name: Umeda Sky Building
    lat: 34.7053
    lon: 135.4897
    kind: viewpoint
    interests: [views, architecture]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 2000
    hours: 'Mo-Su 09:30-22:30'
    bestTime: evening
    note: An open-air ring joins the two towers.
  - name: Shinsekai
    lat: 34.6525
    lon: 135.5063
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Fried skewers are the speciality under the Tsūtenkaku tower.
  - name: Shitennō-ji
    lat: 34.6537
    lon: 135.5165
    kind: religious
    interests: [history]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 500
    hours: 'Mo-Su 08:30-16:00'
    note: One of Japan's oldest temple foundations, rebuilt on its original plan.
  - name: Sumiyoshi Taisha
    lat: 34.6124
    lon: 135.4930
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:30-17:00'
    note: Come by tram and cross the steep arched bridge.
