currency: USD
months: 12-4
stops: lk-sigiriya lk-kandy lk-ella lk-galle lk-yala lk-mirissa lk-nuwara-eliya lk-colombo

destinations:
  lk-sigiriya:
    name: Sigiriya / Habarana
    at: 7.9500 80.7500
    fame: 4
    summary: A palace on a rock is the base for ancient capitals and wild elephants.
    themes: history wildlife nature
    nights: 3
    months: 1-9
    highs: 29 31 34 34 33 33 33 33 33 32 30 29
    rain: 120 75 65 170 90 15 40 35 90 250 300 280
    room: 60
    airports: CMB
    around: transit
    dishes: rice and curry, hoppers, buffalo curd with treacle
    sights: |
      Sigiriya Rock / Lion Rock / Sigiriya Rock Fortress / Löwenfelsen | 7.9570 80.7600 | ruins 5 3h history views strenuous morning | 35 | | Sigiriya | Climb the 1,200 steps early, before heat and queues.
      Pidurangala Rock | 7.9660 80.7620 | viewpoint 4 2h views hiking strenuous morning | 3 | | Pidurangala Vihara | A final scramble gives the view of Lion Rock.
      Dambulla Cave Temple / Dambulla | 7.8567 80.6492 | religious 5 1h45 art history steps | 10 | | Dambulla cave temple | Five painted caves hold some 150 Buddhas.
      Polonnaruwa / Gal Vihara | 7.9470 81.0015 | ruins 4 4h history architecture tour:1h15 | 50 | | Polonnaruwa Vatadage | Cycle between the medieval ruins to the rock-cut Buddhas.
      Minneriya National Park / Minneriya | 8.0300 80.8500 | safari 4 4h wildlife kids afternoon | 60 | | | Drivers pick whichever nearby park the elephant herds are in.
      Anuradhapura / Sri Maha Bodhi | 8.3500 80.3964 | ruins 4 5h history architecture tour:1h30 | 55 | | Ruwanwelisaya | Pilgrims in white circle giant stupas and the sacred tree.
      Ritigala | 8.1100 80.6600 | ruins 2 1h30 history nature steps tour:50m | 18 | | = | Stone paths lead through a ruined forest monastery.

  lk-kandy:
    name: Kandy
    at: 7.2930 80.6380
    fame: 4
    summary: The last royal capital guards a tooth of the Buddha beside its lake.
    themes: history nature
    nights: 2
    months: 1-4 7-9
    highs: 28 30 31 31 30 29 28 28 28 29 28 28
    rain: 90 70 90 190 140 130 125 105 140 280 290 195
    room: 55
    airports: CMB
    around: transit
    dishes: rice and curry, kottu roti, string hoppers
    sights: |
      Temple of the Tooth / Temple of the Sacred Tooth Relic / Sri Dalada Maligawa / Zahntempel | 7.2936 80.6413 | religious 5 1h45 history architecture steps | 7 | Mo-Su 05:30-20:00 | = | Come for a drummed offering, with knees and shoulders covered.
      Peradeniya Botanical Gardens | 7.2710 80.5960 | park 4 2h30 nature kids step-free | 12 | Mo-Su 07:30-17:00 | Royal Botanical Gardens, Peradeniya | Fruit bats hang above the palm avenues and orchid house.
      Kandy Lake | 7.2910 80.6420 | park 3 1h views nature | 0 | | = | Monitor lizards bask by the lakeside path.
      Kandyan Dance Show | 7.2925 80.6435 | show 3 1h art kids evening | 7 | | | An hour of drumming ends with fire-walking.
      Bahirawakanda Buddha | 7.2955 80.6305 | viewpoint 3 45m views steps | 1 | | | Stairs behind the white statue overlook the town.
      Udawattakele Forest | 7.2990 80.6430 | nature 2 1h45 nature wildlife | 3 | | Udawattakele Forest Reserve | Shaded trails start just behind the temple.
      Ambuluwawa Tower | 7.1615 80.5470 | viewpoint 3 1h30 views adventure steps tour:1h | 22 | | | The outside spiral stair narrows alarmingly near the top.
      Knuckles Range | 7.4000 80.8100 | hike 3 5h hiking nature strenuous tour:1h30 | 65 | | | Guides lead through cloud forest and rice terraces.
      Lankatilaka Temple | 7.2340 80.5650 | religious 2 1h history architecture steps | 2 | | Lankatilaka Vihara | The white fourteenth-century shrine stands on bare rock.

  lk-nuwara-eliya:
    name: Nuwara Eliya
    at: 6.9700 80.7680
    fame: 3
    summary: A chilly colonial hill station is surrounded by Ceylon tea.
    themes: countryside hiking mountains
    nights: 2
    months: 1-4
    highs: 20 21 22 23 21 19 19 19 19 20 20 20
    rain: 110 75 70 150 170 170 165 145 165 230 220 185
    room: 65
    airports: CMB
    around: transit
    dishes: Ceylon tea, vadai, rice and curry
    sights: |
      Horton Plains / World's End | 6.8020 80.8060 | hike 5 3h30 hiking views nature steps morning tour:1h15 | 55 | | Horton Plains National Park | Reach the cliff by nine, before the cloud does.
      Pedro Tea Estate | 6.9790 80.8050 | experience 4 1h15 food views steps | 2 | | | A short factory tour ends with tea above the fields.
      Adam's Peak / Sri Pada | 6.8094 80.4994 | hike 4 7h hiking views strenuous morning tour:2h30 season:12-5 | 45 | | = | Pilgrims climb 5,500 lit steps through the night for sunrise.
      Gregory Lake | 6.9570 80.7790 | park 3 1h15 nature kids | 2 | | Lake Gregory (Nuwara Eliya) | Pedal boats and ponies draw weekend families.
      Hakgala Botanical Garden | 6.9260 80.8210 | park 2 1h30 nature | 12 | | = | Roses and tree ferns grow beneath a crag.
      Ramboda Falls | 7.0560 80.6960 | nature 3 1h nature views steps | 1 | | = | The falls drop beside the Kandy road.

  lk-ella:
    name: Ella
    at: 6.8740 81.0470
    fame: 4
    summary: A hill village has easy walks, tea slopes and the island's best railway views.
    themes: hiking nature mountains countryside
    nights: 3
    months: 1-9
    highs: 24 25 27 27 27 27 27 27 27 26 25 24
    rain: 140 80 110 200 120 45 60 70 120 270 280 220
    room: 50
    airports: CMB
    around: transit
    dishes: kottu roti, lamprais, coconut roti
    sights: |
      Nine Arch Bridge / Nine Arches Bridge | 6.8768 81.0608 | landmark 5 1h30 views architecture steps kids morning | 0 | | Nine Arch Bridge, Demodara | Ask for train times before walking down through the tea.
      Little Adam's Peak | 6.8650 81.0630 | hike 5 2h hiking views steps kids | 0 | | | A short stepped path gives views through Ella Gap.
      Ella Rock | 6.8520 81.0470 | hike 4 4h30 hiking views strenuous morning | 3 | | | Follow the railway, then climb through eucalyptus.
      Ravana Falls | 6.8410 81.0545 | nature 3 40m nature | 0 | | = | The cascade is beside the road to the coast.
      Lipton's Seat | 6.7805 81.0155 | viewpoint 4 2h views food morning tour:1h15 | 18 | | | The tea merchant's lookout is above Dambatenne factory.
      Diyaluma Falls | 6.7330 81.0310 | nature 3 3h nature hiking adventure steps tour:1h30 | 22 | | = | Rock pools sit above a 220-metre drop.

  lk-yala:
    name: Yala / Yala National Park / Tissamaharama / Tissa
    at: 6.2790 81.2880
    fame: 4
    summary: Dry coastal scrub gives Asia's best odds of seeing a leopard.
    themes: safari wildlife nature
    nights: 2
    months: 12-8
    highs: 31 31 32 32 32 32 32 32 31 31 31 30
    rain: 70 45 60 100 60 25 25 25 50 140 220 130
    room: 80
    airports: CMB
    around: driver
    dishes: buffalo curd with treacle, lake fish curry, pol sambol
    sights: |
      Yala Safari / Yala Leopard Safari | 6.3700 81.5000 | safari 5 5h wildlife kids daily morning season:11-8 | 70 | | Yala National Park | Jeeps crowd sightings, and the main block often shuts in September.
      Udawalawe National Park / Udawalawe | 6.4600 80.8900 | safari 4 4h wildlife kids tour:1h30 | 85 | | = | Wild elephants are all but certain throughout the year.
      Bundala National Park | 6.1900 81.2200 | safari 3 4h wildlife morning | 50 | | = | Lagoons hold crocodiles and wintering waders, with few jeeps.
      Kataragama Temple | 6.4190 81.3335 | religious 3 1h45 history evening | 0 | | Kataragama temple | Buddhists and Hindus bring fruit to the evening offering.
      Tissa Wewa | 6.2890 81.2870 | nature 2 1h wildlife views afternoon | 0 | | | Egrets and fruit bats trade roosts at dusk.

  lk-mirissa:
    name: Mirissa / Weligama
    at: 5.9470 80.4580
    fame: 3
    summary: Palm-lined bays offer beginners' surf and whale boats in winter.
    themes: beaches surfing wildlife
    nights: 3
    months: 12-4
    highs: 30 30 31 31 31 30 29 29 29 29 30 30
    rain: 75 65 80 140 230 170 140 155 210 270 260 145
    room: 60
    airports: CMB
    around: transit
    dishes: fish ambul thiyal, devilled prawns, stuffed roti
    dayTrips: lk-galle lk-tangalle
    sights: |
      Mirissa Beach | 5.9440 80.4590 | beach 5 4h beaches nightlife kids daily season:11-4 | 0 | | Mirissa | Tables and fish grills move onto the sand at dusk.
      Mirissa Whale Watching | 5.9480 80.4490 | boat 4 5h wildlife morning season:11-4 | 55 | | | Blue whales are not assured; choose a boat that keeps its distance.
      Weligama Beach | 5.9720 80.4350 | beach 4 3h surfing beaches kids daily | 0 | | Weligama | Soft waves over sand suit a first surf lesson.
      Coconut Tree Hill | 5.9415 80.4680 | viewpoint 3 40m views steps morning | 0 | | | Palms lean from a small red headland.
      Secret Beach Mirissa | 5.9435 80.4500 | beach 3 2h30 beaches steps season:11-4 | 0 | | | Rocks shelter a shallow pool behind the harbour hill.

  lk-galle:
    name: Galle / Unawatuna
    at: 6.0280 80.2170
    fame: 4
    summary: A walled Dutch port has swimming beaches a tuk-tuk ride away.
    themes: history beaches romance
    nights: 3
    months: 12-4
    highs: 29 30 31 31 30 29 29 29 29 29 29 29
    rain: 85 70 110 205 290 190 165 185 255 320 300 175
    room: 80
    airports: CMB
    around: transit
    dishes: crab curry, egg hoppers, watalappan
    eat: Pedlar Street, Old Dutch Hospital
    stay: Galle Fort, Unawatuna
    sights: |
      Galle Fort | 6.0265 80.2170 | neighbourhood 5 3h history architecture shopping afternoon | 0 | | = | Walk the ramparts to the lighthouse before sunset.
      Unawatuna Beach | 6.0090 80.2480 | beach 4 4h beaches kids daily season:11-4 | 0 | | Unawatuna | A reef shelters the curved bay.
      Dalawella Beach | 5.9990 80.2650 | beach 4 3h beaches wildlife kids season:11-4 | 0 | | | Turtles feed in the shallow lagoon.
      Jungle Beach and Peace Pagoda | 6.0180 80.2390 | beach 3 2h30 beaches views steps season:11-4 | 0 | | | A path drops from the white stupa to a cove.
      Hikkaduwa Beach / Hikkaduwa | 6.1320 80.1000 | beach 3 4h beaches surfing diving season:11-4 | 0 | | Hikkaduwa | Reef breaks and dive schools line the old resort.
      Koggala Stilt Fishermen | 5.9870 80.3300 | experience 2 40m views afternoon | 3 | | | The men now mostly pose for a fee.
      Sinharaja Forest Reserve / Sinharaja | 6.3800 80.4800 | hike 3 4h wildlife hiking steps tour:2h30 | 70 | | | Wear leech socks for the guided rainforest walk.
      Bentota Beach / Bentota | 6.4230 79.9950 | beach 3 4h beaches kids train:1h15 season:11-4 | 3 | | Bentota | A broad spit separates the sea from river water sports.

  lk-colombo:
    name: Colombo
    at: 6.9200 79.8480
    fame: 3
    summary: The capital is worth a day for its bazaar, temples and food.
    themes: city food history
    nights: 1
    months: 12-4
    highs: 31 31 32 32 31 31 30 30 30 30 30 31
    rain: 70 75 115 250 340 190 125 120 240 370 340 160
    room: 70
    airports: CMB
    around: transit
    dishes: lagoon crab curry, lamprais, isso vadai, kottu roti
    sights: |
      Gangaramaya Temple | 6.9167 79.8566 | religious 4 1h15 art history | 2 | | = | The ticket includes the lake shrine of Seema Malaka.
      Galle Face Green | 6.9250 79.8445 | park 4 1h food views kids step-free evening | 0 | | = | Kites and snack carts come out at sunset.
      Pettah Market and Red Mosque | 6.9385 79.8518 | market 4 1h30 shopping food architecture | 0 | | Jami Ul-Alfar Mosque | Each street has its trade around the striped mosque.
      National Museum of Colombo | 6.9100 79.8610 | museum 3 1h30 history art indoor | 5 | | = | The Kandyan throne and ancient bronzes are here.
      Lotus Tower | 6.9270 79.8583 | viewpoint 3 1h views indoor step-free | 20 | | = | The deck looks over the port and Beira Lake.
      Negombo | 7.2090 79.8310 | market 2 3h food beaches morning tour:50m | 18 | | | The fishing town by the airport dries its catch on the sand.
      Colombo Fort and Dutch Hospital | 6.9335 79.8437 | neighbourhood 3 1h15 history food | 0 | | Old Colombo Dutch Hospital | Restaurants fill the courtyards of a colonial hospital.
      Independence Memorial Hall | 6.9041 79.8677 | landmark 2 30m history architecture | 0 | | = | Stone lions guard a Kandyan-style pavilion.

  lk-trincomalee:
    name: Trincomalee / Nilaveli / Uppuveli / Trinco
    at: 8.6100 81.2180
    fame: 2
    summary: The east coast's beaches are calm when the south has its monsoon.
    themes: beaches diving wildlife
    nights: 3
    months: 4-9
    highs: 28 30 31 33 35 35 35 34 34 32 29 28
    rain: 130 90 50 50 60 25 60 85 110 220 360 340
    room: 55
    airports: CMB
    around: transit
    dishes: Jaffna crab curry, pittu, dosa
    sights: |
      Nilaveli Beach | 8.6970 81.1930 | beach 5 4h beaches kids daily season:3-10 | 0 | | Nilaveli | The long pale beach is rarely busy.
      Pigeon Island | 8.7220 81.2040 | boat 4 3h30 diving wildlife morning season:3-10 | 45 | | Pigeon Island National Park | Snorkellers see blacktip sharks in the shallows.
      Uppuveli Beach | 8.6110 81.2200 | beach 4 4h beaches kids daily season:3-10 | 0 | | | Most guesthouses and beach bars are here.
      Koneswaram Temple | 8.5825 81.2453 | religious 4 1h30 history views steps | 0 | | = | Walk past Fort Frederick's deer to the cliff-top shrine.
      Marble Beach | 8.5120 81.2110 | beach 3 3h beaches kids season:3-10 | 1 | | | The air force looks after this still bay.

  lk-arugam-bay:
    name: Arugam Bay / Arugam
    at: 6.8420 81.8320
    fame: 2
    summary: A one-street surf village fills up from May to September.
    themes: surfing beaches wildlife
    nights: 3
    months: 5-9
    highs: 29 30 31 32 34 34 34 34 33 32 30 29
    rain: 250 120 65 70 45 15 30 30 60 150 280 310
    room: 45
    airports: CMB
    around: transit
    dishes: kottu roti, grilled fish, rice and curry
    sights: |
      Arugam Bay Main Point | 6.8390 81.8390 | beach 5 4h surfing beaches daily season:4-10 | 0 | | Arugam Bay | The long right-hander is for confident surfers.
      Whiskey Point | 6.9130 81.8500 | beach 4 3h surfing beaches morning season:4-10 | 0 | | | Gentler waves suit learners.
      Elephant Rock Beach | 6.8050 81.8250 | beach 3 2h30 beaches views surfing afternoon | 0 | | | Climb the rock for sunset, and avoid the lagoon's crocodiles.
      Kumana National Park | 6.5700 81.6800 | safari 4 4h wildlife tour:1h | 65 | | | Yala's quiet neighbour has nesting birds and leopards.

  lk-tangalle:
    name: Tangalle / Tangalla
    at: 6.0270 80.7960
    fame: 3
    summary: Coves and empty surf beaches lie between Mirissa and Yala.
    themes: beaches surfing wildlife wellness
    nights: 3
    months: 12-4
    highs: 30 30 31 31 31 30 30 30 30 30 30 29
    rain: 65 50 60 95 125 100 70 85 110 165 200 115
    room: 60
    airports: CMB
    around: transit
    dishes: fish ambul thiyal, hoppers, buffalo curd
    sights: |
      Goyambokka Beach | 6.012 80.786 | beach 5 4h beaches daily | 0 | | | Rocks partly shelter a palm-fringed cove.
      Hiriketiya Beach / Hiriketiya | 5.963 80.708 | beach 5 4h surfing beaches daily | 0 | | | A horseshoe bay has waves for beginners.
      Medaketiya Beach | 6.033 80.805 | beach 3 2h beaches | 0 | | | Walk the long sands, but beware the undertow.
      Rekawa Turtle Beach | 6.044 80.860 | nature 4 2h30 wildlife night | 12 | | | Wardens lead small groups to nesting turtles.
      Mulkirigala Rock Temple | 6.122 80.737 | religious 4 2h history art views steps | 2 | | | Painted cave shrines climb a tall crag.
      Hummanaya Blowhole | 5.978 80.738 | nature 2 45m nature steps | 2 | | | The spout is highest in the summer swell.

