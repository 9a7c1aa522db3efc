name: Madrid
countryCode: ES
lat: 40.4169
lon: -3.7035
size: major
summary: Three great art museums and a late-eating street life; dinner rarely starts before nine.
goodMonths: [3, 4, 5, 6, 9, 10, 11]
idealNights: 3
currency: EUR
dayTrips: [es-toledo]
sights:
  - name: Prado Museum
    aliases: [Prado]
    lat: 40.4138
    lon: -3.6921
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 180
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Sa 10:00-20:00; Su 10:00-19:00'
    note: Start with Velázquez, Goya and Bosch; the last two hours are free but crowded.
  - name: Royal Palace of Madrid
    aliases: [Palacio Real]
    lat: 40.4180
    lon: -3.7143
    kind: palace
    interests: [history, art]
    rank: 5
    minutes: 120
    indoor: true
    children: false
    ticket: 18
    hours: 'Mo-Sa 10:00-18:00; Su 10:00-16:00'
    note: Book ahead, and check for closures for state events.
  - name: Retiro Park
    aliases: [El Retiro]
    lat: 40.4153
    lon: -3.6845
    kind: park
    interests: [nature, family]
    rank: 5
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 06:00-22:00'
    note: Rowing boats are for hire on the main pond.
  - name: Reina Sofía Museum
    aliases: [Reina Sofia]
    lat: 40.4080
    lon: -3.6946
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo,We-Sa 10:00-21:00; Su 10:00-14:30'
    note: Picasso's Guernica is the centrepiece.
  - name: Thyssen-Bornemisza Museum
    aliases: [Thyssen]
    lat: 40.4161
    lon: -3.6949
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 14
    hours: 'Mo 12:00-16:00; Tu-Su 10:00-19:00'
    note: Begin on the top floor to go in date order.
  - name: Plaza Mayor
    lat: 40.4155
    lon: -3.7074
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: Side-street bars sell the local squid sandwich.
  - name: San Miguel Market
    lat: 40.4154
    lon: -3.7090
    kind: market
    interests: [food]
    rank: 3
    minutes: 50
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-24:00'
    note: Good for sampling tapas, at tourist prices.
  - name: Puerta del Sol
    lat: 40.4169
    lon: -3.7034
    kind: landmark
    interests: [history]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: Find the bear statue and the kilometre zero plaque.
  - name: Gran Vía
    lat: 40.4203
    lon: -3.7058
    kind: neighbourhood
    interests: [architecture, shopping]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: Walk from the Metrópolis building to Plaza de España.
  - name: Temple of Debod
    lat: 40.4240
    lon: -3.7178
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The park round this Egyptian temple is the favourite sunset spot.
  - name: La Latina
    lat: 40.4122
    lon: -3.7095
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 4
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Move from bar to bar along Cava Baja.
  - name: El Rastro
    lat: 40.4087
    lon: -3.7073
    kind: market
    interests: [shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    hours: 'Su 09:00-15:00'
    bestTime: morning
    note: The antiques are in the side streets; watch your pockets.
  - name: Bernabéu Stadium
    aliases: [Santiago Bernabéu]
    lat: 40.4531
    lon: -3.6883
    kind: experience
    interests: [family]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 37
    hours: 'Mo-Sa 09:30-19:00; Su 10:00-18:30'
    note: The tour is cut short around match days.
  - name: National Archaeological Museum of Spain
    lat: 40.4235
    lon: -3.6893
    kind: museum
    interests: [history]
    rank: 3
    minutes: 105
    indoor: true
    children: false
    ticket: 3
    hours: 'Tu-Sa 09:30-20:00; Su 09:30-15:00'
    note: The Lady of Elche is the star of an uncrowded museum.
  - name: Royal Collections Gallery
    lat: 40.4160
    lon: -3.7155
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 14
    hours: 'Mo-Sa 10:00-20:00; Su 10:00-19:00'
    note: Tapestries and carriages fill a new building below the cathedral.
  - name: Almudena Cathedral
    lat: 40.4157
    lon: -3.7146
    kind: religious
    interests: [architecture]
    rank: 2
    minutes: 30
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-20:00'
    note: The painted ceiling is surprisingly modern.
  - name: Malasaña
    lat: 40.4265
    lon: -3.7040
    kind: neighbourhood
    interests: [nightlife, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Vintage shops and bars surround Plaza del Dos de Mayo.
  - name: Círculo de Bellas Artes Rooftop
    lat: 40.4184
    lon: -3.6966
    kind: viewpoint
    interests: [views, nightlife]
    rank: 2
    minutes: 45
    indoor: false
    children: false
    ticket: 6
    hours: 'Mo-Su 10:00-24:00'
    bestTime: evening
    note: A lift goes to a terrace bar above Calle de Alcalá.
  - name: Madrid Río
    lat: 40.3975
    lon: -3.7050
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    note: Slides and playgrounds are strung along the river.
  - name: National Museum of Natural Sciences
    lat: 40.4405
    lon: -3.6897
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 90
    indoor: true
    children: true
    ticket: 7
    hours: 'Tu-Fr 10:00-17:00; Sa,Su 10:00-20:00'
    note: Fossils and mounted animals occupy two separate wings.
