name: London
countryCode: GB
lat: 51.5101
lon: -0.1276
size: major
summary: Royal landmarks, theatre and free national museums, spread widely enough that days are best planned by district.
goodMonths: [4, 5, 6, 7, 8, 9, 10]
idealNights: 5
currency: GBP
dayTrips: [gb-bath]
sights:
  - name: British Museum
    lat: 51.5194
    lon: -0.1270
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 150
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: Reserve a free slot and see the Egyptian rooms first.
  - name: Tower of London
    lat: 51.5081
    lon: -0.0759
    kind: landmark
    interests: [history, family]
    rank: 5
    minutes: 180
    indoor: false
    children: true
    ticket: 36
    hours: 'Tu-Sa 09:00-16:30; Su,Mo 10:00-16:30'
    bestTime: morning
    note: Go straight to the Crown Jewels at opening.
  - name: Westminster Abbey
    lat: 51.4993
    lon: -0.1273
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 100
    indoor: true
    children: false
    ticket: 31
    hours: 'Mo-Fr 09:30-15:30; Sa 09:00-15:00'
    note: Sundays are for worship only; evensong is free.
  - name: Big Ben and the Houses of Parliament
    aliases: [Big Ben]
    lat: 51.5007
    lon: -0.1246
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    note: The clearest view is from the far end of Westminster Bridge.
  - name: National Gallery
    lat: 51.5089
    lon: -0.1283
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Th,Sa,Su 10:00-18:00; Fr 10:00-21:00'
    note: Free entry makes a short visit from Trafalgar Square worthwhile.
  - name: Natural History Museum
    lat: 51.4967
    lon: -0.1764
    kind: museum
    interests: [science, family, nature]
    rank: 4
    minutes: 150
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:50'
    note: Book a free slot in school holidays.
  - name: Tower Bridge
    lat: 51.5055
    lon: -0.0754
    kind: landmark
    interests: [architecture, views]
    rank: 4
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: Crossing is free; the high walkways are ticketed.
  - name: St Paul's Cathedral
    lat: 51.5138
    lon: -0.0984
    kind: religious
    interests: [architecture, history, views]
    rank: 4
    minutes: 100
    indoor: true
    children: false
    ticket: 26
    hours: 'Mo,Tu,Th-Sa 08:30-16:30; We 10:00-16:30'
    note: The top of the dome is 528 steps up.
  - name: Buckingham Palace
    lat: 51.5014
    lon: -0.1419
    kind: palace
    interests: [history]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The guard changes on selected mornings; the State Rooms open by ticket in summer.
  - name: Victoria and Albert Museum
    aliases: [V&A]
    lat: 51.4966
    lon: -0.1722
    kind: museum
    interests: [art, history]
    rank: 4
    minutes: 120
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:45'
    note: See the Cast Courts and the tiled café rooms.
  - name: Tate Modern
    lat: 51.5076
    lon: -0.0994
    kind: gallery
    interests: [art]
    rank: 4
    minutes: 105
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: Arrive over the Millennium Bridge from St Paul's.
  - name: Borough Market
    lat: 51.5055
    lon: -0.0910
    kind: market
    interests: [food]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Fr 10:00-17:00; Sa 09:00-17:00; Su 10:00-16:00'
    note: Come before noon to beat the lunch queues.
  - name: London Eye
    lat: 51.5033
    lon: -0.1196
    kind: viewpoint
    interests: [views, family]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 33
    hours: 'Mo-Su 11:00-18:00'
    note: A turn takes half an hour and costs less booked ahead.
  - name: Covent Garden
    lat: 51.5120
    lon: -0.1228
    kind: neighbourhood
    interests: [shopping, food, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Street performers work the piazza most of the day.
  - name: Churchill War Rooms
    lat: 51.5021
    lon: -0.1290
    kind: museum
    interests: [history]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 33
    hours: 'Mo-Su 09:30-18:00'
    note: The wartime bunker is cramped, so book an early slot.
  - name: Hyde Park
    lat: 51.5073
    lon: -0.1657
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 05:00-24:00'
    note: Boats can be hired on the Serpentine in the warmer months.
  - name: Science Museum
    lat: 51.4978
    lon: -0.1745
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 135
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: The hands-on Wonderlab costs extra.
  - name: Royal Observatory Greenwich
    aliases: [Greenwich]
    lat: 51.4769
    lon: -0.0005
    kind: museum
    interests: [science, history, views]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 24
    hours: 'Mo-Su 10:00-17:00'
    note: Come by river boat and walk up through the park.
  - name: Camden Market
    lat: 51.5415
    lon: -0.1463
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-18:00'
    note: Walk in along the canal from Regent's Park.
  - name: Soho
    lat: 51.5133
    lon: -0.1320
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 3
    minutes: 105
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Handy for dinner before or after a West End show.
  - name: Kew Gardens
    lat: 51.4787
    lon: -0.2956
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 210
    indoor: false
    children: true
    ticket: 24
    hours: 'Mo-Su 10:00-16:00'
    note: The glasshouses work in any weather, and summer closing is later.
  - name: South Bank
    lat: 51.5068
    lon: -0.1160
    kind: neighbourhood
    interests: [views, art, food]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A traffic-free river walk runs from the Eye to Tower Bridge.
  - name: Sky Garden
    lat: 51.5112
    lon: -0.0835
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Fr 10:00-18:00; Sa,Su 11:00-21:00'
    note: Free tickets are released a few weeks ahead.
