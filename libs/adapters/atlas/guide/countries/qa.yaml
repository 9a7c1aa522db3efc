currency: QAR
months: 11-3
stops: qa-doha

destinations:
  qa-doha:
    name: Doha
    at: 25.2880 51.5330
    fame: 4
    summary: An easy stopover with outstanding museums, a lively souq and dunes beside the sea.
    themes: city art desert
    nights: 2
    months: 11-3
    highs: 22 24 28 33 39 42 42 41 39 35 30 25
    rain: 12 15 16 7 2 0 0 0 0 1 6 13
    room: 110
    airports: DOH
    around: transit
    dishes: machboos, madrouba, balaleet, karak
    eat: Souq Waqif, Msheireb
    stay: Msheireb, West Bay
    sights: |
      Souq Waqif | 25.2875 51.5330 | market 5 2h shopping food kids evening | 0 | | = | Look for the falcon shops behind the restaurant street.
      Museum of Islamic Art Doha | 25.2950 51.5393 | museum 5 2h art architecture indoor step-free | 50 | | Museum of Islamic Art, Doha | I. M. Pei's building stands on its own island.
      National Museum of Qatar | 25.2870 51.5495 | museum 5 2h history architecture indoor step-free kids | 50 | | = | Interlocking discs imitate a desert rose.
      Doha Corniche | 25.3000 51.5200 | park 3 1h views step-free evening | 0 | | | Dhows offer short rides facing the skyline.
      Katara Cultural Village / Katara | 25.3600 51.5260 | neighbourhood 4 1h45 art architecture step-free | 0 | | Katara Cultural Village | Galleries and a tiled mosque stand behind a beach.
      The Pearl Qatar | 25.3700 51.5480 | neighbourhood 3 1h30 shopping food step-free evening | 0 | | The Pearl Island | Marinas and pastel canals fill an artificial island.
      Msheireb Museums | 25.2868 51.5265 | museum 3 1h30 history indoor | 0 | | | Four old houses cover slavery, oil and family life.
      Khor Al Adaid / Inland Sea Qatar | 24.6300 51.3300 | experience 4 2h30 adventure nature tour:1h30 | 250 | | | Four-wheel drives cross the dunes to a tidal inlet.
