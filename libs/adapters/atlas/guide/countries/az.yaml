currency: AZN
months: 4-6 9-10
stops: az-baku az-sheki

destinations:
  az-baku:
    name: Baku / Bakou / Bakú
    at: 40.3700 49.8370
    fame: 4
    summary: A walled old city and oil-boom towers on the Caspian, with mud volcanoes beyond.
    themes: city history food
    nights: 3
    months: 4-6 9-10
    highs: 7 7 11 16 23 28 31 31 26 20 13 9
    rain: 24 22 22 20 16 8 3 6 20 32 38 30
    room: 65
    airports: GYD
    around: transit
    dishes: plov, qutab, dolma, dushbara
    stay: Icherisheher, Fountains Square
    sights: |
      Icherisheher / Baku Old City / Baku Old Town | 40.3665 49.8352 | neighbourhood 5 2h history architecture | 0 | | Old City (Baku) | Caravanserais and bathhouses lie inside the walls.
      Maiden Tower Baku | 40.3661 49.8372 | landmark 4 40m history views steps | 15 | | Maiden Tower (Baku) | Nobody is sure why it was built.
      Palace of the Shirvanshahs | 40.3661 49.8335 | palace 4 1h history architecture steps | 15 | | = | The fifteenth-century court includes a mosque and tombs.
      Heydar Aliyev Center / Heydar Aliyev Centre | 40.3959 49.8678 | landmark 5 1h30 architecture art step-free | 15 | Tu-Su 11:00-18:00 | Heydar Aliyev Center | Zaha Hadid's white curves are best seen from the lawn.
      Flame Towers and Highland Park / Flame Towers | 40.3580 49.8290 | viewpoint 4 1h views evening | 0 | | Flame Towers | The towers flicker with lights after dark.
      Baku Boulevard | 40.3650 49.8440 | park 3 1h15 views kids step-free | 0 | | = | The promenade follows the bay for kilometres.
      Azerbaijan Carpet Museum | 40.3598 49.8354 | museum 3 1h15 art indoor step-free | 10 | Tu-Su 10:00-18:00 | = | The building is shaped like a rolled rug.
      Gobustan and the Mud Volcanoes / Gobustan / Qobustan | 40.111 49.378 | ruins 5 3h history nature kids tour:1h | 70 | | | Prehistoric rock carvings lie near cold, bubbling cones.
      Ateshgah Fire Temple / Ateshgah | 40.4154 50.0086 | religious 4 1h history | 9 | | Ateshgah of Baku | Indian traders worshipped at its gas flames.
      Yanar Dag / Burning Mountain | 40.5019 49.8913 | nature 3 35m nature | 9 | | Yanar Dag | Seeping gas burns along a few metres of hillside.
      Khinalug / Xınalıq | 41.178 48.127 | neighbourhood 3 2h30 views history tour:3h45 season:5-10 | 130 | | Khinalug | The stone village at over 2,000 metres has its own language.

  az-sheki:
    name: Sheki / Shaki / Şəki
    at: 41.2010 47.1850
    fame: 3
    summary: A Silk Road town in wooded foothills, known for stained glass and sweets.
    themes: history food countryside
    nights: 2
    months: 4-10
    highs: 6 7 12 18 23 28 30 30 25 19 12 8
    rain: 35 42 65 80 100 100 62 55 80 78 55 36
    room: 45
    airports: GYD
    around: transit
    dishes: piti, Sheki halva, dolma
    sights: |
      Palace of the Sheki Khans / Sheki Khan's Palace | 41.2044 47.1975 | palace 5 1h15 art architecture steps | 9 | | Palace of Shaki Khans | The coloured windows are fitted without nails or glue.
      Sheki Caravanserai | 41.2008 47.1935 | landmark 4 45m history architecture | 0 | | | Take tea beside the arcaded courtyard.
      Church of Kish | 41.2489 47.1931 | religious 4 1h15 history | 5 | | = | Ancient graves lie beneath a Caucasian Albanian church.
      Sheki Bazaar | 41.1930 47.1590 | market 2 1h food morning | 0 | | | Stalls sell saffron, pickles and trays of halva.

links: |
  az-baku az-sheki | bus 5h | 8
