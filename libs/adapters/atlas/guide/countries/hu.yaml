currency: HUF
months: 4-6 9-10
stops: hu-budapest hu-eger hu-balatonfured

destinations:
  hu-budapest:
    name: Budapest
    at: 47.4979 19.052
    fame: 5
    summary: Thermal baths and grand river views, with hilly Buda facing the cafés and bars of Pest.
    themes: city history wellness nightlife
    nights: 3
    months: 4-6 9-10
    highs: 4 6 12 18 23 26 28 28 23 16 10 4
    rain: 32 33 35 38 66 66 68 58 50 44 48 40
    room: 100
    airports: BUD
    around: transit
    dishes: goulash, chicken paprikash, lángos, Dobos torte
    eat: Jewish Quarter, Belváros, Újlipótváros
    stay: Belváros, Lipótváros, Jewish Quarter
    dayTrips: hu-eger sk-bratislava
    sights: |
      Hungarian Parliament / Budapest Parliament / Hungarian Parliament Building | 47.5071 19.0457 | landmark 5 1h10 architecture history indoor | 14000 | Mo-Su 08:00-16:00 | Hungarian Parliament Building | Book well ahead; EEA citizens pay about half.
      Fisherman's Bastion | 47.5022 19.0348 | viewpoint 5 45m views architecture kids steps | 0 | | = | Only the upper turrets are ticketed.
      Széchenyi Baths / Széchenyi Thermal Bath / Széchenyi | 47.5186 19.082 | experience 5 3h architecture history wellness | 13000 | Mo-Su 08:00-20:00 | Széchenyi thermal bath | Bring a towel and sandals; the thermal pools are not for children.
      Buda Castle | 47.4962 19.0396 | palace 4 1h15 history views kids | 0 | | = | The terraces are free, though rebuilding diverts some paths.
      Matthias Church | 47.5019 19.0342 | religious 4 40m architecture art indoor | 3200 | Mo-Sa 09:00-17:00; Su 13:00-17:00 | = | Every inside surface is painted; weddings can close it on Saturdays.
      St Stephen's Basilica | 47.5009 19.054 | religious 4 55m architecture views indoor | 2600 | Mo-Sa 09:00-17:45; Su 13:00-17:45 | St. Stephen's Basilica | The dome terrace costs extra.
      Chain Bridge | 47.499 19.0437 | landmark 4 25m architecture views kids step-free | 0 | | Széchenyi Chain Bridge | Cross on foot towards the castle funicular.
      Danube Evening Cruise | 47.4955 19.048 | experience 4 1h15 views kids evening | 7000 | | | Choose a sailing after the floodlights come on.
      Great Market Hall / Central Market Hall | 47.4871 19.0585 | market 3 55m food shopping indoor kids morning step-free | 0 | Mo 06:00-17:00; Tu-Fr 06:00-18:00; Sa 06:00-15:00 | = | Paprika and salami are downstairs, cooked food upstairs.
      Dohány Street Synagogue | 47.4959 19.0607 | religious 4 1h15 history architecture indoor | 13000 | Mo-Th,Su 10:00-16:00; Fr 10:00-14:00 | = | A tour is included; it closes on Jewish holidays.
      Szimpla Kert / Ruin bars | 47.497 19.0633 | experience 3 1h30 nightlife evening | 0 | | | The original ruin bar is easier to look around before nine.
      Shoes on the Danube Bank | 47.5039 19.0448 | landmark 3 15m history | 0 | | = | The memorial marks where Jews were shot in 1944 and 1945.
      Heroes' Square | 47.515 19.0779 | landmark 3 25m history kids step-free | 0 | | Heroes' Square (Budapest) | Arrive on the little nineteenth-century M1 metro.
      House of Terror | 47.5069 19.0651 | museum 3 1h40 history indoor | 4000 | Tu-Su 10:00-18:00 | = | The former secret police building needs the audio guide.
      Hungarian State Opera | 47.5028 19.0582 | landmark 3 1h architecture art indoor | 10000 | | Hungarian State Opera House | English tours usually run in the afternoon.
      Gellért Hill / Citadella | 47.4869 19.0465 | viewpoint 3 1h15 views hiking kids steps | 0 | | = | A steep 20-minute climb overlooks both banks.
      Margaret Island | 47.527 19.047 | park 3 1h30 nature family kids step-free | 0 | | = | Pedal carts and a musical fountain keep children busy in summer.
      Museum of Fine Arts Budapest | 47.5162 19.0765 | gallery 3 2h art indoor step-free | 5800 | Tu-Su 10:00-18:00 | Museum of Fine Arts, Budapest | The Spanish paintings are a strength.
      City Park and Vajdahunyad Castle | 47.5153 19.0826 | park 3 1h nature architecture family kids step-free | 0 | | Vajdahunyad Castle | The lake is a skating rink in winter.
      Budapest Zoo | 47.519 19.0777 | zoo 2 2h30 family nature kids step-free | 5900 | Mo-Su 09:00-16:00 | Budapest Zoo and Botanical Garden | Art Nouveau animal houses stand next to the baths.
      Rudas Baths | 47.4892 19.0478 | spa 3 2h30 wellness history | 12000 | | = | The Ottoman pool is single-sex at some weekday times.
      Szentendre / Danube Bend | 47.6676 19.0760 | neighbourhood 3 3h art architecture train:45m | 2000 | | Szentendre | An artists' town upriver, with summer boats back to the city.
      New York Café | 47.4986 19.0705 | experience 3 1h food architecture indoor | 9000 | | | You pay for the gilded room rather than the coffee.

  hu-eger:
    name: Eger
    at: 47.9025 20.3770
    fame: 2
    summary: A Baroque town of red wine cellars, hot baths and a celebrated castle.
    themes: wine history wellness
    nights: 2
    months: 4-10
    highs: 2 5 11 18 22 26 28 28 22 16 9 3
    rain: 28 33 32 44 70 76 82 64 50 47 43 38
    room: 75
    airports: BUD
    around: transit
    dishes: goulash, trout, Bull's Blood wine
    sights: |
      Eger Castle | 47.9042 20.3797 | landmark 5 2h history views kids steps | 4400 | | Castle of Eger | A small garrison held off the Ottoman army here in 1552.
      Valley of the Beautiful Women / Szépasszony Valley | 47.8905 20.3590 | winery 5 2h30 wine food evening | 5000 | | | Dozens of rock-cut cellars pour by the glass.
      Eger Minaret | 47.9047 20.3765 | landmark 3 25m history views strenuous | 1000 | | Eger minaret | The spiral stair is very tight.
      Eger Basilica | 47.8994 20.3733 | religious 3 30m architecture indoor | | | Cathedral Basilica of Eger | The neoclassical church is known for its organ recitals.
      Egerszalók Thermal Baths | 47.8545 20.3345 | spa 3 3h wellness kids | 9000 | | | Pools lie below a white limestone terrace.

  hu-balatonfured:
    name: Balatonfüred / Lake Balaton / Balaton / Plattensee
    at: 46.9560 17.8930
    fame: 3
    summary: The old resort of Hungary's warm, shallow lake is close to vineyards and lavender fields.
    themes: beaches wine family wellness
    nights: 3
    months: 5-9
    highs: 3 6 11 17 22 26 28 28 22 16 9 4
    rain: 28 33 35 40 60 68 62 65 58 50 52 42
    room: 100
    airports: BUD
    around: transit
    dishes: pike-perch, fish soup, lángos
    sights: |
      Tihany Abbey / Tihany | 46.9139 17.8894 | religious 5 3h history views | 2900 | | Tihany Abbey | Twin towers crown a peninsula where lavender flowers in June.
      Tagore Promenade | 46.9545 17.8975 | park 3 1h views step-free evening | 0 | | | Plane trees shade the walk from the pier.
      Esterházy Beach | 46.9560 17.9030 | beach 4 4h beaches kids daily season:6-9 | 2500 | | | Lawns and slides edge the shallow water.
      Badacsony | 46.800 17.497 | winery 4 4h wine views train:1h season:4-10 | 9000 | | = | White wines grow on the slopes of an extinct volcano.
      Lake Hévíz / Hévíz | 46.787 17.193 | spa 4 3h wellness car:1h10 | 5000 | | Lake Hévíz | Float among water lilies in a natural thermal lake.

links: |
  hu-budapest hu-eger | train 2h | 8
  hu-budapest hu-balatonfured | train 2h | 8
  hu-budapest sk-bratislava | train 2h25 | 17
