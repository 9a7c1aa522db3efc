currency: USD
months: 12-6
stops: tc-providenciales

destinations:
  tc-providenciales:
    name: Providenciales / Provo
    at: 21.7950 -72.1800
    fame: 4
    summary: A flat, costly island with superb sand and clear water inside a reef.
    themes: beaches island diving romance family
    nights: 6
    months: 12-6
    highs: 27 27 28 29 30 31 32 32 32 31 29 28
    rain: 45 35 30 40 60 55 45 60 95 110 105 65
    room: 480
    airports: PLS
    around: car
    dishes: conch salad, cracked conch, peas and grits
    sights: |
      Grace Bay Beach / Grace Bay | 21.7990 -72.1760 | beach 5 4h beaches kids daily | 0 | | | The offshore reef keeps kilometres of water calm.
      Bight Reef | 21.7830 -72.2120 | beach 4 2h diving wildlife kids | 0 | | | Swim from shore to coral and grazing turtles.
      Sapodilla Bay | 21.7420 -72.2850 | beach 4 3h beaches kids daily | 0 | | | Warm shallows suit small children.
      Long Bay Beach | 21.7750 -72.1600 | beach 3 3h surfing beaches | 0 | | | Steady wind and waist-deep water attract kitesurfers.
      Chalk Sound | 21.7600 -72.2900 | nature 4 2h nature views | 0 | | | Hundreds of rocks dot a milky blue lagoon.
      Little Water Cay / Iguana Island | 21.8320 -72.1520 | boat 4 3h30 wildlife beaches kids boat:15m | 120 | | | Snorkel cruises land among rock iguanas.
      Mudjin Harbour | 21.8350 -71.8130 | beach 3 4h views beaches tour:1h30 | 220 | | | Cliffs and caves frame a beach on Middle Caicos.
