name: Melbourne
countryCode: AU
lat: -37.8150
lon: 144.9660
size: small
summary: A city of laneway cafés, galleries and sport, with free trams in the centre.
goodMonths: [1, 2, 3, 4, 10, 11, 12]
idealNights: 3
currency: AUD
sights:
  - name: Melbourne Laneways
    aliases: [Hosier Lane]
    lat: -37.8166
    lon: 144.9691
    kind: neighbourhood
    interests: [art, food, shopping]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    note: Link Hosier Lane, Degraves Street and the Block Arcade.
  - name: National Gallery of Victoria
    aliases: [NGV]
    lat: -37.8226
    lon: 144.9689
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 120
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Australian art is in a second building at Federation Square.
  - name: Queen Victoria Market
    lat: -37.8076
    lon: 144.9568
    kind: market
    interests: [food, shopping]
    rank: 4
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu,Th,Fr 06:00-15:00; Sa 06:00-16:00; Su 09:00-16:00'
    bestTime: morning
    note: The deli hall is the best part.
  - name: Royal Botanic Gardens Melbourne
    lat: -37.8304
    lon: 144.9796
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:30-17:30'
    note: There is a separate garden for children.
  - name: Melbourne Cricket Ground
    aliases: [MCG]
    lat: -37.8200
    lon: 144.9834
    kind: experience
    interests: [history, family]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 38
    hours: 'Mo-Su 10:00-16:00'
    note: Tours do not run on major event days.
  - name: State Library Victoria
    lat: -37.8098
    lon: 144.9652
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: Look down on the domed reading room from level six.
  - name: Melbourne Museum
    lat: -37.8033
    lon: 144.9717
    kind: museum
    interests: [science, family, history]
    rank: 3
    minutes: 135
    indoor: true
    children: true
    ticket: 18
    hours: 'Mo-Su 09:00-17:00'
    note: It has a triceratops and a strong First Peoples gallery.
  - name: St Kilda
    lat: -37.8650
    lon: 144.9730
    kind: beach
    interests: [beaches, family]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Book a free evening slot to see penguins on the pier.
  - name: Shrine of Remembrance
    lat: -37.8305
    lon: 144.9734
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 50
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: The balcony looks back to the skyline.
  - name: Fitzroy
    lat: -37.7985
    lon: 144.9785
    kind: neighbourhood
    interests: [nightlife, food, shopping]
    rank: 3
    minutes: 105
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Brunswick and Gertrude streets have the bars.
