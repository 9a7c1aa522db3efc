name: Nice
countryCode: FR
lat: 43.6975
lon: 7.2705
size: small
summary: A seaside city with an Italian-flavoured old town and trains along the whole Riviera.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: Promenade des Anglais
    lat: 43.6948
    lon: 7.2620
    kind: neighbourhood
    interests: [views, beaches]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Flat and wide, for walking or cycling along the bay.
  - name: Old Nice
    aliases: [Vieux Nice]
    lat: 43.6972
    lon: 7.2770
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Try socca, the chickpea pancake, hot from the pan.
  - name: Castle Hill
    aliases: [Colline du Château]
    lat: 43.6950
    lon: 7.2808
    kind: viewpoint
    interests: [views, family]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:30-18:00'
    note: There is a waterfall and a playground but no castle.
  - name: Cours Saleya Market
    lat: 43.6955
    lon: 7.2755
    kind: market
    interests: [food, shopping]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 07:00-13:00'
    bestTime: morning
    note: Antiques replace flowers and produce on Mondays.
  - name: Marc Chagall National Museum
    lat: 43.7091
    lon: 7.2695
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 70
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo,We-Su 10:00-13:00,14:30-17:00'
    note: The large biblical canvases hang in rooms built for them.
  - name: Matisse Museum
    lat: 43.7194
    lon: 7.2762
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo,We-Su 10:00-17:00'
    note: The villa stands in an olive grove beside Roman ruins.
  - name: Èze
    lat: 43.7280
    lon: 7.3617
    kind: neighbourhood
    interests: [views, history]
    rank: 4
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Take the bus to the village, since the station is far below.
  - name: Villefranche-sur-Mer Beach
    lat: 43.7065
    lon: 7.3170
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: A sheltered bay with finer shingle than Nice, minutes away by train.
  - name: Villa Ephrussi de Rothschild
    lat: 43.6967
    lon: 7.3285
    kind: palace
    interests: [nature, art, views]
    rank: 3
    minutes: 105
    indoor: false
    children: true
    ticket: 18
    hours: 'Feb-Oct Mo-Su 10:00-18:00'
    note: Themed gardens look out on both sides of Cap Ferrat.
