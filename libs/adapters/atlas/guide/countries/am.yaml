currency: AMD
months: 5-10
stops: am-yerevan am-dilijan am-goris

destinations:
  am-yerevan:
    name: Yerevan / Erevan / Eriwan / Ereván
    at: 40.1810 44.5140
    fame: 4
    summary: A pink stone café city facing Ararat, with ancient monasteries a short drive away.
    themes: history city food wine
    nights: 4
    months: 4-6 9-10
    highs: 2 7 14 20 25 31 34 34 29 21 13 4
    rain: 21 21 30 52 45 24 17 10 12 30 25 22
    room: 70
    airports: EVN
    around: transit
    dishes: khorovats, tolma, lavash, gata
    eat: Saryan Street, the Cascade
    stay: Kentron
    dayTrips: am-dilijan
    sights: |
      Yerevan Cascade / Cascade Complex | 40.1910 44.5155 | landmark 5 1h15 art views kids | 0 | | Yerevan Cascade | Escalators run inside the giant stairway.
      Republic Square Yerevan | 40.1777 44.5126 | landmark 4 40m architecture step-free evening | 0 | | Republic Square, Yerevan | Fountains play to music on summer nights.
      Armenian Genocide Memorial / Tsitsernakaberd | 40.1858 44.4906 | museum 4 1h45 history | 0 | Tu-Su 11:00-16:00 | Tsitsernakaberd | The museum lies underground beside the eternal flame.
      Matenadaran | 40.1920 44.5211 | museum 3 1h15 history art indoor | 2000 | Tu-Sa 10:00-17:00 | = | Illuminated manuscripts are shown in a temple-like library.
      Yerevan Vernissage | 40.1755 44.5185 | market 3 1h shopping step-free | 0 | | = | Carpets and carvings are most plentiful at weekends.
      Ararat Brandy Factory | 40.1760 44.4965 | winery 3 1h30 wine indoor | 7000 | | Yerevan Brandy Company | Book the cellar tour and tasting ahead.
      Geghard Monastery / Geghard | 40.1404 44.8185 | religious 5 1h30 history architecture steps | 0 | | Geghard | Its chapels are cut into the cliff; share a taxi with Garni.
      Garni Temple / Temple of Garni / Symphony of Stones | 40.1124 44.7302 | ruins 4 2h history nature steps | 1800 | | Garni Temple | A classical temple stands above a gorge of basalt columns.
      Khor Virap / Mount Ararat View | 39.8783 44.5761 | religious 5 1h15 history views steps morning tour:50m | 8000 | | Khor Virap | Come early for the clearest view of Ararat.
      Etchmiadzin Cathedral / Echmiadzin | 40.1618 44.2911 | religious 4 2h history architecture | 0 | | Etchmiadzin Cathedral | The mother church was founded in the early fourth century.
      Noravank and Areni / Noravank | 39.6847 45.2329 | religious 4 3h history wine steps tour:2h | 14000 | | Noravank | A red canyon hides the monastery, near the wine village.

  am-dilijan:
    name: Dilijan
    at: 40.7405 44.8630
    fame: 3
    summary: A forest spa town between Lake Sevan and the northern monasteries.
    themes: nature hiking history
    nights: 2
    months: 5-10
    highs: 4 5 9 15 19 22 25 25 21 16 10 6
    rain: 24 30 45 70 105 100 65 52 44 48 36 22
    room: 55
    airports: EVN
    around: driver
    dishes: Sevan whitefish, spas, gata
    sights: |
      Lake Sevan and Sevanavank / Lake Sevan / Sevanavank | 40.5640 45.0108 | religious 5 2h views history steps | 0 | | Sevanavank | Two dark churches overlook a lake at 1,900 metres.
      Haghartsin Monastery | 40.8019 44.8906 | religious 4 1h15 history nature | 0 | | = | Pale churches stand deep in beech woods.
      Goshavank | 40.7297 44.9972 | religious 3 50m history art | 0 | | = | One cross-stone is carved as finely as lace.
      Lake Parz | 40.752 44.961 | hike 3 3h hiking nature kids | 0 | | = | A marked forest trail leads on to Gosh.
      Haghpat and Sanahin / Haghpat Monastery / Debed Canyon | 41.0939 44.7119 | religious 4 3h history architecture tour:1h40 | 15000 | | Haghpat Monastery | Two tenth-century monasteries lie above the road to Tbilisi.

  am-goris:
    name: Goris
    at: 39.5100 46.3390
    fame: 2
    summary: A southern stone town for Tatev and the cave villages; check advice on the nearby border.
    themes: history mountains hiking
    nights: 2
    months: 5-10
    highs: 4 5 9 14 19 23 25 25 21 16 10 6
    rain: 38 45 72 90 110 85 45 42 60 65 50 35
    room: 45
    airports: EVN
    around: driver
    dishes: bean soup, khorovats, mulberry vodka
    sights: |
      Tatev Monastery / Tatev / Wings of Tatev | 39.3794 46.2500 | religious 5 4h history views kids | 9000 | Tu-Su 10:00-18:00 | Tatev Monastery | A cable car nearly six kilometres long crosses the gorge.
      Old Khndzoresk | 39.502 46.433 | ruins 4 2h history views steps | 0 | | Khndzoresk | A swinging bridge leads to caves inhabited until the 1950s.
      Karahunj / Zorats Karer | 39.5517 46.0286 | ruins 3 50m history | 1500 | | Carahunge | Prehistoric stones, many pierced, stand on a bare plateau.
      Old Goris Caves | 39.505 46.350 | hike 3 1h30 hiking history steps | 0 | | | Dwellings are hollowed from rock cones across the river.

links: |
  am-yerevan am-dilijan | bus 1h45 | 3
  am-yerevan am-goris | bus 4h30 | 10
  am-dilijan am-goris | car 4h15
  am-dilijan ge-tbilisi | transfer 4h | 25
