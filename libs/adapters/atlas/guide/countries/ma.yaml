currency: MAD
months: 3-5 9-11
stops: ma-marrakesh ma-fez ma-merzouga ma-ait-benhaddou ma-chefchaouen ma-essaouira ma-dades-valley ma-rabat ma-tangier ma-casablanca

destinations:
  ma-fez:
    name: Fez / Fes / Fès
    at: 34.0625 -4.98
    fame: 4
    summary: A huge car-free medieval medina where a licensed guide helps on the first day; many shops close on Fridays.
    themes: history city food
    nights: 2
    months: 3-5 10-11
    highs: 16 17 20 22 26 31 35 35 30 26 20 17
    rain: 65 65 62 58 36 12 2 4 18 52 72 72
    room: 65
    airports: FEZ
    around: transit
    dishes: pastilla, bissara, chicken with preserved lemon, khlii
    eat: Talaa Kebira, Bab Bou Jeloud
    stay: Batha, Ziat
    sights: |
      Fes el-Bali / Fez Medina / Medina of Fez / Fes Medina | 34.0645 -4.978 | neighbourhood 5 2h45 history shopping architecture steps | 0 | | Fes el Bali | Follow Talaa Kebira downhill and take a taxi back up.
      Chouara Tannery / Fez Tanneries | 34.066 -4.971 | landmark 5 40m history shopping morning steps | 20 | | = | Leather shops let you onto their terraces for a tip.
      Bou Inania Madrasa | 34.0622 -4.9827 | religious 4 35m architecture history kids | 20 | Mo-Su 09:00-17:00 | = | Visits pause at prayer times.
      Al-Attarine Madrasa | 34.0652 -4.9737 | religious 4 35m architecture art kids | 20 | Mo-Su 09:00-17:00 | = | Fine tile and stucco beside the Qarawiyyin mosque.
      Bab Bou Jeloud / Blue Gate | 34.0617 -4.984 | landmark 3 20m architecture food kids step-free | 0 | | Bab Bou Jeloud | Rooftop cafés overlook the main gate.
      Nejjarine Museum | 34.0648 -4.9759 | museum 3 45m art architecture indoor steps | 20 | Mo-Su 10:00-17:00 | Funduq al-Najjarin | Woodwork is shown in a restored merchants' inn.
      Marinid Tombs | 34.0697 -4.979 | viewpoint 3 40m views history afternoon steps | 0 | | = | Go by taxi and leave before dark.
      Jnan Sbil Gardens | 34.0592 -4.988 | park 2 40m nature family kids step-free | 0 | Tu-Su 08:00-18:00 | = | Shade and fountains just outside the medina.
      Royal Palace Gates and Mellah | 34.0531 -4.9936 | landmark 3 50m architecture history kids | 0 | | | The brass doors stand beside the old Jewish quarter; the palace is closed.
      Al-Qarawiyyin Mosque / University of al-Qarawiyyin / Kairaouine Mosque | 34.0648 -4.9733 | religious 3 20m history architecture | 0 | | University of al-Qarawiyyin | Non-Muslims can look into the courtyard from its doors.
      Volubilis | 34.0728 -5.5547 | ruins 4 2h history architecture steps tour:1h30 | 350 | | = | Roman mosaics lie in place, with very little shade.
      Meknes Medina / Meknes / Bab Mansour | 33.8927 -5.5645 | neighbourhood 3 3h history architecture train:45m | 80 | | Bab Mansur al-'Alj | See the great gate, the market square and Moulay Ismail's tomb.
      Azrou Cedar Forest / Ifrane National Park | 33.4260 -5.1550 | nature 2 2h wildlife nature kids tour:1h30 | 400 | | | Barbary macaques live among the cedars beyond Ifrane.

  ma-marrakesh:
    name: Marrakesh / Marrakech / Marrakesch / Marraquech
    at: 31.6258 -7.9891
    fame: 5
    summary: A walled city of souks and courtyard palaces, with fierce heat in summer.
    themes: city history food romance
    nights: 3
    months: 3-5 10-11
    highs: 19 21 24 26 29 33 37 37 32 28 23 20
    rain: 30 32 34 30 16 4 1 3 9 21 36 26
    room: 90
    airports: RAK
    around: transit
    dishes: tanjia, lamb and prune tagine, couscous, harira, mechoui
    eat: Jemaa el-Fnaa, Mouassine, Gueliz
    stay: the medina, the Kasbah, Hivernage
    dayTrips: ma-imlil ma-essaouira
    sights: |
      Jemaa el-Fnaa / Djemaa el-Fna / Jemaa el-Fna | 31.6258 -7.9892 | market 5 1h30 food nightlife kids evening step-free | 0 | | Jemaa el-Fnaa | Food stalls set up at dusk; performers expect payment for photographs.
      Marrakesh Souks / Marrakech Souks / Marrakech Medina / Medina of Marrakesh | 31.629 -7.9872 | market 5 2h shopping history | 0 | Mo-Su 10:00-20:00 | | Keep right for mopeds and decline unrequested guides.
      Bahia Palace / Palais Bahia | 31.6216 -7.9822 | palace 5 1h10 architecture history kids morning | 100 | Mo-Su 09:00-17:00 | = | Come at opening, before groups fill the painted rooms.
      Majorelle Garden / Jardin Majorelle | 31.6416 -8.003 | park 4 1h10 nature art kids step-free | 170 | Mo-Su 08:30-18:00 | Majorelle Garden | Timed tickets are sold online.
      Ben Youssef Madrasa / Medersa Ben Youssef | 31.632 -7.9862 | religious 5 50m architecture history kids steps | 50 | Mo-Su 09:00-19:00 | = | Go upstairs to the students' cells.
      Koutoubia Mosque / Koutoubia | 31.6238 -7.9936 | religious 3 25m architecture history kids step-free | 0 | | Kutubiyya Mosque | Non-Muslims see the minaret from the gardens.
      Saadian Tombs | 31.6173 -7.9887 | landmark 3 45m history architecture | 100 | Mo-Su 09:00-17:00 | = | There is usually a line to look into the main chamber.
      El Badi Palace | 31.6183 -7.9858 | ruins 3 1h history views kids steps | 100 | Mo-Su 09:00-17:00 | = | Storks nest on the walls of the vast courtyard.
      Le Jardin Secret | 31.6307 -7.9897 | park 3 45m nature architecture kids | 100 | Mo-Su 09:30-18:00 | | A quiet pause in the middle of the souks.
      Dar el Bacha Museum | 31.6314 -7.9925 | museum 3 50m architecture art indoor | 70 | Tu-Su 10:00-18:00 | Dar el Bacha | The tiled courtyard has a very popular coffee room.
      Yves Saint Laurent Museum / Musée Yves Saint Laurent / YSL Museum | 31.6428 -8.0034 | museum 3 1h art indoor step-free | 140 | Mo,Tu,Th-Su 10:00-18:00 | Yves Saint Laurent Museum in Marrakesh | Gowns and sketches are shown next to the Majorelle Garden.
      Maison de la Photographie | 31.6320 -7.9844 | gallery 2 50m art history indoor steps | 80 | | | Early photographs of Morocco fill a house with a roof café.
      Menara Gardens | 31.6133 -8.0217 | park 2 45m views history kids | 0 | | Menara gardens | A pavilion and reservoir stand among olive groves.
      Marrakesh Hammam | 31.6297 -7.9912 | spa 3 1h30 wellness indoor afternoon | 450 | | | Expect steam, black soap and a very thorough scrub.
      Agafay Desert / Agafay | 31.4500 -8.1900 | experience 3 3h adventure views kids evening tour:50m | 450 | | | Camel rides and camp dinners take place on stony hills without dunes.
      Ouzoud Falls / Cascades d'Ouzoud / Ouzoud Waterfalls | 32.0153 -6.7194 | nature 4 3h nature hiking steps kids tour:2h45 | 250 | | Ouzoud Falls | Steps lead down past wild macaques to the pools.
      Ourika Valley / Setti Fatma | 31.2260 -7.6750 | nature 3 3h nature hiking steps tour:1h30 | 220 | | Setti-Fatma | Scramble to the waterfalls, then lunch beside the river.
      Marrakesh Balloon Flight | 31.8000 -7.9700 | experience 3 3h adventure views dawn tour:40m | 1900 | | | Flights lift off at dawn with the Atlas behind.

  ma-chefchaouen:
    name: Chefchaouen / Chaouen / Chauen / Blue City of Morocco
    at: 35.1688 -5.2636
    fame: 4
    summary: A blue-washed hill town in the Rif, quietest before the day trippers arrive.
    themes: history mountains hiking romance
    nights: 2
    months: 3-6 9-11
    highs: 15 16 18 20 24 28 32 32 28 23 18 16
    rain: 125 120 100 80 45 12 2 4 28 85 125 140
    room: 60
    airports: TNG TTU FEZ
    around: transit
    dishes: fresh goat's cheese, bissara, goat tagine
    eat: Plaza Uta el-Hammam
    sights: |
      Chefchaouen Medina / Blue Medina | 35.1700 -5.2620 | neighbourhood 5 2h30 architecture shopping steps morning | 0 | | | Some residents ask a few dirhams for photographs of their courtyards.
      Chefchaouen Kasbah | 35.1685 -5.2618 | museum 3 45m history views steps | 80 | | | Climb the tower above a walled garden.
      Plaza Uta el-Hammam | 35.1690 -5.2623 | landmark 3 45m food architecture evening | 0 | | | Cafés face the octagonal minaret of the Great Mosque.
      Spanish Mosque / Bouzaafar Mosque | 35.1655 -5.2556 | viewpoint 4 1h15 views hiking steps afternoon | 0 | | | Walk half an hour uphill for sunset over the town.
      Ras el-Maa | 35.1711 -5.2567 | nature 2 30m nature kids | 0 | | | A mountain spring feeds the old wash houses.
      Akchour Waterfalls / Akchour / God's Bridge | 35.2390 -5.1750 | hike 4 5h hiking nature strenuous tour:45m | 100 | | | One trail leads to the falls and another to a rock arch.

  ma-essaouira:
    name: Essaouira / Mogador / Esauira
    at: 31.5125 -9.7700
    fame: 4
    summary: A walled Atlantic fishing port, cool and windy when Marrakesh is baking.
    themes: beaches history surfing food
    nights: 2
    months: 3-11
    highs: 18 19 20 20 21 22 22 22 23 22 21 19
    rain: 48 38 38 25 9 2 0 1 5 28 55 60
    room: 70
    airports: ESU RAK
    around: transit
    dishes: grilled sardines, fish tagine, amlou
    sights: |
      Essaouira Medina | 31.5135 -9.7690 | neighbourhood 5 2h history shopping | 0 | | | Straight, level lanes make this an easy medina to wander.
      Skala de la Ville / Essaouira Ramparts | 31.5150 -9.7724 | landmark 4 45m history views kids afternoon | 0 | | | Bronze cannon line the sea wall above woodworkers' shops.
      Essaouira Fishing Port / Skala du Port | 31.5095 -9.7745 | market 4 1h food views morning | 0 | | | Pick a fish from the boats and have it grilled.
      Essaouira Beach | 31.5020 -9.7635 | beach 4 3h beaches surfing kids daily | 0 | | | Afternoon wind suits kitesurfers better than sunbathers.
      Bayt Dakira | 31.5127 -9.7712 | museum 2 40m history indoor | 0 | | = | A restored synagogue tells the story of the town's Jews.
      Diabat Dunes | 31.4800 -9.7700 | experience 3 2h adventure beaches kids | 300 | | | Ride a horse or camel along the shore.
      Sidi Kaouki | 31.3550 -9.7980 | beach 3 3h beaches surfing | 0 | | = | A wild surf beach lies half an hour to the south.

  ma-merzouga:
    name: Merzouga
    at: 31.0990 -4.0120
    fame: 4
    summary: Tall Sahara dunes and tented camps, a long day's drive from Fez or Marrakesh.
    themes: desert adventure romance
    nights: 2
    months: 10-4
    highs: 18 21 25 29 34 39 42 41 36 30 23 19
    rain: 5 8 7 6 4 2 1 3 7 11 9 6
    room: 110
    airports: ERH OZZ
    around: driver
    dishes: madfouna, kalia, dates
    sights: |
      Erg Chebbi / Erg Chebbi Dunes / Sahara / Sahara Desert / Moroccan Sahara / Sahara camel trek | 31.1400 -3.9700 | experience 5 3h adventure nature views kids afternoon | 300 | | Erg Chebbi | Camels leave for the camps about an hour before sunset.
      Merzouga Great Dune | 31.1080 -3.9880 | viewpoint 4 1h30 views hiking strenuous morning | 0 | | | Climb for sunrise while the sand is cool.
      Khamlia | 31.0260 -4.0000 | show 3 1h history kids | 50 | | | Village musicians play Gnawa music for donations.
      Mifis Mines Desert Circuit | 31.0600 -3.9100 | experience 3 3h adventure nature | 400 | | | A four-wheel-drive loop passes old mines and nomads' tents.
      Rissani Souk / Rissani | 31.2830 -4.2680 | market 3 1h30 shopping food morning | 0 | Tu,Th,Su 08:00-15:00 | Rissani | Traders bring dates, spices and sheep three days a week.
      Dayet Srji | 31.0950 -4.0550 | nature 2 45m wildlife nature season:12-4 | 0 | | | The lake fills only after rain, when flamingos may come.

  ma-ait-benhaddou:
    name: Aït Benhaddou / Ait Ben Haddou / Ouarzazate
    at: 31.0430 -7.1300
    fame: 4
    summary: An earthen fortress village on the old caravan road, near Ouarzazate's film studios.
    themes: history desert
    nights: 1
    months: 9-5
    highs: 17 19 23 26 30 35 38 37 32 27 21 17
    rain: 9 14 12 6 5 4 2 9 15 17 15 13
    room: 60
    airports: OZZ RAK
    around: car
    dishes: Berber omelette, lamb tagine, couscous
    sights: |
      Ksar of Aït Benhaddou / Ksar Ait Ben Haddou | 31.0472 -7.1289 | landmark 5 2h history architecture views steps kids | 0 | | Aït Benhaddou | Climb to the granary early or late, when the coaches are away.
      Atlas Film Studios / Atlas Studios | 30.9410 -6.9670 | experience 3 1h15 family history kids | 80 | | Atlas Studios | Guides walk you through plaster temples and palaces.
      Taourirt Kasbah | 30.9197 -6.9000 | palace 3 1h history architecture steps | | | Kasbah Taourirt | The Glaoui family's warren of rooms stands in Ouarzazate.
      Telouet Kasbah | 31.2867 -7.2367 | ruins 3 1h history architecture steps car:1h10 | | | = | Earthquake damage may limit entry, but the valley road is worth driving.
      Fint Oasis | 30.8250 -6.9500 | nature 2 1h30 nature hiking | 0 | | | Palms and hamlets hide among black cliffs.

  ma-dades-valley:
    name: Dades Valley / Boumalne Dades / Dadès
    at: 31.4520 -5.9720
    fame: 3
    summary: Red gorges and kasbahs make the usual overnight stop on the way to the dunes.
    themes: mountains hiking desert
    nights: 1
    months: 3-6 9-11
    highs: 13 15 19 22 26 31 35 34 29 23 17 14
    rain: 15 18 18 14 12 6 3 9 18 24 22 16
    room: 60
    airports: OZZ RAK
    around: car
    dishes: vegetable tagine, Berber omelette, harira
    sights: |
      Dades Gorge / Dadès Gorges / Gorges du Dadès | 31.5270 -5.9290 | viewpoint 5 1h30 views nature | 0 | | | A café terrace looks down on the hairpin bends.
      Todra Gorge / Todgha Gorge / Gorges du Todra | 31.5880 -5.5920 | nature 5 1h30 nature hiking kids car:1h20 | 0 | | Todgha Gorge | A level road runs between sheer walls beside the stream.
      Monkey Fingers Canyon | 31.4550 -5.9650 | hike 3 2h30 hiking nature strenuous | 0 | | | A local guide helps in the narrow slots.
      Valley of the Roses / Kalaat M'Gouna | 31.2420 -6.1300 | nature 3 1h30 nature shopping | 0 | | Kalaat M'Gouna | Roses are picked from mid-April to mid-May.
      Kasbah Amridil / Skoura Oasis | 31.0465 -6.5810 | palace 3 1h history architecture steps car:1h20 | 40 | | Kasbah Amridil | A restored family fortress stands in the Skoura palm groves.

  ma-imlil:
    name: Imlil / Atlas Mountains / High Atlas
    at: 31.1360 -7.9190
    fame: 3
    summary: Walnut groves and Amazigh villages lie under North Africa's highest peak.
    themes: hiking mountains countryside
    nights: 2
    months: 4-10
    highs: 11 12 15 17 20 25 29 29 24 20 15 12
    rain: 50 55 65 65 40 14 6 14 26 48 58 50
    room: 55
    airports: RAK
    around: transit
    dishes: Berber tagine, tafarnout bread, walnuts with honey
    sights: |
      Mount Toubkal / Toubkal / Jebel Toubkal | 31.0619 -7.9161 | hike 5 2d hiking adventure strenuous season:4-10 | 1900 | | Toubkal | A guide is compulsory for the 4,167-metre summit.
      Aroumd Village Walk / Armed village | 31.1240 -7.9200 | hike 4 3h hiking views steps kids | 0 | | | Mule paths climb through orchards to a stone village.
      Imlil Waterfalls | 31.1290 -7.9180 | nature 3 1h15 nature steps kids | 0 | | | A short walk ends at juice stalls beside the falls.
      Tizi n'Mzik | 31.1330 -7.9510 | hike 3 5h hiking views strenuous | 0 | | | The pass looks into the Azzaden valley.
      Sidi Chamharouch | 31.0990 -7.9130 | hike 3 5h hiking nature strenuous | 400 | | | Go with a guide and passport to the white boulder shrine.

  ma-rabat:
    name: Rabat
    at: 34.0209 -6.8360
    fame: 3
    summary: The calm capital has a seaside kasbah, royal monuments and little hassle.
    themes: city history art
    nights: 1
    months: 3-11
    highs: 17 18 20 21 23 25 27 28 27 25 21 18
    rain: 80 62 60 46 21 4 1 1 14 58 92 92
    room: 85
    airports: RBA CMN
    around: transit
    dishes: couscous, pastilla, grilled fish
    sights: |
      Kasbah of the Udayas / Kasbah des Oudayas | 34.0314 -6.8361 | neighbourhood 5 1h30 history views steps | 0 | | Kasbah of the Udayas | White lanes lead to a garden and a terrace above the river.
      Hassan Tower / Tour Hassan | 34.0241 -6.8227 | landmark 4 35m history architecture | 0 | | Hassan Tower | An unfinished minaret stands over rows of broken columns.
      Mausoleum of Mohammed V | 34.0226 -6.8220 | landmark 4 25m architecture history steps | 0 | | = | Royal guards watch over the marble tombs.
      Chellah | 34.0067 -6.8203 | ruins 4 1h15 history nature steps kids | 70 | | = | Storks nest over Roman and medieval ruins.
      Rabat Medina | 34.0260 -6.8345 | market 3 1h15 shopping food | 0 | | | Carpet sellers line the Rue des Consuls.
      Mohammed VI Museum of Modern and Contemporary Art | 34.0137 -6.8330 | gallery 3 1h15 art indoor step-free | 60 | We-Mo 10:00-18:00 | = | Moroccan painting hangs beside visiting exhibitions.

  ma-casablanca:
    name: Casablanca
    at: 33.5945 -7.6180
    fame: 4
    summary: The business capital and main air gateway deserves a day for its vast mosque.
    themes: city food
    nights: 1
    months: 3-11
    highs: 18 18 20 21 23 25 26 27 26 24 21 19
    rain: 62 52 48 35 16 3 1 1 10 45 78 72
    room: 85
    airports: CMN
    around: transit
    dishes: fried fish, couscous, gazelle horns
    sights: |
      Hassan II Mosque | 33.6085 -7.6327 | religious 5 1h30 architecture art indoor morning | 140 | | = | Non-Muslims enter on guided tours between prayers.
      Habous Quarter / Quartier Habous | 33.5775 -7.6060 | neighbourhood 3 1h15 shopping architecture | 0 | | Hubous | Arcades shelter booksellers, olive stalls and pastry shops.
      Mohammed V Square | 33.5915 -7.6190 | landmark 3 1h architecture step-free | 0 | | = | Start here for a walk among the Art Deco blocks.
      Ain Diab Corniche | 33.5950 -7.6750 | neighbourhood 3 1h30 views food step-free evening | 0 | | | Cafés and beach clubs line the ocean promenade.
      Casablanca Old Medina | 33.6000 -7.6190 | neighbourhood 2 1h history shopping | 0 | | | Small everyday lanes run down to a sea bastion.
      Casablanca Central Market | 33.5953 -7.6115 | market 2 1h food morning | 0 | | Central Market (Casablanca) | Stalls open oysters and grill fish for lunch.

  ma-tangier:
    name: Tangier / Tanger / Tánger / Tangeri / Tangiers
    at: 35.7850 -5.8125
    fame: 3
    summary: A white port facing Spain, with a kasbah and old literary cafés.
    themes: city history beaches
    nights: 2
    months: 4-10
    highs: 16 17 19 20 23 27 29 30 27 24 20 17
    rain: 100 90 75 62 36 9 1 3 28 88 125 130
    room: 80
    airports: TNG
    around: transit
    dishes: fish tagra, caliente, mint tea
    dayTrips: ma-chefchaouen
    sights: |
      Tangier Kasbah / Kasbah Museum | 35.7885 -5.8128 | neighbourhood 5 1h30 history views steps | 30 | | Kasbah Palace | The sultan's palace is a museum above the strait.
      Tangier Medina / Petit Socco / Grand Socco | 35.7853 -5.8107 | neighbourhood 4 1h30 history shopping steps | 0 | | Petit Socco | Walk between the two market squares and stop for tea.
      Tangier American Legation | 35.7839 -5.8107 | museum 3 50m history art indoor steps | 50 | | American Legation, Tangier | The old mission has rooms devoted to Paul Bowles.
      Caves of Hercules | 35.7600 -5.9392 | nature 3 45m nature kids steps | 80 | | = | The sea opening looks like a map of Africa.
      Cape Spartel / Cap Spartel | 35.7915 -5.9235 | viewpoint 3 45m views | 50 | | | A lighthouse marks the Atlantic entrance to the strait.
      Asilah | 35.4655 -6.0385 | neighbourhood 3 3h art history train:45m | 50 | | = | Murals brighten a small medina behind Portuguese sea walls.
      Tetouan Medina / Tétouan | 35.5710 -5.3670 | neighbourhood 3 3h history architecture bus:1h15 | 60 | | | The Andalusian old town sees few tourists.

  ma-agadir:
    name: Agadir
    at: 30.4150 -9.6000
    fame: 3
    summary: A modern winter-sun resort with surf villages just up the coast.
    themes: beaches surfing family
    nights: 4
    months: 1-12
    highs: 21 22 23 23 24 25 26 27 26 26 24 21
    rain: 40 38 32 17 4 1 0 1 3 22 42 52
    room: 85
    airports: AGA
    around: transit
    dishes: grilled sardines, amlou, fish tagine
    sights: |
      Agadir Beach | 30.4130 -9.6050 | beach 5 4h beaches kids daily | 0 | | | A long promenade backs the sheltered bay.
      Taghazout / Taghazout Beach | 30.5440 -9.7090 | beach 4 4h surfing beaches daily | 0 | | Taghazout | Point breaks are best in winter, and schools run all year.
      Tamraght Beach / Banana Beach | 30.5050 -9.6870 | beach 3 3h surfing beaches | 0 | | | Gentle waves suit a first surfing lesson.
      Agadir Oufella / Agadir Kasbah | 30.4297 -9.6247 | viewpoint 4 1h30 views history kids afternoon | 120 | | | A cable car climbs to the rebuilt fortress.
      Souk El Had | 30.4125 -9.5800 | market 4 1h30 shopping food | 0 | Tu-Su 09:00-20:00 | | The walled market sells argan oil, fruit and leather.
      Paradise Valley Agadir | 30.5880 -9.5300 | nature 3 3h nature hiking steps tour:1h | 220 | | Paradise Valley, Morocco | The rock pools can shrink badly in dry years.
      Taroudant | 30.4710 -8.8770 | neighbourhood 3 3h history shopping tour:1h20 | 300 | | = | Earthen ramparts circle a market town in the Souss.

