name: Lima
countryCode: PE
lat: -12.1211
lon: -77.0297
size: small
summary: A clifftop capital with outstanding food, under grey coastal cloud from June to October.
goodMonths: [1, 2, 3, 4, 12]
idealNights: 2
currency: PEN
sights:
  - name: Larco Museum
    lat: -12.0725
    lon: -77.0709
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 110
    indoor: true
    children: false
    ticket: 50
    hours: 'Mo-Su 09:00-19:00'
    note: The best introduction to Peru before the Incas.
  - name: Lima Plaza Mayor
    aliases: [Plaza de Armas]
    lat: -12.0460
    lon: -77.0305
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: The cathedral and government palace face the square.
  - name: San Francisco Monastery and Catacombs
    lat: -12.0453
    lon: -77.0273
    kind: religious
    interests: [history]
    rank: 4
    minutes: 65
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 09:00-18:00'
    note: The guided visit descends to bone-filled crypts.
  - name: Miraflores Malecón
    lat: -12.1270
    lon: -77.0366
    kind: park
    interests: [views, family]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Clifftop parks run from the lighthouse to Larcomar.
  - name: Barranco
    lat: -12.1490
    lon: -77.0222
    kind: neighbourhood
    interests: [art, nightlife, food]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Murals and bars surround the Bridge of Sighs.
  - name: Huaca Pucllana
    lat: -12.1110
    lon: -77.0335
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 15
    hours: 'Mo,We-Su 09:00-16:30'
    note: The adobe pyramid is seen on a guided tour.
  - name: Magic Water Circuit
    lat: -12.0705
    lon: -77.0335
    kind: park
    interests: [family]
    rank: 3
    minutes: 85
    indoor: false
    children: true
    ticket: 5
    hours: 'Mo-Su 15:00-22:00'
    bestTime: evening
    note: Children will get wet in the lit fountains.
  - name: Surquillo Market
    lat: -12.1178
    lon: -77.0255
    kind: market
    interests: [food]
    rank: 2
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Try Amazon fruit and a lunchtime ceviche.
  - name: Pachacamac
    lat: -12.2567
    lon: -76.9006
    kind: ruins
    interests: [history]
    rank: 3
    minutes: 135
    indoor: false
    children: false
    ticket: 20
    hours: 'Tu-Sa 09:00-16:00; Su 09:00-15:00'
    bestTime: morning
    note: The desert shrine is large enough to want a car.
