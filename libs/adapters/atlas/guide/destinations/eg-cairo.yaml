name: Cairo
countryCode: EG
lat: 30.0444
lon: 31.2357
size: major
summary: Pyramids and a thousand years of mosques in a huge, congested city; most state sites take cards only.
goodMonths: [1, 2, 3, 4, 10, 11, 12]
idealNights: 4
currency: EGP
sights:
  - name: Pyramids of Giza
    aliases: [Great Pyramid, Sphinx]
    lat: 29.9792
    lon: 31.1342
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 225
    indoor: false
    children: true
    ticket: 700
    hours: 'Mo-Su 07:00-16:00'
    bestTime: morning
    note: Going inside a pyramid needs an extra ticket; agree any ride's price first.
  - name: Grand Egyptian Museum
    aliases: [GEM]
    lat: 29.9946
    lon: 31.1191
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 225
    indoor: true
    children: true
    ticket: 1500
    hours: 'Mo-Su 09:00-18:00'
    note: Book online for Tutankhamun's complete burial goods.
  - name: Egyptian Museum
    lat: 30.0478
    lon: 31.2336
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 550
    hours: 'Mo-Su 09:00-17:00'
    note: The old Tahrir building still holds the Tanis gold.
  - name: Khan el-Khalili
    lat: 30.0477
    lon: 31.2622
    kind: market
    interests: [shopping, history]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-22:00'
    bestTime: evening
    note: Bargain, then stop for mint tea.
  - name: Saqqara
    aliases: [Step Pyramid]
    lat: 29.8713
    lon: 31.2165
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 165
    indoor: false
    children: false
    ticket: 600
    hours: 'Mo-Su 08:00-16:00'
    bestTime: morning
    note: Hire a driver and include the carved nobles' tombs.
  - name: Cairo Citadel
    aliases: [Mosque of Muhammad Ali]
    lat: 30.0290
    lon: 31.2598
    kind: landmark
    interests: [history, architecture, views]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 550
    hours: 'Mo-Su 08:00-16:00'
    note: The terrace overlooks the whole old city.
  - name: Al-Muizz Street
    lat: 30.0510
    lon: 31.2613
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 105
    indoor: false
    children: false
    ticket: 0
    note: One daytime ticket covers several monuments, including Qalawun's complex.
  - name: Sultan Hassan Mosque
    lat: 30.0323
    lon: 31.2562
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 220
    hours: 'Mo-Su 09:00-16:30'
    note: The ticket includes Al-Rifa'i opposite; avoid Friday midday.
  - name: Coptic Cairo
    aliases: [Hanging Church]
    lat: 30.0053
    lon: 31.2301
    kind: religious
    interests: [history]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-16:00'
    note: The churches are right outside Mar Girgis metro station.
  - name: National Museum of Egyptian Civilization
    aliases: [NMEC]
    lat: 30.0084
    lon: 31.2482
    kind: museum
    interests: [history]
    rank: 4
    minutes: 100
    indoor: true
    children: false
    ticket: 550
    hours: 'Mo-Su 09:00-17:00'
    note: The royal mummies lie in the lower gallery.
  - name: Ibn Tulun Mosque
    lat: 30.0287
    lon: 31.2495
    kind: religious
    interests: [architecture, history, views]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-16:00'
    note: The minaret's staircase winds round the outside.
  - name: Gayer-Anderson Museum
    lat: 30.0283
    lon: 31.2508
    kind: museum
    interests: [art, architecture]
    rank: 2
    minutes: 50
    indoor: true
    children: false
    ticket: 100
    hours: 'Mo-Su 09:00-16:00'
    note: Two furnished Ottoman houses adjoin Ibn Tulun.
  - name: Al-Azhar Mosque
    lat: 30.0457
    lon: 31.2627
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 35
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 09:00-17:00'
    note: Dress modestly and visit between prayers.
  - name: Al-Azhar Park
    lat: 30.0408
    lon: 31.2650
    kind: park
    interests: [nature, views, family]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 50
    hours: 'Mo-Su 09:00-22:00'
    bestTime: evening
    note: Lawns and a playground face the minarets at sunset.
  - name: Museum of Islamic Art
    lat: 30.0446
    lon: 31.2527
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 85
    indoor: true
    children: false
    ticket: 340
    hours: 'Mo-Su 09:00-17:00'
    note: A well-displayed collection with few visitors.
  - name: Nile Felucca Ride
    lat: 30.0365
    lon: 31.2290
    kind: experience
    interests: [views, family]
    rank: 3
    minutes: 65
    indoor: false
    children: true
    ticket: 400
    bestTime: afternoon
    note: Boats are hired by the hour from the Garden City bank.
  - name: Cairo Tower
    lat: 30.0459
    lon: 31.2243
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 350
    hours: 'Mo-Su 09:00-23:00'
    note: Skip it on hazy days.
  - name: Bab Zuweila
    lat: 30.0428
    lon: 31.2578
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 45
    indoor: false
    children: false
    ticket: 100
    hours: 'Mo-Su 09:00-16:00'
    note: Climb the gate, then walk through the tentmakers' street.
  - name: Manial Palace
    lat: 30.0274
    lon: 31.2295
    kind: palace
    interests: [architecture, art]
    rank: 2
    minutes: 70
    indoor: true
    children: false
    ticket: 220
    hours: 'Mo-Su 09:00-16:00'
    note: A prince's ornate residence on Roda Island.
  - name: Zamalek
    lat: 30.0610
    lon: 31.2195
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The island district is the calmest place for dinner.
