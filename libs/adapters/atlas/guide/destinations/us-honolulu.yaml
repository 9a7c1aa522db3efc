name: Honolulu
countryCode: US
lat: 21.2850
lon: -157.8350
size: small
summary: Hawaii's capital joins Waikiki's beach to the rest of Oahu; several sights need reservations.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 4
currency: USD
sights:
  - name: Waikiki Beach
    lat: 21.2762
    lon: -157.8270
    kind: beach
    interests: [beaches, family]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    note: The gentle waves suit a first surfing lesson.
  - name: Pearl Harbor National Memorial
    aliases: [Pearl Harbor]
    lat: 21.3675
    lon: -157.9388
    kind: museum
    interests: [history]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-17:00'
    bestTime: morning
    note: Reserve the boat to the USS Arizona; bags are not allowed.
  - name: Diamond Head
    lat: 21.2636
    lon: -157.8060
    kind: nature
    interests: [hiking, views]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 5
    hours: 'Mo-Su 06:00-16:00'
    bestTime: morning
    note: Visitors must reserve; the climb is steep and has no shade.
  - name: Hanauma Bay
    lat: 21.2705
    lon: -157.6945
    kind: beach
    interests: [beaches, nature]
    rank: 5
    minutes: 210
    indoor: false
    children: true
    ticket: 25
    hours: 'We-Su 06:45-15:30'
    bestTime: morning
    note: Snorkelling slots go within minutes of release, and last entry is at 13:30.
  - name: Iolani Palace
    lat: 21.3068
    lon: -157.8588
    kind: palace
    interests: [history, architecture]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 28
    hours: 'Tu-Sa 09:00-16:00'
    note: Book a tour of the home of Hawaii's last monarchs.
  - name: Bishop Museum
    lat: 21.3329
    lon: -157.8706
    kind: museum
    interests: [history, science, family]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 34
    hours: 'Mo-Su 09:00-17:00'
    note: The best introduction to Hawaiian and Pacific culture.
  - name: Kailua Beach Park
    lat: 21.3975
    lon: -157.7270
    kind: beach
    interests: [beaches, family]
    rank: 4
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    note: Soft sand and kayaks on the windward coast.
  - name: Manoa Falls Trail
    lat: 21.3330
    lon: -157.8005
    kind: nature
    interests: [hiking, nature]
    rank: 3
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-17:00'
    note: A short, muddy rainforest walk; do not swim in the pool.
  - name: Nuuanu Pali Lookout
    lat: 21.3670
    lon: -157.7930
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    hours: 'Mo-Su 06:00-18:00'
    note: A very windy gap in the cliffs on the road to Kailua.
  - name: Waimea Bay
    lat: 21.6405
    lon: -158.0635
    kind: beach
    interests: [beaches, views]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Swim in summer; in winter watch the huge surf from well back.
  - name: Kualoa Ranch
    lat: 21.5208
    lon: -157.8373
    kind: experience
    interests: [nature, family]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-17:00'
    note: Book a tour of the valley seen in many films.
  - name: Magic Island
    lat: 21.2840
    lon: -157.8465
    kind: park
    interests: [views, beaches]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: It has a sheltered lagoon and a view back to Diamond Head.
