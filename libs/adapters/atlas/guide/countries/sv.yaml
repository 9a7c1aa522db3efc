currency: USD
months: 11-4
stops: sv-el-tunco sv-santa-ana

destinations:
  sv-el-tunco:
    name: El Tunco / Surf City El Salvador
    at: 13.4935 -89.3830
    fame: 3
    summary: A small surf village on a coast of black sand and point breaks.
    themes: surfing beaches nightlife
    nights: 3
    months: 11-4
    highs: 32 32 33 33 33 32 32 32 31 31 32 32
    rain: 2 2 8 45 160 280 300 300 330 200 45 8
    room: 75
    airports: SAL
    around: transit
    dishes: pupusas, ceviche, mariscada
    sights: |
      El Tunco and El Sunzal Beaches | 13.4925 -89.3870 | beach 5 4h surfing beaches daily | 0 | | | The long right-hand wave suits improving surfers.
      El Zonte | 13.4940 -89.4410 | beach 4 4h surfing beaches daily | 0 | | = | A quieter cove has surf schools and sea caves.
      Tamanique Waterfalls | 13.5880 -89.4230 | hike 4 3h30 nature hiking strenuous | 10 | | | Guides lead down to deep pools in a gorge.
      San Salvador Historic Centre / San Salvador | 13.6980 -89.1910 | neighbourhood 4 3h30 history architecture bus:1h15 | 4 | | San Salvador Cathedral | Do not miss the stained glass inside El Rosario church.
      El Boquerón | 13.7350 -89.2790 | viewpoint 3 1h30 views steps car:1h | 5 | | San Salvador (volcano) | A short path reaches the crater above the capital.

  sv-santa-ana:
    name: Santa Ana El Salvador
    at: 13.9945 -89.5565
    fame: 2
    summary: A coffee town for the country's best volcano walk and the villages of the flower route.
    themes: hiking history countryside
    nights: 3
    months: 11-4
    highs: 31 32 33 34 32 31 31 31 30 30 30 30
    rain: 2 2 8 50 180 310 310 290 320 150 30 7
    room: 45
    airports: SAL
    around: transit
    dishes: pupusas, yuca frita, riguas
    sights: |
      Santa Ana Volcano / Ilamatepec | 13.8530 -89.6300 | hike 5 4h hiking views strenuous morning bus:1h45 | 12 | | = | Guided groups climb to a steaming turquoise crater lake.
      Lake Coatepeque | 13.8750 -89.5450 | nature 4 3h30 views nature kids | 0 | | Coatepeque Caldera | Restaurants have swimming decks on the caldera lake.
      Ruta de las Flores / Juayúa | 13.8420 -89.7460 | neighbourhood 4 6h food art tour:1h | 50 | | Juayúa | Coffee villages have murals and a weekend food fair.
      Joya de Cerén | 13.8275 -89.3565 | ruins 4 1h30 history | 10 | Tu-Su 09:00-16:00 | = | Ash preserved an ordinary Maya farming village.
      Tazumal | 13.9795 -89.6740 | ruins 3 1h history | 5 | Tu-Su 09:00-16:00 | = | A stepped pyramid stands in the town of Chalchuapa.
      Santa Ana Cathedral and Theatre | 13.9950 -89.5555 | landmark 3 1h architecture | 3 | | | Coffee money built both on the main square.

links: |
  sv-el-tunco sv-santa-ana | transfer 2h | 20
