name: Paris
countryCode: FR
lat: 48.8589
lon: 2.3470
size: major
summary: Great museums and walkable quarters along the Seine; most museums close on either Monday or Tuesday.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 5
currency: EUR
sights:
  - name: Eiffel Tower
    aliases: [Tour Eiffel]
    lat: 48.8584
    lon: 2.2945
    kind: landmark
    interests: [views, architecture, family]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 36
    hours: 'Mo-Su 09:30-23:00'
    note: Summit tickets sell out early; the stairs to the second floor cost less.
  - name: Louvre Museum
    aliases: [Louvre]
    lat: 48.8611
    lon: 2.3358
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 210
    indoor: true
    children: false
    ticket: 32
    hours: 'Mo,Th,Sa,Su 09:00-18:00; We,Fr 09:00-21:00'
    note: Reserve a time and pick one or two wings.
  - name: Notre-Dame Cathedral
    aliases: [Notre-Dame, Notre Dame de Paris]
    lat: 48.8530
    lon: 2.3499
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Fr 08:00-19:00; Sa,Su 08:15-19:30'
    note: A free online reservation shortens the wait.
  - name: Musée d'Orsay
    aliases: [Orsay]
    lat: 48.8600
    lon: 2.3266
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 150
    indoor: true
    children: false
    ticket: 16
    hours: 'Tu,We,Fr-Su 09:30-18:00; Th 09:30-21:45'
    note: Start with the Impressionists on the top floor.
  - name: Montmartre and Sacré-Cœur
    aliases: [Montmartre, Sacré-Cœur, Sacre Coeur]
    lat: 48.8867
    lon: 2.3431
    kind: neighbourhood
    interests: [views, art, history]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: The basilica is free and the lanes behind it are calmer.
  - name: Sainte-Chapelle
    lat: 48.8554
    lon: 2.3450
    kind: religious
    interests: [art, architecture]
    rank: 4
    minutes: 50
    indoor: true
    children: false
    ticket: 19
    hours: 'Mo-Su 09:00-17:00'
    note: Book ahead and allow time for courthouse security.
  - name: Palace of Versailles
    aliases: [Versailles]
    lat: 48.8049
    lon: 2.1204
    kind: palace
    interests: [history, architecture, art]
    rank: 4
    minutes: 300
    indoor: false
    children: false
    ticket: 32
    hours: 'Tu-Su 09:00-17:30'
    bestTime: morning
    note: Take RER C and see the palace before the gardens.
  - name: Arc de Triomphe
    lat: 48.8738
    lon: 2.2950
    kind: landmark
    interests: [history, views]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 18
    hours: 'Mo,We-Su 10:00-22:30; Tu 11:00-22:30'
    note: Use the underpass, never the roundabout.
  - name: Seine Cruise
    lat: 48.8580
    lon: 2.3405
    kind: experience
    interests: [views, family]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 17
    bestTime: evening
    note: Boats from Pont Neuf pass the main monuments in an hour.
  - name: Le Marais
    aliases: [Marais]
    lat: 48.8570
    lon: 2.3610
    kind: neighbourhood
    interests: [shopping, food, history]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: Many shops open on Sunday; finish at Place des Vosges.
  - name: Luxembourg Gardens
    aliases: [Jardin du Luxembourg]
    lat: 48.8462
    lon: 2.3372
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Children can sail toy boats on the pond; gates shut around dusk.
  - name: Musée de l'Orangerie
    aliases: [Orangerie]
    lat: 48.8638
    lon: 2.3227
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    ticket: 13
    hours: 'Mo,We-Su 09:00-18:00'
    note: Reserve to see Monet's water lilies in their oval rooms.
  - name: Rodin Museum
    lat: 48.8553
    lon: 2.3158
    kind: gallery
    interests: [art, nature]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 14
    hours: 'Tu-Su 10:00-18:30'
    note: Many of the best bronzes stand in the garden.
  - name: Latin Quarter
    lat: 48.8510
    lon: 2.3455
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Bookshops, old cinemas and jazz cellars lie just south of the river.
  - name: Palais Garnier
    aliases: [Opéra Garnier]
    lat: 48.8720
    lon: 2.3316
    kind: landmark
    interests: [architecture, art]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 10:00-17:00'
    note: Book online; rehearsals can close the auditorium.
  - name: Les Invalides
    aliases: [Army Museum]
    lat: 48.8565
    lon: 2.3127
    kind: museum
    interests: [history]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 17
    hours: 'Mo-Su 10:00-18:00'
    note: One ticket covers the armour galleries and Napoleon's tomb.
  - name: Panthéon
    lat: 48.8462
    lon: 2.3460
    kind: landmark
    interests: [history, architecture]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 14
    hours: 'Mo-Su 10:00-18:00'
    note: See Foucault's pendulum, then the tombs in the crypt.
  - name: Père Lachaise Cemetery
    lat: 48.8614
    lon: 2.3933
    kind: park
    interests: [history]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 09:00-17:30'
    note: Enter at the Gambetta end to walk downhill.
  - name: Grande Galerie de l'Évolution
    lat: 48.8421
    lon: 2.3562
    kind: museum
    interests: [science, family, nature]
    rank: 3
    minutes: 105
    indoor: true
    children: true
    ticket: 13
    hours: 'Mo,We-Su 10:00-18:00'
    note: A procession of animals fills this hall in the Jardin des Plantes.
  - name: Cité des Sciences
    lat: 48.8956
    lon: 2.3880
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 180
    indoor: true
    children: true
    ticket: 15
    hours: 'Tu-Su 10:00-18:00'
    note: The children's area has its own timed ticket.
  - name: Marché d'Aligre
    lat: 48.8490
    lon: 2.3781
    kind: market
    interests: [food]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 08:00-13:30'
    bestTime: morning
    note: A good place to assemble a picnic.
  - name: Canal Saint-Martin
    lat: 48.8720
    lon: 2.3650
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 2
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Locals gather by the iron footbridges on warm evenings.
  - name: Tuileries Garden
    lat: 48.8635
    lon: 2.3275
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: The natural walk from the Louvre to Place de la Concorde.
