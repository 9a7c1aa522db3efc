name: Orlando
countryCode: US
lat: 28.5380
lon: -81.3790
size: small
summary: The theme parks lie well south-west of downtown; each takes a day, and prices change with the date.
goodMonths: [1, 2, 3, 4, 10, 11, 12]
idealNights: 5
currency: USD
sights:
  - name: Magic Kingdom
    aliases: [Walt Disney World, Disney World]
    lat: 28.4187
    lon: -81.5812
    kind: amusement
    interests: [family]
    rank: 5
    minutes: 480
    indoor: false
    children: true
    ticket: 170
    hours: 'Mo-Su 09:00-21:00'
    bestTime: morning
    note: Allow extra time for the monorail or ferry from the car park.
  - name: Universal Islands of Adventure
    lat: 28.4717
    lon: -81.4712
    kind: amusement
    interests: [family]
    rank: 5
    minutes: 450
    indoor: false
    children: true
    ticket: 145
    hours: 'Mo-Su 09:00-19:00'
    bestTime: morning
    note: It has Hogsmeade and the biggest coasters.
  - name: Epcot
    lat: 28.3747
    lon: -81.5494
    kind: amusement
    interests: [family, food, science]
    rank: 4
    minutes: 450
    indoor: false
    children: true
    ticket: 160
    hours: 'Mo-Su 09:00-21:00'
    bestTime: morning
    note: Ride first, then eat your way round the lagoon.
  - name: Universal Studios Florida
    lat: 28.4770
    lon: -81.4684
    kind: amusement
    interests: [family]
    rank: 4
    minutes: 420
    indoor: false
    children: true
    ticket: 145
    hours: 'Mo-Su 09:00-19:00'
    bestTime: morning
    note: The train from Diagon Alley to Hogsmeade needs a two-park ticket.
  - name: Disney's Hollywood Studios
    lat: 28.3575
    lon: -81.5583
    kind: amusement
    interests: [family]
    rank: 4
    minutes: 450
    indoor: false
    children: true
    ticket: 165
    hours: 'Mo-Su 09:00-21:00'
    bestTime: morning
    note: Go to the Star Wars rides as the gates open.
  - name: Disney's Animal Kingdom
    lat: 28.3575
    lon: -81.5905
    kind: amusement
    interests: [family, nature]
    rank: 4
    minutes: 420
    indoor: false
    children: true
    ticket: 150
    hours: 'Mo-Su 09:00-18:00'
    bestTime: morning
    note: The safari animals are liveliest early.
  - name: Kennedy Space Center
    lat: 28.5233
    lon: -80.6819
    kind: museum
    interests: [science, history, family]
    rank: 4
    minutes: 360
    indoor: true
    children: true
    ticket: 77
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: Take the bus to the Saturn V hall first; you need a car or a tour from Orlando.
  - name: Disney Springs
    lat: 28.3703
    lon: -81.5190
    kind: neighbourhood
    interests: [shopping, food, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-23:00'
    bestTime: evening
    note: Shops and restaurants by a lake, with no park ticket needed.
  - name: Lake Eola Park
    lat: 28.5437
    lon: -81.3730
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: Swans and pedal boats in the middle of downtown.
  - name: Morse Museum
    lat: 28.6009
    lon: -81.3514
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    hours: 'Tu-Sa 09:30-16:00; Su 13:00-16:00'
    note: A great collection of Tiffany glass in leafy Winter Park.
  - name: Gatorland
    lat: 28.3556
    lon: -81.4035
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 180
    indoor: false
    children: true
    ticket: 35
    hours: 'Mo-Su 10:00-17:00'
    note: An old-fashioned alligator park with a marsh boardwalk.
