currency: EUR
months: 5-9
stops: by-minsk

destinations:
  by-minsk:
    name: Minsk
    at: 53.9020 27.5580
    fame: 2
    summary: Many governments advise against all travel to Belarus and its capital of broad Stalinist avenues.
    themes: city history
    nights: 2
    months: 5-9
    highs: -2 -1 5 13 19 22 24 24 18 10 4 -1
    rain: 47 40 42 43 66 79 97 71 52 55 49 47
    room: 60
    airports: MSQ
    around: transit
    dishes: draniki, machanka, kholodnik
    sights: |
      Independence Square Minsk | 53.8955 27.5475 | landmark 4 1h15 architecture history step-free | 0 | | Independence Square, Minsk | The main avenue starts here; do not photograph official buildings.
      Minsk Upper Town | 53.9040 27.5565 | neighbourhood 4 1h30 history food | 0 | | | Restored churches and bars stand above the river.
      Belarusian Great Patriotic War Museum | 53.9163 27.5378 | museum 4 2h history indoor | 4 | | = | It gives the official account of occupation and partisan war.
      Mir Castle | 53.4512 26.4730 | palace 5 2h history architecture steps tour:1h20 | 35 | | Mir Castle Complex | Five brick towers stand beside a lake.
      Nesvizh Castle | 53.2228 26.6917 | palace 4 2h30 history tour:1h30 | 35 | | = | The Radziwiłł family's moated palace lies in a large park.
