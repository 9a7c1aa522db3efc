name: Nairobi
countryCode: KE
lat: -1.2864
lon: 36.8172
size: small
summary: The starting point for most Kenyan safaris has wildlife of its own; travel by car and allow for traffic.
goodMonths: [1, 2, 6, 7, 8, 9, 10]
idealNights: 2
currency: USD
sights:
  - name: Nairobi National Park
    lat: -1.3365
    lon: 36.7795
    kind: nature
    interests: [nature, family]
    rank: 5
    minutes: 270
    indoor: false
    children: true
    ticket: 80
    hours: 'Mo-Su 06:00-18:00'
    bestTime: morning
    note: Enter by vehicle at dawn for rhinos and lions; this is the main gate.
  - name: Sheldrick Elephant Orphanage
    lat: -1.3770
    lon: 36.7740
    kind: zoo
    interests: [nature, family]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 11:00-12:00'
    bestTime: morning
    note: Book months ahead; the national park fee is payable on top.
  - name: Giraffe Centre
    lat: -1.3765
    lon: 36.7445
    kind: zoo
    interests: [nature, family]
    rank: 4
    minutes: 65
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 09:00-17:00'
    note: A raised platform lets you feed the giraffes.
  - name: Karen Blixen Museum
    lat: -1.3519
    lon: 36.7125
    kind: museum
    interests: [history]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Su 08:30-17:30'
    note: A guide shows you round the writer's farmhouse.
  - name: Nairobi National Museum
    lat: -1.2740
    lon: 36.8145
    kind: museum
    interests: [history, science]
    rank: 4
    minutes: 110
    indoor: true
    children: true
    ticket: 15
    hours: 'Mo-Su 08:30-17:30'
    note: The early human fossils are the highlight.
  - name: Karura Forest
    lat: -1.2400
    lon: 36.8250
    kind: park
    interests: [nature, hiking, family]
    rank: 3
    minutes: 135
    indoor: false
    children: true
    ticket: 7
    hours: 'Mo-Su 06:00-18:00'
    note: Marked trails lead to a waterfall and caves.
  - name: KICC Rooftop
    lat: -1.2887
    lon: 36.8231
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 45
    indoor: false
    children: false
    ticket: 5
    note: Bring ID for the helipad view.
  - name: Nairobi Railway Museum
    lat: -1.2937
    lon: 36.8223
    kind: museum
    interests: [history, family]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 8
    hours: 'Mo-Su 08:00-17:00'
    note: Old steam engines stand in the yard.
