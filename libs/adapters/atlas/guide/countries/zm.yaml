currency: USD
months: 5-10
stops: zm-livingstone zm-south-luangwa

destinations:
  zm-livingstone:
    name: Livingstone
    at: -17.8500 25.8560
    fame: 4
    summary: Zambia's side of Victoria Falls gets closest to the water but nearly dries by November.
    themes: nature adventure wildlife
    nights: 2
    months: 3-9
    highs: 30 30 31 30 28 26 26 29 33 35 33 31
    rain: 165 140 85 25 4 1 0 0 2 25 72 160
    room: 140
    airports: LVI VFA
    around: transit
    dishes: nshima, bream, ifisashi
    dayTrips: zw-victoria-falls bw-chobe
    sights: |
      Knife-Edge Bridge / Victoria Falls Zambian side | -17.9260 25.8615 | nature 5 2h nature views steps | 20 | | | A footbridge passes straight through the spray.
      Devil's Pool / Livingstone Island | -17.9240 25.8560 | experience 5 2h30 adventure views steps season:8-12 | 150 | | | Guides take confident swimmers to the lip at low water.
      Boiling Pot Trail | -17.9275 25.8590 | hike 3 1h15 hiking views strenuous | 0 | | | Steps descend to a whirlpool beneath the bridge.
      Mosi-oa-Tunya Rhino Walk | -17.8650 25.7900 | safari 4 3h wildlife hiking morning | 110 | | | Rangers lead you on foot to white rhinos.
      Livingstone Museum | -17.8475 25.8555 | museum 3 1h15 history indoor | 5 | | = | It holds the explorer's letters and Zambian archaeology.

  zm-south-luangwa:
    name: South Luangwa / South Luangwa National Park / Mfuwe
    at: -13.1000 31.7900
    fame: 3
    summary: The home of the walking safari has many leopards and a river full of hippos.
    themes: safari wildlife
    nights: 4
    months: 6-10
    highs: 31 31 32 32 31 29 29 31 35 38 36 33
    rain: 205 185 140 40 4 0 0 0 1 15 80 170
    room: 550
    airports: MFU
    around: driver
    dishes: nshima, ifisashi, bream
    sights: |
      South Luangwa Game Drive | -13.0700 31.7800 | safari 5 4h wildlife morning daily | 85 | | | Tracks loop round lagoons and ebony groves.
      Luangwa Walking Safari | -13.0300 31.8600 | hike 5 4h wildlife hiking morning season:6-10 | 95 | | | A guide and an armed scout lead small groups.
      Luangwa Night Drive | -13.1200 31.7500 | safari 4 4h wildlife night daily | 60 | | | The spotlight often finds a hunting leopard.
      Luangwa Bridge at Mfuwe | -13.0970 31.7860 | viewpoint 2 30m wildlife views | 0 | | | Hippos and crocodiles lie below the park gate.
