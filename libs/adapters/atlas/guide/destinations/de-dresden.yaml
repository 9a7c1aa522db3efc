name: Dresden
countryCode: DE
lat: 51.0519
lon: 13.7400
size: small
summary: A rebuilt Baroque centre on the Elbe with exceptional royal collections.
goodMonths: [5, 6, 7, 8, 9, 10, 12]
idealNights: 2
currency: EUR
sights:
  - name: Frauenkirche Dresden
    lat: 51.0519
    lon: 13.7416
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 45
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Fr 10:00-11:30,13:00-17:30'
    note: Weekend visits depend on services; the dome climb is ticketed.
  - name: Zwinger
    lat: 51.0530
    lon: 13.7338
    kind: palace
    interests: [architecture, art]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: The courtyard and terraces are free.
  - name: Dresden Royal Palace and Green Vault
    aliases: [Green Vault, Residenzschloss]
    lat: 51.0527
    lon: 13.7369
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 150
    indoor: true
    children: false
    ticket: 16
    hours: 'Mo,We-Su 10:00-17:00'
    note: The Historic Green Vault needs its own timed ticket.
  - name: Old Masters Picture Gallery
    lat: 51.0535
    lon: 13.7347
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 16
    hours: 'Tu-Su 10:00-17:00'
    note: Raphael's Sistine Madonna hangs here.
  - name: Semperoper
    lat: 51.0545
    lon: 13.7351
    kind: landmark
    interests: [architecture, art]
    rank: 3
    minutes: 50
    indoor: true
    children: false
    ticket: 14
    note: Tour times fit around rehearsals.
  - name: Brühl's Terrace
    lat: 51.0533
    lon: 13.7420
    kind: viewpoint
    interests: [views, architecture]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: A raised promenade above the paddle steamers.
  - name: Äussere Neustadt
    lat: 51.0670
    lon: 13.7540
    kind: neighbourhood
    interests: [nightlife, food, art]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: See the Kunsthof courtyards before the bars fill.
  - name: Grosser Garten
    lat: 51.0378
    lon: 13.7630
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: A miniature railway runs in the warmer months.
  - name: German Hygiene Museum
    lat: 51.0441
    lon: 13.7467
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 105
    indoor: true
    children: true
    ticket: 12
    hours: 'Tu-Su 10:00-18:00'
    note: A museum of the human body with a children's section.
