currency: EUR
months: 5-10 12
stops: at-vienna at-salzburg at-hallstatt at-innsbruck at-zell-am-see at-krems at-graz

destinations:
  at-salzburg:
    name: Salzburg / Salzbourg / Salisburgo / Salzburgo
    at: 47.799 13.045
    fame: 4
    summary: Mozart's Baroque home town sits under a fortress at the edge of the Alps.
    themes: history city romance mountains
    nights: 2
    months: 5-9 12
    highs: 4 6 11 16 20 23 25 25 20 15 9 4
    rain: 60 55 85 75 125 155 160 165 115 85 72 70
    room: 155
    airports: SZG MUC
    around: transit
    dishes: Salzburger Nockerl, Kasnocken, Bosna, Mozartkugel
    stay: Altstadt, Linzer Gasse
    dayTrips: at-hallstatt de-berchtesgaden de-munich
    sights: |
      Hohensalzburg Fortress / Salzburg Fortress | 47.795 13.0477 | landmark 5 2h15 history views family kids steps | 18 | Mo-Su 09:30-17:00 | = | Ride the funicular up and walk down.
      Mirabell Gardens / Mirabell Palace | 47.805 13.042 | park 4 40m nature architecture kids step-free | 0 | | Mirabell Palace | The parterres line up with the fortress for photographs.
      Mozart's Birthplace | 47.8 13.0436 | museum 4 1h history art indoor steps | 15 | Mo-Su 09:00-17:30 | Mozart's birthplace | The small rooms are calmest early or late.
      Salzburg Cathedral | 47.7979 13.0467 | religious 4 35m architecture history indoor step-free | 5 | Mo-Sa 09:00-17:00; Su 13:00-17:00 | = | Mozart was baptised in the bronze font.
      Getreidegasse / Salzburg Old Town | 47.8003 13.0415 | neighbourhood 4 45m shopping architecture kids step-free | 0 | | = | Duck into the passages beneath the iron shop signs.
      Hellbrunn Palace | 47.7622 13.0607 | palace 4 2h30 family history nature kids | 16 | Apr-Oct Mo-Su 09:00-17:30 | = | The trick fountains will get you wet.
      St Peter's Abbey and Cemetery | 47.7968 13.0448 | religious 3 35m history | 0 | Mo-Su 08:00-18:00 | St Peter's Abbey, Salzburg | The rock-cut catacombs cost a little extra.
      Haus der Natur | 47.8017 13.0394 | museum 2 2h science family indoor kids | 14 | Mo-Su 09:00-17:00 | | An aquarium and science centre for wet days.
      Augustiner Bräu Mülln | 47.8055 13.0333 | experience 3 1h30 food nightlife indoor evening | 0 | Mo-Su 15:00-22:30 | | Rinse your own mug and buy food from the stalls.
      Sound of Music Tour | 47.8058 13.0432 | experience 4 4h family views kids | 70 | | | A coach visits the film's locations, out to Mondsee church.
      Eisriesenwelt / Werfen Ice Cave | 47.503 13.190 | nature 4 4h nature adventure strenuous train:1h season:5-10 | 70 | | Eisriesenwelt | The largest ice cave has 1,400 steps and freezing air.
      Untersberg Cable Car | 47.723 13.009 | viewpoint 3 2h30 views hiking | 36 | | | A city bus reaches the foot of the mountain.
      Schafberg Railway / St Wolfgang / Wolfgangsee | 47.776 13.434 | viewpoint 3 4h views kids bus:1h30 season:5-10 | 85 | | Schafberg (Salzkammergut) | A rack railway climbs to a cliff above the lake district.

  at-vienna:
    name: Vienna / Wien / Vienne / Viena
    at: 48.2082 16.3719
    fame: 5
    summary: Habsburg palaces, art and coffee houses, tied together by easy trams.
    themes: city art history food romance
    nights: 4
    months: 4-6 9-10 12
    highs: 4 6 11 17 21 25 27 27 21 15 9 4
    rain: 42 38 52 42 79 70 78 69 64 47 46 47
    room: 135
    airports: VIE BTS
    around: transit
    dishes: Wiener Schnitzel, Tafelspitz, Sachertorte, apple strudel
    eat: Neubau, Naschmarkt, Innere Stadt
    stay: Innere Stadt, Neubau, Wieden
    dayTrips: sk-bratislava at-krems
    sights: |
      Schönbrunn Palace / Schönbrunn / Schloss Schönbrunn | 48.1858 16.3128 | palace 5 3h15 history architecture nature kids morning step-free | 38 | Mo-Su 08:30-17:00 | = | Book the rooms ahead; the main gardens are free.
      St Stephen's Cathedral / Stephansdom | 48.2085 16.3731 | religious 5 50m history architecture views indoor | 8 | Mo-Sa 09:00-11:30,13:00-16:30; Su 13:00-16:30 | St. Stephen's Cathedral, Vienna | The north tower has a lift and the south only stairs.
      Kunsthistorisches Museum | 48.2038 16.3617 | museum 5 2h30 art history indoor step-free | 23 | Tu-Su 10:00-18:00 | = | Leave time for the Bruegel room and the Kunstkammer.
      Upper Belvedere / Belvedere / Belvedere Palace / Klimt's The Kiss | 48.1915 16.3809 | gallery 5 1h45 art architecture indoor step-free | 21 | Mo-Su 09:00-18:00 | Belvedere, Vienna | An early slot gives you room in front of Klimt's Kiss.
      Hofburg and Sisi Museum / Hofburg / Hofburg Palace / Sisi Museum | 48.2076 16.366 | palace 4 1h45 history indoor step-free | 20 | Mo-Su 09:00-17:30 | Hofburg | The route continues through the imperial apartments.
      Naschmarkt | 48.1984 16.363 | market 3 1h food kids morning step-free | 0 | Mo-Sa 08:00-18:00 | = | A flea market joins the food stalls on Saturdays.
      Vienna State Opera / Staatsoper | 48.2031 16.3691 | landmark 4 50m architecture art indoor | 15 | | = | Tour times vary; cheap standing places are sold for performances.
      Prater and the Giant Ferris Wheel / Prater / Riesenrad | 48.2166 16.3959 | amusement 3 1h45 family views kids evening step-free | 15 | | Wiener Riesenrad | The fairground is free to enter and mostly rests in winter.
      Albertina | 48.2046 16.3682 | gallery 3 1h40 art indoor step-free | 20 | Mo-Su 10:00-18:00 | = | Monet to Picasso, plus restored state rooms.
      Leopold Museum / MuseumsQuartier | 48.2026 16.3592 | gallery 3 1h30 art indoor step-free | 19 | Mo,We-Su 10:00-18:00 | = | The place for Schiele, inside the MuseumsQuartier.
      State Hall of the National Library / Prunksaal | 48.2062 16.3668 | landmark 3 35m architecture history indoor | 11 | Tu-Su 10:00-18:00 | | One spectacular Baroque library room.
      Karlskirche | 48.1982 16.3719 | religious 3 40m architecture indoor | 10 | Mo-Sa 09:00-18:00; Su 12:00-19:00 | = | The pond in front reflects the dome at dusk.
      Schönbrunn Zoo | 48.1822 16.3028 | zoo 3 3h family nature kids | 29 | Mo-Su 09:00-16:30 | = | The world's oldest zoo stays open later in summer.
      Natural History Museum Vienna | 48.2052 16.3598 | museum 3 2h science family indoor kids step-free | 18 | Mo,We-Su 09:00-18:00 | Natural History Museum, Vienna | See the meteorites and the Venus of Willendorf.
      Imperial Treasury | 48.2068 16.3655 | museum 3 1h10 history art indoor step-free | 18 | Mo,We-Su 09:00-17:30 | Imperial Treasury, Vienna | The Holy Roman Empire's crown is kept here.
      Hundertwasser House / Hundertwasserhaus | 48.2073 16.3943 | landmark 2 25m architecture art kids | 0 | | Hundertwasserhaus | These are private flats, seen from the street.
      Stadtpark | 48.2045 16.3805 | park 2 35m nature family kids step-free | 0 | | Stadtpark, Vienna | The gilded Strauss statue is near the Kursalon.
      Haus der Musik | 48.204 16.3731 | museum 2 1h30 art science family indoor kids step-free | 19 | Mo-Su 10:00-22:00 | = | An interactive sound museum that stays open late.
      Grinzing | 48.2555 16.342 | neighbourhood 2 2h food nightlife evening | 0 | | | Tram 38 ends among the wine taverns.
      Graben and Kohlmarkt | 48.2088 16.3695 | neighbourhood 3 45m shopping architecture food kids step-free | 0 | | Graben, Vienna | Pedestrian streets and old cake shops link the cathedral to the Hofburg.
      Spanish Riding School / Lipizzaners | 48.2070 16.3668 | show 4 1h15 history indoor morning season:8-6 | 28 | | Spanish Riding School | Morning exercise is cheaper and plainer than a full performance.
      Musikverein Concert / Musikverein / Golden Hall | 48.2005 16.3725 | show 4 2h art indoor evening | 70 | | Musikverein | The New Year's Concert hall has music most nights.
      Café Sacher / Viennese Coffee House | 48.2039 16.3696 | experience 3 1h food indoor afternoon | 20 | | Hotel Sacher | Reserve a table for the chocolate cake to avoid the queue.

  at-hallstatt:
    name: Hallstatt
    at: 47.5615 13.6485
    fame: 4
    summary: A tiny salt-mining village between lake and cliff, quiet only for those who stay the night.
    themes: romance mountains nature history
    nights: 1
    months: 5-10 12
    highs: 2 4 9 15 19 22 24 23 19 14 7 2
    rain: 120 100 140 110 160 205 225 200 155 115 115 120
    room: 200
    airports: SZG MUC
    around: transit
    dishes: lake char, Reinanke, Kaiserschmarrn
    sights: |
      Hallstatt Village / Hallstatt Viewpoint | 47.5645 13.6498 | neighbourhood 5 1h45 views architecture morning | 0 | | Hallstatt | The postcard view is five minutes north of the square.
      Hallstatt Salt Mine and Skywalk / Hallstatt Skywalk / Salzwelten | 47.5630 13.6330 | experience 4 3h30 history views kids steps | 45 | | | Check that the rebuilt funicular to the ancient mine is running.
      Hallstatt Bone House | 47.5634 13.6487 | religious 3 25m history steps | 2 | | | Hundreds of skulls are painted with names and flowers.
      Lake Hallstatt Boat Trip / Hallstätter See | 47.565 13.662 | boat 3 1h views kids season:5-10 | 20 | | Hallstätter See | Take the round trip or hire an electric boat.
      Five Fingers and Dachstein Ice Cave / Five Fingers / Dachstein | 47.528 13.692 | viewpoint 4 4h30 views nature steps season:5-10 | 62 | | | One cable car serves the cave and a platform over the drop.
      Gosausee | 47.529 13.505 | nature 3 2h nature hiking kids | 0 | | Gosauseen | A level path circles a lake facing the Dachstein glacier.

  at-innsbruck:
    name: Innsbruck
    at: 47.2680 11.3935
    fame: 4
    summary: A Habsburg city with cable cars from its centre to 2,300 metres.
    themes: mountains history skiing city
    nights: 2
    months: 5-10 12-3
    highs: 4 7 12 17 21 25 26 26 21 16 9 4
    rain: 45 40 55 55 85 115 125 130 80 68 60 52
    room: 145
    airports: INN MUC
    around: transit
    dishes: Tiroler Gröstl, Speckknödel, Kaspressknödel
    sights: |
      Nordkette / Hafelekar / Top of Innsbruck | 47.312 11.384 | viewpoint 5 3h30 views hiking kids morning | 52 | | | A funicular and two cable cars reach the ridge in half an hour.
      Golden Roof / Goldenes Dachl / Innsbruck Old Town | 47.2686 11.3933 | neighbourhood 5 1h15 history architecture step-free | 0 | | Goldenes Dachl | Gilded tiles cover Emperor Maximilian's balcony.
      Innsbruck Court Church / Hofkirche | 47.2685 11.3954 | religious 4 45m art history indoor | 9 | | Hofkirche, Innsbruck | Twenty-eight bronze figures guard an empty tomb.
      Innsbruck Imperial Palace | 47.2689 11.3946 | palace 3 1h history indoor step-free | 10 | Mo-Su 09:00-17:00 | Hofburg, Innsbruck | Maria Theresa's children line the Giants' Hall.
      Ambras Castle | 47.2567 11.4347 | palace 3 2h history art season:12-10 | 16 | Mo-Su 10:00-17:00 | = | An archduke's armour and curiosities remain where he kept them.
      Bergisel Ski Jump | 47.2467 11.3997 | viewpoint 3 1h15 views architecture | 13 | | = | A lift climbs Zaha Hadid's tower.
      Swarovski Crystal Worlds / Kristallwelten | 47.2942 11.6006 | museum 3 2h30 art family kids step-free | 26 | Mo-Su 09:00-19:00 | Swarovski Kristallwelten | Artists' installations lie behind a grassy giant's head.
      Stubai Glacier Skiing / Stubai Glacier | 46.987 11.115 | ski 4 6h skiing daily bus:1h10 season:10-5 | 110 | | | High pistes keep their snow from autumn to spring; hire is included.

  at-zell-am-see:
    name: Zell am See / Zell am See-Kaprun / Kaprun
    at: 47.3235 12.7970
    fame: 3
    summary: A lake resort with glacier skiing and Austria's best mountain road nearby.
    themes: mountains skiing family nature
    nights: 3
    months: 6-9 12-3
    highs: 0 3 8 14 19 22 24 23 19 14 6 1
    rain: 65 50 72 62 105 145 170 160 105 80 70 65
    room: 170
    airports: SZG MUC
    around: transit
    dishes: Pinzgauer Kasnocken, Germknödel, lake trout
    sights: |
      Grossglockner High Alpine Road / Grossglockner / Großglockner | 47.075 12.751 | viewpoint 5 4h views nature car:1h15 season:5-10 | 23 | | | The toll, about 46 euros a car, covers the road to the glacier.
      Kitzsteinhorn | 47.188 12.687 | viewpoint 4 4h views kids | 64 | | = | Lifts reach snow and a platform at 3,029 metres.
      Lake Zell | 47.322 12.806 | nature 4 2h30 nature beaches kids | 0 | | = | Swim from the lidos in summer or walk the shore.
      Schmittenhöhe Ski Area | 47.329 12.738 | ski 5 6h skiing daily season:12-4 | 120 | | Schmittenhöhe | Intermediate runs face the lake; the price includes hire.
      Krimml Waterfalls | 47.206 12.171 | nature 4 3h nature hiking steps car:1h season:5-10 | 9 | | = | A steep path climbs beside three falls totalling 380 metres.
      Kaprun High Mountain Reservoirs | 47.166 12.720 | nature 3 4h views science season:6-10 | 33 | | | Buses and an open lift reach the great dams.

  at-st-anton:
    name: St Anton / St. Anton am Arlberg / Sankt Anton / Arlberg / St. Anton
    at: 47.1296 10.2682
    fame: 3
    summary: Austria's largest linked ski area has demanding slopes, loud bars and a main-line station.
    themes: skiing nightlife mountains hiking
    nights: 5
    months: 12-4 7-9
    highs: 0 2 6 10 15 19 21 20 16 12 5 0
    rain: 90 75 85 60 100 135 155 155 100 80 80 90
    room: 260
    airports: INN ZRH MUC
    around: transit
    dishes: Tiroler Gröstl, Käsespätzle, Kaiserschmarrn
    sights: |
      Ski Arlberg | 47.135 10.228 | ski 5 6h skiing daily season:12-4 | 130 | | = | Some 300 kilometres of pistes reach Lech and Zürs; hire is included.
      Valluga | 47.158 10.213 | viewpoint 4 2h30 views | 40 | | = | Cable cars climb to 2,811 metres in the winter and summer seasons.
      St Anton Après-Ski | 47.1285 10.2520 | experience 3 2h nightlife afternoon season:12-4 | 0 | | | The huts on the home run fill from mid-afternoon.
      Verwall Valley | 47.107 10.215 | hike 3 3h30 hiking nature kids season:6-10 | 0 | | | An easy track leads to a green reservoir.
      Lech / Lech am Arlberg | 47.2085 10.1420 | neighbourhood 3 2h30 views food | 0 | | Lech (Vorarlberg) | The quieter, smarter neighbour lies over the Flexen Pass.

  at-kitzbuhel:
    name: Kitzbühel / Kitzbuehel / Kitz
    at: 47.4464 12.3919
    fame: 3
    summary: A painted medieval town with gentle ski mountains and one fearsome downhill.
    themes: skiing mountains hiking
    nights: 4
    months: 12-3 6-9
    highs: 1 4 9 14 19 22 24 23 19 14 7 2
    rain: 85 70 95 78 125 165 185 170 115 88 82 85
    room: 230
    airports: INN SZG MUC
    around: transit
    dishes: Tiroler Gröstl, Kaspressknödel, Germknödel
    sights: |
      Kitzbühel Ski Area / KitzSki / Hahnenkamm | 47.425 12.365 | ski 5 6h skiing daily season:12-3 | 125 | | Hahnenkamm, Kitzbühel | Mostly intermediate runs pass dozens of huts; the price includes hire.
      Kitzbühel Old Town | 47.4468 12.3912 | neighbourhood 4 1h architecture shopping | 0 | | Kitzbühel | Two streets of coloured gables hold the shops and bars.
      Kitzbüheler Horn | 47.476 12.430 | hike 4 4h hiking views season:6-10 | 38 | | = | An alpine flower garden lies just below the summit.
      Schwarzsee Kitzbühel | 47.457 12.368 | nature 3 2h nature kids | 0 | | | The moorland lake is warm enough for summer swimming.

  at-solden:
    name: Sölden / Soelden / Ötztal
    at: 46.9655 11.0076
    fame: 2
    summary: A high Tyrolean ski resort with two glaciers and a long season.
    themes: skiing mountains nightlife hiking
    nights: 5
    months: 11-4 7-9
    highs: 1 3 6 10 15 19 21 20 16 12 5 1
    rain: 40 32 42 45 75 100 110 110 70 68 62 45
    room: 220
    airports: INN MUC
    around: transit
    dishes: Speckknödel, Tiroler Gröstl, Kaiserschmarrn
    sights: |
      Sölden Ski Area | 46.965 10.965 | ski 5 6h skiing daily season:11-4 | 125 | | | Lifts reach three summits above 3,000 metres; hire is included.
      007 Elements / Gaislachkogl | 46.9425 10.9670 | museum 3 2h30 views family | 65 | | | A James Bond exhibition is built into the summit.
      Aqua Dome | 47.0680 10.9640 | spa 4 3h wellness kids | 45 | | | Thermal bowls steam in the open air at Längenfeld.
      Timmelsjoch | 46.905 11.097 | viewpoint 3 2h30 views car:35m season:6-10 | 14 | | = | A toll road climbs to the Italian border.

  at-krems:
    name: Krems / Krems an der Donau
    at: 48.4105 15.6000
    fame: 3
    summary: The base for the Wachau, the Danube's stretch of vineyards, abbeys and apricot orchards.
    themes: wine countryside history romance
    nights: 2
    months: 4-10
    highs: 4 6 11 17 21 25 27 26 21 15 8 4
    rain: 22 20 33 35 65 78 80 70 55 35 32 24
    room: 125
    airports: VIE
    around: transit
    dishes: apricot dumplings, Wachauer Laberl, Grüner Veltliner
    sights: |
      Melk Abbey / Melk / Stift Melk | 48.2281 15.3339 | religious 5 2h15 architecture history art | 18 | | Melk Abbey | The Baroque library and church are seen by tour in winter.
      Dürnstein | 48.3956 15.5203 | neighbourhood 5 2h history views wine steps | 0 | | = | Climb to the ruin where Richard the Lionheart was held.
      Wachau Danube Cruise | 48.364 15.420 | boat 4 2h views step-free season:4-10 | 36 | | | Sail downstream from Melk, which is much the quicker way.
      Weissenkirchen Wine Taverns | 48.3975 15.4695 | winery 3 2h wine food afternoon season:4-10 | 25 | | Weißenkirchen in der Wachau | Growers take turns to open; a straw wreath marks the door.
      Göttweig Abbey | 48.3667 15.6125 | religious 3 1h30 architecture views season:4-10 | 13 | | = | The hilltop abbey has a vast frescoed staircase.

  at-graz:
    name: Graz
    at: 47.0707 15.4382
    fame: 2
    summary: A relaxed student city with red roofs, farmers' markets and bold modern buildings.
    themes: city food history art
    nights: 2
    months: 4-10 12
    highs: 4 7 12 17 21 25 27 26 21 16 9 4
    rain: 24 30 42 50 90 120 120 125 90 65 55 40
    room: 110
    airports: GRZ VIE
    around: transit
    dishes: Backhendl, runner bean salad, pumpkin seed oil
    sights: |
      Graz Schlossberg / Graz Clock Tower / Uhrturm | 47.0737 15.4377 | viewpoint 5 1h45 views history kids | 0 | | Schlossberg (Graz) | Go up by lift, funicular or 260 steps.
      Graz Old Town | 47.0709 15.4383 | neighbourhood 4 1h30 architecture history | 0 | | | Find the Landhaus arcades and the double spiral staircase.
      Kunsthaus Graz | 47.0714 15.4340 | gallery 3 1h15 art architecture indoor step-free | 13 | Tu-Su 10:00-18:00 | = | Changing shows fill a blue blob beside the river.
      Styrian Armoury / Landeszeughaus | 47.0697 15.4398 | museum 4 1h history indoor kids | 13 | | Styrian Armoury | Some 32,000 weapons still hang in their racks.
      Eggenberg Palace | 47.0739 15.3913 | palace 4 2h history art season:4-10 | 18 | Tu-Su 10:00-17:00 | Eggenberg Palace, Graz | The state rooms are seen by tour; peacocks roam the park.

  at-mayrhofen:
    name: Mayrhofen / Zillertal / Ziller Valley
    at: 47.1670 11.8640
    fame: 3
    summary: The Zillertal's main resort has steep pistes and a year-round glacier nearby.
    themes: skiing hiking mountains nightlife
    nights: 6
    months: 12-4 6-9
    highs: 2 5 10 15 20 23 24 24 20 15 7 2
    rain: 55 45 60 65 95 140 165 150 95 75 70 58
    room: 160
    airports: INN MUC SZG
    around: transit
    dishes: Zillertaler Krapfen, Kasspatzln, Tiroler Gröstl
    sights: |
      Penken Ski Area / Mayrhofen Ski Area | 47.170 11.800 | ski 5 6h skiing daily season:12-4 | 115 | | | The Harakiri run is among Austria's steepest groomed slopes.
      Ahorn Mayrhofen | 47.137 11.869 | ski 3 5h skiing kids season:12-4 | 115 | | | The gentle plateau suits beginners.
      Hintertux Glacier / Hintertux | 47.063 11.678 | viewpoint 5 4h views skiing | 52 | | | Three gondolas reach snow in every month.
      Olperer Hut Hike / Olpererhütte | 47.042 11.688 | hike 5 5h hiking views strenuous season:6-10 | 19 | | | A small suspension bridge hangs above the Schlegeis reservoir.
      Stillup Valley | 47.118 11.870 | nature 3 3h nature hiking kids season:5-10 | | | | Waterfalls drop to a reservoir in a quiet side valley.
      Zillertal Steam Railway | 47.1715 11.8630 | experience 3 3h family history kids season:6-9 | | | | The narrow-gauge line follows the valley to Jenbach.

  at-ischgl:
    name: Ischgl / Paznaun
    at: 47.0120 10.2910
    fame: 3
    summary: High, snow-sure slopes cross into Switzerland above a loud party village.
    themes: skiing nightlife mountains
    nights: 5
    months: 12-4 7 8
    highs: -1 1 5 10 15 18 20 20 16 12 4 0
    rain: 70 55 65 55 85 120 140 135 85 70 70 70
    room: 260
    airports: INN ZRH
    around: transit
    dishes: Kaiserschmarrn, Tiroler Gröstl, Paznaun cheese
    sights: |
      Silvretta Arena / Ischgl Ski Area | 46.982 10.318 | ski 5 6h skiing daily season:12-4 | 120 | | | Most runs lie above two thousand metres.
      Samnaun Smugglers' Run / Samnaun | 46.945 10.362 | ski 4 6h skiing shopping season:12-4 | 120 | | | Ski to a duty-free Swiss village and back.
      Ischgl Après-Ski | 47.0110 10.2915 | experience 4 2h nightlife evening season:12-4 | 30 | | | The bars fill as soon as the lifts close.
      Silvretta Therme | 47.0105 10.2885 | spa 3 3h wellness indoor | 40 | | | Pools and saunas have an ice rink round the roof.
      Silvretta High Alpine Road | 46.918 10.095 | viewpoint 4 3h views hiking season:7-10 | 20 | | | The toll road climbs to a lake below Piz Buin.
      Galtür Ski Area / Galtür | 46.963 10.155 | ski 3 6h skiing kids season:12-4 | 95 | | | The small area up the valley suits families.

  at-saalbach:
    name: Saalbach / Saalbach-Hinterglemm / Hinterglemm
    at: 47.3915 12.6370
    fame: 2
    summary: Lifts on both sides of the valley make long circuits for intermediate skiers.
    themes: skiing hiking mountains family
    nights: 6
    months: 12-3 6-9
    highs: 0 3 7 12 17 20 22 21 17 13 5 0
    rain: 85 70 90 75 120 165 190 175 120 90 85 85
    room: 190
    airports: SZG MUC
    around: transit
    dishes: Pinzgauer Kasnocken, Germknödel, Kaiserschmarrn
    dayTrips: at-zell-am-see
    sights: |
      Skicircus Saalbach | 47.405 12.630 | ski 5 6h skiing daily season:12-3 | 115 | | | The pass covers 270 kilometres of mostly blue and red runs.
      Zwölferkogel Hinterglemm | 47.360 12.570 | ski 4 6h skiing season:12-3 | 115 | | | The world championship slopes drop into Hinterglemm.
      Leogang Ski Area / Leogang | 47.415 12.710 | ski 3 6h skiing season:12-3 | 115 | | | The eastern end of the circuit faces limestone walls.
      Glemmtal Treetop Walk | 47.364 12.505 | nature 4 2h30 nature kids | 15 | | | A long suspension bridge leads to walkways among the larches.
      Schattberg Ridge Walk | 47.368 12.630 | hike 4 4h hiking views steps season:6-9 | 30 | | | Ride up, then follow the grassy summits.
      Saalbach Bike Trails | 47.403 12.645 | experience 3 4h adventure strenuous season:6-9 | 130 | | | Gondolas carry bicycles to the downhill tracks.

