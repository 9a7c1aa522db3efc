name: Bruges
countryCode: BE
lat: 51.2087
lon: 3.2245
size: small
summary: A preserved medieval canal town that is at its best once day visitors leave.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 2
currency: EUR
dayTrips: [be-brussels]
sights:
  - name: Belfry of Bruges and the Markt
    aliases: [Belfort]
    lat: 51.2082
    lon: 3.2248
    kind: viewpoint
    interests: [history, views]
    rank: 5
    minutes: 70
    indoor: false
    children: false
    ticket: 15
    hours: 'Mo-Su 10:00-18:00'
    note: Book a slot for the 366 steps.
  - name: Bruges Canal Boat Trip
    lat: 51.2072
    lon: 3.2275
    kind: experience
    interests: [views, family]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 15
    hours: 'Mar-Nov Mo-Su 10:00-18:00'
    note: All the jetties offer the same half-hour route.
  - name: Basilica of the Holy Blood
    lat: 51.2082
    lon: 3.2268
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 30
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: See both the bare lower chapel and the painted upper one.
  - name: Church of Our Lady
    lat: 51.2047
    lon: 3.2245
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 45
    indoor: true
    children: false
    ticket: 9
    hours: 'Mo-Sa 09:30-17:00; Su 13:30-17:00'
    note: The ticket is for the section with Michelangelo's Madonna.
  - name: Groeninge Museum
    lat: 51.2055
    lon: 3.2267
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 75
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo,Tu,Th-Su 09:30-17:00'
    note: A small collection led by Van Eyck.
  - name: Beguinage and Minnewater
    lat: 51.2012
    lon: 3.2228
    kind: park
    interests: [history, nature]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-18:30'
    note: The white courtyard asks for silence; swans gather outside.
  - name: De Halve Maan Brewery
    lat: 51.2025
    lon: 3.2242
    kind: experience
    interests: [food]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 16
    bestTime: afternoon
    note: The tour has steep stairs and ends with a beer.
  - name: Choco-Story Bruges
    lat: 51.2107
    lon: 3.2263
    kind: museum
    interests: [food, family]
    rank: 2
    minutes: 60
    indoor: true
    children: true
    ticket: 15
    hours: 'Mo-Su 10:00-17:00'
    note: A praline demonstration and samples close the visit.
  - name: Rozenhoedkaai
    lat: 51.2073
    lon: 3.2281
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The best-known canal corner is loveliest at dusk.
