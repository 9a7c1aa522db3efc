currency: USD
months: 12-4 7-8
stops: cr-la-fortuna cr-manuel-antonio cr-monteverde cr-tortuguero cr-san-jose cr-tamarindo cr-puerto-viejo cr-drake-bay

destinations:
  cr-la-fortuna:
    name: La Fortuna / Arenal
    at: 10.4710 -84.6450
    fame: 4
    summary: Hot springs, rainforest and rivers surround the cone of Arenal.
    themes: nature adventure wellness wildlife family
    nights: 3
    months: 12-4 7-8
    highs: 28 29 30 31 31 30 29 30 30 30 28 27
    rain: 210 130 100 120 300 400 450 410 370 400 390 330
    room: 130
    airports: SJO LIR
    around: transit
    dishes: gallo pinto, casado, olla de carne
    sights: |
      Arenal Volcano / Arenal Volcano National Park / Volcán Arenal | 10.4600 -84.7300 | hike 5 3h hiking views steps morning | 17 | Mo-Su 08:00-16:00 | = | Trails cross old lava flows; the summit is closed.
      La Fortuna Waterfall | 10.4400 -84.6695 | nature 5 2h nature strenuous kids | 20 | Mo-Su 07:00-17:00 | | About 500 steps descend to a cold swimming pool.
      Arenal Hot Springs / Tabacón | 10.4890 -84.7230 | spa 5 3h wellness kids evening | 60 | | | Several gardens along the road tap volcano-heated water.
      Arenal Hanging Bridges / Místico Hanging Bridges | 10.4880 -84.7540 | nature 4 2h30 nature wildlife kids morning | 32 | | | A guide will spot far more snakes and monkeys than you.
      Río Celeste / Tenorio Volcano National Park | 10.7040 -84.9900 | hike 4 3h30 hiking nature steps tour:1h30 | 85 | | | Minerals turn the river sky blue, except after heavy rain.
      Bogarín Sloth Trail | 10.4730 -84.6500 | nature 3 1h30 wildlife kids | 16 | | | Wild sloths live by a flat path on the edge of town.
      Balsa River Rafting | 10.3400 -84.5200 | experience 3 5h adventure | 80 | | | Moderate rapids suit first-timers and older children.
      Caño Negro | 10.8900 -84.7900 | boat 3 3h wildlife kids tour:1h45 | 80 | | | Slow boats pass caimans and water birds.

  cr-monteverde:
    name: Monteverde / Santa Elena
    at: 10.3160 -84.8240
    fame: 4
    summary: A cool mountain village for cloud forest, quetzals and long zip lines.
    themes: nature wildlife adventure hiking
    nights: 2
    months: 12-5
    highs: 22 23 24 24 24 24 23 23 23 23 22 22
    rain: 100 60 45 70 280 340 270 310 420 440 250 170
    room: 95
    airports: SJO LIR
    around: transit
    dishes: casado, Monteverde cheese, coffee
    sights: |
      Monteverde Cloud Forest Reserve / Monteverde Cloud Forest | 10.3020 -84.7950 | hike 5 3h30 nature wildlife steps morning | 26 | Mo-Su 07:00-16:00 | = | Reserve a time, and bring a waterproof.
      Monteverde Zip Lines and Hanging Bridges | 10.3420 -84.7985 | experience 5 3h30 adventure views kids | 90 | | | Cables and walkways cross the forest canopy.
      Santa Elena Cloud Forest Reserve | 10.3450 -84.7900 | hike 4 3h nature hiking steps | 18 | | | Higher, mistier and quieter than its neighbour.
      Curi-Cancha Reserve | 10.3060 -84.8070 | nature 4 3h wildlife morning | 25 | | | Clearings make quetzals easier to see from February to May.
      Bajo del Tigre Night Walk | 10.3055 -84.8130 | experience 3 2h wildlife kids night | 30 | | | Guides find tarantulas, frogs and sleeping birds.
      Monteverde Coffee Tour | 10.3230 -84.8350 | experience 3 2h food kids | 42 | | | Farms also show how chocolate and cane sugar are made.

  cr-manuel-antonio:
    name: Manuel Antonio / Quepos
    at: 9.4030 -84.1540
    fame: 4
    summary: Monkeys and sloths live right behind the beaches of a small, busy national park.
    themes: wildlife beaches family nature
    nights: 3
    months: 12-4
    highs: 31 32 32 32 32 31 30 30 30 30 30 30
    rain: 70 35 60 165 390 430 460 480 530 640 390 170
    room: 150
    airports: SJO XQP
    around: transit
    dishes: ceviche, whole snapper, patacones
    sights: |
      Manuel Antonio National Park / Parque Nacional Manuel Antonio | 9.3850 -84.1420 | nature 5 5h wildlife beaches kids morning | 18 | Mo,We-Su 07:00-16:00 | = | Tickets are sold online only, and food may not be brought in.
      Playa Espadilla | 9.3910 -84.1510 | beach 4 4h beaches surfing kids daily | 0 | | | The long public beach has surf lessons and rip currents.
      Playa Biesanz | 9.4010 -84.1680 | beach 3 3h beaches kids steps | 0 | | | A short forest path reaches a calm cove.
      Damas Island Mangroves | 9.4650 -84.2150 | boat 3 3h wildlife kids | 70 | | | Trips follow the tide in search of boas and monkeys.
      Nauyaca Waterfalls | 9.2540 -83.8080 | nature 4 4h nature hiking steps tour:1h | 85 | | | Two tiers fall into a broad swimming hole.
      Marino Ballena National Park / Uvita / Whale's Tail | 9.1480 -83.7600 | beach 4 4h beaches wildlife kids car:1h10 | 7 | | | Walk the tail-shaped sandbar at low tide; humpbacks peak in September.

  cr-tortuguero:
    name: Tortuguero
    at: 10.5420 -83.5020
    fame: 3
    summary: A roadless village between jungle canals and a turtle beach.
    themes: wildlife nature
    nights: 2
    months: 2-4 7-10
    highs: 29 29 30 30 31 31 30 30 31 31 29 29
    rain: 480 290 220 280 380 420 650 470 270 380 680 690
    room: 120
    airports: SJO
    around: transit
    dishes: rice and beans, rondón, patí
    sights: |
      Tortuguero Canals / Tortuguero National Park | 10.5280 -83.5120 | boat 5 3h wildlife nature kids morning daily | 45 | | | Dawn canoes get closest to herons, caimans and monkeys.
      Tortuguero Turtle Nesting | 10.5500 -83.5040 | experience 5 2h30 wildlife evening season:7-10 | 35 | | | Green turtles are watched with a licensed guide and no cameras.
      Cerro Tortuguero | 10.5850 -83.5280 | hike 3 2h views steps boat:15m | 12 | | | Steps climb the only hill on this coast.
      Tortuguero Jaguar Trail | 10.5340 -83.4980 | hike 3 1h30 wildlife hiking | 17 | | | A flat, muddy path runs just behind the beach.

  cr-san-jose:
    name: San José / San José Costa Rica
    at: 9.9333 -84.0770
    fame: 3
    summary: The workaday capital has good museums, with volcanoes and coffee farms above it.
    themes: city history nature
    nights: 2
    months: 12-4
    highs: 24 25 26 27 27 26 25 26 26 25 25 24
    rain: 10 12 15 60 240 270 190 240 330 320 140 35
    room: 80
    airports: SJO
    around: transit
    dishes: gallo pinto, chifrijo, casado
    eat: Barrio Escalante
    stay: Barrio Amón, Barrio Escalante, Escazú
    sights: |
      National Theatre of Costa Rica | 9.9332 -84.0770 | landmark 4 1h architecture indoor | 12 | | = | A coffee tax paid for the marble and gilt.
      Pre-Columbian Gold Museum | 9.9336 -84.0765 | museum 4 1h30 history indoor step-free | 17 | | = | Gold frogs and eagles are kept beneath the square.
      National Museum of Costa Rica | 9.9328 -84.0713 | museum 3 1h30 history kids | 11 | Tu-Su 09:00-16:30 | Museo Nacional de Costa Rica | A former barracks holds stone spheres and butterflies.
      San José Central Market | 9.9345 -84.0820 | market 3 1h food morning | 0 | Mo-Sa 07:00-18:00 | | Small counters serve cheap set lunches.
      Poás Volcano / Volcán Poás | 10.1900 -84.2320 | viewpoint 4 1h30 nature views morning tour:1h30 | 70 | | = | Book a slot and check that eruptions have not closed it.
      La Paz Waterfall Gardens | 10.2040 -84.1615 | zoo 4 3h wildlife nature kids steps car:1h15 | 56 | | | Rescued animals and hummingbirds live above five falls.
      Irazú Volcano | 9.9790 -83.8480 | viewpoint 3 1h30 nature views morning tour:1h30 | 65 | | = | The road climbs to a grey crater at 3,400 metres.
      Pacuare River Rafting / Pacuare River | 9.9800 -83.5400 | experience 4 5h adventure nature tour:2h30 | 110 | | | Big rapids run through rainforest gorges.

  cr-tamarindo:
    name: Tamarindo / Guanacaste
    at: 10.2990 -85.8400
    fame: 3
    summary: A lively surf town on the driest, sunniest stretch of coast.
    themes: beaches surfing nightlife family
    nights: 4
    months: 11-4 7-8
    highs: 33 34 35 35 33 32 32 32 31 31 31 32
    rain: 3 3 5 25 190 240 160 210 350 340 100 15
    room: 140
    airports: LIR
    around: transit
    dishes: ceviche, arroz de maíz, casado
    sights: |
      Playa Tamarindo | 10.3010 -85.8410 | beach 5 4h surfing beaches kids daily | 0 | | | Gentle waves suit lessons; never wade across the crocodile estuary.
      Playa Conchal | 10.4010 -85.8090 | beach 4 4h beaches kids daily | 0 | | | Crushed shells make a white shore with clear water.
      Playa Avellanas | 10.2290 -85.8370 | beach 3 4h surfing beaches | 0 | | | A quieter surf beach lies down a rough road.
      Tamarindo Estuary / Las Baulas National Park | 10.3150 -85.8320 | boat 3 2h wildlife kids | 35 | | | Boats thread mangroves with howler monkeys and crocodiles.
      Rincón de la Vieja | 10.7730 -85.3500 | hike 4 5h nature hiking steps tour:2h | 130 | | | Paths pass boiling mud and steam vents.
      Ostional Turtle Beach | 9.9950 -85.7020 | nature 3 2h wildlife tour:1h30 season:8-12 | 90 | | | Ridley turtles land in thousands shortly before the new moon.

  cr-puerto-viejo:
    name: Puerto Viejo / Puerto Viejo de Talamanca
    at: 9.6560 -82.7540
    fame: 3
    summary: An Afro-Caribbean beach village where a bicycle reaches most things.
    themes: beaches wildlife surfing
    nights: 3
    months: 2-4 9-10
    highs: 29 29 30 30 31 30 30 30 31 30 29 29
    rain: 290 200 180 230 280 240 370 260 130 170 330 370
    room: 95
    airports: SJO LIO
    around: transit
    dishes: rice and beans, Caribbean chicken, rondón
    sights: |
      Cahuita National Park / Cahuita | 9.7350 -82.8280 | hike 5 4h wildlife beaches kids morning | 5 | Mo-Su 08:00-16:00 | = | A flat shore path passes sloths, raccoons and monkeys.
      Punta Uva | 9.6410 -82.6920 | beach 5 4h beaches kids daily | 0 | | | The headland shelters the calmest water on this coast.
      Playa Cocles | 9.6480 -82.7370 | beach 4 3h surfing beaches daily | 0 | | | Good surf comes with strong rip currents.
      Jaguar Rescue Center | 9.6420 -82.7235 | zoo 4 1h30 wildlife kids morning | 27 | | = | Morning tours meet orphaned sloths and monkeys, though no jaguars.
      Gandoca-Manzanillo Refuge | 9.6340 -82.6500 | hike 3 3h wildlife beaches steps | 0 | | | A muddy trail links coves beyond the end of the road.

  cr-drake-bay:
    name: Drake Bay / Osa Peninsula / Bahía Drake
    at: 8.6900 -83.6650
    fame: 3
    summary: A remote bay reached by river boat, for the country's wildest rainforest.
    themes: wildlife nature diving
    nights: 3
    months: 12-4 7-8
    highs: 31 32 32 32 31 30 30 30 30 29 29 30
    rain: 80 50 90 210 420 430 450 500 560 700 480 170
    room: 150
    airports: DRK SJO
    around: transit
    dishes: casado, ceviche, patacones
    sights: |
      Corcovado National Park / Sirena Station | 8.4800 -83.5900 | safari 5 5h wildlife hiking steps boat:1h15 | 125 | | | Guides are compulsory, and often find tapirs and four kinds of monkey.
      Caño Island / Isla del Caño | 8.7110 -83.8850 | boat 4 4h diving wildlife boat:45m | 95 | | Isla del Caño | Snorkel or dive with turtles and reef sharks.
      San Josecito Beach | 8.6700 -83.7170 | hike 3 6h hiking beaches wildlife steps | 0 | | | Scarlet macaws feed along the coastal path.
      Playa Cocalito | 8.6950 -83.6820 | beach 3 2h30 beaches steps | 0 | | | A small cove lies beyond the hanging bridge.

  cr-santa-teresa:
    name: Santa Teresa Costa Rica / Nicoya Peninsula / Malpaís
    at: 9.6430 -85.1680
    fame: 3
    summary: One dusty road links surf breaks, yoga studios and cafés behind a long beach.
    themes: surfing beaches wellness
    nights: 4
    months: 12-4 7-8
    highs: 32 33 34 34 32 31 31 31 30 30 30 31
    rain: 10 8 12 50 250 320 280 320 420 450 190 50
    room: 150
    airports: SJO LIR
    around: transit
    dishes: ceviche, casado, grilled tuna
    sights: |
      Playa Santa Teresa | 9.6440 -85.1710 | beach 5 4h surfing beaches daily | 0 | | | Waves are steady all year, and currents strong.
      Playa Hermosa de Cóbano | 9.6660 -85.1930 | beach 4 4h surfing beaches kids daily | 0 | | | Gentler surf suits lessons, with rock pools at low tide.
      Montezuma Waterfalls | 9.6500 -85.0740 | nature 4 3h nature hiking steps | 4 | | | Scramble up the river to a deep pool.
      Cabo Blanco Reserve | 9.5850 -85.0950 | hike 3 5h hiking wildlife strenuous | 12 | We-Su 08:00-16:00 | | The country's first reserve has a trail to an empty beach.
      Isla Tortuga | 9.7750 -84.8950 | boat 3 4h beaches diving kids boat:1h15 | 85 | | | Boats stop for snorkelling before lunch on white sand.

