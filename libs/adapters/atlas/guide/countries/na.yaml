currency: NAD
months: 5-10
stops: na-sesriem na-etosha na-swakopmund na-windhoek na-damaraland na-fish-river-canyon

destinations:
  na-windhoek:
    name: Windhoek / Windhuk
    at: -22.5680 17.0840
    fame: 3
    summary: The small highland capital is where road trips collect a vehicle and supplies.
    themes: city history
    nights: 1
    months: 4-11
    highs: 31 29 28 26 24 21 21 24 28 30 31 32
    rain: 80 85 75 35 6 1 0 1 3 12 27 40
    room: 80
    airports: WDH
    around: car
    dishes: kapana, oryx steak, biltong
    sights: |
      Christuskirche Windhoek | -22.5678 17.0872 | religious 4 25m architecture history | 0 | | Christ Church, Windhoek | The German sandstone church stands beside Parliament's gardens.
      Independence Memorial Museum | -22.5688 17.0881 | museum 4 1h history views indoor | 0 | | Independence Memorial Museum (Namibia) | Murals tell of colonial rule and the liberation war.
      Namibia Craft Centre | -22.5720 17.0840 | market 3 1h shopping indoor | 0 | | | Rural makers sell baskets and jewellery in an old brewery.
      Katutura | -22.5250 17.0600 | neighbourhood 3 2h30 food history | 600 | | = | Go with a local guide for grilled beef at the market.
      Daan Viljoen Game Reserve | -22.5350 16.9600 | nature 2 3h wildlife hiking | 150 | | | Walk among antelopes and giraffes in the hills.

  na-sesriem:
    name: Sesriem / Namib Desert / Namib-Naukluft National Park
    at: -24.4860 15.8000
    fame: 5
    summary: The gateway to Sossusvlei's red dunes; staying inside the gate gets you there for sunrise.
    themes: desert nature adventure romance
    nights: 2
    months: 4-10
    highs: 34 34 33 31 28 25 25 27 30 32 33 34
    rain: 15 22 22 10 2 1 0 0 1 2 4 6
    room: 240
    airports: WDH WVB
    around: car
    dishes: oryx steak, braai, apple pie
    sights: |
      Deadvlei / Dead Vlei | -24.7594 15.2925 | nature 5 1h30 nature views steps morning | 480 | | Deadvlei | The last five kilometres need four-wheel drive or the shuttle.
      Sossusvlei | -24.7300 15.2900 | nature 5 1h15 nature views steps morning | 0 | | = | Red dunes dam a river that seldom flows.
      Dune 45 | -24.7280 15.4720 | viewpoint 4 1h15 views hiking strenuous morning | 0 | | = | Climb the ridge while one side is still in shadow.
      Big Daddy Dune | -24.7680 15.3030 | hike 4 2h hiking views strenuous morning | 0 | | | Carry plenty of water, and run down into Deadvlei.
      Sesriem Canyon | -24.5200 15.7990 | nature 3 1h nature steps kids afternoon | 0 | | | A rough path drops into a shady cleft.
      Elim Dune | -24.4580 15.7750 | viewpoint 3 1h15 views strenuous afternoon | 0 | | | The nearest dune to the gate suits sunset.
      Namib Balloon Flight | -24.6000 15.8700 | experience 3 3h30 views adventure dawn | 9500 | | | Dawn flights drift along the edge of the sand sea.

  na-swakopmund:
    name: Swakopmund / Walvis Bay / Swakop
    at: -22.6780 14.5260
    fame: 4
    summary: A cool, foggy town of German buildings between the dunes and the Atlantic.
    themes: adventure desert wildlife
    nights: 3
    months: 1-12
    highs: 22 23 22 21 20 20 19 17 17 18 19 21
    rain: 2 3 4 2 0 0 0 0 0 0 1 1
    room: 95
    airports: WVB WDH
    around: car
    dishes: oysters, kabeljou, Black Forest cake
    sights: |
      Sandwich Harbour | -23.3500 14.4950 | experience 5 3h nature adventure views tour:1h30 | 2600 | | = | Guides time the beach drive under the dunes to the tide.
      Pelican Point Kayaking / Pelican Point | -22.8900 14.4400 | boat 4 3h wildlife adventure morning tour:1h | 1200 | | | Young fur seals play round the paddles.
      Walvis Bay Lagoon | -22.9750 14.4800 | nature 4 1h wildlife step-free kids | 0 | | | Flamingos feed beside the promenade.
      Swakopmund Living Desert Tour | -22.7200 14.5450 | safari 4 4h wildlife nature kids morning | 950 | | | Guides find geckos, chameleons and sidewinding adders.
      Swakopmund Jetty | -22.6808 14.5200 | landmark 3 1h15 views architecture afternoon | 0 | | | Continue past the lighthouse and colonial shopfronts.
      Swakopmund Museum | -22.6750 14.5235 | museum 2 1h history indoor | 50 | | = | Exhibits cover desert life and Namibia's peoples.
      Welwitschia Drive / Moon Landscape | -22.6800 14.8300 | nature 3 3h30 nature views | 280 | | | Buy a permit first to see badlands and ancient plants.
      Cape Cross Seal Reserve / Cape Cross / Skeleton Coast | -21.7720 13.9520 | nature 4 1h15 wildlife kids car:1h30 | 280 | | Cape Cross | Tens of thousands of seals make a powerful smell.
      Spitzkoppe | -21.8250 15.1900 | nature 4 3h nature views hiking steps car:1h50 | 200 | | = | Granite domes hide a rock arch and San paintings.

  na-etosha:
    name: Etosha / Etosha National Park / Okaukuejo
    at: -19.1800 15.9170
    fame: 5
    summary: Animals queue at waterholes round a huge salt pan, and you can drive yourself.
    themes: safari wildlife family
    nights: 3
    months: 5-10
    highs: 33 32 31 30 28 26 26 29 33 35 35 34
    rain: 85 95 75 25 3 0 0 0 2 10 32 48
    room: 200
    airports: WDH
    around: car
    dishes: game steak, braai, potjiekos
    stay: Okaukuejo, Halali, Namutoni
    sights: |
      Etosha Game Drive / Etosha safari | -19.1900 16.0600 | safari 5 6h wildlife kids morning daily | 950 | | | Wait at a waterhole rather than covering distance.
      Okaukuejo Waterhole | -19.1815 15.9140 | nature 5 2h wildlife kids evening step-free | 0 | | | Overnight guests watch black rhinos drink under floodlights.
      Etosha Pan Lookout / Etosha Pan | -18.9300 16.4900 | viewpoint 3 40m views nature | 0 | | | A causeway runs out onto the white crust.
      Moringa Waterhole / Halali | -19.0360 16.4680 | nature 3 1h30 wildlife steps | 0 | | | Rock seats overlook a pool used by elephants.
      Okondeka Waterhole | -18.9940 15.8680 | nature 3 1h30 wildlife morning | 0 | | | Lions often lie up by the spring.
      Fort Namutoni / Namutoni | -18.8070 16.9400 | landmark 2 1h30 history wildlife car:3h | 0 | | Namutoni | A white German fort marks the park's eastern end.

  na-damaraland:
    name: Damaraland
    at: -20.5400 14.4000
    fame: 3
    summary: Red rock country with ancient engravings and desert-adapted elephants.
    themes: desert wildlife history
    nights: 2
    months: 4-10
    highs: 34 33 33 32 30 27 27 29 32 33 34 34
    rain: 25 38 38 12 1 0 0 0 0 3 7 10
    room: 240
    airports: WVB WDH
    around: car
    dishes: game steak, braai, mahangu porridge
    sights: |
      Twyfelfontein | -20.5950 14.3730 | ruins 5 1h30 history art steps morning | 270 | | = | Guides lead you to animals carved thousands of years ago.
      Huab Desert Elephant Drive | -20.4700 14.3000 | safari 5 4h wildlife morning | 1300 | | | Trackers follow the herds along dry riverbeds.
      Damaraland Organ Pipes / Burnt Mountain | -20.6125 14.4160 | nature 2 40m nature steps | 250 | | | Dolerite columns line a small gully.
      Damara Living Museum | -20.5420 14.3900 | museum 3 1h15 history kids | 150 | | | Local people demonstrate fire-making and old crafts.
      Khorixas Petrified Forest | -20.4400 14.6070 | nature 2 45m science nature | 250 | | | Fossil trunks lie among welwitschia plants.
      Brandberg White Lady / Brandberg | -21.1100 14.6630 | hike 3 2h30 history hiking steps car:2h | 270 | | | A hot guided walk reaches the painted shelter.

  na-fish-river-canyon:
    name: Fish River Canyon / Hobas
    at: -27.6200 17.7150
    fame: 3
    summary: An immense dry canyon in the far south, a long drive from anywhere.
    themes: nature desert hiking
    nights: 2
    months: 4-9
    highs: 36 35 33 29 25 22 22 24 28 31 33 35
    rain: 10 16 18 10 4 3 2 2 2 4 5 6
    room: 170
    airports: WDH
    around: car
    dishes: springbok steak, braai, biltong
    sights: |
      Fish River Canyon Viewpoint | -27.5890 17.6150 | viewpoint 5 2h views nature morning | 280 | | | Day visitors may follow the rim but not descend.
      Fish River Canyon Hike | -27.7000 17.5900 | hike 3 5d hiking adventure strenuous season:5-9 | 1500 | | | A permit and a medical certificate are required.
      Ai-Ais Hot Springs | -27.9190 17.4890 | spa 3 2h wellness car:1h10 | | | | Thermal pools lie at the canyon's southern end.
      Quiver Tree Forest | -26.4810 18.2380 | nature 4 1h30 nature views afternoon car:2h15 | 150 | | = | Tree aloes stand among boulders near Keetmanshoop.

  na-luderitz:
    name: Lüderitz
    at: -26.6480 15.1560
    fame: 2
    summary: A windy colonial harbour beside a diamond town that the dunes are burying.
    themes: history desert
    nights: 2
    months: 1-12
    highs: 22 22 22 21 20 20 19 18 18 19 20 21
    rain: 1 2 3 2 2 3 1 2 1 0 1 1
    room: 75
    airports: LUD
    around: car
    dishes: oysters, rock lobster, hake
    sights: |
      Kolmanskop / Kolmannskuppe | -26.7040 15.2320 | ruins 5 2h30 history architecture steps morning | 230 | Mo-Su 08:00-13:00 | = | Sand fills the rooms of the miners' grand houses.
      Felsenkirche Lüderitz | -26.6500 15.1520 | religious 3 40m architecture views | 0 | | | The hilltop church opens briefly in the late afternoon.
      Diaz Point | -26.6350 15.0900 | viewpoint 3 1h30 views history | 0 | | | A replica cross recalls the Portuguese landing of 1488.
      Garub Wild Horses | -26.5950 16.0750 | nature 3 45m wildlife car:1h10 | 0 | | | Feral horses come to a waterhole near Aus.

areas:
  namibia-loop:
    name: Namibia Loop / Namibia road trip / Namibia self-drive
    route: na-windhoek na-sesriem na-swakopmund na-damaraland na-etosha na-windhoek
    by: car

links: |
  na-windhoek na-sesriem | car 5h
  na-sesriem na-swakopmund | car 5h30
  na-swakopmund na-damaraland | car 4h45
  na-damaraland na-etosha | car 4h15
  na-etosha na-windhoek | car 4h45
  na-swakopmund na-etosha | car 5h45
  na-windhoek na-swakopmund | car 4h
  na-windhoek na-swakopmund | bus 5h | 22
  na-windhoek na-fish-river-canyon | car 7h15
  na-fish-river-canyon na-luderitz | car 4h45
  na-luderitz na-sesriem | car 6h30
  na-fish-river-canyon na-sesriem | car 7h30
