currency: EUR
months: 11-6
stops: cv-sal cv-mindelo cv-santo-antao cv-boa-vista

destinations:
  cv-sal:
    name: Sal / Ilha do Sal / Sal Island
    at: 16.5990 -22.9050
    fame: 4
    summary: A flat desert island of winter sun, white sand and steady wind.
    themes: beaches island surfing family
    nights: 6
    months: 10-6
    highs: 25 25 25 26 26 27 28 30 30 30 28 26
    rain: 4 2 1 0 0 0 1 14 32 10 3 2
    room: 115
    airports: SID
    around: transit
    dishes: cachupa, grilled tuna, lobster
    stay: Santa Maria
    sights: |
      Santa Maria Beach | 16.5950 -22.9100 | beach 5 4h beaches kids daily | 0 | | | Fishermen land tuna beside the main resort beach.
      Ponta Preta | 16.6060 -22.9290 | beach 3 3h beaches surfing | 0 | | | Winter waves are for experts.
      Kite Beach Sal | 16.6250 -22.8980 | beach 3 2h surfing beaches | 0 | | | The wind is strongest from December to April.
      Pedra de Lume Salt Pans | 16.7680 -22.8950 | nature 4 1h30 wellness nature | 6 | | | Float in brine inside a volcanic crater.
      Buracona / Blue Eye of Sal | 16.7990 -22.9920 | nature 3 1h15 nature steps | 3 | | | Late-morning sun lights a sea cave blue.
      Shark Bay Sal | 16.7450 -22.8960 | nature 3 1h wildlife kids | 5 | | | Wade in reef shoes near young lemon sharks.
      Sal Turtle Watch | 16.6450 -22.8920 | experience 4 2h30 wildlife evening season:7-10 | 30 | | | Licensed guides find nesting loggerheads after dark.

  cv-boa-vista:
    name: Boa Vista Island / Boavista / Sal Rei
    at: 16.1770 -22.9170
    fame: 3
    summary: Dunes and huge empty beaches surround a few large resorts.
    themes: beaches island desert
    nights: 6
    months: 10-6
    highs: 25 25 26 26 27 28 29 30 31 30 28 26
    rain: 3 2 0 0 0 0 2 17 35 12 3 1
    room: 130
    airports: BVC
    around: transit
    dishes: cachupa, goat's cheese, grilled wahoo
    sights: |
      Praia de Chaves | 16.1300 -22.9130 | beach 5 4h beaches daily | 0 | | | Dunes half bury an old brickworks.
      Praia do Estoril | 16.1690 -22.9150 | beach 4 4h beaches surfing kids daily | 0 | | | An islet shelters the town beach.
      Santa Mónica Beach Boa Vista | 15.9850 -22.8600 | beach 4 3h beaches nature tour:50m | 35 | | | The immense southern beach has strong currents.
      Viana Desert | 16.1500 -22.8500 | nature 4 1h30 nature adventure | 25 | | | White dunes drift across dark rock.
      Cabo Santa Maria Wreck | 16.2020 -22.8520 | landmark 3 1h30 views history | 25 | | | A freighter has been rusting here since 1968.
      Boa Vista Whale Watching | 16.1600 -22.9600 | boat 3 3h wildlife season:3-5 | 65 | | | Humpbacks calve in the bay in spring.

  cv-mindelo:
    name: Mindelo / São Vicente Island
    at: 16.8870 -24.9880
    fame: 3
    summary: Cesária Évora's harbour town has live music most nights.
    themes: island nightlife city
    nights: 2
    months: 11-7
    highs: 24 24 24 25 25 26 27 28 29 28 27 25
    rain: 4 2 1 0 0 0 2 18 45 18 6 2
    room: 65
    airports: VXE
    around: transit
    dishes: cachupa, buzio, grilled tuna
    dayTrips: cv-santo-antao
    sights: |
      Mindelo Historic Centre | 16.8865 -24.9875 | neighbourhood 5 2h history architecture food | 0 | | | Painted houses run from the palace to the fish market.
      Mindelo Morna Bars | 16.8900 -24.9870 | show 4 2h nightlife evening | 5 | | | Singers start late in small restaurants.
      Laginha Beach | 16.8965 -24.9925 | beach 3 3h beaches kids | 0 | | | Turquoise water lies a short walk from town.
      Monte Verde São Vicente | 16.8690 -24.9340 | viewpoint 3 1h30 views | 12 | | | A cobbled road climbs to the island's top.
      São Pedro Beach | 16.8270 -25.0650 | beach 3 2h30 wildlife beaches | 20 | | | Fishermen take snorkellers out to green turtles.

  cv-santo-antao:
    name: Santo Antão / Ponta do Sol Cape Verde
    at: 17.2010 -25.0910
    fame: 3
    summary: Cobbled mule paths cross steep green valleys on Cape Verde's walking island.
    themes: hiking island mountains
    nights: 4
    months: 10-5
    highs: 23 23 24 24 25 26 27 28 29 28 26 24
    rain: 12 6 3 1 0 0 6 45 90 45 15 10
    room: 55
    airports: VXE
    around: transit
    dishes: cachupa, goat's cheese with papaya, grogue
    sights: |
      Paul Valley / Cova Crater / Vale do Paúl | 17.1130 -25.0550 | hike 5 5h hiking views strenuous | 10 | | | Descend from the crater through coffee and sugar cane.
      Cruzinha Coastal Path | 17.1750 -25.1450 | hike 5 5h30 hiking views strenuous | 15 | | | Arrange a lift back from the end of the cliff path.
      Fontainhas | 17.1890 -25.1060 | viewpoint 4 2h views hiking steps | 0 | | | Painted houses perch on a narrow spur.
      Estrada da Corda / Delgadim | 17.1420 -25.0800 | viewpoint 4 2h30 views | 25 | | | The old road follows a ridge between two ravines.
      Xôxô Valley / Ribeira da Torre | 17.1400 -25.0670 | hike 3 3h hiking nature steps | 0 | | | A rock needle stands above banana terraces.

links: |
  cv-mindelo cv-santo-antao | ferry 2h | 19
  cv-sal cv-boa-vista | ferry 3h | 30
