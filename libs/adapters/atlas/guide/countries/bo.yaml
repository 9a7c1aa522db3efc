currency: USD
months: 4-11
stops: bo-uyuni bo-la-paz bo-copacabana bo-sucre

destinations:
  bo-la-paz:
    name: La Paz
    at: -16.4990 -68.1350
    fame: 4
    summary: Cable cars cross a canyon city at 3,640 metres; take the first day slowly.
    themes: city mountains adventure history
    nights: 3
    months: 4-11
    highs: 19 19 19 20 19 18 18 19 19 20 21 20
    rain: 115 95 65 28 10 6 7 14 27 38 45 85
    room: 50
    airports: LPB
    around: transit
    dishes: salteñas, anticuchos, chairo, api con pastel
    stay: Sopocachi, Rosario, Zona Sur
    sights: |
      Mi Teleférico / La Paz Cable Cars | -16.4915 -68.1445 | experience 5 2h30 views kids step-free | 2 | | | Join several lines for a circuit above the city.
      Witches' Market / Mercado de las Brujas | -16.4962 -68.1392 | market 4 1h shopping history | 0 | | The Witches' Market | Stalls sell herbs and offerings for Pachamama.
      Basilica of San Francisco La Paz | -16.4962 -68.1372 | religious 3 1h architecture history steps | 4 | | Basilica of San Francisco, La Paz | Andean motifs cover the baroque front.
      Plaza Murillo and Calle Jaén | -16.4957 -68.1335 | neighbourhood 3 1h30 history architecture | 0 | | Plaza Murillo | Walk from the government square to the best colonial lane.
      La Paz Moon Valley | -16.5675 -68.0940 | nature 3 1h15 nature kids steps | 3 | | Valle de la Luna (Bolivia) | Paths wind between eroded clay spires.
      Death Road / Yungas Road / Camino de la Muerte | -16.2800 -67.7900 | experience 4 6h adventure views strenuous tour:1h45 | 90 | | | Cycle down 3,500 metres; choose a firm by its brakes.
      Tiwanaku / Tiahuanaco / Puma Punku | -16.5547 -68.6733 | ruins 4 3h history tour:1h45 | 35 | | = | Monoliths and the Sun Gate long predate the Incas.
      Cholita Wrestling | -16.5010 -68.1630 | show 3 2h30 nightlife indoor | 13 | Th,Su 16:00-19:30 | | Women in layered skirts wrestle up in El Alto.

  bo-uyuni:
    name: Uyuni
    at: -20.4630 -66.8240
    fame: 4
    summary: A bleak railway town beside the world's largest salt flat, a mirror from January to March.
    themes: desert nature adventure
    nights: 3
    months: 1-11
    highs: 21 20 20 19 16 13 13 15 17 20 21 22
    rain: 70 45 25 3 1 1 0 1 2 2 4 25
    room: 70
    airports: UYU
    around: driver
    dishes: llama steak, quinoa soup, charquekan
    sights: |
      Salar de Uyuni / Uyuni Salt Flats / Bolivian Salt Flats / Uyuni Salt Flat | -20.3300 -67.0470 | nature 5 6h nature views kids | 40 | | | Jeeps stay out until sunset; sunglasses are essential.
      Incahuasi Island / Isla Incahuasi | -20.2425 -67.6250 | nature 4 1h30 views nature steps season:4-12 | 4 | | Isla Incahuasi | Giant cacti cover a rock in the middle of the salt.
      Laguna Colorada and Eduardo Avaroa Reserve / Laguna Colorada / Laguna Verde | -22.2080 -67.7740 | safari 4 3d nature wildlife adventure | 230 | | Laguna Colorada | Jeeps reach flamingo lakes and geysers, with very cold, basic nights.
      Uyuni Train Cemetery | -20.4800 -66.8340 | landmark 3 45m history kids | 0 | | | Steam engines rust at the edge of town.
      Colchani Salt Works | -20.3010 -66.9370 | market 2 40m shopping | 0 | | | Families dry and bag salt by hand.
      Uyuni Stargazing | -20.2800 -67.0600 | experience 4 3h views science night | 30 | | | Stars reflect in standing water on moonless nights.

  bo-copacabana:
    name: Copacabana Bolivia / Copacabana Lake Titicaca
    at: -16.1660 -69.0870
    fame: 3
    summary: A pilgrim town on Lake Titicaca, with boats to the Island of the Sun.
    themes: island history hiking
    nights: 2
    months: 4-11
    highs: 16 16 16 16 15 14 14 15 16 17 17 17
    rain: 185 140 115 45 15 10 9 18 35 45 55 110
    room: 35
    airports: LPB
    around: transit
    dishes: lake trout, peanut soup, pasankalla
    sights: |
      Isla del Sol / Island of the Sun | -16.0200 -69.1700 | hike 5 5h hiking history views strenuous boat:1h30 | 12 | | = | Inca steps and terraces rise from the lake.
      Basilica of Our Lady of Copacabana | -16.1668 -69.0853 | religious 4 45m architecture history | 0 | | = | Priests bless garlanded cars outside the white shrine.
      Cerro Calvario | -16.1610 -69.0905 | viewpoint 4 1h30 views strenuous afternoon | 0 | | | A breathless climb earns the sunset over the bay.
      Isla de la Luna | -16.0420 -69.0680 | ruins 3 1h30 history steps boat:1h45 | 10 | | = | A small island keeps the walls of an Inca convent.

  bo-sucre:
    name: Sucre
    at: -19.0477 -65.2595
    fame: 3
    summary: Bolivia's whitewashed constitutional capital is mild, walkable and known for weaving.
    themes: history city art
    nights: 3
    months: 4-11
    highs: 22 22 22 22 22 21 21 22 23 23 23 23
    rain: 150 120 100 30 5 2 2 9 25 50 70 115
    room: 40
    airports: SRE
    around: transit
    dishes: chorizo chuquisaqueño, mondongo, salteñas
    sights: |
      Casa de la Libertad | -19.0472 -65.2602 | museum 4 1h15 history indoor | 4 | | | Independence was declared in this Jesuit hall in 1825.
      San Felipe Neri Convent | -19.0500 -65.2610 | religious 4 50m views architecture steps afternoon | 3 | | | Walk on the tiled roof above the white city.
      La Recoleta Viewpoint | -19.0540 -65.2535 | viewpoint 3 1h views afternoon | 0 | | | An arcade overlooks the town near the textile museum.
      Cal Orck'o Dinosaur Tracks / Parque Cretácico | -19.0060 -65.2360 | museum 4 2h science kids | 4 | | | Thousands of footprints cross a quarry wall.
      Potosí Mint and Cerro Rico / Potosí | -19.5885 -65.7540 | museum 4 4h history bus:3h | 16 | | National Mint of Bolivia | The silver that funded Spain was coined here at 4,000 metres.
      Tarabuco Market | -19.1820 -64.9150 | market 3 3h shopping bus:1h30 | 8 | Su 08:00-15:00 | Tarabuco | Yampara villagers trade in traditional dress.

  bo-oruro:
    name: Oruro
    at: -17.9690 -67.1140
    fame: 2
    summary: A high mining city that fills for Bolivia's greatest carnival.
    themes: history city
    nights: 1
    months: 2-11
    highs: 20 20 20 20 18 16 16 18 19 21 22 22
    rain: 95 80 55 18 4 4 4 9 20 20 28 58
    room: 35
    airports: ORU LPB
    around: transit
    dishes: charquekan, api con pastel
    sights: |
      Sanctuary of the Socavón / Santuario del Socavón | -17.9675 -67.1190 | religious 5 1h history steps | 2 | | | Carnival dancers finish here, above an old mine shaft.
      Virgen del Socavón Monument | -17.9635 -67.1260 | viewpoint 4 1h30 views | 2 | | | A cable car climbs to the 45-metre statue.
      Simón Patiño House Oruro | -17.9670 -67.1100 | museum 3 1h history indoor | 2 | | | The tin baron's rooms keep their French furniture.
      Eduardo López Rivas Anthropological Museum | -17.9850 -67.1220 | museum 3 1h history indoor | 1 | | | Devil masks join ancient stone llama heads.
      Calle La Paz Mask Workshops | -17.9620 -67.1110 | market 3 1h art shopping | 0 | | | Embroiderers and mask makers work all year.
      Obrajes Hot Springs | -17.8290 -66.9870 | spa 2 2h wellness | 3 | | | Simple hot pools lie out on the plateau.

links: |
  bo-la-paz bo-copacabana | bus 4h | 5
  bo-la-paz bo-uyuni | bus 9h | 22
  bo-uyuni bo-sucre | bus 8h | 12
  bo-la-paz bo-sucre | bus 12h | 20
  bo-la-paz bo-oruro | bus 3h45 | 5
  bo-oruro bo-uyuni | bus 4h30 | 7
