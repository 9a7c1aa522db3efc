name: Dubrovnik
countryCode: HR
lat: 42.6414
lon: 18.1090
size: small
summary: A walled town on the Adriatic, crowded when cruise ships are in and full of steps.
goodMonths: [5, 6, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: Dubrovnik City Walls
    lat: 42.6418
    lon: 18.1070
    kind: landmark
    interests: [history, views]
    rank: 5
    minutes: 120
    indoor: false
    children: false
    ticket: 40
    hours: 'Apr-Oct Mo-Su 08:00-18:00; Nov-Mar Mo-Su 09:00-15:00'
    bestTime: morning
    note: The two-kilometre circuit has no shade; a city pass costs about the same.
  - name: Stradun and the Old Town
    aliases: [Stradun]
    lat: 42.6412
    lon: 18.1088
    kind: neighbourhood
    interests: [history, architecture]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: The main street is most pleasant after the ships leave.
  - name: Mount Srđ
    lat: 42.6497
    lon: 18.1108
    kind: viewpoint
    interests: [views, hiking]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 30
    bestTime: evening
    note: The price is for the cable car, which stops in wind and part of winter.
  - name: Lokrum Island
    lat: 42.6275
    lon: 18.1200
    kind: nature
    interests: [nature, beaches, family]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    ticket: 30
    hours: 'May-Oct Mo-Su 10:00-18:00'
    note: A short ferry reaches rocky swimming spots and peacocks.
  - name: Fort Lovrijenac
    lat: 42.6407
    lon: 18.1043
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-15:00'
    note: Entry is covered by the city walls ticket.
  - name: Rector's Palace
    lat: 42.6403
    lon: 18.1108
    kind: palace
    interests: [history, architecture]
    rank: 3
    minutes: 50
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Su 09:00-16:00'
    note: The old republic's seat closes one day a week in winter.
  - name: Franciscan Monastery
    lat: 42.6419
    lon: 18.1077
    kind: religious
    interests: [history]
    rank: 3
    minutes: 30
    indoor: true
    children: false
    ticket: 8
    hours: 'Mo-Su 09:00-14:00'
    note: The cloister adjoins a medieval pharmacy; summer hours are longer.
  - name: Banje Beach
    lat: 42.6416
    lon: 18.1160
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: A pebble beach with a view back to the walls.
