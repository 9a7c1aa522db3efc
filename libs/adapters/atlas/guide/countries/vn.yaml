currency: VND
months: 2-4 11-12
stops: vn-hanoi vn-ha-long vn-hoi-an vn-ho-chi-minh-city vn-ninh-binh vn-hue vn-sa-pa vn-phu-quoc vn-da-nang vn-phong-nha

destinations:
  vn-hanoi:
    name: Hanoi / Ha Noi / Hanoï / Hanói
    at: 21.032 105.851
    fame: 5
    summary: A dense old trading quarter among lakes, with some of Asia's best street food.
    themes: city food history
    nights: 3
    months: 3-4 10-12
    highs: 20 21 24 28 32 34 33 33 32 30 26 22
    rain: 22 25 47 92 190 245 290 320 250 135 55 20
    room: 45
    airports: HAN
    around: transit
    dishes: phở, bún chả, egg coffee, chả cá, bánh cuốn
    eat: Old Quarter, Trúc Bạch
    stay: Old Quarter, French Quarter
    dayTrips: vn-ninh-binh vn-ha-long
    sights: |
      Hanoi Old Quarter | 21.0345 105.8505 | neighbourhood 5 2h history food shopping kids | 0 | | Old Quarter, Hanoi | Cross roads at a steady pace so scooters can flow round you.
      Hoan Kiem Lake | 21.0288 105.8525 | park 5 55m history nature kids step-free | 0 | | Hoàn Kiếm Lake | The surrounding streets close to traffic at weekends.
      Temple of Literature | 21.0285 105.8356 | religious 5 1h10 history architecture kids steps | 70000 | Mo-Su 08:00-17:00 | Temple of Literature, Hanoi | Five courtyards mark Vietnam's first university.
      Ho Chi Minh Mausoleum | 21.0368 105.8347 | landmark 3 1h15 history morning | 0 | Tu-Th,Sa,Su 08:00-10:30 | = | Dress modestly; it closes for weeks of upkeep each year.
      Hoa Lo Prison | 21.0253 105.8465 | museum 4 1h15 history indoor | 50000 | Mo-Su 08:00-17:00 | Hỏa Lò Prison | The audio guide is worth the extra cost.
      Vietnam Museum of Ethnology | 21.0405 105.7986 | museum 4 2h15 history family kids step-free | 40000 | Tu-Su 08:30-17:30 | = | Full-size village houses stand in the garden.
      Thang Long Water Puppet Theatre | 21.0317 105.8534 | experience 4 1h art family indoor kids evening | 150000 | | | Buy tickets earlier in the day.
      Tran Quoc Pagoda | 21.0479 105.8368 | religious 3 35m history views kids | 0 | Mo-Su 08:00-11:00,13:30-16:00 | Trấn Quốc Pagoda | The red tower stands on an islet in West Lake.
      Imperial Citadel of Thang Long | 21.0352 105.8403 | ruins 3 1h20 history kids | 100000 | Mo-Su 08:00-17:00 | Imperial Citadel of Thăng Long | Old gates share the site with a wartime command bunker.
      Vietnamese Women's Museum | 21.0234 105.8516 | museum 3 1h10 history indoor step-free | 40000 | Mo-Su 08:00-17:00 | = | Clear displays cover family life, dress and war.
      Hanoi Train Street / Train Street | 21.0300 105.8440 | neighbourhood 4 1h food views | 0 | | = | Trains brush past the cafés; police sometimes close the entrances.
      St Joseph's Cathedral Hanoi | 21.0287 105.8489 | religious 3 25m architecture history | 0 | | St. Joseph's Cathedral, Hanoi | Lemon tea stalls face the weathered Gothic front.
      Dong Xuan Market | 21.0382 105.8497 | market 2 45m shopping food indoor | 0 | | Đồng Xuân Market | The food alley alongside is the best part.
      Bat Trang Pottery Village | 20.9770 105.9130 | neighbourhood 2 2h30 art shopping kids | 0 | | Bát Tràng | Workshops let visitors throw a pot.
      One Pillar Pagoda | 21.0359 105.8336 | religious 3 20m history architecture | 25000 | | = | The tiny shrine rises from a pond like a lotus.
      Hanoi Opera House | 21.0243 105.8575 | landmark 3 45m architecture history | 0 | | = | Start a walk through the French Quarter from its steps.
      Long Bien Bridge | 21.0435 105.8590 | landmark 2 45m history views | 0 | | Long Biên Bridge | Trains and scooters still cross the much-bombed ironwork.
      Perfume Pagoda | 20.6180 105.7470 | religious 2 4h history nature steps tour:1h45 | 1100000 | | = | Rowing boats and a cable car lead to a cave shrine.

  vn-ho-chi-minh-city:
    name: Ho Chi Minh City / Saigon / HCMC / Ho Chi Minh / Ho-Chi-Minh-Stadt / Hô Chi Minh-Ville / HCM / Sai Gon
    at: 10.776 106.701
    fame: 4
    summary: Still called Saigon by most, a fast city of war history, coffee and street food.
    themes: city food history nightlife
    nights: 3
    months: 12-3
    highs: 32 33 34 35 35 33 33 33 32 32 32 32
    rain: 15 8 20 65 200 280 290 270 310 310 140 45
    room: 50
    airports: SGN
    around: transit
    dishes: bánh mì, cơm tấm, bánh xèo, hủ tiếu, iced coffee
    eat: District 1, Vĩnh Khánh Street, Cholon
    stay: District 1, District 3
    sights: |
      War Remnants Museum | 10.7795 106.6921 | museum 5 1h50 history indoor step-free | 40000 | Mo-Su 07:30-17:30 | = | The photographs are graphic and not for young children.
      Independence Palace / Reunification Palace | 10.777 106.6953 | palace 4 1h30 history architecture indoor kids | 80000 | Mo-Su 08:00-15:30 | = | The state rooms and bunker are kept as they were in 1975.
      Cu Chi Tunnels | 11.0615 106.529 | experience 5 3h history kids morning steps | 135000 | Mo-Su 07:00-17:00 | | Most tours go to Ben Dinh, up to two hours away; crawling through is optional.
      Saigon Central Post Office | 10.7799 106.6999 | landmark 4 35m architecture history indoor kids | 0 | Mo-Su 08:00-17:00 | = | The vaulted hall stands beside the red-brick cathedral.
      Ben Thanh Market | 10.7725 106.698 | market 3 1h shopping food indoor kids step-free | 0 | Mo-Su 07:00-18:00 | Bến Thành Market | Bargain, and keep your bag in front of you.
      Jade Emperor Pagoda | 10.792 106.6982 | religious 4 40m history art indoor kids | 0 | Mo-Su 07:00-17:30 | = | A small, smoky temple full of carved deities.
      Nguyen Hue Walking Street | 10.774 106.7037 | neighbourhood 4 1h10 nightlife food architecture kids evening step-free | 0 | | Nguyễn Huệ Boulevard | Climb the old apartment block at number 42 for its cafés.
      Thien Hau Temple | 10.7532 106.6612 | religious 3 35m history architecture kids | 0 | Mo-Su 07:00-16:30 | Thien Hau Temple (Cholon) | Incense coils hang in the best-known temple of Cholon.
      Binh Tay Market | 10.7497 106.6511 | market 3 1h food shopping indoor kids morning | 0 | Mo-Su 07:00-18:00 | Bình Tây Market | Cholon's wholesale market sees few souvenir sellers.
      Saigon Skydeck | 10.7716 106.7044 | viewpoint 3 50m views indoor kids evening step-free | 240000 | Mo-Su 09:30-21:30 | Bitexco Financial Tower | The deck is on the 49th floor of the Bitexco tower.
      Ho Chi Minh City Fine Arts Museum | 10.7699 106.6993 | gallery 3 1h10 art architecture indoor steps | 30000 | Tu-Su 08:00-17:00 | Ho Chi Minh City Museum of Fine Arts | Lacquer and war art hang in a merchant's mansion.
      Bui Vien Street | 10.7673 106.6935 | neighbourhood 2 1h10 nightlife evening | 0 | Mo-Su 19:00-24:00 | | The backpackers' bar street is very loud.
      Mekong Delta / Ben Tre / My Tho / Mekongdelta / Delta du Mékong | 10.3300 106.3500 | boat 5 5h nature food kids steps tour:2h | 800000 | | | Small boats thread palm canals between orchards and coconut workshops.
      Cai Rang Floating Market / Can Tho | 10.0050 105.7460 | boat 3 2d food nature | 2200000 | | | Sleep in Can Tho to reach the trading boats at dawn.
      Cao Dai Holy See / Cao Dai Temple | 11.3038 106.1335 | religious 3 1h30 architecture tour:2h30 | 800000 | | | Watch the noon service from the balcony.
      Notre-Dame Cathedral of Saigon | 10.7798 106.6990 | religious 3 20m architecture history | 0 | | Notre-Dame Cathedral Basilica of Saigon | Long repairs keep much of the brickwork in scaffolding.
      Tan Dinh Church / Saigon Pink Church | 10.7885 106.6907 | religious 2 25m architecture | 0 | | Tân Định Church | The bright pink church is usually seen from its gate.

  vn-hoi-an:
    name: Hoi An / Hội An / Hoian
    at: 15.8775 108.329
    fame: 4
    summary: A lantern-lit former port near beaches and rice fields, prone to floods in October and November.
    themes: history food beaches romance
    nights: 3
    months: 2-7
    highs: 25 26 28 31 33 34 34 34 32 30 28 25
    rain: 85 25 25 35 85 90 85 120 330 620 450 220
    room: 48
    airports: DAD
    around: transit
    dishes: cao lầu, white rose dumplings, bánh mì, cơm gà
    stay: Ancient Town, Cẩm Châu, An Bàng
    dayTrips: vn-da-nang
    sights: |
      Hoi An Ancient Town | 15.877 108.3285 | neighbourhood 5 2h15 history architecture shopping kids | 120000 | | | One ticket admits you to five of the historic buildings.
      Japanese Covered Bridge | 15.8771 108.3261 | landmark 4 20m history architecture kids | 0 | | Japanese Bridge | Come early to see it without a crowd.
      Fujian Assembly Hall | 15.8775 108.3306 | religious 4 30m history architecture kids | 0 | Mo-Su 07:00-17:00 | | Entry uses one stub of the old town ticket.
      Tan Ky House | 15.8765 108.3277 | museum 3 25m history architecture indoor | 0 | Mo-Su 08:30-17:30 | | Flood levels are marked on the wall; the old town ticket covers entry.
      Hoi An Night Market | 15.8752 108.326 | market 4 1h10 shopping food kids evening | 0 | Mo-Su 18:00-22:00 | | Lantern boats leave from the nearby bank.
      An Bang Beach | 15.914 108.34 | beach 4 2h45 beaches family kids daily | 0 | | | It is a 20-minute cycle away, with rough seas in winter.
      My Son Sanctuary / My Son | 15.764 108.124 | ruins 4 2h45 history morning steps | 150000 | Mo-Su 06:00-17:00 | Mỹ Sơn | The Cham towers are an hour's drive away and hot by ten.
      Tra Que Vegetable Village | 15.9025 108.337 | experience 2 1h05 food nature kids morning | 35000 | | | Herb gardens host cooking classes on the way to the beach.
      Marble Mountains | 16.0037 108.2632 | nature 3 1h50 nature history views steps | 40000 | Mo-Su 07:00-17:00 | Marble Mountains (Vietnam) | Slippery steps link cave shrines on the road to Da Nang.
      Cam Thanh Coconut Forest / Hoi An basket boats | 15.8770 108.3730 | boat 3 1h30 nature family kids | 200000 | | | Round basket boats paddle through water palms, often to loud music.
      Cham Islands / Cu Lao Cham | 15.9550 108.5080 | boat 3 5h diving beaches boat:30m season:3-9 | 750000 | | Chàm Islands | Speedboats cross for snorkelling and a seafood lunch.
      Hoi An Central Market | 15.8770 108.3315 | market 3 45m food shopping morning | 0 | | | Noodle counters fill the food hall, with tailors next door.
      Precious Heritage Museum | 15.8778 108.3335 | gallery 3 50m art history indoor | 0 | | | Portraits and costumes record Vietnam's 54 peoples.
      Hoi An Memories Show | 15.8750 108.3390 | show 3 1h30 art history kids evening | 600000 | | | Five hundred performers act the port's history on an outdoor stage.

  vn-da-nang:
    name: Da Nang / Danang / Đà Nẵng
    at: 16.0610 108.2350
    fame: 3
    summary: A modern beach city of lit bridges, between Hoi An and the Hai Van Pass.
    themes: beaches city food family
    nights: 3
    months: 2-8
    highs: 25 26 29 31 33 35 34 34 32 30 28 25
    rain: 85 25 25 35 85 90 85 120 330 620 450 220
    room: 45
    airports: DAD
    around: transit
    dishes: mì quảng, bún chả cá, bánh xèo, grilled seafood
    stay: Mỹ Khê, Hải Châu
    dayTrips: vn-hoi-an vn-hue
    sights: |
      Golden Bridge / Ba Na Hills / Golden Hands Bridge | 15.9950 107.9965 | amusement 5 5h views family kids morning bus:50m | 1200000 | | Golden Bridge (Vietnam) | Giant hands hold a footbridge in a mountaintop theme park.
      My Khe Beach | 16.0570 108.2475 | beach 5 4h beaches kids daily | 0 | | | Locals swim at dawn; the sea is rough from October.
      Non Nuoc Beach | 16.0030 108.2720 | beach 3 3h beaches kids | 0 | | | The quieter southern sands front the large resorts.
      Lady Buddha / Linh Ung Pagoda / Son Tra Peninsula | 16.1003 108.2778 | religious 4 1h30 views wildlife | 0 | | | Rare douc langurs live in the forest behind the statue.
      Dragon Bridge | 16.0612 108.2270 | landmark 4 45m architecture kids evening step-free | 0 | | Dragon Bridge (Da Nang) | It breathes fire at nine on weekend nights.
      Museum of Cham Sculpture | 16.0603 108.2233 | museum 3 1h15 art history indoor | 60000 | | = | The best carvings from My Son are here.
      Hai Van Pass | 16.1875 108.1313 | viewpoint 4 2h views adventure tour:50m | 700000 | | Hải Vân Pass | The old coast road climbs to a fortified gate.
      Han Market | 16.0683 108.2241 | market 3 1h shopping food indoor | 0 | | | Dried fruit is downstairs and quick tailoring upstairs.
      Da Nang Cathedral | 16.0667 108.2232 | religious 2 20m architecture | 0 | | = | The pink French church has a cockerel on its spire.

  vn-ha-long:
    name: Ha Long / Halong / Ha Long City
    at: 20.9530 107.0450
    fame: 5
    summary: Boats sail from here among nearly two thousand limestone islands.
    themes: nature romance island
    nights: 2
    months: 3-5 9-12
    highs: 19 20 22 27 31 32 32 31 31 29 26 21
    rain: 28 25 45 80 180 290 380 440 280 130 40 20
    room: 55
    airports: HPH HAN
    around: transit
    dishes: chả mực, steamed clams, mantis shrimp
    stay: Bãi Cháy, Tuần Châu
    sights: |
      Ha Long Bay Cruise / Ha Long Bay / Halong Bay / Halong-Bucht / Baie d'Halong / Bahía de Ha Long / Baia di Halong | 20.8445 107.0910 | boat 5 2d nature views steps | 4200000 | | | An overnight boat takes in Sung Sot Cave, Ti Top and kayaking.
      Ha Long Day Cruise | 20.8870 107.0580 | boat 4 6h nature views kids steps | 1000000 | | | A day boat reaches the nearer islands and one cave.
      Lan Ha Bay / Cat Ba / Cat Ba Island | 20.7550 107.0750 | boat 4 5h nature beaches adventure boat:1h30 | 1300000 | | | The southern bay has the same scenery and fewer boats.
      Thien Cung Cave | 20.9120 107.0180 | boat 3 3h nature steps kids boat:30m | 600000 | | | The shortest boat route visits this floodlit cavern.
      Quang Ninh Museum | 20.9490 107.0975 | museum 3 1h15 history indoor step-free | 40000 | | | The black glass box holds a mock coal mine.
      Ha Long Queen Cable Car | 20.9570 107.0520 | viewpoint 2 1h30 views kids | 360000 | | | Double-deck cabins cross the strait to a big wheel.
      Bai Chay Beach | 20.9470 107.0420 | beach 2 2h beaches kids season:4-10 | 0 | | | The man-made beach looks out at the islands.

  vn-ninh-binh:
    name: Ninh Binh / Tam Coc
    at: 20.2160 105.9370
    fame: 4
    summary: Rowing boats wind between rice fields and limestone peaks.
    themes: nature countryside history
    nights: 2
    months: 2-6 10-11
    highs: 19 20 23 27 32 33 33 32 31 29 25 21
    rain: 25 28 50 70 170 220 230 310 370 230 65 30
    room: 35
    airports: HAN
    around: transit
    dishes: mountain goat, cơm cháy, eel noodles
    sights: |
      Trang An / Trang An Boat Tour | 20.2530 105.9185 | boat 5 3h nature views kids morning | 300000 | | Tràng An Scenic Landscape Complex | Rowers take you through low caves to hidden temples.
      Tam Coc Boat Ride | 20.2165 105.9360 | boat 4 2h nature views kids | 250000 | | Tam Cốc – Bích Động | The riverside rice turns gold in late May.
      Hang Mua / Mua Cave | 20.2300 105.9345 | viewpoint 5 1h30 views strenuous afternoon | 150000 | | | Some 500 uneven steps climb to a stone dragon.
      Bich Dong Pagoda | 20.2180 105.9155 | religious 3 50m history steps | 0 | | | Three shrines climb through a cave.
      Hoa Lu Ancient Capital | 20.2850 105.9070 | ruins 3 1h history | 20000 | | | Two temples honour tenth-century kings.
      Bai Dinh Pagoda | 20.2750 105.8650 | religious 3 2h30 architecture steps | 150000 | | Bái Đính Temple | Five hundred stone disciples line the cloisters of a vast new temple.
      Cuc Phuong National Park | 20.2500 105.7150 | nature 3 4h wildlife hiking kids tour:1h15 | 900000 | | | Visit the primate rescue centre at the gate.
      Van Long Nature Reserve | 20.3680 105.8780 | boat 3 1h45 wildlife nature afternoon | 100000 | | | Rare langurs climb the cliffs above a quiet wetland.
      Phat Diem Cathedral | 20.0930 106.0795 | religious 2 1h architecture history | 0 | | Phát Diệm Cathedral | The stone cathedral is built like a Vietnamese temple.

  vn-hue:
    name: Hue / Huế
    at: 16.4670 107.5930
    fame: 4
    summary: The last emperors left a citadel and garden tombs along the Perfume River.
    themes: history food
    nights: 2
    months: 2-8
    highs: 23 25 28 31 34 35 35 34 32 29 26 24
    rain: 130 60 50 60 110 105 90 150 430 780 650 350
    room: 35
    airports: HUI DAD
    around: transit
    dishes: bún bò Huế, bánh bèo, bánh khoái, cơm hến
    sights: |
      Hue Imperial City / Hue Citadel / Imperial City of Hue | 16.4695 107.5780 | palace 5 3h history architecture morning | 200000 | | Imperial City of Huế | Restored halls stand among gaps left by war.
      Tomb of Khai Dinh | 16.3990 107.5903 | landmark 5 1h history art steps | 150000 | | Tomb of Khải Định | Blackened concrete hides a hall of glass and porcelain mosaic.
      Tomb of Minh Mang | 16.3875 107.5700 | landmark 4 1h15 history architecture steps | 150000 | | | Gates and lakes follow one long axis.
      Tomb of Tu Duc | 16.4330 107.5650 | landmark 4 1h15 history nature steps | 150000 | | Tomb of Tự Đức | The emperor wrote poetry beside his own tomb's lake.
      Thien Mu Pagoda | 16.4532 107.5449 | religious 4 45m history views steps | 0 | | Thiên Mụ Temple | The seven-storey tower stands on a river bluff.
      Perfume River Boat Trip | 16.4680 107.5905 | boat 3 1h15 views kids afternoon | 200000 | | | Dragon boats run upstream to the pagoda.
      Dong Ba Market | 16.4725 107.5887 | market 3 1h food shopping | 0 | | | Try the small steamed rice cakes.
      Vinh Moc Tunnels / Vietnam DMZ | 17.0745 107.1100 | experience 3 3h history steps tour:2h | 900000 | | Vịnh Mốc tunnels | A whole village lived underground here during the bombing.
      Thanh Toan Covered Bridge | 16.4665 107.6425 | landmark 2 1h history nature | 0 | | | Cycle through rice fields to a tiled village footbridge.
      Thuy Xuan Incense Village | 16.4365 107.5690 | market 2 30m shopping art | 0 | | | Coloured incense sticks are fanned out by the road to the tombs.

  vn-sa-pa:
    name: Sa Pa / Sapa
    at: 22.3350 103.8420
    fame: 4
    summary: Walk between Hmong and Dao villages through rice terraces, often in cloud.
    themes: hiking mountains countryside
    nights: 2
    months: 3-5 9-11
    highs: 12 14 18 21 23 23 23 23 22 19 16 13
    rain: 70 80 105 200 350 390 460 450 310 200 105 60
    room: 40
    airports: HAN
    around: transit
    dishes: salmon hotpot, thắng cố, bamboo rice, black pork
    sights: |
      Muong Hoa Valley / Sapa rice terraces / Lao Chai and Ta Van | 22.3050 103.8850 | hike 5 5h hiking views strenuous | 600000 | | | Go with a village guide; the rice is ripe in early September.
      Fansipan | 22.3033 103.7750 | viewpoint 5 3h30 views steps kids | 1000000 | | = | A cable car and 600 steps reach Vietnam's highest point.
      Cat Cat Village | 22.3290 103.8330 | neighbourhood 3 2h views shopping steps | 150000 | | | The nearest village is given over to costume hire and cafés.
      Ta Phin Village | 22.3950 103.8400 | hike 3 3h30 hiking wellness steps | 300000 | | | Red Dao households offer herbal baths.
      O Quy Ho Pass / Tram Ton Pass | 22.3530 103.7650 | viewpoint 3 1h30 views afternoon | 0 | | | Stop at the Silver Waterfall on the way up.
      Bac Ha Market | 22.5370 104.2910 | market 3 3h shopping food tour:2h30 | 600000 | Su 06:00-14:00 | | Flower Hmong traders sell cloth and buffalo on Sundays.
      Ham Rong Mountain | 22.3340 103.8490 | park 2 1h30 views nature steps | 70000 | | | Stone stairs climb through gardens behind the church.

  vn-ha-giang:
    name: Ha Giang / Hà Giang
    at: 22.8230 104.9840
    fame: 3
    summary: A mountain loop by motorbike or car runs from here along the Chinese border.
    themes: adventure mountains countryside
    nights: 4
    months: 3-5 9-11
    highs: 20 21 25 29 32 33 33 33 32 29 25 21
    rain: 40 40 65 110 300 440 540 410 240 160 85 40
    room: 25
    airports: HAN
    around: driver
    dishes: thắng cố, buckwheat cakes, bánh cuốn, corn wine
    sights: |
      Ha Giang Loop / Ma Pi Leng Pass / Dong Van | 23.2420 105.3980 | experience 5 3d adventure views nature | 4800000 | | Mã Pí Lèng Pass | Ride behind a local driver unless you are licensed and experienced.
      Quan Ba Heaven's Gate | 23.0490 104.9930 | viewpoint 3 1h30 views steps tour:1h20 | 500000 | | | The first pass looks over a valley of conical hills.
      Thon Tha Village | 22.8130 104.9450 | neighbourhood 3 2h nature hiking | 0 | | | Tay stilt houses stand in rice fields just outside town.
      Ha Giang Provincial Museum | 22.8280 104.9855 | museum 2 1h history indoor | | | | Displays introduce the peoples of the plateau.
    stages: |
      Ha Giang Loop | Dong Van 23.278 105.362, Du Gia 22.930 105.223, Ha Giang 22.823 104.984

  vn-phong-nha:
    name: Phong Nha / Phong Nha-Ke Bang / Phong Nha-Ke Bang National Park
    at: 17.6110 106.3060
    fame: 3
    summary: Some of the world's largest caves lie under jungle that floods in autumn.
    themes: nature adventure hiking
    nights: 2
    months: 2-8
    highs: 22 23 26 30 33 35 35 34 31 28 25 22
    rain: 55 40 45 60 120 85 90 180 480 650 300 110
    room: 30
    airports: VDH
    around: transit
    dishes: grilled chicken with pepper salt, bánh lọc, cháo canh
    sights: |
      Paradise Cave / Thien Duong Cave | 17.5195 106.2233 | nature 5 3h nature steps | 270000 | | Thiên Đường Cave | A boardwalk runs a kilometre into the dry cave.
      Phong Nha Cave | 17.5820 106.2840 | boat 5 2h30 nature kids season:12-9 | 350000 | | = | Boats from the village row into the river cave.
      Dark Cave / Hang Toi | 17.5740 106.2530 | experience 3 3h adventure strenuous season:12-9 | 450000 | | | Zip-line to the entrance, then wade to a mud bath.
      Phong Nha Botanic Garden | 17.5520 106.3020 | hike 2 2h hiking nature steps | 120000 | | | Forest trails lead to a waterfall.
      Hang En | 17.4600 106.2950 | hike 3 2d adventure hiking strenuous season:1-8 | 8800000 | | Hang Én | Camp on a beach inside the cave; neighbouring Son Doong sells out years ahead.

  vn-phu-quoc:
    name: Phu Quoc / Phú Quốc
    at: 10.2050 103.9650
    fame: 3
    summary: Vietnam's largest island has winter sun, sunset beaches and big new resorts.
    themes: beaches island family
    nights: 4
    months: 11-4
    highs: 31 31 32 33 32 31 30 30 30 31 31 30
    rain: 35 30 75 150 270 390 440 490 470 360 170 60
    room: 65
    airports: PQC
    around: transit
    dishes: herring salad, bún quậy, grilled sea urchin
    stay: Long Beach, Ông Lang, Khem Beach
    sights: |
      Sao Beach / Bai Sao | 10.0560 104.0365 | beach 5 4h beaches kids | 0 | | | The whitest sand is on the south-east coast, though litter washes up in winter.
      Phu Quoc Long Beach / Bai Truong | 10.1900 103.9650 | beach 4 4h beaches kids daily | 0 | | | Most hotels line this sunset shore.
      Ong Lang Beach | 10.2580 103.9360 | beach 3 4h beaches daily | 0 | | | Rocks divide a string of quiet coves.
      Hon Thom Cable Car | 10.0270 104.0070 | amusement 4 4h views family kids | 750000 | | | It crosses almost eight kilometres of sea to a water park.
      An Thoi Islands | 9.9150 104.0000 | boat 4 5h diving beaches kids boat:45m | 800000 | | An Thới Islands | Boats stop at three or four islets for snorkelling.
      Phu Quoc Night Market | 10.2165 103.9600 | market 3 1h30 food evening | 0 | | | Agree the price by weight before the seafood is grilled.
      VinWonders Phu Quoc | 10.3410 103.8550 | amusement 3 6h family kids | 950000 | | | The theme park has a large turtle-shaped aquarium.
      Khem Beach | 10.0370 104.0310 | beach 3 3h beaches kids | 0 | | | Fine white sand fronts the southern resorts.
      Phu Quoc Prison / Coconut Tree Prison | 10.0435 104.0185 | museum 2 1h history | 0 | | Phú Quốc Prison | Models show the wartime camp's cruelty in graphic detail.

  vn-nha-trang:
    name: Nha Trang / Nhatrang
    at: 12.2380 109.1940
    fame: 3
    summary: A high-rise beach city has island trips, mud baths and Cham towers.
    themes: beaches family nightlife diving
    nights: 3
    months: 2-8
    highs: 27 28 30 31 32 33 33 33 32 30 29 27
    rain: 40 15 35 40 85 55 40 50 170 325 375 170
    room: 40
    airports: CXR
    around: transit
    dishes: nem nướng, bún chả cá, bánh căn
    sights: |
      Nha Trang Beach | 12.238 109.198 | beach 5 4h beaches kids daily | 0 | | | A palm promenade backs the long city beach.
      Po Nagar Cham Towers / Po Nagar | 12.2653 109.1956 | ruins 5 1h history architecture steps | 30000 | | Po Nagar | The brick shrines are still used for worship.
      Long Son Pagoda | 12.2503 109.1805 | religious 3 1h views history steps | 0 | | Long Sơn Temple | Steps climb to a white seated Buddha.
      VinWonders Nha Trang / Vinpearl Nha Trang | 12.2180 109.2410 | amusement 4 7h family kids | 1050000 | | | A cable car crosses the bay to rides and slides.
      Hon Mun and Nha Trang Bay | 12.168 109.303 | boat 4 4h diving beaches boat:45m season:2-9 | 700000 | | | Snorkelling sites vary while damaged reefs are rested.
      Thap Ba Mud Baths | 12.2700 109.1780 | spa 3 2h30 wellness | 300000 | | | Soak in warm mud, then in mineral water.
      Hon Chong | 12.2725 109.2060 | viewpoint 3 45m views nature steps | 30000 | | | Granite boulders are piled at the sea's edge.

  vn-da-lat:
    name: Da Lat / Dalat / Đà Lạt
    at: 11.9420 108.4380
    fame: 3
    summary: A cool French hill station lies among pines, waterfalls and coffee farms.
    themes: countryside adventure romance mountains
    nights: 2
    months: 12-4
    highs: 22 24 25 25 25 24 23 23 23 23 22 21
    rain: 10 20 70 175 210 200 230 230 285 250 95 35
    room: 35
    airports: DLI
    around: transit
    dishes: bánh tráng nướng, bánh căn, avocado ice cream
    sights: |
      Da Lat Crazy House / Hang Nga Guesthouse | 11.9347 108.4307 | landmark 5 1h architecture kids steps | 80000 | | Hằng Nga Guesthouse | Narrow stairways twist over a house shaped like a tree.
      Datanla Falls | 11.901 108.449 | nature 4 2h30 nature adventure kids | 250000 | | | A toboggan run descends to the falls.
      Linh Phuoc Pagoda | 11.9445 108.4995 | religious 4 1h architecture art | 0 | | | Broken glass and china cover every surface.
      Da Lat Railway Station | 11.9417 108.4547 | landmark 3 45m architecture history | 50000 | | | A short tourist line leaves the Art Deco station.
      Xuan Huong Lake | 11.941 108.445 | park 3 1h nature step-free | 0 | | | A footpath circles the town's lake.
      Da Lat Night Market | 11.9420 108.4370 | market 4 1h30 food shopping evening | 0 | | | Try grilled rice paper and hot soya milk.
      Truc Lam Monastery and Tuyen Lam Lake | 11.9035 108.4360 | religious 4 2h views nature | 150000 | | | A cable car crosses the pines to a Zen monastery.
      Pongour Falls | 11.688 108.265 | nature 3 1h30 nature steps tour:1h15 | 500000 | | | The river spreads over broad rock terraces.

  vn-mui-ne:
    name: Mui Ne / Mũi Né / Phan Thiet
    at: 10.9480 108.2050
    fame: 3
    summary: A dry, windy coast draws kitesurfers and has red and white dunes.
    themes: beaches surfing desert
    nights: 2
    months: 11-4
    highs: 29 30 31 32 33 32 31 31 31 31 31 30
    rain: 3 1 7 30 140 150 190 175 195 165 60 20
    room: 45
    airports: SGN CXR
    around: transit
    dishes: grilled scallops, bánh xèo, dragon fruit
    sights: |
      Mui Ne White Sand Dunes / Bau Trang | 11.068 108.427 | nature 5 2h nature adventure views morning | 300000 | | | Jeeps leave early for dunes beside a lotus lake.
      Mui Ne Red Sand Dunes | 10.949 108.297 | nature 4 1h nature views kids afternoon | 0 | | | The sand glows at sunset.
      Mui Ne Fairy Stream / Suoi Tien Mui Ne | 10.952 108.257 | nature 4 1h30 nature kids | 20000 | | | Wade ankle-deep between red and white cliffs.
      Mui Ne Fishing Village | 10.941 108.280 | viewpoint 3 45m views food morning | 0 | | | Basket boats land the catch at dawn.
      Ham Tien Beach / Mui Ne Beach | 10.944 108.197 | beach 4 4h beaches surfing daily | 0 | | | Kites fill the sky from November to March.
      Po Shanu Cham Towers | 10.9360 108.1465 | ruins 3 45m history | 15000 | | | Three brick towers overlook Phan Thiet.

