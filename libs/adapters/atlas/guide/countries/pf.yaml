currency: XPF
months: 5-10
stops: pf-bora-bora pf-moorea pf-tahiti pf-rangiroa

destinations:
  pf-bora-bora:
    name: Bora Bora / Bora-Bora
    at: -16.5400 -151.7360
    fame: 5
    summary: Overwater bungalows face a volcanic peak across a pale blue lagoon.
    themes: romance beaches island diving
    nights: 4
    months: 5-10
    highs: 30 30 31 30 30 29 28 28 29 29 30 30
    rain: 260 230 180 170 130 100 85 65 70 105 185 270
    room: 750
    airports: BOB
    around: transit
    dishes: poisson cru, mahi-mahi with vanilla, po'e
    stay: Matira, the eastern motus
    sights: |
      Bora Bora Lagoon Tour / Bora Bora Lagoon | -16.5200 -151.7750 | boat 5 5h wildlife diving beaches kids | 16000 | | | Swim with rays and blacktip sharks before lunch on an islet.
      Matira Beach | -16.5420 -151.7380 | beach 5 4h beaches kids daily | 0 | | | The public beach is shallow far out and faces the sunset.
      Mount Otemanu Viewpoints / Mount Otemanu | -16.5000 -151.7350 | experience 4 3h30 views history | 10000 | | Mount Otemanu | Jeeps climb to wartime guns; the summit cannot be walked.
      Bora Bora Coral Gardens | -16.5450 -151.7250 | boat 4 2h30 diving wildlife kids | 9000 | | | Reef fish crowd the shallow coral heads.
      Anau Manta Dive | -16.4980 -151.7120 | boat 3 3h diving wildlife morning | 13000 | | | Mantas visit a cleaning station inside the lagoon.
      Vaitape | -16.5070 -151.7520 | neighbourhood 2 1h15 shopping food | 0 | | = | The only town has pearl shops and food vans.

  pf-moorea:
    name: Moorea / Mo'orea
    at: -17.4920 -149.8700
    fame: 4
    summary: Jagged peaks and two deep bays are a short ferry from Tahiti.
    themes: island beaches romance hiking diving
    nights: 4
    months: 5-10
    highs: 31 31 31 31 30 29 28 28 29 29 30 30
    rain: 320 270 230 180 140 90 75 70 80 130 190 340
    room: 300
    airports: PPT MOZ
    around: car
    dishes: poisson cru, ma'a Tahiti, pineapple
    sights: |
      Moorea Lagoon Tour | -17.4870 -149.9000 | boat 5 5h wildlife diving kids | 12000 | | | Stingrays and reef sharks circle a waist-deep sandbank.
      Belvedere Lookout Moorea | -17.5405 -149.8265 | viewpoint 5 1h30 views history | 0 | | | Stop at the stone temples below the view of both bays.
      Temae Beach | -17.4980 -149.7590 | beach 4 4h beaches diving kids daily | 0 | | | White sand looks across to Tahiti.
      Ta'ahiamanu Beach | -17.4920 -149.8500 | beach 4 3h beaches kids | 0 | | | Palms shade the mouth of Opunohu Bay.
      Tiahura Beach | -17.4930 -149.9120 | beach 3 3h beaches diving | 0 | | | Kayak across to the two islets, minding the current.
      Moorea Whale Swim | -17.4700 -149.8200 | boat 4 4h wildlife adventure season:8-10 | 20000 | | | Licensed guides decide whether you can join the humpbacks.
      Three Coconuts Pass | -17.5480 -149.8420 | hike 3 3h30 hiking views strenuous | 0 | | | A forest path climbs to the crater ridge.

  pf-tahiti:
    name: Tahiti / Papeete
    at: -17.5390 -149.5680
    fame: 4
    summary: The main island has the market, black beaches and a wild green interior.
    themes: island nature surfing food
    nights: 2
    months: 5-10
    highs: 31 31 32 31 30 30 29 29 29 30 30 31
    rain: 260 220 190 125 105 65 55 50 55 95 135 310
    room: 190
    airports: PPT
    around: car
    dishes: poisson cru, chao men, firi firi
    eat: Place Vai'ete
    dayTrips: pf-moorea
    sights: |
      Papeete Market / Marché de Papeete | -17.5398 -149.5672 | market 4 1h food shopping morning | 0 | | = | It is liveliest before dawn on Sundays.
      Papenoo Valley | -17.6200 -149.4300 | experience 4 6h nature adventure views | 10000 | | | Four-wheel drives pass waterfalls into the old crater.
      Point Venus | -17.4950 -149.4945 | beach 4 2h beaches history kids | 0 | | = | Cook watched the transit of Venus by this black beach.
      Teahupo'o / Teahupoo | -17.8470 -149.2670 | boat 4 2h surfing views car:1h30 | 4000 | | | Taxi boats sit in the channel beside the Olympic wave.
      Museum of Tahiti and the Islands | -17.6325 -149.6135 | museum 3 1h30 history art indoor step-free | 1500 | Tu-Su 09:00-17:00 | Musée de Tahiti et des Îles | Carvings and canoes come from all five archipelagos.
      Faarumai Waterfalls | -17.5350 -149.3990 | nature 3 45m nature | 0 | | | The first fall is five minutes from the car park.
      Vaiava Beach | -17.6550 -149.5980 | beach 3 3h beaches diving kids | 0 | | | One of the island's few white beaches is at kilometre 18.

  pf-rangiroa:
    name: Rangiroa / Tuamotus / Tuamotu Islands
    at: -14.9680 -147.6400
    fame: 2
    summary: A huge atoll draws divers to passes full of sharks and dolphins.
    themes: diving island beaches
    nights: 3
    months: 5-10
    highs: 31 31 31 31 30 29 28 28 29 29 30 30
    rain: 210 190 160 130 110 90 75 70 90 130 185 220
    room: 230
    airports: RGI
    around: transit
    dishes: poisson cru, grilled parrotfish, coconut bread
    sights: |
      Tiputa Pass | -14.9720 -147.6280 | boat 5 3h diving wildlife daily | 10000 | | | The incoming tide carries divers past dolphins and grey sharks.
      Rangiroa Blue Lagoon | -15.0900 -147.9300 | beach 5 5h beaches wildlife boat:1h | 15000 | | | Young blacktips swim in a lagoon within the lagoon.
      Reef Island / Île aux Récifs | -15.2300 -147.7000 | nature 4 5h nature beaches boat:1h | 14000 | | | Raised coral spikes enclose natural pools.
      Rangiroa Aquarium Reef | -14.9810 -147.6360 | boat 3 1h30 diving kids | 5500 | | | A sheltered coral patch suits snorkellers.

areas:
  society-islands:
    name: Society Islands / Îles de la Société / Gesellschaftsinseln
    stops: pf-bora-bora pf-moorea pf-tahiti

links: |
  pf-tahiti pf-moorea | ferry 40m | 13
  pf-tahiti pf-bora-bora | flight 50m | 210
  pf-moorea pf-bora-bora | flight 55m | 240
  pf-tahiti pf-rangiroa | flight 1h | 220
