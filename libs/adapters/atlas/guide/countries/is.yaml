currency: ISK
months: 6-9
stops: is-reykjavik is-vik is-hofn is-selfoss is-myvatn is-grundarfjordur is-akureyri is-egilsstadir

destinations:
  is-reykjavik:
    name: Reykjavík / Reikiavik
    at: 64.1466 -21.935
    fame: 5
    summary: A small capital and the base for hot pools and the Golden Circle; winter daylight lasts only four or five hours.
    themes: nature aurora wellness city
    nights: 3
    months: 1-12
    highs: 3 3 4 7 10 13 15 14 11 8 5 3
    rain: 87 90 81 59 53 43 50 65 87 80 87 95
    room: 200
    airports: KEF
    around: transit
    dishes: lamb soup, plokkfiskur, hot dogs, skyr
    eat: Laugavegur, the Old Harbour
    stay: Miðborg
    dayTrips: is-selfoss is-vik is-grundarfjordur
    sights: |
      Hallgrímskirkja | 64.1417 -21.9266 | religious 5 45m architecture views indoor kids | 1400 | Mo-Su 10:00-17:00 | = | The church is free and the tower lift is ticketed.
      Þingvellir National Park / Thingvellir / Þingvellir / Thingvellir National Park | 64.2559 -21.1299 | nature 5 2h15 nature history hiking kids | 0 | | Þingvellir | Walk the rift at the old parliament site, 45 minutes away by car.
      Blue Lagoon / Blue Lagoon Iceland / Bláa Lónið | 63.8804 -22.4495 | experience 4 3h nature wellness step-free | 12000 | Mo-Su 08:00-20:00 | Blue Lagoon (geothermal spa) | Book ahead and check for closures from volcanic activity.
      Harpa | 64.1504 -21.9326 | landmark 3 30m architecture indoor kids step-free | 0 | Mo-Su 10:00-18:00 | Harpa (concert hall) | The glass foyer is free to enter.
      Perlan | 64.1292 -21.919 | museum 4 2h science family views indoor kids step-free | 6500 | Mo-Su 09:00-21:00 | = | It has an artificial ice cave and an aurora film.
      Reykjavík Whale Watching | 64.1515 -21.944 | experience 4 3h15 nature family kids wildlife | 14000 | | | Sightings are best in summer; dress for cold wind.
      National Museum of Iceland | 64.1417 -21.9485 | museum 3 1h30 history indoor step-free | 3300 | Mo-Su 10:00-17:00 | = | A clear account from settlement to independence.
      Sun Voyager | 64.1476 -21.9223 | landmark 3 20m art views kids step-free | 0 | | = | The steel boat faces Mount Esja across the bay.
      Laugardalslaug | 64.1462 -21.88 | experience 3 1h40 family kids evening wellness | 1400 | Mo-Su 08:00-21:00 | = | Everyone showers without a swimsuit before using the outdoor pools.
      Laugavegur | 64.1452 -21.9275 | neighbourhood 3 1h15 shopping food nightlife evening | 0 | | | The main shopping street turns to bars at night.
      Reykjavík Northern Lights Tour / Iceland Northern Lights / northern lights / aurora borealis | 64.200 -21.450 | experience 5 4h nature night season:9-3 | 12000 | | | Book your first night, since failed trips are usually repeated free.
      Sky Lagoon | 64.1165 -21.9465 | spa 4 2h30 wellness views | 14000 | | = | The infinity pool faces the sea; under-twelves are not admitted.
      Silfra Snorkelling / Silfra | 64.2550 -21.1165 | experience 3 3h diving adventure tour:50m | 27000 | | Silfra | Float in a dry suit through a rift of glacial water.
      Fagradalsfjall Lava Fields / Fagradalsfjall | 63.880 -22.270 | hike 3 3h hiking nature steps car:55m | 0 | | Fagradalsfjall | Check the day's access notices before walking to the recent lava.
      Landmannalaugar | 63.991 -19.061 | hike 4 4h30 hiking nature steps bus:4h season:7-9 | 22000 | | = | Highland buses reach coloured hills and a natural hot stream.
      Laugavegur Trail / Laugavegur Trek | 63.858 -19.227 | hike 3 4d hiking nature strenuous season:7-9 | 75000 | | | Huts on the 55-kilometre route fill the autumn before.
    stages: |
      Laugavegur Trail | Hrafntinnusker 63.933 -19.168, Álftavatn 63.858 -19.227, Emstrur 63.766 -19.374, Þórsmörk 63.685 -19.513

  is-selfoss:
    name: Selfoss
    at: 63.9360 -21.0000
    fame: 3
    summary: A practical base for the Golden Circle's geyser, waterfall and hot pools.
    themes: nature wellness aurora
    nights: 1
    months: 1-12
    highs: 3 3 4 7 11 14 16 15 12 7 4 3
    rain: 125 125 110 90 80 72 80 105 130 130 120 130
    room: 180
    airports: KEF
    around: car
    dishes: skyr, tomato soup, lava bread
    sights: |
      Gullfoss | 64.3271 -20.1199 | nature 5 1h nature views kids | 0 | | = | The river drops in two steps into a canyon.
      Geysir / Strokkur | 64.3127 -20.3008 | nature 5 1h nature kids step-free | 0 | | Geysir | Strokkur erupts every five to ten minutes.
      Kerið Crater / Kerið / Kerid | 64.0413 -20.8851 | nature 3 40m nature kids steps | 700 | | Kerið | Walk the red rim above a green lake.
      Secret Lagoon | 64.1377 -20.3097 | spa 3 1h30 wellness kids | 4200 | | | The country's oldest pool is simple and hot.
      Reykjadalur Hot River / Reykjadalur | 64.048 -21.222 | hike 4 3h30 hiking wellness steps | 0 | | | An hour's climb ends at a stream warm enough to lie in.
      Brúarfoss | 64.264 -20.516 | nature 3 45m nature | 0 | | | Bright blue water pours into a narrow rift.

  is-vik:
    name: Vík / Vík í Mýrdal
    at: 63.4190 -19.0080
    fame: 4
    summary: The south coast's village lies among black beaches, waterfalls and glaciers.
    themes: nature hiking adventure aurora
    nights: 2
    months: 1-12
    highs: 4 4 5 7 10 13 14 14 12 8 6 4
    rain: 215 200 200 160 145 145 150 185 220 235 200 215
    room: 240
    airports: KEF
    around: car
    dishes: lamb soup, Arctic char, skyr
    sights: |
      Reynisfjara / Black Sand Beach / Reynisfjara Black Sand Beach | 63.4035 -19.0450 | nature 5 1h nature views | 0 | | Reynisfjara | Sudden waves kill people here, so obey the warning lights.
      Skógafoss | 63.5321 -19.5114 | nature 5 1h15 nature views kids | 0 | | = | Walk into the spray or climb the stairs to the top.
      Seljalandsfoss / Gljúfrabúi | 63.6156 -19.9886 | nature 5 1h nature kids steps | 0 | | Seljalandsfoss | A wet path goes behind the fall when free of ice.
      Dyrhólaey | 63.402 -19.130 | viewpoint 4 1h views wildlife | 0 | | = | Puffins nest by the sea arch from May to August.
      Sólheimajökull Glacier Walk / Sólheimajökull | 63.535 -19.350 | hike 4 3h adventure hiking strenuous | 15000 | | Sólheimajökull | Guides supply crampons; never go onto the ice alone.
      Katla Ice Cave | 63.560 -18.830 | experience 4 3h adventure nature steps | 30000 | | | Big-wheeled jeeps reach ash-striped ice all year.
      Fjaðrárgljúfur | 63.7713 -18.1718 | nature 4 1h15 nature views car:55m | 0 | | = | A rim path follows the winding, mossy canyon.
      Sólheimasandur Plane Wreck | 63.4591 -19.3647 | landmark 2 2h30 history hiking | 0 | | | The bare fuselage is an hour's flat walk from the road.
      Westman Islands / Heimaey / Vestmannaeyjar | 63.440 -20.270 | nature 3 5h wildlife history boat:1h45 season:5-9 | 5500 | | Heimaey | Drive to the ferry for puffins and a town half buried in 1973.

  is-hofn:
    name: Höfn / Hofn
    at: 64.2530 -15.2090
    fame: 4
    summary: A fishing port under the Vatnajökull ice cap, for the glacier lagoon and ice caves.
    themes: nature adventure hiking aurora
    nights: 2
    months: 1-12
    highs: 4 4 4 7 9 12 13 13 11 8 5 4
    rain: 160 140 130 90 80 75 85 115 155 170 150 150
    room: 230
    airports: KEF
    around: car
    dishes: langoustine, lamb, Arctic char
    sights: |
      Jökulsárlón / Jökulsárlón Glacier Lagoon / Glacier Lagoon | 64.0480 -16.1800 | nature 5 2h nature views kids | 0 | | Jökulsárlón | Icebergs drift past all year; boats run from May to October.
      Diamond Beach | 64.0430 -16.1780 | nature 5 45m nature kids | 0 | | | Blocks of ice wash up on the black sand.
      Vatnajökull Ice Cave / Crystal Ice Cave / Vatnajökull | 64.150 -16.250 | experience 5 3h30 adventure nature steps season:11-3 | 24000 | | | Guides find new blue caves each winter.
      Skaftafell and Svartifoss / Skaftafell / Svartifoss | 64.0275 -16.9753 | hike 4 3h hiking nature steps car:1h40 | 0 | | Svartifoss | Stop on the way from Vík for the basalt-framed waterfall.
      Vestrahorn / Stokksnes | 64.248 -14.985 | viewpoint 4 1h30 views nature | 1100 | | | Jagged peaks reflect in wet black sand.
      Fjallsárlón | 64.017 -16.375 | nature 3 45m nature views | 0 | | = | The smaller lagoon brings you closer to the glacier's face.

  is-egilsstadir:
    name: Egilsstaðir / Egilsstadir / Eastfjords / East Fjords
    at: 65.2630 -14.3970
    fame: 2
    summary: The Ring Road's eastern stop, with side roads to fjord villages and puffins.
    themes: nature hiking wildlife
    nights: 1
    months: 6-9
    highs: 2 2 3 6 10 14 16 15 12 7 3 2
    rain: 90 65 60 42 32 32 45 48 65 90 85 85
    room: 190
    airports: EGS KEF
    around: car
    dishes: reindeer, lamb, cod
    sights: |
      Seyðisfjörður / Seydisfjordur | 65.2605 -14.0090 | neighbourhood 5 2h architecture views | 0 | | Seyðisfjörður | A rainbow street leads to the blue church.
      Stuðlagil Canyon / Studlagil | 65.163 -15.307 | hike 4 2h30 nature hiking steps car:1h | 0 | | | Walk in from the east bank to get among the basalt columns.
      Hengifoss | 65.095 -14.890 | hike 4 2h30 hiking nature steps | 0 | | = | The tall fall drops past stripes of red clay.
      Borgarfjörður Eystri Puffins | 65.542 -13.755 | nature 4 1h30 wildlife kids car:1h season:5-8 | 0 | | | Boardwalks pass within a metre of the burrows.
      Vök Baths | 65.303 -14.447 | spa 3 2h wellness | 7500 | | | Hot pools float in a cold lake.

  is-myvatn:
    name: Mývatn / Lake Mývatn / Reykjahlíð
    at: 65.6420 -16.9120
    fame: 3
    summary: A bird-filled lake among craters, mud pots and lava; bring a midge net in summer.
    themes: nature wellness wildlife aurora
    nights: 2
    months: 5-10
    highs: 0 0 1 4 9 13 15 14 10 5 2 0
    rain: 35 32 34 26 22 28 45 46 45 50 44 38
    room: 230
    airports: AEY KEF
    around: car
    dishes: geyser bread, smoked trout, smoked lamb
    sights: |
      Dettifoss | 65.8147 -16.3846 | nature 5 1h45 nature views steps | 0 | | = | The paved west road leads to Iceland's most powerful fall.
      Hverir / Námaskarð | 65.641 -16.809 | nature 4 45m nature kids | 0 | | | Mud boils and vents roar beside the Ring Road.
      Mývatn Nature Baths / Earth Lagoon | 65.6309 -16.8479 | spa 4 2h wellness evening | 7900 | | | The north's milky blue lagoon overlooks the lake.
      Dimmuborgir | 65.591 -16.912 | nature 4 1h15 nature hiking kids | 0 | | = | Easy paths wind among lava towers.
      Hverfjall | 65.606 -16.875 | hike 3 1h30 hiking views steps | 0 | | = | Circle the rim of a kilometre-wide ash crater.
      Krafla and Víti Crater | 65.717 -16.757 | nature 3 1h45 nature hiking season:6-10 | 0 | | Krafla | The lava of the 1980s still steams.
      Húsavík Whale Watching / Húsavík | 66.0455 -17.3440 | boat 5 3h wildlife kids car:45m season:4-10 | 13000 | | Húsavík | Humpbacks are seen on most summer trips.
      Ásbyrgi | 66.002 -16.513 | nature 3 1h30 nature hiking car:1h10 season:6-10 | 0 | | = | Birch woods fill a horseshoe canyon.

  is-akureyri:
    name: Akureyri
    at: 65.6820 -18.0900
    fame: 3
    summary: The north's main town sits at the head of a long fjord.
    themes: nature wellness wildlife aurora
    nights: 1
    months: 5-10 2-3
    highs: 2 2 3 6 10 14 15 15 11 6 3 2
    rain: 62 52 50 28 24 21 34 41 53 74 68 72
    room: 180
    airports: AEY KEF
    around: car
    dishes: cod, lamb, ice cream
    sights: |
      Goðafoss / Godafoss | 65.6828 -17.5502 | nature 5 1h nature views kids step-free | 0 | | Goðafoss | The horseshoe fall is right beside the Ring Road.
      Forest Lagoon | 65.670 -18.042 | spa 4 2h wellness evening | 6900 | | | Hot pools among trees face the town.
      Akureyri Church | 65.6799 -18.0908 | religious 3 30m architecture steps | | | Akureyrarkirkja | Twin towers top a long flight of steps.
      Akureyri Botanical Garden | 65.6750 -18.0935 | park 3 45m nature season:6-9 | 0 | | = | Thousands of species grow just short of the Arctic Circle.
      Siglufjörður Herring Era Museum / Siglufjörður | 66.1470 -18.9135 | museum 3 2h history car:1h10 season:5-9 | 2600 | | | Boats and salting sheds recall the herring boom.

  is-grundarfjordur:
    name: Grundarfjörður / Grundarfjordur
    at: 64.9240 -23.2580
    fame: 3
    summary: A harbour under Kirkjufell, placed for the drive round the Snæfellsnes peninsula.
    themes: nature hiking aurora wildlife
    nights: 2
    months: 5-10
    highs: 3 3 3 6 9 12 14 14 11 7 4 3
    rain: 140 135 120 85 70 50 55 80 130 135 130 145
    room: 190
    airports: KEF
    around: car
    dishes: fish soup, blue mussels, fermented shark
    sights: |
      Kirkjufell / Kirkjufellsfoss | 64.9270 -23.3110 | viewpoint 5 50m views nature | 0 | | Kirkjufell | See the peak from the waterfall; climbing it is dangerous.
      Arnarstapi to Hellnar Walk / Arnarstapi | 64.766 -23.625 | hike 4 2h hiking views kids | 0 | | Arnarstapi | The cliff path passes arches and seabird colonies.
      Djúpalónssandur / Snæfellsjökull National Park | 64.753 -23.902 | nature 4 1h15 nature steps | 0 | | Djúpalónssandur | Wreckage and lifting stones lie on the black pebbles.
      Búðir Black Church / Búðakirkja | 64.8217 -23.3840 | landmark 3 30m views architecture | 0 | | Búðir | A tarred church stands alone in a lava field.
      Ytri Tunga | 64.802 -23.081 | nature 3 45m wildlife kids | 0 | | | Seals haul out on the rocks at low tide.
      Stykkishólmur | 65.0770 -22.7260 | neighbourhood 3 1h30 views food | 0 | | = | Climb the lighthouse islet above the harbour.

