name: Sintra
countryCode: PT
lat: 38.7972
lon: -9.3904
size: small
summary: Palaces and gardens on misty hills 40 minutes by train from Lisbon; three sights fill a day.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 2
currency: EUR
dayTrips: [pt-lisbon]
sights:
  - name: Pena Palace
    aliases: [Palácio da Pena]
    lat: 38.7876
    lon: -9.3906
    kind: palace
    interests: [architecture, history, views]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 09:30-18:00'
    bestTime: morning
    note: The ticket time is for the palace door, half an hour uphill from the gate.
  - name: Quinta da Regaleira
    lat: 38.7963
    lon: -9.3960
    kind: park
    interests: [architecture, nature, family]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 10:00-18:00'
    note: Book ahead and go to the spiral well first.
  - name: Moorish Castle
    aliases: [Castelo dos Mouros]
    lat: 38.7926
    lon: -9.3893
    kind: ruins
    interests: [history, views, hiking]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 09:30-17:30'
    note: The exposed walls are a short walk from the Pena gate.
  - name: Sintra National Palace
    lat: 38.7977
    lon: -9.3906
    kind: palace
    interests: [history, architecture]
    rank: 4
    minutes: 70
    indoor: true
    children: true
    ticket: 13
    hours: 'Mo-Su 09:30-18:00'
    note: The twin-chimneyed palace in town is the best option in rain.
  - name: Monserrate Palace
    lat: 38.7942
    lon: -9.4207
    kind: palace
    interests: [architecture, nature]
    rank: 3
    minutes: 105
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 09:30-18:00'
    note: Quieter than Pena, with a large exotic garden.
  - name: Cabo da Roca
    lat: 38.7804
    lon: -9.4989
    kind: viewpoint
    interests: [views, nature]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Mainland Europe's western tip is windy; stay behind the fences.
  - name: Sintra Old Town
    lat: 38.7966
    lon: -9.3908
    kind: neighbourhood
    interests: [food, shopping]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Stop for the local travesseiro and queijada pastries.
  - name: Convent of the Capuchos
    lat: 38.7844
    lon: -9.4381
    kind: religious
    interests: [history, nature]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 11
    hours: 'Mo-Su 09:00-17:30'
    note: Tiny cork-lined cells in the forest, easiest to reach by taxi.
  - name: Praia das Maçãs
    lat: 38.8255
    lon: -9.4697
    kind: beach
    interests: [beaches, family]
    rank: 2
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: A sandy cove with cold water and strong surf.
