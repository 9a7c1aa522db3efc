currency: MXN
months: 11-4
stops: mx-mexico-city mx-oaxaca mx-tulum mx-valladolid mx-merida mx-san-miguel-de-allende mx-cancun mx-guanajuato mx-puerto-vallarta

destinations:
  mx-cancun:
    name: Cancún / Cancun
    at: 21.161 -86.827
    fame: 5
    summary: A Caribbean resort strip with reefs offshore and Chichén Itzá a long day's tour away; seaweed can cover the beaches from spring to autumn.
    themes: beaches nightlife family diving
    nights: 4
    months: 11-4
    highs: 28 29 30 31 32 33 33 33 33 31 30 28
    rain: 105 50 45 45 90 140 80 90 180 270 130 85
    room: 160
    airports: CUN
    around: transit
    dishes: tikin xic fish, cochinita pibil, ceviche, marquesitas
    eat: Parque de las Palapas, Avenida Nader
    stay: the Hotel Zone, Downtown
    dayTrips: mx-tulum mx-valladolid mx-playa-del-carmen
    sights: |
      Playa Delfines | 21.0605 -86.7795 | beach 5 2h30 beaches views kids daily | 0 | | | A wide public beach with strong surf, so heed the flags.
      Isla Mujeres Ferry Trip / Isla Mujeres / Playa Norte | 21.1835 -86.807 | experience 5 6h beaches family kids morning | | | | Cross from Puerto Juárez in twenty minutes for the shallow water of Playa Norte.
      Maya Museum of Cancún / Museo Maya de Cancún | 21.0737 -86.7775 | museum 4 1h40 history indoor kids step-free | | Tu-Su 09:00-17:00 | | The ticket includes the San Miguelito ruins in the grounds.
      Puerto Morelos Reef | 20.8475 -86.875 | experience 4 3h nature beaches kids morning | | Mo-Su 09:00-16:00 | | Licensed boats take snorkellers from the pier to the protected reef.
      Playa Gaviota Azul | 21.1325 -86.7465 | beach 3 2h30 beaches kids daily | 0 | | | Bright water and beach clubs at the bend of the hotel strip.
      Playa Tortugas | 21.1395 -86.77 | beach 3 2h beaches family kids | 0 | | | It faces the bay, so the sea is calmer.
      Parque de las Palapas | 21.1612 -86.8275 | park 3 1h food family kids evening | 0 | | | Local families come for food stalls and music.
      Mercado 28 | 21.1617 -86.8337 | market 2 1h shopping food kids step-free | 0 | Mo-Su 09:00-19:00 | | Bargain hard for souvenirs.
      Punta Cancún Nightlife | 21.133 -86.7478 | neighbourhood 3 2h nightlife evening | | | | The big clubs stand together; agree a taxi fare before getting in.
      Isla Contoy | 21.4730 -86.7890 | boat 4 4h wildlife beaches boat:1h30 | USD 130 | | = | Numbers are capped on this uninhabited island of frigatebirds.
      Cancún Underwater Museum / MUSA | 21.1990 -86.7130 | boat 3 2h diving art boat:30m | USD 60 | | | Snorkel or dive over hundreds of sunken statues.
      El Rey Ruins | 21.0590 -86.7815 | ruins 2 45m history wildlife kids | 105 | | El Rey archaeological site | Iguanas bask on small Maya platforms among the hotels.
      Xcaret Park / Xcaret | 20.5808 -87.1197 | amusement 4 8h family nature kids morning bus:1h15 | 2900 | Mo-Su 08:30-22:00 | Xcaret Park | Float down underground rivers; the big show is in the evening.

  mx-mexico-city:
    name: Mexico City / Ciudad de México / CDMX / Mexiko-Stadt / Città del Messico
    at: 19.427 -99.155
    fame: 5
    summary: Aztec ruins, murals and superb food at 2,240 metres; nearly all museums close on Mondays.
    themes: city food history art nightlife
    nights: 5
    months: 10-5
    highs: 22 24 26 27 27 26 24 24 23 23 23 22
    rain: 8 7 12 25 58 135 175 170 145 65 12 5
    room: 100
    airports: MEX NLU
    around: transit
    dishes: tacos al pastor, chilaquiles, tamales, pozole, churros
    eat: Roma Norte, Condesa, Coyoacán
    stay: Roma Norte, Condesa, Polanco, Centro Histórico
    dayTrips: mx-puebla
    sights: |
      National Museum of Anthropology / Museo Nacional de Antropología / Aztec Sun Stone | 19.426 -99.1863 | museum 5 3h15 history art indoor kids step-free | 210 | Tu-Su 09:00-18:00 | National Museum of Anthropology (Mexico) | Give most of your time to the Mexica and Maya halls.
      Zócalo and Metropolitan Cathedral / Zócalo | 19.4335 -99.1332 | landmark 5 1h05 history architecture kids step-free | 0 | | Zócalo | The cathedral floor shows how the city is sinking.
      Frida Kahlo Museum / Casa Azul | 19.3551 -99.1625 | museum 5 1h20 art history indoor | 320 | Tu,Th-Su 10:00-18:00; We 11:00-18:00 | = | Tickets are online only and sell out weeks ahead.
      Templo Mayor | 19.4349 -99.1314 | ruins 4 1h40 history kids steps | 100 | Tu-Su 09:00-17:00 | = | The museum at the end holds the best finds.
      Palacio de Bellas Artes / Palace of Fine Arts | 19.4352 -99.1412 | gallery 4 1h05 art architecture indoor step-free | 95 | Tu-Su 10:00-18:00 | = | Rivera's and Siqueiros's murals line the upper floors.
      Chapultepec Castle / Castillo de Chapultepec | 19.4204 -99.1819 | palace 4 1h50 history views kids | 210 | Tu-Su 09:00-17:00 | = | Allow 20 minutes for the walk uphill.
      Chapultepec Park | 19.422 -99.187 | park 3 1h20 nature family kids step-free | 0 | Tu-Su 06:00-18:00 | Chapultepec | Pedal boats can be hired on the lake.
      Xochimilco | 19.2515 -99.0935 | experience 4 2h45 nature family kids | 375 | Mo-Su 09:00-18:00 | | Boats cost about 750 pesos an hour, shown here split between two.
      Coyoacán | 19.3496 -99.1625 | neighbourhood 4 1h40 food history shopping kids | 0 | | | Eat tostadas in the market and churros on the square.
      Roma Norte | 19.419 -99.16 | neighbourhood 4 1h50 food nightlife architecture evening | 0 | | Colonia Roma | Book ahead for the better-known restaurants.
      Condesa and Parque México | 19.412 -99.1695 | neighbourhood 3 1h15 food nature family kids step-free | 0 | | Parque México | Art Deco streets circle a park with a playground.
      Museo Soumaya | 19.4407 -99.2047 | gallery 3 1h20 art architecture indoor step-free | 0 | Mo-Su 10:30-18:30 | = | Free, and one of the few museums open on Mondays.
      Basilica of Guadalupe | 19.4847 -99.1175 | religious 3 1h30 history indoor step-free | 0 | Mo-Su 06:00-21:00 | Basilica of Our Lady of Guadalupe | Moving walkways pass beneath the image; 12 December draws millions.
      Torre Latinoamericana | 19.4339 -99.1406 | viewpoint 3 50m views kids evening | 220 | Mo-Su 09:00-21:00 | = | The air is clearest after rain.
      Museo de Arte Popular | 19.4338 -99.1464 | museum 3 1h10 art family indoor kids step-free | 60 | Tu-Su 10:00-18:00 | = | Bright folk art that children usually like.
      La Ciudadela Market | 19.4305 -99.149 | market 2 1h shopping kids | 0 | Mo-Su 10:00-18:00 | | Crafts from across the country at fair prices.
      San Juan Market | 19.43 -99.1445 | market 2 50m food indoor morning | 0 | Mo-Su 08:00-17:00 | | Stalls offer tropical fruit and edible insects.
      Arena México / Lucha libre | 19.4246 -99.152 | experience 3 2h20 nightlife family indoor kids evening | 350 | Tu 19:30-22:00; Fr 20:30-23:00; Su 17:00-19:30 | = | Friday has the main masked wrestling bill.
      Papalote Children's Museum | 19.4113 -99.1945 | museum 2 2h45 family science indoor kids step-free | 250 | Tu-Su 10:00-18:00 | Papalote Museo del Niño | Hands-on exhibits need little Spanish.
      Diego Rivera Mural Museum | 19.4362 -99.147 | gallery 3 35m art history indoor | 50 | Tu-Su 10:00-18:00 | Museo Mural Diego Rivera | It was built for one huge mural, with a key to the figures.
      Teotihuacán / Teotihuacan / Pyramid of the Sun / Teotihuacán Pyramids | 19.6925 -98.8438 | ruins 5 4h history architecture kids steps morning bus:1h | 350 | Mo-Su 08:00-17:00 | Teotihuacan | Buses leave the northern terminal; bring a hat for the shadeless avenue.
      Monarch Butterfly Reserve / El Rosario Butterfly Sanctuary | 19.5930 -100.2630 | nature 4 3h wildlife hiking strenuous tour:3h30 season:12-3 | USD 110 | | | Millions of butterflies winter in fir forest above 3,000 metres.
      Angel of Independence / Paseo de la Reforma | 19.4270 -99.1677 | landmark 3 30m history step-free | 0 | | = | The avenue is given over to cyclists on Sunday mornings.

  mx-oaxaca:
    name: Oaxaca / Oaxaca City / Oaxaca de Juárez
    at: 17.0625 -96.7245
    fame: 4
    summary: A highland city of moles, mezcal and craft villages; book far ahead for the Day of the Dead.
    themes: food history art city
    nights: 4
    months: 10-4
    highs: 28 30 32 33 32 30 29 29 28 28 28 27
    rain: 3 5 15 40 85 170 120 115 140 50 9 4
    room: 80
    airports: OAX
    around: transit
    dishes: mole negro, tlayudas, chapulines, memelas, mezcal
    eat: Centro, Jalatlaco
    stay: Centro, Jalatlaco, Xochimilco
    sights: |
      Monte Albán | 17.0436 -96.7676 | ruins 5 2h45 history views kids morning steps | 210 | Mo-Su 08:00-17:00 | = | The Zapotec hilltop city has almost no shade.
      Church of Santo Domingo | 17.0657 -96.7232 | religious 5 35m architecture art indoor | 0 | Mo-Su 07:00-13:00,16:00-19:00 | Church of Santo Domingo de Guzmán | Look up at the gilded family tree inside the door.
      Museum of the Cultures of Oaxaca | 17.0662 -96.7231 | museum 4 1h30 history art indoor | 210 | Tu-Su 10:00-15:00 | | The gold from Monte Albán's Tomb 7 is the highlight.
      20 de Noviembre Market | 17.0577 -96.7272 | market 4 1h05 food indoor kids | 0 | Mo-Su 08:00-20:00 | | Choose meat to be grilled in the smoke-filled passage.
      Oaxaca Zócalo | 17.0606 -96.7254 | landmark 4 45m history nightlife kids evening step-free | 0 | | | Bands often play by the arcades in the evening.
      Ethnobotanical Garden | 17.0668 -96.722 | park 3 1h10 nature morning | 100 | | | Entry is by guided visit with limited places.
      Jalatlaco | 17.0675 -96.715 | neighbourhood 3 55m art food kids | 0 | | | Cobbled streets are covered in murals.
      Tule Tree / Árbol del Tule | 17.0465 -96.6361 | nature 3 30m nature family kids step-free | 20 | Mo-Su 09:00-17:00 | Árbol del Tule | This cypress has the stoutest trunk of any known tree.
      Teotitlán del Valle | 17.029 -96.52 | neighbourhood 3 1h45 art shopping kids | 0 | | = | Weaving families demonstrate natural dyes at home.
      Hierve el Agua | 16.8657 -96.2760 | nature 4 2h30 nature views steps morning tour:1h30 | 600 | | = | Bathe in mineral pools above a petrified waterfall.
      Mitla | 16.9272 -96.3594 | ruins 4 1h15 history architecture steps bus:1h | 290 | | = | Palace walls are covered in geometric stone mosaic.
      Santiago Matatlán Mezcal Distilleries | 16.8640 -96.3820 | winery 3 3h food wine tour:1h | USD 60 | | Santiago Matatlán | Family distilleries roast agave in pits and offer tastings.
      Tlacolula Market | 16.9540 -96.4770 | market 3 2h30 food shopping morning | 0 | Su 08:00-17:00 | | Zapotec villagers come on Sundays to trade and eat barbacoa.

  mx-tulum:
    name: Tulum
    at: 20.211 -87.463
    fame: 4
    summary: Clifftop Maya ruins, cenotes and a costly beach strip; the town is a few kilometres inland and taxis are dear.
    themes: beaches history wellness diving nightlife
    nights: 3
    months: 11-4
    highs: 28 29 30 31 32 32 32 33 32 31 30 28
    rain: 65 45 35 40 100 160 100 110 180 190 95 70
    room: 140
    airports: CUN TQO
    around: transit
    dishes: cochinita pibil, ceviche, fish tacos
    eat: Tulum Pueblo, the beach road
    stay: the beach road, Aldea Zama, Tulum Pueblo
    dayTrips: mx-valladolid
    sights: |
      Tulum Ruins | 20.2147 -87.429 | ruins 5 2h10 history views kids morning steps | | Mo-Su 08:00-17:00 | Tulum | Come at opening for shade and space; park fees are added to the ticket.
      Gran Cenote | 20.2465 -87.464 | nature 4 1h40 nature family kids steps | 500 | Mo-Su 08:00-16:45 | | Shower off sun cream before swimming with the turtles.
      Cenote Dos Ojos / Dos Ojos | 20.3247 -87.391 | nature 4 2h20 nature diving kids steps | | Mo-Su 08:00-17:00 | Sistema Dos Ojos | Snorkel through two linked caverns of very clear water.
      Cobá Ruins / Cobá | 20.4915 -87.733 | ruins 4 2h40 history nature kids morning steps | | Mo-Su 08:00-16:00 | Coba | Hire a bicycle for the forest paths between the pyramids.
      Playa Paraíso | 20.202 -87.4335 | beach 4 3h beaches kids afternoon daily | | | | It lies inside the national park, which charges for entry; seaweed is common in summer.
      Muyil and Sian Ka'an / Sian Ka'an | 20.0788 -87.6135 | nature 4 3h30 nature history kids morning | | Mo-Su 08:00-16:00 | Muyil | Boatmen cross the lagoon to a canal where you float with the current.
      Akumal Bay / Akumal | 20.395 -87.3145 | beach 3 2h40 beaches nature kids | | Mo-Su 08:00-17:00 | Akumal | The turtle areas are open only with a guide.
      Tulum Pueblo | 20.2112 -87.4645 | neighbourhood 3 1h15 food shopping kids evening | 0 | | | The taquerias here cost far less than the beach restaurants.
      Xel-Há / Xel-Ha Park | 20.3180 -87.3570 | amusement 3 6h family nature kids | USD 115 | Mo-Su 08:30-18:00 | Xel-Ha Park | Snorkelling and meals are included at this natural inlet.
      Laguna Kaan Luum | 20.1280 -87.5480 | nature 3 2h nature kids | 300 | | | A shallow green lagoon rings a deep blue sinkhole.
      Cenote Calavera | 20.2292 -87.4575 | nature 3 1h nature adventure steps | 250 | | | Jump through holes in the roof and climb out by ladder.

  mx-playa-del-carmen:
    name: Playa del Carmen / PDC
    at: 20.6275 -87.0740
    fame: 4
    summary: A walkable beach town in the middle of the coast's cenotes and nature parks.
    themes: beaches family nightlife diving
    nights: 4
    months: 11-4
    highs: 28 29 30 31 32 32 33 33 32 31 30 28
    rain: 65 50 30 50 80 150 125 125 170 240 130 85
    room: 110
    airports: CUN TQO
    around: transit
    dishes: tacos al pastor, aguachile, cochinita pibil
    eat: Avenida 30, Calle 38
    stay: Centro, Playacar
    dayTrips: mx-cozumel mx-tulum
    sights: |
      Playa Mamitas / Mamitas Beach | 20.6315 -87.0650 | beach 4 4h beaches daily | 0 | | | The main town beach has clubs with loungers and music.
      Quinta Avenida | 20.6260 -87.0725 | neighbourhood 4 2h nightlife shopping food evening step-free | 0 | | | The long pedestrian street is busiest after dinner.
      Xpu-Ha Beach | 20.4720 -87.2580 | beach 4 4h beaches kids daily | 100 | | | Shared vans stop at the track to this white bay.
      Punta Esmeralda | 20.6480 -87.0500 | beach 3 3h beaches kids | 0 | | | A shallow spring runs into the sea, good for small children.
      Río Secreto | 20.5880 -87.1350 | experience 4 3h30 adventure nature kids steps | USD 90 | | | Wade and swim through a cave of stalactites with a guide.
      Cenote Azul at Puerto Aventuras | 20.4900 -87.2490 | nature 3 2h nature kids steps morning | 180 | | | Open pools have shallow ledges and a small jump.
      Xplor Park / Xplor | 20.5930 -87.1250 | amusement 3 7h adventure family kids | USD 140 | Mo-Sa 09:00-17:00 | | Zip lines and cave rafts, with lunch included.

  mx-cozumel:
    name: Cozumel / San Miguel de Cozumel
    at: 20.5100 -86.9480
    fame: 3
    summary: Drift diving on clear reefs, with a sheltered west coast that gets little seaweed.
    themes: diving island beaches
    nights: 3
    months: 11-5
    highs: 28 29 30 31 32 32 32 33 32 31 30 28
    rain: 80 60 35 45 110 190 115 140 240 240 120 105
    room: 100
    airports: CZM CUN
    around: transit
    dishes: lionfish, conch ceviche, panuchos
    sights: |
      Palancar Reef | 20.3330 -87.0280 | boat 5 4h diving nature daily morning boat:30m | USD 120 | | = | Two drift dives pass coral towers and swim-throughs.
      El Cielo Sandbar | 20.3020 -87.0130 | boat 4 3h beaches wildlife kids boat:40m | USD 60 | | | Starfish lie in waist-deep water; leave them submerged.
      Playa Palancar | 20.3530 -87.0210 | beach 3 4h beaches kids daily | 0 | | | A calm western beach with hammocks and a restaurant.
      Punta Sur Eco Park | 20.2730 -86.9880 | nature 4 3h30 wildlife beaches views kids | USD 23 | Mo-Sa 09:00-16:00 | Punta Sur | Climb the lighthouse and look for crocodiles in the lagoon.
      Chankanaab Park | 20.4410 -86.9950 | park 3 3h beaches family kids | USD 31 | | | Easy shore snorkelling beside a botanical garden.
      San Gervasio Ruins | 20.5000 -86.8470 | ruins 3 1h30 history steps | USD 14 | | San Gervasio (Maya site) | Maya pilgrims came here to the shrine of Ixchel.

  mx-holbox:
    name: Holbox / Isla Holbox
    at: 21.5230 -87.3790
    fame: 3
    summary: A low island of sand streets and shallows, with whale sharks offshore in summer.
    themes: island beaches wildlife romance
    nights: 3
    months: 11-8
    highs: 27 28 29 31 32 32 32 32 32 30 29 27
    rain: 50 35 30 30 60 120 80 100 160 150 65 55
    room: 130
    airports: CUN
    around: transit
    dishes: lobster pizza, ceviche, marquesitas
    sights: |
      Holbox Beach | 21.5265 -87.3770 | beach 4 4h beaches kids daily | 0 | | Isla Holbox | The water stays shallow a long way out.
      Punta Mosquito Sandbar | 21.5480 -87.3500 | beach 5 2h30 beaches wildlife morning | 0 | | | Wade out at low tide, stopping at the bird reserve signs.
      Punta Cocos | 21.5130 -87.3970 | beach 4 2h beaches views afternoon | 0 | | | Cycle out for sunset; the water glows on moonless nights.
      Holbox Whale Shark Swim | 21.7500 -87.0500 | boat 5 3h wildlife adventure morning boat:2h season:6-9 | USD 170 | | | Two swimmers enter at a time; the ride can be rough.
      Yalahau Spring and Bird Island | 21.4610 -87.2760 | boat 3 2h30 nature wildlife kids boat:30m | USD 40 | | | Boats cross the lagoon to a spring among mangroves.

  mx-valladolid:
    name: Valladolid / Valladolid Yucatán
    at: 20.6896 -88.2017
    fame: 4
    summary: A small colonial town among cenotes, close enough to reach Chichén Itzá before the coaches.
    themes: history nature food
    nights: 2
    months: 11-4
    highs: 29 31 33 35 36 34 34 34 33 32 30 29
    rain: 50 35 35 55 105 155 140 170 190 130 60 40
    room: 60
    airports: CUN MID
    around: transit
    dishes: lomitos, longaniza, papadzules
    sights: |
      Chichén Itzá / Chichen Itza / Pyramid of Kukulcán | 20.6830 -88.5686 | ruins 5 3h30 history architecture kids morning | 700 | Mo-Su 08:00-17:00 | Chichen Itza | Be at the gate for eight, ahead of heat and crowds.
      Cenote Ik Kil / Ik Kil | 20.6610 -88.5505 | nature 4 1h15 nature kids steps | 220 | Mo-Su 09:00-17:00 | Ik Kil | Vines hang down to a deep round swimming hole.
      Ek Balam | 20.8911 -88.1364 | ruins 4 2h history views steps morning | 700 | Mo-Su 08:00-17:00 | Ekʼ Balam | Climb the acropolis to a remarkably whole stucco doorway.
      Cenote Suytun | 20.6980 -88.1225 | nature 3 1h nature steps | 250 | | | A shaft of light falls on a stone platform around midday.
      Cenote Zací | 20.6915 -88.1977 | nature 3 1h nature kids steps | 150 | | | A half-open cavern for swimming, two blocks from the square.
      Convent of San Bernardino de Siena / Calzada de los Frailes | 20.6853 -88.2095 | religious 3 1h15 history architecture afternoon | 60 | | | Walk there down the town's best-kept colonial street.
      Río Lagartos and Las Coloradas / Las Coloradas / Río Lagartos | 21.5970 -88.1580 | boat 4 4h wildlife nature kids tour:1h45 | USD 90 | | Río Lagartos | Boats pass flamingos and crocodiles near the pink salt pans.

  mx-merida:
    name: Mérida / Merida
    at: 20.9700 -89.6220
    fame: 4
    summary: Yucatán's capital has its own cooking, nightly music and Maya cities within reach.
    themes: history food city
    nights: 3
    months: 11-3
    highs: 31 32 34 36 37 35 35 35 34 33 31 31
    rain: 38 32 22 25 70 140 160 140 185 125 55 45
    room: 70
    airports: MID
    around: transit
    dishes: cochinita pibil, sopa de lima, panuchos, poc chuc
    eat: Santa Lucía, Calle 47, Santiago market
    stay: Centro, Santa Ana, Paseo de Montejo
    sights: |
      Uxmal | 20.3594 -89.7714 | ruins 5 3h history architecture steps morning bus:1h20 | 850 | Mo-Su 08:00-17:00 | = | The finest Maya stone carving, with far smaller crowds than Chichén Itzá.
      Mérida Plaza Grande | 20.9671 -89.6237 | landmark 4 1h30 history architecture step-free | 0 | | Cathedral of Mérida, Yucatán | See the cathedral, Casa de Montejo and the government palace murals.
      Paseo de Montejo | 20.9830 -89.6188 | neighbourhood 4 1h30 architecture step-free afternoon | 0 | | = | Sisal fortunes built the mansions along this avenue.
      Gran Museo del Mundo Maya | 21.0345 -89.6295 | museum 3 2h history indoor step-free kids | 150 | Mo,We-Su 09:00-17:00 | | A useful introduction before visiting the ruins.
      Lucas de Gálvez Market | 20.9625 -89.6212 | market 3 1h food morning | 0 | | | Come early for pork tortas and spice pastes.
      Celestún Flamingos / Celestún | 20.8570 -90.3770 | boat 4 3h wildlife kids tour:1h30 season:11-4 | USD 75 | | Celestún | Boats approach the winter flocks and pass through mangrove tunnels.
      Izamal | 20.9328 -89.0180 | neighbourhood 4 3h history architecture bus:1h20 | 250 | | = | A yellow-painted town with a monastery built on a Maya platform.
      Homún Cenotes | 20.7390 -89.2850 | nature 4 4h nature kids steps tour:1h | USD 55 | | Homún | Motor tricycles take swimmers between several caves.
      Campeche Walled City / Campeche | 19.8455 -90.5370 | neighbourhood 3 4h history architecture bus:2h30 | 750 | | Campeche City | Pastel streets stand inside bastions built against pirates.
      Progreso Beach | 21.2880 -89.6600 | beach 2 3h beaches kids | 0 | | | The city's seaside has shallow green water and a very long pier.
      Dzibilchaltún | 21.0910 -89.5950 | ruins 2 2h history | | | Dzibilchaltun | The equinox sun rises through the temple doorway.

  mx-bacalar:
    name: Bacalar
    at: 18.6780 -88.3900
    fame: 3
    summary: A quiet town on a long freshwater lagoon banded in shades of blue.
    themes: nature romance wellness
    nights: 2
    months: 11-4
    highs: 28 30 31 32 33 32 32 33 33 32 30 29
    rain: 65 35 30 45 120 200 145 150 210 180 95 70
    room: 85
    airports: CTM TQO CUN
    around: transit
    dishes: ceviche, salbutes, marquesitas
    sights: |
      Bacalar Lagoon / Lagoon of Seven Colours / Laguna Bacalar | 18.6730 -88.3740 | boat 5 3h nature kids daily | 550 | | | Sail to the Pirates' Channel; boats are restricted on Wednesdays.
      Los Rápidos de Bacalar | 18.5870 -88.4400 | nature 4 3h nature kids | 200 | | | Float down a clear channel without touching the stromatolites.
      Fort San Felipe Bacalar | 18.6775 -88.3873 | museum 3 45m history views | 110 | Tu-Su 10:00-19:00 | | A small Spanish fort tells of pirate raids.
      Bacalar Cenote Azul | 18.6470 -88.4130 | nature 3 1h30 nature | 50 | | | A dark swimming hole about 90 metres deep.
      Calakmul | 18.1054 -89.8108 | ruins 4 4h history wildlife steps tour:3h30 | USD 160 | | = | Huge pyramids rise from remote forest full of howler monkeys.

  mx-palenque:
    name: Palenque
    at: 17.5090 -91.9820
    fame: 3
    summary: A hot lowland town beside Maya temples in the rainforest.
    themes: history nature
    nights: 2
    months: 11-4
    highs: 27 29 31 34 35 34 33 33 32 31 29 28
    rain: 140 105 70 75 140 260 210 280 400 330 190 150
    room: 55
    airports: VSA
    around: transit
    dishes: tamales de chipilín, pozol, grilled mojarra
    sights: |
      Palenque Ruins / Temple of the Inscriptions | 17.4840 -92.0464 | ruins 5 3h30 history nature steps morning | 430 | Mo-Su 08:00-17:00 | Palenque | Come at opening, when the howler monkeys are loudest.
      Agua Azul Waterfalls / Agua Azul | 17.2560 -92.1150 | nature 4 2h30 nature kids steps tour:1h30 | 600 | | Agua Azul | The terraces are turquoise in the dry season and brown after rain.
      Misol-Ha | 17.3915 -91.9995 | nature 3 1h nature steps | 50 | | Misol-Há | A slippery path leads behind the waterfall.
      Roberto Barrios Waterfalls | 17.3250 -91.9270 | nature 3 3h nature steps | 60 | | | Village-run cascades have quiet pools for swimming.
      Yaxchilán and Bonampak / Yaxchilán / Bonampak | 16.8990 -90.9650 | ruins 4 5h history adventure steps tour:3h | USD 90 | | Yaxchilan | River ruins and painted rooms; ask locally about safety on the border road.

  mx-san-cristobal-de-las-casas:
    name: San Cristóbal de las Casas / San Cristóbal
    at: 16.7370 -92.6376
    fame: 3
    summary: A cool highland town among Maya villages, known for textiles, amber and coffee.
    themes: history nature art
    nights: 3
    months: 11-4
    highs: 20 21 23 23 23 22 22 22 22 21 20 20
    rain: 10 10 15 45 115 230 140 160 230 110 30 12
    room: 50
    airports: TGZ
    around: transit
    dishes: sopa de pan, cochito, tamales, pox
    sights: |
      San Juan Chamula | 16.7878 -92.6890 | religious 5 2h history morning | 50 | | | Candles and pine needles cover the church floor; photography is forbidden.
      Sumidero Canyon / Cañón del Sumidero | 16.8300 -93.0800 | boat 5 3h nature wildlife kids tour:1h15 | 650 | | = | Launches run beneath cliffs up to a kilometre high.
      Santo Domingo Church and Craft Market | 16.7415 -92.6372 | religious 4 1h30 architecture shopping | 0 | | | Weavers' stalls surround a carved baroque front and a textile museum.
      Real de Guadalupe | 16.7375 -92.6340 | neighbourhood 4 1h30 food shopping evening | 0 | | | Cafés line the pedestrian street from the main square.
      Na Bolom | 16.7415 -92.6295 | museum 3 1h history indoor | 70 | | Casa Na Bolom | An explorers' house records the life of the Lacandon people.
      Zinacantán | 16.7600 -92.7220 | neighbourhood 3 1h30 art shopping | 30 | | | Families weave flowered cloth on backstrap looms.
      El Chiflón Waterfalls | 16.1870 -92.2700 | nature 3 3h nature steps tour:2h15 | 700 | | | Steps climb past a chain of falls to the tallest.

  mx-san-miguel-de-allende:
    name: San Miguel de Allende / San Miguel Mexico
    at: 20.9144 -100.7438
    fame: 4
    summary: A cobbled hill town of ochre houses, galleries and roof terraces.
    themes: art history romance food
    nights: 3
    months: 10-4
    highs: 23 25 27 30 31 29 27 27 26 25 24 23
    rain: 13 10 7 17 40 100 125 100 95 40 12 7
    room: 130
    airports: BJX QRO MEX
    around: transit
    dishes: enchiladas mineras, gorditas, churros
    dayTrips: mx-guanajuato
    sights: |
      Parroquia de San Miguel Arcángel | 20.9136 -100.7437 | religious 5 1h architecture history | 0 | | | Pink spires overlook the square where mariachis gather at dusk.
      Fábrica La Aurora | 20.9235 -100.7410 | gallery 4 1h30 art shopping indoor step-free | 0 | | | Studios and galleries fill a former textile mill.
      Sanctuary of Atotonilco | 21.0050 -100.7945 | religious 4 1h art history indoor | 0 | | = | Folk baroque murals cover nearly every surface.
      El Charco del Ingenio | 20.9180 -100.7275 | park 3 2h nature hiking morning | 100 | Mo-Su 09:00-17:00 | | A cactus garden follows the rim of a canyon.
      La Gruta Hot Springs | 20.9965 -100.7870 | spa 3 3h wellness kids | 400 | | | Swim through a tunnel into a steaming domed pool.
      San Miguel Artisans' Market | 20.9175 -100.7415 | market 3 1h shopping | 0 | | | An alley of tinwork, glass and weaving.
      Cañada de la Virgen | 20.8580 -100.9280 | ruins 3 3h history steps | | | = | An Otomí pyramid is reached by shuttle and a guided walk.

  mx-guanajuato:
    name: Guanajuato
    at: 21.0165 -101.2535
    fame: 3
    summary: A silver city of painted houses packed into a ravine, with its traffic in tunnels.
    themes: history art city
    nights: 2
    months: 10-5
    highs: 22 24 27 29 31 29 27 27 26 26 24 23
    rain: 17 12 8 10 42 135 180 150 125 35 10 9
    room: 65
    airports: BJX
    around: transit
    dishes: enchiladas mineras, guacamayas, charamuscas
    sights: |
      El Pípila Viewpoint | 21.0143 -101.2545 | viewpoint 5 1h views kids afternoon | 70 | | | A funicular climbs to the view over the whole town.
      Teatro Juárez and Jardín de la Unión | 21.0153 -101.2530 | landmark 4 1h15 architecture history | 80 | | Teatro Juárez | Student minstrels start their evening walks from the theatre steps.
      Callejón del Beso / Alley of the Kiss | 21.0163 -101.2565 | landmark 3 30m history steps | 0 | | | Two balconies almost touch across the alley.
      Guanajuato Mummy Museum / Museo de las Momias | 21.0200 -101.2663 | museum 4 1h history indoor | 110 | Mo-Su 09:00-18:00 | Mummies of Guanajuato | Naturally preserved bodies may upset young children.
      Alhóndiga de Granaditas | 21.0190 -101.2581 | museum 3 1h history art indoor | | | = | The granary was stormed in the first battle for independence.
      Diego Rivera House Museum | 21.0182 -101.2553 | museum 3 50m art indoor steps | 35 | | | The painter's birthplace shows his early work.
      La Valenciana Church and Mine | 21.0410 -101.2590 | religious 3 1h30 history architecture steps | 60 | | | Silver from the neighbouring shafts paid for the gilded altars.

  mx-guadalajara:
    name: Guadalajara
    at: 20.6750 -103.3600
    fame: 3
    summary: The home of mariachi has Orozco's murals and the tequila country next door.
    themes: city food art nightlife
    nights: 3
    months: 10-5
    highs: 25 27 29 31 33 31 28 27 27 27 26 25
    rain: 16 10 4 5 25 190 270 220 170 60 13 10
    room: 70
    airports: GDL
    around: transit
    dishes: birria, torta ahogada, carne en su jugo
    stay: Colonia Americana, Centro, Tlaquepaque
    sights: |
      Hospicio Cabañas | 20.6769 -103.3375 | gallery 5 1h30 art history indoor step-free | 110 | Tu-Su 10:00-17:00 | = | Orozco's Man of Fire fills the chapel dome.
      Guadalajara Cathedral | 20.6770 -103.3470 | religious 4 1h architecture history | 0 | | = | Four squares surround the yellow-tiled spires.
      Tlaquepaque | 20.6395 -103.3120 | neighbourhood 4 3h shopping art food afternoon | 0 | | | Browse pottery shops, then hear mariachis at El Parián.
      Tequila Town and Distilleries / Tequila | 20.8850 -103.8390 | winery 5 5h food wine tour:1h15 | USD 55 | | Tequila, Jalisco | Tours take in blue agave fields, ovens and tastings.
      San Juan de Dios Market | 20.6755 -103.3398 | market 3 1h15 food shopping indoor | 0 | | = | Three floors of saddles, sweets and food counters.
      Colonia Americana | 20.6740 -103.3685 | neighbourhood 3 2h nightlife food evening | 0 | | | Bars occupy old villas around Avenida Chapultepec.
      Lake Chapala and Ajijic / Lake Chapala | 20.2970 -103.2620 | neighbourhood 3 4h views art bus:1h15 | 180 | | Ajijic | A painted village faces Mexico's largest lake.

  mx-puerto-vallarta:
    name: Puerto Vallarta / Vallarta
    at: 20.6070 -105.2350
    fame: 4
    summary: A Pacific resort with a real old town, forested coves and whales in winter.
    themes: beaches nightlife food family
    nights: 5
    months: 11-5
    highs: 27 27 28 29 31 32 33 33 33 32 30 28
    rain: 25 10 3 2 12 180 330 330 370 110 20 22
    room: 130
    airports: PVR
    around: transit
    dishes: pescado zarandeado, aguachile, marlin tacos
    stay: Zona Romántica, Centro, Marina Vallarta
    sights: |
      Puerto Vallarta Malecón | 20.6115 -105.2345 | neighbourhood 5 2h art views kids evening step-free | 0 | | | Bronze sculptures line the seafront below the crowned church.
      Playa Los Muertos / Los Muertos Beach | 20.5995 -105.2390 | beach 4 4h beaches kids daily | 0 | | | The busiest beach has the pier for water taxis.
      Marietas Islands / Islas Marietas / Hidden Beach | 20.7020 -105.5690 | boat 4 3h wildlife beaches boat:1h15 | USD 110 | | Islas Marietas National Park | The hidden beach needs an extra permit and a strong swim.
      Yelapa | 20.4890 -105.4450 | beach 4 4h beaches nature boat:45m | 500 | | = | A fishing village has a waterfall behind its beach.
      Playa Las Ánimas | 20.5070 -105.3500 | beach 3 4h beaches hiking kids boat:45m | 350 | | | Come by boat or walk the coast path from Boca de Tomatlán.
      Los Arcos de Mismaloya | 20.5450 -105.2920 | boat 3 2h diving nature boat:25m | USD 45 | | | Snorkel around granite arches full of seabirds.
      Banderas Bay Whale Watching | 20.6600 -105.3300 | boat 4 3h30 wildlife kids morning season:12-3 | USD 85 | | | Humpbacks calve in the bay each winter.
      Sayulita | 20.8700 -105.4410 | beach 4 5h surfing beaches shopping bus:1h15 | 130 | | = | A crowded, colourful village with waves for beginners.
      Vallarta Botanical Gardens | 20.4660 -105.2920 | park 3 3h nature steps | 300 | | = | Orchids and vanilla grow above a river for swimming.

  mx-los-cabos:
    name: Los Cabos / Cabo San Lucas / Cabo
    at: 22.8870 -109.9100
    fame: 4
    summary: Desert resorts at Baja's tip, where only a few beaches are safe for swimming.
    themes: beaches nightlife romance wildlife diving
    nights: 5
    months: 11-5
    highs: 25 26 27 29 31 32 34 34 33 32 29 26
    rain: 12 4 1 1 0 1 15 50 100 30 12 14
    room: 260
    airports: SJD
    around: transit
    dishes: fish tacos, chocolate clams, smoked marlin
    stay: Médano Beach, the Corridor, San José del Cabo
    dayTrips: mx-la-paz
    sights: |
      Arch of Cabo San Lucas / El Arco / Land's End | 22.8760 -109.8945 | boat 5 2h views nature kids | USD 25 | | = | Water taxis pass the sea lions and stop at Lover's Beach.
      Médano Beach | 22.8905 -109.9020 | beach 4 4h beaches kids daily | 0 | | | The main swimming beach is lively and full of vendors.
      Chileno Beach | 22.9470 -109.8080 | beach 4 4h beaches diving kids daily | 0 | | | A sheltered bay with snorkelling from the sand.
      Santa María Beach | 22.9295 -109.8160 | beach 3 3h beaches kids morning | 0 | | | The horseshoe cove is calmest early.
      San José del Cabo Art District / San José del Cabo | 23.0625 -109.6960 | neighbourhood 4 2h30 art food evening | 0 | | | Galleries open late on Thursdays from November to June.
      Los Cabos Whale Watching | 22.8700 -109.8600 | boat 4 2h30 wildlife kids season:12-4 | USD 90 | | | Humpbacks often surface minutes from the marina.
      Cabo Pulmo | 23.4370 -109.4250 | boat 4 4h diving wildlife tour:2h | USD 170 | | Cabo Pulmo National Park | Huge shoals of jacks circle a protected reef.
      Todos Santos | 23.4490 -110.2250 | neighbourhood 3 3h art food bus:1h15 | 500 | | Todos Santos, Baja California Sur | An oasis town of brick galleries and cafés.

  mx-puerto-escondido:
    name: Puerto Escondido
    at: 15.8590 -97.0680
    fame: 3
    summary: An easy-going surf town with small swimming coves and huge summer waves.
    themes: surfing beaches nightlife
    nights: 4
    months: 11-4
    highs: 31 31 31 32 33 32 32 32 32 32 32 31
    rain: 3 3 2 3 40 190 160 200 230 85 12 4
    room: 75
    airports: PXM HUX
    around: transit
    dishes: pescadillas, tlayudas, pescado a la talla
    stay: La Punta, Rinconada, Zicatela
    sights: |
      Playa Carrizalillo | 15.8595 -97.0795 | beach 5 4h beaches surfing steps daily | 0 | | | A long staircase drops to a cove with gentle waves.
      Playa Zicatela | 15.8500 -97.0560 | beach 4 2h surfing views | 0 | | | Watch the experts, as swimming here is dangerous.
      La Punta Zicatela | 15.8340 -97.0460 | beach 4 4h surfing nightlife beaches daily afternoon | 0 | | | Sandy lanes of cafés back a point break.
      Playa Bacocho Turtle Release | 15.8650 -97.0930 | experience 4 1h30 wildlife kids afternoon | 150 | | | Hatchlings are let go shortly before sunset.
      Manialtepec Lagoon | 15.9370 -97.1900 | boat 3 2h30 nature evening | 450 | | | The water glows with plankton on dark nights.
      Mazunte and Punta Cometa / Mazunte | 15.6650 -96.5550 | beach 3 5h beaches views bus:1h30 | 200 | | Mazunte | A small beach village has a headland walk for sunset.

  mx-creel:
    name: Creel
    at: 27.7520 -107.6350
    fame: 2
    summary: A pine-forest railway town and the base for the Copper Canyon.
    themes: nature mountains adventure hiking
    nights: 3
    months: 3-4 9-11
    highs: 14 15 18 21 24 28 25 24 23 21 18 14
    rain: 45 35 18 14 18 60 165 140 95 50 35 55
    room: 65
    airports: CUU LMM
    around: transit
    dishes: carne asada, gorditas, pinole
    sights: |
      Copper Canyon / Barrancas del Cobre / Divisadero | 27.5200 -107.8340 | viewpoint 5 5h views adventure kids bus:1h | 650 | | | A cable car and zip lines cross from the rim.
      Chepe Express / El Chepe / Copper Canyon Railway | 27.2570 -108.2530 | experience 5 2d views nature | USD 400 | | | Ride down to El Fuerte and back; trains do not run daily.
      Valley of the Monks | 27.7240 -107.5750 | nature 4 2h nature hiking kids | 50 | | | Stone pillars stand on Rarámuri land.
      Lake Arareco | 27.7100 -107.5930 | nature 3 1h30 nature kids | 50 | | | Rowing boats can be hired among the pines.
      Basaseachic Falls | 28.1750 -108.2125 | nature 3 3h views hiking steps tour:2h30 | USD 70 | | = | The 246-metre fall is fullest in late summer.

  mx-puebla:
    name: Puebla / Puebla de Zaragoza
    at: 19.0433 -98.1981
    fame: 3
    summary: Tiled churches and rich cooking under Popocatépetl.
    themes: history food city
    nights: 2
    months: 10-5
    highs: 22 24 26 27 27 26 25 25 24 24 23 22
    rain: 12 8 10 28 80 190 160 170 195 80 15 5
    room: 65
    airports: MEX PBC
    around: transit
    dishes: mole poblano, chiles en nogada, cemitas
    sights: |
      Puebla Historic Centre / Puebla Cathedral | 19.0429 -98.1983 | neighbourhood 5 2h architecture history | 0 | | Puebla Cathedral | Tiled façades surround the cathedral square.
      Great Pyramid of Cholula / Cholula | 19.0575 -98.3019 | ruins 5 2h30 history views steps | 210 | | Great Pyramid of Cholula | A church tops the largest pyramid by volume.
      Rosary Chapel Puebla / Capilla del Rosario | 19.0465 -98.1985 | religious 4 40m art architecture indoor | 0 | | | Gilded stucco covers every surface.
      Biblioteca Palafoxiana | 19.0418 -98.1990 | museum 4 40m history indoor | 50 | Tu-Su 10:00-17:00 | = | The Americas' first public library keeps its carved shelves.
      Amparo Museum | 19.0407 -98.1987 | museum 4 2h art history indoor step-free | | We-Mo 10:00-18:00 | Museo Amparo | Pre-Hispanic art sits beneath a roof terrace.
      Santa María Tonantzintla | 19.0300 -98.3195 | religious 3 45m art indoor | 0 | | | Indigenous carvers crowded the church with faces and fruit.

  mx-la-paz:
    name: La Paz Mexico / La Paz Baja California Sur
    at: 24.1600 -110.3170
    fame: 2
    summary: A calm city for sea lions, whale sharks and shallow bays.
    themes: beaches wildlife diving
    nights: 3
    months: 10-5
    highs: 24 26 28 31 34 36 37 37 35 33 29 25
    rain: 12 5 2 1 1 1 14 40 60 12 8 14
    room: 100
    airports: LAP SJD
    around: transit
    dishes: fish tacos, chocolate clams, machaca
    sights: |
      Balandra Beach / Playa Balandra | 24.3215 -110.3240 | beach 5 4h beaches nature kids morning | 125 | | | Entry is capped and split into two daily shifts.
      Espíritu Santo Island / Isla Espíritu Santo | 24.4700 -110.3400 | boat 5 4h wildlife beaches boat:1h15 | 1900 | | Isla Espíritu Santo | Snorkelling with sea lions stops for summer breeding.
      La Paz Whale Shark Swim | 24.2000 -110.4000 | boat 4 3h wildlife season:11-4 | 2000 | | | Young whale sharks feed just off the sandspit.
      La Paz Malecón | 24.1620 -110.3170 | neighbourhood 4 1h30 views food evening step-free | 0 | | | The promenade faces the sunset.
      Playa El Tecolote | 24.3360 -110.3150 | beach 3 4h beaches daily | 0 | | | Fish shacks face the island across a breezy channel.
      Magdalena Bay Grey Whales / Magdalena Bay | 24.4400 -111.7500 | boat 4 3h wildlife tour:2h30 season:1-3 | 3200 | | | Grey whales often come right up to the skiffs.

  mx-huatulco:
    name: Huatulco / Bahías de Huatulco
    at: 15.7690 -96.1350
    fame: 2
    summary: Nine sheltered bays make Oaxaca's calmest coast for swimming.
    themes: beaches diving family
    nights: 4
    months: 11-5
    highs: 31 31 32 32 33 32 32 32 31 32 32 31
    rain: 3 3 3 5 60 240 180 230 260 100 20 5
    room: 120
    airports: HUX
    around: transit
    dishes: tlayudas, pescado a la talla, stuffed pineapple
    sights: |
      Huatulco Bays Boat Trip / Huatulco National Park | 15.7190 -96.1650 | boat 5 6h beaches nature kids | 600 | | | Boats reach roadless beaches such as Cacaluta.
      Playa La Entrega | 15.7445 -96.1290 | beach 4 3h beaches diving kids daily | 0 | | | Coral lies a few strokes from shore.
      Bahía San Agustín | 15.6880 -96.2370 | beach 4 4h beaches diving car:50m | 0 | | | Palm-roofed kitchens face a large reef.
      Bahía Maguey | 15.7305 -96.1485 | beach 4 4h beaches kids daily | 0 | | | The deep bay is usually calm.
      La Crucecita | 15.7690 -96.1350 | neighbourhood 3 1h30 food shopping evening | 0 | | | A huge painted Virgin covers the church ceiling.
      Llano Grande Waterfalls / Cascadas Mágicas | 15.9600 -96.2600 | nature 3 3h nature steps tour:1h45 | 900 | | | Swimming holes lie in the coffee hills.

  mx-mazatlan:
    name: Mazatlán
    at: 23.2200 -106.4220
    fame: 2
    summary: A Pacific beach resort with a real old town.
    themes: beaches food history
    nights: 4
    months: 11-5
    highs: 26 27 27 29 31 33 33 33 33 32 30 27
    rain: 20 10 3 2 1 30 160 215 230 70 25 20
    room: 90
    airports: MZT
    around: transit
    dishes: aguachile, smoked marlin, shrimp tacos
    sights: |
      Plazuela Machado | 23.1983 -106.4232 | neighbourhood 5 2h architecture food evening | 0 | | | Restaurants and an opera house ring the square.
      Mazatlán Malecón | 23.2200 -106.4230 | viewpoint 4 1h30 views step-free evening | 0 | | | The promenade curves for miles round the bay.
      El Faro Mazatlán | 23.1775 -106.4275 | hike 4 1h30 views hiking strenuous morning | 0 | | | Climb early to the lighthouse on its rock.
      Stone Island Mazatlán / Isla de la Piedra | 23.1850 -106.4030 | beach 4 4h beaches kids boat:15m | 40 | | | Coconut palms back a long, flat beach.
      Playa Gaviotas Mazatlán | 23.2430 -106.4530 | beach 4 4h beaches kids daily | 0 | | | The hotel strip faces three small islands.
      Playa Cerritos Mazatlán | 23.3050 -106.4900 | beach 3 3h beaches food | 0 | | | Seafood shacks mark the quieter northern end.

