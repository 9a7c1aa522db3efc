currency: EUR
months: 6-9 12-3
stops: fi-helsinki fi-rovaniemi fi-saariselka fi-levi fi-turku

destinations:
  fi-helsinki:
    name: Helsinki / Helsingfors
    at: 60.1690 24.9450
    fame: 4
    summary: A seaside capital of design, public saunas and island fortresses.
    themes: city art wellness food
    nights: 2
    months: 5-9
    highs: -1 -1 2 8 15 19 22 21 16 9 4 2
    rain: 53 38 34 34 38 60 57 81 56 73 69 58
    room: 140
    airports: HEL
    around: transit
    dishes: salmon soup, Karelian pies, cinnamon buns
    eat: Kallio, Punavuori
    stay: Kluuvi, Kamppi, Punavuori
    dayTrips: ee-tallinn
    sights: |
      Suomenlinna / Sveaborg | 60.1455 24.9880 | landmark 5 3h history views kids steps boat:20m | 7 | | Suomenlinna | A public ferry reaches the sea fortress all year.
      Helsinki Cathedral / Senate Square | 60.1704 24.9522 | religious 5 45m architecture history | 10 | | Helsinki Cathedral | The white church tops a broad flight of steps.
      Temppeliaukio Church / Rock Church | 60.1730 24.9252 | religious 4 35m architecture indoor step-free | 8 | | Temppeliaukio Church | It was blasted from granite and roofed with copper.
      Helsinki Market Square / Kauppatori / Old Market Hall | 60.1673 24.9535 | market 4 1h food shopping morning | 0 | | Market Square, Helsinki | Eat salmon soup and watch out for the gulls.
      Oodi Library | 60.1738 24.9381 | landmark 4 50m architecture indoor kids step-free | 0 | | Helsinki Central Library Oodi | The top floor is the city's living room.
      Löyly Sauna / Löyly | 60.1520 24.9305 | spa 4 2h wellness | 27 | | | Book a mixed session with swimsuits and a dip in the sea.
      Uspenski Cathedral | 60.1686 24.9600 | religious 3 30m architecture indoor steps | 5 | | = | The red-brick Orthodox church closes on Mondays.
      Ateneum | 60.1701 24.9441 | gallery 3 1h30 art indoor step-free | 23 | Tu-Su 10:00-17:00 | = | The home of classic Finnish painting.
      Sibelius Monument | 60.1820 24.9134 | landmark 2 25m art | 0 | | Sibelius Monument (Helsinki) | Six hundred steel pipes form a wave.
      Porvoo Old Town / Porvoo | 60.3960 25.6580 | neighbourhood 4 3h history architecture bus:1h | 20 | | Porvoo | Red storehouses line the river below cobbled lanes.
      Nuuksio National Park | 60.305 24.500 | hike 3 4h hiking nature kids bus:1h | 9 | | = | Marked loops pass forest lakes and campfire shelters.

  fi-rovaniemi:
    name: Rovaniemi
    at: 66.5020 25.7300
    fame: 4
    summary: Lapland's capital on the Arctic Circle, for Santa, huskies and the northern lights.
    themes: family aurora adventure nature
    nights: 3
    months: 12-3 9
    highs: -7 -7 -2 4 11 17 20 17 11 3 -2 -5
    rain: 45 37 38 34 50 66 82 70 60 56 54 48
    room: 200
    airports: RVN
    around: transit
    dishes: sautéed reindeer, salmon soup, squeaky cheese with cloudberries
    sights: |
      Santa Claus Village / Santa's Village / Santa Village | 66.5436 25.8472 | amusement 5 4h family shopping kids step-free | 0 | | Santa Claus Village | Meeting Santa is free, but photographs and rides are not.
      Rovaniemi Husky Safari | 66.580 25.950 | experience 5 3h adventure family kids season:12-3 | 190 | | | Compare the distance on the sledge when booking.
      Rovaniemi Northern Lights Tour / Rovaniemi Northern Lights / northern lights / aurora borealis | 66.700 25.600 | experience 5 4h nature night daily season:9-3 | 130 | | | Allow several nights, as cloud is common.
      Rovaniemi Reindeer Farm | 66.610 25.700 | experience 4 2h30 wildlife family kids season:11-4 | 130 | | | A slow sleigh ride suits small children.
      Arktikum | 66.5080 25.7260 | museum 4 2h science history indoor kids step-free | 22 | | Arktikum Science Museum | Arctic nature and Lapland's history lie under a glass vault.
      SantaPark | 66.5390 25.8000 | amusement 3 3h family indoor kids season:11-1 | 50 | | Santa Park | Elves hold classes in an underground cavern.
      Ranua Wildlife Park / Ranua Zoo | 65.9440 26.4650 | zoo 3 3h wildlife kids bus:1h10 | 60 | | Ranua Zoo | Boardwalks pass lynx, wolverines and other northern animals.
      Korouoma Frozen Waterfalls / Korouoma | 66.150 27.550 | hike 3 3h hiking nature steps tour:1h30 season:12-3 | 140 | | | A canyon trail passes walls of blue ice.
      Kemi Icebreaker Cruise | 65.665 24.520 | boat 3 4h adventure tour:1h30 season:12-4 | 450 | | | Passengers float among the floes in survival suits.

  fi-levi:
    name: Levi / Sirkka / Kittilä
    at: 67.8050 24.8050
    fame: 3
    summary: Finland's largest ski resort has gentle slopes and every Arctic outing within reach.
    themes: skiing aurora family adventure
    nights: 4
    months: 11-4
    highs: -9 -8 -3 3 10 16 19 16 10 2 -4 -7
    rain: 35 30 28 30 45 62 78 68 52 48 42 38
    room: 190
    airports: KTT RVN
    around: transit
    dishes: sautéed reindeer, Arctic char, cloudberries
    sights: |
      Levi Ski Resort | 67.785 24.855 | ski 5 5h skiing daily kids season:11-4 | 100 | | Levi, Finland | Floodlit runs suit beginners and families; hire is included.
      Levi Husky Safari | 67.850 24.720 | experience 5 2h30 adventure kids season:12-4 | 170 | | | Teams run through forest and over frozen bogs.
      Levi Snowmobile Aurora Safari / Levi Northern Lights / northern lights / aurora borealis | 67.880 24.900 | experience 4 3h nature adventure night season:12-3 | 160 | | | Drivers need a licence and children ride in a sledge.
      Lainio Snow Village | 67.5750 24.4700 | landmark 3 1h30 art kids car:45m season:1-3 | 30 | | | The rooms are carved afresh each winter.
      Pallas-Yllästunturi National Park | 68.047 24.060 | hike 4 4h hiking nature car:1h season:6-10 | 0 | | | Bare fells turn red in September.

  fi-saariselka:
    name: Saariselkä / Ivalo / Inari / Kakslauttanen
    at: 68.4200 27.4150
    fame: 3
    summary: A far-northern fell village with glass igloos, dark skies and Sámi culture.
    themes: aurora nature romance skiing
    nights: 3
    months: 12-3 9
    highs: -8 -8 -3 2 8 15 18 15 9 2 -4 -6
    rain: 34 30 30 32 46 68 82 74 52 48 38 36
    room: 230
    airports: IVL
    around: transit
    dishes: sautéed reindeer, whitefish, cloudberries
    sights: |
      Saariselkä Northern Lights Tour / northern lights / aurora borealis | 68.480 27.350 | experience 5 3h nature night daily season:9-3 | 140 | | | Heated sledges or minibuses head away from the village lights.
      Urho Kekkonen National Park / Kiilopää | 68.340 27.480 | hike 4 3h30 hiking nature | 0 | | | Walk or snowshoe up the fell, then try the smoke sauna.
      Siida Sámi Museum / Siida | 68.9105 27.0130 | museum 4 2h30 history indoor step-free bus:1h | 45 | | Siida (museum) | The national museum of the Sámi stands by Lake Inari.
      Kaunispää Toboggan Run | 68.434 27.443 | experience 3 2h family views kids season:12-4 | 0 | | | The run drops over a kilometre to the village.
      Saariselkä Husky Safari | 68.370 27.330 | experience 4 3h adventure kids season:12-4 | 195 | | | Drive your own team through sparse pine forest.
      Saariselkä Cross-Country Trails | 68.412 27.440 | ski 3 3h skiing daily season:11-4 | 30 | | | The groomed tracks are free, so you pay only for hire.

  fi-turku:
    name: Turku / Åbo
    at: 60.4510 22.2680
    fame: 2
    summary: Finland's oldest city lies along a river at the edge of a huge archipelago.
    themes: history family food
    nights: 2
    months: 6-8
    highs: -1 -1 3 10 16 20 23 21 16 9 4 1
    rain: 58 42 39 32 35 55 74 73 59 73 71 73
    room: 115
    airports: HEL TKU
    around: transit
    dishes: Baltic herring, archipelago bread, raisin sausage
    sights: |
      Turku Castle | 60.4353 22.2286 | palace 5 2h history indoor kids steps | 18 | Tu-Su 10:00-18:00 | = | A maze of medieval halls stands by the ferry port.
      Turku Cathedral and Riverside | 60.4524 22.2783 | neighbourhood 4 1h30 history food | 0 | | Turku Cathedral | Restaurant boats line the Aura below the national shrine.
      Luostarinmäki | 60.4470 22.2765 | museum 3 1h15 history kids | 12 | | = | These craftsmen's houses escaped the fire of 1827.
      Moominworld / Moomin World | 60.4733 22.0050 | amusement 4 5h family kids season:6-8 | 45 | | Moomin World | Small children meet the characters on an island at Naantali.

areas:
  lapland:
    name: Lapland / Finnish Lapland / Lappland / Laponie / Laponia / Lapponia
    months: 12-3 9
    stops: fi-rovaniemi fi-saariselka fi-levi

links: |
  fi-helsinki fi-rovaniemi | night-train 12h | 95
  fi-helsinki fi-turku | train 2h | 20
  fi-rovaniemi fi-levi | bus 2h20 | 35
  fi-rovaniemi fi-saariselka | bus 3h40 | 50
  fi-levi fi-saariselka | car 2h50
  fi-helsinki ee-tallinn | ferry 2h | 35
  fi-turku se-stockholm | night-ferry 11h | 55
