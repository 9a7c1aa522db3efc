currency: ILS
months: 3-5 9-11
stops: il-jerusalem il-tel-aviv il-ein-bokek il-tiberias

destinations:
  il-jerusalem:
    name: Jerusalem / Jérusalem / Jerusalén / Gerusalemme
    at: 31.7800 35.2200
    fame: 5
    summary: A city holy to three faiths, where much shuts on Saturdays; check current travel advice.
    themes: history city food
    nights: 3
    months: 3-5 9-11
    highs: 12 14 17 22 26 28 30 30 28 25 19 14
    rain: 135 120 80 24 6 0 0 0 1 14 55 105
    room: 170
    airports: TLV
    around: transit
    dishes: hummus, Jerusalem mixed grill, kubbeh soup, rugelach
    eat: Mahane Yehuda, the Muslim Quarter
    sights: |
      Western Wall / Wailing Wall / Kotel / Klagemauer | 31.7767 35.2345 | religious 5 45m history step-free | 0 | | Western Wall | Men and women pray separately; take no photographs on the Sabbath.
      Dome of the Rock / Temple Mount / Haram al-Sharif / Al-Aqsa Mosque | 31.7780 35.2354 | religious 5 1h15 architecture history morning | 0 | Su-Th 07:30-10:30 | Dome of the Rock | Non-Muslims may visit the courtyards only, during short hours.
      Church of the Holy Sepulchre / Holy Sepulchre | 31.7784 35.2297 | religious 5 1h15 history indoor steps | 0 | | Church of the Holy Sepulchre | Come early to avoid the queue for the tomb.
      Jerusalem Old City / Via Dolorosa / Old City of Jerusalem | 31.7800 35.2320 | neighbourhood 5 2h30 history shopping steps | 0 | | Via Dolorosa | Covered markets link the four quarters.
      Yad Vashem | 31.7742 35.1755 | museum 4 3h history indoor step-free | 0 | Su-Th 09:00-17:00; Fr 09:00-14:00 | = | Reserve ahead; the Holocaust museum does not admit under-tens.
      Israel Museum / Dead Sea Scrolls | 31.7722 35.2042 | museum 4 3h history art indoor step-free | 62 | | Israel Museum | The scrolls lie under the white Shrine of the Book.
      Mount of Olives | 31.7780 35.2440 | viewpoint 4 1h views history morning | 0 | | = | Ride to the top and walk down.
      Garden of Gethsemane / Church of All Nations | 31.7794 35.2397 | religious 3 35m history | 0 | | Gethsemane | Ancient olive trees grow beside the basilica.
      Mahane Yehuda Market | 31.7850 35.2125 | market 4 1h30 food nightlife | 0 | Su-Th 08:00-19:00; Fr 08:00-15:00 | = | Bars take over when the stalls shut.
      Tower of David | 31.7761 35.2281 | museum 3 1h30 history views kids | 55 | | = | The citadel tells the city's story beside Jaffa Gate.
      City of David | 31.7737 35.2357 | ruins 3 2h30 history steps | 45 | | | Bring a torch to wade through Hezekiah's Tunnel.
      Church of the Nativity / Bethlehem | 31.7043 35.2076 | religious 4 2h30 history steps bus:50m | 15 | | Church of the Nativity | Bring a passport for the checkpoint into the West Bank.

  il-tel-aviv:
    name: Tel Aviv / Tel Aviv-Yafo / Tel Aviv-Jaffa / TLV
    at: 32.0750 34.7720
    fame: 4
    summary: A costly beach city of Bauhaus streets and late nights; check current travel advice.
    themes: city beaches food nightlife
    nights: 3
    months: 3-6 9-11
    highs: 18 18 20 23 26 28 30 31 30 28 24 20
    rain: 145 105 58 16 3 0 0 0 1 28 80 130
    room: 190
    airports: TLV
    around: transit
    dishes: sabich, shakshuka, hummus, falafel
    eat: Kerem HaTeimanim, Florentin, Jaffa
    dayTrips: il-jerusalem
    sights: |
      Old Jaffa / Jaffa | 32.0540 34.7520 | neighbourhood 5 2h30 history views shopping steps | 0 | | Old Jaffa | Stone lanes link the port and the flea market.
      Gordon Beach / Tel Aviv Promenade | 32.0830 34.7675 | beach 5 4h beaches kids daily season:4-11 | 0 | | | The promenade runs all the way to Jaffa.
      Carmel Market | 32.0685 34.7690 | market 4 1h15 food shopping | 0 | Su-Th 08:00-18:00; Fr 08:00-15:00 | = | Eat in the Yemenite lanes behind the stalls.
      Rothschild Boulevard / White City of Tel Aviv | 32.0640 34.7745 | neighbourhood 4 1h30 architecture step-free | 0 | | Rothschild Boulevard | Modernist flats of the 1930s line a shaded walk.
      Neve Tzedek | 32.0615 34.7655 | neighbourhood 3 1h15 shopping architecture | 0 | | = | Low houses older than the city hold small shops.
      Tel Aviv Museum of Art | 32.0775 34.7867 | gallery 3 2h art indoor step-free | 60 | | = | Israeli work hangs beside European modern masters.
      Caesarea / Caesarea Maritima | 32.5000 34.8920 | ruins 4 2h30 history car:50m | 47 | | Caesarea Maritima | Herod's harbour city has a theatre facing the sea.
      Bahá'í Gardens / Haifa | 32.8145 34.9870 | park 4 2h views architecture steps train:1h15 | 60 | | Terraces (Baháʼí) | Formal terraces descend Mount Carmel.
      Akko Old City / Acre / Akko | 32.9230 35.0695 | neighbourhood 4 3h history food train:1h40 | 120 | | | Crusader halls lie under an Ottoman port.

  il-ein-bokek:
    name: Ein Bokek / Israeli Dead Sea
    at: 31.2000 35.3625
    fame: 3
    summary: Spa hotels on the Dead Sea make an early start for Masada easy.
    themes: wellness desert history
    nights: 1
    months: 10-4
    highs: 21 22 26 30 35 38 40 39 37 33 27 22
    rain: 8 9 7 4 1 0 0 0 0 2 4 8
    room: 200
    airports: TLV
    around: car
    dishes: shakshuka, falafel, Medjool dates
    sights: |
      Masada | 31.3156 35.3539 | ruins 5 3h history views morning | 90 | | = | Take the cable car, or climb the Snake Path before dawn.
      Ein Bokek Beach | 31.1990 35.3650 | beach 5 2h30 wellness beaches step-free | 0 | | | Free showers stand beside the floating area.
      Ein Gedi | 31.4660 35.3900 | hike 4 2h30 hiking wildlife steps kids | 31 | | = | Ibex browse beside desert waterfalls.
      Qumran | 31.7410 35.4590 | ruins 3 1h history car:1h | 31 | | = | The scrolls were found in these West Bank cliffs.

  il-tiberias:
    name: Tiberias / Sea of Galilee / Galilee
    at: 32.7880 35.5410
    fame: 3
    summary: A lakeside base for the places of the Gospels; check current travel advice.
    themes: history countryside
    nights: 2
    months: 2-5 10-11
    highs: 18 20 23 28 33 36 38 38 36 32 25 20
    rain: 105 88 55 18 4 0 0 0 1 16 50 90
    room: 150
    airports: TLV
    around: car
    dishes: St Peter's fish, labneh, knafeh
    sights: |
      Capernaum | 32.8808 35.5750 | ruins 5 1h history | 10 | | = | A white synagogue stands beside Peter's traditional house.
      Mount of Beatitudes | 32.8810 35.5558 | religious 4 45m history views | 0 | | = | Gardens overlook the lake.
      Tabgha | 32.8735 35.5493 | religious 3 45m history art | 10 | | = | A fifth-century mosaic shows the loaves and fishes.
      Basilica of the Annunciation / Nazareth | 32.7022 35.2978 | religious 5 2h history architecture | 0 | | Basilica of the Annunciation | The modern church encloses a grotto beside the old market.
      Mount Arbel | 32.8240 35.5000 | viewpoint 3 1h30 views hiking steps | 24 | | = | A short walk reaches the cliff edge.
      Beit She'an National Park | 32.5030 35.5020 | ruins 3 2h history steps | 31 | | | Roman columns lie where an earthquake threw them.

areas:
  holy-land:
    name: Holy Land / Terra Santa / Tierra Santa / Heiliges Land
    stops: il-jerusalem il-tiberias il-ein-bokek il-tel-aviv

links: |
  il-tel-aviv il-jerusalem | train 40m | 6
  il-jerusalem il-ein-bokek | bus 2h | 9
  il-tel-aviv il-tiberias | bus 2h30 | 9
  il-jerusalem il-tiberias | bus 2h45 | 10
