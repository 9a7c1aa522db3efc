name: Granada
countryCode: ES
lat: 37.1761
lon: -3.5976
size: small
summary: The Alhambra faces a white hillside quarter; secure palace tickets before fixing dates.
goodMonths: [3, 4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Alhambra and Generalife
    aliases: [Alhambra, Generalife]
    lat: 37.1770
    lon: -3.5897
    kind: palace
    interests: [history, architecture, nature]
    rank: 5
    minutes: 225
    indoor: false
    children: false
    ticket: 22
    hours: 'Mo-Su 08:30-18:00'
    bestTime: morning
    note: Bring your passport and do not miss your Nasrid Palaces time.
  - name: Albaicín
    aliases: [Albayzín]
    lat: 37.1825
    lon: -3.5940
    kind: neighbourhood
    interests: [history, architecture]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: Take the minibus up and walk down the cobbles.
  - name: Mirador de San Nicolás
    lat: 37.1811
    lon: -3.5927
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The Alhambra glows at sunset, with a crowd to match.
  - name: Granada Cathedral
    lat: 37.1765
    lon: -3.5992
    kind: religious
    interests: [architecture, art]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 7
    hours: 'Mo-Sa 10:00-18:15; Su 15:00-18:15'
    note: A bright Renaissance interior beside the old silk market.
  - name: Royal Chapel of Granada
    aliases: [Capilla Real]
    lat: 37.1763
    lon: -3.5986
    kind: religious
    interests: [history, art]
    rank: 4
    minutes: 40
    indoor: true
    children: false
    ticket: 7
    hours: 'Mo-Sa 10:00-18:30; Su 11:00-18:00'
    note: Ferdinand and Isabella lie here; entry is separate from the cathedral.
  - name: Sacromonte
    lat: 37.1815
    lon: -3.5850
    kind: neighbourhood
    interests: [nightlife, history]
    rank: 3
    minutes: 100
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Cave venues stage flamenco shows, which need booking.
  - name: Carrera del Darro
    lat: 37.1785
    lon: -3.5930
    kind: neighbourhood
    interests: [history, views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: The river lane runs directly under the Alhambra walls.
  - name: Granada Science Park
    aliases: [Parque de las Ciencias]
    lat: 37.1625
    lon: -3.6060
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 180
    indoor: true
    children: true
    ticket: 10
    hours: 'Tu-Sa 10:00-19:00; Su 10:00-15:00'
    note: The BioDome and planetarium cost extra.
  - name: San Jerónimo Monastery
    lat: 37.1793
    lon: -3.6040
    kind: religious
    interests: [art, architecture]
    rank: 2
    minutes: 40
    indoor: true
    children: false
    ticket: 7
    hours: 'Mo-Su 10:00-13:00,16:00-18:00'
    note: An orange-tree cloister leads to a richly painted church.
