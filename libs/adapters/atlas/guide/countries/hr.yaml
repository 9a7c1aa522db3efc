currency: EUR
months: 5-6 9-10
stops: hr-dubrovnik hr-split hr-hvar hr-plitvice-lakes hr-zagreb hr-rovinj hr-zadar

destinations:
  hr-dubrovnik:
    name: Dubrovnik
    at: 42.6414 18.109
    fame: 5
    summary: A walled town on the Adriatic, crowded when cruise ships are in and full of steps.
    themes: history beaches romance city
    nights: 3
    months: 5-6 9-10
    highs: 12 13 15 18 22 27 30 30 26 22 17 14
    rain: 115 110 105 90 65 50 28 55 100 140 175 145
    room: 180
    airports: DBV
    around: transit
    dishes: black risotto, Ston oysters, peka, rožata
    stay: the Old Town, Ploče, Lapad
    dayTrips: me-kotor ba-mostar
    sights: |
      Dubrovnik City Walls / Walls of Dubrovnik | 42.6418 18.107 | landmark 5 2h history views morning steps | 40 | Apr-Oct Mo-Su 08:00-18:00; Nov-Mar Mo-Su 09:00-15:00 | Walls of Dubrovnik | The two-kilometre circuit has no shade; a city pass costs about the same.
      Stradun and the Old Town / Stradun / Dubrovnik Old Town / King's Landing | 42.6412 18.1088 | neighbourhood 5 1h20 history architecture kids step-free | 0 | | Stradun (street) | The main street is most pleasant after the ships leave.
      Mount Srđ | 42.6497 18.1108 | viewpoint 4 1h30 views hiking kids evening | 30 | | Srđ | The price is for the cable car, which stops in wind and part of winter.
      Lokrum Island / Lokrum | 42.6275 18.12 | nature 4 3h30 nature beaches family kids season:4-11 | 30 | May-Oct Mo-Su 10:00-18:00 | Lokrum | A short ferry reaches rocky swimming spots and peacocks.
      Fort Lovrijenac | 42.6407 18.1043 | landmark 3 40m history views kids steps | 0 | Mo-Su 09:00-15:00 | Lovrijenac | Entry is covered by the city walls ticket.
      Rector's Palace | 42.6403 18.1108 | palace 3 50m history architecture indoor steps | 15 | Mo-Su 09:00-16:00 | Rector's Palace, Dubrovnik | The old republic's seat closes one day a week in winter.
      Franciscan Monastery | 42.6419 18.1077 | religious 3 30m history indoor | 8 | Mo-Su 09:00-14:00 | Franciscan Church and Monastery, Dubrovnik | The cloister adjoins a medieval pharmacy; summer hours are longer.
      Banje Beach | 42.6416 18.116 | beach 3 2h beaches family kids afternoon steps season:5-10 | 0 | | | A pebble beach with a view back to the walls.
      Elaphiti Islands / Lopud | 42.6880 17.9430 | boat 4 5h beaches nature kids boat:1h season:4-10 | 50 | | Lopud | Walk across Lopud to the sandy bay of Šunj.
      Walls of Ston / Ston | 42.8390 17.6970 | landmark 3 3h history food strenuous bus:1h15 | 28 | | = | Climb the long wall, then eat oysters in Mali Ston.
      Cavtat | 42.5820 18.2175 | neighbourhood 3 3h views beaches | 0 | | = | A pine-shaded path circles this quiet harbour town.
      Dubrovnik Sea Kayaking | 42.6413 18.1055 | experience 3 3h adventure views season:4-10 | 45 | | | Groups paddle under the walls and round Lokrum.

  hr-split:
    name: Split / Spalato
    at: 43.5081 16.4402
    fame: 4
    summary: A port city living inside a Roman palace, with ferries to the Dalmatian islands.
    themes: history city beaches nightlife
    nights: 2
    months: 5-6 9-10
    highs: 11 12 15 18 23 28 31 31 25 21 16 12
    rain: 72 62 60 62 58 48 25 35 80 80 115 100
    room: 135
    airports: SPU
    around: transit
    dishes: pašticada, soparnik, black risotto, fritule
    eat: Varoš, the palace
    dayTrips: hr-hvar
    sights: |
      Diocletian's Palace | 43.5083 16.4401 | ruins 5 1h40 history architecture kids | 0 | | = | The palace is the old town itself; only the cellars and monuments are ticketed.
      Cathedral of St Domnius | 43.5081 16.4405 | religious 4 45m history views indoor steps | 10 | Mo-Sa 09:00-17:00; Su 12:00-17:00 | Cathedral of Saint Domnius | The emperor's mausoleum has a steep bell tower beside it.
      Marjan Hill | 43.5085 16.418 | park 4 2h hiking views nature kids steps | 0 | | Marjan, Split | The first viewpoint is 15 minutes up from the harbour.
      Riva | 43.5075 16.438 | neighbourhood 3 45m food nightlife kids evening step-free | 0 | | | The waterfront is the place for the evening stroll.
      Bačvice Beach | 43.5022 16.447 | beach 3 2h beaches family kids season:5-10 | 0 | | | Shallow sandy water suits small children.
      Klis Fortress | 43.56 16.5237 | landmark 3 1h30 history views kids steps | 12 | Mo-Su 09:00-16:00 | = | The ridge-top walls are half an hour away by bus.
      Trogir | 43.5166 16.251 | neighbourhood 4 2h30 history architecture kids | 0 | | = | Reach this small island town by bus or summer boat.
      Salona | 43.5385 16.483 | ruins 2 1h40 history kids | 8 | | = | The Roman provincial capital spreads over unshaded fields.
      Split Green Market | 43.5076 16.442 | market 2 30m food kids morning | 0 | Mo-Su 07:00-14:00 | | Buy figs and cheese outside the Silver Gate.
      Meštrović Gallery | 43.505 16.4177 | gallery 3 1h05 art indoor | 12 | Tu-Sa 09:00-16:00 | Ivan Meštrović Gallery | The sculptor's own villa faces the sea.
      Krka National Park / Krka / Krka Waterfalls / Skradinski Buk | 43.8050 15.9640 | nature 5 4h nature kids steps tour:1h15 | 60 | | | Boardwalks circle the falls, where swimming is no longer allowed.
      Zlatni Rat / Golden Horn Beach / Brač / Bol | 43.2555 16.6337 | beach 4 5h beaches surfing boat:1h10 season:5-10 | 45 | | = | The pebble spit on Brač shifts with the current.
      Cetina River Rafting / Omiš | 43.4400 16.7600 | experience 3 3h30 adventure nature tour:1h season:4-10 | 55 | | | Gentle rapids run through the canyon behind Omiš.

  hr-hvar:
    name: Hvar / Hvar Town
    at: 43.1725 16.4425
    fame: 4
    summary: A Venetian harbour full of yachts, with islets to swim from and vineyards behind.
    themes: island beaches nightlife wine
    nights: 3
    months: 5-10
    highs: 13 13 15 18 23 27 30 30 26 22 17 14
    rain: 68 60 62 52 42 38 22 35 68 80 105 95
    room: 170
    airports: SPU
    around: transit
    dishes: gregada, octopus peka, paprenjak
    sights: |
      Pakleni Islands / Palmižana | 43.1600 16.3930 | beach 5 5h beaches nature daily boat:20m season:5-10 | 20 | | Paklinski Islands | Taxi boats shuttle to pine-fringed coves.
      Hvar Fortress / Fortica | 43.1752 16.4420 | viewpoint 5 1h30 views history steps evening | 10 | | | A zigzag path climbs from the square in twenty minutes.
      St Stephen's Square in Hvar | 43.1724 16.4428 | neighbourhood 4 1h30 architecture nightlife step-free | 0 | | Hvar Cathedral | The old arsenal holds a theatre of 1612.
      Blue Cave of Biševo / Blue Cave / Vis | 42.9803 16.0220 | boat 4 5h nature beaches boat:1h15 season:4-10 | 110 | | Blue Grotto (Biševo) | Speedboats add Stiniva cove on Vis; the ride can be rough.
      Stari Grad on Hvar | 43.1835 16.5970 | neighbourhood 4 3h history architecture | 0 | | Stari Grad, Croatia | Fields behind the town keep their ancient Greek boundaries.
      Dubovica Beach | 43.1460 16.5350 | beach 4 3h beaches steps season:5-10 | 0 | | | A rocky path drops to a cove with one stone mansion.
      Pokonji Dol Beach | 43.1625 16.4570 | beach 3 3h beaches kids season:5-10 | 0 | | | The pebble bay is 25 minutes' walk from town.
      Jelsa Wineries | 43.1615 16.6930 | winery 3 3h wine | 40 | | | Taste red Plavac Mali and white Bogdanuša.

  hr-korcula:
    name: Korčula
    at: 42.9605 17.1355
    fame: 3
    summary: A tiny walled town stands on a wooded island known for white wine.
    themes: island history wine beaches
    nights: 2
    months: 5-10
    highs: 12 13 15 18 23 27 30 30 26 21 17 13
    rain: 100 90 85 70 50 38 25 42 80 110 145 135
    room: 130
    airports: DBV SPU
    around: transit
    dishes: žrnovski makaruni, brudet, cukarin
    sights: |
      Korčula Old Town | 42.9615 17.1360 | neighbourhood 5 2h history architecture steps | 0 | | Korčula (town) | Climb St Mark's bell tower to see the herringbone streets.
      Lumbarda Vineyards | 42.9220 17.1750 | winery 4 2h30 wine | 20 | | Lumbarda | Grk grapes grow in sand, a short cycle from town.
      Pupnatska Luka | 42.9290 17.0020 | beach 4 4h beaches daily season:5-10 | 0 | | | A winding road drops to the deep pebble bay.
      Vela Pržina Beach | 42.9150 17.1840 | beach 3 3h beaches kids season:5-10 | 0 | | | This is a rare sandy beach for Dalmatia.
      Badija Island | 42.9530 17.1620 | nature 3 3h nature beaches kids boat:15m season:5-10 | 15 | | Badija | Deer wander round the island's monastery.
      Mljet National Park / Mljet | 42.7720 17.3600 | nature 4 5h nature hiking kids boat:40m season:5-10 | 60 | | | Cycle round two salt lakes and swim in them.
      Moreška Sword Dance | 42.9602 17.1352 | show 3 1h history kids evening season:6-9 | 20 | | | Townsmen perform it on one or two evenings a week.

  hr-plitvice-lakes:
    name: Plitvice Lakes / Plitvice / Plitvice Lakes National Park / Plitvicer Seen / Plitvička Jezera
    at: 44.8810 15.6230
    fame: 5
    summary: Sixteen lakes spill into one another; sleep nearby to enter before the coaches.
    themes: nature hiking family
    nights: 2
    months: 4-10
    highs: 3 5 10 15 20 24 26 26 21 15 9 4
    rain: 110 115 110 130 125 110 85 100 155 155 170 150
    room: 105
    airports: ZAG ZAD
    around: transit
    dishes: grilled trout, Lika lamb, škripavac cheese
    sights: |
      Plitvice Lower Lakes / Veliki Slap / Plitvice Waterfalls | 44.9020 15.6090 | nature 5 3h nature views kids steps morning | 30 | | Plitvice Lakes National Park | Book a timed entry; prices peak from June to September.
      Plitvice Upper Lakes | 44.8720 15.6000 | hike 5 3h nature hiking steps season:4-11 | 0 | | | The same day's ticket covers these boardwalks and the lake boat.
      Rastoke | 45.1210 15.5875 | neighbourhood 3 1h30 nature history kids | 5 | | = | Watermills stand among falls on the Zagreb road.
      Barać Caves | 44.9840 15.7230 | nature 3 1h15 nature kids steps season:3-11 | 13 | | | Bring a jumper for the guided walk.
      Željava Air Base | 44.8420 15.7380 | ruins 2 1h history | 0 | | = | Keep to paved ground at this abandoned base, once ringed with mines.

  hr-zagreb:
    name: Zagreb / Zagabria
    at: 45.8130 15.9770
    fame: 3
    summary: A Habsburg capital of café terraces, odd museums and a big Advent market.
    themes: city food history
    nights: 2
    months: 4-10 12
    highs: 4 7 13 18 22 26 28 28 22 17 10 5
    rain: 48 47 50 60 78 92 78 85 100 88 88 62
    room: 100
    airports: ZAG
    around: transit
    dishes: štrukli, turkey with mlinci, kremšnita
    eat: Tkalčićeva, Dolac
    dayTrips: hr-plitvice-lakes
    sights: |
      St Mark's Church and the Upper Town / Zagreb Upper Town | 45.8164 15.9737 | neighbourhood 5 1h30 history architecture | 0 | | St. Mark's Church, Zagreb | Coats of arms are tiled into the church roof.
      Museum of Broken Relationships | 45.8150 15.9735 | museum 4 1h art indoor | 7 | | = | Each donated object comes with the story of a parting.
      Dolac Market | 45.8143 15.9772 | market 4 45m food morning | 0 | Mo-Su 07:00-13:00 | = | Red parasols shade the farmers' stalls.
      Zagreb Cathedral | 45.8145 15.9798 | religious 3 25m architecture | 0 | | = | Repairs after the 2020 earthquake may limit entry.
      Tkalčićeva Street | 45.8160 15.9763 | neighbourhood 4 1h30 food nightlife evening | 0 | | = | Cafés follow the course of a buried stream.
      Lotrščak Tower | 45.8146 15.9733 | viewpoint 3 30m views steps kids | 3 | | = | A cannon fires from it every noon.
      Mirogoj Cemetery | 45.8355 15.9850 | park 3 1h15 architecture history | 0 | | = | Green domes top its long arcades.
      Zrinjevac Park | 45.8103 15.9782 | park 3 45m nature step-free | 0 | | Nikola Šubić Zrinski Square | It begins a horseshoe of gardens through the lower town.

  hr-zadar:
    name: Zadar
    at: 44.1150 15.2260
    fame: 3
    summary: Roman stones and a wave-played organ share a small walled peninsula.
    themes: history beaches nature
    nights: 2
    months: 5-10
    highs: 11 12 14 18 22 26 29 29 25 20 16 12
    rain: 75 68 62 65 65 48 32 50 110 105 125 100
    room: 115
    airports: ZAD
    around: transit
    dishes: Pag cheese, brudet, maraschino
    dayTrips: hr-plitvice-lakes
    sights: |
      Sea Organ / Greeting to the Sun | 44.1172 15.2199 | landmark 5 1h views art kids step-free evening | 0 | | Sea organ | Waves sound pipes under the steps at sunset.
      Church of St Donatus and Roman Forum | 44.1158 15.2244 | ruins 4 1h history architecture | 5 | | Church of St. Donatus | The round church is built on toppled Roman columns.
      Zadar Cathedral Bell Tower | 44.1161 15.2250 | viewpoint 3 35m views steps | 5 | | Zadar Cathedral | The top looks over the roofs to the islands.
      Zadar Land Gate and Five Wells Square | 44.1120 15.2285 | landmark 3 45m history | 0 | | | The lion of Venice still guards the entrance.
      Kornati Islands / Kornati National Park | 43.8000 15.3300 | boat 4 5h nature beaches boat:2h season:4-10 | 75 | | Kornati | Boats thread a maze of bare islands.
      Paklenica National Park | 44.3060 15.4720 | hike 3 5h hiking adventure strenuous car:45m | 10 | | | A path climbs a limestone gorge full of climbers.
      Šibenik Cathedral / Šibenik | 43.7357 15.8891 | religious 3 3h architecture history steps bus:1h30 | 22 | | = | The cathedral is made entirely of interlocking stone.
      Nin and Queen's Beach | 44.2490 15.1760 | beach 3 4h beaches kids season:5-10 | 0 | | Nin, Croatia | A shallow sandy lagoon lies beside the old salt town.

  hr-rovinj:
    name: Rovinj / Rovigno
    at: 45.0815 13.6360
    fame: 3
    summary: An Italianate fishing town is the base for Istria's coves and truffle country.
    themes: romance beaches food wine
    nights: 3
    months: 5-10
    highs: 10 11 14 17 22 26 29 29 24 20 15 11
    rain: 58 60 55 62 60 60 42 65 100 100 120 80
    room: 160
    airports: PUY TRS
    around: transit
    dishes: fuži with truffles, maneštra, scampi buzara
    sights: |
      Rovinj Old Town and St Euphemia | 45.0832 13.6312 | neighbourhood 5 2h30 views architecture steps | 0 | | Church of St. Euphemia, Rovinj | Polished cobbles climb to a Venetian bell tower.
      Pula Arena / Pula | 44.8732 13.8502 | ruins 5 3h history architecture kids bus:45m | 24 | | = | The Roman amphitheatre keeps its entire outer wall.
      Golden Cape Forest Park / Zlatni Rt | 45.0680 13.6280 | beach 4 3h beaches nature kids daily | 0 | | | Cycle paths link rocky coves under the pines.
      Motovun | 45.3367 13.8283 | neighbourhood 4 3h food views wine car:55m | 0 | | = | The hill town overlooks truffle woods.
      Euphrasian Basilica / Poreč | 45.2287 13.5935 | religious 4 2h art history bus:45m | 24 | | = | Sixth-century gold mosaics fill the apse.
      Cape Kamenjak | 44.7750 13.9120 | beach 3 4h beaches nature steps car:1h season:5-10 | 0 | | | Dirt roads cross Istria's wild southern tip; cars pay a toll.
      Brijuni Islands | 44.9170 13.7650 | nature 3 4h nature history kids boat:1h | 45 | | Brijuni | Tito's summer retreat is reached from Fažana.
      Lim Fjord | 45.1300 13.6800 | boat 2 3h nature food season:4-10 | 30 | | | Oysters are farmed in the long drowned valley.

  hr-makarska:
    name: Makarska / Makarska Riviera
    at: 43.2960 17.0180
    fame: 3
    summary: Pebble beaches and pines run beneath the wall of Mount Biokovo.
    themes: beaches mountains family
    nights: 5
    months: 5-10
    highs: 12 13 15 19 23 28 31 31 26 21 17 13
    rain: 105 90 90 80 60 50 28 42 90 110 155 140
    room: 110
    airports: SPU
    around: transit
    dishes: peka, black risotto, Makarana cake
    sights: |
      Makarska Beach | 43.2995 17.0080 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Pines shade the long curve of pebbles.
      Punta Rata Beach / Brela | 43.370 16.922 | beach 5 4h beaches kids season:5-10 | 0 | | | A pine-topped rock stands just off the shore.
      Nugal Beach | 43.281 17.036 | beach 3 3h beaches steps season:5-10 | 0 | | | A coastal path leads to the partly naturist cove.
      Biokovo Skywalk / Biokovo | 43.285 17.085 | viewpoint 5 3h views nature season:4-11 | 15 | | | Book a slot for the narrow road to the glass platform.
      Makarska Riva and Kačić Square | 43.2945 17.0205 | neighbourhood 3 1h30 food history evening | 0 | | | Cafés line the harbour below the old square.
      Imotski Blue and Red Lakes | 43.451 17.210 | nature 3 3h nature views steps | 8 | | | Two enormous sinkholes open at the edge of town.

