name: Lyon
countryCode: FR
lat: 45.7620
lon: 4.8330
size: small
summary: A city of two rivers, hidden passageways and serious eating.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 2
currency: EUR
sights:
  - name: Vieux Lyon
    lat: 45.7625
    lon: 4.8273
    kind: neighbourhood
    interests: [history, architecture, food]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: The traboule passages are open by day and run through people's homes.
  - name: Fourvière Basilica
    lat: 45.7623
    lon: 4.8226
    kind: religious
    interests: [architecture, views]
    rank: 5
    minutes: 65
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-19:00'
    note: Take the funicular up and the garden path down.
  - name: Roman Theatres of Fourvière
    lat: 45.7597
    lon: 4.8197
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-19:00'
    note: Summer festival staging covers parts of the site.
  - name: Les Halles de Lyon Paul Bocuse
    lat: 45.7630
    lon: 4.8505
    kind: market
    interests: [food]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Sa 08:00-19:00; Su 08:00-13:00'
    bestTime: morning
    note: Come for an early lunch at a counter.
  - name: Musée des Confluences
    lat: 45.7326
    lon: 4.8181
    kind: museum
    interests: [science, architecture, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 12
    hours: 'Tu-Su 10:30-18:30'
    note: Natural history and anthropology where the rivers meet.
  - name: Parc de la Tête d'Or
    lat: 45.7772
    lon: 4.8553
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:30-20:30'
    note: The zoo and botanical garden inside are free.
  - name: Lyon Museum of Fine Arts
    lat: 45.7668
    lon: 4.8336
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 105
    indoor: true
    children: false
    ticket: 8
    hours: 'Mo,We,Th,Sa,Su 10:00-18:00; Fr 10:30-18:00'
    note: The cloister garden is a quiet place to rest.
  - name: Croix-Rousse
    lat: 45.7725
    lon: 4.8325
    kind: neighbourhood
    interests: [history, shopping, views]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Start at the top of the silk weavers' hill.
  - name: Presqu'île
    lat: 45.7620
    lon: 4.8320
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Book a bouchon for a traditional dinner.
