currency: EUR
months: 4-9
stops: nl-amsterdam nl-rotterdam nl-the-hague nl-utrecht nl-maastricht

destinations:
  nl-amsterdam:
    name: Amsterdam
    at: 52.3702 4.8922
    fame: 5
    summary: Canals and Dutch masters within a walkable ring; the best-known museums need booking weeks ahead.
    themes: city art history nightlife romance
    nights: 3
    months: 4-9
    highs: 6 7 10 14 18 20 23 22 19 15 10 7
    rain: 67 55 52 40 54 65 82 99 84 87 85 82
    room: 205
    airports: AMS
    around: transit
    dishes: bitterballen, herring, stroopwafels, apple pie, rijsttafel
    eat: De Pijp, Jordaan, Oud-West
    stay: the Canal Ring, Jordaan, the Museum Quarter
    dayTrips: nl-utrecht nl-the-hague nl-rotterdam
    sights: |
      Rijksmuseum / The Night Watch | 52.36 4.8852 | museum 5 2h45 art history indoor step-free | 25 | Mo-Su 09:00-17:00 | = | Start in the Gallery of Honour before it fills.
      Van Gogh Museum | 52.3584 4.8811 | gallery 5 1h45 art indoor step-free | 25 | Mo-Su 09:00-17:00 | = | Timed tickets are sold online only.
      Anne Frank House / Anne Frank Huis / Anne Frank Museum | 52.3752 4.884 | museum 5 1h15 history indoor steps | 16 | Mo-Su 09:00-22:00 | = | Tickets are released online about six weeks ahead; the stairs are steep.
      Amsterdam Canal Cruise / Amsterdam Canals | 52.3765 4.8975 | experience 5 1h15 views architecture family kids | 19 | | | Small open boats reach the narrower canals.
      Jordaan | 52.3745 4.88 | neighbourhood 4 1h30 architecture food shopping kids | 0 | | = | Wander the side canals and stop at a brown café.
      Vondelpark | 52.358 4.8686 | park 3 1h nature family kids step-free | 0 | | = | Playgrounds and cafés lie minutes from the museums.
      Royal Palace Amsterdam / Dam Square | 52.3731 4.8913 | palace 3 1h history architecture indoor step-free | 13 | Mo-Su 10:00-17:00 | Royal Palace of Amsterdam | Check the calendar, as state events close it often.
      Nine Streets / De 9 Straatjes | 52.37 4.885 | neighbourhood 3 1h shopping food afternoon | 0 | | Negen Straatjes | Small shops line the lanes between the main canals.
      Albert Cuyp Market | 52.3559 4.895 | market 3 1h food shopping kids step-free | 0 | Mo-Sa 09:30-17:00 | = | Try a stroopwafel hot from the iron.
      NEMO Science Museum | 52.3741 4.9123 | museum 3 2h30 science family indoor kids step-free | 21 | Tu-Su 10:00-17:30 | NEMO (museum) | Everything is hands-on, and the roof has a harbour view.
      Stedelijk Museum | 52.358 4.8798 | gallery 3 1h30 art indoor step-free | 23 | Mo-Su 10:00-18:00 | Stedelijk Museum Amsterdam | Modern art and design, usually without a queue.
      Rembrandt House | 52.3694 4.9012 | museum 3 1h art history indoor steps | 22 | Mo-Su 10:00-18:00 | Rembrandt House Museum | Look out for the etching and paint-making demonstrations.
      Begijnhof | 52.3693 4.89 | landmark 3 20m history architecture | 0 | Mo-Su 10:00-17:00 | Begijnhof, Amsterdam | People live in this courtyard, so keep quiet.
      Our Lord in the Attic | 52.3751 4.8994 | museum 3 1h history architecture indoor steps | 18 | Mo-Sa 10:00-17:00; Su 13:00-17:00 | Ons' Lieve Heer op Solder | A complete church is hidden atop a canal house.
      ARTIS Zoo | 52.366 4.9165 | zoo 2 3h family nature kids step-free | 30 | Mo-Su 09:00-17:00 | Artis (zoo) | A planetarium is included in the ticket.
      National Maritime Museum / Scheepvaartmuseum | 52.3717 4.9148 | museum 3 1h45 history family indoor kids | 19 | Tu-Su 10:00-17:00 | Het Scheepvaartmuseum | Children can explore the replica trading ship.
      A'DAM Lookout | 52.3839 4.9021 | viewpoint 2 1h views kids evening | 17 | Mo-Su 10:00-22:00 | | Take the free ferry from behind Centraal station.
      Dutch Resistance Museum / Verzetsmuseum | 52.3678 4.9127 | museum 3 1h30 history indoor step-free | 17 | Mo-Fr 10:00-17:00; Sa,Su 11:00-17:00 | Verzetsmuseum | Personal stories explain daily choices under occupation.
      Leidseplein | 52.3641 4.8829 | neighbourhood 2 1h30 nightlife evening | 0 | | = | The Paradiso and Melkweg music venues are both close by.
      Zaanse Schans | 52.474 4.818 | landmark 4 3h history family kids | 18 | Mo-Su 09:00-17:00 | = | Working windmills lie a short train ride north; check current entry charges.
      Keukenhof / Keukenhof Gardens / Tulip Fields / Dutch Tulip Fields | 52.2700 4.5465 | park 5 4h nature kids step-free bus:1h season:4-5 | 38 | Mo-Su 08:00-19:00 | = | It opens from late March to about 10 May, peaking in mid-April.
      Red Light District / De Wallen | 52.3740 4.8985 | neighbourhood 3 1h nightlife history evening | 0 | | De Wallen | Do not photograph the windows around the Oude Kerk.
      Heineken Experience | 52.3578 4.8917 | experience 3 1h30 food indoor | 25 | | = | The former brewery admits adults only.
      Haarlem Old Town / Haarlem | 52.3812 4.6365 | neighbourhood 3 4h art history train:20m | 11 | | Grote Markt, Haarlem | See the great church organ and the Frans Hals portraits.
      Volendam and Marken / Volendam / Marken | 52.4935 5.0750 | neighbourhood 3 4h history food kids bus:35m | 28 | | Volendam | A ferry links two old fishing villages.
      Giethoorn | 52.7220 6.0880 | boat 3 3h30 nature architecture kids tour:1h40 season:4-10 | 80 | | = | Electric boats glide between thatched farmhouses.

  nl-rotterdam:
    name: Rotterdam
    at: 51.9200 4.4800
    fame: 3
    summary: A port rebuilt in bold modern shapes, with Kinderdijk's windmills upriver.
    themes: city art food nightlife
    nights: 2
    months: 4-9
    highs: 6 7 10 14 18 21 23 22 19 15 10 7
    rain: 71 66 57 42 56 69 79 92 90 87 88 86
    room: 130
    airports: AMS RTM
    around: transit
    dishes: kapsalon, kibbeling, Surinamese roti
    eat: Witte de Withstraat, Katendrecht
    dayTrips: nl-the-hague
    sights: |
      Kinderdijk / Kinderdijk Windmills | 51.8840 4.6390 | landmark 5 3h history views kids boat:35m | 30 | | Windmills at Kinderdijk | The waterbus reaches nineteen mills along a level path.
      Markthal | 51.9201 4.4869 | market 4 1h food architecture indoor step-free | 0 | | Market Hall (Rotterdam) | Flats arch over the stalls and a vast mural.
      Cube Houses | 51.9203 4.4905 | landmark 4 40m architecture kids steps | 4 | | Cube house | One tilted house is open to visitors.
      Erasmus Bridge | 51.9090 4.4868 | landmark 4 45m architecture views step-free | 0 | | Erasmusbrug | Walk across and return by water taxi.
      Depot Boijmans Van Beuningen | 51.9138 4.4713 | gallery 4 1h45 art architecture indoor step-free | 20 | Tu-Su 11:00-17:00 | = | A mirrored bowl holds the museum's entire store.
      Euromast | 51.9054 4.4666 | viewpoint 3 1h views kids | 14 | | = | The deck looks out over the docks.
      Delfshaven | 51.9080 4.4485 | neighbourhood 3 1h history | 0 | | = | This old harbour survived the bombing of 1940.
      Efteling | 51.6500 5.0490 | amusement 3 7h family kids train:1h25 | 85 | | = | The fairy-tale theme park is open all year.

  nl-the-hague:
    name: The Hague / Den Haag / La Haye / La Haya / L'Aia
    at: 52.0790 4.3120
    fame: 3
    summary: The seat of government has Vermeers, a beach and Delft a tram ride away.
    themes: art city beaches history
    nights: 2
    months: 4-9
    highs: 7 7 10 14 17 20 22 22 19 15 10 7
    rain: 72 60 54 42 54 65 78 95 92 92 92 86
    room: 135
    airports: AMS RTM
    around: transit
    dishes: rijsttafel, herring, poffertjes
    sights: |
      Mauritshuis / Girl with a Pearl Earring | 52.0804 4.3143 | gallery 5 1h45 art indoor step-free | 21 | Mo 13:00-18:00; Tu-Su 10:00-18:00 | = | A small mansion holds Vermeer's and Rembrandt's best.
      Binnenhof | 52.0796 4.3130 | landmark 3 30m history architecture | 0 | | = | See parliament from across the pond while it is being restored.
      Peace Palace | 52.0866 4.2955 | landmark 3 50m history architecture | 0 | | = | The visitor centre explains the international courts.
      Kunstmuseum Den Haag | 52.0897 4.2806 | gallery 4 2h art indoor step-free | 20 | Tu-Su 10:00-17:00 | = | It has the largest Mondrian collection anywhere.
      Escher in the Palace | 52.0834 4.3143 | gallery 3 1h15 art indoor kids steps | 14 | Tu-Su 11:00-17:00 | = | Impossible staircases hang in a former royal home.
      Madurodam | 52.0995 4.2975 | amusement 3 2h30 family kids step-free | 24 | | = | The whole country appears in miniature.
      Scheveningen Beach / Scheveningen | 52.1140 4.2790 | beach 3 3h beaches kids | 0 | | Scheveningen | Trams run to the pier and beach bars.
      Delft Old Town / Delft | 52.0118 4.3595 | neighbourhood 4 3h30 history art train:15m | 7 | | Nieuwe Kerk (Delft) | Vermeer's canal town still makes blue pottery.

  nl-utrecht:
    name: Utrecht
    at: 52.0910 5.1200
    fame: 3
    summary: A student city whose canals have cafés at water level.
    themes: city history nightlife
    nights: 1
    months: 4-9
    highs: 6 7 11 15 18 21 23 23 19 15 10 7
    rain: 71 63 58 42 59 70 85 84 78 81 80 84
    room: 140
    airports: AMS
    around: transit
    dishes: pancakes, stamppot, bitterballen
    sights: |
      Dom Tower | 52.0907 5.1214 | viewpoint 5 1h15 views history strenuous | 14 | | Dom Tower of Utrecht | Guided climbs take 465 steps.
      Oudegracht | 52.0915 5.1175 | neighbourhood 5 1h30 architecture food | 0 | | = | Wharf cellars now hold restaurants and canoe hire.
      Rietveld Schröder House | 52.0853 5.1476 | landmark 3 1h architecture indoor steps | 19 | Tu-Su 11:00-16:00 | = | Reserve to see its sliding walls moved.
      Dutch Railway Museum / Spoorwegmuseum | 52.0878 5.1315 | museum 3 2h30 science family indoor kids | 20 | Tu-Su 10:00-17:00 | Railway Museum (Netherlands) | Rides and engines fill an old station.
      Museum Speelklok | 52.0907 5.1194 | museum 3 1h15 history indoor kids | 17 | Tu-Su 10:00-17:00 | = | Join a tour to hear the street organs play.
      De Haar Castle | 52.1214 4.9863 | palace 4 2h30 architecture nature kids bus:45m | 27 | | = | Rothschild money rebuilt the country's largest castle.
      Kröller-Müller Museum / Hoge Veluwe | 52.0958 5.8169 | gallery 4 4h30 art nature train:1h30 | 52 | Tu-Su 10:00-17:00 | = | Free bicycles cross the heath to a great Van Gogh collection.

  nl-maastricht:
    name: Maastricht
    at: 50.8490 5.6910
    fame: 2
    summary: A southern city of stone churches, café squares and quarry tunnels.
    themes: city history food
    nights: 2
    months: 4-10 12
    highs: 6 7 11 15 19 22 24 23 20 15 10 6
    rain: 64 60 55 42 58 68 73 83 58 64 66 75
    room: 135
    airports: EIN BRU DUS
    around: transit
    dishes: zuurvlees, Limburg vlaai, white asparagus
    sights: |
      Vrijthof / Basilica of Saint Servatius | 50.8490 5.6880 | landmark 5 1h15 history architecture food | 0 | | = | Terraces face the Romanesque basilica across the square.
      Dominicanen Bookshop | 50.8503 5.6897 | landmark 4 35m architecture shopping indoor | 0 | | | Bookshelves rise inside a Gothic church.
      St Pietersberg Caves / Maastricht Underground | 50.8365 5.6845 | experience 4 1h30 history indoor kids | 11 | | | Guides lead through cold tunnels beneath the fort.
      Jekerkwartier / Helpoort | 50.8455 5.6945 | neighbourhood 3 1h15 history architecture | 0 | | | Water mills and walls surround the country's oldest gate.
      Bonnefanten Museum | 50.8425 5.7020 | gallery 3 1h30 art indoor step-free | 20 | Tu-Su 11:00-17:00 | Bonnefantenmuseum | Medieval carvings and new art share a domed riverside building.

links: |
  nl-amsterdam nl-rotterdam | train 42m | 21
  nl-amsterdam nl-the-hague | train 50m | 15
  nl-amsterdam nl-utrecht | train 27m | 10
  nl-amsterdam nl-maastricht | train 2h25 | 31
  nl-rotterdam nl-the-hague | train 25m | 6
  nl-rotterdam nl-utrecht | train 38m | 13
  nl-the-hague nl-utrecht | train 38m | 14
  nl-utrecht nl-maastricht | train 1h55 | 28
  nl-amsterdam be-brussels | train 2h | 45
  nl-amsterdam be-antwerp | train 1h20 | 38
  nl-amsterdam be-bruges | train 3h | 52
  nl-rotterdam be-antwerp | train 35m | 26
