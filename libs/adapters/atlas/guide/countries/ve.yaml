currency: USD
months: 6-11
stops: ve-canaima

destinations:
  ve-canaima:
    name: Canaima / Canaima National Park
    at: 6.2400 -62.8520
    fame: 3
    summary: The fly-in base for Angel Falls; many governments advise against travel to Venezuela, so check first.
    themes: nature adventure
    nights: 3
    months: 6-11
    highs: 31 32 33 33 31 30 30 31 31 32 31 31
    rain: 60 45 50 130 300 420 430 400 290 230 180 110
    room: 380
    airports: CAJ
    around: driver
    dishes: tumá, casabe, spit-roast chicken
    sights: |
      Angel Falls / Salto Ángel / Kerepakupai Merú / Salto Angel | 5.9675 -62.5356 | boat 5 2d nature adventure strenuous season:6-12 | 300 | | = | Canoes and a forest climb reach the world's tallest waterfall.
      Canaima Lagoon | 6.2460 -62.8480 | boat 4 2h nature views | 30 | | | Red water and pink sand face a row of falls.
      Sapo Falls / Salto El Sapo | 6.2560 -62.8350 | hike 4 2h30 adventure nature steps | 30 | | | A ledge leads behind the curtain of water.
      Auyantepui Scenic Flight | 5.9200 -62.5500 | experience 4 1h views | 250 | | | Small aircraft pass the falls when the river is too low for boats.
