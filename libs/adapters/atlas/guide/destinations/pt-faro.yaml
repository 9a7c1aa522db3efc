name: Faro
countryCode: PT
lat: 37.0161
lon: -7.9350
size: small
summary: The Algarve's transport hub has a quiet walled centre and boats to the lagoon islands.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Ria Formosa Boat Trip
    aliases: [Ria Formosa]
    lat: 37.0122
    lon: -7.9368
    kind: experience
    interests: [nature, family]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 30
    note: Routes and birdlife depend on the tide.
  - name: Faro Old Town
    aliases: [Cidade Velha]
    lat: 37.0146
    lon: -7.9348
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Enter by the Arco da Vila and look up for storks.
  - name: Faro Cathedral
    lat: 37.0133
    lon: -7.9349
    kind: religious
    interests: [history, views]
    rank: 3
    minutes: 45
    indoor: true
    children: true
    ticket: 5
    hours: 'Mo-Fr 10:00-17:30; Sa 10:00-13:00'
    note: The bell tower overlooks the lagoon.
  - name: Carmo Church and Bone Chapel
    lat: 37.0201
    lon: -7.9347
    kind: religious
    interests: [history, art]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 2
    hours: 'Mo-Fr 10:00-13:00,15:00-17:00; Sa 10:00-13:00'
    note: The ossuary is in the garden behind the church.
  - name: Ilha Deserta
    lat: 36.9660
    lon: -7.8720
    kind: beach
    interests: [beaches, nature]
    rank: 4
    minutes: 240
    indoor: false
    children: true
    ticket: 15
    note: Reached only by boat, with little shade; note the last return.
  - name: Praia de Faro
    lat: 37.0060
    lon: -7.9930
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: A city bus runs past the airport to this long sand spit.
  - name: Faro Municipal Museum
    lat: 37.0127
    lon: -7.9338
    kind: museum
    interests: [history, art]
    rank: 2
    minutes: 45
    indoor: true
    children: false
    ticket: 2
    hours: 'Tu-Fr 10:00-18:00; Sa,Su 10:30-17:00'
    note: A former convent holds a large Roman mosaic.
  - name: Milreu Roman Ruins
    lat: 37.0953
    lon: -7.9040
    kind: ruins
    interests: [history]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 5
    hours: 'Tu-Su 10:00-13:00,14:00-17:00'
    note: Fish mosaics survive at this villa outside Estoi.
  - name: Olhão Market
    lat: 37.0237
    lon: -7.8410
    kind: market
    interests: [food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-13:00'
    bestTime: morning
    note: Saturday brings extra stalls outside the two brick halls.
