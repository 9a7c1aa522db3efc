name: Vienna
countryCode: AT
lat: 48.2082
lon: 16.3719
size: major
summary: Habsburg palaces, art and coffee houses, tied together by easy trams.
goodMonths: [4, 5, 6, 9, 10, 12]
idealNights: 4
currency: EUR
dayTrips: [sk-bratislava]
sights:
  - name: Schönbrunn Palace
    lat: 48.1858
    lon: 16.3128
    kind: palace
    interests: [history, architecture, nature]
    rank: 5
    minutes: 195
    indoor: false
    children: true
    ticket: 38
    hours: 'Mo-Su 08:30-17:00'
    bestTime: morning
    note: Book the rooms ahead; the main gardens are free.
  - name: St Stephen's Cathedral
    aliases: [Stephansdom]
    lat: 48.2085
    lon: 16.3731
    kind: religious
    interests: [history, architecture, views]
    rank: 5
    minutes: 50
    indoor: true
    children: false
    ticket: 8
    hours: 'Mo-Sa 09:00-11:30,13:00-16:30; Su 13:00-16:30'
    note: The north tower has a lift and the south only stairs.
  - name: Kunsthistorisches Museum
    lat: 48.2038
    lon: 16.3617
    kind: museum
    interests: [art, history]
    rank: 5
    minutes: 150
    indoor: true
    children: false
    ticket: 23
    hours: 'Tu-Su 10:00-18:00'
    note: Leave time for the Bruegel room and the Kunstkammer.
  - name: Upper Belvedere
    aliases: [Belvedere]
    lat: 48.1915
    lon: 16.3809
    kind: gallery
    interests: [art, architecture]
    rank: 5
    minutes: 105
    indoor: true
    children: false
    ticket: 21
    hours: 'Mo-Su 09:00-18:00'
    note: An early slot gives you room in front of Klimt's Kiss.
  - name: Hofburg and Sisi Museum
    aliases: [Hofburg]
    lat: 48.2076
    lon: 16.3660
    kind: palace
    interests: [history]
    rank: 4
    minutes: 105
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 09:00-17:30'
    note: The route continues through the imperial apartments.
  - name: Naschmarkt
    lat: 48.1984
    lon: 16.3630
    kind: market
    interests: [food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Sa 08:00-18:00'
    bestTime: morning
    note: A flea market joins the food stalls on Saturdays.
  - name: Vienna State Opera
    lat: 48.2031
    lon: 16.3691
    kind: landmark
    interests: [architecture, art]
    rank: 4
    minutes: 50
    indoor: true
    children: false
    ticket: 15
    note: Tour times vary; cheap standing places are sold for performances.
  - name: Prater and the Giant Ferris Wheel
    aliases: [Prater, Riesenrad]
    lat: 48.2166
    lon: 16.3959
    kind: amusement
    interests: [family, views]
    rank: 3
    minutes: 105
    indoor: false
    children: true
    ticket: 15
    bestTime: evening
    note: The fairground is free to enter and mostly rests in winter.
  - name: Albertina
    lat: 48.2046
    lon: 16.3682
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 100
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 10:00-18:00'
    note: Monet to Picasso, plus restored state rooms.
  - name: Leopold Museum
    lat: 48.2026
    lon: 16.3592
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 90
    indoor: true
    children: false
    ticket: 19
    hours: 'Mo,We-Su 10:00-18:00'
    note: The place for Schiele, inside the MuseumsQuartier.
  - name: State Hall of the National Library
    aliases: [Prunksaal]
    lat: 48.2062
    lon: 16.3668
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 11
    hours: 'Tu-Su 10:00-18:00'
    note: One spectacular Baroque library room.
  - name: Karlskirche
    lat: 48.1982
    lon: 16.3719
    kind: religious
    interests: [architecture]
    rank: 3
    minutes: 40
    indoor: true
    children: false
    ticket: 10
    hours: 'Mo-Sa 09:00-18:00; Su 12:00-19:00'
    note: The pond in front reflects the dome at dusk.
  - name: Schönbrunn Zoo
    lat: 48.1822
    lon: 16.3028
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    ticket: 29
    hours: 'Mo-Su 09:00-16:30'
    note: The world's oldest zoo stays open later in summer.
  - name: Natural History Museum Vienna
    lat: 48.2052
    lon: 16.3598
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 120
    indoor: true
    children: true
    ticket: 18
    hours: 'Mo,We-Su 09:00-18:00'
    note: See the meteorites and the Venus of Willendorf.
  - name: Imperial Treasury
    lat: 48.2068
    lon: 16.3655
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 18
    hours: 'Mo,We-Su 09:00-17:30'
    note: The Holy Roman Empire's crown is kept here.
  - name: Hundertwasser House
    lat: 48.2073
    lon: 16.3943
    kind: landmark
    interests: [architecture, art]
    rank: 2
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: These are private flats, seen from the street.
  - name: Stadtpark
    lat: 48.2045
    lon: 16.3805
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: The gilded Strauss statue is near the Kursalon.
  - name: Haus der Musik
    lat: 48.2040
    lon: 16.3731
    kind: museum
    interests: [art, science, family]
    rank: 2
    minutes: 90
    indoor: true
    children: true
    ticket: 19
    hours: 'Mo-Su 10:00-22:00'
    note: An interactive sound museum that stays open late.
  - name: Grinzing
    lat: 48.2555
    lon: 16.3420
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 2
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Tram 38 ends among the wine taverns.
  - name: Graben and Kohlmarkt
    lat: 48.2088
    lon: 16.3695
    kind: neighbourhood
    interests: [shopping, architecture, food]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Pedestrian streets and old cake shops link the cathedral to the Hofburg.
