currency: AED
months: 11-3
stops: ae-dubai ae-abu-dhabi ae-ras-al-khaimah

destinations:
  ae-dubai:
    name: Dubai / Dubaï / Dubái
    at: 25.1972 55.2744
    fame: 5
    summary: Towers, malls and beaches along a long coast, too hot for daytime walking from June to September.
    themes: city beaches family nightlife desert
    nights: 4
    months: 11-3
    highs: 24 26 29 34 38 40 41 42 39 36 31 26
    rain: 18 22 20 7 0 0 1 0 0 1 4 14
    room: 150
    airports: DXB DWC SHJ
    around: transit
    dishes: machboos, shawarma, luqaimat, karak chai
    eat: Deira, Satwa, Dubai Marina, DIFC
    stay: Downtown, Dubai Marina, Jumeirah, Bur Dubai
    dayTrips: ae-abu-dhabi
    sights: |
      Burj Khalifa / At the Top | 25.1972 55.2742 | viewpoint 5 1h40 views architecture indoor kids step-free | 180 | Mo-Su 09:00-23:00 | = | Book ahead; sunset slots cost more.
      Dubai Fountain | 25.1952 55.2753 | landmark 4 35m views family kids evening step-free | 0 | Mo-Su 18:00-23:00 | The Dubai Fountain | Shows run about every half hour.
      Dubai Mall and Aquarium / Dubai Mall / Dubai Aquarium | 25.1978 55.279 | market 4 2h15 shopping family indoor kids step-free | 0 | Mo-Su 10:00-23:00 | Dubai Mall | The main tank is free to see from outside.
      Al Fahidi Historical District / Al Bastakiya / Old Dubai | 25.2637 55.3 | neighbourhood 4 1h20 history architecture kids morning | 0 | | Al Fahidi Historical Neighbourhood | Wind-tower houses stand near the one-dirham creek boats.
      Gold and Spice Souks / Gold Souk / Dubai Spice Souk | 25.27 55.2975 | market 4 1h15 shopping history kids | 0 | Mo-Su 10:00-21:00 | Dubai Gold Souk | Cross the creek by abra and expect to bargain.
      Museum of the Future | 25.2191 55.2819 | museum 3 1h50 science architecture family indoor kids step-free | 169 | Mo-Su 09:30-19:00 | = | Timed tickets can sell out weeks ahead.
      Dubai Marina | 25.0785 55.14 | neighbourhood 3 1h40 food views nightlife kids evening step-free | 0 | | = | The waterside promenade comes alive after dark.
      Kite Beach | 25.162 55.207 | beach 3 2h30 beaches family kids | 0 | | | A public beach with showers and food kiosks.
      Souk Madinat Jumeirah | 25.1335 55.1855 | market 3 1h05 shopping views kids | 0 | Mo-Su 10:00-23:00 | Madinat Jumeirah | The terraces look towards the Burj Al Arab.
      Dubai Frame | 25.2355 55.3004 | viewpoint 3 1h05 views family indoor kids step-free | 50 | Mo-Su 09:00-21:00 | = | One side faces the old city and the other the new.
      Aquaventure / Atlantis The Palm | 25.1335 55.12 | amusement 3 5h30 family kids morning | 330 | Mo-Su 10:00-17:30 | | A very large water park at the tip of the Palm.
      Dubai Desert Safari / Lahbab dunes | 24.9700 55.6200 | experience 5 4h30 adventure nature kids afternoon tour:50m | 250 | | | A rough dune drive is followed by dinner at a camp.
      Burj Al Arab | 25.1412 55.1853 | landmark 4 30m architecture views | 0 | | = | See the sail-shaped hotel from the public beach next door.
      Palm Jumeirah / The Palm / The View at The Palm | 25.1135 55.1395 | viewpoint 4 1h30 views architecture step-free kids | 110 | | Palm Jumeirah | The island's shape shows only from the tower's deck.
      JBR Beach / Jumeirah Beach | 25.0790 55.1325 | beach 4 4h beaches kids daily season:10-5 | 0 | | | Restaurants and showers line the sand below the towers.
      Dubai Creek Abra Ride / Dubai Creek | 25.2650 55.2950 | boat 4 30m views history kids | 2 | | | Wooden ferries shuttle between Bur Dubai and Deira.
      Jumeirah Mosque | 25.2340 55.2655 | religious 3 1h15 architecture history | 45 | | = | Guided visits welcome questions, daily except Friday.
      Dubai Miracle Garden | 25.0600 55.2445 | park 3 1h45 nature kids step-free season:10-5 | 105 | | = | Flowers cover arches, cottages and a full-size airliner.
      Global Village Dubai | 25.0690 55.3070 | amusement 3 3h30 food shopping kids evening season:11-4 | 30 | | Global Village (Dubai) | National pavilions sell street food beside a funfair.
      Ski Dubai / Mall of the Emirates | 25.1172 55.1983 | amusement 3 2h30 family indoor kids | 270 | | Ski Dubai | Warm clothing is lent for the indoor snow.
      Alserkal Avenue | 25.1415 55.2260 | gallery 2 1h30 art | 0 | | = | Contemporary galleries occupy a block of warehouses.
      Sharjah Museum of Islamic Civilization / Sharjah | 25.3650 55.3890 | museum 2 1h30 history art indoor | 20 | | Sharjah Museum of Islamic Civilization | Astrolabes and manuscripts fill a domed former market.
      Hatta Dam / Hatta | 24.7840 56.1130 | nature 3 3h nature adventure kids car:1h40 season:10-4 | 60 | | | Kayak on a green reservoir in the Hajar mountains.

  ae-abu-dhabi:
    name: Abu Dhabi / Abou Dabi / Abu Dabi
    at: 24.4750 54.3500
    fame: 4
    summary: The quieter capital has a vast white mosque, major museums and theme parks.
    themes: city art family beaches
    nights: 2
    months: 11-3
    highs: 24 26 30 35 39 41 42 43 40 36 31 26
    rain: 12 15 14 5 0 0 0 0 0 0 2 8
    room: 130
    airports: AUH DXB
    around: transit
    dishes: machboos, harees, grilled hammour, luqaimat
    stay: the Corniche, Saadiyat Island, Yas Island
    sights: |
      Sheikh Zayed Grand Mosque / Sheikh Zayed Mosque | 24.4125 54.4745 | religious 5 2h architecture art step-free afternoon | 0 | | Sheikh Zayed Grand Mosque | Cover arms and legs; women also need a headscarf.
      Louvre Abu Dhabi | 24.5337 54.3983 | gallery 5 2h30 art architecture indoor step-free | 70 | Tu-Su 10:00-18:30 | = | Art from many cultures sits under a perforated dome.
      Qasr Al Watan | 24.4623 54.3055 | palace 4 2h architecture indoor step-free | 65 | | = | The state palace opens its immense halls.
      Qasr Al Hosn | 24.4822 54.3548 | museum 3 1h15 history | 30 | | = | The city's oldest building began as a watchtower.
      Abu Dhabi Corniche | 24.4730 54.3370 | beach 3 2h30 beaches kids step-free | 0 | | | Cycle paths run behind calm public beaches.
      Saadiyat Beach | 24.5480 54.4360 | beach 4 4h beaches daily season:10-5 | 60 | | | Turtles nest in dunes behind white sand.
      Ferrari World | 24.4838 54.6070 | amusement 4 6h family adventure indoor kids | 345 | | Ferrari World Abu Dhabi | The big roller coasters have height limits.
      Warner Bros. World Abu Dhabi | 24.4910 54.5990 | amusement 3 6h family indoor kids | 345 | | = | This indoor park suits younger children.
      Emirates Palace | 24.4617 54.3173 | landmark 3 45m architecture | 0 | | = | Book coffee to see the gilded hotel's interior.
      Jubail Mangrove Park | 24.5450 54.4850 | nature 2 1h15 nature kids | 15 | | | Walk the boardwalk when the tide is in.
      Al Ain Oasis / Al Ain | 24.2170 55.7680 | park 3 3h history nature car:1h40 | 0 | | Al Ain Oasis | Old channels water date palms near mud-brick forts.

  ae-ras-al-khaimah:
    name: Ras Al Khaimah / RAK
    at: 25.6900 55.7800
    fame: 2
    summary: Cheaper beach resorts lie under the country's highest mountains.
    themes: beaches adventure family
    nights: 3
    months: 10-4
    highs: 25 26 30 35 40 42 43 42 40 37 31 27
    rain: 20 25 28 9 1 0 1 0 1 3 7 18
    room: 140
    airports: DXB RKT SHJ
    around: car
    dishes: machboos, grilled hammour, luqaimat
    sights: |
      Jebel Jais | 25.9350 56.1300 | viewpoint 5 3h views adventure car:1h15 | 0 | | | A smooth mountain road climbs to viewpoints and a long zip line.
      Al Marjan Island | 25.6750 55.7420 | beach 4 4h beaches kids daily | 0 | | | Resorts line four artificial islands.
      Al Hamra Beach | 25.6930 55.7770 | beach 3 4h beaches kids daily | | | | Hotels sell day passes for the sand and pools.
      Al Jazirah Al Hamra | 25.7080 55.7970 | ruins 3 1h history | 0 | | = | A pearling village stands abandoned since the 1960s.
      Dhayah Fort | 25.8870 56.0590 | ruins 3 45m history views steps | 0 | | = | Steps climb to a small fort above date gardens.
      Musandam Dhow Cruise / Musandam / Khasab | 26.2000 56.3300 | boat 4 5h nature wildlife tour:2h | 330 | | | Bring a passport for Oman's fjords and dolphins.

links: |
  ae-dubai ae-abu-dhabi | bus 2h | 6
  ae-dubai ae-abu-dhabi | car 1h30
  ae-dubai ae-ras-al-khaimah | car 1h15
  ae-dubai om-muscat | bus 7h | 25
