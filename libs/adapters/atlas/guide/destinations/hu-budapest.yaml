name: Budapest
countryCode: HU
lat: 47.4979
lon: 19.0520
size: major
summary: Thermal baths and grand river views, with hilly Buda facing the cafés and bars of Pest.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: HUF
sights:
  - name: Hungarian Parliament
    lat: 47.5071
    lon: 19.0457
    kind: landmark
    interests: [architecture, history]
    rank: 5
    minutes: 70
    indoor: true
    children: false
    ticket: 14000
    hours: 'Mo-Su 08:00-16:00'
    note: Book well ahead; EEA citizens pay about half.
  - name: Fisherman's Bastion
    lat: 47.5022
    lon: 19.0348
    kind: viewpoint
    interests: [views, architecture]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Only the upper turrets are ticketed.
  - name: Széchenyi Baths
    lat: 47.5186
    lon: 19.0820
    kind: experience
    interests: [architecture, history]
    rank: 5
    minutes: 180
    indoor: false
    children: false
    ticket: 13000
    hours: 'Mo-Su 08:00-20:00'
    note: Bring a towel and sandals; the thermal pools are not for children.
  - name: Buda Castle
    lat: 47.4962
    lon: 19.0396
    kind: palace
    interests: [history, views]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: The terraces are free, though rebuilding diverts some paths.
  - name: Matthias Church
    lat: 47.5019
    lon: 19.0342
    kind: religious
    interests: [architecture, art]
    rank: 4
    minutes: 40
    indoor: true
    children: false
    ticket: 3200
    hours: 'Mo-Sa 09:00-17:00; Su 13:00-17:00'
    note: Every inside surface is painted; weddings can close it on Saturdays.
  - name: St Stephen's Basilica
    lat: 47.5009
    lon: 19.0540
    kind: religious
    interests: [architecture, views]
    rank: 4
    minutes: 55
    indoor: true
    children: false
    ticket: 2600
    hours: 'Mo-Sa 09:00-17:45; Su 13:00-17:45'
    note: The dome terrace costs extra.
  - name: Chain Bridge
    lat: 47.4990
    lon: 19.0437
    kind: landmark
    interests: [architecture, views]
    rank: 4
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Cross on foot towards the castle funicular.
  - name: Danube Evening Cruise
    lat: 47.4955
    lon: 19.0480
    kind: experience
    interests: [views]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 7000
    bestTime: evening
    note: Choose a sailing after the floodlights come on.
  - name: Great Market Hall
    lat: 47.4871
    lon: 19.0585
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 55
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo 06:00-17:00; Tu-Fr 06:00-18:00; Sa 06:00-15:00'
    bestTime: morning
    note: Paprika and salami are downstairs, cooked food upstairs.
  - name: Dohány Street Synagogue
    lat: 47.4959
    lon: 19.0607
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 75
    indoor: true
    children: false
    ticket: 13000
    hours: 'Mo-Th,Su 10:00-16:00; Fr 10:00-14:00'
    note: A tour is included; it closes on Jewish holidays.
  - name: Szimpla Kert
    aliases: [Ruin bars]
    lat: 47.4970
    lon: 19.0633
    kind: experience
    interests: [nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The original ruin bar is easier to look around before nine.
  - name: Shoes on the Danube Bank
    lat: 47.5039
    lon: 19.0448
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 15
    indoor: false
    children: false
    ticket: 0
    note: The memorial marks where Jews were shot in 1944 and 1945.
  - name: Heroes' Square
    lat: 47.5150
    lon: 19.0779
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Arrive on the little nineteenth-century M1 metro.
  - name: House of Terror
    lat: 47.5069
    lon: 19.0651
    kind: museum
    interests: [history]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 4000
    hours: 'Tu-Su 10:00-18:00'
    note: The former secret police building needs the audio guide.
  - name: Hungarian State Opera
    lat: 47.5028
    lon: 19.0582
    kind: landmark
    interests: [architecture, art]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 10000
    note: English tours usually run in the afternoon.
  - name: Gellért Hill
    lat: 47.4869
    lon: 19.0465
    kind: viewpoint
    interests: [views, hiking]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: A steep 20-minute climb overlooks both banks.
  - name: Margaret Island
    lat: 47.5270
    lon: 19.0470
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Pedal carts and a musical fountain keep children busy in summer.
  - name: Museum of Fine Arts Budapest
    lat: 47.5162
    lon: 19.0765
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 5800
    hours: 'Tu-Su 10:00-18:00'
    note: The Spanish paintings are a strength.
  - name: City Park and Vajdahunyad Castle
    lat: 47.5153
    lon: 19.0826
    kind: park
    interests: [nature, architecture, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: The lake is a skating rink in winter.
  - name: Budapest Zoo
    lat: 47.5190
    lon: 19.0777
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 150
    indoor: false
    children: true
    ticket: 5900
    hours: 'Mo-Su 09:00-16:00'
    note: Art Nouveau animal houses stand next to the baths.
