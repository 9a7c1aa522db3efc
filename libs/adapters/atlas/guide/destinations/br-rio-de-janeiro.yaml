name: Rio de Janeiro
countryCode: BR
lat: -22.9680
lon: -43.1830
size: major
summary: Beaches beneath granite peaks; save the summits for clear weather and keep phones out of sight on the street.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 4
currency: BRL
sights:
  - name: Christ the Redeemer
    aliases: [Cristo Redentor, Corcovado]
    lat: -22.9519
    lon: -43.2105
    kind: landmark
    interests: [views, architecture]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 130
    hours: 'Mo-Su 08:00-18:00'
    bestTime: morning
    note: Book an early cog train from Cosme Velho.
  - name: Sugarloaf Mountain
    aliases: [Pão de Açúcar]
    lat: -22.9555
    lon: -43.1665
    kind: viewpoint
    interests: [views, nature]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 195
    hours: 'Mo-Su 08:30-20:00'
    bestTime: afternoon
    note: Two cable cars climb from here; go up 90 minutes before sunset.
  - name: Copacabana Beach
    aliases: [Copacabana]
    lat: -22.9711
    lon: -43.1822
    kind: beach
    interests: [beaches, family]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: Hire a chair, bring little and heed the surf flags.
  - name: Ipanema Beach
    aliases: [Ipanema]
    lat: -22.9868
    lon: -43.2050
    kind: beach
    interests: [beaches, views]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    note: The beachfront road closes to cars on Sundays.
  - name: Selarón Steps
    aliases: [Escadaria Selarón]
    lat: -22.9153
    lon: -43.1792
    kind: landmark
    interests: [art]
    rank: 4
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: Come early to see the tiles without a queue.
  - name: Rio Botanical Garden
    lat: -22.9675
    lon: -43.2239
    kind: park
    interests: [nature, family]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 80
    hours: 'Mo,Tu,Th-Su 08:00-17:00; We 11:00-17:00'
    note: Watch for toucans and marmosets near the palm avenue.
  - name: Santa Teresa
    lat: -22.9215
    lon: -43.1860
    kind: neighbourhood
    interests: [art, food, views]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    note: Ride the yellow tram up from the centre.
  - name: Museum of Tomorrow
    aliases: [Museu do Amanhã]
    lat: -22.8941
    lon: -43.1794
    kind: museum
    interests: [science, architecture, family]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 40
    hours: 'Mo,Tu,Th-Su 10:00-18:00'
    note: A science museum on a pier in the renewed port.
  - name: Maracanã
    lat: -22.9121
    lon: -43.2302
    kind: experience
    interests: [history, family]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 95
    hours: 'Mo-Su 09:00-16:00'
    note: Tours are shortened on match days.
  - name: Arpoador
    lat: -22.9900
    lon: -43.1913
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Crowds applaud the sunset from the rock.
  - name: Parque Lage
    lat: -22.9605
    lon: -43.2119
    kind: park
    interests: [nature, architecture]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:00-17:00'
    note: Forest paths surround a mansion below Corcovado.
  - name: Lapa
    lat: -22.9130
    lon: -43.1800
    kind: neighbourhood
    interests: [nightlife]
    rank: 3
    minutes: 135
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Take a taxi to and from the samba clubs by the arches.
  - name: Royal Portuguese Reading Room
    lat: -22.9054
    lon: -43.1822
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 25
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Fr 10:00-17:00'
    note: One room with three storeys of carved bookcases.
  - name: Rio Metropolitan Cathedral
    lat: -22.9108
    lon: -43.1807
    kind: religious
    interests: [architecture]
    rank: 2
    minutes: 25
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    note: The concrete cone is lined with huge stained-glass strips.
  - name: São Bento Monastery
    lat: -22.8970
    lon: -43.1780
    kind: religious
    interests: [art, history]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 07:00-17:30'
    note: Monks sing Gregorian chant at Sunday morning Mass.
  - name: Confeitaria Colombo
    lat: -22.9052
    lon: -43.1786
    kind: experience
    interests: [food, architecture]
    rank: 2
    minutes: 45
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Sa 11:00-17:00'
    note: Have coffee in the mirrored hall of 1894.
  - name: AquaRio
    lat: -22.8932
    lon: -43.1925
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 100
    indoor: true
    children: true
    ticket: 160
    hours: 'Mo-Su 09:00-17:00'
    note: A wet-weather option on the port tram line.
  - name: Copacabana Fort
    lat: -22.9863
    lon: -43.1877
    kind: landmark
    interests: [history, views]
    rank: 3
    minutes: 65
    indoor: false
    children: true
    ticket: 10
    hours: 'Tu-Su 10:00-19:00'
    note: Its cafés look along the whole beach.
  - name: Mirante Dona Marta
    lat: -22.9450
    lon: -43.1963
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-17:00'
    bestTime: morning
    note: Go by taxi for a view of both Christ and Sugarloaf.
  - name: Rodrigo de Freitas Lagoon
    lat: -22.9730
    lon: -43.2160
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    note: A flat cycle path circles the water.
