currency: CHF
months: 6-9 12-3
stops: ch-lucerne ch-interlaken ch-zermatt ch-zurich ch-montreux ch-bern ch-st-moritz ch-lugano ch-geneva

destinations:
  ch-lucerne:
    name: Lucerne / Luzern / Lucerna / Lake Lucerne
    at: 47.0505 8.3064
    fame: 4
    summary: A lakeside old town with boats and mountain railways from the centre; check summit webcams before paying.
    themes: mountains history nature romance
    nights: 2
    months: 5-10
    highs: 4 6 11 15 19 23 25 24 20 14 8 4
    rain: 55 55 75 90 140 165 165 165 110 85 75 72
    room: 220
    airports: ZRH
    around: transit
    dishes: Chügelipastete, Älplermagronen, fondue
    stay: the Old Town, Neustadt
    dayTrips: ch-zurich ch-bern
    sights: |
      Chapel Bridge / Kapellbrücke | 47.0516 8.3075 | landmark 5 25m history architecture kids | 0 | | Kapellbrücke | Look up at the painted roof panels.
      Mount Pilatus / Pilatus | 46.9795 8.2555 | nature 5 4h30 views hiking family kids morning | 84 | | Pilatus (mountain) | Cable cars run most of the year, the cog railway only from about May to November.
      Mount Rigi / Rigi | 47.0567 8.4853 | nature 4 5h views hiking kids morning | 84 | | Rigi | Combine the boat to Vitznau with the cog railway.
      Lake Lucerne Cruise | 47.0512 8.311 | experience 4 1h30 views nature kids | 35 | | | Paddle steamers join the timetable in summer.
      Lion Monument | 47.0584 8.3109 | landmark 3 20m history art kids step-free | 0 | | = | The carving honours Swiss guards killed in Paris in 1792.
      Swiss Museum of Transport / Verkehrshaus | 47.0528 8.3358 | museum 4 3h15 science family indoor kids step-free | 37 | Mo-Su 10:00-17:00 | = | Children can easily spend half a day here.
      Musegg Wall | 47.0545 8.304 | viewpoint 3 50m history views kids steps | 0 | Apr-Oct Mo-Su 08:00-19:00 | | Several towers can be climbed by steep stairs.
      Lucerne Old Town | 47.0524 8.305 | neighbourhood 4 1h architecture shopping food kids | 0 | | | Painted façades surround the Weinmarkt.
      Rosengart Collection | 47.0494 8.3072 | gallery 2 1h10 art indoor step-free | 20 | Mo-Su 11:00-17:00 | | Picasso and Klee fill a former bank.
      Mount Titlis / Titlis / Engelberg | 46.772 8.437 | viewpoint 4 4h views kids train:45m | 135 | | Titlis | A revolving cable car reaches a glacier cave and cliff bridge.
      Stoos Ridge Walk / Stoos / Fronalpstock | 46.969 8.638 | hike 3 4h hiking views strenuous train:1h15 season:6-10 | 85 | | Stoos | A very steep funicular starts the way to a ridge above the lake.

  ch-interlaken:
    name: Interlaken
    at: 46.6860 7.8590
    fame: 5
    summary: The rail hub between two lakes, for the Jungfrau peaks and adventure sports.
    themes: mountains adventure hiking nature
    nights: 3
    months: 5-10
    highs: 4 6 11 15 19 23 25 24 19 15 8 4
    rain: 70 65 75 85 125 140 145 150 95 82 85 85
    room: 210
    airports: ZRH BSL GVA
    around: transit
    dishes: fondue, rösti, raclette
    dayTrips: ch-lauterbrunnen ch-grindelwald ch-bern
    sights: |
      Jungfraujoch / Jungfrau / Top of Europe | 46.5475 7.9823 | viewpoint 5 3h views nature kids step-free morning train:1h40 | 240 | | Jungfraujoch | Europe's highest station overlooks the Aletsch Glacier; check the webcam first.
      Harder Kulm | 46.6975 7.8517 | viewpoint 4 2h views kids season:4-11 | 42 | | Harderbahn | A short funicular ride shows both lakes and the three peaks.
      Lake Brienz Cruise / Lake Brienz / Iseltwald / Giessbach Falls | 46.725 7.970 | boat 4 4h nature views kids season:4-10 | 62 | | Lake Brienz | Boats cross turquoise water to a waterfall and its old funicular.
      Lake Thun Cruise / Lake Thun / Spiez | 46.690 7.720 | boat 3 3h30 views history kids | 55 | | Lake Thun | Step off for the castles at Spiez or Oberhofen.
      Interlaken Paragliding | 46.6862 7.8595 | experience 4 1h30 adventure views | 190 | | | Tandem flights land on the meadow in the middle of town.
      Schynige Platte | 46.653 7.911 | hike 4 5h hiking views season:6-10 | 68 | | = | A vintage cog train climbs to an alpine garden and ridge paths.
      Oeschinen Lake / Oeschinensee | 46.498 7.727 | hike 4 4h hiking nature kids train:1h10 season:5-10 | 90 | | Oeschinen Lake | Reserve the Kandersteg gondola for this lake beneath cliffs.
      St Beatus Caves | 46.6845 7.7815 | nature 3 1h45 nature kids steps | 20 | | St. Beatus Caves | A lit path follows an underground river.
      Ballenberg Open-Air Museum | 46.7490 8.0850 | museum 3 4h history family kids season:4-10 | 32 | | Ballenberg | About a hundred farm buildings come from all over the country.

  ch-grindelwald:
    name: Grindelwald
    at: 46.6243 8.0367
    fame: 4
    summary: A walking and skiing village directly under the north face of the Eiger.
    themes: mountains hiking skiing adventure
    nights: 3
    months: 6-10 12-3
    highs: 2 3 7 11 16 19 21 21 17 13 6 2
    rain: 90 85 95 100 145 160 170 170 110 95 105 105
    room: 260
    airports: ZRH BSL GVA
    around: transit
    dishes: fondue, rösti, Älplermagronen
    dayTrips: ch-lauterbrunnen ch-interlaken
    sights: |
      Grindelwald First / First Cliff Walk | 46.6605 8.0535 | viewpoint 5 3h views adventure kids morning | 74 | | First (Grindelwald) | The cliff walkway is free; zip lines and carts cost extra.
      Bachalpsee | 46.669 8.023 | hike 4 2h30 hiking views season:6-10 | 0 | | = | An hour from the First gondola, the lake mirrors the Schreckhorn.
      Männlichen to Kleine Scheidegg / Männlichen / Kleine Scheidegg | 46.600 7.950 | hike 5 4h hiking views kids season:6-10 | 68 | | Männlichen | A gentle downhill path faces the Eiger all the way.
      Eiger Trail / Eiger | 46.587 7.995 | hike 4 4h hiking views strenuous season:7-10 | 68 | | Eiger | The path runs along the foot of the north face.
      Grindelwald Glacier Gorge | 46.6120 8.0430 | nature 3 1h15 nature kids season:5-10 | 21 | | | Walkways and a climbing net hang over the meltwater.
      Grindelwald-Wengen Ski Area / Jungfrau Ski Region | 46.590 7.965 | ski 5 6h skiing daily season:12-4 | 140 | | | Long scenic runs include the Lauberhorn; the price includes hire.

  ch-lauterbrunnen:
    name: Lauterbrunnen / Lauterbrunnen Valley / Wengen
    at: 46.5950 7.9078
    fame: 4
    summary: A sheer-sided valley of waterfalls, with car-free villages on the ledges above.
    themes: mountains hiking nature skiing
    nights: 3
    months: 5-10 1-3
    highs: 2 4 9 13 17 21 23 22 18 13 7 3
    rain: 80 75 80 85 125 145 155 155 100 85 90 90
    room: 220
    airports: ZRH BSL GVA
    around: transit
    dishes: rösti, raclette, alpine cheese
    dayTrips: ch-grindelwald ch-interlaken
    sights: |
      Staubbach Falls | 46.5897 7.9053 | nature 5 1h nature views kids | 0 | | Staubbach Fall | Water falls nearly 300 metres behind the village.
      Trümmelbach Falls | 46.5690 7.9150 | nature 4 1h30 nature steps season:4-11 | 16 | | = | Glacier water thunders inside the mountain; under-fours are not admitted.
      Schilthorn / Piz Gloria | 46.5573 7.8352 | viewpoint 5 4h views kids morning | 115 | | Schilthorn | The revolving summit restaurant appeared in a Bond film.
      Mürren and Gimmelwald / Mürren / Gimmelwald | 46.5594 7.8922 | hike 5 4h hiking views kids | 24 | | Mürren | Walk from Grütschalp through both car-free villages.
      Wengen Village | 46.6055 7.9215 | neighbourhood 3 2h views | 15 | | Wengen | Sit on the right going up for the valley view.
      Mürren-Schilthorn Ski Area | 46.562 7.865 | ski 4 6h skiing daily season:12-4 | 140 | | | The region's highest slopes are steep at the top; hire is included.

  ch-zermatt:
    name: Zermatt
    at: 46.0207 7.7491
    fame: 5
    summary: A car-free resort under the Matterhorn, with the highest lifts in the Alps.
    themes: mountains skiing hiking romance
    nights: 3
    months: 6-10 12-4
    highs: 1 2 6 10 15 19 22 21 17 12 5 1
    rain: 43 36 40 48 77 68 56 66 52 62 65 48
    room: 290
    airports: ZRH GVA MXP
    around: transit
    dishes: raclette, fondue, Valais dried beef
    sights: |
      Gornergrat / Matterhorn / Gornergrat Railway / Cervin | 45.9835 7.7847 | viewpoint 5 4h views nature kids morning | 125 | | Gornergrat | Sit on the right of the cog train for the Matterhorn.
      Matterhorn Glacier Paradise / Klein Matterhorn | 45.9385 7.7300 | viewpoint 4 3h30 views morning | 120 | | Klein Matterhorn | The top station is at 3,883 metres, so move slowly.
      Five Lakes Walk / Stellisee | 46.013 7.800 | hike 4 4h30 hiking views steps season:6-10 | 60 | | | Several tarns between Blauherd and Sunnegga reflect the peak.
      Zermatt Ski Area / Matterhorn Ski Paradise | 45.972 7.722 | ski 5 6h skiing daily season:11-4 | 155 | | | High, reliable pistes link to Cervinia; the price includes hire.
      Gorner Gorge | 46.007 7.738 | nature 3 1h15 nature steps season:6-10 | 6 | | = | Wooden walkways cling above green water.
      Matterhorn Museum | 46.0195 7.7462 | museum 3 1h history indoor afternoon | 12 | | = | See the rope that broke on the first ascent.
      Hinterdorf | 46.0208 7.7482 | neighbourhood 3 45m architecture history | 0 | | | Blackened larch barns stand on stone discs.
      Hörnli Hut Hike | 45.982 7.677 | hike 3 6h hiking views strenuous season:7-9 | 62 | | Hörnli Hut | An exposed path from Schwarzsee reaches the climbers' base.

  ch-zurich:
    name: Zurich / Zürich / Zurigo
    at: 47.3730 8.5410
    fame: 4
    summary: The largest Swiss city has a medieval centre, good art and a lake to swim in.
    themes: city art food
    nights: 2
    months: 5-10 12
    highs: 4 6 11 15 19 23 25 24 20 14 8 4
    rain: 63 60 71 80 128 128 126 119 87 85 76 83
    room: 240
    airports: ZRH
    around: transit
    dishes: Zürcher Geschnetzeltes, rösti, Bircher muesli
    eat: Niederdorf, Langstrasse, Zürich West
    stay: Altstadt, Seefeld
    dayTrips: ch-lucerne ch-bern
    sights: |
      Zurich Old Town / Lindenhof / Niederdorf | 47.3730 8.5408 | neighbourhood 5 1h45 history architecture steps | 0 | | Lindenhof hill | Guild houses line both banks beneath a shaded terrace.
      Lake Zurich Cruise / Lake Zurich | 47.3655 8.5412 | boat 4 1h30 views kids step-free | 10 | | | Short round trips leave from Bürkliplatz.
      Grossmünster | 47.3701 8.5440 | religious 3 40m history views indoor | 5 | | = | Climb a tower of the church where Zwingli preached.
      Fraumünster | 47.3697 8.5412 | religious 3 30m art indoor | 5 | | = | Chagall's five windows glow best in the morning.
      Kunsthaus Zürich | 47.3703 8.5481 | gallery 4 2h art indoor step-free | 31 | Tu-Su 10:00-18:00 | = | It is strong on Giacometti, Munch and the Impressionists.
      Swiss National Museum | 47.3791 8.5405 | museum 3 2h history indoor kids step-free | 13 | Tu-Su 10:00-17:00 | = | The country's story is told beside the main station.
      Lindt Home of Chocolate | 47.3183 8.5510 | museum 4 1h45 food family indoor kids step-free | 17 | | | Tickets with tastings sell out weeks ahead.
      Uetliberg | 47.3496 8.4914 | viewpoint 3 2h views hiking kids | 19 | | = | A suburban train climbs almost to the top.
      Bahnhofstrasse | 47.3718 8.5385 | neighbourhood 3 45m shopping step-free | 0 | | = | Watch shops and chocolatiers run from station to lake.
      Rhine Falls / Rheinfall | 47.6779 8.6155 | nature 4 2h30 nature views kids steps train:50m | 45 | | Rhine Falls | Boats approach the falls, which are fullest in early summer.
      Ebenalp and Seealpsee / Appenzell / Aescher | 47.284 9.413 | hike 3 5h hiking views steps train:2h season:5-10 | 110 | | Ebenalp | A path through caves reaches an inn built into the cliff.

  ch-bern:
    name: Bern / Berne / Berna
    at: 46.9480 7.4474
    fame: 3
    summary: The unhurried capital has six kilometres of arcades in a loop of the Aare.
    themes: history city art
    nights: 1
    months: 4-10 12
    highs: 4 6 11 15 19 23 25 24 20 14 8 4
    rain: 60 55 65 78 112 102 108 112 87 86 77 78
    room: 190
    airports: ZRH BSL GVA
    around: transit
    dishes: Berner Platte, rösti, meringues with cream
    sights: |
      Bern Old City / Bern Old Town / Zytglogge | 46.9480 7.4478 | neighbourhood 5 2h history architecture shopping | 0 | | Zytglogge | The clock's figures start four minutes before the hour.
      Bern Minster | 46.9472 7.4514 | religious 3 45m architecture views steps | 6 | | = | The country's tallest spire rises over a carved Last Judgement.
      Bern Bear Park | 46.9480 7.4597 | zoo 3 40m family kids | 0 | | Bärengraben | The city's bears live on the river bank and sleep in winter.
      Bern Rose Garden | 46.9515 7.4605 | viewpoint 4 45m views nature | 0 | | | The terrace takes in the whole old city.
      Zentrum Paul Klee | 46.9489 7.4742 | gallery 3 1h30 art architecture indoor step-free | 20 | Tu-Su 10:00-17:00 | = | Three steel waves hold changing shows of Klee.
      Bern Historical Museum / Einstein Museum | 46.9431 7.4493 | museum 3 2h history science indoor | 18 | Tu-Su 10:00-17:00 | Bern Historical Museum | One floor follows Einstein, who worked out relativity here.
      Federal Palace of Switzerland / Bundeshaus | 46.9466 7.4442 | landmark 3 30m architecture step-free | 0 | | Federal Palace of Switzerland | The terrace behind parliament faces the Alps.

  ch-montreux:
    name: Montreux
    at: 46.4330 6.9110
    fame: 3
    summary: A mild lakeside resort between an island castle and terraced vineyards.
    themes: romance wine history mountains
    nights: 2
    months: 4-10 12
    highs: 5 7 11 15 19 23 26 25 20 15 10 6
    rain: 80 68 80 95 125 135 135 140 110 110 95 95
    room: 210
    airports: GVA
    around: transit
    dishes: perch fillets, fondue moitié-moitié, papet vaudois
    sights: |
      Chillon Castle / Château de Chillon | 46.4142 6.9275 | palace 5 2h history architecture kids steps | 15 | Mo-Su 10:00-17:00 | Chillon Castle | Byron's name is scratched in the lakeside dungeon.
      Lavaux Vineyards / Lavaux | 46.485 6.770 | winery 5 3h30 wine views hiking | 25 | | | Walk the terraces from St-Saphorin and taste Chasselas on the way.
      Montreux Promenade / Freddie Mercury Statue | 46.4318 6.9090 | park 4 1h15 views nature step-free | 0 | | | Flower beds line the shore all the way to Chillon.
      Rochers de Naye | 46.432 6.976 | viewpoint 3 3h30 views hiking kids | 73 | | = | A cog train climbs 1,600 metres above the lake.
      Gruyères / Gruyeres Castle | 46.5846 7.0826 | neighbourhood 4 4h food history kids train:1h15 | 60 | | Gruyères | Pair the hilltop castle with the cheese dairy and Broc's chocolate factory.
      Olympic Museum Lausanne / Lausanne | 46.5086 6.6340 | museum 3 2h30 history family indoor kids step-free | 20 | Tu-Su 09:00-18:00 | Olympic Museum | Torches and medals are shown above the Ouchy waterfront.
      Chaplin's World | 46.4752 6.8515 | museum 3 2h30 art family indoor kids | 32 | | Manoir de Ban | Film sets adjoin the actor's last home above Vevey.
      Glacier 3000 | 46.327 7.206 | viewpoint 3 3h views kids car:55m | 89 | | | A suspension bridge joins two summits.

  ch-geneva:
    name: Geneva / Genève / Genf / Ginevra / Ginebra
    at: 46.2044 6.1460
    fame: 4
    summary: A lakeside city of diplomats, watchmakers and physicists.
    themes: city history art
    nights: 2
    months: 5-10
    highs: 5 7 12 16 20 24 27 26 21 16 9 6
    rain: 73 56 62 67 78 83 79 81 91 96 89 90
    room: 220
    airports: GVA
    around: transit
    dishes: fondue, perch fillets, longeole
    eat: Carouge, Pâquis, Eaux-Vives
    dayTrips: ch-montreux fr-chamonix fr-annecy
    sights: |
      Jet d'Eau | 46.2074 6.1559 | landmark 5 40m views kids step-free | 0 | | = | The 140-metre fountain stops in wind or frost.
      St Pierre Cathedral and Geneva Old Town / Geneva Old Town | 46.2011 6.1485 | neighbourhood 4 1h45 history views steps | 0 | | St. Pierre Cathedral | Calvin's church has towers to climb and excavations beneath.
      Palace of Nations / Palais des Nations / United Nations Geneva | 46.2266 6.1404 | landmark 4 1h30 history indoor | 25 | | Palace of Nations | Book the tour well ahead and bring a passport.
      CERN Science Gateway / CERN | 46.2335 6.0557 | museum 4 3h science indoor kids step-free | 0 | Tu-Su 09:00-17:00 | CERN | Guided tours are booked on arrival, so come early.
      Red Cross Museum | 46.2274 6.1370 | museum 3 1h30 history indoor step-free | 15 | Tu-Su 10:00-17:00 | International Red Cross and Red Crescent Museum | Witnesses tell of war and relief work.
      Patek Philippe Museum | 46.1985 6.1375 | museum 3 1h30 art history indoor | 10 | Tu-Fr 14:00-18:00; Sa 10:00-18:00 | | Five centuries of watches fill four floors.
      Carouge | 46.1840 6.1400 | neighbourhood 2 1h30 food shopping | 0 | | = | An Italianate suburb has workshops and café squares.

  ch-basel:
    name: Basel / Bâle / Basilea
    at: 47.5580 7.5880
    fame: 2
    summary: A Rhine city on two borders with exceptional art museums.
    themes: art city history
    nights: 2
    months: 4-10 12
    highs: 5 7 12 17 20 24 26 26 21 16 9 6
    rain: 48 45 50 64 98 87 89 88 70 74 65 65
    room: 180
    airports: BSL ZRH
    around: transit
    dishes: Läckerli, flour soup, cheese tart
    sights: |
      Kunstmuseum Basel | 47.5541 7.5942 | gallery 5 2h30 art indoor step-free | 26 | Tu-Su 10:00-18:00 | = | The collection runs from Holbein to Picasso.
      Fondation Beyeler / Beyeler Foundation | 47.5881 7.6511 | gallery 4 2h art architecture indoor step-free | 30 | Mo-Su 10:00-18:00 | Beyeler Foundation | Modern masters hang in a garden pavilion at Riehen.
      Basel Minster | 47.5564 7.5925 | religious 4 50m architecture views | 0 | | = | A cable ferry crosses the Rhine below its terrace.
      Basel Town Hall and Old Town | 47.5583 7.5883 | neighbourhood 4 1h15 architecture history | 0 | | Basel Town Hall | Step into the red town hall's painted courtyard.
      Museum Tinguely | 47.5592 7.6122 | gallery 3 1h15 art indoor kids step-free | 18 | Tu-Su 11:00-18:00 | = | Foot pedals set the scrap machines clanking.

  ch-lugano:
    name: Lugano / Lake Lugano
    at: 46.0040 8.9510
    fame: 3
    summary: Italian-speaking Switzerland has palms, piazzas and funiculars above a winding lake.
    themes: romance nature food hiking
    nights: 2
    months: 4-10
    highs: 7 9 14 17 21 25 28 27 22 17 11 7
    rain: 66 60 76 145 180 170 145 160 165 150 165 80
    room: 190
    airports: MXP ZRH
    around: transit
    dishes: polenta with braised beef, risotto, luganighe
    sights: |
      Monte San Salvatore | 45.9770 8.9473 | viewpoint 5 2h views hiking kids season:3-10 | 32 | | = | A funicular from Paradiso climbs the sugarloaf peak.
      Parco Ciani and Lugano Lakefront | 46.0040 8.9585 | park 4 1h30 views nature step-free | 0 | | | The promenade runs from the arcaded centre into lakeside gardens.
      Morcote | 45.9230 8.9160 | neighbourhood 4 3h architecture views steps | 0 | | = | Some 400 steps climb from the arcades to the church.
      Gandria and the Olive Trail | 46.0055 9.0025 | hike 3 2h30 hiking views steps | 0 | | Gandria | Walk the shore to the village and return by boat.
      Castles of Bellinzona / Bellinzona | 46.1930 9.0220 | landmark 3 3h history views kids train:30m | 45 | | Castles of Bellinzona | Three fortresses bar the road to the Alpine passes.
      Verzasca Valley / Lavertezzo | 46.260 8.836 | nature 4 3h nature car:1h | 0 | | Lavertezzo | A double-arched bridge spans green pools with dangerous currents.

  ch-st-moritz:
    name: St Moritz / St. Moritz / Sankt Moritz / Saint-Moritz / Engadin
    at: 46.4975 9.8385
    fame: 3
    summary: A high, sunny resort among lakes, where the Glacier and Bernina trains meet.
    themes: skiing mountains hiking wellness
    nights: 2
    months: 6-10 12-3
    highs: -1 1 4 8 13 17 20 19 15 10 4 -1
    rain: 32 24 30 44 78 92 95 105 75 78 72 42
    room: 300
    airports: ZRH MXP
    around: transit
    dishes: Engadine nut tart, capuns, barley soup
    sights: |
      Bernina Railway to Tirano / Bernina Pass / Alp Grüm | 46.374 10.031 | experience 5 6h30 views nature kids | 66 | | Alp Grüm railway station | Ordinary trains cross the pass to Italy with no reservation needed.
      Corviglia Ski Area | 46.508 9.819 | ski 5 6h skiing daily season:12-4 | 150 | | Corviglia | Wide, sunny pistes start above the town; the price includes hire.
      Diavolezza | 46.412 9.965 | viewpoint 4 3h views nature | 46 | | = | The terrace faces the glaciers of Piz Palü.
      Muottas Muragl | 46.522 9.902 | viewpoint 4 2h30 views hiking afternoon | 43 | | = | The funicular gives the view down the chain of lakes.
      Lake St Moritz | 46.494 9.845 | nature 3 1h15 nature views kids step-free | 0 | | Lake St. Moritz | Horses race on the ice in February.
      Morteratsch Glacier Trail | 46.432 9.933 | hike 3 2h30 hiking nature kids | 0 | | Morteratsch Glacier | Posts along an easy track mark the ice's retreat.

  ch-chur:
    name: Chur / Coire / Coira
    at: 46.8490 9.5310
    fame: 2
    summary: The oldest Swiss town is the usual overnight stop for the scenic railways.
    themes: mountains history
    nights: 1
    months: 5-10 12-3
    highs: 5 7 12 17 21 24 26 25 21 16 10 5
    rain: 52 42 52 50 72 92 105 118 78 68 70 55
    room: 160
    airports: ZRH
    around: transit
    dishes: capuns, maluns, Bündnerfleisch
    sights: |
      Chur Old Town | 46.8480 9.5325 | neighbourhood 4 1h30 history architecture | 0 | | Chur | Lanes climb to the bishop's court and cathedral.
      Landwasser Viaduct | 46.6808 9.6758 | viewpoint 4 2h views architecture train:1h | 45 | | = | Walk from Filisur to watch trains curve into the cliff.
      Ruinaulta / Swiss Grand Canyon | 46.808 9.320 | hike 3 3h hiking views train:30m season:5-10 | 25 | | Ruinaulta | The young Rhine cuts through white landslide cliffs.
      Caumasee | 46.820 9.296 | nature 3 3h nature kids season:6-9 | 19 | | = | A turquoise bathing lake lies in the forest below Flims.

  ch-verbier:
    name: Verbier
    at: 46.0961 7.2286
    fame: 2
    summary: A lively chalet resort known for steep and off-piste skiing.
    themes: skiing mountains nightlife hiking
    nights: 5
    months: 12-4 7-8
    highs: 1 2 5 9 14 18 20 20 16 11 5 2
    rain: 95 75 70 65 90 90 95 95 70 75 85 105
    room: 320
    airports: GVA
    around: transit
    dishes: raclette, croûte au fromage, fondue
    sights: |
      Four Valleys Ski Area / 4 Vallées | 46.092 7.262 | ski 5 6h skiing daily season:12-4 | 145 | | | About 400 kilometres of runs suit confident skiers; hire is included.
      Lac de Louvie | 46.053 7.309 | hike 3 6h hiking wildlife strenuous season:7-9 | 25 | | | Ibex graze along the high path to the lake.
      Great St Bernard Pass | 45.869 7.171 | landmark 3 2h history views kids car:1h10 season:6-9 | 0 | | = | The hospice keeps its famous dogs here in summer.
      Mont Fort | 46.081 7.318 | viewpoint 4 3h views season:7-9 | 45 | | = | Both the Matterhorn and Mont Blanc are in view.

  ch-davos:
    name: Davos / Davos Klosters / Klosters
    at: 46.8010 9.8290
    fame: 3
    summary: A former sanatorium town shares several ski mountains with Klosters.
    themes: skiing mountains hiking
    nights: 4
    months: 12-4 6-9
    highs: 0 1 4 8 13 17 19 18 14 11 4 0
    rain: 70 52 57 55 90 128 135 150 95 77 72 68
    room: 220
    airports: ZRH
    around: transit
    dishes: capuns, Bündnerfleisch, nut tart
    sights: |
      Parsenn Ski Area / Parsenn | 46.834 9.806 | ski 5 6h skiing daily season:12-4 | 140 | | | Long runs descend from the Weissfluh to Klosters.
      Jakobshorn | 46.772 9.849 | ski 4 6h skiing season:12-4 | 135 | | = | Snowboarders favour this mountain and its terraces.
      Schatzalp | 46.799 9.815 | viewpoint 4 2h30 views history kids | 20 | | | A funicular climbs to the sanatorium named in The Magic Mountain.
      Kirchner Museum Davos | 46.8005 9.8270 | gallery 3 1h30 art indoor step-free | 18 | Tu-Su 11:00-18:00 | | The Expressionist spent his last twenty years here.
      Lake Davos | 46.819 9.853 | nature 3 2h nature kids step-free season:6-10 | 0 | | = | A level path circles the bathing lake.
      Sertig Valley | 46.725 9.850 | hike 4 3h hiking nature season:6-10 | 0 | | | Walk from the hamlet to a waterfall.

