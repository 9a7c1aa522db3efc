name: Cartagena
countryCode: CO
lat: 10.4236
lon: -75.5503
size: small
summary: A walled Caribbean port, hot and humid enough to keep sightseeing to mornings and evenings.
goodMonths: [1, 2, 3, 4, 12]
idealNights: 3
currency: COP
sights:
  - name: Cartagena Walled City
    lat: 10.4230
    lon: -75.5494
    kind: neighbourhood
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Enter under the clock tower and wander towards San Diego.
  - name: San Felipe de Barajas Castle
    lat: 10.4225
    lon: -75.5392
    kind: landmark
    interests: [history, views, family]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 38000
    hours: 'Mo-Su 07:00-18:00'
    bestTime: morning
    note: Go early, as only the tunnels are shaded.
  - name: Getsemaní
    lat: 10.4205
    lon: -75.5455
    kind: neighbourhood
    interests: [art, nightlife, food]
    rank: 4
    minutes: 100
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Plaza de la Trinidad fills with food carts and performers.
  - name: Cartagena City Walls
    lat: 10.4245
    lon: -75.5535
    kind: viewpoint
    interests: [views, history]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Walk the seaward stretch at sunset, minding the open edges.
  - name: San Pedro Claver Church
    lat: 10.4217
    lon: -75.5511
    kind: religious
    interests: [history]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 30000
    hours: 'Mo-Su 09:00-17:00'
    note: The cloister tells of the priest who tended enslaved Africans.
  - name: Palace of the Inquisition
    lat: 10.4232
    lon: -75.5517
    kind: museum
    interests: [history]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 26000
    hours: 'Mo-Sa 09:00-18:00; Su 10:00-16:00'
    note: The city history museum faces shady Plaza de Bolívar.
  - name: La Popa Convent
    lat: 10.4191
    lon: -75.5255
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 15000
    hours: 'Mo-Su 08:30-17:00'
    note: Go by taxi rather than on foot.
  - name: Bocagrande Beach
    lat: 10.4040
    lon: -75.5560
    kind: beach
    interests: [beaches, family]
    rank: 2
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Agree prices with vendors before accepting anything.
  - name: Las Bóvedas
    lat: 10.4300
    lon: -75.5465
    kind: market
    interests: [shopping, history]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-18:00'
    note: Craft shops occupy old vaults in the wall.
