name: Lisbon
countryCode: PT
lat: 38.7139
lon: -9.1394
size: major
summary: A steep, tiled river capital best taken one district at a time, with Belém needing most of a day.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 4
currency: EUR
dayTrips: [pt-sintra, pt-evora]
sights:
  - name: Jerónimos Monastery
    aliases: [Mosteiro dos Jerónimos]
    lat: 38.6979
    lon: -9.2067
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 90
    indoor: true
    children: true
    ticket: 18
    hours: 'Tu-Su 09:30-17:30'
    bestTime: morning
    note: Book the cloister ahead; the church has its own queue.
  - name: São Jorge Castle
    aliases: [Castelo de São Jorge]
    lat: 38.7139
    lon: -9.1335
    kind: landmark
    interests: [history, views, family]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 15
    hours: 'Mo-Su 09:00-18:00'
    note: The ramparts have steep steps and few railings; it stays open later in summer.
  - name: Alfama
    lat: 38.7114
    lon: -9.1301
    kind: neighbourhood
    interests: [history, architecture, views]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: Start at the Portas do Sol terrace and wander downhill.
  - name: Belém Tower
    aliases: [Torre de Belém]
    lat: 38.6916
    lon: -9.2160
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 15
    hours: 'Tu-Su 09:30-17:30'
    note: The outside is the best part; check entry before going, as restoration can close the interior.
  - name: Lisbon Oceanarium
    aliases: [Oceanário de Lisboa, Oceanário]
    lat: 38.7635
    lon: -9.0937
    kind: zoo
    interests: [family, nature, science]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    ticket: 25
    hours: 'Mo-Su 10:00-19:00'
    note: The route circles one huge tank on two levels, an easy choice in rain.
  - name: Praça do Comércio
    lat: 38.7076
    lon: -9.1365
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: Arrive through the Rua Augusta arch and continue to the river steps.
  - name: Tram 28
    lat: 38.7156
    lon: -9.1359
    kind: experience
    interests: [views, family]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 3
    bestTime: morning
    note: Board early at Martim Moniz for a seat and watch your pockets.
  - name: Calouste Gulbenkian Museum
    aliases: [Gulbenkian]
    lat: 38.7377
    lon: -9.1535
    kind: museum
    interests: [art, history]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 14
    hours: 'Mo,We-Su 10:00-18:00'
    note: The collection runs from ancient Egypt to Lalique, and the garden is free.
  - name: Miradouro da Senhora do Monte
    lat: 38.7192
    lon: -9.1328
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The climb from Graça earns a sunset view over the castle and bridge.
  - name: Pastéis de Belém
    lat: 38.6975
    lon: -9.2032
    kind: experience
    interests: [food, family]
    rank: 3
    minutes: 30
    indoor: true
    children: true
    ticket: 3
    hours: 'Mo-Su 08:00-21:00'
    note: A table inside is often quicker than the takeaway line for custard tarts.
  - name: Monument to the Discoveries
    aliases: [Padrão dos Descobrimentos]
    lat: 38.6936
    lon: -9.2057
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 10:00-18:00'
    note: The ticket is for the roof; the carvings and pavement map are free.
  - name: Carmo Convent
    aliases: [Convento do Carmo]
    lat: 38.7121
    lon: -9.1403
    kind: ruins
    interests: [history, architecture]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 7
    hours: 'Mo-Sa 10:00-18:00'
    note: The nave has stood open to the sky since the 1755 earthquake.
  - name: Lisbon Cathedral
    aliases: [Sé de Lisboa]
    lat: 38.7099
    lon: -9.1330
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 40
    indoor: true
    children: false
    ticket: 7
    hours: 'Mo-Sa 10:00-18:00'
    note: This fortress-like church lies on the walk from Baixa to Alfama.
  - name: Time Out Market
    aliases: [Mercado da Ribeira]
    lat: 38.7070
    lon: -9.1459
    kind: market
    interests: [food]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-24:00'
    note: Come outside peak meal times to find seats at the shared tables.
  - name: Bairro Alto
    lat: 38.7128
    lon: -9.1450
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Small bars and fado houses fill up after dinner.
  - name: Chiado
    lat: 38.7107
    lon: -9.1422
    kind: neighbourhood
    interests: [shopping, food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Rua Garrett has the old cafés and the Bertrand bookshop.
  - name: LX Factory
    lat: 38.7034
    lon: -9.1789
    kind: neighbourhood
    interests: [shopping, food, art]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Shops and restaurants occupy a former textile works under the bridge.
  - name: MAAT
    lat: 38.6959
    lon: -9.1945
    kind: gallery
    interests: [art, architecture]
    rank: 2
    minutes: 75
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo,We-Su 10:00-19:00'
    note: The ticket includes the old power station; walking on the roof is free.
  - name: National Coach Museum
    aliases: [Museu Nacional dos Coches]
    lat: 38.6968
    lon: -9.1983
    kind: museum
    interests: [history, family]
    rank: 2
    minutes: 60
    indoor: true
    children: true
    ticket: 15
    hours: 'Tu-Su 10:00-18:00'
    note: Gilded royal carriages make a short stop beside Belém station.
  - name: Pavilion of Knowledge
    aliases: [Pavilhão do Conhecimento]
    lat: 38.7623
    lon: -9.0956
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 120
    indoor: true
    children: true
    ticket: 14
    hours: 'Tu-Su 10:00-18:00'
    note: A hands-on science centre next to the Oceanarium.
  - name: Estrela Garden
    aliases: [Jardim da Estrela]
    lat: 38.7148
    lon: -9.1593
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: There is shade, a playground and a café opposite the basilica.
  - name: Miradouro de São Pedro de Alcântara
    lat: 38.7153
    lon: -9.1442
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The terrace faces the castle and is best lit late in the day.
  - name: Ajuda National Palace
    aliases: [Palácio da Ajuda]
    lat: 38.7076
    lon: -9.1982
    kind: palace
    interests: [history, art]
    rank: 2
    minutes: 75
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo,Tu,Th-Su 10:00-18:00'
    note: Furnished royal rooms uphill from Belém, rarely crowded.
