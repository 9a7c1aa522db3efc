currency: EUR
months: 5-6 9-10
stops: bg-sofia bg-plovdiv bg-veliko-tarnovo bg-sozopol bg-bansko bg-varna

destinations:
  bg-sofia:
    name: Sofia / Sofiya
    at: 42.6965 23.3230
    fame: 4
    summary: Golden domes and Roman streets lie at the foot of Mount Vitosha.
    themes: city history hiking food
    nights: 3
    months: 4-10
    highs: 4 7 12 17 22 26 29 29 24 18 11 5
    rain: 36 36 45 52 73 82 65 53 52 54 38 40
    room: 80
    airports: SOF
    around: transit
    dishes: banitsa, shopska salad, kebapche, tarator
    dayTrips: bg-plovdiv
    sights: |
      Alexander Nevsky Cathedral | 42.6958 23.3329 | religious 5 50m architecture art indoor | 0 | | Alexander Nevsky Cathedral, Sofia | The crypt holds a ticketed gallery of icons.
      Rila Monastery | 42.1333 23.3402 | religious 5 2h30 history art tour:2h | 30 | | = | Striped arcades surround a painted church in the mountains.
      Boyana Church | 42.6446 23.2662 | religious 4 1h art history indoor | 6 | | = | Small groups get ten minutes with the frescoes of 1259.
      Seven Rila Lakes | 42.2030 23.3200 | hike 4 5h hiking views strenuous tour:1h45 season:6-10 | 50 | | = | A chairlift shortens the climb to the glacial lakes.
      Serdica and the St George Rotunda | 42.6969 23.3229 | ruins 4 1h history | 0 | | Church of Saint George, Sofia | Roman streets lie open beside the metro station.
      Vitosha Boulevard | 42.6915 23.3200 | neighbourhood 3 1h15 food shopping step-free evening | 0 | | = | The pedestrian street points at the mountain.
      National History Museum of Bulgaria | 42.6550 23.2708 | museum 3 1h45 history indoor | 6 | | National Historical Museum (Bulgaria) | Thracian gold is shown in a communist state residence.
      Vitosha Mountain | 42.6100 23.2390 | hike 3 4h hiking nature steps | 0 | | | Trails start beside the boulder river at Zlatni Mostove.
      Ivan Vazov National Theatre | 42.6942 23.3264 | landmark 2 30m architecture step-free | 0 | | = | Chess players gather in the garden in front.

  bg-plovdiv:
    name: Plovdiv
    at: 42.1470 24.7500
    fame: 4
    summary: Painted merchants' houses and a Roman theatre cover the hills of a very old city.
    themes: history city wine art
    nights: 2
    months: 4-6 9-10
    highs: 6 9 14 19 24 29 31 32 27 20 13 7
    rain: 40 36 45 42 62 58 48 40 40 42 40 46
    room: 70
    airports: SOF
    around: transit
    dishes: kavarma, patatnik, Mavrud wine
    eat: Kapana
    sights: |
      Roman Theatre of Plovdiv | 42.1468 24.7510 | ruins 5 50m history views steps | 4 | | Roman theatre of Philippopolis | It still stages opera in summer.
      Plovdiv Old Town | 42.1497 24.7530 | neighbourhood 5 2h30 architecture history steps | 0 | | Old Town (Plovdiv) | Go inside the Hindliyan and Balabanov houses.
      Kapana | 42.1497 24.7480 | neighbourhood 4 1h30 food nightlife evening | 0 | | | The craftsmen's quarter is now bars and studios.
      Bishop's Basilica of Philippopolis | 42.1442 24.7528 | museum 4 1h history art indoor step-free | 8 | | | Glass walkways cross mosaics of a hundred birds.
      Nebet Tepe | 42.1515 24.7520 | viewpoint 3 40m views steps evening | 0 | | = | The first settlement stood on this hill.
      Bachkovo Monastery | 41.9420 24.8495 | religious 3 2h history art | 0 | | = | Stop at Asen's Fortress on the way.
      Buzludzha Monument | 42.7358 25.3938 | landmark 3 1h30 architecture history car:2h season:4-11 | 0 | | Buzludzha monument | The saucer-shaped communist hall is seen from outside.

  bg-veliko-tarnovo:
    name: Veliko Tarnovo / Veliko Turnovo
    at: 43.0820 25.6380
    fame: 3
    summary: The medieval capital clings to the bends of a river gorge.
    themes: history countryside
    nights: 2
    months: 4-10
    highs: 4 7 13 19 24 28 30 31 26 19 12 6
    rain: 48 45 55 60 82 80 70 55 60 52 48 52
    room: 55
    airports: SOF OTP
    around: transit
    dishes: kavarma, bean soup, sudzhuk
    sights: |
      Tsarevets Fortress | 43.0835 25.6525 | ruins 5 2h15 history views kids steps | 8 | | Tsarevets (fortress) | The tsars' citadel fills a loop of the Yantra.
      Samovodska Charshia | 43.0843 25.6360 | market 4 1h shopping history | 0 | | | Potters and coppersmiths work in the old market street.
      Arbanasi Nativity Church / Arbanasi | 43.0975 25.6650 | religious 4 2h art history | 5 | | | Frescoes cover every surface inside the barn-like church.
      Gurko Street | 43.0812 25.6340 | neighbourhood 3 45m architecture views steps | 0 | | | Timber balconies hang above the river.
      Etar Open-Air Museum | 42.8045 25.3490 | museum 3 2h history kids car:55m | 6 | | Etar Architectural-Ethnographic Complex | A stream drives its mills and workshops.

  bg-sozopol:
    name: Sozopol
    at: 42.4210 27.6950
    fame: 3
    summary: Wooden houses cover a Black Sea headland between sandy bays.
    themes: beaches history family
    nights: 3
    months: 6-9
    highs: 7 8 11 15 21 26 28 29 24 19 14 9
    rain: 48 42 45 42 42 45 35 28 52 65 58 58
    room: 70
    airports: BOJ
    around: transit
    dishes: fried sprats, mussels, green fig jam
    dayTrips: bg-sunny-beach
    sights: |
      Sozopol Old Town | 42.4240 27.6960 | neighbourhood 5 2h architecture history | 0 | | Sozopol | Fig trees lean over the lanes and sea walls.
      Harmanite Beach | 42.4110 27.7010 | beach 4 4h beaches kids daily season:6-9 | 0 | | | The larger town beach has lifeguards and cafés.
      Kavatsi Beach | 42.3920 27.7090 | beach 4 4h beaches daily season:6-9 | 0 | | | Dunes back a long bay south of town.
      Ropotamo River | 42.3020 27.7270 | boat 3 1h30 nature wildlife kids season:5-10 | 10 | | | Slow boats pass through flooded forest.
      Beglik Tash | 42.3117 27.7670 | ruins 2 1h15 history nature | 3 | | = | Thracians worshipped among these boulders.

  bg-varna:
    name: Varna / Warna
    at: 43.2050 27.9170
    fame: 3
    summary: A Black Sea port with a long park above its beaches and very ancient gold.
    themes: beaches city history nightlife
    nights: 3
    months: 6-9
    highs: 6 8 11 16 22 26 29 29 25 19 13 8
    rain: 40 34 40 40 42 55 48 32 50 55 48 48
    room: 70
    airports: VAR
    around: transit
    dishes: fried turbot, mussels, tarator
    sights: |
      Varna Archaeological Museum | 43.2075 27.9150 | museum 5 1h30 history indoor | 8 | | = | Its worked gold is over six thousand years old.
      Varna Sea Garden | 43.2070 27.9320 | park 4 1h30 nature kids step-free | 0 | | Sea Garden (Varna) | The park follows the shore for several kilometres.
      Varna Central Beach | 43.2010 27.9240 | beach 4 4h beaches nightlife daily season:6-9 | 0 | | | Bars line the sand below the park.
      Golden Sands / Goldstrand | 43.2850 28.0450 | beach 4 4h beaches kids daily season:6-9 | 0 | | = | City buses run to the big resort beach.
      Roman Baths of Varna | 43.2000 27.9180 | ruins 3 40m history | 3 | | | High brick walls survive among the houses.
      Aladzha Monastery | 43.2778 28.0163 | religious 3 1h history steps | 5 | | = | Monks cut their cells into a forest cliff.
      Cape Kaliakra | 43.3630 28.4660 | viewpoint 3 1h30 views history car:1h15 | 4 | | Kaliakra | Red cliffs carry a ruined fortress out to sea.

  bg-bansko:
    name: Bansko
    at: 41.8330 23.4850
    fame: 3
    summary: An old stone town under the Pirin mountains has inexpensive skiing and summer walks.
    themes: skiing mountains hiking
    nights: 4
    months: 12-3 6-9
    highs: 3 5 10 15 20 24 27 27 22 16 10 4
    rain: 62 58 55 58 62 55 42 36 42 62 70 78
    room: 70
    airports: SOF
    around: transit
    dishes: kapama, chomlek, Bansko starets
    sights: |
      Bansko Ski Area | 41.7750 23.4400 | ski 5 6h skiing daily season:12-4 | 80 | | | Reach the gondola before it opens to avoid long queues.
      Vihren / Pirin National Park | 41.7673 23.3990 | hike 4 6h hiking views strenuous season:7-10 | 0 | | = | The marble summit is a steep climb from Vihren hut.
      Banderitsa Lakes | 41.7450 23.4100 | hike 4 4h hiking nature steps season:6-10 | 0 | | | Stony paths link tarns above the road's end.
      Bansko Old Town | 41.8365 23.4880 | neighbourhood 3 1h30 history food | 0 | | Bansko | Taverns fill fortified houses round Holy Trinity Church.
      Banya Hot Springs | 41.8800 23.5250 | spa 3 2h30 wellness | 12 | | | Mineral pools lie ten minutes down the valley.
      Belitsa Bear Sanctuary | 42.0340 23.5500 | zoo 2 1h30 wildlife kids season:4-11 | 6 | | | Rescued dancing bears live in forest enclosures.

  bg-sunny-beach:
    name: Sunny Beach / Slanchev Bryag / Sonnenstrand
    at: 42.6930 27.7100
    fame: 3
    summary: Bulgaria's largest resort is cheap, sandy and next door to ancient Nessebar.
    themes: beaches nightlife family
    nights: 6
    months: 6-9
    highs: 6 8 11 16 21 26 29 29 25 19 13 8
    rain: 45 38 42 45 45 52 40 28 48 60 55 55
    room: 65
    airports: BOJ VAR
    around: transit
    dishes: shopska salad, fried sprats, tarator
    dayTrips: bg-sozopol
    sights: |
      Sunny Beach Central Beach | 42.690 27.715 | beach 5 4h beaches kids daily season:6-9 | 0 | | | Free zones alternate with rows of paid loungers.
      Nessebar Old Town / Nessebar / Nesebar | 42.6590 27.7350 | neighbourhood 5 3h history architecture | 0 | | Nesebar | Byzantine churches and wooden houses crowd a small peninsula.
      Nessebar South Beach | 42.652 27.708 | beach 3 4h beaches kids season:6-9 | 0 | | | Dunes back a quieter stretch of sand.
      Aqua Paradise Nessebar | 42.6590 27.6890 | amusement 4 6h family kids season:6-9 | 35 | | | Shuttle buses run to the water park from the resort.
      Sveti Vlas Marina | 42.7085 27.7610 | neighbourhood 2 2h food views evening | 0 | | | Quayside restaurants look back across the bay.
      Pomorie Salt Museum | 42.5665 27.6320 | museum 2 1h history | | | | Salt is still raked by hand from the pans outside.

areas:
  bulgarian-black-sea-coast:
    name: Bulgarian Black Sea Coast / Bulgarian Coast / Bulgarian Riviera
    months: 6-9
    stops: bg-sozopol bg-varna bg-sunny-beach

links: |
  bg-sofia bg-plovdiv | bus 2h15 | 9
  bg-sofia bg-veliko-tarnovo | bus 3h10 | 16
  bg-plovdiv bg-veliko-tarnovo | bus 4h | 15
  bg-sofia bg-bansko | bus 3h | 11
  bg-plovdiv bg-sozopol | bus 4h45 | 20
  bg-veliko-tarnovo bg-varna | bus 3h15 | 15
  bg-varna bg-sozopol | bus 3h15 | 13
  bg-veliko-tarnovo ro-bucharest | bus 4h | 22
  bg-sofia tr-istanbul | night-train 12h | 40
  bg-sunny-beach bg-sozopol | bus 1h40 | 8
  bg-sunny-beach bg-varna | bus 2h | 10
