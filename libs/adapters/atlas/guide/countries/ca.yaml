currency: CAD
months: 6-10
stops: ca-vancouver ca-banff ca-jasper ca-toronto ca-montreal ca-quebec-city ca-niagara-falls ca-victoria ca-ottawa

destinations:
  ca-montreal:
    name: Montréal / Montreal
    at: 45.505 -73.563
    fame: 4
    summary: A French-speaking city of markets and summer festivals, bitterly cold in winter.
    themes: city food history nightlife
    nights: 3
    months: 5-10
    highs: -5 -3 3 11 19 24 27 26 21 13 6 -1
    rain: 85 63 72 88 85 85 90 93 88 100 90 90
    room: 150
    airports: YUL
    around: transit
    dishes: poutine, smoked meat, Montréal bagel, tourtière
    eat: Mile End, the Plateau, Little Burgundy
    stay: Old Montréal, Downtown, the Plateau
    dayTrips: ca-mont-tremblant
    sights: |
      Old Montréal / Vieux-Montréal | 45.5065 -73.5535 | neighbourhood 5 2h history architecture food kids | 0 | | Old Montreal | Follow Rue Saint-Paul and return along the Old Port.
      Notre-Dame Basilica of Montréal | 45.5045 -73.5561 | religious 5 45m architecture art indoor kids step-free | 16 | Mo-Fr 09:00-16:30; Sa 09:00-16:00; Su 12:30-16:00 | Notre-Dame Basilica (Montreal) | The evening light show is ticketed separately.
      Mount Royal / Mont Royal | 45.5038 -73.5873 | park 5 1h45 views nature hiking kids | 0 | | = | The terrace by the chalet overlooks downtown.
      Jean-Talon Market | 45.5364 -73.6147 | market 4 1h10 food kids morning step-free | 0 | Mo-Su 08:00-17:00 | = | Late summer is the best time for Québec produce.
      Montréal Museum of Fine Arts | 45.4985 -73.5794 | gallery 4 2h art indoor step-free | 31 | Tu-Su 10:00-17:00 | Montreal Museum of Fine Arts | Tunnels connect the pavilions.
      Montréal Botanical Garden | 45.557 -73.5565 | park 4 2h30 nature family kids step-free | 24 | Tu-Su 09:00-17:00 | Montreal Botanical Garden | Lanterns light the gardens on autumn evenings.
      Biodôme | 45.5597 -73.5497 | zoo 3 1h45 family nature indoor kids step-free | 24 | Tu-Su 09:00-17:00 | Montreal Biodome | Walk through five habitats in the former Olympic velodrome.
      Saint Joseph's Oratory | 45.4922 -73.6173 | religious 3 1h05 architecture views indoor | 0 | Mo-Su 07:00-20:00 | = | The terrace faces the sunset.
      Plateau and Mile End | 45.523 -73.595 | neighbourhood 4 1h50 food nightlife shopping evening | 0 | | Mile End, Montreal | Wood-fired bagel bakeries stay open late.
      Pointe-à-Callière | 45.5026 -73.5542 | museum 3 1h40 history family indoor kids step-free | 29 | Tu-Fr 10:00-17:00; Sa,Su 11:00-17:00 | Pointe-à-Callière Museum | The route runs underground through the city's first foundations.
      Old Port of Montréal | 45.5075 -73.5490 | park 3 1h15 views family kids step-free | 0 | | Old Port of Montreal | The quays have a big wheel and a winter rink.
      Atwater Market and Lachine Canal | 45.4795 -73.5770 | market 3 1h45 food kids step-free | 0 | | Atwater Market | Cycle along the canal and buy a picnic.
      Parc Jean-Drapeau / Montréal Biosphere | 45.5141 -73.5315 | park 2 2h architecture family kids | 0 | | Montreal Biosphere | The islands of Expo 67 keep Buckminster Fuller's dome.
      Montréal Underground City / RÉSO | 45.5030 -73.5700 | neighbourhood 2 1h shopping indoor | 0 | | | Tunnels join downtown's malls and stations in winter.
      McCord Stewart Museum | 45.5043 -73.5735 | museum 3 1h30 history indoor step-free | 20 | | = | Strong on Indigenous cultures and old photographs.
      Quartier des Spectacles | 45.5080 -73.5665 | neighbourhood 3 1h30 nightlife art step-free evening | 0 | | = | Summer festivals put on free outdoor concerts.

  ca-toronto:
    name: Toronto
    at: 43.651 -79.383
    fame: 4
    summary: Canada's largest city is one of neighbourhoods and food from everywhere, with Niagara Falls a day out.
    themes: city food art family
    nights: 3
    months: 5-10
    highs: 0 1 5 12 19 24 27 26 22 14 8 3
    rain: 62 55 54 68 82 71 64 81 85 64 84 62
    room: 190
    airports: YYZ YTZ
    around: transit
    dishes: peameal bacon sandwich, butter tart, Jamaican patty, dim sum
    eat: Ossington Avenue, Kensington Market, King West
    stay: Entertainment District, Old Town, Yorkville
    sights: |
      CN Tower | 43.6426 -79.3871 | viewpoint 5 1h30 views architecture family indoor kids step-free | 47 | Mo-Su 10:00-21:00 | = | Book a time, and save it for a clear day.
      Royal Ontario Museum | 43.6677 -79.3948 | museum 4 2h40 history science family indoor kids step-free | 28 | Tu-Su 10:00-17:30 | = | It has dinosaurs and Chinese temple art, and opens on Mondays too in summer.
      Toronto Islands Ferry / Toronto Islands | 43.6403 -79.3753 | park 4 3h30 nature views family kids afternoon | 9 | | | Cross to car-free parks and the best view of the skyline.
      St. Lawrence Market | 43.6487 -79.3716 | market 4 1h food indoor kids morning step-free | 0 | Tu-Fr 09:00-19:00; Sa 07:00-17:00; Su 10:00-17:00 | St. Lawrence Market South | Try the peameal bacon sandwich.
      Distillery District | 43.6503 -79.3596 | neighbourhood 4 1h20 architecture food shopping kids | 0 | | = | A Victorian whisky works turned into lanes of shops; its winter market is ticketed.
      Art Gallery of Ontario | 43.6536 -79.3925 | gallery 4 2h10 art architecture indoor step-free | 30 | Tu-Su 10:30-17:00 | = | Start with the Group of Seven and the Indigenous galleries.
      Kensington Market | 43.6547 -79.4006 | neighbourhood 4 1h30 food shopping kids afternoon | 0 | | = | Vintage shops and cheap food from all over, next to Chinatown.
      Casa Loma | 43.678 -79.4094 | palace 3 1h50 architecture history family indoor kids steps | 45 | Mo-Su 09:30-17:00 | = | A financier's mock castle with towers and a tunnel.
      Ripley's Aquarium of Canada | 43.6422 -79.386 | zoo 3 1h50 family nature indoor kids step-free | 46 | Mo-Su 09:00-21:00 | = | It is quieter in the evening.
      Hockey Hall of Fame | 43.6472 -79.3777 | museum 2 1h30 history family indoor kids step-free | | Mo-Su 10:00-17:00 | = | Stand beside the Stanley Cup.
      Nathan Phillips Square | 43.6525 -79.3835 | landmark 2 25m architecture kids evening step-free | 0 | | = | The pool before City Hall is a skating rink in winter.
      Horseshoe Falls | 43.079 -79.0785 | nature 5 4h nature views family kids step-free morning bus:2h | 45 | | Horseshoe Falls | Niagara's great fall is about two hours away by train or coach; the boats stop in winter.
      Graffiti Alley and Queen West | 43.6477 -79.3995 | neighbourhood 3 1h15 art shopping | 0 | | | Murals cover the lane behind the shops.
      Algonquin Provincial Park / Algonquin Park / Algonquin | 45.5800 -78.4000 | nature 3 3d nature wildlife adventure season:5-10 | 750 | | | Guided canoe trips camp on lakes three hours north.
      Toronto Harbourfront | 43.6387 -79.3825 | neighbourhood 3 1h15 views kids step-free | 0 | | | A lakeside promenade passes galleries and tour boats.
      High Park | 43.6465 -79.4637 | park 3 1h45 nature kids | 0 | | = | The cherry trees flower around early May.
      Aga Khan Museum | 43.7253 -79.3322 | museum 3 2h art architecture indoor step-free | 20 | Tu-Su 10:00-17:30 | = | Islamic art is shown in a white granite building.
      Scarborough Bluffs | 43.7060 -79.2330 | nature 2 2h views beaches kids | 0 | | = | Pale cliffs rise behind a lake beach.

  ca-vancouver:
    name: Vancouver
    at: 49.2827 -123.1207
    fame: 5
    summary: A harbour city with rainforest and mountains at the end of its bus lines.
    themes: city nature food mountains
    nights: 3
    months: 5-9
    highs: 7 8 10 13 17 20 22 22 19 14 9 6
    rain: 168 105 114 89 65 54 36 37 51 121 189 162
    room: 210
    airports: YVR
    around: transit
    dishes: wild salmon, sushi, spot prawns, dim sum
    eat: Gastown, Main Street, Richmond
    stay: Downtown, West End, Yaletown
    dayTrips: ca-whistler ca-victoria
    sights: |
      Stanley Park | 49.3 -123.13 | park 5 2h45 nature views family kids step-free | 0 | | = | Cycle the nine-kilometre seawall anticlockwise.
      Granville Island Public Market / Granville Island | 49.2726 -123.1352 | market 5 1h40 food shopping family indoor kids step-free | 0 | Mo-Su 09:00-18:00 | Granville Island | Arrive on one of the little creek ferries.
      Capilano Suspension Bridge | 49.3429 -123.1149 | nature 4 2h15 nature family kids steps | 75 | Mo-Su 09:00-17:00 | = | A free shuttle runs from downtown.
      Museum of Anthropology | 49.2695 -123.2595 | museum 4 1h50 art history indoor step-free | 26 | Tu-Su 10:00-17:00 | Museum of Anthropology at UBC | Northwest Coast carving fills a glass hall at the university.
      Grouse Mountain | 49.3797 -123.083 | nature 3 3h15 views hiking family kids | 85 | Mo-Su 09:00-20:00 | = | Check the summit webcam before buying the gondola ticket.
      Gastown | 49.2844 -123.1089 | neighbourhood 3 1h15 history food nightlife evening | 0 | | = | Restaurants cluster along Water Street near the steam clock.
      Vancouver Aquarium | 49.3007 -123.1309 | zoo 3 2h family nature indoor kids step-free | 50 | Mo-Su 10:00-17:00 | = | The rescued sea otters are the favourites.
      Science World | 49.2734 -123.1038 | museum 3 2h30 science family indoor kids step-free | 35 | Mo-Su 10:00-17:00 | Science World (Vancouver) | A reliable rainy-day choice beside the SkyTrain.
      Kitsilano Beach | 49.2745 -123.1545 | beach 3 1h40 beaches views kids afternoon | 0 | | = | The sand faces both the skyline and the mountains.
      Lynn Canyon Park | 49.3433 -123.019 | nature 3 1h50 nature hiking kids steps | 0 | | = | A smaller suspension bridge with no entry fee.
      Canada Place | 49.2888 -123.1111 | landmark 3 45m views kids step-free | 0 | | = | Watch seaplanes and Alaska cruise ships leave the harbour.
      Sea to Sky Gondola / Squamish | 49.6757 -123.1580 | viewpoint 4 3h views hiking kids car:55m | 75 | | Sea to Sky Gondola | A suspension bridge hangs high above Howe Sound.
      English Bay Beach | 49.2863 -123.1435 | beach 3 1h beaches views evening | 0 | | | People sit on the logs for sunset.
      Dr. Sun Yat-Sen Classical Chinese Garden | 49.2796 -123.1040 | park 2 50m architecture history step-free | 16 | | = | A Ming-style scholar's garden in Chinatown.
      VanDusen Botanical Garden | 49.2385 -123.1290 | park 3 1h45 nature kids step-free | 15 | | = | It has a hedge maze and December lights.
      Queen Elizabeth Park Vancouver | 49.2418 -123.1126 | park 3 1h15 views nature kids | 0 | | Queen Elizabeth Park, British Columbia | Quarry gardens surround a tropical dome.
      Deep Cove and Quarry Rock | 49.3270 -122.9490 | hike 3 3h hiking views steps | 0 | | Deep Cove, North Vancouver | Hire a kayak or climb through forest to the lookout.

  ca-banff:
    name: Banff / Banff National Park / Canmore
    at: 51.1784 -115.5708
    fame: 5
    summary: A lively mountain town inside Canada's first national park, for hiking or skiing.
    themes: mountains hiking nature skiing wildlife
    nights: 3
    months: 6-10 12-3
    highs: -3 0 5 9 15 19 22 22 17 10 1 -4
    rain: 20 18 24 35 58 72 55 56 43 32 26 21
    room: 260
    airports: YYC
    around: transit
    dishes: Alberta beef, bison, elk, fondue
    eat: Banff Avenue, Bear Street
    stay: Banff town, Canmore
    dayTrips: ca-lake-louise
    sights: |
      Banff Gondola / Sulphur Mountain | 51.1445 -115.5745 | viewpoint 5 2h30 views kids step-free | 85 | | | A summit boardwalk looks over six ranges.
      Johnston Canyon | 51.2500 -115.8380 | hike 5 2h30 hiking nature kids steps morning | 0 | | = | Catwalks lead to two waterfalls, which freeze in winter.
      Lake Minnewanka | 51.2480 -115.4980 | boat 4 2h30 views nature kids season:5-10 | 75 | | | Cruise the long lake and stop at Two Jack on the way back.
      Banff Upper Hot Springs | 51.1510 -115.5608 | spa 3 1h30 wellness kids evening | 20 | | = | The outdoor pool faces Mount Rundle.
      Bow Falls and Banff Springs Hotel | 51.1660 -115.5610 | landmark 4 1h30 views architecture kids | 0 | | Banff Springs Hotel | Follow the river from town to the railway's baronial hotel.
      Vermilion Lakes | 51.1800 -115.6050 | viewpoint 3 1h views wildlife evening | 0 | | = | The marshes mirror Mount Rundle at dusk.
      Cave and Basin | 51.1690 -115.5915 | museum 3 1h history kids step-free | 9 | | Cave and Basin National Historic Site | The national parks began with this warm spring.
      Tunnel Mountain | 51.1770 -115.5530 | hike 3 2h hiking views kids steps | 0 | | = | A small summit is reached on foot from town.
      Sunshine Village / Banff Sunshine | 51.0785 -115.7765 | ski 5 6h skiing daily season:11-5 | 250 | | Banff Sunshine | High, natural snow lasts until late May.
      Sunshine Meadows | 51.0640 -115.7850 | hike 4 4h30 hiking views season:7-9 | 80 | | | Lifts reach flower meadows on the Continental Divide.
      Grassi Lakes | 51.0720 -115.4070 | hike 3 2h hiking kids steps season:5-10 | 8 | | | Two clear green pools lie above Canmore.
      Banff Avenue | 51.1770 -115.5710 | neighbourhood 3 1h15 shopping food step-free evening | 0 | | | The main street points straight at Cascade Mountain.

  ca-lake-louise:
    name: Lake Louise / Lac Louise
    at: 51.4254 -116.1773
    fame: 5
    summary: The Rockies' best-known turquoise lakes are frozen until June.
    themes: mountains hiking nature skiing
    nights: 2
    months: 6-10 12-3
    highs: -5 -2 3 8 13 17 21 21 15 8 -2 -7
    rain: 50 35 35 32 45 62 57 55 45 42 58 50
    room: 330
    airports: YYC
    around: car
    dishes: Alberta beef, bison, fondue
    sights: |
      Lake Louise Lakeshore / Chateau Lake Louise | 51.4170 -116.2190 | nature 5 2h views nature kids step-free morning | 0 | | Chateau Lake Louise | Book a shuttle, as parking fills by dawn in summer.
      Moraine Lake / Valley of the Ten Peaks | 51.3275 -116.1820 | nature 5 3h views nature hiking morning season:6-10 | 16 | | Moraine Lake | Private cars are banned, so reserve a shuttle.
      Lake Agnes Tea House / Lake Agnes | 51.4145 -116.2450 | hike 4 3h30 hiking views steps season:6-10 | 0 | | Lake Agnes Tea House | A steady climb ends with tea by a hanging lake.
      Plain of Six Glaciers | 51.3950 -116.2620 | hike 4 5h hiking views strenuous season:6-10 | 0 | | | The path continues past the lake's far end towards the ice.
      Peyto Lake | 51.7175 -116.5070 | viewpoint 5 1h views kids | 0 | | = | A short uphill walk overlooks the bluest lake of all.
      Bow Lake | 51.6720 -116.4550 | nature 4 45m views kids | 0 | | Bow Lake (Alberta) | Crowfoot Glacier hangs over the roadside shore.
      Emerald Lake Yoho / Emerald Lake / Yoho National Park | 51.4430 -116.5310 | nature 4 2h30 nature hiking kids | 0 | | Emerald Lake (British Columbia) | Walk round it, and stop at the Natural Bridge.
      Takakkaw Falls | 51.5000 -116.4750 | nature 4 1h15 nature kids season:7-10 | 0 | | = | Tight hairpins lead to one of Canada's highest falls.
      Larch Valley | 51.3300 -116.2150 | hike 3 5h hiking strenuous season:7-10 | 16 | | | The larches turn gold in late September.
      Lake Louise Ski Resort | 51.4420 -116.1620 | ski 5 6h skiing daily season:11-4 | 245 | | = | Every chair has an easier way down.

  ca-jasper:
    name: Jasper / Jasper National Park
    at: 52.8737 -118.0814
    fame: 4
    summary: The wilder end of the Icefields Parkway; some trails remain shut after the 2024 fire.
    themes: mountains nature wildlife hiking
    nights: 3
    months: 6-9 1-3
    highs: -3 0 5 11 16 20 23 22 17 10 1 -4
    rain: 22 14 17 20 33 55 62 60 38 30 26 19
    room: 240
    airports: YEG YYC
    around: car
    dishes: Alberta beef, elk, bison
    sights: |
      Maligne Lake and Spirit Island / Maligne Lake / Spirit Island | 52.7280 -117.6400 | boat 5 3h30 views nature kids season:6-10 | 115 | | | Only boats reach the island; watch for bears on the road.
      Athabasca Glacier / Columbia Icefield | 52.2050 -117.2350 | nature 5 3h nature adventure kids car:1h20 season:5-10 | 125 | | Athabasca Glacier | Big-wheeled buses drive on to the ice; the walk towards it is free.
      Athabasca Falls | 52.6645 -117.8838 | nature 4 45m nature kids | 0 | | = | The whole river is forced into a narrow gorge.
      Sunwapta Falls | 52.5325 -117.6450 | nature 3 40m nature kids | 0 | | = | The water splits round a wooded islet.
      Jasper SkyTram | 52.8330 -118.1250 | viewpoint 4 2h30 views hiking kids season:4-10 | 75 | | | A path goes on from the top station to the summit.
      Pyramid Lake Jasper | 52.9220 -118.0970 | nature 3 1h30 views kids | 0 | | Pyramid Lake (Alberta) | A footbridge leads to an island good for stargazing.
      Valley of the Five Lakes | 52.8130 -118.0050 | hike 3 2h hiking kids steps season:6-10 | 0 | | | Each small lake is a different green.
      Miette Hot Springs | 53.1297 -117.7720 | spa 3 2h wellness kids car:1h season:5-10 | 20 | | = | The Rockies' hottest springs lie up a winding road.
      Marmot Basin | 52.8010 -118.0830 | ski 4 6h skiing daily season:12-4 | 205 | | = | Lift queues are rare.
      Mount Robson | 53.0340 -119.2310 | nature 3 3h views hiking car:1h season:5-10 | 0 | | | Walk to Kinney Lake under the highest peak of the Canadian Rockies.
      Medicine Lake | 52.8700 -117.7900 | nature 3 30m nature wildlife | 0 | | Medicine Lake (Alberta) | It drains away underground each autumn.
      Wilcox Pass | 52.2300 -117.2100 | hike 4 3h30 hiking views strenuous car:1h20 season:7-9 | 0 | | | Meadows face the icefield across the road.

  ca-calgary:
    name: Calgary
    at: 51.0460 -114.0650
    fame: 3
    summary: The gateway to the Rockies turns cowboy for ten days each July.
    themes: city family history
    nights: 1
    months: 6-9
    highs: -1 1 4 11 16 20 23 23 18 12 3 -1
    rain: 10 10 18 28 60 105 66 55 42 17 15 11
    room: 130
    airports: YYC
    around: transit
    dishes: Alberta beef, ginger beef, Caesar cocktail
    eat: 17th Avenue, Inglewood
    dayTrips: ca-banff
    sights: |
      Calgary Tower | 51.0443 -114.0631 | viewpoint 3 50m views indoor kids step-free | 23 | | = | The Rockies line the horizon on clear days.
      Heritage Park Calgary | 50.9830 -114.1040 | museum 4 4h history kids season:5-10 | 38 | | Heritage Park Historical Village | A steam train circles a rebuilt prairie town.
      Studio Bell | 51.0447 -114.0527 | museum 3 2h art indoor step-free | 24 | | National Music Centre | The national music museum has instruments to play.
      Prince's Island and Peace Bridge | 51.0553 -114.0705 | park 3 1h15 nature kids step-free | 0 | | Prince's Island Park (Calgary) | River paths lead to a red tubular footbridge.
      Royal Tyrrell Museum / Drumheller | 51.4793 -112.7900 | museum 5 4h science kids indoor step-free car:1h35 | 21 | | Royal Tyrrell Museum of Palaeontology | Superb dinosaurs are shown in the badlands that yielded them.
      Waterton Lakes National Park / Waterton | 49.0540 -113.9100 | nature 3 4h nature hiking car:2h50 season:5-10 | 12 | | Waterton Lakes National Park | Prairie meets mountains at a lake on the US border.
      Calgary Zoo | 51.0460 -114.0290 | zoo 3 3h wildlife kids step-free | 40 | | = | Penguins take a daily walk in winter.
      Dinosaur Provincial Park | 50.7600 -111.5190 | nature 3 3h science hiking kids car:2h20 season:5-10 | 35 | | = | Guided walks enter the protected bone beds.

  ca-whistler:
    name: Whistler
    at: 50.1150 -122.9550
    fame: 4
    summary: North America's largest ski area turns to hiking and mountain biking in summer.
    themes: skiing mountains adventure hiking
    nights: 3
    months: 12-4 6-9
    highs: 1 3 7 12 17 20 24 24 20 12 4 0
    rain: 176 105 98 76 67 59 45 48 55 155 192 154
    room: 260
    airports: YVR
    around: transit
    dishes: wild salmon, poutine, fondue
    stay: Whistler Village, Upper Village, Creekside
    sights: |
      Whistler Blackcomb | 50.0900 -122.9500 | ski 5 6h skiing kids daily season:12-4 | 360 | | = | Two mountains share one pass, much cheaper if bought early.
      Peak 2 Peak Gondola | 50.0690 -122.9460 | viewpoint 5 4h views hiking kids season:6-9 | 105 | | = | It crosses between the mountains 436 metres above the valley.
      Whistler Village | 50.1145 -122.9555 | neighbourhood 3 1h30 food nightlife step-free evening | 0 | | | A car-free walk links the lifts to the Olympic rings.
      Joffre Lakes | 50.3450 -122.4770 | hike 4 4h hiking strenuous car:1h season:6-10 | 0 | | Joffre Lakes Provincial Park | Reserve a day pass and check the closure dates.
      Garibaldi Lake | 49.9480 -123.0550 | hike 4 6h30 hiking strenuous season:7-10 | 0 | | = | Nine kilometres of forest climb to a glacial lake.
      Whistler Mountain Bike Park | 50.1080 -122.9520 | experience 3 5h adventure season:5-10 | 280 | | = | Lifts serve downhill trails of every grade.
      Squamish Lil'wat Cultural Centre | 50.1195 -122.9485 | museum 3 1h15 history indoor step-free | 25 | | | Members of both nations lead the tours.
      Brandywine Falls | 50.0360 -123.1190 | nature 3 45m nature kids | 0 | | Brandywine Falls Provincial Park | A short walk faces a 70-metre drop.
      Lost Lake Nordic Baths | 50.1330 -122.9450 | spa 3 3h wellness | 140 | | | Hot and cold outdoor pools are kept silent.

  ca-victoria:
    name: Victoria / Victoria BC
    at: 48.4240 -123.3670
    fame: 4
    summary: British Columbia's mild island capital has gardens, whale boats and afternoon tea.
    themes: city wildlife history romance
    nights: 2
    months: 4-10
    highs: 8 9 11 14 17 19 21 21 19 14 10 8
    rain: 110 65 52 33 26 20 13 19 27 68 120 105
    room: 180
    airports: YYJ YVR
    around: transit
    dishes: afternoon tea, halibut and chips, Nanaimo bar
    stay: Inner Harbour, James Bay
    sights: |
      Butchart Gardens | 48.5650 -123.4690 | park 5 3h nature kids step-free | 43 | | = | A worked-out quarry became a sunken flower garden.
      Victoria Inner Harbour / Empress Hotel | 48.4220 -123.3685 | neighbourhood 5 1h30 architecture views step-free | 0 | | The Empress (hotel) | Seaplanes and little ferries pass the Edwardian hotel.
      Victoria Whale Watching | 48.4235 -123.3710 | boat 5 3h30 wildlife kids season:4-10 | 165 | | | Orcas and humpbacks feed in the straits.
      Royal BC Museum | 48.4198 -123.3675 | museum 4 2h history indoor kids step-free | 30 | | Royal British Columbia Museum | Totem poles stand in the park next door.
      British Columbia Parliament Buildings | 48.4196 -123.3703 | landmark 3 45m architecture history | 0 | | = | Thousands of bulbs outline the domes at night.
      Craigdarroch Castle | 48.4226 -123.3437 | palace 3 1h15 history indoor steps | 23 | | = | A coal baron's mansion full of stained glass.
      Fan Tan Alley | 48.4288 -123.3679 | neighbourhood 3 45m history shopping | 0 | | = | A very narrow lane in Canada's oldest Chinatown.
      Beacon Hill Park | 48.4125 -123.3640 | park 3 1h15 nature kids step-free | 0 | | = | Peacocks roam above the sea cliffs.
      Victoria Fisherman's Wharf | 48.4228 -123.3830 | neighbourhood 3 1h food kids | 0 | | | Food kiosks float among painted houseboats.

  ca-tofino:
    name: Tofino / Ucluelet / Pacific Rim National Park
    at: 49.1520 -125.9050
    fame: 3
    summary: Surf beaches and old rainforest at the end of the road across Vancouver Island.
    themes: surfing nature beaches wildlife
    nights: 3
    months: 5-10
    highs: 8 9 10 12 15 17 19 19 18 14 10 8
    rain: 485 335 330 270 153 130 71 88 133 340 475 460
    room: 260
    airports: YVR YYJ YAZ
    around: car
    dishes: fish tacos, Dungeness crab, oysters
    sights: |
      Long Beach Pacific Rim | 49.0690 -125.7540 | beach 5 3h beaches nature kids | 12 | | Long Beach (British Columbia) | Kilometres of sand are backed by driftwood and spruce.
      Chesterman Beach | 49.1150 -125.8950 | beach 4 3h beaches surfing kids daily | 0 | | | Low tide uncovers a sandbar and rock pools.
      Cox Bay Surf Lesson | 49.1020 -125.8760 | beach 4 3h surfing daily | 105 | | | Thick wetsuits are needed all year.
      Hot Springs Cove | 49.3495 -126.2600 | spa 4 3h wellness wildlife steps boat:1h30 | 260 | | | A boardwalk leads to hot rock pools by the sea.
      Clayoquot Sound Bear Watching | 49.1540 -125.9020 | boat 4 2h30 wildlife kids season:4-10 | 160 | | | Black bears turn over rocks at low tide.
      Wild Pacific Trail | 48.9215 -125.5410 | hike 4 1h30 hiking views kids | 0 | | | The lighthouse loop is good for watching winter storms.
      Pacific Rim Rainforest Trail | 49.0490 -125.6990 | hike 3 1h nature kids steps | 0 | | | Boardwalks wind between ancient cedars.
      Cathedral Grove | 49.2920 -124.6630 | nature 4 45m nature kids car:2h10 | 0 | | MacMillan Provincial Park | Stop among the giant Douglas firs on the drive over.
      Meares Island Big Tree Trail | 49.1550 -125.8720 | hike 3 2h nature steps boat:10m | 45 | | | A rough boardwalk passes thousand-year-old cedars.

  ca-kelowna:
    name: Kelowna / Okanagan / Okanagan Valley
    at: 49.8870 -119.4960
    fame: 2
    summary: Vineyards and warm lake beaches break the drive from Vancouver to the Rockies.
    themes: wine beaches skiing
    nights: 2
    months: 5-10 12-3
    highs: 1 4 10 16 21 25 28 28 22 14 6 1
    rain: 31 19 22 29 40 46 37 32 32 29 37 33
    room: 150
    airports: YLW
    around: car
    dishes: peaches, cherries, icewine
    sights: |
      West Kelowna Wineries | 49.8370 -119.5880 | winery 5 4h wine views | 60 | | | Estates on Mount Boucherie overlook the lake.
      Myra Canyon Trestles | 49.7780 -119.3200 | hike 5 3h hiking views kids season:5-10 | 0 | | | Walk or cycle over eighteen old railway bridges.
      Kelowna Waterfront / Okanagan Lake | 49.8850 -119.5020 | beach 3 2h beaches kids step-free | 0 | | | A promenade joins the parks and beaches downtown.
      Knox Mountain | 49.9110 -119.4800 | viewpoint 3 1h30 views hiking steps | 0 | | | A short climb shows the length of the lake.
      Naramata Bench | 49.5600 -119.5750 | winery 4 4h wine car:1h10 season:5-10 | 50 | | | Dozens of small wineries share one lane.
      Big White | 49.7220 -118.9290 | ski 4 6h skiing kids daily car:55m season:12-4 | 240 | | Big White Ski Resort | Dry snow and ski-in streets suit families.

  ca-quebec-city:
    name: Québec City / Quebec City / Ville de Québec
    at: 46.8130 -71.2080
    fame: 4
    summary: A walled French town above the St Lawrence, with a carnival in February.
    themes: history food romance city
    nights: 3
    months: 5-10 12 2
    highs: -7 -5 1 9 17 22 25 24 19 11 4 -3
    rain: 87 72 76 85 100 115 120 105 112 110 100 103
    room: 160
    airports: YQB YUL
    around: transit
    dishes: tourtière, poutine, sugar pie, pea soup
    eat: Saint-Roch, Rue Saint-Jean
    stay: Old Québec
    sights: |
      Old Québec / Vieux-Québec | 46.8135 -71.2085 | neighbourhood 5 2h history architecture steps | 0 | | Old Quebec | Walk the ramparts between the city gates.
      Château Frontenac and Dufferin Terrace / Château Frontenac | 46.8119 -71.2050 | landmark 5 1h architecture views kids step-free | 0 | | Château Frontenac | The boardwalk has a toboggan run in winter.
      Petit-Champlain and Place Royale / Petit Champlain | 46.8125 -71.2030 | neighbourhood 5 1h30 history shopping steps | 0 | | Quartier Petit Champlain | A funicular saves the climb back.
      Montmorency Falls / Chute Montmorency | 46.8908 -71.1477 | nature 4 2h nature views kids | 28 | | Montmorency Falls | A footbridge crosses a fall higher than Niagara.
      Citadelle of Québec | 46.8075 -71.2075 | landmark 4 1h30 history views | 22 | | Citadelle of Quebec | The working garrison is seen by guided tour.
      Plains of Abraham | 46.8020 -71.2190 | park 3 1h15 history kids step-free | 0 | | = | The 1759 battlefield is now a clifftop park.
      Musée de la civilisation | 46.8152 -71.2023 | museum 3 2h history indoor kids step-free | 26 | | = | It covers Québec's history and First Nations.
      Notre-Dame de Québec | 46.8138 -71.2061 | religious 3 30m architecture indoor | 0 | | Cathedral-Basilica of Notre-Dame de Québec | A gilded canopy rises over the altar.
      Île d'Orléans | 46.9200 -70.9700 | experience 4 4h food wine car:25m season:5-10 | 0 | | = | One road circles farms, cider houses and stone villages.
      Sainte-Anne-de-Beaupré | 47.0242 -70.9283 | religious 3 1h architecture indoor step-free car:30m | 0 | | Basilica of Sainte-Anne-de-Beaupré | Pilgrims' crutches hang inside the door.
      Hôtel de Glace / Québec Ice Hotel | 46.9400 -71.4730 | experience 4 1h30 art kids car:30m season:1-3 | 35 | | | The ice hotel is rebuilt every winter.
      Baie-Saint-Paul / Charlevoix | 47.4410 -70.5050 | neighbourhood 3 3h art food car:1h10 | 0 | | Baie-Saint-Paul | Galleries and cheese makers fill a valley by the river.

  ca-tadoussac:
    name: Tadoussac
    at: 48.1430 -69.7170
    fame: 3
    summary: Whales feed where the Saguenay Fjord meets the St Lawrence.
    themes: wildlife nature hiking
    nights: 2
    months: 6-10
    highs: -7 -5 0 7 14 20 22 21 17 10 3 -3
    rain: 75 65 70 75 95 90 100 90 90 90 85 85
    room: 130
    airports: YQB YUL
    around: car
    dishes: snow crab, tourtière, blueberry pie
    sights: |
      Tadoussac Whale Watching | 48.1385 -69.7140 | boat 5 3h wildlife kids season:5-10 | 115 | | | Dress for winter, even in August.
      Saguenay Fjord / Baie Sainte-Marguerite | 48.2530 -69.9600 | hike 4 3h wildlife hiking kids season:6-10 | 10 | | | An easy path reaches a bay where belugas gather.
      Marine Mammal Interpretation Centre | 48.1378 -69.7155 | museum 3 1h science indoor kids season:5-10 | 18 | | | See the skeletons before going to sea.
      Pointe de l'Islet | 48.1355 -69.7170 | hike 3 45m wildlife views kids | 0 | | | Minke whales often pass the rocks.
      Tadoussac Dunes | 48.1580 -69.6650 | viewpoint 3 1h views nature | 0 | | | Steep sand terraces drop to the estuary.
      Cap-de-Bon-Désir | 48.2705 -69.4680 | viewpoint 4 2h wildlife kids season:6-10 | 9 | | | Deep water brings whales close to shore.

  ca-mont-tremblant:
    name: Mont-Tremblant / Tremblant / Laurentians / Laurentides
    at: 46.2120 -74.5850
    fame: 3
    summary: Eastern Canada's main ski resort stands among lakes and maple woods.
    themes: skiing nature family hiking
    nights: 3
    months: 12-3 6-10
    highs: -7 -4 2 10 18 23 25 24 19 11 4 -4
    rain: 80 62 70 78 92 105 105 98 98 102 95 88
    room: 190
    airports: YUL
    around: transit
    dishes: poutine, maple taffy, raclette
    sights: |
      Tremblant Ski Resort | 46.2200 -74.5530 | ski 5 6h skiing kids daily season:12-4 | 230 | | Mont Tremblant Resort | Runs cover four faces; January can be bitterly cold.
      Tremblant Pedestrian Village | 46.2125 -74.5845 | neighbourhood 4 1h30 food shopping kids evening | 0 | | | A free lift glides over the coloured roofs.
      Tremblant Summit Gondola | 46.2215 -74.5530 | viewpoint 4 2h views hiking kids season:6-10 | 38 | | | The maples turn in late September.
      Mont-Tremblant National Park / Lac Monroe | 46.3380 -74.5030 | hike 4 4h hiking nature car:35m | 10 | | | Climb to La Corniche or hire a canoe.
      Lac Tremblant Beach | 46.2130 -74.5950 | beach 3 2h30 beaches kids season:6-8 | 18 | | | Swim or paddle below the village.
      Parc Oméga | 45.6820 -74.9350 | zoo 3 3h30 wildlife kids car:1h10 | 45 | | Parc Omega | Deer take carrots through the car window.

  ca-ottawa:
    name: Ottawa
    at: 45.4235 -75.6950
    fame: 3
    summary: The capital has the national museums, Gothic parliament buildings and a canal to skate on.
    themes: history city art family
    nights: 2
    months: 5-10 2
    highs: -5 -3 3 11 19 24 27 26 21 13 5 -2
    rain: 65 52 60 78 80 95 90 85 90 88 76 72
    room: 150
    airports: YOW
    around: transit
    dishes: BeaverTail pastry, shawarma, poutine
    eat: ByWard Market, Elgin Street
    sights: |
      Parliament Hill | 45.4245 -75.6995 | landmark 5 1h30 history architecture step-free | 0 | | = | Tours visit the temporary chambers while Centre Block is restored.
      Rideau Canal / Ottawa Locks | 45.4260 -75.6968 | landmark 5 1h15 history kids | 0 | | | It becomes a long skating rink in cold winters.
      Canadian Museum of History | 45.4297 -75.7090 | museum 5 3h history indoor kids step-free | 25 | | = | Totem poles fill a hall facing Parliament.
      National Gallery of Canada | 45.4295 -75.6989 | gallery 4 2h30 art indoor step-free | 22 | | = | A giant bronze spider guards the Group of Seven.
      Canadian War Museum | 45.4171 -75.7169 | museum 4 2h30 history indoor step-free | 24 | | = | The galleries end in a hall of tanks.
      ByWard Market | 45.4277 -75.6924 | market 3 1h15 food shopping step-free | 0 | | = | Stalls by day and pubs by night.
      Canadian Museum of Nature | 45.4127 -75.6888 | museum 3 2h science indoor kids step-free | 24 | | = | Dinosaurs and a blue whale fill a castle-like building.
      Gatineau Park | 45.5085 -75.9125 | nature 3 3h nature views hiking season:5-10 | 0 | | | Check when the parkway to Champlain Lookout is open to cars.
      Thousand Islands Cruise / Thousand Islands / 1000 Islands | 44.3785 -75.9330 | boat 4 2h30 views kids car:1h30 season:5-10 | 50 | | | Boats from Rockport circle Boldt Castle.

  ca-niagara-falls:
    name: Niagara Falls / Niagara / Niagarafälle / Chutes du Niagara / Cataratas del Niágara / Cascate del Niagara
    at: 43.0850 -79.0830
    fame: 5
    summary: Stay the night on the Canadian side to see the falls lit, with vineyards downriver.
    themes: nature family wine romance
    nights: 1
    months: 5-10
    highs: 0 1 6 13 20 25 28 26 22 15 9 3
    rain: 76 62 62 72 87 81 79 79 98 80 92 81
    room: 140
    airports: YYZ BUF
    around: transit
    dishes: icewine, butter tart, peach pie
    stay: Fallsview, Niagara-on-the-Lake
    sights: |
      Niagara Falls Boat Ride / Maid of the Mist | 43.0890 -79.0730 | boat 5 1h15 nature kids step-free season:5-11 | 48 | | Maid of the Mist | Boats from both banks push into the spray.
      Journey Behind the Falls / Table Rock | 43.0792 -79.0785 | nature 5 1h30 nature views kids | 30 | | Journey Behind the Falls | Tunnels open beside and behind the falling water.
      Niagara Falls Illumination | 43.0840 -79.0780 | viewpoint 4 1h views kids step-free evening | 0 | | Queen Victoria Park | Coloured lights run nightly, with fireworks in summer.
      American Falls and Cave of the Winds / Cave of the Winds | 43.0828 -79.0710 | nature 4 2h30 nature kids steps | 32 | | Cave of the Winds (New York) | Crossing the bridge means entering the United States, so bring your papers.
      Skylon Tower | 43.0853 -79.0797 | viewpoint 3 50m views indoor kids step-free | 22 | | = | It shows all three falls at once.
      Niagara Parks Power Station | 43.0745 -79.0790 | museum 3 1h30 science history indoor step-free | 34 | | Rankine Generating Station | The old outflow tunnel emerges at river level.
      Niagara Whirlpool | 43.1180 -79.0690 | viewpoint 3 1h nature views kids season:4-11 | 25 | | Whirlpool Aero Car | A cable car of 1916 crosses the gorge.
      Niagara-on-the-Lake | 43.2550 -79.0715 | winery 4 4h wine history | 40 | | = | Taste icewine around a well-kept Georgian town.
      Clifton Hill | 43.0912 -79.0750 | amusement 2 1h30 family kids evening | 0 | | Clifton Hill (Niagara Falls) | A loud street of arcades and waxworks.

  ca-halifax:
    name: Halifax
    at: 44.6470 -63.5740
    fame: 3
    summary: A harbour city of pubs and sea history, close to Nova Scotia's fishing villages.
    themes: history food city
    nights: 3
    months: 6-10
    highs: 0 1 4 9 14 20 23 23 20 14 8 3
    rain: 140 110 125 118 118 110 100 95 108 125 150 145
    room: 160
    airports: YHZ
    around: transit
    dishes: lobster, donair, seafood chowder, Digby scallops
    sights: |
      Peggy's Cove / Peggys Cove | 44.4918 -63.9186 | landmark 5 2h views kids car:50m | 0 | | Peggys Cove | Stay off the wet black rocks below the lighthouse.
      Halifax Waterfront | 44.6460 -63.5690 | neighbourhood 4 1h30 food views kids step-free | 0 | | | A boardwalk runs the length of the downtown wharves.
      Halifax Citadel | 44.6475 -63.5803 | landmark 4 1h45 history kids | 13 | | Citadel Hill (Fort George) | A gun is fired from the star fort at noon.
      Maritime Museum of the Atlantic | 44.6477 -63.5711 | museum 4 1h45 history indoor step-free | 15 | | = | It covers the Titanic and the 1917 explosion.
      Pier 21 | 44.6378 -63.5657 | museum 3 1h45 history indoor step-free | 19 | | Canadian Museum of Immigration at Pier 21 | Nearly a million immigrants landed in this shed.
      Halifax Public Gardens | 44.6428 -63.5822 | park 3 45m nature step-free | 0 | | = | A Victorian garden keeps its bandstand.
      Lunenburg | 44.3770 -64.3100 | neighbourhood 5 3h history architecture car:1h10 | 0 | | Lunenburg, Nova Scotia | Painted wooden houses climb from the Bluenose's home port.
      Grand-Pré and the Annapolis Valley | 45.1090 -64.3110 | winery 3 4h wine history car:1h season:5-10 | 35 | | Grand-Pré National Historic Site | Vineyards surround the memorial to the deported Acadians.

  ca-cape-breton:
    name: Cape Breton / Cape Breton Island / Baddeck
    at: 46.1000 -60.7530
    fame: 3
    summary: The Cabot Trail circles sea cliffs and highlands on an island of fiddle music.
    themes: nature hiking countryside
    nights: 3
    months: 6-10
    highs: -1 -1 2 8 14 20 24 24 20 13 8 2
    rain: 155 125 128 125 104 105 98 107 128 137 155 165
    room: 130
    airports: YHZ YQY
    around: car
    dishes: lobster, snow crab, oatcakes
    sights: |
      Cabot Trail / Cape Breton Highlands National Park | 46.8100 -60.8300 | nature 5 4h views nature car:1h45 season:5-10 | 10 | | | The loop is 300 kilometres, so start early.
      Skyline Trail Cape Breton | 46.7420 -60.9050 | hike 5 2h30 hiking views kids car:1h35 season:5-10 | 0 | | | A boardwalk descends a headland above the gulf; check parking rules.
      Fortress of Louisbourg | 45.8922 -59.9850 | museum 4 4h history kids car:1h25 season:5-10 | 20 | | = | Costumed staff inhabit a rebuilt French town of 1744.
      Alexander Graham Bell Museum | 46.1030 -60.7455 | museum 3 1h30 science history indoor step-free season:5-10 | 10 | | Alexander Graham Bell National Historic Site | See the inventor's kites and hydrofoil.
      Ingonish Beach and Middle Head | 46.6500 -60.3800 | beach 3 3h beaches hiking kids car:1h25 season:6-9 | 0 | | | A stone bar parts the sea from a warmer lake.
      Baddeck Ceilidh | 46.1005 -60.7545 | show 3 2h nightlife indoor kids evening season:7-9 | 20 | | | Fiddlers play in the parish hall on summer evenings.

  ca-prince-edward-island:
    name: Prince Edward Island / PEI / Charlottetown / Île-du-Prince-Édouard
    at: 46.2350 -63.1270
    fame: 3
    summary: Red cliffs, warm beaches and lobster suppers on the island of Anne of Green Gables.
    themes: beaches food countryside family
    nights: 3
    months: 6-9
    highs: -3 -3 1 7 14 20 24 23 19 12 6 0
    rain: 101 83 86 84 91 99 80 96 96 112 113 118
    room: 150
    airports: YYG YHZ
    around: car
    dishes: lobster supper, Malpeque oysters, mussels
    sights: |
      Green Gables / Anne of Green Gables House | 46.4880 -63.3820 | museum 5 1h45 history kids season:5-10 | 10 | | Green Gables (Prince Edward Island) | The farmhouse inspired L. M. Montgomery's novel.
      Cavendish Beach | 46.4995 -63.3900 | beach 5 3h beaches kids daily season:6-9 | 10 | | = | Dunes meet red sandstone cliffs.
      Greenwich Dunes | 46.4500 -62.7100 | hike 4 2h nature kids car:50m season:5-10 | 10 | | | A floating boardwalk crosses a pond to the sand.
      Brackley Beach | 46.4310 -63.1990 | beach 3 3h beaches kids season:6-9 | 10 | | | The nearest broad beach to town.
      Basin Head Beach | 46.3780 -62.1090 | beach 3 3h beaches kids car:1h15 season:6-9 | 0 | | Basin Head Provincial Park | The white sand squeaks underfoot.
      Historic Charlottetown / Victoria Row | 46.2340 -63.1265 | neighbourhood 4 1h30 history food | 0 | | Province House (Prince Edward Island) | Canada's union was first discussed here in 1864.
      Confederation Bridge | 46.2490 -63.7050 | landmark 3 30m views car:45m | 0 | | | See its thirteen kilometres from the park at Borden-Carleton.

  ca-bay-of-fundy:
    name: Bay of Fundy / Alma New Brunswick / Baie de Fundy
    at: 45.6010 -64.9460
    fame: 3
    summary: The world's highest tides empty the coves twice a day, so plan by the tide table.
    themes: nature hiking
    nights: 2
    months: 6-10
    highs: -2 -1 3 9 15 19 22 22 19 13 7 1
    rain: 145 108 145 121 127 110 99 94 123 133 158 148
    room: 120
    airports: YQM YHZ
    around: car
    dishes: lobster, scallops, sticky buns, dulse
    sights: |
      Hopewell Rocks | 45.8200 -64.5740 | nature 5 3h nature kids steps season:5-10 | 18 | | = | Walk the sea floor for about three hours either side of low tide.
      Fundy National Park / Dickson Falls | 45.5870 -64.9740 | hike 4 2h hiking nature kids steps | 10 | | Fundy National Park | A boardwalk loops through a mossy ravine.
      Cape Enrage | 45.5940 -64.7800 | viewpoint 3 1h30 views season:6-9 | 8 | | = | A lighthouse stands over a fossil beach.
      Fundy Trail Parkway | 45.4220 -65.4080 | nature 4 3h30 views hiking car:1h season:5-10 | 12 | | | Lookouts line thirty kilometres of cliff road.
      St. Martins Sea Caves | 45.3580 -65.5230 | nature 3 1h nature kids steps car:1h30 | 0 | | | The red caves are reachable only at low water.
      Alma Beach | 45.5990 -64.9450 | beach 3 1h nature kids | 0 | | | Fishing boats sit on the harbour floor when the tide leaves.

  ca-st-johns:
    name: St. John's / St. John's Newfoundland / St Johns Newfoundland
    at: 47.5630 -52.7080
    fame: 2
    summary: Painted houses above a rock-walled harbour, with puffins, whales and spring icebergs nearby.
    themes: nature wildlife hiking history
    nights: 3
    months: 6-9
    highs: -1 -1 1 6 11 16 21 21 17 11 6 2
    rain: 149 130 142 123 103 98 92 100 130 156 148 165
    room: 130
    airports: YYT
    around: car
    dishes: cod and chips, toutons, Jiggs' dinner
    sights: |
      Signal Hill St. John's / Cabot Tower | 47.5700 -52.6820 | viewpoint 5 2h views history hiking | 0 | | Signal Hill, St. John's | Marconi received the first transatlantic signal here.
      Cape Spear | 47.5215 -52.6215 | landmark 5 1h30 views history steps | 0 | | = | Canada's easternmost point has a lighthouse of 1836.
      Witless Bay Puffin and Whale Cruise | 47.3140 -52.8120 | boat 5 2h wildlife kids car:30m season:5-9 | 100 | | | Boats from Bay Bulls may also find icebergs until June.
      Quidi Vidi | 47.5815 -52.6775 | neighbourhood 3 1h15 food views | 0 | | = | A tiny fishing harbour has its own brewery.
      The Rooms | 47.5662 -52.7118 | museum 3 2h history art indoor step-free | 13 | | = | The provincial museum overlooks the Narrows.
      George Street and Jellybean Row | 47.5615 -52.7105 | neighbourhood 4 2h nightlife architecture evening | 0 | | George Street, St. John's | Bright terraces rise above two blocks of music pubs.

  ca-gros-morne:
    name: Gros Morne / Gros Morne National Park / Rocky Harbour
    at: 49.5900 -57.9180
    fame: 2
    summary: Western Newfoundland has a landlocked fjord and a plateau of the earth's mantle.
    themes: nature hiking mountains
    nights: 3
    months: 6-9
    highs: -3 -4 0 6 11 16 20 20 16 10 5 0
    rain: 140 100 90 72 85 110 105 120 125 130 135 135
    room: 130
    airports: YDF
    around: car
    dishes: cod, moose burger, partridgeberry pie
    sights: |
      Western Brook Pond | 49.7780 -57.8350 | boat 5 4h nature views season:6-9 | 95 | | | Walk three kilometres over bog to the fjord boat.
      Gros Morne Tablelands | 49.4700 -57.9650 | hike 5 2h hiking science kids car:1h season:5-10 | 11 | | | Almost nothing grows on the orange rock.
      Gros Morne Mountain | 49.5936 -57.7836 | hike 4 7h hiking views strenuous season:7-9 | 0 | | Gros Morne | A boulder gully climbs to arctic tundra.
      Lobster Cove Head Lighthouse | 49.6030 -57.9555 | landmark 3 45m views evening | 0 | | | The keeper's house faces the sunset.
      Bonne Bay Cruise | 49.5175 -57.8770 | boat 3 2h wildlife kids season:6-9 | 60 | | | Boats leave Norris Point to look for eagles and whales.
      L'Anse aux Meadows | 51.5960 -55.5330 | ruins 3 2h history kids car:4h20 season:6-9 | 14 | | = | Norse sailors built turf halls here a thousand years ago.

  ca-churchill:
    name: Churchill
    at: 58.7684 -94.1650
    fame: 3
    summary: No road reaches this Hudson Bay town of autumn polar bears and summer belugas.
    themes: wildlife aurora nature
    nights: 4
    months: 7 8 10 11 2 3
    highs: -22 -20 -14 -5 3 12 18 17 10 1 -9 -18
    rain: 19 17 18 24 30 44 60 69 70 48 36 20
    room: 240
    airports: YYQ
    around: driver
    dishes: Arctic char, bannock, elk
    sights: |
      Churchill Polar Bear Safari / Tundra Buggy | 58.7700 -93.7500 | safari 5 8h wildlife kids daily season:10-11 | 650 | | | High-wheeled vehicles meet bears waiting for the sea ice.
      Churchill Beluga Boat Trip | 58.7750 -94.1980 | boat 5 2h30 wildlife kids daily season:7-8 | 160 | | | Thousands of white whales enter the river.
      Churchill Northern Lights / northern lights / aurora borealis | 58.7100 -94.1300 | experience 4 4h nature night daily season:1-3 | 250 | | | Wait in a heated shelter under the auroral oval.
      Prince of Wales Fort | 58.7972 -94.2133 | ruins 3 1h30 history boat:15m season:7-8 | 130 | | = | The fur traders' stone fort stands across the river.
      Itsanitaq Museum | 58.7708 -94.1675 | museum 3 1h art history indoor | 0 | | = | One room holds fine Inuit carvings.
      Cape Merry | 58.7860 -94.1990 | viewpoint 3 1h views wildlife season:6-11 | 0 | | | Go with a guide, as bears rest among the rocks.

  ca-yellowknife:
    name: Yellowknife
    at: 62.4540 -114.3718
    fame: 3
    summary: Dry, clear nights beside Great Slave Lake give very good odds of the aurora.
    themes: aurora adventure nature
    nights: 3
    months: 12-4 8 9
    highs: -22 -18 -11 0 10 18 21 18 10 1 -10 -18
    rain: 14 14 14 11 18 29 41 39 36 30 25 16
    room: 160
    airports: YZF
    around: transit
    dishes: whitefish, Arctic char, bannock, bison
    sights: |
      Yellowknife Northern Lights / northern lights / aurora borealis | 62.5300 -114.2000 | experience 5 4h nature views night daily season:8-4 | 140 | | | Guides drive out along the Ingraham Trail; hire warm clothing.
      Yellowknife Old Town / Bush Pilots Monument | 62.4655 -114.3490 | neighbourhood 4 1h30 history views steps | 0 | | | Climb the rock for a view of houseboats and floatplanes.
      Prince of Wales Northern Heritage Centre | 62.4563 -114.3800 | museum 3 1h30 history indoor step-free | 0 | | = | See a Dene moose-skin boat.
      Cameron Falls Trail | 62.5200 -113.6880 | hike 3 2h hiking nature steps car:50m | 0 | | | A short path crosses bare shield rock.
      Dettah Ice Road | 62.4350 -114.3400 | experience 3 1h adventure kids season:1-3 | 0 | | | A public road is ploughed across the frozen lake.
      Yellowknife Dog Sledding | 62.4230 -114.4400 | experience 4 1h30 adventure kids season:12-4 | 120 | | | Teams run over the lakes at the edge of town.

  ca-whitehorse:
    name: Whitehorse
    at: 60.7212 -135.0568
    fame: 2
    summary: The Yukon's capital is the base for gold-rush trails, huge parks and winter aurora.
    themes: nature aurora adventure history
    nights: 3
    months: 6-9 12-3
    highs: -11 -7 -1 7 14 19 21 19 12 4 -6 -9
    rain: 18 12 10 7 16 32 38 36 33 23 20 16
    room: 150
    airports: YXY
    around: car
    dishes: Arctic char, bison, sourdough
    sights: |
      Yukon Northern Lights / northern lights / aurora borealis | 60.8500 -135.2000 | experience 5 4h nature night daily season:9-4 | 160 | | | Heated cabins north of town escape the lights.
      Miles Canyon | 60.6620 -135.0290 | nature 4 1h30 nature hiking kids | 0 | | Miles Canyon Basalts | A footbridge crosses the Yukon between basalt walls.
      SS Klondike | 60.7133 -135.0478 | museum 3 45m history season:5-9 | 0 | | = | The river's largest sternwheeler rests on the bank.
      Yukon Wildlife Preserve | 60.8780 -135.3440 | zoo 4 2h30 wildlife kids | 22 | | = | Moose, lynx and musk oxen live along a five-kilometre loop.
      Takhini Hot Springs | 60.8790 -135.3590 | spa 3 2h wellness evening | 45 | | = | Wet hair freezes in winter.
      White Pass Railway / White Pass and Yukon Route / Carcross | 60.1655 -134.7060 | experience 5 6h history views car:1h season:6-9 | 260 | | Carcross | The gold-rush line runs to Skagway in Alaska; bring a passport.
      Kluane National Park / Kathleen Lake | 60.5760 -137.2200 | nature 4 4h nature hiking car:2h season:6-9 | 0 | | | Lakes and trails edge the ranges holding Canada's highest peak.
      Dawson City / Klondike | 64.0600 -139.4330 | neighbourhood 3 3d history season:6-9 | 650 | | Dawson City | Drive six hours north for two nights in the gold-rush town.
      Yukon Beringia Centre | 60.7085 -135.0790 | museum 3 1h15 science indoor kids step-free | 10 | | Yukon Beringia Interpretive Centre | Mammoth bones tell of the Ice Age land bridge.
      MacBride Museum | 60.7220 -135.0515 | museum 3 1h30 history indoor | 15 | | MacBride Museum of Yukon History | Gold-rush relics include Sam McGee's cabin.

  ca-perce:
    name: Percé / Perce
    at: 48.5240 -64.2130
    fame: 3
    summary: A pierced sea rock and a huge gannet colony end the Gaspé peninsula.
    themes: nature wildlife hiking
    nights: 2
    months: 6-10
    highs: -5 -4 0 6 13 19 22 22 17 11 4 -1
    rain: 90 65 80 85 90 85 100 95 85 115 105 105
    room: 130
    airports: YGP YQB
    around: car
    dishes: lobster, cod cakes, snow crab
    sights: |
      Percé Rock / Rocher Percé | 48.5240 -64.2000 | viewpoint 5 1h views nature | 0 | | Percé Rock | See it from shore or boat, as stones fall.
      Bonaventure Island / Île Bonaventure | 48.4950 -64.1620 | nature 5 4h wildlife hiking kids boat:45m season:6-10 | 60 | | Bonaventure Island | A path crosses to over 100,000 gannets.
      Percé Geopark Glass Platform / Géoparc de Percé | 48.5230 -64.2300 | viewpoint 4 2h views hiking season:6-10 | 20 | | | The platform juts from Mont Sainte-Anne.
      L'Anse-à-Beaufils | 48.4720 -64.3090 | neighbourhood 3 1h30 history food season:6-9 | 0 | | | The small harbour keeps its old general store.
      Coin-du-Banc Beach | 48.5680 -64.2960 | beach 2 1h30 beaches nature season:6-9 | 0 | | | People comb the long spit for agates.
      Bonaventure River Canoeing | 48.0750 -65.4600 | boat 3 3h adventure nature car:1h40 season:6-9 | 65 | | | The cold water is remarkably clear.

  ca-gaspe:
    name: Gaspé / Forillon / Forillon National Park / Parc national Forillon
    at: 48.8316 -64.4869
    fame: 2
    summary: The Appalachians drop into the sea in Forillon's cliffs.
    themes: nature hiking wildlife
    nights: 2
    months: 6-10
    highs: -6 -4 1 7 14 20 24 23 18 11 4 -2
    rain: 90 65 85 85 90 80 100 90 80 115 105 110
    room: 120
    airports: YGP YQB
    around: car
    dishes: northern shrimp, smoked salmon, cipaille
    sights: |
      Cap Gaspé / Les Graves Trail | 48.7510 -64.1620 | hike 5 3h hiking views season:6-10 | 10 | | | Walk past coves to the lighthouse at land's end.
      Mont Saint-Alban Tower | 48.8030 -64.2230 | hike 5 3h hiking views strenuous season:6-10 | 0 | | | The tower overlooks both sides of the headland.
      Cap-Bon-Ami | 48.8200 -64.2150 | viewpoint 4 1h views nature morning season:6-10 | 0 | | | Seabirds nest above a pebble beach.
      Forillon Whale Watching | 48.7720 -64.2080 | boat 4 2h30 wildlife kids season:6-9 | 95 | | | Boats leave Grande-Grave for humpbacks and sometimes blue whales.
      Cap-des-Rosiers Lighthouse | 48.8563 -64.2010 | landmark 3 45m history views | | | = | Canada's tallest lighthouse dates from 1858.
      Musée de la Gaspésie | 48.8380 -64.4720 | museum 3 1h30 history indoor | 20 | | | It tells of cod fishers and Cartier's landing.

  ca-edmonton:
    name: Edmonton
    at: 53.5444 -113.4909
    fame: 2
    summary: Alberta's river-valley capital is the usual gateway to Jasper.
    themes: city family nature
    nights: 2
    months: 5-9
    highs: -6 -3 2 11 18 21 23 23 17 10 0 -5
    rain: 20 12 17 27 46 75 90 58 40 22 18 12
    room: 115
    airports: YEG
    around: transit
    dishes: green onion cakes, perogies, Alberta beef
    sights: |
      West Edmonton Mall | 53.5225 -113.6240 | market 4 4h shopping family indoor kids step-free | 0 | | = | It holds a wave pool, rides and an ice rink.
      Elk Island National Park / Elk Island | 53.6100 -112.8600 | nature 5 4h wildlife nature kids car:45m | 11 | | Elk Island National Park | Bison often stand on the road.
      Fort Edmonton Park | 53.5010 -113.5780 | museum 4 4h history kids season:5-9 | 28 | | = | A steam train links streets from different eras.
      Royal Alberta Museum | 53.5472 -113.4888 | museum 4 2h30 history science indoor kids step-free | 21 | | = | Ice Age mammals meet Indigenous history.
      Old Strathcona / Whyte Avenue | 53.5182 -113.4970 | neighbourhood 3 2h food nightlife | 0 | | Old Strathcona | Theatres and pubs surround a Saturday market.
      Muttart Conservatory | 53.5352 -113.4765 | park 3 1h nature indoor step-free | 15 | | = | Glass pyramids shelter different climates.