links: |
  cr-san-jose cr-la-fortuna | transfer 3h30 | 55
  cr-la-fortuna cr-monteverde | transfer 3h | 32
  cr-la-fortuna cr-monteverde | car 3h15
  cr-monteverde cr-manuel-antonio | transfer 4h30 | 62
  cr-la-fortuna cr-manuel-antonio | transfer 5h30 | 68
  cr-san-jose cr-manuel-antonio | bus 3h45 | 11
  cr-san-jose cr-monteverde | bus 4h30 | 7
  cr-san-jose cr-tortuguero | ferry 5h | 55
  cr-la-fortuna cr-tortuguero | ferry 5h30 | 68
  cr-tortuguero cr-puerto-viejo | ferry 5h | 72
  cr-san-jose cr-puerto-viejo | bus 5h | 12
  cr-monteverde cr-tamarindo | transfer 4h | 62
  cr-la-fortuna cr-tamarindo | transfer 4h30 | 62
  cr-manuel-antonio cr-drake-bay | ferry 3h45 | 70
  cr-san-jose cr-drake-bay | flight 45m | 120
  cr-puerto-viejo pa-bocas-del-toro | ferry 4h | 35
  cr-san-jose cr-santa-teresa | ferry 6h | 65
  cr-monteverde cr-santa-teresa | ferry 5h30 | 68
