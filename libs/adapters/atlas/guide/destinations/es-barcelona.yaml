name: Barcelona
countryCode: ES
lat: 41.3870
lon: 2.1701
size: major
summary: Gaudí's buildings, a medieval core and city beaches; book the big sights and guard against pickpockets.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 4
currency: EUR
sights:
  - name: Sagrada Família
    lat: 41.4036
    lon: 2.1744
    kind: religious
    interests: [architecture, art]
    rank: 5
    minutes: 105
    indoor: true
    children: true
    ticket: 26
    hours: 'Mo-Sa 09:00-18:00; Su 10:30-18:00'
    note: Tickets are sold online and often go weeks ahead.
  - name: Park Güell
    lat: 41.4145
    lon: 2.1527
    kind: park
    interests: [architecture, views, family]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 18
    hours: 'Mo-Su 09:30-17:30'
    note: Entry is timed, and a bus saves the steep walk from the metro.
  - name: Gothic Quarter
    aliases: [Barri Gòtic]
    lat: 41.3828
    lon: 2.1770
    kind: neighbourhood
    interests: [history, architecture]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: Link Plaça del Rei, Sant Felip Neri and Plaça Reial.
  - name: Casa Batlló
    lat: 41.3917
    lon: 2.1650
    kind: landmark
    interests: [architecture, art]
    rank: 4
    minutes: 75
    indoor: true
    children: true
    ticket: 35
    hours: 'Mo-Su 09:00-20:00'
    note: Prices rise as the date approaches.
  - name: Casa Milà
    aliases: [La Pedrera]
    lat: 41.3954
    lon: 2.1620
    kind: landmark
    interests: [architecture, views]
    rank: 4
    minutes: 80
    indoor: true
    children: true
    ticket: 29
    hours: 'Mo-Su 09:00-18:30'
    note: The sculpted roof may close in rain.
  - name: La Boqueria
    lat: 41.3817
    lon: 2.1716
    kind: market
    interests: [food]
    rank: 4
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 08:00-20:30'
    bestTime: morning
    note: The better stalls are away from the entrance.
  - name: Picasso Museum Barcelona
    aliases: [Museu Picasso]
    lat: 41.3852
    lon: 2.1809
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 15
    hours: 'Tu-Su 10:00-19:00'
    note: Strongest on the early years and the Las Meninas series.
  - name: Palau de la Música Catalana
    lat: 41.3876
    lon: 2.1753
    kind: landmark
    interests: [architecture, art]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 22
    hours: 'Mo-Su 09:00-15:30'
    note: Daylight shows the stained-glass ceiling best.
  - name: Barcelona Cathedral
    lat: 41.3840
    lon: 2.1762
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 50
    indoor: true
    children: false
    ticket: 16
    hours: 'Mo-Fr 09:30-18:30; Sa 09:30-17:15; Su 14:00-17:00'
    note: Geese live in the cloister and a lift goes to the roof.
  - name: La Rambla
    aliases: [Las Ramblas]
    lat: 41.3810
    lon: 2.1735
    kind: neighbourhood
    interests: [shopping]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: Walk it once towards the port and eat elsewhere.
  - name: Barceloneta Beach
    lat: 41.3784
    lon: 2.1925
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The sand gets quieter to the north-east; never leave bags alone.
  - name: National Art Museum of Catalonia
    aliases: [MNAC]
    lat: 41.3685
    lon: 2.1534
    kind: museum
    interests: [art, views]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 12
    hours: 'Tu-Sa 10:00-18:00; Su 10:00-15:00'
    note: The Romanesque church frescoes are the highlight.
  - name: Joan Miró Foundation
    lat: 41.3686
    lon: 2.1600
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 17
    hours: 'Tu-Su 10:00-19:00'
    note: A short walk from the top of the Montjuïc funicular.
  - name: Montjuïc Castle
    lat: 41.3634
    lon: 2.1662
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 10:00-18:00'
    note: The cable car up is a separate ticket.
  - name: Sant Pau Art Nouveau Site
    aliases: [Hospital de Sant Pau]
    lat: 41.4116
    lon: 2.1744
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 18
    hours: 'Mo-Su 09:30-17:00'
    note: Tiled hospital pavilions ten minutes from the Sagrada Família.
  - name: El Born
    lat: 41.3845
    lon: 2.1828
    kind: neighbourhood
    interests: [nightlife, food, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: See Santa Maria del Mar, then pick a tapas bar.
  - name: Ciutadella Park
    lat: 41.3881
    lon: 2.1873
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: There are rowing boats and a large stone mammoth.
  - name: CosmoCaixa
    lat: 41.4132
    lon: 2.1314
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 8
    hours: 'Mo-Su 10:00-20:00'
    note: The science museum includes a living flooded forest.
  - name: Barcelona Aquarium
    lat: 41.3768
    lon: 2.1843
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 90
    indoor: true
    children: true
    ticket: 29
    hours: 'Mo-Su 10:00-19:00'
    note: The shark tunnel is the main draw.
  - name: Gràcia
    lat: 41.4015
    lon: 2.1567
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 2
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Neighbourhood squares fill with terrace tables at dusk.
  - name: Santa Maria del Mar
    lat: 41.3837
    lon: 2.1820
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 30
    indoor: true
    children: false
    ticket: 5
    note: A spare, lofty Catalan Gothic church; visits pause for services.
