currency: CZK
months: 4-10
stops: cz-prague cz-cesky-krumlov cz-karlovy-vary cz-brno

destinations:
  cz-prague:
    name: Prague / Praha / Prag / Praga
    at: 50.0865 14.42
    fame: 5
    summary: An intact Gothic and Baroque centre that is best walked early, before the main route fills.
    themes: city history romance nightlife
    nights: 3
    months: 4-6 9-10 12
    highs: 3 5 9 16 20 23 26 25 20 14 7 4
    rain: 22 20 28 28 60 68 70 65 40 32 29 24
    room: 110
    airports: PRG
    around: transit
    dishes: svíčková, roast pork with dumplings, goulash, chlebíčky
    eat: Vinohrady, Karlín, Holešovice
    stay: Old Town, Malá Strana, Vinohrady
    dayTrips: cz-karlovy-vary cz-cesky-krumlov de-dresden
    sights: |
      Prague Castle / St Vitus Cathedral / Golden Lane / Pražský hrad | 50.0909 14.4005 | palace 5 3h history architecture views kids morning | 450 | Mo-Su 09:00-16:00 | = | One ticket covers the cathedral and Golden Lane; the cathedral opens at noon on Sundays.
      Charles Bridge / Karlův most | 50.0865 14.4114 | landmark 5 35m history architecture views kids step-free | 0 | | = | It is only quiet near dawn and late at night.
      Old Town Square and Astronomical Clock / Astronomical Clock / Prague Old Town / Prague Astronomical Clock | 50.087 14.4207 | landmark 5 50m history architecture kids step-free | 0 | | Old Town Square | The clock's figures move on the hour.
      Jewish Museum in Prague / Josefov / Old Jewish Cemetery / Prague Jewish Quarter | 50.0897 14.4172 | museum 4 2h15 history indoor steps | 600 | Mo-Fr,Su 09:00-16:30 | = | The synagogues and cemetery also close on Jewish holidays.
      Malá Strana / Lesser Town | 50.0875 14.4045 | neighbourhood 4 1h15 history architecture kids | 0 | | = | Leave Nerudova for the quieter lanes on either side.
      Petřín Tower | 50.0835 14.3951 | viewpoint 3 1h30 views nature family kids steps | 250 | Mo-Su 10:00-18:00 | Petřín Lookout Tower | Check whether the funicular is running, as the walk is steep.
      Strahov Monastery Library | 50.0861 14.3893 | religious 3 45m history architecture indoor steps | 190 | Mo-Su 09:00-17:00 | Strahov Monastery | The two painted halls are seen from their doorways.
      Vyšehrad | 50.0644 14.419 | park 3 1h30 history views kids | 0 | | = | Quiet ramparts enclose the cemetery where Dvořák lies.
      St Nicholas Church | 50.088 14.4032 | religious 3 35m architecture art indoor | 150 | Mo-Su 09:00-16:00 | St. Nicholas Church (Malá Strana) | Climb to the gallery to see the frescoes closer.
      National Museum Prague | 50.0789 14.4309 | museum 3 2h history science family indoor kids step-free | 360 | Mo-Su 10:00-18:00 | National Museum (Prague) | The dome looks down Wenceslas Square.
      Wenceslas Square | 50.0815 14.4272 | neighbourhood 2 35m history shopping kids step-free | 0 | | = | Look into the Lucerna arcade.
      Municipal House | 50.0877 14.4282 | landmark 3 1h architecture art indoor | 320 | | = | The Art Nouveau salons are seen on a tour.
      Letná Park | 50.095 14.416 | park 3 1h views nature kids evening | 0 | | = | The terrace looks along the line of bridges.
      Kampa Island and Lennon Wall / Lennon Wall / John Lennon Wall | 50.0855 14.4078 | park 3 45m art family kids | 0 | | Kampa Island | Steps lead down from the west end of Charles Bridge.
      Klementinum | 50.0866 14.416 | landmark 3 55m history architecture views indoor steps | 380 | | Clementinum | Book the tour for the tower and a glimpse of the library.
      Dancing House | 50.0755 14.4142 | landmark 2 20m architecture kids step-free | 0 | | = | Best seen from the bridge opposite.
      Prague Zoo | 50.117 14.406 | zoo 3 4h family nature kids | 330 | Mo-Su 09:00-16:00 | = | A large hillside zoo with longer summer hours.
      National Technical Museum | 50.0974 14.4248 | museum 2 2h science family indoor kids step-free | 300 | Tu-Su 09:00-18:00 | National Technical Museum (Prague) | The transport hall stacks aircraft above locomotives.
      Náplavka | 50.07 14.4143 | neighbourhood 2 1h15 nightlife food evening | 0 | | | Quayside bars open on warm evenings, and a market on Saturday mornings.
      Wallenstein Garden | 50.09 14.4075 | park 2 30m nature architecture kids | 0 | Apr-Oct Mo-Su 09:00-19:00 | | Peacocks wander beside an artificial dripstone wall.
      Sedlec Ossuary and Kutná Hora / Kutná Hora / Sedlec Ossuary / Bone Church | 49.9618 15.2882 | religious 4 4h history architecture train:1h | 700 | | Sedlec Ossuary | One ticket covers the bone chapel and St Barbara's Church.
      Karlštejn Castle / Karlštejn | 49.9395 14.1880 | palace 3 2h30 history views steps train:45m season:3-11 | 450 | Tu-Su 10:00-16:00 | Karlštejn | Charles IV built it to guard the crown jewels.
      Terezín Memorial / Terezín / Theresienstadt | 50.5130 14.1600 | museum 3 4h history bus:1h | 550 | | Terezín | The garrison town served as a Nazi ghetto and prison.
      Pravčická Gate / Bohemian Switzerland | 50.884 14.281 | hike 3 5h hiking nature steps tour:2h season:4-10 | 2900 | | Pravčická brána | A forest trail climbs to Europe's largest sandstone arch.

  cz-cesky-krumlov:
    name: Český Krumlov / Krumlov / Krumau
    at: 48.8110 14.3152
    fame: 4
    summary: A Renaissance town in a tight bend of the Vltava, under an outsize castle.
    themes: history romance countryside
    nights: 2
    months: 4-10
    highs: 2 4 9 15 19 23 25 24 19 13 7 3
    rain: 32 28 43 42 75 98 95 85 52 46 36 33
    room: 90
    airports: PRG LNZ
    around: transit
    dishes: carp, kulajda, fruit dumplings
    sights: |
      Český Krumlov Castle | 48.8126 14.3152 | palace 5 2h30 history architecture views steps | 300 | | = | The courtyards are always free; room tours run April to October, except Mondays.
      Český Krumlov Old Town | 48.8106 14.3150 | neighbourhood 5 1h30 architecture history | 0 | | Český Krumlov | The cobbled lanes empty by late afternoon.
      Český Krumlov Baroque Theatre | 48.8122 14.3112 | landmark 3 50m art history indoor season:5-10 | 360 | Tu-Su 10:00-15:00 | | The original scenery and stage machinery survive.
      Vltava Rafting | 48.8080 14.3130 | boat 4 2h30 adventure kids season:5-9 | 550 | | | Hired rafts drift through town and down the weir chutes.
      Egon Schiele Art Centrum | 48.8107 14.3133 | gallery 2 1h art indoor | 220 | Tu-Su 10:00-18:00 | = | A former brewery recalls the painter's stay.
      Hluboká Castle | 49.0513 14.4414 | palace 3 2h history architecture car:40m | 320 | | = | The white mansion was remodelled after Windsor.

  cz-karlovy-vary:
    name: Karlovy Vary / Carlsbad Czechia / Karlsbad
    at: 50.2250 12.8820
    fame: 3
    summary: A valley of ornate hotels where visitors sip hot mineral water from spouted cups.
    themes: wellness history romance
    nights: 1
    months: 5-10
    highs: 1 3 8 14 18 22 24 23 18 12 6 2
    rain: 42 34 40 35 58 70 72 70 52 46 45 46
    room: 95
    airports: PRG
    around: transit
    dishes: spa wafers, roast duck, Becherovka
    sights: |
      Mill Colonnade | 50.2255 12.8820 | landmark 5 1h architecture wellness step-free | 0 | | = | Five springs flow free to anyone with a cup.
      Hot Spring Colonnade / Vřídlo | 50.2228 12.8838 | landmark 4 30m wellness nature step-free | 0 | | | The hottest spring shoots up to twelve metres.
      Diana Lookout Tower | 50.2190 12.8722 | viewpoint 3 1h30 views hiking kids | 180 | | | A funicular climbs from behind the Grandhotel Pupp.
      Moser Glassworks | 50.2240 12.8350 | museum 3 1h30 art shopping indoor | 350 | | | Morning tours watch the crystal being blown.
      Loket Castle / Loket | 50.1872 12.7545 | palace 3 2h history kids steps | 180 | | Loket Castle | A Gothic stronghold is almost circled by its river.

  cz-brno:
    name: Brno / Brünn
    at: 49.1950 16.6085
    fame: 2
    summary: Moravia's student capital has modernist houses, crypts and good bars.
    themes: city history wine
    nights: 2
    months: 4-10
    highs: 2 5 10 17 21 25 27 27 21 14 8 3
    rain: 25 23 31 29 60 68 72 60 52 36 33 30
    room: 85
    airports: VIE BRQ PRG
    around: transit
    dishes: svíčková, Moravian sparrow, koláče
    sights: |
      Villa Tugendhat | 49.2072 16.6161 | landmark 5 1h30 architecture indoor | 450 | Tu-Su 10:00-17:00 | = | Tours of Mies van der Rohe's house sell out months ahead.
      Špilberk Castle | 49.1947 16.5994 | landmark 4 1h45 history views steps | 180 | | = | Walk the casemates of a Habsburg prison.
      Brno Cathedral / Petrov | 49.1910 16.6074 | religious 3 40m architecture views | 0 | | Cathedral of St. Peter and Paul, Brno | Its bells ring noon at eleven.
      Brno Ossuary | 49.1966 16.6080 | museum 3 35m history indoor steps | 180 | | = | The bones of 50,000 people lie under St James's.
      Punkva Caves and Macocha Gorge / Moravian Karst | 49.373 16.729 | nature 4 3h nature kids steps car:45m | 350 | | Macocha Gorge | Book ahead for the walk and underground boat ride.
      Lednice Chateau / Lednice-Valtice | 48.8015 16.8055 | palace 3 4h architecture wine car:45m season:4-10 | 320 | | | A neo-Gothic mansion stands in a vast park among vineyards.

areas:
  bohemia:
    name: Bohemia / Böhmen
    stops: cz-prague cz-cesky-krumlov cz-karlovy-vary

links: |
  cz-prague cz-cesky-krumlov | bus 2h50 | 11
  cz-prague cz-karlovy-vary | bus 1h50 | 9
  cz-prague cz-brno | train 2h35 | 14
  cz-brno at-vienna | train 1h35 | 14
  cz-cesky-krumlov at-salzburg | transfer 3h | 45
  cz-cesky-krumlov at-hallstatt | transfer 3h | 45
  cz-prague hu-budapest | train 6h50 | 32
  cz-prague pl-krakow | train 6h15 | 28
  cz-prague de-munich | bus 4h45 | 22
