currency: USD
months: 11-2
stops: kh-siem-reap kh-phnom-penh kh-koh-rong kh-kampot

destinations:
  kh-siem-reap:
    name: Siem Reap / Angkor / Siem Riep
    at: 13.355 103.855
    fame: 5
    summary: The base for Angkor, where one pass covers the temples; start early and rest at midday.
    themes: history art food
    nights: 3
    months: 11-2
    highs: 32 34 35 36 35 34 33 33 32 31 31 31
    rain: 5 8 30 70 155 200 210 220 270 230 55 10
    room: 42
    airports: SAI
    around: transit
    dishes: fish amok, lok lak, nom banh chok, Khmer curry
    eat: Wat Bo, Kandal Village, Old Market
    stay: Wat Bo, the French Quarter
    sights: |
      Angkor Wat / Angkor Vat / Temples of Angkor / Angkor temples | 13.4125 103.867 | ruins 5 3h history architecture art kids morning steps | 37 | Mo-Su 05:00-17:30 | = | The price is a one-day pass for all the temples; three days cost about 62 dollars.
      Bayon and Angkor Thom / Bayon / Angkor Thom | 13.4412 103.859 | ruins 5 2h30 history architecture kids steps | 0 | Mo-Su 07:30-17:30 | Bayon | Covered by the Angkor pass; see the lower reliefs as well as the faces.
      Ta Prohm / Tomb Raider Temple | 13.4348 103.8893 | ruins 5 1h20 history nature kids steps | 0 | Mo-Su 07:30-17:30 | = | The temple among tree roots is covered by the Angkor pass.
      Banteay Srei | 13.5989 103.963 | ruins 4 1h15 art history steps | 0 | Mo-Su 07:30-17:30 | = | Fine pink carving lies about an hour north, covered by the Angkor pass.
      Preah Khan | 13.462 103.872 | ruins 4 1h15 history nature kids steps | 0 | Mo-Su 07:30-17:30 | = | Long, quieter corridors, covered by the Angkor pass.
      Pre Rup | 13.435 103.9206 | ruins 3 50m history views afternoon steps | 0 | Mo-Su 05:00-19:00 | = | One of the few temples open for sunset on the Angkor pass.
      Angkor National Museum | 13.3666 103.8602 | museum 3 1h30 history art indoor step-free | 12 | Mo-Su 08:30-18:00 | = | A cool midday stop that explains the carvings.
      Phare Circus | 13.353 103.839 | experience 4 1h20 art family indoor kids evening | 18 | | | Book ahead for the evening show by a Cambodian arts school.
      Pub Street and Old Market | 13.3548 103.8548 | neighbourhood 3 1h20 nightlife food shopping evening | 0 | | | The lanes alongside are quieter for dinner.
      Kampong Phluk / Tonlé Sap / Tonle Sap floating villages | 13.2090 103.9730 | boat 4 2h30 nature views steps afternoon tour:1h season:7-2 | 30 | | | Boats pass stilt houses and flooded forest on the great lake.
      Beng Mealea | 13.4760 104.2290 | ruins 3 2h history adventure steps tour:1h15 | 30 | | = | Walkways cross a collapsed temple left to the forest.
      Phnom Kulen | 13.5690 104.1080 | nature 3 4h nature history steps tour:1h30 | 48 | | | The sacred plateau has a waterfall and a carved riverbed.
      APOPO Visitor Centre | 13.3830 103.8810 | experience 3 1h science wildlife kids | 10 | | | Giant rats show how they sniff out landmines.
      Battambang Bamboo Train / Battambang | 13.0690 103.2160 | experience 2 4h history family tour:3h | 60 | | | Ride a motorised bamboo platform along the railway through rice fields.
      Phnom Bakheng | 13.4238 103.8562 | ruins 3 1h30 views history steps afternoon | 0 | | = | Only 300 people are let onto the top for sunset.
      Neak Pean and Ta Som | 13.4631 103.8947 | ruins 3 1h15 history nature | 0 | | Neak Pean | A causeway crosses the reservoir to an island shrine.
      Bakong / Roluos Group | 13.3359 103.9741 | ruins 2 1h30 history steps | 0 | | Bakong | Angkor's first sandstone temple mountain is covered by the pass.

  kh-phnom-penh:
    name: Phnom Penh
    at: 11.5660 104.9290
    fame: 4
    summary: The riverside capital holds the royal palace and the record of the Khmer Rouge years.
    themes: history city food
    nights: 2
    months: 11-2
    highs: 32 33 35 35 35 34 33 33 32 31 31 31
    rain: 12 7 35 80 120 140 150 175 245 255 105 30
    room: 45
    airports: KTI KTI
    around: transit
    dishes: kuy teav, bai sach chrouk, fish amok, lok lak
    eat: Bassac Lane, Tuol Tom Poung
    stay: Riverside, BKK1
    sights: |
      Phnom Penh Royal Palace / Silver Pagoda | 11.5637 104.9312 | palace 5 1h45 history architecture | 10 | | Royal Palace of Cambodia | Cover shoulders and knees; it may shut over lunch.
      Tuol Sleng Genocide Museum / S-21 / Tuol Sleng | 11.5494 104.9177 | museum 5 2h history steps | 10 | Mo-Su 08:00-17:00 | = | The school turned prison is harrowing and not for children.
      Choeung Ek / Killing Fields | 11.4844 104.9020 | landmark 5 1h45 history | 6 | Mo-Su 08:00-17:30 | = | Survivors narrate the audio guide around the mass graves.
      National Museum of Cambodia | 11.5657 104.9292 | museum 4 1h30 art history indoor | 10 | Mo-Su 08:00-17:00 | = | Angkor's finest statues surround a garden court.
      Wat Phnom | 11.5761 104.9231 | religious 3 40m history steps | 1 | | = | The city is named after this small temple hill.
      Phsar Thmei / Phnom Penh Central Market | 11.5696 104.9210 | market 3 1h shopping architecture indoor | 0 | | Central Market, Phnom Penh | Stalls radiate from a yellow Art Deco dome.
      Russian Market / Tuol Tom Poung Market | 11.5405 104.9148 | market 3 1h shopping food | 0 | | | Hot, narrow aisles sell silk, clothes and noodles.
      Sisowath Quay | 11.5690 104.9310 | neighbourhood 3 1h30 views food evening step-free | 0 | | = | Sunset boats leave from the promenade.

  kh-kampot:
    name: Kampot
    at: 10.6080 104.1790
    fame: 3
    summary: A slow river town lies among pepper farms, near the crab shacks of Kep.
    themes: countryside food nature
    nights: 2
    months: 11-3
    highs: 31 32 32 33 33 32 31 31 31 31 31 31
    rain: 15 25 70 120 190 230 280 340 250 250 110 35
    room: 30
    airports: KTI KOS
    around: transit
    dishes: pepper crab, grilled squid, durian
    sights: |
      Kampot Pepper Farms | 10.6150 104.3200 | experience 5 3h food nature tour:45m | 15 | | | Growers near Secret Lake give tours and tastings.
      Bokor National Park / Bokor Hill Station | 10.6230 104.0260 | nature 4 3h30 history views tour:1h | 20 | | Bokor Hill Station | French ruins stand in the mist a thousand metres up.
      Kep Crab Market / Kep | 10.4825 104.2930 | market 4 2h30 food beaches tour:45m | 12 | | | Crab is hauled from the sea and fried with green pepper.
      Kampot Riverfront | 10.6075 104.1780 | neighbourhood 3 1h30 architecture food evening | 0 | | | Sunset boats leave from beside the old shophouses.
      Kampot Green Cathedral | 10.6430 104.1600 | boat 3 2h nature kids | 6 | | | Kayak a river loop roofed by palms.
      Phnom Chhngok Cave | 10.6620 104.2700 | religious 2 1h history nature steps | 1 | | | A seventh-century brick shrine stands inside the cave.

  kh-koh-rong:
    name: Koh Rong / Koh Rong Island / Ko Rong
    at: 10.6670 103.2720
    fame: 3
    summary: White beaches and glowing plankton lie a short ferry ride from Sihanoukville.
    themes: beaches island nightlife
    nights: 3
    months: 11-4
    highs: 31 31 32 32 32 31 30 30 30 30 31 31
    rain: 30 35 80 140 300 450 520 600 460 330 130 45
    room: 55
    airports: KOS KTI
    around: transit
    dishes: barbecued fish, pepper squid, fish amok
    sights: |
      Sok San Beach / Koh Rong Long Beach | 10.6900 103.2450 | beach 5 4h beaches kids daily | 0 | | | Several kilometres of white sand face the sunset.
      Long Set Beach / 4K Beach | 10.6800 103.2870 | beach 4 4h beaches kids daily | 0 | | | The water is calm, but bring repellent for sandflies.
      Saracen Bay / Koh Rong Sanloem / Koh Rong Samloem | 10.5950 103.3100 | beach 4 4h beaches kids boat:30m | 12 | | Koh Rong Sanloem | The quieter sister island has a wide, shallow bay.
      Koh Toch Village | 10.6660 103.2730 | neighbourhood 3 1h30 nightlife food evening | 0 | | | Barbecues and bars cluster round the piers.
      Koh Rong Plankton Boat Trip | 10.6620 103.2800 | boat 3 3h diving nature evening | 12 | | | The water sparkles best on moonless nights.

links: |
  kh-siem-reap kh-phnom-penh | bus 6h | 14
  kh-phnom-penh kh-kampot | bus 3h15 | 9
  kh-phnom-penh kh-koh-rong | ferry 4h30 | 26
  kh-kampot kh-koh-rong | ferry 4h | 21
  kh-kampot vn-phu-quoc | ferry 5h | 28
