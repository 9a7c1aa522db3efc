currency: KRW
months: 4-6 9-11
stops: kr-seoul kr-busan kr-gyeongju kr-jeju

destinations:
  kr-seoul:
    name: Seoul / Séoul / Seúl
    at: 37.5665 126.983
    fame: 5
    summary: Palaces, markets and mountain paths on an easy metro; each palace closes on either Monday or Tuesday.
    themes: city food history nightlife
    nights: 4
    months: 4-6 9-11
    highs: 2 5 11 18 24 28 29 30 26 20 12 4
    rain: 17 28 37 73 104 130 414 348 142 52 51 23
    room: 105
    airports: ICN GMP
    around: transit
    dishes: Korean barbecue, bibimbap, tteokbokki, samgyetang, fried chicken
    eat: Gwangjang Market, Euljiro, Ikseon-dong, Mapo
    stay: Myeongdong, Insadong, Hongdae
    dayTrips: kr-jeonju kr-sokcho
    sights: |
      Gyeongbokgung Palace / Gyeongbokgung | 37.5786 126.977 | palace 5 2h history architecture kids morning step-free | 3000 | Mo,We-Su 09:00-17:00 | Gyeongbokgung | The guard changes at ten and two; entry is free in hanbok.
      Changdeokgung Palace / Secret Garden / Changdeokgung | 37.5794 126.991 | palace 5 2h15 history nature | 3000 | Tu-Su 09:00-17:30 | Changdeokgung | The rear garden needs a separate timed ticket.
      Bukchon Hanok Village / Bukchon | 37.5826 126.9836 | neighbourhood 5 1h10 architecture history kids steps | 0 | Mo-Su 10:00-17:00 | = | The residential lanes are closed to visitors outside these hours.
      N Seoul Tower / Namsan Tower | 37.5512 126.9882 | viewpoint 4 1h40 views kids evening step-free | 26000 | Mo-Su 10:00-22:30 | = | The hilltop has good views even without the tower ticket.
      National Museum of Korea | 37.524 126.9804 | museum 4 2h30 history art indoor kids step-free | 0 | Mo-Su 10:00-17:30 | = | Find the room with the two pensive bodhisattvas.
      Gwangjang Market | 37.57 126.9996 | market 4 1h10 food indoor kids step-free | 0 | Mo-Su 09:00-22:00 | = | Take a bench for mung bean pancakes, and bring cash.
      Myeongdong | 37.5637 126.985 | neighbourhood 4 1h30 shopping food kids evening step-free | 0 | | Myeong-dong | Food carts arrive in the late afternoon.
      Insadong | 37.574 126.9853 | neighbourhood 3 1h10 shopping art kids step-free | 0 | | Insa-dong | The place for paper, ceramics and teahouses.
      War Memorial of Korea | 37.5366 126.9772 | museum 4 2h history indoor step-free | 0 | Tu-Su 09:30-18:00 | = | Focus on the Korean War rooms.
      Hongdae | 37.5545 126.9225 | neighbourhood 3 2h nightlife shopping evening | 0 | | Hongdae (area) | Buskers and clubs surround the art university.
      Cheonggyecheon Stream | 37.5691 126.9787 | park 3 40m nature family kids | 0 | | | A sunken walkway with stepping stones crosses downtown.
      Dongdaemun Design Plaza / DDP | 37.567 127.0095 | landmark 3 50m architecture art kids evening step-free | 0 | | = | Zaha Hadid's curves look best when lit.
      Deoksugung Palace | 37.5658 126.9751 | palace 3 1h history architecture kids step-free | 1000 | Tu-Su 09:00-21:00 | Deoksugung | This small palace stays open in the evening.
      Jogyesa Temple | 37.5739 126.9819 | religious 2 30m history kids | 0 | | Jogyesa | Lanterns roof the courtyard around Buddha's birthday.
      Leeum Museum of Art | 37.5384 126.9991 | gallery 3 1h40 art architecture indoor step-free | 20000 | Tu-Su 10:00-18:00 | = | Celadon and contemporary art share three architect-designed buildings.
      Namdaemun Market | 37.5592 126.9776 | market 3 1h shopping food kids | 0 | Mo-Sa 09:00-17:00 | = | Look for the alley of hand-cut noodle stalls.
      Lotte World | 37.5111 127.0982 | amusement 3 5h family indoor kids step-free | 64000 | Mo-Su 10:00-21:00 | = | Much of the theme park is indoors.
      Yeouido Hangang Park | 37.5284 126.934 | park 2 1h20 nature family kids evening step-free | 0 | | | Hire a bicycle or join the riverside picnics.
      Bukhansan National Park | 37.6587 126.978 | nature 3 5h hiking views morning strenuous | 0 | | = | The Baegundae summit route is steep, with cables near the top.
      Bongeunsa Temple | 37.515 127.0573 | religious 2 45m history kids | 0 | Mo-Su 05:00-22:00 | Bongeunsa | A wooded temple faces the COEX mall and its library.
      Korean Demilitarized Zone / DMZ / Korean DMZ / Third Tunnel | 37.9165 126.6985 | experience 5 4h history steps morning tour:1h15 | 70000 | Tu-Su 08:00-16:00 | Third Tunnel of Aggression | Bring your passport for the tunnel and the view into the North.
      Hwaseong Fortress / Suwon | 37.2870 127.0120 | landmark 3 3h history hiking steps train:1h | 8000 | | = | Nearly six kilometres of wall circle old Suwon.
      Nami Island / Namiseom | 37.7915 127.5255 | park 3 3h nature family kids train:1h30 | 32000 | | Namiseom | The avenues of trees are best in late October.
      Starfield Library / Gangnam / COEX | 37.5100 127.0600 | landmark 3 1h architecture shopping indoor step-free | 0 | | Starfield COEX Mall | Bookshelves rise thirteen metres inside the Gangnam mall.

  kr-busan:
    name: Busan / Pusan
    at: 35.1570 129.0590
    fame: 4
    summary: Korea's great port has city beaches, fish markets and painted hillside streets.
    themes: city beaches food
    nights: 3
    months: 4-6 9-11
    highs: 8 10 14 18 22 25 28 30 26 23 17 10
    rain: 35 50 90 141 156 188 327 267 161 80 50 34
    room: 80
    airports: PUS
    around: transit
    dishes: dwaeji gukbap, milmyeon, raw fish, ssiat hotteok
    eat: Jagalchi, Seomyeon, Gwangalli
    stay: Haeundae, Seomyeon, Nampo
    dayTrips: kr-gyeongju
    sights: |
      Gamcheon Culture Village / Gamcheon | 35.0975 129.0105 | neighbourhood 5 2h art views kids steps | 0 | | = | War refugees built the terraces that artists later painted.
      Haedong Yonggungsa | 35.1884 129.2233 | religious 5 1h30 history views steps morning | 0 | | = | The temple stands on rocks above the surf.
      Haeundae Beach | 35.1586 129.1603 | beach 4 3h beaches kids | 0 | | = | Lifeguards attend in July and August.
      Jagalchi Market | 35.0967 129.0306 | market 4 1h30 food indoor step-free | 0 | | = | Choose fish downstairs and eat it upstairs.
      Gwangalli Beach | 35.1532 129.1187 | beach 4 2h beaches nightlife views evening | 0 | | = | The bridge is lit nightly, with drone shows on Saturdays.
      Haeundae Sky Capsule / Blueline Park | 35.1595 129.1720 | experience 4 1h30 views kids | 22000 | | | Reserve one of the small cabins that creep along the coast.
      Beomeosa | 35.2840 129.0685 | religious 4 2h history nature steps | 0 | | = | A mountain monastery lies a short bus ride from the metro.
      Taejongdae | 35.0530 129.0870 | nature 3 2h views nature steps | 0 | | = | A loop road leads to cliffs and a lighthouse.
      Gukje Market and BIFF Square | 35.1010 129.0280 | market 3 1h30 food shopping | 0 | | Gukje Market | Queue for the seed-filled pancakes.
      United Nations Memorial Cemetery | 35.1280 129.0970 | landmark 2 1h history step-free | 0 | | = | Korean War dead of many nations lie in clipped gardens.
      Huinnyeoul Culture Village | 35.0785 129.0450 | neighbourhood 3 1h30 views steps | 0 | | | Cafés line a cliff path facing anchored ships.
      Oryukdo Skywalk / Igidae Coastal Walk | 35.1005 129.1245 | hike 3 2h30 hiking views steps | 0 | | | A cliff trail runs north from the glass platform.
      Songdo Marine Cable Car | 35.0765 129.0235 | viewpoint 3 1h15 views kids | 19000 | | | Cabins cross the bay to a wooded headland.
      Spa Land Centum City | 35.1688 129.1295 | spa 3 3h wellness indoor | 26000 | | | A polished Korean bathhouse sits inside a vast department store.

  kr-gyeongju:
    name: Gyeongju
    at: 35.8380 129.2110
    fame: 3
    summary: Grassy royal tombs and temples remain from a thousand years of the Silla kingdom.
    themes: history art
    nights: 2
    months: 4-6 9-11
    highs: 6 9 14 20 25 28 30 31 26 22 15 8
    rain: 32 32 58 80 85 125 215 235 160 70 38 24
    room: 70
    airports: PUS
    around: transit
    dishes: ssambap, Hwangnam bread, tteokgalbi
    eat: Hwangnidan-gil
    sights: |
      Bulguksa / Bulguksa Temple | 35.7900 129.3320 | religious 5 2h history architecture steps | 0 | | = | Eighth-century stone stairs and pagodas survive among the halls.
      Seokguram Grotto | 35.7950 129.3492 | religious 4 1h15 history art steps | 0 | | Seokguram | The granite Buddha is seen through glass.
      Daereungwon Tomb Complex / Tumuli Park | 35.8385 129.2125 | ruins 5 1h15 history kids step-free | 3000 | | Cheonmachong | One of the mounds is open to walk inside.
      Donggung Palace and Wolji Pond / Anapji | 35.8347 129.2267 | palace 4 1h history views evening step-free | 3000 | Mo-Su 09:00-22:00 | = | Come after dark for the reflections.
      Cheomseongdae | 35.8347 129.2190 | landmark 3 30m history science step-free | 0 | | = | The bottle-shaped observatory dates from the seventh century.
      Gyeongju National Museum | 35.8293 129.2280 | museum 4 1h45 history art indoor step-free | 0 | Mo-Su 10:00-18:00 | = | The gold crowns from the tombs are here.
      Woljeonggyo Bridge | 35.8292 129.2180 | landmark 3 45m architecture evening | 0 | | | The rebuilt covered bridge adjoins a village of old houses.
      Hahoe Folk Village / Andong | 36.5390 128.5180 | neighbourhood 3 3h history architecture train:2h | 40000 | | = | A clan village in a river bend keeps its mask dances.
      Hwangnidan-gil | 35.8365 129.2095 | neighbourhood 3 1h30 food shopping | 0 | | | Tiled houses beside the tombs have become cafés.
      Gyeongju Namsan | 35.7950 129.2200 | hike 3 3h30 hiking history strenuous | 0 | | Namsan (Gyeongju) | Rock-cut Buddhas line the trail from Samneung.
      Yangdong Folk Village | 36.0010 129.2540 | neighbourhood 3 2h history architecture steps | 4000 | | = | Nobles' tiled houses stand above their servants' thatched ones.

  kr-jeju:
    name: Jeju / Jeju Island / Jeju-do / Cheju
    at: 33.5000 126.5300
    fame: 4
    summary: A volcanic island of craters, waterfalls and coastal paths, an hour's flight from Seoul.
    themes: island nature hiking beaches romance
    nights: 3
    months: 4-6 9-11
    highs: 9 10 14 18 22 25 29 30 26 22 17 11
    rain: 68 57 91 90 96 171 210 272 228 95 70 56
    room: 85
    airports: CJU
    around: transit
    dishes: black pork, abalone porridge, hairtail stew, hallabong
    stay: Jeju City, Seogwipo, Jungmun
    sights: |
      Seongsan Ilchulbong / Sunrise Peak | 33.4585 126.9420 | nature 5 2h views nature steps morning | 5000 | | = | Stairs climb to the rim of a crater in the sea.
      Hallasan / Mount Halla | 33.3617 126.5292 | hike 5 8h hiking views strenuous morning | 0 | | = | The summit trails need a reservation and an early start.
      Manjanggul Cave | 33.5283 126.7715 | nature 4 1h15 nature science steps | 4000 | | Manjanggul | Check that the lava tube is open, and bring a jumper.
      Udo Island | 33.5030 126.9530 | nature 4 4h nature beaches kids boat:1h30 | 17000 | | | Cycle round the islet from the Seongsan ferry.
      Jeongbang Waterfall | 33.2448 126.5718 | nature 3 45m nature steps | 2000 | | = | The water drops almost straight into the sea.
      Jusangjeolli Cliffs | 33.2378 126.4250 | nature 3 45m nature views | 2000 | | | Waves break against six-sided basalt columns.
      Hyeopjae Beach | 33.3940 126.2395 | beach 4 3h beaches kids | 0 | | | Shallow green water faces a small volcanic island.
      Hamdeok Beach | 33.5433 126.6695 | beach 3 3h beaches kids | 0 | | | The best sand near the city has cafés on the rocks.
      Haenyeo Museum | 33.5237 126.8635 | museum 3 1h history indoor step-free | 1100 | Tu-Su 09:00-17:00 | | It tells the story of the island's women free-divers.
      Dongmun Market | 33.5120 126.5280 | market 3 1h15 food evening | 0 | | | Grills fire up at the night market gate.
      Cheonjiyeon Waterfall | 33.2470 126.5545 | nature 3 45m nature kids step-free | 2000 | | = | A level path leads up a subtropical gorge.
      Osulloc Tea Museum | 33.3058 126.2895 | museum 3 1h15 food step-free | 0 | | | Green tea ice cream is served beside the fields.
      Seopjikoji | 33.4240 126.9305 | nature 3 1h15 views nature | 0 | | | The grassy cape is yellow with rape flowers in spring.

  kr-jeonju:
    name: Jeonju
    at: 35.8150 127.1520
    fame: 3
    summary: The home of bibimbap keeps hundreds of tiled wooden houses.
    themes: food history
    nights: 1
    months: 4-6 9-11
    highs: 5 7 13 20 25 28 30 31 27 22 14 7
    rain: 27 37 54 78 83 160 300 290 130 57 50 36
    room: 60
    airports: ICN
    around: transit
    dishes: bibimbap, bean sprout soup, makgeolli
    sights: |
      Jeonju Hanok Village | 35.8148 127.1526 | neighbourhood 5 2h30 architecture food history | 0 | | = | Stay overnight to see the lanes without crowds.
      Gyeonggijeon | 35.8155 127.1498 | landmark 4 1h history architecture | 3000 | | | The shrine holds the portrait of the first Joseon king.
      Jeondong Cathedral | 35.8133 127.1493 | religious 3 30m architecture history | 0 | | | The brick church marks a site of martyrdom.
      Omokdae | 35.8138 127.1545 | viewpoint 3 45m views steps | 0 | | | A hilltop pavilion stands above the roofs.
      Jeonju Nambu Market | 35.8125 127.1470 | market 3 1h30 food | 0 | | | Night stalls open on Fridays and Saturdays.
      Jeonju Hyanggyo | 35.8125 127.1570 | landmark 3 45m history architecture | 0 | | | Old ginkgos shade a Confucian school.

  kr-sokcho:
    name: Sokcho
    at: 38.2030 128.5900
    fame: 3
    summary: A fishing port lies below the granite peaks of Seoraksan.
    themes: hiking mountains food beaches
    nights: 2
    months: 4-6 9-11
    highs: 4 6 11 17 21 23 27 28 24 19 13 7
    rain: 45 45 55 75 90 120 265 300 250 90 90 40
    room: 65
    airports: ICN GMP
    around: transit
    dishes: squid sundae, dakgangjeong, mulhoe
    sights: |
      Seoraksan National Park / Seoraksan / Seoraksan Cable Car | 38.1730 128.4890 | nature 5 3h nature views | 16000 | | | A cable car climbs to crags that blaze in October.
      Ulsanbawi | 38.1950 128.4740 | hike 5 4h hiking views strenuous | 0 | | = | Some 800 steps finish the climb up the ridge.
      Sinheungsa | 38.1760 128.4845 | religious 3 1h history | 0 | | = | A great bronze Buddha sits on the approach.
      Naksansa | 38.1245 128.6280 | religious 4 2h history views | 0 | | = | The temple stands on a cliff above the sea.
      Sokcho Central Market | 38.2045 128.5900 | market 4 1h30 food indoor | 0 | | | Queue for sweet fried chicken or choose a fish downstairs.
      Abai Village | 38.2015 128.5945 | neighbourhood 3 1h food history | 500 | | | A hand-pulled ferry reaches a settlement of northern refugees.
      Sokcho Beach | 38.1905 128.6035 | beach 3 2h beaches kids | 0 | | | The swimming season is July and August.

links: |
  kr-seoul kr-busan | train 2h35 | 37
  kr-seoul kr-gyeongju | train 2h25 | 31
  kr-busan kr-gyeongju | bus 1h | 5
  kr-busan kr-gyeongju | train 50m | 7
  kr-seoul kr-jeonju | train 1h45 | 22
  kr-jeonju kr-busan | bus 3h15 | 18
  kr-seoul kr-sokcho | bus 2h30 | 15
