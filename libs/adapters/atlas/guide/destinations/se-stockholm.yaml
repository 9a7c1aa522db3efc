name: Stockholm
countryCode: SE
lat: 59.3293
lon: 18.0686
size: small
summary: A capital on fourteen islands, where ferries are part of the transit system and cash is rarely taken.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 3
currency: SEK
sights:
  - name: Vasa Museum
    lat: 59.3280
    lon: 18.0914
    kind: museum
    interests: [history, family]
    rank: 5
    minutes: 105
    indoor: true
    children: true
    ticket: 220
    hours: 'Mo-Su 10:00-17:00'
    note: The salvaged warship is kept cool, so bring a layer.
  - name: Gamla Stan
    lat: 59.3250
    lon: 18.0708
    kind: neighbourhood
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: Leave the main shopping street for the side alleys.
  - name: Skansen
    lat: 59.3265
    lon: 18.1040
    kind: museum
    interests: [history, family, nature]
    rank: 4
    minutes: 195
    indoor: false
    children: true
    ticket: 260
    hours: 'Mo-Su 10:00-16:00'
    note: Historic buildings and Nordic animals are liveliest in summer.
  - name: Stockholm Royal Palace
    lat: 59.3268
    lon: 18.0717
    kind: palace
    interests: [history]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 220
    hours: 'Mo-Su 10:00-16:00'
    note: The guard changes shortly after noon, later on Sundays.
  - name: Stockholm City Hall
    lat: 59.3275
    lon: 18.0543
    kind: landmark
    interests: [architecture, art]
    rank: 4
    minutes: 60
    indoor: true
    children: false
    ticket: 150
    hours: 'Mo-Su 09:00-16:00'
    note: The Golden Hall is seen on guided tours.
  - name: ABBA The Museum
    lat: 59.3249
    lon: 18.0966
    kind: museum
    interests: [art, family]
    rank: 3
    minutes: 100
    indoor: true
    children: true
    ticket: 300
    hours: 'Mo-Su 10:00-18:00'
    note: Book a slot and expect to sing.
  - name: Fotografiska
    lat: 59.3179
    lon: 18.0850
    kind: gallery
    interests: [art, views]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 220
    hours: 'Mo-Su 10:00-23:00'
    bestTime: evening
    note: Photography shows stay open late.
  - name: Monteliusvägen
    lat: 59.3207
    lon: 18.0600
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A cliff path on Södermalm faces City Hall.
  - name: Drottningholm Palace
    lat: 59.3217
    lon: 17.8868
    kind: palace
    interests: [history, nature]
    rank: 3
    minutes: 165
    indoor: false
    children: true
    ticket: 170
    hours: 'May-Sep Mo-Su 10:00-17:00; Oct-Apr Sa,Su 10:00-16:00'
    note: Go by boat in summer; the park is free.
  - name: Östermalm Food Hall
    lat: 59.3360
    lon: 18.0777
    kind: market
    interests: [food]
    rank: 2
    minutes: 45
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Fr 09:30-19:00; Sa 09:30-17:00'
    note: A brick market hall for a seafood lunch.
