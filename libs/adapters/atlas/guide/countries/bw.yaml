currency: USD
months: 5-10
stops: bw-okavango-delta bw-chobe bw-maun

destinations:
  bw-okavango-delta:
    name: Okavango Delta / Okavango / Okavangodelta / Moremi
    at: -19.1850 23.4100
    fame: 5
    summary: Floodwater spreads through the Kalahari in the dry season, with small camps reached by air.
    themes: safari wildlife nature romance
    nights: 3
    months: 5-10
    highs: 32 32 32 31 28 26 26 29 33 35 34 33
    rain: 115 105 75 25 4 1 0 0 3 16 52 88
    room: 1500
    airports: MUB
    around: driver
    dishes: seswaa, bream, morogo
    sights: |
      Moremi Game Reserve Drive / Moremi Game Reserve | -19.2200 23.4000 | safari 5 5h wildlife morning daily | 0 | | | Drives, included in camp rates, search for wild dogs and leopards.
      Okavango Mokoro Trip / mokoro safari | -19.1500 23.3500 | boat 5 3h nature wildlife | 0 | | | A poler guides your canoe through reeds when water allows.
      Xakanaxa Lagoon | -19.1750 23.3950 | boat 4 2h30 wildlife views afternoon | 0 | | | Camp boats visit heronries and hippo pools.
      Khwai River / Khwai | -19.1500 23.7800 | safari 4 5h wildlife | 60 | | | Community land allows walks and night drives.
      Okavango Helicopter Flight | -19.2500 23.2500 | experience 3 1h views wildlife | 380 | | | The pattern of channels shows only from above.

  bw-maun:
    name: Maun
    at: -19.9830 23.4250
    fame: 3
    summary: The delta's supply town offers its cheapest day trips.
    themes: safari wildlife adventure
    nights: 2
    months: 4-10
    highs: 33 32 32 31 28 26 26 29 33 35 35 33
    rain: 110 100 70 25 4 1 0 0 3 16 48 80
    room: 115
    airports: MUB
    around: driver
    dishes: seswaa, vetkoek, pap
    sights: |
      Boro River Mokoro Day | -19.8400 23.4000 | boat 5 6h nature wildlife tour:1h | 110 | | | Village polers combine a canoe trip with an island walk.
      Okavango Scenic Flight | -19.9730 23.4300 | experience 4 1h30 views wildlife | 160 | | | Light aircraft fly low over the floodplains.
      Makgadikgadi Pans / Makgadikgadi | -20.5000 25.2000 | safari 4 2d nature wildlife season:5-10 | 450 | | | Meet meerkats, then sleep in the open on the salt.
      Nxai Pan / Baines' Baobabs | -20.1120 24.7690 | safari 3 5h wildlife nature tour:2h30 | 240 | | | Zebras arrive with the summer rains.

  bw-chobe:
    name: Chobe / Chobe National Park / Kasane
    at: -17.8000 25.1500
    fame: 4
    summary: Huge numbers of elephants come to the river, an easy drive from Victoria Falls.
    themes: safari wildlife
    nights: 2
    months: 5-11
    highs: 31 31 31 30 28 26 26 29 33 35 33 31
    rain: 145 125 85 22 3 1 0 0 2 20 68 130
    room: 240
    airports: BBK VFA
    around: driver
    dishes: seswaa, bream, pap
    dayTrips: zw-victoria-falls
    sights: |
      Chobe River Cruise / Chobe River | -17.8150 25.1250 | boat 5 3h wildlife kids afternoon daily | 65 | | | Elephants swim across to graze on Sedudu Island.
      Chobe Riverfront Game Drive | -17.8350 25.0400 | safari 5 3h30 wildlife morning daily | 70 | | | Lions follow the buffalo along the floodplain.
      Savuti / Savute | -18.5650 24.0650 | safari 3 3d wildlife adventure | 950 | | | Camping trips reach a remote marsh known for predators.
      Kazungula Bridge | -17.7910 25.2630 | landmark 2 30m views | 0 | | = | Four countries almost meet at this bend of the Zambezi.

links: |
  bw-maun bw-okavango-delta | flight 30m | 220
  bw-okavango-delta bw-chobe | flight 1h20 | 400
  bw-maun bw-chobe | car 7h30
  bw-chobe zw-victoria-falls | transfer 2h | 45
  bw-chobe zm-livingstone | transfer 1h45 | 45
