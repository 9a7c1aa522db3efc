name: Seoul
countryCode: KR
lat: 37.5665
lon: 126.9830
size: major
summary: Palaces, markets and mountain paths on an easy metro; each palace closes on either Monday or Tuesday.
goodMonths: [4, 5, 6, 9, 10, 11]
idealNights: 4
currency: KRW
sights:
  - name: Gyeongbokgung Palace
    aliases: [Gyeongbokgung]
    lat: 37.5786
    lon: 126.9770
    kind: palace
    interests: [history, architecture]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 3000
    hours: 'Mo,We-Su 09:00-17:00'
    bestTime: morning
    note: The guard changes at ten and two; entry is free in hanbok.
  - name: Changdeokgung Palace
    aliases: [Secret Garden]
    lat: 37.5794
    lon: 126.9910
    kind: palace
    interests: [history, nature]
    rank: 5
    minutes: 135
    indoor: false
    children: false
    ticket: 3000
    hours: 'Tu-Su 09:00-17:30'
    note: The rear garden needs a separate timed ticket.
  - name: Bukchon Hanok Village
    lat: 37.5826
    lon: 126.9836
    kind: neighbourhood
    interests: [architecture, history]
    rank: 5
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: The residential lanes are closed to visitors outside these hours.
  - name: N Seoul Tower
    aliases: [Namsan Tower]
    lat: 37.5512
    lon: 126.9882
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 26000
    hours: 'Mo-Su 10:00-22:30'
    bestTime: evening
    note: The hilltop has good views even without the tower ticket.
  - name: National Museum of Korea
    lat: 37.5240
    lon: 126.9804
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 150
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: Find the room with the two pensive bodhisattvas.
  - name: Gwangjang Market
    lat: 37.5700
    lon: 126.9996
    kind: market
    interests: [food]
    rank: 4
    minutes: 70
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-22:00'
    note: Take a bench for mung bean pancakes, and bring cash.
  - name: Myeongdong
    lat: 37.5637
    lon: 126.9850
    kind: neighbourhood
    interests: [shopping, food]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Food carts arrive in the late afternoon.
  - name: Insadong
    lat: 37.5740
    lon: 126.9853
    kind: neighbourhood
    interests: [shopping, art]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    note: The place for paper, ceramics and teahouses.
  - name: War Memorial of Korea
    lat: 37.5366
    lon: 126.9772
    kind: museum
    interests: [history]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Su 09:30-18:00'
    note: Focus on the Korean War rooms.
  - name: Hongdae
    lat: 37.5545
    lon: 126.9225
    kind: neighbourhood
    interests: [nightlife, shopping]
    rank: 3
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Buskers and clubs surround the art university.
  - name: Cheonggyecheon Stream
    lat: 37.5691
    lon: 126.9787
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: A sunken walkway with stepping stones crosses downtown.
  - name: Dongdaemun Design Plaza
    aliases: [DDP]
    lat: 37.5670
    lon: 127.0095
    kind: landmark
    interests: [architecture, art]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Zaha Hadid's curves look best when lit.
  - name: Deoksugung Palace
    lat: 37.5658
    lon: 126.9751
    kind: palace
    interests: [history, architecture]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 1000
    hours: 'Tu-Su 09:00-21:00'
    note: This small palace stays open in the evening.
  - name: Jogyesa Temple
    lat: 37.5739
    lon: 126.9819
    kind: religious
    interests: [history]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: Lanterns roof the courtyard around Buddha's birthday.
  - name: Leeum Museum of Art
    lat: 37.5384
    lon: 126.9991
    kind: gallery
    interests: [art, architecture]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 20000
    hours: 'Tu-Su 10:00-18:00'
    note: Celadon and contemporary art share three architect-designed buildings.
  - name: Namdaemun Market
    lat: 37.5592
    lon: 126.9776
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 09:00-17:00'
    note: Look for the alley of hand-cut noodle stalls.
  - name: Lotte World
    lat: 37.5111
    lon: 127.0982
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 300
    indoor: true
    children: true
    ticket: 64000
    hours: 'Mo-Su 10:00-21:00'
    note: Much of the theme park is indoors.
  - name: Yeouido Hangang Park
    lat: 37.5284
    lon: 126.9340
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Hire a bicycle or join the riverside picnics.
  - name: Bukhansan National Park
    lat: 37.6587
    lon: 126.9780
    kind: nature
    interests: [hiking, views]
    rank: 3
    minutes: 300
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: The Baegundae summit route is steep, with cables near the top.
  - name: Bongeunsa Temple
    lat: 37.5150
    lon: 127.0573
    kind: religious
    interests: [history]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 05:00-22:00'
    note: A wooded temple faces the COEX mall and its library.
