currency: ZAR
months: 2-5 9-11
stops: za-cape-town za-kruger za-stellenbosch za-knysna za-johannesburg za-hermanus za-graskop za-tsitsikamma za-addo

destinations:
  za-cape-town:
    name: Cape Town / Kapstadt / Le Cap / Ciudad del Cabo / Città del Capo
    at: -33.9221 18.4231
    fame: 5
    summary: A mountain, two coasts and vineyards in one city; use a car or ride app after dark.
    themes: city nature beaches food wine
    nights: 4
    months: 10-4
    highs: 27 27 26 24 21 19 18 18 20 22 24 26
    rain: 10 12 14 40 65 95 85 75 42 28 22 13
    room: 120
    airports: CPT
    around: transit
    dishes: bobotie, Cape Malay curry, snoek, Gatsby sandwich, malva pudding
    eat: Bree Street, Kloof Street, V&A Waterfront
    stay: Gardens, Sea Point, V&A Waterfront, Camps Bay
    dayTrips: za-stellenbosch za-franschhoek za-hermanus
    sights: |
      Table Mountain / Tafelberg / Table Mountain Cableway | -33.9575 18.4031 | nature 5 2h45 views hiking nature kids morning | 450 | Mo-Su 08:30-17:00 | = | Go on the first clear, calm day, since wind stops the cable car.
      Cape Point / Cape of Good Hope / Cape Peninsula / Kap der Guten Hoffnung | -34.3535 18.49 | nature 5 3h15 nature views hiking kids steps | 515 | Mo-Su 07:00-17:00 | Cape Point | Allow 90 minutes to drive there and keep food away from baboons.
      Boulders Beach / Boulders Beach penguins | -34.1972 18.4513 | beach 4 1h20 nature family kids wildlife step-free | 245 | Mo-Su 08:00-17:00 | = | Boardwalks pass through the penguin colony.
      Robben Island | -33.8060 18.3700 | museum 4 2h30 history boat:45m | 600 | | = | Book ahead and expect cancellations in rough seas.
      Kirstenbosch Botanical Garden / Kirstenbosch | -33.9881 18.4326 | park 4 2h15 nature family kids | 250 | Mo-Su 08:00-18:00 | Kirstenbosch National Botanical Garden | Walk the treetop bridge and bring a picnic.
      V&A Waterfront / Victoria & Alfred Waterfront | -33.9036 18.4207 | neighbourhood 4 1h50 shopping food family kids evening step-free | 0 | | = | An easy place to stroll and eat in the evening.
      Bo-Kaap | -33.921 18.4148 | neighbourhood 3 55m history architecture food kids morning | 0 | | = | A local walking tour explains the painted Cape Malay quarter.
      Zeitz MOCAA | -33.9084 18.423 | gallery 3 1h30 art architecture indoor step-free | 250 | Mo-Su 10:00-18:00 | Zeitz Museum of Contemporary Art Africa | African contemporary art inside a carved-out grain silo.
      Camps Bay | -33.951 18.3775 | beach 3 2h beaches views kids afternoon | 0 | | = | The sea is cold but the sunsets are excellent.
      Groot Constantia | -34.0307 18.4245 | experience 3 1h50 food history afternoon wine | 150 | Mo-Su 10:00-17:00 | = | Taste wine at the Cape's oldest estate.
      District Six Museum | -33.9278 18.4237 | museum 3 1h05 history indoor | 60 | Mo-Sa 09:00-16:00 | = | Former residents tell of the forced removals.
      Lion's Head | -33.9350 18.3890 | hike 4 3h hiking views strenuous morning | 0 | | Lion's Head (Cape Town) | Go in company; ladders and chains help near the top.
      Chapman's Peak Drive / Chapman's Peak | -34.0800 18.3590 | viewpoint 4 1h views nature afternoon | 70 | | | The cliff toll road closes in bad weather.
      Clifton Beaches | -33.9400 18.3745 | beach 3 3h beaches steps season:10-4 | 0 | | Clifton, Cape Town | Four coves are sheltered from the summer wind.
      Muizenberg Beach | -34.1080 18.4720 | beach 3 2h30 surfing beaches kids | 0 | | Muizenberg | Painted huts face gentle waves for learners.
      Kalk Bay | -34.1280 18.4490 | neighbourhood 3 1h30 food shopping | 0 | | = | Seals wait beside the fishing boats.
      Two Oceans Aquarium | -33.9080 18.4177 | zoo 3 1h30 family wildlife indoor kids step-free | 270 | | = | Sharks and a kelp forest fill the big tanks.
      Company's Garden | -33.9275 18.4170 | park 2 1h history nature step-free | 0 | | = | Museums and Parliament surround the old Dutch vegetable garden.
      Castle of Good Hope | -33.9258 18.4277 | landmark 2 1h history | 50 | | = | The star fort dates from the 1660s.
      Signal Hill Cape Town | -33.9175 18.4030 | viewpoint 3 1h views afternoon | 0 | | Signal Hill (Cape Town) | Drive up for sunset and leave with the crowd.

  za-kruger:
    name: Kruger National Park / Kruger / Kruger Park / Skukuza / Krüger-Nationalpark / Parc Kruger
    at: -24.9950 31.5920
    fame: 5
    summary: Big Five country with tarred roads and rest camps; take malaria advice.
    themes: safari wildlife nature family
    nights: 4
    months: 4-10
    highs: 33 32 31 29 28 26 26 27 29 30 31 32
    rain: 95 90 72 38 14 9 9 6 24 38 72 92
    room: 130
    airports: SZK MQP HDS
    around: car
    dishes: braai, boerewors, potjiekos, biltong
    stay: Skukuza, Lower Sabie, Satara
    sights: |
      Kruger Game Drive / Kruger safari | -25.0300 31.7500 | safari 5 6h wildlife nature kids morning daily | 1700 | | | The Sabie River road is known for leopards and elephants.
      Kruger Sunset Drive | -24.9700 31.6200 | safari 4 3h wildlife evening | 480 | | | Only ranger-led vehicles may stay out after the gates shut.
      Kruger Bush Walk | -25.0400 31.5700 | hike 3 4h wildlife hiking morning steps | 750 | | | Armed rangers lead small groups, with no young children.
      Lake Panic Bird Hide | -24.9810 31.5660 | nature 3 1h wildlife | 0 | | | Kingfishers and hippos come close to the hide.
      Sunset Dam / Lower Sabie | -25.1170 31.9120 | nature 4 1h30 wildlife kids car:1h30 | 0 | | | Crocodiles and storks crowd the bank beside the road.
      Nkumbe Lookout | -24.8600 31.8950 | viewpoint 3 45m views wildlife car:1h30 | 0 | | | You may leave the car to scan the plains.
      Satara Plains / Satara | -24.3930 31.7800 | safari 4 3h wildlife car:3h | 0 | | | Open grassland gives good chances of lions and cheetahs.

  za-sabi-sand:
    name: Sabi Sand / Sabi Sands / Sabi Sand Game Reserve / Greater Kruger
    at: -24.8000 31.5000
    fame: 3
    summary: Costly private lodges beside Kruger, known for close views of leopards.
    themes: safari wildlife romance
    nights: 3
    months: 4-10
    highs: 32 32 31 29 27 26 25 27 29 30 30 32
    rain: 100 95 75 38 15 9 9 7 24 42 75 98
    room: 1300
    airports: SZK HDS MQP
    around: driver
    dishes: venison, boma braai, malva pudding
    sights: |
      Sabi Sand Morning Game Drive | -24.7900 31.5200 | safari 5 4h wildlife morning daily | 0 | | | Drives come with the lodge rate and may leave the tracks.
      Sabi Sand Evening Game Drive | -24.8200 31.5400 | safari 5 3h wildlife evening daily | 0 | | | After a sunset stop the tracker brings out a spotlight.
      Sabi Sand Bush Walk | -24.8050 31.4900 | hike 3 1h30 wildlife hiking steps | 0 | | | A ranger explains tracks and plants after breakfast.
      Sand River | -24.7880 31.4600 | nature 3 1h30 wildlife views | 0 | | | Elephants come down to drink in the midday heat.

  za-graskop:
    name: Graskop / Panorama Route
    at: -24.9320 30.8420
    fame: 3
    summary: A small escarpment town among canyon views and waterfalls, on the way to Kruger.
    themes: nature mountains adventure
    nights: 2
    months: 3-11
    highs: 23 23 22 21 19 17 17 19 21 22 22 23
    rain: 270 260 190 90 32 18 20 22 55 115 190 250
    room: 70
    airports: MQP HDS JNB
    around: car
    dishes: filled pancakes, trout, biltong
    sights: |
      Blyde River Canyon / Three Rondavels | -24.5720 30.7990 | viewpoint 5 1h15 views nature afternoon | 80 | | | Three round peaks rise across a deep green canyon.
      Bourke's Luck Potholes | -24.6740 30.8110 | nature 4 1h15 nature steps kids | 150 | | | Footbridges cross hollows drilled by the river.
      God's Window | -24.8765 30.8880 | viewpoint 4 50m views steps | 50 | | | Mist often hides the drop to the Lowveld.
      Lisbon Falls | -24.8620 30.8360 | nature 3 30m nature views | 30 | | | The viewpoint is a few steps from the car park.
      Graskop Gorge Lift | -24.9460 30.8420 | experience 3 1h30 nature adventure kids | 260 | | | A glass lift drops to forest boardwalks.
      Mac-Mac Falls | -25.0010 30.8160 | nature 2 30m nature steps | 30 | | | Twin streams plunge into a narrow gorge.
      Pilgrim's Rest | -24.9070 30.7560 | neighbourhood 2 1h15 history | 0 | | Pilgrim's Rest, South Africa | Tin-roofed shops survive from the gold rush.

  za-stellenbosch:
    name: Stellenbosch
    at: -33.9370 18.8610
    fame: 4
    summary: An oak-lined university town surrounded by mountain vineyards.
    themes: wine food countryside romance
    nights: 2
    months: 9-5
    highs: 29 29 28 25 21 18 18 18 20 23 26 28
    rain: 17 20 28 60 100 125 115 100 60 42 32 24
    room: 120
    airports: CPT
    around: car
    dishes: bobotie, Karoo lamb, milk tart
    eat: Church Street, Dorp Street
    dayTrips: za-franschhoek
    sights: |
      Helshoogte Wine Estates / Stellenbosch Wine Route | -33.9190 18.9200 | winery 5 3h wine views food | 300 | | | Tasting rooms on the pass look over the Simonsberg.
      Dorp Street | -33.9395 18.8570 | neighbourhood 4 1h15 architecture history | 0 | | | White gables line the old wagon road.
      Stellenbosch Village Museum | -33.9373 18.8635 | museum 3 1h history indoor | 70 | | | Four houses are furnished in four periods.
      Spier | -33.9740 18.7830 | winery 3 2h wine family kids | 120 | | | Picnic lawns make this an easy estate with children.
      Kanonkop | -33.8550 18.8600 | winery 3 1h wine | 150 | | | The estate is known for Pinotage.
      Vergelegen | -34.0770 18.8930 | winery 4 2h30 wine history nature | 150 | | = | Huge camphor trees shade a homestead founded in 1700.
      Jonkershoek Nature Reserve | -33.9900 18.9550 | hike 3 3h hiking nature steps | 80 | | = | Fynbos trails lead to waterfalls at the valley head.

  za-franschhoek:
    name: Franschhoek
    at: -33.9110 19.1200
    fame: 3
    summary: A Huguenot village given over to wine estates and long lunches.
    themes: wine food romance
    nights: 2
    months: 9-5
    highs: 29 30 28 24 20 17 17 17 20 23 26 28
    rain: 20 22 32 70 125 160 145 125 75 50 38 28
    room: 170
    airports: CPT
    around: transit
    dishes: smoked trout, springbok loin, malva pudding
    eat: Huguenot Street
    sights: |
      Franschhoek Wine Tram / Wine Tram | -33.9085 19.1165 | winery 5 6h wine food | 330 | | | Trams and buses link the estates; tastings cost extra.
      Babylonstoren | -33.8240 18.9280 | park 4 2h30 nature food wine kids | 150 | | | A vast kitchen garden supplies the farm's restaurants.
      Boschendal | -33.8760 18.9740 | winery 4 2h wine history kids | 130 | | = | Order a picnic beside the Cape Dutch manor.
      Huguenot Monument | -33.9150 19.1240 | landmark 2 45m history | 100 | | = | A museum next door traces the French refugees.
      Franschhoek Motor Museum | -33.8750 19.0050 | museum 3 1h30 history indoor kids step-free | 90 | | | Book ahead for four halls of classic cars.
      Mont Rochelle Nature Reserve | -33.9030 19.1600 | hike 3 3h hiking views strenuous morning | 80 | | | Trails start near the top of the pass.

  za-hermanus:
    name: Hermanus / Whale Coast
    at: -34.4190 19.2430
    fame: 3
    summary: Southern right whales come close under the cliffs from June to November.
    themes: wildlife nature wine beaches
    nights: 2
    months: 7-3
    highs: 24 24 23 22 20 18 17 17 18 20 22 23
    rain: 25 28 33 55 65 82 80 80 52 52 40 26
    room: 105
    airports: CPT
    around: car
    dishes: kingklip, mussels, abalone
    sights: |
      Hermanus Cliff Path | -34.4205 19.2450 | hike 5 2h views wildlife kids | 0 | | | Start at the Old Harbour and watch for spouts.
      Hermanus Whale Watching | -34.4330 19.2250 | boat 5 2h30 wildlife kids season:6-11 | 1300 | | | Licensed boats leave the New Harbour when the swell allows.
      Hemel-en-Aarde Valley | -34.3800 19.2400 | winery 4 3h wine food | 250 | | | Cool slopes grow Pinot Noir and Chardonnay.
      Grotto Beach | -34.4110 19.2900 | beach 3 2h30 beaches kids | 0 | | | Broad sand stretches to the lagoon mouth.
      Gansbaai Shark Cage Diving / Gansbaai | -34.6160 19.3550 | boat 3 4h wildlife adventure car:50m | 3300 | | Gansbaai | Bronze whalers are now far likelier than great whites.
      Stony Point Penguin Colony | -34.3720 18.8930 | nature 3 1h wildlife kids | 50 | | | The colony at Betty's Bay is quieter than Boulders.
      Cape Agulhas | -34.8330 20.0000 | landmark 3 1h30 views nature car:1h40 | 0 | | = | A cairn marks the southern tip of Africa.

  za-oudtshoorn:
    name: Oudtshoorn / Little Karoo / Klein Karoo
    at: -33.5900 22.2030
    fame: 2
    summary: The ostrich town of the dry Karoo has great caves and mountain passes.
    themes: nature family countryside
    nights: 1
    months: 8-5
    highs: 32 32 30 26 23 20 20 21 24 26 28 30
    rain: 15 18 26 26 22 18 19 22 17 25 27 17
    room: 75
    airports: GRJ
    around: car
    dishes: ostrich steak, Karoo lamb, roosterkoek
    sights: |
      Cango Caves | -33.3925 22.2145 | nature 5 1h30 nature adventure indoor steps kids | 200 | | = | Book either the big chambers or the tight crawling route.
      Swartberg Pass | -33.3520 22.0460 | viewpoint 4 3h views adventure | 0 | | = | Gravel hairpins climb on dry-stone walls towards Prince Albert.
      Oudtshoorn Meerkat Watch | -33.6200 22.0700 | experience 4 2h30 wildlife morning | 800 | | | Wild meerkats leave their burrows at sunrise unless it rains.
      Meiringspoort | -33.4100 22.5550 | nature 3 1h30 nature views | 0 | | | The road crosses one river many times between folded cliffs.
      CP Nel Museum | -33.5920 22.2020 | museum 2 50m history indoor | 40 | | | Displays recall the fortunes made from ostrich feathers.

  za-knysna:
    name: Knysna
    at: -34.0400 23.0470
    fame: 4
    summary: A lagoon town at the centre of the Garden Route, between forests and beaches.
    themes: nature beaches food family
    nights: 2
    months: 10-4
    highs: 25 26 25 23 22 20 19 19 20 21 23 24
    rain: 58 52 65 62 58 52 58 72 62 80 75 58
    room: 95
    airports: GRJ PLZ
    around: car
    dishes: oysters, line fish, braai
    eat: Thesen Island, Knysna Waterfront
    dayTrips: za-plettenberg-bay
    sights: |
      Knysna Heads | -34.0790 23.0630 | viewpoint 5 1h views nature | 0 | | | Cliff paths overlook the lagoon's narrow mouth.
      Knysna Lagoon Cruise | -34.0410 23.0440 | boat 3 1h30 views kids afternoon | 350 | | | Boats head for the cliffs at sunset.
      Featherbed Nature Reserve | -34.0780 23.0500 | nature 4 4h nature hiking steps | 950 | | | The outing includes the ferry, a guided walk and lunch.
      Brenton-on-Sea | -34.0740 23.0200 | beach 3 2h beaches views | 0 | | = | Strong currents make it better for walking than swimming.
      Diepwalle Forest / Knysna Forest | -33.9500 23.1570 | hike 3 3h hiking nature steps | 180 | | | Marked trails pass ancient yellowwood trees.
      Wilderness National Park / Wilderness Beach | -33.9900 22.6080 | nature 4 3h nature hiking beaches kids | 200 | | | Canoe up the Touw River and walk to a waterfall.

  za-plettenberg-bay:
    name: Plettenberg Bay / Plett
    at: -34.0530 23.3720
    fame: 3
    summary: The Garden Route's main beach town has a fine coastal walk among seals.
    themes: beaches hiking wildlife family
    nights: 2
    months: 10-4
    highs: 24 24 24 22 21 20 19 19 19 20 22 23
    rain: 55 48 60 60 58 54 58 72 64 74 68 56
    room: 110
    airports: GRJ PLZ
    around: car
    dishes: calamari, line fish, braai
    sights: |
      Robberg Nature Reserve / Robberg | -34.1030 23.3900 | hike 5 3h30 hiking wildlife views strenuous | 70 | | Robberg Nature Reserve | Three loops pass a seal colony and a sand spit.
      Plettenberg Central Beach | -34.0560 23.3790 | beach 4 3h beaches kids daily | 0 | | | Lifeguards patrol in summer, and dolphin boats launch here.
      Keurboomstrand | -34.0040 23.4580 | beach 3 2h beaches | 0 | | | Walk to the rock arch at low tide.
      Nature's Valley | -33.9820 23.5620 | beach 3 3h beaches nature kids | 0 | | = | Forest surrounds a calm lagoon behind the surf.
      Birds of Eden | -33.9640 23.4850 | zoo 3 2h wildlife kids | 420 | | = | Boardwalks cross a forested gorge under one huge net.

  za-tsitsikamma:
    name: Tsitsikamma / Storms River / Tsitsikamma National Park
    at: -33.9730 23.8870
    fame: 3
    summary: Old forest meets a wild rocky coast at the east end of the Garden Route.
    themes: nature hiking adventure
    nights: 2
    months: 10-4
    highs: 23 23 23 21 20 19 18 18 18 19 21 22
    rain: 82 70 85 82 85 72 80 105 98 105 95 82
    room: 85
    airports: PLZ GRJ
    around: car
    dishes: potjiekos, braai, hake and chips
    sights: |
      Storms River Suspension Bridge / Storms River Mouth | -34.0190 23.9030 | hike 5 2h nature views steps kids | 350 | | | A stepped boardwalk leads to bridges over the river mouth.
      Storms River Kayaking | -34.0130 23.9050 | experience 4 2h30 adventure nature | 850 | | | Paddle into the gorge, then continue on air mattresses.
      Tsitsikamma Waterfall Trail | -34.0120 23.8500 | hike 4 3h30 hiking nature strenuous | 350 | | | Boulder-hop the first stretch of the Otter Trail.
      Bloukrans Bridge Bungy / Bloukrans Bridge | -33.9673 23.6455 | experience 4 2h adventure views | 1700 | | Bloukrans Bridge | The arch stands 216 metres above the river.
      Tsitsikamma Big Tree | -33.9640 23.8960 | nature 2 40m nature kids | 70 | | | A short boardwalk reaches a giant yellowwood.

  za-addo:
    name: Addo Elephant National Park / Addo / Addo Elephant Park
    at: -33.4440 25.7460
    fame: 3
    summary: A malaria-free park with hundreds of elephants, just beyond the Garden Route.
    themes: safari wildlife family
    nights: 2
    months: 1-12
    highs: 30 30 29 26 24 22 22 23 24 25 27 28
    rain: 36 40 50 42 26 24 26 32 28 46 48 36
    room: 120
    airports: PLZ
    around: car
    dishes: kudu steak, braai, roosterkoek
    sights: |
      Addo Game Drive | -33.4800 25.7700 | safari 5 5h wildlife kids daily | 1150 | | | Ordinary cars manage the loops if you prefer to drive yourself.
      Hapoor Dam | -33.5040 25.7450 | nature 4 1h wildlife kids | 0 | | | Big herds gather to drink on hot days.
      Addo Night Drive | -33.4500 25.7800 | safari 3 2h wildlife night | 600 | | | Rangers look for hyenas and porcupines by spotlight.
      Sundays River Dunes | -33.7100 25.8400 | boat 3 2h30 nature adventure kids | 550 | | | A river boat reaches dunes for sandboarding.

  za-johannesburg:
    name: Johannesburg / Joburg / Johannesburgo / Jozi / Jo'burg
    at: -26.1460 28.0420
    fame: 4
    summary: The place to understand apartheid and its end; get about by car or with a guide.
    themes: city history art
    nights: 2
    months: 1-12
    highs: 26 26 25 22 20 17 17 20 24 25 25 26
    rain: 130 105 95 45 16 8 3 7 22 75 110 125
    room: 80
    airports: JNB HLA
    around: transit
    dishes: shisa nyama, pap and chakalaka, kota
    eat: Parkhurst, Rosebank
    stay: Rosebank, Sandton, Melrose
    sights: |
      Apartheid Museum | -26.2376 28.0090 | museum 5 2h45 history indoor step-free | 200 | | = | The story is harrowing and unsuited to young children.
      Soweto / Vilakazi Street / Mandela House | -26.2385 27.9088 | neighbourhood 5 3h history food | 750 | | Mandela House | Local guides lead walks and cycle tours past Mandela's home.
      Hector Pieterson Museum | -26.2349 27.9085 | museum 3 1h history indoor | 70 | | = | It remembers the schoolchildren's uprising of 1976.
      Constitution Hill | -26.1895 28.0428 | museum 4 2h history art | 150 | | Constitution Hill, Johannesburg | The highest court stands inside a former prison.
      Rosebank Sunday Market | -26.1462 28.0412 | market 2 1h30 shopping food | 0 | Su 09:00-16:00 | | Craft and food stalls fill a rooftop car park.
      Gold Reef City | -26.2362 28.0130 | amusement 2 5h family kids | 300 | | = | Roller coasters stand over an old gold mine.
      Cradle of Humankind / Sterkfontein Caves / Maropeng | -26.0157 27.7346 | museum 4 3h science history steps kids car:1h | 250 | | Sterkfontein | These caves yielded some of the best-known early hominin fossils.
      Union Buildings / Pretoria | -25.7405 28.2120 | landmark 3 1h30 history architecture car:50m | 0 | | Union Buildings | Jacarandas colour the capital in October.
      Pilanesberg National Park / Pilanesberg | -25.2500 27.0830 | safari 4 5h wildlife kids tour:2h30 | 2600 | | Pilanesberg Game Reserve | The Big Five live in a malaria-free volcanic basin.

  za-durban:
    name: Durban
    at: -29.8450 31.0330
    fame: 3
    summary: A subtropical port with warm surf and South Africa's best curries.
    themes: beaches city food surfing
    nights: 2
    months: 3-10
    highs: 28 28 28 26 25 23 23 23 23 24 25 27
    rain: 125 110 110 75 50 30 40 45 65 100 110 110
    room: 75
    airports: DUR
    around: transit
    dishes: bunny chow, Durban curry, samoosas
    stay: Umhlanga, Morningside
    sights: |
      Durban Golden Mile | -29.8480 31.0380 | beach 5 3h beaches surfing kids step-free daily | 0 | | Golden Mile, Durban | Walk or cycle the promenade by day.
      uShaka Marine World | -29.8675 31.0450 | amusement 4 4h family wildlife kids | 280 | | = | A shipwreck-themed aquarium adjoins a water park.
      Umhlanga Rocks | -29.7270 31.0890 | beach 4 3h beaches food kids | 0 | | | A lighthouse and a ribbed pier mark the resort beach.
      Victoria Street Market | -29.8565 31.0155 | market 3 1h shopping food morning | 0 | | | Spice merchants mix curry powders to order.
      Durban Botanic Gardens | -29.8465 31.0070 | park 3 1h15 nature kids | 0 | | = | Rare cycads grow in a Victorian garden.
      Moses Mabhida Stadium | -29.8290 31.0303 | landmark 2 45m architecture | | | = | A great arch spans the 2010 World Cup ground.

  za-drakensberg:
    name: Drakensberg / Drakensberg Mountains / Drakensberge
    at: -29.0100 29.4600
    fame: 3
    summary: A basalt escarpment with long walks and San rock paintings.
    themes: hiking mountains nature
    nights: 3
    months: 3-5 9-11
    highs: 27 26 25 23 20 18 18 21 23 24 25 26
    rain: 200 180 150 60 22 12 10 25 45 100 130 175
    room: 110
    airports: DUR JNB
    around: car
    dishes: trout, potjiekos, braai
    sights: |
      Drakensberg Amphitheatre / Tugela Gorge / Tugela Falls / Royal Natal National Park | -28.7450 28.9130 | hike 5 5h hiking views strenuous car:1h45 | 100 | | Amphitheatre (Drakensberg) | Start early to be down before the summer storms.
      Monk's Cowl | -29.0490 29.4060 | hike 4 4h hiking nature strenuous | 80 | | | Paths climb past the Sphinx rock to Blindman's Corner.
      Rainbow Gorge / Cathedral Peak | -28.9600 29.2250 | hike 4 4h hiking nature steps car:1h | 80 | | | A forest trail follows pools into a narrow cleft.
      Giant's Castle Game Reserve | -29.2700 29.5200 | nature 3 3h hiking history wildlife steps car:1h30 | 100 | | | Ask ahead about guided visits to the rock paintings.
      Sani Pass | -29.5845 29.2870 | experience 4 5h adventure views car:3h | 1200 | | = | Join a four-wheel drive at Underberg and bring a passport for Lesotho.

  za-st-lucia:
    name: St Lucia Estuary / iSimangaliso / iSimangaliso Wetland Park
    at: -28.3760 32.4130
    fame: 3
    summary: A village where hippos walk the streets, between wetlands and a great rhino reserve.
    themes: wildlife safari beaches
    nights: 3
    months: 4-11
    highs: 30 30 29 27 26 24 24 24 25 26 27 29
    rain: 145 145 130 105 80 62 62 55 75 105 120 110
    room: 80
    airports: DUR RCB
    around: car
    dishes: peri-peri prawns, line fish, braai
    sights: |
      St Lucia Hippo Cruise | -28.3690 32.4090 | boat 5 2h wildlife kids afternoon | 400 | | | Flat boats drift close to hippos and crocodiles.
      Hluhluwe-iMfolozi Park / Hluhluwe | -28.2200 31.9500 | safari 5 6h wildlife morning daily tour:1h | 1600 | | Hluhluwe–iMfolozi Park | The southern white rhino was saved from extinction here.
      Cape Vidal | -28.1250 32.5580 | beach 4 4h beaches diving wildlife kids | 130 | | | Drive past grazing game and snorkel at low tide.
      Mission Rocks | -28.2780 32.4850 | nature 3 1h nature views | 0 | | | Rock pools lie below forested dunes inside the park.

