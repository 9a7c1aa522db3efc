currency: NZD
months: 5-10
stops: ck-rarotonga ck-aitutaki

destinations:
  ck-rarotonga:
    name: Rarotonga / Raro / Avarua
    at: -21.2560 -159.7330
    fame: 4
    summary: One coast road circles jungle peaks and a lagoon, with no high-rise hotels.
    themes: island beaches family romance diving
    nights: 5
    months: 4-11
    highs: 29 30 29 28 27 26 25 25 25 26 27 28
    rain: 240 210 220 200 160 105 100 110 105 105 140 210
    room: 200
    airports: RAR
    around: transit
    dishes: ika mata, rukau, poke, umu
    stay: Muri, Titikaveka, Arorangi
    sights: |
      Muri Lagoon / Muri Beach | -21.2570 -159.7290 | beach 5 4h beaches kids daily | 0 | | | Wade or paddle out to the islets.
      Aroa Beach | -21.2550 -159.8170 | beach 4 4h beaches diving kids daily | 0 | | | The marine reserve has easy snorkelling.
      Titikaveka Beach | -21.2720 -159.7580 | beach 4 3h beaches diving | 0 | | | The lagoon is deepest and clearest on the south side.
      Cross-Island Track / Te Rua Manga | -21.2390 -159.7880 | hike 4 4h hiking views strenuous morning | 0 | | | Walk north to south past the Needle, in dry weather only.
      Punanga Nui Market | -21.2050 -159.7820 | market 4 1h30 food shopping kids | 0 | Sa 07:00-12:00 | | The whole island turns out on Saturday morning.
      Rarotonga Island Night | -21.2510 -159.7340 | show 4 3h art food kids evening | 135 | | | Drumming and dancing follow an earth-oven buffet.
      Avaavaroa Turtle Snorkel | -21.2700 -159.7800 | experience 3 2h wildlife diving | 130 | | | Enter the passage only with a guide, as currents can kill.

  ck-aitutaki:
    name: Aitutaki
    at: -18.8580 -159.7850
    fame: 4
    summary: A quiet island lies at one corner of a vast turquoise lagoon.
    themes: island beaches romance diving
    nights: 3
    months: 4-11
    highs: 30 31 31 30 29 28 27 27 27 28 29 30
    rain: 230 230 200 170 140 90 75 80 85 115 165 225
    room: 290
    airports: AIT
    around: transit
    dishes: ika mata, mud crab, grilled wahoo
    sights: |
      Aitutaki Lagoon Cruise / One Foot Island / Tapuaetai | -18.9370 -159.7360 | boat 5 6h beaches diving kids | 160 | | Tapuaetai | Snorkel over giant clams and have your passport stamped.
      Ootu Beach | -18.8490 -159.7600 | beach 4 4h beaches kids daily | 0 | | | The best swimming on the main island is beyond the runway.
      Honeymoon Island | -18.9080 -159.8250 | beach 4 3h beaches adventure boat:20m | 70 | | | Kitesurfers share the sandbar with nesting tropicbirds.
      Maunga Pu | -18.8400 -159.7770 | viewpoint 3 1h15 views hiking steps | 0 | | | The highest hill shows the whole lagoon.
      Arutanga Church | -18.8650 -159.7980 | religious 2 45m history | 0 | | | Visitors are welcome for the Sunday singing.

links: |
  ck-rarotonga ck-aitutaki | flight 50m | 170
