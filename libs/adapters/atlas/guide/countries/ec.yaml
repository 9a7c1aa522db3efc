currency: USD
months: 6-9 12-1
stops: ec-quito ec-puerto-ayora ec-isabela-island ec-banos ec-cuenca ec-san-cristobal-island ec-yasuni

destinations:
  ec-quito:
    name: Quito
    at: -0.2150 -78.5050
    fame: 4
    summary: Gilded churches fill a valley at 2,850 metres, with volcanoes and markets a day trip away.
    themes: history city mountains
    nights: 4
    months: 6-9 12-1
    highs: 21 21 21 21 21 21 22 22 22 22 21 21
    rain: 80 110 145 170 105 40 22 28 70 115 110 100
    room: 65
    airports: UIO
    around: transit
    dishes: locro de papa, hornado, llapingachos, canelazo
    eat: La Floresta, La Ronda
    stay: the historic centre, La Floresta, La Carolina
    sights: |
      Quito Old Town / Quito Plaza Grande | -0.2201 -78.5121 | neighbourhood 5 2h30 history architecture | 0 | | Plaza de la Independencia | Walk by day from the palace square to San Francisco.
      La Compañía de Jesús | -0.2210 -78.5138 | religious 5 45m art architecture indoor | 8 | | Church of La Compañía, Quito | Gold leaf covers almost the whole interior.
      Basílica del Voto Nacional | -0.2147 -78.5074 | religious 4 1h15 views architecture steps | 7 | | = | Steep ladders climb towers with tortoises for gargoyles.
      Mitad del Mundo / Middle of the World / Equator Monument | -0.0022 -78.4558 | landmark 4 2h30 science kids | 5 | Mo-Su 09:00-18:00 | Ciudad Mitad del Mundo | The true equator runs about 240 metres north of the monument.
      TelefériQo / Quito Cable Car | -0.1920 -78.5190 | viewpoint 4 2h30 views hiking kids morning | 9 | | | Ride to nearly 4,000 metres before the clouds build.
      El Panecillo | -0.2287 -78.5186 | viewpoint 3 45m views | 2 | | = | Take a taxi to the winged Virgin, avoiding the steps.
      Capilla del Hombre | -0.1905 -78.4690 | gallery 4 1h45 art indoor | 10 | | La Capilla del Hombre | Guayasamín's huge canvases stand beside his house.
      Cotopaxi / Cotopaxi National Park | -0.6640 -78.4390 | hike 5 4h hiking views strenuous tour:2h | 60 | | Cotopaxi | Walk slowly from the car park to the refuge at 4,860 metres.
      Quilotoa / Quilotoa Lake / Laguna Quilotoa | -0.8610 -78.9030 | hike 4 3h views hiking strenuous tour:3h | 55 | | = | The climb back from the green crater lake takes an hour.
      Otavalo Market / Otavalo | 0.2305 -78.2625 | market 4 3h30 shopping food morning bus:2h15 | 7 | | Otavalo (city) | Weavers sell daily, but Saturday fills the whole town.
      Mindo Cloud Forest / Mindo | -0.0520 -78.7750 | nature 4 5h wildlife nature kids tour:2h | 60 | | Mindo, Ecuador | Come for hummingbirds, waterfalls and chocolate.

  ec-puerto-ayora:
    name: Puerto Ayora / Santa Cruz Island / Isla Santa Cruz / Santa Cruz / Santa Cruz Galápagos
    at: -0.7440 -90.3130
    fame: 5
    summary: The hub of the Galápagos for day boats and cruises; park entry costs 200 dollars.
    themes: wildlife island diving nature
    nights: 4
    months: 1-12
    highs: 29 30 31 30 28 27 25 25 25 26 26 27
    rain: 60 80 85 70 45 25 15 11 13 13 15 35
    room: 110
    airports: GPS
    around: transit
    dishes: brujo fish, lobster, encebollado, ceviche
    eat: Los Kioskos
    sights: |
      El Chato Tortoise Reserve / Galápagos Giant Tortoises | -0.6720 -90.4300 | nature 5 3h wildlife kids | 35 | | | Wild giant tortoises graze on highland farms beside lava tunnels.
      Tortuga Bay | -0.7640 -90.3400 | beach 5 4h beaches wildlife kids daily | 0 | Mo-Su 06:00-17:00 | = | Walk 40 minutes to marine iguanas and a calm swimming cove.
      Charles Darwin Research Station | -0.7420 -90.3040 | museum 4 2h science wildlife kids | 10 | | = | See hatchling tortoises and the preserved Lonesome George.
      Bartolomé Island / Pinnacle Rock | -0.2840 -90.5530 | boat 5 4h views wildlife steps boat:2h45 | 290 | | = | Climb to the famous view, then snorkel near penguins.
      North Seymour Island / North Seymour | -0.3940 -90.2850 | boat 4 4h wildlife steps boat:1h45 | 260 | | = | Blue-footed boobies and frigatebirds nest by the path.
      Las Grietas | -0.7570 -90.3155 | nature 3 2h nature steps | 10 | | | Swim in a clear cleft between lava walls.
      Gordon Rocks | -0.5660 -90.1420 | boat 3 4h diving wildlife boat:1h30 | 230 | | | Strong currents bring hammerheads; it is for experienced divers.
      Galápagos Cruise / Galapagos Cruise | -1.3700 -89.7400 | boat 3 5d wildlife nature diving | 3000 | | | Only live-aboard boats reach the outermost islands.

  ec-isabela-island:
    name: Isabela Island / Isla Isabela / Puerto Villamil / Isabela / Isabela Galápagos
    at: -0.9560 -90.9660
    fame: 3
    summary: The largest Galápagos island has one sandy village, penguins and active volcanoes.
    themes: wildlife island beaches hiking
    nights: 3
    months: 1-12
    highs: 29 30 30 30 28 27 25 25 25 26 26 27
    rain: 55 75 80 60 35 20 14 10 12 12 14 30
    room: 100
    airports: GPS
    around: transit
    dishes: ceviche, encocado, grilled octopus
    sights: |
      Los Túneles | -1.0500 -91.1700 | boat 5 3h30 wildlife diving boat:45m | 140 | | | Snorkel among lava arches with turtles, sharks and seahorses.
      Sierra Negra Volcano | -0.8300 -91.1000 | hike 4 6h hiking views strenuous | 45 | | | A guided walk follows the rim of a vast caldera.
      Las Tintoreras | -0.9710 -90.9600 | boat 4 3h wildlife kids | 55 | | | Reef sharks rest in a channel among iguana-covered rocks.
      Concha de Perla | -0.9625 -90.9570 | nature 4 1h30 wildlife diving kids | 0 | | | Sea lions often join swimmers in this mangrove pool.
      Wall of Tears / Muro de las Lágrimas | -0.9640 -91.0130 | landmark 3 3h history wildlife | 0 | | | Cycle past wild tortoises to a wall built by convicts.
      Puerto Villamil Beach | -0.9580 -90.9740 | beach 3 3h beaches kids daily | 0 | | | Three kilometres of sand run past a flamingo lagoon.

  ec-san-cristobal-island:
    name: San Cristóbal Island / Isla San Cristóbal / Puerto Baquerizo Moreno / San Cristóbal Galápagos
    at: -0.9020 -89.6100
    fame: 3
    summary: Sea lions occupy the benches and beaches of the small Galápagos capital.
    themes: wildlife island diving beaches
    nights: 3
    months: 1-12
    highs: 29 30 31 30 29 27 26 25 25 26 26 28
    rain: 70 105 95 75 35 15 11 8 8 10 14 40
    room: 100
    airports: SCY
    around: transit
    dishes: ceviche, bolón de verde, grilled tuna
    sights: |
      Kicker Rock / León Dormido | -0.7780 -89.5190 | boat 5 4h diving wildlife boat:1h | 170 | | | Swim between sheer walls above sharks and turtles.
      La Lobería | -0.9270 -89.6120 | beach 4 3h wildlife beaches kids daily | 0 | | | Sea lion pups play in the shallows.
      Cerro Tijeretas | -0.8880 -89.6070 | hike 4 3h wildlife views steps | 0 | | | Paths from the interpretation centre reach a snorkelling cove.
      Española Island / Española | -1.3710 -89.7380 | boat 4 4h wildlife steps boat:2h | 280 | | | Waved albatrosses nest here from April to December.
      Puerto Chino Beach | -0.9260 -89.4290 | beach 3 4h beaches nature | 35 | | | Taxis stop at a crater lake and tortoise reserve on the way.

  ec-banos:
    name: Baños / Baños de Agua Santa
    at: -1.3970 -78.4230
    fame: 3
    summary: A spa town under a volcano, with waterfalls and cheap adventure sports.
    themes: adventure nature wellness
    nights: 3
    months: 9-3
    highs: 23 23 23 23 22 21 20 21 22 23 24 24
    rain: 75 90 105 125 140 190 175 135 110 80 60 70
    room: 45
    airports: UIO
    around: transit
    dishes: melcocha, llapingachos, trout
    sights: |
      Pailón del Diablo / Devil's Cauldron | -1.4040 -78.2970 | nature 5 3h nature views steps | 3 | | | Wet stairs cling to the gorge beside the waterfall.
      Casa del Árbol / Swing at the End of the World | -1.4180 -78.4260 | viewpoint 4 2h views kids | 2 | | | A tree-house swing faces Tungurahua on clear days.
      Termas de la Virgen | -1.3990 -78.4175 | spa 3 1h30 wellness evening | 4 | | | Bathing caps are required in the pools below the cascade.
      Pastaza River Rafting | -1.4350 -78.1800 | experience 3 5h adventure | 35 | | | Lively rapids run towards the Amazon basin.
      Chimborazo | -1.4750 -78.8450 | hike 4 3h hiking wildlife strenuous tour:2h30 | 70 | | = | Vicuñas graze below the refuges on Ecuador's highest peak.

  ec-cuenca:
    name: Cuenca
    at: -2.8974 -79.0045
    fame: 3
    summary: A calm highland city of blue domes, riverside walks and hat makers.
    themes: history city hiking
    nights: 3
    months: 6-1
    highs: 23 23 22 22 22 21 20 21 22 23 23 23
    rain: 65 85 115 120 85 45 28 22 50 95 90 85
    room: 55
    airports: CUE GYE
    around: transit
    dishes: mote pillo, hornado, cuy
    sights: |
      New Cathedral of Cuenca | -2.8975 -79.0053 | religious 5 1h15 architecture views steps | 3 | | = | Climb to the terrace beside the tiled domes.
      Cajas National Park / El Cajas | -2.7840 -79.2230 | hike 5 4h hiking nature strenuous bus:1h | 5 | | | Trails cross cold moorland dotted with lakes near 4,000 metres.
      Pumapungo Museum | -2.9060 -78.9970 | museum 4 2h history kids | 0 | | | Shrunken heads are shown above Inca terraces.
      Tomebamba River and El Barranco | -2.9025 -79.0040 | neighbourhood 3 1h15 architecture views steps | 0 | | | Old houses hang over the grassy riverbank.
      Turi Viewpoint | -2.9230 -79.0100 | viewpoint 3 1h views | 0 | | | A white church overlooks the red roofs.
      Ingapirca | -2.5410 -78.8750 | ruins 4 2h30 history steps tour:2h | 50 | | = | Ecuador's main Inca site has an oval sun temple.

  ec-yasuni:
    name: Yasuní / Yasuní National Park / Ecuadorian Amazon
    at: -0.5240 -76.3850
    fame: 3
    summary: Lodges down the Napo river from Coca stand in some of the richest forest on earth.
    themes: wildlife nature adventure
    nights: 3
    months: 8-3
    highs: 31 31 31 30 30 29 29 31 32 32 31 31
    rain: 200 230 290 310 330 310 260 190 210 260 280 240
    room: 650
    airports: OCC
    around: driver
    dishes: maito, chontacuro, guayusa tea
    sights: |
      Napo Parrot Clay Licks | -0.5050 -76.3700 | safari 5 3h wildlife morning | 0 | | | Hundreds of parrots come on dry mornings; lodges include the outing.
      Añangu Lake Canoe Trip | -0.5220 -76.4380 | safari 5 3h wildlife kids daily | 0 | | | Paddle black creeks for giant otters, hoatzins and monkeys.
      Añangu Canopy Tower | -0.5300 -76.4330 | viewpoint 4 2h30 wildlife views steps morning | 0 | | | A platform in a kapok tree overlooks the forest roof.
      Añangu Kichwa Community | -0.5170 -76.3800 | experience 3 2h history food kids | 10 | | | Village women show their cooking, dances and crafts.

  ec-guayaquil:
    name: Guayaquil
    at: -2.1920 -79.8820
    fame: 2
    summary: The big river port is the usual overnight before the Galápagos.
    themes: city food
    nights: 1
    months: 6-12
    highs: 31 31 32 32 31 30 29 29 30 30 30 31
    rain: 210 300 290 180 60 15 5 1 2 4 10 40
    room: 70
    airports: GYE
    around: transit
    dishes: encebollado, crab, bolón de verde
    sights: |
      Malecón 2000 | -2.1935 -79.8795 | park 5 2h views kids step-free | 0 | | = | Gardens and monuments line the guarded riverfront.
      Las Peñas and Cerro Santa Ana | -2.1812 -79.8755 | neighbourhood 5 1h30 views history steps | 0 | | | Keep to the 444 numbered steps to the lighthouse.
      Parque Seminario / Iguana Park | -2.1947 -79.8832 | park 4 40m wildlife kids step-free | 0 | | | Iguanas wander freely before the cathedral.
      Guayaquil Historical Park | -2.1450 -79.8690 | park 3 2h history wildlife kids | 0 | | | Old timber mansions stand beside a mangrove walk.
      MAAC Guayaquil | -2.1855 -79.8765 | museum 3 1h15 art history indoor | 0 | | | Ancient coastal pottery shares space with modern art.
      La Perla Wheel | -2.1865 -79.8765 | viewpoint 2 30m views kids evening | 5 | | | The wheel turns above the Guayas river.

  ec-puerto-lopez:
    name: Puerto López / Machalilla National Park
    at: -1.5560 -80.8120
    fame: 2
    summary: A fishing town for humpback whales and blue-footed boobies.
    themes: wildlife beaches surfing
    nights: 3
    months: 1-4 6-9
    highs: 29 29 30 29 28 26 25 25 25 25 26 27
    rain: 65 100 95 45 20 15 12 8 6 10 6 15
    room: 45
    airports: MEC GYE
    around: transit
    dishes: ceviche, corviche, encocado
    sights: |
      Isla de la Plata | -1.2700 -81.0670 | nature 5 4h wildlife hiking steps boat:1h15 | 50 | | = | Boobies and frigatebirds nest beside the path.
      Puerto López Whale Watching | -1.5610 -80.8170 | boat 5 3h wildlife season:6-9 | 30 | | | Humpbacks breach close to the coast.
      Los Frailes Beach | -1.4930 -80.7940 | beach 4 4h beaches kids daily | 0 | | | Dry forest backs an unbuilt crescent of sand.
      Agua Blanca Community | -1.5360 -80.7370 | ruins 3 2h30 history wellness | 5 | | | Visits end with a mud bath in a sulphur pool.
      Montañita | -1.8270 -80.7540 | beach 4 4h surfing nightlife bus:1h | 6 | | = | Ecuador's surf town parties at weekends.
      Ayampe Beach | -1.6780 -80.8130 | beach 3 3h surfing beaches | 0 | | | A quiet village faces steady waves.

areas:
  galapagos:
    name: Galápagos Islands / Galápagos / Galapagos / Islas Galápagos / Galapagosinseln
    months: 1-12
    stops: ec-puerto-ayora ec-isabela-island ec-san-cristobal-island

  avenue-of-the-volcanoes:
    name: Avenue of the Volcanoes / Ecuadorian Andes
    route: ec-quito ec-banos ec-cuenca

  ecuador-coast:
    name: Ecuadorian Coast / Ruta del Sol / Ruta del Spondylus
    stops: ec-puerto-lopez ec-guayaquil

links: |
  ec-puerto-ayora ec-isabela-island | ferry 2h15 | 32
  ec-puerto-ayora ec-san-cristobal-island | ferry 2h15 | 32
  ec-isabela-island ec-san-cristobal-island | flight 45m | 170
  ec-quito ec-banos | bus 3h30 | 5
  ec-banos ec-cuenca | bus 7h | 11
  ec-quito ec-cuenca | bus 9h | 14
  ec-quito ec-yasuni | flight 4h30 | 130
  ec-guayaquil ec-cuenca | bus 4h | 9
  ec-guayaquil ec-puerto-lopez | bus 4h | 7
