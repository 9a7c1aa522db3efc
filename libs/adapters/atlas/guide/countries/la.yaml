currency: USD
months: 11-2
stops: la-luang-prabang la-vang-vieng la-vientiane la-pakse

destinations:
  la-luang-prabang:
    name: Luang Prabang / Louangphabang
    at: 19.8920 102.1380
    fame: 4
    summary: Monasteries and French villas share a quiet peninsula on the Mekong.
    themes: history nature food romance
    nights: 3
    months: 10-2
    highs: 28 31 33 35 34 33 32 32 32 31 29 27
    rain: 15 17 35 100 155 190 245 280 165 105 32 13
    room: 50
    airports: LPQ
    around: transit
    dishes: laap, or lam, khao soi, river weed, sticky rice
    sights: |
      Kuang Si Falls / Kuang Si / Kuang Si Waterfall | 19.7490 101.9920 | nature 5 3h nature kids steps morning tour:50m | 10 | | = | Swim in turquoise pools beyond a sanctuary for rescued bears.
      Wat Xieng Thong | 19.8975 102.1432 | religious 5 1h history art | 2 | | = | Sweeping roofs shelter a glass mosaic tree of life.
      Tak Bat / Luang Prabang alms giving | 19.8945 102.1400 | experience 4 45m history dawn | 0 | | | Monks pass at dawn; watch quietly from across the street.
      Mount Phousi | 19.8902 102.1370 | viewpoint 4 1h views steps afternoon | 2 | | Phou si | Over 300 steps lead to a crowded sunset.
      Luang Prabang Royal Palace | 19.8921 102.1357 | palace 4 1h15 history indoor | 3 | | Royal Palace, Luang Prabang | The last king's rooms are as he left them.
      Luang Prabang Night Market | 19.8900 102.1345 | market 4 1h15 shopping food evening kids | 0 | Mo-Su 17:00-22:00 | | Textiles are laid out along the main street.
      Pak Ou Caves | 20.0505 102.2175 | religious 3 1h15 history views steps boat:1h30 | 12 | | = | Thousands of Buddha images fill two river caves.
      UXO Lao Visitor Centre | 19.8790 102.1360 | museum 3 45m history indoor | 0 | | | It explains the bombs still buried in Lao fields.
      Nong Khiaw Viewpoint / Nong Khiaw | 20.5700 102.6230 | hike 3 2d hiking views strenuous | 60 | | | Stay a night by the Nam Ou and climb above the dawn mist.
      Traditional Arts and Ethnology Centre | 19.8875 102.1360 | museum 3 50m art history indoor | 3 | Tu-Su 09:00-17:00 | = | Costumes and tools introduce the highland peoples.
      Wat Mai | 19.8907 102.1348 | religious 3 25m art history | 1 | | Wat Mai Suwannaphumaham | Gilded reliefs cover the front wall.
      Luang Prabang Sunset Cruise | 19.8945 102.1360 | boat 3 1h30 views afternoon | 10 | | | Long boats drift down the Mekong at dusk.

  la-vang-vieng:
    name: Vang Vieng
    at: 18.9240 102.4470
    fame: 3
    summary: Limestone peaks rise across the river from a town of kayaks and balloons.
    themes: adventure nature countryside nightlife
    nights: 2
    months: 10-3
    highs: 28 30 32 33 32 31 30 30 31 31 29 27
    rain: 10 25 60 150 380 600 800 720 450 140 35 10
    room: 35
    airports: VTE LPQ
    around: transit
    dishes: laap, papaya salad, grilled river fish
    sights: |
      Nam Song River Tubing / Vang Vieng tubing | 18.9500 102.4400 | boat 4 3h adventure nature | 10 | | | Float or kayak down to town; avoid free spirits at the bars.
      Vang Vieng Blue Lagoon / Tham Phu Kham | 18.9265 102.3955 | nature 4 2h30 nature kids steps | 2 | | | A swimming hole lies below a cave with a reclining Buddha.
      Nam Xay Viewpoint | 18.9260 102.3720 | viewpoint 5 1h30 views strenuous | 1 | | | A steep scramble ends at a motorbike fixed to the summit.
      Vang Vieng Balloon Flight | 18.9280 102.4510 | experience 4 1h30 views adventure dawn season:10-5 | 130 | | | Balloons rise at dawn and before sunset.
      Tham Chang Cave | 18.9090 102.4420 | nature 3 1h nature steps | 2 | | Tham Chang | Stairs lead to a lit cave with a balcony over the valley.
      Tham Nam Water Cave | 19.0400 102.4240 | experience 3 2h adventure nature season:11-5 | 4 | | | Pull yourself through the cave on an inner tube.

  la-vientiane:
    name: Vientiane
    at: 17.9650 102.6060
    fame: 3
    summary: A low-key capital of temples and cafés on the Mekong.
    themes: history city food
    nights: 2
    months: 11-2
    highs: 29 31 33 35 33 32 32 31 31 31 30 28
    rain: 8 15 40 85 235 270 290 330 290 90 14 4
    room: 40
    airports: VTE
    around: transit
    dishes: khao piak sen, laap, nam khao, khao jee
    sights: |
      Pha That Luang | 17.9767 102.6365 | religious 5 1h history architecture | 2 | | = | The gilded stupa is the national symbol.
      Patuxai | 17.9706 102.6186 | landmark 4 45m views architecture steps | 2 | | = | Climb the victory arch for a view down the avenue.
      Wat Si Saket | 17.9631 102.6116 | religious 4 45m history art | 2 | | = | Cloister niches hold thousands of small Buddhas.
      Buddha Park / Xieng Khuan | 17.9123 102.7653 | park 4 1h30 art kids | 3 | | = | Strange concrete gods crowd a riverside meadow.
      COPE Visitor Centre | 17.9550 102.6180 | museum 4 1h history indoor step-free | 0 | | | It shows how survivors of unexploded bombs get new limbs.
      Vientiane Night Market | 17.9625 102.6045 | market 3 1h15 food shopping evening | 0 | | | Stalls fill the riverbank from sunset.
      Haw Phra Kaew | 17.9615 102.6117 | museum 3 35m art history steps | 2 | | = | The former home of the Emerald Buddha now shows Lao bronzes.

  la-pakse:
    name: Pakse / Paksé / Southern Laos
    at: 15.1210 105.7990
    fame: 2
    summary: The southern base for Khmer ruins, coffee country and the Mekong's islands.
    themes: nature history countryside
    nights: 3
    months: 11-2
    highs: 32 33 35 35 34 32 31 31 31 31 31 30
    rain: 2 8 25 70 220 370 410 500 320 115 22 3
    room: 28
    airports: PKZ
    around: transit
    dishes: Mekong fish laap, Bolaven coffee, noodle soup
    sights: |
      Wat Phou / Vat Phou | 14.8485 105.8150 | ruins 5 2h30 history views steps tour:1h | 22 | | Vat Phou | Frangipani stairs climb to a Khmer shrine and spring.
      Tad Fane / Bolaven Plateau | 15.1820 106.1270 | nature 5 4h nature views food tour:1h | 25 | | | Twin falls drop into a gorge among coffee farms.
      Si Phan Don / 4000 Islands / Four Thousand Islands / Don Det | 13.9720 105.9220 | nature 4 2d nature views | 50 | | Don Det | Sleep on Don Det and cycle to the Mekong's great rapids.
      Wat Phou Salao | 15.0950 105.8080 | viewpoint 3 1h views steps afternoon | 0 | | | A golden Buddha looks across the river to the town.
      Dao Heuang Market | 15.1115 105.8150 | market 2 1h food shopping morning | 0 | | | The south's largest market sells river fish and coffee.

links: |
  la-luang-prabang la-vang-vieng | train 1h15 | 11
  la-vang-vieng la-vientiane | train 1h15 | 10
  la-luang-prabang la-vientiane | train 2h15 | 19
  la-vientiane la-pakse | bus 12h | 20
