name: Kanazawa
countryCode: JP
lat: 36.5650
lon: 136.6550
size: small
summary: A castle town with a famous garden, teahouse streets and frequent rain.
goodMonths: [4, 5, 6, 10, 11]
idealNights: 2
currency: JPY
sights:
  - name: Kenroku-en
    lat: 36.5621
    lon: 136.6626
    kind: park
    interests: [nature, history]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 320
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Come at opening, before the tour groups.
  - name: Higashi Chaya District
    lat: 36.5726
    lon: 136.6666
    kind: neighbourhood
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: Gold leaf shops and old teahouses mostly close by five.
  - name: Ōmichō Market
    lat: 36.5717
    lon: 136.6560
    kind: market
    interests: [food]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-16:00'
    bestTime: morning
    note: Have a seafood bowl; some stalls shut on Wednesdays or Sundays.
  - name: Kanazawa Castle Park
    lat: 36.5655
    lon: 136.6595
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    note: A bridge links it to Kenroku-en.
  - name: Nagamachi Samurai District
    lat: 36.5640
    lon: 136.6500
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 65
    indoor: false
    children: true
    ticket: 0
    note: Pay to enter the Nomura house for its tiny garden.
  - name: Myōryū-ji
    aliases: [Ninja Temple]
    lat: 36.5554
    lon: 136.6490
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 1200
    hours: 'Mo-Su 09:00-16:00'
    note: Reserve the tour of its trapdoors; preschool children are not admitted.
  - name: D. T. Suzuki Museum
    lat: 36.5577
    lon: 136.6609
    kind: museum
    interests: [architecture]
    rank: 2
    minutes: 40
    indoor: true
    children: false
    ticket: 310
    hours: 'Tu-Su 09:30-17:00'
    note: A spare building and reflecting pool meant for sitting quietly.
  - name: Kazuemachi
    lat: 36.5724
    lon: 136.6635
    kind: neighbourhood
    interests: [history, views]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The riverside teahouse lane is lit at dusk.
