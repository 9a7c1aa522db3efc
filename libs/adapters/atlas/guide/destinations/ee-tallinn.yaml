name: Tallinn
countryCode: EE
lat: 59.4372
lon: 24.7453
size: small
summary: A walled Hanseatic old town with converted factory districts just outside it.
goodMonths: [5, 6, 7, 8, 9, 12]
idealNights: 2
currency: EUR
sights:
  - name: Tallinn Old Town
    lat: 59.4373
    lon: 24.7451
    kind: neighbourhood
    interests: [history, architecture]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Start at Town Hall Square and find St Catherine's Passage.
  - name: Kohtuotsa Viewpoint
    aliases: [Toompea]
    lat: 59.4378
    lon: 24.7421
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The upper town looks over red roofs to the sea.
  - name: Alexander Nevsky Cathedral
    lat: 59.4357
    lon: 24.7393
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 25
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 08:00-18:00'
    note: This is a working Orthodox church with no photography inside.
  - name: Seaplane Harbour
    aliases: [Lennusadam]
    lat: 59.4517
    lon: 24.7383
    kind: museum
    interests: [history, science, family]
    rank: 4
    minutes: 120
    indoor: true
    children: true
    ticket: 22
    hours: 'Tu-Su 10:00-18:00'
    note: You can climb through a 1930s submarine.
  - name: Kadriorg Park
    lat: 59.4385
    lon: 24.7910
    kind: park
    interests: [nature, architecture, family]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: A short tram ride reaches Peter the Great's palace gardens.
  - name: Kumu Art Museum
    lat: 59.4364
    lon: 24.7964
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 16
    hours: 'Tu-Su 10:00-18:00'
    note: The Soviet-era floor is especially telling.
  - name: Telliskivi
    lat: 59.4398
    lon: 24.7290
    kind: neighbourhood
    interests: [food, nightlife, art]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Railway workshops now hold bars and studios.
  - name: Kiek in de Kök
    lat: 59.4347
    lon: 24.7414
    kind: museum
    interests: [history]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 16
    hours: 'Tu-Su 10:00-17:00'
    note: Add the bastion tunnels to the tower visit.
  - name: Balti Jaam Market
    lat: 59.4410
    lon: 24.7350
    kind: market
    interests: [food, shopping]
    rank: 2
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 09:00-19:00; Su 09:00-17:00'
    note: Street food is below and second-hand goods above.
