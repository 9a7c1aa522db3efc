currency: PEN
months: 5-9
stops: pe-cusco pe-aguas-calientes pe-ollantaytambo pe-lima pe-arequipa pe-puno pe-puerto-maldonado pe-huacachina pe-colca-canyon

destinations:
  pe-cusco:
    name: Cusco / Cuzco
    at: -13.5167 -71.9788
    fame: 5
    summary: The Inca capital lies at 3,400 metres, so go slowly at first; Machu Picchu needs its own day and early booking.
    themes: history mountains hiking food
    nights: 4
    months: 4-10
    highs: 19 19 19 20 20 20 19 20 20 21 21 20
    rain: 155 130 100 40 7 3 4 6 20 48 72 112
    room: 70
    airports: CUZ
    around: transit
    dishes: chicharrón, cuy al horno, quinoa soup, alpaca steak
    eat: San Blas, San Pedro
    stay: San Blas, the historic centre
    dayTrips: pe-ollantaytambo
    sights: |
      Cusco Plaza de Armas | -13.5168 -71.9787 | landmark 5 40m history architecture kids step-free | 0 | | | A level place to start while adjusting to the altitude.
      Sacsayhuamán / Saqsaywaman | -13.509 -71.982 | ruins 5 1h45 history views kids steps | 70 | Mo-Su 07:00-17:30 | = | The partial tourist ticket also covers three nearby ruins.
      Qorikancha / Coricancha | -13.5203 -71.9751 | ruins 5 1h history architecture indoor | 20 | Mo-Sa 09:00-17:30; Su 14:00-17:00 | Coricancha | Inca temple walls survive inside a Dominican convent.
      Cusco Cathedral | -13.5162 -71.9779 | religious 4 55m art history indoor | 40 | Mo-Su 10:00-18:00 | = | Find the Last Supper with a guinea pig on the table.
      San Pedro Market | -13.5212 -71.9825 | market 4 55m food shopping indoor kids morning | 0 | Mo-Su 07:00-17:00 | | Stop at the rows of juice stalls.
      San Blas | -13.515 -71.974 | neighbourhood 4 1h20 art shopping nightlife afternoon steps | 0 | | | Pass the twelve-angled stone on the steep walk up.
      Pisac Ruins / Pisac | -13.408 -71.843 | ruins 4 3h history hiking views morning steps | 70 | Mo-Su 07:00-16:30 | Inca complex at Písac | Take a taxi to the top; the Sacred Valley ticket covers it.
      Chinchero | -13.3905 -72.0478 | ruins 3 1h30 history shopping kids steps | 70 | Mo-Su 07:00-17:00 | | Terraces and weaving workshops, also on the Sacred Valley ticket.
      Museum of Pre-Columbian Art | -13.515 -71.9772 | museum 3 1h art history indoor | 20 | Mo-Su 10:00-20:00 | | A small, well-lit collection that stays open after dark.
      Rainbow Mountain / Vinicunca / Montaña de Siete Colores | -13.8696 -71.3030 | hike 4 4h hiking views strenuous tour:3h season:4-11 | USD 40 | | Vinicunca | The top is above 5,000 metres, so come acclimatised.
      Inca Trail / Camino Inca / Inca Trail to Machu Picchu | -13.2430 -72.4840 | hike 4 4d hiking history strenuous season:3-1 ends:pe-aguas-calientes | USD 850 | | | Permits sell out months ahead.
      Salkantay Trek / Salkantay | -13.3490 -72.5640 | hike 3 4d hiking views strenuous season:4-11 ends:pe-aguas-calientes | USD 500 | | | This higher way to Machu Picchu needs no trail permit.
      Humantay Lake / Laguna Humantay | -13.3790 -72.5850 | hike 4 3h30 hiking views strenuous tour:3h | USD 40 | | | A short, steep climb ends at a glacial lake at 4,200 metres.
      Tambomachay and Puka Pukara | -13.4790 -71.9675 | ruins 2 1h15 history steps | | Mo-Su 07:00-17:30 | Tambomachay | Inca fountains still run; the Sacsayhuamán ticket covers them.
    stages: |
      Inca Trail | Wayllabamba -13.264 -72.447, Pacaymayo -13.236 -72.498, Wiñay Wayna -13.190 -72.537, Aguas Calientes -13.155 -72.525
      Salkantay Trek | Soraypampa -13.394 -72.574, Chaullay -13.324 -72.665, Lucmabamba -13.215 -72.615, Aguas Calientes -13.155 -72.525

  pe-lima:
    name: Lima
    at: -12.1211 -77.0297
    fame: 4
    summary: A clifftop capital with outstanding food, under grey coastal cloud from June to October.
    themes: food city history
    nights: 2
    months: 12-4
    highs: 26 27 27 25 22 20 19 19 19 21 22 24
    rain: 1 1 1 0 0 1 1 2 1 0 0 0
    room: 80
    airports: LIM
    around: transit
    dishes: ceviche, lomo saltado, causa, anticuchos, pisco sour
    eat: Miraflores, Barranco
    stay: Miraflores, Barranco, San Isidro
    sights: |
      Larco Museum / Museo Larco | -12.0725 -77.0709 | museum 5 1h50 history art indoor step-free | 50 | Mo-Su 09:00-19:00 | = | The best introduction to Peru before the Incas.
      Lima Plaza Mayor / Plaza de Armas | -12.046 -77.0305 | landmark 5 1h history architecture kids step-free | 0 | | Plaza Mayor, Lima | The cathedral and government palace face the square.
      San Francisco Monastery and Catacombs | -12.0453 -77.0273 | religious 4 1h05 history indoor steps | 20 | Mo-Su 09:00-18:00 | Basilica and Convent of San Francisco, Lima | The guided visit descends to bone-filled crypts.
      Miraflores Malecón / Miraflores | -12.127 -77.0366 | park 4 1h20 views family kids afternoon step-free | 0 | | | Clifftop parks run from the lighthouse to Larcomar.
      Barranco | -12.149 -77.0222 | neighbourhood 4 2h art nightlife food evening | 0 | | | Murals and bars surround the Bridge of Sighs.
      Huaca Pucllana | -12.111 -77.0335 | ruins 4 1h10 history kids steps | 15 | Mo,We-Su 09:00-16:30 | = | The adobe pyramid is seen on a guided tour.
      Magic Water Circuit | -12.0705 -77.0335 | park 3 1h25 family kids evening step-free | 5 | Mo-Su 15:00-22:00 | | Children will get wet in the lit fountains.
      Surquillo Market | -12.1178 -77.0255 | market 2 45m food indoor kids morning | 0 | Mo-Su 08:00-17:00 | | Try Amazon fruit and a lunchtime ceviche.
      Pachacamac | -12.2567 -76.9006 | ruins 3 2h15 history morning | 20 | Tu-Sa 09:00-16:00; Su 09:00-15:00 | = | The desert shrine is large enough to want a car.
      Lima Art Museum / MALI | -12.0604 -77.0370 | gallery 3 1h30 art history indoor step-free | 40 | Tu-Su 10:30-18:00 | = | Three thousand years of Peruvian art on one floor.
      Kennedy Park / Parque Kennedy | -12.1215 -77.0303 | park 2 45m food kids evening step-free | 0 | | | Cats doze among the flower beds and dessert carts.

  pe-aguas-calientes:
    name: Aguas Calientes / Machu Picchu Pueblo / Machupicchu Pueblo
    at: -13.1547 -72.5254
    fame: 5
    summary: The roadless town below Machu Picchu; book the citadel ticket before the train.
    themes: history mountains hiking
    nights: 2
    months: 4-10
    highs: 23 23 23 24 24 24 24 25 25 25 25 24
    rain: 300 300 290 170 70 40 50 60 85 150 160 230
    room: 95
    airports: CUZ
    around: transit
    dishes: river trout, lomo saltado, quinoa soup
    sights: |
      Machu Picchu / Machu Pichu / Machupicchu | -13.1633 -72.5456 | ruins 5 4h30 history views steps morning | USD 70 | Mo-Su 06:00-17:30 | = | Circuit 2 sees the most; the price includes the bus up.
      Huayna Picchu / Wayna Picchu | -13.1560 -72.5465 | hike 4 2h30 hiking views strenuous morning | 200 | | = | Exposed stairs climb the peak behind the ruins; book months ahead.
      Machu Picchu Mountain | -13.1750 -72.5420 | hike 3 3h30 hiking views strenuous morning season:6-10 | 200 | | | A longer, less exposed climb with its own ticket.
      Manuel Chávez Ballón Site Museum | -13.1600 -72.5375 | museum 2 1h history indoor | 22 | | | Finds from the citadel are shown beside an orchid garden.
      Aguas Calientes Hot Springs | -13.1505 -72.5210 | spa 2 1h30 wellness afternoon steps | 20 | | | Simple warm pools lie at the top of the town.
      Mandor Gardens | -13.1480 -72.5430 | nature 2 3h nature hiking | 20 | | | Follow the railway to a waterfall and birds.

  pe-ollantaytambo:
    name: Ollantaytambo / Ollanta
    at: -13.2585 -72.2635
    fame: 4
    summary: A living Inca town in the Sacred Valley, lower than Cusco and on the Machu Picchu railway.
    themes: history mountains hiking countryside
    nights: 2
    months: 4-10
    highs: 21 21 21 22 22 22 21 22 22 23 23 22
    rain: 110 100 85 30 7 5 5 8 15 38 55 80
    room: 70
    airports: CUZ
    around: transit
    dishes: pachamanca, choclo con queso, chicha
    sights: |
      Ollantaytambo Fortress / Ollantaytambo Ruins | -13.2570 -72.2670 | ruins 5 2h history views steps morning | 70 | Mo-Su 07:00-17:00 | Ollantaytambo | Steep terraces lead to an unfinished temple of giant stones.
      Maras Salt Mines / Salineras de Maras / Maras | -13.3030 -72.1545 | landmark 4 1h history views kids steps | 20 | | | Thousands of salt pans step down a ravine.
      Moray / Moray Terraces | -13.3297 -72.1965 | ruins 4 1h15 history steps | 70 | Mo-Su 07:00-17:00 | Moray (Inca ruin) | Circular terraces sink into the plateau.
      Pinkuylluna Storehouses | -13.2560 -72.2610 | hike 3 1h30 hiking views strenuous | 0 | | | A rough path reaches granaries facing the fortress.
      Ollantaytambo Inca Streets | -13.2575 -72.2632 | neighbourhood 3 1h history architecture | 0 | | | Water still runs in channels between Inca doorways.
      Urubamba Market | -13.3050 -72.1150 | market 2 1h food morning | 0 | | Urubamba, Peru | Valley farmers bring giant maize and dozens of kinds of potato.

  pe-arequipa:
    name: Arequipa
    at: -16.3988 -71.5369
    fame: 4
    summary: A sunny city of white volcanic stone, useful for getting used to altitude.
    themes: history food city
    nights: 2
    months: 4-12
    highs: 22 21 22 23 23 22 22 23 23 23 23 23
    rain: 28 40 20 2 0 0 0 1 1 0 1 5
    room: 55
    airports: AQP
    around: transit
    dishes: rocoto relleno, chupe de camarones, adobo, queso helado
    sights: |
      Santa Catalina Monastery | -16.3952 -71.5367 | religious 5 2h history architecture steps | 50 | Mo-Su 09:00-17:00 | Monastery of Santa Catalina de Siena, Arequipa | Red and blue lanes form a walled town of their own.
      Arequipa Plaza de Armas and Cathedral | -16.3985 -71.5368 | landmark 4 1h architecture history step-free | 0 | | Basilica Cathedral of Arequipa | Arcades surround the square, with volcanoes behind.
      Museo Santuarios Andinos / Juanita Mummy | -16.4000 -71.5378 | museum 4 1h history indoor | 30 | | | It tells of the Inca girl found frozen on Ampato.
      Yanahuara Viewpoint | -16.3875 -71.5417 | viewpoint 3 45m views afternoon | 0 | | | Stone arches frame the cone of El Misti.
      San Camilo Market | -16.4030 -71.5350 | market 3 1h food morning | 0 | | | Try fruit juices and stuffed peppers under an iron roof.
      Ruta del Sillar | -16.3590 -71.6090 | nature 3 3h nature history steps | 50 | | | Masons still cut the white stone by hand.

  pe-colca-canyon:
    name: Colca Canyon / Chivay / Cañón del Colca / Colca
    at: -15.6380 -71.6010
    fame: 3
    summary: Condors ride the morning air above terraced villages and a very deep gorge.
    themes: nature hiking wildlife mountains
    nights: 2
    months: 4-11
    highs: 18 18 18 19 19 18 18 19 20 21 21 20
    rain: 105 105 85 22 3 2 3 5 8 10 14 50
    room: 65
    airports: AQP
    around: driver
    dishes: alpaca steak, quinoa soup, trout
    sights: |
      Cruz del Cóndor / Condor Cross | -15.6115 -71.9060 | viewpoint 5 2h wildlife views kids morning | 70 | | | The birds usually rise between eight and ten.
      Colca Canyon Trek / Sangalle Oasis | -15.5960 -71.9880 | hike 4 2d hiking views strenuous | USD 70 | | | Descend a thousand metres to sleep, then climb out at dawn.
      La Calera Hot Springs | -15.6150 -71.5860 | spa 3 1h30 wellness afternoon | 15 | | | Outdoor pools lie by the river above Chivay.
      Yanque and Uyo Uyo | -15.6490 -71.6590 | ruins 3 2h30 history hiking steps | 10 | | | Walk from the white church through terraces to a ruined village.
      Patapampa Volcano Viewpoint | -15.7430 -71.5880 | viewpoint 3 25m views | 0 | | | Keep the stop short at 4,900 metres.
    stages: |
      Colca Canyon Trek | Sangalle -15.596 -71.988, Cabanaconde -15.622 -71.980

  pe-puno:
    name: Puno
    at: -15.8402 -70.0280
    fame: 4
    summary: The port for Lake Titicaca's islands stands at a breathless 3,830 metres.
    themes: nature history island
    nights: 2
    months: 4-10
    highs: 16 16 16 16 16 15 15 16 17 17 18 17
    rain: 160 150 130 50 10 4 3 10 25 45 50 90
    room: 50
    airports: JUL
    around: transit
    dishes: lake trout, chairo, quinoa soup
    sights: |
      Uros Floating Islands / Uros Islands / Uros | -15.8180 -69.9690 | boat 5 2h history kids morning boat:30m | 45 | | | Families show how their reed islands are built and renewed.
      Taquile Island / Taquile | -15.7700 -69.6850 | boat 5 4h views history steps boat:2h | 120 | | = | The men knit, and paths climb to wide views of Titicaca.
      Amantaní Homestay / Amantaní | -15.6620 -69.7120 | experience 3 2d history views steps | 220 | | Amantaní | Sleep in a family house and climb to the hilltop shrines.
      Sillustani | -15.7210 -70.1590 | ruins 4 2h history views steps afternoon | 15 | | = | Stone burial towers stand above Lake Umayo.
      Puno Cathedral | -15.8408 -70.0288 | religious 2 30m architecture | 0 | | = | Look for mermaids playing charangos on the front.

  pe-huacachina:
    name: Huacachina / Ica
    at: -14.0875 -75.7633
    fame: 3
    summary: An oasis among giant dunes, and a base for Paracas and the Nazca Lines.
    themes: desert adventure wildlife wine
    nights: 2
    months: 1-12
    highs: 32 33 33 31 28 25 25 26 28 29 30 31
    rain: 2 2 1 0 0 0 0 0 0 0 0 1
    room: 60
    airports: LIM
    around: transit
    dishes: carapulcra, tejas, pisco
    sights: |
      Huacachina Dunes / Huacachina Sandboarding | -14.0930 -75.7720 | experience 5 2h adventure views afternoon | 80 | | Huacachina | Take the last buggy of the day for sandboarding and sunset.
      Nazca Lines / Nasca Lines / Líneas de Nazca / Nazca | -14.6975 -75.1350 | experience 5 2h history views morning tour:2h30 | USD 170 | | Nazca lines | The half-hour flight banks hard, so eat afterwards.
      Ballestas Islands / Islas Ballestas | -13.7350 -76.3970 | boat 4 2h wildlife kids morning tour:1h15 | USD 35 | | = | Boats circle rocks with sea lions and Humboldt penguins.
      Paracas National Reserve / Paracas | -13.8920 -76.3020 | nature 4 3h nature views tour:1h15 | USD 30 | | | Desert cliffs drop to a beach of red sand.
      Tacama Vineyard | -13.9950 -75.7230 | winery 3 2h wine history | 40 | | | Taste pisco at an estate planted in the sixteenth century.

  pe-puerto-maldonado:
    name: Puerto Maldonado / Tambopata / Peruvian Amazon
    at: -12.5933 -69.1891
    fame: 3
    summary: Rainforest lodges lie a short flight from Cusco and a boat ride from town.
    themes: wildlife nature adventure
    nights: 3
    months: 5-10
    highs: 31 31 31 31 30 29 30 32 33 32 32 31
    rain: 330 310 270 160 105 60 55 65 100 170 230 290
    room: 280
    airports: PEM
    around: driver
    dishes: juane, patarashca, tacacho con cecina
    sights: |
      Lake Sandoval / Lago Sandoval | -12.6100 -69.0420 | safari 5 5h wildlife nature morning boat:40m | USD 50 | | = | Walk in, then paddle in search of giant otters.
      Chuncho Macaw Clay Lick | -12.9700 -69.5050 | safari 5 4h wildlife morning tour:3h | USD 180 | | | Macaws gather on the riverbank soon after dawn.
      Madre de Dios Canopy Walkway | -12.5400 -69.0550 | experience 4 2h30 wildlife views kids steps boat:45m | USD 40 | | | Hanging bridges bring you level with toucans and monkeys.
      Tambopata River Caiman Search | -12.6400 -69.2000 | boat 3 1h30 wildlife kids evening | USD 25 | | | Guides find red eyes along the bank by torchlight.
      Puerto Maldonado Obelisk | -12.5905 -69.1915 | viewpoint 1 30m views steps | 5 | | | The tower shows how close the forest stands.

  pe-huaraz:
    name: Huaraz / Cordillera Blanca / Huascarán National Park
    at: -9.5300 -77.5290
    fame: 3
    summary: Peru's trekking centre lies beneath the highest tropical mountains.
    themes: hiking mountains adventure
    nights: 4
    months: 5-9
    highs: 21 21 21 22 23 23 23 24 24 23 23 22
    rain: 110 115 140 70 20 3 2 6 28 70 70 95
    room: 40
    airports: ATA LIM
    around: transit
    dishes: picante de cuy, pachamanca, llunca
    sights: |
      Laguna 69 | -9.0105 -77.6120 | hike 5 6h hiking views strenuous tour:3h | 100 | | Lake 69 | Acclimatise first, as the blue lake lies at 4,600 metres.
      Laguna Parón | -8.9930 -77.6700 | nature 4 3h views hiking steps tour:3h | 80 | | Lake Parón | The road reaches the shore of the range's largest lake.
      Santa Cruz Trek | -8.9130 -77.5820 | hike 4 4d hiking views strenuous season:4-10 | USD 250 | | | Mules carry the camp over the Punta Unión pass.
      Chavín de Huántar | -9.5937 -77.1773 | ruins 4 3h history steps tour:3h | 90 | Tu-Su 09:00-16:00 | = | Tunnels lead to a carved idol three thousand years old.
      Pastoruri Glacier | -9.9170 -77.1830 | nature 3 2h views nature strenuous tour:2h30 | 90 | | = | A paved path reaches shrinking ice at 5,000 metres.
      Laguna Churup | -9.4850 -77.4290 | hike 3 6h hiking views strenuous | 30 | | Lake Churup | The last stretch is a scramble with fixed cables.
    stages: |
      Santa Cruz Trek | Paria -8.945 -77.545, Taullipampa -8.917 -77.604, Llamacorral -8.949 -77.703, Cashapampa -8.955 -77.780

  pe-iquitos:
    name: Iquitos
    at: -3.7490 -73.2445
    fame: 3
    summary: No road reaches this Amazon port, the start for river cruises and lodges.
    themes: wildlife nature adventure
    nights: 4
    months: 5-11
    highs: 32 32 32 31 31 30 30 32 32 32 32 32
    rain: 270 240 310 300 270 200 170 160 180 230 260 280
    room: 55
    airports: IQT
    around: transit
    dishes: juane, paiche, tacacho con cecina
    sights: |
      Pacaya-Samiria National Reserve / Pacaya-Samiria | -4.6700 -73.8500 | safari 5 3d wildlife nature | USD 450 | | | Skiffs explore flooded forest with pink dolphins and sloths.
      Belén Market | -3.7590 -73.2480 | market 4 2h food morning | 0 | | | Go with a guide to the market and its floating quarter.
      Amazon Manatee Rescue Centre | -3.8080 -73.3200 | zoo 3 1h15 wildlife kids | 30 | | | Orphaned manatees are reared for release.
      Pilpintuwasi Butterfly Farm | -3.7020 -73.2830 | zoo 3 2h wildlife kids boat:25m | 40 | | | It also shelters animals taken from traffickers.
      Iquitos Malecón and Iron House | -3.7497 -73.2435 | neighbourhood 3 1h history architecture evening | 0 | | | Tiled rubber-boom mansions face the river.

  pe-trujillo:
    name: Trujillo Peru / Huanchaco
    at: -8.1117 -79.0287
    fame: 2
    summary: Adobe cities older than the Incas lie beside a surfing village.
    themes: history surfing food
    nights: 2
    months: 1-12
    highs: 26 27 27 25 23 22 21 20 20 21 22 24
    rain: 1 2 3 1 0 0 0 0 0 1 1 1
    room: 45
    airports: TRU
    around: transit
    dishes: ceviche, shámbar, cabrito
    sights: |
      Chan Chan | -8.1100 -79.0750 | ruins 5 2h30 history architecture | 20 | | = | The Chimú capital was the Americas' largest adobe city.
      Huaca de la Luna / Huacas de Moche | -8.1350 -78.9905 | ruins 5 2h history art steps | 15 | | Huaca de la Luna | Moche friezes keep their original colours.
      Huanchaco Beach | -8.0790 -79.1220 | beach 4 3h surfing beaches | 0 | | | Fishermen still ride reed boats through the surf.
      Trujillo Plaza de Armas | -8.1117 -79.0287 | neighbourhood 3 1h30 architecture history | 0 | | | Bright mansions have white window grilles.
      El Brujo / Lady of Cao | -7.9150 -79.3040 | ruins 4 2h30 history tour:1h15 | 80 | | El Brujo | A tattooed Moche ruler lies in the site museum.
      Huaca del Dragón | -8.0770 -79.0490 | ruins 2 45m history | | | | Rainbow reliefs cover a small walled temple.

  pe-chachapoyas:
    name: Chachapoyas
    at: -6.2294 -77.8725
    fame: 2
    summary: Cloud-forest ruins and a giant waterfall, with few visitors.
    themes: history hiking nature
    nights: 3
    months: 5-10
    highs: 20 20 20 20 20 20 19 20 21 21 22 21
    rain: 85 105 130 80 45 22 20 22 50 90 80 75
    room: 40
    airports: CHH JAE TPP
    around: transit
    dishes: cecina, juane de yuca, purtumute
    sights: |
      Kuélap / Kuelap | -6.4180 -77.9235 | ruins 5 4h history views steps tour:1h15 | 130 | | Kuélap | A cable car climbs towards the walled mountaintop town.
      Gocta Waterfall / Gocta | -6.0230 -77.8880 | hike 5 5h hiking nature strenuous tour:1h | 90 | | Gocta Cataracts | The two drops total 771 metres.
      Karajía Sarcophagi | -6.1620 -78.0210 | ruins 3 2h history steps tour:1h45 | 100 | | | Painted clay figures stand on a cliff ledge.
      Leymebamba Museum | -6.7240 -77.8000 | museum 4 2h history indoor tour:2h15 | 130 | | | It keeps over two hundred mummies.
      Sonche Canyon Viewpoint | -6.1900 -77.8350 | viewpoint 3 1h30 views | 5 | | | The gorge opens just beyond the potters' village of Huancas.
      Chachapoyas Plaza de Armas | -6.2294 -77.8725 | neighbourhood 2 1h architecture food | 0 | | | White houses with dark balconies ring the square.

