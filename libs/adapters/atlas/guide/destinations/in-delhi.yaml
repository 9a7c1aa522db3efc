name: Delhi
countryCode: IN
lat: 28.6315
lon: 77.2167
size: major
summary: Centuries of tombs, forts and bazaars linked by metro; winter air can be severely polluted.
goodMonths: [2, 3, 10, 11, 12]
idealNights: 3
currency: INR
sights:
  - name: Humayun's Tomb
    lat: 28.5933
    lon: 77.2507
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 07:00-18:00'
    note: The garden tomb is at its best in low sun.
  - name: Qutub Minar
    lat: 28.5245
    lon: 77.1855
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 07:00-18:00'
    note: The tower cannot be climbed, but the ruins around it are extensive.
  - name: Red Fort
    aliases: [Lal Qila]
    lat: 28.6562
    lon: 77.2410
    kind: palace
    interests: [history, architecture]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 600
    hours: 'Tu-Su 09:30-16:30'
    note: It closes for some weeks before 15 August.
  - name: Jama Masjid
    lat: 28.6507
    lon: 77.2334
    kind: religious
    interests: [history, architecture, views]
    rank: 4
    minutes: 50
    indoor: false
    children: false
    ticket: 400
    hours: 'Mo-Su 07:00-12:00,13:30-17:30'
    note: Visitors pay a fee and wait outside during prayers.
  - name: Chandni Chowk
    aliases: [Old Delhi]
    lat: 28.6560
    lon: 77.2300
    kind: market
    interests: [food, shopping, history]
    rank: 5
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Sa 10:00-20:00'
    note: Take a cycle rickshaw to the spice market.
  - name: India Gate
    lat: 28.6129
    lon: 77.2295
    kind: landmark
    interests: [history]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Families gather on the lawns after dark.
  - name: Gurudwara Bangla Sahib
    lat: 28.6264
    lon: 77.2091
    kind: religious
    interests: [history, food]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Cover your head and visit the free community kitchen.
  - name: Akshardham
    lat: 28.6127
    lon: 77.2773
    kind: religious
    interests: [architecture, family]
    rank: 4
    minutes: 165
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 10:00-18:30'
    bestTime: afternoon
    note: Phones and cameras must be left at the cloakroom.
  - name: Lotus Temple
    lat: 28.5535
    lon: 77.2588
    kind: religious
    interests: [architecture]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 09:00-17:00'
    note: The Bahá'í prayer hall is kept silent.
  - name: Lodhi Gardens
    lat: 28.5931
    lon: 77.2197
    kind: park
    interests: [nature, history, family]
    rank: 4
    minutes: 65
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-19:30'
    note: Fifteenth-century tombs stand among the lawns.
  - name: National Museum of India
    lat: 28.6118
    lon: 77.2193
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 650
    hours: 'Tu-Su 10:00-18:00'
    note: See the Indus Valley finds and miniatures; check its planned move first.
  - name: Gandhi Smriti
    lat: 28.6018
    lon: 77.2143
    kind: museum
    interests: [history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Su 10:00-17:00'
    note: Gandhi spent his last months in this house.
  - name: Agrasen ki Baoli
    lat: 28.6261
    lon: 77.2250
    kind: ruins
    interests: [history, architecture]
    rank: 2
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-17:00'
    note: A deep stepwell hides among office blocks.
  - name: Hauz Khas Village
    lat: 28.5535
    lon: 77.1940
    kind: neighbourhood
    interests: [history, nightlife, food]
    rank: 3
    minutes: 100
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: See the reservoir ruins before sunset, then eat nearby.
  - name: Dilli Haat
    lat: 28.5730
    lon: 77.2078
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 10:30-22:00'
    note: Crafts and food stalls represent India's states.
  - name: Connaught Place
    lat: 28.6328
    lon: 77.2197
    kind: neighbourhood
    interests: [shopping, food, nightlife]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Ignore touts steering you to unofficial tourist offices.
  - name: Sunder Nursery
    lat: 28.5965
    lon: 77.2455
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 200
    hours: 'Mo-Su 07:00-18:00'
    note: Restored gardens adjoin Humayun's Tomb.
  - name: National Rail Museum
    lat: 28.5855
    lon: 77.1800
    kind: museum
    interests: [family, science]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 100
    hours: 'Tu-Su 10:00-17:00'
    note: A toy train circles the maharajas' carriages.
  - name: Safdarjung's Tomb
    lat: 28.5893
    lon: 77.2106
    kind: landmark
    interests: [history, architecture]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 300
    hours: 'Mo-Su 07:00-17:00'
    note: A late Mughal garden tomb with few visitors.
  - name: National Crafts Museum
    lat: 28.6135
    lon: 77.2420
    kind: museum
    interests: [art, shopping]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 300
    hours: 'Tu-Su 10:00-18:00'
    note: Village buildings surround a strong textile collection.
