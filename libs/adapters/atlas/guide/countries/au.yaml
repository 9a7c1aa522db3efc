currency: AUD
months: 3-5 9-11
stops: au-sydney au-cairns au-melbourne au-uluru au-whitsundays au-great-ocean-road au-hobart au-brisbane au-byron-bay au-perth

destinations:
  au-melbourne:
    name: Melbourne
    at: -37.815 144.966
    fame: 5
    summary: A city of laneway cafés, galleries and sport, with free trams in the centre.
    themes: city food art nightlife
    nights: 3
    months: 10-4
    highs: 27 27 25 21 18 15 15 16 18 21 23 25
    rain: 44 50 39 53 44 50 40 47 55 56 63 61
    room: 130
    airports: MEL AVV
    around: transit
    dishes: flat white, chicken parma, dim sim, smashed avocado
    eat: Flinders Lane, Fitzroy, Carlton, Chinatown
    stay: the CBD, Southbank, Fitzroy
    dayTrips: au-great-ocean-road
    sights: |
      Melbourne Laneways / Hosier Lane | -37.8166 144.9691 | neighbourhood 5 1h40 art food shopping kids | 0 | | Hosier Lane | Link Hosier Lane, Degraves Street and the Block Arcade.
      National Gallery of Victoria / NGV | -37.8226 144.9689 | gallery 5 2h art indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Australian art is in a second building at Federation Square.
      Queen Victoria Market | -37.8076 144.9568 | market 4 1h20 food shopping kids morning step-free | 0 | Tu,Th,Fr 06:00-15:00; Sa 06:00-16:00; Su 09:00-16:00 | = | The deli hall is the best part.
      Royal Botanic Gardens Melbourne | -37.8304 144.9796 | park 4 1h40 nature family kids step-free | 0 | Mo-Su 07:30-17:30 | Royal Botanic Gardens Victoria | There is a separate garden for children.
      Melbourne Cricket Ground / MCG | -37.82 144.9834 | experience 4 1h30 history family kids step-free | 38 | Mo-Su 10:00-16:00 | = | Tours do not run on major event days.
      State Library Victoria | -37.8098 144.9652 | landmark 3 45m architecture history indoor step-free | 0 | Mo-Su 10:00-18:00 | = | Look down on the domed reading room from level six.
      Melbourne Museum | -37.8033 144.9717 | museum 3 2h15 science family history indoor kids step-free | 18 | Mo-Su 09:00-17:00 | = | It has a triceratops and a strong First Peoples gallery.
      St Kilda | -37.865 144.973 | beach 3 2h beaches family kids evening | 0 | | St Kilda, Victoria | Book a free evening slot to see penguins on the pier.
      Shrine of Remembrance | -37.8305 144.9734 | landmark 3 50m history views | 0 | Mo-Su 10:00-17:00 | = | The balcony looks back to the skyline.
      Fitzroy | -37.7985 144.9785 | neighbourhood 3 1h45 nightlife food shopping evening | 0 | | Fitzroy, Victoria | Brunswick and Gertrude streets have the bars.
      Phillip Island Penguin Parade / Phillip Island / Penguin Parade | -38.5100 145.1500 | nature 4 3h wildlife kids step-free evening tour:2h | 160 | | | Little penguins cross the beach at dusk; dress warmly.
      Yarra Valley | -37.6800 145.4200 | winery 4 5h wine food tour:1h | 170 | | | Cool-climate cellars pour pinot noir and sparkling wine.
      Puffing Billy / Dandenong Ranges | -37.9075 145.3565 | experience 3 3h30 family nature kids train:1h15 | 80 | | | A steam train crosses trestle bridges through fern forest.
      Federation Square and Flinders Street Station / Federation Square | -37.8180 144.9685 | landmark 3 1h architecture art step-free | 0 | | Federation Square | The free screen museum faces the station clocks.
      Melbourne Skydeck / Eureka Tower | -37.8214 144.9645 | viewpoint 3 1h views indoor step-free kids | 36 | | Eureka Tower | The 88th floor looks across the bay.
      Brighton Bathing Boxes | -37.9200 144.9870 | beach 2 1h15 beaches views | 0 | | | Painted huts line the sand half an hour away by train.
      Grampians National Park / Grampians | -37.1600 142.5000 | hike 3 5h hiking views wildlife steps tour:3h | 150 | | | Sandstone lookouts rise above kangaroo lawns at Halls Gap.
      Old Melbourne Gaol | -37.8078 144.9653 | museum 3 1h15 history indoor steps | 38 | | = | Ned Kelly was hanged in this bluestone prison.
      Mornington Peninsula / Peninsula Hot Springs | -38.4070 144.8430 | spa 3 4h wellness wine tour:1h30 | 170 | | | Thermal pools step up a hillside near the vineyards.
      Sovereign Hill / Ballarat | -37.5765 143.8660 | museum 3 4h history family kids train:1h45 | 65 | | = | Pan for gold in a re-created 1850s town.
      Wilsons Promontory / Wilsons Prom | -39.0300 146.3200 | nature 3 5h hiking beaches wildlife car:3h | 0 | | | Climb Mount Oberon, then walk on Squeaky Beach.

  au-sydney:
    name: Sydney / Sídney
    at: -33.8688 151.2093
    fame: 5
    summary: A harbour city where public ferries are the best sightseeing and surf beaches are a bus ride away.
    themes: city beaches food family surfing
    nights: 4
    months: 2-4 9-12
    highs: 27 27 26 24 21 18 18 19 22 23 24 26
    rain: 91 132 118 114 101 142 80 75 63 68 91 73
    room: 165
    airports: SYD
    around: transit
    dishes: Sydney rock oysters, barramundi, meat pie, lamington
    eat: Surry Hills, Newtown, Haymarket, Potts Point
    stay: The Rocks, the CBD, Surry Hills, Bondi
    dayTrips: au-blue-mountains
    sights: |
      Sydney Opera House / Opéra de Sydney / Ópera de Sídney | -33.8568 151.2153 | landmark 5 1h20 architecture art indoor kids steps | 48 | Mo-Su 09:00-17:00 | = | The price is for a tour; the forecourt is free.
      Sydney Harbour Bridge / Harbour Bridge / Sydney Harbour | -33.8523 151.2108 | landmark 5 1h views architecture kids | 0 | | = | The eastern footpath is free, unlike the arch climb.
      Bondi Beach / Bondi | -33.8915 151.2767 | beach 5 2h15 beaches family kids | 0 | | = | Swim between the flags; the north end is gentler.
      Bondi to Coogee Walk | -33.896 151.2745 | nature 4 2h30 hiking views beaches morning steps | 0 | | | Six kilometres of cliffs and coves have many steps.
      Royal Botanic Garden Sydney / Mrs Macquarie's Chair | -33.8642 151.2166 | park 4 1h30 nature views family kids step-free | 0 | Mo-Su 07:00-17:00 | Royal Botanic Garden, Sydney | Continue to Mrs Macquarie's Chair for the harbour view.
      The Rocks | -33.8594 151.2085 | neighbourhood 4 1h25 history food nightlife kids steps | 0 | | The Rocks, New South Wales | Convict-era lanes have old pubs and a weekend market.
      Manly Beach / Manly | -33.797 151.2885 | beach 4 3h beaches views family kids | 0 | | = | Take the ferry from Circular Quay and walk on to Shelly Beach.
      Taronga Zoo | -33.8433 151.2413 | zoo 4 3h30 family nature views kids step-free wildlife | 53 | Mo-Su 09:30-16:30 | = | Come by ferry, start at the top and work downhill.
      Art Gallery of New South Wales | -33.8688 151.2174 | gallery 4 1h50 art indoor step-free | 0 | Mo-Su 10:00-17:00 | = | The Aboriginal art is a highlight; Wednesdays run late.
      Darling Harbour | -33.874 151.201 | neighbourhood 3 1h25 family food kids evening step-free | 0 | | = | There is a large free playground with water play.
      Australian Museum | -33.8743 151.2131 | museum 3 1h50 science family indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Dinosaurs and Australian wildlife beside Hyde Park.
      Queen Victoria Building | -33.8718 151.2067 | landmark 3 35m shopping architecture indoor kids step-free | 0 | Mo-Sa 09:00-18:00; Su 11:00-17:00 | = | Go to the top level for the clocks and dome.
      Hyde Park Barracks | -33.8696 151.2127 | museum 3 1h25 history indoor step-free | 0 | Mo-Su 10:00-17:00 | Hyde Park Barracks, Sydney | An audio trail follows the convicts who slept here.
      Museum of Contemporary Art Australia | -33.86 151.209 | gallery 2 1h10 art indoor step-free | 20 | Mo,We-Su 10:00-17:00 | = | The roof café faces the Opera House.
      SEA LIFE Sydney Aquarium | -33.8696 151.2021 | zoo 2 1h30 family nature indoor kids step-free | 50 | Mo-Su 10:00-17:00 | Sea Life Sydney Aquarium | Tickets cost less online.
      Australian National Maritime Museum | -33.8693 151.1986 | museum 3 2h history family kids | 35 | Mo-Su 10:00-16:00 | = | You can board a submarine and a destroyer.
      Watsons Bay | -33.844 151.2825 | nature 3 2h15 views hiking beaches kids steps | 0 | | = | Take the ferry and walk to Hornby Lighthouse.
      Observatory Hill | -33.8595 151.2047 | viewpoint 3 35m views kids evening | 0 | | | The lawn looks across to the bridge at sunset.
      Newtown | -33.897 151.1793 | neighbourhood 2 1h50 food nightlife shopping evening | 0 | | Newtown, New South Wales | King Street has cheap dinners and live music.
      Sydney Tower Eye | -33.8705 151.2089 | viewpoint 2 55m views indoor kids step-free | 35 | Mo-Su 10:00-19:00 | Sydney Tower | The enclosed deck shows the whole harbour's shape.
      Hunter Valley / Pokolbin | -32.7780 151.2950 | winery 3 5h wine food tour:2h15 | 210 | | | Cellar doors pour aged semillon and shiraz.
      Sydney Harbour Bridge Climb / BridgeClimb | -33.8574 151.2078 | experience 3 3h30 adventure views strenuous | 350 | | | You are clipped to the arch and cannot take a camera.
      Royal National Park / Wattamolla | -34.1370 151.1170 | nature 3 4h hiking beaches steps car:1h | 12 | | Wattamolla | Sandstone cliffs and a lagoon lie just south of the city.
      Sydney Whale Watching | -33.8400 151.3300 | boat 3 3h wildlife season:5-11 | 100 | | | Migrating humpbacks pass just outside the Heads.
      Barangaroo Reserve | -33.8570 151.2015 | park 2 1h views food step-free | 0 | | | A sandstone foreshore path leads to the restaurants.
      Jervis Bay / Hyams Beach | -35.1020 150.6930 | beach 3 4h beaches wildlife car:2h45 | 0 | | Hyams Beach | Very white sand edges a bay with resident dolphins.

  au-blue-mountains:
    name: Blue Mountains / Katoomba / Blue Mountains National Park
    at: -33.7150 150.3115
    fame: 4
    summary: Sandstone cliffs and eucalyptus valleys are two hours from Sydney by train.
    themes: nature hiking mountains
    nights: 2
    months: 9-5
    highs: 24 23 21 17 14 11 10 12 15 18 20 23
    rain: 160 185 170 115 95 115 80 75 72 92 112 122
    room: 135
    airports: SYD
    around: transit
    dishes: meat pie, scones with cream, Bilpin cider
    stay: Katoomba, Leura
    sights: |
      Three Sisters / Echo Point | -33.7325 150.3120 | viewpoint 5 1h views nature step-free kids | 0 | | Three Sisters (Australia) | Come early or late to miss the coaches.
      Scenic World | -33.7285 150.3010 | experience 4 2h30 views family kids | 62 | | Katoomba Scenic World | A very steep railway drops to a rainforest boardwalk.
      Wentworth Falls | -33.7270 150.3740 | hike 4 2h30 hiking views steps | 0 | | Wentworth Falls (waterfall) | Cliff-cut stairs descend beside the tiered fall.
      Grand Canyon Track Blackheath | -33.6550 150.3230 | hike 4 3h30 hiking nature strenuous | 0 | | | The six-kilometre loop follows a ferny slot.
      Govetts Leap | -33.6280 150.3115 | viewpoint 4 45m views step-free | 0 | | | The lookout faces the wilder Grose Valley.
      Leura Village | -33.7135 150.3310 | neighbourhood 2 1h15 food shopping | 0 | | Leura, New South Wales | Cafés line a street of cherry trees.

  au-great-ocean-road:
    name: Great Ocean Road / Apollo Bay
    at: -38.7560 143.6690
    fame: 4
    summary: A cliff-side drive runs from surf towns through rainforest to limestone stacks.
    themes: nature beaches wildlife surfing
    nights: 2
    months: 10-4
    highs: 22 22 21 18 16 14 13 14 16 18 19 20
    rain: 52 50 66 80 98 108 117 128 108 97 80 63
    room: 135
    airports: MEL AVV
    around: car
    dishes: crayfish, scallop pie, fish and chips
    stay: Apollo Bay, Lorne, Port Campbell
    sights: |
      Twelve Apostles / 12 Apostles / Zwölf Apostel | -38.6650 143.1045 | viewpoint 5 1h15 views nature step-free kids | 0 | | The Twelve Apostles (Victoria) | The stacks are quietest before the day tours arrive.
      Loch Ard Gorge | -38.6465 143.0705 | nature 4 1h15 views history | 0 | | = | Short paths lead to lookouts over a shipwreck cove.
      London Bridge and the Grotto | -38.6230 142.9310 | viewpoint 3 1h views nature steps | 0 | | London Bridge (Victoria) | The arch lost its link to land in 1990.
      Cape Otway Lightstation | -38.8567 143.5118 | landmark 3 1h30 history views steps kids | 22 | | Cape Otway Lighthouse | Look for koalas along the access road.
      Maits Rest Rainforest Walk | -38.7555 143.5550 | nature 3 40m nature kids | 0 | | | A short loop passes tree ferns and myrtle beech.
      Kennett River | -38.6670 143.8620 | nature 3 45m wildlife kids | 0 | | | Wild koalas doze along Grey River Road.
      Lorne and Teddy's Lookout / Lorne | -38.5530 143.9790 | viewpoint 3 1h30 views beaches | 0 | | | The platform looks down on the winding road.
      Bells Beach | -38.3690 144.2820 | beach 3 45m surfing views steps | 0 | | Bells Beach, Victoria | Watch experts on the Easter contest's wave.

  au-cairns:
    name: Cairns
    at: -16.9203 145.7750
    fame: 4
    summary: The main port for the Great Barrier Reef has rainforest behind it, but no town beach.
    themes: diving nature adventure wildlife family
    nights: 4
    months: 5-10
    highs: 32 32 31 30 28 27 26 27 29 30 31 32
    rain: 390 470 390 190 85 42 33 26 30 55 90 190
    room: 120
    airports: CNS
    around: transit
    dishes: barramundi, mud crab, coral trout, mango
    eat: the Esplanade, Grafton Street
    dayTrips: au-port-douglas
    sights: |
      Great Barrier Reef / Outer Barrier Reef / Grande Barrière de Corail / Gran Barrera de Coral / Grande barriera corallina | -16.8500 146.2300 | boat 5 5h diving wildlife nature kids boat:1h30 | 280 | | | Do not fly for a day after diving.
      Kuranda Scenic Railway and Skyrail / Kuranda / Skyrail | -16.8190 145.6380 | experience 4 6h30 views nature kids | 145 | | Kuranda, Queensland | Go up by train past Barron Falls and return by cableway.
      Fitzroy Island / Nudey Beach | -16.9330 145.9900 | beach 4 5h beaches diving hiking kids boat:45m | 105 | | Fitzroy Island (Queensland) | Turtles feed on coral just off the shore.
      Green Island | -16.7600 145.9730 | beach 3 4h beaches diving kids boat:45m | 115 | | Green Island (Queensland) | The forested coral cay suits timid snorkellers.
      Atherton Tablelands / Millaa Millaa Falls | -17.4950 145.6110 | nature 4 6h nature wildlife tour:1h30 | 140 | | Millaa Millaa Falls | Swim at waterfalls and crater lakes, and look for platypus.
      Cairns Esplanade Lagoon | -16.9195 145.7785 | park 3 2h family beaches kids step-free | 0 | | | The free pool is safe from crocodiles and stingers.
      Palm Cove | -16.7450 145.6710 | beach 3 3h beaches food kids | 0 | | Palm Cove, Queensland | Swim inside the net from November to May.
      Cairns Botanic Gardens | -16.8995 145.7475 | park 3 1h30 nature | 0 | | Flecker Botanical Gardens | Gingers and palms adjoin a swamp boardwalk.
      Cairns Aquarium | -16.9180 145.7735 | zoo 2 1h45 wildlife indoor kids step-free | 58 | | = | Tanks follow local rivers out to the reef.

  au-port-douglas:
    name: Port Douglas
    at: -16.4840 145.4640
    fame: 3
    summary: A small resort town sits between the outer reef and the Daintree.
    themes: diving nature beaches romance
    nights: 3
    months: 5-10
    highs: 31 31 30 29 27 26 25 26 27 29 30 31
    rain: 400 430 420 200 72 47 26 24 32 52 105 210
    room: 165
    airports: CNS
    around: transit
    dishes: prawns, barramundi, tropical fruit ice cream
    sights: |
      Daintree Rainforest / Daintree / Cape Tribulation | -16.0800 145.4700 | nature 5 6h nature wildlife tour:1h45 | 230 | | Cape Tribulation, Queensland | Ancient forest meets the sea beyond the cable ferry.
      Agincourt Reef | -16.0300 145.8400 | boat 5 5h diving wildlife boat:1h30 | 310 | | | Ribbon reefs on the shelf edge have clear water.
      Mossman Gorge | -16.4720 145.3310 | nature 4 2h30 nature hiking kids | 16 | | | A shuttle reaches granite pools on Kuku Yalanji land.
      Four Mile Beach | -16.4920 145.4680 | beach 4 3h beaches kids daily | 0 | | | The sand is firm enough to cycle on.
      Low Isles | -16.3850 145.5600 | boat 3 4h diving beaches kids boat:1h | 230 | | | A sheltered lagoon and lighthouse make an easy reef day.
      Daintree River Cruise | -16.2600 145.3900 | boat 3 1h15 wildlife kids car:45m | 38 | | | Crocodiles bask at low tide in winter.
      Wildlife Habitat Port Douglas | -16.5290 145.4580 | zoo 3 2h wildlife kids step-free | 48 | | | See cassowaries and tree kangaroos at close range.

  au-whitsundays:
    name: Whitsundays / Airlie Beach / Whitsunday Islands / Airlie
    at: -20.2680 148.7180
    fame: 4
    summary: Boats leave Airlie Beach for 74 islands and the white sand of Whitehaven.
    themes: beaches island diving romance
    nights: 3
    months: 5-11
    highs: 31 30 29 28 25 23 23 24 26 28 30 31
    rain: 270 350 250 130 85 55 32 26 22 38 80 170
    room: 150
    airports: PPP HTI
    around: transit
    dishes: coral trout, Moreton Bay bugs, Bowen mango
    sights: |
      Whitehaven Beach / Hill Inlet | -20.2830 149.0380 | beach 5 5h beaches views kids boat:1h15 | 220 | | = | Choose a trip that includes the Hill Inlet lookout.
      Heart Reef | -19.7770 149.2470 | experience 4 30m views flight:30m | 340 | | | The heart can be seen only from the air.
      Whitsundays Sailing Trip | -20.1100 148.9200 | boat 4 2d diving beaches adventure | 600 | | | Sleep aboard and snorkel off Hook Island.
      Hardy Reef | -19.7400 149.1900 | boat 3 4h diving wildlife boat:3h | 320 | | | The outer reef pontoon is a long crossing away.
      Hamilton Island | -20.3480 148.9570 | beach 3 5h beaches views kids boat:1h | 140 | | Hamilton Island (Queensland) | Swim at Catseye Beach or climb Passage Peak.
      Airlie Beach Lagoon | -20.2670 148.7160 | park 3 2h30 beaches kids step-free daily | 0 | | | The free pool has no stingers.
      Cedar Creek Falls | -20.4070 148.6940 | nature 2 1h30 nature season:1-6 | 0 | | | The swimming hole needs recent rain.

  au-noosa:
    name: Noosa / Noosa Heads / Sunshine Coast
    at: -26.3880 153.0910
    fame: 3
    summary: A low-rise surf resort has a national park at the end of its main street.
    themes: beaches surfing nature family
    nights: 3
    months: 4-12
    highs: 29 29 28 26 24 22 21 22 24 26 27 28
    rain: 160 220 200 155 150 115 75 70 55 85 90 145
    room: 190
    airports: MCY BNE
    around: transit
    dishes: Mooloolaba prawns, spanner crab, macadamias
    sights: |
      Noosa National Park | -26.3810 153.1080 | hike 5 3h hiking wildlife views morning | 0 | | = | The coast path passes coves, dolphins and sometimes koalas.
      Noosa Main Beach | -26.3855 153.0900 | beach 4 4h beaches surfing kids daily | 0 | | | Facing north keeps the waves gentle.
      Sunshine Beach | -26.4060 153.1130 | beach 3 3h beaches surfing | 0 | | Sunshine Beach, Queensland | The open ocean side has bigger surf.
      Noosa Everglades | -26.2000 153.0300 | boat 3 5h nature wildlife | 150 | | | Paddle on still, tea-coloured water.
      Australia Zoo | -26.8360 152.9600 | zoo 4 5h wildlife kids step-free bus:1h | 100 | Mo-Su 09:00-17:00 | = | The Irwin family's zoo has a midday crocodile show.
      Eumundi Markets | -26.4765 152.9520 | market 3 2h shopping food | 0 | We,Sa 08:00-14:00 | | Hundreds of makers set up under fig trees.

  au-kgari:
    name: K'gari / Fraser Island / Hervey Bay / Kgari
    at: -25.2830 152.8700
    fame: 3
    summary: The world's largest sand island is toured by four-wheel drive from Hervey Bay.
    themes: nature island adventure wildlife
    nights: 3
    months: 4-11
    highs: 30 30 29 27 25 23 22 23 25 27 28 30
    rain: 130 155 135 80 100 80 45 48 35 75 65 115
    room: 120
    airports: HVB BNE
    around: transit
    dishes: Hervey Bay scallops, prawns, whiting
    sights: |
      Lake McKenzie / Boorangoora | -25.4470 153.0560 | nature 5 4h beaches nature kids tour:2h | 280 | | = | Rainwater fills a white-sand lake; keep children close because of dingoes.
      75 Mile Beach and Maheno Wreck / Maheno Shipwreck / Eli Creek | -25.2670 153.2385 | experience 4 2d adventure nature | 600 | | | Drive the beach to Eli Creek, but never swim in the sea.
      Hervey Bay Whale Watching | -24.9500 153.1000 | boat 5 3h wildlife kids boat:1h season:7-10 | 160 | | | Humpbacks rest here with their calves.
      Urangan Pier | -25.2800 152.9050 | landmark 2 50m views step-free | 0 | | = | Rays show in the shallows below.
      Torquay Beach Hervey Bay | -25.2820 152.8680 | beach 3 3h beaches kids daily | 0 | | | The island keeps this water flat.

  au-brisbane:
    name: Brisbane / Brissie
    at: -27.4698 153.0251
    fame: 3
    summary: A warm river city has galleries, koalas and sand islands offshore.
    themes: city family art wildlife
    nights: 2
    months: 4-11
    highs: 30 30 29 27 25 22 22 24 26 27 28 30
    rain: 140 180 130 60 70 57 30 35 30 85 100 135
    room: 135
    airports: BNE
    around: transit
    dishes: Moreton Bay bugs, mud crab, lamington
    eat: Fortitude Valley, West End, Howard Smith Wharves
    stay: the CBD, South Bank
    dayTrips: au-gold-coast
    sights: |
      South Bank Parklands | -27.4785 153.0230 | park 5 2h family beaches food kids step-free | 0 | | = | A free artificial beach faces the skyline.
      Lone Pine Koala Sanctuary | -27.5335 152.9690 | zoo 4 3h wildlife kids step-free | 59 | Mo-Su 09:00-17:00 | = | Come by river and hand-feed the kangaroos.
      QAGOMA / Gallery of Modern Art Brisbane | -27.4707 153.0170 | gallery 4 2h art indoor kids step-free | 0 | Mo-Su 10:00-17:00 | Queensland Gallery of Modern Art | Two galleries are strong in Asian and Pacific art.
      Story Bridge and Howard Smith Wharves | -27.4620 153.0355 | neighbourhood 3 1h30 views food nightlife evening | 0 | | Story Bridge | Bars fill old sheds beneath the bridge.
      Mount Coot-tha Lookout | -27.4850 152.9590 | viewpoint 3 1h30 views nature step-free | 0 | | | Stop at the botanic gardens on the way up.
      Moreton Island / Tangalooma Wrecks | -27.1630 153.3690 | beach 4 6h beaches diving adventure boat:1h15 | 190 | | | Snorkel round scuttled ships and slide down dunes.
      North Stradbroke Island / Minjerribah | -27.4350 153.5440 | nature 3 5h beaches wildlife boat:1h45 | 35 | | Point Lookout, Queensland | The gorge walk looks down on turtles and passing whales.
      Kangaroo Point Cliffs | -27.4790 153.0340 | viewpoint 3 1h views evening | 0 | | = | Climbers scale a lit quarry face opposite the towers.
      Brisbane City Botanic Gardens | -27.4755 153.0300 | park 2 1h nature step-free | 0 | | City Botanic Gardens | Water dragons bask beside the riverside paths.
      Brisbane City Hall | -27.4689 153.0236 | museum 2 1h history views indoor | 0 | | = | An old lift goes up the clock tower for free.

  au-gold-coast:
    name: Gold Coast / Surfers Paradise
    at: -28.0020 153.4290
    fame: 4
    summary: Towers, theme parks and long surf beaches back onto rainforest.
    themes: beaches family surfing nightlife
    nights: 3
    months: 3-12
    highs: 29 29 28 26 24 22 21 22 24 25 27 28
    rain: 140 185 150 115 105 110 50 52 42 90 105 135
    room: 145
    airports: OOL BNE
    around: transit
    dishes: king prawns, fish and chips, Moreton Bay bugs
    eat: Burleigh Heads, Broadbeach
    stay: Broadbeach, Surfers Paradise, Burleigh Heads
    sights: |
      Surfers Paradise Beach | -28.0020 153.4320 | beach 5 4h beaches surfing kids daily | 0 | | Surfers Paradise | Towers shade the sand by late afternoon.
      Burleigh Heads | -28.0900 153.4570 | beach 4 4h beaches surfing hiking kids daily | 0 | | Burleigh Heads, Queensland | Walk round the headland to calm Tallebudgera Creek.
      Coolangatta and Snapper Rocks | -28.1630 153.5480 | beach 3 3h surfing beaches | 0 | | Snapper Rocks | Sheltered Rainbow Bay adjoins a famous point break.
      Warner Bros. Movie World / Movie World | -27.9070 153.3130 | amusement 4 7h family adventure kids | 115 | | = | The coast's biggest roller coasters are here.
      Dreamworld | -27.8630 153.3150 | amusement 3 7h family kids | 109 | | Dreamworld (Australia) | Thrill rides share the park with young children's areas.
      Sea World Gold Coast | -27.9570 153.4250 | amusement 3 6h family kids | 115 | | Sea World (Australia) | Rides and marine exhibits occupy the Spit.
      Currumbin Wildlife Sanctuary | -28.1360 153.4885 | zoo 3 3h30 wildlife kids step-free | 65 | | = | Wild lorikeets land on visitors at feeding time.
      SkyPoint | -28.0063 153.4297 | viewpoint 3 1h views indoor step-free | 36 | | Q1 (building) | The 77th floor shows the whole strip.
      Springbrook National Park | -28.1900 153.2700 | nature 4 4h nature hiking steps tour:1h | 130 | | = | Waterfalls drop off an old volcano's rim.

  au-byron-bay:
    name: Byron Bay / Byron
    at: -28.6430 153.6130
    fame: 4
    summary: A surf and yoga town sits beneath the mainland's easternmost lighthouse.
    themes: beaches surfing wellness nightlife
    nights: 3
    months: 9-5
    highs: 28 28 27 24 22 20 19 21 23 24 26 27
    rain: 160 190 210 185 175 170 100 85 62 100 115 140
    room: 190
    airports: BNK OOL
    around: transit
    dishes: macadamias, Ballina prawns, açaí bowl
    sights: |
      Cape Byron Lighthouse | -28.6385 153.6364 | hike 5 2h views hiking wildlife steps morning | 0 | | Cape Byron Light | Humpbacks pass below the loop walk from June to October.
      Byron Main Beach | -28.6400 153.6150 | beach 4 4h beaches kids daily | 0 | | | Buskers play on the grass at sunset.
      The Pass | -28.6375 153.6280 | beach 4 3h surfing beaches daily | 0 | | | Long easy waves draw crowds of longboarders.
      Wategos Beach | -28.6355 153.6335 | beach 4 3h beaches kids | 0 | | | Walk in, as parking is scarce.
      Julian Rocks | -28.6110 153.6290 | boat 4 3h diving wildlife | 120 | | | Leopard sharks come in summer and grey nurses in winter.
      Minyon Falls | -28.6130 153.3900 | nature 3 2h30 nature hiking tour:50m | 90 | | = | The creek drops 100 metres into palm forest.

  au-uluru:
    name: Uluru / Ayers Rock / Yulara / Uluru-Kata Tjuta National Park
    at: -25.2410 130.9850
    fame: 5
    summary: The sacred red monolith rises from the desert, with all lodging at Yulara.
    themes: desert nature hiking
    nights: 3
    months: 4-9
    highs: 38 37 34 30 24 20 21 24 29 32 35 37
    rain: 28 38 35 14 13 17 17 5 8 21 34 42
    room: 260
    airports: AYQ
    around: car
    dishes: kangaroo, damper, quandong, wattleseed
    sights: |
      Uluru Base Walk / Uluru Rock / Uluru / Ayers Rock | -25.3444 131.0369 | hike 5 3h30 hiking nature history morning | 38 | | Uluru | Finish the flat ten kilometres early; the pass lasts three days.
      Uluru Sunset Viewing Area | -25.3370 131.0050 | viewpoint 5 1h15 views step-free kids evening | 0 | | | Arrive an hour early to watch the colour change.
      Kata Tjuta / The Olgas / Valley of the Winds | -25.2900 130.7350 | hike 5 4h hiking views strenuous morning | 0 | | = | The full circuit closes at eleven on hot days.
      Field of Light | -25.2560 131.0100 | show 4 1h30 art kids night | 55 | | | Fifty thousand glass stems glow in the desert.
      Uluru-Kata Tjuta Cultural Centre | -25.3590 131.0170 | museum 3 1h15 history art indoor step-free | 0 | | | The Anangu owners explain their law and land.
      Walpa Gorge | -25.3000 130.7250 | hike 3 1h15 hiking nature steps afternoon | 0 | | | A short stony path runs between the tallest domes.
      Kings Canyon / Watarrka National Park / Kings Canyon Rim Walk | -24.2510 131.5750 | hike 4 4h hiking views strenuous morning tour:3h30 | 290 | | Kings Canyon (Northern Territory) | A steep first climb starts the six-kilometre rim walk.

  au-alice-springs:
    name: Alice Springs
    at: -23.7000 133.8810
    fame: 3
    summary: The outback's main town lies between gorges and desert art communities.
    themes: desert nature hiking art
    nights: 2
    months: 4-9
    highs: 37 36 33 29 23 20 20 23 28 31 34 36
    rain: 45 42 28 17 17 11 13 5 8 19 33 41
    room: 115
    airports: ASP
    around: car
    dishes: camel burger, kangaroo, damper
    sights: |
      Ormiston Gorge / West MacDonnell Ranges / Tjoritja | -23.6320 132.7270 | nature 5 4h nature hiking steps car:1h40 | 10 | | | Swim here and at Ellery Creek on the way.
      Simpsons Gap | -23.6780 133.7190 | nature 4 1h nature wildlife kids | 10 | | = | Rock wallabies appear early and late.
      Standley Chasm | -23.7170 133.4700 | nature 3 1h30 nature hiking steps | 12 | | = | The walls glow red around midday.
      Alice Springs Desert Park | -23.7065 133.8325 | zoo 4 3h wildlife nature kids step-free morning | 40 | | = | The nocturnal house shows bilbies and thorny devils.
      Alice Springs Telegraph Station | -23.6715 133.8865 | museum 3 1h15 history | 17 | | = | The town began at these stone buildings.
      Royal Flying Doctor Service Museum | -23.7040 133.8785 | museum 3 1h history science indoor step-free | 23 | | | See how medicine reaches remote stations.
      Anzac Hill | -23.6945 133.8820 | viewpoint 3 30m views afternoon | 0 | | | The memorial looks towards Heavitree Gap.

  au-darwin:
    name: Darwin
    at: -12.4630 130.8420
    fame: 3
    summary: The tropical northern capital is the base for Kakadu and Litchfield.
    themes: nature wildlife adventure
    nights: 4
    months: 5-9
    highs: 32 32 32 33 32 31 31 32 33 34 34 33
    rain: 460 400 315 105 20 2 1 4 16 70 143 270
    room: 125
    airports: DRW
    around: transit
    dishes: laksa, barramundi, mud crab
    sights: |
      Kakadu National Park / Kakadu / Ubirr / Yellow Water | -12.8600 132.8100 | nature 5 3d nature wildlife history steps season:5-10 | 1100 | | | Three days cover rock art, wetlands and plunge pools.
      Litchfield National Park / Litchfield | -13.0990 130.7840 | nature 5 6h nature kids tour:1h30 | 180 | | | Swim at Florence Falls and Buley Rockhole when signs allow.
      Mindil Beach Sunset Market | -12.4450 130.8310 | market 4 2h food shopping kids evening season:5-10 | 0 | Th,Su 16:00-21:00 | Mindil Beach | Carry Asian street food onto the sand for sunset.
      Museum and Art Gallery of the Northern Territory | -12.4375 130.8335 | museum 4 1h45 art history indoor step-free | 0 | Mo-Su 10:00-16:00 | = | Aboriginal art sits beside the story of Cyclone Tracy.
      Adelaide River Crocodile Cruise | -12.6600 131.3360 | boat 3 1h15 wildlife kids tour:1h | 130 | | | Wild saltwater crocodiles leap for bait.
      Darwin Waterfront | -12.4675 130.8465 | park 3 2h family food kids step-free | 0 | | | A netted lagoon and wave pool offer safe swimming.
      Katherine Gorge / Nitmiluk National Park | -14.3130 132.4250 | boat 3 3h30 nature views tour:3h45 season:5-10 | 330 | | | Boats pass between sandstone walls on Jawoyn land.

  au-adelaide:
    name: Adelaide
    at: -34.9260 138.6000
    fame: 3
    summary: A festival city ringed by parks has three wine regions within an hour.
    themes: wine food city art
    nights: 3
    months: 10-4
    highs: 30 30 27 23 19 16 16 17 20 23 26 28
    rain: 20 20 25 38 60 78 72 66 57 40 30 28
    room: 120
    airports: ADL
    around: transit
    dishes: King George whiting, pie floater, Coffin Bay oysters
    eat: Gouger Street, Peel Street, the East End
    sights: |
      Barossa Valley / Barossa | -34.5250 138.9580 | winery 5 6h wine food tour:1h | 180 | | | Some of the world's oldest shiraz vines grow around Tanunda.
      Adelaide Central Market | -34.9295 138.5975 | market 4 1h15 food indoor step-free morning | 0 | Tu-Fr 09:00-17:30; Sa 07:00-15:00 | = | Come hungry for cheese, smallgoods and breakfast.
      McLaren Vale | -35.2050 138.5600 | winery 4 5h wine food tour:45m | 160 | | | Grenache vineyards run almost to the sea.
      Art Gallery of South Australia | -34.9206 138.6040 | gallery 4 1h30 art indoor step-free | 0 | Mo-Su 10:00-17:00 | = | Old and new works are hung together by theme.
      Adelaide Botanic Garden | -34.9180 138.6110 | park 3 1h15 nature step-free kids | 0 | | = | Find the Victorian palm house and giant waterlilies.
      Glenelg Beach | -34.9805 138.5110 | beach 3 3h beaches kids afternoon | 0 | | Glenelg, South Australia | The tram ends at the jetty.
      Hahndorf / Adelaide Hills | -35.0290 138.8100 | neighbourhood 3 3h food history wine | 0 | | Hahndorf, South Australia | Lutheran settlers' cottages now hold bakeries and pubs.
      Adelaide Oval | -34.9156 138.5961 | experience 2 1h30 history | 28 | | = | Tours go inside the old scoreboard.

  au-kangaroo-island:
    name: Kangaroo Island / Kingscote
    at: -35.6550 137.6360
    fame: 3
    summary: A big, empty island has sea lions, koalas and wind-carved rocks.
    themes: wildlife island nature beaches
    nights: 3
    months: 10-4
    highs: 25 25 23 21 18 16 15 16 17 20 22 24
    rain: 15 17 24 30 55 72 72 62 45 32 22 20
    room: 150
    airports: KGC ADL
    around: car
    dishes: marron, Ligurian honey, King George whiting
    sights: |
      Remarkable Rocks / Flinders Chase National Park | -36.0480 136.7570 | nature 5 3h nature views kids car:1h30 | 14 | | | Continue from the boulders to the fur seals at Admirals Arch.
      Seal Bay | -35.9940 137.3170 | nature 5 1h30 wildlife kids | 43 | | Seal Bay Conservation Park | Rangers lead you onto a beach of sea lions.
      Stokes Bay | -35.6230 137.2080 | beach 4 3h beaches kids steps | 0 | | | A passage through boulders opens on a sheltered pool.
      Vivonne Bay | -35.9820 137.1800 | beach 3 2h beaches views | 0 | | Vivonne Bay, South Australia | Swim near the jetty, away from the undertow.
      Emu Bay | -35.5930 137.5250 | beach 3 3h beaches kids | 0 | | Emu Bay, South Australia | Shallow water fronts a long, firm beach.
      Little Sahara | -35.9510 137.2440 | experience 2 1h30 adventure kids | 37 | | = | Hire a board for the inland dunes.

  au-hobart:
    name: Hobart
    at: -42.8830 147.3310
    fame: 4
    summary: Tasmania's harbour capital has a provocative museum and wild coasts nearby.
    themes: food art nature history
    nights: 4
    months: 11-4
    highs: 23 22 21 18 15 13 13 14 16 18 19 21
    rain: 44 38 38 42 40 48 47 62 55 55 48 52
    room: 140
    airports: HBA
    around: transit
    dishes: scallop pie, oysters, wallaby, Tasmanian whisky
    eat: Salamanca, North Hobart
    stay: the waterfront, Battery Point
    sights: |
      MONA / Museum of Old and New Art | -42.8127 147.2612 | gallery 5 4h art architecture indoor step-free | 39 | Th-Mo 10:00-17:00 | Museum of Old and New Art | Arrive by ferry at the galleries cut into sandstone.
      Mount Wellington / kunanyi | -42.8960 147.2370 | viewpoint 4 2h30 views hiking | 0 | | Mount Wellington (Tasmania) | The summit is about ten degrees colder than town.
      Salamanca Market | -42.8865 147.3320 | market 4 2h food shopping step-free | 0 | Sa 08:30-15:00 | = | Stalls run beside Georgian warehouses on Saturdays.
      Port Arthur / Port Arthur Historic Site | -43.1470 147.8510 | ruins 5 4h30 history tour:1h30 | 160 | Mo-Su 09:00-17:00 | Port Arthur, Tasmania | The convict settlement's ticket includes a harbour cruise.
      Bruny Island | -43.2700 147.3480 | nature 4 6h food nature wildlife tour:1h30 | 220 | | | Stop for oysters, cheese and the view from the Neck.
      Battery Point | -42.8900 147.3330 | neighbourhood 3 1h15 history architecture | 0 | | Battery Point, Tasmania | Kelly's Steps lead to seamen's cottages.
      Cascades Female Factory | -42.8938 147.2993 | ruins 3 1h15 history | 25 | | = | Guides tell the story of transported women.
      Bonorong Wildlife Sanctuary | -42.7080 147.2700 | zoo 3 2h wildlife kids | 36 | | | Meet rescued Tasmanian devils and wombats.
      Mount Field National Park / Russell Falls | -42.6770 146.7120 | nature 3 3h30 nature hiking tour:1h15 | 140 | | Russell Falls | Easy paths reach waterfalls and giant swamp gums.
      Three Capes Track | -43.2100 148.0000 | hike 3 4d hiking views strenuous | 625 | | | Booked huts line a walk along very high sea cliffs.

  au-freycinet:
    name: Freycinet / Coles Bay / Freycinet National Park
    at: -42.1240 148.2880
    fame: 3
    summary: Pink granite peaks shelter white beaches on Tasmania's dry east coast.
    themes: nature hiking beaches
    nights: 2
    months: 11-4
    highs: 22 22 21 19 17 15 14 15 17 18 19 21
    rain: 55 50 55 52 48 58 48 50 45 52 60 65
    room: 170
    airports: HBA LST
    around: car
    dishes: oysters, mussels, crayfish
    sights: |
      Wineglass Bay | -42.1650 148.3000 | hike 5 3h30 hiking views beaches steps morning | 24 | | | A thousand steps drop from the lookout to the sand.
      Cape Tourville | -42.1230 148.3430 | viewpoint 4 40m views step-free | 0 | | Cape Tourville Lighthouse | A short boardwalk circles the lighthouse.
      Honeymoon Bay | -42.1380 148.2990 | beach 3 2h beaches kids afternoon | 0 | | | The granite cove faces the sunset.
      Friendly Beaches | -41.9900 148.2870 | beach 3 1h30 beaches nature | 0 | | | Wallabies graze behind miles of empty sand.
      Bicheno Penguins | -41.8700 148.3030 | nature 3 1h15 wildlife kids evening | 50 | | Bicheno, Tasmania | Guides lead small groups to the burrows after dusk.
      Bay of Fires / Binalong Bay | -41.2490 148.3100 | beach 4 3h30 beaches views car:1h45 | 0 | | Binalong Bay | Orange lichen coats boulders between white coves.

  au-cradle-mountain:
    name: Cradle Mountain / Cradle Mountain-Lake St Clair National Park
    at: -41.5830 145.9350
    fame: 3
    summary: Glacial lakes and wombat moors lie under a jagged peak; snow can fall in any month.
    themes: hiking mountains wildlife nature
    nights: 2
    months: 11-4
    highs: 17 18 15 11 8 6 5 6 8 10 13 15
    rain: 145 120 150 210 270 270 310 310 275 245 190 170
    room: 210
    airports: LST DPO
    around: car
    dishes: Tasmanian salmon, wallaby, leatherwood honey
    sights: |
      Dove Lake Circuit / Dove Lake | -41.6600 145.9610 | hike 5 3h hiking views steps kids | 45 | | Dove Lake (Tasmania) | Take the park shuttle to the six-kilometre loop.
      Marions Lookout | -41.6610 145.9500 | hike 4 3h30 hiking views strenuous season:10-5 | 0 | | | A chain helps on the steep pitch above Crater Lake.
      Ronny Creek | -41.6360 145.9490 | nature 4 1h wildlife kids afternoon | 0 | | | Wombats graze beside the boardwalk late in the day.
      Tasmanian Devil Sanctuary at Cradle | -41.5890 145.9330 | zoo 3 1h15 wildlife kids | 30 | | | Keepers breed devils and quolls for conservation.
      Overland Track | -41.8300 146.0450 | hike 4 6d hiking nature strenuous season:10-5 | 450 | | | Book when permits open and carry all your food.
      Cataract Gorge / Launceston | -41.4460 147.1200 | nature 3 2h30 nature views kids car:2h | 0 | | = | See Launceston's gorge on the way to the airport.
    stages: |
      Overland Track | Waterfall Valley -41.715 145.947, Lake Windermere -41.772 145.957, Pelion Hut -41.830 146.046, Kia Ora Hut -41.892 146.082, Windy Ridge -41.932 146.089, Narcissus Hut -42.012 146.102

  au-perth:
    name: Perth
    at: -31.9530 115.8590
    fame: 4
    summary: A sunny, remote city has Indian Ocean beaches and quokkas offshore.
    themes: city beaches wine family
    nights: 4
    months: 9-4
    highs: 31 32 30 26 22 19 18 19 21 24 27 30
    rain: 17 13 20 36 87 127 147 123 80 39 24 10
    room: 140
    airports: PER
    around: transit
    dishes: western rock lobster, chilli mussels, dhufish
    eat: Northbridge, Fremantle, Leederville
    stay: the CBD, Fremantle
    sights: |
      Rottnest Island / Rottnest / Wadjemup | -31.9960 115.5400 | beach 5 6h beaches wildlife kids boat:45m | 130 | | = | Cycle between snorkelling bays, and do not touch the quokkas.
      Kings Park | -31.9600 115.8420 | park 5 2h15 nature views kids step-free | 0 | | Kings Park, Western Australia | Wildflowers peak in September above the Swan River.
      Fremantle / Fremantle Markets | -32.0560 115.7490 | neighbourhood 4 3h history food shopping | 0 | | Fremantle Markets | The old port's markets open from Friday to Sunday.
      Fremantle Prison | -32.0550 115.7535 | museum 4 1h30 history steps | 24 | Mo-Su 09:00-17:00 | = | Convicts built a gaol that was used until 1991.
      Cottesloe Beach | -31.9950 115.7510 | beach 4 3h beaches kids daily morning | 0 | | = | Swim before the afternoon wind arrives.
      WA Museum Boola Bardip | -31.9497 115.8625 | museum 3 2h history science indoor kids step-free | 15 | | Western Australian Museum | A blue whale skeleton hangs in the old hall.
      Swan Valley | -31.8400 116.0100 | winery 3 4h wine food tour:30m | 130 | | | Small family wineries lie on the city's edge.
      The Pinnacles / Pinnacles Desert / Nambung National Park | -30.6040 115.1580 | nature 4 3h nature views kids tour:2h15 | 180 | | The Pinnacles (Western Australia) | Thousands of limestone spikes stand in yellow sand.
      Wave Rock | -32.4430 118.8970 | nature 2 2h nature tour:4h | 220 | | = | The curved granite wall is a very long drive inland.
      Elizabeth Quay | -31.9585 115.8570 | neighbourhood 3 1h views food step-free evening | 0 | | = | A twin-arched footbridge crosses the inlet.
      Perth Mint | -31.9573 115.8692 | museum 3 1h history indoor kids | 26 | | = | Watch molten gold poured into a bar.
      Scarborough Beach Perth | -31.8940 115.7550 | beach 3 3h beaches surfing | 0 | | | A pool and skate park back the surf.

  au-margaret-river:
    name: Margaret River
    at: -33.9530 115.0740
    fame: 3
    summary: Vineyards, caves and surf fill the strip between two capes.
    themes: wine food surfing beaches
    nights: 3
    months: 10-4
    highs: 27 27 26 23 20 17 16 17 18 20 23 25
    rain: 12 10 26 62 140 185 195 155 110 60 38 16
    room: 150
    airports: PER
    around: car
    dishes: marron, venison, cabernet sauvignon
    sights: |
      Wilyabrup Wineries / Margaret River Wineries | -33.8000 115.0350 | winery 5 5h wine food | 150 | | | Take a tour bus for the cabernet and chardonnay tastings.
      Busselton Jetty | -33.6430 115.3440 | landmark 4 2h views wildlife kids | 38 | | = | A little train runs out to an underwater observatory.
      Lake Cave | -34.0800 115.0290 | nature 4 1h15 nature steps | 26 | | | Formations hang over still water beneath a sinkhole.
      Cape Leeuwin Lighthouse | -34.3750 115.1363 | landmark 3 1h15 views history steps | 22 | | = | Two oceans meet below the tower.
      Hamelin Bay | -34.2210 115.0270 | beach 4 2h beaches wildlife kids | 0 | | Hamelin Bay, Western Australia | Stingrays glide into the shallows in summer.
      Surfers Point Prevelly | -33.9765 114.9850 | viewpoint 3 1h surfing views afternoon | 0 | | | Watch heavy surf from the terraces at sunset.
      Meelup Beach | -33.5730 115.0870 | beach 3 3h beaches kids | 0 | | | The sheltered bay is safe for children.

  au-exmouth:
    name: Exmouth / Ningaloo / Ningaloo Coast
    at: -21.9320 114.1260
    fame: 3
    summary: Coral starts at the beach, and whale sharks visit from March to July.
    themes: diving wildlife beaches nature
    nights: 4
    months: 4-10
    highs: 38 38 37 33 29 25 24 27 30 33 35 37
    rain: 30 40 40 17 42 43 21 11 2 2 2 6
    room: 170
    airports: LEA
    around: car
    dishes: Exmouth prawns, red emperor, spangled emperor
    sights: |
      Ningaloo Whale Shark Swim / Ningaloo Reef | -22.0000 113.8800 | boat 5 8h wildlife diving season:3-7 | 570 | | | Spotter planes guide the boats; book months ahead.
      Turquoise Bay | -22.0970 113.8880 | beach 5 4h beaches diving daily | 9 | | | Leave the drift snorkel before the sandbar's strong current.
      Oyster Stacks | -22.1320 113.8770 | beach 3 2h diving wildlife steps | 0 | | | Snorkelling is allowed only at high tide.
      Yardie Creek / Cape Range National Park | -22.3240 113.8150 | nature 4 2h nature wildlife hiking steps | 0 | | | Rock wallabies live on the red gorge walls.
      Charles Knife Canyon | -22.1100 114.0300 | viewpoint 3 1h30 views morning | 0 | | | The road follows a ridge between ravines.
      Vlamingh Head Lighthouse | -21.8080 114.1110 | viewpoint 3 45m views evening | 0 | | = | Humpbacks pass the headland in winter.
      Coral Bay | -23.1430 113.7680 | beach 4 5h beaches diving kids car:1h40 | 0 | | Coral Bay, Western Australia | Manta rays stay all year off the sheltered bay.
      Karijini National Park / Karijini | -22.3600 118.2900 | hike 3 3d hiking nature strenuous season:4-10 | 900 | | | A day's drive inland, red gorges hold cold swimming holes.

  au-broome:
    name: Broome
    at: -17.9550 122.2300
    fame: 2
    summary: An old pearling port of red cliffs and huge tides opens the Kimberley.
    themes: beaches nature adventure
    nights: 3
    months: 5-9
    highs: 33 33 34 34 32 29 29 30 32 33 34 34
    rain: 190 180 100 25 27 18 6 2 1 1 9 62
    room: 180
    airports: BME
    around: transit
    dishes: pearl meat, barramundi, mango
    sights: |
      Cable Beach | -17.9300 122.2090 | beach 5 4h beaches views kids daily afternoon | 0 | | = | Camel trains cross the wet sand at sunset.
      Gantheaume Point | -17.9740 122.1780 | nature 4 1h views science steps | 0 | | = | Dinosaur footprints show at very low tides.
      Broome Chinatown | -17.9540 122.2430 | neighbourhood 3 1h30 history shopping | 0 | | | Pearl shops surround an open-air cinema of 1916.
      Horizontal Falls | -16.3800 123.9580 | experience 4 3h adventure views flight:1h15 season:4-10 | 1200 | | = | Seaplanes reach gaps where the tide pours through.
      Bungle Bungles / Purnululu National Park / Gibb River Road | -17.4800 128.3700 | nature 3 9d nature adventure hiking season:5-9 | 3600 | | | A camping tour crosses the Kimberley's gorges to the striped domes.

  au-canberra:
    name: Canberra
    at: -35.2810 149.1290
    fame: 2
    summary: The planned capital keeps the national collections, most of them free.
    themes: art history city family
    nights: 2
    months: 9-5
    highs: 30 28 25 21 16 13 12 14 18 21 24 27
    rain: 57 58 52 35 35 48 44 47 57 55 70 58
    room: 130
    airports: CBR
    around: transit
    dishes: winter truffles, cool-climate shiraz, meat pie
    eat: Braddon, Kingston
    sights: |
      Australian War Memorial | -35.2805 149.1491 | museum 5 3h history indoor step-free | 0 | Mo-Su 10:00-16:00 | = | Book for the daily Last Post ceremony.
      Parliament House Canberra | -35.3082 149.1244 | landmark 4 1h30 architecture history indoor step-free | 0 | Mo-Su 09:00-17:00 | Parliament House, Canberra | Take the lift to the grass roof.
      National Gallery of Australia | -35.3003 149.1364 | gallery 4 2h art indoor step-free | 0 | Mo-Su 10:00-17:00 | = | It holds Nolan's Ned Kelly series and much Aboriginal art.
      National Museum of Australia | -35.2931 149.1208 | museum 3 2h history indoor step-free | 0 | Mo-Su 09:00-17:00 | = | The lakeside galleries tell the continent's story.
      Questacon | -35.2985 149.1315 | museum 3 2h30 science family indoor kids step-free | 25 | | = | Children can try a free-fall slide.
      Mount Ainslie | -35.2700 149.1580 | viewpoint 3 45m views | 0 | | = | The city's geometry lines up from here.

