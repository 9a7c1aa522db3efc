currency: EUR
months: 4-6 9-10
stops: tr-istanbul tr-goreme tr-selcuk tr-pamukkale tr-antalya tr-fethiye tr-kas tr-bodrum

destinations:
  tr-goreme:
    name: Göreme / Cappadocia / Kapadokya / Kappadokien / Cappadoce / Capadocia
    at: 38.643 34.829
    fame: 5
    summary: The base for Cappadocia's rock churches and valleys; book a balloon for your first dawn, as wind often cancels flights.
    themes: nature history adventure romance hiking
    nights: 3
    months: 4-6 9-10
    highs: 4 6 11 17 21 26 29 29 25 19 12 6
    rain: 42 40 46 48 58 35 9 8 14 30 35 48
    room: 115
    airports: NAV ASR
    around: transit
    dishes: testi kebab, mantı, gözleme
    stay: Göreme, Uçhisar, Ürgüp
    sights: |
      Göreme Open-Air Museum | 38.64 34.8453 | ruins 5 2h history art kids morning steps | 20 | Mo-Su 08:00-17:00 | | The Dark Church costs extra and has the best frescoes.
      Derinkuyu Underground City | 38.3735 34.7348 | ruins 5 1h30 history indoor kids steps | 13 | Mo-Su 08:00-17:00 | Derinkuyu underground city | The passages are low and narrow, so skip it if you dislike tight spaces.
      Uçhisar Castle | 38.6303 34.8053 | viewpoint 4 1h views history kids steps | | Mo-Su 08:00-18:00 | Uçhisar | Climb the hollow rock for a view over all the valleys.
      Red and Rose Valleys | 38.653 34.862 | nature 4 2h50 hiking views nature afternoon steps | | | | The rock glows late in the day; carry an offline map.
      Paşabağ / Monks Valley / Fairy Chimneys | 38.678 34.8545 | nature 4 50m nature views kids | 12 | Mo-Su 08:00-17:00 | | The finest fairy chimneys, on one ticket with Zelve.
      Zelve Open-Air Museum | 38.6695 34.864 | ruins 3 1h30 history hiking kids steps | | Mo-Su 08:00-17:00 | | People lived in these caves until the 1950s.
      Love Valley | 38.659 34.82 | nature 3 1h40 hiking nature kids steps | 0 | | | An easy path passes under the tallest rock pillars.
      Pigeon Valley | 38.6335 34.816 | nature 3 1h30 hiking nature kids steps | 0 | | | The trail links Göreme and Uçhisar below old dovecotes.
      Göreme Sunset Point | 38.6405 34.8335 | viewpoint 3 45m views kids evening | | | | Come back at dawn to watch the balloons rise.
      Avanos Potteries | 38.72 34.847 | neighbourhood 2 1h20 shopping art kids | 0 | Mo-Su 09:00-18:00 | Avanos | Workshops let you try the wheel with red river clay.
      Cappadocia Balloon Flight / Cappadocia Hot Air Balloon / Cappadocia Balloons | 38.6500 34.8400 | experience 5 3h adventure views dawn | 220 | | | Pick-up is before dawn, and the flight lasts about an hour.
      Ihlara Valley | 38.2530 34.3020 | hike 4 3h30 hiking history steps tour:1h15 | 55 | | = | A riverside path passes churches cut into the canyon.
      Kaymaklı Underground City | 38.4600 34.7525 | ruins 3 1h15 history indoor steps | 13 | | Kaymakli Underground City | It is wider and shallower than Derinkuyu.

  tr-istanbul:
    name: Istanbul / Estambul
    at: 41.0122 28.976
    fame: 5
    summary: Byzantine and Ottoman monuments on two continents; mosques pause visits for prayers, longest at Friday midday.
    themes: city history food art nightlife
    nights: 4
    months: 4-6 9-11
    highs: 9 10 12 17 22 27 29 30 26 20 15 11
    rain: 90 80 70 47 35 35 25 30 55 90 90 115
    room: 105
    airports: IST SAW
    around: transit
    dishes: kebab, balık ekmek, meze, simit, baklava
    eat: Kadıköy, Karaköy, Beyoğlu
    stay: Sultanahmet, Galata, Karaköy
    sights: |
      Hagia Sophia / Ayasofya / Aya Sofya | 41.0086 28.9802 | religious 5 1h10 history architecture art indoor steps | 25 | Mo-Th,Sa,Su 09:00-19:00; Fr 14:30-19:00 | = | Visitors see the upper gallery, and women need a headscarf.
      Topkapı Palace / Topkapi / Topkapi Palace | 41.0115 28.9834 | palace 5 3h15 history art morning | 55 | Mo,We-Su 09:00-17:00 | = | Leave an hour for the Harem.
      Blue Mosque / Sultan Ahmed Mosque | 41.0054 28.9768 | religious 5 45m architecture history indoor kids | 0 | Mo-Th,Sa,Su 08:30-17:30; Fr 14:30-17:30 | Blue Mosque, Istanbul | Check the day's prayer breaks and dress modestly.
      Grand Bazaar | 41.0107 28.9681 | market 4 1h30 shopping history indoor kids step-free | 0 | Mo-Sa 09:00-19:00 | Grand Bazaar, Istanbul | Bargaining is expected; the side courtyards are calmer.
      Basilica Cistern | 41.0084 28.9779 | landmark 4 45m history architecture indoor kids | 35 | Mo-Su 09:00-18:30 | = | The Medusa heads are at the far end.
      Bosphorus Cruise / Bosphorus | 41.0175 28.975 | experience 5 2h views family kids afternoon | 8 | | | The public ferry company runs a cheap short circuit from Eminönü.
      Süleymaniye Mosque | 41.0162 28.964 | religious 4 55m architecture history views indoor | 0 | Mo-Th,Sa,Su 09:00-17:30; Fr 14:30-17:30 | = | The terrace behind overlooks the Golden Horn.
      Spice Bazaar / Egyptian Bazaar | 41.0165 28.9705 | market 3 40m food shopping indoor kids step-free | 0 | Mo-Su 09:00-19:00 | = | Prices drop in the streets outside.
      Galata Tower | 41.0256 28.9742 | viewpoint 3 55m views history kids steps | 30 | Mo-Su 08:30-18:00 | = | Expect a queue for the narrow balcony.
      Dolmabahçe Palace | 41.0392 29.0003 | palace 4 2h15 history architecture indoor | 40 | Tu-Su 09:00-17:00 | = | The late sultans' waterfront palace is a short walk from the Kabataş tram.
      Istanbul Archaeological Museums | 41.0117 28.9814 | museum 3 1h45 history art indoor | 15 | Mo-Su 09:00-17:30 | Istanbul Archaeology Museums | The Sidon sarcophagi are the highlight; some wings may be shut.
      Chora Mosque / Kariye / Chora Church | 41.0312 28.9391 | religious 4 1h art history indoor | 20 | Mo-Th,Sa,Su 09:00-18:00 | The Chora | The city's finest Byzantine mosaics are closed to visitors on Fridays.
      İstiklal Avenue / Istiklal Street / Taksim Square | 41.034 28.9779 | neighbourhood 3 1h30 shopping food nightlife evening step-free | 0 | | = | Walk downhill from Taksim and explore the arcades.
      Balat | 41.0295 28.9485 | neighbourhood 3 1h30 history architecture kids steps | 0 | | Balat, Fatih | Steep streets of painted houses in the old Jewish and Greek quarters.
      Kadıköy | 40.9903 29.025 | neighbourhood 4 2h15 food nightlife evening | 0 | | | Take the ferry to the Asian side for dinner round the market.
      Ortaköy | 41.0473 29.0268 | neighbourhood 3 55m views food kids | 0 | | Ortaköy Mosque | A waterside mosque stands below the bridge.
      Gülhane Park | 41.013 28.981 | park 2 40m nature family kids step-free | 0 | | = | A shaded rest below Topkapı, with tulips in April.
      Istanbul Modern | 41.0259 28.983 | gallery 2 1h20 art architecture indoor step-free | 18 | Tu-Su 10:00-18:00 | = | The roof terrace faces the old city.
      Rahmi M. Koç Museum | 41.0422 28.949 | museum 2 2h15 science family indoor kids | 20 | Tu-Su 10:00-17:00 | = | Cars, trains and boats fill an old dockyard.
      Pierre Loti Hill | 41.0541 28.9336 | viewpoint 2 1h views kids | 0 | | | A short cable car rises from Eyüp to a tea garden.
      Princes' Islands / Büyükada | 40.8745 29.1285 | neighbourhood 3 4h nature architecture kids boat:1h30 | 8 | | | Cycle past wooden mansions on the largest island.
      Çemberlitaş Hamam / Turkish Bath | 41.0086 28.9717 | spa 3 1h30 wellness history indoor | 65 | | Çemberlitaş Hamamı | Men and women are scrubbed in separate halls built in 1584.
      Hodjapasha Whirling Dervishes / Whirling Dervishes | 41.0141 28.9757 | show 3 1h art history indoor evening | 35 | | | The ceremony is performed in a converted bathhouse.
      Maiden's Tower | 41.0211 29.0041 | landmark 3 1h views history | 30 | | = | The Üsküdar shore gives a free view of it.

  tr-selcuk:
    name: Selçuk / Kuşadası / Kusadasi
    at: 37.9500 27.3690
    fame: 4
    summary: A small farming town lies beside the marble streets of Ephesus.
    themes: history countryside
    nights: 2
    months: 3-6 9-11
    highs: 14 15 18 22 27 32 35 34 30 25 20 15
    rain: 120 100 70 48 28 7 2 1 18 50 95 130
    room: 65
    airports: ADB
    around: transit
    dishes: çöp şiş, gözleme, stuffed courgette flowers
    sights: |
      Ephesus / Efes / Library of Celsus / Éfeso | 37.9392 27.3410 | ruins 5 3h history architecture steps morning | 40 | | = | Enter at the upper gate and walk downhill.
      Terrace Houses of Ephesus | 37.9380 27.3422 | ruins 4 50m history art indoor steps | 15 | | | Glass walkways cross frescoed Roman homes.
      House of the Virgin Mary | 37.9116 27.3340 | religious 4 1h history | 14 | | = | Pilgrims visit a stone chapel on a wooded hill.
      Basilica of St John | 37.9525 27.3678 | ruins 3 1h15 history views | 6 | | Basilica of St. John | The ticket includes the castle above.
      Ephesus Museum | 37.9489 27.3677 | museum 3 1h history indoor step-free | 10 | | Ephesus Archaeological Museum | Two cult statues of Artemis stand here.
      Temple of Artemis | 37.9497 27.3639 | ruins 3 20m history | 0 | | = | One column marks a wonder of the ancient world.
      Şirince | 37.9425 27.4325 | neighbourhood 3 2h30 wine food steps | 0 | | = | The old Greek hill village sells fruit wines.
      Priene | 37.6595 27.2975 | ruins 3 1h45 history views steps car:55m | 4 | | = | A quiet Greek city lies under a cliff.

  tr-izmir:
    name: İzmir / Smyrna
    at: 38.4280 27.1370
    fame: 3
    summary: An easy-going port city between Pergamon and the beaches of Çeşme.
    themes: city food history beaches
    nights: 2
    months: 4-6 9-10
    highs: 13 14 17 21 27 31 34 34 29 24 19 14
    rain: 125 100 75 48 32 12 2 3 22 50 100 135
    room: 80
    airports: ADB
    around: transit
    dishes: boyoz, kumru, İzmir köfte, stuffed mussels
    eat: Alsancak, Kemeraltı
    dayTrips: tr-selcuk
    sights: |
      Kemeraltı Bazaar | 38.4190 27.1330 | market 5 2h shopping food | 0 | Mo-Sa 09:00-19:00 | Kemeraltı | Stop for coffee in the Kızlarağası caravanserai.
      İzmir Clock Tower | 38.4189 27.1287 | landmark 3 25m architecture step-free | 0 | | = | Ferries cross the bay from beside its square.
      Agora of Smyrna | 38.4190 27.1385 | ruins 3 1h history | 6 | | = | Water still runs through the Roman vaults.
      Kordon | 38.4340 27.1385 | neighbourhood 4 1h30 views food step-free evening | 0 | | | The city gathers on the seafront lawns at sunset.
      Pergamon / Bergama | 39.1320 27.1840 | ruins 5 4h history views steps tour:1h40 | 75 | | = | A very steep theatre drops from the acropolis.
      Alaçatı and Çeşme / Alaçatı / Çeşme | 38.2825 26.3745 | neighbourhood 4 5h beaches food surfing bus:1h15 season:4-10 | 14 | | Alaçatı | Stone lanes lie between a windsurfing bay and Ilıca beach.

  tr-pamukkale:
    name: Pamukkale
    at: 37.9170 29.1190
    fame: 4
    summary: Warm springs have built white terraces below a Roman spa city.
    themes: nature history wellness
    nights: 1
    months: 3-6 9-11
    highs: 11 13 17 21 27 32 35 35 30 24 17 12
    rain: 85 70 62 54 43 27 15 10 15 35 57 82
    room: 55
    airports: DNZ ADB
    around: transit
    dishes: Denizli kebab, gözleme, pide
    sights: |
      Pamukkale Travertines / Cotton Castle | 37.9225 29.1225 | nature 5 2h nature views kids steps afternoon | 30 | | Pamukkale | You must walk barefoot, and some pools are dry.
      Hierapolis | 37.9267 29.1290 | ruins 5 2h history views steps | 0 | | = | The travertine ticket covers the theatre and the tombs.
      Cleopatra's Pool / Antique Pool | 37.9255 29.1255 | spa 3 1h30 wellness history | 10 | | | Swim over fallen columns; check that it is open first.
      Laodicea | 37.8360 29.1080 | ruins 3 1h45 history | 12 | | Laodicea on the Lycus | Few visitors walk its restored streets.
      Aphrodisias | 37.7085 28.7240 | ruins 4 3h history art car:1h30 | 12 | | = | The sculptors' city has an almost complete stadium.

  tr-antalya:
    name: Antalya / Belek
    at: 36.8850 30.7050
    fame: 4
    summary: The main Mediterranean resort has an Ottoman quarter and Roman cities all around.
    themes: beaches history family city
    nights: 4
    months: 4-11
    highs: 15 16 18 22 26 31 35 35 31 27 21 17
    rain: 230 150 95 50 33 10 4 4 17 72 135 255
    room: 90
    airports: AYT
    around: transit
    dishes: piyaz, şiş köfte, hibeş
    stay: Kaleiçi, Lara, Konyaaltı
    dayTrips: tr-side
    sights: |
      Kaleiçi / Antalya Old Town / Hadrian's Gate | 36.8845 30.7060 | neighbourhood 5 2h30 history architecture | 0 | | = | Lanes run from a Roman gate down to the harbour.
      Konyaaltı Beach | 36.8750 30.6600 | beach 4 4h beaches kids daily season:5-10 | 0 | | = | A long pebble beach faces the mountains.
      Lara Beach | 36.8490 30.8400 | beach 3 4h beaches kids daily season:5-10 | 0 | | | The sandy side of the city has the big resorts.
      Lower Düden Falls / Düden Waterfalls | 36.8510 30.7835 | nature 4 1h nature views kids step-free | 0 | | | The river drops off a cliff into the sea.
      Aspendos | 36.9390 31.1722 | ruins 5 1h30 history architecture steps | 15 | | = | The Roman theatre still has its whole stage wall.
      Perge | 36.9610 30.8540 | ruins 4 2h history | 11 | | Perga | A water channel runs down the colonnaded street.
      Termessos | 36.9825 30.4645 | ruins 4 3h history hiking strenuous | 3 | | = | Alexander passed by this mountain city rather than storm it.
      Olympos and the Chimaera / Çıralı | 36.3965 30.4735 | ruins 3 5h history beaches steps car:1h25 | 12 | | Olympus (Lycia) | Natural flames burn on a hillside behind the beach.
      Köprülü Canyon Rafting | 37.1900 31.1810 | experience 3 4h adventure nature tour:1h30 season:4-10 | 35 | | Köprülü Canyon | The cold rapids are easy enough for beginners.

  tr-fethiye:
    name: Fethiye / Ölüdeniz
    at: 36.6220 29.1130
    fame: 4
    summary: A sailing port with a famous lagoon, paragliding and the start of the Lycian Way.
    themes: beaches adventure hiking family
    nights: 4
    months: 4-10
    highs: 16 17 19 22 27 32 35 35 32 27 22 18
    rain: 170 125 80 45 27 5 2 2 18 65 115 180
    room: 85
    airports: DLM
    around: transit
    dishes: grilled sea bream, gözleme, meze
    sights: |
      Ölüdeniz Blue Lagoon / Ölüdeniz Beach | 36.5495 29.1130 | beach 5 4h beaches kids daily season:5-10 | 4 | | Ölüdeniz | A spit shelters calm water from the open beach.
      Babadağ Paragliding | 36.5300 29.1830 | experience 4 2h30 adventure views season:4-11 | 140 | | | Tandem flights land on the promenade; a cable car also goes up.
      Butterfly Valley | 36.4975 29.1270 | boat 4 5h beaches nature season:5-10 | 30 | | Butterfly Valley, Fethiye | Boats from Ölüdeniz reach the cliff-bound cove.
      Twelve Islands Boat Trip | 36.6800 28.9200 | boat 4 7h beaches kids season:5-10 | 35 | | | The day includes lunch and several swims.
      Kayaköy | 36.5750 29.0910 | ruins 4 1h45 history steps | 3 | | = | The Greek village has stood empty since 1923.
      Saklıkent Gorge | 36.4740 29.4040 | nature 4 3h nature adventure steps season:5-10 | 2 | | Saklıkent National Park | Wade through icy water into the canyon.
      Tomb of Amyntas | 36.6183 29.1177 | ruins 3 40m history views steps | 3 | | = | A temple front is carved in the cliff above town.
      Lycian Way | 36.5400 29.1450 | hike 4 6h hiking views strenuous season:3-5,9-11 | 0 | | | The first stage runs high above the sea to Faralya.
      Dalyan and İztuzu Beach / Dalyan | 36.8310 28.6340 | boat 3 5h wildlife history beaches tour:1h season:4-10 | 45 | | Dalyan | River boats pass rock tombs on the way to a turtle beach.

  tr-kas:
    name: Kaş
    at: 36.1995 29.6400
    fame: 3
    summary: A small harbour town with clear water and Lycian tombs in its streets.
    themes: beaches diving romance history
    nights: 3
    months: 4-10
    highs: 16 16 18 21 25 29 32 33 30 26 21 18
    rain: 170 125 75 35 15 3 1 1 12 65 110 185
    room: 100
    airports: DLM AYT
    around: transit
    dishes: meze, grilled grouper, stuffed mussels
    sights: |
      Kekova Sunken City / Kekova | 36.1830 29.8600 | boat 5 7h history beaches season:4-10 | 45 | | Kekova | Boats and kayaks pass drowned houses and stop at Simena.
      Kaputaş Beach | 36.2290 29.4492 | beach 5 3h beaches steps daily season:5-10 | 1 | | = | Stairs drop from the road to the mouth of a gorge.
      Patara | 36.2600 29.3140 | ruins 4 4h history beaches | 15 | | Patara (Lycia) | A ruined port city lies behind a very long beach.
      Kaş Old Town | 36.1992 29.6418 | neighbourhood 4 1h30 shopping food evening | 0 | | Kaş | A Lycian sarcophagus stands at the top of the bazaar street.
      Antiphellos Theatre | 36.1999 29.6349 | ruins 3 40m history views steps evening | 0 | | Antiphellus | Its seats face the Greek island of Kastellorizo.
      Kaş Reef Dives | 36.1750 29.6350 | boat 3 4h diving season:4-11 | 70 | | | Short boat rides reach wrecks, amphorae and turtles.
      Myra and the Church of St Nicholas | 36.2590 29.9852 | ruins 3 2h30 history | 30 | | Myra | Cliff tombs rise near the church of the original Santa Claus.

  tr-bodrum:
    name: Bodrum
    at: 37.0345 27.4300
    fame: 4
    summary: A whitewashed yachting town has a crusader castle and beach clubs round its peninsula.
    themes: beaches nightlife history
    nights: 4
    months: 5-10
    highs: 15 16 18 21 26 32 35 35 31 26 21 17
    rain: 140 110 72 38 16 5 1 1 12 50 100 150
    room: 140
    airports: BJV
    around: transit
    dishes: çökertme kebab, grilled octopus, stuffed courgette flowers
    dayTrips: gr-kos
    sights: |
      Bodrum Castle / Museum of Underwater Archaeology | 37.0317 27.4292 | museum 5 2h30 history views steps | 23 | | = | Ancient shipwrecks fill the Knights' towers.
      Mausoleum at Halicarnassus | 37.0379 27.4241 | ruins 3 40m history | 3 | | = | Only foundations remain of the ancient wonder.
      Orak Island Gulet Trip | 36.9780 27.6000 | boat 4 7h beaches kids season:5-10 | 40 | | | Wooden boats anchor in very clear bays.
      Gümüşlük | 37.0540 27.2350 | neighbourhood 4 3h food views evening | 0 | | = | Fish restaurants set tables at the water's edge.
      Bitez Beach | 37.0265 27.3820 | beach 4 4h beaches kids daily season:5-10 | 0 | | | The shallow bay is backed by mandarin groves.
      Camel Beach | 37.0130 27.3320 | beach 3 4h beaches kids season:5-10 | 0 | | | This is one of the peninsula's few sandy beaches.
      Türkbükü Beach | 37.1290 27.3770 | beach 3 4h beaches nightlife season:5-9 | | | | Costly clubs line wooden jetties on the north coast.
      Bodrum Ancient Theatre | 37.0402 27.4216 | ruins 2 30m history views steps | 0 | | | It looks down over the castle and bay.

  tr-canakkale:
    name: Çanakkale
    at: 40.1500 26.4030
    fame: 3
    summary: A student town on the Dardanelles lies between Troy and the Gallipoli battlefields.
    themes: history
    nights: 2
    months: 4-10
    highs: 10 11 13 18 23 28 31 31 27 21 16 12
    rain: 85 70 65 47 30 25 12 7 25 60 85 105
    room: 65
    airports: IST
    around: transit
    dishes: cheese halva, grilled sardines, Ezine cheese
    sights: |
      Troy / Troia / Ancient Troy | 39.9574 26.2389 | ruins 5 1h45 history | 27 | | = | Boardwalks cross nine cities built one upon another.
      Troy Museum | 39.9555 26.2495 | museum 4 1h30 history indoor step-free | | | = | See it first, to make sense of the mound.
      Gallipoli Battlefields / Gallipoli / Anzac Cove | 40.2390 26.2770 | landmark 5 4h30 history tour:45m | 75 | | ANZAC Cove | Tours take in Anzac Cove, Lone Pine and Chunuk Bair.
      Çanakkale Trojan Horse | 40.1520 26.4052 | landmark 2 40m views kids step-free | 0 | | | The horse from the 2004 film stands on the promenade.
      Assos Temple of Athena | 39.4905 26.3370 | ruins 3 2h30 history views steps car:1h15 | 11 | | Assos | The hilltop temple looks across to Lesbos.

  tr-ankara:
    name: Ankara
    at: 39.9210 32.8540
    fame: 2
    summary: The capital is worth a stop for Atatürk's tomb and its Hittite collection.
    themes: city history
    nights: 1
    months: 4-6 9-10
    highs: 5 7 12 18 23 27 31 31 27 20 13 7
    rain: 40 36 42 44 52 38 14 14 18 32 32 44
    room: 70
    airports: ESB
    around: transit
    dishes: Ankara tava, döner, simit
    sights: |
      Anıtkabir / Atatürk Mausoleum | 39.9251 32.8369 | landmark 5 2h history architecture | 0 | Mo-Su 09:00-16:00 | = | A museum of the republic lies beneath the great court.
      Museum of Anatolian Civilizations | 39.9380 32.8618 | museum 5 2h history indoor | 12 | | = | Hittite reliefs fill a restored covered market.
      Ankara Castle | 39.9390 32.8650 | viewpoint 3 1h15 views history steps | 0 | | = | The walls have wide views and no railings.
      Hamamönü | 39.9335 32.8655 | neighbourhood 2 1h food architecture | 0 | | | Restored Ottoman houses hold cafés and workshops.
      Mevlana Museum in Konya / Konya / Rumi's Tomb | 37.8707 32.5050 | religious 3 3h history art train:1h50 | 22 | | Mevlâna Museum | Fast trains make a day trip of Rumi's shrine.

  tr-sanliurfa:
    name: Şanlıurfa / Urfa
    at: 37.1500 38.7900
    fame: 2
    summary: A pilgrim city beside the oldest known temples; check travel advice near the Syrian border.
    themes: history food
    nights: 3
    months: 4-6 9-11
    highs: 10 12 17 23 29 35 39 39 34 27 19 12
    rain: 80 68 60 45 27 5 1 2 6 25 47 76
    room: 55
    airports: GNY
    around: transit
    dishes: Urfa kebab, çiğ köfte, lahmacun, grilled liver
    sights: |
      Göbekli Tepe / Göbeklitepe | 37.2232 38.9224 | ruins 5 2h history morning | 21 | | = | Its carved pillars are more than eleven thousand years old.
      Mount Nemrut / Nemrut Dağı | 37.9807 38.7408 | ruins 5 2h30 history views strenuous tour:2h45 season:4-10 | 90 | | = | Giant stone heads surround a royal tomb on the summit.
      Balıklıgöl / Pool of Abraham | 37.1476 38.7845 | religious 4 1h15 history kids step-free | 0 | | = | Sacred carp swim below mosque arcades.
      Şanlıurfa Archaeology Museum | 37.1535 38.7815 | museum 4 2h history indoor step-free | 10 | | | It has Neolithic statues and a hall of Roman mosaics.
      Şanlıurfa Bazaar | 37.1480 38.7905 | market 3 1h15 shopping food | 0 | | | Rest over coffee in the customs caravanserai.
      Mardin Old Town / Mardin | 37.3130 40.7350 | neighbourhood 4 4h architecture views steps car:2h30 | 0 | | Mardin | Honey-coloured houses look over the Mesopotamian plain.

  tr-marmaris:
    name: Marmaris / İçmeler / Icmeler
    at: 36.8520 28.2700
    fame: 3
    summary: A lively resort and yacht harbour sits in a bay ringed by pines.
    themes: beaches nightlife family
    nights: 6
    months: 5-10
    highs: 15 16 18 21 26 32 35 35 31 26 21 17
    rain: 250 180 115 55 25 8 5 3 20 100 180 280
    room: 80
    airports: DLM
    around: transit
    dishes: pine honey, gözleme, grilled sea bream
    sights: |
      Marmaris Castle and Old Town | 36.8506 28.2743 | landmark 4 2h history views steps | | | Marmaris Castle | White lanes climb from the bazaar to the ramparts.
      İçmeler Beach | 36.802 28.236 | beach 5 4h beaches kids daily season:5-10 | 0 | | | The bay is calmer than the town's own beach.
      Marmaris Long Beach | 36.843 28.255 | beach 3 4h beaches daily season:5-10 | 0 | | | Bars and hotels line the promenade behind the sand.
      Turunç Beach / Turunç | 36.773 28.249 | beach 3 4h beaches kids season:5-10 | 0 | | | Water taxis serve this village under the mountains.
      Marmaris Bay Boat Trip | 36.800 28.290 | boat 4 6h beaches nature kids season:5-10 | 25 | | | Boats stop for swims and serve lunch aboard.
      Cleopatra Island / Sedir Island | 36.993 28.206 | beach 4 3h beaches history boat:1h season:5-10 | 40 | | Sedir Island | Ruins stand behind a beach of protected sand.
      Kızkumu | 36.757 28.128 | nature 3 2h nature kids season:5-10 | 0 | | | Wade along a sandbar into the bay at Orhaniye.
      Knidos | 36.686 27.375 | ruins 3 3h history views steps car:2h | 5 | | = | The ancient port lies at the tip of the Datça peninsula.

  tr-alanya:
    name: Alanya
    at: 36.5440 31.9950
    fame: 3
    summary: A Seljuk fortress divides two long resort beaches.
    themes: beaches family history nightlife
    nights: 6
    months: 4-11
    highs: 16 17 19 22 25 29 32 33 31 27 22 18
    rain: 220 150 95 60 35 8 4 3 30 100 170 230
    room: 70
    airports: AYT GZP
    around: transit
    dishes: gözleme, local bananas, şiş köfte
    dayTrips: tr-side
    sights: |
      Alanya Castle | 36.5330 31.9910 | ruins 5 2h30 history views steps | 12 | | = | A cable car climbs most of the way from the beach.
      Cleopatra Beach / Kleopatra Beach | 36.546 31.980 | beach 5 4h beaches kids daily season:4-11 | 0 | | | The coarse sand shelves quickly into clear water.
      Red Tower and Shipyard / Kızıl Kule | 36.5364 31.9983 | landmark 4 1h30 history steps | | | Kızıl Kule | The octagonal tower guarded the sultan's dockyard.
      Damlataş Cave | 36.5418 31.9887 | nature 3 30m nature kids steps | | | = | The small, humid cave opens right beside the beach.
      Dim Cave | 36.540 32.110 | nature 3 1h30 nature kids steps | | | | Walkways pass stalactites on the way to a small lake.
      Dim River / Dim Çayı | 36.550 32.140 | experience 3 3h food nature kids season:5-10 | 15 | | | Lunch is served on platforms over the cold river.
      Keykubat Beach | 36.539 32.020 | beach 3 4h beaches kids season:4-11 | 0 | | | The eastern beach has a long, level promenade.

  tr-side:
    name: Side Turkey / Side / Manavgat
    at: 36.7720 31.3940
    fame: 3
    summary: All-inclusive beaches flank a peninsula full of Roman ruins.
    themes: beaches history family
    nights: 6
    months: 4-11
    highs: 15 16 19 22 26 31 34 34 31 27 22 17
    rain: 230 150 85 45 20 7 2 3 18 100 160 250
    room: 95
    airports: AYT
    around: transit
    dishes: gözleme, piyaz, river trout
    sights: |
      Temple of Apollo at Side | 36.7640 31.3866 | ruins 5 1h history views evening | 0 | | | Five marble columns stand by the harbour.
      Side Ancient Theatre | 36.7680 31.3907 | ruins 5 1h30 history steps | | | | Colonnaded streets lead to the great Roman theatre.
      Side Museum | 36.7690 31.3900 | museum 3 1h history art | | | | Statues and sarcophagi fill the Roman baths.
      Side West Beach | 36.780 31.384 | beach 4 4h beaches kids daily season:4-11 | 0 | | | The shallow sand is backed by a long promenade.
      Side East Beach | 36.765 31.400 | beach 3 4h beaches daily season:4-11 | 0 | | | Dunes and ruins lie behind the quieter beach.
      Manavgat Waterfall | 36.8136 31.4543 | nature 3 1h nature kids | 3 | | = | The low, wide fall has tea gardens beside it.
      Green Canyon Oymapınar | 36.910 31.535 | boat 3 5h nature views kids season:4-10 | 30 | | | Boats cruise a reservoir in the Taurus Mountains.

  tr-trabzon:
    name: Trabzon / Trebizond
    at: 41.0050 39.7300
    fame: 2
    summary: The Black Sea port is the base for cliff monasteries and green uplands.
    themes: nature mountains history
    nights: 3
    months: 5-10
    highs: 11 11 13 16 20 24 27 28 24 20 16 13
    rain: 85 65 60 57 52 52 35 48 80 120 100 85
    room: 65
    airports: TZX
    around: driver
    dishes: kuymak, Akçaabat köfte, hamsi
    sights: |
      Sumela Monastery / Sümela | 40.6900 39.6583 | religious 5 2h30 history views steps tour:1h | 40 | | Sumela Monastery | The frescoed monastery clings to a cliff above the forest.
      Uzungöl | 40.619 40.295 | nature 5 3h nature views kids tour:1h30 | 25 | | = | Hotels and a mosque ring the mountain lake.
      Hagia Sophia of Trabzon | 41.0033 39.6961 | religious 4 1h history art | 0 | | Hagia Sophia, Trabzon | Byzantine frescoes survive in what is now a mosque.
      Atatürk Pavilion | 40.9800 39.6975 | palace 3 1h history steps | | | | The white villa stands in gardens above the city.
      Boztepe Trabzon | 40.9980 39.7320 | viewpoint 3 1h views evening | 0 | | | Order a samovar of tea and watch the sunset.
      Ayder Plateau / Ayder | 40.953 41.097 | nature 4 3h nature views tour:2h30 season:5-10 | 35 | | Ayder | The road passes tea gardens and old arched bridges.

