currency: USD
months: 1-2 6-10
stops: ke-maasai-mara ke-nairobi ke-amboseli ke-diani-beach ke-naivasha ke-samburu ke-tsavo ke-watamu

destinations:
  ke-nairobi:
    name: Nairobi
    at: -1.2864 36.8172
    fame: 4
    summary: The starting point for most Kenyan safaris has wildlife of its own; travel by car and allow for traffic.
    themes: city wildlife safari
    nights: 2
    months: 1-2 6-10
    highs: 26 27 27 25 24 23 22 23 25 26 24 24
    rain: 60 50 95 195 150 35 16 22 24 60 150 100
    room: 100
    airports: NBO WIL
    around: transit
    dishes: nyama choma, ugali and sukuma wiki, githeri, samosas
    eat: Westlands, Karen
    stay: Westlands, Karen, Gigiri
    sights: |
      Nairobi National Park | -1.3365 36.7795 | nature 5 4h30 nature family kids morning wildlife | 80 | Mo-Su 06:00-18:00 | | Enter by vehicle at dawn for rhinos and lions; this is the main gate.
      Sheldrick Elephant Orphanage / Sheldrick Wildlife Trust | -1.377 36.774 | zoo 5 1h nature family kids morning wildlife | 20 | Mo-Su 11:00-12:00 | | Book months ahead; the national park fee is payable on top.
      Giraffe Centre | -1.3765 36.7445 | zoo 4 1h05 nature family kids wildlife | 12 | Mo-Su 09:00-17:00 | = | A raised platform lets you feed the giraffes.
      Karen Blixen Museum | -1.3519 36.7125 | museum 3 55m history indoor | 10 | Mo-Su 08:30-17:30 | Karen Blixen Museum, Kenya | A guide shows you round the writer's farmhouse.
      Nairobi National Museum | -1.274 36.8145 | museum 4 1h50 history science indoor kids | 15 | Mo-Su 08:30-17:30 | Nairobi National Museum | The early human fossils are the highlight.
      Karura Forest | -1.24 36.825 | park 3 2h15 nature hiking family kids | 7 | Mo-Su 06:00-18:00 | = | Marked trails lead to a waterfall and caves.
      KICC Rooftop | -1.2887 36.8231 | viewpoint 2 45m views steps | 5 | | Kenyatta International Convention Centre | Bring ID for the helipad view.
      Nairobi Railway Museum | -1.2937 36.8223 | museum 2 1h history family kids | 8 | Mo-Su 08:00-17:00 | = | Old steam engines stand in the yard.
      Nairobi City Market | -1.2835 36.8190 | market 2 45m shopping | 0 | | | Craft stalls crowd a 1930s hall.
      Kiambethu Tea Country / Limuru tea farms | -1.1200 36.6850 | experience 2 3h30 food nature | 40 | | | Book ahead for a farm walk and lunch.

  ke-maasai-mara:
    name: Maasai Mara / Masai Mara / the Mara / Maasai Mara National Reserve
    at: -1.4400 35.2100
    fame: 5
    summary: Big cats live here all year, and the migrating herds come from July to October.
    themes: safari wildlife nature romance
    nights: 3
    months: 1-3 6-10
    highs: 28 28 28 27 26 25 25 26 27 28 27 27
    rain: 85 95 115 165 100 55 35 50 55 55 100 105
    room: 480
    airports: NBO WIL
    around: driver
    dishes: nyama choma, ugali, chapati
    sights: |
      Maasai Mara Game Drive / Masai Mara safari | -1.4700 35.1500 | safari 5 6h wildlife kids morning daily | 230 | | | The reserve fee doubles from July to December.
      Mara River Crossings / Mara River | -1.4950 35.0250 | safari 5 6h wildlife season:7-10 | 280 | | | The herds may hesitate for hours, so take a picnic.
      Mara Triangle | -1.4000 34.9500 | safari 4 6h wildlife views | 230 | | = | Fewer vehicles use the plains beneath the Oloololo escarpment.
      Maasai Mara Balloon Safari | -1.4100 35.1100 | experience 4 3h30 views wildlife dawn | 480 | | | Flights leave at dawn and finish with breakfast.
      Talek Maasai Village | -1.4350 35.2250 | experience 3 1h15 history kids | 30 | | | Agree the fee first and expect a beadwork market.
      Naboisho Conservancy Walk / Mara Naboisho | -1.3800 35.3300 | hike 3 3h wildlife hiking morning | 160 | | | Walking is allowed here for guests of the conservancy's camps.

  ke-amboseli:
    name: Amboseli / Amboseli National Park
    at: -2.6800 37.2700
    fame: 4
    summary: Great elephant herds cross the marshes with Kilimanjaro behind them.
    themes: safari wildlife
    nights: 2
    months: 1-2 6-10
    highs: 31 32 31 29 28 27 26 27 29 30 29 29
    rain: 40 30 55 80 25 3 1 1 3 15 70 55
    room: 360
    airports: ASV NBO
    around: driver
    dishes: nyama choma, ugali, mukimo
    sights: |
      Amboseli Game Drive / Amboseli safari | -2.6600 37.2800 | safari 5 5h wildlife views kids morning daily | 170 | | | The mountain is clearest at dawn and dusk.
      Amboseli Observation Hill | -2.6750 37.2250 | viewpoint 4 45m views steps | 0 | | | A short climb overlooks the swamps.
      Enkongo Narok Swamp | -2.6850 37.2400 | nature 4 1h30 wildlife | 0 | | | Elephants wade shoulder-deep among pelicans and hippos.
      Kimana Sanctuary | -2.7450 37.5200 | safari 2 3h wildlife | 70 | | | Big tuskers use this community-owned corridor.

  ke-naivasha:
    name: Lake Naivasha / Naivasha / Kenyan Rift Valley
    at: -0.8150 36.3900
    fame: 3
    summary: A Rift Valley lake where you can walk, cycle and boat among wildlife.
    themes: wildlife nature hiking family
    nights: 2
    months: 1-3 6-10
    highs: 27 28 27 25 24 23 23 23 25 26 25 26
    rain: 35 40 65 115 85 45 35 45 42 55 70 50
    room: 150
    airports: NBO
    around: driver
    dishes: tilapia, nyama choma, irio
    sights: |
      Lake Naivasha Boat Ride | -0.7900 36.3900 | boat 4 1h15 wildlife kids morning | 25 | | | Fish eagles perch in drowned trees above the hippos.
      Crescent Island | -0.7700 36.4050 | nature 4 2h wildlife hiking kids | 35 | | | Walk among giraffes and zebras.
      Hell's Gate National Park / Hell's Gate | -0.8800 36.3400 | nature 5 4h adventure wildlife steps | 60 | | Hell's Gate National Park | Cycle beneath red cliffs; the gorge shuts after rain.
      Lake Nakuru National Park / Lake Nakuru | -0.3700 36.0850 | safari 5 5h wildlife kids tour:1h45 | 170 | | Lake Nakuru | Rhinos are reliable, while flamingo numbers vary with the water.
      Mount Longonot | -0.9140 36.4500 | hike 3 5h hiking views strenuous morning | 50 | | = | A dusty path climbs to the crater rim.
      Crater Lake Sanctuary Naivasha | -0.7830 36.2620 | nature 2 2h nature wildlife steps | 30 | | | Colobus monkeys live round a small green lake.

  ke-samburu:
    name: Samburu / Samburu National Reserve
    at: 0.5750 37.5400
    fame: 3
    summary: Dry northern country with Grevy's zebras, gerenuks and reticulated giraffes.
    themes: safari wildlife
    nights: 3
    months: 1-3 6-10
    highs: 33 34 34 33 32 31 31 31 33 33 31 31
    rain: 25 18 45 100 28 4 4 3 4 35 95 45
    room: 420
    airports: UAS NBO
    around: driver
    dishes: roast goat, ugali, chapati
    sights: |
      Samburu Game Drive | 0.6000 37.5500 | safari 5 6h wildlife morning daily | 165 | | | Elephants and leopards keep close to the Ewaso Ng'iro river.
      Buffalo Springs National Reserve | 0.5400 37.6000 | safari 4 4h wildlife | 140 | | | Springs draw oryx to the southern bank.
      Umoja Village | 0.6320 37.6600 | experience 3 1h15 history shopping | 20 | | | Samburu women founded and run this village.
      Mount Ololokwe | 0.8350 37.5350 | hike 3 5h hiking views strenuous morning | 70 | | | A local guide leads the climb up a sacred flat-topped mountain.

  ke-laikipia:
    name: Laikipia / Nanyuki
    at: 0.0100 37.0700
    fame: 3
    summary: High ranchland below Mount Kenya protects many of the country's rhinos.
    themes: safari wildlife mountains hiking
    nights: 2
    months: 1-3 6-10
    highs: 25 26 26 24 23 23 23 23 24 24 23 23
    rain: 25 25 55 120 85 45 50 60 50 75 90 45
    room: 300
    airports: NBO WIL
    around: driver
    dishes: trout, mukimo, nyama choma
    sights: |
      Ol Pejeta Conservancy / Ol Pejeta | 0.0200 36.9100 | safari 5 6h wildlife kids daily | 180 | | | The last northern white rhinos can be visited for an extra fee.
      Mount Kenya / Point Lenana | -0.1540 37.3170 | hike 4 4d hiking views strenuous season:1-3,7-10 | 850 | | Mount Kenya | Walkers reach the third summit, at 4,985 metres.
      Ngare Ndare Forest | 0.1700 37.3700 | hike 3 4h nature hiking steps tour:1h15 | 90 | | | A canopy walkway leads towards blue swimming pools.
      Aberdare National Park / Aberdares | -0.3800 36.7800 | safari 3 5h wildlife nature tour:1h30 | 160 | | | Forest tracks climb to moorland waterfalls.
      Nanyuki Equator Marker | 0.0000 37.0700 | landmark 2 20m science kids | 0 | | | The roadside sign makes a quick photograph.

  ke-tsavo:
    name: Tsavo / Tsavo East / Tsavo West / Tsavo National Park
    at: -3.3600 38.5900
    fame: 3
    summary: Two vast parks of red-dusted elephants lie between Nairobi and the coast.
    themes: safari wildlife
    nights: 2
    months: 1-2 6-10
    highs: 32 33 34 32 30 29 28 28 29 31 31 31
    rain: 35 25 75 95 30 7 3 7 13 28 110 125
    room: 250
    airports: MBA
    around: driver
    dishes: nyama choma, ugali, pilau
    sights: |
      Tsavo East Game Drive | -3.3300 38.6800 | safari 5 6h wildlife kids daily | 150 | | | Open plains make elephants and lions easy to spot.
      Aruba Dam | -3.3500 38.8150 | nature 3 1h wildlife | 0 | | | Animals gather here while water lasts.
      Lugard Falls | -3.0400 38.6950 | nature 3 1h nature steps | 0 | | | The Galana River rushes through sculpted rock.
      Mudanda Rock | -3.1700 38.5200 | viewpoint 3 45m views wildlife steps | 0 | | | Walk up a long outcrop above a waterhole.
      Mzima Springs | -2.9840 38.0220 | nature 4 2h nature wildlife tour:2h30 | 150 | | = | Hippos live in clear pools fed through lava.

  ke-diani-beach:
    name: Diani Beach / Diani / Ukunda
    at: -4.2950 39.5820
    fame: 4
    summary: White sand and a reef lagoon make the usual rest after a safari.
    themes: beaches diving family romance
    nights: 4
    months: 7-10 12-3
    highs: 32 32 33 31 29 29 28 28 29 30 31 32
    rain: 28 15 65 200 290 105 85 68 62 100 100 70
    room: 130
    airports: UKA MBA
    around: transit
    dishes: samaki wa kupaka, biryani, mahamri
    dayTrips: ke-mombasa
    sights: |
      Diani Main Beach | -4.2960 39.5860 | beach 5 4h beaches kids daily | 0 | | | Seaweed washes up in some months.
      Galu Beach | -4.3550 39.5650 | beach 4 4h beaches surfing daily | 0 | | | The quieter southern end is used by kitesurfers.
      Tiwi Beach | -4.2400 39.6030 | beach 3 3h beaches nature | 0 | | | Rock pools open at low tide.
      Kisite-Mpunguti Marine Park / Wasini Island | -4.7150 39.3700 | boat 5 5h diving wildlife tour:1h30 | 100 | | Kisite-Mpunguti Marine National Park | Dhows from Shimoni often meet dolphins on the way to the reef.
      Shimba Hills | -4.2400 39.4200 | safari 3 5h wildlife hiking tour:1h | 120 | | Shimba Hills National Reserve | Coastal forest shelters Kenya's only sable antelopes.
      Kaya Kinondo | -4.3930 39.5450 | nature 3 1h30 history nature | 12 | | | Digo guides explain their sacred forest.
      Kongo River Estuary | -4.2560 39.5970 | boat 3 1h30 views afternoon | 12 | | | Canoes go out at sunset beside an old mosque.

  ke-mombasa:
    name: Mombasa
    at: -4.0500 39.6850
    fame: 3
    summary: An old Swahili trading port with a Portuguese fort and beaches to the north.
    themes: history beaches city
    nights: 2
    months: 7-10 12-3
    highs: 32 33 33 31 30 29 28 28 29 30 31 32
    rain: 32 14 58 160 245 88 70 66 65 100 100 75
    room: 85
    airports: MBA
    around: transit
    dishes: biryani, viazi karai, mishkaki
    sights: |
      Fort Jesus | -4.0628 39.6795 | landmark 5 1h30 history steps kids | 15 | | = | The Portuguese built it of coral in the 1590s.
      Mombasa Old Town | -4.0595 39.6780 | neighbourhood 4 1h30 history architecture | 0 | | | Carved balconies overhang the lanes to the dhow harbour.
      Mombasa Tusks | -4.0608 39.6640 | landmark 2 15m history | 0 | | Mombasa tusks | Metal tusks arch over Moi Avenue.
      Haller Park | -4.0170 39.7200 | zoo 3 2h wildlife kids | 14 | | = | A reclaimed quarry houses giraffes and giant tortoises.
      Nyali Beach | -4.0420 39.7100 | beach 4 4h beaches kids daily | 0 | | | This is the nearest good sand to the city.
      Bamburi Beach | -3.9950 39.7370 | beach 3 3h beaches nightlife | 0 | | | Glass-bottomed boats leave for the marine park.

  ke-watamu:
    name: Watamu / Malindi
    at: -3.3540 40.0200
    fame: 3
    summary: Coral coves, a mangrove creek and a ruined Swahili town lie close together.
    themes: beaches diving nature
    nights: 4
    months: 8-10 12-3
    highs: 31 31 32 31 29 28 27 27 28 30 31 31
    rain: 12 12 40 160 290 145 95 62 45 75 80 38
    room: 120
    airports: MYD MBA
    around: transit
    dishes: crab samosas, coconut fish, pilau
    sights: |
      Watamu Beach / Turtle Bay Watamu | -3.3650 40.0050 | beach 5 4h beaches kids daily | 0 | | | Rock islets shelter a shallow lagoon.
      Watamu Marine Park | -3.3850 39.9950 | boat 4 3h diving wildlife kids | 50 | | | Snorkel over the coral gardens at low tide.
      Jacaranda Beach | -3.3080 40.0900 | beach 3 3h beaches | 0 | | | Wide sandbanks emerge as the tide falls.
      Gede Ruins / Gedi Ruins | -3.3100 40.0170 | ruins 4 1h30 history kids | 10 | | Ruins of Gedi | Forest has overgrown a town abandoned in the seventeenth century.
      Mida Creek | -3.3300 39.9650 | nature 4 2h30 nature wildlife afternoon | 15 | | | Canoes and a rope walkway enter the mangroves.
      Marafa Depression / Hell's Kitchen Marafa | -3.0150 39.9600 | nature 3 1h30 nature views steps afternoon tour:1h15 | 40 | | | Eroded sandstone gullies redden at sunset.

  ke-lamu:
    name: Lamu / Lamu Island / Shela
    at: -2.2700 40.9010
    fame: 2
    summary: A Swahili island of donkeys and dhows; fly in and check current travel advice.
    themes: island history beaches romance
    nights: 3
    months: 7-3
    highs: 31 31 32 31 29 28 28 28 28 30 31 32
    rain: 6 4 25 125 320 160 80 42 40 42 40 30
    room: 110
    airports: LAU
    around: transit
    dishes: coconut fish curry, mkate wa sinia, mahamri
    sights: |
      Lamu Old Town | -2.2680 40.9010 | neighbourhood 5 2h history architecture | 0 | | | Coral-stone houses line lanes just wide enough for a donkey.
      Lamu Fort | -2.2707 40.9018 | landmark 3 40m history steps | 5 | | = | The ramparts overlook the main square.
      Shela Beach | -2.3000 40.9120 | beach 5 4h beaches daily | 0 | | | Empty dunes run west from the village.
      Lamu Dhow Sail | -2.2850 40.9180 | boat 4 2h30 views afternoon | 25 | | | Sail through the mangrove channels at sunset.
      Takwa Ruins | -2.2900 40.9630 | ruins 3 1h15 history boat:40m | 30 | | Takwa | Boats reach this abandoned town only at high tide.

