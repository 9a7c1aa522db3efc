name: Toledo
countryCode: ES
lat: 39.8581
lon: -4.0226
size: small
summary: A steep walled city of churches, synagogues and mosques about 35 minutes by train from Madrid.
goodMonths: [3, 4, 5, 6, 9, 10]
idealNights: 1
currency: EUR
dayTrips: [es-madrid]
sights:
  - name: Toledo Cathedral
    lat: 39.8571
    lon: -4.0238
    kind: religious
    interests: [art, history, architecture]
    rank: 5
    minutes: 90
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo-Sa 10:00-18:00; Su 14:00-18:00'
    note: The sacristy is a picture gallery in its own right.
  - name: Alcázar of Toledo
    lat: 39.8580
    lon: -4.0206
    kind: museum
    interests: [history]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 5
    hours: 'Tu-Su 10:00-17:00'
    note: The fortress houses the army museum, parts of which may be shut.
  - name: Church of Santo Tomé
    lat: 39.8566
    lon: -4.0283
    kind: religious
    interests: [art]
    rank: 4
    minutes: 25
    indoor: true
    children: false
    ticket: 4
    hours: 'Mo-Su 10:00-17:45'
    note: You come for one painting, El Greco's Burial of the Count of Orgaz.
  - name: San Juan de los Reyes
    lat: 39.8578
    lon: -4.0316
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 40
    indoor: true
    children: true
    ticket: 4
    hours: 'Mo-Su 10:00-17:45'
    note: The two-storey cloister is the best part.
  - name: Santa María la Blanca
    lat: 39.8569
    lon: -4.0304
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 25
    indoor: true
    children: false
    ticket: 4
    hours: 'Mo-Su 10:00-17:45'
    note: A former synagogue with rows of white horseshoe arches.
  - name: El Tránsito Synagogue
    lat: 39.8557
    lon: -4.0294
    kind: museum
    interests: [history, architecture]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 3
    hours: 'Tu-Sa 09:30-18:00; Su 10:00-15:00'
    note: The Sephardic Museum adjoins the stuccoed hall.
  - name: Mirador del Valle
    lat: 39.8507
    lon: -4.0200
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A bus or taxi reaches the full view across the gorge.
  - name: Cristo de la Luz Mosque
    lat: 39.8606
    lon: -4.0243
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 4
    hours: 'Mo-Su 10:00-17:45'
    note: This tiny mosque dates from 999.
