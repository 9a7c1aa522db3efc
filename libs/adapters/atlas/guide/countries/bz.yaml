currency: USD
months: 12-5
stops: bz-caye-caulker bz-san-ignacio bz-ambergris-caye

destinations:
  bz-caye-caulker:
    name: Caye Caulker
    at: 17.7440 -88.0245
    fame: 4
    summary: A small, car-free island a mile from the barrier reef.
    themes: island diving beaches
    nights: 3
    months: 12-6
    highs: 27 28 29 30 31 31 31 31 31 30 29 28
    rain: 100 55 35 40 95 170 150 150 210 240 170 130
    room: 100
    airports: BZE
    around: transit
    dishes: grilled lobster, fry jacks, conch fritters
    dayTrips: bz-ambergris-caye
    sights: |
      Great Blue Hole / Belize Blue Hole | 17.3158 -87.5348 | boat 5 5h diving boat:2h | 340 | | = | The deep dive needs experience; the circle is best seen from a plane.
      Caye Caulker Marine Reserve / Belize Barrier Reef | 17.7350 -88.0000 | boat 5 3h diving wildlife kids daily | 50 | | | Snorkel over coral with rays and nurse sharks.
      The Split | 17.7495 -88.0245 | beach 4 3h beaches nightlife daily | 0 | | | Swim from the decks, minding the current and boats.
      Caye Caulker North Island | 17.7560 -88.0260 | beach 3 3h beaches kids boat:5m | 5 | | | A short ferry reaches quieter sand.
      Swallow Caye Manatees | 17.5250 -88.1200 | boat 3 3h wildlife kids boat:45m | 110 | | | Guides pole quietly over the seagrass.

  bz-ambergris-caye:
    name: Ambergris Caye / San Pedro Belize
    at: 17.9190 -87.9620
    fame: 3
    summary: Belize's main resort island has dive shops on every pier and golf carts for traffic.
    themes: diving island beaches family
    nights: 4
    months: 12-6
    highs: 27 28 29 30 31 31 31 31 31 30 29 28
    rain: 90 50 30 40 95 165 140 140 200 230 160 120
    room: 180
    airports: BZE SPR
    around: transit
    dishes: conch ceviche, stew chicken, salbutes
    sights: |
      Hol Chan and Shark Ray Alley / Hol Chan Marine Reserve / Shark Ray Alley | 17.8640 -87.9800 | boat 5 3h diving wildlife kids | 65 | | Hol Chan Marine Reserve | Turtles and nurse sharks gather at a cut in the reef.
      Secret Beach Belize | 17.9900 -87.9680 | beach 4 4h beaches kids daily | 0 | | | Bars stand in calm shallows on the seaweed-free side.
      Mexico Rocks | 17.9870 -87.9000 | boat 4 2h30 diving kids | 55 | | = | Shallow coral heads suit beginners.
      San Pedro Waterfront | 17.9205 -87.9605 | neighbourhood 3 1h30 food nightlife evening | 0 | | San Pedro Town | Food stalls set up by the central park.
      Lamanai | 17.7630 -88.6520 | ruins 4 3h history wildlife steps tour:3h | 190 | | = | A river boat reaches temples with giant stone masks.

  bz-san-ignacio:
    name: San Ignacio / Cayo
    at: 17.1570 -89.0710
    fame: 3
    summary: An inland market town for Maya ruins, caves and river swimming.
    themes: adventure history nature
    nights: 3
    months: 12-5
    highs: 28 29 31 33 34 33 32 32 32 31 29 28
    rain: 110 60 45 40 90 210 200 170 190 200 170 135
    room: 85
    airports: BZE
    around: transit
    dishes: rice and beans, escabeche, garnaches
    sights: |
      Actun Tunichil Muknal / ATM Cave | 17.1170 -88.8700 | experience 5 5h adventure history strenuous tour:1h | 135 | | = | Swim and climb to Maya skeletons; cameras are banned.
      Xunantunich | 17.0890 -89.1415 | ruins 5 2h30 history views kids steps | 13 | Mo-Su 08:00-16:00 | = | A hand-cranked ferry leads to a pyramid you can climb.
      Caracol | 16.7635 -89.1175 | ruins 4 4h history steps tour:2h | 125 | | = | Belize's greatest Maya city lies deep in the forest.
      Cahal Pech | 17.1460 -89.0740 | ruins 3 1h15 history steps | 10 | | = | A shady palace complex is a walk from town.
      Big Rock Falls | 17.0480 -88.9750 | nature 3 2h30 nature steps tour:1h15 | 75 | | | Granite pools lie among the pines.
      Nohoch Che'en Cave Tubing | 17.2080 -88.6520 | experience 3 3h adventure kids tour:1h15 | 95 | | | Float through river caves by headlamp.

  bz-placencia:
    name: Placencia
    at: 16.5142 -88.3665
    fame: 3
    summary: A sandy village between the southern reef and jaguar forest.
    themes: beaches diving wildlife
    nights: 3
    months: 12-5
    highs: 27 28 29 31 32 31 31 31 31 30 29 28
    rain: 140 70 50 55 125 280 310 290 310 270 190 160
    room: 160
    airports: PLJ BZE
    around: transit
    dishes: hudut, conch fritters, seaweed shake
    sights: |
      Placencia Beach | 16.5170 -88.3645 | beach 4 4h beaches kids daily | 0 | | | A footpath of painted houses runs behind the sand.
      Silk Cayes | 16.4480 -88.0430 | boat 5 4h diving wildlife boat:1h | 140 | | | Turtles and rays gather near three specks of sand.
      Laughing Bird Caye | 16.4435 -88.1970 | boat 4 4h diving beaches kids boat:40m | 110 | | | Restored coral grows close to the beach.
      Cockscomb Basin / Cockscomb Basin Wildlife Sanctuary | 16.7800 -88.4590 | hike 4 4h hiking wildlife steps tour:1h | 95 | | | Expect waterfalls and paw prints rather than jaguars.
      Monkey River | 16.3650 -88.4860 | boat 3 3h wildlife kids boat:40m | 80 | | | Howler monkeys and crocodiles live along the banks.
      Hopkins Village / Hopkins Belize | 16.8580 -88.2810 | neighbourhood 3 3h food history car:1h | 0 | | Hopkins, Belize | Try Garifuna drumming and cooking.

links: |
  bz-caye-caulker bz-ambergris-caye | ferry 30m | 20
  bz-caye-caulker bz-san-ignacio | ferry 4h | 50
  bz-ambergris-caye bz-san-ignacio | ferry 4h45 | 60
  bz-placencia bz-san-ignacio | transfer 3h | 55
