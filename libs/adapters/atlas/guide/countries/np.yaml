currency: NPR
months: 3-4 10-11
stops: np-kathmandu np-pokhara np-chitwan np-bandipur np-lukla

destinations:
  np-kathmandu:
    name: Kathmandu / Katmandu / Katmandou / Katmandú / Kathmandu Valley / KTM
    at: 27.7150 85.3110
    fame: 5
    summary: Three medieval royal cities and great stupas share a crowded Himalayan valley.
    themes: history city mountains art
    nights: 4
    months: 2-4 10-12
    highs: 19 22 26 29 29 29 29 29 28 27 23 20
    rain: 14 19 35 60 125 240 370 330 200 50 7 12
    room: 40
    airports: KTM
    around: transit
    dishes: momos, dal bhat, Newari khaja, chatamari, juju dhau
    eat: Thamel, Jhamsikhel, Boudha
    stay: Thamel, Patan, Boudha
    sights: |
      Boudhanath Stupa / Boudhanath / Boudha / Bodnath | 27.7215 85.3620 | religious 5 1h45 history architecture kids afternoon | 400 | | Boudha Stupa | Join the clockwise circuit as butter lamps are lit.
      Swayambhunath / Monkey Temple | 27.7149 85.2904 | religious 5 1h30 history views steps morning | 200 | | = | The eastern stair has 365 steps and many monkeys.
      Kathmandu Durbar Square | 27.7043 85.3070 | palace 4 2h history architecture | 1000 | | = | The living goddess sometimes appears at her window.
      Pashupatinath Temple / Pashupatinath | 27.7105 85.3487 | religious 4 1h45 history steps | 1000 | | = | Non-Hindus watch the cremation ghats from across the river.
      Patan Durbar Square / Patan / Lalitpur | 27.6733 85.3250 | palace 4 3h art architecture history | 1000 | | = | The ticket includes the palace's fine museum of bronzes.
      Bhaktapur / Bhaktapur Durbar Square | 27.6721 85.4283 | neighbourhood 5 4h history architecture | 2000 | | Bhaktapur Durbar Square | Brick lanes link pagodas and potters' yards.
      Thamel | 27.7152 85.3105 | neighbourhood 3 1h30 shopping food nightlife evening | 0 | | = | Trekking gear can be bought or hired here.
      Asan Bazaar | 27.7075 85.3122 | market 3 1h food shopping | 0 | | Asan, Kathmandu | Six lanes of spice and brass sellers meet.
      Garden of Dreams | 27.7142 85.3146 | park 2 45m nature | 400 | | = | A walled 1920s garden shuts out the traffic.
      Kopan Monastery | 27.7425 85.3643 | religious 2 1h15 wellness views | 0 | | = | Check visiting days, as it closes during courses.
      Nagarkot | 27.7150 85.5200 | viewpoint 3 2h30 views morning tour:1h30 season:10-4 | 3500 | | = | The ridge has a wide Himalayan sunrise in clear weather.
      Everest Mountain Flight | 27.6966 85.3591 | experience 3 3h views morning season:9-5 | USD 240 | | | Everyone has a window on the hour-long flight.
      Langtang Valley Trek / Langtang | 28.2120 85.5670 | hike 3 8d hiking views strenuous season:3-5,10-12 | USD 500 | | Kyanjin Gompa | A day's drive starts this lodge trek to Kyanjin Gompa.
      Manaslu Circuit / Manaslu Circuit Trek | 28.6650 84.5200 | hike 3 14d hiking views strenuous season:3-5,10-11 | USD 1150 | | | A guide and special permit are required for the Larkya La.
      Changu Narayan Temple | 27.7164 85.4278 | religious 3 1h15 history art steps | 400 | | = | Very early stone carvings surround a ridge-top pagoda.
      Chandragiri Hills | 27.6670 85.2060 | viewpoint 3 3h views kids morning | USD 23 | | | A cable car climbs to a view of the Himalaya.
      Narayanhiti Palace Museum | 27.7150 85.3180 | museum 2 1h15 history indoor | 1000 | | Narayanhiti Palace | The last kings' home keeps its 1970s furnishings.
    stages: |
      Langtang Valley Trek | Syabrubesi 28.162 85.337, Lama Hotel 28.161 85.430, Langtang Village 28.215 85.508, Kyanjin Gompa 28.212 85.567, Kyanjin Gompa 28.212 85.567, Lama Hotel 28.161 85.430, Syabrubesi 28.162 85.337, Kathmandu 27.715 85.312

  np-pokhara:
    name: Pokhara
    at: 28.2100 83.9590
    fame: 4
    summary: A lakeside town beneath the Annapurnas is where treks begin and end.
    themes: mountains hiking adventure nature
    nights: 3
    months: 2-4 10-12
    highs: 20 23 27 30 31 31 30 31 30 28 24 21
    rain: 22 35 60 130 360 670 940 860 640 150 18 18
    room: 35
    airports: PKR KTM
    around: transit
    dishes: Thakali thali, momos, sel roti
    stay: Lakeside
    sights: |
      Phewa Lake / Fewa Lake | 28.2100 83.9520 | boat 5 1h45 views nature kids | 900 | | = | Row to the island temple with the peaks reflected.
      Sarangkot | 28.2440 83.9480 | viewpoint 5 2h30 views morning season:9-5 | 1200 | | = | Dawn lights Machapuchare and the Annapurna wall.
      World Peace Pagoda Pokhara | 28.2010 83.9447 | viewpoint 4 2h30 views hiking steps | 0 | | Shanti Stupa, Pokhara | Cross the lake by boat and climb through forest.
      Pokhara Paragliding | 28.2430 83.9600 | experience 4 2h adventure views season:9-5 | 9000 | | | Tandem flights share thermals with vultures.
      International Mountain Museum | 28.1905 83.9815 | museum 3 1h30 history science indoor | 750 | | = | Old equipment tells of the first great ascents.
      Devi's Fall and Gupteshwor Cave | 28.1900 83.9590 | nature 2 1h nature steps | 200 | | Davis Falls | A stream vanishes into a cave temple across the road.
      Annapurna Base Camp Trek / Annapurna Base Camp / ABC Trek / Annapurna Sanctuary | 28.5300 83.8780 | hike 5 8d hiking views strenuous season:3-5,10-12 | USD 550 | | | Stone stairs lead to a ring of peaks at 4,130 metres.
      Poon Hill Trek / Poon Hill / Ghorepani | 28.4000 83.6895 | hike 4 4d hiking views strenuous season:10-5 | USD 260 | | Poon Hill | The usual first trek passes villages and rhododendron woods.
      Annapurna Circuit / Annapurna Circuit Trek / Thorong La | 28.7935 83.9385 | hike 4 13d hiking views strenuous season:3-5,10-11 | USD 900 | | Thorong La | Rest at Manang before the 5,416-metre pass.
      Mardi Himal Trek | 28.4700 83.9250 | hike 3 5d hiking views strenuous season:3-5,10-12 | USD 320 | | | A ridge path climbs right under Machapuchare.
      Muktinath and Lower Mustang / Muktinath / Mustang | 28.8167 83.8715 | religious 3 3d views history season:3-11 | USD 250 | | Muktinath | Jeeps follow the Kali Gandaki gorge into high desert.
    stages: |
      Annapurna Base Camp Trek | Ghandruk 28.376 83.807, Chhomrong 28.420 83.818, Dovan 28.470 83.870, Deurali 28.497 83.897, Annapurna Base Camp 28.530 83.878, Bamboo 28.461 83.859, Jhinu Danda 28.410 83.823, Pokhara 28.210 83.958
      Poon Hill Trek | Ulleri 28.355 83.735, Ghorepani 28.402 83.700, Tadapani 28.397 83.765, Pokhara 28.210 83.958
      Annapurna Circuit | Dharapani 28.520 84.358, Chame 28.552 84.241, Upper Pisang 28.617 84.152, Manang 28.667 84.020, Manang 28.667 84.020, Yak Kharka 28.723 83.974, Thorong Phedi 28.777 83.973, Muktinath 28.816 83.863, Marpha 28.753 83.687, Kalopani 28.640 83.598, Tatopani 28.496 83.654, Ghorepani 28.402 83.700, Pokhara 28.210 83.958

  np-chitwan:
    name: Chitwan / Chitwan National Park / Sauraha
    at: 27.5790 84.4960
    fame: 4
    summary: Lowland grass and forest shelter one-horned rhinos and a few visible tigers.
    themes: safari wildlife nature
    nights: 2
    months: 10-4
    highs: 22 26 32 35 35 35 33 33 33 31 28 24
    rain: 17 16 22 60 170 360 580 450 300 75 6 12
    room: 50
    airports: BHR KTM
    around: driver
    dishes: dal bhat, taas, Tharu fish curry
    sights: |
      Chitwan Jeep Safari / Chitwan Safari | 27.5400 84.4600 | safari 5 4h30 wildlife kids daily season:10-6 | 5000 | | | Rhinos are easiest to see once the grass is cut in January.
      Rapti River Canoe Trip | 27.5720 84.4900 | boat 4 2h wildlife morning season:10-6 | 3500 | | | Dugouts drift past gharials and kingfishers.
      Chitwan Jungle Walk | 27.5600 84.5050 | hike 3 3h30 wildlife adventure season:10-6 | 4000 | | | Two guides go with you, and the risk is real.
      Bishazari Tal / Twenty Thousand Lakes | 27.6180 84.4370 | nature 2 2h30 wildlife nature | 2000 | | Bishazari Tal | Oxbow lakes in the buffer forest are rich in birds.
      Tharu Stick Dance | 27.5830 84.4970 | show 2 1h art kids evening | 400 | | | Villagers perform nightly in Sauraha.
      Lumbini / Maya Devi Temple | 27.4696 83.2758 | religious 4 3h history tour:3h30 | 8000 | | Maya Devi Temple, Lumbini | Monasteries of many nations surround the Buddha's birthplace.

  np-bandipur:
    name: Bandipur
    at: 27.9380 84.4070
    fame: 2
    summary: A car-free Newar hill town breaks the road from Kathmandu to Pokhara.
    themes: countryside history mountains
    nights: 1
    months: 10-4
    highs: 18 21 25 28 29 29 28 28 27 25 22 19
    rain: 20 25 40 95 220 350 480 380 220 55 6 14
    room: 35
    airports: PKR KTM
    around: transit
    dishes: dal bhat, bara, choila
    sights: |
      Bandipur Bazaar | 27.9378 84.4068 | neighbourhood 4 1h30 architecture history food | 0 | | | Merchants' brick houses line one paved street.
      Thani Mai Temple | 27.9370 84.4010 | viewpoint 4 1h15 views steps morning | 0 | | | Cloud often fills the valley below at sunrise.
      Siddha Cave | 27.9490 84.4200 | hike 3 3h30 nature adventure strenuous | 400 | | | Slippery steps drop to a huge bat-filled cavern.
      Bandipur Tundikhel | 27.9410 84.4100 | viewpoint 3 40m views afternoon | 0 | | | The old parade ground faces the Himalaya.

  np-lukla:
    name: Lukla
    at: 27.6880 86.7310
    fame: 3
    summary: The airstrip village starts every Everest trek; keep spare days for cancelled flights.
    themes: hiking mountains adventure
    nights: 1
    months: 3-5 10-11
    highs: 8 9 13 16 17 18 18 18 17 15 12 9
    rain: 15 25 40 65 130 330 560 520 290 70 10 10
    room: 25
    airports: LUA
    around: transit
    dishes: dal bhat, Sherpa stew, Tibetan bread
    sights: |
      Everest Base Camp Trek / Everest Base Camp / EBC / Kala Patthar | 28.0030 86.8550 | hike 5 12d hiking views strenuous season:3-5,9-12 | USD 1000 | | | Twelve days with a guide include two for acclimatising.
      Everest View Trek / Mount Everest / Everest / Namche Bazaar / Tengboche Monastery | 27.8165 86.7225 | hike 4 5d hiking views history strenuous season:2-5,9-12 | USD 450 | | Hotel Everest View | See Everest and the Sherpa capital while staying below 4,000 metres.
      Gokyo Lakes Trek / Gokyo Ri | 27.9540 86.6950 | hike 3 11d hiking views strenuous season:3-5,10-11 | USD 950 | | Gokyo Lakes | A quieter valley leads to turquoise lakes beside a glacier.
      Tenzing-Hillary Airport Viewpoint | 27.6880 86.7325 | viewpoint 2 40m views morning | 0 | | Tenzing-Hillary Airport | Watch planes land on the short sloping runway.
    stages: |
      Everest Base Camp Trek | Phakding 27.740 86.713, Namche Bazaar 27.805 86.711, Namche Bazaar 27.805 86.711, Tengboche 27.836 86.764, Dingboche 27.893 86.831, Dingboche 27.893 86.831, Lobuche 27.948 86.810, Gorak Shep 27.981 86.829, Pheriche 27.895 86.819, Namche Bazaar 27.805 86.711, Phakding 27.740 86.713, Lukla 27.688 86.731
      Everest View Trek | Phakding 27.740 86.713, Namche Bazaar 27.805 86.711, Khumjung 27.823 86.717, Monjo 27.771 86.723, Lukla 27.688 86.731
      Gokyo Lakes Trek | Phakding 27.740 86.713, Namche Bazaar 27.805 86.711, Namche Bazaar 27.805 86.711, Dole 27.868 86.729, Machhermo 27.903 86.717, Gokyo 27.954 86.695, Gokyo 27.954 86.695, Dole 27.868 86.729, Namche Bazaar 27.805 86.711, Phakding 27.740 86.713, Lukla 27.688 86.731

areas:
  everest-region:
    name: Everest Region / Khumbu / Sagarmatha National Park
    months: 3-5 10-11
    route: np-kathmandu np-lukla np-kathmandu

  annapurna:
    name: Annapurna / Annapurna Region / Annapurnas
    months: 3-5 10-11
    stops: np-pokhara

links: |
  np-kathmandu np-pokhara | bus 8h | 12
  np-kathmandu np-pokhara | flight 30m | 100
  np-kathmandu np-chitwan | bus 6h | 10
  np-pokhara np-chitwan | bus 5h | 9
  np-kathmandu np-bandipur | bus 5h30 | 10
  np-bandipur np-pokhara | bus 2h45 | 6
  np-bandipur np-chitwan | transfer 2h45 | 25
  np-kathmandu np-lukla | flight 40m | 210
