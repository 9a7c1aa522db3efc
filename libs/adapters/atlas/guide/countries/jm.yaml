currency: USD
months: 12-4
stops: jm-negril jm-ocho-rios jm-montego-bay

destinations:
  jm-negril:
    name: Negril
    at: 18.2900 -78.3420
    fame: 4
    summary: A long calm beach and low cliffs face Jamaica's best sunsets.
    themes: beaches romance nightlife
    nights: 4
    months: 11-5
    highs: 29 29 30 30 31 32 32 32 32 31 31 30
    rain: 50 50 55 85 160 150 160 180 175 190 90 50
    room: 170
    airports: MBJ
    around: transit
    dishes: jerk chicken, ackee and saltfish, escovitch fish
    stay: Seven Mile Beach, West End
    sights: |
      Negril Seven Mile Beach | 18.3050 -78.3390 | beach 5 4h beaches kids daily | 0 | | | Shallow water runs past beach bars with live reggae.
      Negril Cliffs / Rick's Café | 18.2545 -78.3635 | viewpoint 4 2h views nightlife afternoon steps | 0 | | | Watch the divers at sunset; jumping causes real injuries.
      Bloody Bay | 18.3450 -78.3380 | beach 3 3h beaches kids daily | 0 | | | A quieter bay where cooks grill lobster on the sand.
      Booby Cay | 18.3385 -78.3480 | boat 3 2h30 diving beaches boat:15m | 35 | | | Glass-bottomed boats stop at the reef on the way.
      YS Falls | 18.1650 -77.7500 | nature 4 3h nature kids steps tour:2h | 100 | | | Rope swings hang over pools; check that it is open.

  jm-ocho-rios:
    name: Ocho Rios / Ochi
    at: 18.4075 -77.1030
    fame: 4
    summary: A cruise port and resort town among waterfalls, within reach of Kingston.
    themes: beaches nature family adventure
    nights: 4
    months: 12-4
    highs: 28 28 29 30 30 31 32 32 31 31 30 29
    rain: 150 100 80 100 135 90 70 90 110 165 240 210
    room: 180
    airports: MBJ KIN
    around: transit
    dishes: jerk pork, curry goat, patties
    sights: |
      Dunn's River Falls / Dunns River Falls | 18.4155 -77.1380 | nature 5 2h30 nature adventure kids steps morning | 25 | Mo-Su 08:30-16:00 | = | Climb the terraces in water shoes before the cruise groups arrive.
      Ocho Rios Blue Hole / Island Gully Falls | 18.3700 -77.0520 | nature 4 2h30 adventure nature steps | 25 | | | Guides show where to jump into the river pools.
      Ocho Rios Bay Beach | 18.4090 -77.1060 | beach 3 4h beaches kids daily | 3 | | | The town beach is sheltered and has lifeguards.
      Mystic Mountain | 18.4130 -77.1270 | amusement 3 3h adventure views kids | 70 | | | A chairlift leads to a forest bobsleigh run.
      Nine Mile / Bob Marley Mausoleum | 18.3070 -77.2800 | museum 3 2h history tour:1h15 | 85 | | Nine Mile, Jamaica | Bob Marley was born and is buried in this village.
      Bob Marley Museum | 18.0197 -76.7797 | museum 4 2h history art tour:1h30 | 110 | Mo-Sa 09:30-16:00 | = | His Kingston house still has its studio and bullet holes.
      Blue Mountains Jamaica / Holywell | 18.0860 -76.7250 | nature 3 4h nature food views tour:2h30 | 130 | | | Coffee farms cling to misty ridges above Kingston.

  jm-montego-bay:
    name: Montego Bay / MoBay
    at: 18.4860 -77.9270
    fame: 4
    summary: Jamaica's main gateway has large resorts, plantation houses and river rafting.
    themes: beaches family nightlife
    nights: 3
    months: 12-4
    highs: 28 29 29 30 31 32 32 32 32 31 30 29
    rain: 80 60 50 60 105 105 60 95 130 155 120 100
    room: 190
    airports: MBJ
    around: transit
    dishes: jerk chicken, festival, oxtail stew
    sights: |
      Doctor's Cave Beach | 18.4870 -77.9290 | beach 5 4h beaches kids daily | 8 | | Doctor's Cave Beach Club | A well-kept bathing club has very clear water.
      Rose Hall Great House / Rose Hall | 18.5205 -77.8190 | palace 4 1h30 history steps | 30 | | Rose Hall, Montego Bay | Tours dwell on the legend of the White Witch.
      Martha Brae Rafting | 18.4560 -77.6680 | boat 4 2h nature kids | 55 | | | Bamboo rafts for two are poled down a green river.
      Luminous Lagoon | 18.4830 -77.6280 | boat 4 1h15 nature kids evening | 25 | | | The water glows blue around swimmers.
      Harmony Beach Park | 18.4770 -77.9250 | beach 2 2h beaches kids | 0 | | | Local families use this free beach and playground.

  jm-port-antonio:
    name: Port Antonio / Portland Jamaica
    at: 18.1780 -76.4500
    fame: 2
    summary: Jamaica's greenest corner has coves and rivers but few resorts.
    themes: nature beaches romance
    nights: 3
    months: 12-8
    highs: 28 28 29 29 30 31 31 31 31 30 29 28
    rain: 230 170 130 180 280 320 230 230 240 330 400 330
    room: 130
    airports: KIN
    around: transit
    dishes: jerk pork, ackee and saltfish, festival
    sights: |
      Frenchman's Cove | 18.1755 -76.4000 | beach 5 4h beaches kids daily | 15 | | | A cold, clear river meets the sea across the sand.
      Jamaica Blue Lagoon | 18.1715 -76.3870 | nature 4 1h30 nature | 25 | | | Springs cool a deep green inlet.
      Rio Grande Rafting | 18.1500 -76.4830 | boat 5 3h nature | 55 | | | Bamboo rafts once carried bananas down this river.
      Reach Falls | 18.0300 -76.3120 | nature 4 2h30 nature adventure steps car:1h | 10 | We-Su 08:30-16:30 | | Guides lead swimmers upstream through pools.
      Winnifred Beach | 18.1700 -76.3750 | beach 4 3h beaches food kids | 0 | | | Local cooks look after this public beach.
      Boston Bay Jamaica | 18.1570 -76.3550 | beach 3 2h30 food surfing | 2 | | | Jerk pits smoke above a small surf cove.

links: |
  jm-montego-bay jm-negril | bus 1h40 | 20
  jm-montego-bay jm-ocho-rios | bus 2h | 21
  jm-negril jm-ocho-rios | bus 3h45 | 28
  jm-port-antonio jm-ocho-rios | transfer 2h15 | 50
