currency: GEL
months: 5-10
stops: ge-tbilisi ge-stepantsminda ge-sighnaghi ge-kutaisi ge-mestia ge-batumi

destinations:
  ge-tbilisi:
    name: Tbilisi / Tiflis / Tbilissi
    at: 41.6940 44.8020
    fame: 4
    summary: Balconied lanes, sulphur baths and wine bars fill a gorge below a fortress.
    themes: city food wine history nightlife
    nights: 3
    months: 4-6 9-11
    highs: 7 8 13 19 24 28 31 31 26 20 13 8
    rain: 18 22 30 58 78 75 43 42 36 44 32 20
    room: 60
    airports: TBS
    around: transit
    dishes: khinkali, khachapuri, pkhali, lobio
    eat: Sololaki, Vera, Chugureti
    stay: Old Tbilisi, Sololaki, Vera
    dayTrips: ge-sighnaghi ge-stepantsminda
    sights: |
      Old Tbilisi / Tbilisi Old Town | 41.6915 44.8070 | neighbourhood 5 2h history architecture steps | 0 | | Old Tbilisi | Wooden balconies lean over lanes between Sioni Cathedral and the clock tower.
      Narikala Fortress / Narikala / Mother of Georgia | 41.6878 44.8086 | viewpoint 5 1h15 views history kids steps | 3 | | Narikala | Take the cable car to the ridge; restoration may close the walls.
      Abanotubani Sulphur Baths / Abanotubani / Tbilisi Sulphur Baths | 41.6880 44.8112 | spa 5 1h30 wellness history indoor | 80 | | Abanotubani | Reserve a private room under the brick domes and add a scrub.
      Holy Trinity Cathedral of Tbilisi / Sameba | 41.6975 44.8167 | religious 3 45m architecture | 0 | | Holy Trinity Cathedral of Tbilisi | The vast gold-topped church was finished in 2004.
      Bridge of Peace | 41.6930 44.8083 | landmark 3 25m architecture step-free evening | 0 | | Bridge of Peace (Georgia) | The glass canopy lights up after dark.
      Museum of Georgia / Georgian National Museum | 41.6960 44.8002 | museum 3 1h30 history indoor | 40 | Tu-Su 10:00-18:00 | Simon Janashia Museum of Georgia | Colchian gold is in the basement treasury.
      Mtatsminda Park | 41.6945 44.7860 | viewpoint 3 2h views family kids | 24 | | = | A funicular climbs to a funfair above the city.
      Dry Bridge Market | 41.7010 44.8030 | market 3 1h shopping | 0 | | | Soviet medals and paintings are laid out on the pavement.
      Chronicle of Georgia | 41.7707 44.8105 | landmark 3 1h art views steps | 0 | | = | Giant carved pillars stand above the reservoir.
      Mtskheta and Jvari Monastery / Mtskheta / Svetitskhoveli Cathedral / Jvari | 41.8423 44.7210 | religious 5 3h history architecture tour:30m | 50 | | Svetitskhoveli Cathedral | The old capital holds the country's holiest churches.
      Uplistsikhe and Gori / Uplistsikhe / Stalin Museum | 41.9675 44.2075 | ruins 4 4h history steps tour:1h20 | 120 | | Uplistsikhe | Pair the rock-cut town with Stalin's birthplace.
      David Gareja Monastery / David Gareja | 41.4473 45.3764 | religious 3 2h history views steps tour:2h | 90 | | David Gareji monastery complex | Monks' caves lie in striped semi-desert on the Azerbaijani border.
      Vardzia | 41.3811 43.2842 | ruins 4 2h30 history steps tour:4h | 170 | | = | Queen Tamar's cave monastery makes a very long day, by way of Borjomi.

  ge-stepantsminda:
    name: Stepantsminda / Kazbegi
    at: 42.6570 44.6430
    fame: 4
    summary: A village below Mount Kazbek, at the top of the Georgian Military Highway.
    themes: mountains hiking nature
    nights: 2
    months: 5-10
    highs: 0 1 5 10 15 18 21 21 17 12 6 2
    rain: 25 30 45 75 105 100 90 85 68 52 38 28
    room: 70
    airports: TBS
    around: driver
    dishes: khinkali, khabizgina, trout
    sights: |
      Gergeti Trinity Church / Gergeti / Mount Kazbek | 42.6625 44.6203 | religious 5 3h views hiking history steps morning | 0 | | Gergeti Trinity Church | Walk up or take a jeep early, before cloud hides the peak.
      Juta Valley / Juta | 42.565 44.765 | hike 4 5h hiking views season:6-10 | 50 | | | Meadows lead to a lake beneath the Chaukhi spires.
      Truso Valley | 42.590 44.430 | hike 4 6h hiking nature season:6-10 | 50 | | | A level track passes mineral terraces and abandoned towers.
      Gveleti Waterfall and Darial Gorge | 42.705 44.615 | nature 3 2h nature hiking steps | 0 | | | A short path leaves the road near the Russian border.
      Gergeti Glacier Hike | 42.660 44.555 | hike 3 9h hiking strenuous season:7-9 | 0 | | | The climb reaches the ice at over 3,000 metres.

  ge-gudauri:
    name: Gudauri
    at: 42.4750 44.4780
    fame: 2
    summary: A treeless, sunny and inexpensive ski resort two hours from Tbilisi.
    themes: skiing mountains adventure
    nights: 4
    months: 12-4
    highs: -3 -2 1 6 11 15 18 18 14 9 3 -1
    rain: 85 95 115 140 185 165 135 120 110 105 100 95
    room: 85
    airports: TBS
    around: transit
    dishes: khinkali, kharcho, mtsvadi
    sights: |
      Gudauri Ski Resort | 42.495 44.495 | ski 5 6h skiing daily season:12-4 | 130 | | Gudauri | Wide pistes rise above 3,200 metres; the price includes hire.
      Russia-Georgia Friendship Monument | 42.4921 44.4527 | viewpoint 4 40m views art | 0 | | Russia–Georgia Friendship Monument | A Soviet tiled arc stands on the edge of a gorge.
      Gudauri Paragliding | 42.485 44.470 | experience 3 1h adventure views | 350 | | | Tandem flights run in both summer and winter.
      Ananuri Fortress / Ananuri | 42.1636 44.7031 | landmark 4 50m history views steps car:1h | 0 | | Ananuri | Stop at the reservoir-side castle on the way from Tbilisi.

  ge-sighnaghi:
    name: Sighnaghi / Signagi
    at: 41.6190 45.9220
    fame: 3
    summary: A walled hill town above the vineyards where wine is made in buried clay jars.
    themes: wine food countryside romance
    nights: 2
    months: 4-6 9-10
    highs: 5 6 11 17 22 26 29 29 24 17 11 7
    rain: 30 36 55 75 110 100 65 55 62 65 45 30
    room: 50
    airports: TBS
    around: driver
    dishes: mtsvadi, chakapuli, churchkhela, amber wine
    sights: |
      Sighnaghi Town Walls | 41.6215 45.9245 | landmark 4 1h30 views history steps | 0 | | Signagi | The towers look across the Alazani valley to the Caucasus.
      Kakheti Qvevri Wine Tasting | 41.6185 45.9205 | winery 5 2h30 wine food | 90 | | | Family cellars serve amber wine with a long meal.
      Bodbe Monastery | 41.6065 45.9335 | religious 4 1h history views | 0 | | = | St Nino is buried among cypresses and gardens.
      Tsinandali Estate | 41.8955 45.5680 | winery 4 2h wine history car:1h | 35 | | | A poet-prince's house has a park and historic cellar.
      Alaverdi Monastery | 42.0325 45.3772 | religious 3 1h architecture history car:1h30 | 0 | | = | Monks have made wine by the tall cathedral for a thousand years.
      Kvareli Wine Tunnel | 41.935 45.835 | winery 3 1h30 wine indoor car:1h | 40 | | | Bottles age in galleries bored into the mountain.

  ge-kutaisi:
    name: Kutaisi
    at: 42.2710 42.7050
    fame: 3
    summary: An easy-going old capital with cheap flights, monasteries, caves and canyons.
    themes: history nature food
    nights: 2
    months: 4-10
    highs: 9 10 14 20 24 27 29 30 27 22 16 11
    rain: 140 110 110 85 85 105 90 85 110 135 130 150
    room: 45
    airports: KUT
    around: transit
    dishes: Imeretian khachapuri, pkhali, kupati
    sights: |
      Gelati Monastery | 42.2947 42.7681 | religious 5 1h15 history art | 0 | | = | Restoration can limit access to the frescoes and mosaic.
      Bagrati Cathedral | 42.2773 42.7043 | religious 4 45m history views | 0 | | = | The rebuilt cathedral looks over the river.
      Prometheus Cave | 42.3765 42.6010 | nature 4 1h45 nature kids steps | 40 | Tu-Su 10:00-17:00 | | A lit path runs for over a kilometre underground.
      Martvili Canyon | 42.457 42.377 | nature 4 1h45 nature kids tour:1h | 110 | | | Rubber boats paddle between mossy walls.
      Tskaltubo Sanatoriums / Tskaltubo | 42.3260 42.5990 | neighbourhood 3 2h30 architecture history | 0 | | Tsqaltubo | Grand Soviet spa hotels decay round a park.
      Katskhi Pillar and Chiatura | 42.2877 43.2158 | landmark 3 2h30 views history tour:1h20 | 90 | | Katskhi pillar | A tiny church tops a 40-metre rock.

  ge-mestia:
    name: Mestia / Svaneti
    at: 43.0440 42.7280
    fame: 3
    summary: Medieval tower houses stand beneath the highest peaks of Georgia.
    themes: mountains hiking history
    nights: 3
    months: 6-10
    highs: 0 2 6 12 18 21 24 24 20 14 7 1
    rain: 65 55 68 82 98 95 90 88 82 102 75 75
    room: 50
    airports: KUT TBS
    around: driver
    dishes: kubdari, tashmijabi, chvishtari
    sights: |
      Ushguli | 42.917 43.015 | neighbourhood 5 4h history views tour:1h30 | 70 | | = | Towered hamlets stand at 2,100 metres under Mount Shkhara.
      Koruldi Lakes | 43.087 42.705 | hike 4 7h hiking views strenuous season:6-10 | 0 | | | A steep climb or jeep ride reaches tarns facing Ushba.
      Chalaadi Glacier | 43.115 42.715 | hike 4 3h30 hiking nature steps season:6-10 | 40 | | | Keep back from the ice, where rocks fall.
      Svaneti Museum | 43.0405 42.7245 | museum 3 1h15 history art indoor | 20 | Tu-Su 10:00-18:00 | | Icons and manuscripts were hidden here from invaders.
      Mestia to Ushguli Trek | 42.998 42.915 | hike 4 4d hiking views strenuous season:7-9 | 400 | | | Village guesthouses provide beds and meals each night.
    stages: |
      Mestia to Ushguli Trek | Zhabeshi 43.044 42.868, Adishi 42.998 42.915, Iprali 42.925 42.925, Ushguli 42.917 43.016

  ge-batumi:
    name: Batumi
    at: 41.6490 41.6370
    fame: 3
    summary: A subtropical Black Sea resort of pebble beaches, casinos and odd towers.
    themes: beaches nightlife city
    nights: 2
    months: 6-9
    highs: 11 11 13 17 21 25 27 28 25 21 17 13
    rain: 240 190 160 110 95 155 175 230 310 310 285 260
    room: 60
    airports: BUS KUT
    around: transit
    dishes: Adjarian khachapuri, sinori, red mullet
    sights: |
      Batumi Boulevard / Ali and Nino Statue | 41.6555 41.6400 | park 5 1h45 views kids step-free evening | 0 | | | Two steel figures glide through each other at the harbour end.
      Batumi Beach | 41.648 41.622 | beach 4 4h beaches kids daily season:6-9 | 0 | | | The shore is pebbly, so bring sandals.
      Batumi Botanical Garden | 41.695 41.708 | park 4 3h nature views | 25 | | = | Bamboo and magnolias cover a cape above the sea.
      Gonio Fortress | 41.5731 41.5737 | ruins 3 1h history | 15 | | = | Roman walls enclose a garden near the Turkish border.
      Sarpi Beach | 41.523 41.548 | beach 3 3h beaches season:6-9 | 0 | | Sarpi, Georgia | The water is clearer than in town.

areas:
  kakheti:
    name: Kakheti / Georgian wine region
    stops: ge-sighnaghi

  georgian-military-highway:
    name: Georgian Military Highway / Georgian Military Road
    route: ge-tbilisi ge-gudauri ge-stepantsminda
    by: car

links: |
  ge-tbilisi ge-stepantsminda | bus 3h30 | 6
  ge-tbilisi ge-stepantsminda | car 3h15
  ge-tbilisi ge-gudauri | bus 2h15 | 5
  ge-gudauri ge-stepantsminda | car 50m
  ge-tbilisi ge-sighnaghi | bus 2h | 4
  ge-stepantsminda ge-sighnaghi | transfer 5h | 55
  ge-tbilisi ge-kutaisi | bus 3h30 | 8
  ge-tbilisi ge-batumi | train 5h | 12
  ge-kutaisi ge-mestia | bus 5h30 | 14
  ge-tbilisi ge-mestia | bus 9h | 18
  ge-mestia ge-batumi | bus 6h | 17
  ge-kutaisi ge-batumi | bus 2h30 | 7
  ge-tbilisi am-yerevan | bus 5h45 | 20
  ge-tbilisi am-yerevan | night-train 10h30 | 45
