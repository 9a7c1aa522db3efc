name: Queenstown
countryCode: NZ
lat: -45.0312
lon: 168.6626
size: small
summary: A lakeside base for hiking, skiing and adventure sports; Milford Sound takes a separate twelve-hour day.
goodMonths: [1, 2, 3, 4, 7, 8, 11, 12]
idealNights: 3
currency: NZD
sights:
  - name: Skyline Gondola and Luge
    lat: -45.0268
    lon: 168.6495
    kind: viewpoint
    interests: [views, family]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 66
    hours: 'Mo-Su 09:30-20:00'
    note: Luge rides cost extra, and one is rarely enough.
  - name: TSS Earnslaw Cruise
    lat: -45.0335
    lon: 168.6580
    kind: experience
    interests: [history, views, family]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 115
    note: You can watch the stokers on this 1912 steamer.
  - name: Shotover Jet
    lat: -44.9865
    lon: 168.6715
    kind: experience
    interests: [nature]
    rank: 4
    minutes: 65
    indoor: false
    children: false
    ticket: 179
    hours: 'Mo-Su 09:30-16:00'
    note: The canyon ride has a minimum height for children.
  - name: Arrowtown
    lat: -44.9385
    lon: 168.8330
    kind: neighbourhood
    interests: [history, food]
    rank: 4
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: Visit the Chinese miners' huts; autumn colour peaks in April.
  - name: Glenorchy
    lat: -44.8500
    lon: 168.3850
    kind: nature
    interests: [nature, views, hiking]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    note: The 45-minute lake drive ends at an easy lagoon boardwalk.
  - name: Queenstown Hill
    lat: -45.0190
    lon: 168.6750
    kind: nature
    interests: [hiking, views]
    rank: 3
    minutes: 165
    indoor: false
    children: false
    ticket: 0
    bestTime: morning
    note: A steady 500-metre climb starts in town.
  - name: Kawarau Bridge Bungy
    lat: -45.0088
    lon: 168.8997
    kind: experience
    interests: [views]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 09:30-16:00'
    note: Watching is free; jumps cost about 300 dollars.
  - name: Queenstown Gardens
    lat: -45.0370
    lon: 168.6610
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: A flat lakeside loop with a disc golf course.
  - name: Kiwi Park
    lat: -45.0285
    lon: 168.6560
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 85
    indoor: false
    children: true
    ticket: 55
    hours: 'Mo-Su 09:30-17:00'
    note: Time your visit for a kiwi feeding.
  - name: Gibbston Valley
    lat: -45.0120
    lon: 168.9150
    kind: experience
    interests: [food]
    rank: 3
    minutes: 120
    indoor: false
    children: false
    ticket: 35
    hours: 'Mo-Su 10:00-17:00'
    bestTime: afternoon
    note: Taste pinot noir by tour bus or along the cycle trail.
