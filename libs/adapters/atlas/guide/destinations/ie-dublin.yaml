name: Dublin
countryCode: IE
lat: 53.3455
lon: -6.2635
size: small
summary: A compact city of pubs and literary history, with cliff walks a short train ride away.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 3
currency: EUR
sights:
  - name: Trinity College and the Book of Kells
    aliases: [Book of Kells, Trinity College]
    lat: 53.3439
    lon: -6.2567
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 90
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Sa 09:30-17:00; Su 12:00-16:30'
    note: Book ahead and check how restoration affects the Long Room.
  - name: Guinness Storehouse
    lat: 53.3419
    lon: -6.2867
    kind: experience
    interests: [food, views]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo-Su 10:00-18:00'
    bestTime: afternoon
    note: The visit ends with a pint in the rooftop bar.
  - name: Kilmainham Gaol
    lat: 53.3419
    lon: -6.3098
    kind: museum
    interests: [history]
    rank: 5
    minutes: 90
    indoor: true
    children: false
    ticket: 8
    hours: 'Mo-Su 09:30-17:15'
    note: Guided tours sell out soon after their release four weeks ahead.
  - name: St Patrick's Cathedral
    lat: 53.3395
    lon: -6.2715
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 50
    indoor: true
    children: false
    ticket: 11
    hours: 'Mo-Sa 09:30-17:00'
    note: Jonathan Swift is buried here; Sunday visits fit around services.
  - name: National Museum of Ireland - Archaeology
    lat: 53.3402
    lon: -6.2549
    kind: museum
    interests: [history]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 0
    hours: 'Tu-Sa 10:00-17:00; Su,Mo 13:00-17:00'
    note: Come for the prehistoric gold and the bog bodies.
  - name: Temple Bar
    lat: 53.3455
    lon: -6.2643
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Live music is constant and drinks cost more than elsewhere.
  - name: St Stephen's Green
    lat: 53.3382
    lon: -6.2591
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: A daytime park with a playground at the top of Grafton Street.
  - name: EPIC The Irish Emigration Museum
    lat: 53.3481
    lon: -6.2480
    kind: museum
    interests: [history]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 22
    hours: 'Mo-Su 10:00-18:30'
    note: Screen-based galleries fill old dock vaults.
  - name: Howth Cliff Walk
    lat: 53.3850
    lon: -6.0520
    kind: nature
    interests: [hiking, views, nature]
    rank: 4
    minutes: 180
    indoor: false
    children: false
    ticket: 0
    note: Take the DART and keep to the unfenced path.
  - name: Dublin Zoo
    lat: 53.3560
    lon: -6.3050
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 180
    indoor: false
    children: true
    ticket: 25
    hours: 'Mo-Su 09:30-16:00'
    note: It sits inside Phoenix Park and stays open later in summer.
