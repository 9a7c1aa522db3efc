name: Edinburgh
countryCode: GB
lat: 55.9510
lon: -3.1900
size: small
summary: A hilly, walkable capital whose room prices soar during the August festivals.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 3
currency: GBP
sights:
  - name: Edinburgh Castle
    lat: 55.9486
    lon: -3.1999
    kind: landmark
    interests: [history, views]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 22
    hours: 'Mo-Su 09:30-17:00'
    bestTime: morning
    note: Book ahead; the gun fires at one o'clock except on Sundays.
  - name: Royal Mile
    lat: 55.9496
    lon: -3.1909
    kind: neighbourhood
    interests: [history, architecture, shopping]
    rank: 5
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    note: Walk downhill from the castle, stopping at St Giles' and the side closes.
  - name: Arthur's Seat
    lat: 55.9441
    lon: -3.1618
    kind: nature
    interests: [hiking, views]
    rank: 4
    minutes: 135
    indoor: false
    children: false
    ticket: 0
    note: The summit is rocky and windy, so wear proper shoes.
  - name: National Museum of Scotland
    lat: 55.9470
    lon: -3.1897
    kind: museum
    interests: [history, science, family]
    rank: 4
    minutes: 135
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Hands-on galleries and a roof terrace are included.
  - name: Palace of Holyroodhouse
    lat: 55.9527
    lon: -3.1723
    kind: palace
    interests: [history]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 22
    hours: 'Mo,Th-Su 09:30-16:30'
    note: It opens daily in summer but closes for royal visits.
  - name: Calton Hill
    lat: 55.9550
    lon: -3.1827
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A ten-minute climb gives the classic skyline.
  - name: Scottish National Gallery
    lat: 55.9509
    lon: -3.1957
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: A manageable collection above Princes Street Gardens.
  - name: Royal Yacht Britannia
    lat: 55.9822
    lon: -3.1773
    kind: museum
    interests: [history]
    rank: 3
    minutes: 105
    indoor: true
    children: true
    ticket: 21
    hours: 'Mo-Su 10:00-16:30'
    note: Take the tram to Ocean Terminal.
  - name: Dean Village
    lat: 55.9523
    lon: -3.2180
    kind: neighbourhood
    interests: [architecture, nature]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: Follow the riverside path on to Stockbridge.
  - name: Grassmarket and Victoria Street
    lat: 55.9476
    lon: -3.1955
    kind: neighbourhood
    interests: [nightlife, food, shopping]
    rank: 3
    minutes: 75
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Old pubs line the square below the castle rock.
