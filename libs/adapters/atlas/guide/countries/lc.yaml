currency: USD
months: 12-5
stops: lc-soufriere lc-rodney-bay

destinations:
  lc-soufriere:
    name: Soufrière
    at: 13.8560 -61.0570
    fame: 4
    summary: Hillside hotels face the twin Pitons among cocoa estates and hot springs.
    themes: romance nature beaches hiking island
    nights: 4
    months: 12-5
    highs: 28 28 29 30 31 31 31 31 31 31 30 29
    rain: 130 90 85 90 125 190 240 250 230 250 230 160
    room: 320
    airports: UVF
    around: transit
    dishes: green fig and saltfish, bouyon, cocoa tea
    sights: |
      Gros Piton / The Pitons / Pitons | 13.8090 -61.0680 | hike 5 5h hiking views strenuous morning | 50 | | Pitons | A guide is compulsory on the steep, rocky climb.
      Sugar Beach | 13.8270 -61.0620 | beach 5 4h beaches diving daily | 0 | | | A small public section lies between the two peaks.
      Sulphur Springs | 13.8380 -61.0460 | spa 4 1h30 wellness nature kids | 15 | | Sulphur Springs, Saint Lucia | Wear an old swimsuit for the mud baths.
      Anse Chastanet | 13.8635 -61.0785 | beach 4 4h diving beaches daily | 0 | | | The reef begins a few strokes from dark sand.
      Tet Paul Nature Trail | 13.8130 -61.0550 | hike 4 1h15 views kids steps | 12 | | | A short walk gives views of both Pitons.
      Diamond Falls Botanical Gardens | 13.8520 -61.0480 | park 3 1h15 nature | 7 | | St. Lucia Botanical Gardens | Minerals stain the rock behind the waterfall.

  lc-rodney-bay:
    name: Rodney Bay / Gros Islet
    at: 14.0720 -60.9530
    fame: 3
    summary: The drier north of St Lucia has golden beaches, a marina and most of the nightlife.
    themes: beaches family nightlife island
    nights: 3
    months: 12-5
    highs: 29 29 29 30 31 31 31 31 31 31 30 29
    rain: 110 70 65 80 110 160 210 220 210 240 210 135
    room: 200
    airports: UVF SLU
    around: transit
    dishes: accras, grilled lambi, roti
    sights: |
      Reduit Beach | 14.0750 -60.9555 | beach 4 4h beaches kids daily | 0 | | | The island's main swimming beach has calm water.
      Pigeon Island | 14.0920 -60.9650 | park 5 3h history views beaches kids steps | 10 | | Pigeon Island (Saint Lucia) | Climb to Fort Rodney, then swim below the ruins.
      Gros Islet Street Party | 14.0810 -60.9530 | experience 4 2h30 nightlife food evening | 0 | Fr 19:00-23:59 | | Grills and loudspeakers take over the village.
      Marigot Bay | 13.9660 -61.0250 | viewpoint 3 2h30 views food | 0 | | = | Yachts shelter in a narrow, forested inlet.
      Castries Market | 14.0110 -60.9895 | market 3 1h food shopping morning | 0 | | | Saturday is best for spices and fruit.

links: |
  lc-soufriere lc-rodney-bay | transfer 1h45 | 45