areas:
  swiss-alps:
    name: Swiss Alps / Schweizer Alpen / Alpes suisses
    stops: ch-zermatt ch-grindelwald ch-lucerne ch-lauterbrunnen ch-st-moritz ch-davos

  bernese-oberland:
    name: Bernese Oberland / Berner Oberland / Jungfrau Region
    stops: ch-interlaken ch-lauterbrunnen ch-grindelwald

  lake-geneva:
    name: Lake Geneva / Lac Léman / Genfersee / Swiss Riviera
    stops: ch-montreux ch-geneva

  ticino:
    name: Ticino / Tessin
    stops: ch-lugano

  glacier-express:
    name: Glacier Express
    route: ch-zermatt ch-chur ch-st-moritz
    by: train

  bernina-express:
    name: Bernina Express
    route: ch-chur ch-st-moritz ch-lugano
    by: train

  goldenpass:
    name: GoldenPass Line / GoldenPass / Golden Pass / GoldenPass Express
    route: ch-lucerne ch-interlaken ch-montreux
    by: train

  grand-train-tour:
    name: Grand Train Tour of Switzerland / Swiss Grand Train Tour
    route: ch-zurich ch-lucerne ch-interlaken ch-montreux ch-zermatt ch-st-moritz ch-lugano ch-zurich
    by: train

