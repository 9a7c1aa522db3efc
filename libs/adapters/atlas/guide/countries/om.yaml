currency: OMR
months: 10-3
stops: om-muscat om-nizwa om-wahiba-sands om-sur om-salalah

destinations:
  om-muscat:
    name: Muscat / Maskat / Mascate
    at: 23.6100 58.4700
    fame: 4
    summary: A low white capital strung between bare mountains and the sea.
    themes: city history beaches
    nights: 3
    months: 10-3
    highs: 25 27 30 35 40 40 38 36 36 35 30 27
    rain: 13 20 15 12 3 5 2 1 0 1 7 13
    room: 95
    airports: MCT
    around: car
    dishes: shuwa, mishkak, majboos, Omani halwa
    eat: Mutrah, Shatti al-Qurum
    sights: |
      Sultan Qaboos Grand Mosque | 23.5838 58.3888 | religious 5 1h30 architecture art morning | 8 | Sa-Th 08:00-11:00 | = | Cover wrists and ankles; women also need a headscarf.
      Mutrah Souq / Muttrah Souk | 23.6200 58.5645 | market 5 1h30 shopping evening | 0 | | | Frankincense and silver are sold in covered lanes.
      Mutrah Corniche and Fort / Mutrah Corniche | 23.6208 58.5675 | viewpoint 4 1h15 views history steps afternoon | 3 | | | The fort overlooks the curve of the harbour.
      Royal Opera House Muscat | 23.6140 58.4680 | landmark 3 45m architecture indoor step-free | 3 | | = | Short tours show the carved auditorium.
      Al Alam Palace | 23.6160 58.5947 | palace 3 40m architecture step-free | 0 | | = | See it from the gates, between two Portuguese forts.
      National Museum of Oman | 23.6120 58.5935 | museum 4 1h45 history indoor step-free | 5 | | National Museum (Oman) | Galleries cover ships, forts and irrigation.
      Qurum Beach | 23.6220 58.4700 | beach 3 2h30 beaches kids | 0 | | | Locals walk the long sands at sunset.
      Daymaniyat Islands / Dimaniyat Islands | 23.8580 58.0900 | boat 4 3h30 diving wildlife boat:50m | 33 | | | Snorkel with turtles, and sometimes whale sharks in late summer.
      Nakhal Fort | 23.3945 57.8290 | landmark 3 1h30 history views steps car:1h10 | 3 | | Nakhal Fort | The walls grow from a rock above date groves.

  om-nizwa:
    name: Nizwa / Hajar Mountains
    at: 22.9330 57.5310
    fame: 4
    summary: The old inland capital is the base for forts, canyons and mountain villages.
    themes: history mountains hiking
    nights: 3
    months: 10-3
    highs: 26 28 32 36 41 43 43 42 39 36 31 27
    rain: 8 14 18 15 6 6 12 11 5 4 4 6
    room: 80
    airports: MCT
    around: car
    dishes: shuwa, Omani halwa, dates and kahwa
    sights: |
      Nizwa Fort | 22.9333 57.5303 | landmark 5 1h30 history views steps kids | 5 | | = | Traps guard the stairs of the great round tower.
      Nizwa Souq / Nizwa goat market | 22.9322 57.5325 | market 4 1h15 shopping food morning | 0 | | | Come by seven on Friday for the livestock auction.
      Jebel Shams / Balcony Walk / Wadi Ghul | 23.1930 57.2020 | hike 5 4h hiking views strenuous car:1h45 | 0 | | | A ledge path follows the canyon to an abandoned village.
      Jebel Akhdar / Jabal Akhdar | 23.0720 57.6650 | nature 4 4h views hiking steps car:1h | 0 | | | Police admit only four-wheel drives to the terraced plateau.
      Misfat al Abriyeen | 23.1400 57.3110 | neighbourhood 4 1h30 history nature steps | 0 | | | Follow the water channels through hillside gardens.
      Bahla Fort | 22.9642 57.3008 | landmark 4 1h15 history steps | 4 | | = | The immense mud-brick fortress has been fully restored.
      Jabrin Castle / Jabreen Castle | 22.9155 57.2490 | palace 4 1h history architecture steps | 4 | | Jabreen Castle | Painted ceilings survive in an imam's residence.
      Birkat al Mouz | 22.9240 57.6680 | ruins 3 1h history steps | 0 | | | Empty mud houses stand above a working aqueduct.

  om-wahiba-sands:
    name: Wahiba Sands / Sharqiya Sands / Bidiyah
    at: 22.3600 58.7400
    fame: 4
    summary: Long dune ridges hide desert camps, which collect guests without four-wheel drive.
    themes: desert adventure romance
    nights: 1
    months: 10-3
    highs: 27 29 33 38 42 43 41 40 39 36 31 28
    rain: 6 9 11 9 3 4 4 4 1 2 3 5
    room: 150
    airports: MCT
    around: car
    dishes: shuwa, camel stew, dates and kahwa
    sights: |
      Wahiba Dune Drive | 22.3200 58.7500 | experience 5 2h adventure views afternoon | 20 | | | Drivers stop on a high ridge for sunset.
      Wahiba Camel Ride | 22.3550 58.7350 | experience 3 1h nature kids morning | 12 | | | Bedouin families lead short rides from the camps.
      Wadi Bani Khalid | 22.6170 59.0930 | nature 5 3h nature kids steps | 0 | | | Swim in a T-shirt and shorts in deep green pools.
      Ibra Old Quarter | 22.6830 58.5480 | ruins 2 1h history | 0 | | | Crumbling mansions were built on trade with Zanzibar.

  om-sur:
    name: Sur / Ras al Jinz
    at: 22.5680 59.5290
    fame: 3
    summary: A dhow-building port between swimming gorges and turtle beaches.
    themes: nature wildlife beaches
    nights: 2
    months: 10-4
    highs: 26 28 31 36 40 41 39 37 37 35 31 28
    rain: 13 14 13 8 2 8 3 2 0 2 6 14
    room: 75
    airports: MCT
    around: car
    dishes: grilled kingfish, mishkak, majboos
    sights: |
      Wadi Shab | 22.8380 59.2400 | hike 5 4h hiking adventure strenuous morning | 1 | | | Walk, then swim through a gap to a cave waterfall.
      Ras al Jinz Turtle Reserve | 22.4240 59.8260 | nature 5 2h wildlife kids evening | 12 | | | Green turtles nest in the greatest numbers in summer.
      Bimmah Sinkhole | 23.0360 59.0720 | nature 4 1h nature steps kids | | | = | Stairs descend to a turquoise pool.
      Wadi Tiwi | 22.7900 59.2300 | nature 3 2h30 nature views | 0 | | | A very narrow road climbs through palm villages.
      Sur Dhow Yard | 22.5650 59.5385 | experience 3 45m history | 1 | | | Wooden ships are still built by hand.
      Al Ayjah Lighthouse | 22.5705 59.5420 | viewpoint 2 40m views afternoon | 0 | | | Watchtowers and white houses face the lagoon.

  om-salalah:
    name: Salalah / Dhofar
    at: 17.0150 54.1000
    fame: 3
    summary: The frankincense coast has sunny winter beaches and turns green in the summer monsoon.
    themes: beaches nature history
    nights: 4
    months: 7-4
    highs: 28 28 30 32 33 32 28 27 29 31 31 29
    rain: 2 4 5 12 15 10 25 26 4 5 7 2
    room: 110
    airports: SLL
    around: car
    dishes: madhbi, camel mishkak, fresh coconut
    sights: |
      Mughsail Beach | 16.8790 53.7750 | beach 5 3h beaches views | 0 | | | Blowholes spout in summer, when swimming is dangerous.
      Fazayah Beach | 16.8370 53.7100 | beach 4 3h beaches nature season:10-5 car:1h20 | 0 | | | A steep track descends to empty coves.
      Al Haffa Beach and Souq | 17.0000 54.1020 | market 3 1h30 shopping beaches evening | 0 | | | Frankincense sellers trade beside the coconut palms.
      Wadi Darbat | 17.1000 54.4520 | nature 5 3h nature kids | 0 | | | Waterfalls run during and just after the monsoon.
      Al Baleed Archaeological Park | 17.0070 54.1350 | ruins 4 2h history | 3 | | Al-Baleed Archaeological Park | A museum explains the medieval incense port.
      Sumhuram / Khor Rori | 17.0390 54.4340 | ruins 3 1h history views | 3 | | Khor Rori | An ancient harbour town overlooks a lagoon.
      Empty Quarter / Rub' al Khali | 18.4500 53.1000 | experience 4 3h adventure nature tour:3h season:10-4 | 55 | | | Guides drive to the edge of the great sand desert.

areas:
  northern-oman:
    name: Northern Oman / Oman road trip
    route: om-muscat om-sur om-wahiba-sands om-nizwa om-muscat
    by: car

links: |
  om-muscat om-sur | car 2h20
  om-sur om-wahiba-sands | car 2h
  om-wahiba-sands om-nizwa | car 2h50
  om-nizwa om-muscat | car 1h45
  om-muscat om-wahiba-sands | car 2h45
