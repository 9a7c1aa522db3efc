name: Florence
countryCode: IT
lat: 43.7715
lon: 11.2542
size: major
summary: Renaissance art packed into a centre you can cross in half an hour; the main galleries close on Mondays.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
dayTrips: [it-siena]
sights:
  - name: Uffizi Gallery
    aliases: [Uffizi]
    lat: 43.7678
    lon: 11.2553
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 165
    indoor: true
    children: false
    ticket: 29
    hours: 'Tu-Su 08:15-18:30'
    note: Reserve a time and save energy for the lower floor.
  - name: Florence Cathedral and Dome
    aliases: [Duomo, Brunelleschi's Dome]
    lat: 43.7731
    lon: 11.2560
    kind: religious
    interests: [architecture, history, views]
    rank: 5
    minutes: 105
    indoor: true
    children: false
    ticket: 30
    hours: 'Mo-Sa 10:15-15:45'
    note: The nave is free; the 463-step dome climb must be booked.
  - name: Accademia Gallery
    aliases: [Accademia, Michelangelo's David]
    lat: 43.7768
    lon: 11.2587
    kind: gallery
    interests: [art]
    rank: 5
    minutes: 70
    indoor: true
    children: false
    ticket: 20
    hours: 'Tu-Su 08:15-18:50'
    note: Book ahead to see the David without a long wait.
  - name: Ponte Vecchio
    lat: 43.7680
    lon: 11.2531
    kind: landmark
    interests: [history, architecture, shopping]
    rank: 4
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: See it whole from the Santa Trinita bridge.
  - name: Piazzale Michelangelo
    lat: 43.7629
    lon: 11.2650
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Arrive well before sunset for a place on the steps.
  - name: Piazza della Signoria
    lat: 43.7696
    lon: 11.2556
    kind: landmark
    interests: [art, history]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The sculpture in the loggia is free to see.
  - name: Palazzo Vecchio
    lat: 43.7693
    lon: 11.2562
    kind: palace
    interests: [history, art]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 18
    hours: 'Mo-We,Fr-Su 09:00-19:00; Th 09:00-14:00'
    note: The tower has a separate ticket and shuts in rain.
  - name: Pitti Palace
    lat: 43.7652
    lon: 11.2500
    kind: palace
    interests: [art, history]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 19
    hours: 'Tu-Su 08:15-18:30'
    note: Concentrate on the Palatine Gallery.
  - name: Boboli Gardens
    lat: 43.7625
    lon: 11.2484
    kind: park
    interests: [nature, views]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 13
    hours: 'Mo-Su 08:15-16:30'
    note: Steep gravel paths; it closes on the first and last Monday of the month.
  - name: Santa Croce
    lat: 43.7686
    lon: 11.2623
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 70
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Sa 09:30-17:30; Su 12:30-17:30'
    note: Michelangelo and Galileo are buried near Giotto's frescoes.
  - name: Bargello
    lat: 43.7704
    lon: 11.2580
    kind: museum
    interests: [art]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    ticket: 12
    hours: 'Tu-Su 08:15-13:50'
    note: Donatello's David stands upstairs; some days have longer hours.
  - name: Medici Chapels
    lat: 43.7751
    lon: 11.2535
    kind: museum
    interests: [art, architecture]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 11
    hours: 'Tu-Su 08:15-18:50'
    note: The entrance is behind San Lorenzo.
  - name: Mercato Centrale
    lat: 43.7766
    lon: 11.2532
    kind: market
    interests: [food]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-23:00'
    note: Produce stalls close after lunch and on Sundays; the food hall stays open.
  - name: Opera del Duomo Museum
    lat: 43.7731
    lon: 11.2579
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Su 08:30-19:00'
    note: The original baptistery doors are here, covered by the cathedral passes.
  - name: Santa Maria Novella
    lat: 43.7746
    lon: 11.2494
    kind: religious
    interests: [art, architecture]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 8
    hours: 'Mo-Th,Sa 09:00-17:00; Fr 11:00-17:00; Su 13:00-17:00'
    note: Masaccio's Trinity is minutes from the station.
  - name: San Miniato al Monte
    lat: 43.7595
    lon: 11.2650
    kind: religious
    interests: [architecture, views]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 09:30-13:00,15:00-19:00'
    note: Five minutes above Piazzale Michelangelo and much calmer.
  - name: Oltrarno and Santo Spirito
    lat: 43.7668
    lon: 11.2474
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Workshops give way to aperitivo tables in the square.
  - name: Galileo Museum
    lat: 43.7677
    lon: 11.2560
    kind: museum
    interests: [science, history]
    rank: 2
    minutes: 70
    indoor: true
    children: true
    ticket: 14
    hours: 'Mo,We-Su 09:30-18:00; Tu 09:30-13:00'
    note: Galileo's telescopes sit among globes and instruments.
  - name: Stibbert Museum
    lat: 43.7930
    lon: 11.2553
    kind: museum
    interests: [history, family]
    rank: 2
    minutes: 80
    indoor: true
    children: true
    ticket: 10
    hours: 'Mo-We 10:00-14:00; Fr-Su 10:00-18:00'
    note: A procession of armoured horsemen fills a collector's villa.
  - name: Fiesole
    lat: 43.8068
    lon: 11.2927
    kind: neighbourhood
    interests: [views, history]
    rank: 2
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Bus 7 climbs to this hill town and its Roman theatre.
