name: Milan
countryCode: IT
lat: 45.4640
lon: 9.1900
size: small
summary: Italy's capital of fashion and design, with a vast cathedral and the Last Supper, which must be booked far ahead.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Milan Cathedral
    aliases: [Duomo di Milano]
    lat: 45.4642
    lon: 9.1916
    kind: religious
    interests: [architecture, views, history]
    rank: 5
    minutes: 120
    indoor: true
    children: true
    ticket: 26
    hours: 'Mo-Su 09:00-19:00'
    bestTime: morning
    note: Buy the ticket that includes the roof, and cover shoulders and knees.
  - name: The Last Supper
    aliases: [Cenacolo Vinciano]
    lat: 45.4660
    lon: 9.1706
    kind: gallery
    interests: [art, history]
    rank: 5
    minutes: 45
    indoor: true
    children: false
    ticket: 15
    hours: 'Tu-Su 08:15-19:00'
    note: The fifteen-minute slots sell out months ahead.
  - name: Galleria Vittorio Emanuele II
    lat: 45.4659
    lon: 9.1899
    kind: landmark
    interests: [architecture, shopping]
    rank: 4
    minutes: 30
    indoor: true
    children: true
    ticket: 0
    note: The glass-roofed arcade links the cathedral to La Scala.
  - name: Pinacoteca di Brera
    lat: 45.4720
    lon: 9.1879
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 20
    hours: 'Tu-Su 08:30-19:15'
    note: Reserve a slot, and leave time for the streets around it.
  - name: Sforza Castle
    aliases: [Castello Sforzesco]
    lat: 45.4705
    lon: 9.1793
    kind: palace
    interests: [history, art]
    rank: 4
    minutes: 110
    indoor: true
    children: true
    ticket: 5
    hours: 'Tu-Su 10:00-17:30'
    note: The courtyards are free; the museums hold Michelangelo's last Pietà.
  - name: Navigli
    lat: 45.4518
    lon: 9.1740
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Canal-side bars serve aperitivo from about six.
  - name: La Scala Museum
    aliases: [La Scala]
    lat: 45.4675
    lon: 9.1893
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo-Su 09:30-17:30'
    note: You can look into the auditorium unless there is a rehearsal.
  - name: Parco Sempione
    lat: 45.4735
    lon: 9.1760
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:30-21:00'
    note: Walk from the castle to the Arch of Peace.
  - name: San Maurizio al Monastero Maggiore
    lat: 45.4656
    lon: 9.1789
    kind: religious
    interests: [art]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    hours: 'Tu-Su 10:00-17:30'
    note: A plain front hides a church frescoed from floor to vault.
  - name: Basilica of Sant'Ambrogio
    lat: 45.4624
    lon: 9.1758
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 40
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Sa 10:00-12:00,14:30-18:00; Su 15:00-17:00'
    note: The Romanesque church holds the tomb of the city's patron.
  - name: Leonardo da Vinci Science Museum
    lat: 45.4626
    lon: 9.1707
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 13
    hours: 'Tu-Su 09:30-17:00'
    note: It has models of Leonardo's machines, trains and a submarine.
  - name: Quadrilatero della Moda
    lat: 45.4683
    lon: 9.1952
    kind: neighbourhood
    interests: [shopping]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-19:00'
    note: The fashion houses line Via Monte Napoleone and Via della Spiga.
  - name: Piazza Gae Aulenti
    lat: 45.4836
    lon: 9.1900
    kind: neighbourhood
    interests: [architecture]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: Cross the park behind it to see the tree-covered Bosco Verticale towers.