areas:
  turquoise-coast:
    name: Turquoise Coast / Turkish Riviera / Türkische Riviera / Lycian Coast / Lycia
    months: 4-10
    stops: tr-fethiye tr-kas tr-antalya tr-bodrum tr-marmaris tr-alanya tr-side

  turkish-aegean:
    name: Turkish Aegean / Aegean Turkey / Western Turkey
    stops: tr-selcuk tr-pamukkale tr-bodrum tr-izmir tr-canakkale

links: |
  tr-istanbul tr-ankara | train 4h20 | 20
  tr-ankara tr-goreme | bus 4h30 | 15
  tr-istanbul tr-goreme | bus 11h | 28
  tr-istanbul tr-canakkale | bus 5h | 20
  tr-canakkale tr-izmir | bus 5h30 | 18
  tr-izmir tr-selcuk | train 1h30 | 3
  tr-selcuk tr-pamukkale | train 3h45 | 7
  tr-selcuk tr-pamukkale | car 2h20
  tr-selcuk tr-bodrum | bus 3h | 12
  tr-goreme tr-pamukkale | bus 9h30 | 25
  tr-goreme tr-antalya | bus 9h | 24
  tr-pamukkale tr-antalya | bus 4h | 13
  tr-pamukkale tr-fethiye | bus 4h | 13
  tr-antalya tr-fethiye | bus 3h30 | 12
  tr-antalya tr-kas | bus 4h | 11
  tr-antalya tr-kas | car 3h
  tr-kas tr-fethiye | bus 2h15 | 7
  tr-fethiye tr-bodrum | bus 4h30 | 15
  tr-marmaris gr-rhodes | ferry 1h | 45 | 4-10
  tr-marmaris tr-fethiye | bus 2h45 | 9
  tr-marmaris tr-bodrum | bus 3h15 | 11
  tr-antalya tr-alanya | bus 2h30 | 9
  tr-antalya tr-side | bus 1h30 | 6
  tr-side tr-alanya | bus 1h15 | 5
