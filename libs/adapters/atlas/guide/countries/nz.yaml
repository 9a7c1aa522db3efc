currency: NZD
months: 11-4
stops: nz-queenstown nz-rotorua nz-auckland nz-te-anau nz-mount-cook nz-wanaka nz-wellington nz-franz-josef nz-christchurch nz-abel-tasman

destinations:
  nz-auckland:
    name: Auckland
    at: -36.847 174.765
    fame: 4
    summary: A city of volcanic cones between two harbours, with islands a short ferry ride away.
    themes: city food wine nature
    nights: 2
    months: 11-4
    highs: 23 24 23 20 18 16 15 15 17 18 20 22
    rain: 60 65 80 90 110 125 140 115 100 85 70 85
    room: 125
    airports: AKL
    around: transit
    dishes: green-lipped mussels, snapper, mince and cheese pie, hokey pokey ice cream
    eat: Ponsonby, Britomart, Karangahape Road
    stay: Britomart, Viaduct Harbour, Ponsonby
    sights: |
      Auckland War Memorial Museum / Auckland Museum | -36.8604 174.7778 | museum 5 2h15 history family indoor kids step-free | 32 | Mo-Su 10:00-17:00 | = | Check which Māori and Pacific galleries are open before going.
      Sky Tower | -36.8485 174.7622 | viewpoint 4 1h05 views indoor kids step-free | 45 | Mo-Su 09:30-18:00 | Sky Tower (Auckland) | Glass floor panels look straight down.
      Waiheke Island / Waiheke | -36.783 175.01 | experience 5 5h30 food beaches nature morning wine | 60 | | | The ferry takes 40 minutes; book vineyard lunches ahead.
      Mount Eden / Maungawhau | -36.8775 174.7643 | viewpoint 4 1h views hiking kids steps | 0 | | | Stay on the boardwalk, as the crater is sacred.
      Rangitoto Island | -36.787 174.86 | nature 4 4h30 hiking views nature morning steps | 58 | | = | Carry water and food, and do not miss the last ferry.
      Auckland Art Gallery | -36.8514 174.7663 | gallery 3 1h20 art indoor step-free | 0 | Mo-Su 10:00-17:00 | = | The Māori portraits are the best-known works.
      Devonport | -36.831 174.797 | neighbourhood 3 2h views history kids | 0 | | Devonport, New Zealand | A 12-minute ferry leads to villas and old gun tunnels.
      Viaduct Harbour and Wynyard Quarter | -36.8415 174.759 | neighbourhood 3 1h20 food nightlife kids evening step-free | 0 | | Viaduct Harbour | A lifting footbridge links the waterfront restaurants.
      Auckland Zoo | -36.864 174.7197 | zoo 3 2h45 family nature kids step-free | 30 | Mo-Su 09:30-16:30 | = | The night house is a good chance to see a kiwi.
      Piha Beach / Piha | -36.9540 174.4680 | beach 3 3h beaches surfing hiking tour:1h | 150 | | Piha | Lion Rock splits a black beach with dangerous rips.
      Tiritiri Matangi Island | -36.6010 174.8890 | nature 3 5h wildlife hiking boat:1h15 | 100 | | = | Rare birds live free on a pest-free island.
      One Tree Hill and Cornwall Park | -36.9000 174.7830 | park 3 1h30 views history kids | 0 | | Maungakiekie / One Tree Hill | Sheep graze the terraces of a Māori hill fort.
      Ponsonby Road | -36.8560 174.7460 | neighbourhood 3 1h45 food shopping nightlife evening | 0 | | | Restaurants and boutiques run along a ridge of wooden villas.
      New Zealand Maritime Museum | -36.8415 174.7635 | museum 2 1h30 history indoor kids step-free | 24 | | = | Voyaging canoes stand beside America's Cup yachts.

  nz-queenstown:
    name: Queenstown
    at: -45.0312 168.6626
    fame: 5
    summary: A lakeside base for hiking, skiing, wine and adventure sports.
    themes: adventure mountains skiing hiking wine
    nights: 4
    months: 7-8 11-4
    highs: 22 22 19 15 12 8 8 10 13 16 18 20
    rain: 70 55 55 55 72 70 55 65 60 62 60 75
    room: 175
    airports: ZQN
    around: transit
    dishes: Central Otago lamb, venison, Bluff oysters, pinot noir
    eat: Steamer Wharf, Ballarat Street, Arrowtown
    dayTrips: nz-te-anau nz-wanaka
    sights: |
      Skyline Gondola and Luge / Queenstown Gondola | -45.0268 168.6495 | viewpoint 5 2h15 views family kids step-free | 66 | Mo-Su 09:30-20:00 | Skyline Queenstown | Luge rides cost extra, and one is rarely enough.
      TSS Earnslaw Cruise / Lake Wakatipu | -45.0335 168.658 | experience 4 1h45 history views family kids | 115 | | | You can watch the stokers on this 1912 steamer.
      Shotover Jet | -44.9865 168.6715 | experience 4 1h05 nature adventure | 179 | Mo-Su 09:30-16:00 | | The canyon ride has a minimum height for children.
      Arrowtown | -44.9385 168.833 | neighbourhood 4 2h history food kids | 0 | | = | Visit the Chinese miners' huts; autumn colour peaks in April.
      Glenorchy | -44.85 168.385 | nature 5 2h30 nature views hiking kids | 0 | | = | The 45-minute lake drive ends at an easy lagoon boardwalk.
      Queenstown Hill | -45.019 168.675 | nature 3 2h45 hiking views morning strenuous | 0 | | = | A steady 500-metre climb starts in town.
      Kawarau Bridge Bungy | -45.0088 168.8997 | experience 3 55m views kids adventure | 0 | Mo-Su 09:30-16:00 | Kawarau Gorge Suspension Bridge | Watching is free; jumps cost about 300 dollars.
      Queenstown Gardens | -45.037 168.661 | park 3 50m nature family kids step-free | 0 | | = | A flat lakeside loop with a disc golf course.
      Kiwi Park | -45.0285 168.656 | zoo 3 1h25 family nature kids wildlife | 55 | Mo-Su 09:30-17:00 | | Time your visit for a kiwi feeding.
      Gibbston Valley | -45.012 168.915 | experience 3 2h food afternoon wine | 35 | Mo-Su 10:00-17:00 | Gibbston | Taste pinot noir by tour bus or along the cycle trail.
      Coronet Peak | -44.9270 168.7360 | ski 4 6h skiing kids daily season:6-9 | 240 | | = | The closest slopes are 25 minutes away; the price includes hire.
      The Remarkables | -45.0540 168.8140 | ski 4 6h skiing kids daily season:6-10 | 240 | | | Higher, sunny bowls suit beginners and hold snow longer.
      Ben Lomond Track | -45.0070 168.6170 | hike 3 6h30 hiking views strenuous season:11-4 | 0 | | Ben Lomond (Otago) | Start from the gondola top to save an hour's climb.
      Routeburn Track | -44.7270 168.1750 | hike 4 3d hiking views strenuous season:11-4 | 420 | | | Huts on this alpine crossing sell out when bookings open.
      Onsen Hot Pools | -44.9830 168.6800 | spa 3 1h15 wellness views | 90 | | | Private cedar tubs overlook the Shotover canyon.
    stages: |
      Routeburn Track | Routeburn Falls Hut -44.725 168.197, Lake Mackenzie Hut -44.768 168.173, The Divide -44.825 168.117

  nz-te-anau:
    name: Te Anau / Fiordland / Fiordland National Park
    at: -45.4150 167.7180
    fame: 4
    summary: The lakeside town is the base for Milford Sound and three Great Walks.
    themes: nature hiking mountains
    nights: 3
    months: 10-4
    highs: 21 21 18 15 12 9 9 11 13 15 17 19
    rain: 105 85 90 90 105 100 85 95 100 110 95 110
    room: 125
    airports: ZQN
    around: car
    dishes: venison pie, blue cod, crayfish
    sights: |
      Milford Sound / Piopiotahi / Mitre Peak / Milford Sound Cruise | -44.6480 167.9050 | boat 5 3h nature views wildlife kids car:2h | 165 | | = | Rain multiplies the waterfalls; fill the tank before leaving.
      Doubtful Sound | -45.3800 167.0900 | boat 4 3h nature wildlife views tour:2h15 | 350 | | | A lake crossing and mountain road reach the quieter fiord.
      Milford Track | -44.8010 167.7660 | hike 4 4d hiking nature strenuous season:11-4 | 750 | | | Hut places go within minutes of bookings opening in May.
      Key Summit | -44.8150 168.1280 | hike 4 3h hiking views steps season:10-5 | 0 | | | The Routeburn's western end climbs to alpine tarns.
      Te Anau Glowworm Caves | -45.2950 167.7280 | boat 4 2h15 nature kids steps | 130 | | Te Ana-au Caves | Cross the lake, then drift underground in the dark.
      Kepler Track | -45.4400 167.6850 | hike 3 4h hiking nature | 0 | | | Walk the beech forest section from the control gates.
      Mirror Lakes and Eglinton Valley | -45.0280 168.0110 | viewpoint 3 40m views step-free morning | 0 | | | Still mornings give reflections beside the Milford road.
    stages: |
      Milford Track | Clinton Hut -44.902 167.907, Mintaro Hut -44.811 167.780, Dumpling Hut -44.768 167.764, Sandfly Point -44.682 167.902

  nz-wanaka:
    name: Wānaka / Wanaka / Lake Wanaka
    at: -44.6960 169.1360
    fame: 4
    summary: Queenstown's calmer neighbour has big day walks and two ski fields.
    themes: hiking mountains skiing nature
    nights: 2
    months: 7-9 11-4
    highs: 24 24 21 17 13 9 8 11 14 17 20 22
    rain: 58 45 48 45 60 58 50 55 52 55 52 65
    room: 160
    airports: ZQN
    around: car
    dishes: merino lamb, pinot noir, real fruit ice cream
    sights: |
      Roys Peak | -44.6930 169.0480 | hike 5 6h hiking views strenuous morning season:12-4 | 0 | | = | The shadeless track climbs over 1,200 metres.
      That Wanaka Tree / Wanaka Tree | -44.6983 169.1175 | viewpoint 4 40m views kids | 0 | | That Wānaka Tree | A lone willow grows in the lake.
      Rob Roy Glacier Track / Mount Aspiring National Park | -44.4800 168.7270 | hike 4 4h hiking views strenuous car:1h season:11-4 | 0 | | | The gravel access road has fords that rise after rain.
      Cardrona Alpine Resort / Cardrona | -44.8740 168.9500 | ski 4 6h skiing kids daily season:6-10 | 240 | | = | Wide pistes suit families; carry snow chains.
      Treble Cone | -44.6330 168.8960 | ski 3 6h skiing season:7-9 | 240 | | = | Steeper runs look down on the lake.
      Blue Pools | -44.1640 169.2770 | nature 3 1h15 nature kids | 0 | | | Swing bridges cross clear water on the Haast road.
      Puzzling World | -44.6970 169.1615 | amusement 2 1h30 family kids | 32 | | = | Illusion rooms and a two-level maze fill a wet afternoon.

  nz-mount-cook:
    name: Mount Cook / Aoraki / Aoraki Mount Cook / Mount Cook National Park / Mt Cook / Mt. Cook
    at: -43.7350 170.0980
    fame: 4
    summary: A tiny village sits among glaciers beneath New Zealand's highest peak.
    themes: mountains hiking nature
    nights: 2
    months: 10-4
    highs: 21 21 18 15 11 8 7 9 12 14 17 19
    rain: 420 270 320 340 360 290 280 290 320 400 370 440
    room: 210
    airports: ZQN CHC
    around: car
    dishes: alpine salmon, merino lamb, venison
    sights: |
      Hooker Valley Track | -43.6930 170.1020 | hike 5 3h30 hiking views kids morning | 0 | | = | Check that all the swing bridges to the lake are open.
      Tasman Glacier Viewpoint / Tasman Glacier | -43.6930 170.1650 | viewpoint 4 1h15 views nature steps | 0 | | | Steps climb the moraine above a lake of icebergs.
      Sealy Tarns / Mueller Hut Route | -43.7140 170.0750 | hike 4 4h hiking views strenuous season:11-4 | 0 | | | Some 2,200 steps lead to pools facing Aoraki.
      Tasman Lake Iceberg Boat | -43.6800 170.1800 | boat 3 2h30 nature adventure season:9-5 | 190 | | Tasman Lake | Small boats approach newly calved ice.
      Lake Pukaki | -44.1000 170.1300 | viewpoint 4 40m views | 0 | | | Peter's Lookout frames the mountain beyond milky blue water.
      Sir Edmund Hillary Alpine Centre | -43.7330 170.0935 | museum 2 1h history indoor | 25 | | | Climbing history and films suit a stormy day.

  nz-lake-tekapo:
    name: Lake Tekapo / Tekapo / Takapō
    at: -44.0045 170.4770
    fame: 4
    summary: A turquoise lake lies under some of the darkest skies in the country.
    themes: nature mountains romance
    nights: 1
    months: 9-5
    highs: 22 22 19 15 11 7 6 9 12 15 18 20
    rain: 45 38 45 48 55 55 50 52 45 50 42 48
    room: 165
    airports: CHC
    around: car
    dishes: alpine salmon, merino lamb
    dayTrips: nz-mount-cook
    sights: |
      Church of the Good Shepherd | -44.0033 170.4824 | landmark 5 35m views architecture | 0 | | Church of the Good Shepherd, Lake Tekapo | Lupins flower near the stone chapel in November and December.
      Tekapo Stargazing / Mount John Observatory | -43.9860 170.4650 | experience 5 2h science night | 200 | | Mount John University Observatory | Pick a night near the new moon.
      Mount John Walkway | -43.9920 170.4610 | hike 4 2h30 hiking views steps | 0 | | | The summit looks over the whole Mackenzie Basin.
      Tekapo Springs | -43.9950 170.4620 | spa 3 2h wellness kids | 42 | | | Heated outdoor pools face the lake.

  nz-franz-josef:
    name: Franz Josef / Franz Josef Glacier / Glacier Country / Franz Joseph Glacier
    at: -43.3880 170.1830
    fame: 4
    summary: Glaciers descend towards rainforest, though the ice is now reached only by helicopter.
    themes: nature adventure mountains hiking
    nights: 2
    months: 10-4
    highs: 20 21 19 17 15 12 12 13 14 16 17 19
    rain: 430 330 370 350 380 340 300 340 380 450 410 490
    room: 130
    airports: HKK ZQN CHC
    around: car
    dishes: whitebait fritter, venison
    sights: |
      Franz Josef Heli-Hike | -43.4600 170.1900 | experience 5 4h adventure hiking strenuous morning | 850 | | Franz Josef Glacier | Weather cancels many flights, so book your first morning.
      Lake Matheson | -43.4390 169.9650 | nature 4 1h45 views nature kids morning | 0 | | = | Aoraki is mirrored in the dark water at dawn.
      Franz Josef Glacier Valley Walk | -43.4200 170.1730 | nature 4 1h views nature | 0 | | | A short path gives a distant view of the ice.
      Fox Glacier | -43.4900 170.0400 | hike 3 2h hiking views | 0 | | | The south-side walk passes through old forest to a viewpoint.
      Ōkārito Lagoon | -43.2200 170.1650 | nature 3 3h wildlife nature | 85 | | = | Kayak among white herons with the Alps behind.
      Hokitika Gorge | -42.9560 171.0160 | nature 3 1h15 nature views car:1h45 | 0 | | = | Swing bridges cross milky turquoise water.
      Pancake Rocks / Punakaiki | -42.1150 171.3270 | nature 4 1h nature views kids car:2h50 | 0 | | Punakaiki | Time the drive north for the blowholes at high tide.

  nz-christchurch:
    name: Christchurch / Ōtautahi / Chch
    at: -43.5310 172.6365
    fame: 3
    summary: The rebuilt garden city is where most South Island drives start.
    themes: city nature art
    nights: 2
    months: 10-4
    highs: 23 22 20 17 15 12 11 13 15 17 19 21
    rain: 38 42 46 50 58 60 62 58 40 48 46 48
    room: 115
    airports: CHC
    around: transit
    dishes: Canterbury lamb, Akaroa salmon, pavlova
    eat: Riverside Market, Oxford Terrace
    sights: |
      Christchurch Botanic Gardens | -43.5305 172.6205 | park 4 1h45 nature kids step-free | 0 | | = | Punts follow the Avon round the lawns.
      TranzAlpine to Arthur's Pass / TranzAlpine / Arthur's Pass | -42.9440 171.5650 | hike 4 5h views hiking train:2h30 | 330 | | Arthur's Pass | Ride over the viaducts and walk to Devils Punchbowl.
      Akaroa / Banks Peninsula | -43.8040 172.9680 | boat 4 5h wildlife history bus:1h30 | 180 | | = | Tiny Hector's dolphins live in the flooded crater.
      International Antarctic Centre | -43.4890 172.5475 | museum 3 2h30 science indoor kids step-free | 74 | | = | Stand in a simulated storm and meet rescued penguins.
      Quake City | -43.5285 172.6325 | museum 3 1h15 history science indoor step-free | 20 | | | Survivors describe the earthquakes of 2010 and 2011.
      Riverside Market | -43.5338 172.6340 | market 3 1h food indoor | 0 | | | Food stalls fill a hall beside the Avon.
      Cardboard Cathedral | -43.5322 172.6430 | religious 3 30m architecture indoor step-free | 0 | | = | Shigeru Ban built the stand-in from paper tubes.
      Christchurch Gondola | -43.5890 172.7090 | viewpoint 3 1h45 views kids | 45 | | = | The crater rim overlooks Lyttelton Harbour and the plains.

  nz-kaikoura:
    name: Kaikōura / Kaikoura
    at: -42.4010 173.6810
    fame: 3
    summary: A deep canyon brings whales and dolphins close to a mountainous shore.
    themes: wildlife nature
    nights: 2
    months: 10-4
    highs: 21 20 19 17 14 12 11 12 14 16 17 19
    rain: 45 52 60 62 58 75 85 68 52 60 58 52
    room: 120
    airports: CHC
    around: transit
    dishes: crayfish, pāua fritter, seafood chowder
    sights: |
      Kaikōura Whale Watching / Kaikoura Whale Watching | -42.4800 173.7000 | boat 5 3h30 wildlife morning | 175 | | | Sperm whales feed here all year, often in rough seas.
      Kaikōura Dolphin Swim | -42.4600 173.6000 | boat 4 3h30 wildlife adventure morning | 250 | | | Snorkel in open water with wild dusky dolphins.
      Kaikōura Peninsula Walkway | -42.4260 173.7150 | hike 4 3h hiking wildlife views steps | 0 | | Kaikōura Peninsula | Keep ten metres from the fur seals.
      Ōhau Point Seal Colony | -42.2480 173.8300 | viewpoint 3 40m wildlife kids step-free | 0 | | | Pups play in pools below the highway.

  nz-abel-tasman:
    name: Abel Tasman / Abel Tasman National Park / Kaiteriteri / Mārahau
    at: -41.0370 173.0160
    fame: 3
    summary: Golden coves are linked by a coast path, kayaks and water taxis.
    themes: beaches hiking nature
    nights: 3
    months: 11-4
    highs: 23 23 22 19 16 13 13 14 16 18 20 22
    rain: 80 80 90 110 115 140 135 140 115 115 90 105
    room: 130
    airports: NSN
    around: car
    dishes: green-lipped mussels, real fruit ice cream, Nelson pale ale
    sights: |
      Abel Tasman Coast Track | -40.9450 173.0500 | hike 5 6h hiking beaches views steps | 105 | | | Take a water taxi and walk from Bark Bay to Anchorage.
      Abel Tasman Sea Kayaking | -40.9820 173.0550 | boat 4 5h adventure wildlife beaches | 160 | | | Paddle past the seals of Adele Island.
      Kaiteriteri Beach | -41.0375 173.0185 | beach 4 3h beaches kids daily season:11-4 | 0 | | Kaiteriteri | The sheltered beach is packed in January.
      Split Apple Rock | -41.0180 173.0210 | beach 3 1h15 beaches views steps | 0 | | = | A short track drops to the cleft boulder.
      Te Waikoropupū Springs / Golden Bay | -40.8480 172.7690 | nature 3 1h nature car:1h15 | 0 | | = | The sacred, very clear water must not be touched.
      Nelson Town Centre | -41.2740 173.2840 | neighbourhood 3 2h30 art food shopping | 0 | | Nelson, New Zealand | Potters and jewellers sell at the Saturday market.

  nz-picton:
    name: Picton / Marlborough / Marlborough Sounds
    at: -41.2900 174.0050
    fame: 2
    summary: The ferry port lies between drowned valleys and sauvignon blanc vineyards.
    themes: wine nature hiking
    nights: 2
    months: 11-4
    highs: 23 23 21 18 16 13 13 14 16 18 19 21
    rain: 85 75 85 105 120 140 140 135 125 130 105 105
    room: 115
    airports: BHE
    around: car
    dishes: green-lipped mussels, king salmon, sauvignon blanc
    sights: |
      Marlborough Wineries / Blenheim | -41.5000 173.8400 | winery 5 5h wine food | 140 | | | Flat lanes link the cellar doors around Renwick.
      Queen Charlotte Track / Ship Cove | -41.0930 174.2340 | hike 4 5h hiking views steps boat:1h | 120 | | | Walk from Cook's anchorage to Endeavour Inlet.
      Omaka Aviation Heritage Centre | -41.5365 173.9290 | museum 3 2h history indoor step-free | 45 | | = | First World War aircraft stand in film-set scenes.
      Edwin Fox Museum | -41.2868 174.0060 | museum 2 45m history kids | 20 | | Edwin Fox | Step inside the hull of a convict ship.

  nz-dunedin:
    name: Dunedin
    at: -45.8742 170.5036
    fame: 3
    summary: A Scottish-built student city has albatrosses and penguins on its peninsula.
    themes: wildlife history city
    nights: 2
    months: 11-4
    highs: 19 19 17 15 13 11 10 11 13 15 16 18
    rain: 73 68 62 52 64 58 55 55 48 62 58 78
    room: 110
    airports: DUD
    around: car
    dishes: cheese roll, blue cod, cockles
    sights: |
      Royal Albatross Centre / Otago Peninsula | -45.7760 170.7280 | nature 5 2h wildlife kids afternoon | 65 | | Taiaroa Head | The birds nest on the mainland at Taiaroa Head.
      Larnach Castle | -45.8617 170.6272 | palace 4 2h history architecture steps | 48 | | = | A banker's mansion has ridge-top gardens and a sad history.
      Tunnel Beach | -45.9210 170.4570 | nature 4 1h15 views hiking steps | 0 | | = | Go at low tide through the hand-cut passage.
      Dunedin Railway Station | -45.8753 170.5089 | landmark 3 30m architecture step-free | 0 | | Dunedin railway station | The booking hall has a mosaic floor.
      Baldwin Street | -45.8494 170.5345 | landmark 3 35m views strenuous kids | 0 | | = | The world's steepest street takes ten minutes to climb.
      Moeraki Boulders | -45.3455 170.8262 | nature 3 50m nature kids | 0 | | = | Stone spheres lie on the beach at low tide.
      The Catlins / Nugget Point | -46.4480 169.8160 | nature 3 4h nature wildlife views car:1h30 | 0 | | Nugget Point | A lighthouse starts a coast of waterfalls and sea lions.

  nz-wellington:
    name: Wellington
    at: -41.2890 174.7770
    fame: 4
    summary: The compact, windy capital has the national museum, film workshops and good coffee.
    themes: city food art
    nights: 2
    months: 11-4
    highs: 20 21 19 17 15 13 12 13 14 15 17 19
    rain: 78 65 85 100 115 135 140 115 100 110 90 90
    room: 125
    airports: WLG
    around: transit
    dishes: flat white, pāua fritter, cheese scone, craft beer
    eat: Cuba Street, Te Aro
    sights: |
      Te Papa / Museum of New Zealand Te Papa Tongarewa | -41.2905 174.7821 | museum 5 3h history art science indoor kids step-free | 35 | Mo-Su 10:00-18:00 | = | See the Māori galleries and the giant Gallipoli figures.
      Wellington Cable Car and Botanic Garden / Wellington Cable Car | -41.2853 174.7680 | park 4 1h45 views nature kids | 12 | | Wellington Cable Car | Ride up and walk down through the gardens.
      Wētā Workshop / Weta Workshop / Weta Cave | -41.3063 174.8237 | experience 4 1h45 art family indoor kids | 60 | | = | Tours show props and armour made for the Tolkien films.
      Zealandia | -41.2900 174.7535 | nature 4 2h30 wildlife nature kids | 26 | Mo-Su 09:00-17:00 | Zealandia (wildlife sanctuary) | A fenced valley shelters kākā, tuatara and kiwi.
      Mount Victoria Lookout | -41.2961 174.7943 | viewpoint 4 1h15 views hiking steps | 0 | | | Pine woods lead to a view of the whole harbour.
      Cuba Street | -41.2940 174.7755 | neighbourhood 3 1h30 food nightlife shopping evening | 0 | | = | Cafés and vintage shops surround the bucket fountain.
      The Beehive and Parliament | -41.2784 174.7767 | landmark 3 1h history architecture indoor | 0 | | Beehive (New Zealand) | Book the free tour ahead.
      Oriental Bay | -41.2910 174.7940 | beach 2 1h beaches views step-free | 0 | | = | The waterfront walk ends at a small golden beach.
      Martinborough | -41.2180 175.4590 | winery 3 4h wine food tour:1h30 | 220 | | = | Pinot noir cellars lie within cycling distance of the square.

  nz-rotorua:
    name: Rotorua
    at: -38.1368 176.2510
    fame: 4
    summary: Geysers, hot pools and Māori culture come with a smell of sulphur.
    themes: nature family wellness adventure
    nights: 3
    months: 10-4
    highs: 23 23 21 18 15 13 12 13 15 17 19 21
    rain: 95 100 100 120 120 130 140 130 110 105 90 120
    room: 120
    airports: ROT AKL
    around: car
    dishes: hāngī, rēwena bread, kūmara
    eat: Eat Streat
    sights: |
      Te Puia / Pōhutu Geyser | -38.1635 176.2510 | nature 5 2h30 nature history art kids step-free | 100 | | Pōhutu Geyser | Guides show the geyser, kiwi house and carving school.
      Wai-O-Tapu / Waiotapu / Champagne Pool | -38.3590 176.3690 | nature 5 2h30 nature science kids steps morning | 47 | | Champagne Pool | Paths loop round orange, green and yellow pools.
      Hobbiton / Hobbiton Movie Set / Matamata / Hobbingen | -37.8577 175.6800 | experience 5 2h30 family art kids car:1h | 130 | | Hobbiton Movie Set | Timed tours of the Shire sell out weeks ahead.
      Waitomo Glowworm Caves / Waitomo Caves / Waitomo | -38.2608 175.1036 | nature 5 2h nature kids steps car:2h | 81 | | Waitomo Glowworm Cave | A silent boat passes under thousands of blue lights.
      Māori Hāngī and Concert | -38.1065 176.2200 | show 4 3h history food kids evening | 170 | | | A welcome and haka precede dinner from an earth oven.
      Redwoods Treewalk / Whakarewarewa Forest | -38.1565 176.2730 | nature 4 1h30 nature kids steps | 42 | | | The hanging bridges are lit by lanterns after dark.
      Polynesian Spa | -38.1380 176.2580 | spa 3 2h wellness evening | 50 | | = | Take off silver jewellery before the lakeside pools.
      Waimangu Volcanic Valley | -38.2830 176.3900 | nature 3 3h nature hiking | 50 | | Waimangu Volcanic Rift Valley | Walk down past steaming crater lakes and ride back.
      Skyline Rotorua Luge | -38.1100 176.2180 | amusement 3 2h30 family adventure kids | 80 | | | Carts run down tracks above the lake.

  nz-taupo:
    name: Taupō / Taupo / Lake Taupo
    at: -38.6870 176.0700
    fame: 3
    summary: A town on a flooded caldera is a base for the Tongariro volcanoes.
    themes: hiking nature adventure skiing
    nights: 2
    months: 11-4
    highs: 23 23 21 17 14 12 11 12 14 16 19 21
    rain: 78 70 68 75 78 92 98 88 78 80 68 90
    room: 125
    airports: TUO ROT AKL
    around: car
    dishes: smoked trout, lamb, meat pie
    sights: |
      Tongariro Alpine Crossing / Tongariro Crossing / Tongariro / Tongariro National Park / Mount Doom | -39.1350 175.6500 | hike 5 7h30 hiking views strenuous bus:1h15 season:11-4 | 110 | | = | Book a shuttle and go only on a good forecast.
      Huka Falls | -38.6495 176.0897 | nature 4 45m nature views kids | 0 | | = | The whole Waikato River squeezes through a narrow chute.
      Mine Bay Māori Rock Carvings | -38.7400 176.0050 | boat 4 2h art views kids | 60 | | | The modern cliff carving can be seen only from the water.
      Orakei Korako | -38.4735 176.1480 | nature 3 2h nature steps | 52 | | = | A short ferry reaches silica terraces and a cave.
      Otumuheke Hot Stream | -38.6700 176.0880 | spa 3 1h15 wellness | 0 | | | Soak where hot water joins the river.
      Whakapapa / Mount Ruapehu | -39.2370 175.5570 | ski 3 6h skiing car:1h30 season:7-10 | 210 | | Whakapapa skifield | The slopes run down an active volcano.
      Craters of the Moon Taupō | -38.6460 176.0690 | nature 2 1h nature kids | 10 | | | A boardwalk crosses steaming ground.

  nz-coromandel:
    name: Coromandel / Coromandel Peninsula / Whitianga / Hahei
    at: -36.8330 175.7030
    fame: 3
    summary: A forested peninsula has white coves and hot springs under the sand.
    themes: beaches nature hiking
    nights: 2
    months: 11-4
    highs: 24 24 23 21 18 16 15 16 17 19 21 23
    rain: 95 120 150 155 145 190 220 180 150 120 100 125
    room: 130
    airports: AKL
    around: car
    dishes: oysters, smoked mussels, fish and chips
    sights: |
      Cathedral Cove | -36.8280 175.7900 | beach 5 3h beaches views hiking steps | 0 | | | Walk or take a water taxi from Hahei to the arch.
      Hot Water Beach | -36.8880 175.8230 | beach 5 2h beaches wellness kids | 0 | | = | Dig a pool within two hours of low tide.
      Hahei Beach | -36.8380 175.8080 | beach 3 3h beaches kids daily | 0 | | Hahei | Islands shelter the pinkish sand.
      New Chums Beach | -36.7020 175.6080 | beach 4 3h beaches hiking steps | 0 | | | Wade an estuary and cross a saddle to get there.
      Driving Creek Railway | -36.7370 175.5040 | experience 3 1h30 family art kids | 48 | | = | A potter built this little line up through the bush.

  nz-bay-of-islands:
    name: Bay of Islands / Paihia / Northland
    at: -35.2820 174.0910
    fame: 3
    summary: A subtropical bay for sailing is where the country's founding treaty was signed.
    themes: beaches history nature
    nights: 3
    months: 11-4
    highs: 24 25 23 21 19 17 16 16 18 19 21 23
    rain: 100 110 130 130 145 175 200 165 135 110 90 110
    room: 130
    airports: KKE AKL
    around: car
    dishes: snapper, oysters, kūmara
    sights: |
      Waitangi Treaty Grounds / Waitangi | -35.2660 174.0820 | museum 5 3h history kids step-free | 74 | Mo-Su 09:00-17:00 | Treaty House | Entry includes a guide and a performance in the meeting house.
      Hole in the Rock Cruise | -35.1650 174.3390 | boat 5 4h30 views wildlife kids | 160 | | Piercy Island | Boats pass through the arch when the sea allows.
      Russell / Kororāreka | -35.2620 174.1220 | neighbourhood 4 2h30 history food boat:15m | 18 | | Russell, New Zealand | The once lawless whaling port is now a quiet village.
      Urupukapuka Island | -35.2200 174.2320 | beach 4 4h beaches hiking kids boat:45m | 70 | | = | Grassy tracks link sheltered swimming bays.
      Cape Reinga / Ninety Mile Beach | -34.4270 172.6800 | nature 4 4h views nature tour:3h15 | 190 | | = | Two seas collide below the lighthouse.
      Tāne Mahuta / Waipoua Forest | -35.6010 173.5270 | nature 3 1h30 nature step-free car:1h45 | 0 | | = | Clean your shoes before visiting the largest living kauri.

  nz-napier:
    name: Napier / Hawke's Bay / Hawkes Bay
    at: -39.4910 176.9180
    fame: 3
    summary: A town rebuilt in Art Deco after 1931 sits among vineyards.
    themes: wine history food
    nights: 2
    months: 10-4
    highs: 24 24 23 20 17 15 14 15 17 19 21 23
    rain: 50 55 65 70 65 75 100 55 55 55 50 55
    room: 115
    airports: NPE
    around: transit
    dishes: roast lamb, fish and chips, stone fruit
    sights: |
      Napier Art Deco Quarter | -39.4910 176.9180 | neighbourhood 5 2h architecture history step-free | 0 | | | Pastel facades line Tennyson and Emerson Streets.
      Te Mata Peak | -39.700 176.908 | viewpoint 5 2h views hiking | 0 | | = | A narrow road climbs a limestone ridge.
      Mission Estate Winery | -39.5170 176.8440 | winery 4 2h wine food | 25 | | = | French missionaries founded the country's oldest winery.
      Cape Kidnappers | -39.645 177.093 | nature 4 2h wildlife views tour:1h season:9-4 | 110 | | | Thousands of gannets nest on the headland.
      National Aquarium of New Zealand | -39.5010 176.9190 | zoo 3 1h30 wildlife family kids indoor step-free | 30 | | = | Rescued little penguins live beside kiwi and tuatara.
      Bluff Hill Lookout | -39.4790 176.9200 | viewpoint 3 45m views | 0 | | | Look over the port and the whole bay.

