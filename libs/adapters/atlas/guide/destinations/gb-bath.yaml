name: Bath
countryCode: GB
lat: 51.3813
lon: -2.3590
size: small
summary: A small Georgian spa city built around Roman hot springs.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 2
currency: GBP
dayTrips: [gb-london]
sights:
  - name: Roman Baths
    lat: 51.3810
    lon: -2.3596
    kind: ruins
    interests: [history]
    rank: 5
    minutes: 110
    indoor: true
    children: true
    ticket: 28
    hours: 'Mo-Su 09:00-18:00'
    note: Book a timed ticket; there is no bathing here.
  - name: Royal Crescent
    lat: 51.3872
    lon: -2.3681
    kind: landmark
    interests: [architecture]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: Walk up by way of the Circus.
  - name: Bath Abbey
    lat: 51.3815
    lon: -2.3587
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 40
    indoor: true
    children: false
    ticket: 8
    hours: 'Mo-Sa 10:00-17:30'
    note: Look up for the fan vaulting; Sunday visiting is limited.
  - name: Pulteney Bridge
    lat: 51.3830
    lon: -2.3578
    kind: landmark
    interests: [architecture, views]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: See the bridge and weir together from Grand Parade.
  - name: Thermae Bath Spa
    lat: 51.3803
    lon: -2.3615
    kind: experience
    interests: [views]
    rank: 4
    minutes: 135
    indoor: false
    children: false
    ticket: 44
    hours: 'Mo-Su 09:00-21:00'
    bestTime: evening
    note: The rooftop pool is for ages 16 and over.
  - name: Holburne Museum
    lat: 51.3859
    lon: -2.3510
    kind: gallery
    interests: [art]
    rank: 2
    minutes: 70
    indoor: true
    children: false
    ticket: 13
    hours: 'Mo-Su 10:00-17:00'
    note: A small art collection at the end of Great Pulteney Street.
  - name: No. 1 Royal Crescent
    lat: 51.3868
    lon: -2.3671
    kind: museum
    interests: [history]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 16
    hours: 'Tu-Su 10:00-17:30'
    note: One house in the crescent is furnished as in the late 1700s.
  - name: Royal Victoria Park
    lat: 51.3870
    lon: -2.3760
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: There is a big playground and a botanical garden.
  - name: Alexandra Park
    lat: 51.3745
    lon: -2.3590
    kind: viewpoint
    interests: [views]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Steep steps behind the station lead to a view of the whole city.
