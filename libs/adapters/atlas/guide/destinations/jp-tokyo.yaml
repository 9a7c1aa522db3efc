name: Tokyo
countryCode: JP
lat: 35.6812
lon: 139.7671
size: major
summary: A huge city of distinct districts joined by rail; plan each day around two or three neighbouring ones.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 5
currency: JPY
sights:
  - name: Sensō-ji
    aliases: [Sensoji, Asakusa]
    lat: 35.7148
    lon: 139.7967
    kind: religious
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-17:00'
    note: Come before the Nakamise stalls open for a quiet look.
  - name: Meiji Shrine
    aliases: [Meiji Jingu]
    lat: 35.6764
    lon: 139.6993
    kind: religious
    interests: [history, nature]
    rank: 5
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:40-16:00'
    bestTime: morning
    note: The forest gates follow sunrise and sunset, so summer hours are longer.
  - name: Shibuya Crossing
    aliases: [Shibuya]
    lat: 35.6595
    lon: 139.7005
    kind: landmark
    interests: [shopping, nightlife]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Most striking after dark, when the screens are lit.
  - name: Tokyo National Museum
    lat: 35.7188
    lon: 139.7765
    kind: museum
    interests: [art, history]
    rank: 4
    minutes: 150
    indoor: true
    children: false
    ticket: 1000
    hours: 'Tu-Su 09:30-17:00'
    note: If time is short, see only the Japanese gallery.
  - name: Shinjuku Gyoen
    lat: 35.6852
    lon: 139.7101
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 500
    hours: 'Tu-Su 09:00-16:30'
    note: Peak cherry blossom days may need a reservation.
  - name: Tsukiji Outer Market
    aliases: [Tsukiji]
    lat: 35.6654
    lon: 139.7707
    kind: market
    interests: [food]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-14:00'
    bestTime: morning
    note: Come for breakfast; some stalls also shut on Wednesdays.
  - name: teamLab Planets
    lat: 35.6491
    lon: 139.7898
    kind: experience
    interests: [art, family]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    ticket: 4200
    hours: 'Mo-Su 09:00-21:00'
    note: Book a slot and wear trousers that roll above the knee.
  - name: Tokyo Skytree
    lat: 35.7101
    lon: 139.8107
    kind: viewpoint
    interests: [views, family]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 2400
    hours: 'Mo-Su 10:00-21:00'
    note: Mount Fuji shows most often on clear winter days.
  - name: Shibuya Sky
    lat: 35.6584
    lon: 139.7022
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 3000
    hours: 'Mo-Su 10:00-22:30'
    bestTime: evening
    note: Sunset slots go quickly and wind can close the roof.
  - name: Imperial Palace East Gardens
    lat: 35.6865
    lon: 139.7570
    kind: park
    interests: [history, nature]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Th,Sa,Su 09:00-16:00'
    note: The old castle's walls and keep foundation need no booking.
  - name: Harajuku
    aliases: [Takeshita Street]
    lat: 35.6712
    lon: 139.7050
    kind: neighbourhood
    interests: [shopping, food]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Follow the teen fashion street with the architecture of Omotesandō.
  - name: Akihabara
    lat: 35.6997
    lon: 139.7714
    kind: neighbourhood
    interests: [shopping, family]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Arcades and hobby shops mostly open from late morning.
  - name: Golden Gai
    aliases: [Shinjuku Golden Gai]
    lat: 35.6940
    lon: 139.7047
    kind: neighbourhood
    interests: [nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The tiny bars often add a cover charge, posted at the door.
  - name: Omoide Yokochō
    lat: 35.6930
    lon: 139.6995
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Bring cash for skewers at the narrow counters.
  - name: Ueno Zoo
    lat: 35.7165
    lon: 139.7713
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 150
    indoor: false
    children: true
    ticket: 600
    hours: 'Tu-Su 09:30-17:00'
    note: An inexpensive half day beside the Ueno museums.
  - name: National Museum of Nature and Science
    lat: 35.7163
    lon: 139.7765
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 630
    hours: 'Tu-Su 09:00-17:00'
    note: The dinosaurs are in the Global Gallery basement.
  - name: Ghibli Museum
    lat: 35.6962
    lon: 139.5704
    kind: museum
    interests: [art, family]
    rank: 3
    minutes: 135
    indoor: true
    children: true
    ticket: 1000
    hours: 'Mo,We-Su 10:00-18:00'
    note: Tickets are sold only in advance and go within hours of release.
  - name: Hamarikyū Gardens
    lat: 35.6600
    lon: 139.7634
    kind: park
    interests: [nature, history]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 300
    hours: 'Mo-Su 09:00-17:00'
    note: Take matcha in the teahouse on the tidal pond.
  - name: Yanaka
    lat: 35.7277
    lon: 139.7657
    kind: neighbourhood
    interests: [history, food, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Low wooden streets and snack shops lie west of Nippori station.
  - name: Ginza
    lat: 35.6712
    lon: 139.7650
    kind: neighbourhood
    interests: [shopping, food]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: The main street is closed to cars on weekend afternoons.
  - name: Tokyo Metropolitan Government Building
    lat: 35.6896
    lon: 139.6921
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:30-21:30'
    note: The free observatories close on occasional weekdays.
  - name: Nezu Museum
    lat: 35.6622
    lon: 139.7171
    kind: museum
    interests: [art, nature]
    rank: 2
    minutes: 75
    indoor: true
    children: false
    ticket: 1500
    hours: 'Tu-Su 10:00-17:00'
    note: Asian art with a hillside garden; it closes between exhibitions.
  - name: Tokyo Tower
    lat: 35.6586
    lon: 139.7454
    kind: viewpoint
    interests: [views, family]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 1500
    hours: 'Mo-Su 09:00-22:30'
    note: The classic view of the tower is from Zōjō-ji temple below.
  - name: Tokyo Disneyland
    lat: 35.6329
    lon: 139.8804
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 420
    indoor: false
    children: true
    ticket: 9400
    hours: 'Mo-Su 09:00-21:00'
    bestTime: morning
    note: Tickets are sold online for a fixed date, and their price varies by day.
