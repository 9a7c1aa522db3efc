name: Amalfi
countryCode: IT
lat: 40.6340
lon: 14.6030
size: small
summary: A small port in the middle of its cliff coast; from April to October ferries beat the crowded buses.
goodMonths: [5, 6, 9, 10]
idealNights: 3
currency: EUR
dayTrips: [it-naples]
sights:
  - name: Amalfi Cathedral
    lat: 40.6345
    lon: 14.6030
    kind: religious
    interests: [architecture, history]
    rank: 5
    minutes: 60
    indoor: true
    children: true
    hours: 'Mo-Su 10:00-17:00'
    note: The ticket covers the Cloister of Paradise and the crypt of Saint Andrew.
  - name: Villa Cimbrone
    lat: 40.6443
    lon: 14.6111
    kind: park
    interests: [views, nature]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 09:00-sunset'
    note: The terrace is a ten-minute walk, with steps, from Ravello's square.
  - name: Villa Rufolo
    lat: 40.6490
    lon: 14.6120
    kind: palace
    interests: [views, history]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 8
    hours: 'Mo-Su 09:00-17:00'
    note: Its gardens are the stage of Ravello's summer concerts.
  - name: Path of the Gods
    aliases: [Sentiero degli Dei]
    lat: 40.6295
    lon: 14.5395
    kind: nature
    interests: [hiking, views]
    rank: 4
    minutes: 240
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: Walk from Bomerano to Nocelle; it is exposed, and unsafe after rain.
  - name: Valle delle Ferriere
    lat: 40.6465
    lon: 14.5905
    kind: nature
    interests: [hiking, nature]
    rank: 3
    minutes: 200
    indoor: false
    children: false
    bestTime: morning
    note: Climb past ruined mills to waterfalls; the inner reserve needs a ticket.
  - name: Amalfi Paper Museum
    lat: 40.6385
    lon: 14.5995
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 45
    indoor: true
    children: true
    hours: 'Mo-Su 10:00-18:00'
    note: A guide runs the old water-driven machines; it opens less in winter.
  - name: Positano Spiaggia Grande
    lat: 40.6275
    lon: 14.4870
    kind: neighbourhood
    interests: [views, beaches, shopping]
    rank: 5
    minutes: 210
    indoor: false
    children: true
    ticket: 0
    note: Arrive by ferry for the view, then climb the lanes behind the beach.
  - name: Atrani Village
    lat: 40.6362
    lon: 14.6088
    kind: neighbourhood
    interests: [architecture, food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A quieter village fifteen minutes' walk from Amalfi.
  - name: Amalfi Marina Grande
    lat: 40.6332
    lon: 14.6042
    kind: beach
    interests: [beaches]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Most of the shingle is let out with sunbeds in summer.
  - name: Emerald Grotto
    lat: 40.6148
    lon: 14.5670
    kind: nature
    interests: [nature, family]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    hours: 'Mo-Su 09:30-15:00'
    note: A short rowing-boat visit, cancelled when the sea is rough.
