currency: USD
months: 11-4
stops: ni-granada ni-ometepe ni-leon

destinations:
  ni-granada:
    name: Granada Nicaragua
    at: 11.9299 -85.9540
    fame: 3
    summary: A painted colonial town on Lake Nicaragua, close to volcanoes and a crater lake.
    themes: history nature
    nights: 3
    months: 11-4
    highs: 31 32 33 34 34 32 31 32 31 31 31 31
    rain: 8 3 4 15 150 220 170 190 260 270 70 15
    room: 50
    airports: MGA
    around: transit
    dishes: vigorón, nacatamal, gallo pinto
    sights: |
      Granada Parque Central and La Calzada | 11.9299 -85.9535 | neighbourhood 4 2h history architecture | 0 | | | The yellow cathedral stands at the head of a street of cafés.
      Masaya Volcano / Volcán Masaya | 11.9840 -86.1680 | viewpoint 5 2h nature views evening | 30 | | = | The road reaches the crater rim; access depends on its activity.
      Islets of Granada / Las Isletas | 11.8950 -85.8900 | boat 4 2h30 nature wildlife kids | 22 | | = | Boats wind among hundreds of wooded islets.
      Laguna de Apoyo | 11.9300 -86.0550 | beach 4 5h beaches nature kids | 15 | | Apoyo Lagoon Natural Reserve | Swim and kayak in a warm crater lake.
      Mombacho Volcano | 11.8320 -85.9800 | hike 3 4h hiking views steps | 30 | | Mombacho | Lorries climb to cloud forest paths round the craters.
      La Merced Bell Tower | 11.9293 -85.9570 | viewpoint 3 30m views steps afternoon | 1 | | | Narrow stairs give a view over tiled roofs.

  ni-ometepe:
    name: Ometepe / Ometepe Island / Isla de Ometepe
    at: 11.5100 -85.5550
    fame: 3
    summary: Two volcanoes form a rural island in a vast lake.
    themes: island nature hiking
    nights: 3
    months: 11-4
    highs: 30 31 32 33 33 31 30 31 31 30 30 30
    rain: 15 6 5 12 160 250 210 220 300 300 100 35
    room: 45
    airports: MGA
    around: transit
    dishes: fried tilapia, tostones, indio viejo
    sights: |
      Ojo de Agua | 11.5160 -85.5700 | nature 4 2h30 nature kids | 10 | | | A clear spring fills a pool under tall trees.
      Concepción Volcano | 11.5380 -85.6220 | hike 4 9h hiking views strenuous | 40 | | Concepción (volcano) | A guide is required for this relentless climb.
      San Ramón Waterfall | 11.4330 -85.5190 | hike 4 4h hiking nature strenuous | 5 | | | A hot path climbs the flank of Maderas.
      Istián River Kayaking | 11.4900 -85.5550 | boat 4 3h wildlife nature | 25 | | | Paddle a wetland with caimans between the two peaks.
      Punta Jesús María | 11.5100 -85.7100 | beach 3 1h30 views afternoon | 1 | | | A black sand spit faces the sunset.

  ni-leon:
    name: León Nicaragua
    at: 12.4350 -86.8790
    fame: 3
    summary: A hot university town of murals, poets and volcano boarding.
    themes: history adventure surfing
    nights: 2
    months: 11-3
    highs: 33 34 35 36 35 33 33 33 32 31 32 33
    rain: 2 1 5 18 200 230 130 200 370 350 80 8
    room: 40
    airports: MGA
    around: transit
    dishes: quesillo, nacatamal, fritanga
    sights: |
      León Cathedral Rooftop | 12.4350 -86.8781 | religious 5 1h architecture views steps | 4 | | León Cathedral, Nicaragua | Walk shoeless among dazzling white domes.
      Cerro Negro / Volcano Boarding | 12.5060 -86.7020 | experience 5 3h adventure strenuous tour:1h | 35 | | = | Climb a cinder cone and slide down on a board.
      Ortiz-Gurdián Art Centre | 12.4345 -86.8820 | gallery 3 1h30 art indoor | 3 | | | Latin American painting fills several courtyard houses.
      Las Peñitas | 12.3610 -87.0210 | beach 3 4h surfing beaches | 0 | | | A fishing village has surf and a mangrove reserve.
      León Viejo | 12.4000 -86.6170 | ruins 2 1h30 history tour:1h | 35 | | = | The first town was abandoned below Momotombo in 1610.

  ni-san-juan-del-sur:
    name: San Juan del Sur / SJDS
    at: 11.2529 -85.8705
    fame: 3
    summary: A party town on a bay, with surf beaches either side.
    themes: surfing beaches nightlife
    nights: 3
    months: 11-8
    highs: 31 32 33 34 33 31 31 31 31 30 30 30
    rain: 8 3 3 10 170 260 170 210 320 330 90 25
    room: 60
    airports: MGA LIR
    around: transit
    dishes: gallo pinto, whole fried fish, ceviche
    sights: |
      Playa Maderas | 11.2930 -85.9090 | beach 5 4h surfing beaches daily | 0 | | | Shuttles run from town to the reliable break.
      Christ of the Mercy / Cristo de la Misericordia | 11.2590 -85.8830 | viewpoint 4 1h15 views steps | 2 | | | The statue overlooks the horseshoe bay.
      Playa Hermosa Nicaragua | 11.2020 -85.8350 | beach 4 4h surfing beaches | 3 | | | A long, empty beach suits beginners.
      San Juan del Sur Bay | 11.2550 -85.8730 | beach 3 2h beaches food evening | 0 | | | Bars face the fishing boats and the sunset.
      La Flor Turtle Reserve | 11.1400 -85.7930 | experience 4 2h30 wildlife night tour:45m season:7-12 | 35 | | | Olive ridleys sometimes nest here by the thousand.
      Playa Remanso | 11.2220 -85.8480 | beach 3 3h surfing beaches | 0 | | | The small cove has gentle waves.

links: |
  ni-granada ni-ometepe | ferry 3h45 | 18
  ni-granada ni-leon | transfer 3h | 18
  ni-san-juan-del-sur ni-granada | transfer 2h | 20
