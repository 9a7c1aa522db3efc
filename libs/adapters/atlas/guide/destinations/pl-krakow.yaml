name: Kraków
countryCode: PL
lat: 50.0617
lon: 19.9373
size: small
summary: Poland's old royal capital; allow a separate, pre-booked day if visiting Auschwitz-Birkenau.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 3
currency: PLN
sights:
  - name: Kraków Main Square
    aliases: [Rynek Główny, Cloth Hall]
    lat: 50.0616
    lon: 19.9372
    kind: landmark
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: A bugler plays from the church tower every hour.
  - name: Wawel Castle
    aliases: [Wawel]
    lat: 50.0541
    lon: 19.9354
    kind: palace
    interests: [history, art]
    rank: 5
    minutes: 150
    indoor: false
    children: false
    ticket: 90
    hours: 'Tu-Su 09:30-17:00'
    bestTime: morning
    note: Exhibitions are ticketed separately and the courtyards are free.
  - name: St Mary's Basilica
    lat: 50.0616
    lon: 19.9394
    kind: religious
    interests: [art, architecture]
    rank: 4
    minutes: 35
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Sa 11:30-18:00; Su 14:00-18:00'
    note: The carved altarpiece is opened shortly before noon.
  - name: Kazimierz
    lat: 50.0517
    lon: 19.9448
    kind: neighbourhood
    interests: [history, food, nightlife]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The old Jewish quarter has synagogues by day and bars by night.
  - name: Wieliczka Salt Mine
    lat: 49.9833
    lon: 20.0553
    kind: experience
    interests: [history, science, family]
    rank: 5
    minutes: 180
    indoor: true
    children: true
    ticket: 150
    hours: 'Mo-Su 09:00-17:00'
    note: The guided route involves some 800 steps, with a lift back up.
  - name: Schindler's Factory
    lat: 50.0474
    lon: 19.9617
    kind: museum
    interests: [history]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 60
    hours: 'Mo 10:00-14:00; Tu-Su 09:00-18:00'
    note: Book ahead for this account of the occupied city.
  - name: Wawel Cathedral
    lat: 50.0547
    lon: 19.9355
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 55
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Sa 09:00-16:00; Su 12:30-16:00'
    note: The ticket includes the royal tombs and the great bell.
  - name: Czartoryski Museum
    lat: 50.0648
    lon: 19.9400
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    ticket: 65
    hours: 'Tu-Su 10:00-18:00'
    note: Leonardo's Lady with an Ermine is here.
  - name: Planty Park and the Barbican
    lat: 50.0655
    lon: 19.9417
    kind: park
    interests: [nature, history, family]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: A green ring follows the line of the old walls.
  - name: Kościuszko Mound
    lat: 50.0549
    lon: 19.8933
    kind: viewpoint
    interests: [views, history]
    rank: 2
    minutes: 75
    indoor: false
    children: true
    ticket: 26
    note: A spiral path climbs to a view over the city.
