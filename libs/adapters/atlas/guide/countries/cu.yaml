currency: USD
months: 11-4
stops: cu-havana cu-vinales cu-trinidad cu-varadero

destinations:
  cu-havana:
    name: Havana / La Habana / Havanna / La Havane / L'Avana
    at: 23.1380 -82.3560
    fame: 5
    summary: A crumbling, musical capital; bring cash and expect power cuts and shortages.
    themes: city history nightlife art
    nights: 4
    months: 11-4
    highs: 26 27 28 29 30 31 32 32 31 29 28 27
    rain: 65 65 45 55 100 180 105 100 145 180 85 55
    room: 50
    airports: HAV
    around: transit
    dishes: ropa vieja, moros y cristianos, tostones, mojito
    stay: Habana Vieja, Vedado
    sights: |
      Old Havana / Habana Vieja / La Habana Vieja | 23.1361 -82.3505 | neighbourhood 5 3h history architecture | 0 | | Old Havana | Walk between the four colonial squares.
      Havana Malecón | 23.1425 -82.3700 | viewpoint 5 1h15 views evening | 0 | | Malecón, Havana | The city gathers on the sea wall at sunset.
      El Capitolio / Havana Capitol | 23.1353 -82.3594 | landmark 4 1h15 architecture history steps | 20 | | National Capitol of Cuba | Guided visits pass beneath the gilded dome.
      Havana Classic Car Ride | 23.1378 -82.3587 | experience 4 1h30 history views kids | 25 | | | Agree the price with a driver at Parque Central.
      El Morro and La Cabaña / Morro Castle | 23.1503 -82.3567 | landmark 4 2h30 history views steps | 8 | | Castillo de los Tres Reyes Del Morro | Soldiers in period dress fire a cannon at nine each night.
      Havana Cathedral | 23.1413 -82.3519 | religious 4 40m architecture | 0 | | = | The baroque front is cut from coral stone.
      Museum of Cuban Fine Art | 23.1403 -82.3572 | gallery 4 2h art indoor | 5 | | National Museum of Fine Arts of Havana | Wifredo Lam leads the national collection.
      Plaza de la Revolución | 23.1228 -82.3865 | landmark 3 40m history step-free | 0 | | = | Che's steel outline faces the Martí memorial.
      Fábrica de Arte Cubano | 23.1272 -82.4100 | show 4 3h art nightlife indoor evening | 5 | | = | Galleries and bands share an old oil factory on weekend nights.
      Fusterlandia | 23.0895 -82.4840 | landmark 3 1h art kids | 0 | | | One artist has covered his neighbourhood in mosaic.
      Finca Vigía / Hemingway's House | 23.0678 -82.2963 | museum 3 1h15 history | 5 | | = | The writer's rooms are seen through open windows.
      Tropicana Cabaret / Tropicana Club | 23.0940 -82.4190 | show 3 2h30 nightlife evening | 75 | | Tropicana Club | The open-air revue has run since 1939.
      Playas del Este | 23.1780 -82.1900 | beach 3 4h beaches kids | 0 | | | The city's beach is half an hour east.

  cu-vinales:
    name: Viñales
    at: 22.6160 -83.7070
    fame: 4
    summary: Tobacco fields worked by oxen lie between steep limestone hills.
    themes: countryside nature hiking
    nights: 2
    months: 11-4
    highs: 26 27 28 30 31 32 32 32 31 30 28 27
    rain: 65 55 60 65 160 260 170 190 230 150 80 45
    room: 25
    airports: HAV
    around: transit
    dishes: roast pork, yuca con mojo, black beans
    sights: |
      Viñales Valley / Valle de Viñales | 22.6300 -83.7200 | hike 5 4h nature hiking morning | 20 | | = | Walk or ride to farms where cigars are rolled.
      Los Jazmines Viewpoint | 22.5960 -83.7230 | viewpoint 4 45m views | 0 | | | Mist lies between the hills at dawn.
      Cueva del Indio | 22.6700 -83.7060 | nature 3 1h nature kids steps | 5 | | | A short boat ride follows an underground river.
      Mural de la Prehistoria | 22.6190 -83.7410 | landmark 2 30m art kids | 3 | | | A garish painting covers a whole cliff.
      Cayo Jutías | 22.7100 -84.0300 | beach 4 4h beaches tour:1h45 | 25 | | | A badly potholed road reaches white sand and mangroves.

  cu-trinidad:
    name: Trinidad Cuba
    at: 21.8045 -79.9835
    fame: 4
    summary: A cobbled sugar town between mountains and a Caribbean beach.
    themes: history beaches nightlife
    nights: 3
    months: 11-4
    highs: 28 28 29 30 31 32 33 33 32 31 29 28
    rain: 30 30 40 50 120 170 130 155 180 165 60 20
    room: 30
    airports: SNU HAV
    around: transit
    dishes: grilled lobster, ropa vieja, canchánchara
    sights: |
      Trinidad Plaza Mayor | 21.8055 -79.9842 | neighbourhood 5 2h30 history architecture steps | 0 | | Plaza Mayor, Trinidad, Cuba | Planters' mansions surround the square; climb the yellow bell tower.
      Trinidad Casa de la Música | 21.8056 -79.9832 | show 4 2h nightlife evening steps | 2 | | | Salsa bands play on the open steps.
      Playa Ancón | 21.7370 -80.0050 | beach 4 4h beaches kids daily | 0 | | | The south coast's best sand is within cycling distance.
      Valle de los Ingenios / Manaca Iznaga | 21.8420 -79.8660 | landmark 4 3h history views steps | 20 | | | The tower was built to watch over enslaved cane cutters.
      Topes de Collantes | 21.9130 -80.0190 | hike 4 5h hiking nature strenuous | 35 | | = | Steep forest trails descend to waterfall pools.
      Cienfuegos Historic Centre / Cienfuegos | 22.1458 -80.4525 | neighbourhood 3 4h architecture history tour:1h30 | 30 | | Cienfuegos | French settlers laid out this neoclassical port.
      Che Guevara Mausoleum / Santa Clara | 22.4028 -79.9793 | landmark 3 2h30 history tour:2h | 45 | | = | He lies in the city that he captured in 1958.

  cu-varadero:
    name: Varadero
    at: 23.1540 -81.2510
    fame: 4
    summary: All-inclusive hotels line twenty kilometres of white sand.
    themes: beaches family
    nights: 4
    months: 11-5
    highs: 26 27 28 29 31 32 32 33 32 30 28 27
    rain: 35 40 45 45 100 165 105 105 140 140 70 35
    room: 120
    airports: VRA HAV
    around: transit
    dishes: grilled lobster, roast pork, piña colada
    sights: |
      Varadero Beach | 23.1600 -81.2470 | beach 5 4h beaches kids daily | 0 | | Varadero | The sea is shallow and calm except in winter northerlies.
      Cayo Blanco Catamaran | 23.2000 -81.0300 | boat 4 5h beaches diving boat:1h | 90 | | | Day sails include snorkelling and lunch.
      Saturno Cave | 23.0710 -81.4360 | nature 3 1h15 nature kids steps | 5 | | | Swim beneath stalactites in clear water.
      Josone Park | 23.1560 -81.2400 | park 2 1h nature kids | 0 | | | A rum maker's garden has a boating lake.
      Matanzas and Bellamar Caves | 23.0290 -81.5410 | nature 3 3h nature history steps | 10 | | Bellamar Caves | Crystal galleries lie outside a city of bridges.

  cu-santiago-de-cuba:
    name: Santiago de Cuba
    at: 20.0210 -75.8294
    fame: 2
    summary: Cuba's hot second city gave birth to son and the revolution.
    themes: history nightlife city
    nights: 2
    months: 11-4
    highs: 29 29 30 30 31 32 33 33 32 31 30 29
    rain: 35 35 50 65 140 115 70 95 130 190 95 35
    room: 40
    airports: SCU
    around: transit
    dishes: congrí, roast pork, tostones
    sights: |
      Castillo de San Pedro de la Roca / El Morro de Santiago | 19.9686 -75.8703 | landmark 5 2h history views steps afternoon | 5 | | Castillo de San Pedro de la Roca | The fort steps down a cliff at the harbour mouth.
      Parque Céspedes and Velázquez House | 20.0213 -75.8297 | neighbourhood 4 1h30 history architecture | 2 | | | Cuba's oldest house faces the main square.
      Santa Ifigenia Cemetery | 20.0370 -75.8400 | landmark 4 1h history | 3 | | = | José Martí and Fidel Castro lie here.
      Moncada Barracks | 20.0264 -75.8192 | museum 4 1h history indoor | 2 | | = | Castro's failed attack of 1953 began the revolution.
      Santiago Casa de la Trova | 20.0212 -75.8283 | show 4 2h nightlife evening | 5 | | | Son bands play to a small dance floor.
      El Cobre Basilica | 20.0480 -75.9500 | religious 3 1h30 history | 0 | | | Pilgrims bring sunflowers to Cuba's patron saint.

links: |
  cu-havana cu-vinales | transfer 3h | 25
  cu-havana cu-trinidad | transfer 4h30 | 40
  cu-vinales cu-trinidad | transfer 7h30 | 55
  cu-havana cu-varadero | bus 3h | 12
  cu-trinidad cu-varadero | transfer 4h30 | 40
  cu-trinidad cu-santiago-de-cuba | bus 12h30 | 40