links: |
  ch-zurich ch-lucerne | train 45m | 29
  ch-zurich ch-bern | train 1h | 56
  ch-zurich ch-basel | train 55m | 38
  ch-zurich ch-interlaken | train 2h | 78
  ch-zurich ch-zermatt | train 3h15 | 135
  ch-zurich ch-geneva | train 2h50 | 98
  ch-zurich ch-lugano | train 1h55 | 70
  ch-zurich ch-chur | train 1h15 | 45
  ch-zurich ch-st-moritz | train 3h15 | 85
  ch-zurich ch-grindelwald | train 2h40 | 92
  ch-zurich ch-lauterbrunnen | train 2h30 | 87
  ch-lucerne ch-interlaken | train 1h50 | 36
  ch-lucerne ch-bern | train 1h | 43
  ch-lucerne ch-lugano | train 1h45 | 66
  ch-lucerne ch-zermatt | train 3h15 | 110
  ch-lucerne ch-grindelwald | train 2h35 | 49
  ch-lucerne ch-lauterbrunnen | train 2h20 | 44
  ch-bern ch-interlaken | train 55m | 32
  ch-bern ch-zermatt | train 2h10 | 98
  ch-bern ch-montreux | train 1h35 | 44
  ch-interlaken ch-grindelwald | train 35m | 12
  ch-interlaken ch-lauterbrunnen | train 20m | 8
  ch-grindelwald ch-lauterbrunnen | train 40m | 10
  ch-interlaken ch-zermatt | train 2h15 | 90
  ch-grindelwald ch-zermatt | train 3h | 102
  ch-lauterbrunnen ch-zermatt | train 2h45 | 98
  ch-interlaken ch-montreux | train 3h15 | 60
  ch-montreux ch-zermatt | train 2h35 | 82
  ch-montreux ch-geneva | train 1h10 | 33
  ch-geneva ch-zermatt | train 3h45 | 110
  ch-geneva ch-verbier | train 2h30 | 65
  ch-zermatt ch-chur | train 5h45 | 185
  ch-zermatt ch-st-moritz | train 7h50 | 225
  ch-chur ch-st-moritz | train 2h | 47
  ch-st-moritz ch-lugano | train 6h30 | 85 | 4-10
  ch-st-moritz ch-lugano | bus 3h50 | 80
  ch-lugano it-milan | train 1h20 | 25
  ch-zurich it-milan | train 3h20 | 60
  ch-geneva fr-paris | train 3h15 | 75
  ch-zurich fr-paris | train 4h05 | 90
  ch-zurich at-innsbruck | train 3h35 | 45
  ch-zurich ch-davos | train 2h25 | 60
  ch-chur ch-davos | train 1h30 | 32
  ch-st-moritz ch-davos | train 1h30 | 32
