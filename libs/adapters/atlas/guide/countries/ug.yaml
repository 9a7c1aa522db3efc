currency: USD
months: 6-9 12-2
stops: ug-bwindi ug-queen-elizabeth-national-park ug-entebbe ug-murchison-falls

destinations:
  ug-entebbe:
    name: Entebbe / Kampala
    at: 0.0560 32.4700
    fame: 3
    summary: A green airport town on Lake Victoria, an hour from the crowded capital.
    themes: wildlife city nature
    nights: 2
    months: 6-9 12-2
    highs: 27 27 27 26 26 26 25 26 26 27 26 26
    rain: 90 90 175 255 245 110 75 85 85 130 170 125
    room: 90
    airports: EBB
    around: driver
    dishes: rolex, matoke, luwombo, tilapia
    sights: |
      Mabamba Swamp | 0.0780 32.3500 | boat 4 3h wildlife morning boat:45m | 80 | | | Canoes search the papyrus for shoebills.
      Entebbe Botanical Gardens | 0.0630 32.4790 | park 3 1h30 nature wildlife kids | 6 | | | Monkeys and hornbills live beside the lake.
      Ngamba Island | -0.1020 32.6530 | zoo 3 2h wildlife kids boat:50m | 110 | | Ngamba Island Chimpanzee Sanctuary | Rescued chimpanzees come out of the forest to be fed.
      Uganda National Mosque / Gaddafi Mosque | 0.3155 32.5686 | religious 3 1h architecture views steps | 8 | | = | Climb the minaret to see Kampala's hills.
      Kasubi Tombs | 0.3292 32.5533 | landmark 3 1h history | 10 | | = | Buganda's kings lie under a rebuilt thatched dome.
      Source of the Nile / Jinja | 0.4220 33.1950 | boat 3 3h nature adventure tour:3h | 90 | | | Boats visit the lake's outflow, with rafting further downstream.

  ug-bwindi:
    name: Bwindi / Bwindi Impenetrable Forest / Bwindi Impenetrable National Park / Buhoma
    at: -0.9800 29.6170
    fame: 4
    summary: Steep rainforest shelters nearly half of the world's mountain gorillas.
    themes: wildlife hiking nature
    nights: 3
    months: 6-9 12-2
    highs: 25 25 25 24 24 24 25 25 25 24 24 24
    rain: 75 95 145 175 125 50 40 95 150 180 170 105
    room: 320
    airports: EBB KGL
    around: driver
    dishes: matoke, groundnut stew, rolex
    sights: |
      Bwindi Gorilla Trekking / Uganda gorilla trekking / gorilla trekking | -1.0100 29.6300 | hike 5 6h wildlife hiking strenuous morning | 800 | | | Book permits months ahead; the minimum age is fifteen.
      Munyaga Waterfall Trail | -1.0000 29.6200 | hike 3 3h hiking nature steps | 70 | | | Tree ferns line the path to three falls.
      Buhoma Batwa Walk | -0.9700 29.6050 | experience 3 3h history steps | 40 | | | Batwa guides describe life before their eviction from the forest.
      Lake Bunyonyi | -1.2800 29.9250 | nature 4 3h nature views tour:3h30 | 80 | | = | Terraced hills surround a lake of many islands.

  ug-queen-elizabeth-national-park:
    name: Queen Elizabeth National Park / Mweya
    at: -0.1900 29.9000
    fame: 3
    summary: Savannah and lakes below the Rwenzoris, within reach of Kibale's chimpanzees.
    themes: safari wildlife
    nights: 3
    months: 6-9 12-2
    highs: 30 31 30 29 29 29 29 29 29 29 28 29
    rain: 35 45 90 120 90 45 38 70 90 110 110 60
    room: 260
    airports: KSE EBB
    around: driver
    dishes: tilapia, matoke, muchomo
    sights: |
      Kazinga Channel | -0.1950 29.9080 | boat 5 2h wildlife kids afternoon | 30 | | | Hippos, buffaloes and elephants crowd the banks.
      Kasenyi Plains Game Drive | -0.0500 30.0800 | safari 5 4h wildlife morning daily | 100 | | | Lions hunt round the kob breeding grounds.
      Kibale Chimpanzee Tracking / Kibale National Park / Kibale Forest | 0.4370 30.3950 | hike 5 4h wildlife hiking steps tour:2h30 | 320 | | | Sightings are very likely, but permits need booking.
      Kyambura Gorge | -0.1850 30.1000 | hike 3 3h wildlife hiking strenuous | 100 | | | A few chimpanzees live in a sunken forest.
      Ishasha / Ishasha tree-climbing lions | -0.6150 29.6700 | safari 4 3h wildlife tour:2h | 100 | | | Lions rest in fig trees on the way to Bwindi.

  ug-murchison-falls:
    name: Murchison Falls National Park / Paraa
    at: 2.2850 31.5650
    fame: 3
    summary: The Nile bursts through a narrow cleft in Uganda's largest park.
    themes: safari wildlife nature
    nights: 2
    months: 6-9 12-2
    highs: 33 34 33 31 30 30 29 29 30 30 31 32
    rain: 20 35 85 135 125 80 100 120 125 140 105 40
    room: 260
    airports: EBB
    around: driver
    dishes: Nile perch, malakwang, posho
    sights: |
      Murchison Falls | 2.2783 31.6856 | nature 5 1h30 nature views steps | 15 | | = | At the top the river is only seven metres wide.
      Victoria Nile Launch Trip | 2.2750 31.6300 | boat 5 3h wildlife kids afternoon | 35 | | | Boats pass crocodiles on the way to the falls.
      Buligi Game Drive | 2.3200 31.4400 | safari 4 4h wildlife morning daily | 105 | | | Giraffes browse among borassus palms.
      Ziwa Rhino Sanctuary | 1.4500 32.0800 | safari 4 2h wildlife tour:2h30 | 100 | | = | Track white rhinos on foot on the way from Kampala.

links: |
  ug-entebbe ug-bwindi | flight 2h45 | 290
  ug-entebbe ug-bwindi | transfer 9h30 | 150
  ug-entebbe ug-queen-elizabeth-national-park | transfer 7h30 | 120
  ug-queen-elizabeth-national-park ug-bwindi | transfer 4h | 80
  ug-entebbe ug-murchison-falls | transfer 6h | 110
  ug-murchison-falls ug-queen-elizabeth-national-park | transfer 8h | 140
  ug-bwindi rw-volcanoes-national-park | transfer 5h | 100
  ug-bwindi rw-kigali | transfer 6h | 110
