currency: USD
months: 1-2 6-10
stops: tz-serengeti tz-ngorongoro tz-nungwi tz-stone-town tz-tarangire tz-arusha tz-moshi

destinations:
  tz-serengeti:
    name: Serengeti / Serengeti National Park / Seronera
    at: -2.4400 34.8200
    fame: 5
    summary: The wildebeest circle these plains all year, so choose a camp for the month.
    themes: safari wildlife nature romance
    nights: 3
    months: 1-3 6-10
    highs: 29 29 29 28 27 27 27 27 28 29 28 28
    rain: 85 95 120 135 70 25 14 30 45 55 100 100
    room: 600
    airports: SEU JRO ARK
    around: driver
    dishes: nyama choma, ugali, pilau
    sights: |
      Serengeti Game Drive / Serengeti safari / Seronera Valley | -2.4300 34.8500 | safari 5 6h wildlife nature kids morning daily | 190 | | | Lions and leopards stay along the Seronera River all year.
      Great Migration River Crossings / Great Migration / Wildebeest Migration / Kogatende | -1.5700 34.9000 | safari 5 5h wildlife season:7-10 tour:3h30 | 240 | | | Crossings are unpredictable, and a northern camp improves the odds.
      Ndutu Calving Grounds / Ndutu | -3.0200 34.9900 | safari 5 5h wildlife season:12-3 tour:2h | 240 | | | Most wildebeest calves are born within a few February weeks.
      Serengeti Balloon Safari | -2.4700 34.8000 | experience 4 3h30 views wildlife dawn | 600 | | | A dawn flight ends with breakfast on the plain.
      Moru Kopjes | -2.7200 34.7800 | safari 3 4h wildlife history | 150 | | | Granite outcrops shelter Maasai paintings and a few black rhinos.
      Retima Hippo Pool | -2.3000 34.8050 | nature 3 45m wildlife kids | 0 | | | You may leave the vehicle above the crowded pool.
      Serengeti Western Corridor / Grumeti River | -2.2200 34.3000 | safari 3 4h wildlife season:5-7 tour:2h | 200 | | | The herds pass large crocodiles on their way north.
      Serengeti Visitor Centre | -2.4370 34.8215 | museum 2 40m science wildlife kids steps | 0 | | | A trail among hyraxes explains the migration.

  tz-ngorongoro:
    name: Ngorongoro / Karatu / Ngorongoro Conservation Area
    at: -3.3380 35.6700
    fame: 5
    summary: Lodges among Karatu's coffee farms lie between the great crater and Lake Manyara.
    themes: safari wildlife nature
    nights: 2
    months: 1-3 6-10
    highs: 26 27 26 24 23 22 21 22 24 26 26 25
    rain: 90 90 145 215 90 15 6 6 8 25 100 115
    room: 320
    airports: JRO ARK
    around: driver
    dishes: nyama choma, ndizi nyama, ugali
    sights: |
      Ngorongoro Crater / Ngorongoro-Krater | -3.1770 35.5800 | safari 5 6h wildlife views kids morning | 250 | | | Descend at dawn for the best chance of black rhino.
      Lake Manyara National Park / Lake Manyara | -3.4200 35.8200 | safari 4 4h wildlife nature kids | 150 | | | Baboons and elephants live in forest below the Rift wall.
      Olduvai Gorge / Oldupai Gorge | -2.9960 35.3520 | museum 3 1h15 science history tour:2h | 130 | | Olduvai Gorge | Most stop here on the road to the Serengeti.
      Empakaai Crater | -2.9150 35.8400 | hike 3 3h hiking wildlife strenuous tour:2h30 | 200 | | | A ranger leads the way down to a flamingo lake.
      Lake Eyasi | -3.5000 35.3400 | experience 3 4h history nature morning tour:1h30 | 120 | | | Hadza foragers and Datoga smiths receive guided visits.
      Mto wa Mbu | -3.3730 35.8520 | experience 2 2h30 food history | 30 | | = | Village guides walk you through banana farms to lunch.
      Endoro Elephant Caves | -3.2830 35.6850 | hike 2 3h hiking nature steps | 60 | | | Elephants have dug the forest banks for minerals.

  tz-tarangire:
    name: Tarangire / Tarangire National Park
    at: -3.7800 36.0100
    fame: 3
    summary: Elephants gather among baobabs along the river in the dry season.
    themes: safari wildlife
    nights: 2
    months: 6-11
    highs: 30 31 30 28 27 26 26 27 29 30 30 29
    rain: 75 75 115 135 45 4 2 2 5 20 70 95
    room: 420
    airports: JRO ARK
    around: driver
    dishes: nyama choma, ugali, mishkaki
    sights: |
      Tarangire Game Drive / Tarangire safari | -3.8400 36.0200 | safari 5 6h wildlife kids morning daily | 160 | | | Follow the river, where elephants dig for water.
      Silale Swamp | -4.0500 36.1700 | safari 4 4h wildlife nature | 130 | | | Buffalo herds and tree-climbing pythons frequent the marsh edge.
      Tarangire Night Drive | -3.7900 36.0400 | safari 3 2h30 wildlife night | 110 | | | Spotlights pick out genets and bushbabies.
      Lake Burunge | -3.8800 35.8800 | nature 2 2h wildlife views afternoon | 30 | | | Lodges arrange walks along the soda shore.

  tz-arusha:
    name: Arusha
    at: -3.3720 36.6940
    fame: 3
    summary: Northern safaris begin and end in this busy town under Mount Meru.
    themes: safari mountains city
    nights: 1
    months: 1-3 6-12
    highs: 28 29 28 25 23 22 22 23 25 27 27 27
    rain: 60 65 140 230 90 18 9 8 10 30 115 100
    room: 90
    airports: JRO ARK
    around: driver
    dishes: nyama choma, chipsi mayai, mishkaki
    sights: |
      Arusha National Park | -3.2500 36.8700 | safari 4 5h wildlife nature kids | 160 | | = | Look for colobus monkeys and giraffes; there are no lions.
      Mount Meru | -3.2440 36.7500 | hike 3 4d hiking views strenuous season:6-2 | 850 | | | The hut route makes good preparation for Kilimanjaro.
      Arusha Cultural Heritage Centre | -3.3770 36.6450 | gallery 3 1h15 art shopping indoor | 0 | | | A spiral gallery displays African carving and painting.
      Arusha Maasai Market | -3.3760 36.6950 | market 2 1h shopping | 0 | | | Bargain for beadwork and blankets.
      Lake Duluti | -3.3850 36.7880 | nature 2 2h nature wildlife | 30 | | = | Walk or canoe round a forested crater lake.
      Lake Natron | -2.5500 35.9000 | nature 3 2d nature wildlife adventure | 450 | | | Lesser flamingos breed below the Ol Doinyo Lengai volcano.

  tz-moshi:
    name: Moshi
    at: -3.3490 37.3400
    fame: 4
    summary: Kilimanjaro climbs start from this relaxed coffee town.
    themes: hiking mountains adventure
    nights: 2
    months: 1-3 6-10
    highs: 33 33 32 29 27 26 25 26 29 31 32 32
    rain: 40 45 120 290 150 32 20 14 14 35 65 55
    room: 65
    airports: JRO
    around: transit
    dishes: mtori, machalari, nyama choma
    sights: |
      Mount Kilimanjaro / Kilimanjaro / Kili / Kilimandscharo / Kilimandjaro / Machame Route / Uhuru Peak | -3.0764 37.3540 | hike 5 7d hiking adventure views strenuous season:6-3 | 2500 | | Mount Kilimanjaro | Guides are compulsory, and extra days lessen the risk of altitude sickness.
      Mandara Hut Day Hike / Marangu | -3.1800 37.5140 | hike 3 6h hiking nature strenuous tour:1h | 190 | | | Sample the mountain's rainforest as far as Maundi Crater.
      Materuni Waterfall | -3.2500 37.4000 | hike 4 4h nature food hiking steps tour:45m | 45 | | | The walk usually ends with roasting coffee at a Chagga farm.
      Chemka Hot Springs / Kikuletwa Springs | -3.4440 37.1940 | nature 4 3h nature wellness kids tour:1h15 | 45 | | | Swim in clear, lukewarm water under fig trees.
      Rau Forest | -3.3800 37.3650 | nature 2 2h30 wildlife nature | 25 | | | Colobus monkeys live beside the rice fields.
      Lake Chala | -3.3170 37.6900 | nature 2 3h nature views steps tour:1h20 | 65 | | = | A deep crater lake straddles the Kenyan border.
    stages: |
      Mount Kilimanjaro | Machame Camp -3.095 37.266, Shira Cave Camp -3.067 37.276, Barranco Camp -3.095 37.330, Karanga Camp -3.113 37.354, Barafu Camp -3.100 37.378, Mweka Camp -3.157 37.367, Mweka Gate -3.220 37.341

  tz-stone-town:
    name: Stone Town / Zanzibar City / Zanzibar Town
    at: -6.1622 39.1890
    fame: 4
    summary: Zanzibar's old Swahili port is a maze of carved doors; dress modestly.
    themes: history island food
    nights: 2
    months: 6-10 12-2
    highs: 32 33 32 31 30 29 29 29 30 31 31 32
    rain: 70 60 170 370 250 60 42 42 45 95 200 160
    room: 95
    airports: ZNZ
    around: transit
    dishes: urojo, Zanzibar pizza, octopus curry, pilau
    eat: Forodhani, Shangani
    sights: |
      Stone Town Lanes | -6.1625 39.1910 | neighbourhood 5 2h history architecture shopping | 0 | | Stone Town | Look for brass-studded doors and coffee sellers at Jaws Corner.
      Zanzibar Slave Market Memorial / Christ Church Cathedral Zanzibar | -6.1628 39.1926 | museum 4 1h history steps | 8 | | Christ Church, Zanzibar | The cathedral stands on the site of the slave market.
      Forodhani Gardens / Forodhani Night Market | -6.1607 39.1888 | market 4 1h15 food kids evening | 0 | | Forodhani Gardens | Choose stalls that cook to order.
      Old Fort of Zanzibar | -6.1615 39.1893 | landmark 3 30m history | 0 | | = | Omani walls enclose an open-air theatre.
      Darajani Market | -6.1620 39.1937 | market 3 45m food shopping morning | 0 | | = | Fish auctions and spice stalls are busiest early.
      Freddie Mercury Museum | -6.1622 39.1872 | museum 2 30m history indoor | 10 | | | Photographs trace the singer's Zanzibar childhood.
      Prison Island / Changuu | -6.1190 39.1660 | nature 4 2h wildlife beaches kids boat:30m | 35 | | Changuu | Giant Aldabra tortoises live beside an old quarantine station.
      Zanzibar Spice Farms / Zanzibar spice tour | -6.0900 39.2550 | experience 4 2h30 food nature kids | 25 | | | Taste cloves, nutmeg and fruit where they grow.
      Nakupenda Sandbank | -6.1600 39.1450 | beach 3 3h beaches diving boat:25m | 45 | | | The sand appears only as the tide falls.

  tz-nungwi:
    name: Nungwi / Kendwa / North Zanzibar
    at: -5.7300 39.2930
    fame: 4
    summary: Zanzibar's northern tip has white beaches where you can swim at any tide.
    themes: beaches island diving romance
    nights: 4
    months: 6-10 12-3
    highs: 32 32 32 30 29 29 28 28 29 30 31 31
    rain: 60 50 140 330 250 65 45 42 45 90 180 130
    room: 160
    airports: ZNZ
    around: transit
    dishes: octopus curry, grilled kingfish, coconut rice
    sights: |
      Nungwi Beach | -5.7290 39.2910 | beach 5 4h beaches kids daily | 0 | | | Bars and hotels line the sunset side.
      Kendwa Beach | -5.7520 39.2870 | beach 5 4h beaches nightlife kids daily | 0 | | | The sand stays wide even at high tide.
      Mnemba Atoll / Mnemba Island | -5.8200 39.3830 | boat 4 3h diving wildlife boat:1h | 60 | | Mnemba Island | Snorkel the reef, but do not land on the private island.
      Nungwi Sunset Dhow | -5.7230 39.2920 | boat 4 2h views afternoon | 25 | | | Wooden boats sail down the coast at dusk.
      Matemwe Beach | -5.8700 39.3530 | beach 3 3h beaches | 0 | | | A quiet fishing shore dries far out at low tide.
      Nungwi Dhow Yards | -5.7225 39.2990 | experience 2 1h history | 5 | | | Shipwrights shape hulls by hand on the sand.

  tz-paje:
    name: Paje / Jambiani / East Zanzibar
    at: -6.2660 39.5340
    fame: 3
    summary: A shallow, strongly tidal lagoon draws kitesurfers to Zanzibar's south-east coast.
    themes: beaches island surfing
    nights: 3
    months: 6-10 12-3
    highs: 31 32 32 30 29 28 28 28 29 30 30 31
    rain: 65 55 150 320 220 55 38 35 38 80 170 135
    room: 105
    airports: ZNZ
    around: transit
    dishes: octopus curry, coconut fish, chapati
    sights: |
      Paje Beach | -6.2670 39.5370 | beach 5 4h beaches surfing daily | 0 | | | Check the tide table before planning a swim.
      Jambiani Beach | -6.3180 39.5480 | beach 4 4h beaches kids daily | 0 | | | Women tend seaweed plots at low water.
      Jozani Forest / Jozani Chwaka Bay National Park | -6.2700 39.4200 | nature 4 2h wildlife nature kids | 12 | | | Zanzibar's red colobus monkeys feed close to the path.
      Pingwe Beach / The Rock Zanzibar | -6.1520 39.5190 | beach 3 2h beaches food | 0 | | | A much-photographed restaurant perches on a tidal rock.
      Mtende Beach | -6.4600 39.5350 | beach 3 2h beaches views steps | 3 | | | Coral cliffs frame a narrow cove.
      Kuza Cave | -6.3030 39.5330 | nature 3 1h15 nature steps | 10 | | | Swim in a clear limestone sinkhole.
      Menai Bay Dhow Trip | -6.3700 39.3000 | boat 4 6h diving beaches food tour:1h15 | 70 | | | Dhows from Fumba visit sandbanks and a mangrove lagoon.

areas:
  zanzibar:
    name: Zanzibar / Sansibar / Zanzíbar / Unguja
    stops: tz-nungwi tz-stone-town tz-paje
    months: 6-10 12-2

  northern-circuit:
    name: Tanzania Northern Circuit / Northern Circuit / Northern Tanzania
    route: tz-arusha tz-tarangire tz-ngorongoro tz-serengeti

links: |
  tz-arusha tz-tarangire | transfer 2h30 | 60
  tz-tarangire tz-ngorongoro | transfer 2h | 50
  tz-arusha tz-ngorongoro | transfer 3h | 70
  tz-ngorongoro tz-serengeti | transfer 4h30 | 160
  tz-arusha tz-serengeti | flight 1h15 | 230
  tz-serengeti tz-stone-town | flight 3h15 | 400
  tz-serengeti tz-nungwi | flight 4h45 | 425
  tz-arusha tz-moshi | transfer 2h | 20
  tz-stone-town tz-nungwi | transfer 1h20 | 18
  tz-stone-town tz-paje | transfer 1h10 | 18
  tz-nungwi tz-paje | transfer 2h | 28
  tz-arusha ke-nairobi | bus 6h | 30
  tz-serengeti ke-maasai-mara | flight 5h | 600
