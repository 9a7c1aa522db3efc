currency: USD
months: 6-9 12-2
stops: rw-volcanoes-national-park rw-kigali

destinations:
  rw-kigali:
    name: Kigali
    at: -1.9500 30.0750
    fame: 3
    summary: An orderly capital on many hills, with the main memorial to the 1994 genocide.
    themes: city history art
    nights: 2
    months: 6-9 12-2
    highs: 27 28 27 26 26 27 27 28 28 27 26 27
    rain: 77 95 115 155 90 20 11 32 70 105 115 80
    room: 90
    airports: KGL
    around: transit
    dishes: brochettes, isombe, sambaza
    sights: |
      Kigali Genocide Memorial | -1.9310 30.0605 | museum 5 2h history indoor | 0 | | = | Some 250,000 victims are buried beside a harrowing exhibition.
      Kimironko Market | -1.9497 30.1263 | market 3 1h shopping food | 0 | | | Tailors make up printed cloth within hours.
      Nyamirambo | -1.9750 30.0480 | neighbourhood 3 2h30 food history | 25 | | | Local women lead walks ending in a home-cooked lunch.
      Inema Arts Centre | -1.9430 30.0920 | gallery 2 45m art | 0 | | | Resident painters work beside the gallery.
      Akagera National Park / Akagera | -1.8800 30.7100 | safari 4 6h wildlife tour:2h30 | 250 | | | Lions and rhinos have been returned to lakeside savannah.
      Nyungwe Forest / Nyungwe National Park | -2.4790 29.2000 | hike 4 3d wildlife hiking strenuous | 850 | | | Track chimpanzees and cross a high canopy walkway.

  rw-volcanoes-national-park:
    name: Volcanoes National Park Rwanda / Musanze / Kinigi / Parc National des Volcans
    at: -1.4400 29.5950
    fame: 4
    summary: Mountain gorillas live on bamboo-covered volcanoes an easy drive from Kigali.
    themes: wildlife hiking mountains
    nights: 3
    months: 6-9 12-2
    highs: 21 21 21 20 20 20 21 21 21 21 20 20
    rain: 100 125 170 210 160 55 30 70 135 170 170 115
    room: 260
    airports: KGL
    around: driver
    dishes: brochettes, roast potatoes, isombe
    sights: |
      Rwanda Gorilla Trekking | -1.4600 29.5150 | hike 5 5h wildlife hiking strenuous morning | 1500 | | | The permit buys one hour with a family; the minimum age is fifteen.
      Golden Monkey Tracking | -1.4150 29.5600 | hike 4 3h wildlife steps morning | 100 | | | An easier walk finds troops in the bamboo.
      Dian Fossey's Grave / Karisoke | -1.4740 29.4860 | hike 3 5h hiking history strenuous | 75 | | | A muddy trail reaches her old research camp.
      Mount Bisoke | -1.4600 29.4820 | hike 3 6h hiking views strenuous | 75 | | = | The summit holds a crater lake.
      Dian Fossey Gorilla Fund Campus | -1.4390 29.5850 | museum 3 1h30 science wildlife indoor kids | 20 | | | An exhibition explains decades of gorilla research.
      Lake Kivu / Gisenyi | -1.7050 29.2600 | beach 3 3h beaches views tour:1h30 | 50 | | | A sandy lakefront makes a rest after trekking.

links: |
  rw-kigali rw-volcanoes-national-park | transfer 2h45 | 60