areas:
  northern-vietnam:
    name: Northern Vietnam / North Vietnam / Nordvietnam
    months: 3-5 9-11
    stops: vn-hanoi vn-ha-long vn-ninh-binh vn-sa-pa vn-ha-giang

  central-vietnam:
    name: Central Vietnam
    months: 2-8
    stops: vn-hoi-an vn-hue vn-da-nang vn-phong-nha vn-nha-trang

  southern-vietnam:
    name: Southern Vietnam / South Vietnam
    months: 12-4
    stops: vn-ho-chi-minh-city vn-phu-quoc vn-mui-ne vn-da-lat

  reunification-express:
    name: Reunification Express / Vietnam by train
    route: vn-hanoi vn-ninh-binh vn-hue vn-da-nang vn-ho-chi-minh-city
    by: train

links: |
  vn-hanoi vn-ha-long | bus 2h30 | 11
  vn-hanoi vn-ninh-binh | bus 2h | 7
  vn-hanoi vn-ninh-binh | train 2h15 | 5
  vn-ha-long vn-ninh-binh | bus 3h30 | 12
  vn-hanoi vn-sa-pa | bus 6h | 16
  vn-hanoi vn-sa-pa | night-train 9h | 30
  vn-hanoi vn-ha-giang | bus 6h30 | 13
  vn-sa-pa vn-ha-giang | bus 6h30 | 13
  vn-hanoi vn-hue | night-train 13h30 | 38
  vn-ninh-binh vn-hue | night-train 11h15 | 34
  vn-hanoi vn-phong-nha | night-train 11h | 33
  vn-ninh-binh vn-phong-nha | bus 7h30 | 14
  vn-phong-nha vn-hue | bus 4h | 9
  vn-hue vn-da-nang | train 2h45 | 6
  vn-hue vn-hoi-an | bus 3h30 | 9
  vn-da-nang vn-hoi-an | transfer 45m | 6
  vn-da-nang vn-ho-chi-minh-city | night-train 18h | 42
  vn-ho-chi-minh-city kh-phnom-penh | bus 7h | 25
  vn-ho-chi-minh-city vn-mui-ne | bus 3h30 | 10
  vn-ho-chi-minh-city vn-da-lat | bus 7h | 12
  vn-mui-ne vn-da-lat | bus 4h | 8
  vn-da-lat vn-nha-trang | bus 3h30 | 8
  vn-mui-ne vn-nha-trang | bus 4h | 10
  vn-ho-chi-minh-city vn-nha-trang | train 7h45 | 20
  vn-nha-trang vn-da-nang | night-train 10h | 30
  vn-nha-trang vn-hoi-an | bus 10h30 | 16
