name: Ho Chi Minh City
countryCode: VN
lat: 10.7760
lon: 106.7010
size: small
summary: Still called Saigon by most, a fast city of war history, coffee and street food.
goodMonths: [1, 2, 3, 12]
idealNights: 3
currency: VND
sights:
  - name: War Remnants Museum
    lat: 10.7795
    lon: 106.6921
    kind: museum
    interests: [history]
    rank: 5
    minutes: 110
    indoor: true
    children: false
    ticket: 40000
    hours: 'Mo-Su 07:30-17:30'
    note: The photographs are graphic and not for young children.
  - name: Independence Palace
    aliases: [Reunification Palace]
    lat: 10.7770
    lon: 106.6953
    kind: palace
    interests: [history, architecture]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 80000
    hours: 'Mo-Su 08:00-15:30'
    note: The state rooms and bunker are kept as they were in 1975.
  - name: Cu Chi Tunnels
    lat: 11.0615
    lon: 106.5290
    kind: experience
    interests: [history]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 135000
    hours: 'Mo-Su 07:00-17:00'
    bestTime: morning
    note: Most tours go to Ben Dinh, up to two hours away; crawling through is optional.
  - name: Saigon Central Post Office
    lat: 10.7799
    lon: 106.6999
    kind: landmark
    interests: [architecture, history]
    rank: 4
    minutes: 35
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    note: The vaulted hall stands beside the red-brick cathedral.
  - name: Ben Thanh Market
    lat: 10.7725
    lon: 106.6980
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-18:00'
    note: Bargain, and keep your bag in front of you.
  - name: Jade Emperor Pagoda
    lat: 10.7920
    lon: 106.6982
    kind: religious
    interests: [history, art]
    rank: 4
    minutes: 40
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-17:30'
    note: A small, smoky temple full of carved deities.
  - name: Nguyen Hue Walking Street
    lat: 10.7740
    lon: 106.7037
    kind: neighbourhood
    interests: [nightlife, food, architecture]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Climb the old apartment block at number 42 for its cafés.
  - name: Thien Hau Temple
    lat: 10.7532
    lon: 106.6612
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-16:30'
    note: Incense coils hang in the best-known temple of Cholon.
  - name: Binh Tay Market
    lat: 10.7497
    lon: 106.6511
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-18:00'
    bestTime: morning
    note: Cholon's wholesale market sees few souvenir sellers.
  - name: Saigon Skydeck
    lat: 10.7716
    lon: 106.7044
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 240000
    hours: 'Mo-Su 09:30-21:30'
    bestTime: evening
    note: The deck is on the 49th floor of the Bitexco tower.
  - name: Ho Chi Minh City Fine Arts Museum
    lat: 10.7699
    lon: 106.6993
    kind: gallery
    interests: [art, architecture]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 30000
    hours: 'Tu-Su 08:00-17:00'
    note: Lacquer and war art hang in a merchant's mansion.
  - name: Bui Vien Street
    lat: 10.7673
    lon: 106.6935
    kind: neighbourhood
    interests: [nightlife]
    rank: 2
    minutes: 70
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 19:00-24:00'
    bestTime: evening
    note: The backpackers' bar street is very loud.