areas:
  canadian-rockies:
    name: Canadian Rockies / Rockies / Rocheuses canadiennes / Kanadische Rockies
    months: 6-9
    stops: ca-banff ca-jasper ca-lake-louise ca-calgary

  icefields-parkway:
    name: Icefields Parkway / Promenade des Glaciers
    months: 6-9
    by: car
    route: ca-banff ca-lake-louise ca-jasper

  alberta:
    name: Alberta
    stops: ca-banff ca-jasper ca-lake-louise ca-calgary ca-edmonton

  western-canada:
    name: Western Canada / Westkanada / Ouest canadien
    months: 6-9
    stops: ca-vancouver ca-banff ca-jasper ca-lake-louise ca-victoria ca-whistler ca-tofino ca-kelowna ca-calgary

  eastern-canada:
    name: Eastern Canada / Ostkanada / Est canadien
    stops: ca-toronto ca-montreal ca-quebec-city ca-niagara-falls ca-ottawa ca-tadoussac

  british-columbia:
    name: British Columbia / BC / Colombie-Britannique / Columbia Británica
    stops: ca-vancouver ca-victoria ca-whistler ca-tofino ca-kelowna

  vancouver-island:
    name: Vancouver Island / Île de Vancouver
    stops: ca-victoria ca-tofino

  sea-to-sky:
    name: Sea to Sky Highway
    by: car
    route: ca-vancouver ca-whistler

  rocky-mountaineer:
    name: Rocky Mountaineer
    months: 5-10
    by: train
    route: ca-vancouver ca-banff

  the-canadian:
    name: The Canadian / Canada by train
    by: train
    route: ca-toronto ca-jasper ca-vancouver

  quebec:
    name: Québec Province / Quebec / Province of Quebec / French Canada
    stops: ca-montreal ca-quebec-city ca-tadoussac ca-mont-tremblant ca-perce ca-gaspe

  ontario:
    name: Ontario
    stops: ca-toronto ca-niagara-falls ca-ottawa

  maritimes:
    name: Maritimes / Canadian Maritimes / Atlantic Canada
    months: 6-10
    stops: ca-halifax ca-cape-breton ca-prince-edward-island ca-bay-of-fundy

  nova-scotia:
    name: Nova Scotia / Nouvelle-Écosse / Neuschottland
    stops: ca-halifax ca-cape-breton

  new-brunswick:
    name: New Brunswick / Nouveau-Brunswick
    stops: ca-bay-of-fundy

  newfoundland:
    name: Newfoundland / Newfoundland and Labrador / Terre-Neuve / Neufundland
    months: 6-9
    stops: ca-st-johns ca-gros-morne

  yukon:
    name: Yukon
    stops: ca-whitehorse

  northern-canada:
    name: Northern Canada / Canadian North
    stops: ca-yellowknife ca-whitehorse ca-churchill

  gaspesie:
    name: Gaspésie / Gaspé Peninsula / Gaspesie / La Gaspésie
    stops: ca-perce ca-gaspe

