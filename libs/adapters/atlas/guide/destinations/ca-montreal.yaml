name: Montréal
countryCode: CA
lat: 45.5050
lon: -73.5630
size: small
summary: A French-speaking city of markets and summer festivals, bitterly cold in winter.
goodMonths: [5, 6, 7, 8, 9, 10]
idealNights: 3
currency: CAD
sights:
  - name: Old Montréal
    aliases: [Vieux-Montréal]
    lat: 45.5065
    lon: -73.5535
    kind: neighbourhood
    interests: [history, architecture, food]
    rank: 5
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Follow Rue Saint-Paul and return along the Old Port.
  - name: Notre-Dame Basilica of Montréal
    lat: 45.5045
    lon: -73.5561
    kind: religious
    interests: [architecture, art]
    rank: 5
    minutes: 45
    indoor: true
    children: true
    ticket: 16
    hours: 'Mo-Fr 09:00-16:30; Sa 09:00-16:00; Su 12:30-16:00'
    note: The evening light show is ticketed separately.
  - name: Mount Royal
    lat: 45.5038
    lon: -73.5873
    kind: park
    interests: [views, nature, hiking]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: The terrace by the chalet overlooks downtown.
  - name: Jean-Talon Market
    lat: 45.5364
    lon: -73.6147
    kind: market
    interests: [food]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Late summer is the best time for Québec produce.
  - name: Montréal Museum of Fine Arts
    lat: 45.4985
    lon: -73.5794
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 31
    hours: 'Tu-Su 10:00-17:00'
    note: Tunnels connect the pavilions.
  - name: Montréal Botanical Garden
    lat: 45.5570
    lon: -73.5565
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 24
    hours: 'Tu-Su 09:00-17:00'
    note: Lanterns light the gardens on autumn evenings.
  - name: Biodôme
    lat: 45.5597
    lon: -73.5497
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 105
    indoor: true
    children: true
    ticket: 24
    hours: 'Tu-Su 09:00-17:00'
    note: Walk through five habitats in the former Olympic velodrome.
  - name: Saint Joseph's Oratory
    lat: 45.4922
    lon: -73.6173
    kind: religious
    interests: [architecture, views]
    rank: 3
    minutes: 65
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 07:00-20:00'
    note: The terrace faces the sunset.
  - name: Plateau and Mile End
    lat: 45.5230
    lon: -73.5950
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 4
    minutes: 110
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Wood-fired bagel bakeries stay open late.
  - name: Pointe-à-Callière
    lat: 45.5026
    lon: -73.5542
    kind: museum
    interests: [history, family]
    rank: 3
    minutes: 100
    indoor: true
    children: true
    ticket: 29
    hours: 'Tu-Fr 10:00-17:00; Sa,Su 11:00-17:00'
    note: The route runs underground through the city's first foundations.
