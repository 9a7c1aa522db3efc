name: Rome
countryCode: IT
lat: 41.8986
lon: 12.4769
size: major
summary: Ancient ruins, the Vatican and Baroque squares, mostly walkable but needing tickets booked well ahead.
goodMonths: [3, 4, 5, 6, 9, 10, 11]
idealNights: 4
currency: EUR
dayTrips: [it-naples, it-florence]
sights:
  - name: Colosseum
    aliases: [Colosseo, Coliseum]
    lat: 41.8902
    lon: 12.4922
    kind: ruins
    interests: [history, architecture]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 18
    hours: 'Mo-Su 08:30-16:30'
    note: Named, timed tickets also cover the Forum; it stays open later in summer.
  - name: Vatican Museums
    aliases: [Sistine Chapel, Vatican]
    lat: 41.9065
    lon: 12.4536
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 210
    indoor: true
    children: false
    ticket: 25
    hours: 'Mo-Sa 08:00-20:00'
    note: Book weeks ahead and cover shoulders and knees.
  - name: St Peter's Basilica
    aliases: [San Pietro]
    lat: 41.9022
    lon: 12.4539
    kind: religious
    interests: [art, architecture, history]
    rank: 5
    minutes: 105
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-19:00'
    bestTime: morning
    note: Security queues are shortest early; papal audiences restrict Wednesday mornings.
  - name: Roman Forum and Palatine Hill
    aliases: [Roman Forum, Palatine Hill]
    lat: 41.8925
    lon: 12.4853
    kind: ruins
    interests: [history]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-16:30'
    note: Entry needs the Colosseum ticket, which covers it; there is little shade.
  - name: Pantheon
    lat: 41.8986
    lon: 12.4769
    kind: landmark
    interests: [history, architecture]
    rank: 4
    minutes: 40
    indoor: true
    children: true
    ticket: 7
    hours: 'Mo-Su 09:00-19:00'
    note: Visits pause for Mass at weekends.
  - name: Trevi Fountain
    aliases: [Fontana di Trevi]
    lat: 41.9009
    lon: 12.4833
    kind: landmark
    interests: [art, architecture]
    rank: 4
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Come early or late; access to the basin's edge may be ticketed.
  - name: Borghese Gallery
    aliases: [Galleria Borghese]
    lat: 41.9142
    lon: 12.4921
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 18
    hours: 'Tu-Su 09:00-19:00'
    note: Two-hour slots for the Berninis and Caravaggios must be reserved.
  - name: Piazza Navona
    lat: 41.8992
    lon: 12.4731
    kind: landmark
    interests: [art, architecture]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: Bernini's river fountain stands in the outline of a Roman stadium.
  - name: Trastevere
    lat: 41.8895
    lon: 12.4705
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Start at Santa Maria in Trastevere and stay for dinner.
  - name: Spanish Steps
    aliases: [Piazza di Spagna]
    lat: 41.9060
    lon: 12.4828
    kind: landmark
    interests: [architecture, shopping]
    rank: 3
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: Sitting on the steps can bring a fine.
  - name: Castel Sant'Angelo
    lat: 41.9031
    lon: 12.4663
    kind: landmark
    interests: [history, views]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 16
    hours: 'Tu-Su 09:00-19:30'
    note: A spiral ramp climbs through Hadrian's tomb to a roof terrace.
  - name: Capitoline Museums
    lat: 41.8930
    lon: 12.4826
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 18
    hours: 'Mo-Su 09:30-19:30'
    note: The lower gallery opens onto a view of the Forum.
  - name: Villa Borghese Gardens
    lat: 41.9130
    lon: 12.4850
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Hire a pedal cart or a rowing boat.
  - name: Campo de' Fiori
    lat: 41.8956
    lon: 12.4722
    kind: market
    interests: [food, shopping]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 07:00-14:00'
    bestTime: morning
    note: Pair the stalls with a slice from the corner bakery.
  - name: Baths of Caracalla
    lat: 41.8790
    lon: 12.4924
    kind: ruins
    interests: [history, architecture]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 8
    hours: 'Tu-Su 09:00-16:30'
    note: Huge ruins with few crowds.
  - name: Appian Way
    aliases: [Via Appia Antica]
    lat: 41.8522
    lon: 12.5207
    kind: ruins
    interests: [history, hiking, nature]
    rank: 3
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: Walk or cycle south from the tomb of Cecilia Metella.
  - name: Santa Maria Maggiore
    lat: 41.8976
    lon: 12.4985
    kind: religious
    interests: [art, history]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 07:00-18:45'
    note: Fifth-century mosaics run above the nave columns.
  - name: Basilica of San Clemente
    lat: 41.8893
    lon: 12.4976
    kind: religious
    interests: [history]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Sa 09:00-12:30,14:00-18:00; Su 12:00-18:00'
    note: Book the excavations to descend to an older church and a Mithraic shrine.
  - name: Janiculum Terrace
    aliases: [Gianicolo]
    lat: 41.8916
    lon: 12.4614
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Walk up from Trastevere for evening light on the domes.
  - name: Ostia Antica
    lat: 41.7558
    lon: 12.2917
    kind: ruins
    interests: [history]
    rank: 3
    minutes: 210
    indoor: false
    children: true
    ticket: 18
    hours: 'Tu-Su 08:30-16:30'
    note: Rome's ancient port is half an hour by local train from Piramide.
  - name: Explora Children's Museum
    lat: 41.9140
    lon: 12.4745
    kind: museum
    interests: [family, science]
    rank: 2
    minutes: 105
    indoor: true
    children: true
    ticket: 11
    hours: 'Tu-Su 10:00-18:45'
    note: Play sessions start at fixed times and need booking.
  - name: Monti
    lat: 41.8950
    lon: 12.4912
    kind: neighbourhood
    interests: [nightlife, food, shopping]
    rank: 2
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Wine bars cluster round the fountain square near the Forum.