areas:
  australia-east-coast:
    name: Australia's East Coast / East Coast Australia / East Coast of Australia / Australian East Coast / East Coast / Sydney to Cairns
    months: 4-11
    route: au-sydney au-byron-bay au-gold-coast au-brisbane au-noosa au-kgari au-whitsundays au-cairns

  queensland:
    name: Queensland
    months: 5-10
    stops: au-cairns au-whitsundays au-port-douglas au-brisbane au-gold-coast au-noosa au-kgari

  tropical-north-queensland:
    name: Tropical North Queensland / Far North Queensland / North Queensland
    months: 5-10
    stops: au-cairns au-port-douglas

  red-centre:
    name: Red Centre / Red Center / Australian Outback / Outback / Central Australia
    months: 4-9
    stops: au-uluru au-alice-springs

  top-end:
    name: Top End
    months: 5-9
    stops: au-darwin

  northern-territory:
    name: Northern Territory
    months: 5-9
    stops: au-uluru au-darwin au-alice-springs

  tasmania:
    name: Tasmania / Tassie / Tasmanien / Tasmanie
    months: 11-4
    stops: au-hobart au-freycinet au-cradle-mountain

  western-australia:
    name: Western Australia / West Coast Australia / Westaustralien
    months: 4-5 9-10
    stops: au-perth au-margaret-river au-exmouth au-broome

  kimberley-australia:
    name: The Kimberley
    months: 5-9
    stops: au-broome

  south-australia:
    name: South Australia
    months: 10-4
    stops: au-adelaide au-kangaroo-island

  new-south-wales:
    name: New South Wales / NSW
    stops: au-sydney au-blue-mountains au-byron-bay

  melbourne-to-adelaide:
    name: Great Southern Touring Route / Melbourne to Adelaide drive
    by: car
    months: 10-4
    route: au-melbourne au-great-ocean-road au-adelaide

  the-ghan:
    name: The Ghan
    by: train
    months: 4-10
    route: au-adelaide au-alice-springs au-darwin

