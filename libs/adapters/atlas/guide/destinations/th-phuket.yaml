name: Phuket
countryCode: TH
lat: 7.8850
lon: 98.3880
size: small
summary: Thailand's largest island has its beaches on the west coast; from May to October obey the red flags.
goodMonths: [1, 2, 3, 11, 12]
idealNights: 4
currency: THB
sights:
  - name: Phuket Old Town
    lat: 7.8848
    lon: 98.3895
    kind: neighbourhood
    interests: [architecture, food, history]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Start among the shophouses of Thalang Road, which holds a market on Sunday evenings.
  - name: Phang Nga Bay Boat Trip
    lat: 8.0665
    lon: 98.4440
    kind: experience
    interests: [nature, views]
    rank: 5
    minutes: 420
    indoor: false
    children: true
    ticket: 3500
    hours: 'Mo-Su 08:00-18:00'
    bestTime: morning
    note: Boats leave Ao Po for limestone islands and sea caves; most tours fetch you.
  - name: Phi Phi Islands Boat Trip
    lat: 7.8720
    lon: 98.4150
    kind: experience
    interests: [beaches, nature]
    rank: 5
    minutes: 480
    indoor: false
    children: true
    hours: 'Mo-Su 08:00-18:00'
    bestTime: morning
    note: Ferries leave Rassada Pier; Maya Bay usually closes in August and September.
  - name: Kata Beach
    lat: 7.8205
    lon: 98.2975
    kind: beach
    interests: [beaches, family]
    rank: 5
    minutes: 210
    indoor: false
    children: true
    ticket: 0
    note: Calm in the dry season and a surfing beach in the monsoon.
  - name: Wat Chalong
    lat: 7.8468
    lon: 98.3369
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    note: Cover shoulders and knees at the island's main temple.
  - name: Promthep Cape
    lat: 7.7620
    lon: 98.3053
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The southern headland draws crowds at sunset.
  - name: Nai Harn Beach
    lat: 7.7760
    lon: 98.3055
    kind: beach
    interests: [beaches]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: A quieter bay with a lagoon behind it.
  - name: Karon Viewpoint
    lat: 7.7973
    lon: 98.3022
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Three bays line up to the north.
  - name: Bangla Road
    lat: 7.8935
    lon: 98.2970
    kind: neighbourhood
    interests: [nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 18:00-24:00'
    bestTime: evening
    note: Patong's loud bar street is for adults; check prices before ordering.
  - name: Phuket Weekend Market
    aliases: [Naka Market]
    lat: 7.8805
    lon: 98.3655
    kind: market
    interests: [food, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Sa,Su 16:00-22:00'
    bestTime: evening
    note: Come for the food stalls.
  - name: Khao Rang
    lat: 7.8930
    lon: 98.3800
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: A wooded hill above the town; keep food away from the monkeys.