areas:
  kenyan-coast:
    name: Kenyan Coast / Kenya Coast / Swahili Coast
    stops: ke-diani-beach ke-watamu ke-mombasa ke-lamu

links: |
  ke-nairobi ke-maasai-mara | transfer 5h30 | 100
  ke-nairobi ke-maasai-mara | flight 1h | 200
  ke-nairobi ke-amboseli | transfer 4h30 | 85
  ke-nairobi ke-amboseli | flight 45m | 170
  ke-nairobi ke-naivasha | transfer 2h15 | 40
  ke-naivasha ke-maasai-mara | transfer 4h30 | 85
  ke-naivasha ke-amboseli | transfer 6h30 | 110
  ke-nairobi ke-laikipia | transfer 3h45 | 60
  ke-laikipia ke-samburu | transfer 2h30 | 55
  ke-laikipia ke-naivasha | transfer 3h45 | 70
  ke-nairobi ke-samburu | flight 1h20 | 230
  ke-samburu ke-maasai-mara | flight 2h15 | 370
  ke-amboseli ke-tsavo | transfer 4h30 | 85
  ke-tsavo ke-diani-beach | transfer 4h | 70
  ke-tsavo ke-watamu | transfer 4h | 70
  ke-nairobi ke-mombasa | train 5h50 | 12
  ke-nairobi ke-tsavo | train 4h | 9
  ke-mombasa ke-diani-beach | transfer 1h20 | 20
  ke-mombasa ke-watamu | transfer 2h30 | 30
  ke-maasai-mara ke-diani-beach | flight 3h | 360
