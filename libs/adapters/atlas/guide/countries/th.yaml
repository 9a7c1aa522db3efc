currency: THB
months: 11-3
stops: th-bangkok th-chiang-mai th-ao-nang th-phuket th-ko-samui th-ayutthaya th-ko-phi-phi th-chiang-rai th-khao-sok th-sukhothai

destinations:
  th-bangkok:
    name: Bangkok / Krung Thep / BKK
    at: 13.744 100.51
    fame: 5
    summary: Gilded temples and street food in constant heat; boats and trains beat the traffic.
    themes: city food history nightlife
    nights: 3
    months: 11-2
    highs: 33 34 35 36 35 34 33 33 33 33 33 32
    rain: 24 21 51 93 217 200 190 225 335 290 45 12
    room: 60
    airports: BKK DMK
    around: transit
    dishes: pad thai, tom yum, boat noodles, som tam, mango sticky rice
    eat: Yaowarat, Banthat Thong, Bang Rak
    stay: Riverside, Sukhumvit, Silom, Rattanakosin
    dayTrips: th-ayutthaya th-kanchanaburi th-pattaya
    sights: |
      Grand Palace / Wat Phra Kaew / Emerald Buddha / Bangkok Grand Palace / Temple of the Emerald Buddha | 13.7505 100.492 | palace 5 2h30 history architecture art morning steps | 500 | Mo-Su 08:30-15:30 | = | Cover shoulders and legs, and ignore anyone outside who says it is closed.
      Wat Pho / Reclining Buddha | 13.7465 100.493 | religious 5 1h20 history art kids | 300 | Mo-Su 08:00-18:30 | = | The temple's massage school takes walk-in customers.
      Wat Arun / Temple of Dawn | 13.7437 100.4889 | religious 5 1h architecture views kids steps | 200 | Mo-Su 08:00-18:00 | = | Cross by ferry from the pier near Wat Pho.
      Chatuchak Weekend Market / Chatuchak / Chatuchak Market | 13.7999 100.5505 | market 4 2h45 shopping food morning step-free | 0 | Sa,Su 09:00-18:00 | = | Buy when you see it, as you may not find the stall again.
      Yaowarat / Chinatown | 13.7405 100.5095 | neighbourhood 4 1h50 food nightlife kids evening | 0 | | Yaowarat Road | Street kitchens open at dusk, with fewer on Mondays.
      Jim Thompson House | 13.7492 100.5283 | museum 4 1h10 art architecture indoor steps | 250 | Mo-Su 10:00-17:00 | = | The teak houses are seen on a short guided tour.
      Golden Mount / Wat Saket | 13.7538 100.5066 | religious 3 50m views history kids steps | 100 | Mo-Su 07:00-19:00 | Wat Saket | Some 340 shallow steps circle the hill.
      Thonburi Canal Tour | 13.7455 100.4905 | experience 4 1h40 views family kids steps | 800 | | | Agree the price for the whole longtail boat before boarding.
      Lumphini Park | 13.7314 100.5414 | park 3 1h nature family kids step-free | 0 | Mo-Su 05:00-21:00 | = | Large monitor lizards live around the lakes.
      Wat Traimit / Golden Buddha | 13.7377 100.5136 | religious 3 35m history art indoor | 100 | Mo-Su 08:00-17:00 | = | The solid gold image weighs over five tonnes.
      Pak Khlong Talat / Flower Market | 13.7417 100.4963 | market 3 40m shopping kids | 0 | | = | The flower trade runs around the clock.
      Mahanakhon SkyWalk | 13.7234 100.5283 | viewpoint 3 1h15 views kids evening step-free | 1080 | Mo-Su 10:00-19:00 | King Power Mahanakhon | The glass-floored roof closes in rain.
      Bangkok National Museum | 13.7576 100.4923 | museum 3 1h50 history art indoor | 240 | We-Su 09:00-16:00 | = | Do not miss the royal funeral chariots.
      Khao San Road | 13.7589 100.4973 | neighbourhood 2 1h20 nightlife evening | 0 | | Khaosan Road | Soi Rambuttri next door is a quieter version.
      ICONSIAM | 13.7266 100.5103 | market 3 1h30 shopping food indoor kids step-free | 0 | Mo-Su 10:00-22:00 | Iconsiam | The riverside mall has a regional food market on its ground floor.
      SEA LIFE Bangkok | 13.7462 100.535 | zoo 2 1h40 family nature indoor kids step-free | 1100 | Mo-Su 10:00-20:00 | Sea Life Bangkok Ocean World | An air-conditioned break beneath Siam Paragon.
      Wat Benchamabophit / Marble Temple | 13.7666 100.5141 | religious 2 40m architecture kids | 100 | Mo-Su 08:30-17:00 | = | A calm temple faced in Italian marble.
      Talat Noi | 13.7335 100.513 | neighbourhood 2 1h10 history art food kids | 0 | | = | Murals and cafés sit among engine workshops.
      Museum Siam | 13.7442 100.4941 | museum 2 1h20 history family indoor kids step-free | 100 | Tu-Su 10:00-18:00 | = | Playful exhibits ask what it means to be Thai.
      Asiatique | 13.7045 100.503 | market 2 1h40 shopping food family kids evening step-free | 0 | Mo-Su 16:00-23:00 | = | Take the shuttle boat from Sathorn pier.
      Damnoen Saduak Floating Market / Damnoen Saduak / Bangkok floating market | 13.5193 99.9593 | market 4 2h shopping food kids morning tour:1h30 | 1100 | | = | Arrive by eight, before the canals jam with boats.
      Maeklong Railway Market / Maeklong | 13.4075 99.9985 | market 3 1h food kids morning tour:1h20 | 800 | | = | Stalls fold their awnings as the train squeezes through.
      Rajadamnern Stadium / Muay Thai at Rajadamnern | 13.7610 100.5088 | show 3 2h30 nightlife indoor evening | 1600 | | = | Thai boxing is staged on most nights at its oldest stadium.
      Khao Yai National Park / Khao Yai | 14.4390 101.3720 | safari 3 6h wildlife nature hiking tour:2h45 | 2800 | | | Guides look for gibbons, hornbills and wild elephants.

  th-chiang-mai:
    name: Chiang Mai / Chiangmai
    at: 18.7883 98.99
    fame: 4
    summary: A moated temple city under forested hills; smoke from burning spoils the air in March and April.
    themes: history food nature wellness mountains
    nights: 3
    months: 11-2
    highs: 30 33 35 37 35 33 32 32 32 32 31 29
    rain: 10 10 20 50 165 125 145 220 210 120 45 15
    room: 42
    airports: CNX
    around: transit
    dishes: khao soi, sai ua, nam prik ong, gaeng hang lay
    eat: Nimman, Chang Phuak Gate, Warorot
    stay: the Old City, Nimman, Riverside
    dayTrips: th-chiang-rai
    sights: |
      Wat Phra That Doi Suthep / Doi Suthep | 18.8049 98.9216 | religious 5 2h history views kids morning steps | 50 | Mo-Su 06:00-18:00 | = | Shared red trucks climb to the foot of the 300-step staircase.
      Wat Chedi Luang | 18.787 98.9866 | religious 5 50m history architecture kids | 50 | Mo-Su 08:00-18:00 | = | The huge ruined stupa stands in the middle of the old city.
      Wat Phra Singh | 18.7885 98.9819 | religious 4 45m art history kids | 50 | Mo-Su 08:00-17:00 | = | The small Lai Kham hall has the best murals.
      Sunday Walking Street | 18.7879 98.9915 | market 4 1h50 shopping food kids evening | 0 | Su 17:00-22:00 | | Temple courtyards become food courts.
      Warorot Market | 18.7903 99.0005 | market 3 55m food shopping indoor kids morning | 0 | Mo-Su 06:00-17:00 | = | Try northern sausage and green chilli dip.
      Wat Umong | 18.7832 98.9513 | religious 3 1h history nature kids | 20 | Mo-Su 06:00-17:00 | = | Brick tunnels run beneath a forest stupa.
      Wat Pha Lat | 18.799 98.9342 | religious 3 1h50 hiking nature morning strenuous | 0 | Mo-Su 06:00-18:00 | | The Monk's Trail climbs here in about 45 minutes and may carry a park fee.
      Chiang Mai Night Bazaar | 18.7852 99.0003 | market 3 1h20 shopping food kids evening | 0 | Mo-Su 18:00-23:00 | = | The nightly alternative to the weekend markets.
      Nimman | 18.799 98.968 | neighbourhood 2 1h20 food shopping nightlife afternoon | 0 | | | The side lanes are full of coffee roasters.
      Elephant Nature Park / Chiang Mai elephant sanctuary | 19.2150 98.8610 | experience 5 4h wildlife family kids tour:1h30 | 2500 | | = | Rescued elephants are watched, not ridden; book weeks ahead.
      Doi Inthanon / Doi Inthanon National Park | 18.5880 98.4870 | nature 4 5h nature views hiking steps tour:2h | 1600 | | = | Thailand's highest peak has cloud forest, twin pagodas and cold mornings.
      Bua Tong Sticky Waterfalls / Sticky Waterfall | 19.0690 99.0790 | nature 3 2h nature adventure kids steps tour:1h20 | 700 | | | The limestone grips well enough to climb through the water.
      Chiang Mai Cooking Class | 18.7850 98.9930 | experience 4 4h food kids | 1100 | | | Most schools begin with a market visit and fetch you.
      Wat Chiang Man | 18.7938 98.9893 | religious 3 35m history architecture | 0 | | = | Stone elephants carry the stupa of the city's oldest temple.
      Wat Sri Suphan / Silver Temple | 18.7787 98.9835 | religious 3 40m art architecture | 50 | | | Women may not enter the embossed metal hall.
      Tha Phae Gate | 18.7877 98.9933 | landmark 2 20m history step-free | 0 | | | The rebuilt brick gate is the usual meeting point.

  th-phuket:
    name: Phuket / Patong / Phuket Island
    at: 7.885 98.388
    fame: 5
    summary: Thailand's largest island has its beaches on the west coast; from May to October obey the red flags.
    themes: beaches island nightlife family diving
    nights: 4
    months: 11-3
    highs: 33 34 34 34 33 32 32 32 31 31 32 32
    rain: 45 25 85 140 280 250 260 310 370 330 180 75
    room: 80
    airports: HKT
    around: transit
    dishes: Hokkien mee, moo hong, crab curry, oh aew
    eat: Phuket Old Town, Rawai
    stay: Kata, Karon, Patong, Bang Tao
    dayTrips: th-ko-phi-phi th-khao-lak
    sights: |
      Phuket Old Town | 7.8848 98.3895 | neighbourhood 4 2h architecture food history kids | 0 | | | Start among the shophouses of Thalang Road, which holds a market on Sunday evenings.
      Phang Nga Bay Boat Trip / Phang Nga Bay / James Bond Island / Khao Phing Kan | 8.2745 98.5005 | boat 5 5h nature views kids morning boat:1h30 | 3500 | | Khao Phing Kan | Boats leave Ao Po for limestone islands and sea caves; most tours fetch you.
      Phi Phi Islands Boat Trip | 7.7200 98.7700 | boat 4 5h beaches nature kids morning boat:1h30 | 2800 | | | Speedboats leave early; Maya Bay usually closes in August and September.
      Kata Beach | 7.8205 98.2975 | beach 5 3h30 beaches family kids daily | 0 | | = | Calm in the dry season and a surfing beach in the monsoon.
      Wat Chalong | 7.8468 98.3369 | religious 4 50m architecture history kids | 0 | Mo-Su 08:00-17:00 | = | Cover shoulders and knees at the island's main temple.
      Promthep Cape | 7.762 98.3053 | viewpoint 4 50m views kids evening steps | 0 | | | The southern headland draws crowds at sunset.
      Nai Harn Beach | 7.776 98.3055 | beach 3 2h30 beaches kids | 0 | | | A quieter bay with a lagoon behind it.
      Karon Viewpoint | 7.7973 98.3022 | viewpoint 3 25m views kids | 0 | | | Three bays line up to the north.
      Bangla Road | 7.8935 98.297 | neighbourhood 3 1h30 nightlife evening step-free | 0 | Mo-Su 18:00-24:00 | | Patong's loud bar street is for adults; check prices before ordering.
      Phuket Weekend Market / Naka Market | 7.8805 98.3655 | market 3 1h30 food shopping kids evening | 0 | Sa,Su 16:00-22:00 | | Come for the food stalls.
      Khao Rang | 7.893 98.38 | viewpoint 2 40m views kids | 0 | | | A wooded hill above the town; keep food away from the monkeys.
      Phuket Big Buddha / Big Buddha Phuket | 7.8276 98.3128 | religious 4 1h views steps | 0 | | = | Check that the hilltop is open, as a landslide shut it in 2024.
      Patong Beach | 7.8960 98.2950 | beach 3 3h beaches nightlife | 0 | | | The busiest beach has every water sport and little peace.
      Karon Beach | 7.8440 98.2930 | beach 4 4h beaches kids daily | 0 | | | Three kilometres of sand leave room for everyone.
      Bang Tao Beach | 7.9900 98.2910 | beach 3 4h beaches kids daily | 0 | | | Resorts and beach clubs line a long, shaded bay.
      Freedom Beach | 7.8750 98.2755 | beach 3 3h beaches strenuous season:11-4 | 200 | | | A steep path or a longtail reaches this roadless cove.
      Phuket Elephant Sanctuary | 8.0350 98.3900 | experience 3 3h30 wildlife kids | 3000 | | | Retired working elephants are watched from a raised walkway.

  th-ao-nang:
    name: Krabi / Ao Nang / Aonang
    at: 8.0330 98.8230
    fame: 4
    summary: Limestone cliffs tower over beaches reached by longtail boat.
    themes: beaches nature adventure family
    nights: 4
    months: 11-4
    highs: 32 34 34 34 33 32 31 31 31 31 31 31
    rain: 40 35 90 150 220 230 230 280 310 320 180 75
    room: 60
    airports: KBV HKT
    around: transit
    dishes: massaman curry, gaeng som, grilled fish, roti
    stay: Ao Nang, Railay, Klong Muang
    dayTrips: th-ko-phi-phi
    sights: |
      Railay Beach / Railay / Rai Leh | 8.0115 98.8375 | beach 5 4h beaches adventure kids daily boat:15m | 200 | | = | Cliffs cut the peninsula off from roads and draw rock climbers.
      Phra Nang Cave Beach / Phra Nang Beach | 8.0050 98.8390 | beach 4 3h beaches views kids boat:20m | 200 | | | A fishermen's shrine fills the cave at the end of the sand.
      Krabi Four Islands Tour / Four Islands / Ko Poda / Chicken Island | 7.9720 98.8100 | boat 5 5h beaches diving kids boat:30m | 1100 | | Ko Poda | A sandbar joins the islets at low tide.
      Hong Islands / Ko Hong | 8.0790 98.6800 | boat 4 5h beaches nature kids boat:45m | 1400 | | | Boats slip into a lagoon walled by cliffs.
      Tiger Cave Temple / Wat Tham Suea | 8.1265 98.9245 | religious 4 2h30 views hiking strenuous morning | 50 | | = | There are 1,260 steep steps to the summit Buddha.
      Ao Nang Beach | 8.0300 98.8200 | beach 3 3h beaches kids daily | 0 | | Ao Nang | The south end is furthest from the boat engines.
      Krabi Emerald Pool / Sa Morakot | 7.9250 99.2680 | nature 3 3h nature wellness kids tour:1h10 | 1200 | | | Tours pair the forest pool with a hot stream.
      Dragon Crest / Khao Ngon Nak | 8.0950 98.7550 | hike 3 4h hiking views strenuous morning | 200 | | | A forest climb ends on a ledge above the bay.
      Ao Thalane Kayaking | 8.1450 98.7480 | experience 3 3h nature adventure kids | 800 | | | Paddle through mangrove canyons at high tide.
      Railay Rock Climbing | 8.0090 98.8420 | experience 3 4h adventure strenuous boat:15m | 1400 | | | Half-day courses take beginners up the sea cliffs.
      Krabi Town Night Market | 8.0640 98.9165 | market 3 1h30 food kids evening | 0 | Fr-Su 17:00-22:00 | | Food stalls surround a stage at weekends.

  th-ko-phi-phi:
    name: Ko Phi Phi / Koh Phi Phi / Phi Phi / Phi Phi Islands
    at: 7.7395 98.7720
    fame: 4
    summary: Sheer cliffs and green lagoons surround a car-free village that parties late.
    themes: beaches island nightlife diving
    nights: 2
    months: 11-4
    highs: 32 33 33 33 32 32 31 31 31 31 31 31
    rain: 35 25 75 130 250 230 250 290 330 310 170 65
    room: 70
    airports: KBV HKT
    around: transit
    dishes: grilled seafood, massaman curry, banana roti
    stay: Tonsai, Long Beach, Laem Tong
    sights: |
      Maya Bay / Ko Phi Phi Le | 7.6785 98.7655 | beach 5 1h30 beaches views morning boat:30m season:10-7 | 1000 | | Ko Phi Phi Le | Swimming is banned, and the first boats have the most room.
      Pileh Lagoon | 7.6830 98.7690 | boat 4 2h nature diving kids boat:30m | 800 | | | Swim from the boat between hundred-metre cliffs.
      Phi Phi Viewpoint | 7.7445 98.7795 | viewpoint 5 1h30 views strenuous afternoon | 50 | | | Stairs lead to the view of the twin bays.
      Phi Phi Long Beach | 7.7270 98.7860 | beach 4 4h beaches diving kids daily | 0 | | | Small reef sharks patrol the rocks early in the day.
      Loh Dalum Bay | 7.7420 98.7700 | beach 3 2h30 beaches nightlife | 0 | | | The shallow bay has fire shows after dark.
      Bamboo Island / Ko Phai | 7.8170 98.7950 | beach 3 3h beaches diving kids boat:40m | 1200 | | | White sand rings a flat, uninhabited islet.
      Bida Islands Diving | 7.6550 98.7660 | boat 3 4h diving wildlife boat:45m | 4000 | | | Soft coral walls shelter turtles and leopard sharks.

  th-ko-lanta:
    name: Ko Lanta / Koh Lanta / Lanta
    at: 7.6050 99.0330
    fame: 3
    summary: A quiet island of long west-facing beaches that half closes in the monsoon.
    themes: beaches island family diving
    nights: 4
    months: 11-4
    highs: 32 33 34 33 32 31 31 31 30 31 31 31
    rain: 20 20 65 125 250 240 280 310 330 310 160 55
    room: 55
    airports: KBV
    around: transit
    dishes: grilled snapper, massaman curry, roti
    sights: |
      Phra Ae Beach / Lanta Long Beach | 7.6030 99.0310 | beach 5 4h beaches kids daily | 0 | | | The swimming is good at all states of the tide.
      Klong Dao Beach | 7.6330 99.0270 | beach 4 4h beaches kids daily | 0 | | | Flat sand and shallow water suit small children.
      Kantiang Bay | 7.4950 99.0720 | beach 4 3h30 beaches views | 0 | | | Forested hills close round a southern crescent.
      Lanta Old Town | 7.5315 99.0945 | neighbourhood 3 1h30 history food | 0 | | | Wooden shophouses have dining decks over the sea.
      Mu Ko Lanta National Park | 7.4690 99.0990 | nature 3 2h30 nature views steps | 200 | | | A lighthouse and a short jungle trail mark the southern tip.
      Ko Rok / Koh Rok | 7.2170 99.0650 | boat 4 5h diving beaches kids boat:1h season:11-4 | 1900 | | | Snorkel in the clear channel between two islands.
      Emerald Cave / Morakot Cave / Ko Muk | 7.3700 99.2860 | boat 4 5h adventure beaches boat:1h15 season:11-4 | 1400 | | | Swim through a dark tunnel to a hidden beach.

  th-ko-samui:
    name: Ko Samui / Koh Samui / Samui
    at: 9.5320 100.0600
    fame: 4
    summary: The Gulf's resort island stays fairly dry in summer but is soaked in November.
    themes: beaches island wellness family romance
    nights: 4
    months: 1-9
    highs: 29 29 31 32 33 32 32 32 32 31 30 29
    rain: 125 60 110 85 140 125 120 105 120 295 490 240
    room: 90
    airports: USM URT
    around: transit
    dishes: gaeng som, khua kling, grilled prawns, coconut ice cream
    eat: Fisherman's Village, Chaweng
    stay: Bophut, Chaweng, Lamai, Choeng Mon
    dayTrips: th-ko-phangan
    sights: |
      Chaweng Beach | 9.5290 100.0630 | beach 5 4h beaches nightlife kids daily | 0 | | | The longest, whitest beach is also the busiest.
      Ang Thong National Marine Park / Ang Thong | 9.6330 99.6750 | boat 5 5h nature views beaches steps boat:1h30 season:1-10 | 2000 | | Mu Ko Ang Thong National Park | Kayak among 42 islands and climb to a hidden lagoon.
      Lamai Beach | 9.4650 100.0480 | beach 4 4h beaches kids daily | 0 | | | Deeper water makes for better swimming.
      Choeng Mon Beach | 9.5740 100.0810 | beach 3 3h beaches kids | 0 | | | A small sheltered bay suits young children.
      Samui Big Buddha / Wat Phra Yai | 9.5708 100.0600 | religious 4 45m views steps | 0 | | Wat Phra Yai | The golden figure sits on an islet at the end of a causeway.
      Wat Plai Laem | 9.5715 100.0670 | religious 3 40m architecture kids | 0 | | | An eighteen-armed Guanyin rises from a lake.
      Fisherman's Village / Bophut | 9.5595 100.0300 | neighbourhood 4 2h food shopping evening kids | 0 | | | The seafront street becomes a market on several nights a week.
      Na Muang Waterfalls | 9.4660 99.9840 | nature 3 1h30 nature steps | 0 | | | The lower fall has a pool; the upper rocks are dangerously slippery.
      Hin Ta and Hin Yai | 9.4520 100.0395 | nature 2 30m views | 20 | | = | Two suggestive rocks stand at the end of Lamai.
      Silver Beach / Crystal Bay Samui | 9.4795 100.0665 | beach 3 3h beaches diving kids | 0 | | | Granite boulders frame a small, clear cove.
      Maenam Beach | 9.5720 99.9950 | beach 3 3h beaches kids | 0 | | | Quiet golden sand faces Ko Phangan.
      Wat Khunaram | 9.4500 100.0020 | religious 2 25m history | 0 | | = | A mummified monk sits in sunglasses.

  th-ko-phangan:
    name: Ko Phangan / Koh Phangan / Ko Pha-ngan / Phangan / Koh Pha Ngan / Koh Pha-ngan
    at: 9.7120 99.9900
    fame: 3
    summary: One corner holds the Full Moon Party; the rest is coves and yoga schools.
    themes: beaches island nightlife wellness
    nights: 4
    months: 1-9
    highs: 29 30 31 32 33 32 32 32 32 31 30 29
    rain: 115 55 100 80 140 120 120 105 120 290 460 220
    room: 50
    airports: USM URT
    around: transit
    dishes: grilled seafood, green curry, som tam
    stay: Sri Thanu, Thong Nai Pan, Haad Rin
    sights: |
      Haad Rin / Full Moon Party | 9.6770 100.0680 | beach 5 4h nightlife beaches evening | 200 | | = | The party is monthly; wear shoes and stay out of the sea.
      Thong Nai Pan | 9.7790 100.0550 | beach 4 4h beaches kids daily | 0 | | | Twin bays have the island's best swimming.
      Mae Haad and Ko Ma | 9.7970 99.9790 | beach 4 4h beaches diving kids daily | 0 | | | A sandbar leads to an islet with a reef.
      Bottle Beach / Haad Khuat | 9.7910 100.0350 | beach 3 4h beaches boat:20m | 300 | | | Take a longtail from Chaloklum.
      Haad Salad | 9.7870 99.9710 | beach 3 3h beaches kids | 0 | | | A small palm-backed cove faces the sunset.
      Phaeng Waterfall | 9.7350 100.0160 | hike 2 1h30 hiking views steps | 100 | | | Continue past the falls to the Domsila viewpoint.
      Thong Sala Night Market | 9.7095 99.9880 | market 3 1h food evening kids | 0 | | | Cheap stalls cluster near the ferry pier.
      Sail Rock | 9.9450 99.9910 | boat 4 5h diving wildlife boat:1h | 3000 | | | The Gulf's best dive site sometimes draws whale sharks.
      Haad Yao | 9.7770 99.9660 | beach 3 3h beaches kids | 0 | | | A kilometre of white sand has a reef offshore.

  th-ko-tao:
    name: Ko Tao / Koh Tao
    at: 10.0960 99.8290
    fame: 3
    summary: A small granite island where thousands learn to dive each year.
    themes: diving island beaches nightlife
    nights: 4
    months: 1-9
    highs: 29 30 31 32 33 32 32 32 31 31 30 29
    rain: 100 55 85 75 150 130 130 130 140 260 400 180
    room: 50
    airports: USM CJM URT
    around: transit
    dishes: barbecued fish, massaman curry, banana pancakes
    stay: Sairee, Chalok Baan Kao
    sights: |
      Ko Nang Yuan / Koh Nang Yuan | 10.1180 99.8140 | beach 5 3h beaches views diving steps boat:15m | 650 | | | Sandbars join three islets; plastic bottles are banned.
      Ko Tao Diving / Chumphon Pinnacle | 10.1720 99.7780 | boat 5 4h diving wildlife daily boat:45m | 2200 | | | The price is for two dives; a beginner's course takes three days.
      Sairee Beach | 10.0950 99.8270 | beach 4 3h30 beaches nightlife daily | 0 | | | Dive schools and bars face the sunset.
      Shark Bay Ko Tao / Thian Og Bay | 10.0630 99.8340 | beach 4 2h30 diving wildlife | 100 | | | Green turtles and small reef sharks feed in the shallows.
      Tanote Bay | 10.0840 99.8480 | beach 3 3h beaches diving kids | 0 | | | Coral surrounds a boulder in the middle of the bay.
      John-Suwan Viewpoint | 10.0595 99.8300 | viewpoint 4 1h views strenuous | 50 | | | A short scramble gives a view of two bays.
      Ao Leuk | 10.0720 99.8400 | beach 3 3h beaches diving kids | 200 | | | The sandy bay is easy for first-time snorkellers.
      Mango Bay Ko Tao | 10.1230 99.8350 | boat 3 3h diving beaches boat:30m | 700 | | | Round-island boats stop over its shallow coral.

  th-khao-sok:
    name: Khao Sok / Khao Sok National Park
    at: 8.9120 98.5300
    fame: 3
    summary: Rainforest and limestone towers surround a lake with floating huts.
    themes: nature wildlife adventure hiking
    nights: 2
    months: 12-4
    highs: 32 34 35 35 33 32 31 31 31 31 31 31
    rain: 40 40 100 170 340 350 370 450 470 380 190 70
    room: 45
    airports: URT HKT KBV
    around: transit
    dishes: bamboo rice, fried lake fish, gaeng som
    sights: |
      Cheow Lan Lake / Cheow Larn Lake | 8.9770 98.7800 | boat 5 6h nature views wildlife kids tour:1h15 | 1900 | | = | Longtails cross to cliffs and caves; raft houses take overnight guests.
      Khao Sok Jungle Trail | 8.9150 98.5100 | hike 4 4h hiking wildlife steps morning | 900 | | | Gibbons call early; a guide is needed beyond the first stretch.
      Sok River Canoeing | 8.8950 98.5500 | boat 3 2h nature kids | 800 | | | A guide paddles you under cliffs and overhanging trees.
      Khao Sok Night Walk | 8.9165 98.5270 | safari 3 2h wildlife night steps | 800 | | | Torches pick out frogs, spiders and sometimes a civet.
      Wat Tham Phanthurat / Khao Sok Monkey Temple | 8.9060 98.5260 | religious 2 40m wildlife steps | 20 | | | Macaques gather at a shrine beneath the cliff.

  th-ayutthaya:
    name: Ayutthaya / Ayuthaya
    at: 14.3550 100.5700
    fame: 4
    summary: Brick towers remain from the Siamese capital that was sacked in 1767.
    themes: history
    nights: 1
    months: 11-2
    highs: 32 34 35 36 35 34 33 33 33 32 32 31
    rain: 8 10 40 65 140 130 130 165 250 130 35 10
    room: 38
    airports: DMK BKK
    around: transit
    dishes: river prawns, boat noodles, roti sai mai
    sights: |
      Wat Mahathat Ayutthaya / Ayutthaya Historical Park / Buddha head in tree roots | 14.3570 100.5675 | ruins 5 1h history morning | 80 | Mo-Su 08:00-18:00 | Wat Mahathat (Ayutthaya) | Crouch when photographed beside the head in the roots.
      Wat Phra Si Sanphet | 14.3558 100.5583 | ruins 5 1h history architecture | 80 | Mo-Su 08:00-18:00 | = | Three bell-shaped stupas mark the royal temple.
      Wat Chaiwatthanaram | 14.3430 100.5418 | ruins 5 1h history architecture afternoon | 80 | Mo-Su 08:00-18:00 | = | The riverside towers are best in late light.
      Wat Ratchaburana | 14.3590 100.5678 | ruins 3 40m history steps | 80 | | Wat Ratchaburana, Ayutthaya | The main tower keeps much of its stucco.
      Wat Yai Chai Mongkhon | 14.3455 100.5925 | religious 4 50m history steps | 20 | | = | Rows of robed Buddhas surround a stupa you can climb.
      Wat Lokayasutharam | 14.3555 100.5525 | ruins 2 20m history step-free | 0 | | | A long reclining Buddha lies in the open.
      Bang Pa-In Royal Palace | 14.2325 100.5790 | palace 3 1h30 architecture history step-free | 100 | Mo-Su 08:00-16:00 | = | Thai, Chinese and European pavilions share a water garden.
      Wat Phanan Choeng | 14.3443 100.5788 | religious 3 40m history | 20 | | = | The 19-metre gilded Buddha is older than the city.
      Chao Sam Phraya National Museum | 14.3510 100.5618 | museum 3 1h15 history art indoor | | Tu-Su 09:00-16:00 | = | Gold from the temple crypts is kept here.

  th-kanchanaburi:
    name: Kanchanaburi / River Kwai
    at: 14.0330 99.5200
    fame: 3
    summary: The wartime Death Railway runs from here into hills full of waterfalls.
    themes: history nature
    nights: 2
    months: 11-2
    highs: 33 35 37 38 36 34 34 33 33 32 31 31
    rain: 5 18 35 75 145 90 105 105 220 205 55 7
    room: 38
    airports: BKK DMK
    around: transit
    dishes: jungle curry, river fish, som tam
    sights: |
      Bridge on the River Kwai / River Kwai Bridge / Bridge over the River Kwai | 14.0410 99.5037 | landmark 5 45m history | 0 | | | Walk across, stepping aside for the occasional train.
      Erawan Falls / Erawan National Park / Erawan Waterfall | 14.3690 99.1440 | nature 5 4h nature hiking kids steps bus:1h30 | 420 | | | Seven tiers of green pools climb through the forest.
      Hellfire Pass | 14.3550 98.9530 | museum 4 2h30 history steps bus:1h40 | 160 | Mo-Su 09:00-16:00 | = | An audio guide leads through the cutting that prisoners dug.
      Death Railway / Tham Krasae Viaduct | 14.1045 99.1670 | experience 4 1h30 history views train:1h20 | 200 | | | The train creeps over a wooden trestle above the river.
      Kanchanaburi War Cemetery | 14.0317 99.5256 | landmark 4 30m history step-free | 0 | | = | Almost 7,000 prisoners of war lie here.
      Thailand-Burma Railway Centre | 14.0322 99.5245 | museum 4 1h15 history indoor | 160 | | Thailand–Burma Railway Centre | This is the clearest of the town's war museums.

  th-sukhothai:
    name: Sukhothai
    at: 17.0180 99.7130
    fame: 3
    summary: The first Thai capital's ruins stand among lotus ponds, best seen by bicycle.
    themes: history countryside
    nights: 2
    months: 11-2
    highs: 31 34 36 38 36 34 33 33 33 32 32 31
    rain: 8 10 25 55 190 155 135 185 260 160 30 10
    room: 32
    airports: THS PHS
    around: transit
    dishes: Sukhothai noodles, khao perb, fried banana
    sights: |
      Sukhothai Historical Park / Wat Mahathat Sukhothai | 17.0170 99.7037 | ruins 5 2h30 history architecture kids morning | 200 | | = | Start at the lotus-bud stupa before the heat.
      Wat Si Chum | 17.0270 99.6932 | ruins 5 40m history art | 120 | | | A huge Buddha looks out through a slit in the wall.
      Wat Sa Si | 17.0215 99.7020 | ruins 3 30m history views afternoon | 0 | | | The island temple is covered by the central ticket.
      Wat Si Sawai | 17.0138 99.7025 | ruins 3 30m history architecture | 0 | | | Three Khmer towers are older than the Thai city.
      Wat Saphan Hin | 17.0215 99.6740 | ruins 3 50m history views steps | 120 | | | A slate path climbs to a standing Buddha.
      Si Satchanalai Historical Park | 17.4310 99.7860 | ruins 3 3h history tour:1h10 | 900 | | = | The wooded sister city sees very few visitors.

  th-chiang-rai:
    name: Chiang Rai / Chiangrai
    at: 19.9070 99.8310
    fame: 3
    summary: Artists have built strange new temples in this small northern city near the Mekong.
    themes: art countryside mountains
    nights: 2
    months: 11-2
    highs: 29 32 34 35 33 32 31 31 31 30 29 27
    rain: 20 12 35 95 220 180 320 360 280 125 50 22
    room: 35
    airports: CEI
    around: transit
    dishes: khanom jeen nam ngiao, khao soi, sai ua
    sights: |
      White Temple / Wat Rong Khun | 19.8243 99.7632 | religious 5 1h30 art architecture kids morning | 200 | Mo-Su 08:00-17:00 | Wat Rong Khun | A bridge over grasping hands leads to the mirrored hall.
      Blue Temple / Wat Rong Suea Ten | 19.9234 99.8418 | religious 4 40m art architecture | 0 | | Wat Rong Suea Ten | A white Buddha sits in a sapphire interior.
      Baan Dam Museum / Black House | 19.9920 99.8607 | museum 4 1h15 art architecture | 80 | Mo-Su 09:00-17:00 | = | Dark timber halls are furnished with horns and skins.
      Wat Huay Pla Kang | 19.9490 99.8065 | religious 3 1h views architecture | 40 | | = | A lift rises inside the giant Guanyin.
      Golden Triangle Viewpoint / Sop Ruak | 20.3530 100.0810 | viewpoint 3 2h30 views history tour:1h15 | 1000 | | | Laos and Myanmar face you across the rivers, beside an opium museum.
      Chiang Rai Night Bazaar | 19.9053 99.8340 | market 3 1h15 food shopping evening | 0 | | | Order a clay hotpot in the open-air food court.
      Mekong Slow Boat / Slow boat to Luang Prabang | 19.8900 101.1350 | boat 3 2d nature views ends:la-luang-prabang | 2600 | | | Cross to Huay Xai and sail downstream, sleeping at Pakbeng.
      Singha Park | 19.8530 99.7430 | park 2 2h nature kids | 0 | | | Cycle between tea rows and flower fields.
      Doi Tung / Mae Fah Luang Garden | 20.2880 99.8100 | park 3 3h nature views tour:1h15 | 1100 | | | Royal gardens replaced opium fields on this border ridge.

  th-pai:
    name: Pai
    at: 19.3590 98.4410
    fame: 3
    summary: A backpackers' valley of hot springs and rice fields, 762 bends from Chiang Mai.
    themes: countryside nature mountains wellness
    nights: 3
    months: 11-2
    highs: 28 31 34 36 33 31 30 30 30 30 29 27
    rain: 8 5 18 50 160 140 190 240 200 100 35 12
    room: 30
    airports: CNX
    around: transit
    dishes: khao soi, Shan noodles, Yunnan pork leg
    sights: |
      Pai Canyon | 19.3060 98.4525 | nature 5 1h15 views hiking steps afternoon | 0 | | | The narrow ridges have sheer drops and no rails.
      Tham Lod Cave | 19.5680 98.2790 | nature 4 2h30 nature adventure steps tour:1h15 | 700 | | Tham Lot | Bamboo rafts float through by lantern light.
      Pai Walking Street | 19.3595 98.4435 | market 4 1h30 food shopping evening | 0 | | | Food stalls fill the main street nightly.
      Wat Phra That Mae Yen / Pai White Buddha | 19.3500 98.4560 | religious 3 1h views steps | 0 | | | About 350 steps climb to a sunset view.
      Tha Pai Hot Springs | 19.3070 98.4760 | spa 3 1h30 wellness nature | 300 | | | Forest pools grow hotter as you go upstream.
      Yun Lai Viewpoint | 19.3730 98.3960 | viewpoint 3 1h views morning | 30 | | | Mist fills the valley at dawn in the cool season.
      Boon Ko Ku So Bamboo Bridge | 19.3230 98.3940 | landmark 3 1h nature views kids | 30 | | | The walkway crosses rice fields, green from July to October.
      Mo Paeng Waterfall | 19.3790 98.3750 | nature 2 1h30 nature steps | 100 | | | Smooth rocks slope into bathing pools.

  th-ko-chang:
    name: Ko Chang / Koh Chang
    at: 12.0600 102.2880
    fame: 3
    summary: A big jungle island near Cambodia is reached overland from Bangkok.
    themes: beaches island nature family
    nights: 4
    months: 11-4
    highs: 31 31 32 33 32 31 30 30 30 31 32 31
    rain: 40 75 115 180 400 800 850 900 650 350 80 25
    room: 50
    airports: TDX BKK
    around: transit
    dishes: grilled seafood, tom yum, crab fried rice
    stay: Klong Prao, Kai Bae, White Sand Beach
    sights: |
      Ko Chang White Sand Beach / Hat Sai Khao | 12.104 102.273 | beach 5 4h beaches kids daily | 0 | | | The busiest beach has fire shows after dark.
      Klong Prao Beach | 12.055 102.286 | beach 4 4h beaches kids daily | 0 | | | Long, shallow sands are divided by river mouths.
      Lonely Beach | 12.010 102.291 | beach 3 3h beaches nightlife | 0 | | | Backpackers gather here for sunset.
      Klong Plu Waterfall | 12.068 102.314 | nature 4 2h nature steps kids | 200 | | | A forest path leads to a swimming hole.
      Bang Bao Pier | 11.970 102.313 | neighbourhood 3 1h30 food shopping | 0 | | | Stilt houses and restaurants run out to a lighthouse.
      Ko Rang Snorkelling / Koh Rang | 11.800 102.390 | boat 4 4h diving beaches boat:1h15 season:11-5 | 1000 | | | The marine park has the clearest water nearby.
      Salak Khok Mangroves | 12.037 102.388 | boat 3 1h30 nature kids | 200 | | | Paddle through creeks beside a fishing village.

  th-ko-lipe:
    name: Ko Lipe / Koh Lipe / Lipe
    at: 6.4890 99.3040
    fame: 3
    summary: A tiny island near Malaysia has coral just off its beaches.
    themes: beaches island diving romance
    nights: 4
    months: 11-4
    highs: 32 33 33 33 32 31 31 31 30 31 31 31
    rain: 25 35 100 170 240 230 260 300 340 340 200 70
    room: 80
    airports: HDY LGK
    around: transit
    dishes: barbecued fish, roti, massaman curry
    sights: |
      Ko Lipe Sunrise Beach | 6.491 99.309 | beach 5 4h beaches diving kids daily | 0 | | | Snorkel from the sand at high tide.
      Ko Lipe Pattaya Beach | 6.486 99.301 | beach 4 3h beaches nightlife daily | 0 | | | Boats and bars share the softest sand.
      Ko Lipe Sunset Beach | 6.492 99.298 | beach 3 2h beaches views afternoon | 0 | | | A small cove faces west.
      Ko Lipe Walking Street | 6.488 99.304 | market 3 1h30 food shopping evening | 0 | | | Seafood grills line the lane across the island.
      Ko Hin Ngam and Jabang Reef | 6.515 99.265 | boat 5 5h diving nature boat:30m season:11-5 | 800 | | | Longtails visit soft corals and an islet of black pebbles.
      Ko Adang Chado Cliff / Koh Adang | 6.516 99.308 | hike 4 2h30 hiking views strenuous boat:15m | 400 | | | A hot climb gives a view of all Lipe.

  th-hua-hin:
    name: Hua Hin / Huahin
    at: 12.5700 99.9570
    fame: 3
    summary: The royal seaside resort suits families and is drier than the islands.
    themes: beaches family food wellness
    nights: 3
    months: 12-8
    highs: 30 31 32 33 33 33 33 33 32 31 30 29
    rain: 15 15 50 45 110 80 95 75 120 250 105 10
    room: 60
    airports: BKK HHQ
    around: transit
    dishes: grilled prawns, crab curry, mango sticky rice
    sights: |
      Hua Hin Beach | 12.564 99.963 | beach 5 4h beaches kids daily | 0 | | | Five kilometres of sand run south from town.
      Hua Hin Night Market | 12.5713 99.9555 | market 4 1h30 food shopping evening | 0 | | | Seafood is grilled along the street.
      Cicada Market | 12.5342 99.9658 | market 3 2h shopping food evening | 0 | Fr-Su 16:00-23:00 | | Craft stalls and musicians fill a garden.
      Khao Takiab | 12.514 99.981 | viewpoint 3 1h30 views steps | 0 | | | Mind the monkeys at the headland temple.
      Hua Hin Railway Station | 12.5673 99.9547 | landmark 3 30m architecture history | 0 | | | The old station keeps its royal waiting room.
      Phraya Nakhon Cave / Khao Sam Roi Yot | 12.199 100.012 | hike 5 3h30 nature hiking strenuous morning tour:1h | 1500 | | | Late morning sun falls on a pavilion inside the cave.
      Kui Buri National Park / Kui Buri | 12.140 99.640 | safari 4 3h wildlife kids afternoon tour:1h30 | 2200 | | | Wild elephants come out to graze most afternoons.

  th-pattaya:
    name: Pattaya / Jomtien
    at: 12.9300 100.8830
    fame: 3
    summary: A brash resort near Bangkok mixes adult nightlife with big family attractions.
    themes: nightlife beaches family
    nights: 3
    months: 11-4
    highs: 31 31 32 33 33 32 32 31 31 31 31 30
    rain: 15 15 55 65 145 120 100 100 205 215 60 10
    room: 45
    airports: BKK UTP
    around: transit
    dishes: grilled seafood, som tam, tom yum
    sights: |
      Sanctuary of Truth | 12.9728 100.8890 | landmark 5 2h architecture art steps | 500 | | = | Carvers are still at work on the vast wooden hall.
      Ko Lan / Koh Larn | 12.925 100.778 | beach 5 5h beaches kids boat:45m | 100 | | Ko Lan | The water is much clearer than on the mainland.
      Jomtien Beach | 12.888 100.874 | beach 4 3h beaches kids daily | 0 | | | The longer, quieter beach lies south of the headland.
      Nong Nooch Tropical Garden | 12.7660 100.9330 | park 4 4h nature family kids | 600 | | | Formal gardens share a valley with model dinosaurs.
      Pattaya Walking Street | 12.9260 100.8725 | neighbourhood 3 1h30 nightlife night | 0 | | | The neon strip of clubs is for adults only.
      Pattaya Big Buddha / Wat Phra Yai Pattaya | 12.9143 100.8686 | religious 3 1h views steps | 0 | | | A gilded Buddha sits on the hill between the bays.

  th-khao-lak:
    name: Khao Lak / Khaolak
    at: 8.6650 98.2500
    fame: 3
    summary: Long, quiet beaches face the Similan and Surin islands.
    themes: beaches family diving nature
    nights: 4
    months: 11-4
    highs: 32 33 34 34 32 31 31 31 30 31 31 31
    rain: 35 40 110 200 440 400 430 540 590 500 250 60
    room: 75
    airports: HKT
    around: transit
    dishes: yellow fish curry, grilled seafood, khanom chin
    sights: |
      Nang Thong Beach | 8.645 98.245 | beach 5 4h beaches kids daily | 0 | | | Dark boulders dot the main beach.
      Bang Niang Beach | 8.670 98.242 | beach 4 3h beaches daily | 0 | | | Small restaurants face the sunset.
      Pakarang Coconut Beach | 8.735 98.230 | beach 3 3h beaches kids | 0 | | | The sand is paler north of the cape.
      Surin Islands / Ko Surin | 9.430 97.870 | boat 5 5h diving nature boat:1h45 season:11-4 | 3500 | | | Shallow reefs give some of Thailand's best snorkelling.
      Police Boat 813 Tsunami Memorial | 8.6665 98.2545 | landmark 3 45m history | 0 | | | The boat lies where the 2004 wave left it.
      Khao Lak-Lam Ru National Park | 8.627 98.239 | hike 3 2h hiking nature steps | 200 | | | A forest path reaches a small cove.
      Takua Pa Old Town | 8.829 98.365 | neighbourhood 3 1h30 history architecture | 0 | | | Tin traders' shophouses line a sleepy street.
      Similan Islands / Similans | 8.6650 97.6480 | boat 5 5h diving beaches boat:1h45 season:11-4 | 3000 | | | Granite islands have the clearest water in Thailand.