areas:
  dalmatia:
    name: Dalmatia / Dalmatian Coast / Croatian Coast / Dalmatien
    months: 5-6 9-10
    stops: hr-split hr-dubrovnik hr-hvar hr-korcula hr-zadar hr-makarska

  croatian-islands:
    name: Croatian Islands / Dalmatian Islands
    months: 5-10
    route: hr-split hr-hvar hr-korcula hr-dubrovnik

  istria:
    name: Istria / Istrien / Istra
    months: 5-10
    stops: hr-rovinj si-piran

links: |
  hr-split hr-hvar | ferry 1h | 25
  hr-hvar hr-korcula | ferry 1h20 | 25
  hr-split hr-korcula | ferry 2h35 | 30
  hr-korcula hr-dubrovnik | ferry 2h | 25 | 4-10
  hr-korcula hr-dubrovnik | bus 3h | 22
  hr-hvar hr-dubrovnik | ferry 3h30 | 52 | 4-10
  hr-split hr-dubrovnik | ferry 4h45 | 52 | 4-10
  hr-split hr-dubrovnik | bus 4h15 | 24
  hr-split hr-dubrovnik | car 3h
  hr-split hr-zadar | bus 2h30 | 15
  hr-split hr-plitvice-lakes | bus 4h | 25
  hr-zadar hr-plitvice-lakes | bus 2h10 | 16
  hr-zagreb hr-plitvice-lakes | bus 2h20 | 16
  hr-zagreb hr-split | bus 5h15 | 24
  hr-zagreb hr-rovinj | bus 4h | 25
  hr-zagreb si-ljubljana | train 2h15 | 12
  hr-rovinj it-venice | ferry 3h30 | 80 | 5-9
  hr-dubrovnik me-kotor | bus 2h45 | 25
  hr-dubrovnik ba-mostar | bus 3h30 | 22
  hr-split ba-mostar | bus 4h | 24
  hr-split hr-makarska | bus 1h20 | 9
  hr-makarska hr-dubrovnik | bus 3h | 22
  hr-makarska ba-mostar | bus 2h20 | 17
