currency: EUR
months: 5-6 9-10
stops: me-kotor me-budva me-zabljak

destinations:
  me-kotor:
    name: Kotor / Bay of Kotor / Boka Bay / Cattaro
    at: 42.4247 18.7712
    fame: 4
    summary: A walled port lies under mountains at the end of a winding bay.
    themes: history nature romance hiking
    nights: 3
    months: 4-10
    highs: 12 13 16 19 24 28 31 32 27 22 17 13
    rain: 175 170 155 135 100 62 35 70 150 185 245 220
    room: 105
    airports: TIV TGD DBV
    around: transit
    dishes: mussels buzara, Njeguši prosciutto, black risotto
    stay: the Old Town, Dobrota, Perast
    dayTrips: me-budva
    sights: |
      Kotor Old Town | 42.4245 18.7710 | neighbourhood 5 2h history architecture | 0 | | Kotor | Small squares full of cats surround St Tryphon's Cathedral.
      Kotor City Walls / San Giovanni Fortress / Kotor Fortress | 42.4225 18.7750 | hike 5 2h views history strenuous morning | 15 | | Fortifications of Kotor | Climb the 1,350 steps while they are still in shade.
      Perast | 42.4865 18.6985 | neighbourhood 5 2h architecture views | 0 | | = | Sea captains' palaces line one waterfront street.
      Our Lady of the Rocks | 42.4867 18.6888 | religious 4 1h history art | 10 | | = | Boats from Perast reach an islet built by sailors.
      Njegoš Mausoleum / Lovćen National Park / Lovćen | 42.4000 18.8375 | viewpoint 4 2h views history steps car:1h15 season:4-11 | 11 | | Mausoleum of Njegoš | A road of hairpins and 461 steps reach the summit tomb.
      Kotor Cable Car | 42.3930 18.7830 | viewpoint 3 2h views kids season:4-10 | 23 | | | It climbs some 1,300 metres in eleven minutes.
      Luštica Blue Cave | 42.3738 18.5962 | boat 3 3h nature beaches season:5-10 | 40 | | | Speedboats also enter an old submarine tunnel.
      Porto Montenegro / Tivat | 42.4340 18.6930 | neighbourhood 2 1h30 shopping food step-free | 0 | | | A naval yard has become a marina for large yachts.
      Herceg Novi Old Town / Herceg Novi | 42.4515 18.5370 | neighbourhood 3 2h30 history views steps bus:1h | 10 | | Herceg Novi | Stairs link three forts at the mouth of the bay.

  me-budva:
    name: Budva / Budva Riviera
    at: 42.2820 18.8400
    fame: 3
    summary: Montenegro's main resort has a little walled town, many beaches and loud summer nights.
    themes: beaches nightlife history
    nights: 3
    months: 5-10
    highs: 13 14 16 19 23 28 31 31 27 22 18 14
    rain: 155 150 135 115 90 55 30 55 125 165 205 185
    room: 95
    airports: TIV TGD
    around: transit
    dishes: grilled squid, ćevapi, priganice
    dayTrips: me-kotor
    sights: |
      Budva Old Town | 42.2778 18.8378 | neighbourhood 5 1h45 history views | 0 | | | The citadel stands directly above the sea.
      Sveti Stefan | 42.2558 18.8915 | viewpoint 5 2h views beaches | 0 | | = | The islet is a private hotel, so see it from the shore.
      Mogren Beach | 42.2770 18.8320 | beach 4 3h beaches daily steps season:5-10 | 0 | | | A cliff path leads to two coves joined by a tunnel.
      Jaz Beach | 42.2825 18.8020 | beach 3 4h beaches kids daily season:5-10 | 0 | | = | The long open bay has more room than town.
      Bečići Beach | 42.2810 18.8720 | beach 3 4h beaches kids season:5-10 | 0 | | | Resort hotels back two kilometres of fine shingle.
      Lake Skadar / Skadar Lake / Virpazar | 42.2465 19.0915 | boat 4 3h wildlife nature tour:1h season:4-10 | 45 | | | Boats from Virpazar pass water lilies and pelicans.
      Ostrog Monastery | 42.6750 19.0305 | religious 4 2h history views steps tour:2h | 35 | | = | The white shrine is set into a sheer cliff.
      Stari Bar | 42.0930 19.1350 | ruins 3 2h history steps car:55m | 5 | | = | A ruined town stands above old olive groves.
      Cetinje | 42.3880 18.9230 | neighbourhood 3 2h30 history | 0 | | = | The former royal capital has a monastery and small embassies.

  me-zabljak:
    name: Žabljak / Durmitor / Durmitor National Park
    at: 43.1550 19.1210
    fame: 3
    summary: A plain upland town serves Durmitor's peaks, lakes and the Tara canyon.
    themes: mountains hiking adventure nature
    nights: 2
    months: 6-9
    highs: 1 2 5 10 15 19 22 22 17 13 7 2
    rain: 110 115 115 125 110 95 80 75 125 165 210 165
    room: 65
    airports: TGD
    around: car
    dishes: kačamak, lamb under the sač, cicvara
    sights: |
      Black Lake of Durmitor / Crno Jezero | 43.1460 19.0920 | nature 5 2h30 nature hiking kids | 5 | | Black Lake (Montenegro) | A forest path circles the twin glacial lakes.
      Tara Canyon Rafting / Tara River Canyon / Tara Canyon | 43.1280 19.3090 | experience 5 4h adventure nature season:5-10 | 65 | | | The river is wild in May and gentle by August.
      Đurđevića Tara Bridge | 43.1505 19.2953 | landmark 4 1h views adventure | 0 | | = | Zip lines cross the gorge beside its arches.
      Durmitor Ring / Sedlo Pass | 43.0985 19.0505 | viewpoint 4 4h views nature season:6-10 | 0 | | | The narrow loop road crosses high pastures.
      Bobotov Kuk | 43.1275 19.0345 | hike 3 7h hiking views strenuous season:7-9 | 5 | | = | The last stretch is an exposed scramble.
      Ćurevac Viewpoint | 43.2010 19.0930 | viewpoint 3 2h views hiking steps season:5-10 | 0 | | | A short walk ends a kilometre above the Tara.

  me-ulcinj:
    name: Ulcinj / Ulqin
    at: 41.9270 19.2060
    fame: 2
    summary: An old corsair town has Montenegro's longest sandy beach.
    themes: beaches history
    nights: 3
    months: 5-10
    highs: 11 12 15 18 23 27 30 30 27 22 17 12
    rain: 150 135 115 105 65 45 25 45 100 145 170 160
    room: 60
    airports: TGD TIV
    around: transit
    dishes: grilled fish, ćevapi, burek
    sights: |
      Ulcinj Old Town | 41.9240 19.2010 | neighbourhood 5 2h history views steps | 0 | | | The walled quarter stands on a rock above the bay.
      Velika Plaža / Ulcinj Long Beach | 41.900 19.280 | beach 5 4h beaches kids surfing daily season:5-10 | 0 | | | Twelve kilometres of shallow sand attract families and kitesurfers.
      Ada Bojana | 41.860 19.352 | beach 4 4h beaches food season:5-10 | 0 | | = | Fish restaurants line the river beside a partly naturist island.
      Mala Plaža | 41.9235 19.2050 | beach 3 3h beaches kids season:5-10 | 0 | | | The town beach is packed in July and August.
      Ulcinj Salina | 41.920 19.290 | nature 3 2h wildlife nature morning | | | | Flamingos and pelicans feed in the old salt pans.
      Valdanos | 41.951 19.165 | beach 3 3h beaches nature season:5-10 | 0 | | | Ancient olive groves surround a pebble bay.

links: |
  me-kotor me-budva | bus 45m | 4
  me-kotor me-zabljak | car 2h45
  me-budva me-zabljak | car 2h50
  me-kotor me-zabljak | bus 4h30 | 20
  me-kotor al-shkoder | bus 4h | 25
  me-budva al-shkoder | bus 3h15 | 22
  me-kotor ba-mostar | bus 5h30 | 33
  me-zabljak ba-sarajevo | car 3h20
  me-budva me-ulcinj | bus 1h45 | 8
  me-ulcinj al-shkoder | bus 1h30 | 8
