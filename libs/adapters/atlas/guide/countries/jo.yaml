currency: JOD
months: 3-5 10-11
stops: jo-wadi-musa jo-wadi-rum jo-amman jo-dead-sea jo-aqaba

destinations:
  jo-amman:
    name: Amman / Ammán
    at: 31.9510 35.9280
    fame: 4
    summary: A hilly capital of Roman ruins and good food, with Jerash close by.
    themes: city history food
    nights: 2
    months: 3-5 9-11
    highs: 13 14 18 23 28 31 33 33 31 27 20 15
    rain: 62 60 38 12 3 0 0 0 0 6 25 48
    room: 75
    airports: AMM
    around: transit
    dishes: mansaf, falafel, knafeh, maqluba
    eat: Downtown, Rainbow Street, Jabal al-Weibdeh
    stay: Jabal Amman, Jabal al-Weibdeh
    dayTrips: jo-dead-sea
    sights: |
      Amman Citadel / Temple of Hercules | 31.9545 35.9345 | ruins 5 1h30 history views | 3 | | Amman Citadel | Roman columns and an Umayyad palace crown the hill.
      Amman Roman Theatre | 31.9517 35.9393 | ruins 4 50m history steps kids | 2 | | Roman Theater (Amman) | Six thousand seats climb steeply from the street.
      Jordan Museum | 31.9455 35.9272 | museum 4 1h30 history indoor step-free | 5 | | The Jordan Museum | See the Ain Ghazal statues; it closes on Tuesdays.
      Downtown Amman Souks / Al-Balad Amman | 31.9498 35.9345 | market 4 1h30 food shopping | 0 | | | Fruit and spice stalls surround the Husseini mosque.
      Rainbow Street | 31.9493 35.9270 | neighbourhood 3 1h15 food nightlife evening | 0 | | = | Roof terraces look across to the citadel.
      King Abdullah I Mosque | 31.9614 35.9131 | religious 2 35m architecture | 3 | | = | Robes are lent to visitors under the blue dome.
      Jerash / Gerasa | 32.2790 35.8910 | ruins 5 3h history architecture steps car:55m | 10 | | Jerash | Colonnaded Roman streets lead from an oval forum.
      Ajloun Castle | 32.3253 35.7273 | landmark 3 1h history views steps car:1h20 | 3 | | = | Saladin's commander built it above oak woods.
      Madaba Mosaic Map / Madaba | 31.7177 35.7942 | religious 4 1h30 history art | 3 | | Madaba Map | A church floor maps the sixth-century Holy Land.
      Qusayr Amra / Desert Castles | 31.8018 36.5873 | ruins 3 2h history art car:1h15 | 3 | | Qusayr 'Amra | Frescoes survive in an eighth-century bathhouse.

  jo-wadi-musa:
    name: Wadi Musa
    at: 30.3230 35.4740
    fame: 5
    summary: The town at the gate of Petra; allow two days and much walking.
    themes: history hiking desert
    nights: 2
    months: 3-5 9-11
    highs: 12 14 17 22 27 30 32 32 30 26 19 14
    rain: 42 36 30 11 4 0 0 0 0 4 14 32
    room: 90
    airports: AMM AQJ
    around: transit
    dishes: mansaf, galayet bandora, sajiyeh
    sights: |
      Petra / Petra Treasury / Al-Khazneh / the Siq / Pétra | 30.3222 35.4517 | ruins 5 4h history architecture steps morning | 50 | | Al-Khazneh | Enter at opening; the Jordan Pass covers both ticket and visa.
      Petra Monastery / Ad Deir | 30.3380 35.4310 | hike 5 3h history hiking views strenuous afternoon | 5 | | Ad Deir | About eight hundred steps lead to the largest façade.
      Petra Royal Tombs | 30.3285 35.4495 | ruins 4 1h15 history architecture steps afternoon | 0 | | | Late sun brings out the colours of the stone.
      High Place of Sacrifice | 30.3215 35.4470 | hike 4 2h30 hiking views history strenuous | 0 | | | Descend by the quiet tombs of Wadi Farasa.
      Petra by Night | 30.3232 35.4560 | show 3 2h history night | 30 | | | The Siq is lit on certain nights, with a separate ticket.
      Little Petra / Siq al-Barid | 30.3753 35.4510 | ruins 3 1h history steps kids | 0 | | Little Petra | One chamber keeps its painted ceiling.
      Petra Museum | 30.3252 35.4680 | museum 3 50m history indoor step-free | 0 | | = | It explains how the Nabataeans managed water.
      Shobak Castle | 30.5313 35.5608 | ruins 3 1h history views steps | 1 | | Montreal (castle) | A Crusader stronghold stands on a bare hill.
      Dana Biosphere Reserve / Dana | 30.6750 35.6090 | hike 3 4h hiking nature strenuous car:1h | 10 | | | Trails drop from a stone village into a deep valley.

  jo-wadi-rum:
    name: Wadi Rum / Valley of the Moon Jordan
    at: 29.5760 35.4200
    fame: 4
    summary: Bedouin camps stand among red sand and sandstone mountains.
    themes: desert adventure hiking romance
    nights: 1
    months: 3-5 9-11
    highs: 15 17 21 26 31 34 36 36 33 29 22 17
    rain: 10 8 8 4 1 0 0 0 0 2 4 8
    room: 100
    airports: AQJ AMM
    around: driver
    dishes: zarb, shrak bread, sage tea
    sights: |
      Wadi Rum Jeep Tour | 29.5500 35.4500 | experience 5 4h adventure nature views kids | 45 | | | Open pick-ups visit dunes, springs and a sunset spot.
      Khazali Canyon | 29.5220 35.4240 | nature 4 30m history nature steps | 0 | | | Ancient figures and inscriptions mark the walls.
      Um Fruth Rock Bridge | 29.4690 35.4490 | nature 4 30m views steps | 0 | | | A steep scramble leads onto the arch.
      Burdah Rock Bridge | 29.4740 35.4990 | hike 3 3h30 hiking adventure strenuous | 45 | | | The exposed route needs a guide.
      Lawrence's Spring | 29.5600 35.4130 | nature 2 45m history views steps | 0 | | | A fig tree marks water high on the slope.
      Wadi Rum Stargazing | 29.5300 35.4700 | experience 4 1h science kids night | 0 | | | Choose a moonless night and bring a warm layer.

  jo-dead-sea:
    name: Dead Sea / Sweimeh / Totes Meer / Mer Morte / Mar Muerto / Mar Morto
    at: 31.7190 35.5880
    fame: 4
    summary: Resort hotels line the lowest shore on Earth, where you cannot sink.
    themes: wellness nature history
    nights: 2
    months: 10-5
    highs: 21 22 26 31 35 38 40 40 37 33 27 22
    rain: 16 14 11 4 1 0 0 0 0 2 7 13
    room: 150
    airports: AMM
    around: car
    dishes: mezze, mansaf, musakhan
    sights: |
      Dead Sea Float / Dead Sea beach | 31.7150 35.5840 | beach 5 3h wellness beaches steps daily | 25 | | | Keep the water out of your eyes and do not shave first.
      Wadi Mujib / Siq Trail | 31.4670 35.5740 | hike 4 3h adventure hiking strenuous season:4-10 | 23 | | | Adults wade and climb up a flooded canyon.
      Mount Nebo | 31.7680 35.7255 | religious 4 1h history views | 3 | | = | Mosaics mark where Moses is said to have seen the Promised Land.
      Bethany Beyond the Jordan / Baptism Site / Al-Maghtas | 31.8372 35.5503 | religious 4 1h45 history | 12 | | Al-Maghtas | Escorted visits reach the traditional site of Jesus's baptism.
      Ma'in Hot Springs | 31.6090 35.6130 | spa 3 2h wellness steps | 15 | | = | Hot waterfalls pour into bathing pools.
      Kerak Castle / Karak Castle | 31.1808 35.7014 | ruins 3 1h30 history steps car:1h30 | 2 | | Kerak Castle | Vaulted Crusader galleries stand above the King's Highway.

  jo-aqaba:
    name: Aqaba / Akaba
    at: 29.5280 35.0030
    fame: 3
    summary: Jordan's only seaside town has shore reefs and warm winters.
    themes: diving beaches
    nights: 2
    months: 10-5
    highs: 21 23 26 31 35 39 40 40 37 33 27 22
    rain: 4 4 4 2 1 0 0 0 0 2 2 5
    room: 90
    airports: AQJ
    around: transit
    dishes: sayadieh, grilled fish, hooh
    dayTrips: jo-wadi-rum
    sights: |
      Aqaba Japanese Garden Reef | 29.4270 34.9730 | beach 5 3h diving beaches daily | 10 | | | Shallow coral lies a short swim from shore.
      Cedar Pride Wreck | 29.4300 34.9720 | experience 4 3h diving | 40 | | | Soft corals cover a freighter sunk for divers.
      Tala Bay | 29.4080 34.9780 | beach 3 4h beaches kids | 20 | | | Resort beaches are the easiest places for swimwear.
      Aqaba Fort | 29.5213 35.0020 | landmark 3 40m history | 3 | | Aqaba Fortress | The Arab Revolt took the Mamluk fort in 1917.
      Al-Ghandour Beach | 29.5255 35.0000 | beach 2 1h beaches evening | 0 | | | Families picnic beside the glass-bottomed boats.

areas:
  kings-highway:
    name: King's Highway / Kings Highway / Jordan road trip
    route: jo-amman jo-dead-sea jo-wadi-musa jo-wadi-rum jo-aqaba
    by: car

links: |
  jo-amman jo-wadi-musa | bus 4h | 13
  jo-amman jo-wadi-musa | car 3h
  jo-amman jo-dead-sea | car 1h
  jo-amman jo-dead-sea | transfer 1h | 22
  jo-dead-sea jo-wadi-musa | car 3h
  jo-dead-sea jo-wadi-musa | transfer 3h | 55
  jo-wadi-musa jo-wadi-rum | transfer 2h | 20
  jo-wadi-rum jo-aqaba | transfer 1h | 17
  jo-wadi-rum jo-dead-sea | transfer 4h | 70
  jo-wadi-rum jo-amman | transfer 4h15 | 60
  jo-aqaba jo-amman | bus 4h30 | 13
  jo-amman il-jerusalem | transfer 4h30 | 70
