currency: CLP
months: 10-4
stops: cl-santiago cl-san-pedro-de-atacama cl-torres-del-paine cl-valparaiso cl-puerto-natales cl-puerto-varas cl-easter-island

destinations:
  cl-santiago:
    name: Santiago / Santiago de Chile
    at: -33.4378 -70.6420
    fame: 4
    summary: Chile's capital lies under the Andes, with vineyards and ski slopes close by.
    themes: city wine food mountains
    nights: 3
    months: 9-4
    highs: 30 30 28 23 19 16 15 17 20 23 26 29
    rain: 0 1 4 13 42 78 52 45 23 10 5 2
    room: 80
    airports: SCL
    around: transit
    dishes: pastel de choclo, empanada de pino, completo, mote con huesillo
    eat: Lastarria, Barrio Italia, Bellavista
    stay: Lastarria, Providencia, Las Condes
    dayTrips: cl-valparaiso
    sights: |
      San Cristóbal Hill / Cerro San Cristóbal | -33.4253 -70.6333 | viewpoint 5 2h30 views kids | 9000 | | = | Go up by funicular and down by cable car.
      Chilean Museum of Pre-Columbian Art | -33.4388 -70.6522 | museum 5 1h45 art history indoor step-free | 10000 | Tu-Su 10:00-18:00 | Museo Chileno de Arte Precolombino | Andean textiles and Mapuche grave figures are the highlights.
      Santiago Plaza de Armas | -33.4379 -70.6504 | landmark 4 1h history architecture step-free | 0 | | Plaza de Armas (Santiago) | Visit the cathedral by day and watch your belongings.
      La Moneda Palace / La Moneda | -33.4430 -70.6539 | palace 4 1h history step-free | 0 | | = | The guard changes on alternate mornings.
      Museum of Memory and Human Rights | -33.4398 -70.6794 | museum 4 2h history indoor step-free | 0 | Tu-Su 10:00-18:00 | = | A sober record of the Pinochet years.
      Santa Lucía Hill / Cerro Santa Lucía | -33.4403 -70.6436 | park 4 1h views steps | 0 | | = | Stairways and fountains climb the rock where the city began.
      Barrio Lastarria | -33.4382 -70.6400 | neighbourhood 3 1h30 food art evening | 0 | | = | A few streets hold wine bars and bookstalls.
      La Chascona | -33.4311 -70.6344 | museum 3 1h art history indoor steps | 10000 | | = | Neruda built this eccentric house for Matilde Urrutia.
      Sky Costanera | -33.4169 -70.6067 | viewpoint 3 1h views indoor step-free kids | 20000 | Mo-Su 10:00-22:00 | Gran Torre Costanera | The mountains are clearest after rain.
      Santiago Central Market / La Vega | -33.4335 -70.6512 | market 3 1h15 food morning | 0 | | Mercado Central de Santiago | See the fish hall, then cross the river for fruit.
      Maipo Valley Wineries / Maipo Valley | -33.6360 -70.5740 | winery 4 3h30 wine | 35000 | | | Cabernet estates begin just beyond the end of the metro.
      Cajón del Maipo / Embalse El Yeso | -33.6700 -70.0850 | nature 4 4h views nature tour:2h30 | 50000 | | | A canyon road climbs to a turquoise reservoir.
      Valle Nevado | -33.3540 -70.2490 | ski 3 6h skiing daily tour:1h45 season:6-9 | USD 170 | | = | Treeless slopes start at about 3,000 metres.

  cl-valparaiso:
    name: Valparaíso / Valpo
    at: -33.0425 -71.6270
    fame: 4
    summary: A ramshackle port of murals and funiculars; keep to the busier hills after dark.
    themes: art city history wine
    nights: 2
    months: 10-4
    highs: 21 21 20 18 17 15 15 15 16 17 19 20
    rain: 0 0 3 14 60 110 85 60 25 12 4 2
    room: 70
    airports: SCL
    around: transit
    dishes: chorrillana, machas a la parmesana, caldillo de congrio
    stay: Cerro Alegre, Cerro Concepción
    sights: |
      Cerro Alegre and Cerro Concepción / Cerro Alegre / Cerro Concepción | -33.0420 -71.6265 | neighbourhood 5 3h art views steps | 0 | | | Painted stairways link terraces above the harbour.
      La Sebastiana | -33.0535 -71.6225 | museum 4 1h15 art views indoor steps | 10000 | Tu-Su 10:00-18:00 | | Neruda's narrow house is arranged like a ship.
      Plaza Sotomayor and Muelle Prat | -33.0383 -71.6285 | landmark 3 1h15 history kids | 0 | | Plaza Sotomayor | Harbour launches leave from beside the naval square.
      Palacio Baburizza | -33.0403 -71.6290 | gallery 3 1h art architecture indoor | 4000 | Tu-Su 10:00-18:00 | = | Ride the El Peral funicular to this Art Nouveau villa.
      Viña del Mar | -33.0150 -71.5580 | beach 3 3h beaches kids | 0 | | = | The neighbouring resort has gardens, sand and cold water.
      Casablanca Valley Wineries / Casablanca Valley | -33.3300 -71.3600 | winery 4 4h wine food | 40000 | | | Sea fog suits Sauvignon Blanc and Pinot Noir.
      Isla Negra | -33.4420 -71.6835 | museum 3 2h art history bus:1h30 | 22000 | Tu-Su 10:00-18:00 | Casa de Isla Negra | Neruda lies buried by his house of figureheads.

  cl-san-pedro-de-atacama:
    name: San Pedro de Atacama / Atacama / Atacama Desert / Desierto de Atacama / Atacamawüste / San Pedro Chile
    at: -22.9110 -68.2000
    fame: 4
    summary: An oasis among salt flats, geysers and volcanoes; leave the highest trips until last.
    themes: desert nature adventure
    nights: 4
    months: 3-12
    highs: 27 27 26 24 22 20 20 21 23 25 26 27
    rain: 8 12 6 1 1 1 0 1 1 0 0 2
    room: 120
    airports: CJC
    around: transit
    dishes: patasca, llama steak, rica-rica sour
    sights: |
      Valle de la Luna / Moon Valley / Valley of the Moon | -22.9230 -68.2880 | nature 5 4h nature views steps afternoon | 45000 | | Valle de la Luna (Chile) | Salt ridges and dunes turn red towards sunset.
      El Tatio Geysers / El Tatio / Geysers del Tatio | -22.3330 -68.0120 | nature 5 3h nature dawn tour:1h30 | 55000 | | El Tatio | Steam is thickest in the freezing dawn at 4,300 metres.
      Miscanti and Miñiques Lagoons / Lagunas Altiplánicas / Piedras Rojas | -23.7250 -67.7700 | nature 5 5h views wildlife tour:2h | 85000 | | Miscanti Lake | Vicuñas graze by deep blue lakes under volcanoes.
      Atacama Stargazing | -22.9530 -68.1800 | experience 4 2h30 science kids night | 40000 | | | Tours pause around the full moon.
      Laguna Chaxa / Salar de Atacama | -23.2870 -68.1760 | nature 4 2h wildlife kids tour:1h | 45000 | | | Flamingos feed in pools in the salt crust.
      Laguna Cejar | -23.0600 -68.2130 | nature 3 3h nature afternoon | 50000 | | | Float in cold water too salty to sink in.
      Puritama Hot Springs | -22.7200 -68.0430 | spa 3 3h wellness steps | 55000 | | = | Warm pools lie among reeds in a canyon.
      Pukará de Quitor | -22.8900 -68.2150 | ruins 3 1h30 history views steps | 6000 | | = | Cycle out to a twelfth-century hillside fort.
      Rainbow Valley / Valle del Arcoíris | -22.6400 -68.2400 | nature 3 3h nature views tour:1h15 | 45000 | | | Trips to the coloured hills also stop at llama rock carvings.
      San Pedro Church and Calle Caracoles | -22.9105 -68.2010 | neighbourhood 3 1h history shopping | 0 | | | The adobe church is roofed with cactus wood.

  cl-torres-del-paine:
    name: Torres del Paine / Torres del Paine National Park / Paine
    at: -51.0900 -72.9850
    fame: 5
    summary: Granite towers, glaciers and fierce wind; beds in the park sell out months ahead.
    themes: hiking mountains nature wildlife
    nights: 4
    months: 10-4
    highs: 18 18 16 12 8 5 5 7 10 13 15 17
    rain: 60 60 80 80 65 55 60 60 45 50 50 50
    room: 340
    airports: PNT PUQ
    around: car
    dishes: spit-roast lamb, king crab, calafate sour
    sights: |
      Base of the Towers / Mirador Las Torres / Base Torres | -50.9430 -72.9500 | hike 5 9h hiking views strenuous season:10-4 | USD 50 | | | A long climb ends over boulders at a lake below the towers.
      W Trek / W Circuit | -51.0050 -73.0540 | hike 4 4d hiking views strenuous season:10-4 | USD 950 | | | Every hut or pitch must be booked before you start.
      Grey Glacier / Glaciar Grey / Lago Grey | -51.0100 -73.1950 | boat 5 4h nature views | 120000 | | | The boat crosses a lake of icebergs to the blue face.
      French Valley / Valle del Francés | -51.0080 -73.0530 | hike 4 9h hiking views strenuous season:10-4 | 56000 | | | Take the first catamaran to watch ice fall from Paine Grande.
      Salto Grande and Mirador Cuernos / Cuernos del Paine | -51.0670 -73.0070 | hike 4 2h30 views hiking kids | 0 | | | An easy path passes the waterfall to face the horns.
      Lake Pehoé and Mirador Cóndor / Lago Pehoé | -51.1050 -72.9800 | viewpoint 4 1h30 views steps | 0 | | | A short, gusty climb overlooks the turquoise lake.
      Laguna Azul | -50.8770 -72.7400 | nature 3 2h30 wildlife views kids | 0 | | | Guanacos graze along the road, sometimes watched by pumas.
    stages: |
      W Trek | Refugio Central -50.966 -72.865, Refugio Los Cuernos -51.023 -73.012, Paine Grande -51.073 -73.094, Refugio Grey -51.000 -73.181

  cl-puerto-natales:
    name: Puerto Natales
    at: -51.7270 -72.5060
    fame: 3
    summary: A fjord town where walkers stock up for Torres del Paine.
    themes: nature hiking mountains
    nights: 2
    months: 10-4
    highs: 17 16 14 11 7 5 4 6 9 12 14 16
    rain: 40 40 50 55 45 40 40 40 30 30 35 35
    room: 100
    airports: PNT PUQ
    around: transit
    dishes: spit-roast lamb, chupe de centolla, calafate sour
    dayTrips: cl-torres-del-paine
    sights: |
      Balmaceda and Serrano Glaciers | -51.4200 -73.1100 | boat 4 4h nature views boat:2h30 | 160000 | | | Sail up Last Hope Sound and walk to an iceberg lagoon.
      Milodon Cave / Cueva del Milodón | -51.5650 -72.6190 | nature 4 1h30 history nature kids | 12000 | | Cueva del Milodón Natural Monument | The skin of a giant sloth was found in this cavern.
      Cerro Dorotea | -51.6600 -72.4300 | hike 3 3h30 hiking views strenuous | 6000 | | | Climb through farmland to a ridge above the fjords.
      Puerto Natales Waterfront | -51.7270 -72.5150 | viewpoint 3 1h views evening step-free | 0 | | | Black-necked swans drift past the old pier.
      Laguna Sofía | -51.5400 -72.5700 | nature 2 2h30 wildlife views | 0 | | | Condors roost on the cliffs above the lake.

  cl-punta-arenas:
    name: Punta Arenas
    at: -53.1626 -70.9080
    fame: 2
    summary: A wool-boom port on the Strait of Magellan, with penguins close by.
    themes: wildlife history
    nights: 2
    months: 11-3
    highs: 15 15 13 10 7 4 4 5 8 10 12 14
    rain: 40 32 42 42 40 30 30 31 26 27 27 33
    room: 85
    airports: PUQ
    around: transit
    dishes: king crab, lamb, choripán with banana milk
    sights: |
      Magdalena Island / Isla Magdalena | -52.9190 -70.5770 | boat 5 1h30 wildlife kids boat:1h45 season:10-3 | 110000 | | Magdalena Island, Magallanes Region | A roped path passes thousands of penguin burrows.
      King Penguin Park / Parque Pingüino Rey | -53.4580 -69.3100 | nature 4 2h wildlife tour:3h30 | 100000 | | | Hides overlook a small colony on Tierra del Fuego.
      Punta Arenas Cemetery | -53.1530 -70.8975 | landmark 3 1h history | 6000 | | Cemetery of Punta Arenas | Clipped cypresses line the tombs of wool barons.
      Nao Victoria Museum | -53.1075 -70.8805 | museum 3 1h15 history kids steps | 8000 | | Museo Nao Victoria | Board full-size copies of Magellan's ship and the Beagle.
      Fort Bulnes / Fuerte Bulnes | -53.6300 -70.9180 | landmark 3 3h history views tour:1h | 50000 | | Fuerte Bulnes | A rebuilt timber fort overlooks the strait.

  cl-puerto-varas:
    name: Puerto Varas
    at: -41.3180 -72.9830
    fame: 3
    summary: A lakeside town of German shingle houses, facing the Osorno volcano.
    themes: nature mountains adventure
    nights: 3
    months: 11-3
    highs: 20 20 18 15 13 11 10 11 13 14 16 18
    rain: 90 80 105 145 200 230 200 190 130 125 110 100
    room: 95
    airports: PMC
    around: transit
    dishes: curanto, salmon, kuchen
    dayTrips: cl-chiloe
    sights: |
      Petrohué Falls / Saltos del Petrohué | -41.1730 -72.4480 | nature 5 1h30 nature views kids bus:1h | 14000 | | Petrohué Waterfalls | Green water races through lava channels below the volcano.
      Osorno Volcano / Volcán Osorno | -41.1270 -72.5300 | viewpoint 5 3h views hiking tour:1h15 | 55000 | | | Chairlifts rise from the road's end towards the ice.
      Todos los Santos Lake | -41.1370 -72.4000 | boat 4 2h30 views nature bus:1h15 | 18000 | | | Small boats leave Petrohué for the emerald lake.
      Frutillar | -41.1370 -73.0270 | neighbourhood 4 3h history food kids | 0 | | | Come for cake, settlers' houses and the lakeside theatre.
      Angelmó Market | -41.4840 -72.9590 | market 3 1h30 food shopping | 0 | | = | Tiny kitchens above the fish stalls serve curanto.

  cl-pucon:
    name: Pucón
    at: -39.2750 -71.9750
    fame: 3
    summary: An outdoor resort of hot springs and rivers beneath an active volcano.
    themes: adventure hiking wellness
    nights: 3
    months: 11-4
    highs: 24 25 22 17 14 11 11 12 15 17 19 22
    rain: 60 60 90 170 330 390 330 280 180 150 110 90
    room: 85
    airports: ZCO
    around: transit
    dishes: trout, cazuela, kuchen
    sights: |
      Villarrica Volcano / Volcán Villarrica | -39.4200 -71.9390 | hike 5 9h adventure hiking strenuous | 140000 | | Villarrica (volcano) | Guided climbs depend on the weather and the volcano's alert level.
      Termas Geométricas | -39.5010 -71.8740 | spa 5 3h wellness tour:1h45 | 80000 | | | Red boardwalks join slate pools in a ferny ravine.
      Huerquehue National Park | -39.1350 -71.7100 | hike 4 6h hiking nature strenuous | 11000 | | | Climb to three lakes among monkey puzzle trees.
      Ojos del Caburgua | -39.2390 -71.8340 | nature 3 1h nature kids steps | 3000 | | | Springs pour into blue forest pools.
      Pucón Playa Grande | -39.2690 -71.9750 | beach 3 3h beaches kids season:12-3 | 0 | | | The lake's black sand gets very hot.

  cl-easter-island:
    name: Easter Island / Rapa Nui / Isla de Pascua / Hanga Roa / Osterinsel / Île de Pâques / Isola di Pasqua
    at: -27.1500 -109.4280
    fame: 5
    summary: The moai stand five hours' flight from Chile; most sites need a park pass and a local guide.
    themes: history island nature
    nights: 4
    months: 10-4
    highs: 27 27 27 25 24 22 21 21 22 23 24 25
    rain: 75 80 95 120 130 110 105 90 85 75 70 75
    room: 150
    airports: IPC
    around: driver
    dishes: tuna ceviche, tuna empanadas, po'e
    sights: |
      Rano Raraku / Moai Quarry / Moai | -27.1240 -109.2870 | ruins 5 2h30 history steps | USD 150 | | = | Hundreds of statues remain in the quarry; the price covers pass and guide.
      Ahu Tongariki / Tongariki | -27.1257 -109.2769 | ruins 5 1h30 history views kids morning | USD 40 | | = | Fifteen moai stand with the sunrise behind them.
      Orongo and Rano Kau / Orongo / Rano Kau | -27.1870 -109.4430 | ruins 5 2h30 history views steps | USD 40 | | Orongo | The birdman village perches between a crater and the sea.
      Anakena Beach / Anakena | -27.0735 -109.3230 | beach 4 3h beaches history kids | 0 | | Anakena | Palms and moai back the island's main sandy beach.
      Ahu Tahai | -27.1400 -109.4272 | ruins 4 1h history views evening | 0 | | = | Walk from town for sunset; no guide is needed.
      Ahu Akivi | -27.1150 -109.3950 | ruins 3 1h history | USD 30 | | = | Seven inland statues look towards the ocean.
      Puna Pau | -27.1420 -109.4030 | ruins 2 40m history steps | | | = | The red topknots were cut from this small crater.
      Terevaka | -27.0860 -109.3800 | hike 3 3h30 hiking views strenuous | | | = | The highest point shows ocean on every side.

  cl-chiloe:
    name: Chiloé / Chiloé Island / Castro Chile / Isla de Chiloé
    at: -42.4820 -73.7640
    fame: 3
    summary: A rainy green island of wooden churches and stilt houses.
    themes: island countryside food history
    nights: 2
    months: 11-3
    highs: 19 19 17 15 12 10 10 11 13 14 16 18
    rain: 75 65 100 145 250 270 260 230 150 115 95 85
    room: 80
    airports: MHC PMC
    around: transit
    dishes: curanto, milcao, oysters
    sights: |
      Castro Palafitos / Castro Stilt Houses | -42.4810 -73.7720 | neighbourhood 5 1h30 architecture views | 0 | | | The stilt houses look best at high tide.
      San Francisco Church Castro / Churches of Chiloé | -42.4815 -73.7643 | religious 4 40m architecture indoor | 0 | | | The whole interior is made of native wood.
      Chiloé National Park | -42.6220 -74.1080 | hike 4 3h nature hiking bus:1h15 | 12000 | | | Boardwalks cross bog forest towards the Pacific.
      Puñihuil Penguins | -41.9250 -74.0400 | boat 4 1h wildlife kids car:1h45 season:10-3 | 12000 | | | Humboldt and Magellanic penguins nest together.
      Dalcahue Market | -42.3795 -73.6480 | market 3 2h food shopping | 0 | | Dalcahue | Woollens and seafood kitchens line the shore.
      Achao Church | -42.4718 -73.4890 | religious 3 1h30 history architecture bus:1h15 | 5000 | | | The oldest of the churches stands on Quinchao island.

  cl-coyhaique:
    name: Coyhaique / Coihaique
    at: -45.5712 -72.0685
    fame: 2
    summary: The only city on the Carretera Austral is where most hire a car.
    themes: nature hiking mountains
    nights: 2
    months: 11-3
    highs: 20 20 17 13 9 6 6 8 12 14 16 18
    rain: 55 45 70 90 130 135 115 105 65 60 55 60
    room: 90
    airports: BBA
    around: car
    dishes: spit-roast lamb, calafate berry tart
    sights: |
      Laguna Cerro Castillo / Cerro Castillo | -46.0800 -72.1850 | hike 5 7h hiking views strenuous car:1h30 season:11-4 | 20000 | | | A steep climb reaches a turquoise lake under basalt spires.
      Coyhaique National Reserve | -45.5350 -72.0250 | hike 4 4h hiking nature | 9000 | | | Forest paths link small lakes above the town.
      Río Simpson National Reserve | -45.4650 -72.3150 | nature 3 2h nature views | 9000 | | | Waterfalls drop beside the road through the gorge.
      Piedra del Indio | -45.5750 -72.0790 | viewpoint 2 30m views | 0 | | | A rock profile overlooks the river.
      Aysén Regional Museum | -45.5700 -72.0350 | museum 3 1h15 history indoor | 0 | | | Old ranch buildings tell how the region was settled.
      Lago Elizalde | -45.7600 -72.2200 | nature 2 2h nature views | 0 | | | A narrow mountain lake lies down a gravel road.

  cl-puerto-rio-tranquilo:
    name: Puerto Río Tranquilo / Río Tranquilo
    at: -46.6240 -72.6740
    fame: 2
    summary: A lakeside village for the marble caves and the northern ice field.
    themes: nature adventure mountains
    nights: 2
    months: 11-3
    highs: 19 19 17 13 9 6 6 8 11 14 16 18
    rain: 70 60 85 110 150 150 140 130 85 75 70 70
    room: 90
    airports: BBA
    around: car
    dishes: spit-roast lamb, trout
    sights: |
      Marble Caves / Capillas de Mármol / Marble Cathedral | -46.6585 -72.6280 | boat 5 2h30 nature morning | 30000 | | | Boats and kayaks go only when the wind allows.
      Exploradores Glacier | -46.5100 -73.1700 | hike 4 5h adventure hiking strenuous tour:1h30 season:10-4 | 150000 | | | Ask whether ice walks are running, as the glacier shifts.
      San Rafael Glacier / Laguna San Rafael | -46.6750 -73.8600 | boat 4 3h nature tour:4h season:10-4 | 190000 | | | Ice calves into a tidal lagoon.
      Baker and Neff Confluence | -47.1200 -72.7750 | viewpoint 4 1h nature views car:1h30 | 0 | | | Turquoise and grey rivers collide below a fall.
      Patagonia National Park / Chacabuco Valley | -47.1170 -72.4850 | nature 4 4h wildlife hiking car:2h30 season:10-4 | 12000 | | | Guanacos graze a former sheep ranch.
      General Carrera Lake Shore / Lago General Carrera | -46.6230 -72.6710 | viewpoint 3 45m views | 0 | | | Chile's largest lake is a vivid blue.

  cl-puyuhuapi:
    name: Puyuhuapi / Queulat / Queulat National Park
    at: -44.3250 -72.5590
    fame: 2
    summary: A fjord village among rainforest, hot springs and hanging ice.
    themes: nature hiking wellness
    nights: 2
    months: 11-3
    highs: 18 18 16 13 11 8 8 9 11 13 15 17
    rain: 220 190 230 270 370 380 370 350 260 230 220 240
    room: 90
    airports: BBA
    around: car
    dishes: southern hake, kuchen
    sights: |
      Queulat Hanging Glacier / Ventisquero Colgante | -44.4550 -72.5100 | hike 5 3h30 hiking views steps | 12000 | | | Reserve entry for the muddy climb to the viewpoint.
      Laguna Témpanos | -44.4650 -72.5350 | boat 3 1h30 nature views season:11-3 | 15000 | | | Small boats cross the lake below the glacier.
      Termas del Ventisquero | -44.3750 -72.5750 | spa 3 2h wellness | 25000 | | | Hot pools sit right on the fjord.
      Queulat Enchanted Forest / Bosque Encantado | -44.6250 -72.4550 | hike 3 3h hiking nature steps car:1h15 season:11-3 | | | | Ask locally whether the mossy trail is open.
      Puyuhuapi Waterfront | -44.3265 -72.5610 | neighbourhood 2 1h history views | 0 | | | Sudeten German settlers built the shingled houses.
      Lago Risopatrón | -44.2500 -72.5200 | nature 2 1h nature views | 0 | | | The road follows this narrow forest lake.

  cl-chaiten:
    name: Chaitén / Pumalín / Pumalín Park
    at: -42.9160 -72.7090
    fame: 2
    summary: A town rebuilt after an eruption, beside Pumalín's ancient forest.
    themes: nature hiking adventure
    nights: 2
    months: 11-3
    highs: 19 19 17 14 12 10 9 10 12 14 16 18
    rain: 190 160 200 260 390 400 380 350 260 220 210 200
    room: 80
    airports: PMC
    around: car
    dishes: curanto, salmon
    sights: |
      Chaitén Volcano | -42.8250 -72.6600 | hike 5 3h30 hiking views strenuous | 0 | | | Climb through dead forest to the steaming dome's rim.
      Pumalín Alerce Trail | -42.6750 -72.5750 | hike 4 1h nature kids steps | 0 | | | Some of these trees are three thousand years old.
      Cascadas Escondidas | -42.6900 -72.5850 | hike 3 2h hiking nature steps | 0 | | | Wooden ladders lead to forest waterfalls.
      Santa Bárbara Beach Chaitén | -42.8560 -72.8000 | beach 3 1h30 wildlife views evening | 0 | | | Dolphins often swim off the black sand.
      Yelcho Glacier Trail | -43.2750 -72.4450 | hike 3 4h hiking views steps car:50m | | | | A river path approaches hanging ice.
      Futaleufú Rafting / Futaleufú | -43.3000 -72.0500 | experience 4 4h adventure car:2h15 season:12-3 | 110000 | | | The turquoise rapids are among the world's biggest.