areas:
  garden-route:
    name: Garden Route / Route des Jardins / Ruta Jardín / Gartenroute
    route: za-cape-town za-hermanus za-oudtshoorn za-knysna za-plettenberg-bay za-tsitsikamma za-addo
    by: car
    months: 9-4

  cape-winelands:
    name: Cape Winelands / Winelands / South African wine country
    stops: za-stellenbosch za-franschhoek

  western-cape:
    name: Western Cape / Westkap
    stops: za-cape-town za-stellenbosch za-hermanus za-knysna za-franschhoek za-plettenberg-bay

  kwazulu-natal:
    name: KwaZulu-Natal / KZN
    stops: za-st-lucia za-drakensberg za-durban

  mpumalanga:
    name: Mpumalanga / Lowveld
    stops: za-kruger za-graskop za-sabi-sand

links: |
  za-cape-town za-stellenbosch | car 50m
  za-cape-town za-stellenbosch | transfer 50m | 18
  za-cape-town za-franschhoek | transfer 1h15 | 28
  za-stellenbosch za-franschhoek | car 35m
  za-cape-town za-hermanus | car 1h40
  za-stellenbosch za-hermanus | car 1h25
  za-hermanus za-oudtshoorn | car 4h15
  za-hermanus za-knysna | car 4h50
  za-stellenbosch za-knysna | car 5h20
  za-cape-town za-knysna | bus 8h | 28
  za-oudtshoorn za-knysna | car 1h45
  za-knysna za-plettenberg-bay | car 30m
  za-plettenberg-bay za-tsitsikamma | car 50m
  za-tsitsikamma za-addo | car 2h40
  za-johannesburg za-kruger | car 5h30
  za-johannesburg za-kruger | transfer 6h | 75
  za-johannesburg za-graskop | car 4h30
  za-graskop za-kruger | car 1h40
  za-kruger za-sabi-sand | transfer 1h15 | 45
  za-johannesburg za-sabi-sand | flight 1h30 | 380
  za-johannesburg za-drakensberg | car 4h30
  za-drakensberg za-durban | car 2h50
  za-durban za-st-lucia | car 2h45