areas:
  tyrol:
    name: Tyrol / Tirol / Tirolo
    stops: at-innsbruck at-kitzbuhel at-st-anton at-solden at-mayrhofen at-ischgl

  austrian-alps:
    name: Austrian Alps
    stops: at-innsbruck at-zell-am-see at-hallstatt at-kitzbuhel at-st-anton at-mayrhofen at-saalbach

  salzkammergut:
    name: Salzkammergut / Austrian Lake District
    stops: at-hallstatt at-salzburg

  wachau:
    name: Wachau / Wachau Valley
    stops: at-krems

links: |
  at-vienna at-salzburg | train 2h25 | 40
  at-vienna at-innsbruck | train 4h15 | 55
  at-vienna at-graz | train 2h35 | 30
  at-vienna at-krems | train 1h05 | 20
  at-vienna at-hallstatt | train 3h45 | 45
  at-salzburg at-hallstatt | bus 2h15 | 18
  at-salzburg at-hallstatt | car 1h20
  at-salzburg at-innsbruck | train 1h50 | 35
  at-salzburg at-zell-am-see | train 1h35 | 22
  at-hallstatt at-innsbruck | train 4h30 | 55
  at-innsbruck at-zell-am-see | train 1h55 | 32
  at-innsbruck at-kitzbuhel | train 1h10 | 22
  at-innsbruck at-st-anton | train 1h10 | 22
  at-innsbruck at-solden | bus 1h50 | 20
  at-st-anton ch-zurich | train 2h25 | 45
  at-vienna hu-budapest | train 2h40 | 28
  at-vienna cz-prague | train 4h10 | 28
  at-vienna sk-bratislava | train 1h | 12
  at-vienna sk-bratislava | ferry 1h15 | 38 | 4-10
  at-vienna de-munich | train 4h05 | 55
  at-vienna pl-krakow | train 5h45 | 35
  at-vienna it-venice | night-train 11h | 80
  at-innsbruck it-bolzano | train 2h | 28
  at-innsbruck at-mayrhofen | train 1h35 | 18
  at-innsbruck at-ischgl | transfer 1h25 | 45
  at-st-anton at-ischgl | car 45m
  at-salzburg at-saalbach | transfer 1h30 | 50
  at-zell-am-see at-saalbach | bus 35m | 6
