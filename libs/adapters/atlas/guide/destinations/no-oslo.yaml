name: Oslo
countryCode: 'NO'
lat: 59.9127
lon: 10.7400
size: small
summary: New waterfront museums and ship halls, with forest and islands reachable on a transit ticket.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 2
currency: NOK
sights:
  - name: Oslo Opera House
    lat: 59.9075
    lon: 10.7531
    kind: landmark
    interests: [architecture, views]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: You can walk up the roof, with care when it is icy.
  - name: Vigeland Park
    lat: 59.9270
    lon: 10.7008
    kind: park
    interests: [art, family]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: About 200 sculptures stand in a park that never closes.
  - name: Munch Museum
    aliases: [MUNCH]
    lat: 59.9057
    lon: 10.7552
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 220
    hours: 'Mo-Su 10:00-18:00'
    note: Versions of The Scream are shown in rotation.
  - name: National Museum of Norway
    lat: 59.9115
    lon: 10.7288
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 200
    hours: 'Tu-Su 10:00-17:00'
    note: The best-known painted Scream hangs here.
  - name: Fram Museum
    lat: 59.9033
    lon: 10.6995
    kind: museum
    interests: [history, science, family]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 180
    hours: 'Mo-Su 10:00-17:00'
    note: You can board the polar ship and go below.
  - name: Norwegian Folk Museum
    lat: 59.9070
    lon: 10.6860
    kind: museum
    interests: [history, family]
    rank: 4
    minutes: 135
    indoor: false
    children: true
    ticket: 195
    hours: 'Tu-Su 11:00-16:00'
    note: A stave church is the highlight; summer hours are longer.
  - name: Akershus Fortress
    lat: 59.9075
    lon: 10.7370
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-21:00'
    note: The grounds overlook the harbour.
  - name: Holmenkollen Ski Jump
    lat: 59.9640
    lon: 10.6670
    kind: viewpoint
    interests: [views, family]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 190
    hours: 'Mo-Su 10:00-16:00'
    note: Metro line 1 climbs most of the way.
  - name: Grünerløkka
    lat: 59.9230
    lon: 10.7590
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Walk up the Akerselva river to its cafés and bars.
