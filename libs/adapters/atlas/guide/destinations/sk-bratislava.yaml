name: Bratislava
countryCode: SK
lat: 48.1435
lon: 17.1085
size: small
summary: A small Danube capital an hour from Vienna whose centre takes a day.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 1
currency: EUR
dayTrips: [at-vienna]
sights:
  - name: Bratislava Old Town
    lat: 48.1433
    lon: 17.1083
    kind: neighbourhood
    interests: [history, architecture, food]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Look for the bronze figures around the main square.
  - name: Bratislava Castle
    lat: 48.1422
    lon: 17.1002
    kind: palace
    interests: [history, views]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 14
    hours: 'Mo,We-Su 10:00-18:00'
    note: The ticket and hours are for the museum; the grounds are free daily.
  - name: St Martin's Cathedral
    lat: 48.1419
    lon: 17.1049
    kind: religious
    interests: [history]
    rank: 3
    minutes: 30
    indoor: true
    children: false
    ticket: 0
    note: Hungarian monarchs were crowned here; visits pause for services.
  - name: Blue Church
    lat: 48.1434
    lon: 17.1168
    kind: religious
    interests: [architecture]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The inside is generally open only around Mass.
  - name: UFO Observation Deck
    lat: 48.1368
    lon: 17.1046
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 10:00-23:00'
    bestTime: evening
    note: A lift rises inside the bridge pylon.
  - name: Devín Castle
    lat: 48.1739
    lon: 16.9783
    kind: ruins
    interests: [history, views, family]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 8
    hours: 'Tu-Su 10:00-16:00'
    note: Bus 29 reaches this crag above two rivers.
  - name: Michael's Gate
    lat: 48.1451
    lon: 17.1068
    kind: landmark
    interests: [history]
    rank: 2
    minutes: 15
    indoor: false
    children: true
    ticket: 0
    note: The last surviving medieval gate opens onto a café street.
  - name: Slavín
    lat: 48.1539
    lon: 17.0997
    kind: viewpoint
    interests: [history, views]
    rank: 2
    minutes: 45
    indoor: false
    children: false
    ticket: 0
    note: The Soviet war memorial has a wide city view.
