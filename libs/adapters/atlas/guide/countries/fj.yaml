currency: FJD
months: 5-10
stops: fj-mamanuca-islands fj-nadi fj-yasawa-islands fj-coral-coast

destinations:
  fj-nadi:
    name: Nadi / Denarau / Port Denarau
    at: -17.7730 177.3800
    fame: 3
    summary: The airport town and its resort marina are the way to the islands.
    themes: family island beaches
    nights: 2
    months: 5-10
    highs: 32 32 31 31 30 29 29 29 29 30 31 32
    rain: 340 310 340 190 90 65 47 65 75 95 135 190
    room: 160
    airports: NAN
    around: transit
    dishes: kokoda, lovo, roti with curry, kava
    dayTrips: fj-mamanuca-islands
    sights: |
      Garden of the Sleeping Giant | -17.7130 177.4700 | park 4 1h30 nature kids | 28 | | | Orchids line a boardwalk into the forest.
      Sabeto Mud Pools | -17.7200 177.4850 | spa 4 1h30 wellness kids | 30 | | | Wear an old swimsuit for the mud and hot springs.
      Sri Siva Subramaniya Temple | -17.8073 177.4150 | religious 3 40m architecture | 5 | | Sri Siva Subramaniya temple | Cover up for the brightly painted Hindu temple.
      Nadi Market | -17.8010 177.4165 | market 3 45m food morning | 0 | | | Buy kava root here as a gift for village visits.
      South Sea Island | -17.6930 177.3120 | beach 4 5h beaches diving kids boat:30m | 220 | | | The nearest sand cay makes an easy day with lunch.
      Port Denarau Marina | -17.7725 177.3810 | neighbourhood 2 1h30 food shopping step-free evening | 0 | | | Waterside restaurants face the island ferries.

  fj-mamanuca-islands:
    name: Mamanuca Islands / Mamanucas / Malolo
    at: -17.7730 177.1950
    fame: 4
    summary: Small resort islands with calm lagoons lie an hour from Nadi.
    themes: beaches island romance family surfing diving
    nights: 4
    months: 5-10
    highs: 31 31 31 30 29 28 28 28 29 29 30 31
    rain: 280 270 290 160 80 60 45 55 65 80 115 160
    room: 380
    airports: NAN
    around: transit
    dishes: kokoda, lovo, walu in coconut cream
    sights: |
      Malolo Lailai Beach | -17.7770 177.1920 | beach 5 4h beaches kids daily | 0 | | Malolo Lailai | The shallow lagoon is best for swimming at high tide.
      Monuriki / Modriki / Cast Away Island | -17.6100 177.0340 | beach 4 3h beaches diving boat:45m | 220 | | = | Cast Away was filmed on this uninhabited island.
      Malolo Barrier Reef Snorkelling | -17.8000 177.1400 | boat 4 3h diving wildlife kids daily | 90 | | | Boats stop at coral gardens and a tidal sandbank.
      Cloudbreak | -17.8880 177.1850 | boat 3 4h surfing | 180 | | | The reef wave is for experts; others watch from the boat.
      Mana Island | -17.6730 177.1070 | beach 3 4h beaches diving boat:30m | 150 | | Mana Island (Fiji) | Coral lies within wading distance of the north beach.

  fj-yasawa-islands:
    name: Yasawa Islands / Yasawas
    at: -16.9440 177.3680
    fame: 4
    summary: One daily catamaran links a chain of hilly islands with simple beach resorts.
    themes: beaches island diving romance
    nights: 4
    months: 5-10
    highs: 31 31 31 30 29 28 28 28 28 29 30 31
    rain: 240 240 280 180 85 75 45 60 70 80 120 150
    room: 290
    airports: NAN
    around: transit
    dishes: lovo, kokoda, cassava cake
    sights: |
      Blue Lagoon Fiji / Nanuya Lailai | -16.9460 177.3650 | beach 5 4h beaches diving kids daily | 0 | | | Islands enclose calm water with fish right off the sand.
      Sawa-i-Lau Caves | -16.8500 177.4680 | nature 5 2h nature adventure steps boat:35m | 140 | | Sawa-i-Lau | Swim in a limestone chamber and duck through to a second.
      Drawaqa Manta Channel | -17.1670 177.1900 | boat 4 2h wildlife diving boat:1h15 season:5-10 | 180 | | | Mantas feed in the passage around high tide.
      Nacula Beach | -16.9170 177.3830 | beach 4 4h beaches diving kids daily | 0 | | | The island's southern beach can be swum at any tide.
      Nacula Village | -16.8950 177.4150 | experience 3 2h history kids | 40 | | | Cover shoulders and knees, and take off your hat.

  fj-coral-coast:
    name: Fiji Coral Coast / Coral Coast / Sigatoka / Korotogo
    at: -18.1730 177.5450
    fame: 3
    summary: Family resorts line the main island's reef, with rivers and villages inland.
    themes: beaches family adventure diving
    nights: 3
    months: 5-10
    highs: 31 31 31 30 28 28 27 27 28 29 30 30
    rain: 270 250 290 190 105 80 75 85 95 105 130 180
    room: 190
    airports: NAN
    around: transit
    dishes: palusami, kokoda, lovo
    sights: |
      Natadola Beach | -18.1040 177.3190 | beach 5 4h beaches kids daily | 0 | | | The main island's best beach has water at all tides.
      Sigatoka Sand Dunes | -18.1660 177.4850 | nature 4 2h hiking history views steps | 10 | | = | The wind uncovers ancient pottery in the dunes.
      Sigatoka River Village Trip | -18.0300 177.5500 | boat 4 4h30 adventure history kids | 300 | | | Jet boats run upriver for kava and lunch.
      Beqa Lagoon Shark Dive / Pacific Harbour | -18.3000 178.0600 | boat 4 4h30 diving wildlife tour:1h15 | 520 | | | Certified divers watch bull sharks without a cage.
      Biausevu Waterfall | -18.1850 177.7350 | hike 3 2h30 hiking nature steps | 35 | | | A village guide leads across streams to the pool.
      Tavuni Hill Fort | -18.1180 177.5370 | ruins 2 1h history views steps | 15 | | | A Tongan chief fortified this ridge over the river.

areas:
  viti-levu:
    name: Viti Levu
    stops: fj-coral-coast fj-nadi

links: |
  fj-nadi fj-mamanuca-islands | ferry 1h | 55
  fj-nadi fj-yasawa-islands | ferry 4h30 | 105
  fj-mamanuca-islands fj-yasawa-islands | ferry 5h30 | 130
  fj-nadi fj-coral-coast | transfer 1h20 | 25
