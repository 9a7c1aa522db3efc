currency: USD
months: 1-9
stops: cw-curacao

destinations:
  cw-curacao:
    name: Curaçao / Willemstad
    at: 12.1050 -68.9300
    fame: 4
    summary: A Dutch harbour town and dozens of coves with reefs close to shore.
    themes: beaches diving island history
    nights: 6
    months: 1-12
    highs: 30 30 31 31 32 32 32 33 33 32 31 30
    rain: 46 28 15 19 22 21 40 40 48 100 115 95
    room: 160
    airports: CUR
    around: car
    dishes: kabritu stobá, keshi yena, funchi
    stay: Pietermaai, Jan Thiel, Otrobanda
    sights: |
      Handelskade and Queen Emma Bridge / Punda / Queen Emma Bridge | 12.1060 -68.9352 | neighbourhood 5 2h30 architecture history kids | 0 | | Queen Emma Bridge | A floating bridge swings open beside the painted quay.
      Grote Knip / Kenepa Grandi | 12.3512 -69.1517 | beach 5 4h beaches kids daily | 0 | | | Cliffs enclose a bright turquoise cove.
      Cas Abao Beach | 12.2285 -69.0920 | beach 4 4h beaches diving kids daily | 7 | | | Loungers and a dive shop face an easy reef.
      Playa Piskadó | 12.3700 -69.1535 | beach 4 2h wildlife diving kids morning | 0 | | | Turtles gather where fishermen clean their catch.
      Klein Curaçao | 11.9880 -68.6450 | boat 4 5h beaches diving boat:1h45 | 130 | | = | A rough crossing reaches a desert islet with a lighthouse.
      Shete Boka National Park | 12.3710 -69.1150 | nature 4 2h nature views steps | 15 | | | Waves explode into limestone inlets.
      Mount Christoffel | 12.3370 -69.1230 | hike 3 3h hiking views strenuous morning | 20 | | Christoffelberg | Climbers must set out before ten because of the heat.
      Kura Hulanda Museum | 12.1095 -68.9350 | museum 3 1h30 history indoor | 12 | | | It documents the Atlantic slave trade.
