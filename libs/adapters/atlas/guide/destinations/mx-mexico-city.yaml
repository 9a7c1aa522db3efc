name: Mexico City
countryCode: MX
lat: 19.4270
lon: -99.1550
size: major
summary: Aztec ruins, murals and superb food at 2,240 metres; nearly all museums close on Mondays.
goodMonths: [1, 2, 3, 4, 5, 10, 11, 12]
idealNights: 5
currency: MXN
sights:
  - name: National Museum of Anthropology
    lat: 19.4260
    lon: -99.1863
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 195
    indoor: true
    children: true
    ticket: 210
    hours: 'Tu-Su 09:00-18:00'
    note: Give most of your time to the Mexica and Maya halls.
  - name: Zócalo and Metropolitan Cathedral
    aliases: [Zócalo]
    lat: 19.4335
    lon: -99.1332
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 65
    indoor: false
    children: true
    ticket: 0
    note: The cathedral floor shows how the city is sinking.
  - name: Frida Kahlo Museum
    aliases: [Casa Azul]
    lat: 19.3551
    lon: -99.1625
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 80
    indoor: true
    children: false
    ticket: 320
    hours: 'Tu,Th-Su 10:00-18:00; We 11:00-18:00'
    note: Tickets are online only and sell out weeks ahead.
  - name: Templo Mayor
    lat: 19.4349
    lon: -99.1314
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 100
    hours: 'Tu-Su 09:00-17:00'
    note: The museum at the end holds the best finds.
  - name: Palacio de Bellas Artes
    lat: 19.4352
    lon: -99.1412
    kind: gallery
    interests: [art, architecture]
    rank: 4
    minutes: 65
    indoor: true
    children: false
    ticket: 95
    hours: 'Tu-Su 10:00-18:00'
    note: Rivera's and Siqueiros's murals line the upper floors.
  - name: Chapultepec Castle
    lat: 19.4204
    lon: -99.1819
    kind: palace
    interests: [history, views]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 210
    hours: 'Tu-Su 09:00-17:00'
    note: Allow 20 minutes for the walk uphill.
  - name: Chapultepec Park
    lat: 19.4220
    lon: -99.1870
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 06:00-18:00'
    note: Pedal boats can be hired on the lake.
  - name: Xochimilco
    lat: 19.2515
    lon: -99.0935
    kind: experience
    interests: [nature, family]
    rank: 4
    minutes: 165
    indoor: false
    children: true
    ticket: 375
    hours: 'Mo-Su 09:00-18:00'
    note: Boats cost about 750 pesos an hour, shown here split between two.
  - name: Coyoacán
    lat: 19.3496
    lon: -99.1625
    kind: neighbourhood
    interests: [food, history, shopping]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: Eat tostadas in the market and churros on the square.
  - name: Roma Norte
    lat: 19.4190
    lon: -99.1600
    kind: neighbourhood
    interests: [food, nightlife, architecture]
    rank: 4
    minutes: 110
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Book ahead for the better-known restaurants.
  - name: Condesa and Parque México
    lat: 19.4120
    lon: -99.1695
    kind: neighbourhood
    interests: [food, nature, family]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: Art Deco streets circle a park with a playground.
  - name: Museo Soumaya
    lat: 19.4407
    lon: -99.2047
    kind: gallery
    interests: [art, architecture]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:30-18:30'
    note: Free, and one of the few museums open on Mondays.
  - name: Basilica of Guadalupe
    lat: 19.4847
    lon: -99.1175
    kind: religious
    interests: [history]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 06:00-21:00'
    note: Moving walkways pass beneath the image; 12 December draws millions.
  - name: Torre Latinoamericana
    lat: 19.4339
    lon: -99.1406
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 220
    hours: 'Mo-Su 09:00-21:00'
    bestTime: evening
    note: The air is clearest after rain.
  - name: Museo de Arte Popular
    lat: 19.4338
    lon: -99.1464
    kind: museum
    interests: [art, family]
    rank: 3
    minutes: 70
    indoor: true
    children: true
    ticket: 60
    hours: 'Tu-Su 10:00-18:00'
    note: Bright folk art that children usually like.
  - name: La Ciudadela Market
    lat: 19.4305
    lon: -99.1490
    kind: market
    interests: [shopping]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: Crafts from across the country at fair prices.
  - name: San Juan Market
    lat: 19.4300
    lon: -99.1445
    kind: market
    interests: [food]
    rank: 2
    minutes: 50
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Stalls offer tropical fruit and edible insects.
  - name: Arena México
    aliases: [Lucha libre]
    lat: 19.4246
    lon: -99.1520
    kind: experience
    interests: [nightlife, family]
    rank: 3
    minutes: 140
    indoor: true
    children: true
    ticket: 350
    hours: 'Tu 19:30-22:00; Fr 20:30-23:00; Su 17:00-19:30'
    bestTime: evening
    note: Friday has the main masked wrestling bill.
  - name: Papalote Children's Museum
    lat: 19.4113
    lon: -99.1945
    kind: museum
    interests: [family, science]
    rank: 2
    minutes: 165
    indoor: true
    children: true
    ticket: 250
    hours: 'Tu-Su 10:00-18:00'
    note: Hands-on exhibits need little Spanish.
  - name: Diego Rivera Mural Museum
    lat: 19.4362
    lon: -99.1470
    kind: gallery
    interests: [art, history]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 50
    hours: 'Tu-Su 10:00-18:00'
    note: It was built for one huge mural, with a key to the figures.
