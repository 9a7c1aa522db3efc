currency: MYR
months: 1-3 6-8
stops: my-kuala-lumpur my-george-town my-langkawi my-tanah-rata my-malacca my-kota-kinabalu my-sandakan my-kuching

destinations:
  my-kuala-lumpur:
    name: Kuala Lumpur / KL
    at: 3.148 101.708
    fame: 4
    summary: Towers, temples and Malay, Chinese and Indian food; expect a downpour on many afternoons.
    themes: city food family
    nights: 3
    months: 1-2 5-8
    highs: 33 33 34 34 33 33 33 33 33 33 32 32
    rain: 225 195 270 300 230 145 165 175 220 280 355 280
    room: 55
    airports: KUL SZB
    around: transit
    dishes: nasi lemak, roti canai, satay, Hokkien mee, banana leaf rice
    eat: Jalan Alor, Kampung Baru, Brickfields
    stay: Bukit Bintang, KLCC, Chinatown
    dayTrips: my-malacca
    sights: |
      Petronas Towers / Petronas Twin Towers / Petronas | 3.1579 101.7117 | viewpoint 5 1h15 views architecture indoor kids step-free | 127 | Tu-Su 09:00-21:00 | = | Timed tickets for the bridge and deck sell out days ahead.
      Batu Caves | 3.2374 101.6839 | religious 5 1h50 history nature kids morning steps | 0 | Mo-Su 07:00-20:00 | = | Cover your knees for the 272 steps, and hide food from the monkeys.
      Islamic Arts Museum Malaysia | 3.1417 101.6898 | museum 4 1h50 art history indoor kids step-free | 20 | Mo-Su 09:30-18:00 | = | Do not miss the models of great mosques.
      Merdeka Square | 3.1486 101.6937 | landmark 4 45m history architecture kids morning step-free | 0 | | Independence Square (Kuala Lumpur) | The domed Sultan Abdul Samad Building faces the old cricket ground.
      Jalan Alor | 3.1457 101.7087 | market 4 1h20 food nightlife kids evening | 0 | Mo-Su 17:00-24:00 | | Tables fill the street for satay and grilled fish.
      Petaling Street | 3.144 101.6977 | neighbourhood 4 1h30 food shopping history kids | 0 | | = | Chinatown's temples and side lanes are better than its stalls.
      Thean Hou Temple | 3.1218 101.6877 | religious 3 50m architecture views kids steps | 0 | Mo-Su 08:00-20:00 | = | Take a taxi up to the lantern-hung terraces.
      KLCC Park | 3.1555 101.7145 | park 3 50m views family kids evening step-free | 0 | Mo-Su 06:00-22:00 | = | The fountains play under the lit towers from eight.
      KL Tower | 3.1528 101.7038 | viewpoint 3 1h views indoor kids step-free | | Mo-Su 09:00-22:00 | Kuala Lumpur Tower | Its view includes the twin towers.
      KL Bird Park | 3.143 101.6884 | zoo 3 1h50 nature family kids morning | | Mo-Su 09:00-17:30 | Kuala Lumpur Bird Park | Walk among the birds under a huge net.
      Kuala Lumpur Central Market | 3.1455 101.6955 | market 3 50m shopping art indoor kids step-free | 0 | Mo-Su 10:00-20:00 | Central Market, Kuala Lumpur | An Art Deco hall of batik and crafts.
      Perdana Botanical Gardens | 3.1432 101.6847 | park 2 1h10 nature kids morning | 0 | Mo-Su 07:00-20:00 | = | Go before the heat builds.
      Putra Mosque / Putrajaya / Pink Mosque | 2.9360 101.6892 | religious 3 1h30 architecture train:45m | 35 | | = | Robes are lent to visitors outside prayer times.
      Taman Negara / Taman Negara National Park | 4.3850 102.4010 | hike 3 3d nature wildlife hiking steps season:2-10 | 900 | | | Jungle walks and river trips start from Kuala Tahan, four hours away.
      National Mosque of Malaysia / Masjid Negara | 3.1420 101.6918 | religious 3 40m architecture | 0 | | = | Visitors are admitted between prayers, and robes are lent.
      Aquaria KLCC | 3.1537 101.7130 | zoo 2 1h30 family wildlife indoor kids step-free | 80 | | = | A moving walkway runs through the shark tunnel.
      Bukit Bintang | 3.1475 101.7125 | neighbourhood 3 1h30 shopping nightlife step-free | 0 | | = | A cooled walkway links its malls to the twin towers.

  my-george-town:
    name: Penang / George Town / Pulau Pinang / Georgetown Penang / Penang Island
    at: 5.4180 100.3360
    fame: 4
    summary: A port of clan houses and murals has Malaysia's best hawker food.
    themes: food history art city
    nights: 3
    months: 12-4
    highs: 32 33 33 32 32 32 32 31 31 31 31 31
    rain: 75 85 145 200 215 170 190 240 330 350 235 115
    room: 55
    airports: PEN
    around: transit
    dishes: char kway teow, asam laksa, nasi kandar, cendol
    eat: Chulia Street, Kimberley Street, New Lane
    stay: George Town, Batu Ferringhi
    sights: |
      Armenian Street / George Town street art / Penang street art | 5.4152 100.3372 | neighbourhood 5 2h art history kids | 0 | | Armenian Street, George Town | Murals hide among the shophouses.
      Kek Lok Si / Kek Lok Si Temple | 5.3995 100.2737 | religious 5 2h architecture views steps | 20 | | = | Inclined lifts climb past the pagoda to a bronze Guanyin.
      Penang Hill | 5.4245 100.2690 | viewpoint 4 3h views nature kids morning | 40 | | = | Take an early funicular to avoid the queue.
      Khoo Kongsi | 5.4148 100.3362 | landmark 4 45m history architecture | 15 | Mo-Su 09:00-17:00 | = | The grandest clan temple hides in its own square.
      Cheong Fatt Tze Mansion / Blue Mansion | 5.4215 100.3350 | museum 4 1h history architecture indoor | 25 | | = | Book a tour of the indigo courtyard house.
      Pinang Peranakan Mansion | 5.4178 100.3411 | museum 4 1h15 history art indoor steps | 30 | Mo-Su 09:30-17:00 | = | A rich Straits Chinese home is crammed with furniture and jewellery.
      Clan Jetties / Chew Jetty | 5.4125 100.3400 | neighbourhood 3 45m history | 0 | | Clan Jetties of Penang | Families still live on the stilt walkways.
      Penang National Park | 5.4600 100.1950 | hike 3 4h hiking beaches nature steps | 50 | | = | Walk to the turtle beach and return by boat.
      Batu Ferringhi | 5.4750 100.2480 | beach 2 3h beaches kids | 0 | | = | The resort beach has murky water and a night market.
      Fort Cornwallis | 5.4205 100.3440 | landmark 2 40m history | 20 | | = | The low walls mark where the British landed in 1786.
      Wat Chayamangkalaram | 5.4317 100.3137 | religious 3 50m art architecture | 0 | | = | A reclining Buddha lies across the lane from a Burmese temple.
      Entopia Butterfly Farm | 5.4475 100.2150 | zoo 2 2h wildlife family kids | 75 | | | Thousands of butterflies fly in a netted garden.

  my-langkawi:
    name: Langkawi
    at: 6.2930 99.7280
    fame: 4
    summary: A duty-free island has easy beaches beneath ancient forested peaks.
    themes: beaches island nature family romance
    nights: 4
    months: 11-4
    highs: 33 34 34 33 32 32 31 31 31 31 31 32
    rain: 25 35 100 190 250 240 270 330 360 370 200 65
    room: 80
    airports: LGK
    around: transit
    dishes: ikan bakar, laksa Kedah, nasi campur
    stay: Pantai Cenang, Pantai Tengah, Tanjung Rhu
    sights: |
      Langkawi Sky Bridge / Langkawi Cable Car / SkyCab | 6.3865 99.6622 | viewpoint 5 3h views kids steps morning | 95 | | = | A very steep cable car reaches a curved bridge between peaks.
      Kilim Geoforest Park / Kilim mangroves | 6.4050 99.8580 | boat 5 3h30 nature wildlife kids | 130 | | | Boats pass mangroves, bat caves and eagles.
      Pantai Cenang / Cenang Beach | 6.2920 99.7255 | beach 4 4h beaches kids daily | 0 | | | The main beach has water sports and sunset bars.
      Tanjung Rhu | 6.4550 99.8220 | beach 4 3h30 beaches views kids daily | 0 | | | Quiet sand faces limestone stacks.
      Pantai Tengah | 6.2790 99.7290 | beach 3 3h beaches kids | 0 | | | The next bay south is much calmer than Cenang.
      Seven Wells Waterfall / Telaga Tujuh | 6.3820 99.6730 | nature 3 1h45 nature strenuous | 0 | | | Over 600 steps lead to pools above the fall.
      Dayang Bunting Lake / Langkawi island hopping | 6.2050 99.7850 | boat 3 3h30 nature beaches kids steps boat:20m | 60 | | | Shared boats stop at a freshwater lake and a beach.
      Langkawi Eagle Square / Dataran Lang | 6.3083 99.8520 | landmark 2 30m views step-free | 0 | | | A twelve-metre eagle greets the ferries at Kuah.
      Gunung Raya | 6.3690 99.8180 | viewpoint 2 1h30 views wildlife | 0 | | | Hornbills cross the road to the island's summit.

  my-tanah-rata:
    name: Cameron Highlands / Tanah Rata
    at: 4.4700 101.3780
    fame: 3
    summary: Tea estates and cloud forest offer cool air at 1,500 metres.
    themes: countryside hiking nature
    nights: 2
    months: 1-3 6-8
    highs: 22 23 23 24 24 23 23 22 22 22 22 21
    rain: 110 120 215 280 280 180 180 230 270 360 320 210
    room: 45
    airports: IPH KUL PEN
    around: transit
    dishes: steamboat, scones, strawberries
    sights: |
      Sungai Palas Tea Estate / BOH Tea Plantation | 4.5170 101.4130 | nature 5 2h views food kids morning | 0 | Tu-Su 08:30-16:30 | | The tea room juts out above the bushes.
      Mossy Forest | 4.5240 101.3820 | hike 4 2h nature hiking steps morning | 90 | | | Go by four-wheel drive to the boardwalk through cloud forest.
      Cameron Valley Tea Estate | 4.4550 101.3660 | nature 3 1h15 views food steps | 5 | | | Paths descend into the tea from a roadside café.
      Gunung Jasar | 4.4780 101.3620 | hike 3 3h hiking views strenuous | 10 | | | A rooty trail from town may need a permit.
      Sam Poh Temple | 4.4870 101.3910 | religious 2 30m architecture | 0 | | | Gilded guardians fill a hillside temple at Brinchang.

  my-malacca:
    name: Malacca / Melaka / Malakka
    at: 2.1950 102.2480
    fame: 3
    summary: Portuguese, Dutch and Chinese traders all left their mark on this small port.
    themes: history food
    nights: 2
    months: 1-3 5-8
    highs: 32 33 33 33 33 32 32 32 32 32 32 31
    rain: 90 90 150 190 170 165 180 190 190 200 235 150
    room: 42
    airports: KUL
    around: transit
    dishes: chicken rice balls, Nyonya laksa, satay celup, cendol
    sights: |
      Dutch Square and Stadthuys / Stadthuys / Christ Church Melaka | 2.1942 102.2491 | landmark 5 1h history architecture | 0 | | Stadthuys | The red town hall and church face a fountain.
      Jonker Street / Jonker Walk | 2.1960 102.2468 | neighbourhood 5 2h food shopping history | 0 | | Jonker Walk | It becomes a night market from Friday to Sunday.
      A Famosa and St Paul's Hill / A Famosa | 2.1918 102.2504 | ruins 4 1h history views steps | 0 | | A Famosa | One Portuguese gate survives below a roofless church.
      Baba and Nyonya Heritage Museum | 2.1953 102.2466 | museum 4 1h history indoor steps | 25 | | Baba Nyonya Heritage Museum | Three joined houses keep a Peranakan family's furnishings.
      Cheng Hoon Teng Temple | 2.1975 102.2469 | religious 3 30m history architecture | 0 | | = | This is Malaysia's oldest working Chinese temple.
      Melaka River Cruise | 2.1925 102.2470 | boat 3 50m views kids evening | 48 | | | Boats pass murals and lit bridges.
      Melaka Straits Mosque | 2.1790 102.2490 | religious 3 45m architecture views afternoon | 0 | | Malacca Straits Mosque | It seems to float at high tide.

  my-kota-kinabalu:
    name: Kota Kinabalu / KK
    at: 5.9820 116.0750
    fame: 3
    summary: Sabah's capital lies between coral islands and Borneo's highest mountain.
    themes: nature hiking beaches diving wildlife
    nights: 3
    months: 1-8
    highs: 31 31 32 33 33 32 32 32 32 32 31 31
    rain: 130 75 80 120 220 290 270 270 290 360 310 240
    room: 55
    airports: BKI
    around: transit
    dishes: hinava, Tuaran mee, ngiu chap, grilled seafood
    sights: |
      Mount Kinabalu / Kinabalu / Mount Kinabalu climb | 6.0750 116.5586 | hike 5 2d hiking views adventure strenuous | 2200 | | = | Permits and hut beds for the 4,095-metre summit go months ahead.
      Kinabalu Park | 6.0060 116.5430 | nature 4 4h nature hiking steps tour:2h | 250 | | | Forest trails and orchids surround the park headquarters.
      Tunku Abdul Rahman Marine Park / Manukan Island / Sapi Island | 5.9750 116.0050 | beach 5 5h beaches diving kids daily boat:20m | 85 | | Manukan Island | Boats hop between snorkelling islands from Jesselton Point.
      Tanjung Aru Beach | 5.9470 116.0450 | beach 3 1h30 beaches views evening kids | 0 | | | The town comes out for the sunset.
      Kota Kinabalu City Mosque | 5.9958 116.1078 | religious 3 40m architecture | 10 | | = | Blue domes are mirrored in a lagoon.
      Mari Mari Cultural Village | 5.9740 116.2030 | experience 3 3h history family kids steps | 130 | | | Guides lead through the houses of five Sabah peoples.
      Kota Kinabalu Night Market | 5.9805 116.0710 | market 3 1h15 food evening | 0 | | | Fish is grilled along the waterfront.

  my-sandakan:
    name: Sandakan / Sepilok
    at: 5.8700 117.9500
    fame: 3
    summary: Forest lodges here are the easiest base for Borneo's orangutans and river wildlife.
    themes: wildlife nature diving
    nights: 3
    months: 3-10
    highs: 30 30 31 32 33 33 32 33 32 32 31 30
    rain: 430 290 170 110 135 200 200 215 235 280 340 470
    room: 65
    airports: SDK
    around: transit
    dishes: seafood bak kut teh, UFO tarts, fish noodles
    sights: |
      Sepilok Orangutan Rehabilitation Centre / Sepilok orangutans | 5.8645 117.9490 | zoo 5 2h30 wildlife kids morning | 30 | Mo-Su 09:00-16:00 | Sepilok Orang Utan Rehabilitation Centre | Feeding is at ten and three, with a midday closure.
      Kinabatangan River / Kinabatangan | 5.5100 118.2900 | safari 5 2d wildlife nature kids | 850 | | | Dawn and dusk boats look for elephants, hornbills and proboscis monkeys.
      Bornean Sun Bear Conservation Centre | 5.8635 117.9500 | zoo 4 1h15 wildlife kids | 50 | Mo-Su 09:00-15:30 | = | Rescued bears climb trees beside raised walkways.
      Rainforest Discovery Centre | 5.8760 117.9440 | nature 4 2h30 wildlife nature kids steps | 30 | | | Stay on the canopy walkway at dusk for flying squirrels.
      Sandakan Memorial Park | 5.8880 118.0470 | landmark 3 1h history | 0 | | = | It marks the camp where the wartime death marches began.
      Turtle Islands Park / Selingan Island | 6.1750 118.0600 | safari 3 2d wildlife beaches kids | 1300 | | | Overnight guests watch a green turtle lay its eggs.
      Sipadan / Sipadan Island / Mabul | 4.1147 118.6287 | boat 3 4d diving wildlife | 4200 | | = | Drive five hours to Semporna; diving permits are few, and travel advice varies.

  my-kuching:
    name: Kuching / Sarawak
    at: 1.5580 110.3470
    fame: 3
    summary: Sarawak's riverside capital has rainforest and orangutans within an hour.
    themes: wildlife nature food history
    nights: 3
    months: 4-9
    highs: 30 30 31 32 33 33 32 33 32 32 32 31
    rain: 680 480 340 280 245 220 190 230 255 335 365 500
    room: 42
    airports: KCH
    around: transit
    dishes: Sarawak laksa, kolo mee, midin, layer cake
    sights: |
      Bako National Park / Bako | 1.7170 110.4440 | hike 5 5h wildlife hiking steps boat:1h20 | 140 | | = | Proboscis monkeys and bearded pigs roam near the beach.
      Semenggoh Wildlife Centre / Semenggoh | 1.4000 110.3150 | zoo 5 2h wildlife kids morning | 10 | Mo-Su 08:00-10:00,14:00-16:00 | | Half-wild orangutans come to feed unless the forest is in fruit.
      Borneo Cultures Museum | 1.5550 110.3425 | museum 4 2h30 history art indoor kids step-free | 50 | | = | Five floors cover the island's peoples.
      Kuching Waterfront | 1.5595 110.3460 | neighbourhood 4 1h30 views food evening step-free | 0 | | | A curving footbridge crosses towards the old fort.
      Sarawak Cultural Village | 1.7500 110.3170 | museum 3 3h history family kids bus:50m | 140 | | = | Longhouses stand beneath Mount Santubong.
      Gunung Mulu National Park / Mulu / Mulu Caves | 4.0420 114.8130 | nature 4 3d nature adventure wildlife steps | 1500 | | | Fly in for vast caves and the evening flight of bats.

  my-perhentian-islands:
    name: Perhentian Islands / Perhentians / Perhentian / Pulau Perhentian / Perhentian Kecil / Perhentian Besar
    at: 5.9180 102.7220
    fame: 3
    summary: Two roadless islands have turtles and cheap diving, and shut for the monsoon.
    themes: beaches island diving
    nights: 4
    months: 3-10
    highs: 29 30 31 32 33 32 32 32 31 31 30 29
    rain: 150 65 110 85 110 125 135 160 190 260 650 560
    room: 60
    airports: KBR TGG
    around: transit
    dishes: barbecued fish, nasi dagang, roti canai
    sights: |
      Perhentian Long Beach | 5.920 102.724 | beach 5 4h beaches nightlife daily season:3-10 | 0 | | | Dive schools and bars line Kecil's main beach.
      Perhentian Coral Bay | 5.914 102.716 | beach 3 2h beaches views afternoon season:3-10 | 0 | | | Cross the island on foot for sunset.
      Perhentian Turtle Beach | 5.910 102.745 | beach 4 3h beaches wildlife kids season:3-10 | 30 | | | A water taxi reaches undeveloped sand on Besar.
      Perhentian Snorkelling Trip | 5.902 102.741 | boat 5 4h diving wildlife kids season:3-10 | 60 | | | Boats look for green turtles and blacktip sharks.
      Tokong Laut | 5.960 102.655 | boat 4 2h30 diving boat:20m season:3-10 | 130 | | | Divers circle a pinnacle crowded with fish.
      Perhentian Windmill Viewpoint | 5.927 102.722 | hike 3 1h30 hiking views steps | 0 | | | A short, hot climb looks over both islands.
      Redang Island / Redang / Pulau Redang | 5.775 103.033 | boat 3 5h beaches diving boat:1h season:3-10 | 180 | | | The larger neighbour has very white sand.

  my-tioman:
    name: Tioman / Tioman Island / Pulau Tioman
    at: 2.8200 104.1600
    fame: 2
    summary: Jungle peaks drop to reefs within reach of Singapore.
    themes: island diving beaches nature
    nights: 3
    months: 3-10
    highs: 28 29 30 31 32 31 31 31 31 31 30 28
    rain: 320 130 140 120 140 140 160 170 170 210 370 620
    room: 55
    airports: JHB SIN
    around: transit
    dishes: ikan bakar, nasi lemak, roti canai
    sights: |
      Juara Beach | 2.792 104.204 | beach 5 4h beaches kids daily season:3-10 | 0 | | | The east coast's only village has the best sand.
      Air Batang Beach | 2.847 104.158 | beach 3 3h beaches diving season:3-10 | 0 | | | Chalets and dive shops line a footpath.
      Salang Beach | 2.877 104.154 | beach 3 3h beaches diving boat:20m season:3-10 | 60 | | | Monitor lizards bask in the creek behind.
      Renggis Island | 2.810 104.136 | boat 4 2h diving wildlife season:3-10 | 80 | | | Reef sharks and turtles circle a rocky islet.
      Pulau Tulai | 2.912 104.100 | boat 5 4h diving beaches boat:40m season:3-10 | 130 | | | Day boats snorkel in sheltered coral bays.
      Asah Waterfall | 2.722 104.185 | nature 3 2h nature steps boat:45m season:3-10 | 130 | | | The falls lie below the Dragon's Horns peaks.

areas:
  borneo:
    name: Borneo / Malaysian Borneo / Bornéo
    months: 3-9
    stops: my-sandakan my-kota-kinabalu my-kuching

  sabah:
    name: Sabah
    months: 3-9
    stops: my-kota-kinabalu my-sandakan

  malaysia-east-coast:
    name: Malaysia's East Coast / East Coast Malaysia
    stops: my-perhentian-islands my-tioman

links: |
  my-kuala-lumpur my-george-town | train 4h30 | 18
  my-kuala-lumpur my-tanah-rata | bus 4h | 9
  my-tanah-rata my-george-town | bus 4h30 | 9
  my-kuala-lumpur my-malacca | bus 2h15 | 4
  my-malacca sg-singapore | bus 4h | 14
  my-kuala-lumpur sg-singapore | bus 5h30 | 20
  my-george-town my-langkawi | ferry 5h | 16
  my-kota-kinabalu my-sandakan | bus 6h30 | 11
  my-kuala-lumpur my-perhentian-islands | ferry 9h | 25 | 3-10
  my-tanah-rata my-perhentian-islands | ferry 7h | 35 | 3-10
  my-kuala-lumpur my-tioman | ferry 8h | 28
  sg-singapore my-tioman | ferry 6h | 40