links: |
  au-sydney au-blue-mountains | train 2h | 6
  au-sydney au-canberra | bus 3h30 | 28
  au-sydney au-melbourne | night-train 11h | 70
  au-sydney au-byron-bay | bus 13h | 75
  au-sydney au-byron-bay | car 8h30
  au-byron-bay au-gold-coast | bus 1h30 | 18
  au-byron-bay au-brisbane | bus 2h45 | 25
  au-gold-coast au-brisbane | train 1h30 | 1
  au-brisbane au-noosa | bus 2h30 | 22
  au-noosa au-kgari | bus 3h45 | 32
  au-noosa au-kgari | car 2h15
  au-kgari au-whitsundays | bus 13h30 | 105
  au-kgari au-whitsundays | car 10h
  au-whitsundays au-cairns | bus 10h30 | 80
  au-whitsundays au-cairns | car 7h30
  au-cairns au-port-douglas | bus 1h15 | 32
  au-melbourne au-great-ocean-road | car 3h
  au-melbourne au-great-ocean-road | bus 4h | 7
  au-great-ocean-road au-adelaide | car 8h30
  au-uluru au-alice-springs | car 4h45
  au-uluru au-alice-springs | bus 6h | 130
  au-adelaide au-alice-springs | night-train 25h30 | 1200 | 3-11
  au-alice-springs au-darwin | night-train 24h | 1200 | 3-11
  au-adelaide au-kangaroo-island | ferry 4h | 70
  au-hobart au-freycinet | car 2h30
  au-freycinet au-cradle-mountain | car 4h
  au-hobart au-cradle-mountain | car 4h15
  au-perth au-margaret-river | car 3h
  au-perth au-margaret-river | bus 4h45 | 40
  au-perth au-exmouth | car 13h
  au-exmouth au-broome | car 14h
