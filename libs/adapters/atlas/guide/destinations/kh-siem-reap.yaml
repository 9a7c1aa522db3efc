name: Siem Reap
countryCode: KH
lat: 13.3550
lon: 103.8550
size: small
summary: The base for Angkor, where one pass covers the temples; start early and rest at midday.
goodMonths: [1, 2, 11, 12]
idealNights: 3
currency: USD
sights:
  - name: Angkor Wat
    lat: 13.4125
    lon: 103.8670
    kind: ruins
    interests: [history, architecture, art]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 37
    hours: 'Mo-Su 05:00-17:30'
    bestTime: morning
    note: The price is a one-day pass for all the temples; three days cost about 62 dollars.
  - name: Bayon and Angkor Thom
    aliases: [Bayon, Angkor Thom]
    lat: 13.4412
    lon: 103.8590
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:30-17:30'
    note: Covered by the Angkor pass; see the lower reliefs as well as the faces.
  - name: Ta Prohm
    lat: 13.4348
    lon: 103.8893
    kind: ruins
    interests: [history, nature]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:30-17:30'
    note: The temple among tree roots is covered by the Angkor pass.
  - name: Banteay Srei
    lat: 13.5989
    lon: 103.9630
    kind: ruins
    interests: [art, history]
    rank: 4
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 07:30-17:30'
    note: Fine pink carving lies about an hour north, covered by the Angkor pass.
  - name: Preah Khan
    lat: 13.4620
    lon: 103.8720
    kind: ruins
    interests: [history, nature]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:30-17:30'
    note: Long, quieter corridors, covered by the Angkor pass.
  - name: Pre Rup
    lat: 13.4350
    lon: 103.9206
    kind: ruins
    interests: [history, views]
    rank: 3
    minutes: 50
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 05:00-19:00'
    bestTime: afternoon
    note: One of the few temples open for sunset on the Angkor pass.
  - name: Angkor National Museum
    lat: 13.3666
    lon: 103.8602
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo-Su 08:30-18:00'
    note: A cool midday stop that explains the carvings.
  - name: Phare Circus
    lat: 13.3530
    lon: 103.8390
    kind: experience
    interests: [art, family]
    rank: 4
    minutes: 80
    indoor: true
    children: true
    ticket: 18
    bestTime: evening
    note: Book ahead for the evening show by a Cambodian arts school.
  - name: Pub Street and Old Market
    lat: 13.3548
    lon: 103.8548
    kind: neighbourhood
    interests: [nightlife, food, shopping]
    rank: 3
    minutes: 80
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The lanes alongside are quieter for dinner.