areas:
  imperial-cities:
    name: Imperial Cities of Morocco / Imperial Cities / Villes impériales / Königsstädte
    route: ma-casablanca ma-rabat ma-fez ma-marrakesh
    by: train

  road-of-a-thousand-kasbahs:
    name: Road of a Thousand Kasbahs / Route des Kasbahs / Marrakech to Fes desert tour / Southern Morocco
    route: ma-marrakesh ma-ait-benhaddou ma-dades-valley ma-merzouga ma-fez
    by: car

  northern-morocco:
    name: Northern Morocco
    stops: ma-chefchaouen ma-tangier ma-fez

links: |
  ma-tangier ma-rabat | train 1h20 | 20
  ma-tangier ma-casablanca | train 2h10 | 25
  ma-casablanca ma-rabat | train 1h | 4
  ma-casablanca ma-marrakesh | train 2h40 | 14
  ma-rabat ma-marrakesh | train 3h45 | 18
  ma-rabat ma-fez | train 2h50 | 11
  ma-casablanca ma-fez | train 3h55 | 15
  ma-fez ma-marrakesh | train 6h40 | 27
  ma-tangier ma-marrakesh | night-train 10h | 38
  ma-fez ma-chefchaouen | bus 4h15 | 11
  ma-tangier ma-chefchaouen | bus 2h45 | 7
  ma-marrakesh ma-essaouira | bus 3h | 10
  ma-marrakesh ma-agadir | bus 3h30 | 13
  ma-essaouira ma-agadir | bus 3h30 | 9
  ma-marrakesh ma-imlil | transfer 1h30 | 18
  ma-marrakesh ma-ait-benhaddou | car 3h40
  ma-marrakesh ma-ait-benhaddou | transfer 4h | 35
  ma-ait-benhaddou ma-dades-valley | car 2h50
  ma-ait-benhaddou ma-dades-valley | transfer 3h | 30
  ma-dades-valley ma-merzouga | car 4h15
  ma-dades-valley ma-merzouga | transfer 4h30 | 40
  ma-ait-benhaddou ma-merzouga | transfer 6h15 | 55
  ma-merzouga ma-fez | car 7h30
  ma-merzouga ma-fez | transfer 8h | 45
  ma-marrakesh ma-merzouga | bus 12h | 28
