name: Athens
countryCode: GR
lat: 37.9760
lon: 23.7280
size: major
summary: The ancient sites cluster along one pedestrian route; see them early, as heat can close them at midday.
goodMonths: [3, 4, 5, 6, 9, 10, 11]
idealNights: 3
currency: EUR
sights:
  - name: Acropolis
    aliases: [Parthenon]
    lat: 37.9715
    lon: 23.7263
    kind: ruins
    interests: [history, architecture, views]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 30
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Book a timed entry and wear grippy shoes; summer hours are longer.
  - name: Acropolis Museum
    lat: 37.9684
    lon: 23.7285
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 110
    indoor: true
    children: true
    ticket: 20
    hours: 'Mo-Su 09:00-17:00'
    note: The top floor lays out the Parthenon frieze at full size.
  - name: Ancient Agora
    lat: 37.9750
    lon: 23.7225
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 08:00-17:00'
    note: The Temple of Hephaestus is almost complete.
  - name: National Archaeological Museum of Athens
    lat: 37.9890
    lon: 23.7326
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 150
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo,We-Su 08:30-15:30; Tu 13:00-20:00'
    note: See the Mycenaean gold and the Antikythera mechanism.
  - name: Plaka
    lat: 37.9725
    lon: 23.7305
    kind: neighbourhood
    interests: [history, food, shopping]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: Climb to the whitewashed lanes of Anafiotika.
  - name: Monastiraki
    lat: 37.9763
    lon: 23.7250
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: The flea market is largest on Sunday morning.
  - name: Mount Lycabettus
    lat: 37.9819
    lon: 23.7432
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Walk up or pay for the funicular, which runs in a tunnel.
  - name: Panathenaic Stadium
    lat: 37.9683
    lon: 23.7411
    kind: landmark
    interests: [history, family]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 08:00-17:00'
    note: Children can run on the 1896 Olympic track.
  - name: Syntagma Square
    aliases: [Changing of the Guard]
    lat: 37.9754
    lon: 23.7360
    kind: landmark
    interests: [history, family]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: The guard changes hourly, with the full parade on Sundays at eleven.
  - name: Temple of Olympian Zeus
    lat: 37.9693
    lon: 23.7331
    kind: ruins
    interests: [history]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 08:00-15:00'
    note: Much of it can be seen from Hadrian's Arch.
  - name: National Garden
    lat: 37.9730
    lon: 23.7375
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Shade, turtles and a playground, open in daylight.
  - name: Philopappos Hill
    lat: 37.9674
    lon: 23.7213
    kind: viewpoint
    interests: [views, hiking]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Pine paths lead to a level view of the Parthenon.
  - name: Benaki Museum
    lat: 37.9760
    lon: 23.7404
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo,We-Sa 10:00-18:00; Su 10:00-16:00'
    note: It carries Greek history on past antiquity.
  - name: Museum of Cycladic Art
    lat: 37.9759
    lon: 23.7423
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo,We-Sa 10:00-17:00; Su 11:00-17:00'
    note: The marble figurines take up one well-lit floor.
  - name: Varvakios Market
    lat: 37.9803
    lon: 23.7265
    kind: market
    interests: [food]
    rank: 2
    minutes: 40
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Sa 07:00-15:00'
    bestTime: morning
    note: The meat hall is not for the squeamish.
  - name: Psyrri
    lat: 37.9785
    lon: 23.7240
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 3
    minutes: 100
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Tavernas with live music surround Iroon Square.
  - name: Roman Agora
    lat: 37.9743
    lon: 23.7261
    kind: ruins
    interests: [history]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 08:00-15:00'
    note: The octagonal Tower of the Winds is the main sight.
  - name: Kerameikos
    lat: 37.9783
    lon: 23.7178
    kind: ruins
    interests: [history]
    rank: 2
    minutes: 55
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo,We-Su 08:30-15:00'
    note: Tortoises wander the ancient cemetery.
  - name: Stavros Niarchos Cultural Center
    lat: 37.9400
    lon: 23.6920
    kind: park
    interests: [architecture, family, views]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A sloping park climbs to a free rooftop terrace.
  - name: Lake Vouliagmeni
    lat: 37.8075
    lon: 23.7856
    kind: nature
    interests: [beaches, nature]
    rank: 2
    minutes: 150
    indoor: false
    children: true
    ticket: 18
    note: Mild mineral water allows swimming most of the year.
