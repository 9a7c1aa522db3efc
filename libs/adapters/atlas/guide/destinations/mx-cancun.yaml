name: Cancún
countryCode: MX
lat: 21.1610
lon: -86.8270
size: small
summary: A Caribbean resort strip with reefs offshore and Chichén Itzá a long day's tour away; seaweed can cover the beaches from spring to autumn.
goodMonths: [1, 2, 3, 4, 11, 12]
idealNights: 4
currency: MXN
dayTrips: [mx-tulum]
sights:
  - name: Playa Delfines
    lat: 21.0605
    lon: -86.7795
    kind: beach
    interests: [beaches, views]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: A wide public beach with strong surf, so heed the flags.
  - name: Isla Mujeres Ferry Trip
    lat: 21.1835
    lon: -86.8070
    kind: experience
    interests: [beaches, family]
    rank: 5
    minutes: 360
    indoor: false
    children: true
    bestTime: morning
    note: Cross from Puerto Juárez in twenty minutes for the shallow water of Playa Norte.
  - name: Maya Museum of Cancún
    lat: 21.0737
    lon: -86.7775
    kind: museum
    interests: [history]
    rank: 4
    minutes: 100
    indoor: true
    children: true
    hours: 'Tu-Su 09:00-17:00'
    note: The ticket includes the San Miguelito ruins in the grounds.
  - name: Puerto Morelos Reef
    lat: 20.8475
    lon: -86.8750
    kind: experience
    interests: [nature, beaches]
    rank: 4
    minutes: 180
    indoor: false
    children: true
    hours: 'Mo-Su 09:00-16:00'
    bestTime: morning
    note: Licensed boats take snorkellers from the pier to the protected reef.
  - name: Xcaret Park
    aliases: [Xcaret]
    lat: 20.5808
    lon: -87.1197
    kind: amusement
    interests: [family, nature]
    rank: 4
    minutes: 480
    indoor: false
    children: true
    ticket: 2500
    hours: 'Mo-Su 08:30-22:00'
    bestTime: morning
    note: Float down underground rivers; the big show is in the evening.
  - name: Playa Gaviota Azul
    lat: 21.1325
    lon: -86.7465
    kind: beach
    interests: [beaches]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Bright water and beach clubs at the bend of the hotel strip.
  - name: Playa Tortugas
    lat: 21.1395
    lon: -86.7700
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: It faces the bay, so the sea is calmer.
  - name: Parque de las Palapas
    lat: 21.1612
    lon: -86.8275
    kind: park
    interests: [food, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Local families come for food stalls and music.
  - name: Mercado 28
    lat: 21.1617
    lon: -86.8337
    kind: market
    interests: [shopping, food]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-19:00'
    note: Bargain hard for souvenirs.
  - name: Punta Cancún Nightlife
    lat: 21.1330
    lon: -86.7478
    kind: neighbourhood
    interests: [nightlife]
    rank: 3
    minutes: 120
    indoor: false
    children: false
    bestTime: evening
    note: The big clubs stand together; agree a taxi fare before getting in.
