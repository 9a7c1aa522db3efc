currency: EUR
months: 5-9
stops: ua-kyiv ua-lviv

destinations:
  ua-kyiv:
    name: Kyiv / Kiev / Kiew
    at: 50.4500 30.5230
    fame: 4
    summary: Travel is advised against, as the golden-domed capital is under wartime air attack and flights are suspended.
    themes: history city art
    nights: 3
    months: 5-9
    highs: -1 1 7 15 21 25 27 26 20 13 5 1
    rain: 38 40 40 42 65 73 68 56 57 46 46 47
    room: 60
    airports: RZE RMO
    around: transit
    dishes: borshch, varenyky, chicken Kyiv, syrnyky
    sights: |
      Kyiv Pechersk Lavra / Monastery of the Caves | 50.4347 30.5573 | religious 5 3h history architecture steps | 4 | | Kyiv Pechersk Lavra | Monks lie in candlelit tunnels; wartime access varies.
      St Sophia Cathedral Kyiv | 50.4528 30.5144 | religious 5 1h30 history art | 6 | | Saint Sophia Cathedral, Kyiv | Eleventh-century mosaics survive inside a Baroque shell.
      Maidan Nezalezhnosti / Maidan | 50.4501 30.5241 | landmark 4 45m history | 0 | | Maidan Nezalezhnosti | Small flags on the square commemorate the war dead.
      St Michael's Golden-Domed Monastery | 50.4556 30.5228 | religious 4 40m architecture | 0 | | St. Michael's Golden-Domed Monastery | It was rebuilt in the 1990s after Soviet demolition.
      Andriivskyi Descent | 50.4598 30.5165 | neighbourhood 4 1h30 art architecture steps | 0 | | = | A cobbled street winds from St Andrew's down to Podil.
      Mother Ukraine Monument / Motherland Monument | 50.4265 30.5631 | landmark 3 1h30 history views | 0 | | Mother Ukraine | The steel giant's shield now bears the trident.

  ua-lviv:
    name: Lviv / Lwów / Lemberg / Lvov / Leopoli
    at: 49.8415 24.0315
    fame: 3
    summary: Travel is advised against during the war, as air strikes reach even this western city of coffee houses.
    themes: history food city
    nights: 2
    months: 5-9
    highs: 0 2 7 15 20 23 25 25 19 13 7 2
    rain: 46 48 48 52 93 86 96 73 70 57 50 50
    room: 50
    airports: RZE KRK
    around: transit
    dishes: varenyky, banosh, Lviv cheesecake
    sights: |
      Lviv Market Square / Lviv Old Town | 49.8418 24.0316 | neighbourhood 5 2h history architecture | 0 | | Market Square (Lviv) | Renaissance houses surround the town hall.
      Lviv Opera House | 49.8441 24.0262 | landmark 4 1h architecture art indoor | 6 | | Lviv Theatre of Opera and Ballet | Performances pause for air-raid alerts.
      Lychakiv Cemetery | 49.8325 24.0560 | park 4 1h30 history art | 2 | | = | Sculpted tombs fill a wooded hillside.
      Armenian Cathedral of Lviv | 49.8433 24.0307 | religious 3 30m art history indoor | 0 | | = | Striking 1920s murals cover the medieval church.
      Lviv High Castle | 49.8483 24.0393 | viewpoint 3 1h views steps | 0 | | = | Little is left but the view from the mound.

links: |
  ua-kyiv ua-lviv | train 6h | 20
  ua-lviv pl-krakow | train 7h | 35
  ua-kyiv pl-warsaw | night-train 17h | 70
