currency: GTQ
months: 11-4
stops: gt-antigua-guatemala gt-panajachel gt-flores gt-lanquin

destinations:
  gt-antigua-guatemala:
    name: Antigua Guatemala / La Antigua
    at: 14.5570 -90.7335
    fame: 4
    summary: A colonial capital of ruined churches and courtyards between three volcanoes.
    themes: history hiking food
    nights: 4
    months: 11-4
    highs: 23 24 25 26 26 24 24 24 24 23 23 23
    rain: 3 4 8 30 120 230 165 165 240 130 25 6
    room: 80
    airports: GUA
    around: transit
    dishes: pepián, kak'ik, rellenitos, chiles rellenos
    sights: |
      Santa Catalina Arch / Arco de Santa Catalina | 14.5597 -90.7342 | landmark 5 40m architecture views morning | 0 | | Arco de Santa Catalina | The yellow arch frames Agua volcano before the clouds come.
      Acatenango / Acatenango Volcano / Volcán de Fuego | 14.5010 -90.8760 | hike 4 2d hiking views strenuous | 700 | | = | Camp in the cold to watch neighbouring Fuego erupt.
      Pacaya Volcano / Pacaya | 14.3820 -90.6010 | hike 4 3h30 hiking nature strenuous tour:1h15 | 250 | | Pacaya | Toast marshmallows over warm vents in the lava.
      Antigua Parque Central and Cathedral | 14.5568 -90.7332 | landmark 4 1h15 history architecture | 20 | | Antigua Guatemala Cathedral | Roofless naves stand behind the restored front.
      La Merced Church | 14.5616 -90.7344 | religious 4 45m architecture | 20 | | | White stucco covers the front, and the cloister has a huge fountain.
      Cerro de la Cruz | 14.5665 -90.7315 | viewpoint 4 1h15 views steps morning | 0 | | | A short climb overlooks the street grid.
      Capuchinas Convent | 14.5598 -90.7312 | ruins 3 1h history architecture | 40 | Mo-Su 09:00-17:00 | | The nuns' cells form an unusual ring.
      Casa Santo Domingo | 14.5590 -90.7275 | museum 3 1h30 history art | 75 | | | Crypts and galleries lie in the grounds of a ruined monastery.
      Jocotenango Coffee Farms | 14.5760 -90.7460 | experience 3 2h food kids | 150 | | | Tours follow shade-grown beans from bush to cup.

  gt-panajachel:
    name: Lake Atitlán / Panajachel / Atitlán / Lago de Atitlán
    at: 14.7410 -91.1580
    fame: 4
    summary: Launches link Maya villages around a deep lake ringed by volcanoes.
    themes: nature hiking wellness mountains
    nights: 3
    months: 11-4
    highs: 24 25 26 26 26 25 25 25 24 24 24 24
    rain: 4 8 15 50 150 290 180 200 310 170 35 8
    room: 60
    airports: GUA
    around: transit
    dishes: patín, pepián, tamalitos
    stay: Panajachel, San Marcos, Santa Cruz, San Pedro
    sights: |
      San Juan La Laguna | 14.6950 -91.2870 | neighbourhood 5 3h art shopping views boat:35m | 60 | | = | Weaving cooperatives and murals climb from the jetty.
      Santiago Atitlán | 14.6380 -91.2290 | neighbourhood 4 3h history shopping boat:30m | 60 | | = | Ask which house is hosting the folk saint Maximón.
      San Marcos La Laguna | 14.7240 -91.2590 | nature 4 3h wellness nature steps boat:30m | 75 | | = | Swim from the rocks of Cerro Tzankujil.
      Indian Nose / Rostro Maya | 14.7100 -91.2930 | hike 4 2h30 views hiking strenuous morning tour:1h15 | 250 | | | Guided groups climb in the dark for sunrise.
      Chichicastenango Market / Chichicastenango | 14.9425 -91.1112 | market 5 4h shopping history morning tour:1h15 | 150 | Th,Su 07:00-16:00 | | Textile stalls surround church steps smoky with incense.
      Atitlán Nature Reserve | 14.7530 -91.1660 | nature 3 2h30 nature kids steps | 90 | | | Hanging bridges pass a waterfall and spider monkeys.
      Santa Catarina Palopó | 14.7230 -91.1340 | neighbourhood 3 1h30 art steps | 0 | | = | Houses are painted in the blues of local weaving.

  gt-flores:
    name: Flores / Flores Guatemala / Petén
    at: 16.9298 -89.8917
    fame: 4
    summary: A small island town on a jungle lake, and the base for Tikal.
    themes: history nature wildlife
    nights: 3
    months: 11-4
    highs: 28 30 32 35 35 34 33 33 33 31 29 28
    rain: 70 50 40 45 140 240 200 210 260 220 115 85
    room: 55
    airports: FRS
    around: transit
    dishes: pescado blanco, bollos, tostadas
    sights: |
      Tikal / Tikal National Park | 17.2220 -89.6237 | ruins 5 5h history wildlife steps morning tour:1h30 | 330 | Mo-Su 06:00-17:00 | = | Temples rise above the forest; expect to walk ten kilometres.
      Yaxhá | 17.0740 -89.4020 | ruins 4 3h30 history views steps afternoon tour:1h45 | 300 | | Yaxha | Watch sunset over the lake from a pyramid.
      Flores Island | 16.9300 -89.8910 | neighbourhood 3 1h30 views food evening | 0 | | Flores, Petén | The painted lanes take twenty minutes to circle.
      Tayasal Viewpoint | 16.9390 -89.9000 | viewpoint 3 2h views history steps boat:10m | 30 | | | A boardwalk crosses the mounds of an Itzá city.
      El Mirador Trek | 17.7550 -89.9205 | hike 2 5d hiking history strenuous season:12-6 | USD 400 | | El Mirador | Mules carry supplies to a colossal buried city.

  gt-lanquin:
    name: Lanquín
    at: 15.5750 -89.9800
    fame: 3
    summary: A remote valley village beside the turquoise pools of Semuc Champey.
    themes: nature adventure
    nights: 2
    months: 12-5
    highs: 27 28 30 32 32 31 30 30 30 29 28 27
    rain: 110 80 85 90 190 380 420 350 380 300 190 140
    room: 45
    airports: GUA FRS
    around: transit
    dishes: kak'ik, tamales, drinking chocolate
    sights: |
      Semuc Champey | 15.5335 -89.9610 | nature 5 4h nature views steps | 50 | Mo-Su 08:00-16:00 | = | Climb to the lookout before swimming in the limestone pools.
      K'an Ba Cave | 15.5370 -89.9560 | experience 4 1h30 adventure strenuous | 75 | | | Swim through the dark holding a candle; avoid it after rain.
      Lanquín Caves | 15.5790 -89.9900 | nature 3 1h15 nature wildlife steps afternoon | 30 | | Grutas de Lanquín | Bats stream from the entrance at dusk.
      Cahabón River Tubing | 15.5400 -89.9500 | experience 3 1h30 adventure | 60 | | | Drift downstream between forested banks.

links: |
  gt-antigua-guatemala gt-panajachel | transfer 3h | 18
  gt-antigua-guatemala gt-lanquin | transfer 9h | 35
  gt-panajachel gt-lanquin | transfer 10h | 40
  gt-lanquin gt-flores | transfer 8h | 30
  gt-flores bz-san-ignacio | bus 3h | 20
  gt-antigua-guatemala hn-copan-ruinas | transfer 7h | 40
  gt-antigua-guatemala sv-el-tunco | transfer 5h30 | 35
