name: Taipei
countryCode: TW
lat: 25.0440
lon: 121.5250
size: small
summary: Night markets, temples and hot springs, all on a simple metro.
goodMonths: [3, 4, 10, 11, 12]
idealNights: 3
currency: TWD
sights:
  - name: National Palace Museum
    lat: 25.1024
    lon: 121.5485
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 165
    indoor: true
    children: false
    ticket: 350
    hours: 'Tu-Su 09:00-17:00'
    note: Start on the top floor with the jade and bronzes.
  - name: Taipei 101
    lat: 25.0339
    lon: 121.5645
    kind: viewpoint
    interests: [views, architecture]
    rank: 5
    minutes: 85
    indoor: true
    children: true
    ticket: 600
    hours: 'Mo-Su 10:00-21:00'
    note: You can see the giant steel damper as well as the view.
  - name: Chiang Kai-shek Memorial Hall
    lat: 25.0347
    lon: 121.5218
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: The honour guard drills outside on the hour in dry weather.
  - name: Longshan Temple
    lat: 25.0372
    lon: 121.4999
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-21:30'
    note: Chanting fills the courtyard early and late in the day.
  - name: Raohe Night Market
    lat: 25.0509
    lon: 121.5755
    kind: market
    interests: [food]
    rank: 4
    minutes: 85
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 17:00-23:00'
    bestTime: evening
    note: Start with a pepper bun at the temple end.
  - name: Elephant Mountain
    lat: 25.0274
    lon: 121.5765
    kind: nature
    interests: [hiking, views]
    rank: 4
    minutes: 85
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Twenty minutes of stairs lead to the view of Taipei 101.
  - name: Beitou Hot Springs
    lat: 25.1378
    lon: 121.5115
    kind: nature
    interests: [nature, history]
    rank: 3
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 09:00-17:00'
    note: See the steaming Thermal Valley, then pay for a bathhouse soak.
  - name: Dihua Street
    lat: 25.0560
    lon: 121.5100
    kind: neighbourhood
    interests: [history, shopping, food]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: Old shophouses sell tea, herbs and dried fruit.
  - name: Taipei Zoo
    lat: 24.9983
    lon: 121.5810
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 09:00-17:00'
    note: The Maokong gondola to the tea hills leaves from nearby.
  - name: Ximending
    lat: 25.0430
    lon: 121.5070
    kind: neighbourhood
    interests: [shopping, nightlife]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Youth fashion streets surround the Red House.
