name: Amsterdam
countryCode: NL
lat: 52.3702
lon: 4.8922
size: major
summary: Canals and Dutch masters within a walkable ring; the best-known museums need booking weeks ahead.
goodMonths: [4, 5, 6, 7, 8, 9]
idealNights: 3
currency: EUR
sights:
  - name: Rijksmuseum
    lat: 52.3600
    lon: 4.8852
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 165
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Su 09:00-17:00'
    note: Start in the Gallery of Honour before it fills.
  - name: Van Gogh Museum
    lat: 52.3584
    lon: 4.8811
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 105
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Su 09:00-17:00'
    note: Timed tickets are sold online only.
  - name: Anne Frank House
    lat: 52.3752
    lon: 4.8840
    kind: museum
    interests: [history]
    rank: 5
    minutes: 75
    indoor: true
    children: false
    ticket: 16
    hours: 'Mo-Su 09:00-22:00'
    note: Tickets are released online about six weeks ahead; the stairs are steep.
  - name: Amsterdam Canal Cruise
    lat: 52.3765
    lon: 4.8975
    kind: experience
    interests: [views, architecture, family]
    rank: 5
    minutes: 75
    indoor: false
    children: true
    ticket: 19
    note: Small open boats reach the narrower canals.
  - name: Jordaan
    lat: 52.3745
    lon: 4.8800
    kind: neighbourhood
    interests: [architecture, food, shopping]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Wander the side canals and stop at a brown café.
  - name: Vondelpark
    lat: 52.3580
    lon: 4.8686
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Playgrounds and cafés lie minutes from the museums.
  - name: Royal Palace Amsterdam
    aliases: [Dam Square]
    lat: 52.3731
    lon: 4.8913
    kind: palace
    interests: [history, architecture]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 13
    hours: 'Mo-Su 10:00-17:00'
    note: Check the calendar, as state events close it often.
  - name: Nine Streets
    aliases: [De 9 Straatjes]
    lat: 52.3700
    lon: 4.8850
    kind: neighbourhood
    interests: [shopping, food]
    rank: 3
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Small shops line the lanes between the main canals.
  - name: Albert Cuyp Market
    lat: 52.3559
    lon: 4.8950
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 09:30-17:00'
    note: Try a stroopwafel hot from the iron.
  - name: NEMO Science Museum
    lat: 52.3741
    lon: 4.9123
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 21
    hours: 'Tu-Su 10:00-17:30'
    note: Everything is hands-on, and the roof has a harbour view.
  - name: Stedelijk Museum
    lat: 52.3580
    lon: 4.8798
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 23
    hours: 'Mo-Su 10:00-18:00'
    note: Modern art and design, usually without a queue.
  - name: Rembrandt House
    lat: 52.3694
    lon: 4.9012
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 22
    hours: 'Mo-Su 10:00-18:00'
    note: Look out for the etching and paint-making demonstrations.
  - name: Begijnhof
    lat: 52.3693
    lon: 4.8900
    kind: landmark
    interests: [history, architecture]
    rank: 3
    minutes: 20
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: People live in this courtyard, so keep quiet.
  - name: Our Lord in the Attic
    lat: 52.3751
    lon: 4.8994
    kind: museum
    interests: [history, architecture]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 18
    hours: 'Mo-Sa 10:00-17:00; Su 13:00-17:00'
    note: A complete church is hidden atop a canal house.
  - name: ARTIS Zoo
    lat: 52.3660
    lon: 4.9165
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 180
    indoor: false
    children: true
    ticket: 30
    hours: 'Mo-Su 09:00-17:00'
    note: A planetarium is included in the ticket.
  - name: National Maritime Museum
    aliases: [Scheepvaartmuseum]
    lat: 52.3717
    lon: 4.9148
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 105
    indoor: true
    children: true
    ticket: 19
    hours: 'Tu-Su 10:00-17:00'
    note: Children can explore the replica trading ship.
  - name: A'DAM Lookout
    lat: 52.3839
    lon: 4.9021
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 17
    hours: 'Mo-Su 10:00-22:00'
    bestTime: evening
    note: Take the free ferry from behind Centraal station.
  - name: Dutch Resistance Museum
    aliases: [Verzetsmuseum]
    lat: 52.3678
    lon: 4.9127
    kind: museum
    interests: [history]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 17
    hours: 'Mo-Fr 10:00-17:00; Sa,Su 11:00-17:00'
    note: Personal stories explain daily choices under occupation.
  - name: Leidseplein
    lat: 52.3641
    lon: 4.8829
    kind: neighbourhood
    interests: [nightlife]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The Paradiso and Melkweg music venues are both close by.
  - name: Zaanse Schans
    lat: 52.4740
    lon: 4.8180
    kind: landmark
    interests: [history, family]
    rank: 4
    minutes: 180
    indoor: false
    children: true
    ticket: 18
    hours: 'Mo-Su 09:00-17:00'
    note: Working windmills lie a short train ride north; check current entry charges.
