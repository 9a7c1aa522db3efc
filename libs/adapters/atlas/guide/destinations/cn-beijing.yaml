name: Beijing
countryCode: CN
lat: 39.9139
lon: 116.4050
size: major
summary: Imperial sites on a vast scale, usually booked with a passport; keep an extra day for the Great Wall.
goodMonths: [4, 5, 9, 10]
idealNights: 4
currency: CNY
sights:
  - name: Forbidden City
    aliases: [Palace Museum]
    lat: 39.9163
    lon: 116.3908
    kind: palace
    interests: [history, architecture, art]
    rank: 5
    minutes: 210
    indoor: false
    children: false
    ticket: 60
    hours: 'Tu-Su 08:30-16:30'
    bestTime: morning
    note: Tickets go on sale a week ahead; enter from the south and leave by the north.
  - name: Temple of Heaven
    lat: 39.8822
    lon: 116.4066
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 34
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Come early to see locals exercising in the park.
  - name: Summer Palace
    lat: 39.9975
    lon: 116.2690
    kind: palace
    interests: [history, nature, views]
    rank: 5
    minutes: 210
    indoor: false
    children: true
    ticket: 60
    hours: 'Mo-Su 08:30-17:00'
    note: Most halls close on Mondays, though the lakeside park stays open.
  - name: Tiananmen Square
    lat: 39.9027
    lon: 116.3914
    kind: landmark
    interests: [history]
    rank: 4
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    note: Reserve beforehand and allow time for passport checks.
  - name: Jingshan Park
    lat: 39.9245
    lon: 116.3904
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 2
    hours: 'Mo-Su 06:30-20:00'
    note: The hill looks straight over the Forbidden City's roofs.
  - name: Lama Temple
    aliases: [Yonghe Temple]
    lat: 39.9460
    lon: 116.4110
    kind: religious
    interests: [history, art]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 25
    hours: 'Mo-Su 09:00-16:00'
    note: The last hall holds an 18-metre sandalwood Buddha.
  - name: National Museum of China
    lat: 39.9037
    lon: 116.3953
    kind: museum
    interests: [history, art]
    rank: 4
    minutes: 165
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Su 09:00-17:00'
    note: Reserve ahead and head for Ancient China in the basement.
  - name: Beihai Park
    lat: 39.9245
    lon: 116.3830
    kind: park
    interests: [nature, history, family]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 06:30-20:00'
    note: Boats circle the island with the white stupa.
  - name: Houhai
    aliases: [Shichahai]
    lat: 39.9385
    lon: 116.3860
    kind: neighbourhood
    interests: [nightlife, history]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Lakeside bars back onto quiet hutongs.
  - name: Nanluoguxiang
    lat: 39.9360
    lon: 116.3970
    kind: neighbourhood
    interests: [shopping, food, history]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: The side alleys are more rewarding than the main lane.
  - name: Drum and Bell Towers
    lat: 39.9393
    lon: 116.3897
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 30
    hours: 'Mo-Su 09:30-16:30'
    note: Very steep stairs lead to drumming performances.
  - name: 798 Art District
    lat: 39.9840
    lon: 116.4890
    kind: gallery
    interests: [art, shopping]
    rank: 3
    minutes: 150
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    bestTime: afternoon
    note: Many galleries in this factory complex close on Mondays.
  - name: Beijing Confucius Temple
    lat: 39.9452
    lon: 116.4083
    kind: religious
    interests: [history]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 30
    hours: 'Tu-Su 09:00-17:00'
    note: Quiet courtyards lie across the road from the Lama Temple.
  - name: Prince Gong's Mansion
    lat: 39.9355
    lon: 116.3800
    kind: palace
    interests: [history, architecture]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 40
    hours: 'Tu-Su 08:30-17:00'
    note: Reserve ahead for the courtyard residence and rock garden.
  - name: Qianmen Street
    lat: 39.8945
    lon: 116.3918
    kind: neighbourhood
    interests: [shopping, food]
    rank: 2
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Turn into Dashilar for old shops and roast duck.
  - name: Wangfujing
    lat: 39.9115
    lon: 116.4052
    kind: neighbourhood
    interests: [shopping]
    rank: 2
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A pedestrian street of malls east of the palace.
  - name: Panjiayuan Market
    lat: 39.8740
    lon: 116.4520
    kind: market
    interests: [shopping]
    rank: 2
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: Busiest at weekends; assume the antiques are reproductions.
  - name: Beijing Olympic Park
    aliases: [Bird's Nest]
    lat: 39.9915
    lon: 116.3905
    kind: landmark
    interests: [architecture]
    rank: 2
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The stadiums are best seen floodlit from outside.
  - name: Beijing Zoo
    lat: 39.9390
    lon: 116.3330
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 135
    indoor: false
    children: true
    ticket: 19
    hours: 'Mo-Su 07:30-17:00'
    bestTime: morning
    note: The pandas are most active early.
  - name: Old Summer Palace
    aliases: [Yuanmingyuan]
    lat: 40.0070
    lon: 116.2980
    kind: ruins
    interests: [history, nature]
    rank: 2
    minutes: 135
    indoor: false
    children: true
    ticket: 25
    hours: 'Mo-Su 07:00-17:00'
    note: The European-style ruins are in the north-east corner.
