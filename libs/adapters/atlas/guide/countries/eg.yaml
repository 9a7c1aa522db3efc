currency: EGP
months: 10-4
stops: eg-cairo eg-luxor eg-aswan eg-hurghada eg-alexandria eg-sharm-el-sheikh

destinations:
  eg-cairo:
    name: Cairo / Kairo / Le Caire / El Cairo / Il Cairo / Giza
    at: 30.0444 31.2357
    fame: 5
    summary: Pyramids and a thousand years of mosques in a huge, congested city; most state sites take cards only.
    themes: history city art
    nights: 4
    months: 10-4
    highs: 19 21 24 29 32 35 35 35 33 30 25 21
    rain: 5 4 4 1 0 0 0 0 0 1 3 5
    room: 85
    airports: CAI SPX
    around: transit
    dishes: koshari, ful medames, ta'ameya, molokhia, om ali
    eat: Zamalek, Downtown, Khan el-Khalili
    stay: Zamalek, Garden City, Giza
    dayTrips: eg-alexandria
    sights: |
      Pyramids of Giza / Great Pyramid / Sphinx / the Pyramids / Giza Pyramids / Great Sphinx / Great Pyramid of Giza / Pyramiden von Gizeh / Pyramides de Gizeh | 29.9792 31.1342 | ruins 5 3h45 history architecture kids morning steps | 700 | Mo-Su 07:00-16:00 | Giza pyramid complex | Going inside a pyramid needs an extra ticket; agree any ride's price first.
      Grand Egyptian Museum / GEM / Tutankhamun's mask | 29.9946 31.1191 | museum 5 3h45 history art indoor kids step-free | 1500 | Mo-Su 09:00-18:00 | = | Book online for Tutankhamun's complete burial goods.
      Egyptian Museum | 30.0478 31.2336 | museum 4 2h history art indoor | 550 | Mo-Su 09:00-17:00 | = | The old Tahrir building still holds the Tanis gold.
      Khan el-Khalili | 30.0477 31.2622 | market 5 1h40 shopping history kids evening | 0 | Mo-Su 10:00-22:00 | = | Bargain, then stop for mint tea.
      Saqqara / Step Pyramid / Pyramid of Djoser | 29.8713 31.2165 | ruins 4 2h45 history morning steps | 600 | Mo-Su 08:00-16:00 | Pyramid of Djoser | Hire a driver and include the carved nobles' tombs.
      Cairo Citadel / Mosque of Muhammad Ali / Citadel of Saladin | 30.029 31.2598 | landmark 4 1h45 history architecture views kids | 550 | Mo-Su 08:00-16:00 | Cairo Citadel | The terrace overlooks the whole old city.
      Al-Muizz Street / Islamic Cairo | 30.051 31.2613 | neighbourhood 4 1h45 history architecture | 0 | | | One daytime ticket covers several monuments, including Qalawun's complex.
      Sultan Hassan Mosque | 30.0323 31.2562 | religious 4 1h architecture history indoor steps | 220 | Mo-Su 09:00-16:30 | Mosque-Madrasa of Sultan Hasan | The ticket includes Al-Rifa'i opposite; avoid Friday midday.
      Coptic Cairo / Hanging Church | 30.0053 31.2301 | religious 4 1h40 history kids steps | 0 | Mo-Su 09:00-16:00 | The Hanging Church | The churches are right outside Mar Girgis metro station.
      National Museum of Egyptian Civilization / NMEC | 30.0084 31.2482 | museum 4 1h40 history indoor step-free | 550 | Mo-Su 09:00-17:00 | = | The royal mummies lie in the lower gallery.
      Ibn Tulun Mosque | 30.0287 31.2495 | religious 3 50m architecture history views kids steps | 0 | Mo-Su 09:00-16:00 | Mosque of Ibn Tulun | The minaret's staircase winds round the outside.
      Gayer-Anderson Museum | 30.0283 31.2508 | museum 2 50m art architecture indoor steps | 100 | Mo-Su 09:00-16:00 | = | Two furnished Ottoman houses adjoin Ibn Tulun.
      Al-Azhar Mosque | 30.0457 31.2627 | religious 3 35m history architecture | 0 | Mo-Su 09:00-17:00 | = | Dress modestly and visit between prayers.
      Al-Azhar Park | 30.0408 31.265 | park 3 1h15 nature views family kids evening step-free | 50 | Mo-Su 09:00-22:00 | = | Lawns and a playground face the minarets at sunset.
      Museum of Islamic Art | 30.0446 31.2527 | museum 3 1h25 art history indoor | 340 | Mo-Su 09:00-17:00 | Museum of Islamic Art, Cairo | A well-displayed collection with few visitors.
      Nile Felucca Ride | 30.0365 31.229 | experience 3 1h05 views family kids afternoon | 400 | | | Boats are hired by the hour from the Garden City bank.
      Cairo Tower | 30.0459 31.2243 | viewpoint 2 1h views kids | 350 | Mo-Su 09:00-23:00 | = | Skip it on hazy days.
      Bab Zuweila | 30.0428 31.2578 | landmark 3 45m history views steps | 100 | Mo-Su 09:00-16:00 | = | Climb the gate, then walk through the tentmakers' street.
      Manial Palace | 30.0274 31.2295 | palace 2 1h10 architecture art indoor | 220 | Mo-Su 09:00-16:00 | Manial Palace and Museum | A prince's ornate residence on Roda Island.
      Zamalek | 30.061 31.2195 | neighbourhood 2 1h30 food nightlife shopping evening | 0 | | = | The island district is the calmest place for dinner.
      Dahshur / Red Pyramid / Bent Pyramid | 29.8085 31.2062 | ruins 3 1h30 history architecture strenuous | 200 | Mo-Su 08:00-16:00 | Red Pyramid | Stoop down long passages into two uncrowded pyramids.
      Memphis Open-Air Museum / Mit Rahina | 29.8495 31.2545 | museum 2 40m history | 200 | | | A fallen colossus of Ramesses II lies near Saqqara.
      Cave Church of St Simon / Monastery of Saint Simon | 30.0305 31.2765 | religious 3 1h architecture history | 0 | | | A huge auditorium is cut into the Mokattam cliffs.
      White Desert / White Desert National Park | 27.2800 28.2000 | nature 4 2d nature adventure season:10-4 | USD 220 | | | Camp among chalk towers after a long drive by way of Bahariya.
      Wadi el-Hitan / Fayoum / Valley of the Whales | 29.2708 30.0439 | nature 3 4h nature science tour:3h | USD 90 | | Wadi al Hitan | Fossil whales lie in the sand beyond the Fayoum lakes.

  eg-luxor:
    name: Luxor / Louxor / Lúxor
    at: 25.6989 32.6421
    fame: 5
    summary: Temples on the Nile's east bank and tombs on the west; give each side a day and start at dawn.
    themes: history art
    nights: 3
    months: 10-3
    highs: 23 26 30 35 39 41 41 41 39 36 29 24
    rain: 1 0 1 0 1 0 0 0 0 1 0 0
    room: 65
    airports: LXR
    around: transit
    dishes: stuffed pigeon, okra tagen, ful medames
    stay: the East Bank Corniche, Al Gezira on the West Bank
    sights: |
      Karnak Temple / Karnak | 25.7188 32.6573 | ruins 5 2h45 history architecture kids morning | 600 | Mo-Su 06:00-17:00 | Karnak | Reach the great columned hall before the coaches.
      Valley of the Kings / Tomb of Tutankhamun / Tal der Könige / Vallée des Rois / Valle de los Reyes | 25.7402 32.6014 | ruins 5 2h45 history art morning steps | 750 | Mo-Su 06:00-17:00 | = | The ticket covers three tombs; Tutankhamun and Seti I cost extra.
      Luxor Temple | 25.6995 32.6391 | ruins 5 1h25 history architecture kids evening | 500 | Mo-Su 06:00-20:00 | = | Arrive at dusk to see it floodlit.
      Temple of Hatshepsut / Deir el-Bahari | 25.7382 32.6066 | ruins 4 1h15 history architecture kids morning steps | 440 | Mo-Su 06:00-17:00 | Mortuary temple of Hatshepsut | The terraces have no shade.
      Medinet Habu | 25.7196 32.601 | ruins 4 1h10 history art kids | 220 | Mo-Su 06:00-17:00 | = | Much original colour survives, with few crowds.
      Deir el-Medina | 25.7283 32.6014 | ruins 3 1h history art steps | 220 | Mo-Su 06:00-17:00 | = | The tomb builders painted their own small tombs vividly.
      Luxor Museum | 25.7077 32.6445 | museum 3 1h10 art history indoor step-free | 400 | Mo-Su 09:00-13:00,17:00-20:00 | = | A small selection of statues, beautifully lit.
      Colossi of Memnon | 25.7206 32.6105 | landmark 3 15m history kids step-free | 0 | | = | A roadside stop on the way to the tombs.
      Luxor Felucca Ride | 25.6975 32.6365 | experience 3 1h15 views family kids afternoon | 400 | | | Check there is wind and agree the price first.
      Nile Cruise / Nile River Cruise / Luxor to Aswan cruise / Nilkreuzfahrt / Croisière sur le Nil | 25.3170 32.5560 | boat 5 4d history views ends:eg-aswan season:9-5 | USD 600 | | | Full-board boats call at Edfu and Kom Ombo on the way.
      Luxor Balloon Flight / Luxor hot air balloon | 25.7320 32.6220 | experience 4 2h30 views adventure dawn | USD 90 | | | Collection is before dawn, and wind can cancel flights.
      Valley of the Queens / Tomb of Nefertari | 25.7280 32.5930 | ruins 3 1h history art steps | 220 | Mo-Su 06:00-17:00 | Valley of the Queens | Nefertari's tomb costs far more and is often closed.
      Ramesseum | 25.7278 32.6106 | ruins 2 45m history | 220 | Mo-Su 06:00-17:00 | = | The toppled colossus is linked to Shelley's Ozymandias.
      Dendera Temple / Temple of Hathor / Dendera | 26.1417 32.6703 | ruins 4 2h history art steps tour:1h20 | USD 50 | | Dendera Temple complex | Cleaned ceilings glow blue with astronomical scenes.
      Abydos / Temple of Seti I | 26.1850 31.9190 | ruins 3 2h history art tour:2h45 | USD 75 | | Temple of Seti I (Abydos) | Fine painted reliefs include a list of the kings.
    stages: |
      Nile Cruise | Esna 25.293 32.556, Edfu 24.978 32.880, Kom Ombo 24.452 32.928, Aswan 24.089 32.897

  eg-aswan:
    name: Aswan / Assuan / Assouan / Asuán
    at: 24.0889 32.8960
    fame: 4
    summary: Islands, sails and Nubian villages on the Nile, and the base for Abu Simbel.
    themes: history romance desert
    nights: 3
    months: 10-3
    highs: 23 26 30 35 39 41 42 42 40 36 29 25
    rain: 0 0 1 0 0 0 0 0 0 1 0 0
    room: 75
    airports: ASW
    around: transit
    dishes: Nile perch tagen, okra stew, karkadeh
    stay: the Corniche, Elephantine Island
    sights: |
      Abu Simbel / Abu Simbel Temples / Abou Simbel | 22.3369 31.6256 | ruins 5 2h history architecture morning tour:3h30 | USD 65 | | Abu Simbel | Minibuses leave at about four in the morning.
      Philae Temple / Philae / Temple of Isis | 24.0253 32.8842 | ruins 5 2h30 history architecture steps kids | 850 | Mo-Su 07:00-16:00 | Philae temple complex | Agree the boatman's return fare and waiting time first.
      Aswan Felucca Ride | 24.0900 32.8920 | boat 4 1h30 views family kids afternoon | 500 | | | Sail among granite islands at sunset.
      Gharb Soheil Nubian Village / Nubian Village | 24.0570 32.8660 | neighbourhood 4 2h30 shopping history kids | 500 | | | A motorboat threads the cataract to painted houses.
      Nubian Museum | 24.0794 32.8892 | museum 3 1h30 history art indoor | 400 | | = | It records the land drowned by Lake Nasser.
      Elephantine Island | 24.0850 32.8870 | ruins 3 1h30 history steps | 200 | | Elephantine | A public ferry crosses to villages and a Nilometer.
      Unfinished Obelisk | 24.0769 32.8954 | ruins 3 40m history steps | 220 | | Unfinished obelisk | It cracked while still attached to the quarry.
      Aswan High Dam | 23.9706 32.8778 | landmark 2 30m science views | 200 | | Aswan Dam | A brief stop gives a view over Lake Nasser.
      Aswan Souk | 24.0950 32.8995 | market 3 1h shopping food evening | 0 | | | Stalls sell hibiscus, spices and baskets.
      Kom Ombo Temple / Kom Ombo | 24.4522 32.9283 | ruins 4 1h15 history architecture tour:1h | USD 30 | | Temple of Kom Ombo | A double temple has a museum of mummified crocodiles.
      Edfu Temple / Temple of Horus / Edfu | 24.9780 32.8734 | ruins 4 1h30 history architecture tour:2h | USD 45 | | Temple of Edfu | The temple keeps its roof and towering gateway.

  eg-alexandria:
    name: Alexandria / Alexandrie / Alejandría / Alessandria d'Egitto
    at: 31.2001 29.8990
    fame: 3
    summary: A faded Mediterranean port with Greek and Roman remains and good seafood.
    themes: history city food
    nights: 2
    months: 3-6 9-11
    highs: 18 19 21 24 27 29 30 31 30 28 24 20
    rain: 52 32 13 3 1 0 0 0 1 9 30 50
    room: 65
    airports: HBE CAI
    around: transit
    dishes: sayadeya, Alexandrian liver, grilled mullet
    sights: |
      Bibliotheca Alexandrina / Library of Alexandria | 31.2089 29.9092 | landmark 5 1h45 architecture history indoor step-free | 150 | | Bibliotheca Alexandrina | Small museums lie beneath the terraced reading room.
      Citadel of Qaitbay | 31.2140 29.8856 | landmark 4 1h15 history views steps kids | 200 | | = | The fort stands where the ancient lighthouse stood.
      Catacombs of Kom el Shoqafa | 31.1786 29.8931 | ruins 4 1h history art steps | 200 | | = | Spiral stairs descend to tombs mixing Egyptian and Roman styles.
      Pompey's Pillar | 31.1825 29.8964 | ruins 3 40m history steps | 200 | | = | One granite column rises over the ruined Serapeum.
      Graeco-Roman Museum | 31.1992 29.9068 | museum 3 1h30 history art indoor | 400 | | = | Statues and mosaics come from the Ptolemies' capital.
      Kom el-Dikka | 31.1947 29.9040 | ruins 3 45m history steps | 200 | | Kom El Deka | A small Roman theatre stands beside ancient lecture halls.
      Montaza Palace Gardens | 31.2885 30.0160 | park 3 1h30 nature views kids | | | Montaza Palace | Royal gardens run down to the sea.

  eg-hurghada:
    name: Hurghada / Hurgada
    at: 27.2150 33.8400
    fame: 4
    summary: A long strip of Red Sea resorts with reef boats and sun all year.
    themes: beaches diving family
    nights: 4
    months: 3-6 9-12
    highs: 22 23 26 30 34 36 38 38 35 32 27 24
    rain: 0 0 1 0 0 0 0 0 0 1 1 1
    room: 90
    airports: HRG
    around: transit
    dishes: sayadeya, grilled calamari, kofta
    stay: El Mamsha, Sahl Hasheesh, El Gouna, Makadi Bay
    sights: |
      Giftun Islands / Orange Bay / Giftun Island | 27.2100 33.9300 | beach 5 5h beaches diving kids boat:1h | USD 35 | | Giftun Islands | Day boats combine white sand with two snorkelling stops.
      Abu Ramada Reef Dive | 27.1600 33.9800 | boat 4 5h diving wildlife daily boat:1h | USD 70 | | | Two dives visit coral gardens full of bannerfish.
      Sahl Hasheesh | 27.0480 33.8900 | beach 4 4h beaches kids daily | USD 10 | | = | A promenade runs behind a calm, curving bay.
      Makadi Bay | 26.9900 33.9030 | beach 3 4h beaches diving kids daily | | | | Hotel jetties reach over the fringing reef.
      El Gouna | 27.4080 33.6770 | beach 3 4h beaches surfing food | 0 | | = | The lagoon resort has a marina and kitesurfing schools.
      Hurghada Marina | 27.2250 33.8420 | neighbourhood 3 1h30 food nightlife step-free evening | 0 | | | Restaurants line the quay near the fish market.
      El Dahar | 27.2590 33.8120 | market 2 1h15 shopping evening | 0 | | | The oldest quarter has the everyday bazaar.
      Hurghada Desert Quad Ride | 27.1500 33.6800 | experience 3 4h adventure afternoon | USD 30 | | | Bring a scarf for the dusty ride to a Bedouin camp.

  eg-sharm-el-sheikh:
    name: Sharm el-Sheikh / Sharm / Scharm el-Scheich / Charm el-Cheikh
    at: 27.9130 34.3250
    fame: 4
    summary: Sinai's big resort has coral walls straight off the hotel jetties.
    themes: beaches diving family nightlife
    nights: 5
    months: 3-6 9-12
    highs: 22 23 26 30 34 37 38 38 36 32 28 24
    rain: 1 0 1 0 0 0 0 0 0 1 2 1
    room: 105
    airports: SSH
    around: transit
    dishes: grilled fish, Bedouin lamb, fattah
    dayTrips: eg-dahab
    sights: |
      Ras Mohammed National Park / Ras Mohammed / Ras Muhammad | 27.7350 34.2500 | boat 5 5h diving wildlife boat:1h15 | USD 45 | | | Sheer reef walls draw great shoals in summer.
      Straits of Tiran Reefs / Tiran Island | 28.0050 34.4650 | boat 4 5h diving wildlife boat:1h | USD 45 | | Straits of Tiran | Four reefs rise from a channel with strong currents.
      Naama Bay | 27.9110 34.3290 | beach 4 4h beaches nightlife kids daily | 0 | | = | One of the few sandy entries is backed by cafés.
      Sharks Bay | 27.9530 34.3880 | beach 3 4h beaches diving daily | USD 8 | | | Snorkel from pontoons over the house reef.
      Ras Um Sid | 27.8480 34.3130 | beach 4 3h diving beaches | USD 8 | | | Fan corals grow below the lighthouse cliffs.
      Sharm Old Market / Al Sahaba Mosque | 27.8660 34.2950 | market 3 1h30 shopping architecture evening | 0 | | | A many-spired mosque is lit above the stalls.
      SS Thistlegorm | 27.8140 33.9200 | boat 4 4h diving history boat:3h30 | USD 170 | | = | Experienced divers swim past wartime motorcycles in the holds.

  eg-dahab:
    name: Dahab
    at: 28.4960 34.5160
    fame: 3
    summary: An easy-going Sinai town for shore diving, windsurfing and the night climb up Mount Sinai.
    themes: diving beaches adventure desert
    nights: 3
    months: 3-6 9-12
    highs: 21 22 25 29 33 35 36 37 34 31 27 23
    rain: 1 1 2 0 0 0 0 0 0 1 1 2
    room: 45
    airports: SSH
    around: transit
    dishes: grilled fish, Bedouin bread, koshari
    sights: |
      Dahab Blue Hole | 28.5722 34.5375 | nature 5 4h diving nature | USD 20 | | Blue Hole (Red Sea) | Snorkel the rim; the deep arch is for technical divers only.
      Mount Sinai / Jebel Musa | 28.5394 33.9753 | hike 5 6h hiking history views strenuous tour:2h | USD 40 | | Mount Sinai | Most climb overnight for sunrise, so bring warm clothes.
      Saint Catherine's Monastery / St Catherine's Monastery | 28.5559 33.9760 | religious 4 1h30 history art morning tour:2h | USD 35 | Mo-Th,Sa 09:00-11:30 | Saint Catherine's Monastery | Sixth-century walls guard early icons and the burning bush.
      Dahab Lighthouse Reef | 28.4990 34.5200 | beach 4 3h diving beaches daily | 0 | | | An easy shore entry lies beside the cafés.
      Dahab Lagoon | 28.4770 34.5050 | beach 3 3h beaches surfing kids daily | 0 | | | Flat, shallow water suits children and windsurfers.
      Ras Abu Galum | 28.6150 34.5600 | beach 3 4h beaches diving boat:45m | USD 25 | | | Bedouin huts stand beside a reef and a kitesurfing lagoon.

  eg-marsa-alam:
    name: Marsa Alam
    at: 25.0680 34.8900
    fame: 3
    summary: Scattered resorts on a quiet desert coast with turtles, dolphins and healthy reefs.
    themes: diving beaches wildlife
    nights: 5
    months: 3-6 9-12
    highs: 23 24 27 30 33 35 36 36 35 32 28 25
    rain: 0 0 0 0 0 0 0 0 0 1 2 1
    room: 110
    airports: RMF HRG
    around: transit
    dishes: grilled grouper, sayadeya, jabana coffee
    sights: |
      Abu Dabbab Beach | 25.3380 34.7390 | beach 5 4h beaches wildlife diving kids daily | USD 15 | | | Green turtles graze the seagrass, sometimes with a dugong.
      Samadai Reef / Dolphin House Reef | 24.9870 35.0000 | boat 4 4h wildlife diving boat:1h | USD 70 | | | Spinner dolphins rest in a protected lagoon.
      Elphinstone Reef | 25.3100 34.8600 | boat 4 4h diving wildlife boat:40m | USD 100 | | = | Advanced divers come for oceanic whitetip sharks in autumn.
      Sharm el-Luli | 24.6100 35.1150 | beach 4 4h beaches diving tour:1h | USD 40 | | | Bring shade and water to this undeveloped white bay.
      Marsa Mubarak | 25.5100 34.6520 | beach 3 4h diving wildlife beaches tour:50m | USD 40 | | | A sheltered turtle bay lies just south of Port Ghalib.

  eg-siwa:
    name: Siwa / Siwa Oasis
    at: 29.2032 25.5195
    fame: 2
    summary: A remote Amazigh oasis of date palms, salt pools and mud-brick ruins.
    themes: desert history wellness
    nights: 3
    months: 10-4
    highs: 20 22 25 30 34 38 38 38 35 31 25 21
    rain: 2 1 2 1 1 0 0 0 0 0 1 1
    room: 55
    airports: HBE
    around: transit
    dishes: sand-baked lamb, dates, couscous
    sights: |
      Shali Fortress | 29.2015 25.5180 | ruins 4 1h history views steps afternoon | 0 | | | Rain melted the old town of salt and mud in 1926.
      Siwa Salt Lakes | 29.2100 25.7000 | nature 5 2h nature wellness | USD 10 | | | Float in turquoise quarry pools, then rinse at a spring.
      Temple of the Oracle of Amun | 29.2052 25.5435 | ruins 4 45m history steps | 120 | | | Alexander the Great crossed the desert to consult it.
      Cleopatra's Spring | 29.1970 25.5500 | nature 3 1h wellness nature | 0 | | | Cafés surround a deep, round bathing pool.
      Gebel al-Mawta / Mountain of the Dead | 29.2120 25.5240 | ruins 3 50m history views steps | 120 | | | Painted tombs riddle a small hill.
      Great Sand Sea | 29.1000 25.4400 | experience 4 4h adventure nature afternoon | USD 45 | | | Dune drives need a permit arranged locally.

