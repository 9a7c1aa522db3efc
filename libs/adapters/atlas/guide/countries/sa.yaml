currency: SAR
months: 11-3
stops: sa-alula sa-riyadh sa-jeddah

destinations:
  sa-riyadh:
    name: Riyadh / Riad / Riyad
    at: 24.7000 46.6820
    fame: 3
    summary: A sprawling desert capital with the restored mud-brick seat of the Saud family.
    themes: city history desert
    nights: 2
    months: 11-3
    highs: 20 24 28 34 40 43 44 44 41 35 28 22
    rain: 14 9 22 25 5 0 0 0 0 1 11 14
    room: 150
    airports: RUH
    around: transit
    dishes: kabsa, jareesh, dates and Saudi coffee
    sights: |
      At-Turaif / Diriyah | 24.7335 46.5730 | ruins 5 2h30 history architecture evening | | | At-Turaif District | Floodlit palaces face a terrace of restaurants.
      Masmak Fortress | 24.6312 46.7134 | landmark 4 1h history | 0 | | Masmak Fort | Its capture in 1902 began the modern kingdom.
      National Museum of Saudi Arabia | 24.6473 46.7108 | museum 4 2h history indoor step-free | 0 | | = | Halls run from rock art to the pilgrimage.
      Kingdom Centre Sky Bridge / Kingdom Centre | 24.7114 46.6744 | viewpoint 4 1h views indoor | 140 | | Kingdom Centre | A glazed bridge spans the top of the tower.
      Souq Al Zal | 24.6285 46.7125 | market 3 1h shopping evening | 0 | | | Traders sell carpets, cloaks and incense.
      Edge of the World / Jebel Fihrayn | 24.9500 45.9930 | hike 4 2h30 views hiking steps tour:2h season:10-4 | 350 | | | Unfenced cliffs drop to an empty plain.

  sa-alula:
    name: AlUla / Al Ula / Al-'Ula
    at: 26.6200 37.9200
    fame: 4
    summary: Nabataean tombs and a palm oasis lie among sandstone cliffs.
    themes: history desert romance
    nights: 3
    months: 10-3
    highs: 21 24 28 33 37 39 40 40 39 34 27 22
    rain: 8 3 6 4 2 0 0 0 0 3 8 6
    room: 280
    airports: ULH
    around: car
    dishes: kabsa, dates, marqooq
    sights: |
      Hegra / Mada'in Salih / Madain Saleh | 26.7917 37.9528 | ruins 5 3h history architecture | 95 | | Hegra | Book a tour to see the rock-cut tombs.
      Elephant Rock AlUla / Jabal AlFil | 26.6890 37.9815 | nature 4 1h15 views nature kids evening | 0 | | | Sunken seats face the arch at dusk.
      AlUla Old Town | 26.6265 37.9140 | neighbourhood 4 1h45 history shopping | 0 | | | Hundreds of mud houses huddle under a fort.
      Dadan and Jabal Ikmah | 26.6550 37.9130 | ruins 3 2h history | 60 | | | Lion tombs and inscriptions predate the Nabataeans.
      Maraya | 26.7500 37.8650 | landmark 3 45m architecture | | | | The mirrored hall can be reached only with a booking.
      Harrat Viewpoint | 26.6330 37.8850 | viewpoint 3 1h15 views afternoon | 0 | | | A steep road climbs to the lava plateau.

  sa-jeddah:
    name: Jeddah / Dschidda / Djeddah / Yeda
    at: 21.5200 39.1650
    fame: 3
    summary: The Red Sea port for Mecca has a quarter of tall coral-stone houses.
    themes: city history diving
    nights: 2
    months: 11-3
    highs: 29 30 32 35 37 38 39 39 38 37 33 31
    rain: 11 3 3 2 0 0 0 1 0 2 24 12
    room: 110
    airports: JED
    around: transit
    dishes: sayadiyah, saleeg, mutabbaq
    sights: |
      Al-Balad / Historic Jeddah | 21.4850 39.1870 | neighbourhood 5 2h30 history architecture evening | 0 | | Al-Balad, Jeddah | Wooden lattices cover the merchants' houses.
      Jeddah Corniche | 21.6050 39.1070 | park 4 1h30 views kids step-free evening | 0 | | | Families picnic along the sea after dark.
      Al Rahma Mosque / Jeddah Floating Mosque | 21.6487 39.1010 | religious 3 35m architecture | 0 | | | It stands on piles over the water.
      King Fahd's Fountain | 21.5157 39.1450 | landmark 3 30m views evening | 0 | | = | Watch the immense jet from the Al Hamra shore.
      Bayada Reef | 21.7600 38.9600 | boat 3 4h diving boat:45m | 350 | | | Boats from Obhur anchor over shallow coral.

  sa-mecca:
    name: Mecca / Makkah / Mekka / La Mecque / La Meca
    at: 21.4190 39.8260
    fame: 2
    summary: Only Muslims may enter Islam's holiest city, and the Hajj season needs a permit.
    themes: history
    nights: 4
    months: 10-3
    highs: 31 32 35 39 42 44 43 43 43 40 35 32
    rain: 20 3 6 10 1 0 1 5 5 14 22 22
    room: 140
    airports: JED
    around: transit
    dishes: mandi, saleeg, dates
    sights: |
      Masjid al-Haram / Kaaba / Great Mosque of Mecca / Umrah | 21.4225 39.8262 | religious 5 4h history architecture step-free daily | 0 | | Masjid al-Haram | It is open to Muslims only, by day and night.
      Jabal al-Nour / Cave of Hira | 21.4575 39.8592 | hike 4 3h history strenuous morning | 0 | | Jabal al-Nour | Steep steps climb to the cave of the first revelation.
      Mount Arafat | 21.3547 39.9840 | religious 3 1h30 history steps | 0 | | = | Pilgrims gather on this plain during the Hajj.
      Makkah Clock Tower Museum / Abraj Al Bait | 21.4185 39.8255 | viewpoint 3 1h30 views science indoor | 150 | | | A balcony looks straight down on the mosque.

  sa-medina:
    name: Medina / Madinah / Médine
    at: 24.4700 39.6110
    fame: 2
    summary: Islam's second holy city, where the Prophet's Mosque is open to Muslims only.
    themes: history
    nights: 3
    months: 10-3
    highs: 24 27 31 36 40 43 43 44 42 37 30 26
    rain: 7 3 8 10 4 0 0 2 0 3 10 7
    room: 140
    airports: MED
    around: transit
    dishes: Ajwa dates, Madini rice, mint tea
    sights: |
      Prophet's Mosque / Al-Masjid an-Nabawi | 24.4683 39.6108 | religious 5 3h history architecture step-free daily | 0 | | Prophet's Mosque | Muslims need a timed permit for the Rawdah.
      Quba Mosque | 24.4392 39.6172 | religious 4 1h history | 0 | | = | A walkway leads to Islam's first mosque.
      Mount Uhud | 24.5030 39.6120 | landmark 3 1h history steps | 0 | | | Archers' Hill overlooks the battlefield and its graves.
      Masjid al-Qiblatayn | 24.4840 39.5789 | religious 3 40m history | 0 | | = | Here the direction of prayer turned towards Mecca.

links: |
  sa-jeddah sa-mecca | train 35m | 14
  sa-jeddah sa-medina | train 1h50 | 42
  sa-mecca sa-medina | train 2h25 | 48
  sa-medina sa-alula | car 3h45