areas:
  south-island:
    name: South Island / New Zealand South Island / South Island New Zealand / Te Waipounamu / Südinsel / Île du Sud / Isla Sur
    months: 11-4
    stops: nz-queenstown nz-te-anau nz-mount-cook nz-wanaka nz-christchurch nz-franz-josef nz-lake-tekapo nz-abel-tasman nz-kaikoura nz-dunedin nz-picton

  north-island:
    name: North Island / New Zealand North Island / North Island New Zealand / Te Ika-a-Māui / Nordinsel / Île du Nord / Isla Norte
    months: 11-4
    stops: nz-rotorua nz-auckland nz-taupo nz-wellington nz-coromandel nz-bay-of-islands nz-napier

  south-island-loop:
    name: South Island Loop / South Island Road Trip
    by: car
    months: 11-4
    route: nz-christchurch nz-lake-tekapo nz-mount-cook nz-te-anau nz-queenstown nz-wanaka nz-franz-josef nz-christchurch

  southern-scenic-route:
    name: Southern Scenic Route
    by: car
    route: nz-dunedin nz-te-anau nz-queenstown

  southern-alps:
    name: Southern Alps
    stops: nz-mount-cook nz-queenstown nz-wanaka nz-franz-josef

links: |
  nz-auckland nz-rotorua | car 3h
  nz-auckland nz-rotorua | bus 4h | 28
  nz-auckland nz-bay-of-islands | car 3h10
  nz-auckland nz-bay-of-islands | bus 4h15 | 28
  nz-auckland nz-coromandel | car 2h40
  nz-coromandel nz-rotorua | car 3h15
  nz-rotorua nz-taupo | car 1h
  nz-rotorua nz-taupo | bus 1h10 | 14
  nz-taupo nz-wellington | car 4h45
  nz-taupo nz-wellington | bus 6h30 | 35
  nz-auckland nz-wellington | train 11h | 130
  nz-wellington nz-picton | ferry 3h30 | 45
  nz-picton nz-abel-tasman | car 2h45
  nz-picton nz-kaikoura | car 2h10
  nz-picton nz-kaikoura | train 2h45 | 60 | 10-4
  nz-kaikoura nz-christchurch | car 2h30
  nz-kaikoura nz-christchurch | train 3h | 60 | 10-4
  nz-kaikoura nz-christchurch | bus 2h50 | 23
  nz-abel-tasman nz-franz-josef | car 6h30
  nz-christchurch nz-franz-josef | car 5h15
  nz-christchurch nz-lake-tekapo | car 3h
  nz-christchurch nz-lake-tekapo | bus 3h45 | 28
  nz-christchurch nz-mount-cook | car 4h10
  nz-christchurch nz-queenstown | car 6h
  nz-christchurch nz-dunedin | car 4h45
  nz-lake-tekapo nz-mount-cook | car 1h15
  nz-lake-tekapo nz-mount-cook | bus 1h30 | 30
  nz-lake-tekapo nz-queenstown | bus 4h | 35
  nz-lake-tekapo nz-franz-josef | car 6h15
  nz-mount-cook nz-franz-josef | car 6h15
  nz-mount-cook nz-franz-josef | bus 12h | 130
  nz-mount-cook nz-wanaka | car 2h30
  nz-mount-cook nz-queenstown | car 3h15
  nz-mount-cook nz-queenstown | bus 4h15 | 70
  nz-mount-cook nz-te-anau | car 5h
  nz-franz-josef nz-wanaka | car 4h
  nz-franz-josef nz-wanaka | bus 6h15 | 55
  nz-franz-josef nz-queenstown | car 5h
  nz-wanaka nz-queenstown | car 1h10
  nz-wanaka nz-queenstown | bus 1h45 | 22
  nz-wanaka nz-te-anau | car 3h
  nz-queenstown nz-te-anau | car 2h10
  nz-queenstown nz-te-anau | bus 2h45 | 28
  nz-te-anau nz-dunedin | car 3h30
  nz-queenstown nz-dunedin | car 3h40
  nz-taupo nz-napier | car 2h
  nz-taupo nz-napier | bus 2h10 | 22
  nz-napier nz-wellington | car 4h15
  nz-napier nz-wellington | bus 5h40 | 32
