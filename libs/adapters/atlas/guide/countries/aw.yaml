currency: USD
months: 1-9
stops: aw-aruba

destinations:
  aw-aruba:
    name: Aruba / Oranjestad
    at: 12.5650 -70.0450
    fame: 4
    summary: A dry, breezy island of white beaches, south of most hurricanes.
    themes: beaches island family romance
    nights: 6
    months: 1-12
    highs: 30 30 31 32 32 32 32 33 33 32 31 30
    rain: 42 20 10 10 17 17 32 30 45 78 95 80
    room: 290
    airports: AUA
    around: transit
    dishes: keshi yena, pastechi, pan bati
    stay: Eagle Beach, Palm Beach
    sights: |
      Eagle Beach | 12.5500 -70.0575 | beach 5 4h beaches kids daily | 0 | | = | Wind-bent trees stand on the widest sand.
      Palm Beach Aruba | 12.5730 -70.0460 | beach 4 4h beaches kids daily | 0 | | Palm Beach, Aruba | Flat water fronts the tall hotels.
      Arikok National Park / Aruba Natural Pool / Conchi | 12.5000 -69.9300 | nature 5 4h nature adventure steps | 100 | | = | Jeeps cross cactus hills to caves and a sea pool.
      Baby Beach | 12.4140 -69.8810 | beach 4 3h beaches kids | 0 | | Baby Beach, Aruba | Stay inside the shallow lagoon, away from its mouth.
      Antilla Wreck | 12.6020 -70.0580 | boat 4 3h diving | 70 | | SS Antilla (1939) | Catamarans take snorkellers over a scuttled German freighter.
      California Lighthouse | 12.6138 -70.0513 | viewpoint 3 45m views steps afternoon | 5 | | = | It overlooks dunes at the northern tip.
      Oranjestad Centre | 12.5185 -70.0370 | neighbourhood 3 1h30 shopping architecture | 0 | | Oranjestad, Aruba | Pastel gables surround a small Dutch fort.
      San Nicolas Murals | 12.4350 -69.9100 | neighbourhood 3 1h art | 0 | | | Large paintings brighten the old refinery town.
