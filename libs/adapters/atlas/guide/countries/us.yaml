currency: USD
months: 4-6 9-10
stops: us-new-york us-washington us-san-francisco us-las-vegas us-grand-canyon us-los-angeles us-yosemite us-chicago us-new-orleans us-boston

destinations:
  us-chicago:
    name: Chicago
    at: 41.8837 -87.6278
    fame: 4
    summary: Skyscraper architecture and big museums on a lakefront with its own beaches.
    themes: city art food nightlife
    nights: 3
    months: 5-10
    highs: 0 2 8 15 21 27 29 28 24 17 9 3
    rain: 50 50 62 95 114 104 94 108 81 87 61 54
    room: 200
    airports: ORD MDW
    around: transit
    dishes: deep-dish pizza, Chicago hot dog, Italian beef
    eat: West Loop, Logan Square, Pilsen
    stay: the Loop, River North
    sights: |
      Art Institute of Chicago / Nighthawks / American Gothic | 41.8796 -87.6237 | gallery 5 3h art indoor step-free | 32 | Mo,We-Su 11:00-17:00 | = | See the Impressionists and the miniature rooms.
      Millennium Park / The Bean / Cloud Gate | 41.8827 -87.6233 | park 5 1h art family kids step-free | 0 | Mo-Su 06:00-23:00 | = | Children can splash in Crown Fountain in summer.
      Chicago Architecture River Cruise | 41.888 -87.6235 | experience 5 1h45 architecture views kids season:3-11 | 57 | Apr-Nov Mo-Su 10:00-18:00 | | Take it early in your stay to get your bearings.
      Willis Tower Skydeck / Sears Tower / Willis Tower | 41.8789 -87.6359 | viewpoint 4 1h20 views indoor kids step-free | 40 | Mo-Su 09:00-20:00 | Willis Tower | Glass boxes project from the 103rd floor.
      Field Museum | 41.8663 -87.617 | museum 4 2h45 science family indoor kids step-free | 30 | Mo-Su 09:00-17:00 | Field Museum of Natural History | Sue the tyrannosaur is upstairs.
      Museum of Science and Industry | 41.7906 -87.5831 | museum 4 3h15 science family indoor kids step-free | 26 | Mo-Su 09:30-16:00 | Museum of Science and Industry (Chicago) | Going inside the German submarine costs extra.
      Shedd Aquarium | 41.8676 -87.614 | zoo 3 2h15 family nature indoor kids step-free | 42 | Mo-Su 09:00-17:00 | = | Prices vary by date, so book ahead.
      Chicago Riverwalk | 41.8873 -87.628 | neighbourhood 3 1h architecture food nightlife kids evening step-free | 0 | | = | Waterside bars open from spring to autumn.
      Lincoln Park Zoo | 41.9211 -87.634 | zoo 3 2h family nature kids step-free | 0 | Mo-Su 10:00-16:30 | = | A free zoo within a walk of North Avenue Beach.
      Navy Pier | 41.8917 -87.606 | amusement 2 1h30 family views kids step-free | 0 | Mo-Su 11:00-20:00 | = | Entry is free and the wheel is ticketed.
      Magnificent Mile | 41.8950 -87.6243 | neighbourhood 3 1h15 shopping architecture step-free | 0 | | = | Walk from the Wrigley Building north to the old Water Tower.
      360 Chicago / John Hancock Center | 41.8988 -87.6230 | viewpoint 3 1h views indoor kids step-free evening | 35 | | John Hancock Center | The 94th floor has the best view along the lake shore.
      Wrigley Field | 41.9484 -87.6553 | show 3 3h30 family history kids season:4-9 | 60 | | = | The Cubs have played baseball here since 1916.
      Frank Lloyd Wright Home and Studio / Oak Park | 41.8941 -87.7998 | museum 3 2h architecture history steps | 24 | | Frank Lloyd Wright Home and Studio | More of his houses line the neighbouring streets.
      Green Mill Jazz Club | 41.9692 -87.6599 | show 3 2h nightlife history indoor evening | 15 | | Green Mill Cocktail Lounge | A Prohibition-era bar with live jazz; bring cash.
      Buckingham Fountain / Grant Park | 41.8758 -87.6189 | landmark 3 30m views kids step-free season:5-10 | 0 | | Buckingham Fountain | The central jet shoots up on the hour.
      North Avenue Beach | 41.9150 -87.6250 | beach 3 2h beaches views kids season:6-9 | 0 | | = | Swim in Lake Michigan with the skyline behind.
      Chicago Cultural Center | 41.8838 -87.6250 | landmark 3 40m architecture indoor step-free | 0 | | = | The former library has a huge Tiffany glass dome.
      Adler Planetarium | 41.8663 -87.6068 | museum 3 2h science indoor kids step-free | 25 | | = | Its steps have a fine view of the city.

  us-honolulu:
    name: Honolulu / Oahu / Waikiki
    at: 21.285 -157.835
    fame: 5
    summary: Hawaii's capital joins Waikiki's beach to the rest of Oahu; several sights need reservations.
    themes: beaches island surfing history family
    nights: 4
    months: 1-12
    highs: 27 27 27 28 29 31 31 32 31 30 29 28
    rain: 47 49 60 20 21 13 13 21 22 38 57 55
    room: 260
    airports: HNL
    around: transit
    dishes: poke, plate lunch, shave ice, malasadas, kalua pork
    eat: Kapahulu Avenue, Chinatown, Kakaako
    stay: Waikiki
    sights: |
      Waikiki Beach | 21.2762 -157.827 | beach 5 3h beaches family kids daily | 0 | | Waikiki | The gentle waves suit a first surfing lesson.
      Pearl Harbor National Memorial / Pearl Harbor / USS Arizona Memorial / Pearl Harbour | 21.3675 -157.9388 | museum 5 3h history kids morning step-free | 0 | Mo-Su 07:00-17:00 | = | Reserve the boat to the USS Arizona; bags are not allowed.
      Diamond Head | 21.2636 -157.806 | nature 5 2h hiking views kids morning steps | 5 | Mo-Su 06:00-16:00 | Diamond Head, Hawaii | Visitors must reserve; the climb is steep and has no shade.
      Hanauma Bay | 21.2705 -157.6945 | beach 5 3h30 beaches nature kids morning | 25 | We-Su 06:45-15:30 | = | Snorkelling slots go within minutes of release, and last entry is at 13:30.
      Iolani Palace | 21.3068 -157.8588 | palace 4 1h30 history architecture indoor kids step-free | 28 | Tu-Sa 09:00-16:00 | ʻIolani Palace | Book a tour of the home of Hawaii's last monarchs.
      Bishop Museum | 21.3329 -157.8706 | museum 3 2h30 history science family indoor kids step-free | 34 | Mo-Su 09:00-17:00 | = | The best introduction to Hawaiian and Pacific culture.
      Kailua Beach Park | 21.3975 -157.727 | beach 4 3h beaches family kids | 0 | | | Soft sand and kayaks on the windward coast.
      Manoa Falls Trail | 21.333 -157.8005 | nature 3 1h50 hiking nature kids steps | 0 | Mo-Su 07:00-17:00 | Manoa Falls | A short, muddy rainforest walk; do not swim in the pool.
      Nuuanu Pali Lookout | 21.367 -157.793 | viewpoint 3 30m views history kids step-free | | Mo-Su 06:00-18:00 | Nuʻuanu Pali | A very windy gap in the cliffs on the road to Kailua.
      Waimea Bay | 21.6405 -158.0635 | beach 3 2h30 beaches views kids | 0 | | Waimea Bay, Hawaii | Swim in summer; in winter watch the huge surf from well back.
      Kualoa Ranch | 21.5208 -157.8373 | experience 3 3h nature family kids | | Mo-Su 08:00-17:00 | = | Book a tour of the valley seen in many films.
      Magic Island | 21.284 -157.8465 | park 2 50m views beaches kids evening step-free | 0 | | Magic Island (Hawaii) | It has a sheltered lagoon and a view back to Diamond Head.
      Polynesian Cultural Center | 21.6390 -157.9202 | show 3 5h history family kids step-free afternoon car:1h10 | 125 | Mo,Tu,Th-Sa 12:30-21:00 | = | Six island villages by day and a fire-knife show after dark.
      Banzai Pipeline / Oahu North Shore | 21.6644 -158.0530 | beach 4 1h30 surfing views season:10-3 | 0 | | Banzai Pipeline | Watch the experts from the sand; swimming here is dangerous.
      Lanikai Beach | 21.3930 -157.7150 | beach 4 2h30 beaches kids morning | 0 | | = | Calm water faces two islets; walk in from Kailua.
      Battleship Missouri / USS Missouri | 21.3621 -157.9534 | museum 3 2h history kids steps | 40 | Mo-Su 08:00-16:00 | USS Missouri (BB-63) | Japan's surrender was signed on its deck.
      Byodo-In Temple Oahu | 21.4307 -157.8322 | religious 2 45m architecture nature | 10 | | Byodo-In Temple | A copy of the Uji temple stands under green cliffs.

  us-las-vegas:
    name: Las Vegas / Vegas
    at: 36.113 -115.173
    fame: 5
    summary: Casino resorts and big shows in the desert; walks are longer than they look, and hotels add a nightly resort fee.
    themes: nightlife city desert food
    nights: 3
    months: 3-5 10-11
    highs: 15 17 22 26 31 37 40 39 35 27 20 14
    rain: 14 20 11 5 2 1 10 8 8 8 8 11
    room: 160
    airports: LAS
    around: transit
    dishes: casino buffet, prime rib, shrimp cocktail
    eat: the Strip, Chinatown, Arts District
    stay: the central Strip, Downtown
    dayTrips: us-death-valley us-zion
    sights: |
      Las Vegas Strip / The Strip | 36.1075 -115.1727 | neighbourhood 5 2h nightlife architecture kids evening step-free | 0 | | = | Walk north from New York-New York once the lights are on.
      Fountains of Bellagio / Bellagio Fountains | 36.1127 -115.1743 | landmark 5 30m views family kids evening step-free | 0 | Mo-Su 15:00-24:00 | = | Shows run every 15 to 30 minutes unless the wind is strong.
      Bellagio Conservatory | 36.112 -115.1768 | park 3 30m nature family indoor kids morning step-free | 0 | | | The flower displays are rebuilt five times a year.
      Fremont Street Experience / Fremont Street | 36.1707 -115.144 | neighbourhood 4 1h40 nightlife evening step-free | 0 | | = | Light shows play on the canopy over the old downtown casinos.
      Las Vegas Sphere / The Sphere | 36.1212 -115.1621 | experience 4 2h art science family indoor kids afternoon | | | Sphere (venue) | Book a film or concert ahead; the upper seats are very steep.
      Red Rock Canyon | 36.1355 -115.4275 | nature 4 3h30 nature hiking views kids morning | | | Red Rock Canyon National Conservation Area | You need a car, and a timed entry from October to May.
      Hoover Dam | 36.0161 -114.7377 | landmark 4 2h30 history science views kids morning step-free | | Mo-Su 09:00-17:00 | = | Walk on to the bypass bridge for the full view; there is no public bus.
      Neon Museum | 36.177 -115.1353 | museum 4 1h10 history art kids evening step-free | 30 | | = | Retired casino signs stand outdoors and are best after dusk.
      Mob Museum | 36.1728 -115.1412 | museum 4 2h30 history indoor step-free | 35 | Mo-Su 09:00-21:00 | = | Organised crime is explained in the courthouse that held hearings on it.
      The Venetian Las Vegas | 36.1215 -115.1695 | landmark 3 1h10 architecture shopping indoor kids step-free | 0 | | = | The indoor canal is free to see; gondola rides cost extra.
      High Roller Wheel | 36.1176 -115.1682 | viewpoint 3 50m views family indoor kids evening step-free | | | High Roller (Ferris wheel) | One turn of the wheel takes half an hour.
      Welcome to Fabulous Las Vegas Sign / Las Vegas Sign | 36.0821 -115.1728 | landmark 3 25m history kids morning step-free | 0 | | Welcome to Fabulous Las Vegas sign | The queue for a photograph grows through the day.
      Omega Mart / AREA15 | 36.1318 -115.1817 | experience 3 2h art family indoor kids afternoon | | | | A mock supermarket hides a maze of art installations.
      Atomic Museum | 36.1141 -115.1486 | museum 2 1h30 science history indoor step-free | | Mo-Su 09:00-17:00 | National Atomic Testing Museum | It tells the story of nuclear testing in Nevada.
      Grand Canyon Skywalk / Grand Canyon West | 36.0120 -113.8109 | viewpoint 4 3h30 views nature tour:2h15 | 170 | | Grand Canyon Skywalk | A glass walkway on Hualapai land, far from the national park's South Rim.
      Valley of Fire / Valley of Fire State Park | 36.4560 -114.5330 | nature 4 3h30 nature hiking kids morning car:1h | 15 | | Valley of Fire State Park | Several trails through the red sandstone close in summer heat.
      Cirque du Soleil in Las Vegas / Cirque du Soleil | 36.1135 -115.1770 | show 4 2h nightlife family indoor kids step-free evening | 140 | | | Each resident show takes two nights off a week.

  us-los-angeles:
    name: Los Angeles / LA / Hollywood / Santa Monica
    at: 34.073 -118.34
    fame: 5
    summary: Studios, museums and beaches spread far apart; keep each day to one side of town.
    themes: city beaches family art food
    nights: 4
    months: 3-6 9-11
    highs: 20 20 21 22 23 25 28 29 28 26 23 20
    rain: 84 92 57 18 8 2 1 0 3 15 20 63
    room: 220
    airports: LAX BUR
    around: car
    dishes: street tacos, French dip sandwich, Korean barbecue, cheeseburger
    eat: Koreatown, Arts District, Abbot Kinney Boulevard
    stay: Santa Monica, West Hollywood
    dayTrips: us-anaheim us-santa-barbara
    sights: |
      Griffith Observatory | 34.1184 -118.3004 | viewpoint 5 2h views science family kids evening step-free | 0 | Tu-Fr 12:00-22:00; Sa,Su 10:00-22:00 | = | Take the bus up, as parking fills before sunset.
      Getty Center / The Getty | 34.078 -118.4741 | gallery 5 3h art architecture views kids step-free | 0 | Tu-Su 10:00-17:30 | = | Entry is free with a reservation, but parking is not.
      Santa Monica Pier | 34.0086 -118.4985 | amusement 5 1h40 beaches family kids afternoon step-free | 0 | | = | The pier is free and rides are paid one by one.
      Universal Studios Hollywood / Universal | 34.1381 -118.3534 | amusement 4 7h30 family kids morning step-free | 125 | Mo-Su 10:00-18:00 | = | Do not skip the backlot tram tour.
      Hollywood Walk of Fame / Walk of Fame / Hollywood Boulevard | 34.102 -118.341 | landmark 3 55m history kids step-free | 0 | | = | The handprints at the Chinese Theatre are the best stretch.
      Venice Beach | 33.985 -118.473 | beach 4 1h50 beaches shopping kids | 0 | | | Watch the skate park, then walk inland to the canals.
      LACMA | 34.0639 -118.3592 | gallery 4 2h15 art indoor step-free | 30 | Mo,Tu,Th 11:00-18:00; Fr 11:00-20:00; Sa,Su 10:00-19:00 | Los Angeles County Museum of Art | The street lamp installation outside is free.
      The Broad | 34.0544 -118.2506 | gallery 4 1h25 art indoor kids step-free | 0 | Tu-Su 11:00-17:00 | = | Reserve free entry and the mirror room ahead.
      Warner Bros. Studio Tour | 34.151 -118.336 | experience 4 3h15 art history step-free | 76 | Mo-Su 08:30-15:30 | Warner Bros. Studio Tour Hollywood | The tour visits working sets and has a minimum age of five.
      Academy Museum of Motion Pictures | 34.0634 -118.3608 | museum 3 2h art history indoor kids step-free | 25 | Mo,We-Su 10:00-18:00 | = | Props and costumes, with a rooftop view of the hills.
      Grand Central Market | 34.0508 -118.2489 | market 3 55m food indoor kids step-free | 0 | Mo-Su 08:00-21:00 | = | The Bradbury Building's lobby is across the street.
      Walt Disney Concert Hall | 34.0553 -118.2498 | landmark 3 35m architecture kids | 0 | | = | Stairs lead to a garden among the steel curves.
      Natural History Museum of Los Angeles County | 34.017 -118.2888 | museum 3 2h15 science family indoor kids step-free | 18 | Mo-Su 09:30-17:00 | = | The dinosaur hall is the draw; it closes on some Tuesdays.
      California Science Center | 34.0158 -118.2862 | museum 3 2h15 science family indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Check whether the shuttle Endeavour is on view.
      Rodeo Drive / Beverly Hills | 34.068 -118.4015 | neighbourhood 3 55m shopping step-free | 0 | | = | Three blocks of luxury shop windows.
      Original Farmers Market | 34.072 -118.3603 | market 3 1h10 food shopping kids step-free | 0 | Mo-Su 10:00-19:00 | Farmers Market (Los Angeles) | Old food counters adjoin the Grove shopping centre.
      Lake Hollywood Park / Hollywood Sign | 34.1268 -118.3257 | viewpoint 4 35m views kids | 0 | | | One of the closest easy views of the sign.
      The Huntington | 34.129 -118.1145 | park 4 3h30 nature art kids step-free | 29 | Mo,We-Su 10:00-17:00 | Huntington Library | See the desert, Chinese and Japanese gardens; reserve at weekends.
      Runyon Canyon | 34.106 -118.349 | nature 2 1h30 hiking views morning strenuous | 0 | | Runyon Canyon Park | A short, steep loop without shade.
      Sunset Strip | 34.0907 -118.385 | neighbourhood 2 1h50 nightlife evening | 0 | | = | Book ahead for the rock and comedy clubs.
      Getty Villa | 34.0459 -118.5648 | museum 3 2h art history step-free | 0 | Mo,We-Su 10:00-17:00 | = | Antiquities fill a copy of a Roman villa; reserve a time.
      El Matador Beach / Malibu | 34.0380 -118.8747 | beach 3 2h beaches views steps afternoon | 0 | | | Stairs drop to sea stacks, best at low tide.
      La Brea Tar Pits | 34.0628 -118.3554 | park 3 45m science family kids step-free | 0 | | = | Asphalt that trapped mammoths still bubbles in the park.

  us-miami:
    name: Miami / Miami Beach
    at: 25.774 -80.194
    fame: 5
    summary: Beaches, Art Deco and Latin American food, with the Everglades an hour away.
    themes: beaches nightlife city art
    nights: 3
    months: 11-4
    highs: 25 26 27 29 30 32 33 33 32 30 27 26
    rain: 46 55 62 85 161 267 187 243 260 194 90 62
    room: 220
    airports: MIA FLL
    around: transit
    dishes: Cuban sandwich, stone crab, croquetas, ceviche
    eat: Little Havana, Wynwood, Coconut Grove
    stay: South Beach, Brickell
    sights: |
      South Beach | 25.7795 -80.1285 | beach 5 3h beaches family kids daily | 0 | | = | The sand is free; chairs and umbrellas are hired.
      Miami Beach Art Deco District / Ocean Drive | 25.7805 -80.1305 | neighbourhood 5 1h30 architecture nightlife kids evening step-free | 0 | | Miami Beach Architectural District | The neon comes on at dusk; check bills for an added service charge.
      Wynwood Walls / Wynwood | 25.8011 -80.1994 | gallery 4 1h30 art kids step-free | 12 | Mo-Su 11:00-19:00 | | The walled garden needs a ticket, but the murals around it are free.
      Little Havana / Calle Ocho | 25.7655 -80.2195 | neighbourhood 4 1h50 food history nightlife kids afternoon step-free | 0 | | = | Order a Cuban coffee and watch the players in Domino Park.
      Vizcaya Museum and Gardens | 25.7444 -80.2105 | palace 4 2h architecture history nature kids steps | 25 | Mo,We-Su 09:30-16:30 | = | An Italianate winter villa on the bay.
      Everglades Shark Valley / Shark Valley | 25.757 -80.7662 | nature 4 3h30 nature family kids morning step-free car:1h | | Mo-Su 08:30-18:00 | Shark Valley | Ride the tram or a bicycle past alligators; you need a car to get there.
      Pérez Art Museum Miami / PAMM | 25.7859 -80.1862 | gallery 3 1h40 art architecture indoor step-free | 18 | Mo,Fr-Su 11:00-18:00; Th 11:00-21:00 | = | Modern art of the Americas, with a veranda over the bay.
      Frost Museum of Science | 25.7852 -80.1878 | museum 3 2h30 science family indoor kids step-free | 33 | Mo-Su 10:00-17:00 | Phillip and Patricia Frost Museum of Science | It has an aquarium and a planetarium.
      Bill Baggs Cape Florida State Park | 25.668 -80.157 | beach 3 3h beaches nature kids | | Mo-Su 08:00-sunset | = | A quiet beach with a lighthouse at the end of Key Biscayne.
      Biscayne Bay Cruise | 25.7783 -80.186 | experience 3 1h50 views family kids afternoon | | | | Boats leave Bayside Marketplace for the port and the island mansions.
      South Pointe Park | 25.7655 -80.1335 | park 3 45m views kids afternoon step-free | 0 | | = | Cruise ships pass close by in the late afternoon.
      Miami Design District | 25.8132 -80.1925 | neighbourhood 2 1h15 shopping art kids step-free | 0 | Mo-Su 11:00-19:00 | = | Luxury shops stand among public sculpture.
      Everglades Airboat Ride / Everglades / Everglades National Park | 25.7605 -80.6260 | boat 4 2h wildlife nature kids tour:50m | 70 | | | Fan-driven boats skim the sawgrass; alligators show best in winter.
      Fort Lauderdale Beach / Fort Lauderdale | 26.1190 -80.1040 | beach 3 4h beaches kids car:50m | 0 | | | Pair the sand with a water taxi along the canals.
      Venetian Pool | 25.7456 -80.2733 | experience 2 2h family architecture kids season:3-11 | 23 | | = | A spring-fed pool made from a coral-rock quarry in 1924.
      Fairchild Tropical Botanic Garden | 25.6770 -80.2730 | park 3 2h nature kids step-free | 25 | | = | A tram circles palms, lakes and a butterfly house.
      Lincoln Road | 25.7906 -80.1370 | neighbourhood 2 1h15 shopping food step-free evening | 0 | | = | Café tables fill a pedestrian street.

  us-new-orleans:
    name: New Orleans / NOLA / La Nouvelle-Orléans / Nueva Orleans
    at: 29.957 -90.066
    fame: 4
    summary: Jazz, Creole cooking and iron balconies; rooms are scarce at Mardi Gras and Jazz Fest.
    themes: nightlife food history city
    nights: 3
    months: 2-4 10-12
    highs: 17 19 23 26 30 32 33 33 31 27 22 18
    rain: 132 105 111 133 143 194 172 176 130 94 98 122
    room: 170
    airports: MSY
    around: transit
    dishes: gumbo, jambalaya, po' boy, beignets, crawfish étouffée
    eat: French Quarter, Magazine Street, Bywater
    stay: French Quarter, Warehouse District, Garden District
    sights: |
      New Orleans French Quarter / French Quarter | 29.9585 -90.065 | neighbourhood 5 2h architecture history food kids | 0 | | French Quarter | Royal Street has the best balconies and buskers.
      Jackson Square and St. Louis Cathedral | 29.9575 -90.063 | landmark 4 50m history architecture kids morning step-free | 0 | Mo-Su 08:00-18:00 | Jackson Square (New Orleans) | Cross the street afterwards for beignets at Café du Monde.
      National WWII Museum | 29.943 -90.0703 | museum 5 4h history indoor kids step-free | 36 | Mo-Su 09:00-17:00 | The National WWII Museum | It fills several buildings, so choose two or three.
      New Orleans Garden District | 29.9288 -90.0843 | neighbourhood 4 1h50 architecture history kids | 0 | | Garden District, New Orleans | Ride the St. Charles streetcar to Washington Avenue.
      Frenchmen Street | 29.9641 -90.0578 | neighbourhood 4 2h nightlife evening | 0 | Mo-Su 18:00-24:00 | = | Bring cash to tip the bands; many clubs are for over-21s.
      Preservation Hall | 29.9583 -90.0654 | experience 4 1h nightlife history indoor kids evening | | Mo-Su 17:00-22:00 | = | Book ahead for a short set of traditional jazz.
      New Orleans City Park | 29.9865 -90.0945 | park 3 2h nature art family kids step-free | 0 | | City Park (New Orleans) | Old live oaks surround a free sculpture garden.
      St. Louis Cemetery No. 1 | 29.9594 -90.0713 | landmark 3 55m history | 25 | Mo-Su 09:00-16:00 | | Entry is by the official guided tour only.
      Mississippi Steamboat Cruise / Steamboat Natchez | 29.9548 -90.0627 | experience 3 2h30 views family history kids afternoon | 44 | Mo-Su 11:00-21:00 | | A jazz band plays as the paddle wheeler tours the port.
      New Orleans French Market | 29.961 -90.0582 | market 2 45m food shopping kids step-free | 0 | Mo-Su 10:00-17:00 | French Market | Food counters lead to a flea market.
      Mardi Gras World | 29.935 -90.0615 | museum 3 1h20 art family indoor kids step-free | | Mo-Su 09:00-17:00 | = | See parade floats being built.
      Whitney Plantation | 30.039 -90.6515 | museum 4 2h history car:55m | | Mo,We-Su 09:30-16:30 | Whitney Plantation Historic District | It tells the lives of the enslaved; come by car or tour.
      Bourbon Street | 29.9585 -90.0660 | neighbourhood 3 1h nightlife evening | 0 | | = | Loud bars and takeaway cocktails; one pass is enough for many.
      Oak Alley Plantation | 30.0045 -90.7760 | palace 4 2h history architecture tour:1h10 | 80 | | = | An avenue of oaks leads to the house and rebuilt slave cabins.
      Honey Island Swamp Tour / Louisiana Swamp Tour | 30.3020 -89.7070 | boat 4 2h wildlife nature kids tour:50m | 65 | | | Flat boats enter cypress swamp; alligators hide in cold months.

  us-new-york:
    name: New York / New York City / NYC / Manhattan / Nueva York
    at: 40.7549 -73.984
    fame: 5
    summary: Museums, skyline views and neighbourhood food on an all-night subway; split days into uptown, midtown and downtown.
    themes: city art food nightlife history
    nights: 5
    months: 4-6 9-12
    highs: 4 6 10 17 22 27 29 28 25 18 12 7
    rain: 92 81 109 104 101 115 117 116 109 111 91 111
    room: 300
    airports: JFK EWR LGA
    around: transit
    dishes: pizza by the slice, bagel with lox, pastrami on rye, cheesecake
    eat: East Village, West Village, Williamsburg, Chinatown
    stay: Midtown, Chelsea, Upper West Side
    dayTrips: us-philadelphia
    sights: |
      Central Park | 40.774 -73.9709 | park 5 2h15 nature family kids step-free | 0 | Mo-Su 06:00-24:00 | = | Bethesda Terrace and Bow Bridge make a good first loop.
      Metropolitan Museum of Art / The Met | 40.7794 -73.9632 | museum 5 3h15 art history indoor step-free | 30 | Mo,Tu,Th,Su 10:00-17:00; Fr,Sa 10:00-21:00 | = | Pick three departments rather than trying for all.
      Statue of Liberty and Ellis Island / Statue of Liberty / Ellis Island / Freiheitsstatue / Statue de la Liberté / Estatua de la Libertad / Statua della Libertà | 40.6892 -74.0445 | landmark 5 3h45 history views kids step-free morning boat:20m | 26 | Mo-Su 09:00-17:00 | Statue of Liberty | The official ferry leaves from Battery Park; the crown sells out months ahead.
      Brooklyn Bridge | 40.7061 -73.9969 | landmark 5 55m architecture views kids step-free | 0 | | = | Walk from the Brooklyn end to face the skyline.
      Empire State Building | 40.7484 -73.9857 | viewpoint 4 1h30 views architecture kids step-free | 48 | Mo-Su 10:00-22:00 | = | The open 86th-floor deck is the one to visit.
      9/11 Memorial and Museum / 9/11 Memorial / Ground Zero | 40.7115 -74.0134 | museum 4 2h15 history indoor step-free | 36 | Mo,We-Su 09:00-19:00 | National September 11 Memorial & Museum | The outdoor pools are free and open daily.
      Museum of Modern Art / MoMA / The Starry Night | 40.7614 -73.9776 | gallery 4 2h15 art indoor step-free | 30 | Mo-Su 10:30-17:30 | = | Begin on the fifth floor.
      Times Square | 40.758 -73.9855 | landmark 4 35m nightlife shopping kids evening step-free | 0 | | = | The TKTS booth sells discounted same-day Broadway seats.
      High Line | 40.748 -74.0048 | park 4 1h10 architecture nature kids step-free | 0 | Mo-Su 07:00-20:00 | = | Walk south from Hudson Yards to finish near Chelsea Market.
      American Museum of Natural History | 40.7813 -73.974 | museum 4 3h science family indoor kids step-free | 37 | Mo-Su 10:00-17:30 | = | The dinosaurs are on the fourth floor.
      Top of the Rock / Rockefeller Center | 40.7591 -73.9794 | viewpoint 4 1h15 views kids evening step-free | 45 | Mo-Su 09:00-23:00 | 30 Rockefeller Plaza | This view includes both the Empire State Building and Central Park.
      Grand Central Terminal / Grand Central Station | 40.7527 -73.9772 | landmark 3 35m architecture history indoor kids step-free | 0 | Mo-Su 06:00-24:00 | = | Try the whispering gallery outside the oyster bar.
      Greenwich Village | 40.732 -74.0005 | neighbourhood 4 1h45 nightlife food history evening | 0 | | = | Jazz and comedy clubs lie west of Washington Square.
      Chelsea Market | 40.7424 -74.0061 | market 3 55m food indoor kids step-free | 0 | Mo-Su 08:00-21:00 | = | A former biscuit factory full of lunch counters.
      Guggenheim Museum | 40.783 -73.959 | gallery 3 1h25 art architecture indoor step-free | 30 | Mo-Su 10:30-17:30 | Solomon R. Guggenheim Museum | Ride to the top and walk down the spiral.
      DUMBO and Brooklyn Bridge Park / DUMBO | 40.7035 -73.992 | park 3 1h20 views family kids | 0 | | Dumbo, Brooklyn | There is a carousel on the waterfront between the bridges.
      New York Public Library | 40.7532 -73.9822 | landmark 3 45m architecture history indoor step-free | 0 | Mo-Sa 10:00-18:00 | New York Public Library Main Branch | The treasures exhibition is free, with Bryant Park behind.
      Chinatown and Little Italy | 40.7165 -73.9975 | neighbourhood 3 1h20 food shopping kids | 0 | | Chinatown, Manhattan | Bring cash for dumplings around Mott Street.
      Staten Island Ferry | 40.701 -74.0131 | experience 3 1h10 views family kids step-free | 0 | | | It passes the Statue of Liberty and is free, whatever touts say.
      Tenement Museum | 40.7188 -73.9901 | museum 3 1h20 history indoor steps | 30 | Mo-Su 10:00-17:00 | Lower East Side Tenement Museum | Immigrant apartments are seen on booked tours only.
      Intrepid Museum | 40.7645 -73.9996 | museum 3 2h30 science history family kids | 38 | Mo-Su 10:00-17:00 | = | The aircraft carrier holds a space shuttle prototype.
      Whitney Museum | 40.7396 -74.0089 | gallery 3 1h40 art views indoor step-free | 30 | Mo,We-Su 10:30-18:00 | = | American art with terraces over the High Line.
      Broadway Show / Broadway / Broadway musical | 40.7590 -73.9870 | show 5 3h nightlife art indoor kids evening | 140 | | Theater District, Manhattan | Most theatres are dark on Mondays.
      One World Observatory / One World Trade Center | 40.7130 -74.0132 | viewpoint 3 1h15 views indoor kids step-free | 48 | | One World Trade Center | The city's highest deck looks over the harbour through glass.
      Summit One Vanderbilt | 40.7530 -73.9785 | viewpoint 3 1h30 views indoor kids step-free | 48 | | One Vanderbilt | Mirrored rooms beside the Chrysler Building; bring sunglasses.
      Fifth Avenue and St. Patrick's Cathedral / Fifth Avenue | 40.7585 -73.9760 | neighbourhood 3 1h shopping architecture step-free | 0 | | St. Patrick's Cathedral (New York City) | The shop windows are dressed for Christmas from late November.
      Wall Street / Charging Bull | 40.7069 -74.0110 | neighbourhood 3 45m history architecture step-free | 0 | | Wall Street | See the Stock Exchange, Federal Hall and Trinity Church in one block.

  us-orlando:
    name: Orlando / Kissimmee
    at: 28.538 -81.379
    fame: 5
    summary: The theme parks lie well south-west of downtown; each takes a day, and prices change with the date.
    themes: family adventure
    nights: 5
    months: 10-4
    highs: 22 24 26 29 31 33 33 33 32 29 26 23
    rain: 63 52 77 66 102 204 189 195 162 88 45 63
    room: 160
    airports: MCO SFB
    around: car
    dishes: gator bites, key lime pie, Cuban sandwich
    eat: Disney Springs, Restaurant Row, Winter Park
    stay: Lake Buena Vista, International Drive
    dayTrips: us-tampa us-saint-augustine
    sights: |
      Magic Kingdom / Walt Disney World / Disney World / Disneyworld / Disney | 28.4187 -81.5812 | amusement 5 8h family kids morning step-free | 170 | Mo-Su 09:00-21:00 | = | Allow extra time for the monorail or ferry from the car park.
      Universal Islands of Adventure / Islands of Adventure / Wizarding World of Harry Potter | 28.4717 -81.4712 | amusement 5 7h30 family kids morning step-free | 145 | Mo-Su 09:00-19:00 | = | It has Hogsmeade and the biggest coasters.
      Epcot | 28.3747 -81.5494 | amusement 4 7h30 family food science kids morning step-free | 160 | Mo-Su 09:00-21:00 | = | Ride first, then eat your way round the lagoon.
      Universal Studios Florida / Universal Orlando / Universal | 28.477 -81.4684 | amusement 4 7h family kids morning step-free | 145 | Mo-Su 09:00-19:00 | = | The train from Diagon Alley to Hogsmeade needs a two-park ticket.
      Disney's Hollywood Studios / Hollywood Studios | 28.3575 -81.5583 | amusement 4 7h30 family kids morning step-free | 165 | Mo-Su 09:00-21:00 | = | Go to the Star Wars rides as the gates open.
      Disney's Animal Kingdom / Animal Kingdom | 28.3575 -81.5905 | amusement 4 7h family nature kids morning step-free | 150 | Mo-Su 09:00-18:00 | = | The safari animals are liveliest early.
      Kennedy Space Center / Cape Canaveral / Kennedy Space Centre | 28.5233 -80.6819 | museum 4 6h science history family indoor kids morning step-free car:55m | 77 | Mo-Su 09:00-17:00 | Kennedy Space Center Visitor Complex | Take the bus to the Saturn V hall first; you need a car or a tour from Orlando.
      Disney Springs | 28.3703 -81.519 | neighbourhood 3 2h shopping food family kids evening step-free | 0 | Mo-Su 10:00-23:00 | = | Shops and restaurants by a lake, with no park ticket needed.
      Lake Eola Park | 28.5437 -81.373 | park 2 50m nature family kids step-free | 0 | | = | Swans and pedal boats in the middle of downtown.
      Morse Museum | 28.6009 -81.3514 | gallery 3 1h20 art indoor step-free | | Tu-Sa 09:30-16:00; Su 13:00-16:00 | Charles Hosmer Morse Museum of American Art | A great collection of Tiffany glass in leafy Winter Park.
      Gatorland | 28.3556 -81.4035 | zoo 2 3h family nature kids step-free | 35 | Mo-Su 10:00-17:00 | = | An old-fashioned alligator park with a marsh boardwalk.
      Universal Epic Universe / Epic Universe | 28.4410 -81.4480 | amusement 5 8h family kids step-free morning | 170 | | Universal Epic Universe | The newest park has Nintendo, dragon and wizard lands.
      SeaWorld Orlando | 28.4112 -81.4615 | amusement 3 7h family kids step-free | 100 | | = | It is now as much about roller coasters as marine animals.
      Universal Volcano Bay / Volcano Bay | 28.4620 -81.4730 | amusement 3 6h family kids season:3-10 | 85 | | Universal Volcano Bay | Water slides run through an artificial volcano.
      Legoland Florida | 27.9890 -81.6900 | amusement 3 6h family kids step-free car:55m | 90 | | = | It suits children between two and twelve.

  us-san-francisco:
    name: San Francisco / SF / San Fran
    at: 37.788 -122.4075
    fame: 5
    summary: Steep streets and bay views; summer is often foggy and cold, so carry a layer.
    themes: city food art history
    nights: 4
    months: 4-6 9-10
    highs: 14 16 17 17 18 19 19 20 21 21 18 14
    rain: 112 111 80 41 18 5 0 2 3 24 66 121
    room: 220
    airports: SFO OAK
    around: transit
    dishes: Mission burrito, cioppino, clam chowder in sourdough, Dungeness crab, dim sum
    eat: Mission District, North Beach, Hayes Valley
    stay: Nob Hill, Union Square, Fisherman's Wharf
    dayTrips: us-napa-valley us-monterey
    sights: |
      Golden Gate Bridge / Golden Gate | 37.8078 -122.475 | landmark 5 1h30 architecture views hiking kids step-free | 0 | | = | Walk out from the south plaza; fog often lifts after midday.
      Alcatraz / Alcatraz Island | 37.8267 -122.4228 | museum 5 2h45 history views kids morning boat:15m | 48 | | Alcatraz Island | Ferries leave from Pier 33 and sell out weeks ahead.
      San Francisco Cable Cars | 37.7848 -122.4078 | experience 5 50m history views family kids steps | 9 | Mo-Su 07:00-22:00 | | The California Street line has shorter queues than Powell Street.
      Golden Gate Park | 37.77 -122.47 | park 4 2h nature family kids step-free | 0 | | = | The gardens and museums cluster in the eastern half.
      Fisherman's Wharf and Pier 39 / Pier 39 / Fisherman's Wharf | 37.8087 -122.4098 | neighbourhood 4 1h20 family food shopping kids step-free | 0 | | Pier 39 | The sea lions lie on the west side of the pier.
      Ferry Building | 37.7955 -122.3937 | market 4 1h food indoor kids morning step-free | 0 | Mo-Su 08:00-18:00 | San Francisco Ferry Building | The farmers' market is biggest on Saturday morning.
      San Francisco Chinatown | 37.7941 -122.4068 | neighbourhood 3 1h10 food history shopping kids | 0 | | Chinatown, San Francisco | Stockton Street has the everyday markets.
      SFMOMA | 37.7857 -122.4011 | gallery 4 2h15 art indoor step-free | 30 | Mo,Tu,Fr-Su 10:00-17:00; Th 12:00-20:00 | San Francisco Museum of Modern Art | Strong on photography and postwar painting.
      California Academy of Sciences | 37.7699 -122.4661 | museum 4 3h science family nature indoor kids step-free | 49 | Mo-Sa 09:30-17:00; Su 11:00-17:00 | = | An aquarium, rainforest and planetarium share one roof.
      Exploratorium | 37.8014 -122.3976 | museum 4 2h45 science family indoor kids step-free | 40 | Tu-Sa 10:00-17:00; Su 12:00-17:00 | = | Hundreds of hands-on experiments fill Pier 15.
      Lombard Street | 37.8021 -122.4187 | landmark 3 20m views kids steps | 0 | | Lombard Street (San Francisco) | The Powell-Hyde cable car stops at the top.
      Coit Tower | 37.8024 -122.4058 | viewpoint 3 55m views art kids steps | 11 | Mo-Su 10:00-17:00 | = | Descend by the Filbert Steps gardens.
      Painted Ladies / Alamo Square | 37.7762 -122.433 | viewpoint 3 30m architecture views kids afternoon | 0 | | | The house fronts catch the afternoon sun.
      Mission District | 37.7599 -122.419 | neighbourhood 4 2h food art nightlife afternoon | 0 | | Mission District, San Francisco | Combine the mural alleys with a burrito in Dolores Park.
      Palace of Fine Arts | 37.8029 -122.4484 | landmark 3 30m architecture kids step-free | 0 | | = | The rotunda stands on a lagoon near Crissy Field.
      Lands End | 37.78 -122.5115 | nature 4 1h40 hiking views nature kids steps | 0 | | Lands End (San Francisco) | The cliff trail starts above the Sutro Baths ruins.
      Twin Peaks | 37.7544 -122.4477 | viewpoint 3 40m views kids | 0 | | Twin Peaks (San Francisco) | Only go when the summit is clear of fog.
      Muir Woods | 37.8927 -122.5725 | nature 4 2h15 nature hiking family kids morning step-free | 15 | Mo-Su 08:00-17:00 | Muir Woods National Monument | Reserve parking or the shuttle first, as there is no phone signal.
      de Young Museum | 37.7715 -122.4687 | gallery 3 1h40 art views indoor step-free | 20 | Tu-Su 09:30-17:15 | De Young Museum | The observation tower is free.
      North Beach | 37.799 -122.408 | neighbourhood 3 1h30 food nightlife evening | 0 | | North Beach, San Francisco | City Lights bookshop stays open late among the Italian cafés.
      Sausalito | 37.8560 -122.4790 | neighbourhood 3 2h views food kids boat:30m | 28 | | Sausalito, California | Many cycle over the bridge and take the ferry back.
      Haight-Ashbury | 37.7700 -122.4469 | neighbourhood 2 1h shopping history | 0 | | = | Record and vintage shops recall the summer of 1967.

  us-washington:
    name: Washington / Washington DC / Washington, D.C. / DC
    at: 38.899 -77.028
    fame: 5
    summary: Free museums and memorials line the National Mall, which is over three kilometres end to end.
    themes: history city art family
    nights: 4
    months: 4-6 9-10
    highs: 7 9 14 20 25 29 32 31 27 21 15 9
    rain: 73 67 89 82 100 107 110 83 100 93 74 87
    room: 220
    airports: IAD DCA BWI
    around: transit
    dishes: half-smoke, crab cakes, Ethiopian injera
    eat: 14th Street, Penn Quarter, The Wharf
    stay: Dupont Circle, Penn Quarter, Foggy Bottom
    sights: |
      Lincoln Memorial | 38.8893 -77.0502 | landmark 5 40m history architecture kids step-free | 0 | | = | It is open all night and at its best when lit.
      United States Capitol / US Capitol / Capitol Building | 38.8899 -77.0091 | landmark 5 1h40 history architecture indoor step-free | 0 | Mo-Sa 08:30-16:30 | = | Reserve a free tour and bring no food or drink.
      National Air and Space Museum / Smithsonian | 38.8882 -77.0199 | museum 5 2h30 science family indoor kids step-free | 0 | Mo-Su 10:00-17:30 | = | Reserve a free timed pass.
      National Museum of African American History and Culture | 38.8911 -77.0326 | museum 5 3h history indoor step-free | 0 | Mo 12:00-17:30; Tu-Su 10:00-17:30 | = | Get a timed pass and start in the underground history galleries.
      National Museum of Natural History | 38.8913 -77.0261 | museum 4 2h30 science family nature indoor kids step-free | 0 | Mo-Su 10:00-17:30 | = | See the fossil hall and the Hope Diamond.
      National Gallery of Art | 38.8913 -77.02 | gallery 4 2h30 art indoor step-free | 0 | Mo-Su 10:00-17:00 | = | A lit tunnel joins the old masters to the modern wing.
      White House | 38.8977 -77.0365 | landmark 4 25m history kids step-free | 0 | | = | See it from Lafayette Square; inside tours need an advance request.
      Washington Monument | 38.8895 -77.0353 | viewpoint 4 55m views history kids step-free | 1 | Mo-Su 09:00-17:00 | = | Lift tickets are released online and go in minutes.
      Library of Congress | 38.8887 -77.0047 | landmark 4 1h05 architecture history indoor step-free | 0 | Tu-Sa 10:00-17:00 | = | A timed pass admits you to the Great Hall.
      Vietnam Veterans Memorial | 38.8911 -77.0477 | landmark 3 25m history step-free | 0 | | = | Directories at each end locate names on the wall.
      National Museum of American History | 38.8913 -77.03 | museum 3 2h history family indoor kids step-free | 0 | Mo-Su 10:00-17:30 | = | The original Star-Spangled Banner is here.
      Holocaust Memorial Museum | 38.8867 -77.0326 | museum 4 2h30 history indoor step-free | 0 | Mo-Su 10:00-17:30 | United States Holocaust Memorial Museum | The main exhibition needs a timed ticket and suits ages 11 and up.
      Arlington National Cemetery | 38.881 -77.069 | landmark 4 2h15 history step-free | 0 | Mo-Su 08:00-17:00 | = | The guard at the Tomb of the Unknown Soldier changes on the hour.
      Tidal Basin and Jefferson Memorial / Jefferson Memorial | 38.8814 -77.0365 | park 4 1h20 history nature kids step-free | 0 | | Jefferson Memorial | The loop passes the King and Roosevelt memorials; blossom peaks around late March.
      National Archives | 38.8928 -77.023 | museum 3 1h history indoor step-free | 0 | Mo-Su 10:00-17:30 | National Archives Building | The Declaration of Independence is in the rotunda.
      Georgetown | 38.9052 -77.0628 | neighbourhood 3 1h50 shopping food nightlife kids evening | 0 | | Georgetown (Washington, D.C.) | Combine the brick side streets with dinner by the river.
      National Zoo | 38.9296 -77.0498 | zoo 3 3h family nature kids morning step-free | 0 | Mo-Su 08:00-16:00 | National Zoological Park (United States) | Reserve a free pass and walk downhill from the main gate.
      National Portrait Gallery | 38.8978 -77.023 | gallery 3 1h30 art history indoor step-free | 0 | Mo-Su 11:30-19:00 | National Portrait Gallery (United States) | It stays open later than the Mall museums.
      International Spy Museum | 38.8839 -77.0256 | museum 3 2h15 history family indoor step-free | 35 | Mo-Su 10:00-18:00 | = | The undercover game suits older children.
      Eastern Market | 38.8865 -76.9965 | market 2 55m food shopping kids morning step-free | 0 | Tu-Su 08:00-17:00 | Eastern Market, Washington, D.C. | Craft stalls set up outside at weekends.
      Mount Vernon | 38.7079 -77.0861 | palace 4 3h history architecture kids | 30 | Mo-Su 09:00-16:00 | = | George Washington's estate also tells of the people enslaved there.
      National Mall / World War II Memorial | 38.8894 -77.0405 | park 4 1h history kids step-free | 0 | | World War II Memorial | Follow the Reflecting Pool west from the memorial's fountains.
      Shenandoah National Park / Skyline Drive / Shenandoah | 38.5330 -78.4390 | nature 3 5h nature views hiking car:1h50 season:4-11 | 15 | | Shenandoah National Park | The ridge road is busiest for October's leaves.

  us-boston:
    name: Boston
    at: 42.3555 -71.0640
    fame: 4
    summary: A walkable harbour city of revolutionary history and universities.
    themes: history city art food
    nights: 3
    months: 5-10
    highs: 3 4 8 14 19 25 28 27 23 17 11 6
    rain: 86 82 106 92 83 99 83 82 90 102 93 109
    room: 270
    airports: BOS
    around: transit
    dishes: clam chowder, lobster roll, cannoli, Boston cream pie
    eat: North End, South End, Seaport
    stay: Back Bay, Beacon Hill
    dayTrips: us-newport
    sights: |
      Freedom Trail | 42.3588 -71.0575 | neighbourhood 5 3h history architecture kids morning | 0 | | = | A red line in the pavement links sixteen historic sites.
      Boston Common and Public Garden / Boston Common | 42.3545 -71.0680 | park 4 1h nature kids step-free | 0 | | Boston Common | Swan boats circle the pond from April to early September.
      Faneuil Hall and Quincy Market / Quincy Market / Faneuil Hall | 42.3602 -71.0550 | market 4 1h food history kids step-free | 0 | | Quincy Market | Food stalls fill the granite hall behind the patriots' meeting place.
      Museum of Fine Arts Boston | 42.3394 -71.0940 | gallery 4 3h art indoor step-free | 30 | Mo,We-Su 10:00-17:00 | Museum of Fine Arts, Boston | Strong on Monet, Sargent and Japanese art.
      Isabella Stewart Gardner Museum | 42.3382 -71.0991 | gallery 5 2h art architecture indoor step-free | 22 | Mo,We-Su 11:00-17:00 | = | Empty frames mark the 1990 theft in a Venetian-style palace.
      Harvard Yard / Harvard / Harvard University | 42.3745 -71.1170 | neighbourhood 4 2h history architecture step-free | 0 | | Harvard Yard | Students lead tours of the country's oldest university.
      Fenway Park | 42.3467 -71.0972 | landmark 4 1h15 history family kids | 28 | | = | The oldest major league ballpark has tours all year.
      Beacon Hill / Acorn Street | 42.3580 -71.0690 | neighbourhood 4 1h architecture history steps | 0 | | Beacon Hill, Boston | Gas lamps and brick houses climb behind the State House.
      Boston North End | 42.3650 -71.0545 | neighbourhood 4 1h30 food history evening | 0 | | North End, Boston | The Italian quarter surrounds Paul Revere's house.
      USS Constitution | 42.3725 -71.0566 | museum 3 1h15 history kids steps | 0 | | = | Adults need photo identification to board the 1797 frigate.
      Boston Tea Party Ships | 42.3522 -71.0513 | museum 3 1h15 history family kids | 36 | | | Actors restage the protest on replica ships.
      Boston Public Library / Copley Square | 42.3494 -71.0780 | landmark 3 45m architecture art indoor step-free | 0 | | Boston Central Library | See the reading room, the courtyard and Sargent's murals.
      New England Aquarium | 42.3592 -71.0491 | zoo 3 2h family wildlife indoor kids step-free | 40 | | = | A ramp spirals round a four-storey reef tank.
      John F. Kennedy Library / JFK Library | 42.3162 -71.0342 | museum 3 2h history indoor step-free | 18 | | John F. Kennedy Presidential Library and Museum | I. M. Pei's building looks over the harbour.
      Salem Witch Trials Sites / Salem Massachusetts | 42.5205 -70.8920 | neighbourhood 3 4h history train:35m | 18 | | Salem, Massachusetts | The old port is packed throughout October.
      Newbury Street / Back Bay | 42.3505 -71.0800 | neighbourhood 3 1h15 shopping architecture | 0 | | Newbury Street | Shops occupy eight blocks of brownstones.
      Museum of Science Boston | 42.3677 -71.0710 | museum 3 3h science indoor kids step-free | 31 | | Museum of Science (Boston) | Do not miss the indoor lightning show.
      Lexington and Concord / Old North Bridge | 42.4690 -71.3505 | landmark 3 3h history car:35m | 0 | | Old North Bridge | Follow the road where the Revolution's first shots were fired.

  us-philadelphia:
    name: Philadelphia / Philly / Filadelfia
    at: 39.9510 -75.1600
    fame: 3
    summary: The nation was founded here, among brick lanes, markets and great art collections.
    themes: history city art food
    nights: 2
    months: 4-6 9-11
    highs: 5 7 12 18 24 28 31 30 26 20 13 8
    rain: 80 70 101 88 85 103 111 109 112 88 74 101
    room: 180
    airports: PHL
    around: transit
    dishes: cheesesteak, roast pork sandwich, soft pretzel, water ice
    eat: East Passyunk, Fishtown
    stay: Rittenhouse Square, Old City
    sights: |
      Independence Hall | 39.9489 -75.1500 | landmark 5 1h history indoor kids step-free | 1 | Mo-Su 09:00-17:00 | = | Reserve a tour of the room where independence was declared.
      Liberty Bell | 39.9496 -75.1503 | landmark 5 40m history indoor kids step-free | 0 | Mo-Su 09:00-17:00 | = | No ticket is needed, but the queue builds by mid-morning.
      Philadelphia Museum of Art / Rocky Steps | 39.9656 -75.1810 | gallery 4 2h45 art indoor step-free | 30 | Mo,Th-Su 10:00-17:00 | Philadelphia Museum of Art | Run up the steps, then see Duchamp and Van Gogh.
      Barnes Foundation | 39.9606 -75.1727 | gallery 4 2h art indoor step-free | 30 | Mo,Th-Su 11:00-17:00 | = | Renoirs and Cézannes hang exactly as their collector left them.
      Reading Terminal Market | 39.9533 -75.1591 | market 4 1h food indoor kids step-free | 0 | Mo-Su 08:00-18:00 | = | The Amish stalls close on Sundays.
      Eastern State Penitentiary | 39.9683 -75.1727 | museum 4 2h history | 21 | | = | Al Capone's cell survives in the crumbling radial prison.
      Elfreth's Alley | 39.9528 -75.1425 | neighbourhood 3 25m history architecture | 0 | | = | People have lived on this lane since the early 1700s.
      Museum of the American Revolution | 39.9484 -75.1458 | museum 3 2h history indoor kids step-free | 25 | | = | Washington's campaign tent is the chief relic.
      Philadelphia's Magic Gardens | 39.9427 -75.1593 | gallery 3 45m art kids steps | 15 | Mo,We-Su 11:00-18:00 | = | A maze of mosaics made from bottles, tiles and bicycle wheels.
      Lancaster Amish Country / Amish Country | 40.0380 -76.1060 | experience 3 4h history food kids car:1h30 | 0 | Mo-Sa 09:00-17:00 | Intercourse, Pennsylvania | Drive the farm lanes slowly and do not photograph people.
      Gettysburg Battlefield / Gettysburg | 39.8115 -77.2255 | landmark 3 4h history car:2h30 | 21 | | Gettysburg Battlefield | See the cyclorama before driving round the field.
      Philadelphia City Hall / LOVE Park | 39.9526 -75.1635 | landmark 3 40m architecture step-free | 0 | | Philadelphia City Hall | William Penn stands on top of the tower.
      Franklin Institute | 39.9582 -75.1731 | museum 3 2h30 science indoor kids step-free | 29 | | = | Children walk through a giant heart.
      Longwood Gardens | 39.8712 -75.6747 | park 4 4h nature kids step-free car:55m | 32 | | = | Fountain shows and vast glasshouses on a du Pont estate.

  us-seattle:
    name: Seattle
    at: 47.6100 -122.3370
    fame: 4
    summary: Ferries, markets and coffee, with volcanoes on the horizon.
    themes: city food nature
    nights: 3
    months: 5-9
    highs: 9 10 12 15 19 22 25 25 22 16 11 8
    rain: 147 96 106 81 48 37 15 25 41 99 160 145
    room: 210
    airports: SEA
    around: transit
    dishes: wild salmon, oysters, clam chowder, teriyaki
    eat: Capitol Hill, Ballard
    stay: Downtown, Belltown
    sights: |
      Pike Place Market | 47.6094 -122.3417 | market 5 2h food shopping kids morning | 0 | Mo-Su 09:00-17:00 | = | Fishmongers throw salmon above several floors of small shops.
      Space Needle | 47.6205 -122.3493 | viewpoint 5 1h15 views architecture kids step-free | 45 | | = | The 1962 tower has a revolving glass floor.
      Chihuly Garden and Glass | 47.6206 -122.3505 | gallery 4 1h15 art indoor step-free | 38 | | = | Huge blown-glass works fill dark rooms and a garden.
      Museum of Pop Culture / MoPOP | 47.6215 -122.3481 | museum 3 2h art family indoor kids step-free | 33 | | Museum of Pop Culture | Guitars and science fiction props in a Frank Gehry building.
      Museum of Flight | 47.5185 -122.2968 | museum 4 3h science family indoor kids step-free | 29 | Mo-Su 10:00-17:00 | = | Walk through a Concorde and the first jet Air Force One.
      Kerry Park | 47.6295 -122.3599 | viewpoint 3 25m views step-free evening | 0 | | Kerry Park (Seattle) | The classic skyline view, with Rainier behind on clear days.
      Bainbridge Island | 47.6245 -122.5190 | neighbourhood 3 2h views food kids boat:35m | 11 | | | The ferry ride back faces the whole skyline.
      Ballard Locks | 47.6655 -122.3972 | landmark 3 1h science wildlife kids step-free | 0 | | = | Salmon climb the fish ladder from June to September.
      Pioneer Square and Seattle Underground | 47.6023 -122.3336 | experience 3 1h30 history steps | 25 | | Seattle Underground | Tours visit shopfronts buried after the 1889 fire.
      Mount Rainier / Mount Rainier National Park | 46.7860 -121.7350 | hike 5 5h hiking views nature steps car:2h30 season:6-10 | 15 | | Paradise, Washington | The meadows at Paradise flower from mid-July to August.
      Snoqualmie Falls | 47.5417 -121.8377 | nature 3 1h nature views kids step-free car:40m | 0 | | = | An 82-metre fall lies a few steps from the car park.
      Boeing Factory Tour | 47.9212 -122.2901 | experience 3 2h science indoor car:40m | 42 | | Future of Flight Aviation Center & Boeing Tour | Balconies overlook the wide-body assembly line; book ahead.
      Seattle Waterfront and Great Wheel | 47.6061 -122.3425 | landmark 3 1h15 views kids step-free | 0 | | Seattle Great Wheel | A new walkway descends from the market to the piers.
      Olympic Sculpture Park | 47.6166 -122.3553 | park 3 45m art views step-free | 0 | | = | A path zigzags past large works to the shore.
      Gas Works Park | 47.6456 -122.3344 | park 3 45m views kids | 0 | | = | Rusting towers face the skyline across Lake Union.
      Leavenworth Washington | 47.5950 -120.6630 | neighbourhood 2 3h food shopping car:2h20 | 0 | | Leavenworth, Washington | A mountain town dressed as Bavaria.

  us-portland:
    name: Portland / Portland Oregon
    at: 45.5220 -122.6790
    fame: 3
    summary: Food carts, breweries and gardens between a waterfall gorge and the Oregon coast.
    themes: food city nature wine
    nights: 3
    months: 5-10
    highs: 9 11 14 17 21 24 28 28 25 18 12 8
    rain: 128 93 101 73 64 41 13 14 39 87 138 147
    room: 150
    airports: PDX
    around: transit
    dishes: marionberry pie, doughnuts, Dungeness crab
    eat: Division Street, Alberta Street, Mississippi Avenue
    stay: Pearl District, Nob Hill
    sights: |
      Multnomah Falls / Columbia River Gorge | 45.5762 -122.1158 | nature 5 3h nature views hiking kids car:40m | 0 | | Multnomah Falls | The old highway passes several falls; summer parking needs a permit.
      Portland Japanese Garden | 45.5188 -122.7080 | park 5 1h30 nature architecture | 23 | Mo,We-Su 10:00-15:30 | = | The maples turn in late October.
      International Rose Test Garden | 45.5190 -122.7055 | park 4 45m nature season:5-10 | 0 | | = | Ten thousand bushes are at their peak in June.
      Powell's City of Books | 45.5231 -122.6814 | market 4 1h15 shopping indoor kids step-free | 0 | | Powell's Books | New and used books share shelves across a whole block.
      Pittock Mansion | 45.5252 -122.7163 | palace 3 1h15 history views | 17 | | = | The free lawn looks over the city to Mount Hood.
      Lan Su Chinese Garden | 45.5257 -122.6730 | park 3 1h nature architecture step-free | 17 | | = | Craftsmen from Suzhou built this walled garden.
      Cannon Beach / Haystack Rock | 45.8845 -123.9670 | beach 4 4h beaches nature kids car:1h35 | 0 | | Haystack Rock | Come at low tide for the rock pools.
      Timberline Lodge / Mount Hood | 45.3311 -121.7110 | nature 4 3h views hiking architecture car:1h30 | 0 | | Timberline Lodge | A 1937 timber hotel stands high on the volcano.
      Willamette Valley Wineries / Willamette Valley | 45.2780 -123.0400 | winery 3 4h wine car:50m | 70 | | | Book pinot noir tastings in the Dundee Hills.
      Mount St. Helens | 46.3090 -122.2700 | nature 3 3h nature science car:2h season:5-10 | 5 | | | See the 1980 blast zone from Coldwater; check how far the road is open.
      Forest Park Portland | 45.5350 -122.7150 | hike 3 2h hiking nature | 0 | | | Follow the creek from Lower Macleay to a mossy stone ruin.
      Silver Falls State Park | 44.8790 -122.6580 | hike 4 4h hiking nature steps car:1h20 | 10 | | = | The loop passes ten waterfalls and goes behind four.

  us-san-diego:
    name: San Diego
    at: 32.7140 -117.1610
    fame: 4
    summary: Mild weather, long beaches and a famous zoo beside the Mexican border.
    themes: beaches family city surfing
    nights: 3
    months: 3-11
    highs: 19 19 19 20 21 22 24 25 25 24 22 19
    rain: 50 56 37 17 7 1 2 0 3 13 20 42
    room: 210
    airports: SAN
    around: transit
    dishes: fish tacos, California burrito, carne asada fries
    eat: Little Italy, North Park
    stay: Little Italy, Gaslamp Quarter, La Jolla
    sights: |
      San Diego Zoo | 32.7353 -117.1490 | zoo 5 5h wildlife family kids morning | 76 | | = | Take the bus tour first, as the canyons are steep.
      Balboa Park | 32.7314 -117.1500 | park 5 2h30 architecture art kids step-free | 0 | | Balboa Park (San Diego) | Spanish Revival exhibition halls hold more than a dozen museums.
      La Jolla Cove / La Jolla | 32.8504 -117.2729 | beach 4 2h30 wildlife beaches kids | 0 | | La Jolla Cove | Sea lions lie on the rocks; keep well back.
      USS Midway Museum | 32.7137 -117.1751 | museum 4 3h history science kids | 39 | Mo-Su 10:00-17:00 | = | Veterans explain the flight deck of a retired carrier.
      Coronado Beach / Hotel del Coronado | 32.6809 -117.1790 | beach 4 3h beaches kids daily | 0 | | Hotel del Coronado | Wide, flat sand lies before a wooden hotel of 1888.
      Old Town San Diego | 32.7542 -117.1970 | neighbourhood 3 1h30 history food kids step-free | 0 | | Old Town San Diego State Historic Park | Adobe houses recall the Mexican town.
      Torrey Pines Reserve | 32.9210 -117.2530 | hike 4 2h hiking views steps | 0 | | Torrey Pines State Natural Reserve | Short trails cross sandstone bluffs to the beach; parking is charged.
      Cabrillo National Monument / Point Loma | 32.6735 -117.2410 | viewpoint 3 1h30 views history kids | 10 | Mo-Su 09:00-17:00 | Cabrillo National Monument | Grey whales pass the headland in winter.
      Gaslamp Quarter | 32.7115 -117.1600 | neighbourhood 3 1h30 nightlife food evening step-free | 0 | | Gaslamp Quarter, San Diego | Victorian blocks now filled with bars.
      Mission Beach San Diego | 32.7710 -117.2530 | beach 3 3h beaches surfing kids | 0 | | Mission Beach, San Diego | A boardwalk runs past a wooden roller coaster.
      Sunset Cliffs | 32.7200 -117.2560 | viewpoint 3 45m views evening | 0 | | | The edges crumble, so keep to the path.
      SeaWorld San Diego | 32.7648 -117.2266 | amusement 3 6h family kids step-free | 90 | | = | Tickets cost much less online than at the gate.
      Legoland California | 33.1268 -117.3115 | amusement 3 6h family kids step-free car:40m | 100 | | = | The rides are aimed at children under twelve.

  us-anaheim:
    name: Anaheim / Orange County
    at: 33.8060 -117.9150
    fame: 3
    summary: Stay within a walk of the two Disneyland parks, with surf beaches half an hour away.
    themes: family beaches
    nights: 3
    months: 1-12
    highs: 21 21 23 24 25 27 30 31 31 28 24 21
    rain: 85 88 47 21 12 4 2 0 3 17 25 55
    room: 190
    airports: LAX SNA LGB
    around: transit
    dishes: corn dog, pho, fish tacos
    eat: Downtown Disney, Anaheim Packing District
    stay: Harbor Boulevard
    sights: |
      Disneyland / Disneyland Park / Disneyland California / Disney | 33.8121 -117.9190 | amusement 5 8h family kids step-free morning | 170 | | Disneyland | The 1955 original needs a park reservation as well as a ticket.
      Disney California Adventure | 33.8060 -117.9210 | amusement 5 8h family kids step-free morning | 170 | | = | Go to Cars Land first and stay for the water show.
      Knott's Berry Farm | 33.8442 -118.0002 | amusement 3 7h family kids step-free | 75 | | = | Big coasters surround a Wild West town.
      Downtown Disney | 33.8092 -117.9240 | neighbourhood 2 1h30 food shopping kids step-free evening | 0 | | = | Shops and restaurants with no park ticket needed.
      Huntington Beach Pier / Huntington Beach | 33.6550 -118.0040 | beach 3 3h beaches surfing kids | 0 | | Huntington Beach Pier | Watch the surfers from above, then hire a board.
      Laguna Beach | 33.5420 -117.7860 | beach 3 3h beaches art kids | 0 | | Laguna Beach, California | Coves and rock pools lie below a town of galleries.

  us-yosemite:
    name: Yosemite / Yosemite National Park / Yosemite Valley
    at: 37.7440 -119.5900
    fame: 5
    summary: Granite walls, waterfalls and giant sequoias; beds in the valley go a year ahead.
    themes: nature hiking mountains
    nights: 3
    months: 4-10
    highs: 9 11 14 18 22 27 32 32 28 22 13 8
    rain: 175 165 140 80 48 12 7 4 12 47 95 150
    room: 280
    airports: FAT SFO
    around: car
    dishes: rainbow trout, tri-tip
    stay: Yosemite Valley, El Portal
    sights: |
      Tunnel View | 37.7156 -119.6770 | viewpoint 5 30m views nature kids step-free afternoon | 20 | | = | The whole valley appears at once; overseas visitors pay a park surcharge.
      Yosemite Falls | 37.7500 -119.5960 | nature 5 1h15 nature kids step-free season:11-7 | 0 | | = | It thunders in May and is often dry by August.
      Glacier Point | 37.7304 -119.5736 | viewpoint 5 2h views step-free afternoon season:6-10 | 0 | | = | An hour's drive climbs to a ledge facing Half Dome.
      Mist Trail / Vernal Fall / Nevada Fall | 37.7275 -119.5438 | hike 5 4h30 hiking nature strenuous morning season:5-10 | 0 | | Vernal Fall | Wet granite steps climb beside two waterfalls.
      El Capitan | 37.7240 -119.6360 | nature 4 40m views nature kids | 0 | | = | Bring binoculars to the meadow to find the climbers.
      Half Dome | 37.7460 -119.5332 | hike 4 11h hiking adventure strenuous season:6-9 | 20 | | = | The cables to the summit need a permit won by lottery.
      Mariposa Grove | 37.5060 -119.6020 | nature 4 2h30 nature hiking kids car:1h season:4-11 | 0 | | = | A shuttle runs from the south gate to the giant sequoias.
      Bridalveil Fall | 37.7168 -119.6465 | nature 3 35m nature kids step-free | 0 | | = | A short path leads into the spray.
      Tuolumne Meadows / Tioga Road / Tioga Pass | 37.8750 -119.3580 | nature 4 4h nature views hiking car:1h30 season:6-10 | 0 | | Tuolumne Meadows | Stop at Olmsted Point and Tenaya Lake on the way.
      Mirror Lake Yosemite | 37.7485 -119.5490 | hike 3 1h30 hiking nature kids season:3-7 | 0 | | Mirror Lake (California) | An easy walk to reflections that dry up by late summer.
      Sentinel Dome and Taft Point / Taft Point | 37.7232 -119.5845 | hike 3 3h hiking views steps season:6-10 | 0 | | Sentinel Dome | A loop joins a bare summit to an unfenced drop.
      Mono Lake | 37.9390 -119.0270 | nature 3 1h30 nature views car:2h15 season:6-10 | 3 | | | Limestone towers rise from a salt lake beyond Tioga Pass.
      Yosemite Valley View | 37.7172 -119.6620 | viewpoint 3 20m views afternoon | 0 | | | The river reflects El Capitan on the road out.
      The Ahwahnee | 37.7462 -119.5743 | landmark 3 45m architecture indoor step-free | 0 | | Ahwahnee Hotel | Anyone may look into the 1927 hotel's great lounge.

  us-sequoia:
    name: Sequoia National Park / Sequoia / Sequoia and Kings Canyon / Kings Canyon and Sequoia
    at: 36.6090 -118.7520
    fame: 3
    summary: The largest trees on earth grow at the top of a slow mountain road.
    themes: nature hiking mountains
    nights: 2
    months: 5-10
    highs: 4 5 7 10 15 20 25 24 21 15 8 3
    rain: 230 210 170 85 40 15 12 5 20 50 95 180
    room: 220
    airports: FAT LAX
    around: car
    dishes: tri-tip, rainbow trout
    stay: Wuksachi, Three Rivers
    sights: |
      General Sherman Tree / General Sherman | 36.5817 -118.7514 | nature 5 1h nature kids | 20 | | General Sherman (tree) | The biggest tree by volume; overseas visitors pay a park surcharge.
      Congress Trail / Giant Forest | 36.5740 -118.7500 | hike 4 1h45 hiking nature kids | 0 | | | A paved loop leaves the crowds among clusters of giants.
      Moro Rock | 36.5441 -118.7651 | viewpoint 4 1h views hiking strenuous season:5-10 | 0 | | = | Some 350 steps climb a granite dome.
      Crescent Meadow and Tunnel Log / Tunnel Log | 36.5570 -118.7480 | hike 3 1h30 nature hiking kids season:5-10 | 0 | | | The road there passes through a fallen trunk.
      General Grant Tree | 36.7480 -118.9712 | nature 4 1h nature kids step-free | 0 | | General Grant (tree) | The second largest tree stands on a short paved loop.
      Kings Canyon / Zumwalt Meadow | 36.7930 -118.5980 | nature 3 3h nature views hiking car:1h45 season:5-10 | 0 | | | A dead-end road drops into a deep granite gorge.
      Tokopah Falls | 36.6100 -118.6910 | hike 3 2h30 hiking nature steps season:5-7 | 0 | | | A riverside walk from Lodgepole ends below granite cliffs.
      Big Trees Trail and Giant Forest Museum | 36.5650 -118.7730 | hike 3 1h15 nature kids step-free | 0 | | | A level loop circles a meadow ringed by sequoias.

  us-death-valley:
    name: Death Valley / Death Valley National Park / Furnace Creek / Vallée de la Mort / Valle de la Muerte
    at: 36.4570 -116.8660
    fame: 4
    summary: Salt flats, dunes and badlands below sea level, dangerously hot in summer.
    themes: desert nature hiking
    nights: 1
    months: 10-4
    highs: 20 23 28 33 38 44 47 47 42 34 25 19
    rain: 9 13 6 3 1 1 3 3 5 3 3 7
    room: 240
    airports: LAS
    around: car
    dishes: date shake, steak
    sights: |
      Badwater Basin | 36.2299 -116.7672 | nature 5 1h nature kids morning | 15 | | = | Walk out on to salt 86 metres below sea level.
      Zabriskie Point | 36.4201 -116.8122 | viewpoint 5 40m views morning | 0 | | = | The folded badlands glow at sunrise.
      Mesquite Flat Sand Dunes | 36.6130 -117.1150 | nature 4 1h15 nature kids afternoon | 0 | | | There is no trail, so carry water and note your way.
      Dante's View | 36.2206 -116.7266 | viewpoint 4 45m views step-free | 0 | | = | A much cooler ridge high above the salt flats.
      Artist's Palette / Artists Drive | 36.3637 -116.8025 | nature 4 45m nature views afternoon | 0 | | | A one-way road winds through green and pink hills.
      Golden Canyon | 36.4208 -116.8400 | hike 3 2h hiking steps morning season:11-3 | 0 | | | Walk up between yellow walls to Red Cathedral.
      Ubehebe Crater | 37.0100 -117.4510 | nature 2 1h nature views car:1h10 | 0 | | | A steam explosion left this windy pit.
      Devil's Golf Course | 36.2855 -116.8260 | nature 3 20m nature | 0 | | | The jagged salt is sharp enough to cut.
      Rhyolite Ghost Town | 36.9030 -116.8290 | ruins 3 1h history kids car:50m | 0 | | Rhyolite, Nevada | A bank and a station survive from a brief gold boom.

  us-grand-canyon:
    name: Grand Canyon / Grand Canyon National Park / Grand Canyon Village / Tusayan / Gran Cañón
    at: 36.0550 -112.1380
    fame: 5
    summary: Sleep on the South Rim to see the mile-deep canyon at sunset and dawn.
    themes: nature hiking desert
    nights: 2
    months: 3-11
    highs: 7 8 12 16 21 28 29 28 24 18 12 6
    rain: 42 40 42 23 13 7 45 58 42 33 25 36
    room: 220
    airports: PHX LAS FLG
    around: car
    dishes: Navajo taco, green chile stew
    stay: Grand Canyon Village, Tusayan
    sights: |
      Grand Canyon South Rim / Mather Point / South Rim | 36.0617 -112.1077 | viewpoint 5 1h30 views nature kids step-free morning | 20 | | | Most people's first view; overseas visitors pay a park surcharge.
      Bright Angel Trail | 36.0640 -112.1400 | hike 5 4h hiking views strenuous morning | 0 | | = | Turn at a resthouse and allow twice as long to climb back.
      South Kaibab Trail / Ooh Aah Point | 36.0610 -112.0870 | hike 4 3h hiking views strenuous morning | 0 | | South Kaibab Trail | The ridge path to Cedar Ridge has no water or shade.
      Hermit Road and Hopi Point / Hopi Point | 36.0745 -112.1550 | viewpoint 5 2h30 views kids step-free afternoon | 0 | | | Free shuttles replace cars from March to November.
      Desert View Watchtower | 36.0441 -111.8262 | viewpoint 4 1h30 views architecture kids | 0 | | = | Stop at Lipan and Moran points on the drive east.
      Rim Trail and Yavapai Point | 36.0660 -112.1170 | hike 4 1h30 views science kids step-free | 0 | | | A level path from the geology museum explains the rock layers.
      Grand Canyon Helicopter Flight | 35.9600 -112.1380 | experience 4 1h30 views adventure | 290 | | | Flights from Tusayan cross to the North Rim in half an hour.
      El Tovar and Hopi House | 36.0575 -112.1375 | landmark 3 45m history architecture | 0 | | El Tovar Hotel | The 1905 log hotel faces a pueblo-style craft shop.
      Phantom Ranch | 36.1050 -112.0950 | hike 3 2d hiking adventure strenuous season:10-5 | 230 | | = | Cabins on the canyon floor are allotted by lottery over a year ahead.
      Shoshone Point | 36.0455 -112.0605 | hike 3 1h15 views hiking | 0 | | | An unsigned forest track leads to a quiet, unfenced point.
      Grandview Point | 35.9984 -111.9877 | viewpoint 3 30m views | 0 | | | One of the highest lookouts on the South Rim.

  us-zion:
    name: Zion / Zion National Park / Springdale
    at: 37.1890 -112.9980
    fame: 5
    summary: Walk up a river or along a knife-edge between sheer sandstone walls.
    themes: hiking nature adventure
    nights: 2
    months: 3-6 9-11
    highs: 12 15 19 23 29 35 38 37 33 26 18 12
    rain: 48 53 50 30 20 6 29 38 30 31 30 40
    room: 230
    airports: LAS SGU
    around: car
    dishes: bumbleberry pie, Navajo taco
    stay: Springdale
    sights: |
      The Narrows / Zion Narrows | 37.3020 -112.9450 | hike 5 5h hiking adventure strenuous morning season:6-10 | 35 | | The Narrows (Zion National Park) | Hire boots and a pole, and check the flash flood forecast.
      Angels Landing / Angel's Landing | 37.2694 -112.9480 | hike 5 4h30 hiking views strenuous morning season:3-11 | 9 | | Angels Landing | The chained ridge beyond Scout Lookout needs a lottery permit.
      Zion Canyon Scenic Drive / Zion Canyon | 37.2510 -112.9570 | nature 5 2h views nature kids step-free | 20 | | | Shuttles replace cars most of the year; overseas visitors pay a park surcharge.
      Zion Canyon Overlook | 37.2135 -112.9460 | hike 4 1h hiking views kids steps | 0 | | | A short ledge walk starts east of the tunnel.
      Emerald Pools | 37.2570 -112.9630 | hike 3 2h hiking nature kids steps | 0 | | | The path goes behind a thin waterfall.
      Zion Riverside Walk | 37.2880 -112.9480 | hike 3 1h15 nature kids step-free | 0 | | | A paved path follows the river past hanging gardens.
      Zion-Mount Carmel Highway / Checkerboard Mesa | 37.2260 -112.8800 | nature 4 1h views nature | 0 | | | Switchbacks and a long tunnel lead to slickrock and bighorn sheep.
      Kolob Canyons | 37.4355 -113.2015 | viewpoint 2 1h30 views hiking car:55m | 0 | | = | The park's quiet corner has its own entrance.
      Zion Observation Point | 37.2782 -112.9405 | hike 4 4h hiking views steps car:50m season:4-11 | 0 | | Observation Point (Zion) | The East Mesa trail ends high above Angels Landing.
      Pa'rus Trail | 37.2090 -112.9790 | hike 3 1h15 views kids step-free afternoon | 0 | | | A paved riverside path faces the Watchman.

  us-bryce-canyon:
    name: Bryce Canyon / Bryce Canyon National Park / Bryce
    at: 37.6720 -112.1570
    fame: 4
    summary: Thousands of orange rock spires fill a bowl at 2,400 metres, where nights are cold.
    themes: nature hiking desert
    nights: 1
    months: 4-10
    highs: 3 4 8 12 17 24 27 25 21 15 8 2
    rain: 48 42 33 20 22 12 39 50 45 44 32 35
    room: 170
    airports: LAS SLC
    around: car
    dishes: fruit pie, Utah scones
    sights: |
      Bryce Amphitheater / Sunset Point | 37.6230 -112.1660 | viewpoint 5 1h views kids step-free | 20 | | | The rim is paved to Sunrise Point; overseas visitors pay a park surcharge.
      Navajo Loop and Queen's Garden / Navajo Loop | 37.6210 -112.1610 | hike 5 2h30 hiking nature kids steps morning | 0 | | | Descend among the hoodoos; the Wall Street side closes in winter.
      Bryce Point | 37.6040 -112.1565 | viewpoint 4 30m views morning | 0 | | | First light reaches the spires below here.
      Bryce Inspiration Point | 37.6135 -112.1690 | viewpoint 4 30m views afternoon | 0 | | | Three terraces overlook the densest ranks of hoodoos.
      Rainbow Point and Natural Bridge | 37.4750 -112.2400 | viewpoint 3 1h30 views step-free season:4-11 | 0 | | | Drive to the end first, so the stops are on your side.
      Fairyland Loop | 37.6490 -112.1470 | hike 3 4h30 hiking strenuous season:5-10 | 0 | | | Thirteen quiet kilometres pass Tower Bridge.
      Kodachrome Basin | 37.5200 -111.9930 | nature 2 2h nature hiking kids | 10 | | Kodachrome Basin State Park | Stone chimneys rise from a warmer, lower valley.
      Mossy Cave | 37.6650 -112.1140 | hike 2 45m nature kids | 0 | | | A short streamside walk looks up at the hoodoos.
      Red Canyon Utah | 37.7440 -112.3290 | nature 3 1h views hiking kids | 0 | | | Highway 12 passes through two red rock arches.

  us-capitol-reef:
    name: Capitol Reef / Capitol Reef National Park / Torrey
    at: 38.2990 -111.4190
    fame: 3
    summary: The quietest of Utah's five parks has pioneer orchards under domes and cliffs.
    themes: nature hiking desert
    nights: 1
    months: 4-10
    highs: 5 9 14 19 24 31 33 31 27 19 11 5
    rain: 13 14 12 13 16 8 25 29 23 24 13 9
    room: 160
    airports: SLC
    around: car
    dishes: fruit pie, trout
    sights: |
      Capitol Reef Scenic Drive / Capitol Gorge | 38.2140 -111.1950 | nature 5 2h views nature kids afternoon | 10 | | | The road follows the cliffs to a gorge carved with pioneers' names.
      Hickman Bridge | 38.2915 -111.2345 | hike 4 1h30 hiking kids steps | 0 | | | A short climb leads under a natural stone span.
      Fruita Historic District | 38.2840 -111.2470 | landmark 4 1h15 history food kids step-free | 0 | | Fruita, Utah | See the rock carvings and buy a pie before they sell out.
      Cassidy Arch | 38.2610 -111.2255 | hike 4 2h45 hiking views strenuous | 0 | | | You can walk across the top of this arch.
      Goosenecks and Panorama Point | 38.3030 -111.3000 | viewpoint 3 40m views evening | 0 | | | The open horizon suits sunset and stars.
      Lower Calf Creek Falls / Grand Staircase-Escalante / Scenic Byway 12 | 37.8290 -111.4200 | hike 4 3h30 hiking nature steps car:1h15 | 5 | | Calf Creek Falls | A sandy walk off Highway 12 ends at a cold pool.
      Goblin Valley | 38.5640 -110.7030 | nature 3 2h nature kids car:1h20 | 20 | | Goblin Valley State Park | Children can roam freely among mushroom-shaped rocks.

  us-moab:
    name: Moab
    at: 38.5733 -109.5498
    fame: 4
    summary: One desert town serves both Arches and Canyonlands, with rafting and cycling besides.
    themes: nature hiking adventure desert
    nights: 3
    months: 3-6 9-11
    highs: 6 11 18 22 28 35 37 36 31 23 14 7
    rain: 16 17 18 20 20 10 23 23 22 27 17 16
    room: 190
    airports: SLC GJT CNY
    around: car
    dishes: green chile burger, Navajo taco
    eat: Main Street
    sights: |
      Delicate Arch / Arches National Park / Arches | 38.7436 -109.4993 | hike 5 3h hiking views strenuous afternoon | 15 | | Delicate Arch | The climb over bare rock has no shade.
      The Windows and Double Arch / Double Arch | 38.6880 -109.5370 | nature 4 1h30 nature kids steps | 0 | | Double Arch (Utah) | Several huge arches stand close to one car park.
      Devils Garden / Landscape Arch | 38.7905 -109.6070 | hike 4 3h hiking nature steps morning | 0 | | | The path is easy to Landscape Arch and a scramble beyond.
      Balanced Rock and Park Avenue | 38.7010 -109.5645 | nature 3 45m views kids step-free | 0 | | Balanced Rock | Two quick stops on the road into Arches.
      Mesa Arch | 38.3880 -109.8635 | viewpoint 4 45m views kids morning | 0 | | = | Photographers line up for sunrise under the span.
      Grand View Point / Canyonlands National Park / Canyonlands / Island in the Sky | 38.3105 -109.8567 | viewpoint 5 2h views hiking | 15 | | | The mesa ends above a maze of canyons.
      Dead Horse Point | 38.4697 -109.7395 | viewpoint 4 1h15 views step-free evening | 20 | | | The Colorado loops 600 metres below.
      Corona Arch | 38.5800 -109.6200 | hike 3 2h hiking kids steps | 0 | | = | A cable and a short ladder help on the way.
      Colorado River Rafting at Fisher Towers | 38.6990 -109.3890 | boat 3 4h adventure kids season:4-10 | 105 | | | Mild rapids run between red buttes.
      Hell's Revenge Jeep Trail | 38.5760 -109.5220 | experience 3 3h adventure | 130 | | | Guides drive up and down very steep sandstone fins.
      Fiery Furnace | 38.7440 -109.5650 | hike 3 3h hiking adventure strenuous season:4-10 | 16 | | Fiery Furnace (Arches National Park) | The maze of fins needs a permit or a ranger.
      Canyonlands Needles / The Needles Utah | 38.1500 -109.8000 | hike 3 5h hiking nature strenuous car:1h30 | 0 | | | Stop at Newspaper Rock's carvings on the way.
      Mesa Verde / Mesa Verde National Park / Cliff Palace | 37.1668 -108.4730 | ruins 4 4h history steps car:3h season:5-10 | 23 | | Cliff Palace | Book a ranger tour to enter the cliff dwellings.

  us-page:
    name: Page / Lake Powell / Page Arizona
    at: 36.9147 -111.4558
    fame: 4
    summary: The base for Antelope Canyon, Horseshoe Bend and Lake Powell.
    themes: nature desert adventure
    nights: 2
    months: 3-11
    highs: 7 11 17 21 27 33 36 34 30 22 13 7
    rain: 15 14 14 11 10 4 13 19 20 22 11 11
    room: 160
    airports: LAS PHX PGA
    around: car
    dishes: Navajo taco, barbecue brisket
    dayTrips: us-monument-valley
    sights: |
      Upper Antelope Canyon / Antelope Canyon | 36.8619 -111.3743 | nature 5 1h45 nature views morning | 120 | | | Entry is with a Navajo guide only; light beams come around summer noon.
      Horseshoe Bend | 36.8794 -111.5105 | viewpoint 5 1h15 views kids step-free | 5 | | Horseshoe Bend (Arizona) | A shadeless kilometre leads to the rim above the river's loop.
      Lower Antelope Canyon | 36.9030 -111.4130 | nature 4 1h30 nature steps | 80 | | | It is narrower and cheaper, and entered by steep ladders.
      Lake Powell Cruise | 36.9930 -111.4850 | boat 4 2h views kids season:3-11 | 90 | | | Boats enter flooded side canyons as the water level allows.
      Glen Canyon Dam | 36.9372 -111.4838 | landmark 3 45m science views step-free | 0 | | = | Walk on to the bridge for the view down.
      Toadstool Hoodoos | 37.1080 -111.8710 | hike 2 1h15 hiking kids | 0 | | | A flat walk to capped pillars beside Highway 89.
      Navajo Bridge / Marble Canyon | 36.8175 -111.6315 | viewpoint 3 45m views wildlife step-free | 0 | | Navajo Bridge | Condors often perch on the girders.
      The Wave / Coyote Buttes | 36.9960 -112.0060 | hike 3 5h hiking nature strenuous car:1h10 | 16 | | The Wave (Arizona) | Only lottery winners may walk the unmarked route.

  us-monument-valley:
    name: Monument Valley / Kayenta
    at: 36.9820 -110.1120
    fame: 4
    summary: The buttes of the Westerns stand on Navajo land, best at sunset and dawn.
    themes: desert nature
    nights: 1
    months: 3-11
    highs: 5 9 15 20 26 32 34 32 28 20 12 5
    rain: 8 8 7 7 8 3 16 21 19 18 9 7
    room: 210
    airports: PHX FLG
    around: car
    dishes: Navajo taco, mutton stew, fry bread
    sights: |
      Monument Valley Scenic Drive / The Mittens / John Ford's Point | 36.9550 -110.0850 | nature 5 2h30 views nature kids afternoon | 10 | | Monument Valley | The dirt loop is rough for low cars, and park passes are not valid.
      Navajo Backcountry Tour / Ear of the Wind | 36.9100 -110.0700 | experience 4 3h history nature kids morning | 85 | | | Guides reach arches and rock art closed to private cars.
      Forrest Gump Point | 37.1015 -109.9908 | viewpoint 4 20m views morning | 0 | | | The straight road is a live highway, so watch for traffic.
      Wildcat Trail | 36.9900 -110.0980 | hike 3 2h hiking views morning | 0 | | | The one unguided walk circles West Mitten Butte.
      Goosenecks State Park | 37.1747 -109.9270 | viewpoint 3 30m views | 5 | | = | The San Juan River doubles back far below.
      Canyon de Chelly | 36.1300 -109.4700 | ruins 3 3h history views car:1h45 | 0 | | | Rim drives overlook cliff dwellings and Spider Rock.
      Four Corners Monument | 36.9990 -109.0452 | landmark 2 30m family kids car:1h40 | 8 | | = | Stand in four states at once.
      Valley of the Gods | 37.2700 -109.8400 | nature 3 1h30 views nature car:50m | 0 | | | A free dirt loop passes smaller buttes; avoid it after rain.

  us-sedona:
    name: Sedona
    at: 34.8697 -111.7610
    fame: 3
    summary: Red rock trails begin at the edge of a town of spas and galleries.
    themes: hiking desert wellness romance
    nights: 2
    months: 3-5 9-11
    highs: 14 16 19 23 29 34 36 35 31 26 19 14
    rain: 53 55 52 25 15 7 42 53 48 38 33 42
    room: 270
    airports: PHX FLG
    around: car
    dishes: cactus fries, elote, prickly pear margarita
    stay: Uptown, West Sedona
    dayTrips: us-grand-canyon
    sights: |
      Cathedral Rock | 34.8200 -111.7932 | hike 5 2h hiking views strenuous | 5 | | = | A short, steep scramble reaches the saddle between the spires.
      Devil's Bridge Sedona | 34.8978 -111.8080 | hike 4 2h30 hiking views steps morning | 0 | | | Expect a queue to be photographed on the arch.
      Chapel of the Holy Cross | 34.8320 -111.7668 | religious 4 40m architecture views | 0 | Mo-Su 09:00-17:00 | Chapel of the Holy Cross (Sedona, Arizona) | A concrete chapel of 1956 is wedged into the rock.
      Bell Rock Sedona | 34.8003 -111.7646 | hike 3 1h30 hiking kids | 5 | | Bell Rock (Arizona) | An easy path skirts the butte.
      Broken Arrow Jeep Trail | 34.8380 -111.7480 | experience 4 2h adventure kids | 150 | | | Open jeeps crawl over the slickrock to Chicken Point.
      Slide Rock / Oak Creek Canyon | 34.9440 -111.7530 | nature 3 2h30 nature family kids season:5-9 | 15 | | Slide Rock State Park | The creek has worn a natural water chute.
      Sedona Airport Mesa | 34.8530 -111.7895 | viewpoint 3 45m views evening | 3 | | | The usual place to watch the sunset.
      Montezuma Castle | 34.6120 -111.8400 | ruins 3 1h history kids step-free | 10 | | Montezuma Castle National Monument | A five-storey dwelling is set into a limestone cliff.
      Jerome Arizona | 34.7510 -112.1160 | neighbourhood 3 2h history art steps | 0 | | Jerome, Arizona | A former copper town clings to the hillside.
      Tlaquepaque Sedona | 34.8620 -111.7635 | market 3 1h shopping art | 0 | | | Galleries surround Mexican-style courtyards.
      West Fork of Oak Creek | 34.9910 -111.7450 | hike 4 3h hiking nature steps | 8 | | | The shaded trail fords the stream many times.

  us-flagstaff:
    name: Flagstaff
    at: 35.1983 -111.6513
    fame: 2
    summary: A cool pine-forest town on Route 66, among craters and ancient pueblos.
    themes: nature history desert
    nights: 1
    months: 4-10
    highs: 6 8 11 15 20 26 28 26 23 17 11 6
    rain: 52 55 48 23 20 8 66 77 47 39 39 48
    room: 140
    airports: PHX FLG
    around: car
    dishes: Navajo taco, green chile burger
    dayTrips: us-grand-canyon us-sedona
    sights: |
      Lowell Observatory | 35.2028 -111.6646 | museum 4 2h30 science kids evening | 35 | | = | Look through telescopes where Pluto was discovered.
      Walnut Canyon | 35.1717 -111.5095 | ruins 4 1h30 history hiking steps | 15 | | Walnut Canyon National Monument | Stairs descend to rooms built under the ledges.
      Meteor Crater | 35.0275 -111.0225 | nature 4 1h30 science views kids | 29 | | = | The impact left a hole over a kilometre wide.
      Wupatki and Sunset Crater | 35.5200 -111.3720 | ruins 3 3h history nature kids | 15 | | | A loop road joins lava flows to red pueblos.
      Petrified Forest National Park / Petrified Forest / Painted Desert | 34.9400 -109.7770 | nature 4 3h nature science kids car:1h50 | 15 | | | Drive through past stone logs and banded hills.
      Williams Route 66 District | 35.2505 -112.1890 | neighbourhood 3 1h30 history food kids step-free | 0 | | | Neon diners line the last town to be bypassed.
      Seligman | 35.3265 -112.8745 | neighbourhood 3 1h history kids car:1h15 | 0 | | Seligman, Arizona | The revival of Route 66 began in its barber's shop.

  us-yellowstone:
    name: Yellowstone / Yellowstone National Park / West Yellowstone
    at: 44.6590 -111.1000
    fame: 5
    summary: Geysers, hot springs and bison on a huge plateau whose roads mostly close in winter.
    themes: nature wildlife hiking family
    nights: 4
    months: 5-10
    highs: -4 -1 4 9 15 21 26 25 19 10 1 -4
    rain: 55 45 45 45 58 60 36 34 38 43 50 65
    room: 270
    airports: BZN JAC WYS SLC
    around: car
    dishes: bison burger, trout, huckleberry ice cream
    stay: West Yellowstone, Canyon Village, Old Faithful
    sights: |
      Old Faithful / Upper Geyser Basin | 44.4605 -110.8281 | nature 5 3h nature science kids step-free season:5-10 | 20 | | Old Faithful | It erupts about every 90 minutes; overseas visitors pay a park surcharge.
      Grand Prismatic Spring | 44.5251 -110.8382 | nature 5 1h45 nature views kids step-free afternoon season:5-10 | 0 | | = | The colours show best from the overlook on the Fairy Falls trail.
      Grand Canyon of the Yellowstone / Artist Point / Yellowstone Falls | 44.7205 -110.4795 | viewpoint 5 2h30 views nature kids season:5-10 | 0 | | Grand Canyon of the Yellowstone | Drive both rims for views of the Lower Falls.
      Lamar Valley | 44.8700 -110.2000 | nature 5 3h wildlife nature kids morning car:2h | 0 | | | Arrive at dawn with binoculars for wolves and bears.
      Mammoth Hot Springs | 44.9690 -110.7040 | nature 4 1h45 nature kids steps | 0 | | = | Boardwalks climb white and orange terraces.
      Norris Geyser Basin | 44.7263 -110.7035 | nature 4 1h45 nature science steps season:5-10 | 0 | | | The park's hottest ground includes the erratic Steamboat Geyser.
      Hayden Valley | 44.6440 -110.4560 | nature 4 1h30 wildlife kids afternoon season:5-10 | 0 | | = | Bison often stop the traffic; stay 25 metres away.
      West Thumb and Yellowstone Lake / Yellowstone Lake | 44.4165 -110.5720 | nature 3 1h nature kids step-free season:5-10 | 0 | | | Hot pools steam at the edge of the lake.
      Fountain Paint Pot | 44.5505 -110.8065 | nature 3 45m nature kids season:5-10 | 0 | | = | One short loop has mud pots, vents and geysers.
      Mount Washburn | 44.7977 -110.4338 | hike 3 4h hiking views strenuous season:7-9 | 0 | | = | An old road climbs to a fire lookout; carry bear spray.
      Grizzly and Wolf Discovery Center | 44.6565 -111.0975 | zoo 2 1h30 wildlife kids step-free | 17 | | Grizzly & Wolf Discovery Center | It keeps animals that cannot return to the wild.
      Yellowstone Snowcoach Tour | 44.6450 -110.8600 | experience 4 8h nature wildlife season:12-3 | 220 | | | In winter only guided snow vehicles reach the geysers.
      Mud Volcano Yellowstone | 44.6245 -110.4340 | nature 3 45m nature kids season:5-10 | 0 | | | Sulphurous pools heave beside a roaring cave.
      Tower Fall | 44.8925 -110.3870 | nature 3 30m nature views season:6-10 | 0 | | = | The fall drops between volcanic pinnacles.

  us-jackson-hole:
    name: Jackson Hole / Grand Teton / Grand Teton National Park / Jackson Wyoming / Tetons / Grand Tetons
    at: 43.4799 -110.7624
    fame: 4
    summary: The Tetons rise straight from a valley of moose and elk, with steep skiing in winter.
    themes: mountains hiking wildlife skiing
    nights: 3
    months: 6-10 12-3
    highs: -2 1 6 11 17 23 28 27 22 14 4 -2
    rain: 38 32 30 33 47 41 25 30 37 37 37 42
    room: 330
    airports: JAC SLC
    around: car
    dishes: elk steak, bison burger, trout
    stay: Jackson, Teton Village
    sights: |
      Jenny Lake / Hidden Falls | 43.7630 -110.7380 | hike 5 4h hiking nature kids steps morning season:5-10 | 40 | | Jenny Lake | A shuttle boat shortens the walk; overseas visitors pay a park surcharge.
      Mormon Row | 43.6605 -110.6645 | landmark 4 45m views history morning season:5-10 | 0 | | Mormon Row Historic District | Homesteaders' barns stand against the peaks.
      Schwabacher Landing | 43.7120 -110.6710 | viewpoint 4 45m views wildlife morning season:5-10 | 0 | | | Beaver ponds mirror the range at dawn.
      Oxbow Bend | 43.8660 -110.5480 | viewpoint 4 40m views wildlife step-free | 0 | | | Look for moose below Mount Moran.
      Snake River Float | 43.7530 -110.6280 | boat 3 3h wildlife views kids season:5-9 | 110 | | | Rafts drift on calm water beneath the mountains.
      Jackson Hole Mountain Resort | 43.5875 -110.8279 | ski 5 6h skiing daily season:12-4 | 290 | | = | Half the runs are for experts; buy passes ahead.
      Jackson Hole Aerial Tram | 43.5970 -110.8700 | viewpoint 3 2h views kids season:6-9 | 55 | | | The cable car climbs to 3,185 metres.
      National Elk Refuge | 43.5100 -110.7400 | experience 4 1h30 wildlife kids season:12-3 | 40 | | | Horse-drawn sleighs go among thousands of wintering elk.
      Jackson Town Square | 43.4800 -110.7618 | neighbourhood 3 1h15 shopping nightlife evening step-free | 0 | | | Antler arches face boardwalks and cowboy bars.
      Taggart Lake | 43.7030 -110.7540 | hike 3 2h hiking nature kids season:5-10 | 0 | | = | An easy walk through aspens to a glacial lake.
      Snake River Overlook | 43.7540 -110.6240 | viewpoint 3 20m views step-free | 0 | | | Ansel Adams made his famous photograph here.
      National Museum of Wildlife Art | 43.5195 -110.7490 | gallery 3 1h30 art indoor step-free | 18 | | = | The stone building overlooks the elk refuge.

  us-glacier:
    name: Glacier National Park / West Glacier / Whitefish / Glacier NP
    at: 48.4960 -113.9810
    fame: 4
    summary: Montana's lakes and peaks are crossed by one great road, fully open only in summer.
    themes: mountains hiking nature wildlife
    nights: 3
    months: 6-9
    highs: -1 2 6 12 18 22 27 27 20 11 3 -1
    rain: 85 52 56 50 66 92 38 35 52 68 80 78
    room: 250
    airports: FCA
    around: car
    dishes: huckleberry pie, bison burger, trout
    sights: |
      Going-to-the-Sun Road / Logan Pass | 48.6967 -113.7180 | nature 5 4h views nature kids morning season:7-10 | 20 | | Logan Pass | Check the season's parking rules; overseas visitors pay a park surcharge.
      Lake McDonald | 48.6170 -113.8800 | nature 4 1h30 nature views kids | 0 | | | Coloured pebbles show through the water by the 1914 lodge.
      Grinnell Glacier / Many Glacier | 48.7560 -113.7270 | hike 5 6h hiking views strenuous car:2h15 season:7-9 | 0 | | Grinnell Glacier | The trail climbs above turquoise lakes; carry bear spray.
      Hidden Lake Overlook | 48.6875 -113.7415 | hike 4 2h hiking wildlife kids steps season:7-9 | 0 | | | Mountain goats graze beside the boardwalk.
      Highline Trail | 48.7300 -113.7300 | hike 4 6h30 hiking views strenuous season:7-9 | 0 | | | It starts along a narrow ledge with a hand cable.
      Avalanche Lake and Trail of the Cedars | 48.6560 -113.7870 | hike 4 3h hiking nature kids steps season:5-10 | 0 | | Avalanche Lake (Flathead County, Montana) | Old cedars lead to a basin streaked with waterfalls.
      St. Mary Lake / Wild Goose Island | 48.6920 -113.5320 | viewpoint 4 40m views season:6-10 | 0 | | Saint Mary Lake | A tiny island sits among the peaks.
      Two Medicine Lake | 48.4840 -113.3720 | nature 3 3h nature hiking car:1h30 season:6-9 | 0 | | = | A quieter valley; check for road closures before driving round.

  us-black-hills:
    name: Black Hills / Rapid City / Keystone South Dakota
    at: 44.0805 -103.2280
    fame: 3
    summary: Mount Rushmore, bison herds and the Badlands lie within an hour or so of Rapid City.
    themes: nature history family wildlife
    nights: 3
    months: 5-10
    highs: 3 4 9 14 19 26 30 30 24 16 9 3
    rain: 8 13 23 53 88 73 58 40 31 36 12 9
    room: 140
    airports: RAP
    around: car
    dishes: bison burger, chislic, Indian taco
    sights: |
      Mount Rushmore / Mount Rushmore National Memorial | 43.8791 -103.4591 | landmark 5 2h history kids step-free morning | 5 | | Mount Rushmore | The four faces catch the morning sun; only parking is charged.
      Badlands National Park / Badlands | 43.7600 -101.9400 | nature 5 4h nature views wildlife kids car:1h10 | 15 | | | The loop road passes short trails and prairie dog towns.
      Custer State Park Wildlife Loop / Custer State Park | 43.6800 -103.3900 | nature 4 2h30 wildlife kids | 12 | | | Well over a thousand bison roam beside the road.
      Needles Highway and Sylvan Lake | 43.8440 -103.5600 | nature 4 2h30 views hiking kids season:5-10 | 0 | | Sylvan Lake (South Dakota) | One-lane tunnels thread granite spires.
      Crazy Horse Memorial | 43.8368 -103.6244 | landmark 3 1h30 history step-free | 15 | | = | The carving of the Lakota leader has been under way since 1948.
      Deadwood | 44.3767 -103.7296 | neighbourhood 3 2h30 history nightlife car:50m | 0 | | Deadwood, South Dakota | Wild Bill Hickok was shot in this gold-rush town.
      Wind Cave | 43.5570 -103.4780 | nature 3 2h nature science steps car:1h | 17 | | Wind Cave National Park | Ranger tours show rare honeycomb formations; check that they are running.
      Devils Tower | 44.5902 -104.7153 | nature 4 2h nature hiking kids car:1h45 | 15 | | = | A paved path circles the fluted rock, sacred to Plains tribes.
      Wall Drug | 43.9933 -102.2417 | market 2 1h shopping kids car:50m | 0 | | = | A sprawling roadside shop lies at the Badlands turning.
      Spearfish Canyon | 44.3520 -103.9310 | nature 3 2h nature views car:1h15 | 0 | | | Short walks reach waterfalls below limestone walls.

  us-monterey:
    name: Monterey / Carmel / Carmel-by-the-Sea
    at: 36.6030 -121.8950
    fame: 3
    summary: Sea otters, whales and cypress headlands at the north end of Big Sur.
    themes: nature wildlife family romance
    nights: 2
    months: 4-10
    highs: 15 16 16 17 17 19 19 20 21 20 17 15
    rain: 105 95 78 35 13 4 1 2 3 22 50 90
    room: 220
    airports: SFO SJC MRY
    around: car
    dishes: clam chowder, sand dabs, artichokes
    stay: Cannery Row, Pacific Grove, Carmel
    dayTrips: us-big-sur
    sights: |
      Monterey Bay Aquarium | 36.6182 -121.9018 | zoo 5 3h wildlife science indoor kids step-free | 65 | Mo-Su 10:00-17:00 | = | A living kelp forest grows in a former sardine cannery.
      17-Mile Drive / Pebble Beach / Lone Cypress | 36.5690 -121.9653 | nature 4 2h views nature | 12 | | Lone Cypress | A toll road passes golf links and seal rocks.
      Point Lobos | 36.5180 -121.9490 | hike 5 2h30 nature hiking wildlife kids morning | 5 | | = | Easy paths circle coves full of otters; parking fills early.
      Carmel Village and Beach / Carmel Beach | 36.5552 -121.9250 | neighbourhood 4 2h shopping beaches art | 0 | | Carmel-by-the-Sea, California | Cottages and galleries slope down to white sand.
      Cannery Row | 36.6150 -121.8995 | neighbourhood 3 1h history food kids step-free | 0 | | = | Steinbeck's waterfront is now shops and restaurants.
      Monterey Bay Whale Watching | 36.6050 -121.8925 | boat 4 3h30 wildlife kids morning | 75 | | | Humpbacks feed here from spring to autumn, and greys pass in winter.
      Carmel Mission | 36.5428 -121.9200 | religious 3 1h history architecture | 15 | | Mission San Carlos Borromeo de Carmelo | The stone church was finished in 1797.
      Santa Cruz Beach Boardwalk | 36.9643 -122.0177 | amusement 3 3h family beaches kids car:55m season:4-9 | 50 | | = | Its wooden roller coaster has run since 1924.

  us-big-sur:
    name: Big Sur
    at: 36.2700 -121.8070
    fame: 4
    summary: Highway 1 clings to cliffs here; check for landslide closures before setting out.
    themes: nature hiking romance
    nights: 1
    months: 4-10
    highs: 15 16 17 19 21 23 24 24 24 22 18 15
    rain: 230 220 160 70 28 6 1 1 6 48 105 210
    room: 350
    airports: SFO SJC MRY
    around: car
    dishes: cheeseburger, Dungeness crab
    sights: |
      Bixby Bridge / Bixby Creek Bridge | 36.3715 -121.9018 | landmark 5 25m views architecture | 0 | | Bixby Bridge | Park only where signs allow near the 1932 arch.
      McWay Falls | 36.1578 -121.6722 | viewpoint 5 35m views nature kids | 5 | | = | The fall drops on to a beach that you cannot enter.
      Pfeiffer Beach | 36.2381 -121.8155 | beach 4 1h30 beaches views afternoon | 8 | | = | A narrow lane leads to purple sand and a keyhole rock.
      Pfeiffer Big Sur State Park | 36.2530 -121.7830 | hike 3 2h hiking nature kids steps | 5 | | = | Walk through redwoods to a small waterfall.
      Garrapata State Park | 36.4560 -121.9240 | hike 3 1h hiking views | 0 | | = | Bluff paths are thick with flowers in spring.
      Point Sur Lighthouse | 36.3063 -121.9015 | landmark 2 3h history views steps | 20 | | = | Guided walks climb the rock on a few days each week.
      Andrew Molera State Park | 36.2860 -121.8450 | hike 3 2h30 hiking beaches | 5 | | = | Wade the river to reach a driftwood beach.
      Nepenthe | 36.2218 -121.7593 | viewpoint 3 1h15 views food | 0 | | | The terrace of this 1949 restaurant looks far down the coast.

  us-san-luis-obispo:
    name: San Luis Obispo / SLO
    at: 35.2805 -120.6630
    fame: 2
    summary: The halfway stop on Highway 1 serves Hearst Castle, beaches and vineyards.
    themes: wine beaches nature
    nights: 1
    months: 3-11
    highs: 18 18 19 21 22 24 25 26 26 25 21 18
    rain: 120 120 88 32 12 3 1 0 4 23 45 100
    room: 180
    airports: SBP LAX SFO
    around: car
    dishes: tri-tip sandwich, clam chowder, olallieberry pie
    eat: Higuera Street
    sights: |
      Hearst Castle / San Simeon | 35.6852 -121.1682 | palace 5 2h30 architecture art history steps car:50m | 35 | | Hearst Castle | Book a tour of the press baron's hilltop mansion.
      Piedras Blancas Elephant Seals | 35.6630 -121.2575 | nature 4 45m wildlife kids step-free car:55m | 0 | | | The beach is fullest from December to May.
      Morro Rock / Morro Bay | 35.3695 -120.8670 | nature 4 1h30 wildlife views kids | 0 | | Morro Rock | Sea otters float in the harbour below the rock.
      Pismo Beach | 35.1385 -120.6440 | beach 3 2h beaches kids | 0 | | Pismo Beach, California | Monarch butterflies winter in a grove just south.
      Mission San Luis Obispo | 35.2808 -120.6645 | religious 3 40m history | 0 | | Mission San Luis Obispo de Tolosa | The town grew around this mission of 1772.
      Paso Robles Wineries / Paso Robles | 35.5700 -120.7600 | winery 3 3h30 wine | 60 | | | Zinfandel and Rhône grapes grow along Highway 46.

  us-santa-barbara:
    name: Santa Barbara
    at: 34.4180 -119.6970
    fame: 3
    summary: White walls and red tiles between the mountains and a south-facing beach.
    themes: beaches wine romance
    nights: 2
    months: 3-11
    highs: 19 19 20 21 21 22 24 24 24 23 21 19
    rain: 112 112 81 26 12 4 1 0 2 20 33 78
    room: 280
    airports: LAX SBA
    around: transit
    dishes: sea urchin, spot prawns, tacos
    eat: Funk Zone, State Street
    sights: |
      Old Mission Santa Barbara | 34.4383 -119.7137 | religious 5 1h history architecture | 17 | | Mission Santa Barbara | The twin-towered church faces a rose garden.
      Santa Barbara County Courthouse | 34.4243 -119.7023 | landmark 4 50m architecture views | 0 | | = | See the mural room and go up the clock tower.
      Stearns Wharf | 34.4100 -119.6856 | landmark 4 1h views food kids step-free | 0 | | = | The wooden pier looks back at town and mountains.
      East Beach Santa Barbara | 34.4165 -119.6720 | beach 3 3h beaches kids daily | 0 | | | Palms and a cycle path back the sand.
      Funk Zone | 34.4147 -119.6900 | winery 3 2h wine food afternoon step-free | 30 | | | Tasting rooms occupy warehouses near the station.
      Solvang / Santa Ynez Valley | 34.5958 -120.1400 | neighbourhood 3 3h wine food car:45m | 0 | | Solvang, California | A Danish-style village sits among vineyards.
      Channel Islands National Park / Santa Cruz Island | 34.0490 -119.5570 | nature 3 5h wildlife hiking steps boat:1h45 | 75 | | | Boats leave from Ventura; take all your food.

  us-napa-valley:
    name: Napa Valley / Napa / Napa and Sonoma / California Wine Country
    at: 38.2990 -122.2860
    fame: 4
    summary: Cabernet estates and ambitious restaurants, where most tastings need booking.
    themes: wine food romance wellness
    nights: 2
    months: 4-11
    highs: 14 17 19 21 24 27 28 28 28 25 18 14
    rain: 125 125 88 40 25 5 0 1 4 32 70 135
    room: 340
    airports: SFO OAK STS
    around: car
    dishes: oysters, short ribs, goat's cheese
    eat: Yountville, downtown Napa, St. Helena
    sights: |
      Oakville and Rutherford Wineries | 38.4400 -122.4080 | winery 5 4h wine daily | 150 | | Oakville, California | Two or three tastings make a full day.
      Silverado Trail / Stags Leap District | 38.4000 -122.3250 | winery 4 3h wine views | 120 | | Stags Leap District AVA | The quieter road passes the estates that beat Bordeaux in 1976.
      Castello di Amorosa | 38.5584 -122.5425 | winery 4 2h wine architecture steps | 60 | | = | A winery built as a full-size Tuscan castle.
      Napa Valley Wine Train | 38.3030 -122.2800 | experience 3 3h30 wine food | 260 | | | Lunch is served in old carriages between Napa and St. Helena.
      Oxbow Public Market | 38.3017 -122.2815 | market 3 1h food indoor step-free | 0 | | | A food hall for an informal lunch.
      Sonoma Plaza / Sonoma | 38.2925 -122.4580 | neighbourhood 4 2h30 wine history step-free | 0 | | Sonoma Plaza | Tasting rooms surround California's last mission.
      Calistoga Mud Baths | 38.5790 -122.5790 | spa 3 2h wellness | 140 | | Calistoga, California | Soak in volcanic ash and hot spring water.
      Napa Balloon Flight | 38.4020 -122.3620 | experience 3 3h views adventure dawn | 330 | | | Balloons rise at dawn when fog allows.

  us-lake-tahoe:
    name: Lake Tahoe / Tahoe / South Lake Tahoe
    at: 38.9540 -119.9480
    fame: 3
    summary: A clear mountain lake with beaches in summer and a ring of ski resorts in winter.
    themes: skiing mountains nature hiking
    nights: 3
    months: 6-9 12-3
    highs: 6 7 9 12 17 23 27 27 23 17 10 6
    rain: 95 85 70 38 32 10 6 7 11 38 48 95
    room: 190
    airports: RNO SMF SFO
    around: car
    dishes: trout, tri-tip
    sights: |
      Emerald Bay / Vikingsholm | 38.9540 -120.1065 | nature 5 2h30 views hiking steps | 5 | | Emerald Bay State Park | A steep track drops from the lookout to a Nordic-style mansion.
      Heavenly Ski Resort | 38.9353 -119.9400 | ski 5 6h skiing daily season:12-4 | 270 | | Heavenly Mountain Resort | Runs on both sides of the state line overlook the lake.
      Palisades Tahoe | 39.1970 -120.2350 | ski 4 6h skiing car:1h season:12-4 | 280 | | = | The 1960 Olympic mountain has the steepest terrain.
      Sand Harbor | 39.1980 -119.9310 | beach 4 3h beaches kids season:5-9 | 15 | | | Granite boulders sit in clear shallows; reserve summer parking.
      Heavenly Gondola | 38.9470 -119.9230 | viewpoint 3 2h views kids season:6-9 | 90 | | | The viewing deck takes in the whole lake.
      Eagle Lake Trail | 38.9420 -120.1225 | hike 3 2h hiking kids steps season:6-10 | 5 | | | Stone steps pass a waterfall on the way into the wilderness.
      Pope Beach and Tallac Historic Site | 38.9380 -120.0380 | beach 3 3h beaches history kids season:6-9 | 5 | | | Pines shade the sand beside old summer estates.

  us-palm-springs:
    name: Palm Springs / Coachella Valley
    at: 33.8240 -116.5460
    fame: 3
    summary: Pools and mid-century houses in winter sun, an hour from Joshua Tree.
    themes: desert wellness hiking
    nights: 2
    months: 10-4
    highs: 21 23 27 30 35 40 42 42 39 33 26 21
    rain: 29 28 13 2 1 0 6 4 6 5 6 17
    room: 210
    airports: PSP LAX ONT
    around: car
    dishes: date shake, tacos
    eat: Palm Canyon Drive
    sights: |
      Joshua Tree National Park / Joshua Tree | 34.0125 -116.1680 | nature 5 5h nature hiking kids car:1h10 | 15 | | | Walk Hidden Valley and Barker Dam, then watch sunset from Keys View.
      Cholla Cactus Garden | 33.9253 -115.9288 | nature 3 30m nature car:1h20 | 0 | | | The spines glow in low sun and cling to anything.
      Palm Springs Aerial Tramway | 33.8372 -116.6141 | viewpoint 5 3h views hiking kids | 37 | | = | Rotating cars climb from desert to cold pine forest.
      Indian Canyons | 33.7380 -116.5380 | hike 4 2h30 hiking nature steps morning | 12 | | | Native fan palms shade streams on Cahuilla land.
      Palm Springs Art Museum | 33.8243 -116.5499 | gallery 3 1h30 art indoor step-free | 25 | Th 12:00-20:00; Fr-Su 10:00-17:00 | = | Modern art and glass at the foot of the mountain.
      The Living Desert | 33.7000 -116.3740 | zoo 3 3h wildlife kids step-free morning | 40 | | Living Desert Zoo and Gardens | A zoo of American and African desert animals.
      Pioneertown | 34.1565 -116.4965 | neighbourhood 2 1h15 history kids car:50m | 0 | | Pioneertown, California | A 1940s Western film set that people live in.

  us-redwoods:
    name: Redwood National Park / Redwoods / Redwood Coast
    at: 41.2870 -124.0600
    fame: 3
    summary: The world's tallest trees grow along a foggy, empty coast.
    themes: nature hiking wildlife
    nights: 2
    months: 5-10
    highs: 12 13 14 15 17 19 20 21 21 18 14 11
    rain: 270 220 220 145 80 42 7 10 30 115 215 310
    room: 160
    airports: ACV SFO MFR
    around: car
    dishes: smoked salmon, oysters, Dungeness crab
    stay: Trinidad, Klamath, Crescent City
    sights: |
      Prairie Creek Redwoods | 41.3730 -124.0140 | hike 5 3h nature hiking kids | 0 | | Prairie Creek Redwoods State Park | Level paths leave the parkway near a meadow of elk.
      Fern Canyon | 41.4020 -124.0630 | hike 4 2h nature kids steps season:5-10 | 12 | | = | Summer visits need a permit, and your feet will get wet.
      Lady Bird Johnson Grove | 41.3070 -124.0210 | hike 4 1h nature kids | 0 | | | A gentle ridge loop, often in mist.
      Stout Grove / Jedediah Smith Redwoods | 41.7900 -124.0850 | nature 4 2h nature kids car:1h | 0 | | Jedediah Smith Redwoods State Park | A narrow dirt road squeezes between the trunks.
      Avenue of the Giants | 40.3530 -123.9250 | nature 5 3h nature kids car:1h35 | 0 | | | Drive the old highway and stop at Founders Grove.
      Tall Trees Grove | 41.2080 -124.0100 | hike 3 4h hiking nature strenuous | 0 | | | Reserve a free permit for the gate code.

  us-crater-lake:
    name: Crater Lake / Crater Lake National Park
    at: 42.9100 -122.1410
    fame: 2
    summary: The country's deepest lake fills a collapsed volcano, snowbound until June.
    themes: nature mountains hiking
    nights: 1
    months: 7-9
    highs: 1 1 3 5 10 14 21 21 17 11 3 0
    rain: 245 195 200 140 90 52 21 22 48 120 240 295
    room: 230
    airports: MFR RDM PDX
    around: car
    dishes: marionberry cobbler, steelhead
    sights: |
      Crater Lake Rim Drive | 42.9770 -122.1330 | nature 5 3h views nature kids season:7-10 | 15 | | | The 53-kilometre circuit has some thirty lookouts.
      Rim Village and Sinnott Overlook | 42.9115 -122.1450 | viewpoint 4 1h views step-free | 0 | | Rim Village Historic District | The one viewpoint kept open through the winter.
      Watchman Peak | 42.9428 -122.1725 | hike 4 1h15 hiking views steps afternoon season:7-10 | 0 | | | The fire lookout stands right above Wizard Island.
      Garfield Peak Trail | 42.9040 -122.1235 | hike 3 2h30 hiking views strenuous season:7-10 | 0 | | | The path climbs along the rim from the lodge.
      Crater Lake Pinnacles | 42.8510 -122.0070 | nature 2 40m nature season:7-10 | 0 | | | Old volcanic vents stand as spires in a canyon.
      Toketee Falls | 43.2633 -122.4335 | nature 3 1h nature steps car:1h | 0 | | = | Water drops in two tiers between basalt columns.

  us-olympic:
    name: Olympic National Park / Olympic Peninsula / Port Angeles
    at: 48.1180 -123.4310
    fame: 3
    summary: Rainforest, wild beaches and alpine ridges lie hours apart round one peninsula.
    themes: nature hiking mountains
    nights: 3
    months: 6-9
    highs: 8 9 11 13 16 18 21 21 19 14 10 7
    rain: 110 68 62 37 27 20 13 18 27 68 115 112
    room: 170
    airports: SEA
    around: car
    dishes: Dungeness crab, salmon, razor clams
    sights: |
      Hoh Rain Forest / Hall of Mosses | 47.8605 -123.9348 | hike 5 2h30 nature hiking kids car:2h | 0 | | Hoh Rainforest | Arrive early, as summer queues at the gate are long.
      Hurricane Ridge | 47.9695 -123.4985 | viewpoint 5 3h views hiking kids season:5-10 | 15 | | | Meadow paths face the glaciers of the interior.
      Rialto Beach | 47.9210 -124.6385 | beach 4 2h30 nature beaches car:1h30 | 0 | | = | Walk to Hole-in-the-Wall at low tide.
      Ruby Beach | 47.7105 -124.4155 | beach 4 1h15 nature views kids car:1h45 | 0 | | = | Sea stacks rise behind piles of drift logs.
      Lake Crescent and Marymere Falls / Lake Crescent | 48.0575 -123.7990 | nature 4 2h30 nature hiking kids | 0 | | Lake Crescent | An easy forest walk starts by the old lodge.
      Sol Duc Falls and Hot Springs | 47.9520 -123.8200 | hike 3 3h hiking wellness kids car:1h season:4-10 | 20 | | | Follow the short walk with a soak.
      Cape Flattery | 48.3830 -124.7270 | viewpoint 3 1h30 views wildlife steps car:2h | 10 | | = | Buy a Makah permit for the boardwalk to the headland.

  us-maui:
    name: Maui / Kihei / Wailea / Kaanapali
    at: 20.7500 -156.4500
    fame: 5
    summary: Dry, sunny beaches lie between a huge volcano and a rainforest coast road.
    themes: beaches island nature romance diving
    nights: 5
    months: 1-12
    highs: 27 27 28 28 29 31 31 32 32 31 29 28
    rain: 65 40 38 15 10 3 5 6 8 20 35 65
    room: 400
    airports: OGG
    around: car
    dishes: poke, banana bread, huli huli chicken, shave ice
    eat: Kihei, Paia, Wailuku
    stay: Wailea, Kihei, Kaanapali
    sights: |
      Road to Hana / Hana Highway / Waianapanapa | 20.7860 -156.0030 | nature 5 4h nature views car:2h45 morning | 15 | | Waiʻānapanapa State Park | Start early for 600 bends, and reserve the black sand beach.
      Haleakala / Haleakalā National Park / Haleakala sunrise | 20.7097 -156.2533 | viewpoint 5 3h views hiking morning car:1h40 | 15 | | Haleakalā | Sunrise needs a reservation and warm clothes.
      Molokini Crater / Molokini | 20.6320 -156.4960 | boat 4 3h diving wildlife kids morning boat:1h | 170 | | Molokini | Snorkel inside a half-sunken crater before the wind rises.
      Kaanapali Beach | 20.9220 -156.6960 | beach 4 4h beaches kids daily | 0 | | | Turtles feed around Black Rock at the north end.
      Wailea Beach | 20.6825 -156.4435 | beach 4 4h beaches kids daily | 0 | | | The water is calmest in the morning.
      Makena Beach / Big Beach | 20.6315 -156.4470 | beach 4 3h beaches | 5 | | Makena State Park | The undeveloped sand has a dangerous shore break.
      Kapalua Bay | 20.9990 -156.6670 | beach 3 3h beaches diving kids | 0 | | | A sheltered cove suits first-time snorkellers.
      Maui Whale Watching | 20.7905 -156.5120 | boat 4 2h30 wildlife kids season:12-4 | 80 | | | Humpbacks calve in the channel off Maalaea.
      Iao Valley | 20.8808 -156.5450 | nature 3 1h15 nature history steps | 10 | | = | Reserve ahead to see the green rock needle.
      Hookipa Beach and Paia | 20.9340 -156.3570 | beach 3 2h surfing wildlife afternoon | 0 | | Hoʻokipa | Watch windsurfers, and turtles resting on the sand.
      Pipiwai Trail / Oheo Gulch | 20.6720 -156.0520 | hike 3 2h30 hiking nature steps car:3h | 0 | | | A bamboo forest leads to Waimoku Falls, beyond Hana.
      Maui Ocean Center | 20.7925 -156.5120 | zoo 3 2h wildlife kids step-free | 50 | | = | An aquarium of Hawaiian reef life.
      Wailea Luau / Maui luau | 20.6870 -156.4430 | show 3 3h food history kids evening | 250 | | | Hula and fire dancing follow a feast by the sea.

  us-kauai:
    name: Kauai / Kapaa / Poipu / Princeville
    at: 22.0600 -159.3200
    fame: 4
    summary: The greenest Hawaiian island has fluted sea cliffs, a red canyon and small towns.
    themes: island nature beaches hiking romance
    nights: 5
    months: 1-12
    highs: 26 26 26 26 28 29 29 30 30 29 27 26
    rain: 70 92 140 52 55 45 44 59 55 84 102 118
    room: 350
    airports: LIH
    around: car
    dishes: poke, saimin, laulau, shave ice
    stay: Poipu, Kapaa, Princeville
    sights: |
      Na Pali Coast / Napali Coast | 22.1720 -159.6650 | boat 5 3h views wildlife boat:1h15 | 210 | | Nā Pali Coast State Park | Seas below the cliffs are calmest from May to September.
      Waimea Canyon | 22.0850 -159.6625 | viewpoint 5 3h views hiking kids morning car:1h20 | 10 | | | Lookouts line a red gorge 900 metres deep.
      Kalalau Lookout / Kokee State Park | 22.1510 -159.6460 | viewpoint 4 1h views car:1h45 | 0 | | | Wait a few minutes if cloud hides the valley.
      Kalalau Trail / Hanakapiai Beach | 22.2085 -159.5975 | hike 4 4h hiking views strenuous car:1h10 | 40 | | | Reserve the shuttle for the first stretch, and do not swim at its end.
      Hanalei Bay | 22.2080 -159.5010 | beach 5 4h beaches surfing kids daily | 0 | | = | The crescent is calm in summer and for surfers in winter.
      Poipu Beach | 21.8735 -159.4545 | beach 4 4h beaches wildlife kids daily | 0 | | Poipu Beach Park | Turtles and monk seals haul out on the sunny south shore.
      Tunnels Beach | 22.2245 -159.5610 | beach 3 3h beaches diving season:5-9 | 0 | | | A wide reef gives good summer snorkelling.
      Wailua Falls | 22.0345 -159.3785 | nature 3 25m nature views step-free morning | 0 | | = | The twin fall is seen from the roadside.
      Wailua River Kayaking / Fern Grotto | 22.0420 -159.3570 | boat 3 4h30 adventure nature kids | 125 | | | Paddle upriver, then walk through mud to a waterfall.
      Kilauea Lighthouse | 22.2317 -159.4020 | nature 3 1h wildlife views kids step-free | 11 | | Kīlauea Light | Book ahead to see nesting boobies and albatrosses.
      Kauai Helicopter Flight | 21.9790 -159.3500 | experience 4 1h45 views adventure | 370 | | | Most of the island can be seen only from the air.
      Spouting Horn | 21.8848 -159.4935 | nature 2 20m nature kids step-free | 0 | | = | Surf jets up through a lava shelf.
      Limahuli Garden | 22.2200 -159.5760 | park 3 1h30 nature history steps car:1h | 30 | | Limahuli Garden and Preserve | Native plants grow around old taro terraces.

  us-kailua-kona:
    name: Kailua-Kona / Kona / Kohala Coast
    at: 19.6400 -155.9950
    fame: 4
    summary: The Big Island's dry side has reefs, manta rays, coffee farms and sacred sites.
    themes: beaches diving island history
    nights: 4
    months: 1-12
    highs: 28 28 28 28 29 30 30 31 31 30 29 28
    rain: 45 30 35 28 35 28 30 32 35 33 30 40
    room: 280
    airports: KOA
    around: car
    dishes: poke, Kona coffee, kalua pork
    stay: Alii Drive, Waikoloa
    sights: |
      Kona Manta Ray Night Snorkel | 19.5590 -155.9670 | boat 5 2h wildlife diving night | 135 | | | Rays loop up to feed under floating lights.
      Kealakekua Bay / Captain Cook Monument | 19.4810 -155.9330 | boat 5 2h30 diving history kids morning boat:45m | 140 | | Kealakekua Bay | The island's best reef lies where Cook was killed.
      Puuhonua o Honaunau / Place of Refuge | 19.4217 -155.9105 | ruins 4 1h30 history kids | 10 | | Puʻuhonua o Hōnaunau National Historical Park | Lawbreakers who reached this sanctuary were spared.
      Hapuna Beach | 19.9920 -155.8255 | beach 4 4h beaches kids daily | 10 | | Hapuna Beach State Recreation Area | The island's largest white beach can be rough in winter.
      Kua Bay | 19.8100 -156.0070 | beach 3 3h beaches | 0 | | | White sand lies among black lava, with no shade.
      Kahaluu Beach | 19.5795 -155.9665 | beach 3 2h30 beaches diving kids | 0 | | Kahaluʻu Bay | Shallow water is full of reef fish.
      Kona Coffee Farms | 19.5110 -155.9210 | experience 3 1h30 food | 0 | | | Several farms above Kealakekua give tours and tastings.
      Pololu Valley | 20.2036 -155.7335 | hike 3 1h45 views hiking steps car:1h30 | 0 | | Pololū Valley | A steep path drops to a black beach.
      Hulihee Palace | 19.6393 -155.9943 | palace 2 45m history indoor | 22 | | Huliheʻe Palace | A royal holiday house stands on the seafront.

  us-hilo:
    name: Hilo
    at: 19.7240 -155.0870
    fame: 3
    summary: The Big Island's rainy side is the base for active volcanoes and waterfalls.
    themes: nature hiking island
    nights: 2
    months: 1-12
    highs: 26 26 26 26 27 28 28 28 28 28 27 26
    rain: 200 260 320 240 180 185 235 285 220 260 365 305
    room: 210
    airports: ITO KOA
    around: car
    dishes: loco moco, poke, mochi
    sights: |
      Kilauea / Hawaii Volcanoes National Park / Volcanoes National Park | 19.4210 -155.2870 | nature 5 3h nature science views kids | 15 | | Kīlauea | Eruptions come and go, so check the day's report.
      Kilauea Iki and Thurston Lava Tube | 19.4140 -155.2440 | hike 4 3h hiking nature kids steps | 0 | | Kīlauea Iki | Cross the floor of a lava lake from 1959.
      Chain of Craters Road | 19.2950 -155.0980 | nature 4 2h30 nature views | 0 | | | The road descends through lava flows to rock carvings and the sea.
      Mauna Kea | 19.8207 -155.4681 | viewpoint 5 4h views science evening tour:1h45 | 290 | | = | The sacred summit is at 4,207 metres; do not go after diving.
      Akaka Falls | 19.8539 -155.1522 | nature 4 1h nature kids steps | 10 | | Akaka Falls State Park | A jungle loop faces a 135-metre drop.
      Rainbow Falls Hilo | 19.7193 -155.1095 | nature 3 30m nature kids morning | 5 | | Rainbow Falls (Hawaii) | Early sun makes the rainbows.
      Punaluu Black Sand Beach | 19.1358 -155.5045 | beach 4 1h beaches wildlife kids car:1h10 | 0 | | Punaluʻu Beach | Green turtles bask on the black sand.
      Waipio Valley Lookout | 20.1180 -155.5845 | viewpoint 3 30m views car:1h10 | 0 | | | See the taro fields from above, as the valley road is restricted.
      Hawaii Tropical Botanical Garden | 19.8105 -155.0960 | park 3 1h30 nature | 35 | | = | A steep boardwalk leads down to Onomea Bay.

  us-anchorage:
    name: Anchorage
    at: 61.2170 -149.8950
    fame: 3
    summary: Alaska's one large city starts most trips, with glaciers and bears within a day's reach.
    themes: nature wildlife mountains
    nights: 2
    months: 5-9
    highs: -5 -3 1 7 14 17 19 18 13 6 -2 -4
    rain: 19 22 18 11 17 26 46 74 79 46 30 29
    room: 220
    airports: ANC
    around: car
    dishes: king crab, halibut, reindeer sausage, sockeye salmon
    sights: |
      Anchorage Museum | 61.2161 -149.8850 | museum 4 2h30 history art indoor kids step-free | 25 | | = | The Smithsonian's Alaska Native collection is the highlight.
      Alaska Native Heritage Center | 61.2328 -149.7170 | museum 4 2h30 history kids step-free season:5-9 | 30 | | = | Traditional dwellings circle a lake, with dancing indoors.
      Tony Knowles Coastal Trail | 61.2000 -149.9800 | park 3 2h30 nature wildlife kids step-free | 0 | | = | Hire a bicycle and watch for moose.
      Flattop Mountain | 61.0895 -149.6680 | hike 3 3h hiking views strenuous season:6-9 | 5 | | Flattop Mountain (Anchorage, Alaska) | The last part is a scramble.
      Turnagain Arm / Beluga Point / Seward Highway | 61.0070 -149.6940 | viewpoint 4 1h30 views wildlife | 0 | | | Never walk on the mudflats below the road.
      Alaska Wildlife Conservation Center | 60.8225 -148.9830 | zoo 4 2h wildlife kids car:1h | 30 | | = | Rescued bears, moose and musk oxen live in large paddocks.
      Prince William Sound Glacier Cruise / Whittier | 60.7780 -148.6850 | boat 5 5h nature wildlife kids car:1h20 season:5-9 | 220 | | | Sheltered water leads to tidewater glaciers; check the tunnel timetable.
      Matanuska Glacier | 61.7750 -147.7600 | hike 4 3h adventure nature steps car:2h10 | 150 | | | Guides lead walks on the ice all year.
      Brooks Falls / Katmai National Park / Katmai | 58.5550 -155.7910 | safari 4 5h wildlife flight:2h30 season:7-9 | 1400 | | Brooks Falls | Brown bears catch leaping salmon, above all in July.
      Alyeska Tram / Girdwood | 60.9705 -149.0985 | viewpoint 3 2h views kids car:50m | 55 | | Alyeska Resort | The top station sees hanging glaciers and the inlet.

  us-seward:
    name: Seward / Kenai Peninsula
    at: 60.1080 -149.4420
    fame: 3
    summary: A small port where boats leave for calving glaciers and whales.
    themes: nature wildlife hiking
    nights: 2
    months: 5-9
    highs: 0 1 3 8 12 15 17 17 13 7 2 1
    rain: 170 150 95 110 95 60 80 135 250 220 185 205
    room: 230
    airports: ANC
    around: transit
    dishes: halibut and chips, king crab, salmon
    sights: |
      Kenai Fjords Cruise / Kenai Fjords National Park / Kenai Fjords | 59.9400 -149.7200 | boat 5 2h30 wildlife nature kids boat:2h season:5-9 | 230 | | | Boats pass puffins and orcas on the way to Aialik Glacier.
      Exit Glacier | 60.1810 -149.6450 | hike 4 2h nature hiking kids season:5-10 | 0 | | = | Dated signs show how far the ice has retreated.
      Harding Icefield Trail | 60.1770 -149.7050 | hike 4 7h hiking views strenuous season:7-9 | 0 | | | A thousand metres of climbing end above a sea of ice.
      Alaska SeaLife Center | 60.0997 -149.4408 | zoo 3 2h wildlife indoor kids step-free | 35 | | = | Watch puffins and sea lions dive.
      Resurrection Bay Kayaking | 60.0690 -149.4370 | boat 3 3h30 adventure wildlife season:5-9 | 110 | | | Guided paddles leave from Lowell Point.
      Homer Spit | 59.6030 -151.4230 | neighbourhood 2 3h views food car:3h20 season:5-9 | 0 | | = | Halibut boats tie up at the end of a long gravel bar.

  us-denali:
    name: Denali / Denali National Park / Mount McKinley
    at: 63.7460 -148.9000
    fame: 4
    summary: Buses cross tundra grazed by grizzlies and caribou under North America's highest peak.
    themes: wildlife nature mountains hiking
    nights: 2
    months: 6-9
    highs: -12 -8 -4 4 13 19 20 17 11 0 -8 -10
    rain: 16 14 11 11 23 55 82 70 43 21 20 21
    room: 270
    airports: FAI ANC
    around: transit
    dishes: salmon, reindeer sausage, blueberry pie
    sights: |
      Denali Park Road Bus / Denali Park Road | 63.5580 -149.7800 | safari 5 5h30 wildlife views kids daily season:6-9 | 50 | | | A landslide has cut the road, so check how far buses go.
      Savage River Loop | 63.7400 -149.2930 | hike 4 2h hiking wildlife kids season:5-9 | 0 | | | A free shuttle runs as far as private cars may go.
      Denali Sled Dog Kennels | 63.7220 -148.9670 | experience 4 1h15 family wildlife kids step-free | 0 | | | Rangers show the huskies that patrol in winter.
      Horseshoe Lake Trail | 63.7420 -148.9130 | hike 3 1h30 hiking kids steps season:5-9 | 0 | | | A short loop passes beaver dams.
      Mount Healy Overlook | 63.7470 -148.9620 | hike 3 4h hiking views strenuous season:6-9 | 0 | | | A steep trail climbs from the visitor centre.
      Denali Flightseeing from Talkeetna / Talkeetna | 62.3220 -150.0970 | experience 4 2h30 views adventure car:2h40 | 480 | | Talkeetna, Alaska | Ski planes circle the mountain and land on a glacier.
      Nenana River Rafting | 63.7480 -148.9030 | boat 3 3h adventure season:5-9 | 130 | | | Dry suits are provided for the glacial rapids.

  us-fairbanks:
    name: Fairbanks
    at: 64.8430 -147.7220
    fame: 3
    summary: Clear, bitter winters make this the country's best place for the northern lights.
    themes: aurora adventure nature
    nights: 3
    months: 2 3 6-9
    highs: -17 -11 -4 8 17 22 23 19 13 1 -11 -15
    rain: 15 13 10 9 14 38 57 53 34 19 19 14
    room: 180
    airports: FAI
    around: car
    dishes: salmon, reindeer sausage, sourdough pancakes
    sights: |
      Fairbanks Northern Lights / Cleary Summit / northern lights / aurora borealis | 65.0450 -147.4400 | experience 5 4h nature views night daily season:9-4 | 120 | | | Allow three nights and wait in a heated lodge.
      Chena Hot Springs | 65.0530 -146.0560 | spa 4 3h30 wellness car:1h15 | 20 | | Chena Hot Springs, Alaska | The outdoor rock pool is for adults only.
      Museum of the North | 64.8585 -147.8420 | museum 4 2h history science indoor kids step-free | 22 | | University of Alaska Museum of the North | See a mummified Ice Age bison.
      Fairbanks Dog Sledding | 64.8700 -147.0500 | experience 4 2h adventure kids season:11-3 | 170 | | | Kennels around Two Rivers take passengers through the forest.
      Chena Riverboat Cruise | 64.8290 -147.8650 | boat 3 3h history kids step-free season:5-9 | 95 | | | A sternwheeler calls at a recreated Athabascan village.
      Santa Claus House / North Pole Alaska | 64.7547 -147.3430 | market 2 45m family shopping indoor kids | 0 | | Santa Claus House | A Christmas shop with reindeer next door.
      Arctic Circle on the Dalton Highway / Dalton Highway | 66.5560 -150.8105 | experience 3 1h30 adventure views tour:5h30 | 280 | | | A very long gravel drive follows the pipeline over the Yukon.

  us-juneau:
    name: Juneau / Inside Passage
    at: 58.3005 -134.4100
    fame: 3
    summary: No road reaches Alaska's capital, which lies among glaciers and whale channels.
    themes: nature wildlife hiking
    nights: 3
    months: 5-9
    highs: 1 2 4 9 14 17 18 17 13 8 3 1
    rain: 150 110 95 88 89 97 130 163 232 214 166 166
    room: 220
    airports: JNU
    around: transit
    dishes: king crab, halibut, smoked salmon
    sights: |
      Mendenhall Glacier / Nugget Falls | 58.4170 -134.5455 | nature 5 3h nature hiking kids | 5 | | | A level path leads to a waterfall facing the ice.
      Juneau Whale Watching | 58.3850 -134.6480 | boat 5 3h30 wildlife kids season:5-9 | 170 | | Auke Bay, Juneau | Humpbacks feed off Auke Bay all summer.
      Mount Roberts | 58.2965 -134.3860 | viewpoint 3 2h views hiking season:5-9 | 60 | | | Ride the tramway when it runs, or climb through the forest.
      Tracy Arm and Endicott Arm / Tracy Arm | 57.8000 -133.6000 | boat 4 4h nature wildlife boat:2h season:5-9 | 270 | | | Captains choose whichever iceberg-filled fjord is safe.
      Glacier Bay / Glacier Bay National Park | 58.6500 -136.2500 | boat 4 2d nature wildlife season:6-8 | 850 | | | Fly to Gustavus and stay the night for the early day boat.
      Alaska State Museum | 58.3003 -134.4155 | museum 3 1h30 history indoor step-free | 14 | | = | It covers Native, Russian and gold-rush Alaska.
      Juneau Icefield Helicopter Landing | 58.3560 -134.5750 | experience 4 2h30 adventure views season:5-9 | 420 | | | Flights land on a glacier, and weather cancels many.

  us-key-west:
    name: Key West / Florida Keys / The Keys / Cayo Hueso
    at: 24.5550 -81.8020
    fame: 4
    summary: Wooden houses, bars and reef boats at the end of the Overseas Highway.
    themes: island nightlife diving beaches
    nights: 3
    months: 11-5
    highs: 24 25 26 28 30 32 32 33 32 30 27 25
    rain: 46 39 39 53 79 107 92 136 184 144 52 55
    room: 320
    airports: EYW MIA
    around: transit
    dishes: key lime pie, conch fritters, pink shrimp
    eat: Historic Seaport, Bahama Village
    stay: Old Town
    sights: |
      Hemingway Home / Hemingway House | 24.5512 -81.8007 | museum 5 1h15 history kids | 19 | Mo-Su 09:00-17:00 | Ernest Hemingway House | Dozens of six-toed cats live in the writer's garden.
      Mallory Square | 24.5598 -81.8075 | landmark 4 1h15 views kids step-free evening | 0 | | = | Street performers gather for every sunset.
      Duval Street | 24.5560 -81.8035 | neighbourhood 4 2h nightlife food evening step-free | 0 | | = | Bars run from the Gulf to the Atlantic.
      Southernmost Point | 24.5465 -81.7975 | landmark 3 20m views kids morning | 0 | | Southernmost point buoy | Come early to photograph the painted buoy.
      Dry Tortugas / Fort Jefferson / Dry Tortugas National Park | 24.6285 -82.8732 | ruins 5 4h30 history diving beaches boat:2h15 | 240 | | Fort Jefferson (Florida) | The ferry to the sea fort fills weeks ahead.
      Fort Zachary Taylor Beach | 24.5460 -81.8105 | beach 4 3h beaches history kids daily | 3 | | Fort Zachary Taylor Historic State Park | The island's best swimming; bring shoes for the stones.
      Smathers Beach | 24.5515 -81.7700 | beach 2 2h beaches kids | 0 | | = | The longest strip of sand in town.
      Bahia Honda and Seven Mile Bridge / Seven Mile Bridge | 24.6560 -81.2790 | beach 4 3h beaches views kids car:55m | 5 | | Bahia Honda Key | Swim below the broken railway bridge.
      Key West Reef Snorkelling | 24.4540 -81.8775 | boat 4 1h30 diving kids boat:45m | 65 | | Sand Key Light | The reef lies about eleven kilometres out.
      Truman Little White House | 24.5562 -81.8069 | museum 3 1h history indoor | 25 | | Harry S. Truman Little White House | The president's winter retreat is kept as he left it.
      John Pennekamp Coral Reef / Key Largo | 25.1255 -80.4070 | boat 3 3h diving kids car:2h15 | 60 | | | Stop on the drive down to snorkel over coral.

  us-tampa:
    name: Tampa / Tampa Bay / Clearwater / St. Petersburg Florida
    at: 27.9480 -82.4570
    fame: 3
    summary: White Gulf beaches, roller coasters and an old Cuban cigar quarter surround one bay.
    themes: beaches family art
    nights: 3
    months: 10-5
    highs: 22 23 26 28 31 33 33 33 32 30 26 23
    rain: 67 67 64 65 66 187 197 229 155 59 36 65
    room: 180
    airports: TPA PIE
    around: car
    dishes: Cuban sandwich, grouper sandwich, devil crab
    eat: Ybor City, Hyde Park
    dayTrips: us-sarasota
    sights: |
      Clearwater Beach | 27.9775 -82.8300 | beach 5 4h beaches kids daily | 0 | | = | Crowds gather on Pier 60 at sunset.
      Busch Gardens Tampa Bay | 28.0372 -82.4195 | amusement 4 7h family wildlife kids step-free | 110 | | = | Big coasters run beside African animals.
      Dalí Museum St. Petersburg | 27.7660 -82.6315 | gallery 4 2h art indoor step-free | 32 | Mo-Su 10:00-18:00 | Salvador Dalí Museum | The largest Dalí collection outside Spain.
      Ybor City | 27.9603 -82.4400 | neighbourhood 4 2h history food nightlife afternoon | 0 | | = | A free streetcar reaches the brick cigar factories.
      St. Pete Beach | 27.7200 -82.7410 | beach 4 4h beaches kids daily | 0 | | St. Pete Beach, Florida | The Pass-a-Grille end is quieter.
      Fort De Soto Park | 27.6330 -82.7350 | beach 3 3h30 beaches nature kids | 3 | | = | Undeveloped islands have shallow lagoons.
      Florida Aquarium | 27.9440 -82.4450 | zoo 3 2h family indoor kids step-free | 40 | | = | Follow the water from springs to reef.
      Crystal River Manatees / Three Sisters Springs | 28.8885 -82.5895 | boat 4 3h wildlife kids morning car:1h25 season:11-3 | 80 | | Three Sisters Springs (Florida) | Float quietly among manatees wintering in warm springs.

  us-saint-augustine:
    name: Saint Augustine / St. Augustine / St Augustine
    at: 29.8940 -81.3130
    fame: 2
    summary: Spain founded this small fortress town in 1565.
    themes: history beaches romance
    nights: 2
    months: 10-5
    highs: 19 21 23 26 29 31 32 32 30 27 23 20
    rain: 70 72 90 70 90 160 135 165 190 115 62 63
    room: 180
    airports: JAX MCO
    around: transit
    dishes: Minorcan chowder, fried shrimp
    sights: |
      Castillo de San Marcos | 29.8978 -81.3115 | ruins 5 1h30 history kids steps | 15 | Mo-Su 09:00-17:00 | = | The shell-stone fort was never taken by force.
      St. George Street | 29.8960 -81.3131 | neighbourhood 4 1h30 history shopping step-free | 0 | | | A pedestrian lane runs from the city gate to the plaza.
      Flagler College | 29.8925 -81.3147 | landmark 4 1h architecture | 20 | | Ponce de Leon Hotel | Tours show the Tiffany windows of a former grand hotel.
      Lightner Museum | 29.8910 -81.3137 | museum 3 1h30 art history indoor | 20 | | = | Gilded Age curiosities fill another old hotel.
      St. Augustine Lighthouse | 29.8854 -81.2883 | viewpoint 3 1h15 views history kids strenuous | 18 | | St. Augustine Light | There are 219 steps to the top.
      Anastasia State Park | 29.8720 -81.2720 | beach 3 3h beaches nature kids | 4 | | = | Dunes back a long, unbuilt beach.

  us-nashville:
    name: Nashville
    at: 36.1610 -86.7790
    fame: 4
    summary: Country music plays from morning until late in its home town.
    themes: nightlife city food history
    nights: 3
    months: 3-6 9-11
    highs: 9 12 17 23 27 31 33 32 29 23 16 11
    rain: 102 114 115 120 128 111 106 96 97 85 98 113
    room: 210
    airports: BNA
    around: transit
    dishes: hot chicken, meat and three, biscuits and gravy
    eat: East Nashville, Germantown, 12 South
    stay: Downtown, The Gulch
    sights: |
      Grand Ole Opry | 36.2068 -86.6921 | show 5 2h30 nightlife history indoor kids step-free evening | 80 | | = | The live radio show runs several nights a week.
      Country Music Hall of Fame | 36.1583 -86.7761 | museum 5 2h30 history indoor step-free | 32 | Mo-Su 09:00-17:00 | Country Music Hall of Fame and Museum | Costumes, guitars and cars trace the music's story.
      Lower Broadway Honky-Tonks / Honky Tonk Highway | 36.1608 -86.7775 | neighbourhood 5 2h30 nightlife evening | 0 | | Broadway (Nashville, Tennessee) | Most bars are free to enter, and bands play for tips.
      Ryman Auditorium | 36.1612 -86.7785 | landmark 4 1h15 history indoor step-free | 36 | | = | The Opry's old home still has its church pews.
      RCA Studio B | 36.1500 -86.7928 | museum 3 1h history indoor | 25 | | = | Tours of Elvis's studio start from the Hall of Fame.
      Johnny Cash Museum | 36.1609 -86.7758 | museum 3 1h15 history indoor step-free | 28 | | = | A compact collection of letters, clothes and recordings.
      Nashville Parthenon | 36.1497 -86.8133 | landmark 3 1h architecture kids | 15 | | Parthenon (Nashville) | A full-size copy holds a gilded Athena.
      Bluebird Cafe | 36.1020 -86.8167 | show 3 2h nightlife indoor evening | 30 | | = | Seats for the songwriters' rounds go within minutes.
      National Museum of African American Music | 36.1603 -86.7795 | museum 3 1h45 history indoor step-free | 27 | | = | Listening stations run from spirituals to hip-hop.
      Jack Daniel's Distillery | 35.2850 -86.3680 | winery 3 2h30 food history steps car:1h30 | 35 | | | Book a tasting tour in little Lynchburg.
      Mammoth Cave / Mammoth Cave National Park | 37.1870 -86.1010 | nature 3 3h nature kids steps car:1h30 | 25 | | Mammoth Cave National Park | Reserve a tour of the longest known cave system.
      The Hermitage Nashville | 36.2150 -86.6130 | palace 3 2h30 history | 29 | | The Hermitage (Nashville, Tennessee) | Andrew Jackson's plantation keeps its original furniture.

  us-memphis:
    name: Memphis / Memphis Tennessee
    at: 35.1420 -90.0520
    fame: 3
    summary: Elvis, the blues and civil rights history beside the Mississippi.
    themes: history nightlife food
    nights: 2
    months: 3-5 9-11
    highs: 10 13 18 23 28 32 33 33 30 24 17 12
    rain: 105 116 146 149 134 101 122 86 77 101 119 139
    room: 150
    airports: MEM
    around: car
    dishes: dry-rub ribs, pulled pork sandwich, fried catfish
    eat: South Main, Cooper-Young
    sights: |
      Graceland | 35.0459 -90.0230 | museum 5 3h30 history indoor | 85 | | = | Elvis's house and grave lie across the road from his cars and planes.
      National Civil Rights Museum / Lorraine Motel | 35.1345 -90.0576 | museum 5 3h history indoor step-free | 25 | | National Civil Rights Museum | It is built round the motel where Martin Luther King was killed.
      Beale Street | 35.1395 -90.0520 | neighbourhood 4 2h nightlife evening step-free | 0 | | = | Blues clubs line three neon blocks.
      Sun Studio | 35.1392 -90.0377 | museum 4 1h history indoor steps | 20 | | = | Elvis and Johnny Cash first recorded in this room.
      Stax Museum | 35.1155 -90.0313 | museum 4 1h30 history indoor step-free | 20 | Tu-Su 10:00-17:00 | Stax Museum of American Soul Music | The soul label's studio has been rebuilt on its site.
      Peabody Ducks | 35.1424 -90.0519 | show 3 40m family kids indoor step-free | 0 | | Peabody Hotel | Ducks march through the hotel lobby at 11:00 and 17:00.
      Delta Blues Museum / Clarksdale | 34.2005 -90.5735 | museum 3 2h history indoor car:1h30 | 15 | Mo-Sa 10:00-17:00 | Delta Blues Museum | Follow Highway 61 south to see Muddy Waters's cabin.
      Memphis Rock 'n' Soul Museum | 35.1385 -90.0515 | museum 3 1h15 history indoor step-free | 16 | | = | It traces the music from cotton fields to studios.
      Big River Crossing | 35.1290 -90.0760 | viewpoint 2 1h views step-free | 0 | | Harahan Bridge | Walk over the Mississippi to Arkansas.

  us-charleston:
    name: Charleston / Charleston South Carolina
    at: 32.7830 -79.9330
    fame: 4
    summary: A port of pastel mansions and fine cooking, whose wealth was built on slavery.
    themes: history food romance beaches
    nights: 3
    months: 3-5 9-11
    highs: 15 17 20 24 28 31 32 32 29 25 20 17
    rain: 86 77 85 84 84 158 168 177 153 110 68 85
    room: 260
    airports: CHS
    around: transit
    dishes: shrimp and grits, she-crab soup, oysters, Lowcountry boil
    eat: Upper King Street, French Quarter
    sights: |
      Rainbow Row and the Battery / Rainbow Row | 32.7755 -79.9273 | neighbourhood 5 2h architecture history | 0 | | Rainbow Row | Follow the sea wall, then wander the lanes south of Broad Street.
      Fort Sumter | 32.7523 -79.8747 | ruins 4 1h15 history kids boat:30m | 40 | | = | The Civil War began at this harbour fort.
      International African American Museum | 32.7888 -79.9258 | museum 4 2h history indoor step-free | 22 | Tu-Su 10:00-17:00 | = | It stands on a wharf where enslaved Africans were landed.
      Charleston City Market | 32.7808 -79.9305 | market 3 45m shopping step-free | 0 | | City Market (Charleston, South Carolina) | Gullah weavers sell sweetgrass baskets.
      Magnolia Plantation | 32.8760 -80.0830 | park 4 3h nature history kids | 35 | | Magnolia Plantation and Gardens (Charleston, South Carolina) | Azaleas peak in March; join the tour of the slave cabins.
      Boone Hall Plantation | 32.8575 -79.8230 | palace 3 2h30 history | 28 | | Boone Hall | Brick slave houses stand beside an avenue of oaks.
      Aiken-Rhett House | 32.7915 -79.9350 | palace 3 1h history architecture steps | 15 | | Gov. William Aiken House | The mansion and its slave quarters are left unrestored.
      Angel Oak | 32.7171 -80.0804 | nature 3 40m nature kids | 0 | | = | The limbs of this ancient live oak rest on the ground.
      Folly Beach | 32.6545 -79.9400 | beach 3 3h beaches surfing kids season:4-10 | 0 | | Folly Beach, South Carolina | An easy-going surf town with a long pier.
      Patriots Point / USS Yorktown | 32.7905 -79.9085 | museum 3 3h history kids steps | 28 | | Patriots Point | Explore a wartime aircraft carrier.
      Charleston Waterfront Park / Pineapple Fountain | 32.7780 -79.9252 | park 3 40m views kids step-free | 0 | | Waterfront Park (Charleston) | Porch swings on the pier face the harbour.
      Old Slave Mart Museum | 32.7778 -79.9297 | museum 3 1h history indoor | 8 | | Old Slave Mart | People were auctioned in this building until 1863.
      Middleton Place | 32.9000 -80.1370 | park 3 3h nature history | 32 | | = | Terraced gardens of 1741 descend to the river.

  us-savannah:
    name: Savannah
    at: 32.0770 -81.0920
    fame: 3
    summary: Twenty-two squares shaded by mossy oaks make a town for slow walking.
    themes: history romance food
    nights: 2
    months: 3-5 10 11
    highs: 16 18 22 26 30 32 34 33 30 26 21 17
    rain: 83 71 89 86 92 169 146 139 110 94 61 82
    room: 200
    airports: SAV
    around: transit
    dishes: fried chicken, shrimp and grits, pralines, peach cobbler
    sights: |
      Savannah Historic District / Chippewa Square | 32.0758 -81.0932 | neighbourhood 5 2h30 architecture history | 0 | | Savannah Historic District (Savannah, Georgia) | Follow Bull Street from square to square, turning off at Jones Street.
      Forsyth Park | 32.0690 -81.0960 | park 4 1h nature kids step-free | 0 | | = | An avenue of oaks leads to the 1858 fountain.
      Bonaventure Cemetery | 32.0450 -81.0500 | park 4 1h30 history art | 0 | Mo-Su 08:00-17:00 | = | Victorian statues stand under moss above the river.
      Savannah River Street | 32.0815 -81.0900 | neighbourhood 3 1h30 food nightlife evening steps | 0 | | River Street (Savannah, Georgia) | Cotton warehouses face passing container ships.
      Owens-Thomas House and Slave Quarters | 32.0773 -81.0893 | palace 4 1h15 history architecture indoor | 30 | | Owens–Thomas House | The tour gives equal time to owners and enslaved.
      Cathedral Basilica of St. John the Baptist | 32.0734 -81.0913 | religious 3 30m architecture indoor | 0 | | Cathedral Basilica of St. John the Baptist (Savannah, Georgia) | Twin spires top a brightly painted interior.
      Wormsloe | 31.9800 -81.0690 | park 3 1h30 history nature | 12 | | Wormsloe Historic Site | Four hundred oaks arch over the drive.
      Tybee Island | 31.9920 -80.8460 | beach 3 3h30 beaches kids season:4-10 | 0 | | Tybee Island, Georgia | The town's beach has Georgia's oldest lighthouse.
      Mercer Williams House | 32.0713 -81.0955 | palace 3 45m history architecture indoor | 14 | | Mercer House (Savannah, Georgia) | The setting of Midnight in the Garden of Good and Evil.
      Fort Pulaski | 32.0272 -80.8903 | ruins 3 1h30 history kids | 10 | | Fort Pulaski National Monument | Its brick walls still show Union shell holes.

  us-atlanta:
    name: Atlanta
    at: 33.7620 -84.3880
    fame: 3
    summary: The South's main gateway was home to Martin Luther King and Coca-Cola.
    themes: city history family food
    nights: 2
    months: 3-5 9-11
    highs: 12 15 19 23 27 31 32 32 29 24 18 13
    rain: 117 116 119 97 90 115 121 109 97 83 101 116
    room: 170
    airports: ATL
    around: transit
    dishes: fried chicken, lemon pepper wings, peach cobbler
    eat: Inman Park, Buford Highway
    stay: Midtown
    sights: |
      Martin Luther King Jr. National Historical Park | 33.7555 -84.3730 | museum 5 2h30 history | 0 | | = | His birthplace, church and tomb lie within two blocks.
      Georgia Aquarium | 33.7634 -84.3951 | zoo 5 3h wildlife family indoor kids step-free | 65 | | = | A glass tunnel runs under manta rays in a vast tank.
      World of Coca-Cola | 33.7628 -84.3927 | museum 3 1h45 family food indoor kids step-free | 25 | | = | It ends with drinks from around the world.
      National Center for Civil and Human Rights | 33.7640 -84.3931 | museum 4 2h history indoor step-free | 26 | | = | A lunch counter exhibit recreates a sit-in.
      Atlanta BeltLine and Ponce City Market | 33.7726 -84.3655 | neighbourhood 4 2h food art step-free afternoon | 0 | | Ponce City Market | An old railway line links murals and food halls.
      Atlanta Botanical Garden | 33.7900 -84.3730 | park 3 2h nature kids step-free | 30 | Tu-Su 09:00-17:00 | = | A treetop walk adjoins Piedmont Park.
      High Museum of Art | 33.7901 -84.3860 | gallery 3 2h art indoor step-free | 24 | Tu-Sa 10:00-17:00; Su 12:00-17:00 | = | Strong on self-taught Southern artists.
      Atlanta History Center | 33.8420 -84.3860 | museum 3 3h history kids | 27 | Tu-Su 09:00-16:00 | = | See the Civil War cyclorama and Swan House.
      Oakland Cemetery Atlanta | 33.7485 -84.3715 | park 2 1h history | 0 | | Oakland Cemetery (Atlanta) | Margaret Mitchell lies in this Victorian garden cemetery.

  us-asheville:
    name: Asheville
    at: 35.5951 -82.5515
    fame: 3
    summary: A brewing and crafts town on the Blue Ridge Parkway, beside America's largest house.
    themes: mountains food hiking art
    nights: 2
    months: 4-11
    highs: 9 11 15 20 24 28 29 29 26 20 15 10
    rain: 105 88 97 106 105 122 119 128 105 86 94 106
    room: 180
    airports: AVL CLT
    around: car
    dishes: pulled pork, mountain trout, biscuits
    eat: South Slope, West Asheville
    sights: |
      Biltmore Estate / Biltmore | 35.5406 -82.5523 | palace 5 5h architecture history wine | 100 | | Biltmore Estate | The Vanderbilt château has 250 rooms, gardens and a winery.
      Blue Ridge Parkway / Craggy Gardens | 35.6995 -82.3800 | nature 5 3h views hiking season:4-11 | 0 | | | Check for closed sections before driving the ridge.
      Mount Mitchell | 35.7648 -82.2651 | viewpoint 3 1h30 views hiking car:1h season:4-11 | 0 | | = | A short path tops the highest peak east of the Mississippi.
      Downtown Asheville / Grove Arcade | 35.5953 -82.5565 | neighbourhood 3 2h food nightlife architecture evening | 0 | | Grove Arcade | Buskers and breweries fill the Art Deco streets.
      Looking Glass Falls | 35.2960 -82.7690 | nature 3 1h nature kids steps car:50m | 0 | | = | A roadside fall lies just below a natural water slide.
      Chimney Rock State Park | 35.4328 -82.2505 | viewpoint 3 2h30 views hiking steps car:1h | 17 | | = | Book ahead for the granite pillar above Lake Lure.
      North Carolina Arboretum | 35.4985 -82.6095 | park 3 2h nature step-free | 10 | | = | Its bonsai use Appalachian trees.
      Folk Art Center Asheville | 35.5925 -82.4815 | gallery 2 45m art shopping indoor step-free | 0 | | Folk Art Center | Mountain quilts and woodwork are shown and sold.

  us-great-smoky-mountains:
    name: Great Smoky Mountains / Smoky Mountains / Smokies / Gatlinburg / Pigeon Forge
    at: 35.7120 -83.5150
    fame: 3
    summary: The most visited national park has misty ridges and black bears beside two resort towns.
    themes: nature hiking family mountains
    nights: 3
    months: 4-11
    highs: 9 11 16 21 25 28 29 29 26 21 15 10
    rain: 120 110 125 125 135 140 155 110 110 80 100 120
    room: 160
    airports: TYS ATL
    around: car
    dishes: pancakes, trout, barbecue
    sights: |
      Cades Cove | 35.5940 -83.8420 | nature 5 3h30 wildlife history kids morning car:1h | 5 | | = | A slow one-way loop passes log cabins and often bears.
      Kuwohi / Clingmans Dome | 35.5629 -83.4985 | viewpoint 5 1h30 views season:4-11 | 0 | | Kuwohi | A steep paved path reaches the park's highest point.
      Newfound Gap | 35.6111 -83.4250 | viewpoint 4 45m views step-free | 0 | | = | The Appalachian Trail crosses the road at the state line.
      Alum Cave Trail | 35.6400 -83.4450 | hike 4 3h30 hiking strenuous morning | 0 | | | Turn at the bluffs or go on to Mount LeConte.
      Roaring Fork and Grotto Falls | 35.6750 -83.4500 | hike 3 3h nature hiking kids steps season:4-11 | 0 | | | The trail passes behind a waterfall.
      Dollywood | 35.7951 -83.5312 | amusement 4 7h family kids season:3-12 | 95 | | = | Dolly Parton's park mixes coasters, crafts and music.
      Gatlinburg SkyBridge | 35.7140 -83.5210 | viewpoint 3 1h30 views kids | 40 | | | A chairlift rises to a long footbridge above town.
      Oconaluftee Mountain Farm Museum | 35.5130 -83.3060 | museum 3 1h15 history wildlife kids car:55m | 0 | | | Elk graze beside the log buildings at dusk.
      Museum of the Cherokee People | 35.4847 -83.3160 | museum 3 1h30 history indoor step-free car:1h | 15 | | = | The Eastern Band tells its own history.

  us-austin:
    name: Austin
    at: 30.2670 -97.7430
    fame: 3
    summary: Live music, barbecue and spring-fed swimming in the Texan capital.
    themes: nightlife food city
    nights: 2
    months: 3-5 10 11
    highs: 17 19 23 27 31 34 36 37 33 28 22 18
    rain: 67 48 73 61 128 93 50 70 88 99 74 69
    room: 190
    airports: AUS
    around: transit
    dishes: smoked brisket, breakfast tacos, queso
    eat: East Austin, South Congress
    dayTrips: us-san-antonio
    sights: |
      Texas State Capitol | 30.2747 -97.7404 | landmark 4 1h15 history architecture indoor step-free | 0 | | = | Free tours go under the pink granite dome.
      Barton Springs Pool / Zilker Park | 30.2640 -97.7710 | park 5 2h30 nature family kids | 9 | | Barton Springs Pool | The water stays near 21 degrees; it closes most of Thursday.
      South Congress Avenue | 30.2490 -97.7500 | neighbourhood 4 2h shopping food nightlife | 0 | | South Congress | Boot shops, murals and music clubs.
      Congress Avenue Bridge Bats | 30.2615 -97.7452 | nature 4 1h wildlife kids step-free evening season:3-10 | 0 | | Ann W. Richards Congress Avenue Bridge | Over a million bats stream out at dusk.
      Sixth Street and Red River | 30.2672 -97.7385 | neighbourhood 4 2h30 nightlife evening | 0 | | Sixth Street (Austin, Texas) | Red River Street has the better bands.
      LBJ Presidential Library | 30.2858 -97.7292 | museum 3 1h45 history indoor step-free | 16 | | Lyndon Baines Johnson Library and Museum | Listen to Johnson's recorded telephone calls.
      Fredericksburg / Texas Hill Country | 30.2750 -98.8720 | winery 3 4h wine history car:1h30 | 50 | | Fredericksburg, Texas | Wineries line the road to a German-founded town.
      Bullock Texas State History Museum | 30.2803 -97.7391 | museum 3 2h history indoor kids step-free | 17 | | = | A French shipwreck of 1686 lies in the main hall.
      Blanton Museum of Art | 30.2810 -97.7375 | gallery 3 1h30 art indoor step-free | 15 | Tu-Su 10:00-17:00 | = | Ellsworth Kelly's chapel of coloured glass stands outside.
      Mount Bonnell | 30.3210 -97.7735 | viewpoint 2 40m views steps | 0 | | = | A hundred steps lead to a view of the lake.

  us-san-antonio:
    name: San Antonio
    at: 29.4250 -98.4890
    fame: 3
    summary: Spanish missions and a sunken riverside promenade, with Tex-Mex cooking.
    themes: history food family
    nights: 2
    months: 10-5
    highs: 17 20 23 27 31 34 35 36 32 28 22 18
    rain: 50 44 59 61 112 83 61 55 99 95 53 51
    room: 150
    airports: SAT AUS
    around: transit
    dishes: puffy tacos, enchiladas, barbacoa
    eat: Pearl, Southtown
    sights: |
      The Alamo / Alamo | 29.4257 -98.4861 | landmark 5 1h30 history kids step-free | 0 | Mo-Su 09:00-17:30 | Alamo Mission | Reserve a free time for the church besieged in 1836.
      San Antonio River Walk / River Walk | 29.4240 -98.4885 | neighbourhood 5 2h food views kids evening | 0 | | San Antonio River Walk | Cypresses and terraces line the water below street level.
      San Antonio Missions / Mission San José | 29.3620 -98.4800 | religious 4 3h history architecture step-free | 0 | | Mission San José (Texas) | A riverside cycle path joins four colonial missions.
      Pearl District San Antonio | 29.4425 -98.4797 | neighbourhood 3 1h30 food shopping step-free | 0 | | Pearl Brewing Company | A former brewery has restaurants and weekend markets.
      San Antonio Market Square | 29.4252 -98.4995 | market 3 1h shopping food kids | 0 | | Market Square (San Antonio) | Mexican crafts and mariachi bands.
      San Fernando Cathedral | 29.4246 -98.4942 | religious 3 40m history evening | 0 | | Cathedral of San Fernando (San Antonio) | A light show covers the front on several nights a week.
      Natural Bridge Caverns | 29.6922 -98.3427 | nature 3 2h nature kids steps car:40m | 35 | | = | The large show caves are warm and humid.

  us-santa-fe:
    name: Santa Fe / Santa Fe New Mexico
    at: 35.6870 -105.9380
    fame: 3
    summary: An adobe city of galleries and chilli at 2,100 metres, close to living pueblos.
    themes: art history food desert
    nights: 3
    months: 4-10
    highs: 7 9 14 18 24 30 31 29 26 19 12 6
    rain: 14 13 20 19 23 25 55 52 38 35 19 20
    room: 200
    airports: ABQ SAF
    around: car
    dishes: green chile stew, blue corn enchiladas, sopaipillas
    sights: |
      Santa Fe Plaza / Palace of the Governors | 35.6875 -105.9385 | neighbourhood 5 1h30 history shopping step-free | 0 | | Santa Fe Plaza | Native jewellers sell under the palace's long porch.
      Georgia O'Keeffe Museum | 35.6889 -105.9412 | gallery 4 1h15 art indoor step-free | 22 | | = | Reserve ahead for the small galleries.
      Canyon Road | 35.6815 -105.9280 | neighbourhood 4 2h art shopping | 0 | | Canyon Road (Santa Fe, New Mexico) | Dozens of galleries occupy adobe houses.
      Meow Wolf Santa Fe | 35.6544 -105.9966 | experience 4 2h30 art family indoor kids | 45 | | | The fridge of a family house opens into other worlds.
      Loretto Chapel | 35.6855 -105.9377 | religious 3 25m architecture indoor | 5 | | = | Its spiral stair has no central post.
      Museum of International Folk Art | 35.6640 -105.9255 | museum 4 1h45 art indoor kids step-free | 12 | | = | One hall holds ten thousand toys and figures.
      Bandelier National Monument | 35.7788 -106.2710 | ruins 4 3h history hiking kids steps car:55m | 15 | | | Ladders climb to rooms carved in the cliff.
      Taos Pueblo / Taos | 36.4386 -105.5445 | landmark 5 2h history architecture car:1h35 | 25 | | Taos Pueblo | The thousand-year-old village closes for ceremonies, often in late winter.
      Old Town Albuquerque | 35.0961 -106.6698 | neighbourhood 3 2h history food car:1h | 0 | | = | The Spanish plaza lies just off Route 66.
      Cathedral Basilica of St. Francis Santa Fe | 35.6865 -105.9363 | religious 3 30m architecture indoor | 0 | | Cathedral Basilica of St. Francis of Assisi (Santa Fe) | A French bishop built Romanesque stone among the adobe.
      El Santuario de Chimayó | 35.9892 -105.9317 | religious 3 1h history car:40m | 0 | | El Santuario de Chimayo | Pilgrims collect earth from this chapel on the High Road.

  us-denver:
    name: Denver
    at: 39.7490 -104.9960
    fame: 3
    summary: A sunny, mile-high city in which to acclimatise before the Rockies.
    themes: city mountains food
    nights: 2
    months: 5-10
    highs: 7 8 13 17 22 29 32 31 26 19 12 7
    rain: 10 10 22 43 55 49 54 40 34 25 16 9
    room: 170
    airports: DEN
    around: transit
    dishes: green chile, bison burger, Colorado lamb
    eat: RiNo, LoHi
    stay: LoDo
    dayTrips: us-rocky-mountain
    sights: |
      Red Rocks Amphitheatre / Red Rocks | 39.6654 -105.2057 | landmark 5 2h views hiking steps morning | 0 | | Red Rocks Amphitheatre | It is free to visit until set-up begins for the evening's concert.
      Denver Union Station and Larimer Square | 39.7530 -105.0000 | neighbourhood 4 1h30 food architecture step-free evening | 0 | | Denver Union Station | The waiting hall is now the city's sitting room.
      Denver Art Museum | 39.7372 -104.9893 | gallery 4 2h30 art indoor step-free | 30 | | = | Known for Indigenous and Western American art.
      Denver Botanic Gardens | 39.7320 -104.9610 | park 3 1h45 nature step-free | 18 | | = | Alpine and prairie plants are the speciality.
      Denver Museum of Nature and Science | 39.7475 -104.9428 | museum 3 2h30 science indoor kids step-free | 26 | | = | See dinosaurs dug up in Colorado.
      Garden of the Gods | 38.8784 -104.8698 | nature 4 2h30 nature hiking kids step-free car:1h15 | 0 | | = | Paved paths run between red sandstone blades.
      Pikes Peak | 38.8405 -105.0442 | viewpoint 4 3h30 views kids car:1h25 | 70 | | = | A cog railway from Manitou Springs climbs to 4,302 metres.
      Boulder Flatirons / Boulder | 39.9920 -105.2880 | hike 3 3h hiking views steps car:40m | 0 | | Flatirons | Trails start at Chautauqua, above the university town.
      Colorado State Capitol | 39.7393 -104.9848 | landmark 3 1h history architecture | 0 | Mo-Fr 08:00-17:00 | = | One of its steps is exactly a mile above the sea.
      RiNo Art District | 39.7610 -104.9830 | neighbourhood 3 2h art food nightlife afternoon | 0 | | | Murals cover warehouses turned into breweries.

  us-rocky-mountain:
    name: Rocky Mountain National Park / Estes Park / RMNP
    at: 40.3772 -105.5217
    fame: 3
    summary: Alpine lakes, elk and a road above the trees; summer entry needs a timed reservation.
    themes: mountains hiking wildlife nature
    nights: 2
    months: 6-10
    highs: 4 4 8 12 17 23 26 25 21 14 8 3
    rain: 15 18 32 48 52 36 58 52 40 28 19 17
    room: 200
    airports: DEN
    around: car
    dishes: elk burger, trout
    sights: |
      Trail Ridge Road | 40.4410 -105.7545 | nature 5 4h views wildlife kids morning season:6-10 | 15 | | Alpine Visitor Center | The road reaches 3,713 metres; overseas visitors pay a park surcharge.
      Bear Lake and Emerald Lake Trail | 40.3100 -105.6600 | hike 5 3h hiking kids steps morning | 0 | | | One trail passes four lakes; take the shuttle.
      Sky Pond | 40.2780 -105.6685 | hike 4 6h hiking strenuous season:7-9 | 0 | | | The route scrambles up beside a waterfall; start before dawn.
      Moraine Park | 40.3550 -105.5950 | nature 3 1h wildlife kids afternoon | 0 | | | Elk bugle in the meadow in September and October.
      Sprague Lake | 40.3205 -105.6045 | nature 3 45m views kids step-free | 0 | | | A level path circles reflections of the Continental Divide.
      Stanley Hotel | 40.3828 -105.5190 | landmark 3 1h15 history | 30 | | The Stanley Hotel | A night here gave Stephen King The Shining.
      Alberta Falls | 40.3035 -105.6380 | hike 3 1h15 nature kids steps | 0 | | | An easy walk through aspens from Glacier Gorge.

  us-vail:
    name: Vail
    at: 39.6410 -106.3750
    fame: 3
    summary: A huge ski mountain rises above a car-free village, with other resorts close by.
    themes: skiing mountains hiking
    nights: 5
    months: 12-4 6-9
    highs: -2 1 5 10 16 22 25 24 20 12 3 -2
    rain: 48 52 46 55 46 33 52 52 50 43 46 42
    room: 420
    airports: DEN EGE
    around: transit
    dishes: Colorado lamb, elk, green chile
    stay: Vail Village, Lionshead
    sights: |
      Vail Ski Resort / Back Bowls | 39.6100 -106.3560 | ski 5 6h skiing daily season:12-4 | 360 | | Vail Ski Resort | Passes bought in autumn cost far less than day tickets.
      Beaver Creek | 39.6020 -106.5170 | ski 4 6h skiing kids season:12-4 | 350 | | Beaver Creek Resort | The groomed runs are quieter and suit families.
      Breckenridge | 39.4800 -106.0670 | ski 4 6h skiing car:45m season:12-4 | 320 | | Breckenridge Ski Resort | Five high peaks stand over a Victorian mining town.
      Vail Village | 39.6405 -106.3740 | neighbourhood 3 1h30 food shopping step-free evening | 0 | | Vail, Colorado | Heated lanes imitate the Tyrol.
      Betty Ford Alpine Gardens | 39.6395 -106.3650 | park 3 1h nature kids season:6-9 | 0 | | = | Mountain plants grow beside Gore Creek.
      Booth Falls | 39.6720 -106.3090 | hike 3 3h hiking strenuous season:6-10 | 0 | | | Take the free bus to the climb through aspens.
      Eagle Bahn Gondola | 39.6185 -106.3870 | viewpoint 3 2h30 views kids season:6-9 | 60 | | | Trails and a mountain coaster wait at the top.

  us-aspen:
    name: Aspen / Aspen Snowmass
    at: 39.1890 -106.8200
    fame: 3
    summary: A costly former silver town with four ski mountains on one pass.
    themes: skiing mountains hiking nightlife
    nights: 4
    months: 12-3 6-9
    highs: 1 3 7 11 17 23 26 24 21 14 6 1
    rain: 50 55 60 65 52 28 44 44 50 52 55 52
    room: 550
    airports: ASE DEN EGE
    around: transit
    dishes: Colorado lamb, elk, trout
    sights: |
      Snowmass | 39.2000 -106.9550 | ski 5 6h skiing kids daily season:12-4 | 330 | | Snowmass (ski area) | The largest of the four mountains has long cruising runs.
      Aspen Mountain / Ajax | 39.1700 -106.8200 | ski 5 6h skiing daily season:12-4 | 330 | | Aspen Mountain (ski area) | It rises straight from town and has no beginners' runs.
      Maroon Bells | 39.0975 -106.9430 | nature 5 3h30 views hiking kids morning season:6-10 | 16 | | | Reserve the shuttle to the lake below the twin peaks.
      Independence Pass | 39.1086 -106.5640 | viewpoint 4 2h30 views history season:6-10 | 0 | | Independence Pass (Colorado) | The narrow road passes a ghost town on its way to 3,687 metres.
      Aspen Art Museum | 39.1885 -106.8160 | gallery 3 1h art architecture indoor step-free | 0 | Tu-Su 10:00-18:00 | = | Shigeru Ban's woven box has a roof café.
      Glenwood Hot Springs | 39.5497 -107.3225 | spa 3 3h wellness kids car:1h | 45 | | | The thermal pool is longer than a football pitch.

  us-park-city:
    name: Park City / Deer Valley
    at: 40.6461 -111.4980
    fame: 3
    summary: Dry Utah powder lies forty minutes from Salt Lake City's airport.
    themes: skiing mountains hiking
    nights: 4
    months: 12-3 6-9
    highs: 1 3 7 12 18 24 28 27 22 15 6 1
    rain: 65 55 50 48 48 28 22 28 38 48 50 55
    room: 320
    airports: SLC
    around: transit
    dishes: turkey chilli, elk, chips with fry sauce
    eat: Main Street
    dayTrips: us-salt-lake-city
    sights: |
      Park City Mountain | 40.6510 -111.5080 | ski 5 6h skiing kids daily season:12-4 | 340 | | Park City Mountain Resort | A lift rises from town into one of the country's largest ski areas.
      Deer Valley Resort | 40.6375 -111.4783 | ski 4 6h skiing daily season:12-4 | 350 | | Deer Valley | Tickets are limited and snowboards are not allowed.
      Alta and Snowbird / Alta / Snowbird | 40.5850 -111.6450 | ski 4 6h skiing car:1h season:12-4 | 250 | | Alta Ski Area | The deepest snow falls in this steep canyon.
      Park City Main Street | 40.6435 -111.4955 | neighbourhood 4 1h30 history food nightlife evening | 0 | | | Mining-era shopfronts hold bars and galleries.
      Utah Olympic Park | 40.7115 -111.5620 | experience 3 2h adventure family kids | 0 | | = | The museums are free and bobsleigh rides are not.

  us-cape-cod:
    name: Cape Cod / Hyannis
    at: 41.6530 -70.2830
    fame: 3
    summary: Dunes, lighthouses and clam shacks, with ferries to Nantucket and Martha's Vineyard.
    themes: beaches nature family
    nights: 3
    months: 6-10
    highs: 3 4 7 12 17 22 26 26 22 17 11 6
    rain: 100 90 120 105 85 90 72 85 95 110 105 115
    room: 220
    airports: BOS PVD
    around: car
    dishes: fried clams, lobster roll, Wellfleet oysters
    stay: Chatham, Provincetown, Falmouth
    sights: |
      Cape Cod National Seashore / Coast Guard Beach | 41.8430 -69.9470 | beach 5 4h beaches nature kids daily season:5-10 | 15 | | | The ocean is cold and has sharks, so heed the flags.
      Provincetown | 42.0520 -70.1865 | neighbourhood 5 3h art nightlife food car:1h10 | 0 | | Provincetown, Massachusetts | An artists' and gay resort fills the tip of the cape.
      Stellwagen Bank Whale Watch | 42.0495 -70.1825 | boat 4 4h wildlife kids car:1h10 season:5-10 | 80 | | | Boats from Provincetown reach the humpbacks quickest.
      Martha's Vineyard | 41.4560 -70.5580 | neighbourhood 4 6h beaches architecture boat:1h season:5-10 | 75 | | Oak Bluffs, Massachusetts | Buses link Oak Bluffs' painted cottages, Edgartown and the cliffs.
      Nantucket | 41.2835 -70.0995 | neighbourhood 4 6h history beaches boat:1h season:5-10 | 95 | | = | Cobbled streets and a whaling museum lie beside the pier.
      Chatham Lighthouse Beach | 41.6712 -69.9490 | beach 3 2h beaches wildlife | 0 | | Chatham Light | Seals wait for the boats at the fish pier nearby.
      Mayflower Beach | 41.7390 -70.2200 | beach 3 3h beaches kids season:6-9 | 15 | | | Low tide leaves warm pools on wide flats.
      Plimoth Patuxet / Plymouth Rock | 41.9380 -70.6255 | museum 3 3h history kids car:45m season:4-11 | 35 | | Plimoth Patuxet | Actors inhabit the Pilgrims' village beside a Wampanoag homesite.

  us-newport:
    name: Newport / Newport Rhode Island
    at: 41.4870 -71.3140
    fame: 2
    summary: Gilded Age summer palaces line the cliffs of a sailing town.
    themes: history romance beaches
    nights: 2
    months: 5-10
    highs: 4 4 8 13 18 23 26 26 23 17 12 7
    rain: 95 80 115 110 85 90 75 85 95 105 100 115
    room: 260
    airports: PVD BOS
    around: transit
    dishes: stuffed quahogs, clam cakes, lobster roll
    eat: Thames Street
    sights: |
      The Breakers / Newport Mansions | 41.4698 -71.2983 | palace 5 1h45 architecture history indoor | 32 | | The Breakers | The Vanderbilts' seventy-room house is the grandest.
      Newport Cliff Walk | 41.4760 -71.2970 | hike 5 2h views hiking | 0 | | = | The path is paved at first and rocky further south.
      Marble House | 41.4621 -71.3056 | palace 4 1h15 architecture indoor | 25 | | = | A Chinese tea house stands on its lawn.
      The Elms | 41.4778 -71.3090 | palace 3 1h15 architecture history indoor | 25 | | The Elms (Newport, Rhode Island) | A separate tour shows the servants' floors.
      Newport Ocean Drive | 41.4505 -71.3555 | viewpoint 3 1h views | 0 | | Brenton Point State Park | The shore road passes coves and Fort Adams.
      Bowen's Wharf and Harbour Sail | 41.4868 -71.3170 | boat 3 2h views season:5-10 | 55 | | | Schooners leave several times a day.
      Mystic Seaport | 41.3625 -71.9640 | museum 3 3h history kids car:1h | 32 | | = | Board the last wooden whaling ship.

  us-portland-maine:
    name: Portland Maine / Portland, Maine
    at: 43.6570 -70.2530
    fame: 2
    summary: A brick port with lighthouses and more good restaurants than its size suggests.
    themes: food city beaches
    nights: 2
    months: 6-10
    highs: 0 2 6 12 18 23 26 26 22 15 9 3
    rain: 89 90 104 112 93 105 87 91 96 133 108 114
    room: 230
    airports: PWM BOS
    around: transit
    dishes: lobster roll, oysters, whoopie pie
    eat: Old Port, Washington Avenue
    sights: |
      Portland Head Light | 43.6231 -70.2079 | landmark 5 1h30 views history kids | 0 | | = | Maine's oldest lighthouse stands in a clifftop park.
      Portland Old Port | 43.6565 -70.2520 | neighbourhood 5 2h food shopping | 0 | | Old Port of Portland, Maine | Cobbled streets run down to working lobster wharves.
      Peaks Island / Casco Bay | 43.6560 -70.1980 | nature 3 2h30 views kids boat:20m | 14 | | Peaks Island | Cycle round the island in an hour.
      Portland Museum of Art | 43.6537 -70.2622 | gallery 3 1h30 art indoor step-free | 20 | | = | See Maine as painted by Homer and the Wyeths.
      Kennebunkport | 43.3615 -70.4770 | neighbourhood 3 3h food beaches car:40m | 0 | | Kennebunkport, Maine | Sea captains' houses surround Dock Square.
      Ogunquit and Marginal Way | 43.2430 -70.5890 | beach 3 3h beaches views kids car:45m season:5-10 | 0 | | | A paved cliff path joins the beach to Perkins Cove.

  us-bar-harbor:
    name: Bar Harbor / Acadia / Acadia National Park
    at: 44.3880 -68.2040
    fame: 4
    summary: Pink granite hills meet the Atlantic in New England's national park.
    themes: nature hiking island
    nights: 3
    months: 6-10
    highs: 0 2 5 12 18 23 26 26 21 15 9 3
    rain: 120 105 130 120 110 100 85 80 110 145 150 145
    room: 260
    airports: BGR PWM BOS
    around: car
    dishes: boiled lobster, popovers, blueberry pie
    sights: |
      Cadillac Mountain | 44.3526 -68.2251 | viewpoint 5 1h30 views kids morning season:5-11 | 6 | | = | Cars need a reservation, and sunrise slots go at once.
      Acadia Park Loop Road / Thunder Hole | 44.3208 -68.1885 | nature 5 3h views nature kids season:5-11 | 20 | | | Walk the shore to Otter Cliff; overseas visitors pay a park surcharge.
      Jordan Pond | 44.3230 -68.2535 | hike 4 2h30 hiking food kids | 0 | | = | Circle the lake, then have popovers on the lawn.
      Beehive Trail | 44.3335 -68.1885 | hike 4 2h hiking adventure strenuous season:5-10 | 0 | | | Iron rungs climb exposed ledges; avoid it when wet.
      Acadia Sand Beach | 44.3290 -68.1820 | beach 3 1h30 beaches kids season:6-9 | 0 | | | The sea rarely passes 13 degrees.
      Acadia Carriage Roads / Eagle Lake | 44.3700 -68.2480 | park 3 3h nature kids season:5-10 | 45 | | | Cycle car-free gravel roads over stone bridges.
      Bass Harbor Head Light | 44.2220 -68.3373 | landmark 3 45m views steps afternoon | 0 | | = | The small car park fills well before sunset.
      Bar Island | 44.3970 -68.2090 | hike 3 1h15 nature kids | 0 | | | The sandbar is dry for ninety minutes either side of low tide.
      Schoodic Point | 44.3330 -68.0610 | nature 3 2h views nature car:1h10 | 0 | | | The park's mainland part has the same surf and fewer people.
      Bar Harbor Whale Watch | 44.3920 -68.2060 | boat 3 4h wildlife kids season:6-10 | 85 | | | Boats go far offshore, so dress warmly.

  us-white-mountains:
    name: White Mountains / North Conway
    at: 44.0537 -71.1284
    fame: 3
    summary: New Hampshire's high passes have New England's best autumn drives.
    themes: mountains hiking nature skiing
    nights: 2
    months: 6-10 1-3
    highs: -1 1 6 13 20 25 27 27 22 15 8 2
    rain: 90 80 100 110 100 120 115 110 95 135 115 115
    room: 180
    airports: BOS PWM MHT
    around: car
    dishes: pancakes with maple syrup, cider doughnuts
    sights: |
      Kancamagus Highway | 44.0250 -71.4940 | nature 5 3h views nature kids | 5 | | | The leaves usually peak in early October.
      Mount Washington Cog Railway / Mount Washington | 44.2706 -71.3033 | experience 5 3h views history kids car:50m season:5-10 | 95 | | Mount Washington | Take a coat for the famously windy summit.
      Flume Gorge / Franconia Notch | 44.0995 -71.6700 | nature 4 2h nature kids steps car:1h10 season:5-10 | 21 | | | A boardwalk climbs between mossy granite walls.
      Franconia Ridge | 44.1607 -71.6445 | hike 3 7h hiking views strenuous car:1h10 season:6-10 | 0 | | Mount Lafayette | A hard loop crosses three summits above the trees.
      Diana's Baths | 44.0715 -71.1705 | nature 3 1h15 nature kids | 5 | | = | A flat walk leads to small cascades and pools.
      Bretton Woods Ski Area | 44.2550 -71.4620 | ski 3 6h skiing kids daily season:12-3 | 190 | | Bretton Woods Mountain Resort | Gentle runs face the Presidential Range.

  us-stowe:
    name: Stowe
    at: 44.4654 -72.6874
    fame: 3
    summary: A white-steepled Vermont village for autumn colour and winter skiing.
    themes: countryside skiing hiking food
    nights: 2
    months: 6-10 12-3
    highs: -3 -1 4 12 19 24 26 25 21 13 6 0
    rain: 72 62 75 88 100 115 118 115 98 115 85 88
    room: 250
    airports: BTV BOS
    around: car
    dishes: maple creemee, cheddar, cider doughnuts
    sights: |
      Stowe Mountain Resort | 44.5303 -72.7870 | ski 5 6h skiing daily season:12-4 | 260 | | = | Steep, narrow runs descend Vermont's highest mountain.
      Smugglers' Notch | 44.5560 -72.7950 | nature 5 2h views hiking season:6-10 | 0 | | Smugglers Notch | The road squeezes between fallen boulders.
      Mount Mansfield | 44.5437 -72.8143 | hike 4 4h hiking views strenuous season:6-10 | 0 | | = | A toll road saves most of the climb.
      Ben & Jerry's Factory | 44.3527 -72.7402 | experience 3 1h15 food family kids | 8 | | | Book the short tour and visit the graveyard of flavours.
      Stowe Recreation Path | 44.4690 -72.6900 | park 3 1h30 nature kids step-free | 0 | | = | The riverside path starts behind the church.
      Shelburne Museum | 44.3757 -73.2310 | museum 3 3h30 art history kids car:55m season:5-10 | 27 | | = | Folk art and a whole steamboat stand near Burlington.
      Woodstock Vermont | 43.6243 -72.5185 | neighbourhood 3 3h architecture history car:1h20 | 0 | | Woodstock, Vermont | A covered bridge leads off the village green.
      Church Street Burlington / Burlington Vermont | 44.4785 -73.2125 | neighbourhood 3 2h food shopping step-free car:50m | 0 | | Church Street Marketplace | Walk down afterwards to Lake Champlain.

  us-saint-louis:
    name: Saint Louis / St. Louis / St Louis
    at: 38.6270 -90.1930
    fame: 2
    summary: Route 66 crosses the Mississippi under a steel arch 192 metres high.
    themes: city history family
    nights: 1
    months: 4-6 9 10
    highs: 5 8 14 20 25 30 32 31 27 21 13 7
    rain: 66 57 89 120 122 114 100 86 75 80 87 64
    room: 140
    airports: STL
    around: car
    dishes: toasted ravioli, pork ribs, frozen custard, gooey butter cake
    eat: The Hill, Soulard
    sights: |
      Gateway Arch | 38.6247 -90.1848 | landmark 5 2h views history kids | 19 | | = | Tiny capsules climb inside the arch to the top.
      City Museum St. Louis | 38.6336 -90.2006 | amusement 4 3h family art kids steps | 22 | | City Museum | A shoe factory has become a giant climbing frame.
      Forest Park and Saint Louis Art Museum | 38.6394 -90.2945 | park 3 2h30 art nature kids step-free | 0 | | Saint Louis Art Museum | The museum and zoo in the 1904 fairground are free.
      Cathedral Basilica of Saint Louis | 38.6424 -90.2546 | religious 3 45m art indoor step-free | 0 | | Cathedral Basilica of Saint Louis (St. Louis) | Mosaics cover almost every surface.
      Cahokia Mounds | 38.6605 -90.0620 | ruins 3 2h history steps | 0 | | Cahokia | Earth pyramids mark the largest ancient city north of Mexico.
      Old Chain of Rocks Bridge | 38.7605 -90.1765 | landmark 2 1h history views step-free | 0 | | Chain of Rocks Bridge | Walk the bent bridge that carried Route 66.
      Meramec Caverns | 38.2413 -91.0923 | nature 3 1h45 nature kids car:1h10 | 29 | | = | A show cave long advertised on barn roofs along the route.

  us-oklahoma-city:
    name: Oklahoma City / OKC
    at: 35.4676 -97.5164
    fame: 2
    summary: A Route 66 overnight stop with cowboy and Native American museums.
    themes: history city
    nights: 1
    months: 4-6 9 10
    highs: 10 12 17 22 26 31 34 34 29 23 16 10
    rain: 34 36 65 91 135 114 91 91 94 84 43 45
    room: 115
    airports: OKC
    around: car
    dishes: fried onion burger, chicken-fried steak
    sights: |
      Oklahoma City National Memorial | 35.4729 -97.5171 | museum 5 2h history step-free | 18 | | = | Empty chairs stand for the 168 killed in 1995.
      National Cowboy and Western Heritage Museum | 35.5357 -97.4830 | museum 4 2h30 history art indoor kids step-free | 20 | | National Cowboy & Western Heritage Museum | Western art, rodeo and a recreated cattle town.
      First Americans Museum | 35.4585 -97.4810 | museum 3 2h history indoor step-free | 15 | | = | Oklahoma's 39 tribal nations tell their own stories.
      Bricktown | 35.4655 -97.5090 | neighbourhood 3 1h30 food nightlife evening | 0 | | Bricktown, Oklahoma City | Warehouses line a short canal.
      Arcadia Round Barn | 35.6622 -97.3260 | landmark 2 30m history | 0 | | = | The 1898 barn stands right on the old road.
      Oklahoma Route 66 Museum | 35.5075 -98.9860 | museum 3 1h history indoor step-free car:1h20 | 7 | | = | Rooms follow the highway decade by decade.

  us-amarillo:
    name: Amarillo
    at: 35.2070 -101.8340
    fame: 2
    summary: Route 66's Texan stop has buried Cadillacs and a great red canyon.
    themes: desert history
    nights: 1
    months: 4-6 9 10
    highs: 11 13 18 22 27 32 33 32 28 22 16 10
    rain: 18 14 32 36 58 73 72 74 43 44 19 18
    room: 95
    airports: AMA
    around: car
    dishes: steak, chicken-fried steak
    sights: |
      Cadillac Ranch | 35.1872 -101.9871 | landmark 5 40m art kids | 0 | | = | Visitors may spray-paint the ten half-buried cars.
      Palo Duro Canyon | 34.9650 -101.6720 | nature 4 3h30 nature hiking morning | 8 | | = | A road descends to the floor; avoid walking in summer heat.
      Amarillo Route 66 District | 35.2112 -101.8700 | neighbourhood 3 1h history shopping | 0 | | | Antique shops and bars line Sixth Avenue.
      Big Texan Steak Ranch | 35.1935 -101.7550 | experience 3 1h30 food kids evening | 35 | | The Big Texan Steak Ranch | The two-kilo steak is free if finished in an hour.
      Route 66 Midpoint / Adrian Texas | 35.2712 -102.6730 | landmark 2 30m history car:45m | 0 | | Midpoint Café | Chicago and Los Angeles are equally far away.
      U-Drop Inn | 35.2265 -100.2487 | landmark 2 30m architecture car:1h30 | 0 | | = | An Art Deco filling station in Shamrock.

  us-dallas:
    name: Dallas / Dallas-Fort Worth
    at: 32.7810 -96.8000
    fame: 2
    summary: Kennedy history and big art museums, with cowboy Fort Worth next door.
    themes: city history art food
    nights: 2
    months: 3-5 10 11
    highs: 14 16 21 25 29 33 36 36 32 26 19 14
    rain: 60 70 85 80 115 100 50 55 70 115 70 70
    room: 160
    airports: DFW DAL
    around: transit
    dishes: smoked brisket, Tex-Mex enchiladas, chicken-fried steak
    sights: |
      Sixth Floor Museum / Dealey Plaza / JFK Museum Dallas | 32.7798 -96.8085 | museum 5 2h history indoor step-free | 25 | | Sixth Floor Museum at Dealey Plaza | The former book depository tells of the Kennedy assassination.
      Fort Worth Stockyards / Stockyards | 32.7890 -97.3470 | neighbourhood 5 3h history family kids car:45m | 0 | | = | Longhorns are driven down the street twice a day.
      Dallas Museum of Art | 32.7877 -96.8010 | gallery 4 2h art indoor step-free | 0 | We-Su 11:00-17:00 | = | The permanent collection spans five thousand years.
      Perot Museum / Perot Museum of Nature and Science | 32.7869 -96.8066 | museum 3 2h30 science family indoor kids step-free | 27 | | Perot Museum of Nature and Science | Five floors hold dinosaurs, minerals and hands-on engineering.
      Dallas Arboretum | 32.8230 -96.7170 | park 4 2h nature kids step-free | 24 | | Dallas Arboretum and Botanical Garden | Flower gardens slope down to White Rock Lake.
      Reunion Tower | 32.7755 -96.8089 | viewpoint 3 1h views step-free evening | 30 | | = | The ball on top has an open deck.
      Deep Ellum | 32.7840 -96.7830 | neighbourhood 3 2h nightlife food evening | 0 | | Deep Ellum, Dallas | Murals, barbecue and live music fill old warehouses.
      Kimbell Art Museum | 32.7486 -97.3650 | gallery 3 2h art architecture indoor step-free car:45m | 0 | | = | Louis Kahn's vaults shelter a small, choice collection.

  us-houston:
    name: Houston
    at: 29.7560 -95.3650
    fame: 2
    summary: Come for NASA, the museums and food from everywhere.
    themes: city food art family
    nights: 2
    months: 10-4
    highs: 18 20 23 27 30 33 35 35 32 28 23 19
    rain: 95 75 90 100 125 150 95 120 120 140 100 100
    room: 150
    airports: IAH HOU
    around: car
    dishes: fajitas, Viet-Cajun crawfish, smoked brisket
    sights: |
      Space Center Houston / NASA Johnson Space Center / Johnson Space Center | 29.5519 -95.0981 | museum 5 5h science history kids step-free | 35 | | = | Trams visit Apollo mission control and a Saturn V.
      Houston Museum of Natural Science | 29.7220 -95.3895 | museum 4 3h science family indoor kids step-free | 25 | | = | Dinosaurs, gems and a butterfly house are the draws.
      Museum of Fine Arts Houston / MFAH | 29.7256 -95.3905 | gallery 4 2h30 art indoor step-free | 24 | | Museum of Fine Arts, Houston | Tunnels of light join three large gallery buildings.
      Menil Collection / Rothko Chapel | 29.7373 -95.3985 | gallery 4 2h art indoor step-free | 0 | We-Su 11:00-19:00 | = | Surrealists hang a block away from Rothko's chapel.
      Buffalo Bayou Park | 29.7615 -95.3850 | park 3 1h30 nature views step-free | 0 | | | Waterside paths look towards the skyline.
      Houston Zoo | 29.7145 -95.3910 | zoo 3 3h wildlife family kids step-free | 35 | | = | Go early to beat the heat in Hermann Park.
      Galveston / Galveston Strand | 29.3070 -94.7940 | neighbourhood 3 4h history beaches kids car:1h | 0 | | | A Victorian port with a long seawall beach.

  us-phoenix:
    name: Phoenix / Scottsdale / Phoenix and Scottsdale
    at: 33.4940 -111.9260
    fame: 3
    summary: Winter sun, resort pools and cactus trails at the edge of town.
    themes: desert wellness hiking city
    nights: 2
    months: 10-4
    highs: 20 22 26 30 35 40 42 41 38 32 25 19
    rain: 22 22 21 6 3 1 23 24 14 14 14 19
    room: 200
    airports: PHX
    around: car
    dishes: Sonoran hot dog, chimichanga, fry bread
    sights: |
      Desert Botanical Garden / Phoenix Botanical Garden | 33.4620 -111.9445 | park 5 2h30 nature step-free morning | 35 | | = | Paths loop among thousands of cacti below red buttes.
      Taliesin West | 33.6064 -111.8453 | landmark 4 1h30 architecture history | 45 | | = | Book ahead for Frank Lloyd Wright's winter home.
      Camelback Mountain | 33.5147 -111.9616 | hike 4 3h hiking views strenuous morning season:10-4 | 0 | | = | The short, steep scramble is dangerous in heat.
      Musical Instrument Museum Phoenix | 33.6675 -111.9785 | museum 4 3h art family indoor kids step-free | 20 | | Musical Instrument Museum (Phoenix) | Headphones play each country's instruments as you approach.
      Heard Museum | 33.4726 -112.0722 | museum 4 2h art history indoor step-free | 25 | | = | A leading collection of Native American art.
      Old Town Scottsdale | 33.4930 -111.9260 | neighbourhood 3 2h shopping food step-free evening | 0 | | | Galleries, boot shops and bars lie within a walk.
      Papago Park / Hole-in-the-Rock Phoenix | 33.4565 -111.9453 | viewpoint 3 1h views kids steps evening | 0 | | Papago Park | A sandstone window frames the sunset.

  us-tucson:
    name: Tucson
    at: 32.2220 -110.9700
    fame: 2
    summary: Forests of giant cactus stand on both sides of the city.
    themes: desert nature food hiking
    nights: 2
    months: 10-4
    highs: 19 21 24 28 33 38 38 37 35 30 24 19
    rain: 21 21 14 6 5 6 56 50 34 17 14 24
    room: 140
    airports: TUS PHX
    around: car
    dishes: Sonoran hot dog, carne seca, green corn tamales
    sights: |
      Saguaro National Park / Saguaro | 32.2540 -111.1970 | nature 5 3h nature hiking views | 15 | | | The western district has the densest stands and best sunsets.
      Arizona-Sonora Desert Museum | 32.2440 -111.1680 | zoo 5 3h wildlife nature kids morning | 30 | | = | Mostly outdoors, it is a zoo and garden in one.
      Mission San Xavier del Bac | 32.1070 -111.0080 | religious 4 1h history architecture | 0 | | = | The white Spanish church is painted throughout.
      Pima Air and Space Museum | 32.1400 -110.8680 | museum 4 3h science history kids step-free | 23 | | Pima Air & Space Museum | Some four hundred aircraft stand in the dry air.
      Sabino Canyon | 32.3220 -110.8100 | hike 4 3h hiking nature kids | 23 | | = | Ride the shuttle up and walk down by the creek.
      Tombstone / O.K. Corral | 31.7128 -110.0676 | neighbourhood 3 3h history kids car:1h15 | 10 | | Tombstone, Arizona | Actors replay the gunfight every day.

  us-big-bend:
    name: Big Bend / Big Bend National Park / Terlingua
    at: 29.3210 -103.6160
    fame: 2
    summary: Empty desert, Rio Grande canyons and very dark skies.
    themes: desert hiking nature
    nights: 3
    months: 10-4
    highs: 20 23 27 32 36 39 38 37 34 30 24 20
    rain: 10 9 8 10 28 38 48 40 35 28 12 8
    room: 170
    airports: MAF ELP
    around: car
    dishes: chili con carne, breakfast burrito
    sights: |
      Santa Elena Canyon | 29.1650 -103.6120 | hike 5 2h nature hiking steps morning | 15 | | | The river runs between walls 450 metres high.
      Lost Mine Trail | 29.2740 -103.2860 | hike 5 3h30 hiking views strenuous morning | 0 | | | The small car park fills soon after dawn.
      Window Trail / Chisos Basin | 29.2750 -103.3150 | hike 4 3h hiking views steps | 0 | | | Check for closures, and save energy for the climb back.
      Ross Maxwell Scenic Drive / Sotol Vista | 29.2140 -103.3780 | viewpoint 4 2h views nature | 0 | | | Overlooks and old ranches line the road to the river.
      Boquillas Canyon | 29.2010 -102.9150 | hike 3 1h30 hiking nature steps | 0 | | | A short path leads to the canyon's sandy mouth.
      Terlingua Ghost Town | 29.3215 -103.6160 | neighbourhood 3 1h30 history food evening | 0 | | Terlingua, Texas | People gather at sunset among mercury miners' ruins.
      Marfa | 30.3095 -104.0206 | neighbourhood 3 4h art car:2h | 0 | | Marfa, Texas | Book ahead to see Donald Judd's installations.

  us-white-sands:
    name: White Sands / White Sands National Park / Alamogordo
    at: 32.8995 -105.9600
    fame: 2
    summary: The world's largest gypsum dunefield is best near sunset.
    themes: desert nature family
    nights: 1
    months: 3-5 9-11
    highs: 14 17 21 26 30 35 35 33 30 25 19 13
    rain: 14 14 9 7 11 18 45 50 38 25 14 20
    room: 110
    airports: ELP ABQ
    around: car
    dishes: green chile cheeseburger, red chile enchiladas
    sights: |
      White Sands Dunes Drive / White Sands Dunes | 32.8100 -106.2650 | nature 5 2h30 nature family kids afternoon | 15 | | | Bring a sledge; missile tests sometimes close the road.
      Alkali Flat Trail | 32.8205 -106.2730 | hike 4 3h hiking views strenuous morning season:10-4 | 0 | | | Follow the marker posts and carry plenty of water.
      Interdune Boardwalk | 32.7935 -106.2395 | nature 3 30m nature step-free | 0 | | | Panels explain how life survives in gypsum.
      New Mexico Museum of Space History | 32.9214 -105.9208 | museum 3 1h30 science indoor kids | 8 | | = | Rockets stand on a slope above the basin.
      Three Rivers Petroglyphs | 33.3450 -106.0080 | ruins 3 1h30 history steps | 5 | | Three Rivers Petroglyph Site | Thousands of carvings cover a single ridge.
      Cloudcroft | 32.9573 -105.7425 | neighbourhood 2 2h views nature | 0 | | Cloudcroft, New Mexico | A cool pine-forest village with an old railway trestle.

  us-carlsbad-caverns:
    name: Carlsbad Caverns / Carlsbad Caverns National Park / Carlsbad New Mexico
    at: 32.4207 -104.2288
    fame: 2
    summary: Vast decorated caves lie under the Chihuahuan Desert.
    themes: nature desert hiking family
    nights: 2
    months: 3-11
    highs: 15 18 22 27 32 36 36 35 31 26 19 14
    rain: 11 12 13 13 32 35 48 45 55 28 14 14
    room: 140
    airports: ELP ROW
    around: car
    dishes: green chile stew, sopaipillas
    sights: |
      Carlsbad Big Room | 32.1753 -104.4440 | nature 5 2h nature indoor kids | 16 | | | Reserve an entry time; a lift goes down.
      Carlsbad Natural Entrance Trail | 32.1770 -104.4410 | hike 4 1h30 nature hiking steps morning | 0 | | | Switchbacks drop 230 metres into the dark.
      Carlsbad Bat Flight | 32.1768 -104.4415 | experience 4 1h wildlife kids evening season:5-10 | 0 | | | Bats spiral out at dusk; cameras are banned.
      Guadalupe Peak / Guadalupe Mountains National Park | 31.8914 -104.8607 | hike 3 6h hiking views strenuous car:1h | 10 | | Guadalupe Peak | The highest point in Texas is often very windy.
      Living Desert Zoo Carlsbad | 32.4420 -104.2780 | zoo 2 1h30 wildlife kids | 10 | | Living Desert Zoo and Gardens State Park | Native animals live along a short loop.
      Roswell UFO Museum / Roswell | 33.3937 -104.5230 | museum 2 1h30 family indoor kids car:1h20 | 7 | | International UFO Museum and Research Center | Cuttings and model aliens recall the 1947 affair.

  us-outer-banks:
    name: Outer Banks / OBX / Nags Head / Kitty Hawk / Kill Devil Hills
    at: 35.9900 -75.6450
    fame: 3
    summary: Thin barrier islands with lighthouses, wild horses and long beaches.
    themes: beaches family history nature
    nights: 4
    months: 5-10
    highs: 11 12 15 20 24 28 30 29 27 22 17 13
    rain: 105 90 95 85 95 115 135 150 145 100 95 95
    room: 190
    airports: ORF
    around: car
    dishes: crab cakes, Hatteras clam chowder, hushpuppies
    sights: |
      Nags Head Beach / Jennette's Pier | 35.9100 -75.5960 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Swim near the lifeguards, as rip currents are common.
      Wright Brothers National Memorial | 36.0143 -75.6679 | landmark 5 1h30 history science kids | 10 | | = | Stones mark the first four powered flights.
      Jockey's Ridge | 35.9620 -75.6330 | nature 4 1h30 nature views kids evening | 0 | | Jockey's Ridge State Park | Climb the east coast's tallest dunes for sunset.
      Cape Hatteras Lighthouse / Cape Hatteras | 35.2506 -75.5288 | landmark 4 2h history beaches car:1h15 | 0 | | Cape Hatteras Lighthouse | The striped tower was rolled inland in 1999.
      Corolla Wild Horses | 36.4300 -75.8450 | safari 4 2h wildlife kids tour:1h | 65 | | | Four-wheel drives follow the beach to find mustangs.
      Bodie Island Lighthouse | 35.8186 -75.5633 | landmark 3 1h views history steps | 10 | | = | It opens for climbing in the warmer months.
      Coquina Beach Outer Banks | 35.8330 -75.5570 | beach 3 3h beaches season:5-10 | 0 | | | Dunes replace houses along this protected shore.
      Fort Raleigh / Roanoke Island | 35.9385 -75.7090 | ruins 3 1h30 history | 0 | | Fort Raleigh National Historic Site | England's lost colony vanished from here.

  us-williamsburg:
    name: Williamsburg Virginia / Williamsburg / Historic Triangle
    at: 37.2707 -76.7075
    fame: 3
    summary: Colonial America is re-enacted between Jamestown and Yorktown.
    themes: history family
    nights: 2
    months: 4-6 9-12
    highs: 9 11 16 21 25 29 32 31 27 21 16 11
    rain: 95 80 105 90 105 100 140 135 130 100 85 90
    room: 150
    airports: RIC ORF
    around: car
    dishes: Virginia ham, peanut soup, Brunswick stew
    sights: |
      Colonial Williamsburg | 37.2712 -76.7000 | museum 5 6h history family kids | 35 | | = | Costumed tradespeople work in the restored capital.
      Historic Jamestowne / Jamestown | 37.2085 -76.7785 | ruins 4 2h history | 30 | | Historic Jamestowne | Archaeologists still dig the fort of 1607.
      Jamestown Settlement | 37.2240 -76.7850 | museum 4 2h30 history kids | 20 | | = | Board replicas of the settlers' three ships.
      Yorktown Battlefield / Yorktown | 37.2300 -76.5030 | landmark 3 2h history | 15 | | | A driving tour follows the decisive siege of 1781.
      Busch Gardens Williamsburg | 37.2350 -76.6450 | amusement 4 7h family kids season:3-12 | 100 | | = | Roller coasters run through wooded European villages.
      Virginia Beach Boardwalk / Virginia Beach | 36.8530 -75.9750 | beach 3 4h beaches kids car:1h10 season:5-9 | 0 | | | Three miles of promenade back a broad beach.

  us-myrtle-beach:
    name: Myrtle Beach / Grand Strand
    at: 33.6891 -78.8867
    fame: 2
    summary: An inexpensive family resort on sixty miles of sand.
    themes: beaches family
    nights: 4
    months: 4-10
    highs: 13 15 18 22 26 29 31 31 28 24 19 15
    rain: 90 90 95 80 80 115 155 160 165 105 75 95
    room: 140
    airports: MYR
    around: car
    dishes: shrimp and grits, Calabash fried seafood, she-crab soup
    sights: |
      Myrtle Beach Boardwalk and Beach | 33.6915 -78.8800 | beach 5 4h beaches kids daily | 0 | | | Arcades and a big wheel back the main beach.
      Brookgreen Gardens | 33.5190 -79.0950 | park 5 3h art nature step-free | 25 | | = | Sculpture stands under live oaks on former rice plantations.
      Huntington Beach State Park | 33.5050 -79.0620 | beach 4 3h beaches wildlife kids | 8 | | = | Alligators bask by the causeway to a quiet beach.
      Myrtle Beach State Park | 33.6490 -78.9280 | beach 3 3h beaches kids | 8 | | = | Maritime forest and a fishing pier replace the towers.
      Broadway at the Beach | 33.7160 -78.8810 | amusement 3 3h family shopping kids evening | 0 | | = | Rides, shops and an aquarium ring a lake.
      Murrells Inlet MarshWalk | 33.5560 -79.0320 | neighbourhood 3 2h food evening step-free | 0 | | | Seafood houses line a boardwalk over the marsh.

  us-sarasota:
    name: Sarasota / Siesta Key
    at: 27.3364 -82.5400
    fame: 2
    summary: White quartz beaches and a circus king's art collection.
    themes: beaches art family
    nights: 3
    months: 11-5
    highs: 22 24 26 28 31 32 33 33 32 30 26 24
    rain: 70 50 75 60 65 180 190 230 180 70 45 60
    room: 210
    airports: SRQ TPA
    around: car
    dishes: grouper sandwich, stone crab, Key lime pie
    sights: |
      Siesta Key Beach / Siesta Beach | 27.2655 -82.5530 | beach 5 4h beaches kids daily | 0 | | Siesta Beach | The powdery sand stays cool underfoot.
      The Ringling / Ringling Museum | 27.3814 -82.5600 | gallery 5 3h30 art history step-free | 30 | | | Old masters share the grounds with a circus museum.
      Lido Beach and St. Armands Circle | 27.3130 -82.5770 | beach 3 3h beaches shopping kids | 0 | | | Shops and cafés are a short walk from the sand.
      Anna Maria Island | 27.4970 -82.7130 | beach 4 4h beaches kids | 0 | | | A free trolley links low-rise beach villages.
      Marie Selby Botanical Gardens | 27.3275 -82.5400 | park 3 2h nature step-free | 28 | | = | Orchids and banyans grow beside the bay.
      Myakka River State Park | 27.2400 -82.3150 | nature 3 3h wildlife nature kids | 6 | | = | Alligators are easy to see in the dry season.

  us-naples:
    name: Naples Florida / Naples, Florida / Paradise Coast
    at: 26.1420 -81.7948
    fame: 2
    summary: A smart Gulf resort between shell beaches and cypress swamp.
    themes: beaches wildlife nature
    nights: 3
    months: 11-4
    highs: 24 25 27 29 31 32 33 33 32 31 28 25
    rain: 45 45 50 55 80 220 210 240 210 90 45 40
    room: 260
    airports: RSW MIA
    around: car
    dishes: stone crab, grouper sandwich, Key lime pie
    sights: |
      Naples Beach and Pier | 26.1317 -81.8070 | beach 5 4h beaches kids daily | 0 | | | Dolphins often pass close to shore at sunset.
      Sanibel Island / Sanibel / Sanibel and Captiva | 26.4450 -82.1130 | beach 4 5h beaches wildlife kids car:1h15 | 10 | | | Hunt for shells at low tide, then drive the bird refuge.
      Corkscrew Swamp Sanctuary | 26.3755 -81.6040 | nature 4 2h30 wildlife nature step-free morning | 17 | | = | A boardwalk passes through ancient bald cypress.
      Ten Thousand Islands Boat Trip / Ten Thousand Islands | 25.8450 -81.3870 | boat 4 2h wildlife nature kids car:50m | 55 | | | Boats leave Everglades City for the mangroves.
      Naples Botanical Garden | 26.1070 -81.7710 | park 3 2h nature step-free | 27 | | = | Tropical gardens adjoin restored wetland.
      Tigertail Beach / Marco Island | 25.9500 -81.7430 | beach 3 3h beaches wildlife | 10 | | | Wade a lagoon to reach the wild sandbar.
      Edison and Ford Winter Estates | 26.6340 -81.8800 | museum 3 2h30 history science car:55m | 28 | | = | The inventors wintered side by side in Fort Myers.

  us-destin:
    name: Destin / Emerald Coast Florida / Florida Panhandle / 30A
    at: 30.3935 -86.4958
    fame: 2
    summary: Sugar-white sand and green water draw families all summer.
    themes: beaches family
    nights: 4
    months: 4-10
    highs: 16 18 21 24 28 31 32 32 30 26 21 18
    rain: 125 130 130 110 85 140 190 175 140 105 105 115
    room: 210
    airports: VPS ECP PNS
    around: car
    dishes: red snapper, Gulf oysters, shrimp po' boy
    sights: |
      Henderson Beach State Park | 30.3840 -86.4430 | beach 5 4h beaches kids daily | 6 | | = | Tall dunes back a mile of unbuilt shore.
      Crab Island Destin | 30.3980 -86.5230 | boat 4 3h beaches kids season:4-10 | 55 | | | Boats anchor over a waist-deep sandbar.
      Destin Harbor Boardwalk | 30.3940 -86.5100 | neighbourhood 3 2h food evening step-free | 0 | | | Charter boats unload beside the restaurants.
      Grayton Beach | 30.3250 -86.1550 | beach 4 4h beaches nature | 5 | | Grayton Beach State Park | A rare dune lake lies just behind the beach.
      Seaside Florida | 30.3205 -86.1380 | neighbourhood 3 2h architecture shopping | 0 | | Seaside, Florida | The pastel town was the set of The Truman Show.
      Okaloosa Island Beach | 30.3930 -86.5940 | beach 3 3h beaches kids | 0 | | | A long fishing pier marks the main stretch.

  us-minneapolis:
    name: Minneapolis / Twin Cities / Minneapolis-Saint Paul
    at: 44.9778 -93.2650
    fame: 2
    summary: Lakes, old flour mills and strong museums on the upper Mississippi.
    themes: city art food
    nights: 2
    months: 5-10
    highs: -5 -2 5 14 21 26 29 27 23 14 5 -2
    rain: 23 22 43 74 99 116 103 110 77 66 41 30
    room: 150
    airports: MSP
    around: transit
    dishes: Juicy Lucy, walleye, wild rice soup
    sights: |
      Stone Arch Bridge and St. Anthony Falls | 44.9808 -93.2536 | landmark 4 1h views history step-free | 0 | | Stone Arch Bridge (Minneapolis) | The old railway bridge now carries walkers.
      Minneapolis Institute of Art | 44.9586 -93.2742 | gallery 5 2h30 art indoor step-free | 0 | Tu-Su 10:00-17:00 | = | The Asian rooms are especially rich.
      Minneapolis Sculpture Garden / Spoonbridge and Cherry | 44.9703 -93.2890 | park 4 1h art kids step-free | 0 | | Minneapolis Sculpture Garden | The giant spoon lies beside the Walker Art Center.
      Mall of America | 44.8549 -93.2422 | market 4 4h shopping family indoor kids step-free | 0 | | = | The country's largest mall encloses a theme park.
      Minnehaha Falls | 44.9153 -93.2110 | park 4 1h30 nature kids | 0 | | | The waterfall freezes blue in winter.
      Mill City Museum | 44.9789 -93.2570 | museum 3 1h30 history indoor kids step-free | 15 | | = | It stands within a burnt-out flour mill.
      Paisley Park | 44.8617 -93.5605 | museum 3 2h art indoor | 75 | | = | Prince's home and studio are seen on booked tours.

  us-mackinac-island:
    name: Mackinac Island / Mackinac
    at: 45.8492 -84.6189
    fame: 2
    summary: A Victorian lake resort where horses and bicycles replace cars.
    themes: island history family romance
    nights: 2
    months: 5-10
    highs: -3 -2 2 9 16 21 24 24 20 13 6 0
    rain: 45 30 40 60 70 70 65 75 90 95 65 50
    room: 280
    airports: PLN TVC DTW
    around: transit
    dishes: fudge, whitefish, pasties
    sights: |
      Fort Mackinac | 45.8522 -84.6173 | landmark 5 2h history views kids season:5-10 | 17 | | = | Cannon are fired from the bluff over the harbour.
      Mackinac Shore Road by Bicycle / M-185 | 45.8770 -84.6450 | experience 5 2h30 nature views kids season:5-10 | 35 | | | The flat loop round the island is eight miles.
      Arch Rock Mackinac | 45.8575 -84.6065 | viewpoint 4 45m views nature | 0 | | Arch Rock (Mackinac Island) | A limestone arch frames Lake Huron.
      Grand Hotel Mackinac | 45.8508 -84.6260 | landmark 4 1h architecture history season:5-10 | 14 | | Grand Hotel (Mackinac Island) | Non-residents pay to stroll the enormous porch.
      Mackinac Carriage Tour | 45.8495 -84.6175 | experience 3 2h history kids season:5-10 | 44 | | | Horses plod up through the state park.
      Fort Holmes | 45.8580 -84.6165 | viewpoint 2 45m views history | 0 | | = | A small redoubt crowns the island's highest point.

  us-salt-lake-city:
    name: Salt Lake City / SLC
    at: 40.7650 -111.8910
    fame: 2
    summary: The Mormon capital is the gateway to Utah's parks and slopes.
    themes: city history mountains
    nights: 2
    months: 4-10
    highs: 4 7 13 17 23 30 35 33 27 19 10 4
    rain: 36 33 44 55 46 24 12 15 27 32 34 36
    room: 150
    airports: SLC
    around: transit
    dishes: pastrami burger, funeral potatoes, Utah scones
    sights: |
      Temple Square | 40.7704 -111.8920 | religious 5 2h history architecture step-free | 0 | | = | Organ recitals in the Tabernacle are free.
      Antelope Island / Great Salt Lake | 41.0400 -112.2400 | nature 4 3h wildlife nature car:1h | 15 | | | Bison graze above the salt lake.
      Utah State Capitol | 40.7773 -111.8882 | landmark 3 1h architecture indoor step-free | 0 | | = | Its steps look over the whole valley.
      Natural History Museum of Utah | 40.7643 -111.8226 | museum 4 2h30 science indoor kids step-free | 25 | | = | Local dinosaurs fill a copper-clad building.
      Ensign Peak | 40.7944 -111.8906 | hike 3 1h views hiking steps evening | 0 | | = | A short climb gives the best sunset.
      Bonneville Salt Flats | 40.7630 -113.8960 | nature 3 1h30 nature views car:1h40 | 0 | | | Stay off the crust when it is wet.

  us-pittsburgh:
    name: Pittsburgh
    at: 40.4417 -79.9990
    fame: 2
    summary: The old steel city of bridges is the base for Fallingwater.
    themes: city art history
    nights: 2
    months: 5-10
    highs: 2 4 9 17 22 26 28 28 24 17 11 5
    rain: 75 65 80 85 95 105 110 90 85 70 75 70
    room: 160
    airports: PIT
    around: transit
    dishes: pierogi, chip-stuffed sandwich, chipped ham
    sights: |
      Fallingwater | 39.9063 -79.4679 | landmark 5 2h30 architecture steps car:1h30 season:3-12 | 42 | | = | Book ahead for Wright's house over a waterfall.
      Andy Warhol Museum | 40.4484 -80.0025 | gallery 5 2h art indoor step-free | 25 | We-Mo 10:00-17:00 | The Andy Warhol Museum | Seven floors follow the artist in his home city.
      Duquesne Incline | 40.4393 -80.0180 | viewpoint 4 1h views history kids | 5 | | = | Wooden cars climb to a view of three rivers.
      Carnegie Museums of Art and Natural History | 40.4437 -79.9500 | museum 4 3h art science indoor kids step-free | 25 | | Carnegie Museum of Natural History | One ticket covers dinosaurs and Impressionists.
      Phipps Conservatory | 40.4390 -79.9475 | park 4 2h nature indoor step-free | 22 | | | The Victorian glasshouse changes its flowers each season.
      Strip District | 40.4510 -79.9840 | market 3 2h food shopping morning | 0 | | | Grocers and stalls are liveliest on Saturdays.

  us-detroit:
    name: Detroit
    at: 42.3314 -83.0458
    fame: 2
    summary: Cars, Motown and Art Deco towers tell its story.
    themes: city history art
    nights: 2
    months: 5-10
    highs: 0 2 8 15 21 27 29 27 24 17 9 3
    rain: 55 55 60 80 95 85 90 85 80 65 65 55
    room: 170
    airports: DTW
    around: car
    dishes: Detroit-style pizza, Coney dog
    sights: |
      Henry Ford Museum / The Henry Ford | 42.3035 -83.2340 | museum 5 4h history science indoor kids step-free | 38 | | The Henry Ford | Rosa Parks's bus stands among cars and locomotives.
      Detroit Institute of Arts | 42.3594 -83.0645 | gallery 5 2h30 art indoor step-free | 20 | | = | Diego Rivera's factory murals fill the central court.
      Motown Museum / Hitsville U.S.A. | 42.3642 -83.0884 | museum 4 1h30 history art indoor | 20 | | Hitsville U.S.A. | Check that tours of the little studio are running.
      Guardian Building | 42.3297 -83.0460 | landmark 3 30m architecture indoor | 0 | | = | Coloured tiles vault the banking hall.
      Detroit Eastern Market | 42.3480 -83.0405 | market 3 1h30 food shopping morning | 0 | Sa 06:00-16:00 | | Murals surround the Saturday produce sheds.
      Belle Isle Detroit | 42.3370 -82.9850 | park 3 2h nature views kids | 0 | | | The river island has an old aquarium and glasshouse.

