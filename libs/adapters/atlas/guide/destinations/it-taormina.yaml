name: Taormina
countryCode: IT
lat: 37.8520
lon: 15.2860
size: small
summary: A polished Sicilian hill resort between the sea and Etna, busy from Easter to October.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Ancient Theatre of Taormina
    lat: 37.8524
    lon: 15.2922
    kind: ruins
    interests: [history, views]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 14
    hours: 'Mo-Su 09:00-16:00'
    bestTime: morning
    note: Etna is clearest early; the site stays open until evening in summer.
  - name: Mount Etna
    aliases: [Etna]
    lat: 37.7000
    lon: 14.9990
    kind: nature
    interests: [nature, hiking, views]
    rank: 5
    minutes: 270
    indoor: false
    children: false
    hours: 'Mo-Su 08:30-16:30'
    bestTime: morning
    note: Take a tour to Rifugio Sapienza and dress warmly; the upper slopes need a guide.
  - name: Corso Umberto
    lat: 37.8527
    lon: 15.2870
    kind: neighbourhood
    interests: [shopping, food, architecture]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The main street runs from gate to gate and fills for the evening stroll.
  - name: Isola Bella Beach
    lat: 37.8510
    lon: 15.2997
    kind: beach
    interests: [beaches, nature]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Ride the cable car down and bring shoes for the pebbles.
  - name: Piazza IX Aprile
    lat: 37.8515
    lon: 15.2858
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The terrace looks over the bay to Etna.
  - name: Taormina Public Gardens
    lat: 37.8507
    lon: 15.2903
    kind: park
    interests: [nature, views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: Brick follies stand among shady trees above the sea.
  - name: Castelmola Village
    lat: 37.8587
    lon: 15.2776
    kind: viewpoint
    interests: [views, hiking]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Take the bus up, try the almond wine and walk down.
  - name: Madonna della Rocca
    lat: 37.8540
    lon: 15.2840
    kind: viewpoint
    interests: [views, hiking]
    rank: 2
    minutes: 50
    indoor: false
    children: false
    ticket: 0
    note: A steep stairway leads to a chapel cut into the rock.
  - name: Alcantara Gorge
    lat: 37.8797
    lon: 15.1735
    kind: nature
    interests: [nature]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    note: Wade between basalt walls in summer; the river is very cold.
