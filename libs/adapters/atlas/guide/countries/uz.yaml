currency: USD
months: 4-5 9-10
stops: uz-samarkand uz-bukhara uz-khiva uz-tashkent

destinations:
  uz-samarkand:
    name: Samarkand / Samarqand / Samarcande / Samarcanda
    at: 39.6530 66.9720
    fame: 5
    summary: Timur's capital has the grandest tiled monuments of the Silk Road.
    themes: history art food
    nights: 3
    months: 4-5 9-10
    highs: 7 10 15 22 27 33 35 33 29 22 14 9
    rain: 41 52 73 63 40 7 2 2 3 16 40 39
    room: 55
    airports: SKD TAS
    around: transit
    dishes: plov, samsa, shashlik, Samarkand bread
    sights: |
      Registan / Registan Square | 39.6547 66.9756 | landmark 5 2h30 architecture history | 8 | | Registan | Return after dark to see the three madrasas lit.
      Shah-i-Zinda | 39.6631 66.9879 | religious 5 1h30 architecture art steps morning | 4 | | = | An avenue of blue tombs is quietest at opening time.
      Gur-e-Amir / Gur Emir / Tamerlane's Tomb | 39.6485 66.9692 | religious 5 50m history architecture | 6 | | Gur-e-Amir | Timur lies beneath a gilded dome.
      Bibi-Khanym Mosque | 39.6607 66.9793 | religious 4 50m architecture history | 6 | | = | It was too large for its builders' skill and soon began to crumble.
      Siab Bazaar / Siyob Bazaar | 39.6620 66.9800 | market 3 50m food shopping morning | 0 | Tu-Su 07:00-17:00 | Siyob Bazaar | Buy dried apricots and the heavy local bread.
      Ulugh Beg Observatory | 39.6748 67.0056 | ruins 3 45m science history | 6 | | = | The arc of a giant sextant survives underground.
      Afrasiab Museum | 39.6694 66.9933 | museum 3 1h history art indoor | 5 | | Afrasiab Museum of Samarkand | Seventh-century murals show envoys at the Sogdian court.
      Konigil Paper Mill | 39.6660 67.0340 | experience 2 1h history kids | 2 | | | Paper is made from mulberry bark by water power.
      Shahrisabz / Ak-Saray Palace | 39.0608 66.8294 | ruins 3 3h history architecture tour:1h45 | 40 | | Ak-Saray Palace | A mountain road leads to the gateway of Timur's palace.

  uz-bukhara:
    name: Bukhara / Buxoro / Boukhara / Buchara / Bujará
    at: 39.7735 64.4190
    fame: 4
    summary: A lived-in old city of madrasas, trading domes and shaded pools.
    themes: history art food
    nights: 3
    months: 4-5 9-10
    highs: 7 11 17 25 31 36 38 36 30 23 15 8
    rain: 17 22 28 22 12 2 1 0 1 4 13 15
    room: 50
    airports: BHK
    around: transit
    dishes: oshi sofi, shashlik, manti
    sights: |
      Po-i-Kalyan / Kalyan Minaret / Kalon Mosque | 39.7758 64.4150 | religious 5 1h30 architecture history | 2 | | Po-i-Kalyan | Genghis Khan is said to have spared the minaret.
      Ark of Bukhara | 39.7778 64.4108 | palace 5 1h30 history views steps | 5 | | = | The emirs ruled from behind these bulging walls until 1920.
      Lyab-i Hauz / Lyabi Hauz | 39.7731 64.4206 | neighbourhood 4 1h15 architecture food evening | 0 | | Lyab-i Hauz | Teahouses surround a pool under old mulberry trees.
      Samanid Mausoleum | 39.7770 64.4006 | religious 4 35m architecture history | 2 | | = | Patterned brick alone decorates the tenth-century tomb.
      Bukhara Trading Domes | 39.7765 64.4178 | market 4 1h30 shopping architecture | 0 | | | Embroidery, knives and carpets are sold at the covered crossroads.
      Chor Minor | 39.7748 64.4273 | landmark 3 25m architecture | 0 | | | A four-towered gatehouse hides in the back lanes.
      Bolo Haouz Mosque | 39.7778 64.4075 | religious 3 25m architecture | 0 | | = | Twenty slender wooden pillars hold up a painted porch.
      Sitorai Mokhi-Khosa | 39.8135 64.4410 | palace 3 1h15 history art | 5 | | | The last emir's summer palace mixes Russian and local taste.
      Bozori Kord Hammam | 39.7748 64.4170 | spa 2 1h30 wellness indoor | 35 | | | Steam and a ginger rub are given under medieval vaults.

  uz-khiva:
    name: Khiva / Xiva / Chiwa / Jiva
    at: 41.3783 60.3600
    fame: 4
    summary: A complete mud-walled desert city that is best at dawn and dusk.
    themes: history desert art
    nights: 2
    months: 4-5 9-10
    highs: 3 6 14 23 30 35 37 35 29 21 11 4
    rain: 11 11 18 16 11 4 2 2 2 6 10 10
    room: 50
    airports: UGC
    around: transit
    dishes: shivit oshi, tukhum barak, gumma
    sights: |
      Itchan Kala / Ichan Kala / Khiva Old Town | 41.3781 60.3595 | neighbourhood 5 2h30 history architecture | 20 | | Itchan Kala | One ticket covers most buildings inside the walls.
      Kalta Minor | 41.3783 60.3580 | landmark 4 20m architecture | 0 | | = | The fat turquoise minaret was never finished.
      Kunya Ark / Kuhna Ark | 41.3792 60.3580 | palace 4 1h history views steps afternoon | 0 | | | The watchtower, ticketed separately, has the sunset view.
      Khiva Juma Mosque | 41.3775 60.3600 | religious 4 30m architecture indoor | 0 | | | Over 200 carved columns hold up the dim hall.
      Tash Hauli Palace | 41.3783 60.3620 | palace 4 50m art architecture | 0 | | | The harem court has the finest tiles in town.
      Islam Khoja Minaret | 41.3763 60.3603 | viewpoint 3 35m views strenuous | 8 | | | The dark spiral stair is steep and narrow.
      Ayaz Kala and the Desert Fortresses / Ayaz Kala / Elliq Qala | 42.014 61.028 | ruins 4 3h30 history views steps tour:1h45 | 35 | | Ayaz-Kala | Mud-brick forts have stood here for two thousand years.
      Savitsky Museum / Nukus Museum of Art | 42.4655 59.6125 | gallery 3 2h30 art indoor tour:3h | 55 | Tu-Su 09:00-17:00 | Nukus Museum of Art | Banned Soviet avant-garde art was saved in remote Nukus.
      Aral Sea and Moynaq / Aral Sea / Moynaq Ship Graveyard | 43.790 59.033 | experience 3 2d history adventure season:4-10 | 280 | | Moynaq | Jeeps pass stranded trawlers on the way to a yurt camp.

  uz-tashkent:
    name: Tashkent / Toshkent / Tachkent / Taschkent
    at: 41.3110 69.2750
    fame: 3
    summary: The leafy capital has a huge bazaar, Soviet modernism and an ornate metro.
    themes: city food history
    nights: 2
    months: 4-5 9-10
    highs: 7 10 16 22 28 34 36 35 30 22 14 9
    rain: 55 72 66 63 41 17 3 2 5 24 51 58
    room: 65
    airports: TAS
    around: transit
    dishes: plov, lagman, norin, samsa
    sights: |
      Chorsu Bazaar | 41.3267 69.2350 | market 5 1h30 food shopping morning | 0 | | = | Stalls spread far beyond the turquoise dome.
      Hazrati Imam Complex / Khast Imam | 41.3372 69.2400 | religious 4 1h30 history architecture | 3 | | Hazrati Imam Complex | The city's religious centre is home to one of the oldest Qurans.
      Tashkent Metro / Kosmonavtlar Station | 41.3052 69.2650 | experience 4 1h15 architecture art indoor steps | 0.25 | | | Stop at Kosmonavtlar, Alisher Navoi and Mustaqillik Maydoni.
      Amir Timur Square | 41.3112 69.2797 | landmark 3 35m architecture step-free | 0 | | = | Timur rides before the concrete screen of the Hotel Uzbekistan.
      Tashkent Plov Centre | 41.3478 69.2855 | experience 3 1h food | 6 | | | Rice cooks in giant cauldrons and is best at noon.
      Tashkent Museum of Applied Arts | 41.3008 69.2593 | museum 3 1h art indoor | 4 | | | Embroideries hang in a carved and painted mansion.
      Chimgan and Lake Charvak / Chimgan | 41.550 70.020 | nature 3 5h views hiking tour:1h30 | 50 | | Chimgan | Cable cars and a blue reservoir draw city crowds at weekends.

areas:
  uzbek-silk-road:
    name: Uzbekistan Silk Road / Silk Road cities / Golden Road to Samarkand
    route: uz-tashkent uz-samarkand uz-bukhara uz-khiva
    by: train

links: |
  uz-tashkent uz-samarkand | train 2h15 | 22
  uz-samarkand uz-bukhara | train 1h45 | 16
  uz-tashkent uz-bukhara | train 4h10 | 35
  uz-bukhara uz-khiva | train 6h | 20
  uz-tashkent uz-khiva | night-train 14h | 38
  uz-tashkent kz-almaty | night-train 16h30 | 55
