currency: NOK
months: 6-9
stops: no-bergen no-flam no-oslo no-geiranger no-alesund no-stavanger no-reine no-tromso

destinations:
  no-oslo:
    name: Oslo
    at: 59.9127 10.74
    fame: 4
    summary: New waterfront museums and ship halls, with forest and islands reachable on a transit ticket.
    themes: city art history nature
    nights: 2
    months: 5-9
    highs: 0 1 5 11 17 21 23 21 17 10 4 1
    rain: 58 46 42 48 60 80 87 103 82 93 85 54
    room: 165
    airports: OSL TRF
    around: transit
    dishes: fish soup, fårikål, waffles with brown cheese
    eat: Grünerløkka, Vulkan, Aker Brygge
    stay: Sentrum, Bjørvika, Frogner
    sights: |
      Oslo Opera House | 59.9075 10.7531 | landmark 5 45m architecture views kids | 0 | | = | You can walk up the roof, with care when it is icy.
      Vigeland Park / Vigeland Sculpture Park | 59.927 10.7008 | park 5 1h20 art family kids step-free | 0 | | Frogner Park | About 200 sculptures stand in a park that never closes.
      Munch Museum / MUNCH / The Scream | 59.9057 10.7552 | gallery 4 1h45 art indoor step-free | 220 | Mo-Su 10:00-18:00 | = | Versions of The Scream are shown in rotation.
      National Museum of Norway | 59.9115 10.7288 | gallery 4 2h15 art indoor step-free | 200 | Tu-Su 10:00-17:00 | = | The best-known painted Scream hangs here.
      Fram Museum | 59.9033 10.6995 | museum 4 1h30 history science family indoor kids | 180 | Mo-Su 10:00-17:00 | = | You can board the polar ship and go below.
      Norwegian Folk Museum | 59.907 10.686 | museum 4 2h15 history family kids | 195 | Tu-Su 11:00-16:00 | Norwegian Museum of Cultural History | A stave church is the highlight; summer hours are longer.
      Akershus Fortress | 59.9075 10.737 | landmark 3 55m history views kids | 0 | Mo-Su 07:00-21:00 | = | The grounds overlook the harbour.
      Holmenkollen Ski Jump | 59.964 10.667 | viewpoint 3 1h30 views family kids | 190 | Mo-Su 10:00-16:00 | Holmenkollbakken | Metro line 1 climbs most of the way.
      Grünerløkka | 59.923 10.759 | neighbourhood 3 1h30 food nightlife shopping evening | 0 | | = | Walk up the Akerselva river to its cafés and bars.
      Oslo Royal Palace / Karl Johans gate | 59.9170 10.7275 | palace 3 1h history architecture step-free | 0 | | Royal Palace, Oslo | The guard changes at half past one, at the top of the main street.
      Oslo City Hall | 59.9119 10.7336 | landmark 3 40m art history indoor | | Mo-Su 09:00-16:00 | = | The Nobel Peace Prize is presented beneath its murals.
      Kon-Tiki Museum | 59.9035 10.6981 | museum 3 1h history indoor kids | 180 | | = | Heyerdahl's balsa raft is the original.
      Oslofjord Islands / Oslofjord / Hovedøya | 59.895 10.732 | boat 3 3h nature beaches kids season:5-9 | 90 | | Hovedøya | Public ferries reach abbey ruins and bathing coves.
      Oslo Floating Saunas | 59.9065 10.7490 | spa 3 1h30 wellness | 260 | | | Jump from the sauna into the harbour at any season.

  no-bergen:
    name: Bergen
    at: 60.3940 5.3250
    fame: 4
    summary: A rainy, handsome Hanseatic port among seven hills, and the gateway to the fjords.
    themes: city nature history hiking
    nights: 2
    months: 5-9
    highs: 5 5 7 11 15 18 20 19 16 12 8 5
    rain: 255 210 200 140 110 130 160 210 250 270 275 290
    room: 170
    airports: BGO
    around: transit
    dishes: Bergen fish soup, fish cakes, skillingsboller
    dayTrips: no-flam
    sights: |
      Bryggen | 60.3973 5.3233 | neighbourhood 5 1h30 history architecture kids | 0 | | = | Go down the plank alleys behind the painted gables.
      Mount Fløyen / Fløibanen / Fløyen | 60.3948 5.3430 | viewpoint 5 2h views hiking kids step-free | 200 | | Fløibanen | Ride the funicular up and walk down through the woods.
      Bergen Fish Market | 60.3946 5.3253 | market 3 45m food step-free | 0 | | | The outdoor stalls trade in summer and the hall all year.
      Mostraumen Fjord Cruise | 60.705 5.685 | boat 4 3h30 nature views kids | 850 | | | A short cruise reaches narrows and waterfalls from the harbour.
      Mount Ulriken / Ulriken | 60.3775 5.3870 | viewpoint 3 2h30 views hiking | 415 | | Ulriken | Take the cable car or 1,300 stone steps.
      Troldhaugen / Grieg's House | 60.3197 5.3297 | museum 3 2h art history | 200 | | Troldhaugen | The composer's lakeside home has summer recitals; check for restoration closures.
      KODE Art Museums | 60.3895 5.3270 | gallery 3 1h45 art indoor | 200 | | | The Rasmus Meyer house has a fine set of Munchs.
      Bergenhus Fortress | 60.4000 5.3180 | landmark 3 1h history | 0 | | = | A medieval royal hall guards the harbour mouth.

  no-flam:
    name: Flåm / Flaam / Aurland
    at: 60.8628 7.1137
    fame: 4
    summary: A village where a steep mountain railway meets Norway's narrowest fjord.
    themes: nature mountains hiking romance
    nights: 2
    months: 5-9
    highs: 2 3 6 11 16 19 21 20 15 10 5 3
    rain: 105 75 70 40 38 52 62 70 90 98 98 110
    room: 220
    airports: BGO
    around: transit
    dishes: goat's cheese, cured lamb, salmon
    sights: |
      Nærøyfjord Cruise / Nærøyfjord / Naeroyfjord | 60.940 6.930 | boat 5 3h30 nature views kids step-free | 850 | | Nærøyfjord | Sail to Gudvangen and return by shuttle bus.
      Flåm Railway / Flåmsbana / Flam Railway | 60.747 7.135 | experience 5 2h15 views nature kids | 800 | | | The train climbs 866 metres and pauses at Kjosfossen waterfall.
      Stegastein Viewpoint / Stegastein | 60.9085 7.2120 | viewpoint 4 1h30 views step-free | 450 | | Stegastein | A platform juts out 650 metres above the Aurlandsfjord.
      Borgund Stave Church | 61.0472 7.8122 | religious 4 1h15 history architecture car:55m season:5-9 | 150 | | = | The best-preserved stave church dates from about 1180.
      Brekkefossen | 60.851 7.105 | hike 3 1h45 hiking views steps season:5-10 | 0 | | | Stone steps climb to a waterfall above the valley.
      Njardarheimr Viking Village / Gudvangen | 60.8795 6.8420 | museum 3 1h30 history kids | 260 | | Gudvangen | Costumed guides teach archery and axe throwing.
      Aurlandsfjord Kayaking | 60.870 7.122 | boat 3 3h adventure nature season:5-9 | 1000 | | | Sheltered water suits beginners.

  no-geiranger:
    name: Geiranger
    at: 62.1010 7.2060
    fame: 4
    summary: Hairpin roads drop to a hamlet at the head of the most photographed fjord.
    themes: nature mountains hiking
    nights: 2
    months: 6-9
    highs: 3 3 6 10 15 18 20 19 15 10 6 3
    rain: 155 125 120 70 55 68 78 88 130 140 140 170
    room: 220
    airports: AES
    around: car
    dishes: salmon, goat's cheese, svele
    sights: |
      Geirangerfjord Cruise / Geirangerfjord / Seven Sisters Waterfall | 62.107 7.095 | boat 5 1h30 nature views kids | 620 | | Geirangerfjord | The waterfalls are fullest in May and June.
      Dalsnibba / Geiranger Skywalk | 62.049 7.270 | viewpoint 5 2h views season:6-10 | 175 | | Dalsnibba | A toll road climbs to 1,500 metres above the fjord.
      Ørnesvingen / Eagle Road | 62.1263 7.1670 | viewpoint 4 40m views | 0 | | | The top hairpin faces the Seven Sisters.
      Flydalsjuvet | 62.0905 7.2230 | viewpoint 3 30m views | 0 | | | This roadside ledge gives the postcard view.
      Trollstigen / Trolls' Ladder | 62.455 7.668 | viewpoint 5 1h30 views car:1h45 season:6-10 | 0 | | Trollstigen | Check that the eleven hairpins are open, as rockfalls close them.
      Storseterfossen | 62.098 7.260 | hike 3 2h30 hiking nature steps season:6-9 | 0 | | | A path from Westerås farm climbs to the waterfall.
      Briksdal Glacier / Briksdalsbreen | 61.664 6.860 | hike 4 3h nature hiking car:2h season:5-10 | 0 | | Briksdalsbreen | A 45-minute walk ends at a lake under the ice.
      Loen Skylift / Loen | 61.888 6.835 | viewpoint 3 2h views car:1h40 | 620 | | Loen Skylift | The cable car rises a thousand metres in five minutes.

  no-alesund:
    name: Ålesund / Aalesund
    at: 62.4715 6.1540
    fame: 3
    summary: An island port rebuilt in Art Nouveau after the fire of 1904.
    themes: nature city hiking
    nights: 2
    months: 5-9
    highs: 5 5 6 9 12 15 17 17 15 11 8 6
    rain: 150 130 125 80 70 85 85 120 170 175 165 185
    room: 150
    airports: AES
    around: transit
    dishes: bacalao, fish soup, svele
    sights: |
      Aksla Viewpoint / Aksla | 62.4742 6.1650 | viewpoint 5 1h15 views steps | 0 | | | Climb 418 steps from the town park.
      Ålesund Art Nouveau Centre / Jugendstilsenteret | 62.4712 6.1508 | museum 4 1h30 architecture art | 130 | | Jugendstilsenteret | Start in the old pharmacy, then walk along the canal.
      Atlantic Sea Park | 62.4655 6.0990 | zoo 3 2h wildlife family kids | 260 | | | Divers feed the cod in a huge seawater tank.
      Hjørundfjord Cruise | 62.210 6.480 | boat 4 4h nature views | 1100 | | | A quiet fjord runs between the Sunnmøre Alps.
      Runde Bird Island / Runde | 62.400 5.610 | nature 3 3h wildlife hiking steps car:1h45 season:5-7 | 0 | | Runde | Puffins return to the cliffs in the evening.
      Atlantic Ocean Road / Atlantic Road / Atlanterhavsvegen | 63.017 7.355 | viewpoint 4 2h views car:2h30 | 0 | | Atlantic Ocean Road | Eight bridges hop across skerries in the open sea.

  no-stavanger:
    name: Stavanger
    at: 58.9700 5.7320
    fame: 3
    summary: An oil town of white wooden lanes, and the base for the Lysefjord's cliff walks.
    themes: hiking nature city
    nights: 3
    months: 5-9
    highs: 5 5 7 11 14 17 19 19 16 12 8 6
    rain: 120 100 85 65 62 70 90 125 135 155 145 140
    room: 150
    airports: SVG
    around: transit
    dishes: komle, fish soup, prawns
    sights: |
      Preikestolen / Pulpit Rock | 58.9864 6.1904 | hike 5 5h hiking views strenuous bus:50m season:4-10 | 500 | | Preikestolen | An eight-kilometre return walk reaches the unfenced 604-metre cliff.
      Lysefjord Cruise / Lysefjord | 58.985 6.200 | boat 4 3h30 nature views kids | 850 | | | See Pulpit Rock from below without the climb.
      Kjeragbolten / Kjerag | 59.034 6.593 | hike 4 7h hiking adventure strenuous bus:2h30 season:6-9 | 900 | | Kjeragbolten | Chains help on the slabs leading to the wedged boulder.
      Gamle Stavanger / Old Stavanger | 58.9720 5.7255 | neighbourhood 4 1h history architecture | 0 | | Gamle Stavanger | White cottages surround the old sardine cannery.
      Norwegian Petroleum Museum | 58.9735 5.7347 | museum 3 1h45 science indoor kids step-free | 180 | | = | Models and an escape chute explain life offshore.
      Swords in Rock / Sverd i fjell | 58.9414 5.6714 | landmark 2 30m history | 0 | | Sverd i fjell | Three bronze swords mark the battle that united Norway.

  no-odda:
    name: Odda / Hardangerfjord / Hardanger
    at: 60.0690 6.5460
    fame: 2
    summary: The base for Trolltunga lies among the waterfalls and orchards of Hardanger.
    themes: hiking nature adventure
    nights: 2
    months: 6-9
    highs: 3 3 6 11 16 19 20 19 15 10 6 3
    rain: 230 175 160 90 75 80 90 120 180 210 220 250
    room: 180
    airports: BGO
    around: car
    dishes: Hardanger cider, lefse, trout
    sights: |
      Trolltunga / Troll's Tongue | 60.133 6.754 | hike 5 10h hiking views strenuous season:6-9 | 500 | | Trolltunga | The return walk is 20 to 27 kilometres, so start at dawn.
      Låtefossen | 59.948 6.584 | nature 3 30m nature | 0 | | = | Twin falls soak the road bridge.
      Vøringsfossen | 60.427 7.251 | nature 4 1h30 nature views car:1h30 season:5-10 | 0 | | = | Walkways and a stepped bridge overlook the 182-metre fall.
      Buarbreen Glacier | 60.043 6.440 | hike 3 3h30 hiking nature strenuous season:6-9 | 0 | | | Ropes help on the climb to an arm of Folgefonna.
      Bondhusvatnet | 60.107 6.295 | hike 3 2h15 hiking nature kids | 0 | | | An easy track reaches a green glacial lake.

  no-trondheim:
    name: Trondheim
    at: 63.4305 10.3951
    fame: 2
    summary: The medieval capital has Norway's great cathedral and a strong food scene.
    themes: history city food
    nights: 2
    months: 5-9
    highs: 2 2 5 9 14 17 20 19 15 9 5 2
    rain: 75 72 70 48 55 72 75 85 88 80 72 88
    room: 140
    airports: TRD
    around: transit
    dishes: sodd, scallops, fish soup
    sights: |
      Nidaros Cathedral / Nidarosdomen | 63.4269 10.3969 | religious 5 1h30 history architecture indoor | 140 | | Nidaros Cathedral | The pilgrims' church stands over St Olav's grave.
      Bakklandet and the Old Town Bridge | 63.4282 10.4016 | neighbourhood 4 1h15 architecture food | 0 | | Old Town Bridge | Painted warehouses stand on piles along the river.
      Kristiansten Fortress | 63.4269 10.4108 | viewpoint 3 50m views history | 0 | | = | The white fort looks over the city and fjord.
      Munkholmen | 63.4512 10.3838 | boat 3 2h history beaches kids season:5-9 | 130 | | = | The islet has been monastery, prison and bathing place.
      Sverresborg Folk Museum | 63.4205 10.3570 | museum 3 2h history kids | 190 | | | Old timber buildings surround a castle ruin.

  no-svolvaer:
    name: Svolvær / Svolvaer
    at: 68.2335 14.5680
    fame: 3
    summary: Lofoten's main town has the boat trips and the best connections.
    themes: nature island hiking aurora
    nights: 2
    months: 6-9 2-3
    highs: 2 2 3 6 10 14 17 16 12 8 5 3
    rain: 160 135 125 90 72 62 80 90 150 185 165 175
    room: 185
    airports: SVJ EVE LKN
    around: car
    dishes: stockfish, skrei, fish soup
    sights: |
      Trollfjord Cruise / Trollfjord | 68.362 14.960 | boat 5 3h nature wildlife kids | 1150 | | Trollfjord | Sea eagles follow boats into a cleft 100 metres wide.
      Henningsvær | 68.1540 14.2030 | neighbourhood 5 2h30 views art food | 0 | | = | A fishing village and its football pitch spread over islets.
      Fløya and Djevelporten | 68.247 14.590 | hike 4 3h30 hiking views strenuous season:6-9 | 0 | | | Steps climb to a boulder wedged above the town.
      Lofotr Viking Museum | 68.2440 13.7565 | museum 4 2h history kids car:55m | 260 | | = | A chieftain's 83-metre longhouse has been rebuilt at Borg.
      Gimsøy Northern Lights / Lofoten Northern Lights / northern lights / aurora borealis | 68.340 14.110 | experience 4 4h nature night season:9-3 | 1300 | | | Guides drive to dark beaches that face north.
      Unstad Beach | 68.269 13.580 | beach 3 3h surfing beaches car:1h10 | 0 | | | Surfers in thick wetsuits ride here all year.

  no-reine:
    name: Reine
    at: 67.9325 13.0890
    fame: 4
    summary: Red fishermen's cabins stand under granite spires at the far end of Lofoten.
    themes: nature hiking island aurora romance
    nights: 3
    months: 6-9 2-3
    highs: 3 3 3 6 10 13 16 15 12 8 6 4
    rain: 240 200 190 140 105 90 105 130 210 270 245 260
    room: 230
    airports: LKN EVE BOO
    around: car
    dishes: stockfish, fish burgers, cinnamon buns
    sights: |
      Reinebringen | 67.922 13.078 | hike 5 2h30 hiking views strenuous season:5-10 | 0 | | | Nearly 2,000 stone steps lead to the famous view; avoid them in snow.
      Hamnøy and Sakrisøy / Hamnøy | 67.9455 13.1320 | viewpoint 5 1h15 views | 0 | | | The bridge overlooks red cabins beneath a sheer peak.
      Å i Lofoten | 67.8800 12.9820 | neighbourhood 4 2h history food | 0 | | Å, Moskenes | The road ends at a preserved fishing village.
      Kvalvika Beach and Ryten / Kvalvika / Ryten | 68.080 13.095 | hike 4 5h hiking beaches strenuous season:6-10 | 0 | | | The summit looks down on a beach with no road.
      Nusfjord | 68.0345 13.3480 | neighbourhood 3 1h30 history architecture | 100 | | = | Old cod sheds crowd round a tiny harbour.
      Haukland Beach / Uttakleiv | 68.199 13.529 | beach 4 2h30 beaches hiking kids car:1h10 | 0 | | | An old coast road links two white beaches.
      Reinefjord Kayaking | 67.950 13.070 | boat 3 3h adventure nature season:5-9 | 1100 | | | Midsummer trips go out under the midnight sun.

  no-tromso:
    name: Tromsø / Tromso / Tromsö
    at: 69.6496 18.9560
    fame: 4
    summary: The liveliest Arctic city, for the northern lights, whales and sled dogs.
    themes: aurora nature wildlife adventure
    nights: 4
    months: 10-3 6-8
    highs: -1 -1 0 4 9 13 16 15 11 5 2 0
    rain: 110 95 95 70 55 58 72 85 110 130 100 110
    room: 210
    airports: TOS
    around: transit
    dishes: reindeer stew, king crab, stockfish
    sights: |
      Tromsø Northern Lights Chase / Tromsø Northern Lights / northern lights / aurora borealis | 69.640 18.400 | experience 5 6h nature night daily season:9-3 | 1700 | | | Minibuses drive as far as needed to find clear sky.
      Fjellheisen / Tromsø Cable Car | 69.6345 18.9930 | viewpoint 5 1h45 views hiking kids | 550 | | Fjellheisen | The ledge overlooks the whole island city.
      Arctic Cathedral | 69.6482 18.9874 | religious 4 35m architecture indoor | 90 | | = | White concrete ribs frame a huge stained-glass wall.
      Skjervøy Whale Watching / Tromsø Whale Watching | 70.050 20.950 | boat 5 2h30 wildlife nature boat:3h season:11-1 | 1800 | | | Orcas and humpbacks follow the winter herring.
      Kvaløya Dog Sledding / Tromsø Dog Sledding | 69.690 18.750 | experience 4 4h adventure kids season:12-4 | 2500 | | | Pairs take turns to drive the team.
      Sámi Reindeer Camp | 69.660 19.500 | experience 4 4h wildlife history kids season:11-3 | 1600 | | | Herders share stew and songs after the feeding.
      Polar Museum | 69.6522 18.9635 | museum 3 1h15 history indoor | 130 | | | Trappers and explorers are recalled in an old customs house.
      Polaria | 69.6437 18.9500 | zoo 2 1h15 wildlife indoor kids step-free | 350 | | = | Seals are trained and fed daily.
      Sommarøy | 69.634 18.010 | nature 3 2h30 beaches views car:1h | 0 | | = | White sand coves lie at the end of a fjord drive.
      Senja | 69.487 17.335 | nature 3 4h views hiking car:2h45 season:5-9 | 0 | | | The island's coast road passes jagged peaks and empty beaches.

  no-honningsvag:
    name: Honningsvåg / Honningsvag / Magerøya
    at: 70.9820 25.9700
    fame: 3
    summary: This fishing port is the base for the North Cape and its midnight sun.
    themes: nature wildlife aurora
    nights: 2
    months: 6-8 2 3
    highs: -1 -1 0 3 6 10 14 13 10 5 2 0
    rain: 80 70 65 55 45 45 50 55 65 90 75 85
    room: 170
    airports: HVG ALF
    around: car
    dishes: king crab, bidos, stockfish
    sights: |
      North Cape / Nordkapp / Nordkap / Cap Nord / Capo Nord / Cabo Norte | 71.1695 25.7830 | viewpoint 5 3h views nature step-free | 350 | | North Cape (Norway) | Fog is common, and winter traffic travels in convoy.
      Knivskjellodden | 71.185 25.676 | hike 4 6h hiking views strenuous season:6-9 | 0 | | = | An eighteen-kilometre return walk reaches further north than the cape.
      Gjesværstappan Bird Safari | 71.135 25.340 | boat 4 2h30 wildlife nature kids season:5-8 | 950 | | | Boats from Gjesvær circle cliffs crowded with puffins.
      Kirkeporten at Skarsvåg | 71.118 25.810 | hike 3 1h30 hiking views steps season:6-10 | 0 | | | A rock arch frames the horn of the North Cape.
      North Cape Museum | 70.9810 25.9720 | museum 2 1h history indoor | 100 | | | Displays cover fishing and the town's wartime burning.
      Kamøyvær | 71.048 25.905 | neighbourhood 2 1h views art | 0 | | | The tiny fishing village has a harbour and a gallery.

  no-alta:
    name: Alta / Alta Norway
    at: 69.9660 23.2720
    fame: 2
    summary: Clear winter skies and prehistoric carvings draw people to this Finnmark town.
    themes: aurora nature adventure history
    nights: 3
    months: 12-3 6-8
    highs: -4 -4 -1 3 8 14 18 16 11 4 0 -2
    rain: 35 28 28 20 26 38 52 50 42 42 35 38
    room: 160
    airports: ALF
    around: transit
    dishes: bidos, reindeer, cloudberries
    sights: |
      Alta Rock Carvings / Alta Museum | 69.9470 23.1870 | museum 5 2h30 history art season:5-10 | 170 | | Rock carvings at Alta | Boardwalks pass hunting scenes up to seven thousand years old.
      Northern Lights Cathedral | 69.9650 23.2670 | religious 4 45m architecture indoor step-free | 80 | | | A spiral of titanium plates rises over the centre.
      Alta Northern Lights Chase | 69.900 23.280 | experience 5 4h nature night season:9-3 | 1800 | | | Guides drive inland or to the coast to find clear sky.
      Alta Husky Sledding | 69.915 23.270 | experience 4 3h adventure kids season:12-4 | 2100 | | | Drive a team through the woods along the river.
      Sorrisniva Igloo Hotel | 69.877 23.320 | experience 3 1h30 art kids season:1-3 | 350 | | | Day visitors can see the rooms carved from ice.
      Alta Canyon / Sautso | 69.740 23.720 | hike 4 5h hiking views steps season:7-9 | 0 | | | A path crosses the plateau to the canyon's rim.

