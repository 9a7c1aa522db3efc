name: Cusco
countryCode: PE
lat: -13.5167
lon: -71.9788
size: small
summary: The Inca capital lies at 3,400 metres, so go slowly at first; Machu Picchu needs its own day and early booking.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 4
currency: PEN
sights:
  - name: Cusco Plaza de Armas
    lat: -13.5168
    lon: -71.9787
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: A level place to start while adjusting to the altitude.
  - name: Sacsayhuamán
    lat: -13.5090
    lon: -71.9820
    kind: ruins
    interests: [history, views]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 70
    hours: 'Mo-Su 07:00-17:30'
    note: The partial tourist ticket also covers three nearby ruins.
  - name: Qorikancha
    aliases: [Coricancha]
    lat: -13.5203
    lon: -71.9751
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 60
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Sa 09:00-17:30; Su 14:00-17:00'
    note: Inca temple walls survive inside a Dominican convent.
  - name: Cusco Cathedral
    lat: -13.5162
    lon: -71.9779
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 55
    indoor: true
    children: false
    ticket: 40
    hours: 'Mo-Su 10:00-18:00'
    note: Find the Last Supper with a guinea pig on the table.
  - name: San Pedro Market
    lat: -13.5212
    lon: -71.9825
    kind: market
    interests: [food, shopping]
    rank: 4
    minutes: 55
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-17:00'
    bestTime: morning
    note: Stop at the rows of juice stalls.
  - name: San Blas
    lat: -13.5150
    lon: -71.9740
    kind: neighbourhood
    interests: [art, shopping, nightlife]
    rank: 4
    minutes: 80
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Pass the twelve-angled stone on the steep walk up.
  - name: Pisac Ruins
    lat: -13.4080
    lon: -71.8430
    kind: ruins
    interests: [history, hiking, views]
    rank: 4
    minutes: 180
    indoor: false
    children: false
    ticket: 70
    hours: 'Mo-Su 07:00-16:30'
    bestTime: morning
    note: Take a taxi to the top; the Sacred Valley ticket covers it.
  - name: Chinchero
    lat: -13.3905
    lon: -72.0478
    kind: ruins
    interests: [history, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 70
    hours: 'Mo-Su 07:00-17:00'
    note: Terraces and weaving workshops, also on the Sacred Valley ticket.
  - name: Museum of Pre-Columbian Art
    lat: -13.5150
    lon: -71.9772
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 10:00-20:00'
    note: A small, well-lit collection that stays open after dark.
