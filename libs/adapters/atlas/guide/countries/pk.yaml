currency: USD
months: 4-5 9-10
stops: pk-lahore pk-hunza pk-islamabad pk-skardu

destinations:
  pk-lahore:
    name: Lahore
    at: 31.5580 74.3250
    fame: 4
    summary: Pakistan's Mughal city eats late and well; smog is severe from November to January.
    themes: history food city
    nights: 3
    months: 2-4 10
    highs: 18 22 27 34 39 39 35 34 34 32 27 21
    rain: 22 37 35 22 22 80 200 180 85 15 6 9
    room: 50
    airports: LHE
    around: transit
    dishes: nihari, chicken karahi, halwa puri, Lahori fried fish
    eat: Fort Road, Gawalmandi, MM Alam Road
    stay: Gulberg, the Mall
    sights: |
      Badshahi Mosque | 31.5880 74.3101 | religious 5 1h15 architecture history steps afternoon | 0 | | = | The red sandstone courtyard is coolest near sunset.
      Lahore Fort / Shahi Qila | 31.5882 74.3151 | palace 5 2h15 history architecture steps | 4 | | = | Find the mirror palace and the tiled picture wall.
      Wazir Khan Mosque | 31.5832 74.3236 | religious 5 1h art architecture | 0 | | = | Frescoes and glazed tiles cover almost every surface.
      Walled City of Lahore / Shahi Hammam | 31.5822 74.3262 | neighbourhood 4 2h history food shopping | 0 | | Delhi Gate, Lahore | Enter by Delhi Gate, beside the restored Mughal baths.
      Shalimar Gardens Lahore | 31.5860 74.3820 | park 4 1h15 history nature | 4 | | Shalamar Gardens, Lahore | Shah Jahan's three terraces have some 400 fountains.
      Lahore Museum | 31.5683 74.3080 | museum 4 1h45 art history indoor | 4 | | = | The Fasting Buddha is the best-known piece.
      Tomb of Jahangir | 31.6225 74.3032 | landmark 3 1h15 history architecture | 4 | | = | The inlaid tomb lies in gardens across the Ravi.

  pk-islamabad:
    name: Islamabad
    at: 33.7200 73.0600
    fame: 3
    summary: The leafy planned capital is the gateway to the northern mountains.
    themes: city history hiking
    nights: 2
    months: 3-5 9-11
    highs: 18 20 25 31 36 38 35 34 33 31 25 20
    rain: 55 90 90 60 38 75 320 320 135 35 17 30
    room: 65
    airports: ISB
    around: transit
    dishes: chapli kebab, mutton karahi, pulao
    stay: F-6, F-7
    sights: |
      Faisal Mosque | 33.7297 73.0372 | religious 5 1h architecture | 0 | | = | The tent-shaped mosque stands against the Margalla Hills.
      Taxila | 33.7460 72.8190 | ruins 4 4h history art steps tour:1h | 25 | | Taxila Museum | A museum and scattered monasteries recall Buddhist Gandhara.
      Pakistan Monument | 33.6934 73.0683 | landmark 3 50m architecture views | 0 | | = | Granite petals stand for the provinces.
      Daman-e-Koh | 33.7385 73.0565 | viewpoint 3 1h views afternoon | 0 | | = | The terrace overlooks the city's grid.
      Lok Virsa Museum | 33.6885 73.0725 | museum 3 1h30 art history indoor kids | 4 | | = | Dioramas show crafts and life in each region.
      Rohtas Fort | 32.9650 73.5760 | ruins 3 2h30 history steps tour:2h | 40 | | = | Four kilometres of sixteenth-century walls stand off the Grand Trunk Road.

  pk-hunza:
    name: Hunza / Hunza Valley / Karimabad
    at: 36.3240 74.6680
    fame: 4
    summary: Apricot terraces and old forts lie beneath 7,000-metre peaks on the Karakoram Highway.
    themes: mountains hiking nature adventure
    nights: 4
    months: 4-10
    highs: 2 5 11 17 21 26 29 28 24 17 11 4
    rain: 5 7 14 24 27 12 14 17 12 7 3 5
    room: 50
    airports: GIL KDU
    around: driver
    dishes: chapshuro, apricot soup, walnut cake
    sights: |
      Baltit Fort | 36.3256 74.6697 | palace 5 1h30 history views steps | 8 | | = | The rulers' timber-framed house tops Karimabad.
      Altit Fort | 36.3160 74.6820 | palace 4 1h30 history views steps | 8 | | = | The older fort stands on a cliff above the river.
      Attabad Lake | 36.3370 74.8670 | boat 5 2h views nature kids | 8 | | = | A landslide made this turquoise lake in 2010.
      Eagle's Nest Duikar | 36.3250 74.6900 | viewpoint 4 1h30 views afternoon | 0 | | | Rakaposhi and Ladyfinger catch the last light.
      Passu Cones and Hussaini Bridge / Passu | 36.4240 74.8830 | viewpoint 4 2h30 views adventure steps | 2 | | | A gappy footbridge crosses below jagged spires.
      Khunjerab Pass | 36.8500 75.4280 | viewpoint 4 1h views wildlife tour:3h season:5-10 | 80 | | = | The road meets China at about 4,700 metres.
      Fairy Meadows / Nanga Parbat | 35.3870 74.5840 | hike 4 3d hiking views strenuous season:5-10 | 220 | | Fairy Meadows | An exposed jeep track and a walk reach cabins under Nanga Parbat.

  pk-skardu:
    name: Skardu / Baltistan
    at: 35.2970 75.6330
    fame: 3
    summary: Lakes, dunes and high plains surround the starting point for K2.
    themes: mountains hiking adventure nature
    nights: 4
    months: 5-10
    highs: 3 6 12 19 23 28 31 31 27 20 13 6
    rain: 28 30 37 32 26 9 10 12 12 6 5 16
    room: 50
    airports: KDU
    around: driver
    dishes: mamtu, balay, trout
    sights: |
      Deosai National Park / Deosai Plains | 35.0200 75.4200 | nature 5 4h nature wildlife views tour:2h season:6-10 | 70 | | | Brown bears roam a flowering plateau above 4,000 metres.
      Kachura Lakes / Shangrila Lake | 35.4460 75.4460 | nature 4 3h nature views steps | 5 | | Upper Kachura Lake | The upper lake is the wilder of the two.
      Shigar Fort | 35.4230 75.7430 | palace 4 2h history architecture steps | 6 | | = | The restored raja's palace lies beyond a cold desert.
      Kharpocho Fort | 35.3040 75.6390 | ruins 3 1h45 views history strenuous | 3 | | Skardu Fort | A steep path gives a view of the braided Indus.
      Manthal Buddha Rock | 35.2680 75.6350 | landmark 2 40m history art | 2 | | = | A carved boulder survives from Buddhist Baltistan.
      K2 Base Camp Trek / K2 / Concordia / Baltoro Glacier | 35.8340 76.5090 | hike 4 16d hiking views strenuous season:6-9 | 2400 | | | A permit, guide and porters are needed for the glacier camps.

areas:
  northern-pakistan:
    name: Northern Pakistan / Gilgit-Baltistan / Karakoram
    months: 5-10
    stops: pk-hunza pk-skardu pk-islamabad

  karakoram-highway:
    name: Karakoram Highway / KKH
    months: 5-10
    route: pk-islamabad pk-hunza

links: |
  pk-lahore pk-islamabad | bus 4h30 | 9
  pk-lahore pk-islamabad | train 4h30 | 7
  pk-islamabad pk-hunza | bus 17h | 25
  pk-islamabad pk-hunza | car 14h
  pk-hunza pk-skardu | transfer 6h | 45
  pk-islamabad pk-skardu | bus 20h | 25