areas:
  california:
    name: California / Kalifornien / Californie
    months: 4-10
    stops: us-san-francisco us-los-angeles us-yosemite us-monterey us-san-diego us-big-sur us-santa-barbara us-napa-valley us-palm-springs us-sequoia us-lake-tahoe us-death-valley us-anaheim

  florida:
    name: Florida / Floride
    months: 11-4
    stops: us-miami us-orlando us-key-west us-tampa us-saint-augustine us-sarasota us-naples us-destin

  hawaii:
    name: Hawaii / Hawaiʻi / Hawaiian Islands / Hawaï / Hawái
    months: 1-12
    stops: us-honolulu us-maui us-kauai us-kailua-kona us-hilo

  northern-california:
    name: Northern California
    stops: us-san-francisco us-yosemite us-napa-valley us-monterey us-lake-tahoe us-redwoods

  southern-california:
    name: Southern California / SoCal
    stops: us-los-angeles us-san-diego us-palm-springs us-anaheim us-santa-barbara

  big-island:
    name: Big Island / Big Island of Hawaii / Hawaii Island
    stops: us-kailua-kona us-hilo

  alaska:
    name: Alaska
    months: 6-9
    stops: us-anchorage us-denali us-seward us-fairbanks us-juneau

  new-england:
    name: New England / Neuengland / Nouvelle-Angleterre / Nueva Inglaterra
    months: 6-10
    stops: us-boston us-bar-harbor us-white-mountains us-stowe us-cape-cod us-portland-maine us-newport

  new-england-fall-foliage:
    name: New England Fall Foliage / New England in the fall / New England road trip
    months: 9 10
    by: car
    route: us-boston us-stowe us-white-mountains us-bar-harbor us-portland-maine us-boston

  maine:
    name: Maine
    stops: us-bar-harbor us-portland-maine

  massachusetts:
    name: Massachusetts
    stops: us-boston us-cape-cod

  vermont:
    name: Vermont
    stops: us-stowe

  new-hampshire:
    name: New Hampshire
    stops: us-white-mountains

  us-east-coast:
    name: US East Coast / East Coast USA / American East Coast / East Coast / Northeast USA
    stops: us-new-york us-washington us-boston us-philadelphia

  us-west-coast:
    name: US West Coast / West Coast USA / American West Coast
    stops: us-san-francisco us-los-angeles us-yosemite us-las-vegas us-san-diego us-monterey us-seattle us-portland

  american-south:
    name: Deep South / American South / Southern USA / Southern States / Südstaaten
    months: 3-5 10 11
    stops: us-new-orleans us-nashville us-memphis us-charleston us-savannah us-atlanta us-great-smoky-mountains

  blues-highway:
    name: Blues Highway / Highway 61 / Americana Music Triangle
    by: car
    route: us-nashville us-memphis us-new-orleans

  tennessee:
    name: Tennessee
    stops: us-nashville us-memphis us-great-smoky-mountains

  carolinas:
    name: Carolinas / The Carolinas
    stops: us-charleston us-asheville us-outer-banks us-myrtle-beach

  blue-ridge:
    name: Blue Ridge Mountains / Appalachians
    stops: us-asheville us-great-smoky-mountains

  louisiana:
    name: Louisiana / Louisiane
    stops: us-new-orleans

  texas:
    name: Texas
    months: 3-5 10 11
    stops: us-austin us-san-antonio us-dallas us-houston us-big-bend

  american-southwest:
    name: American Southwest / US Southwest / Southwest USA
    months: 3-6 9-11
    stops: us-grand-canyon us-las-vegas us-zion us-page us-bryce-canyon us-monument-valley us-moab us-sedona us-santa-fe

  american-west:
    name: American West / Western USA / Ouest américain / US national parks
    months: 5-10
    stops: us-grand-canyon us-zion us-bryce-canyon us-las-vegas us-yosemite us-page us-moab us-yellowstone us-jackson-hole us-death-valley

  grand-circle:
    name: Grand Circle / Grand Circle road trip
    months: 4-10
    by: car
    route: us-las-vegas us-zion us-bryce-canyon us-capitol-reef us-moab us-monument-valley us-page us-grand-canyon us-las-vegas

  mighty-five:
    name: Mighty 5 / Mighty Five / Utah national parks / Utah's Mighty 5
    months: 4-6 9 10
    by: car
    route: us-zion us-bryce-canyon us-capitol-reef us-moab

  utah:
    name: Utah
    months: 4-6 9 10
    stops: us-zion us-moab us-bryce-canyon us-capitol-reef us-monument-valley us-park-city us-salt-lake-city

  arizona:
    name: Arizona
    months: 3-5 9-11
    stops: us-grand-canyon us-sedona us-page us-monument-valley us-flagstaff us-phoenix us-tucson

  new-mexico:
    name: New Mexico
    stops: us-santa-fe us-white-sands us-carlsbad-caverns

  nevada:
    name: Nevada
    stops: us-las-vegas us-lake-tahoe

  colorado:
    name: Colorado / Colorado Rockies
    stops: us-denver us-rocky-mountain us-aspen us-vail

  wyoming:
    name: Wyoming
    months: 6-9
    stops: us-yellowstone us-jackson-hole

  montana:
    name: Montana
    months: 6-9
    stops: us-glacier us-yellowstone

  south-dakota:
    name: South Dakota
    stops: us-black-hills

  american-rockies:
    name: American Rockies / US Rockies
    months: 6-9
    stops: us-yellowstone us-jackson-hole us-glacier us-rocky-mountain us-aspen

  pacific-northwest:
    name: Pacific Northwest / PNW
    months: 6-9
    stops: us-seattle us-olympic us-portland us-crater-lake

  oregon:
    name: Oregon
    stops: us-portland us-crater-lake

  washington-state:
    name: Washington State
    stops: us-seattle us-olympic

  highway-1:
    name: Pacific Coast Highway / Highway 1 / Highway One / PCH / California coast
    months: 4-10
    by: car
    route: us-san-francisco us-monterey us-big-sur us-san-luis-obispo us-santa-barbara us-los-angeles

  route-66:
    name: Route 66 / Mother Road / Ruta 66
    months: 4-6 9 10
    by: car
    route: us-chicago us-saint-louis us-oklahoma-city us-amarillo us-santa-fe us-flagstaff us-grand-canyon us-las-vegas us-los-angeles

  florida-gulf-coast:
    name: Florida Gulf Coast / Gulf Coast of Florida / Florida's Gulf Coast
    stops: us-tampa us-sarasota us-naples us-destin

  north-carolina:
    name: North Carolina
    stops: us-asheville us-outer-banks

  south-carolina:
    name: South Carolina
    stops: us-charleston us-myrtle-beach

  great-lakes:
    name: Great Lakes / Midwest / American Midwest
    stops: us-chicago us-mackinac-island us-minneapolis us-detroit