areas:
  nile-valley:
    name: Nile Valley / the Nile / Classic Egypt
    route: eg-cairo eg-luxor eg-aswan

  red-sea:
    name: Red Sea / Red Sea Riviera / Rotes Meer / Mer Rouge / Mar Rosso / Mar Rojo
    stops: eg-hurghada eg-sharm-el-sheikh eg-marsa-alam eg-dahab

  sinai:
    name: Sinai / Sinai Peninsula / South Sinai
    stops: eg-sharm-el-sheikh eg-dahab

links: |
  eg-cairo eg-alexandria | train 2h45 | 20
  eg-cairo eg-luxor | night-train 10h | 110
  eg-cairo eg-aswan | night-train 13h | 120
  eg-luxor eg-aswan | train 3h15 | 25
  eg-luxor eg-aswan | transfer 3h45 | 40
  eg-luxor eg-hurghada | bus 4h30 | 10
  eg-aswan eg-hurghada | transfer 7h | 70
  eg-cairo eg-hurghada | bus 6h | 11
  eg-cairo eg-sharm-el-sheikh | bus 7h | 11
  eg-sharm-el-sheikh eg-dahab | transfer 1h15 | 15
  eg-hurghada eg-marsa-alam | transfer 3h30 | 35
  eg-alexandria eg-siwa | bus 9h | 12
  eg-cairo eg-siwa | bus 11h30 | 15
