name: Toronto
countryCode: CA
lat: 43.6510
lon: -79.3830
size: small
summary: Canada's largest city is one of neighbourhoods and food from everywhere, with Niagara Falls a day out.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 3
currency: CAD
sights:
  - name: CN Tower
    lat: 43.6426
    lon: -79.3871
    kind: viewpoint
    interests: [views, architecture, family]
    rank: 5
    minutes: 90
    indoor: true
    children: true
    ticket: 47
    hours: 'Mo-Su 10:00-21:00'
    note: Book a time, and save it for a clear day.
  - name: Royal Ontario Museum
    lat: 43.6677
    lon: -79.3948
    kind: museum
    interests: [history, science, family]
    rank: 4
    minutes: 160
    indoor: true
    children: true
    ticket: 28
    hours: 'Tu-Su 10:00-17:30'
    note: It has dinosaurs and Chinese temple art, and opens on Mondays too in summer.
  - name: Toronto Islands Ferry
    aliases: [Toronto Islands]
    lat: 43.6403
    lon: -79.3753
    kind: park
    interests: [nature, views, family]
    rank: 4
    minutes: 210
    indoor: false
    children: true
    ticket: 9
    bestTime: afternoon
    note: Cross to car-free parks and the best view of the skyline.
  - name: St. Lawrence Market
    lat: 43.6487
    lon: -79.3716
    kind: market
    interests: [food]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Tu-Fr 09:00-19:00; Sa 07:00-17:00; Su 10:00-17:00'
    bestTime: morning
    note: Try the peameal bacon sandwich.
  - name: Distillery District
    lat: 43.6503
    lon: -79.3596
    kind: neighbourhood
    interests: [architecture, food, shopping]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: A Victorian whisky works turned into lanes of shops; its winter market is ticketed.
  - name: Art Gallery of Ontario
    lat: 43.6536
    lon: -79.3925
    kind: gallery
    interests: [art, architecture]
    rank: 4
    minutes: 130
    indoor: true
    children: false
    ticket: 30
    hours: 'Tu-Su 10:30-17:00'
    note: Start with the Group of Seven and the Indigenous galleries.
  - name: Kensington Market
    lat: 43.6547
    lon: -79.4006
    kind: neighbourhood
    interests: [food, shopping]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Vintage shops and cheap food from all over, next to Chinatown.
  - name: Casa Loma
    lat: 43.6780
    lon: -79.4094
    kind: palace
    interests: [architecture, history, family]
    rank: 3
    minutes: 110
    indoor: true
    children: true
    ticket: 45
    hours: 'Mo-Su 09:30-17:00'
    note: A financier's mock castle with towers and a tunnel.
  - name: Ripley's Aquarium of Canada
    lat: 43.6422
    lon: -79.3860
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 110
    indoor: true
    children: true
    ticket: 46
    hours: 'Mo-Su 09:00-21:00'
    note: It is quieter in the evening.
  - name: Hockey Hall of Fame
    lat: 43.6472
    lon: -79.3777
    kind: museum
    interests: [history, family]
    rank: 2
    minutes: 90
    indoor: true
    children: true
    hours: 'Mo-Su 10:00-17:00'
    note: Stand beside the Stanley Cup.
  - name: Nathan Phillips Square
    lat: 43.6525
    lon: -79.3835
    kind: landmark
    interests: [architecture]
    rank: 2
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The pool before City Hall is a skating rink in winter.
  - name: Horseshoe Falls
    lat: 43.0790
    lon: -79.0785
    kind: nature
    interests: [nature, views, family]
    rank: 5
    minutes: 240
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: Niagara's great fall is about two hours away by train or coach; the boats stop in winter.
