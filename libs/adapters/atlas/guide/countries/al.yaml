currency: EUR
months: 5-6 9-10
stops: al-tirana al-berat al-sarande al-gjirokaster al-himare al-theth al-shkoder

destinations:
  al-tirana:
    name: Tirana / Tiranë
    at: 41.3275 19.8187
    fame: 4
    summary: A busy, colourful capital has turned its dictator's bunkers into museums.
    themes: city history food nightlife
    nights: 2
    months: 4-6 9-10
    highs: 12 14 17 20 25 29 32 33 28 23 18 13
    rain: 135 125 115 105 85 60 35 45 90 120 170 155
    room: 65
    airports: TIA
    around: transit
    dishes: tavë kosi, fërgesë, byrek, qofte
    eat: Blloku, Pazari i Ri
    dayTrips: al-berat
    sights: |
      Skanderbeg Square | 41.3283 19.8180 | landmark 5 1h history architecture step-free | 0 | | = | Step into the painted Et'hem Bey Mosque at its corner.
      Bunk'Art 1 / Bunk'Art | 41.3515 19.8610 | museum 5 2h history indoor steps | 9 | | | The leadership's nuclear shelter runs five floors into a hill.
      House of Leaves | 41.3258 19.8160 | museum 4 1h15 history indoor | 7 | | Museum of Secret Surveillance | The secret police listened in from this villa.
      Dajti Ekspres / Mount Dajti | 41.3685 19.9055 | viewpoint 4 2h30 views kids | 15 | | | The long cable car usually rests on Tuesdays.
      Pyramid of Tirana | 41.3231 19.8214 | landmark 3 35m architecture views steps | 0 | | = | Stairs now climb the former museum to Hoxha.
      Blloku | 41.3195 19.8160 | neighbourhood 3 1h30 nightlife food evening | 0 | | = | The party elite's closed quarter is now all bars.
      Pazari i Ri | 41.3302 19.8247 | market 3 50m food morning | 0 | | | Grill houses ring the produce market.
      Krujë Castle and Bazaar / Krujë / Kruja | 41.5075 19.7940 | landmark 4 3h history shopping steps bus:1h | 9 | | Krujë Castle | Skanderbeg held this crag against the Ottomans.

  al-berat:
    name: Berat
    at: 40.7050 19.9500
    fame: 4
    summary: White Ottoman houses climb both banks of a river below an inhabited castle.
    themes: history wine countryside
    nights: 2
    months: 4-6 9-10
    highs: 12 14 17 21 26 30 33 34 29 24 18 13
    rain: 105 100 90 80 65 38 25 32 70 100 135 125
    room: 50
    airports: TIA
    around: transit
    dishes: pispili, stuffed peppers, Berat schnitzel
    sights: |
      Berat Castle | 40.7085 19.9455 | landmark 5 2h30 history views steps | 3 | | = | Families still live among the churches inside the walls.
      Mangalem Quarter | 40.7045 19.9495 | neighbourhood 5 1h architecture steps | 0 | | | Its rows of windows gave the town its nickname.
      Gorica Quarter | 40.7025 19.9460 | neighbourhood 4 1h views architecture evening | 0 | | | Cross the stone bridge for the view back.
      Onufri Museum | 40.7095 19.9452 | museum 3 40m art indoor | 4 | | Onufri Iconographic Museum | Sixteenth-century icons hang in the castle's cathedral.
      Osum Canyon | 40.4600 20.2600 | nature 4 4h nature adventure tour:1h30 season:3-10 | 55 | | | Raft it in spring or wade it in summer.

  al-gjirokaster:
    name: Gjirokastër / Gjirokastra
    at: 40.0745 20.1385
    fame: 3
    summary: Stone-roofed tower houses stand on a steep hillside beneath a huge fortress.
    themes: history mountains
    nights: 1
    months: 4-10
    highs: 10 12 16 20 25 30 33 33 28 22 16 11
    rain: 230 200 150 110 75 35 22 35 95 190 300 300
    room: 50
    airports: TIA CFU
    around: transit
    dishes: qifqi, oshaf, pasha qofte
    sights: |
      Gjirokastër Castle | 40.0737 20.1405 | landmark 5 2h history views steps | 4 | | Gjirokastër Fortress | Captured guns line its vaulted gallery.
      Gjirokastër Bazaar | 40.0745 20.1380 | neighbourhood 4 1h15 shopping architecture steps | 0 | | | Five cobbled streets meet below the castle.
      Zekate House | 40.0730 20.1335 | museum 4 45m architecture history steps | 3 | | | The twin-towered mansion has a painted reception room.
      Gjirokastër Cold War Tunnel | 40.0742 20.1392 | museum 2 30m history indoor | 2 | | | A guide shows the bare rooms of the officials' shelter.
      Bënjë Thermal Baths / Përmet | 40.2440 20.4320 | spa 3 3h wellness nature car:1h20 | 0 | | | Warm pools lie beside an Ottoman bridge.

  al-sarande:
    name: Sarandë / Saranda
    at: 39.8750 20.0060
    fame: 4
    summary: A built-up resort facing Corfu is the base for Ksamil and Butrint.
    themes: beaches history nature
    nights: 3
    months: 5-10
    highs: 14 15 17 20 25 29 32 33 28 24 19 15
    rain: 145 135 105 75 48 20 10 22 80 150 200 190
    room: 70
    airports: CFU TIA
    around: transit
    dishes: Butrint mussels, grilled sea bream, byrek
    dayTrips: al-gjirokaster
    sights: |
      Ksamil Beaches / Ksamil | 39.7720 19.9990 | beach 5 4h beaches kids daily season:5-10 | 10 | | Ksamil | Paid sunbeds cover nearly all the sand in summer.
      Butrint / Butrint National Park | 39.7460 20.0205 | ruins 5 2h30 history nature steps | 10 | | = | Greek, Roman and Venetian ruins share a wooded peninsula.
      Blue Eye / Syri i Kaltër | 39.9237 20.1928 | nature 4 2h nature kids | 1 | | Blue Eye, Albania | The deep spring is two kilometres' walk from the road.
      Lëkurësi Castle | 39.8660 20.0257 | viewpoint 3 1h views evening | 0 | | = | The hilltop terrace faces the sunset over Corfu.
      Mirror Beach / Pasqyra | 39.8130 20.0090 | beach 3 3h beaches steps season:5-10 | 0 | | | White pebbles lie between rocks south of town.
      Sarandë Promenade | 39.8738 20.0070 | neighbourhood 3 1h food step-free evening | 0 | | Sarandë | Everyone walks the bay after dark.

  al-himare:
    name: Himarë / Himara
    at: 40.1020 19.7450
    fame: 3
    summary: A low-key seaside town sits among the best coves of the Albanian Riviera.
    themes: beaches nature hiking
    nights: 3
    months: 5-10
    highs: 13 14 16 19 24 28 31 31 27 23 18 15
    rain: 165 150 120 85 55 22 14 25 85 155 215 205
    room: 70
    airports: TIA CFU
    around: car
    dishes: grilled octopus, spit-roast lamb, petulla
    sights: |
      Gjipe Beach | 40.1270 19.6700 | beach 5 4h beaches hiking steps season:5-10 | 0 | | | Walk half an hour or take a boat to the canyon's mouth.
      Dhërmi Beach / Dhërmi | 40.1450 19.6280 | beach 4 4h beaches nightlife daily season:5-10 | 0 | | Dhërmi | White pebbles run below a hillside village.
      Livadhi Beach | 40.1075 19.7250 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Olive groves back the long bay next to town.
      Porto Palermo Castle | 40.0622 19.7907 | landmark 3 1h history views | 3 | | = | Ali Pasha's triangular fort guards a sheltered bay.
      Himarë Castle | 40.1175 19.7315 | ruins 3 1h15 history views steps evening | 3 | | | The half-deserted old village crowns a hill.
      Llogara Pass | 40.1980 19.5920 | viewpoint 4 2h views hiking | 0 | | = | Take the old road over the top instead of the tunnel.

  al-shkoder:
    name: Shkodër / Shkodra
    at: 42.0680 19.5130
    fame: 3
    summary: A lakeside town of cyclists is the way into the Albanian Alps.
    themes: history nature
    nights: 1
    months: 4-10
    highs: 10 12 16 20 25 30 33 33 28 22 16 11
    rain: 200 180 165 150 110 65 40 65 170 210 260 240
    room: 45
    airports: TIA TGD
    around: transit
    dishes: baked carp, fli, tespixhe
    sights: |
      Rozafa Castle | 42.0465 19.4935 | ruins 5 1h45 history views steps | 4 | | = | The walls overlook three rivers and the lake.
      Lake Koman and Shala River / Komani Lake / Koman Ferry | 42.1090 19.8260 | boat 5 5h nature views tour:2h season:4-10 | 40 | | | Boats thread a flooded gorge to a clear side river.
      Marubi Photography Museum | 42.0680 19.5155 | museum 3 1h art history indoor | 7 | | | One studio recorded Albanian life from the 1850s.
      Kolë Idromeno Street | 42.0688 19.5170 | neighbourhood 3 1h food step-free evening | 0 | | | Cafés fill the restored pedestrian street.
      Mesi Bridge | 42.1143 19.5750 | landmark 2 45m history architecture | 0 | | = | The Ottoman bridge is an easy cycle from town.

  al-theth:
    name: Theth / Albanian Alps / Accursed Mountains
    at: 42.3950 19.7740
    fame: 3
    summary: Family guesthouses are scattered through a valley ringed by limestone peaks.
    themes: hiking mountains nature
    nights: 2
    months: 6-10
    highs: 3 5 9 14 19 23 26 26 21 16 9 4
    rain: 250 230 210 200 150 100 70 85 190 270 350 310
    room: 60
    airports: TIA TGD
    around: transit
    dishes: fli, roast lamb, cornbread
    sights: |
      Valbona Pass / Valbona to Theth Hike / Valbona | 42.4070 19.8130 | hike 5 7h hiking views strenuous season:6-10 | 0 | | | The climb gains about a thousand metres, with snow into June.
      Blue Eye of Theth | 42.3365 19.7460 | hike 4 3h30 nature hiking steps season:5-10 | 0 | | | Walk from Nderlysaj to an icy blue pool.
      Grunas Waterfall | 42.3760 19.7870 | hike 4 2h nature hiking steps season:4-11 | 0 | | | The fall is under an hour from the church.
      Theth Church and Lock-in Tower | 42.3925 19.7745 | landmark 4 1h history views | 2 | | | Men once sheltered from blood feuds in the tower.

areas:
  albanian-riviera:
    name: Albanian Riviera / Albanian Coast
    months: 5-10
    stops: al-himare al-sarande

links: |
  al-tirana al-berat | bus 2h15 | 5
  al-berat al-gjirokaster | bus 3h | 10
  al-berat al-sarande | bus 4h15 | 15
  al-gjirokaster al-sarande | bus 1h20 | 5
  al-sarande al-himare | bus 1h30 | 7
  al-himare al-tirana | bus 4h15 | 14
  al-tirana al-sarande | bus 5h | 17
  al-tirana al-shkoder | bus 2h | 5
  al-shkoder al-theth | bus 2h30 | 12
  al-tirana mk-ohrid | bus 3h30 | 18
