name: Marrakesh
countryCode: MA
lat: 31.6258
lon: -7.9891
size: small
summary: A walled city of souks and courtyard palaces, with fierce heat in summer.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 3
currency: MAD
sights:
  - name: Jemaa el-Fnaa
    lat: 31.6258
    lon: -7.9892
    kind: market
    interests: [food, nightlife]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Food stalls set up at dusk; performers expect payment for photographs.
  - name: Marrakesh Souks
    lat: 31.6290
    lon: -7.9872
    kind: market
    interests: [shopping, history]
    rank: 5
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-20:00'
    note: Keep right for mopeds and decline unrequested guides.
  - name: Bahia Palace
    lat: 31.6216
    lon: -7.9822
    kind: palace
    interests: [architecture, history]
    rank: 5
    minutes: 70
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: Come at opening, before groups fill the painted rooms.
  - name: Majorelle Garden
    aliases: [Jardin Majorelle]
    lat: 31.6416
    lon: -8.0030
    kind: park
    interests: [nature, art]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 170
    hours: 'Mo-Su 08:30-18:00'
    note: Timed tickets are sold online.
  - name: Ben Youssef Madrasa
    lat: 31.6320
    lon: -7.9862
    kind: religious
    interests: [architecture, history]
    rank: 5
    minutes: 50
    indoor: false
    children: true
    ticket: 50
    hours: 'Mo-Su 09:00-19:00'
    note: Go upstairs to the students' cells.
  - name: Koutoubia Mosque
    lat: 31.6238
    lon: -7.9936
    kind: religious
    interests: [architecture, history]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Non-Muslims see the minaret from the gardens.
  - name: Saadian Tombs
    lat: 31.6173
    lon: -7.9887
    kind: landmark
    interests: [history, architecture]
    rank: 3
    minutes: 45
    indoor: false
    children: false
    ticket: 100
    hours: 'Mo-Su 09:00-17:00'
    note: There is usually a line to look into the main chamber.
  - name: El Badi Palace
    lat: 31.6183
    lon: -7.9858
    kind: ruins
    interests: [history, views]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 09:00-17:00'
    note: Storks nest on the walls of the vast courtyard.
  - name: Le Jardin Secret
    lat: 31.6307
    lon: -7.9897
    kind: park
    interests: [nature, architecture]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 09:30-18:00'
    note: A quiet pause in the middle of the souks.
  - name: Dar el Bacha Museum
    lat: 31.6314
    lon: -7.9925
    kind: museum
    interests: [architecture, art]
    rank: 3
    minutes: 50
    indoor: true
    children: false
    ticket: 70
    hours: 'Tu-Su 10:00-18:00'
    note: The tiled courtyard has a very popular coffee room.
