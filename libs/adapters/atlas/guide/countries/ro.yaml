currency: RON
months: 5-6 9-10
stops: ro-brasov ro-bucharest ro-sibiu ro-sighisoara ro-cluj-napoca ro-suceava

destinations:
  ro-bucharest:
    name: Bucharest / București / Bukarest / Bucarest
    at: 44.4330 26.1000
    fame: 4
    summary: Belle Époque villas and tiny churches survive among Ceaușescu's boulevards.
    themes: city history nightlife wellness
    nights: 2
    months: 4-6 9-10
    highs: 3 6 12 19 24 28 30 30 25 18 11 4
    rain: 40 34 42 52 68 80 66 52 58 56 45 45
    room: 85
    airports: OTP
    around: transit
    dishes: sarmale, mici, ciorbă, papanași
    eat: Lipscani, Calea Victoriei
    dayTrips: ro-brasov
    sights: |
      Palace of the Parliament / Palace of Parliament / People's House | 44.4275 26.0875 | palace 5 1h45 history architecture indoor steps | 85 | | = | Book a tour and bring your passport.
      Bucharest Old Town / Lipscani | 44.4315 26.1010 | neighbourhood 4 2h nightlife food history | 0 | | Lipscani | Merchants' streets and inns are now full of bars.
      Romanian Athenaeum | 44.4413 26.0973 | landmark 4 35m architecture art indoor | 20 | | = | The domed concert hall opens between rehearsals.
      Village Museum | 44.4722 26.0765 | museum 4 2h history architecture kids | 40 | | Dimitrie Gusti National Village Museum | Farmhouses from every region stand beside a lake.
      Stavropoleos Monastery | 44.4318 26.0988 | religious 3 25m architecture | 0 | | = | The carved church has a quiet cloister.
      Revolution Square | 44.4390 26.0970 | landmark 3 40m history step-free | 0 | | Revolution Square, Bucharest | Ceaușescu made his last speech here in 1989.
      Ceaușescu Mansion | 44.4680 26.0920 | museum 3 1h15 history indoor | 75 | Tu-Su 10:00-17:00 | | Book a tour of the dictator's gilded home.
      Therme Bucharest | 44.6055 26.0850 | spa 4 4h wellness indoor kids | 150 | | | Warm pools lie under palms near the airport.
      Cișmigiu Gardens | 44.4370 26.0905 | park 2 50m nature kids step-free | 0 | | = | The old central park has a boating lake.

  ro-brasov:
    name: Brașov / Kronstadt
    at: 45.6420 25.5890
    fame: 4
    summary: A Saxon town under wooded mountains is the base for Bran and Peleș castles.
    themes: history mountains wildlife skiing
    nights: 3
    months: 5-10 12-2
    highs: 1 3 9 15 20 24 26 26 21 15 8 2
    rain: 30 28 36 50 80 98 98 75 58 46 35 34
    room: 75
    airports: OTP GHV
    around: transit
    dishes: bulz, sarmale, kürtőskalács, papanași
    dayTrips: ro-sighisoara
    sights: |
      Bran Castle / Dracula's Castle / Dracula Castle / Bran | 45.5150 25.3672 | palace 5 2h history kids steps morning | 100 | Mo 12:00-16:00; Tu-Su 09:00-16:00 | = | The Dracula link is thin, and the stairs are narrow.
      Peleș Castle / Sinaia | 45.3600 25.5426 | palace 5 2h30 architecture history steps train:1h10 | 150 | We-Su 10:00-16:00 | = | Book a slot for the carved rooms of the royal summer palace.
      Brașov Council Square | 45.6423 25.5890 | neighbourhood 4 1h30 architecture food step-free | 0 | | Piața Sfatului | Find narrow Rope Street a few minutes away.
      Black Church | 45.6410 25.5880 | religious 4 45m history architecture indoor | 25 | | Biserica Neagră | Anatolian carpets hang in the Gothic nave.
      Mount Tâmpa | 45.6345 25.5930 | viewpoint 4 1h30 views hiking kids | 30 | | Tâmpa, Brașov | Ride the cable car or walk an hour up.
      Libearty Bear Sanctuary | 45.5930 25.3850 | zoo 4 2h wildlife kids morning | 90 | | | Morning tours pass about a hundred rescued bears.
      Prejmer Fortified Church | 45.7220 25.7737 | religious 3 1h15 history steps | 30 | | = | Each family had a room inside the ring wall.
      Poiana Brașov | 45.5850 25.5550 | ski 3 6h skiing daily season:12-3 | 350 | | = | The small ski area is twenty minutes away by bus.
      Piatra Craiului and Zărnești Gorge | 45.5280 25.2750 | hike 3 4h hiking nature steps season:5-10 | 10 | | | A limestone ravine leads up to hay meadows.

  ro-sibiu:
    name: Sibiu / Hermannstadt
    at: 45.7970 24.1520
    fame: 3
    summary: A well-kept Saxon city of linked squares lies near Romania's great mountain road.
    themes: history city mountains
    nights: 2
    months: 5-10 12
    highs: 2 5 11 17 22 25 27 27 22 17 10 3
    rain: 27 27 36 55 78 100 92 75 62 48 33 34
    room: 70
    airports: SBZ
    around: transit
    dishes: Sibiu salami, telemea, ciorbă
    sights: |
      Sibiu Grand Square / Piața Mare | 45.7966 24.1518 | neighbourhood 5 1h45 architecture history step-free | 0 | | | Attic windows in the roofs look like half-closed eyes.
      Transfăgărășan / Transfagarasan Highway / Bâlea Lake | 45.6035 24.6170 | viewpoint 5 3h views nature car:1h35 season:7-10 | 0 | | Bâlea Lake | Hairpins climb above 2,000 metres; never feed the roadside bears.
      ASTRA Open-Air Museum | 45.7540 24.1160 | museum 4 3h history kids | 40 | | | Windmills and farmsteads spread round a forest lake.
      Bridge of Lies | 45.7983 24.1506 | landmark 3 25m history | 0 | | = | The iron bridge crosses the road to the lower town.
      Brukenthal Museum | 45.7966 24.1503 | gallery 3 1h30 art indoor | 50 | We-Su 10:00-17:00 | Brukenthal National Museum | The governor's palace holds Flemish paintings.
      Sibiu Lutheran Cathedral | 45.7978 24.1497 | religious 3 45m views history steps | 20 | | = | The tower looks towards the Făgăraș range.
      Corvin Castle / Hunyadi Castle | 45.7493 22.8883 | palace 4 2h history architecture kids steps car:1h25 | 55 | | = | A long timber bridge leads to its Gothic towers.
      Alba Iulia Citadel | 46.0680 23.5720 | landmark 3 2h30 history step-free car:1h | 0 | | Alba Carolina Citadel | Two cathedrals stand inside the star-shaped walls.

  ro-sighisoara:
    name: Sighișoara / Schässburg
    at: 46.2195 24.7925
    fame: 3
    summary: A small, inhabited citadel stands among Saxon villages with fortified churches.
    themes: history countryside romance
    nights: 1
    months: 5-10
    highs: 1 4 11 17 22 25 27 27 22 16 9 2
    rain: 28 26 34 55 78 95 88 68 55 45 34 35
    room: 65
    airports: TGM SBZ CLJ
    around: transit
    dishes: bean soup in bread, goulash, hencleș
    sights: |
      Sighișoara Citadel | 46.2198 24.7920 | neighbourhood 5 2h history architecture steps | 0 | | Historic Centre of Sighișoara | Vlad the Impaler is said to have been born here.
      Sighișoara Clock Tower | 46.2193 24.7935 | viewpoint 4 45m views history steps | 20 | | | Wooden figures mark the days of the week.
      Scholars' Stairs and Church on the Hill | 46.2175 24.7903 | religious 3 50m history steps | 15 | | Church on the Hill (Sighișoara) | A roofed stairway climbs to the Saxon cemetery.
      Biertan Fortified Church | 46.1353 24.5213 | religious 4 1h30 history architecture steps season:4-10 | 20 | | = | Three rings of walls protect the bishops' church.
      Viscri | 46.0550 25.0885 | neighbourhood 4 2h30 history architecture car:50m | 15 | | Viscri fortified church | Blue farmhouses line the way to a white fortified church.

  ro-cluj-napoca:
    name: Cluj-Napoca / Cluj / Klausenburg
    at: 46.7700 23.5900
    fame: 3
    summary: Transylvania's student city has cafés, festivals and a salt mine nearby.
    themes: city nightlife history
    nights: 2
    months: 5-10
    highs: 1 4 10 17 21 25 27 27 21 15 8 2
    rain: 28 26 32 48 78 98 92 68 52 46 33 35
    room: 80
    airports: CLJ
    around: transit
    dishes: varză à la Cluj, goulash, plăcinte
    sights: |
      Turda Salt Mine / Salina Turda | 46.5877 23.7873 | experience 5 2h30 science family indoor kids | 75 | Mo-Su 09:00-16:00 | Salina Turda | A big wheel and boating lake lie deep underground.
      St Michael's Church and Union Square | 46.7700 23.5895 | religious 4 1h architecture history | 0 | | St. Michael's Church, Cluj-Napoca | King Matthias's statue stands before the Gothic church.
      Cluj Botanical Garden | 46.7620 23.5880 | park 3 1h30 nature kids | 20 | | Cluj-Napoca Botanical Garden | Glasshouses and a Japanese garden cover the slope.
      Cetățuia Hill | 46.7745 23.5825 | viewpoint 3 50m views steps evening | 0 | | | Students climb here for the sunset.
      Turda Gorge | 46.5640 23.6800 | hike 3 3h hiking nature steps | 10 | | Cheile Turzii | Footbridges cross a stream between high cliffs.
      Merry Cemetery and Maramureș / Maramureș / Merry Cemetery | 47.9713 23.6950 | landmark 4 5h history art tour:3h15 | 550 | | Merry Cemetery | A long day adds wooden churches to the painted grave markers.

  ro-suceava:
    name: Suceava / Bucovina / Bukovina
    at: 47.6450 26.2550
    fame: 2
    summary: The base for monasteries whose outer walls are covered in frescoes.
    themes: history art countryside
    nights: 2
    months: 5-10
    highs: 0 2 8 15 21 24 26 26 20 14 7 1
    rain: 25 26 33 50 78 100 105 70 52 42 29 27
    room: 55
    airports: SCV IAS
    around: car
    dishes: ciorbă rădăuțeană, tochitură, smoked trout
    sights: |
      Voroneț Monastery / Painted Monasteries of Bucovina / Painted Monasteries | 47.5172 25.8642 | religious 5 1h art history | 10 | | = | A Last Judgement on deep blue fills the west wall.
      Sucevița Monastery | 47.7783 25.7113 | religious 5 1h art history | 10 | | = | Monks climb a painted ladder to heaven.
      Moldovița Monastery | 47.6575 25.5712 | religious 4 50m art history | 10 | | = | Its frescoes show the siege of Constantinople.
      Humor Monastery | 47.5938 25.8545 | religious 3 45m art history | 10 | | = | Red tones dominate this small church.
      Suceava Fortress | 47.6450 26.2703 | landmark 3 1h15 history kids steps | 25 | | | Stephen the Great ruled Moldavia from here.

  ro-danube-delta:
    name: Danube Delta / Tulcea / Delta Dunării / Donaudelta
    at: 45.1790 28.8030
    fame: 3
    summary: Boats from Tulcea thread reed beds full of pelicans and herons.
    themes: wildlife nature
    nights: 3
    months: 4-10
    highs: 3 6 11 17 23 27 30 29 24 17 11 5
    rain: 32 28 32 36 42 55 52 35 45 38 36 38
    room: 70
    airports: OTP
    around: driver
    dishes: fish borscht, storceag, pike roe
    sights: |
      Danube Delta Boat Safari | 45.230 29.150 | boat 5 6h wildlife nature daily season:4-10 | 280 | | | Small boats reach the narrow channels; a reserve permit is needed.
      Letea Forest | 45.330 29.520 | nature 5 3h wildlife nature boat:2h season:4-10 | 350 | | = | Feral horses roam among dunes and old oaks.
      Sulina | 45.156 29.655 | neighbourhood 3 3h history beaches boat:1h45 season:4-10 | 250 | | = | The roadless port has an old lighthouse and a beach.
      Mila 23 | 45.222 29.243 | neighbourhood 3 2h food history boat:1h15 season:4-10 | 220 | | | Lipovan households serve fish lunches by the water.
      Danube Delta Museum and Aquarium | 45.1805 28.8055 | museum 3 1h30 nature indoor kids | 40 | | | Sturgeon tanks and dioramas introduce the wetlands.
      Enisala Fortress | 44.884 28.835 | ruins 3 1h30 history views steps | 10 | | | The medieval walls look over Lake Razim.

  ro-timisoara:
    name: Timișoara / Temeswar / Temesvár
    at: 45.7550 21.2270
    fame: 2
    summary: The revolution of 1989 began among these Habsburg squares.
    themes: city history art
    nights: 2
    months: 4-6 9 10
    highs: 3 6 12 18 23 27 29 29 24 18 11 4
    rain: 40 38 38 50 65 80 60 55 52 48 46 50
    room: 70
    airports: TSR
    around: transit
    dishes: sarmale, paprikash, papanași
    sights: |
      Timișoara Union Square | 45.7580 21.2290 | landmark 5 1h30 architecture food step-free | 0 | | | Pastel Baroque houses face Catholic and Serbian cathedrals.
      Timișoara Victory Square | 45.7530 21.2252 | landmark 4 1h history architecture step-free | 0 | | | Crowds gathered beneath the opera balcony in December 1989.
      Timișoara Orthodox Cathedral | 45.7507 21.2242 | religious 4 45m architecture indoor | 0 | | = | Patterned tiles cover its eleven towers.
      Timișoara Revolution Memorial | 45.7595 21.2260 | museum 3 1h history indoor | | | | Film and photographs record the uprising day by day.
      Timișoara Art Museum | 45.7573 21.2295 | gallery 3 1h30 art indoor | | | | The Baroque palace shows paintings by Corneliu Baba.
      Timișoara Rose Park | 45.7500 21.2315 | park 2 1h nature step-free season:5-10 | 0 | | | Paths continue along the Bega canal.
      Banat Village Museum | 45.7790 21.2660 | museum 3 2h history kids | | | | Farmhouses of the region's peoples stand at the forest edge.

areas:
  transylvania:
    name: Transylvania / Transilvania / Siebenbürgen / Transylvanie
    months: 5-10
    stops: ro-brasov ro-sibiu ro-sighisoara ro-cluj-napoca

links: |
  ro-bucharest ro-brasov | train 2h30 | 14
  ro-brasov ro-sighisoara | train 2h50 | 11
  ro-brasov ro-sibiu | bus 2h30 | 12
  ro-sibiu ro-sighisoara | bus 2h | 8
  ro-bucharest ro-sibiu | bus 4h45 | 18
  ro-sighisoara ro-cluj-napoca | bus 3h15 | 14
  ro-sibiu ro-cluj-napoca | bus 3h | 13
  ro-cluj-napoca ro-suceava | train 6h45 | 21
  ro-bucharest ro-suceava | train 6h15 | 26
  ro-brasov hu-budapest | night-train 13h | 50
  ro-bucharest ro-danube-delta | bus 4h30 | 22
  ro-timisoara ro-sibiu | car 3h
  ro-timisoara hu-budapest | train 5h30 | 25
  ro-timisoara rs-belgrade | transfer 3h | 25