areas:
  sacred-valley:
    name: Sacred Valley / Valle Sagrado / Sacred Valley of the Incas / Heiliges Tal / Vallée sacrée
    stops: pe-ollantaytambo

  lake-titicaca:
    name: Lake Titicaca / Titicaca / Lago Titicaca / Titicacasee / Lac Titicaca
    months: 4-10
    stops: pe-puno bo-copacabana

  southern-peru:
    name: Southern Peru / Gringo Trail
    route: pe-lima pe-huacachina pe-arequipa pe-colca-canyon pe-puno pe-cusco pe-ollantaytambo pe-aguas-calientes

  northern-peru:
    name: Northern Peru / North of Peru
    stops: pe-huaraz pe-trujillo pe-chachapoyas

links: |
  pe-cusco pe-ollantaytambo | bus 1h45 | 5
  pe-ollantaytambo pe-aguas-calientes | train 1h40 | 62
  pe-cusco pe-aguas-calientes | train 4h | 75
  pe-cusco pe-puno | bus 7h | 20
  pe-cusco pe-puno | train 10h30 | 270
  pe-cusco pe-arequipa | bus 10h30 | 25
  pe-cusco pe-puerto-maldonado | bus 10h | 20
  pe-arequipa pe-puno | bus 6h | 16
  pe-arequipa pe-colca-canyon | bus 3h30 | 12
  pe-colca-canyon pe-puno | bus 6h | 45
  pe-lima pe-huacachina | bus 4h45 | 15
  pe-huacachina pe-arequipa | bus 12h30 | 30
  pe-lima pe-huaraz | bus 8h | 22
  pe-lima pe-cusco | bus 22h | 40
  pe-puno bo-copacabana | bus 3h30 | 10
  pe-puno bo-la-paz | bus 7h | 18
  pe-huaraz pe-trujillo | bus 7h30 | 16
  pe-trujillo pe-chachapoyas | bus 13h | 25
