name: Palma
countryCode: ES
lat: 39.5700
lon: 2.6500
size: small
summary: Mallorca's capital has a handsome old town, and buses and trains to the mountains and coves.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 4
currency: EUR
sights:
  - name: Palma Cathedral
    aliases: [La Seu]
    lat: 39.5675
    lon: 2.6483
    kind: religious
    interests: [architecture, art, history]
    rank: 5
    minutes: 75
    indoor: true
    children: true
    ticket: 11
    hours: 'Mo-Fr 10:00-15:15; Sa 10:00-14:15'
    bestTime: morning
    note: Morning sun lights the great rose window; summer hours are longer.
  - name: Palma Old Town
    lat: 39.5695
    lon: 2.6515
    kind: neighbourhood
    interests: [architecture, history, shopping]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: Look through the gates at the mansions' courtyards.
  - name: Sóller Railway
    lat: 39.5765
    lon: 2.6538
    kind: experience
    interests: [views, family, history]
    rank: 5
    minutes: 330
    indoor: false
    children: true
    ticket: 35
    hours: 'Mo-Su 10:00-19:30'
    bestTime: morning
    note: A wooden train crosses the mountains to Sóller and its tram; it pauses in midwinter.
  - name: Bellver Castle
    lat: 39.5638
    lon: 2.6193
    kind: palace
    interests: [history, views]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 4
    hours: 'Tu-Sa 10:00-18:00; Su 10:00-15:00'
    note: A round castle in pine woods above the bay.
  - name: Almudaina Palace
    lat: 39.5678
    lon: 2.6470
    kind: palace
    interests: [history]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    hours: 'Tu-Su 10:00-18:00'
    note: The Moorish fortress is still an official royal residence.
  - name: Valldemossa Village
    lat: 39.7100
    lon: 2.6225
    kind: neighbourhood
    interests: [architecture, history, views]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Chopin wintered in its charterhouse, which needs a ticket.
  - name: Caves of Drach
    aliases: [Cuevas del Drach]
    lat: 39.5358
    lon: 3.3303
    kind: nature
    interests: [nature, family]
    rank: 3
    minutes: 80
    indoor: true
    children: true
    ticket: 18
    note: Book a timed visit, which ends with music on an underground lake.
  - name: Miró Foundation Mallorca
    lat: 39.5550
    lon: 2.6098
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    hours: 'Tu-Sa 10:00-18:00; Su 10:00-15:00'
    note: The painter's studios are kept as he left them.
  - name: Mercat de l'Olivar
    lat: 39.5741
    lon: 2.6528
    kind: market
    interests: [food]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-14:30'
    bestTime: morning
    note: Eat at the counters in the fish hall.
  - name: Illetes Beach
    lat: 39.5380
    lon: 2.5915
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Small, clear coves at the end of a city bus line.
  - name: Santa Catalina Quarter
    lat: 39.5712
    lon: 2.6380
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The fishermen's quarter is now full of restaurants.
  - name: Arab Baths of Palma
    lat: 39.5664
    lon: 2.6522
    kind: ruins
    interests: [history]
    rank: 2
    minutes: 25
    indoor: false
    children: true
    hours: 'Mo-Su 10:00-18:00'
    note: One domed room survives in a small garden.
