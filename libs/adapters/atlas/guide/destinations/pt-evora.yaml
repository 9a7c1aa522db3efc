name: Évora
countryCode: PT
lat: 38.5708
lon: -7.9093
size: small
summary: A walled Alentejo town with Roman remains and hearty food, very hot in high summer.
goodMonths: [3, 4, 5, 9, 10]
idealNights: 2
currency: EUR
dayTrips: [pt-lisbon]
sights:
  - name: Roman Temple of Évora
    aliases: [Temple of Diana]
    lat: 38.5726
    lon: -7.9073
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The columns stand in an open square and are lit after dark.
  - name: Chapel of Bones
    aliases: [Capela dos Ossos]
    lat: 38.5687
    lon: -7.9088
    kind: religious
    interests: [history]
    rank: 5
    minutes: 45
    indoor: true
    children: false
    ticket: 7
    hours: 'Mo-Su 09:00-17:00'
    note: The walls are lined with human bones, which may upset small children.
  - name: Évora Cathedral
    lat: 38.5718
    lon: -7.9069
    kind: religious
    interests: [history, architecture, views]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 5
    hours: 'Mo-Su 09:00-17:00'
    note: Choose the ticket that includes the roof.
  - name: Praça do Giraldo
    lat: 38.5709
    lon: -7.9096
    kind: landmark
    interests: [history, food]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The arcaded main square is the place for a coffee.
  - name: Almendres Cromlech
    lat: 38.5575
    lon: -8.0612
    kind: ruins
    interests: [history, nature]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: Check the state of the dirt road before driving to the stone circle.
  - name: University of Évora
    lat: 38.5730
    lon: -7.9046
    kind: landmark
    interests: [history, architecture]
    rank: 3
    minutes: 40
    indoor: false
    children: false
    ticket: 4
    hours: 'Mo-Sa 09:00-18:00'
    note: Look into the tiled classrooms when they are not in use.
  - name: Água de Prata Aqueduct
    lat: 38.5765
    lon: -7.9128
    kind: landmark
    interests: [history, architecture]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: Follow Rua do Cano to see houses built into the arches.
  - name: Évora Public Garden
    lat: 38.5672
    lon: -7.9092
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: Peacocks and shade sit just behind the bone chapel.
