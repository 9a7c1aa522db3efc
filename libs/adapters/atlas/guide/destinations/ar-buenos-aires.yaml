name: Buenos Aires
countryCode: AR
lat: -34.5990
lon: -58.3850
size: major
summary: Grand avenues, steak and tango on a late schedule; prices are given in dollars because the peso moves quickly.
goodMonths: [3, 4, 5, 9, 10, 11]
idealNights: 4
currency: USD
sights:
  - name: Recoleta Cemetery
    lat: -34.5875
    lon: -58.3934
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 80
    indoor: false
    children: false
    ticket: 16
    hours: 'Mo-Su 09:00-17:00'
    note: Photograph the map at the gate to find Eva Perón's tomb.
  - name: Teatro Colón
    lat: -34.6011
    lon: -58.3831
    kind: landmark
    interests: [architecture, art]
    rank: 5
    minutes: 60
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Su 10:00-16:45'
    note: Book an English tour, or a seat for a performance.
  - name: Plaza de Mayo and Casa Rosada
    aliases: [Casa Rosada]
    lat: -34.6083
    lon: -58.3718
    kind: landmark
    interests: [history]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: San Martín's tomb is in the cathedral on the square.
  - name: Caminito
    aliases: [La Boca]
    lat: -34.6393
    lon: -58.3627
    kind: neighbourhood
    interests: [art, history]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Come by day and stay on the busy painted streets.
  - name: San Telmo Market
    lat: -34.6194
    lon: -58.3727
    kind: market
    interests: [food, shopping]
    rank: 4
    minutes: 70
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-20:00'
    note: Empanada counters sit among the antique stalls.
  - name: San Telmo Sunday Fair
    lat: -34.6205
    lon: -58.3717
    kind: market
    interests: [shopping, art]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    hours: 'Su 10:00-17:00'
    note: Stalls run the length of Defensa street.
  - name: MALBA
    lat: -34.5772
    lon: -58.4035
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo,We-Su 12:00-20:00'
    note: A compact survey of modern Latin American art.
  - name: El Ateneo Grand Splendid
    lat: -34.5960
    lon: -58.3943
    kind: landmark
    interests: [architecture, shopping]
    rank: 4
    minutes: 35
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 09:00-21:00; Su 12:00-21:00'
    note: The bookshop fills a former theatre.
  - name: Palermo Soho
    lat: -34.5887
    lon: -58.4301
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Restaurants fill after nine.
  - name: National Museum of Fine Arts
    lat: -34.5839
    lon: -58.3929
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Fr 11:00-19:30; Sa,Su 10:00-19:30'
    note: Argentine and European painting near the cemetery.
  - name: Palermo Rose Garden
    aliases: [Bosques de Palermo]
    lat: -34.5707
    lon: -58.4173
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 08:00-18:00'
    note: Pedal boats can be hired on the lake.
  - name: Puerto Madero
    lat: -34.6080
    lon: -58.3650
    kind: neighbourhood
    interests: [architecture, food]
    rank: 3
    minutes: 65
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Walk the old docks to the Woman's Bridge.
  - name: Café Tortoni
    lat: -34.6089
    lon: -58.3783
    kind: experience
    interests: [food, history]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-21:00'
    note: Expect a short queue for chocolate and churros.
  - name: Palacio Barolo
    lat: -34.6096
    lon: -58.3858
    kind: viewpoint
    interests: [architecture, views]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 35
    note: Booked tours climb to a rooftop lighthouse.
  - name: Buenos Aires Obelisk
    lat: -34.6037
    lon: -58.3816
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Follow it with pizza on Avenida Corrientes.
  - name: Japanese Garden
    lat: -34.5752
    lon: -58.4092
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 13
    hours: 'Mo-Su 10:00-18:45'
    note: Koi ponds and red bridges, busy at weekends.
  - name: Costanera Sur Ecological Reserve
    lat: -34.6100
    lon: -58.3530
    kind: nature
    interests: [nature, hiking]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 09:00-18:00'
    note: Flat wetland paths reach the river and close after rain.
  - name: Evita Museum
    lat: -34.5806
    lon: -58.4146
    kind: museum
    interests: [history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 10
    hours: 'Tu-Su 11:00-19:00'
    note: Her dresses and newsreels are shown in a former shelter.
  - name: Floralis Genérica
    lat: -34.5817
    lon: -58.3940
    kind: landmark
    interests: [art]
    rank: 2
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: A giant steel flower beside the law faculty.
  - name: Buenos Aires Ecopark
    lat: -34.5780
    lon: -58.4160
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 11:00-17:30'
    note: Maras and peacocks roam the former zoo.
