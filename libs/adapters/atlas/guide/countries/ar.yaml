currency: USD
months: 3-4 10-12
stops: ar-buenos-aires ar-puerto-iguazu ar-el-calafate ar-mendoza ar-el-chalten ar-bariloche ar-ushuaia ar-salta

destinations:
  ar-buenos-aires:
    name: Buenos Aires
    at: -34.599 -58.385
    fame: 5
    summary: Grand avenues, steak and tango on a late schedule; prices are given in dollars because the peso moves quickly.
    themes: city food nightlife art history
    nights: 4
    months: 3-5 9-11
    highs: 30 29 27 23 19 16 15 18 20 23 26 29
    rain: 135 130 120 130 95 60 75 70 80 120 120 125
    room: 90
    airports: EZE AEP
    around: transit
    dishes: asado, empanadas, choripán, milanesa, alfajores
    eat: Palermo, San Telmo, Chacarita
    stay: Palermo, Recoleta, San Telmo
    dayTrips: uy-colonia-del-sacramento
    sights: |
      Recoleta Cemetery | -34.5875 -58.3934 | landmark 5 1h20 history architecture | 16 | Mo-Su 09:00-17:00 | La Recoleta Cemetery | Photograph the map at the gate to find Eva Perón's tomb.
      Teatro Colón | -34.6011 -58.3831 | landmark 5 1h architecture art indoor | 25 | Mo-Su 10:00-16:45 | = | Book an English tour, or a seat for a performance.
      Plaza de Mayo and Casa Rosada / Casa Rosada / Plaza de Mayo | -34.6083 -58.3718 | landmark 5 45m history kids step-free | 0 | | Plaza de Mayo | San Martín's tomb is in the cathedral on the square.
      Caminito / La Boca | -34.6393 -58.3627 | neighbourhood 4 1h10 art history kids | 0 | Mo-Su 10:00-17:00 | = | Come by day and stay on the busy painted streets.
      San Telmo Market | -34.6194 -58.3727 | market 4 1h10 food shopping indoor kids | 0 | Mo-Su 10:00-20:00 | | Empanada counters sit among the antique stalls.
      San Telmo Sunday Fair | -34.6205 -58.3717 | market 4 1h50 shopping art kids | 0 | Su 10:00-17:00 | | Stalls run the length of Defensa street.
      MALBA | -34.5772 -58.4035 | gallery 4 1h30 art indoor step-free | 10 | Mo,We-Su 12:00-20:00 | = | A compact survey of modern Latin American art.
      El Ateneo Grand Splendid | -34.596 -58.3943 | landmark 4 35m architecture shopping indoor kids | 0 | Mo-Sa 09:00-21:00; Su 12:00-21:00 | = | The bookshop fills a former theatre.
      Palermo Soho | -34.5887 -58.4301 | neighbourhood 4 2h food nightlife shopping evening | 0 | | | Restaurants fill after nine.
      National Museum of Fine Arts | -34.5839 -58.3929 | gallery 3 1h30 art indoor step-free | 0 | Tu-Fr 11:00-19:30; Sa,Su 10:00-19:30 | Museo Nacional de Bellas Artes (Buenos Aires) | Argentine and European painting near the cemetery.
      Palermo Rose Garden / Bosques de Palermo | -34.5707 -58.4173 | park 3 1h10 nature family kids step-free | 0 | Tu-Su 08:00-18:00 | | Pedal boats can be hired on the lake.
      Puerto Madero | -34.608 -58.365 | neighbourhood 3 1h05 architecture food kids evening step-free | 0 | | = | Walk the old docks to the Woman's Bridge.
      Café Tortoni | -34.6089 -58.3783 | experience 3 50m food history indoor kids | 0 | Mo-Su 08:00-21:00 | = | Expect a short queue for chocolate and churros.
      Palacio Barolo | -34.6096 -58.3858 | viewpoint 3 1h30 architecture views indoor steps | 35 | | = | Booked tours climb to a rooftop lighthouse.
      Buenos Aires Obelisk | -34.6037 -58.3816 | landmark 3 20m history kids evening step-free | 0 | | Obelisco de Buenos Aires | Follow it with pizza on Avenida Corrientes.
      Japanese Garden | -34.5752 -58.4092 | park 2 50m nature family kids | 13 | Mo-Su 10:00-18:45 | Buenos Aires Japanese Gardens | Koi ponds and red bridges, busy at weekends.
      Costanera Sur Ecological Reserve | -34.61 -58.353 | nature 2 1h40 nature hiking kids | 0 | Tu-Su 09:00-18:00 | = | Flat wetland paths reach the river and close after rain.
      Evita Museum | -34.5806 -58.4146 | museum 3 1h history indoor | 10 | Tu-Su 11:00-19:00 | | Her dresses and newsreels are shown in a former shelter.
      Floralis Genérica | -34.5817 -58.394 | landmark 2 20m art kids step-free | 0 | | = | A giant steel flower beside the law faculty.
      Buenos Aires Ecopark | -34.578 -58.416 | zoo 2 1h15 family nature kids | 0 | Tu-Su 11:00-17:30 | | Maras and peacocks roam the former zoo.
      San Telmo Tango Show / Buenos Aires Tango Show | -34.6165 -58.3705 | show 4 2h nightlife art indoor evening | 70 | | | Seats without dinner cost much less; a milonga is cheaper still.
      Tigre Delta / Tigre | -34.4210 -58.5800 | boat 4 4h nature kids train:1h | 20 | | Tigre, Buenos Aires | Wooden launches serve stilt houses along the river channels.
      La Bombonera / Boca Juniors Stadium | -34.6356 -58.3648 | museum 3 1h15 history kids | 22 | | = | Match tickets go to members, but the club museum is open to all.
      San Antonio de Areco Estancia Day / San Antonio de Areco | -34.2440 -59.4730 | experience 3 6h food history kids tour:1h45 | 170 | | San Antonio de Areco | Ranches offer riding, a barbecue and gaucho horsemanship.

  ar-puerto-iguazu:
    name: Puerto Iguazú / Iguazú / Iguazu
    at: -25.5990 -54.5740
    fame: 5
    summary: Argentina's walkways run above, below and into the middle of the great falls.
    themes: nature wildlife family
    nights: 3
    months: 3-5 8-10
    highs: 32 32 31 28 24 22 22 25 27 29 30 31
    rain: 180 165 160 175 185 160 110 100 150 240 180 185
    room: 80
    airports: IGR IGU
    around: transit
    dishes: surubí, chipá, asado
    dayTrips: br-foz-do-iguacu
    sights: |
      Iguazú Falls / Iguazu Falls / Cataratas del Iguazú / Iguassu Falls / Iguazú National Park / Chutes d'Iguazú | -25.6860 -54.4450 | nature 5 5h nature views kids morning | 35 | Mo-Su 08:00-18:00 | Iguazu Falls | The upper circuit is level and the lower one has stairs.
      Devil's Throat / Garganta del Diablo | -25.6953 -54.4367 | viewpoint 5 2h views nature kids step-free | 0 | Mo-Su 08:00-16:00 | | The park ticket covers the train and the walkway to the brink.
      Iguazú Falls Boat Ride | -25.6780 -54.4470 | boat 4 2h adventure | 75 | | | Passengers get completely soaked; under-twelves are not taken.
      Güirá Oga | -25.6180 -54.5550 | zoo 3 1h30 wildlife kids | 15 | | | A forest refuge cares for injured toucans and monkeys.
      Hito Tres Fronteras | -25.5945 -54.5905 | viewpoint 2 45m views evening step-free | 0 | | | Look across the rivers to Brazil and Paraguay.
      San Ignacio Miní | -27.2553 -55.5317 | ruins 3 2h history tour:3h30 | 80 | | = | Red sandstone walls remain from a Jesuit mission.

  ar-el-calafate:
    name: El Calafate / Calafate
    at: -50.3380 -72.2650
    fame: 4
    summary: A lakeside town on the steppe and the base for the Perito Moreno Glacier.
    themes: nature mountains adventure
    nights: 3
    months: 10-4
    highs: 19 19 17 13 8 5 5 7 11 14 16 18
    rain: 12 10 16 22 25 20 22 19 13 12 9 11
    room: 110
    airports: FTE
    around: transit
    dishes: Patagonian lamb, trout, calafate berry ice cream
    sights: |
      Perito Moreno Glacier / Perito Moreno / Glaciar Perito Moreno / Los Glaciares National Park | -50.4690 -73.0310 | nature 5 4h30 nature views kids bus:1h30 | 80 | | | Walkways face the ice wall, which calves most on warm afternoons.
      Perito Moreno Ice Trek | -50.5050 -73.0850 | hike 4 5h adventure hiking strenuous tour:1h30 season:8-5 | 330 | | Perito Moreno Glacier | Crampons are supplied, and age limits are strict.
      Upsala and Spegazzini Glaciers Cruise / Upsala Glacier | -50.2300 -73.2900 | boat 4 6h nature views tour:1h | 230 | | | Catamarans pass icebergs on the arms of Lago Argentino.
      Glaciarium | -50.3365 -72.3390 | museum 3 1h30 science indoor kids step-free | 25 | | | A clear account of how the ice field works.
      Laguna Nimez | -50.3270 -72.2680 | nature 3 1h30 wildlife kids | 10 | | | Flamingos feed a short walk from the main street.
      Walichu Caves | -50.2950 -72.2000 | ruins 2 1h30 history steps | 20 | | | Faint rock paintings survive on lakeside cliffs.

  ar-el-chalten:
    name: El Chaltén / Chaltén
    at: -49.3315 -72.8863
    fame: 4
    summary: Trails to Fitz Roy start from the village streets; allow a spare day for weather.
    themes: hiking mountains nature
    nights: 3
    months: 11-4
    highs: 18 18 16 12 8 5 4 6 10 13 15 17
    rain: 55 50 70 80 85 80 75 70 55 55 55 60
    room: 120
    airports: FTE
    around: transit
    dishes: lamb stew, locro, empanadas
    sights: |
      Laguna de los Tres / Fitz Roy / Mount Fitz Roy / Monte Fitz Roy | -49.2800 -72.9850 | hike 5 9h hiking views strenuous season:10-4 | 35 | | | The last kilometre of this long walk climbs 400 metres.
      Laguna Torre / Cerro Torre | -49.3270 -72.9950 | hike 5 7h hiking views strenuous season:10-4 | 35 | | | A gentler valley leads to icebergs below a granite needle.
      Loma del Pliegue Tumbado | -49.3600 -72.9900 | hike 4 8h hiking views strenuous season:11-4 | 35 | | | Both massifs are in view from the windy top.
      Mirador de los Cóndores | -49.3420 -72.8750 | viewpoint 3 1h30 views kids steps | 0 | | | A short climb suits the day of arrival.
      Chorrillo del Salto | -49.2960 -72.9070 | nature 3 2h nature kids | | | | A level walk ends at a waterfall, sheltered on windy days.
      Lago del Desierto | -49.0830 -72.8900 | nature 3 3h nature views tour:1h15 season:10-4 | 55 | | | A gravel road ends at a forest lake below Huemul Glacier.

  ar-ushuaia:
    name: Ushuaia / Tierra del Fuego
    at: -54.8070 -68.3070
    fame: 4
    summary: The port at the end of the continent has penguins, beech forest and ships for Antarctica.
    themes: nature wildlife hiking skiing
    nights: 3
    months: 11-3 7-9
    highs: 14 14 12 10 7 4 4 6 8 11 12 13
    rain: 48 42 45 50 45 52 42 42 35 35 42 48
    room: 120
    airports: USH
    around: transit
    dishes: king crab, Fuegian lamb, black hake
    sights: |
      Tierra del Fuego National Park / Lapataia Bay | -54.8550 -68.5770 | nature 5 5h nature hiking kids | 55 | | | Walk the coastal path to the end of Route 3.
      Beagle Channel Cruise / Beagle Channel / Les Eclaireurs Lighthouse | -54.8715 -68.0835 | boat 5 3h30 wildlife views kids | 85 | | Les Eclaireurs Lighthouse | Boats pass sea lions and cormorants on the way to the lighthouse.
      Martillo Island Penguins / Isla Martillo | -54.9060 -67.3750 | boat 4 3h wildlife kids tour:1h45 season:10-3 | 220 | | | Only a few small groups may land each day.
      Laguna Esmeralda | -54.6920 -68.1290 | hike 4 4h30 hiking views steps season:11-4 | 0 | | | Wear boots for the peat bog on the way.
      End of the World Train / Tren del Fin del Mundo | -54.8330 -68.4240 | experience 3 2h history kids | 55 | | Southern Fuegian Railway | Small steam engines follow the convicts' logging line.
      Ushuaia Prison Museum | -54.8035 -68.2975 | museum 3 2h history indoor | 32 | Mo-Su 10:00-20:00 | | Cells hold displays on prisoners, ships and polar voyages.
      Martial Glacier | -54.7880 -68.3900 | hike 3 3h hiking views strenuous | 0 | | | The view of the channel outdoes the small glacier.
      Cerro Castor | -54.7230 -68.0170 | ski 3 6h skiing daily season:7-9 | 140 | | = | Cold southern slopes keep their snow well.

  ar-mendoza:
    name: Mendoza
    at: -32.8895 -68.8445
    fame: 4
    summary: Malbec vineyards and long lunches lie beneath the highest Andes.
    themes: wine food mountains
    nights: 3
    months: 10-4
    highs: 33 31 28 23 19 16 15 19 22 26 29 32
    rain: 42 40 32 17 11 6 7 7 12 12 20 24
    room: 85
    airports: MDZ
    around: transit
    dishes: asado, empanadas mendocinas, chivito, Malbec
    stay: Plaza Independencia, Chacras de Coria
    sights: |
      Uco Valley Wineries / Uco Valley / Valle de Uco | -33.6000 -69.2200 | winery 5 6h wine food views tour:1h20 | 170 | | | High vineyards face the snow; book tastings and lunch ahead.
      Luján de Cuyo Wineries / Luján de Cuyo | -33.0400 -68.8900 | winery 5 6h wine food | 110 | | | Old Malbec vines surround many of the best-known cellars.
      Maipú Wineries by Bicycle | -32.9750 -68.7550 | winery 4 5h wine food | 45 | | | Flat roads link cellars and olive mills.
      Aconcagua Provincial Park / Aconcagua | -32.8100 -69.9420 | nature 4 3h views hiking tour:3h | 70 | | | A short trail faces the summit; tours also stop at Puente del Inca.
      Cacheuta Hot Springs | -33.0200 -69.1160 | spa 3 5h wellness kids | 20 | | | Stone pools step down a river gorge.
      General San Martín Park | -32.8920 -68.8720 | park 3 2h nature views kids | 0 | | = | Shady avenues lead to a lake and Cerro de la Gloria.
      Mendoza Plaza Independencia | -32.8897 -68.8446 | park 2 45m shopping evening step-free | 0 | | | Craft stalls open around the fountains at dusk.

  ar-bariloche:
    name: Bariloche / San Carlos de Bariloche
    at: -41.1335 -71.3103
    fame: 4
    summary: A lake resort of forests, chocolate shops, summer walks and winter skiing.
    themes: mountains nature hiking skiing
    nights: 4
    months: 11-4 7-9
    highs: 22 23 20 15 10 7 7 8 11 14 17 20
    rain: 20 20 30 55 120 155 130 110 55 45 27 27
    room: 110
    airports: BRC
    around: transit
    dishes: trout, Patagonian lamb, curanto, chocolate
    sights: |
      Circuito Chico / Llao Llao | -41.0560 -71.5310 | nature 5 5h views nature kids | 0 | | Llao Llao Hotel | Drive or cycle a loop of bays and forest.
      Cerro Campanario | -41.0760 -71.4760 | viewpoint 5 1h30 views kids | 18 | | | A short chairlift gives the best view of the lakes.
      Cerro Catedral | -41.1700 -71.4400 | ski 5 6h skiing daily season:7-9 | 160 | | = | The country's biggest ski area is crowded in July.
      Refugio Frey | -41.1985 -71.4860 | hike 4 8h hiking views strenuous season:12-4 | 0 | | | The hut stands by a tarn under granite spires.
      Victoria Island and Arrayanes Forest | -40.9700 -71.5250 | boat 4 5h nature kids boat:45m | 120 | | | Cruise Lake Nahuel Huapi to a wood of cinnamon-coloured trees.
      Seven Lakes Road / Ruta de los Siete Lagos / Route of the Seven Lakes | -40.4500 -71.5500 | nature 4 6h views nature tour:2h | 65 | | | The road winds north to San Martín de los Andes.
      Cerro Tronador and the Black Glacier | -41.2030 -71.8290 | nature 3 4h nature views tour:2h30 | 70 | | | Debris darkens the ice below an extinct volcano.
      Bariloche Civic Centre | -41.1334 -71.3101 | landmark 3 1h15 architecture food kids | 0 | | | Stone arches open on to the street of chocolate shops.

  ar-salta:
    name: Salta
    at: -24.7890 -65.4103
    fame: 3
    summary: A colonial city of folk music, from which roads lead to red gorges and high vineyards.
    themes: history mountains wine desert
    nights: 3
    months: 4-11
    highs: 28 27 26 23 21 20 20 23 25 27 28 29
    rain: 190 150 110 35 8 3 3 4 7 25 60 135
    room: 60
    airports: SLA
    around: transit
    dishes: empanadas salteñas, humitas, locro, Torrontés
    sights: |
      Museum of High Altitude Archaeology / MAAM | -24.7890 -65.4111 | museum 5 1h15 history indoor | 12 | Tu-Su 11:00-19:00 | = | One of three frozen Inca children is shown at a time.
      Salta Cathedral and Plaza 9 de Julio | -24.7882 -65.4103 | landmark 4 1h architecture history step-free | 0 | | Salta Cathedral | Orange trees and cafés face the pink cathedral.
      Cerro San Bernardo | -24.7900 -65.3930 | viewpoint 3 1h30 views kids | 18 | | | Ride the cable car up and take the steps down.
      Cafayate and Quebrada de las Conchas / Cafayate | -26.0730 -65.9760 | winery 5 5h wine views tour:3h | 55 | | | A red rock gorge leads to the Torrontés vineyards.
      Train to the Clouds / Tren a las Nubes | -24.2030 -66.4150 | experience 4 4h views tour:3h30 | 170 | | | Coaches meet a train that crosses a viaduct at 4,220 metres.
      Cachi and Los Cardones / Cachi | -25.1200 -66.1620 | nature 4 3h views history tour:3h30 | 50 | | Cachi, Argentina | Hairpins and giant cacti precede a white adobe village.
      Balcarce Street Peñas | -24.7790 -65.4115 | show 3 2h30 nightlife food evening | 10 | | | Folk musicians and dancers perform over dinner.

  ar-purmamarca:
    name: Purmamarca / Quebrada de Humahuaca / Jujuy
    at: -23.7460 -65.4990
    fame: 3
    summary: An adobe village in a valley of striped mountains, below the salt flats.
    themes: desert mountains history
    nights: 2
    months: 4-11
    highs: 25 24 24 22 20 18 18 20 22 24 25 25
    rain: 40 35 20 3 0 0 0 0 0 3 7 25
    room: 85
    airports: JUJ SLA
    around: transit
    dishes: llama stew, tamales, humitas
    sights: |
      Hill of Seven Colours / Cerro de los Siete Colores | -23.7450 -65.5030 | hike 5 1h30 views nature kids morning | 2 | | Cerro de los Siete Colores | An easy loop circles the hill in the morning light.
      Salinas Grandes | -23.6000 -65.8800 | nature 5 2h nature views kids tour:1h15 | 30 | | | The road crosses a 4,170-metre pass to the white plain.
      Hornocal / Serranía de Hornocal | -23.2000 -65.1900 | viewpoint 4 2h views afternoon tour:2h | 45 | | | Zigzag bands of rock are brightest late in the day.
      Pucará de Tilcara / Tilcara | -23.5865 -65.4025 | ruins 4 2h history views steps | 12 | | = | A rebuilt hill fort stands among cacti.
      Humahuaca | -23.2045 -65.3490 | neighbourhood 3 2h history shopping bus:1h15 | 10 | | = | Cobbled lanes lead to a huge independence monument.

  ar-puerto-madryn:
    name: Puerto Madryn
    at: -42.7670 -65.0330
    fame: 3
    summary: The base for right whales, elephant seals and penguins, best from September to November.
    themes: wildlife nature family
    nights: 3
    months: 7-3
    highs: 28 27 25 21 16 13 13 15 17 21 24 26
    rain: 12 18 20 20 22 20 16 13 15 18 13 13
    room: 80
    airports: PMY REL
    around: transit
    dishes: prawns, Patagonian lamb, Welsh cake
    sights: |
      Valdés Peninsula / Península Valdés / Peninsula Valdes | -42.5000 -63.6100 | safari 5 5h wildlife kids tour:2h | 100 | | | Gravel roads link colonies of elephant seals and penguins.
      Puerto Pirámides Whale Watching | -42.5730 -64.2830 | boat 5 2h wildlife kids tour:1h15 season:6-12 | 150 | | Puerto Pirámides | Right whales and calves come close to the boats.
      Punta Tombo | -44.0450 -65.2230 | nature 4 2h30 wildlife kids tour:2h30 season:9-3 | 95 | | = | Paths cross a huge colony of Magellanic penguins.
      El Doradillo Beach | -42.6400 -64.9700 | nature 4 2h30 wildlife kids season:6-10 | 0 | | | Whales swim just off the shingle at high tide.
      Punta Loma Sea Lions | -42.8160 -64.8950 | nature 3 1h30 wildlife kids | 12 | | | Look down on a colony that stays all year.
      Gaiman | -43.2890 -65.4920 | neighbourhood 2 2h30 history food afternoon bus:1h30 | 35 | | Gaiman, Chubut | Descendants of Welsh settlers serve afternoon tea.

  ar-cordoba:
    name: Córdoba Argentina / Córdoba, Argentina
    at: -31.4167 -64.1836
    fame: 2
    summary: A student city with Jesuit buildings and hills close by.
    themes: city history nightlife
    nights: 2
    months: 3-5 9-11
    highs: 31 30 28 25 21 18 18 21 23 26 29 30
    rain: 120 110 110 55 20 8 9 9 32 70 110 145
    room: 60
    airports: COR
    around: transit
    dishes: asado, alfajores cordobeses, fernet with cola
    sights: |
      Jesuit Block / Manzana Jesuítica | -31.4185 -64.1870 | religious 5 1h30 history architecture | 3 | | | Argentina's oldest university adjoins a cedar-vaulted church.
      Córdoba Plaza San Martín and Cathedral | -31.4167 -64.1842 | landmark 4 1h history architecture | 0 | | | The cathedral stands beside the colonial town hall.
      Barrio Güemes | -31.4250 -64.1920 | neighbourhood 4 2h food nightlife evening | 0 | | | A craft fair fills the lanes at weekends.
      Ferreyra Palace | -31.4278 -64.1850 | gallery 3 1h15 art indoor | 2 | | | A French-style mansion shows Argentine painting.
      Alta Gracia / Che Guevara's House | -31.6575 -64.4345 | museum 4 3h history bus:1h | 15 | | Alta Gracia | See a Jesuit estancia and Che's boyhood home.
      Quebrada del Condorito | -31.6700 -64.7000 | hike 3 5h hiking wildlife car:1h30 | | | | Young condors learn to fly in the gorge.
      La Cumbrecita | -31.8980 -64.7740 | neighbourhood 3 4h nature hiking car:2h | 0 | | = | A car-free Alpine-style village has paths to waterfalls.

