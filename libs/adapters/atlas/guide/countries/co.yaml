currency: COP
months: 7-8 12-3
stops: co-cartagena co-medellin co-bogota co-salento co-santa-marta co-san-andres

destinations:
  co-cartagena:
    name: Cartagena / Cartagena de Indias
    at: 10.4236 -75.5503
    fame: 5
    summary: A walled Caribbean port, hot and humid enough to keep sightseeing to mornings and evenings.
    themes: history beaches romance nightlife
    nights: 3
    months: 12-4
    highs: 31 31 31 31 32 32 32 32 32 31 31 31
    rain: 2 1 2 22 115 100 115 130 145 240 150 45
    room: 110
    airports: CTG
    around: transit
    dishes: arepa de huevo, fried fish with coconut rice, posta negra, ceviche
    eat: Getsemaní, San Diego
    stay: the walled city, Getsemaní, Bocagrande
    sights: |
      Cartagena Walled City | 10.423 -75.5494 | neighbourhood 5 2h15 history architecture shopping kids | 0 | | | Enter under the clock tower and wander towards San Diego.
      San Felipe de Barajas Castle / Castillo San Felipe | 10.4225 -75.5392 | landmark 5 1h30 history views family kids morning steps | 38000 | Mo-Su 07:00-18:00 | Castillo San Felipe de Barajas | Go early, as only the tunnels are shaded.
      Getsemaní | 10.4205 -75.5455 | neighbourhood 4 1h40 art nightlife food evening | 0 | | | Plaza de la Trinidad fills with food carts and performers.
      Cartagena City Walls | 10.4245 -75.5535 | viewpoint 4 50m views history kids evening steps | 0 | | | Walk the seaward stretch at sunset, minding the open edges.
      San Pedro Claver Church | 10.4217 -75.5511 | religious 3 45m history indoor | 30000 | Mo-Su 09:00-17:00 | Church of San Pedro Claver, Cartagena | The cloister tells of the priest who tended enslaved Africans.
      Palace of the Inquisition | 10.4232 -75.5517 | museum 3 55m history indoor | 26000 | Mo-Sa 09:00-18:00; Su 10:00-16:00 | Palace of Inquisition | The city history museum faces shady Plaza de Bolívar.
      La Popa Convent | 10.4191 -75.5255 | viewpoint 3 1h views history kids | 15000 | Mo-Su 08:30-17:00 | | Go by taxi rather than on foot.
      Bocagrande Beach | 10.404 -75.556 | beach 2 2h beaches family kids | 0 | | | Agree prices with vendors before accepting anything.
      Las Bóvedas | 10.43 -75.5465 | market 2 30m shopping history kids | 0 | Mo-Su 09:00-18:00 | = | Craft shops occupy old vaults in the wall.
      Rosario Islands / Islas del Rosario | 10.1770 -75.7400 | boat 5 5h beaches diving kids boat:1h | USD 80 | | = | Clear water lies an hour out; the afternoon return is bumpy.
      Playa Blanca Barú / Barú | 10.2200 -75.6120 | beach 3 5h beaches tour:1h | USD 30 | | | White sand draws big crowds and persistent vendors.
      San Basilio de Palenque | 10.1030 -75.1990 | experience 3 4h history food tour:1h30 | USD 90 | | = | People who escaped slavery founded this town, which keeps its own language.

  co-medellin:
    name: Medellín
    at: 6.2100 -75.5680
    fame: 4
    summary: A mild valley city of cable cars and nightlife, frank about its violent past.
    themes: city nightlife art
    nights: 4
    months: 12-3 6-8
    highs: 28 28 28 28 28 28 28 28 28 27 27 27
    rain: 65 80 125 170 200 150 125 145 180 215 155 95
    room: 70
    airports: MDE EOH
    around: transit
    dishes: bandeja paisa, arepas, mondongo, buñuelos
    eat: Provenza, Laureles
    stay: El Poblado, Laureles
    sights: |
      Comuna 13 | 6.2490 -75.6220 | neighbourhood 5 3h art history steps | 50000 | | | Local guides explain the murals beside the outdoor escalators.
      Guatapé and El Peñol / Guatapé / Piedra del Peñol / El Peñón de Guatapé | 6.2195 -75.1790 | viewpoint 5 5h views nature strenuous bus:2h | 80000 | | El Peñón de Guatapé | Climb 700 steps up the rock, then see the painted village.
      Plaza Botero | 6.2522 -75.5685 | landmark 4 40m art kids step-free morning | 0 | | Botero Plaza | Twenty-three plump bronzes fill a square best seen by day.
      Museum of Antioquia | 6.2526 -75.5692 | gallery 4 1h30 art indoor step-free | 46000 | Mo-Sa 10:00-17:00 | = | Botero gave his home city a floor of paintings.
      Parque Arví and the Metrocable / Parque Arví | 6.2810 -75.5030 | park 4 4h views nature kids | 55000 | Tu-Su 09:00-18:00 | Arví Park | Cable cars cross hillside districts to cool forest.
      Casa de la Memoria | 6.2460 -75.5565 | museum 3 1h30 history indoor step-free | 0 | | | Victims of the conflict tell their own stories.
      Medellín Botanical Garden | 6.2705 -75.5640 | park 3 1h30 nature kids step-free | 0 | | Botanical Garden of Medellín | Iguanas wander beneath a timber orchid canopy.
      Parque Explora | 6.2703 -75.5658 | museum 3 3h science family kids step-free | 55000 | | = | A hands-on science centre includes an Amazon aquarium.
      Provenza and El Poblado | 6.2080 -75.5650 | neighbourhood 3 2h30 nightlife food evening | 0 | | | Bars crowd leafy streets; never leave a drink unattended.
      Pueblito Paisa | 6.2362 -75.5800 | viewpoint 2 1h views kids | 0 | | Nutibara Hill | A replica village tops a hill in mid-valley.

  co-bogota:
    name: Bogotá
    at: 4.6000 -74.0730
    fame: 4
    summary: The cool capital at 2,640 metres has the country's best museums and restaurants.
    themes: city art history food
    nights: 3
    months: 12-3 7-8
    highs: 20 20 20 20 19 19 19 19 19 19 19 20
    rain: 35 50 80 115 110 60 48 45 60 110 105 60
    room: 65
    airports: BOG
    around: transit
    dishes: ajiaco, tamal, chocolate con queso, obleas
    eat: Chapinero, Zona G, Usaquén
    stay: Chapinero, La Candelaria, Parque 93
    sights: |
      Bogotá Gold Museum / Museo del Oro / Gold Museum | 4.6019 -74.0720 | museum 5 2h history art indoor step-free kids | 5000 | Tu-Sa 09:00-19:00; Su 10:00-17:00 | Gold Museum, Bogotá | The tiny Muisca raft explains the legend of El Dorado.
      Monserrate | 4.6057 -74.0555 | viewpoint 5 2h30 views kids morning | 35000 | | = | A cable car and funicular climb to 3,150 metres.
      La Candelaria | 4.5970 -74.0700 | neighbourhood 5 2h history art steps | 0 | | | Colonial lanes and murals are best walked by day.
      Botero Museum / Museo Botero | 4.5967 -74.0732 | gallery 4 1h15 art indoor step-free | 0 | Mo,We-Sa 09:00-19:00; Su 10:00-17:00 | Museo Botero | His own work hangs with his Picassos and Monets.
      Plaza de Bolívar | 4.5981 -74.0760 | landmark 4 40m history architecture step-free | 0 | | Plaza de Bolívar, Bogotá | The cathedral, congress and supreme court share one square.
      Zipaquirá Salt Cathedral / Salt Cathedral / Catedral de Sal | 5.0188 -74.0093 | religious 4 3h architecture indoor kids bus:1h30 | 145000 | | Salt Cathedral of Zipaquirá | A church is carved deep inside a salt mine.
      Paloquemao Market | 4.6160 -74.0840 | market 3 1h30 food morning | 0 | | | Come early for flowers and unfamiliar fruit.
      National Museum of Colombia | 4.6155 -74.0685 | museum 3 2h history art indoor | | Tu-Su 09:00-17:00 | Colombian National Museum | The national story fills a former prison.
      Usaquén | 4.6950 -74.0310 | neighbourhood 3 2h food shopping | 0 | | | The old village has a large Sunday craft market.
      Lake Guatavita | 4.9775 -73.7750 | nature 3 2h30 history nature steps tour:1h45 | USD 55 | | = | Muisca rulers threw gold into this round lake.
      Villa de Leyva | 5.6335 -73.5235 | neighbourhood 3 4h history architecture tour:3h15 | USD 90 | | = | White houses surround an enormous cobbled square.

  co-salento:
    name: Salento
    at: 4.6372 -75.5705
    fame: 4
    summary: A brightly painted hill town among coffee farms and giant wax palms.
    themes: countryside hiking nature food
    nights: 3
    months: 12-3 6-9
    highs: 22 23 23 22 22 22 23 23 22 22 22 22
    rain: 150 150 210 260 230 140 100 110 170 300 290 190
    room: 55
    airports: PEI AXM
    around: transit
    dishes: trout with patacón, bandeja paisa, coffee
    sights: |
      Cocora Valley / Valle de Cocora | 4.6380 -75.4860 | hike 5 5h hiking views strenuous morning | 40000 | | = | Jeeps run to a muddy loop among the world's tallest palms.
      Salento Coffee Farms | 4.6200 -75.5950 | experience 5 3h food nature kids steps | 55000 | | | Pick, pulp and taste on a working hillside farm.
      Calle Real and Alto de la Cruz | 4.6385 -75.5680 | neighbourhood 4 1h30 shopping views steps | 0 | | Salento, Quindío | The craft street ends in steps to a lookout.
      Filandia | 4.6745 -75.6580 | neighbourhood 3 3h architecture food views | 0 | | = | A quieter town has fine balconies and basket makers.
      Santa Rosa de Cabal Hot Springs | 4.8380 -75.5480 | spa 3 3h wellness tour:1h30 | 160000 | | | Hot pools lie beneath a tall cold waterfall.
      Parque del Café | 4.5400 -75.7700 | amusement 3 6h family kids bus:1h30 | 120000 | | National Coffee Park | Roller coasters stand among bamboo and coffee bushes.

  co-santa-marta:
    name: Santa Marta
    at: 11.2420 -74.2120
    fame: 3
    summary: A hot port between the jungle beaches of Tayrona and the Sierra Nevada.
    themes: beaches nature hiking
    nights: 3
    months: 12-4 7-8
    highs: 33 33 34 34 34 34 33 33 33 32 32 32
    rain: 5 2 2 10 50 60 60 60 85 105 50 10
    room: 55
    airports: SMR
    around: transit
    dishes: cayeye, fried snapper, coconut rice
    sights: |
      Tayrona National Park / Tayrona / Parque Tayrona / Cabo San Juan | 11.3290 -73.9670 | hike 5 7h beaches hiking strenuous bus:1h | 130000 | | | The park closes for a fortnight in February, June and October.
      Lost City Trek / Ciudad Perdida / Lost City | 11.0380 -73.9250 | hike 4 4d hiking history strenuous | 2150000 | | Ciudad Perdida | Hot, muddy days lead to terraces older than Machu Picchu.
      Minca | 11.1430 -74.1170 | nature 4 6h nature wildlife steps | 25000 | | | A cooler village has waterfalls, birds and coffee farms.
      Playa Cristal | 11.3280 -74.0770 | beach 4 4h beaches diving kids boat:1h | 200000 | | | A sheltered Tayrona cove is good for snorkelling.
      Palomino | 11.2520 -73.5600 | beach 3 5h beaches adventure bus:2h | 70000 | | | Float down the river on a tube; the sea is rough.
      Quinta de San Pedro Alejandrino | 11.2285 -74.1775 | museum 3 1h30 history | 35000 | | = | Bolívar died on this sugar estate in 1830.
      Parque de los Novios | 11.2420 -74.2123 | neighbourhood 3 1h30 food nightlife evening | 0 | | | Restaurant tables fill the surrounding lanes.
    stages: |
      Lost City Trek | Adán Camp 11.125 -73.880, Paraíso Camp 11.047 -73.915, Mumake Camp 11.090 -73.890, El Mamey 11.170 -73.835

  co-san-andres:
    name: San Andrés / San Andrés Island
    at: 12.5830 -81.6980
    fame: 3
    summary: A coral island far out in the Caribbean; buy the tourist card before boarding.
    themes: island beaches diving
    nights: 4
    months: 1-5
    highs: 29 29 30 30 31 30 30 31 31 30 30 29
    rain: 80 40 25 35 140 215 200 200 235 320 295 155
    room: 80
    airports: ADZ
    around: transit
    dishes: rondón, crab empanadas, coconut rice
    sights: |
      Johnny Cay | 12.5995 -81.6895 | beach 5 4h beaches kids boat:15m | 70000 | | | Small boats cross to a palm islet when the sea allows.
      Spratt Bight | 12.5865 -81.6975 | beach 4 4h beaches kids daily | 0 | | | The town beach has a promenade and calm water.
      Rocky Cay | 12.5430 -81.7040 | beach 4 3h beaches kids daily | 0 | | | Wade along a sandbar towards a wreck.
      Haynes Cay and El Acuario | 12.5500 -81.6890 | boat 3 3h diving kids boat:15m | 60000 | | | Bring water shoes for the fish-filled shallows.
      West View | 12.5210 -81.7295 | nature 3 2h diving steps | 10000 | | | Jump from the rocks into deep clear water.

  co-cali:
    name: Cali / Santiago de Cali
    at: 3.4500 -76.5360
    fame: 2
    summary: People come to learn salsa and dance it all night.
    themes: nightlife city food
    nights: 2
    months: 1-3 6-9 12
    highs: 30 31 31 30 30 30 31 31 31 30 29 30
    rain: 50 60 100 125 100 55 30 45 70 105 100 65
    room: 50
    airports: CLO
    around: transit
    dishes: cholado, lulada, aborrajado
    sights: |
      Cali Salsa Clubs | 3.4590 -76.5340 | experience 5 3h nightlife night | 30000 | | | Take a class first, and a taxi home.
      San Antonio Cali | 3.4470 -76.5410 | neighbourhood 4 2h history food | 0 | | | Colonial lanes climb to a hilltop chapel.
      Cristo Rey Cali | 3.4360 -76.5650 | viewpoint 4 1h30 views | 0 | | | Go by taxi for the view over the valley.
      Cali Zoo | 3.4485 -76.5585 | zoo 4 3h wildlife kids | 40000 | | = | Colombian species live in riverside gardens.
      La Ermita and Bulevar del Río | 3.4540 -76.5320 | landmark 3 1h architecture step-free | 0 | | | Crowds dance near the Gothic church on Fridays.
      El Gato del Río | 3.4513 -76.5437 | park 3 45m art kids | 0 | | = | Painted cats accompany Tejada's big bronze one.

  co-leticia:
    name: Leticia / Colombian Amazon
    at: -4.2150 -69.9400
    fame: 2
    summary: A roadless river port where Colombia meets Brazil and Peru.
    themes: wildlife nature adventure
    nights: 3
    months: 1-12
    highs: 31 31 31 31 30 30 30 31 32 32 31 31
    rain: 360 340 350 350 280 200 155 165 230 260 300 310
    room: 60
    airports: LET
    around: transit
    dishes: pirarucú, patarasca, casabe
    sights: |
      Puerto Nariño | -3.7800 -70.3640 | neighbourhood 5 3h nature views boat:2h | 130000 | | = | The riverside village has no cars.
      Lake Tarapoto | -3.7950 -70.4300 | boat 5 3h wildlife nature boat:2h30 | 250000 | | | Pink dolphins surface in the flooded forest.
      Amacayacu National Park | -3.8170 -70.2600 | hike 4 4h wildlife hiking steps boat:1h30 | 250000 | | | Ticuna guides lead walks from their villages.
      Parque Santander Parakeets | -4.2127 -69.9430 | park 4 45m wildlife kids evening | 0 | | | Thousands of parakeets fly in to roost at dusk.
      Yahuarcaca Lakes | -4.1850 -69.9600 | boat 3 3h nature wildlife | 120000 | | | Canoes pass giant water lilies near town.
      Leticia Ethnographic Museum | -4.2150 -69.9400 | museum 2 45m history indoor | 0 | | | Masks and tools come from the region's peoples.

areas:
  coffee-region:
    name: Colombian Coffee Region / Eje Cafetero / Coffee Triangle / Zona Cafetera
    stops: co-salento

  colombian-caribbean:
    name: Colombian Caribbean / Caribbean coast of Colombia
    stops: co-cartagena co-santa-marta co-san-andres

links: |
  co-cartagena co-santa-marta | bus 4h45 | 18
  co-medellin co-salento | bus 6h30 | 19
  co-bogota co-salento | bus 8h30 | 20
  co-bogota co-medellin | bus 10h | 24
  co-medellin co-cartagena | bus 14h | 38
  co-cali co-salento | bus 4h | 13
