name: Dubai
countryCode: AE
lat: 25.1972
lon: 55.2744
size: small
summary: Towers, malls and beaches along a long coast, too hot for daytime walking from June to September.
goodMonths: [1, 2, 3, 11, 12]
idealNights: 3
currency: AED
sights:
  - name: Burj Khalifa
    lat: 25.1972
    lon: 55.2742
    kind: viewpoint
    interests: [views, architecture]
    rank: 5
    minutes: 100
    indoor: true
    children: true
    ticket: 180
    hours: 'Mo-Su 09:00-23:00'
    note: Book ahead; sunset slots cost more.
  - name: Dubai Fountain
    lat: 25.1952
    lon: 55.2753
    kind: landmark
    interests: [views, family]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 18:00-23:00'
    bestTime: evening
    note: Shows run about every half hour.
  - name: Dubai Mall and Aquarium
    aliases: [Dubai Mall]
    lat: 25.1978
    lon: 55.2790
    kind: market
    interests: [shopping, family]
    rank: 4
    minutes: 135
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-23:00'
    note: The main tank is free to see from outside.
  - name: Al Fahidi Historical District
    lat: 25.2637
    lon: 55.3000
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: Wind-tower houses stand near the one-dirham creek boats.
  - name: Gold and Spice Souks
    lat: 25.2700
    lon: 55.2975
    kind: market
    interests: [shopping, history]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-21:00'
    note: Cross the creek by abra and expect to bargain.
  - name: Museum of the Future
    lat: 25.2191
    lon: 55.2819
    kind: museum
    interests: [science, architecture, family]
    rank: 3
    minutes: 110
    indoor: true
    children: true
    ticket: 169
    hours: 'Mo-Su 09:30-19:00'
    note: Timed tickets can sell out weeks ahead.
  - name: Dubai Marina
    lat: 25.0785
    lon: 55.1400
    kind: neighbourhood
    interests: [food, views, nightlife]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The waterside promenade comes alive after dark.
  - name: Kite Beach
    lat: 25.1620
    lon: 55.2070
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: A public beach with showers and food kiosks.
  - name: Souk Madinat Jumeirah
    lat: 25.1335
    lon: 55.1855
    kind: market
    interests: [shopping, views]
    rank: 3
    minutes: 65
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-23:00'
    note: The terraces look towards the Burj Al Arab.
  - name: Dubai Frame
    lat: 25.2355
    lon: 55.3004
    kind: viewpoint
    interests: [views, family]
    rank: 3
    minutes: 65
    indoor: true
    children: true
    ticket: 50
    hours: 'Mo-Su 09:00-21:00'
    note: One side faces the old city and the other the new.
  - name: Aquaventure
    lat: 25.1335
    lon: 55.1200
    kind: amusement
    interests: [family]
    rank: 3
    minutes: 330
    indoor: false
    children: true
    ticket: 330
    hours: 'Mo-Su 10:00-17:30'
    bestTime: morning
    note: A very large water park at the tip of the Palm.
