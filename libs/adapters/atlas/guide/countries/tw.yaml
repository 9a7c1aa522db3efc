currency: TWD
months: 3-4 10-12
stops: tw-taipei tw-sun-moon-lake tw-tainan tw-alishan tw-hualien

destinations:
  tw-taipei:
    name: Taipei / Taipeh / Taipéi
    at: 25.044 121.525
    fame: 4
    summary: Night markets, temples and hot springs, all on a simple metro.
    themes: city food history hiking wellness
    nights: 3
    months: 3-4 10-12
    highs: 20 21 23 27 30 33 35 34 32 28 25 21
    rain: 94 129 158 151 245 355 214 337 337 163 89 97
    room: 95
    airports: TPE TSA
    around: transit
    dishes: beef noodle soup, xiaolongbao, lu rou fan, bubble tea, stinky tofu
    eat: Yongkang Street, Ningxia, Raohe
    stay: Ximending, Zhongshan, Da'an
    sights: |
      National Palace Museum | 25.1024 121.5485 | museum 5 2h45 art history indoor step-free | 350 | Tu-Su 09:00-17:00 | = | Start on the top floor with the jade and bronzes.
      Taipei 101 | 25.0339 121.5645 | viewpoint 5 1h25 views architecture indoor kids step-free | 600 | Mo-Su 10:00-21:00 | = | You can see the giant steel damper as well as the view.
      Chiang Kai-shek Memorial Hall | 25.0347 121.5218 | landmark 4 1h history architecture kids step-free | 0 | Mo-Su 09:00-18:00 | = | The honour guard drills outside on the hour in dry weather.
      Longshan Temple | 25.0372 121.4999 | religious 4 40m history architecture kids | 0 | Mo-Su 06:00-21:30 | Bangka Lungshan Temple | Chanting fills the courtyard early and late in the day.
      Raohe Night Market | 25.0509 121.5755 | market 4 1h25 food kids evening step-free | 0 | Mo-Su 17:00-23:00 | Raohe Street Night Market | Start with a pepper bun at the temple end.
      Elephant Mountain / Xiangshan | 25.0274 121.5765 | nature 4 1h25 hiking views afternoon strenuous | 0 | | | Twenty minutes of stairs lead to the view of Taipei 101.
      Beitou Hot Springs / Beitou | 25.1378 121.5115 | nature 3 2h15 nature history kids wellness | 0 | Tu-Su 09:00-17:00 | | See the steaming Thermal Valley, then pay for a bathhouse soak.
      Dihua Street | 25.056 121.51 | neighbourhood 3 1h20 history shopping food kids | 0 | | = | Old shophouses sell tea, herbs and dried fruit.
      Taipei Zoo | 24.9983 121.581 | zoo 3 3h family nature kids step-free | 100 | Mo-Su 09:00-17:00 | = | The Maokong gondola to the tea hills leaves from nearby.
      Ximending | 25.043 121.507 | neighbourhood 3 1h15 shopping nightlife evening step-free | 0 | | = | Youth fashion streets surround the Red House.
      Jiufen / Jiufen Old Street | 25.1095 121.8445 | neighbourhood 5 3h history food views steps afternoon bus:1h15 | 220 | | = | Red lanterns light the stairways of a former gold town.
      Shifen Waterfall and Old Street / Shifen / Pingxi | 25.0490 121.7875 | nature 3 2h30 nature family kids steps train:1h30 | 200 | | Shifen Waterfall | Sky lanterns rise from the railway track in the main street.
      Yehliu Geopark | 25.2065 121.6915 | nature 3 2h nature kids bus:1h20 | 320 | | Yehliu | The sea has carved the cape into mushroom rocks.
      Shilin Night Market | 25.0880 121.5243 | market 4 1h45 food shopping kids evening | 0 | | = | The largest night market has games as well as food.
      Yangmingshan National Park | 25.1765 121.5475 | hike 3 4h hiking nature steps bus:1h | 100 | | = | Climb Qixing peak past steaming sulphur vents.
      Maokong Gondola | 24.9690 121.5880 | experience 3 2h30 views food kids | 300 | Tu-Su 09:00-21:00 | Maokong | Cabins cross the hills to teahouses above the city.
      Tamsui Old Street / Tamsui | 25.1700 121.4395 | neighbourhood 3 3h history food views afternoon kids | 0 | | | Ride the metro to its end for a Dutch fort and the sunset.
      Dalongdong Baoan Temple | 25.0732 121.5155 | religious 3 45m history art | 0 | | = | Finely restored carvings stand beside the Confucius Temple.
      Huashan 1914 Creative Park | 25.0441 121.5294 | gallery 2 1h15 art shopping step-free | 0 | | = | Exhibitions and shops occupy an old winery.
      Yongkang Street | 25.0325 121.5297 | neighbourhood 3 1h30 food shopping | 0 | | | Come for soup dumplings, beef noodles and mango ice.

  tw-tainan:
    name: Tainan
    at: 22.9940 120.2030
    fame: 3
    summary: The old capital has Taiwan's oldest temples and its best small eats.
    themes: history food city
    nights: 2
    months: 10-4
    highs: 23 24 27 30 32 33 33 33 32 31 28 24
    rain: 21 22 32 76 165 370 390 450 170 28 26 16
    room: 65
    airports: KHH TPE
    around: transit
    dishes: danzai noodles, beef soup, milkfish congee, coffin bread
    eat: Guohua Street, Anping
    dayTrips: tw-kaohsiung
    sights: |
      Fort Zeelandia / Anping Old Fort | 23.0015 120.1606 | ruins 5 1h30 history steps | 70 | | Fort Zeelandia (Taiwan) | Dutch brick walls stand beside Anping's snack streets.
      Chihkan Tower / Fort Provintia | 22.9975 120.2025 | landmark 4 50m history architecture steps | 70 | | Fort Provintia | Chinese pavilions stand on a Dutch fort's foundations.
      Tainan Confucius Temple | 22.9905 120.2043 | religious 4 50m history architecture | 40 | | = | Taiwan's first school was founded here in the 1660s.
      Anping Tree House | 23.0037 120.1598 | landmark 4 45m nature history kids | 70 | | = | Banyan roots have swallowed a warehouse.
      Shennong Street | 22.9975 120.1965 | neighbourhood 3 1h history nightlife evening | 0 | | | Lanterns hang over old shopfronts and small bars.
      Tainan Garden Night Market | 23.0112 120.2003 | market 3 1h30 food kids evening | 0 | Th,Sa,Su 17:00-24:00 | Tainan Flower Night Market | Hundreds of stalls fly their flags over a car park.
      Chimei Museum | 22.9347 120.2260 | museum 3 2h30 art indoor kids step-free | 200 | Mo,Tu,Th-Su 09:30-17:30 | = | A private hoard of violins, armour and paintings fills a white palace.
      Sicao Green Tunnel | 23.0197 120.1362 | boat 3 1h nature kids | 200 | | | Rafts glide under an arch of mangroves.
      Hayashi Department Store | 22.9918 120.2025 | landmark 3 45m shopping history indoor | 0 | | = | The 1932 store has a Shinto shrine on its roof.

  tw-sun-moon-lake:
    name: Sun Moon Lake / Sonne-Mond-See / Riyuetan
    at: 23.8665 120.9115
    fame: 3
    summary: A misty mountain lake is ringed by temples, tea gardens and a cycle path.
    themes: nature romance mountains
    nights: 2
    months: 10-4
    highs: 20 21 23 25 27 28 29 29 28 26 24 21
    rain: 55 85 110 180 340 450 400 420 200 50 40 40
    room: 120
    airports: RMQ TPE
    around: transit
    dishes: tea eggs, ruby black tea, president fish
    stay: Shuishe, Ita Thao
    sights: |
      Sun Moon Lake Boat Trip | 23.8560 120.9150 | boat 5 2h30 views nature kids | 300 | | Sun Moon Lake | One ticket covers the boats between three piers.
      Xiangshan Cycle Path | 23.8515 120.9020 | experience 4 2h views nature kids step-free morning | 200 | | | The level western stretch runs out over the water.
      Sun Moon Lake Wenwu Temple | 23.8698 120.9275 | religious 4 1h architecture views steps | 0 | | Sun Moon Lake Wen Wu Temple | Climb behind the halls to look over the orange roofs.
      Ci'en Pagoda | 23.8420 120.9210 | viewpoint 3 1h views steps | 0 | | Ci En Pagoda | Chiang Kai-shek built it in memory of his mother.
      Sun Moon Lake Ropeway | 23.8520 120.9345 | viewpoint 3 1h15 views kids | 380 | | = | Cabins cross two ridges to an indigenous theme park.
      Ita Thao | 23.8490 120.9295 | neighbourhood 3 1h food shopping | 0 | | | Stalls in the Thao village sell boar and millet wine.

  tw-alishan:
    name: Alishan
    at: 23.5105 120.8040
    fame: 3
    summary: A logging railway climbs to giant cypresses and sunrises above the clouds.
    themes: mountains nature hiking
    nights: 1
    months: 10-4
    highs: 11 12 14 16 18 19 20 19 19 18 16 13
    rain: 85 110 145 220 510 675 695 815 400 140 65 65
    room: 130
    airports: KHH RMQ TPE
    around: transit
    dishes: high mountain oolong, railway lunchbox, aiyu jelly
    sights: |
      Zhushan Sunrise / Alishan sunrise | 23.5130 120.8230 | viewpoint 5 2h30 views dawn | 300 | | | Buy tickets for the dawn train the afternoon before.
      Alishan Giant Tree Trail | 23.5185 120.8090 | hike 5 2h30 nature hiking steps kids | 300 | | | Boardwalks pass red cypresses over a thousand years old.
      Alishan Forest Railway | 23.5100 120.8045 | experience 4 45m history family kids | 100 | | | Short branch lines run all day; reserve the long ride from Chiayi.
      Alishan Sister Ponds | 23.5200 120.8145 | nature 3 1h nature steps | 0 | | | Two forest pools lie on the way to Shouzhen Temple.
      Fenqihu | 23.5050 120.6950 | neighbourhood 3 2h food history steps bus:1h | 200 | | Fenqihu railway station | The railway's halfway village is known for its lunchboxes.

  tw-hualien:
    name: Hualien
    at: 23.9780 121.6050
    fame: 3
    summary: Mountains drop into the Pacific here; much of Taroko Gorge shut after the 2024 earthquake.
    themes: nature mountains hiking
    nights: 2
    months: 10-5
    highs: 21 22 24 26 29 31 32 32 31 28 26 23
    rain: 60 75 75 75 185 165 200 260 330 350 175 70
    room: 60
    airports: HUN TPE
    around: transit
    dishes: wonton soup, mochi, scallion pancake with egg
    sights: |
      Taroko Gorge / Taroko / Taroko National Park | 24.1730 121.5650 | nature 5 4h nature views tour:50m | 1200 | | | Check what has reopened; the marble gorge's road opens only at set times.
      Qingshui Cliff | 24.2170 121.6900 | viewpoint 4 45m views nature | 0 | | = | Cliffs fall hundreds of metres into blue water.
      Qixingtan Beach | 24.0290 121.6290 | beach 3 1h30 views beaches | 0 | | = | The pebble bay is for walking, as swimming is dangerous.
      Dongdamen Night Market | 23.9725 121.6115 | market 4 1h30 food evening kids step-free | 0 | | = | One lane is given to indigenous cooking.
      Hualien Whale Watching | 23.9970 121.6390 | boat 3 2h30 wildlife kids season:4-10 | 900 | | | Dolphins are seen on most trips, whales on few.
      Liyu Lake | 23.9290 121.5090 | nature 2 1h30 nature kids | 0 | | | A level cycle path circles the lake.

  tw-kaohsiung:
    name: Kaohsiung / Gaoxiong
    at: 22.6300 120.3000
    fame: 3
    summary: The sunny southern port has turned its docks over to art.
    themes: city food art
    nights: 2
    months: 10-4
    highs: 24 25 27 29 31 32 33 32 32 30 28 25
    rain: 19 18 32 68 200 415 390 500 240 45 25 18
    room: 60
    airports: KHH
    around: transit
    dishes: papaya milk, grilled squid, duck rice
    sights: |
      Kaohsiung Lotus Pond / Dragon and Tiger Pagodas | 22.6805 120.2925 | religious 5 2h architecture views kids | 0 | | Dragon and Tiger Pagodas | Enter by the dragon's mouth and leave by the tiger's.
      Pier-2 Art Center | 22.6200 120.2815 | neighbourhood 4 2h art shopping step-free | 0 | | = | Murals and studios fill the harbour warehouses.
      Cijin Island | 22.6120 120.2680 | neighbourhood 4 3h beaches food views | 60 | | | A short ferry reaches a fort and seafood street.
      Liuhe Night Market | 22.6320 120.2990 | market 4 1h30 food evening | 0 | | = | The stalls are strongest on seafood.
      Dome of Light | 22.6314 120.3020 | landmark 3 30m art indoor step-free | 0 | | Formosa Boulevard metro station | Coloured glass covers a metro concourse.
      Kenting National Park / Kenting | 21.9450 120.7980 | beach 4 5h beaches nature bus:2h15 | 700 | | | Beaches and coral cliffs edge Taiwan's southern tip.
      Fo Guang Shan Buddha Museum | 22.7570 120.4430 | religious 4 3h architecture art step-free bus:45m | 140 | Mo,We-Su 09:00-18:00 | = | Eight pagodas line the way to a colossal Buddha.

links: |
  tw-taipei tw-tainan | train 2h10 | 39
  tw-taipei tw-hualien | train 2h15 | 16
  tw-taipei tw-sun-moon-lake | train 2h50 | 26
  tw-taipei tw-sun-moon-lake | bus 4h | 14
  tw-sun-moon-lake tw-alishan | bus 3h30 | 10
  tw-sun-moon-lake tw-tainan | train 3h | 24
  tw-alishan tw-tainan | bus 3h30 | 12
  tw-taipei tw-alishan | train 4h30 | 39
  tw-tainan tw-hualien | train 5h | 28
  tw-taipei tw-kaohsiung | train 1h45 | 42
  tw-tainan tw-kaohsiung | train 40m | 3