areas:
  norwegian-fjords:
    name: Norwegian Fjords / Fjords of Norway / Norway fjords / Fjord Norway / Western Norway
    months: 5-9
    stops: no-flam no-bergen no-geiranger no-alesund no-stavanger no-odda

  sognefjord:
    name: Sognefjord / Sognefjorden
    stops: no-flam

  lofoten:
    name: Lofoten / Lofoten Islands / Îles Lofoten / Islas Lofoten / Isole Lofoten
    months: 6-9 2-3
    stops: no-reine no-svolvaer

  northern-norway:
    name: Northern Norway / Arctic Norway
    months: 10-3 6-8
    stops: no-tromso no-reine no-svolvaer no-honningsvag no-alta

  norway-in-a-nutshell:
    name: Norway in a Nutshell / Bergen Railway / Bergen Line
    route: no-oslo no-flam no-bergen
    by: train

  norwegian-coastal-route:
    name: Norwegian Coastal Route / Hurtigruten / Norwegian Coastal Express
    route: no-bergen no-alesund no-trondheim no-svolvaer no-tromso

  finnmark:
    name: Finnmark
    stops: no-alta no-honningsvag

links: |
  no-oslo no-bergen | train 7h | 75
  no-oslo no-flam | train 5h50 | 110
  no-flam no-bergen | train 3h10 | 80
  no-flam no-bergen | ferry 5h30 | 115 | 4-10
  no-flam no-bergen | car 2h45
  no-flam no-geiranger | car 5h15
  no-bergen no-geiranger | car 7h
  no-oslo no-geiranger | car 6h30 | | 5-10
  no-geiranger no-alesund | car 2h15
  no-geiranger no-alesund | bus 3h | 30 | 6-9
  no-geiranger no-alesund | ferry 3h | 90 | 5-9
  no-bergen no-stavanger | bus 4h50 | 45
  no-bergen no-odda | bus 3h | 30
  no-odda no-stavanger | car 3h30
  no-odda no-flam | car 2h30
  no-oslo no-stavanger | train 7h50 | 60
  no-oslo no-trondheim | train 6h50 | 65
  no-bergen no-alesund | night-ferry 13h15 | 170
  no-alesund no-trondheim | night-ferry 14h | 170
  no-trondheim no-svolvaer | night-ferry 32h | 380
  no-svolvaer no-tromso | night-ferry 16h | 190
  no-svolvaer no-tromso | car 6h30
  no-svolvaer no-reine | car 2h10
  no-svolvaer no-reine | bus 3h10 | 20
  no-alta no-honningsvag | car 3h
  no-alta no-honningsvag | bus 4h | 35
  no-tromso no-alta | car 6h
  no-tromso no-honningsvag | night-ferry 17h | 200
