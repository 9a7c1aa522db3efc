currency: EUR
months: 4-11
stops: mg-andasibe mg-morondava mg-antananarivo mg-nosy-be

destinations:
  mg-antananarivo:
    name: Antananarivo / Tana / Tananarive
    at: -18.9100 47.5250
    fame: 3
    summary: Every route starts in this steep highland capital; take taxis after dark.
    themes: city history
    nights: 1
    months: 4-11
    highs: 27 27 26 26 24 22 21 21 24 26 27 27
    rain: 300 270 190 50 18 6 8 9 10 60 150 280
    room: 55
    airports: TNR
    around: driver
    dishes: romazava, ravitoto, zebu brochettes
    sights: |
      Rova of Antananarivo / Queen's Palace Antananarivo | -18.9237 47.5320 | palace 4 1h30 history views steps | 10 | | Rova of Antananarivo | The rebuilt royal compound crowns the upper town.
      Ambohimanga | -18.7600 47.5625 | palace 4 2h history views steps | 9 | | = | A king's wooden house stands on a sacred hill.
      Lemurs' Park | -18.9530 47.3580 | zoo 3 1h30 wildlife kids | 15 | | = | Rescued lemurs roam a riverside garden.
      Analakely Market | -18.9070 47.5260 | market 2 45m food shopping | 0 | | | Leave valuables behind for the crowded pavilions.
      Isalo National Park / Isalo / RN7 | -22.5600 45.3800 | hike 4 6d hiking wildlife strenuous season:4-11 | 750 | | | A guided journey south takes in Ranomafana's rainforest before the canyons.

  mg-andasibe:
    name: Andasibe / Andasibe-Mantadia National Park / Périnet
    at: -18.9350 48.4170
    fame: 4
    summary: The easiest rainforest to reach rings each morning with the song of the indri.
    themes: wildlife nature hiking
    nights: 3
    months: 4-12
    highs: 27 27 26 25 23 21 20 20 22 24 26 27
    rain: 310 290 250 100 60 70 90 80 45 60 120 240
    room: 70
    airports: TNR
    around: driver
    dishes: romazava, ravitoto, freshwater crayfish
    sights: |
      Analamazaotra Indri Walk / Analamazaotra | -18.9380 48.4250 | hike 5 4h wildlife hiking steps morning | 28 | | | Start by seven to hear the largest lemurs call.
      Mantadia Forest | -18.8200 48.4350 | hike 4 5h wildlife hiking strenuous tour:1h30 | 65 | | | Primary forest shelters sifakas and ruffed lemurs.
      Andasibe Night Walk | -18.9320 48.4130 | hike 4 1h30 wildlife kids night | 10 | | | Torches reveal mouse lemurs and sleeping chameleons.
      Mitsinjo Reserve | -18.9400 48.4110 | hike 3 3h wildlife nature steps | 16 | | | Village guides run this quieter forest.

  mg-morondava:
    name: Morondava
    at: -20.2950 44.2750
    fame: 4
    summary: A hot west-coast town beside the great baobabs and the track to the Tsingy.
    themes: nature wildlife adventure
    nights: 2
    months: 5-11
    highs: 32 32 32 32 31 29 29 29 30 31 32 32
    rain: 250 200 105 14 6 3 1 2 3 10 20 130
    room: 55
    airports: MOQ
    around: driver
    dishes: grilled prawns, coconut fish, zebu steak
    sights: |
      Avenue of the Baobabs / Allée des Baobabs / Baobab Alley | -20.2508 44.4184 | nature 5 2h nature views kids afternoon | 15 | | Avenue of the Baobabs | Sunrise is much quieter than sunset.
      Tsingy de Bemaraha / Tsingy | -19.0200 44.7700 | hike 5 3d adventure hiking strenuous season:6-10 | 420 | | | A rough day's drive leads to ladders among limestone needles.
      Kirindy Forest | -20.0670 44.6570 | hike 4 3h wildlife tour:2h | 65 | | | This is the likeliest place to see a fossa.
      Betania | -20.3130 44.2680 | boat 2 2h beaches nature | 10 | | | A pirogue crosses the mangroves to a Vezo fishing village.

  mg-nosy-be:
    name: Nosy Be / Nosy Bé
    at: -13.3950 48.2050
    fame: 4
    summary: Madagascar's main beach island has lemurs, reefs and smaller islands all round.
    themes: beaches island diving wildlife
    nights: 5
    months: 5-11
    highs: 31 31 32 32 31 30 29 30 31 32 32 31
    rain: 510 430 290 155 60 45 35 38 45 90 180 370
    room: 95
    airports: NOS
    around: transit
    dishes: coconut crab curry, grilled lobster, vanilla chicken
    sights: |
      Andilana Beach | -13.2530 48.1870 | beach 5 4h beaches kids daily | 0 | | | The island's best sand is swimmable at most tides.
      Ambatoloaka Beach / Madirokely | -13.3980 48.2020 | beach 3 3h beaches nightlife | 0 | | | Boats leave from the busiest resort village.
      Nosy Iranja | -13.6000 47.8250 | beach 5 4h beaches views boat:1h30 | 60 | | | A sandbar joins two islets at low tide.
      Nosy Tanikely | -13.4820 48.2370 | boat 4 3h diving wildlife boat:30m | 45 | | | Turtles feed just off the beach.
      Nosy Komba | -13.4450 48.3480 | nature 4 3h wildlife shopping kids boat:40m | 35 | | = | Black lemurs live behind a village of embroiderers.
      Lokobe Reserve | -13.3950 48.3350 | hike 4 4h wildlife steps | 45 | | | Paddle by pirogue to the last lowland forest.
      Mont Passot | -13.3180 48.2350 | viewpoint 3 1h15 views afternoon | 5 | | | Watch sunset over crater lakes.

links: |
  mg-antananarivo mg-andasibe | transfer 4h30 | 45
  mg-antananarivo mg-morondava | transfer 15h | 130
