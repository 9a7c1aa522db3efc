currency: IDR
months: 5-9
stops: id-ubud id-uluwatu id-gili-trawangan id-labuan-bajo id-yogyakarta id-seminyak id-nusa-penida id-bromo id-sanur id-lombok

destinations:
  id-ubud:
    name: Ubud
    at: -8.5069 115.2625
    fame: 5
    summary: Bali's inland centre for temples, dance and rice terraces; hire a driver and allow for slow roads.
    themes: wellness countryside art nature romance
    nights: 3
    months: 4-10
    highs: 29 29 30 30 29 28 28 28 29 30 30 29
    rain: 340 300 250 140 100 85 80 50 80 150 220 300
    room: 65
    airports: DPS
    around: transit
    dishes: babi guling, bebek betutu, sate lilit, nasi campur
    eat: Jalan Goutama, Penestanan
    stay: central Ubud, Penestanan, Nyuh Kuning
    sights: |
      Sacred Monkey Forest / Ubud Monkey Forest / Monkey Forest | -8.5188 115.2585 | nature 5 1h20 nature family kids steps | 100000 | Mo-Su 09:00-18:00 | Ubud Monkey Forest | Carry no food and secure glasses and phones.
      Tegallalang Rice Terraces / Tegallalang / Tegalalang | -8.4317 115.2793 | nature 5 1h30 nature views hiking kids morning steps | 50000 | Mo-Su 08:00-18:00 | | Paths are muddy and farmers may ask small extra fees.
      Tirta Empul | -8.4155 115.3153 | religious 4 1h20 history kids steps | 75000 | Mo-Su 08:00-18:00 | = | Bring a change of clothes to join the purification bathing.
      Campuhan Ridge Walk | -8.5035 115.2547 | nature 4 1h15 hiking views kids morning steps | 0 | | | The path has no shade, so go soon after dawn.
      Goa Gajah / Elephant Cave | -8.5234 115.2871 | religious 3 50m history kids steps | 50000 | Mo-Su 08:00-17:00 | = | A sarong is lent at the entrance.
      Gunung Kawi | -8.4229 115.3125 | ruins 4 1h20 history nature strenuous | 75000 | Mo-Su 08:00-17:00 | = | About 300 steps descend to shrines cut in the cliff.
      Ubud Palace Dance Performance / Ubud Palace | -8.5068 115.2627 | experience 4 1h30 art history kids evening | 100000 | Mo-Su 19:30-21:00 | Ubud Palace | Arrive half an hour early for a front seat.
      Ubud Art Market | -8.5075 115.2628 | market 2 45m shopping kids | 0 | Mo-Su 08:00-17:00 | | Bargaining is expected.
      Agung Rai Museum of Art / ARMA | -8.523 115.2645 | gallery 3 1h20 art indoor | 150000 | Mo-Su 09:00-18:00 | = | Balinese painting is shown in garden pavilions.
      Tegenungan Waterfall | -8.5753 115.289 | nature 2 1h15 nature kids steps | 30000 | Mo-Su 07:00-18:00 | = | The water turns brown and unsafe after heavy rain.
      Mount Batur / Mount Batur sunrise trek / Batur | -8.2420 115.3750 | hike 4 5h hiking views strenuous morning tour:1h15 | 650000 | | = | Guides fetch you at about two for sunrise on the crater rim.
      Ulun Danu Beratan Temple / Ulun Danu Bratan / Ulun Danu | -8.2752 115.1668 | religious 4 1h30 architecture views kids tour:1h30 | 450000 | | Pura Ulun Danu Bratan | Tiered shrines seem to float on a cool crater lake.
      Jatiluwih Rice Terraces / Jatiluwih | -8.3700 115.1315 | hike 4 2h30 nature views hiking tour:1h20 | 400000 | | | Marked paths loop through Bali's widest terraces.
      Besakih Temple / Pura Besakih / Mother Temple | -8.3740 115.4520 | religious 3 2h history architecture steps tour:1h20 | 500000 | | = | Bali's holiest temple climbs the slope of Mount Agung.
      Sekumpul Waterfall / Sekumpul | -8.1780 115.1820 | nature 3 3h nature hiking strenuous tour:2h15 | 700000 | | | Hundreds of steps and a river crossing lead to the falls.
      Ayung River Rafting | -8.4500 115.2400 | experience 3 3h30 adventure nature kids steps | 450000 | | | Gentle rapids run through a jungle gorge.
      Saraswati Temple Ubud / Ubud Water Palace | -8.5058 115.2615 | religious 3 30m architecture art | 60000 | | Pura Taman Saraswati | A path crosses lotus ponds to the carved gate.
      Penglipuran Village | -8.4220 115.3590 | neighbourhood 3 1h15 history architecture | 50000 | | Penglipuran | Matching gateways line one car-free street.
      Tukad Cepung Waterfall | -8.4410 115.3870 | nature 3 1h15 nature steps morning | 30000 | | | Sunbeams enter the canyon in mid-morning.

  id-seminyak:
    name: Seminyak / Canggu / Kuta / Legian
    at: -8.6880 115.1600
    fame: 4
    summary: Bali's south-west coast has surf, sunsets, restaurants and heavy traffic.
    themes: beaches nightlife surfing food wellness
    nights: 3
    months: 4-10
    highs: 31 31 31 32 31 30 29 29 30 31 32 31
    rain: 350 280 220 100 70 45 35 20 40 75 165 290
    room: 80
    airports: DPS
    around: transit
    dishes: nasi campur, babi guling, sate lilit, nasi goreng
    eat: Jalan Kayu Aya, Petitenget, Berawa
    stay: Petitenget, Canggu, Legian
    sights: |
      Tanah Lot / Tanah Lot Temple | -8.6212 115.0868 | religious 5 1h45 views history afternoon steps | 75000 | Mo-Su 07:00-19:00 | = | The sea temple is cut off at high tide.
      Seminyak Beach / Double Six Beach | -8.6950 115.1610 | beach 5 4h beaches surfing nightlife daily | 0 | | | Swim between the flags, as the currents are strong.
      Batu Bolong Beach / Canggu Beach | -8.6595 115.1300 | beach 4 3h30 surfing beaches daily | 0 | | | Slow waves suit longboards, with cafés behind.
      Kuta Beach | -8.7180 115.1685 | beach 3 3h surfing beaches kids | 0 | | | The sandy bottom makes it the usual place for a first surf lesson.
      Waterbom Bali | -8.7285 115.1693 | amusement 3 5h family kids | 600000 | Mo-Su 09:00-18:00 | | Water slides run through shady gardens.
      Petitenget Temple | -8.6822 115.1520 | religious 2 30m history | 50000 | | | Processions come here to be purified by the sea.
      Jalan Kayu Aya / Eat Street | -8.6835 115.1570 | neighbourhood 3 2h food shopping evening | 0 | | | Boutiques and restaurants run down to the beach clubs.
      Taman Ayun Temple | -8.5418 115.1725 | religious 3 1h history architecture | 30000 | | Pura Taman Ayun | A moat surrounds the royal temple's thatched towers.
      Echo Beach | -8.6550 115.1250 | beach 3 2h surfing views afternoon | 0 | | | Experienced surfers ride the reef in front of the seafood grills.
      Berawa Beach | -8.6675 115.1390 | beach 3 3h beaches nightlife | 0 | | | The largest beach clubs stand behind this dark sand.

  id-uluwatu:
    name: Uluwatu / Bukit Peninsula / Jimbaran
    at: -8.8160 115.1050
    fame: 4
    summary: Limestone cliffs hide Bali's whitest coves and best-known surf.
    themes: beaches surfing romance
    nights: 3
    months: 4-10
    highs: 31 31 31 31 31 30 29 29 30 31 32 31
    rain: 310 250 190 85 55 35 25 15 30 60 140 260
    room: 90
    airports: DPS
    around: transit
    dishes: ikan bakar, sate lilit, nasi campur
    stay: Bingin, Padang Padang, Jimbaran
    sights: |
      Uluwatu Temple / Pura Luhur Uluwatu | -8.8292 115.0849 | religious 5 1h15 views history steps afternoon | 60000 | Mo-Su 07:00-19:00 | = | Monkeys on the clifftop steal glasses and phones.
      Uluwatu Kecak Dance / Kecak Fire Dance | -8.8310 115.0860 | show 5 1h15 art kids evening | 150000 | | | A chanting chorus tells the Ramayana at sunset.
      Padang Padang Beach | -8.8112 115.1037 | beach 4 3h beaches surfing steps daily | 15000 | | | Stairs drop through a cleft to a small cove.
      Bingin Beach | -8.8055 115.1130 | beach 3 3h beaches surfing steps | 0 | | | The reef break is close enough to watch from the sand.
      Melasti Beach | -8.8485 115.1600 | beach 4 4h beaches kids daily | 20000 | | | A road cut through white cliffs reaches the shore.
      Suluban Beach | -8.8150 115.0885 | beach 3 2h surfing views steps | 0 | | | Expert surfers paddle out through a cave.
      Jimbaran Bay | -8.7800 115.1640 | beach 4 2h food beaches kids evening | 0 | | Jimbaran | Fish is grilled over coconut husks at tables on the sand.
      Garuda Wisnu Kencana / GWK | -8.8105 115.1675 | landmark 3 2h art kids | 150000 | | Garuda Wisnu Kencana Cultural Park | The 121-metre statue stands above old quarries.
      Balangan Beach | -8.7920 115.1235 | beach 3 3h beaches surfing | 10000 | | | Swim at high tide, when the reef is covered.
      Pandawa Beach | -8.8455 115.1865 | beach 3 3h beaches kids | 25000 | | | Kayaks are hired on the sheltered lagoon.

  id-sanur:
    name: Sanur
    at: -8.6900 115.2620
    fame: 3
    summary: A calm reef-sheltered shore suits families and has the boats to Nusa Penida.
    themes: beaches family wellness
    nights: 3
    months: 4-10
    highs: 31 31 31 32 31 30 29 29 30 31 32 31
    rain: 330 270 210 100 70 50 40 20 40 80 160 280
    room: 70
    airports: DPS
    around: transit
    dishes: fish head soup, nasi campur, sate lilit
    eat: Jalan Danau Tamblingan, Sindhu Market
    dayTrips: id-nusa-penida id-ubud id-nusa-lembongan
    sights: |
      Sanur Beach | -8.6850 115.2650 | beach 5 4h beaches kids daily | 0 | | Sanur, Bali | A level cycle path follows the lagoon, which empties at low tide.
      Mertasari Beach | -8.7120 115.2510 | beach 3 3h beaches kids | 0 | | | Kites fly over the southern end in the dry season.
      Nusa Dua Beach / Nusa Dua | -8.7980 115.2340 | beach 4 4h beaches kids | 0 | | Nusa Dua | Raked sand and calm water front the big resorts.
      Le Mayeur Museum | -8.6750 115.2637 | gallery 2 40m art history | 100000 | | = | A Belgian painter's carved house stands on the beach.
      Sindhu Night Market | -8.6850 115.2605 | market 3 1h food evening kids | 0 | | | A small market serves satay and sweet pancakes.
      Bali Museum | -8.6575 115.2185 | museum 2 1h15 history art | 100000 | | = | Masks and textiles fill palace-style pavilions in Denpasar.

  id-amed:
    name: Amed / East Bali
    at: -8.3370 115.6580
    fame: 2
    summary: Fishing villages under Mount Agung have reefs and wrecks just off black beaches.
    themes: diving beaches countryside
    nights: 3
    months: 4-11
    highs: 31 31 31 32 31 30 30 30 31 32 33 32
    rain: 270 250 180 80 45 25 15 8 10 30 90 200
    room: 45
    airports: DPS
    around: transit
    dishes: grilled mackerel, pepes ikan, sate lilit
    sights: |
      USAT Liberty Wreck / Tulamben | -8.2740 115.5930 | experience 5 4h diving wildlife morning | 1200000 | | USAT Liberty | Divers walk in from the shore to a coral-covered cargo ship.
      Jemeluk Bay | -8.3380 115.6610 | beach 4 4h diving beaches kids daily | 0 | | | Snorkel from the pebbles, then watch the sun set behind the volcano.
      Lipah Beach | -8.3510 115.6830 | beach 3 3h beaches diving kids | 0 | | | This bay has more sand than its neighbours, and turtles.
      Amed Beach | -8.3335 115.6450 | beach 3 2h30 beaches views | 0 | | | Outriggers return with the catch soon after dawn.
      Lempuyang Temple / Gates of Heaven / Bali Gates of Heaven | -8.3915 115.6315 | religious 4 2h30 views architecture steps morning | 120000 | | Pura Penataran Agung Lempuyang | The photo queue lasts hours, and the reflection is made with a mirror.
      Tirta Gangga | -8.4120 115.5873 | palace 4 1h15 history nature kids | 90000 | | = | Stepping stones cross ponds full of carp.
      Taman Ujung Water Palace | -8.4630 115.6305 | palace 3 1h history views | 100000 | | Ujung Water Palace | Bridges link a rajah's pavilions beside the sea.
      Sidemen Valley / Sidemen | -8.4830 115.4400 | hike 3 3h nature hiking views tour:1h20 | 450000 | | | Walk between rice terraces and weaving villages below Mount Agung.

  id-nusa-penida:
    name: Nusa Penida / Nusa Islands / Penida
    at: -8.6800 115.4920
    fame: 3
    summary: Huge sea cliffs and manta rays reward the rough roads.
    themes: island nature diving beaches
    nights: 2
    months: 4-10
    highs: 31 31 31 31 30 29 29 29 30 31 31 31
    rain: 250 210 160 80 55 40 30 15 25 55 120 210
    room: 45
    airports: DPS
    around: driver
    dishes: grilled tuna, ledok, nasi campur
    dayTrips: id-nusa-lembongan
    sights: |
      Kelingking Beach / Kelingking / T-Rex Cliff | -8.7510 115.4735 | viewpoint 5 2h views beaches steps morning | 25000 | | | The climb down is very steep, and the surf is too dangerous for swimming.
      Diamond Beach and Atuh Beach / Atuh Beach | -8.7760 115.6200 | beach 4 3h beaches views strenuous | 45000 | | | Stairs cut into the cliff descend to rock spires.
      Broken Beach and Angel's Billabong / Broken Beach / Angel's Billabong | -8.7330 115.4505 | nature 4 1h15 views nature steps | 10000 | | | Keep out of the rock pool, where waves break without warning.
      Manta Point Nusa Penida | -8.7950 115.5270 | boat 5 3h diving wildlife morning boat:45m | 400000 | | | Mantas come all year, but the swell can be heavy.
      Crystal Bay | -8.7155 115.4590 | beach 3 3h beaches diving daily | 10000 | | | Stay inside the bay, away from the channel's currents.

  id-gili-trawangan:
    name: Gili Trawangan / Gili T
    at: -8.3520 116.0420
    fame: 4
    summary: The liveliest of three car-free coral islands has turtles just offshore.
    themes: island beaches diving nightlife
    nights: 3
    months: 5-10
    highs: 31 31 31 32 31 31 30 30 31 32 32 31
    rain: 260 230 190 110 55 30 20 12 30 70 150 220
    room: 60
    airports: LOP DPS
    around: transit
    dishes: grilled snapper, ayam taliwang, gado-gado
    dayTrips: id-gili-air
    sights: |
      Gili Trawangan Turtle Point | -8.3420 116.0420 | beach 5 3h30 diving beaches wildlife kids daily | 0 | | | Green turtles graze close in; mind the current and the boats.
      Gili Meno Underwater Statues / Gili Meno / Nest statues | -8.3500 116.0520 | boat 5 4h diving beaches kids boat:15m | 200000 | | Gili Meno | Snorkel boats visit a ring of sunken figures, quietest early.
      Gili Trawangan Sunset Beach | -8.3570 116.0270 | beach 4 2h beaches views evening | 0 | | | The sun sets beside Bali's Mount Agung.
      Gili Trawangan East Beach | -8.3480 116.0435 | beach 4 3h beaches daily | 0 | | | The softest sand lies north of the harbour.
      Gili Shark Point | -8.3430 116.0220 | boat 4 3h diving wildlife | 650000 | | | Divers find reef sharks, turtles and a sunken tug.
      Gili Trawangan Night Market | -8.3545 116.0425 | market 3 1h food evening | 0 | | | Choose skewers and salads at shared tables.

  id-gili-air:
    name: Gili Air
    at: -8.3610 116.0830
    fame: 3
    summary: A quieter Gili, with a village, yoga and reefs off the sand.
    themes: island beaches diving wellness romance
    nights: 3
    months: 5-10
    highs: 31 31 31 32 31 31 30 30 31 32 32 31
    rain: 260 230 190 110 55 30 20 12 30 70 150 220
    room: 55
    airports: LOP DPS
    around: transit
    dishes: grilled fish, olah-olah, nasi campur
    dayTrips: id-gili-trawangan
    sights: |
      Gili Air East Beach | -8.3570 116.0875 | beach 5 4h beaches diving kids daily | 0 | | Gili Air | The best swimming and snorkelling face Mount Rinjani.
      Gili Air North Beach | -8.3500 116.0820 | beach 3 3h beaches | 0 | | | Quiet shallows drain to the reef at low tide.
      Gili Air Sunset Beach | -8.3590 116.0740 | beach 4 2h beaches views evening | 0 | | | Bars set out cushions on the western shore.
      Gili Air Wall | -8.3560 116.0710 | boat 4 3h diving wildlife | 650000 | | | A gentle drift dive passes soft corals and turtles.

  id-lombok:
    name: Lombok / Kuta Lombok / Mandalika
    at: -8.8880 116.2800
    fame: 3
    summary: Bali's quieter neighbour has wide surf bays in the south and a great volcano.
    themes: beaches surfing island hiking
    nights: 4
    months: 5-10
    highs: 31 31 31 31 31 30 29 30 31 32 32 31
    rain: 250 220 180 90 45 25 15 10 25 60 150 230
    room: 50
    airports: LOP
    around: transit
    dishes: ayam taliwang, plecing kangkung, sate rembiga
    sights: |
      Tanjung Aan | -8.9090 116.3210 | beach 5 4h beaches kids daily | 10000 | | | Two curves of pale sand enclose calm water.
      Selong Belanak | -8.8720 116.1620 | beach 5 4h surfing beaches kids daily | 10000 | | | Small, steady waves suit first surf lessons.
      Mawun Beach | -8.9020 116.2300 | beach 4 3h beaches | 10000 | | | Headlands nearly close the horseshoe bay.
      Merese Hill / Bukit Merese | -8.9140 116.3180 | viewpoint 4 1h15 views steps afternoon | 10000 | | | Buffalo graze the headland where people watch the sunset.
      Sade Village | -8.8395 116.2920 | neighbourhood 2 1h history shopping steps | 50000 | | | Guides show thatched Sasak houses and weaving.
      Mount Rinjani / Rinjani / Rinjani trek | -8.4120 116.4580 | hike 4 3d hiking views adventure strenuous season:4-12 | 4500000 | | = | Porters carry the camp for a hard climb to 3,726 metres.
      Sendang Gile and Tiu Kelep Waterfalls / Tiu Kelep | -8.3030 116.4080 | nature 3 2h30 nature hiking steps tour:3h | 700000 | | | A jungle path links two falls at Senaru.

  id-labuan-bajo:
    name: Labuan Bajo / Komodo / Flores
    at: -8.4930 119.8790
    fame: 4
    summary: Boats leave this Flores port for dragons, manta rays and bare, jagged islands.
    themes: wildlife diving island nature adventure
    nights: 3
    months: 4-11
    highs: 31 31 31 32 32 31 31 31 32 33 33 32
    rain: 230 200 160 90 45 20 12 10 20 50 110 190
    room: 70
    airports: LBJ
    around: transit
    dishes: ikan bakar, ikan kuah asam, Flores coffee
    sights: |
      Komodo National Park / Komodo Island / Komodo dragons | -8.5690 119.5010 | safari 5 4h wildlife nature steps boat:1h30 | 1800000 | | | Rangers lead short walks to the dragons; most boats add Padar.
      Padar Island / Padar | -8.6550 119.5750 | viewpoint 5 2h views hiking strenuous morning boat:1h15 | 900000 | | Padar | About 800 shadeless steps lead to the view of three bays.
      Komodo Pink Beach / Pantai Merah | -8.6010 119.5200 | beach 4 2h beaches diving kids boat:1h30 | 700000 | | | Crushed red coral tints the sand.
      Komodo Diving / Batu Bolong Reef / Komodo Manta Point | -8.5370 119.6130 | boat 4 5h diving wildlife daily boat:1h30 | 2900000 | | | Strong currents bring mantas, sharks and dense shoals.
      Rinca Island | -8.6530 119.7170 | safari 3 2h wildlife kids boat:1h15 | 1100000 | | | A raised boardwalk passes dragons, deer and buffalo.
      Kanawa Island | -8.4940 119.7590 | beach 3 3h beaches diving kids boat:45m | 500000 | | | The reef begins beside the jetty.
      Rangko Cave | -8.4330 119.9630 | nature 3 1h30 nature steps afternoon tour:1h | 450000 | | | Afternoon sun lights a saltwater pool underground.
      Wae Rebo | -8.7690 120.2840 | hike 3 2d hiking history strenuous | 2000000 | | = | Walk up to sleep in a village of conical houses.

  id-yogyakarta:
    name: Yogyakarta / Jogja / Jogjakarta / Yogya
    at: -7.7950 110.3660
    fame: 4
    summary: Java's court city lies between its greatest Buddhist and Hindu temples.
    themes: history art food adventure
    nights: 3
    months: 5-10
    highs: 30 31 31 32 32 31 31 31 32 32 31 30
    rain: 350 330 300 180 90 55 25 15 35 110 240 320
    room: 38
    airports: YIA
    around: transit
    dishes: gudeg, sate klathak, bakpia, bakmi Jawa
    eat: Prawirotaman, Wijilan
    stay: Prawirotaman, Malioboro
    sights: |
      Borobudur / Borobudur Temple | -7.6079 110.2038 | ruins 5 3h30 history art architecture steps morning tour:1h15 | 750000 | | = | Book a timed ticket to climb the terraces.
      Prambanan / Prambanan Temple | -7.7520 110.4915 | ruins 5 2h30 history architecture steps afternoon | 400000 | Mo-Su 06:30-17:00 | = | The inner court closes on Mondays.
      Yogyakarta Kraton / Sultan's Palace Yogyakarta | -7.8053 110.3642 | palace 4 1h30 history art morning | 25000 | Tu-Su 08:30-14:00 | Kraton Ngayogyakarta Hadiningrat | Gamelan, dance or puppets are performed most mornings.
      Taman Sari | -7.8100 110.3592 | palace 4 1h history architecture steps | 25000 | Mo-Su 09:00-15:00 | Taman Sari (Yogyakarta) | The sultan's bathing pools lie among painted lanes.
      Malioboro Street / Malioboro | -7.7930 110.3658 | neighbourhood 3 1h30 shopping food evening step-free | 0 | | Jalan Malioboro | Batik shops and buskers line the main street.
      Mount Merapi Jeep Tour / Merapi / Mount Merapi | -7.5830 110.4480 | experience 3 2h30 adventure nature tour:1h | 500000 | | | Jeeps visit villages buried in the 2010 eruption.
      Ramayana Ballet | -7.7525 110.4880 | show 3 2h art evening | 200000 | Tu,Th,Sa 19:30-21:30 | | In the dry season it is danced before floodlit Prambanan.
      Jomblang Cave | -8.0287 110.6383 | experience 3 4h adventure nature strenuous morning tour:1h45 | 850000 | | | You are lowered by rope to see a shaft of midday light.
      Sonobudoyo Museum | -7.8023 110.3640 | museum 2 1h15 art history indoor | 20000 | | = | It keeps fine shadow puppets, masks and daggers.

  id-bromo:
    name: Bromo / Cemoro Lawang / Bromo Tengger Semeru National Park
    at: -7.9220 112.9640
    fame: 4
    summary: A cold village on a caldera's rim is the base for East Java's volcanoes.
    themes: mountains nature adventure hiking
    nights: 2
    months: 5-10
    highs: 19 19 19 19 19 18 18 18 19 20 20 19
    rain: 340 330 290 170 90 50 25 15 25 80 180 300
    room: 45
    airports: SUB MLG
    around: driver
    dishes: rawon, bakso, nasi aron
    sights: |
      Mount Bromo / Gunung Bromo / Bromo Crater | -7.9425 112.9530 | hike 5 2h30 nature views steps morning | 255000 | | = | Cross the sea of sand and climb 250 steps to the roaring crater.
      Penanjakan Sunrise / King Kong Hill / Bromo sunrise | -7.9040 112.9520 | viewpoint 5 3h views dawn | 400000 | | | Jeeps leave at about three; dress for near freezing.
      Bromo Savanna / Teletubbies Hill | -7.9780 112.9500 | nature 3 1h nature views | 0 | | | Green slopes lie behind the ash plain.
      Madakaripura Waterfall | -7.8560 113.0080 | nature 3 2h nature steps tour:1h15 | 350000 | | | Water falls all round the canyon, so expect a soaking.
      Tumpak Sewu / Tumpak Sewu Waterfall | -8.2310 112.9175 | nature 4 3h nature views strenuous tour:3h30 | 900000 | | Tumpak Sewu Waterfalls | Ladders descend to the foot of a curtain of falls.
      Ijen Crater / Kawah Ijen / Ijen / Ijen blue fire | -8.0580 114.2420 | hike 4 2d hiking nature adventure strenuous | 1800000 | | Ijen | The night climb to the acid lake needs a mask and a medical certificate.

  id-jakarta:
    name: Jakarta / Djakarta / Yakarta / Giacarta
    at: -6.1870 106.8230
    fame: 3
    summary: The huge capital has a Dutch old town and food from every island.
    themes: city food history nightlife
    nights: 2
    months: 5-10
    highs: 31 31 32 33 33 33 32 33 33 33 33 32
    rain: 380 340 200 150 115 85 60 55 55 105 130 210
    room: 50
    airports: CGK HLP
    around: transit
    dishes: soto Betawi, nasi uduk, gado-gado, kerak telor
    eat: Jalan Sabang, Glodok, Blok M
    stay: Menteng, Thamrin
    sights: |
      Monas / Jakarta National Monument | -6.1754 106.8272 | landmark 5 2h history views | 25000 | Tu-Su 08:00-16:00 | National Monument (Indonesia) | A lift climbs the independence obelisk.
      Kota Tua / Old Batavia / Fatahillah Square | -6.1347 106.8133 | neighbourhood 5 2h30 history architecture | 0 | | Kota Tua Jakarta | Museums surround the Dutch town hall square.
      National Museum of Indonesia | -6.1761 106.8217 | museum 4 2h history art indoor | 150000 | Tu-Su 08:00-16:00 | = | Javanese gold and stone gods are the highlights.
      Istiqlal Mosque | -6.1700 106.8314 | religious 4 1h architecture indoor | 0 | | Istiqlal Mosque, Jakarta | Guides show visitors round the vast national mosque.
      Glodok | -6.1430 106.8135 | neighbourhood 3 2h food history | 0 | | = | Chinatown's alleys hold temples and noodle stalls.
      Sunda Kelapa | -6.1230 106.8090 | landmark 3 1h history | 10000 | | = | Wooden schooners still load at the old harbour.
      Taman Mini Indonesia Indah / Taman Mini | -6.3025 106.8952 | park 3 4h family architecture kids | 35000 | | Taman Mini Indonesia Indah | Full-size houses represent the provinces.
      Museum MACAN | -6.1908 106.7680 | gallery 3 2h art indoor step-free | 90000 | Tu-Su 10:00-18:00 | = | Modern Indonesian art hangs beside international work.
      Bogor Botanical Gardens / Bogor | -6.5975 106.7995 | park 3 3h nature train:1h20 | 40000 | | Bogor Botanical Gardens | Giant tropical trees surround a presidential palace.

  id-raja-ampat:
    name: Raja Ampat / Raja Ampat Islands / Waisai / Kri
    at: -0.5560 130.6830
    fame: 3
    summary: Remote karst islands have the richest reefs known; rooms include meals.
    themes: diving island nature beaches
    nights: 6
    months: 10-4
    highs: 31 31 31 31 31 30 29 29 30 31 31 31
    rain: 180 170 200 230 290 330 330 240 250 200 170 180
    room: 150
    airports: SOQ
    around: driver
    dishes: papeda, grilled fish, ikan kuah kuning
    sights: |
      Piaynemo / Pianemo | -0.565 130.271 | viewpoint 5 4h views nature steps boat:1h30 | USD 90 | | | Wooden stairs climb above a lagoon of karst islets.
      Cape Kri | -0.556 130.691 | boat 5 3h diving wildlife daily | USD 80 | | | Strong currents bring huge shoals to the reef.
      Manta Sandy | -0.580 130.542 | boat 4 2h30 diving wildlife boat:40m season:10-4 | USD 70 | | | Mantas queue at a cleaning station.
      Arborek | -0.564 130.519 | experience 4 2h30 diving beaches boat:45m | USD 35 | | | Snorkel under the jetty of a tiny village island.
      Wayag | 0.165 130.040 | viewpoint 4 4h views nature strenuous boat:3h | USD 280 | | | Ask locally whether these far northern islands are open.
      Sawinggrai Birds of Paradise | -0.535 130.583 | nature 4 2h wildlife steps morning boat:30m | USD 30 | | | Red birds of paradise display at dawn.
      Friwen Wall | -0.475 130.692 | boat 3 2h30 diving beaches boat:25m | USD 25 | | | Sea fans grow just below the surface.

  id-bukit-lawang:
    name: Bukit Lawang
    at: 3.5520 98.1220
    fame: 3
    summary: A riverside village is the base for walks to Sumatran orangutans.
    themes: wildlife hiking nature adventure
    nights: 3
    months: 2-9
    highs: 30 31 31 32 32 32 31 31 30 30 30 29
    rain: 230 170 230 320 370 260 270 320 440 480 410 330
    room: 25
    airports: KNO
    around: transit
    dishes: rendang, nasi goreng, vegetable curry
    sights: |
      Gunung Leuser Orangutan Trek / Gunung Leuser National Park / Gunung Leuser | 3.548 98.105 | hike 5 7h wildlife hiking strenuous | EUR 70 | | | Choose a guide who never feeds the apes.
      Bukit Lawang Jungle Camp | 3.565 98.095 | hike 3 2d wildlife hiking adventure strenuous | EUR 120 | | | Sleep under a tarpaulin by the river and raft back.
      Bohorok River Tubing | 3.556 98.118 | experience 4 1h30 adventure nature | 150000 | | | Ride the rapids on tubes, but not after heavy rain.
      Bukit Lawang Bat Cave | 3.538 98.117 | nature 3 2h nature adventure steps | 50000 | | | Bring a torch and shoes for scrambling.
      Landak River | 3.530 98.108 | nature 3 3h nature kids | 0 | | | A quieter stream has clear swimming pools.
      Tangkahan | 3.684 98.073 | nature 3 4h wildlife nature tour:2h30 | EUR 75 | | | Rough roads reach hot springs and an elephant camp.

  id-lake-toba:
    name: Lake Toba / Danau Toba / Toba / Samosir / Tuk Tuk / Tobasee / Lac Toba
    at: 2.6700 98.8560
    fame: 3
    summary: Batak villages occupy an island in the world's largest volcanic lake.
    themes: nature countryside history
    nights: 3
    months: 5-9
    highs: 26 26 27 27 27 27 27 26 26 26 25 25
    rain: 165 145 190 210 160 100 110 145 200 240 240 205
    room: 30
    airports: KNO DTB
    around: transit
    dishes: arsik, mie gomak, grilled lake fish
    sights: |
      Tuk Tuk Lakeshore | 2.672 98.861 | nature 5 3h nature views kids daily | 0 | | | Swim from guesthouse gardens around the peninsula.
      Huta Siallagan / Ambarita Stone Chairs | 2.6785 98.8365 | landmark 4 1h history architecture | 10000 | | | Elders held court on stone seats among Batak houses.
      Tomb of King Sidabutar / Tomok | 2.652 98.860 | landmark 3 1h history shopping | 10000 | | | Carved sarcophagi lie behind the souvenir market.
      Huta Bolon Simanindo | 2.752 98.745 | museum 4 1h30 history architecture morning | 50000 | | | Batak dances are performed outside a king's house.
      Tele Viewpoint | 2.552 98.640 | viewpoint 3 1h30 views tour:1h30 | 250000 | | | Look into the caldera from its western rim.
      Sipiso-piso Waterfall / Sipisopiso | 2.9165 98.5195 | nature 4 2h nature views steps tour:2h30 | 450000 | | Sipisopiso | The fall plunges 120 metres near the lake's northern tip.

  id-tana-toraja:
    name: Tana Toraja / Toraja / Rantepao / Torajaland
    at: -2.9700 119.8990
    fame: 3
    summary: Sulawesi's highlands are known for boat-roofed houses, cliff graves and great funerals.
    themes: history countryside hiking
    nights: 3
    months: 6-10
    highs: 27 27 27 27 27 26 26 26 27 28 28 27
    rain: 300 310 380 400 270 190 130 95 100 160 270 350
    room: 35
    airports: UPG
    around: driver
    dishes: pa'piong, pantollo pamarrasan, Toraja coffee
    sights: |
      Ke'te Kesu / Kete Kesu | -2.996 119.910 | landmark 5 1h30 architecture history steps | 50000 | | | Ancestral houses face rice barns below hanging coffins.
      Londa Burial Caves | -3.016 119.876 | landmark 4 1h history steps | 50000 | | | Guides carry lamps among coffins and skulls.
      Lemo Cliff Graves | -3.042 119.877 | landmark 5 1h history art steps | 50000 | | | Wooden effigies watch from balconies in the rock.
      Bori Kalimbuang | -2.920 119.921 | ruins 3 1h history | 50000 | | | Standing stones commemorate noble funerals.
      Batutumonga | -2.910 119.884 | hike 4 4h hiking views steps | 0 | | | Walk down through rice terraces on Mount Sesean.
      Bolu Market | -2.960 119.912 | market 3 1h30 shopping morning | 0 | | | Prize buffalo are traded for funerals.
      Buntu Burake | -3.098 119.869 | viewpoint 3 1h views steps | 50000 | | | A giant Christ stands on a peak above Makale.

  id-nusa-lembongan:
    name: Nusa Lembongan / Lembongan
    at: -8.6760 115.4460
    fame: 3
    summary: A small island off Bali has surf breaks, coves and little traffic.
    themes: island beaches surfing diving
    nights: 2
    months: 4-10
    highs: 31 31 31 31 31 30 29 29 30 31 32 31
    rain: 260 220 170 80 60 45 35 20 30 65 130 220
    room: 55
    airports: DPS
    around: transit
    dishes: grilled fish, nasi campur, sate lilit
    sights: |
      Devil's Tear / Devil's Tears | -8.691 115.429 | viewpoint 5 1h views nature afternoon | 25000 | | | Keep well back as the swell explodes against the rock.
      Lembongan Dream Beach | -8.691 115.433 | beach 4 2h beaches steps | 0 | | | The cove is pretty, but its currents are strong.
      Mushroom Bay | -8.682 115.434 | beach 4 3h beaches kids daily | 0 | | | Boats share a sheltered crescent of sand.
      Jungut Batu Beach | -8.673 115.447 | beach 4 3h surfing beaches daily | 0 | | | Three reef breaks lie off the main village.
      Lembongan Mangroves | -8.666 115.466 | boat 3 1h30 nature kids | 150000 | | | Boatmen pole through shaded channels.
      Nusa Ceningan / Yellow Bridge | -8.695 115.451 | nature 4 2h30 views nature | 0 | | | Cross the narrow bridge to cliffs and seaweed farms.