links: |
  ca-toronto ca-montreal | train 5h15 | 60
  ca-toronto ca-ottawa | train 4h35 | 55
  ca-ottawa ca-montreal | train 2h | 35
  ca-montreal ca-quebec-city | train 3h20 | 38
  ca-toronto ca-niagara-falls | train 2h15 | 14
  ca-toronto ca-niagara-falls | car 1h35
  ca-niagara-falls us-new-york | train 9h45 | 85
  ca-montreal us-new-york | train 11h30 | 75
  ca-montreal ca-mont-tremblant | car 1h40
  ca-quebec-city ca-tadoussac | car 3h
  ca-montreal ca-halifax | night-train 22h30 | 130
  ca-toronto ca-jasper | night-train 71h | 380
  ca-vancouver ca-jasper | night-train 19h | 140
  ca-vancouver ca-banff | train 36h | 1600 | 5-10
  ca-vancouver ca-banff | car 9h30
  ca-vancouver ca-jasper | car 8h45
  ca-vancouver ca-whistler | car 1h45
  ca-vancouver ca-whistler | bus 2h15 | 25
  ca-vancouver ca-victoria | ferry 4h | 22
  ca-vancouver ca-victoria | flight 35m | 140
  ca-vancouver ca-tofino | ferry 6h30 | 75
  ca-vancouver ca-tofino | flight 1h | 230 | 4-10
  ca-victoria ca-tofino | car 4h40
  ca-vancouver ca-kelowna | car 4h20
  ca-whistler ca-jasper | car 8h45
  ca-kelowna ca-banff | car 6h
  ca-kelowna ca-lake-louise | car 5h20
  ca-calgary ca-banff | car 1h30
  ca-calgary ca-banff | bus 2h | 35
  ca-banff ca-lake-louise | car 45m
  ca-banff ca-lake-louise | bus 1h | 9
  ca-lake-louise ca-jasper | car 3h15
  ca-banff ca-jasper | car 4h
  ca-banff ca-jasper | bus 5h | 95
  ca-calgary us-glacier | car 4h45
  ca-halifax ca-cape-breton | car 3h45
  ca-halifax ca-prince-edward-island | car 3h40
  ca-cape-breton ca-prince-edward-island | ferry 5h | 30 | 5-12
  ca-prince-edward-island ca-bay-of-fundy | car 3h
  ca-halifax ca-bay-of-fundy | car 3h40
  ca-st-johns ca-gros-morne | car 7h30
  ca-perce ca-gaspe | car 55m
  ca-quebec-city ca-perce | car 9h
  ca-quebec-city ca-gaspe | car 8h30
  ca-edmonton ca-jasper | car 4h
  ca-edmonton ca-calgary | car 3h