areas:
  argentine-patagonia:
    name: Argentine Patagonia / Argentinian Patagonia
    months: 11-3
    stops: ar-el-calafate ar-el-chalten ar-ushuaia ar-bariloche ar-puerto-madryn

  north-west-argentina:
    name: North-west Argentina / Northwest Argentina / Salta and Jujuy
    months: 4-11
    stops: ar-salta ar-purmamarca

links: |
  ar-el-calafate ar-el-chalten | bus 3h | 35
  ar-el-calafate cl-puerto-natales | bus 6h | 38
  ar-el-chalten ar-bariloche | bus 24h | 140 | 11-4
  ar-ushuaia cl-punta-arenas | bus 11h | 55
  ar-bariloche cl-puerto-varas | bus 6h | 32
  ar-mendoza cl-santiago | bus 7h30 | 35
  ar-salta ar-purmamarca | bus 3h15 | 15
  ar-purmamarca cl-san-pedro-de-atacama | bus 8h | 50
  ar-buenos-aires ar-mendoza | bus 15h | 55
  ar-buenos-aires ar-puerto-iguazu | bus 18h | 65
  ar-buenos-aires uy-colonia-del-sacramento | ferry 1h15 | 55
  ar-buenos-aires uy-montevideo | ferry 2h45 | 110
  ar-cordoba ar-buenos-aires | bus 9h30 | 35
  ar-cordoba ar-mendoza | bus 10h | 35
