name: Prague
countryCode: CZ
lat: 50.0865
lon: 14.4200
size: major
summary: An intact Gothic and Baroque centre that is best walked early, before the main route fills.
goodMonths: [4, 5, 6, 9, 10, 12]
idealNights: 3
currency: CZK
sights:
  - name: Prague Castle
    aliases: [St Vitus Cathedral]
    lat: 50.0909
    lon: 14.4005
    kind: palace
    interests: [history, architecture, views]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 450
    hours: 'Mo-Su 09:00-16:00'
    bestTime: morning
    note: One ticket covers the cathedral and Golden Lane; the cathedral opens at noon on Sundays.
  - name: Charles Bridge
    aliases: [Karlův most]
    lat: 50.0865
    lon: 14.4114
    kind: landmark
    interests: [history, architecture, views]
    rank: 5
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: It is only quiet near dawn and late at night.
  - name: Old Town Square and Astronomical Clock
    aliases: [Astronomical Clock]
    lat: 50.0870
    lon: 14.4207
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: The clock's figures move on the hour.
  - name: Jewish Museum in Prague
    aliases: [Josefov, Old Jewish Cemetery]
    lat: 50.0897
    lon: 14.4172
    kind: museum
    interests: [history]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 600
    hours: 'Mo-Fr,Su 09:00-16:30'
    note: The synagogues and cemetery also close on Jewish holidays.
  - name: Malá Strana
    aliases: [Lesser Town]
    lat: 50.0875
    lon: 14.4045
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: Leave Nerudova for the quieter lanes on either side.
  - name: Petřín Tower
    lat: 50.0835
    lon: 14.3951
    kind: viewpoint
    interests: [views, nature, family]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 250
    hours: 'Mo-Su 10:00-18:00'
    note: Check whether the funicular is running, as the walk is steep.
  - name: Strahov Monastery Library
    lat: 50.0861
    lon: 14.3893
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 190
    hours: 'Mo-Su 09:00-17:00'
    note: The two painted halls are seen from their doorways.
  - name: Vyšehrad
    lat: 50.0644
    lon: 14.4190
    kind: park
    interests: [history, views]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Quiet ramparts enclose the cemetery where Dvořák lies.
  - name: St Nicholas Church
    lat: 50.0880
    lon: 14.4032
    kind: religious
    interests: [architecture, art]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 150
    hours: 'Mo-Su 09:00-16:00'
    note: Climb to the gallery to see the frescoes closer.
  - name: National Museum Prague
    lat: 50.0789
    lon: 14.4309
    kind: museum
    interests: [history, science, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 360
    hours: 'Mo-Su 10:00-18:00'
    note: The dome looks down Wenceslas Square.
  - name: Wenceslas Square
    lat: 50.0815
    lon: 14.4272
    kind: neighbourhood
    interests: [history, shopping]
    rank: 2
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: Look into the Lucerna arcade.
  - name: Municipal House
    lat: 50.0877
    lon: 14.4282
    kind: landmark
    interests: [architecture, art]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 320
    note: The Art Nouveau salons are seen on a tour.
  - name: Letná Park
    lat: 50.0950
    lon: 14.4160
    kind: park
    interests: [views, nature]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: The terrace looks along the line of bridges.
  - name: Kampa Island and Lennon Wall
    aliases: [Lennon Wall]
    lat: 50.0855
    lon: 14.4078
    kind: park
    interests: [art, family]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Steps lead down from the west end of Charles Bridge.
  - name: Klementinum
    lat: 50.0866
    lon: 14.4160
    kind: landmark
    interests: [history, architecture, views]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 380
    note: Book the tour for the tower and a glimpse of the library.
  - name: Dancing House
    lat: 50.0755
    lon: 14.4142
    kind: landmark
    interests: [architecture]
    rank: 2
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: Best seen from the bridge opposite.
  - name: Prague Zoo
    lat: 50.1170
    lon: 14.4060
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 240
    indoor: false
    children: true
    ticket: 330
    hours: 'Mo-Su 09:00-16:00'
    note: A large hillside zoo with longer summer hours.
  - name: National Technical Museum
    lat: 50.0974
    lon: 14.4248
    kind: museum
    interests: [science, family]
    rank: 2
    minutes: 120
    indoor: true
    children: true
    ticket: 300
    hours: 'Tu-Su 09:00-18:00'
    note: The transport hall stacks aircraft above locomotives.
  - name: Náplavka
    lat: 50.0700
    lon: 14.4143
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 2
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Quayside bars open on warm evenings, and a market on Saturday mornings.
  - name: Wallenstein Garden
    lat: 50.0900
    lon: 14.4075
    kind: park
    interests: [nature, architecture]
    rank: 2
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    hours: 'Apr-Oct Mo-Su 09:00-19:00'
    note: Peacocks wander beside an artificial dripstone wall.
