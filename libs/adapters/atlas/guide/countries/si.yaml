currency: EUR
months: 5-9
stops: si-ljubljana si-bled si-piran si-bovec

destinations:
  si-ljubljana:
    name: Ljubljana / Lubiana / Liubliana
    at: 46.0511 14.506
    fame: 4
    summary: A small capital with a car-free riverside centre and easy buses to the lakes and caves.
    themes: city food history
    nights: 2
    months: 5-10
    highs: 4 7 12 17 22 26 28 27 22 16 9 4
    rain: 68 82 80 98 110 125 120 125 160 150 145 110
    room: 120
    airports: LJU
    around: transit
    dishes: Carniolan sausage, štruklji, potica
    dayTrips: si-bled si-piran
    sights: |
      Ljubljana Castle | 46.049 14.5085 | landmark 5 1h45 history views family kids | 19 | Mo-Su 10:00-18:00 | = | Walk or take the funicular; it stays open later in summer.
      Triple Bridge and Prešeren Square | 46.0512 14.5062 | landmark 5 30m architecture kids step-free | 0 | | Triple Bridge | The natural start for a walk along the river.
      Ljubljana Central Market | 46.0513 14.5098 | market 4 45m food kids morning step-free | 0 | Mo-Sa 07:00-14:00 | = | Restaurants set up stalls on Fridays from spring to autumn.
      Dragon Bridge | 46.052 14.5104 | landmark 3 10m architecture kids step-free | 0 | | Dragon Bridge (Ljubljana) | Four copper dragons guard the end of the market.
      Ljubljana Cathedral | 46.0507 14.5082 | religious 3 25m art architecture indoor | 3 | | = | Look at the bronze doors before the frescoes.
      Tivoli Park | 46.055 14.495 | park 3 1h15 nature family kids step-free | 0 | | Tivoli City Park | The main avenue doubles as a photo gallery.
      Ljubljana Old Town | 46.0475 14.506 | neighbourhood 4 1h30 food nightlife shopping kids evening | 0 | | | Café tables line both banks in the evening.
      Metelkova | 46.0568 14.5168 | neighbourhood 2 1h art nightlife evening | 0 | | = | Painted former barracks house alternative clubs.
      National Gallery of Slovenia | 46.0538 14.5003 | gallery 2 1h15 art indoor step-free | 10 | Tu-Su 10:00-18:00 | = | See the Slovene Impressionists and the original Robba fountain.
      Postojna Cave / Postojna | 45.7828 14.2037 | nature 5 2h nature indoor kids bus:1h | 46 | | = | A train carries you into the caverns, where it is 10 degrees.
      Predjama Castle | 45.8158 14.1268 | palace 4 1h30 history kids steps tour:1h | 40 | | = | The castle is built into a cave mouth near Postojna.
      Velika Planina | 46.2970 14.6520 | hike 3 4h hiking views kids car:50m season:5-10 | 30 | | = | A cable car rises to shingled herders' huts.

  si-bled:
    name: Bled / Lake Bled / Bleder See / Lac de Bled
    at: 46.3685 14.1100
    fame: 5
    summary: An island church and a cliff castle sit at the edge of the Julian Alps.
    themes: nature romance hiking mountains
    nights: 3
    months: 5-10
    highs: 3 6 11 15 20 24 26 26 20 15 8 3
    rain: 70 80 90 115 120 145 145 145 165 175 180 115
    room: 150
    airports: LJU
    around: transit
    dishes: Bled cream cake, lake trout, žganci
    sights: |
      Bled Island | 46.3622 14.0900 | boat 5 1h45 views history kids steps | 32 | | = | Oarsmen row you to the church's 99 steps.
      Bled Castle | 46.3697 14.1006 | landmark 4 1h30 history views steps | 19 | | = | Its terrace is 130 metres above the water.
      Lake Bled Shore Walk | 46.3630 14.1020 | nature 4 2h nature views kids step-free | 0 | | Lake Bled | The level circuit is six kilometres long.
      Vintgar Gorge | 46.3935 14.0855 | hike 5 3h nature hiking steps morning season:4-10 | 15 | | = | Book a slot for the one-way boardwalk.
      Lake Bohinj / Bohinj / Triglav National Park | 46.2820 13.8700 | nature 5 4h nature beaches kids | 0 | | = | The larger, wilder lake is good for summer swimming.
      Ojstrica Viewpoint | 46.3590 14.0830 | viewpoint 4 1h15 views hiking strenuous morning | 0 | | | A short, steep scramble gives the classic view.
      Vogel Cable Car | 46.2640 13.8410 | viewpoint 3 2h30 views hiking | 33 | | Vogel Ski Resort | The top station faces Triglav across Lake Bohinj.
      Savica Waterfall | 46.2925 13.7970 | nature 3 1h30 nature steps season:4-11 | 4 | | | About 550 steps lead to the lookout.
      Radovljica | 46.3410 14.1735 | neighbourhood 2 1h30 history food | 0 | | = | The old square has a museum of painted beehives.

  si-bovec:
    name: Bovec / Soča Valley
    at: 46.3380 13.5520
    fame: 3
    summary: The base for rafting and walking beside the emerald Soča.
    themes: adventure nature hiking mountains
    nights: 2
    months: 5-9
    highs: 4 7 12 16 21 25 27 27 22 16 9 4
    rain: 150 140 170 210 230 220 200 200 290 350 400 230
    room: 110
    airports: LJU TRS
    around: car
    dishes: Soča trout, frika, Kobarid štruklji
    sights: |
      Soča River Rafting / Soča River | 46.3000 13.5000 | experience 5 3h adventure nature season:4-10 | 70 | | | The water is highest in spring and always cold.
      Great Soča Gorge | 46.3380 13.6480 | nature 4 2h nature hiking steps | 0 | | | The Soča Trail follows the rim of a narrow slot.
      Vršič Pass | 46.4350 13.7440 | viewpoint 5 2h30 views hiking season:5-10 | 0 | | = | Fifty hairpins cross to Kranjska Gora.
      Kozjak Waterfall | 46.2610 13.5920 | nature 4 1h30 nature kids steps | 5 | | | The fall drops into a half-closed chamber.
      Tolmin Gorges | 46.2000 13.7410 | nature 3 2h nature steps season:3-11 | 10 | | | A loop of stairs and bridges follows two rivers.
      Kobarid Museum | 46.2470 13.5800 | museum 3 1h15 history indoor | 10 | | | It tells of the mountain front in the First World War.
      Virje Waterfall | 46.3350 13.5140 | nature 2 50m nature steps | 0 | | | Mossy streams fall into a green pool near town.

  si-piran:
    name: Piran / Pirano
    at: 45.5285 13.5685
    fame: 3
    summary: A small Venetian port fills a point on Slovenia's short coast.
    themes: romance history beaches food
    nights: 2
    months: 5-10
    highs: 9 10 14 18 23 27 30 29 25 19 14 10
    rain: 55 60 58 65 75 80 58 75 120 110 120 85
    room: 130
    airports: TRS LJU
    around: transit
    dishes: sea bass in salt, mussels buzara, fuži
    sights: |
      Tartini Square | 45.5286 13.5684 | neighbourhood 5 1h30 architecture food step-free | 0 | | = | The oval square was once the inner harbour.
      Walls of Piran | 45.5283 13.5722 | viewpoint 4 45m views history steps evening | 3 | | = | The towers overlook the whole red-roofed point.
      St George's Church in Piran | 45.5297 13.5680 | religious 3 40m views architecture steps | 3 | | St. George's Parish Church, Piran | Its bell tower copies the one in Venice.
      Škocjan Caves | 45.6630 13.9890 | nature 5 3h nature steps car:50m | 24 | | = | A footbridge crosses a vast underground canyon.
      Sečovlje Salt Pans | 45.4900 13.6050 | nature 3 2h nature wildlife | 7 | | | Salt is still raked by hand in summer.
      Moon Bay at Strunjan | 45.5380 13.6080 | beach 3 3h beaches hiking steps season:5-10 | 0 | | | A stony beach lies under layered cliffs.

areas:
  julian-alps:
    name: Julian Alps / Slovenian Alps / Julische Alpen
    months: 5-10
    stops: si-bled si-bovec

links: |
  si-ljubljana si-bled | bus 1h15 | 6
  si-ljubljana si-piran | bus 2h30 | 11
  si-bled si-bovec | car 1h45
  si-bovec si-piran | car 2h30
  si-ljubljana si-bovec | bus 3h40 | 13
  si-ljubljana it-venice | bus 3h30 | 22
  si-piran hr-rovinj | car 1h20