areas:
  yucatan-peninsula:
    name: Yucatán Peninsula / Yucatán / Yucatan
    months: 11-4
    stops: mx-tulum mx-valladolid mx-merida mx-holbox mx-bacalar mx-cancun mx-cozumel

  riviera-maya:
    name: Riviera Maya / Mayan Riviera / Mexican Caribbean / Quintana Roo
    months: 11-4
    stops: mx-playa-del-carmen mx-tulum mx-cozumel mx-cancun

  chiapas:
    name: Chiapas
    stops: mx-san-cristobal-de-las-casas mx-palenque

  colonial-mexico:
    name: Central Mexico / Colonial Mexico / Bajío
    stops: mx-mexico-city mx-san-miguel-de-allende mx-guanajuato mx-guadalajara mx-puebla

  ruta-maya:
    name: Ruta Maya / Maya Route
    months: 11-4
    route: mx-merida mx-valladolid mx-tulum mx-bacalar bz-caye-caulker bz-san-ignacio gt-flores

  baja:
    name: Baja California Sur / Baja / Baja Peninsula
    stops: mx-los-cabos mx-la-paz

links: |
  mx-cancun mx-playa-del-carmen | bus 1h15 | 6
  mx-playa-del-carmen mx-tulum | bus 1h | 6
  mx-cancun mx-tulum | bus 2h30 | 15
  mx-playa-del-carmen mx-cozumel | ferry 45m | 15
  mx-cancun mx-holbox | ferry 3h15 | 32
  mx-valladolid mx-holbox | ferry 3h15 | 28
  mx-tulum mx-valladolid | bus 1h40 | 10
  mx-cancun mx-valladolid | bus 2h15 | 16
  mx-valladolid mx-merida | bus 2h15 | 15
  mx-valladolid mx-merida | train 2h | 28
  mx-cancun mx-merida | train 3h30 | 50
  mx-cancun mx-merida | bus 4h15 | 30
  mx-tulum mx-bacalar | bus 2h45 | 20
  mx-merida mx-palenque | bus 8h30 | 48
  mx-merida mx-palenque | train 7h30 | 75
  mx-palenque mx-san-cristobal-de-las-casas | bus 8h30 | 25
  mx-oaxaca mx-san-cristobal-de-las-casas | bus 12h | 48
  mx-mexico-city mx-oaxaca | bus 7h | 40
  mx-oaxaca mx-puerto-escondido | bus 3h30 | 18
  mx-mexico-city mx-san-miguel-de-allende | bus 4h | 32
  mx-mexico-city mx-guanajuato | bus 5h | 40
  mx-san-miguel-de-allende mx-guanajuato | bus 1h30 | 11
  mx-guanajuato mx-guadalajara | bus 4h | 32
  mx-guadalajara mx-puerto-vallarta | bus 4h30 | 35
  mx-bacalar bz-caye-caulker | ferry 5h | 80
  mx-mexico-city mx-puebla | bus 2h15 | 14
  mx-puebla mx-oaxaca | bus 4h45 | 35
  mx-los-cabos mx-la-paz | bus 2h45 | 22
  mx-huatulco mx-puerto-escondido | bus 2h45 | 10
  mx-mazatlan mx-guadalajara | bus 6h30 | 45
