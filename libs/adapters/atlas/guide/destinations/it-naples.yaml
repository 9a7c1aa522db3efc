name: Naples
countryCode: IT
lat: 40.8470
lon: 14.2520
size: small
summary: A dense, noisy city with superb food and the best access to Pompeii and Vesuvius.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
dayTrips: [it-rome]
sights:
  - name: Pompeii
    lat: 40.7497
    lon: 14.4869
    kind: ruins
    interests: [history]
    rank: 5
    minutes: 270
    indoor: false
    children: false
    ticket: 20
    hours: 'Mo-Su 09:00-17:00'
    bestTime: morning
    note: Take the train to Pompei Scavi and bring water and a hat.
  - name: Naples Archaeological Museum
    aliases: [MANN]
    lat: 40.8534
    lon: 14.2505
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 150
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo,We-Su 09:00-19:30'
    note: The finest mosaics and frescoes from Pompeii are kept here.
  - name: Spaccanapoli
    lat: 40.8484
    lon: 14.2555
    kind: neighbourhood
    interests: [history, food, architecture]
    rank: 5
    minutes: 105
    indoor: false
    children: true
    ticket: 0
    note: Detour to the nativity workshops and the pizzerias on Via dei Tribunali.
  - name: Sansevero Chapel
    aliases: [Veiled Christ]
    lat: 40.8492
    lon: 14.2549
    kind: museum
    interests: [art]
    rank: 4
    minutes: 40
    indoor: true
    children: false
    ticket: 12
    hours: 'Mo,We-Su 09:00-19:00'
    note: Timed tickets sell out days or weeks ahead.
  - name: Herculaneum
    aliases: [Ercolano]
    lat: 40.8060
    lon: 14.3475
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    ticket: 16
    hours: 'Mo-Su 08:30-17:00'
    note: Smaller and better preserved than Pompeii.
  - name: Mount Vesuvius
    aliases: [Vesuvius]
    lat: 40.8214
    lon: 14.4260
    kind: nature
    interests: [hiking, views, nature]
    rank: 4
    minutes: 150
    indoor: false
    children: false
    ticket: 12
    hours: 'Mo-Su 09:00-15:00'
    note: Book the crater path online; bad weather closes it.
  - name: Castel Sant'Elmo
    lat: 40.8437
    lon: 14.2390
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 5
    hours: 'Mo-Su 08:30-18:30'
    note: Ride a funicular to Vomero for the view of the bay.
  - name: Naples Underground
    aliases: [Napoli Sotterranea]
    lat: 40.8511
    lon: 14.2568
    kind: experience
    interests: [history]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Su 10:00-18:00'
    note: The tour includes an optional, very narrow passage.
  - name: Piazza del Plebiscito
    lat: 40.8359
    lon: 14.2486
    kind: landmark
    interests: [architecture]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: The Galleria Umberto arcade is round the corner.
  - name: Naples Seafront
    aliases: [Lungomare]
    lat: 40.8300
    lon: 14.2465
    kind: neighbourhood
    interests: [views, food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Join the evening stroll past Castel dell'Ovo.
  - name: Capodimonte Museum
    lat: 40.8670
    lon: 14.2505
    kind: gallery
    interests: [art, nature]
    rank: 3
    minutes: 135
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo,Tu,Th-Su 08:30-19:30'
    note: A hilltop gallery in a large free park.
