name: Hong Kong
countryCode: HK
lat: 22.2930
lon: 114.1700
size: major
summary: A vertical harbour city where trails, islands and beaches are within an hour of the towers.
goodMonths: [3, 4, 10, 11, 12]
idealNights: 4
currency: HKD
sights:
  - name: Victoria Peak
    aliases: [The Peak, Peak Tram]
    lat: 22.2712
    lon: 114.1500
    kind: viewpoint
    interests: [views, hiking]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 110
    hours: 'Mo-Su 07:30-23:00'
    note: The price is for the tram; the Lugard Road walk has the best view for free.
  - name: Star Ferry
    lat: 22.2937
    lon: 114.1687
    kind: experience
    interests: [views, family]
    rank: 5
    minutes: 30
    indoor: false
    children: true
    ticket: 5
    hours: 'Mo-Su 06:30-23:30'
    note: Sit on the upper deck between Tsim Sha Tsui and Central.
  - name: Tian Tan Buddha
    aliases: [Big Buddha, Po Lin Monastery]
    lat: 22.2540
    lon: 113.9050
    kind: religious
    interests: [views, history]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    bestTime: morning
    note: The cable car from Tung Chung costs extra; the bus is much cheaper.
  - name: Tsim Sha Tsui Promenade
    aliases: [Avenue of Stars]
    lat: 22.2931
    lon: 114.1740
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The skyline is best once the towers are lit.
  - name: Temple Street Night Market
    lat: 22.3060
    lon: 114.1700
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 17:00-23:00'
    bestTime: evening
    note: Come for claypot rice more than the souvenirs.
  - name: Man Mo Temple
    lat: 22.2840
    lon: 114.1502
    kind: religious
    interests: [history]
    rank: 3
    minutes: 25
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-18:00'
    note: Incense coils hang from the ceiling.
  - name: Chi Lin Nunnery and Nan Lian Garden
    lat: 22.3400
    lon: 114.2050
    kind: religious
    interests: [architecture, nature]
    rank: 4
    minutes: 85
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-16:30'
    note: Timber halls and ponds lie next to Diamond Hill station.
  - name: Wong Tai Sin Temple
    lat: 22.3427
    lon: 114.1936
    kind: religious
    interests: [history]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:30-16:30'
    note: Worshippers shake fortune sticks before the main altar.
  - name: M+
    lat: 22.3010
    lon: 114.1597
    kind: gallery
    interests: [art, architecture]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 190
    hours: 'Tu-Su 10:00-18:00'
    note: Asian art and design, with a harbour roof garden.
  - name: Hong Kong Palace Museum
    lat: 22.3017
    lon: 114.1553
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 70
    hours: 'Mo,We-Su 10:00-18:00'
    note: Works are on loan from Beijing's imperial collection.
  - name: Tai Kwun
    lat: 22.2814
    lon: 114.1541
    kind: landmark
    interests: [history, art]
    rank: 3
    minutes: 65
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-23:00'
    note: The old police station and prison now hold exhibitions and bars.
  - name: SoHo and the Mid-Levels Escalator
    lat: 22.2820
    lon: 114.1525
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The escalators run uphill from mid-morning.
  - name: Dragon's Back
    lat: 22.2360
    lon: 114.2435
    kind: nature
    interests: [hiking, views]
    rank: 4
    minutes: 195
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: Bus 9 from Shau Kei Wan reaches this exposed ridge walk.
  - name: Mong Kok
    aliases: [Ladies' Market]
    lat: 22.3190
    lon: 114.1706
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 12:00-22:00'
    bestTime: afternoon
    note: Whole streets specialise in goldfish, trainers or flowers.
  - name: Stanley
    lat: 22.2190
    lon: 114.2128
    kind: neighbourhood
    interests: [shopping, beaches, food]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: A market and seafront promenade lie a few bus stops past Repulse Bay.
  - name: Hong Kong Disneyland
    lat: 22.3130
    lon: 114.0413
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 450
    indoor: false
    children: true
    ticket: 750
    bestTime: morning
    note: Check the calendar, as it closes on some weekdays.
  - name: Ocean Park
    lat: 22.2467
    lon: 114.1757
    kind: amusement
    interests: [family, nature]
    rank: 3
    minutes: 360
    indoor: false
    children: true
    ticket: 540
    hours: 'Mo-Su 10:00-18:00'
    note: Pandas, rides and a sea-cliff cable car share one ticket.
  - name: Repulse Bay
    lat: 22.2365
    lon: 114.1965
    kind: beach
    interests: [beaches, family]
    rank: 2
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: The top deck of the bus from Central is half the fun.
  - name: Hong Kong Park
    lat: 22.2775
    lon: 114.1615
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-23:00'
    note: The walk-through aviary closes at five.
  - name: Hong Kong Science Museum
    lat: 22.3010
    lon: 114.1776
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 120
    indoor: true
    children: true
    ticket: 20
    hours: 'Mo-We,Fr-Su 10:00-19:00'
    note: Most of the exhibits are hands-on.
