currency: USD
months: 6-9
stops: kg-karakol kg-song-kul kg-bishkek kg-bokonbayevo

destinations:
  kg-bishkek:
    name: Bishkek / Bichkek / Bischkek
    at: 42.8750 74.6040
    fame: 3
    summary: A leafy Soviet-built capital with glaciers an hour away.
    themes: city mountains hiking
    nights: 2
    months: 5-10
    highs: 3 5 12 19 24 30 32 31 26 18 10 5
    rain: 28 37 51 75 60 34 19 15 19 37 44 37
    room: 55
    airports: BSZ
    around: transit
    dishes: lagman, beshbarmak, manti, samsa
    sights: |
      Ala Archa National Park / Ala Archa | 42.563 74.483 | hike 5 5h hiking nature steps tour:50m | 25 | | | Stroll by the river or climb to the Ak-Sai waterfall.
      Osh Bazaar | 42.8750 74.5700 | market 4 1h30 food shopping morning | 0 | | = | Felt hats and dried fruit are sold here; watch your pockets.
      Ala-Too Square | 42.8765 74.6037 | landmark 3 45m history step-free | 0 | | = | Guards change hourly below the flag.
      Kyrgyz State History Museum | 42.8778 74.6037 | museum 3 1h15 history indoor | 3 | Tu-Su 10:00-17:00 | | The nomadic textiles are the best part.
      Burana Tower | 42.7467 75.2503 | ruins 4 1h15 history views steps tour:1h20 | 30 | | = | A lone minaret stands among carved Turkic grave figures.

  kg-karakol:
    name: Karakol
    at: 42.4900 78.3930
    fame: 3
    summary: The trekking base of the Tian Shan lies at the east end of Issyk-Kul.
    themes: hiking mountains adventure skiing
    nights: 4
    months: 6-9 1-2
    highs: -1 1 7 15 19 23 25 25 21 14 6 1
    rain: 16 16 24 38 55 55 60 56 42 38 28 20
    room: 40
    airports: BSZ ALA
    around: driver
    dishes: ashlan-fu, lagman, oromo
    sights: |
      Ala-Kul Trek / Ala-Kul / Ala Kol | 42.318 78.535 | hike 5 3d hiking views strenuous season:7-9 | 220 | | Ala-Köl | The route passes a turquoise lake and crosses a 3,900-metre pass.
      Altyn Arashan | 42.375 78.612 | nature 5 4h nature wellness tour:2h season:5-10 | 45 | | = | A very rough track climbs to hot springs in a spruce valley.
      Jeti-Ögüz / Seven Bulls Rocks | 42.337 78.232 | nature 4 3h30 nature hiking | 15 | | Jeti-Ögüz Rocks | Red cliffs guard the way to summer pastures.
      Karakol Dungan Mosque | 42.4975 78.3905 | religious 3 30m architecture | 1 | | | Chinese Muslims built it of wood without nails.
      Karakol Holy Trinity Cathedral | 42.4890 78.3950 | religious 3 25m architecture | 0 | | | The timber church dates from 1895.
      Karakol Ski Base | 42.400 78.470 | ski 4 6h skiing daily season:12-3 | 45 | | | Old chairlifts serve forest runs; the price includes hire.

  kg-bokonbayevo:
    name: Bokonbayevo / Bokonbaevo
    at: 42.1150 76.9930
    fame: 2
    summary: A village of eagle hunters and yurt camps on the quiet south shore of Issyk-Kul.
    themes: nature adventure beaches
    nights: 2
    months: 6-9
    highs: 2 3 8 14 18 22 25 24 20 14 8 3
    rain: 8 8 15 28 48 52 55 50 30 20 12 8
    room: 40
    airports: BSZ
    around: driver
    dishes: kuurdak, dimlama, boorsok
    sights: |
      Skazka Canyon / Fairy Tale Canyon | 42.157 77.354 | nature 5 2h nature hiking kids steps | 1 | | | Scramble over red and yellow ridges above the lake.
      Issyk-Kul South Shore | 42.165 77.040 | beach 4 3h beaches views kids season:6-9 | 0 | | | Swim in slightly salty water facing snowy peaks.
      Eagle Hunting Demonstration | 42.125 76.960 | show 4 1h15 wildlife history kids | 35 | | | Hunters fly golden eagles at a lure.
      Barskoon Waterfalls | 42.010 77.607 | nature 3 2h nature hiking steps car:1h30 | 0 | | | A good mine road enters the forested gorge.

  kg-song-kul:
    name: Song-Kul / Song Kol / Son-Kul / Song-Köl
    at: 41.9200 75.1400
    fame: 3
    summary: Herders' yurts ring a lake at 3,000 metres, with freezing nights even in summer.
    themes: nature adventure mountains
    nights: 2
    months: 6-9
    highs: -13 -10 -4 4 10 14 17 17 12 5 -4 -11
    rain: 12 14 24 38 65 72 60 45 26 22 17 13
    room: 45
    airports: BSZ
    around: driver
    dishes: kumis, kuurdak, boorsok
    sights: |
      Song-Kul Horse Riding | 41.925 75.170 | experience 5 4h adventure nature season:6-9 | 25 | | | Herders lead beginners across the open pasture.
      Song-Kul Lakeshore | 41.900 75.140 | nature 5 2h nature views kids season:6-9 | 0 | | | Walk out at sunset as the herds come in.
      Tuz-Ashuu Pass | 41.950 75.030 | hike 3 4h hiking views strenuous season:6-9 | 0 | | | The northern ridge overlooks the whole lake.
      Thirty-Three Parrots Pass | 41.735 75.430 | viewpoint 3 1h views car:1h15 season:6-9 | 0 | | | A stack of hairpins drops towards Naryn.

areas:
  issyk-kul:
    name: Issyk-Kul / Lake Issyk-Kul / Issyk Kul / Ysyk-Köl
    months: 6-9
    stops: kg-karakol kg-bokonbayevo

links: |
  kg-bishkek kg-karakol | bus 6h30 | 7
  kg-bishkek kg-bokonbayevo | bus 4h30 | 5
  kg-karakol kg-bokonbayevo | bus 2h30 | 3
  kg-bishkek kg-song-kul | transfer 5h30 | 55 | 6-9
  kg-bokonbayevo kg-song-kul | transfer 4h30 | 45 | 6-9
  kg-karakol kg-song-kul | transfer 7h | 70 | 6-9
