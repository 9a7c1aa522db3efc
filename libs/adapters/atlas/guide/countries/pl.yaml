currency: PLN
months: 5-9
stops: pl-krakow pl-warsaw pl-gdansk pl-wroclaw pl-zakopane

destinations:
  pl-krakow:
    name: Kraków / Cracow / Krakau / Cracovie / Cracovia
    at: 50.0617 19.9373
    fame: 5
    summary: Poland's old royal capital; allow a separate, pre-booked day if visiting Auschwitz-Birkenau.
    themes: history city food nightlife
    nights: 3
    months: 4-10
    highs: 2 4 9 15 20 23 25 25 20 14 8 3
    rain: 38 32 38 46 79 77 98 72 66 51 40 35
    room: 85
    airports: KRK KTW
    around: transit
    dishes: pierogi, żurek, zapiekanka, obwarzanek
    eat: Kazimierz, Old Town
    stay: Old Town, Kazimierz
    dayTrips: pl-zakopane
    sights: |
      Kraków Main Square / Rynek Główny / Cloth Hall / Kraków Old Town | 50.0616 19.9372 | landmark 5 1h history architecture shopping kids step-free | 0 | | Main Square, Kraków | A bugler plays from the church tower every hour.
      Wawel Castle / Wawel | 50.0541 19.9354 | palace 5 2h30 history art morning steps | 90 | Tu-Su 09:30-17:00 | = | Exhibitions are ticketed separately and the courtyards are free.
      St Mary's Basilica | 50.0616 19.9394 | religious 4 35m art architecture indoor | 20 | Mo-Sa 11:30-18:00; Su 14:00-18:00 | St. Mary's Basilica, Kraków | The carved altarpiece is opened shortly before noon.
      Kazimierz | 50.0517 19.9448 | neighbourhood 4 2h history food nightlife evening | 0 | | = | The old Jewish quarter has synagogues by day and bars by night.
      Wieliczka Salt Mine / Wieliczka | 49.9833 20.0553 | experience 5 3h history science family indoor kids steps | 150 | Mo-Su 09:00-17:00 | = | The guided route involves some 800 steps, with a lift back up.
      Schindler's Factory | 50.0474 19.9617 | museum 4 1h45 history indoor | 60 | Mo 10:00-14:00; Tu-Su 09:00-18:00 | Oskar Schindler's Enamel Factory | Book ahead for this account of the occupied city.
      Wawel Cathedral | 50.0547 19.9355 | religious 4 55m history architecture indoor steps | 25 | Mo-Sa 09:00-16:00; Su 12:30-16:00 | = | The ticket includes the royal tombs and the great bell.
      Czartoryski Museum / Lady with an Ermine | 50.0648 19.94 | gallery 3 1h15 art indoor step-free | 65 | Tu-Su 10:00-18:00 | = | Leonardo's Lady with an Ermine is here.
      Planty Park and the Barbican | 50.0655 19.9417 | park 2 50m nature history family kids step-free | 0 | | Kraków Barbican | A green ring follows the line of the old walls.
      Kościuszko Mound | 50.0549 19.8933 | viewpoint 2 1h15 views history kids steps | 26 | | = | A spiral path climbs to a view over the city.
      Auschwitz-Birkenau / Auschwitz / Auschwitz-Birkenau Memorial and Museum / Oświęcim | 50.0275 19.2030 | museum 5 4h history steps bus:1h30 | 200 | | Auschwitz-Birkenau State Museum | Reserve well ahead and bring ID; it is not advised for under-fourteens.
      Rynek Underground | 50.0619 19.9377 | museum 3 1h15 history indoor kids | 45 | | = | Medieval streets lie excavated beneath the square.
      Collegium Maius | 50.0617 19.9337 | museum 3 45m history architecture | 20 | | Collegium Maius, Kraków | Copernicus studied around this Gothic courtyard.
      Nowa Huta | 50.0720 20.0375 | neighbourhood 2 2h history architecture step-free | 0 | | | A tram reaches the model socialist steel town.

  pl-warsaw:
    name: Warsaw / Warszawa / Warschau / Varsovie / Varsovia / Varsavia
    at: 52.2370 21.0150
    fame: 4
    summary: A capital rebuilt from rubble, with outstanding history museums and Chopin in the park.
    themes: city history food nightlife
    nights: 3
    months: 5-9
    highs: 1 3 8 15 20 23 25 25 19 13 7 2
    rain: 31 30 29 35 56 64 82 61 50 40 36 36
    room: 95
    airports: WAW WMI
    around: transit
    dishes: pierogi, bigos, żurek, pączki
    eat: Śródmieście, Powiśle, Praga
    stay: Śródmieście, Old Town
    sights: |
      Warsaw Old Town | 52.2497 21.0122 | neighbourhood 5 1h45 history architecture | 0 | | = | It was rebuilt after 1945 with the help of old paintings.
      Warsaw Royal Castle | 52.2478 21.0150 | palace 4 1h45 history art indoor step-free | 60 | Tu-Su 10:00-17:00 | Royal Castle, Warsaw | The restored state rooms hold two Rembrandts.
      Łazienki Park / Royal Baths Park | 52.2150 21.0350 | park 5 2h nature architecture kids step-free | 0 | | Łazienki Park | Free Chopin recitals are given on summer Sundays.
      POLIN Museum / Museum of the History of Polish Jews | 52.2495 20.9932 | museum 5 3h history indoor step-free | 45 | Mo,We-Su 10:00-18:00 | POLIN Museum of the History of Polish Jews | A thousand years of Jewish life are told on the ghetto's site.
      Warsaw Rising Museum / Warsaw Uprising Museum | 52.2323 20.9810 | museum 4 2h30 history indoor | 35 | Mo,We-Su 10:00-18:00 | Warsaw Rising Museum | A dense, loud account of the 63 days in 1944.
      Palace of Culture and Science | 52.2318 21.0060 | viewpoint 4 1h views architecture | 30 | Mo-Su 10:00-20:00 | = | Stalin's gift has a terrace on the thirtieth floor.
      Krakowskie Przedmieście / Warsaw Royal Route | 52.2420 21.0155 | neighbourhood 3 1h architecture step-free | 0 | | Krakowskie Przedmieście | Chopin's heart rests in the Holy Cross Church.
      Wilanów Palace | 52.1651 21.0905 | palace 3 2h30 history art | 60 | | = | The Baroque summer palace survived the war.
      Copernicus Science Centre | 52.2419 21.0287 | museum 3 3h science family indoor kids step-free | 50 | | = | Book a slot for hundreds of hands-on experiments.
      Chopin Museum | 52.2366 21.0229 | museum 3 1h15 art history indoor | 35 | Tu-Su 10:00-18:00 | Fryderyk Chopin Museum | His last piano and manuscripts are kept here.
      Praga District | 52.2535 21.0400 | neighbourhood 2 2h art nightlife | 0 | | | Pre-war tenements across the river hold bars and studios.

  pl-gdansk:
    name: Gdańsk / Danzig / Danzica
    at: 54.3495 18.6530
    fame: 4
    summary: A gabled Baltic port where the Second World War and Solidarity both began.
    themes: history city beaches
    nights: 3
    months: 5-9
    highs: 2 3 7 12 17 20 23 23 18 13 7 4
    rain: 30 25 30 32 55 60 78 68 60 52 42 38
    room: 90
    airports: GDN
    around: transit
    dishes: herring, pierogi, fried cod, Goldwasser
    sights: |
      Long Market / Długi Targ / Gdańsk Old Town | 54.3485 18.6535 | neighbourhood 5 1h30 architecture history step-free | 0 | | Long Market | Merchants' houses surround Neptune's fountain.
      St Mary's Church Gdańsk | 54.3499 18.6533 | religious 4 1h architecture views steps | 20 | | St. Mary's Church, Gdańsk | Climb the huge brick church, then browse Mariacka Street's amber.
      Gdańsk Crane and Waterfront | 54.3506 18.6575 | landmark 4 45m history views | 0 | | | A medieval treadwheel crane leans over the quay.
      Museum of the Second World War | 54.3560 18.6600 | museum 5 3h history indoor step-free | 33 | Tu-Su 10:00-18:00 | = | The underground galleries dwell on civilian lives.
      European Solidarity Centre | 54.3612 18.6495 | museum 4 2h30 history indoor step-free | 40 | | = | The shipyard strikes are told beside the famous gate.
      Westerplatte | 54.4070 18.6700 | landmark 3 1h45 history | 0 | | = | The war's first battle was fought on this peninsula.
      Sopot Pier and Beach / Sopot | 54.4470 18.5735 | beach 4 3h beaches kids step-free | 10 | | Sopot Pier | A long wooden pier runs out from the sandy resort.
      Malbork Castle / Malbork / Marienburg | 54.0398 19.0280 | palace 5 4h history architecture kids steps train:45m | 130 | Tu-Su 09:00-16:00 | Malbork Castle | The Teutonic Knights' seat is the largest brick castle anywhere.
      Toruń Old Town / Toruń | 53.0103 18.6045 | neighbourhood 3 4h history architecture train:1h45 | 130 | | Medieval Town of Toruń | Copernicus's Gothic home town is known for gingerbread.

  pl-wroclaw:
    name: Wrocław / Wroclaw / Breslau / Breslavia
    at: 51.1100 17.0320
    fame: 3
    summary: A city of islands and bridges, with a huge market square and hundreds of bronze dwarfs.
    themes: city history family
    nights: 2
    months: 5-10 12
    highs: 3 5 9 16 20 24 26 26 20 14 8 4
    rain: 28 25 35 31 60 60 91 60 48 38 31 28
    room: 75
    airports: WRO
    around: transit
    dishes: Silesian dumplings, pierogi, beef roulade
    sights: |
      Wrocław Market Square / Wrocław Dwarfs | 51.1100 17.0313 | neighbourhood 5 1h45 architecture history kids | 0 | | Market Square, Wrocław | Start hunting dwarfs around the Gothic town hall.
      Ostrów Tumski / Wrocław Cathedral Island | 51.1143 17.0462 | neighbourhood 5 1h30 history architecture | 0 | | Ostrów Tumski, Wrocław | A lamplighter still does his round at dusk.
      Racławice Panorama | 51.1101 17.0443 | gallery 3 45m art history indoor | 50 | | = | A battle painting 114 metres long surrounds you.
      Centennial Hall | 51.1069 17.0772 | landmark 3 1h15 architecture step-free | 30 | | = | The concrete dome of 1913 adjoins a musical fountain.
      Wrocław Zoo | 51.1045 17.0745 | zoo 3 3h30 family wildlife kids step-free | 80 | | = | The African aquarium is the highlight.
      Książ Castle | 50.8422 16.2919 | palace 3 3h history car:1h10 | 75 | | | Nazi tunnels run beneath the clifftop palace.

  pl-zakopane:
    name: Zakopane
    at: 49.2950 19.9530
    fame: 3
    summary: Poland's busy mountain town has timber villas, thermal pools and the Tatras behind.
    themes: mountains hiking skiing wellness
    nights: 3
    months: 6-10 12-3
    highs: 1 2 6 12 17 20 22 22 17 12 6 2
    rain: 48 50 60 82 140 150 190 125 110 80 60 50
    room: 85
    airports: KRK
    around: transit
    dishes: oscypek, kwaśnica, moskole
    sights: |
      Morskie Oko | 49.197 20.071 | hike 5 6h hiking nature morning | 40 | | = | A paved road climbs eight kilometres to the lake.
      Kasprowy Wierch | 49.232 19.982 | viewpoint 5 3h views hiking | 150 | | = | Book the cable car to the border ridge online.
      Gubałówka | 49.307 19.935 | viewpoint 3 1h30 views kids | 40 | | = | A short funicular gives the view of the whole range.
      Krupówki Street | 49.2950 19.9535 | neighbourhood 3 1h15 food shopping evening step-free | 0 | | | Stalls grill smoked sheep's cheese along the main street.
      Kościeliska Valley | 49.255 19.866 | hike 3 4h hiking nature kids | 11 | | | A gentle track passes caves on the way to a hut.
      Chochołów Thermal Baths | 49.3510 19.8240 | spa 3 3h wellness kids | 110 | | | Outdoor hot pools stay open in the snow.
      Białka Tatrzańska Ski Area | 49.385 20.090 | ski 4 6h skiing daily kids season:12-3 | 260 | | | Wide, easy slopes suit beginners; the price includes hire.
      Dunajec Gorge Rafting / Dunajec River Gorge | 49.410 20.430 | boat 3 3h nature kids tour:1h season:4-10 | 260 | | Dunajec River Gorge | Boatmen pole wooden rafts between limestone cliffs.

areas:
  tatras:
    name: Tatra Mountains / Tatras / Tatry
    months: 6-10 1-3
    stops: pl-zakopane sk-stary-smokovec

links: |
  pl-krakow pl-warsaw | train 2h25 | 30
  pl-warsaw pl-gdansk | train 2h35 | 32
  pl-krakow pl-gdansk | train 5h20 | 45
  pl-krakow pl-wroclaw | train 3h | 18
  pl-warsaw pl-wroclaw | train 3h45 | 28
  pl-gdansk pl-wroclaw | train 4h50 | 22
  pl-krakow pl-zakopane | bus 2h10 | 8
  pl-zakopane sk-stary-smokovec | bus 1h40 | 10 | 6-10
  pl-krakow hu-budapest | bus 7h | 24
  pl-warsaw lt-vilnius | bus 7h30 | 25
