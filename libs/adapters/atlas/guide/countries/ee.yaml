currency: EUR
months: 5-9
stops: ee-tallinn ee-tartu

destinations:
  ee-tallinn:
    name: Tallinn / Tallin
    at: 59.4372 24.7453
    fame: 4
    summary: A walled Hanseatic old town with converted factory districts just outside it.
    themes: history city food
    nights: 2
    months: 5-9 12
    highs: -1 -1 3 10 15 19 22 21 16 10 4 1
    rain: 56 40 37 35 37 68 82 85 58 78 66 59
    room: 95
    airports: TLL
    around: transit
    dishes: black bread, sprat sandwich, elk soup, kama
    eat: Telliskivi, Kalamaja, Rotermann
    stay: Old Town, Rotermann
    dayTrips: fi-helsinki
    sights: |
      Tallinn Old Town | 59.4373 24.7451 | neighbourhood 5 2h history architecture kids | 0 | | = | Start at Town Hall Square and find St Catherine's Passage.
      Kohtuotsa Viewpoint / Toompea | 59.4378 24.7421 | viewpoint 4 30m views kids | 0 | | Toompea | The upper town looks over red roofs to the sea.
      Alexander Nevsky Cathedral | 59.4357 24.7393 | religious 4 25m architecture history indoor steps | 0 | Mo-Su 08:00-18:00 | Alexander Nevsky Cathedral, Tallinn | This is a working Orthodox church with no photography inside.
      Seaplane Harbour / Lennusadam | 59.4517 24.7383 | museum 4 2h history science family indoor kids step-free | 22 | Tu-Su 10:00-18:00 | | You can climb through a 1930s submarine.
      Kadriorg Park / Kadriorg Palace | 59.4385 24.791 | park 4 1h20 nature architecture family kids step-free | 0 | | Kadriorg Palace | A short tram ride reaches Peter the Great's palace gardens.
      Kumu Art Museum | 59.4364 24.7964 | gallery 3 1h40 art indoor step-free | 16 | Tu-Su 10:00-18:00 | Kumu (museum) | The Soviet-era floor is especially telling.
      Telliskivi | 59.4398 24.729 | neighbourhood 3 1h30 food nightlife art evening | 0 | | | Railway workshops now hold bars and studios.
      Kiek in de Kök | 59.4347 24.7414 | museum 3 1h30 history indoor kids steps | 16 | Tu-Su 10:00-17:00 | Kiek in de Kök, Tallinn | Add the bastion tunnels to the tower visit.
      Balti Jaam Market | 59.441 24.735 | market 2 45m food shopping indoor kids step-free | 0 | Mo-Sa 09:00-19:00; Su 09:00-17:00 | | Street food is below and second-hand goods above.
      Lahemaa National Park / Lahemaa / Viru Bog | 59.471 25.660 | nature 4 5h nature hiking history tour:1h | 75 | | | Tours combine a bog boardwalk, manors and fishing villages.
      Estonian Open Air Museum | 59.4313 24.6380 | museum 3 2h30 history kids | 16 | | = | Farms and windmills stand in seaside woods.

  ee-tartu:
    name: Tartu
    at: 58.3800 26.7225
    fame: 2
    summary: Estonia's university town has its national museum and a relaxed riverside.
    themes: history city family
    nights: 1
    months: 5-9
    highs: -2 -1 4 11 17 21 23 22 16 9 4 0
    rain: 48 39 36 35 54 88 67 79 55 68 55 51
    room: 80
    airports: TLL
    around: transit
    dishes: mulgipuder, smoked fish, kama
    sights: |
      Estonian National Museum | 58.3957 26.7445 | museum 5 3h history indoor kids step-free | 15 | Tu-Su 10:00-18:00 | = | The building rises from a Soviet runway.
      Tartu Town Hall Square | 58.3801 26.7225 | neighbourhood 4 1h architecture | 0 | | Tartu Town Hall | Find the kissing students and the leaning house.
      Tartu Cathedral and Toome Hill | 58.3803 26.7150 | ruins 4 1h history views | 0 | | Tartu Cathedral | Brick arches stand in the university's park.
      AHHAA Science Centre | 58.3765 26.7345 | museum 3 2h30 science indoor kids step-free | 19 | | AHHAA | Children can cycle along a high wire.

links: |
  ee-tallinn ee-tartu | train 2h15 | 15
  ee-tallinn lv-riga | bus 4h25 | 22
  ee-tartu lv-riga | bus 3h50 | 20