areas:
  thai-islands:
    name: Thai Islands / Thailand's islands / Southern Thailand / South Thailand
    stops: th-ko-samui th-ko-phi-phi th-phuket th-ko-tao th-ao-nang th-ko-phangan th-ko-lanta th-ko-lipe

  andaman-coast:
    name: Andaman Coast / Thai Andaman Coast
    months: 11-4
    stops: th-ao-nang th-phuket th-ko-phi-phi th-ko-lanta th-khao-sok th-khao-lak th-ko-lipe

  gulf-of-thailand:
    name: Gulf of Thailand / Samui Archipelago
    months: 1-9
    stops: th-ko-samui th-ko-tao th-ko-phangan

  northern-thailand:
    name: Northern Thailand / North Thailand / Nordthailand
    months: 11-2
    stops: th-chiang-mai th-chiang-rai th-pai th-sukhothai

  eastern-thailand:
    name: Eastern Thailand / East Thailand
    stops: th-ko-chang th-pattaya

links: |
  th-bangkok th-chiang-mai | night-train 13h | 28
  th-bangkok th-ayutthaya | train 1h15 | 2
  th-bangkok th-kanchanaburi | train 2h40 | 3
  th-bangkok th-kanchanaburi | bus 2h45 | 4
  th-ayutthaya th-kanchanaburi | bus 3h | 11
  th-ayutthaya th-chiang-mai | night-train 12h | 27
  th-ayutthaya th-sukhothai | bus 6h | 10
  th-bangkok th-sukhothai | bus 7h | 11
  th-sukhothai th-chiang-mai | bus 5h30 | 9
  th-chiang-mai th-chiang-rai | bus 3h30 | 8
  th-chiang-mai th-pai | bus 3h30 | 5
  th-chiang-mai th-pai | car 3h
  th-phuket th-ko-phi-phi | ferry 2h | 16
  th-ao-nang th-ko-phi-phi | ferry 2h | 14
  th-ko-phi-phi th-ko-lanta | ferry 1h15 | 14
  th-ao-nang th-ko-lanta | ferry 2h15 | 15 | 11-4
  th-ao-nang th-ko-lanta | bus 3h | 12
  th-phuket th-ko-lanta | ferry 2h30 | 38 | 11-4
  th-phuket th-ao-nang | ferry 2h15 | 22 | 11-4
  th-phuket th-ao-nang | bus 3h30 | 10
  th-phuket th-khao-sok | bus 4h | 10
  th-ao-nang th-khao-sok | bus 3h | 11
  th-khao-sok th-ko-samui | ferry 5h30 | 20
  th-khao-sok th-ko-phangan | ferry 6h30 | 23
  th-ao-nang th-ko-samui | ferry 5h30 | 23
  th-ao-nang th-ko-phangan | ferry 6h30 | 26
  th-phuket th-ko-samui | ferry 7h30 | 27
  th-ko-samui th-ko-phangan | ferry 30m | 9
  th-ko-samui th-ko-tao | ferry 2h | 19
  th-ko-phangan th-ko-tao | ferry 1h15 | 16
  th-bangkok th-ko-tao | ferry 10h | 37
  th-bangkok kh-siem-reap | transfer 8h30 | 30
  th-bangkok la-vientiane | night-train 12h | 27
  th-bangkok th-ko-chang | ferry 7h | 22
  th-bangkok th-hua-hin | train 3h30 | 10
  th-bangkok th-hua-hin | bus 3h30 | 9
  th-bangkok th-pattaya | bus 2h30 | 4
  th-pattaya th-ko-chang | ferry 6h | 20
  th-ko-lipe my-langkawi | ferry 1h30 | 35 | 10-5
  th-ko-lipe th-ko-lanta | ferry 3h | 50 | 11-4
  th-ko-lipe th-ko-phi-phi | ferry 4h30 | 65 | 11-4
  th-ko-lipe th-ao-nang | ferry 6h30 | 32
  th-phuket th-khao-lak | transfer 2h | 15
  th-khao-lak th-khao-sok | bus 1h30 | 8
  th-khao-lak th-ao-nang | bus 3h | 12
