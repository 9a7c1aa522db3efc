currency: USD
months: 5-11
stops: mz-vilankulo mz-tofo

destinations:
  mz-vilankulo:
    name: Vilankulo / Vilanculos / Bazaruto Archipelago
    at: -22.0000 35.3220
    fame: 3
    summary: Dhows sail from this beach town to dune islands and clear reefs.
    themes: beaches diving island romance
    nights: 4
    months: 5-11
    highs: 31 31 30 29 27 26 25 25 27 28 29 30
    rain: 150 170 110 50 32 25 18 16 15 32 65 125
    room: 120
    airports: VNX
    around: transit
    dishes: matapa, peri-peri prawns, crab curry
    sights: |
      Bazaruto Island / Bazaruto | -21.7900 35.4800 | beach 5 5h beaches views boat:50m | 95 | | | Climb the great dune above swirling sandbanks.
      Two Mile Reef | -21.8100 35.5000 | boat 4 3h diving wildlife boat:1h | 110 | | | Turtles are common, and dugongs are occasionally seen on the way.
      Magaruque Island | -21.9700 35.4250 | beach 4 5h beaches diving boat:1h | 70 | | = | Drift along a rock ledge full of fish.
      Benguerra Island | -21.8600 35.4300 | beach 3 4h beaches boat:40m | 90 | | = | Flamingos feed on the tidal flats.
      Vilankulo Beach | -22.0080 35.3250 | beach 4 3h beaches surfing kids daily | 0 | | | The shallow bay suits kitesurfing at high tide.

  mz-tofo:
    name: Tofo / Praia do Tofo / Tofo Beach
    at: -23.8550 35.5450
    fame: 3
    summary: A sandy village known for manta rays, whale sharks and surf.
    themes: diving beaches surfing wildlife
    nights: 4
    months: 5-11
    highs: 31 31 30 29 27 25 25 25 26 27 29 30
    rain: 135 140 110 75 58 52 42 28 28 42 80 115
    room: 65
    airports: INH
    around: transit
    dishes: matapa, grilled prawns, peri-peri chicken
    sights: |
      Tofo Ocean Safari | -23.8900 35.5650 | boat 5 2h30 wildlife diving | 55 | | | Snorkellers look for whale sharks, with humpbacks passing in winter.
      Tofo Main Beach | -23.8500 35.5440 | beach 5 4h beaches surfing kids daily | 0 | | | The sheltered corner suits beginners.
      Tofinho Point | -23.8670 35.5540 | beach 3 2h surfing views | 0 | | | A right-hand reef break draws experienced surfers.
      Barra Beach | -23.7920 35.5150 | beach 3 3h beaches | 0 | | | Calmer water lies beyond the lighthouse.
      Inhambane | -23.8650 35.3830 | neighbourhood 3 2h history architecture | 0 | | = | The sleepy port has an old cathedral and a market.

links: |
  mz-tofo mz-vilankulo | transfer 5h | 70
