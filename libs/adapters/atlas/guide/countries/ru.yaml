currency: EUR
months: 5-9
stops: ru-moscow ru-st-petersburg

destinations:
  ru-moscow:
    name: Moscow / Moskva / Moskau / Moscou / Moscú / Mosca
    at: 55.7570 37.6170
    fame: 5
    summary: Many governments advise against all travel to Russia, and foreign bank cards do not work in its capital.
    themes: city history art
    nights: 4
    months: 5-9
    highs: -4 -3 3 12 19 22 25 23 16 9 2 -2
    rain: 53 44 39 37 61 78 84 78 66 70 52 51
    room: 95
    airports: SVO DME VKO
    around: transit
    dishes: pelmeni, blini, beef stroganoff, Olivier salad
    sights: |
      Red Square / Lenin's Mausoleum | 55.7540 37.6205 | landmark 5 1h history architecture | 0 | | Red Square | It is often closed for parades and events.
      Moscow Kremlin / Kremlin / the Kremlin | 55.7510 37.6175 | palace 5 3h30 history architecture | 25 | Mo-We,Fr-Su 10:00-17:00 | Kremlin | The Armoury's treasures need their own timed ticket.
      St Basil's Cathedral / Saint Basil's Cathedral | 55.7525 37.6231 | religious 5 1h architecture history indoor steps | 20 | | Saint Basil's Cathedral | Narrow painted passages link the chapels under the domes.
      Tretyakov Gallery | 55.7414 37.6208 | gallery 4 2h30 art indoor | 9 | Tu-Su 10:00-18:00 | = | The chief collection of Russian painting.
      Bolshoi Theatre / Bolshoi | 55.7602 37.6186 | show 4 3h art indoor evening season:9-7 | 100 | | Bolshoi Theatre | Tickets are named, so bring your passport.
      Moscow Metro / Komsomolskaya Station | 55.7750 37.6550 | experience 4 1h30 architecture indoor steps | 1 | | | The circle line has the most palatial stations.
      Novodevichy Convent | 55.7261 37.5561 | religious 3 2h history architecture | 4 | | = | Chekhov lies in the cemetery next door.
      Gorky Park | 55.7300 37.6020 | park 3 1h30 nature kids step-free | 0 | | Gorky Park (Moscow) | Riverside paths become a rink in winter.
      Museum of Cosmonautics | 55.8229 37.6398 | museum 3 2h science indoor kids | 5 | Tu-Su 10:00-19:00 | Memorial Museum of Cosmonautics | Capsules are shown beneath a titanium rocket trail.

  ru-st-petersburg:
    name: St Petersburg / Saint Petersburg / St. Petersburg / Sankt Petersburg / San Petersburgo / San Pietroburgo
    at: 59.9360 30.3220
    fame: 5
    summary: Many governments advise against all travel to Russia, including the tsars' city of canals and palaces.
    themes: art history city
    nights: 4
    months: 5-9
    highs: -3 -2 2 10 16 21 23 21 16 9 3 0
    rain: 46 36 36 37 47 69 84 87 57 64 56 51
    room: 75
    airports: LED
    around: transit
    dishes: pyshki, smelt, beef stroganoff, pirozhki
    sights: |
      Hermitage Museum / Hermitage / Winter Palace | 59.9404 30.3138 | gallery 5 4h art history indoor | 10 | Tu-Su 11:00-18:00 | Hermitage Museum | The Impressionists hang across the square in the General Staff building.
      Church of the Saviour on Spilled Blood / Church on Spilled Blood | 59.9401 30.3289 | religious 5 50m art architecture indoor | 6 | Mo,Tu,Th-Su 10:00-18:00 | Church of the Savior on Blood | Mosaics cover the place where Alexander II was attacked.
      Peterhof Palace / Peterhof | 59.8845 29.9087 | palace 5 4h history architecture kids boat:45m season:5-10 | 60 | | Peterhof Palace | Hydrofoils land below the gilded fountains.
      Catherine Palace / Amber Room / Tsarskoye Selo | 59.7160 30.3957 | palace 4 3h30 history art | 28 | Mo,We-Su 10:00-17:00 | Catherine Palace | The Amber Room has been recreated in full.
      St Isaac's Cathedral | 59.9341 30.3062 | religious 4 1h15 architecture views steps | 10 | | Saint Isaac's Cathedral | Climb to the colonnade round the dome.
      Peter and Paul Fortress | 59.9500 30.3167 | landmark 4 2h history | 9 | | = | The Romanovs are buried under the golden spire.
      Nevsky Prospekt | 59.9352 30.3270 | neighbourhood 3 1h30 architecture shopping | 0 | | | Canal boats leave from the avenue's bridges.
      Mariinsky Theatre | 59.9257 30.2961 | show 4 3h art indoor evening | 60 | | = | Check that your ballet is on the historic stage.

links: |
  ru-moscow ru-st-petersburg | train 4h | 55
  ru-moscow ru-st-petersburg | night-train 8h | 50