links: |
  us-new-york us-washington | train 3h20 | 80
  us-new-york us-boston | train 4h10 | 75
  us-new-york us-philadelphia | train 1h25 | 45
  us-philadelphia us-washington | train 2h | 45
  us-new-york us-washington | bus 4h30 | 35
  us-new-york us-boston | bus 4h30 | 35
  us-new-york us-chicago | night-train 20h | 120
  us-chicago us-new-orleans | night-train 19h30 | 130
  us-chicago us-denver | night-train 18h30 | 130
  us-boston us-portland-maine | train 2h30 | 28
  us-boston us-portland-maine | car 2h
  us-boston us-cape-cod | bus 1h50 | 28
  us-boston us-cape-cod | car 1h30
  us-boston us-newport | car 1h30
  us-newport us-cape-cod | car 1h30
  us-boston us-stowe | car 3h20
  us-boston us-white-mountains | car 2h45
  us-stowe us-white-mountains | car 2h30
  us-white-mountains us-bar-harbor | car 4h15
  us-white-mountains us-portland-maine | car 1h30
  us-portland-maine us-bar-harbor | car 3h10
  us-miami us-orlando | train 3h30 | 70
  us-miami us-key-west | car 3h45
  us-miami us-key-west | bus 4h30 | 35
  us-orlando us-tampa | car 1h30
  us-orlando us-saint-augustine | car 1h50
  us-charleston us-savannah | car 2h10
  us-charleston us-savannah | train 1h50 | 28
  us-asheville us-great-smoky-mountains | car 2h
  us-nashville us-great-smoky-mountains | car 3h50
  us-nashville us-memphis | car 3h15
  us-memphis us-new-orleans | car 6h
  us-memphis us-new-orleans | train 9h | 60
  us-austin us-san-antonio | car 1h30
  us-chicago us-saint-louis | car 5h
  us-chicago us-saint-louis | train 5h | 35
  us-saint-louis us-oklahoma-city | car 7h30
  us-oklahoma-city us-amarillo | car 4h
  us-amarillo us-santa-fe | car 4h20
  us-santa-fe us-flagstaff | car 5h45
  us-flagstaff us-grand-canyon | car 1h30
  us-flagstaff us-grand-canyon | transfer 2h | 50
  us-flagstaff us-sedona | car 50m
  us-sedona us-grand-canyon | car 2h15
  us-las-vegas us-grand-canyon | car 4h30
  us-las-vegas us-grand-canyon | bus 5h30 | 85
  us-las-vegas us-los-angeles | car 4h30
  us-las-vegas us-los-angeles | bus 5h30 | 40
  us-las-vegas us-zion | car 2h45
  us-las-vegas us-death-valley | car 2h15
  us-las-vegas us-page | car 4h30
  us-zion us-bryce-canyon | car 2h
  us-zion us-page | car 2h15
  us-zion us-grand-canyon | car 4h45
  us-bryce-canyon us-page | car 2h45
  us-bryce-canyon us-grand-canyon | car 5h15
  us-bryce-canyon us-capitol-reef | car 2h40
  us-bryce-canyon us-moab | car 4h20
  us-capitol-reef us-moab | car 2h35
  us-moab us-monument-valley | car 2h45
  us-monument-valley us-page | car 2h10
  us-monument-valley us-grand-canyon | car 3h20
  us-page us-grand-canyon | car 2h35
  us-page us-sedona | car 3h
  us-moab us-park-city | car 4h
  us-park-city us-jackson-hole | car 4h30
  us-jackson-hole us-yellowstone | car 3h
  us-yellowstone us-glacier | car 6h30
  us-yellowstone us-black-hills | car 8h30
  us-denver us-rocky-mountain | car 1h30
  us-denver us-vail | car 1h50
  us-denver us-vail | transfer 2h30 | 90
  us-denver us-aspen | car 3h50
  us-vail us-aspen | car 1h55
  us-aspen us-moab | car 3h50
  us-san-francisco us-yosemite | car 4h
  us-san-francisco us-yosemite | bus 6h30 | 55
  us-los-angeles us-yosemite | car 6h
  us-las-vegas us-yosemite | car 8h
  us-death-valley us-yosemite | car 5h45 | | 6-10
  us-yosemite us-sequoia | car 4h
  us-sequoia us-death-valley | car 6h30
  us-sequoia us-los-angeles | car 4h45
  us-yosemite us-lake-tahoe | car 4h45
  us-yosemite us-monterey | car 4h15
  us-san-francisco us-lake-tahoe | car 3h45
  us-san-francisco us-napa-valley | car 1h15
  us-san-francisco us-monterey | car 2h30
  us-monterey us-big-sur | car 50m
  us-big-sur us-san-luis-obispo | car 2h50
  us-san-luis-obispo us-santa-barbara | car 1h45
  us-santa-barbara us-los-angeles | car 2h
  us-santa-barbara us-los-angeles | train 2h45 | 30
  us-san-luis-obispo us-santa-barbara | train 2h45 | 30
  us-los-angeles us-san-diego | train 3h | 33
  us-los-angeles us-anaheim | train 45m | 14
  us-anaheim us-san-diego | train 2h15 | 28
  us-los-angeles us-palm-springs | car 2h10
  us-san-francisco us-redwoods | car 6h
  us-redwoods us-crater-lake | car 4h15
  us-crater-lake us-portland | car 4h30
  us-seattle us-portland | train 3h30 | 40
  us-seattle us-olympic | car 2h45
  us-seattle ca-vancouver | train 4h | 45
  us-seattle ca-victoria | ferry 2h45 | 115
  us-olympic ca-victoria | ferry 1h30 | 23
  us-kailua-kona us-hilo | car 1h35
  us-anchorage us-seward | car 2h30
  us-anchorage us-seward | train 4h20 | 120 | 5-9
  us-anchorage us-denali | car 4h20
  us-anchorage us-denali | train 7h30 | 190 | 5-9
  us-denali us-fairbanks | car 2h10
  us-denali us-fairbanks | train 4h | 95 | 5-9
  us-dallas us-austin | car 3h10
  us-dallas us-houston | car 3h45
  us-houston us-austin | car 2h40
  us-houston us-san-antonio | car 3h10
  us-san-antonio us-big-bend | car 7h
  us-big-bend us-carlsbad-caverns | car 4h20
  us-carlsbad-caverns us-white-sands | car 3h
  us-white-sands us-santa-fe | car 3h50
  us-white-sands us-tucson | car 5h
  us-phoenix us-tucson | car 1h50
  us-phoenix us-sedona | car 2h
  us-phoenix us-grand-canyon | car 3h40
  us-washington us-williamsburg | train 3h50 | 45
  us-williamsburg us-outer-banks | car 2h30
  us-myrtle-beach us-charleston | car 2h10
  us-tampa us-sarasota | car 1h10
  us-sarasota us-naples | car 2h
  us-naples us-miami | car 2h15
  us-chicago us-minneapolis | train 7h45 | 55
  us-chicago us-mackinac-island | transfer 7h30 | 130 | 5-10
  us-salt-lake-city us-park-city | car 40m
  us-salt-lake-city us-moab | car 3h50
  us-salt-lake-city us-jackson-hole | car 4h50
  us-detroit us-chicago | train 5h30 | 45
  us-pittsburgh us-washington | car 4h15