areas:
  chilean-patagonia:
    name: Chilean Patagonia / Magallanes
    months: 11-3
    stops: cl-torres-del-paine cl-puerto-natales cl-punta-arenas

  chilean-lake-district:
    name: Chilean Lake District / Los Lagos
    months: 11-3
    stops: cl-puerto-varas cl-pucon cl-chiloe

  carretera-austral:
    name: Carretera Austral / Austral Highway / Chile Route 7
    route: cl-puerto-varas cl-chaiten cl-puyuhuapi cl-coyhaique cl-puerto-rio-tranquilo
    by: car

  aysen:
    name: Aysén / Aysen / Northern Chilean Patagonia
    stops: cl-puerto-rio-tranquilo cl-coyhaique cl-puyuhuapi

links: |
  cl-santiago cl-valparaiso | bus 1h45 | 7
  cl-santiago cl-pucon | bus 10h | 30
  cl-pucon cl-puerto-varas | bus 5h | 16
  cl-punta-arenas cl-puerto-natales | bus 3h15 | 10
  cl-puerto-natales cl-torres-del-paine | bus 2h45 | 14 | 10-4
  cl-puerto-natales cl-torres-del-paine | car 1h45
  cl-torres-del-paine ar-el-calafate | transfer 5h30 | 110 | 10-4
  cl-san-pedro-de-atacama bo-uyuni | bus 10h | 35
  cl-puerto-varas cl-chiloe | bus 4h | 11
  cl-puerto-varas cl-chiloe | car 3h15
  cl-puerto-varas cl-chaiten | car 9h
  cl-puerto-varas cl-chaiten | bus 10h | 25
  cl-chaiten cl-puyuhuapi | car 3h
  cl-puyuhuapi cl-coyhaique | car 4h15
  cl-coyhaique cl-puerto-rio-tranquilo | car 4h
  cl-coyhaique cl-puerto-rio-tranquilo | bus 5h | 20
