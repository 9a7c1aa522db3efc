currency: XOF
months: 12-3 8
stops: ci-abidjan

destinations:
  ci-abidjan:
    name: Abidjan
    at: 5.3250 -4.0200
    fame: 2
    summary: A lagoon city of towers and open-air grills, with beaches to the east.
    themes: city food nightlife beaches
    nights: 3
    months: 12-3 8
    highs: 31 32 32 32 31 29 28 27 28 30 31 31
    rain: 20 48 100 150 290 500 190 38 75 155 160 78
    room: 100
    airports: ABJ
    around: transit
    dishes: attiéké and grilled fish, alloco, kedjenou, garba
    sights: |
      St Paul's Cathedral Abidjan | 5.3328 -4.0200 | religious 4 45m architecture | 0 | | St. Paul's Cathedral, Abidjan | Cables tie the roof to a leaning concrete cross.
      Banco National Park | 5.3850 -4.0520 | nature 3 3h nature hiking | 5000 | | = | Rainforest survives inside the city.
      Musée des Civilisations de Côte d'Ivoire | 5.3345 -4.0245 | museum 3 1h art history indoor | | | | The collection is strongest in masks and statues.
      Grand-Bassam | 5.1960 -3.7370 | neighbourhood 5 4h history beaches car:50m | 0 | | | The old French capital stands beside dangerous surf.
      Assinie | 5.1350 -3.2900 | beach 3 4h beaches car:1h30 | 0 | | | Weekend lodges line a strip between lagoon and sea.
      Basilica of Our Lady of Peace / Yamoussoukro Basilica | 6.8112 -5.2967 | religious 4 2h architecture car:2h45 | 4000 | | Basilica of Our Lady of Peace | A dome modelled on St Peter's rises from the bush.
