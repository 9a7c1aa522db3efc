currency: USD
months: 12-4
stops: mv-north-male-atoll mv-south-ari-atoll mv-baa-atoll mv-maafushi mv-male

destinations:
  mv-north-male-atoll:
    name: North Malé Atoll / North Male Atoll / Kaafu Atoll
    at: 4.2695 73.4920
    fame: 5
    summary: One-island resorts with overwater villas lie a speedboat ride from the airport.
    themes: beaches island romance diving surfing
    nights: 6
    months: 12-4
    highs: 30 31 32 32 31 31 31 30 30 30 30 30
    rain: 90 45 65 125 220 170 170 185 220 225 225 220
    room: 650
    airports: MLE
    around: transit
    dishes: mas huni, garudhiya, grilled reef fish
    sights: |
      North Malé Resort Beach and Lagoon | 4.2690 73.4910 | beach 5 5h beaches wellness kids daily | 0 | | | Each resort has its own island, so choose yours with care.
      North Malé House Reef Snorkelling | 4.2710 73.4940 | experience 5 2h diving wildlife kids daily | 0 | | | Turtles and reef sharks patrol the drop-off.
      Banana Reef | 4.2390 73.5320 | boat 4 3h30 diving wildlife morning | 150 | | = | Overhangs and schooling fish mark one of the first dive sites.
      Lankan Manta Point | 4.2790 73.5570 | boat 4 3h30 diving wildlife season:5-11 | 150 | | | Mantas queue at a cleaning station on the outer reef.
      North Malé Dolphin Cruise | 4.2900 73.5200 | boat 3 2h wildlife views kids afternoon | 70 | | | Spinner dolphins leave the atoll towards sunset.
      Himmafushi | 4.3090 73.5710 | neighbourhood 2 2h shopping history boat:30m | 60 | | = | Dress modestly for a walk round a working island.
      Thulusdhoo Surf Breaks / Thulusdhoo | 4.3730 73.6540 | beach 3 3h surfing boat:40m season:3-10 | 70 | | Thulusdhoo | Cokes and Chickens break over shallow coral.

  mv-south-ari-atoll:
    name: South Ari Atoll / Ari Atoll / Dhigurah
    at: 3.5330 72.9270
    fame: 4
    summary: Resorts and a few village islands sit beside a reef with whale sharks all year.
    themes: diving beaches island romance wildlife
    nights: 5
    months: 12-4
    highs: 30 31 32 32 31 31 31 30 30 30 30 30
    rain: 95 50 65 130 230 165 175 190 220 230 220 205
    room: 620
    airports: MLE
    around: transit
    dishes: mas huni, tuna curry, fihunu mas
    sights: |
      South Ari Resort Beach and Lagoon | 3.5340 72.9280 | beach 5 5h beaches wellness kids daily | 0 | | | Seaplanes fly only in daylight, so land in Malé by mid-afternoon.
      South Ari Whale Shark Trip | 3.4700 72.8500 | boat 5 4h wildlife diving morning | 120 | | | Stay well clear of the sharks and watch for boats.
      Dhigurah Sandbank | 3.5120 72.9170 | beach 4 3h beaches views kids | 0 | | | The long island tapers to a spit at low tide.
      Kudarah Thila | 3.5580 72.9200 | boat 4 3h30 diving wildlife | 150 | | | Snappers swarm over a pinnacle swept by current.
      Rangali Manta Point | 3.5950 72.7180 | boat 4 4h diving wildlife season:12-4 | 130 | | | Mantas gather on the western side in the dry season.

  mv-baa-atoll:
    name: Baa Atoll
    at: 5.1570 73.1310
    fame: 3
    summary: A biosphere reserve of costly resorts is known for its summer manta gatherings.
    themes: beaches island romance diving wildlife
    nights: 5
    months: 12-4 7-10
    highs: 30 31 32 32 32 31 31 30 30 30 30 30
    rain: 65 35 45 95 225 210 210 200 200 215 190 150
    room: 850
    airports: MLE DRV
    around: transit
    dishes: garudhiya, mas riha, hedhikaa
    sights: |
      Baa Resort Beach and Lagoon | 5.1580 73.1290 | beach 5 5h beaches wellness kids daily | 0 | | | The sea is calmest and clearest from January to April.
      Hanifaru Bay | 5.1730 73.1450 | boat 5 3h wildlife diving season:6-11 | 150 | | | Only snorkelling is allowed among the feeding mantas.
      Baa House Reef Snorkelling | 5.1600 73.1320 | experience 4 2h diving wildlife kids daily | 0 | | | Ask about currents before swimming past the lagoon.
      Dhonfanu Thila | 5.1800 73.1200 | boat 3 3h30 diving wildlife | 150 | | | Divers rise through a swim-through in the pinnacle.
      Thulhaadhoo | 5.0230 72.8400 | neighbourhood 2 2h art shopping boat:1h | 100 | | | Craftsmen turn and lacquer wooden boxes.

  mv-maafushi:
    name: Maafushi / South Malé Atoll / South Male Atoll
    at: 3.9420 73.4900
    fame: 3
    summary: The main guesthouse island offers the same sea cheaply, with no alcohol ashore.
    themes: beaches island diving
    nights: 4
    months: 12-4
    highs: 30 31 32 32 31 31 31 30 30 30 30 30
    rain: 90 45 65 125 220 170 170 185 220 225 225 220
    room: 85
    airports: MLE
    around: transit
    dishes: mas huni with roshi, kulhi boakibaa, grilled fish
    sights: |
      Maafushi Bikini Beach | 3.9455 73.4905 | beach 4 4h beaches kids daily | 0 | | | Swimwear is allowed only on this screened beach.
      South Malé Snorkel and Sandbank Trip | 3.9150 73.4600 | boat 5 5h diving beaches wildlife kids | 35 | | | Boats visit two reefs and stop for lunch on a sandbank.
      Vaavu Nurse Sharks and Shipwreck / Vaavu Atoll | 3.5950 73.5000 | boat 4 4h wildlife diving boat:1h15 | 70 | | | Snorkel among nurse sharks and over a half-sunk hull.
      Gulhi Beach / Gulhi | 3.9900 73.5090 | beach 4 4h beaches kids boat:15m | 20 | | Gulhi | The smaller neighbour has a better lagoon.
      Kandooma Thila | 3.9050 73.4790 | boat 4 3h30 diving wildlife | 110 | | | Experienced divers see grey reef sharks and eagle rays.
      South Malé Resort Day Visit | 3.8500 73.4560 | beach 3 7h beaches food boat:25m | 130 | | | A day pass usually covers lunch, drinks and the pool.

  mv-male:
    name: Malé / Male / Hulhumalé
    at: 4.1755 73.5093
    fame: 2
    summary: The tightly packed capital suits a night between a flight and a boat.
    themes: city island
    nights: 1
    months: 12-4
    highs: 30 31 32 32 31 31 31 30 30 30 30 30
    rain: 90 45 65 125 220 170 170 185 220 225 225 220
    room: 90
    airports: MLE
    around: transit
    dishes: hedhikaa, mas huni, garudhiya
    sights: |
      Malé Old Friday Mosque / Hukuru Miskiy | 4.1779 73.5124 | religious 4 30m history architecture | 0 | | Malé Friday Mosque | The walls of 1658 are carved from coral.
      Malé Fish Market | 4.1797 73.5085 | market 4 40m food afternoon | 0 | | | Tuna come straight off the boats.
      National Museum of the Maldives | 4.1772 73.5103 | museum 3 1h history indoor | 10 | Su-Th 10:00-16:00 | National Museum (Maldives) | Sultans' regalia and Buddhist relics stand by Sultan Park.
      Hulhumalé Beach | 4.2130 73.5455 | beach 3 2h30 beaches kids | 0 | | Hulhumalé | Cover up on this public beach near the airport.
      Villingili / Vilimalé | 4.1735 73.4850 | neighbourhood 2 2h beaches boat:10m | 1 | | | A short ferry reaches shaded, nearly car-free lanes.

links: |
  mv-male mv-north-male-atoll | ferry 30m | 80
  mv-male mv-maafushi | ferry 40m | 23
  mv-male mv-south-ari-atoll | flight 30m | 250
  mv-male mv-south-ari-atoll | ferry 2h | 60
  mv-male mv-baa-atoll | flight 35m | 290
  mv-north-male-atoll mv-maafushi | ferry 1h45 | 105
  mv-north-male-atoll mv-south-ari-atoll | flight 2h | 330
  mv-north-male-atoll mv-baa-atoll | flight 2h | 370
  mv-south-ari-atoll mv-baa-atoll | flight 2h30 | 540