areas:
  cultural-triangle:
    name: Cultural Triangle / Sri Lanka Cultural Triangle
    stops: lk-sigiriya lk-kandy

  sri-lanka-hill-country:
    name: Sri Lanka Hill Country / Sri Lanka Tea Country / Kandy to Ella Train
    by: train
    route: lk-kandy lk-nuwara-eliya lk-ella

  sri-lanka-south-coast:
    name: Sri Lanka South Coast / Southern Sri Lanka
    months: 12-4
    stops: lk-galle lk-mirissa lk-yala lk-tangalle

  sri-lanka-east-coast:
    name: Sri Lanka East Coast
    months: 5-9
    stops: lk-trincomalee lk-arugam-bay

links: |
  lk-colombo lk-kandy | train 2h45 | 5
  lk-colombo lk-sigiriya | transfer 3h45 | 35
  lk-sigiriya lk-kandy | transfer 2h30 | 25
  lk-kandy lk-ella | train 6h45 | 8
  lk-kandy lk-nuwara-eliya | train 4h15 | 7
  lk-kandy lk-nuwara-eliya | transfer 2h45 | 25
  lk-nuwara-eliya lk-ella | train 3h | 6
  lk-ella lk-yala | transfer 2h | 22
  lk-ella lk-galle | transfer 3h30 | 38
  lk-ella lk-mirissa | transfer 3h | 35
  lk-yala lk-mirissa | transfer 2h | 28
  lk-yala lk-galle | transfer 2h20 | 32
  lk-mirissa lk-galle | bus 1h | 1
  lk-galle lk-colombo | train 2h20 | 3
  lk-sigiriya lk-trincomalee | transfer 2h15 | 25
  lk-ella lk-arugam-bay | transfer 3h | 30
  lk-trincomalee lk-arugam-bay | transfer 5h | 50
  lk-mirissa lk-tangalle | transfer 1h10 | 12
  lk-tangalle lk-yala | transfer 1h30 | 18
  lk-ella lk-tangalle | transfer 3h | 30
