currency: EUR
months: 5-6 9-10
stops: ba-sarajevo ba-mostar

destinations:
  ba-sarajevo:
    name: Sarajevo
    at: 43.8590 18.4290
    fame: 4
    summary: Ottoman and Habsburg streets meet in a valley still marked by the siege.
    themes: history city food
    nights: 3
    months: 4-10
    highs: 4 7 11 17 21 25 28 28 22 17 11 4
    rain: 68 68 68 78 88 88 75 62 90 90 88 86
    room: 70
    airports: SJJ
    around: transit
    dishes: ćevapi, burek, begova čorba, Bosnian coffee
    eat: Baščaršija
    dayTrips: ba-mostar
    sights: |
      Baščaršija / Sarajevo Old Bazaar / Sebilj | 43.8597 18.4312 | neighbourhood 5 2h history food shopping | 0 | | = | Coppersmiths still work in the lanes round the fountain.
      Sarajevo Tunnel / Tunnel of Hope | 43.8197 18.3372 | museum 5 1h30 history | 10 | | = | A hand-dug passage under the airport supplied the besieged city.
      Latin Bridge | 43.8576 18.4289 | landmark 4 30m history | 0 | | = | Franz Ferdinand was shot at the corner beside it.
      Gazi Husrev-beg Mosque | 43.8592 18.4291 | religious 4 35m history architecture | 2 | | = | Visitors enter between prayers.
      Trebević Cable Car and Bobsleigh Track | 43.8400 18.4480 | viewpoint 4 2h30 views history kids | 15 | | Sarajevo Olympic Bobsleigh and Luge Track | Walk down the painted concrete run of the 1984 Olympics.
      Gallery 11/07/95 | 43.8593 18.4258 | museum 4 1h30 history indoor | 8 | | | Photographs and testimony record the Srebrenica genocide.
      Sarajevo City Hall / Vijećnica | 43.8591 18.4334 | landmark 3 45m architecture indoor | 5 | | Vijećnica | The Moorish hall was rebuilt after burning in 1992.
      Yellow Fortress | 43.8615 18.4378 | viewpoint 3 45m views steps evening | 0 | | | The bastion looks west along the valley.
      War Childhood Museum | 43.8620 18.4280 | museum 3 1h history indoor | 8 | | = | Small belongings tell of growing up under fire.
      Jajce Waterfall / Jajce | 44.3378 17.2703 | nature 3 3h nature history tour:2h30 | 65 | | Jajce | A river falls twenty metres below the walled town.

  ba-mostar:
    name: Mostar
    at: 43.3385 17.8140
    fame: 4
    summary: A rebuilt Ottoman bridge spans the green Neretva in hot, stony Herzegovina.
    themes: history nature
    nights: 2
    months: 4-6 9-10
    highs: 9 12 16 20 25 30 33 33 27 21 15 10
    rain: 140 135 125 120 100 72 45 60 125 165 205 185
    room: 60
    airports: SJJ DBV SPU
    around: transit
    dishes: ćevapi, japrak, Neretva trout, smokvara
    sights: |
      Stari Most / Mostar Bridge / Old Bridge of Mostar | 43.3373 17.8150 | landmark 5 1h history architecture steps | 0 | | = | Divers jump once the crowd has paid enough.
      Kujundžiluk Bazaar | 43.3380 17.8156 | market 4 1h shopping steps | 0 | | | The cobbled lane is quiet before ten.
      Koski Mehmed Pasha Mosque | 43.3392 17.8150 | religious 4 40m views history steps | 8 | | = | Its narrow minaret has the best view of the bridge.
      Blagaj Tekke / Blagaj | 43.2572 17.9035 | religious 4 1h45 history nature | 5 | | Vrelo Bune | A dervish house stands where a river leaves the cliff.
      Kravica Waterfall / Kravice | 43.1563 17.6080 | nature 4 3h nature kids tour:50m | 35 | | Kravica (waterfall) | You can swim below the falls in summer.
      Počitelj | 43.1343 17.7318 | neighbourhood 3 1h15 history views steps | 0 | | | Stone stairs climb through a fortified Ottoman village.
      Međugorje / Medjugorje | 43.1905 17.6775 | religious 3 2h30 history | 0 | | Medjugorje | Catholic pilgrims climb the rocky Apparition Hill.

links: |
  ba-sarajevo ba-mostar | train 2h | 8
  ba-sarajevo ba-mostar | bus 2h40 | 14
  ba-sarajevo rs-belgrade | transfer 5h30 | 35