areas:
  ring-road:
    name: Ring Road / Iceland Ring Road / Route 1 / Hringvegur
    route: is-reykjavik is-selfoss is-vik is-hofn is-egilsstadir is-myvatn is-akureyri is-reykjavik
    by: car
    months: 5-9

  golden-circle:
    name: Golden Circle / Iceland Golden Circle / Cercle d'Or / Círculo Dorado
    route: is-reykjavik is-selfoss is-reykjavik
    by: car

  south-iceland:
    name: South Iceland / Iceland South Coast / South Coast of Iceland
    stops: is-vik is-hofn is-selfoss

  north-iceland:
    name: North Iceland / Diamond Circle
    stops: is-myvatn is-akureyri

  snaefellsnes:
    name: Snæfellsnes / Snaefellsnes / Snæfellsnes Peninsula / Snaefellsnes Peninsula
    stops: is-grundarfjordur

links: |
  is-reykjavik is-selfoss | car 50m
  is-reykjavik is-vik | car 2h30
  is-selfoss is-vik | car 1h45
  is-vik is-hofn | car 3h30
  is-reykjavik is-hofn | car 6h
  is-hofn is-egilsstadir | car 3h30
  is-hofn is-myvatn | car 5h40
  is-egilsstadir is-myvatn | car 2h10
  is-myvatn is-akureyri | car 1h10
  is-akureyri is-reykjavik | car 4h50
  is-myvatn is-reykjavik | car 6h
  is-akureyri is-grundarfjordur | car 4h40
  is-grundarfjordur is-reykjavik | car 2h20
