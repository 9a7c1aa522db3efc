name: Siena
countryCode: IT
lat: 43.3184
lon: 11.3316
size: small
summary: A brick Gothic hill town, packed for the Palio races on 2 July and 16 August.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
dayTrips: [it-florence]
sights:
  - name: Piazza del Campo
    lat: 43.3185
    lon: 11.3317
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: The sloping brick square is made for sitting.
  - name: Siena Cathedral
    lat: 43.3177
    lon: 11.3290
    kind: religious
    interests: [art, architecture]
    rank: 5
    minutes: 80
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Sa 10:30-17:30; Su 13:30-17:30'
    note: Do not miss the Piccolomini Library off the nave.
  - name: Torre del Mangia
    lat: 43.3183
    lon: 11.3325
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 50
    indoor: false
    children: false
    ticket: 10
    hours: 'Mo-Su 10:00-16:00'
    note: Slots for the narrow climb go early in the day.
  - name: Siena Civic Museum
    aliases: [Palazzo Pubblico]
    lat: 43.3180
    lon: 11.3322
    kind: museum
    interests: [art, history]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Su 10:00-18:00'
    note: Check that Lorenzetti's Good Government room is on view.
  - name: Siena Cathedral Museum and Facciatone
    lat: 43.3171
    lon: 11.3299
    kind: museum
    interests: [art, views]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 16
    hours: 'Mo-Su 10:30-17:30'
    note: The combined pass covers Duccio's Maestà and the unfinished façade.
  - name: Santa Maria della Scala
    lat: 43.3168
    lon: 11.3285
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 9
    hours: 'Mo,We-Su 10:00-17:00'
    note: A frescoed medieval hospital descends several levels.
  - name: Basilica of San Domenico
    lat: 43.3198
    lon: 11.3267
    kind: religious
    interests: [history]
    rank: 2
    minutes: 25
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: It holds relics of St Catherine and faces the cathedral hill.
  - name: Medici Fortress
    lat: 43.3218
    lon: 11.3230
    kind: park
    interests: [views, family]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Tree-lined ramparts make an easy sunset circuit.