areas:
  bali:
    name: Bali
    months: 4-10
    stops: id-ubud id-uluwatu id-seminyak id-nusa-penida id-sanur id-amed id-nusa-lembongan

  gili-islands:
    name: Gili Islands / Gilis / The Gilis / Gili / Gili-Inseln / Îles Gili / Islas Gili
    months: 5-10
    stops: id-gili-trawangan id-gili-air

  java:
    name: Java / Giava
    months: 5-10
    stops: id-yogyakarta id-bromo id-jakarta

  sumatra:
    name: Sumatra / North Sumatra / Sumatera
    stops: id-bukit-lawang id-lake-toba

  sulawesi:
    name: Sulawesi / Celebes
    stops: id-tana-toraja

links: |
  id-ubud id-seminyak | transfer 1h30 | 11
  id-ubud id-uluwatu | transfer 2h | 14
  id-ubud id-sanur | transfer 1h | 8
  id-ubud id-amed | transfer 2h30 | 17
  id-seminyak id-uluwatu | transfer 1h15 | 9
  id-seminyak id-sanur | transfer 45m | 6
  id-sanur id-uluwatu | transfer 1h10 | 9
  id-sanur id-amed | transfer 2h30 | 17
  id-sanur id-nusa-penida | ferry 45m | 10
  id-ubud id-nusa-penida | ferry 2h | 17
  id-seminyak id-nusa-penida | ferry 1h50 | 16
  id-uluwatu id-nusa-penida | ferry 2h15 | 19
  id-ubud id-gili-trawangan | ferry 3h30 | 30
  id-ubud id-gili-air | ferry 3h45 | 30
  id-sanur id-gili-trawangan | ferry 3h | 35
  id-sanur id-gili-air | ferry 3h15 | 35
  id-seminyak id-gili-trawangan | ferry 4h | 33
  id-uluwatu id-gili-trawangan | ferry 4h30 | 37
  id-nusa-penida id-gili-trawangan | ferry 2h15 | 30
  id-nusa-penida id-gili-air | ferry 2h30 | 30
  id-amed id-gili-trawangan | ferry 1h15 | 25 | 4-11
  id-gili-trawangan id-gili-air | ferry 20m | 4
  id-gili-trawangan id-lombok | ferry 2h45 | 16
  id-gili-air id-lombok | ferry 2h30 | 15
  id-sanur id-lombok | ferry 5h | 42
  id-yogyakarta id-bromo | train 8h30 | 35
  id-bromo id-ubud | transfer 11h | 50
  id-jakarta id-yogyakarta | train 6h15 | 30
  id-bukit-lawang id-lake-toba | transfer 8h | 18
  id-sanur id-nusa-lembongan | ferry 35m | 12
  id-nusa-lembongan id-nusa-penida | ferry 15m | 4
  id-nusa-lembongan id-gili-trawangan | ferry 2h45 | 35
