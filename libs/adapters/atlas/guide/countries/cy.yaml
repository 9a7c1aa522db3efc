currency: EUR
months: 4-6 9-11
stops: cy-paphos cy-ayia-napa cy-limassol cy-nicosia cy-larnaca

destinations:
  cy-paphos:
    name: Paphos / Pafos
    at: 34.7570 32.4140
    fame: 4
    summary: Roman mosaics lie beside a resort harbour, with wild coast to the north.
    themes: beaches history family nature
    nights: 4
    months: 4-11
    highs: 17 17 19 22 25 28 30 31 29 27 23 19
    rain: 80 60 35 17 6 1 0 0 4 25 50 90
    room: 115
    airports: PFO LCA
    around: transit
    dishes: halloumi, meze, kleftiko, sheftalia
    sights: |
      Paphos Archaeological Park / Paphos Mosaics | 34.7580 32.4060 | ruins 5 2h30 history art morning | 5 | | = | The House of Dionysus has the finest floors.
      Tombs of the Kings | 34.7750 32.4070 | ruins 5 1h30 history kids steps | 3 | | Tombs of the Kings (Paphos) | Columned courtyards are cut down into the rock.
      Aphrodite's Rock / Petra tou Romiou | 34.6640 32.6270 | nature 4 1h15 views beaches evening | 0 | | Petra tou Romiou | Legend has the goddess born from the foam here.
      Coral Bay of Paphos | 34.8540 32.3690 | beach 4 4h beaches kids daily season:4-11 | 0 | | Coral Bay, Cyprus | Regular buses serve this sheltered sandy bay.
      Akamas Blue Lagoon / Akamas Peninsula | 35.0830 32.3060 | boat 4 3h30 beaches nature tour:1h season:4-11 | 40 | | | Boats leave Latchi for a swim off the roadless cape.
      Avakas Gorge | 34.9240 32.3450 | hike 3 2h30 hiking nature steps | 0 | | = | The streambed is slippery and unsafe after rain.
      Paphos Harbour and Castle | 34.7537 32.4070 | landmark 3 1h history views | 3 | | Paphos Castle | A coast path continues round to the lighthouse.
      Lara Bay Turtle Beach | 34.9560 32.3090 | beach 3 3h beaches wildlife car:1h season:5-10 | 0 | | | A rough track leads to the protected nesting beach.

  cy-ayia-napa:
    name: Ayia Napa / Agia Napa / Protaras
    at: 34.9870 34.0000
    fame: 4
    summary: The island's best sand lies between a party town and family-minded Protaras.
    themes: beaches nightlife family diving
    nights: 4
    months: 5-10
    highs: 16 17 19 22 26 30 33 33 31 27 22 18
    rain: 70 50 32 18 10 2 0 0 4 20 45 80
    room: 125
    airports: LCA
    around: transit
    dishes: souvla, fish meze, halloumi
    sights: |
      Nissi Beach | 34.9878 33.9690 | beach 5 4h beaches nightlife daily season:4-11 | 0 | | = | A sandbar leads to an islet; afternoons are loud.
      Cape Greco / Ayia Napa Sea Caves | 34.9680 34.0650 | nature 5 3h nature hiking views steps | 0 | | = | Cliff paths link sea caves and rock arches.
      Fig Tree Bay | 35.0125 34.0585 | beach 4 4h beaches kids daily season:4-11 | 0 | | = | The main beach of Protaras is calm and shallow.
      Konnos Bay | 34.9835 34.0700 | beach 4 3h beaches steps season:4-11 | 0 | | | Pines shelter a small cove below the road.
      WaterWorld Waterpark | 34.9855 33.9430 | amusement 3 5h family kids season:4-10 | 50 | | | The slides are themed on Greek myths.
      Ayia Napa Monastery | 34.9892 33.9997 | religious 2 30m history | | | = | A Venetian cloister survives among the bars.
      Famagusta and Varosha / Famagusta / Varosha | 35.1248 33.9427 | ruins 4 4h history tour:45m | 50 | | Famagusta | Bring a passport to cross to the Gothic city and abandoned resort.

  cy-limassol:
    name: Limassol / Lemesos
    at: 34.6740 33.0440
    fame: 3
    summary: A busy seafront city lies below the wine villages and the Troodos mountains.
    themes: city beaches wine history
    nights: 3
    months: 3-11
    highs: 18 18 20 23 27 31 33 33 31 28 24 19
    rain: 85 65 35 17 6 1 0 0 3 20 48 95
    room: 140
    airports: LCA PFO
    around: transit
    dishes: meze, afelia, souvla, Commandaria
    sights: |
      Kourion | 34.6643 32.8878 | ruins 5 2h history views | 5 | | = | The theatre stands on a cliff above the sea.
      Limassol Castle and Old Port | 34.6722 33.0415 | neighbourhood 4 2h history food | 5 | | Limassol Castle | Tavernas surround the small medieval keep.
      Omodos Wine Village / Omodos | 34.8480 32.8085 | winery 4 3h wine history car:45m | 10 | | Omodos | Small wineries surround a cobbled monastery square.
      Troodos Mountains / Troodos / Artemis Trail | 34.9335 32.8720 | hike 4 4h hiking nature steps car:1h season:4-11 | 0 | | Troodos Mountains | A nearly level loop circles the summit through black pines.
      Kykkos Monastery | 34.9840 32.7412 | religious 4 1h30 art history car:1h30 | 0 | | = | Gold mosaics line the cloisters of the island's richest monastery.
      Kolossi Castle | 34.6652 32.9340 | landmark 3 45m history steps | 3 | | = | The Hospitallers made sugar and sweet wine here.
      Lady's Mile Beach | 34.6150 33.0060 | beach 3 3h beaches kids daily season:4-11 | 0 | | | Long shallows lie beside the salt lake.

  cy-nicosia:
    name: Nicosia / Lefkosia / Nikosia
    at: 35.1720 33.3620
    fame: 3
    summary: A divided capital inside Venetian walls, crossed on foot with a passport.
    themes: history city food
    nights: 1
    months: 3-5 10-11
    highs: 16 17 20 25 30 34 37 37 34 29 22 17
    rain: 50 45 32 20 24 12 4 2 8 20 35 58
    room: 100
    airports: LCA
    around: transit
    dishes: sheftalia, koupepia, loukoumades
    sights: |
      Ledra Street and the Green Line | 35.1745 33.3614 | neighbourhood 5 1h30 history shopping step-free | 0 | | Ledra Street | The shopping street runs through the UN buffer zone.
      Cyprus Museum | 35.1717 33.3553 | museum 4 1h30 history indoor | | Tu-Su 10:00-13:00 | = | A crowd of terracotta figures fills one room.
      Büyük Han | 35.1763 33.3625 | landmark 4 45m architecture shopping | 0 | | = | Craft shops occupy the Ottoman inn on the northern side.
      Selimiye Mosque of Nicosia | 35.1765 33.3645 | religious 3 30m architecture history | 0 | | Selimiye Mosque, Nicosia | Minarets top a French Gothic cathedral.
      Kyrenia Harbour / Kyrenia / Girne | 35.3415 33.3210 | neighbourhood 4 3h history views bus:50m | 8 | | Kyrenia Castle | The castle beside the port holds an ancient ship.
      St Hilarion Castle | 35.3123 33.2810 | ruins 3 2h history views strenuous car:45m | 4 | | Saint Hilarion Castle | Hire-car insurance from the south does not cover the trip.

  cy-larnaca:
    name: Larnaca / Larnaka
    at: 34.9140 33.6370
    fame: 3
    summary: An easy seaside town by the main airport, with flamingos in winter.
    themes: beaches history diving
    nights: 2
    months: 3-11
    highs: 17 17 20 23 27 31 33 33 31 28 23 19
    rain: 75 48 32 18 10 2 0 0 5 18 45 82
    room: 100
    airports: LCA
    around: transit
    dishes: fish meze, tavas, halloumi
    dayTrips: cy-nicosia cy-ayia-napa
    sights: |
      Church of Saint Lazarus | 34.9114 33.6348 | religious 5 40m history architecture indoor | 0 | | Church of Saint Lazarus, Larnaca | The ninth-century church stands over the saint's reputed tomb.
      Finikoudes Beach | 34.9140 33.6385 | beach 4 3h beaches kids daily | 0 | | | A palm promenade ends at a small fort.
      Larnaca Salt Lake and Hala Sultan Tekke | 34.8853 33.6100 | nature 4 1h30 wildlife history | 0 | | Hala Sultan Tekke | Flamingos feed beside the mosque from November to March.
      Zenobia Wreck | 34.8975 33.6570 | boat 4 5h diving | 120 | | MS Zenobia | The sunken ferry, still loaded with lorries, is for qualified divers.
      Lefkara | 34.8670 33.3070 | neighbourhood 3 2h shopping architecture car:40m | 0 | | Pano Lefkara | The stone village is known for lace and silver.
      Choirokoitia | 34.7967 33.3435 | ruins 3 1h history steps | 3 | | Khirokitia | Round houses mark a village nine thousand years old.

links: |
  cy-paphos cy-limassol | bus 1h15 | 5
  cy-limassol cy-larnaca | bus 1h30 | 5
  cy-limassol cy-nicosia | bus 1h45 | 6
  cy-larnaca cy-nicosia | bus 1h15 | 5
  cy-larnaca cy-ayia-napa | bus 1h10 | 5
  cy-paphos cy-ayia-napa | car 2h
