currency: PHP
months: 12-4
stops: ph-el-nido ph-coron ph-panglao ph-manila ph-boracay ph-cebu ph-siargao

destinations:
  ph-manila:
    name: Manila / Manille
    at: 14.5830 120.9800
    fame: 3
    summary: A Spanish walled town survives inside the congested capital, where most trips begin.
    themes: city history food nightlife
    nights: 2
    months: 12-3
    highs: 30 31 32 34 34 33 31 31 31 31 31 30
    rain: 19 21 22 24 160 260 470 500 390 210 120 95
    room: 60
    airports: MNL
    around: transit
    dishes: adobo, sinigang, sisig, halo-halo
    eat: Binondo, Poblacion, Bonifacio Global City
    stay: Makati, Bonifacio Global City, Intramuros
    sights: |
      Intramuros | 14.5905 120.9750 | neighbourhood 5 2h history architecture morning | 0 | | = | Walk the walls before the heat builds.
      Fort Santiago | 14.5945 120.9702 | landmark 4 1h15 history kids | 75 | | = | José Rizal spent his last night in the citadel.
      San Agustin Church | 14.5889 120.9753 | religious 4 1h history art indoor | 200 | | San Agustin Church (Manila) | The country's oldest stone church survived the battle of 1945.
      National Museum of Fine Arts Manila | 14.5870 120.9812 | gallery 4 1h45 art history indoor step-free | 0 | | National Museum of Fine Arts (Manila) | Juan Luna's huge Spoliarium fills the first hall.
      Rizal Park / Luneta | 14.5826 120.9787 | park 3 45m history kids step-free | 0 | | = | Sentries guard the national hero's monument.
      Binondo | 14.6003 120.9745 | neighbourhood 3 2h food history | 0 | | = | Graze on dumplings in a Chinatown founded in 1594.
      Ayala Museum | 14.5536 121.0232 | museum 3 1h30 history art indoor step-free | 650 | Tu-Su 10:00-18:00 | = | The precolonial gold is the highlight.
      Taal Volcano View / Tagaytay / Taal Volcano | 14.1000 120.9450 | viewpoint 3 3h views food tour:2h | 2500 | | | See the volcano in its lake from the ridge; landing is banned.
      Banaue Rice Terraces / Banaue / Batad Rice Terraces | 16.9340 121.1340 | hike 4 3d hiking views history strenuous | 9000 | | | A nine-hour bus leads to stone-walled terraces and village guesthouses.
      Manila Cathedral | 14.5915 120.9736 | religious 3 25m architecture history | 0 | | = | It has been rebuilt repeatedly after earthquakes, fire and war.
      National Museum of Natural History Manila | 14.5835 120.9822 | museum 3 1h30 science family indoor kids step-free | 0 | | National Museum of Natural History (Manila) | A steel tree holds up the atrium roof.

  ph-el-nido:
    name: El Nido
    at: 11.1800 119.3900
    fame: 4
    summary: Outrigger boats tour the lagoons and limestone islands of Bacuit Bay.
    themes: beaches island nature diving romance
    nights: 4
    months: 12-5
    highs: 30 31 32 33 33 31 30 30 30 31 31 30
    rain: 25 15 20 40 170 310 390 380 350 260 130 65
    room: 75
    airports: ENI PPS
    around: transit
    dishes: kinilaw, grilled squid, adobo
    stay: El Nido town, Corong-Corong, Lio
    sights: |
      Big Lagoon / El Nido Tour A / Bacuit Bay / Bacuit Archipelago | 11.1550 119.3210 | boat 5 6h nature beaches kids steps boat:40m | 2000 | | Miniloc | Hire a kayak to enter the lagoon between the cliffs.
      Hidden Beach and Matinloc / El Nido Tour C | 11.1900 119.2830 | boat 5 6h beaches diving steps boat:50m | 1900 | | Matinloc Island | Swim through gaps in the rock to enclosed beaches.
      Nacpan Beach | 11.3200 119.4250 | beach 4 4h beaches kids daily bus:45m | 700 | | | Four kilometres of golden sand are backed by palms.
      Las Cabanas Beach / Marimegmeg Beach | 11.1460 119.3950 | beach 4 3h beaches views afternoon daily | 0 | | | The sun sets behind the islands.
      Lio Beach | 11.2080 119.4170 | beach 3 3h beaches kids | 0 | | | Shallow water and cafés lie beside the airstrip.
      Snake Island / El Nido Tour B | 11.0940 119.3390 | boat 3 6h beaches nature boat:45m | 1700 | | | A curving sandbar appears at low tide.
      Taraw Cliff Canopy Walk | 11.1780 119.3885 | viewpoint 3 1h15 views adventure steps | 500 | | | Steel walkways cross sharp limestone above the town.
      Puerto Princesa Underground River / Underground River / Puerto Princesa Subterranean River | 10.1990 118.9260 | boat 4 2d nature wildlife | 6500 | | | Paddle boats enter the cave at Sabang, five hours south.

  ph-coron:
    name: Coron / Busuanga
    at: 11.9990 120.2050
    fame: 4
    summary: Clear lakes and sunken wartime ships lie off a busy little port.
    themes: diving island nature beaches
    nights: 3
    months: 12-5
    highs: 31 32 33 34 33 32 30 30 30 31 32 31
    rain: 20 10 12 30 180 380 500 520 440 270 120 65
    room: 60
    airports: USU
    around: transit
    dishes: kinilaw, grilled fish, cashews
    sights: |
      Kayangan Lake | 11.9540 120.2240 | nature 5 2h30 nature views steps boat:25m | 900 | | | Steps cross a ridge to a very clear, cliff-ringed lake.
      Twin Lagoon | 11.9480 120.2110 | boat 5 2h nature views boat:25m | 700 | | | Swim under a low arch between the two lagoons.
      Barracuda Lake | 11.9570 120.2150 | nature 3 1h15 diving nature steps boat:25m | 600 | | | The water turns hot as divers descend.
      Coron Wrecks / Coron wreck diving | 11.9900 120.0400 | boat 4 5h diving history daily boat:1h15 | 4500 | | | Japanese supply ships have lain here since 1944.
      Malcapuya Island | 11.7900 120.1030 | beach 4 4h beaches kids boat:1h30 | 1700 | | | Boats also stop at Banana Island and a sandbar.
      Mount Tapyas | 12.0050 120.2050 | viewpoint 3 1h15 views strenuous afternoon | 0 | | | Over 700 steps lead to the sunset view.
      Maquinit Hot Spring | 11.9860 120.2290 | spa 3 1h30 wellness evening | 300 | | | Hot saltwater pools lie among mangroves.
      Siete Pecados | 11.9830 120.2230 | boat 3 1h30 diving kids boat:15m | 500 | | | Coral gardens surround seven rocks close to town.

  ph-panglao:
    name: Bohol / Panglao / Alona Beach
    at: 9.5510 123.7740
    fame: 4
    summary: Stay on Panglao's beaches and drive inland for tarsiers and the Chocolate Hills.
    themes: beaches island diving wildlife nature
    nights: 4
    months: 1-5
    highs: 31 31 32 33 33 33 32 33 33 32 32 31
    rain: 115 85 80 70 85 135 135 115 130 175 185 150
    room: 65
    airports: TAG
    around: transit
    dishes: kinilaw, calamay, grilled seafood
    sights: |
      Chocolate Hills | 9.7985 124.1670 | viewpoint 5 1h30 views nature steps kids tour:1h40 | 1200 | | | More than a thousand grassy cones turn brown in the dry season.
      Philippine Tarsier Sanctuary / Bohol tarsiers | 9.6910 123.9530 | zoo 4 1h wildlife kids tour:50m | 600 | | | Guides at Corella point out the tiny sleeping primates.
      Alona Beach Panglao | 9.5485 123.7730 | beach 4 3h beaches nightlife daily | 0 | | | Dive boats and restaurants crowd the main beach.
      Dumaluan Beach | 9.5690 123.8150 | beach 4 4h beaches kids daily | 100 | | | The long white beach is shallow and quiet.
      Doljo Beach | 9.5880 123.7300 | beach 2 2h30 beaches | 0 | | | A fishing village's sands face the sunset.
      Balicasag Island | 9.5160 123.6830 | boat 5 4h diving wildlife morning boat:35m | 1500 | | = | Turtles graze above a steep coral wall.
      Loboc River Cruise | 9.6360 124.0300 | boat 3 1h30 food nature kids tour:1h | 1500 | | | Floating restaurants drift up a green river.
      Hinagdanan Cave | 9.6253 123.8010 | nature 3 45m nature steps | 150 | | = | Daylight falls on an underground swimming pool.
      Baclayon Church | 9.6228 123.9123 | religious 2 40m history architecture | 0 | | = | The coral-stone church was finished in 1727.
      Napaling Reef | 9.6280 123.7720 | experience 3 2h diving wildlife steps morning | 500 | | | Sardines mass just below the cliff.

  ph-boracay:
    name: Boracay
    at: 11.9620 121.9260
    fame: 4
    summary: A small resort island has four kilometres of powdery white sand.
    themes: beaches island nightlife family romance
    nights: 4
    months: 11-5
    highs: 29 29 31 32 33 32 31 31 31 31 30 29
    rain: 85 50 50 60 150 260 310 290 260 280 230 160
    room: 85
    airports: MPH KLO
    around: transit
    dishes: chicken inasal, chori burger, calamansi muffins
    stay: Station 1, Station 2, Station 3
    sights: |
      White Beach / Boracay White Beach | 11.9600 121.9245 | beach 5 4h beaches kids daily | 0 | | | The sand is widest at Station 1 and quietest at Station 3.
      Puka Shell Beach / Puka Beach | 11.9955 121.9125 | beach 4 3h beaches | 0 | | | The northern shore is wilder, with deeper water.
      Diniwid Beach | 11.9765 121.9115 | beach 3 2h30 beaches | 0 | | | A small cove lies just past the main beach.
      Bulabog Beach | 11.9650 121.9305 | beach 3 2h30 surfing adventure season:11-4 | 0 | | | Steady winter wind fills the lagoon with kitesurfers.
      Boracay Paraw Sailing | 11.9660 121.9190 | boat 4 1h views kids afternoon | 900 | | | Blue-sailed outriggers go out for sunset.
      Crystal Cove Island / Boracay island hopping | 11.9380 121.9590 | boat 3 4h diving beaches kids boat:25m | 1300 | | | Boats combine two sea caves with snorkelling.

  ph-cebu:
    name: Cebu / Cebu City / Mactan / Cebu Island
    at: 10.3120 123.8950
    fame: 3
    summary: The oldest Spanish city is the gateway to canyons, sardine shoals and dive islands.
    themes: diving adventure history beaches food
    nights: 3
    months: 12-5
    highs: 30 30 31 32 33 32 32 32 32 31 31 30
    rain: 135 90 60 55 95 180 210 160 190 205 130 170
    room: 50
    airports: CEB
    around: transit
    dishes: lechon, sutukil, dried mango, puso
    sights: |
      Magellan's Cross and Santo Niño Basilica / Magellan's Cross | 10.2936 123.9019 | religious 4 1h history | 0 | | Magellan's Cross | The cross marks the baptisms of 1521; cover shoulders and knees.
      Fort San Pedro | 10.2925 123.9057 | landmark 3 40m history | 50 | | = | The small triangular fort encloses a garden.
      Cebu Taoist Temple | 10.3345 123.8880 | religious 2 45m views architecture steps | 0 | | = | Dragons line terraces above the city.
      Nalusuan and Hilutungan Islands / Mactan island hopping | 10.1890 124.0000 | boat 3 5h diving beaches kids boat:1h15 | 2500 | | | Boats from Mactan visit two fish sanctuaries.
      Oslob Whale Sharks / Oslob | 9.4630 123.3800 | experience 2 2h wildlife morning tour:3h30 | 3000 | | | The sharks are fed to keep them here, which conservationists oppose.
      Malapascua / Malapascua thresher sharks | 11.3330 124.1150 | boat 3 3d diving wildlife beaches | 16000 | | Malapascua | Divers meet thresher sharks on most mornings.

  ph-siargao:
    name: Siargao / General Luna
    at: 9.7880 126.1570
    fame: 3
    summary: A palm-covered surf island has lagoons, rock pools and a wet winter.
    themes: surfing island beaches nightlife
    nights: 5
    months: 3-10
    highs: 29 29 30 31 32 32 32 32 32 31 30 29
    rain: 580 430 340 210 130 140 160 130 150 250 450 570
    room: 65
    airports: IAO
    around: transit
    dishes: kinilaw, grilled tuna, pan de surf
    sights: |
      Cloud 9 / Cloud Nine | 9.8135 126.1655 | beach 5 3h surfing views daily | 100 | | Cloud 9 (surfing) | The reef barrel peaks from September; beginners learn on breaks nearby.
      Naked, Daku and Guyam Islands / Siargao island hopping | 9.7430 126.1600 | boat 5 5h beaches diving kids boat:20m | 1500 | | | One boat visits a sandbar and two palm islets.
      Sugba Lagoon | 9.9070 125.9000 | boat 4 3h nature kids tour:1h30 season:3-12 | 1800 | | | Paddle in green water beyond the mangroves.
      Magpupungko Rock Pools | 9.8810 126.1090 | nature 4 2h nature beaches steps | 100 | | | The pools appear only at low tide.
      Pacifico Beach | 9.9500 126.1000 | beach 3 3h surfing beaches | 0 | | | The northern surf beach is far quieter.
      Malinao Beach | 9.7680 126.1350 | beach 3 3h beaches kids daily | 0 | | | A calm lagoon lies just west of town.
      Maasin River | 9.8270 126.0800 | boat 2 1h nature kids | 400 | | | Canoes glide up a green river beneath the palms.

  ph-moalboal:
    name: Moalboal / Panagsama
    at: 9.9490 123.3680
    fame: 3
    summary: Sardines shoal just off a diving village near Cebu's canyons.
    themes: diving adventure beaches
    nights: 3
    months: 12-5
    highs: 30 30 31 32 33 32 31 31 31 31 31 30
    rain: 85 60 55 50 100 160 180 150 170 190 140 120
    room: 45
    airports: CEB
    around: transit
    dishes: lechon, kinilaw, grilled fish
    sights: |
      Moalboal Sardine Run | 9.949 123.365 | experience 5 2h diving wildlife morning | 500 | | | The shoal swirls a short swim from shore all year.
      Kawasan Falls / Kawasan canyoneering | 9.803 123.374 | experience 5 5h adventure nature strenuous | 2100 | | Kawasan Falls | Jump and swim down a turquoise canyon with a guide.
      Pescador Island | 9.923 123.344 | boat 4 3h diving wildlife | 1200 | | = | Coral walls drop away around a lighthouse islet.
      Basdaku Beach | 9.986 123.368 | beach 4 3h beaches kids daily | 50 | | | This is the area's one broad sandy beach.
      Lambug Beach | 9.853 123.369 | beach 3 2h30 beaches | 50 | | | Quieter white sand lies on the way to the falls.

  ph-siquijor:
    name: Siquijor / Siquijor Island
    at: 9.1590 123.4940
    fame: 3
    summary: A small island of waterfalls and healers is easily circled in a day.
    themes: island beaches nature diving
    nights: 3
    months: 12-5
    highs: 29 30 31 32 32 32 31 32 32 31 31 30
    rain: 90 60 55 45 75 130 135 115 130 170 150 125
    room: 45
    airports: DGT TAG
    around: transit
    dishes: kinilaw, grilled fish, torta
    sights: |
      Cambugahay Falls | 9.140 123.627 | nature 5 2h30 nature kids steps | 100 | | | Rope swings hang over three milky blue pools.
      Paliton Beach | 9.177 123.461 | beach 5 3h beaches views daily | 0 | | | Leaning palms face the sunset over Negros.
      Salagdoong Beach | 9.212 123.681 | beach 3 2h30 beaches | 100 | | | Two small coves lie below a forest road.
      Tubod Marine Sanctuary | 9.141 123.510 | beach 4 2h diving beaches | 100 | | | Protected coral starts close to the sand.
      Lazi Church and Convent | 9.128 123.634 | religious 3 45m history architecture | 0 | | Lazi Church | The coral-stone church faces a huge wooden convent.
      Siquijor Old Balete Tree | 9.121 123.575 | nature 3 30m nature kids | 20 | | | Fish nibble feet in a spring under its roots.
      Apo Island | 9.077 123.269 | boat 4 4h diving wildlife boat:1h15 | 2200 | | = | Green turtles graze in the shallows.

areas:
  palawan:
    name: Palawan
    months: 12-5
    stops: ph-el-nido ph-coron

  visayas:
    name: Visayas
    months: 12-5
    stops: ph-panglao ph-cebu ph-boracay ph-moalboal ph-siquijor

links: |
  ph-el-nido ph-coron | ferry 4h30 | 45
  ph-cebu ph-panglao | ferry 2h45 | 18
  ph-manila ph-coron | night-ferry 15h | 40
  ph-cebu ph-moalboal | bus 3h15 | 4
  ph-panglao ph-siquijor | ferry 2h | 14
  ph-cebu ph-siquijor | ferry 4h30 | 26
  ph-moalboal ph-siquijor | ferry 5h | 14
