currency: EUR
months: 12-3 6-9
stops: ad-andorra-la-vella

destinations:
  ad-andorra-la-vella:
    name: Andorra la Vella / Andorra la Vieja / Andorre-la-Vieille
    at: 42.5078 1.5250
    fame: 3
    summary: A Pyrenean valley capital with ski lifts, hot pools and low-tax shops.
    themes: skiing mountains hiking wellness
    nights: 3
    months: 12-3 6-9
    highs: 7 9 12 14 18 23 27 26 22 17 11 7
    rain: 55 35 45 75 95 85 62 80 80 80 85 62
    room: 115
    airports: BCN TLS
    around: transit
    dishes: trinxat, escudella, grilled lamb
    sights: |
      Grandvalira / Soldeu / Pas de la Casa | 42.5600 1.6700 | ski 5 6h skiing kids daily season:12-4 | 95 | | | The Pyrenees' largest ski area is reached by gondola from Encamp.
      Pal Arinsal / Vallnord | 42.5370 1.4700 | ski 3 6h skiing kids daily season:12-3 | 80 | | | Wooded slopes above La Massana suit beginners.
      Caldea | 42.5116 1.5375 | spa 4 3h wellness indoor evening | 40 | | = | Thermal lagoons lie under a glass spire.
      Casa de la Vall | 42.5067 1.5206 | landmark 3 1h history architecture | 5 | | = | The old parliament house anchors the small stone quarter.
      Roc del Quer Viewpoint | 42.5670 1.5910 | viewpoint 4 1h15 views season:4-11 | 6 | | | A platform juts out 500 metres above Canillo.
      Tristaina Lakes | 42.6410 1.4870 | hike 4 3h30 hiking views steps season:6-10 | 0 | | | A loop from Arcalís passes three glacial lakes.
      Madriu Valley / Madriu-Perafita-Claror Valley | 42.4950 1.5700 | hike 3 5h hiking nature strenuous season:6-10 | 0 | | Madriu-Perafita-Claror Valley | A stone mule track climbs a valley without roads.
      Meritxell Avenue | 42.5087 1.5300 | neighbourhood 3 1h30 shopping step-free | 0 | | | Check customs allowances before filling a bag.

links: |
  ad-andorra-la-vella es-barcelona | bus 3h15 | 34
