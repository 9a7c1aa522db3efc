currency: USD
months: 10-3
stops: et-lalibela et-addis-ababa et-gondar

destinations:
  et-addis-ababa:
    name: Addis Ababa / Addis / Addis Abeba
    at: 9.0150 38.7620
    fame: 3
    summary: The high capital has early human fossils, great churches and strong coffee.
    themes: city history food
    nights: 2
    months: 10-5
    highs: 24 25 25 25 25 23 21 21 22 23 23 23
    rain: 15 35 65 88 80 130 260 280 170 38 8 9
    room: 80
    airports: ADD
    around: transit
    dishes: injera, doro wat, kitfo, shiro
    sights: |
      National Museum of Ethiopia / Lucy fossil | 9.0383 38.7619 | museum 5 1h15 history science indoor | | | National Museum of Ethiopia | A cast of Lucy is shown among other early ancestors.
      Addis Ababa Ethnological Museum | 9.0465 38.7578 | museum 4 1h30 history art indoor steps | | | | It occupies Haile Selassie's former palace.
      Holy Trinity Cathedral Addis Ababa | 9.0309 38.7666 | religious 4 50m history architecture | | | Holy Trinity Cathedral (Addis Ababa) | The last emperor lies beneath stained glass.
      Addis Mercato / Merkato | 9.0306 38.7389 | market 3 1h30 shopping food | 0 | | Addis Mercato | Take a guide and leave valuables behind.
      Unity Park Addis Ababa | 9.0250 38.7635 | palace 3 2h history kids | 20 | | | Menelik's palace grounds are open to those with a passport.
      Red Terror Martyrs' Memorial Museum | 9.0102 38.7632 | museum 3 50m history indoor | 0 | | | Survivors tell of the Derg's killings.
      Mount Entoto | 9.0880 38.7640 | viewpoint 3 2h30 views nature | | | | Eucalyptus woods and a church overlook the city.

  et-lalibela:
    name: Lalibela
    at: 12.0320 39.0450
    fame: 4
    summary: Eleven medieval churches are cut from solid rock; check official warnings about conflict in Amhara.
    themes: history mountains hiking
    nights: 2
    months: 10-3
    highs: 25 26 26 26 27 26 21 21 23 24 24 24
    rain: 12 15 45 48 35 50 260 240 55 16 14 6
    room: 55
    airports: LLI
    around: transit
    dishes: beyaynetu, tibs, tej
    sights: |
      Rock-Hewn Churches of Lalibela / Lalibela churches / Bete Medhane Alem | 12.0337 39.0436 | religious 5 2h30 history architecture steps morning | 100 | | Biete Medhane Alem | One ticket covers all eleven for several days.
      Church of Saint George Lalibela / Bete Giyorgis | 12.0317 39.0411 | religious 5 1h history architecture steps | 0 | | Church of Saint George, Lalibela | The cross-shaped church stands in its own deep pit.
      Bete Amanuel and the Eastern Churches | 12.0308 39.0460 | religious 4 2h history architecture steps | 0 | | Biete Amanuel | Dark tunnels join the second group.
      Yemrehanna Kristos | 12.1393 39.0720 | religious 4 1h30 history steps tour:1h30 | 55 | | Yemrehana Krestos Church | An older church of timber and stone fills a cave.
      Asheton Maryam | 12.0270 39.0750 | hike 3 4h hiking views strenuous | 20 | | | A steep path climbs to a cliff monastery.

  et-gondar:
    name: Gondar / Gonder
    at: 12.6090 37.4680
    fame: 3
    summary: A royal city of castles near the Simien Mountains; check official warnings about conflict in Amhara.
    themes: history hiking mountains
    nights: 2
    months: 10-3
    highs: 28 29 30 30 29 26 23 23 25 27 27 27
    rain: 4 4 17 38 90 165 310 290 115 72 22 9
    room: 50
    airports: GDQ
    around: driver
    dishes: injera, shiro, tibs
    sights: |
      Fasil Ghebbi / Gondar castles | 12.6080 37.4697 | palace 5 2h history architecture steps | | | Fasil Ghebbi | Successive emperors each added a castle to the enclosure.
      Debre Berhan Selassie | 12.6128 37.4800 | religious 4 45m art history | | | | Rows of painted angels cover the ceiling.
      Fasilides' Bath | 12.6160 37.4540 | landmark 3 40m history | | | | The pool is filled for Timkat each January.
      Simien Mountains / Simien Mountains National Park | 13.2300 38.0400 | hike 5 3d hiking wildlife strenuous season:10-4 | 400 | | | Gelada monkeys graze along enormous cliffs.
      Lake Tana Monasteries / Lake Tana / Bahir Dar | 11.6950 37.3350 | boat 3 4h history art tour:3h30 | 90 | | | Boats reach painted round churches on the Zege peninsula.
