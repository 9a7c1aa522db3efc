name: Brussels
countryCode: BE
lat: 50.8467
lon: 4.3525
size: small
summary: A grand central square, Art Nouveau houses and very good beer, with quick trains across Belgium.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 2
currency: EUR
dayTrips: [be-bruges]
sights:
  - name: Grand-Place
    aliases: [Grote Markt]
    lat: 50.8467
    lon: 4.3524
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Return after dark to see the guildhalls lit.
  - name: Atomium
    lat: 50.8949
    lon: 4.3415
    kind: landmark
    interests: [architecture, views, family]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 17
    hours: 'Mo-Su 10:00-18:00'
    note: Take metro line 6 to Heysel.
  - name: Royal Museums of Fine Arts of Belgium
    lat: 50.8418
    lon: 4.3579
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 13
    hours: 'Tu-Fr 10:00-17:00; Sa,Su 11:00-18:00'
    note: Head for the Bruegel room.
  - name: Magritte Museum
    lat: 50.8425
    lon: 4.3590
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    ticket: 13
    hours: 'Tu-Fr 10:00-17:00; Sa,Su 11:00-18:00'
    note: A combined ticket covers the old masters next door.
  - name: Royal Saint-Hubert Galleries
    lat: 50.8478
    lon: 4.3550
    kind: landmark
    interests: [shopping, architecture, food]
    rank: 3
    minutes: 30
    indoor: true
    children: true
    ticket: 0
    note: Chocolate shops line this glass-roofed arcade.
  - name: Manneken Pis
    lat: 50.8450
    lon: 4.3500
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 10
    indoor: false
    children: true
    ticket: 0
    note: The statue is tiny and often in costume.
  - name: Horta Museum
    lat: 50.8242
    lon: 4.3555
    kind: museum
    interests: [architecture, art]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 14
    hours: 'Tu-Fr 14:00-17:30; Sa,Su 11:00-17:30'
    note: Reserve to visit the architect's own house.
  - name: Museum of Natural Sciences
    lat: 50.8370
    lon: 4.3762
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 13
    hours: 'Tu-Fr 09:30-17:00; Sa,Su 10:00-18:00'
    note: The herd of iguanodon skeletons is the highlight.
  - name: Sainte-Catherine
    lat: 50.8507
    lon: 4.3475
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The old fish quays are the place for mussels and a beer.
