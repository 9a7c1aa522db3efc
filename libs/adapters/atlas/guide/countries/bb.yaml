currency: USD
months: 12-5
stops: bb-barbados

destinations:
  bb-barbados:
    name: Barbados / Bridgetown
    at: 13.0800 -59.6050
    fame: 4
    summary: Calm west-coast beaches, Atlantic surf and rum, on an island easy to explore by bus.
    themes: beaches island food surfing family
    nights: 7
    months: 12-5
    highs: 29 29 30 30 31 31 31 31 31 31 30 29
    rain: 70 42 38 60 78 105 130 145 160 185 175 90
    room: 220
    airports: BGI
    around: transit
    dishes: flying fish and cou-cou, macaroni pie, fish cakes, rum punch
    stay: Holetown, Hastings, St Lawrence Gap
    sights: |
      Carlisle Bay | 13.0860 -59.6100 | beach 5 4h beaches diving kids daily | 0 | | Carlisle Bay, Barbados | Turtles and shallow wrecks lie just off the sand.
      Harrison's Cave | 13.1840 -59.5740 | nature 4 2h nature kids | 60 | | = | A tram runs through lit limestone chambers.
      Bathsheba | 13.2130 -59.5220 | beach 4 2h views surfing | 0 | | Bathsheba, Barbados | Boulders stand in surf too dangerous for swimming.
      Oistins Fish Fry | 13.0635 -59.5430 | market 4 2h30 food nightlife evening | 0 | | Oistins | Friday is the big night for grills and dancing.
      Historic Bridgetown and Garrison | 13.0970 -59.6140 | neighbourhood 3 2h30 history architecture | 0 | | Bridgetown | See the parliament, the synagogue and the old harbour.
      St Nicholas Abbey | 13.2770 -59.5880 | palace 4 2h history food | 30 | | = | A Jacobean plantation house still distils rum.
      Mullins Beach | 13.2320 -59.6425 | beach 4 4h beaches kids daily | 0 | | | A sheltered west-coast bay faces the sunset.
      Crane Beach | 13.1060 -59.4440 | beach 3 3h beaches steps | 0 | | | Pinkish sand and lively waves lie below a cliff.
      Hunte's Gardens | 13.1930 -59.5510 | park 4 1h30 nature steps | 20 | | | Tropical planting fills a collapsed cave.
      Animal Flower Cave | 13.3325 -59.6130 | nature 3 1h15 views nature steps | 18 | | = | Rock pools look out on the Atlantic.
