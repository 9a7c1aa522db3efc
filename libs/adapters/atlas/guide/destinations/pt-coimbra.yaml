name: Coimbra
countryCode: PT
lat: 40.2089
lon: -8.4292
size: small
summary: A hilltop university town that breaks the rail journey between Lisbon and Porto.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 1
currency: EUR
dayTrips: [pt-porto]
sights:
  - name: University of Coimbra and Joanina Library
    aliases: [Biblioteca Joanina, University of Coimbra]
    lat: 40.2074
    lon: -8.4260
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 120
    indoor: true
    children: false
    ticket: 17
    hours: 'Mo-Su 09:00-17:00'
    note: Library entry is timed and brief, so book that first.
  - name: Old Cathedral of Coimbra
    aliases: [Sé Velha]
    lat: 40.2088
    lon: -8.4270
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 35
    indoor: true
    children: false
    ticket: 3
    note: A battlemented Romanesque church halfway up the hill.
  - name: Santa Cruz Monastery
    lat: 40.2110
    lon: -8.4289
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 40
    indoor: true
    children: false
    ticket: 4
    note: Portugal's first two kings are buried by the altar.
  - name: Coimbra Botanical Garden
    lat: 40.2055
    lon: -8.4210
    kind: park
    interests: [nature]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-17:30'
    note: Shaded terraces lie behind the aqueduct.
  - name: Portugal dos Pequenitos
    lat: 40.2030
    lon: -8.4345
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 105
    indoor: false
    children: true
    ticket: 15
    hours: 'Mo-Su 10:00-17:00'
    note: Children can climb into miniature Portuguese houses.
  - name: Santa Clara-a-Velha Monastery
    lat: 40.2026
    lon: -8.4332
    kind: ruins
    interests: [history, architecture]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 5
    hours: 'Tu-Su 10:00-17:00'
    note: This Gothic church was dug out of centuries of river silt.
  - name: Conímbriga
    lat: 40.0993
    lon: -8.4933
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 10:00-18:00'
    note: Roman mosaics remain in place half an hour south of town.
  - name: Fado ao Centro
    lat: 40.2089
    lon: -8.4283
    kind: experience
    interests: [art, nightlife]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 16
    bestTime: evening
    note: Reserve for the early-evening performance of Coimbra's student fado.
  - name: Parque Verde do Mondego
    lat: 40.2020
    lon: -8.4260
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: A footbridge joins lawns on both banks.
