currency: EUR
months: 4-6 9-10
stops: it-rome it-florence it-venice it-amalfi it-cinque-terre it-naples it-lake-como it-siena it-milan it-bologna

destinations:
  it-agrigento:
    name: Agrigento
    at: 37.311 13.577
    fame: 3
    summary: A plain hill town above the finest Greek temples in Sicily.
    themes: history beaches
    nights: 2
    months: 4-6 9-10
    highs: 15 15 17 19 24 28 31 31 28 24 20 16
    rain: 65 55 45 35 15 5 2 8 40 70 75 80
    room: 95
    airports: PMO CTA
    around: transit
    dishes: pasta con le sarde, cavatelli all'agrigentina, almond pastries
    sights: |
      Valley of the Temples / Valle dei Templi | 37.2897 13.5921 | ruins 5 3h history architecture kids | 17 | Mo-Su 08:30-19:00 | Valle dei Templi | Start at the Temple of Juno and walk downhill; there is little shade.
      Pietro Griffo Archaeological Museum | 37.297 13.5895 | museum 4 1h30 history art indoor | | Mo-Su 09:00-19:00 | | A giant stone figure from the Temple of Zeus stands indoors.
      Scala dei Turchi | 37.29 13.4728 | nature 4 1h20 views nature beaches kids afternoon steps | | | = | Access to the white cliff is limited, so check first or see it from the lookout.
      Kolymbethra Garden | 37.2915 13.584 | park 3 50m nature kids steps | | | | Citrus groves fill an ancient reservoir inside the temple park.
      Via Atenea | 37.3108 13.581 | neighbourhood 3 1h food shopping kids evening | 0 | | | Stepped lanes climb from the old town's main street.
      Agrigento Cathedral | 37.314 13.576 | religious 2 40m architecture views indoor steps | | | = | It stands at the top of the town, under a painted wooden ceiling.
      Santa Maria dei Greci | 37.3128 13.5768 | religious 2 25m history indoor | | | | The small church is built on a Doric temple.
      San Leone Beach | 37.257 13.59 | beach 2 2h beaches family kids afternoon | 0 | | | The town's seaside is a short bus ride away.
      Villa Romana del Casale / Piazza Armerina | 37.3647 14.3346 | ruins 4 2h history art steps car:1h30 | 14 | | = | Walkways cross the mosaic floors of a late Roman mansion.

  it-amalfi:
    name: Amalfi
    at: 40.634 14.603
    fame: 5
    summary: A small port in the middle of its cliff coast; from April to October ferries beat the crowded buses.
    themes: romance beaches hiking food
    nights: 3
    months: 5-6 9-10
    highs: 13 14 16 19 23 27 30 30 27 22 18 14
    rain: 130 110 100 90 55 35 20 35 95 145 175 150
    room: 230
    airports: NAP
    around: transit
    dishes: scialatielli ai frutti di mare, delizia al limone, fried anchovies, limoncello
    stay: Amalfi, Atrani, Ravello
    dayTrips: it-positano it-capri
    sights: |
      Amalfi Cathedral | 40.6345 14.603 | religious 5 1h architecture history indoor kids steps | | Mo-Su 10:00-17:00 | = | The ticket covers the Cloister of Paradise and the crypt of Saint Andrew.
      Villa Cimbrone | 40.6443 14.6111 | park 5 1h30 views nature kids steps | 10 | Mo-Su 09:00-sunset | = | The terrace is a ten-minute walk, with steps, from Ravello's square.
      Villa Rufolo | 40.649 14.612 | palace 4 1h views history kids steps | 8 | Mo-Su 09:00-17:00 | = | Its gardens are the stage of Ravello's summer concerts.
      Path of the Gods / Sentiero degli Dei | 40.6295 14.5395 | nature 4 4h hiking views morning strenuous | 0 | | | Walk from Bomerano to Nocelle; it is exposed, and unsafe after rain.
      Valle delle Ferriere | 40.6465 14.5905 | nature 3 3h20 hiking nature morning strenuous | | | | Climb past ruined mills to waterfalls; the inner reserve needs a ticket.
      Amalfi Paper Museum | 40.6385 14.5995 | museum 3 45m history family indoor kids | | Mo-Su 10:00-18:00 | | A guide runs the old water-driven machines; it opens less in winter.
      Positano Spiaggia Grande | 40.6275 14.487 | neighbourhood 5 3h30 views beaches shopping kids steps | 0 | | | Arrive by ferry for the view, then climb the lanes behind the beach.
      Atrani Village / Atrani | 40.6362 14.6088 | neighbourhood 3 1h architecture food kids evening steps | 0 | | Atrani | A quieter village fifteen minutes' walk from Amalfi.
      Amalfi Marina Grande | 40.6332 14.6042 | beach 3 1h40 beaches kids afternoon | 0 | | | Most of the shingle is let out with sunbeds in summer.
      Emerald Grotto | 40.6148 14.567 | nature 2 45m nature family kids steps | | Mo-Su 09:30-15:00 | Grotta dello Smeraldo | A short rowing-boat visit, cancelled when the sea is rough.
      Ravello | 40.6493 14.6116 | neighbourhood 4 1h views architecture | 0 | | = | The bus climbs from Amalfi in half an hour.
      Paestum / Temples of Paestum | 40.4200 15.0055 | ruins 3 3h history architecture step-free tour:2h | 45 | Mo-Su 08:30-19:30 | = | Three Greek temples stand almost whole on the plain beyond Salerno.

  it-catania:
    name: Catania / Catane
    at: 37.503 15.087
    fame: 3
    summary: A lively Baroque city built of Etna's black lava, with Sicily's busiest airport.
    themes: city food history
    nights: 2
    months: 4-6 9-10
    highs: 16 16 18 21 25 30 33 33 29 25 20 17
    rain: 75 55 45 35 20 8 5 10 55 95 85 85
    room: 95
    airports: CTA
    around: transit
    dishes: pasta alla Norma, arancini, granita with brioche
    eat: La Pescheria, Via Santa Filomena
    dayTrips: it-taormina it-syracuse
    sights: |
      La Pescheria | 37.5018 15.0865 | market 5 1h food kids morning | 0 | Mo-Sa 07:00-14:00 | | The fish market is loudest early, and the floor is wet.
      Catania Cathedral | 37.5025 15.0882 | religious 4 45m architecture history indoor kids | 0 | Mo-Sa 07:30-12:00,16:00-19:00; Su 16:00-19:00 | = | The lava elephant in the square is the city's emblem.
      Benedictine Monastery of Catania | 37.5037 15.0803 | landmark 4 1h30 history architecture indoor steps | 10 | Mo-Su 10:00-17:00 | Monastery of San Nicolò l'Arena | Book the guided tour, which goes down to the kitchens and the lava.
      Roman Theatre of Catania | 37.5029 15.0837 | ruins 3 45m history kids steps | | Mo-Su 09:00-17:00 | | It is hidden in the middle of a block of houses.
      Via Etnea | 37.5075 15.0862 | neighbourhood 4 1h10 shopping food kids evening step-free | 0 | | | The main street points at the volcano; stop for a granita.
      Via Crociferi | 37.5045 15.0848 | neighbourhood 3 30m architecture kids | 0 | | | A short street lined with Baroque churches.
      Castello Ursino | 37.499 15.0847 | landmark 2 40m history kids | | | = | Lava pushed the sea away from this castle in 1669.
      Villa Bellini | 37.5108 15.0845 | park 2 40m nature family kids | 0 | Mo-Su 07:00-20:00 | Giardino Bellini | A shady garden with a view of Etna.
      Aci Trezza | 37.562 15.1615 | neighbourhood 3 2h views food kids afternoon | 0 | | = | Sea stacks stand off this fishing village.

  it-florence:
    name: Florence / Firenze / Florenz / Florencia
    at: 43.7715 11.2542
    fame: 5
    summary: Renaissance art packed into a centre you can cross in half an hour; the main galleries close on Mondays.
    themes: art city history food romance
    nights: 3
    months: 4-6 9-10
    highs: 11 13 16 20 25 29 33 33 27 22 16 12
    rain: 60 65 65 80 70 55 35 45 80 100 115 85
    room: 170
    airports: FLR PSA BLQ
    around: transit
    dishes: bistecca alla fiorentina, ribollita, lampredotto, schiacciata
    eat: Santo Spirito, Sant'Ambrogio, San Frediano
    stay: the historic centre, Oltrarno, Santa Maria Novella
    dayTrips: it-siena it-pisa it-san-gimignano it-chianti it-lucca
    sights: |
      Uffizi Gallery / Uffizi / Birth of Venus / Galleria degli Uffizi | 43.7678 11.2553 | gallery 5 2h45 art indoor step-free | 29 | Tu-Su 08:15-18:30 | Uffizi | Reserve a time and save energy for the lower floor.
      Florence Cathedral and Dome / Duomo / Brunelleschi's Dome / Florence Cathedral / Florence Duomo / Santa Maria del Fiore | 43.7731 11.256 | religious 5 1h45 architecture history views indoor steps | 30 | Mo-Sa 10:15-15:45 | Florence Cathedral | The nave is free; the 463-step dome climb must be booked.
      Accademia Gallery / Accademia / Michelangelo's David / the David / Galleria dell'Accademia | 43.7768 11.2587 | gallery 5 1h10 art indoor step-free | 20 | Tu-Su 08:15-18:50 | Galleria dell'Accademia | Book ahead to see the David without a long wait.
      Ponte Vecchio | 43.768 11.2531 | landmark 4 25m history architecture shopping kids step-free | 0 | | = | See it whole from the Santa Trinita bridge.
      Piazzale Michelangelo | 43.7629 11.265 | viewpoint 4 50m views kids evening | 0 | | = | Arrive well before sunset for a place on the steps.
      Piazza della Signoria | 43.7696 11.2556 | landmark 4 30m art history kids step-free | 0 | | = | The sculpture in the loggia is free to see.
      Palazzo Vecchio | 43.7693 11.2562 | palace 4 1h30 history art indoor | 18 | Mo-We,Fr-Su 09:00-19:00; Th 09:00-14:00 | = | The tower has a separate ticket and shuts in rain.
      Pitti Palace / Palazzo Pitti | 43.7652 11.25 | palace 4 2h15 art history indoor step-free | 19 | Tu-Su 08:15-18:30 | Palazzo Pitti | Concentrate on the Palatine Gallery.
      Boboli Gardens | 43.7625 11.2484 | park 3 1h30 nature views kids steps | 13 | Mo-Su 08:15-16:30 | = | Steep gravel paths; it closes on the first and last Monday of the month.
      Santa Croce | 43.7686 11.2623 | religious 4 1h10 art history indoor step-free | 10 | Mo-Sa 09:30-17:30; Su 12:30-17:30 | Santa Croce, Florence | Michelangelo and Galileo are buried near Giotto's frescoes.
      Bargello | 43.7704 11.258 | museum 3 1h15 art indoor | 12 | Tu-Su 08:15-13:50 | = | Donatello's David stands upstairs; some days have longer hours.
      Medici Chapels | 43.7751 11.2535 | museum 3 55m art architecture indoor | 11 | Tu-Su 08:15-18:50 | = | The entrance is behind San Lorenzo.
      Mercato Centrale | 43.7766 11.2532 | market 3 1h food indoor kids step-free | 0 | Mo-Su 09:00-23:00 | Mercato Centrale, Florence | Produce stalls close after lunch and on Sundays; the food hall stays open.
      Opera del Duomo Museum | 43.7731 11.2579 | museum 3 1h15 art history indoor step-free | 15 | Mo-Su 08:30-19:00 | Museo dell'Opera del Duomo (Florence) | The original baptistery doors are here, covered by the cathedral passes.
      Santa Maria Novella | 43.7746 11.2494 | religious 3 1h art architecture indoor | 8 | Mo-Th,Sa 09:00-17:00; Fr 11:00-17:00; Su 13:00-17:00 | = | Masaccio's Trinity is minutes from the station.
      San Miniato al Monte | 43.7595 11.265 | religious 3 35m architecture views indoor steps | 0 | Mo-Su 09:30-13:00,15:00-19:00 | = | Five minutes above Piazzale Michelangelo and much calmer.
      Oltrarno and Santo Spirito | 43.7668 11.2474 | neighbourhood 3 1h30 food nightlife shopping evening | 0 | | | Workshops give way to aperitivo tables in the square.
      Galileo Museum | 43.7677 11.256 | museum 2 1h10 science history indoor kids step-free | 14 | Mo,We-Su 09:30-18:00; Tu 09:30-13:00 | Museo Galileo | Galileo's telescopes sit among globes and instruments.
      Stibbert Museum | 43.793 11.2553 | museum 2 1h20 history family indoor kids | 10 | Mo-We 10:00-14:00; Fr-Su 10:00-18:00 | = | A procession of armoured horsemen fills a collector's villa.
      Fiesole | 43.8068 11.2927 | neighbourhood 2 2h15 views history kids | 0 | | = | Bus 7 climbs to this hill town and its Roman theatre.

  it-milan:
    name: Milan / Milano / Mailand
    at: 45.464 9.19
    fame: 4
    summary: Italy's capital of fashion and design, with a vast cathedral and the Last Supper, which must be booked far ahead.
    themes: city art food nightlife
    nights: 2
    months: 4-6 9-10
    highs: 7 10 15 19 24 28 31 30 25 18 12 7
    rain: 55 55 60 85 95 75 60 80 90 105 115 65
    room: 170
    airports: MXP LIN BGY
    around: transit
    dishes: risotto alla milanese, cotoletta, ossobuco, panettone
    eat: Navigli, Brera, Porta Romana
    stay: Brera, Porta Venezia, Duomo
    dayTrips: it-lake-como it-lake-maggiore it-verona
    sights: |
      Milan Cathedral / Duomo di Milano / Milan Duomo | 45.4642 9.1916 | religious 5 2h architecture views history indoor kids morning | 26 | Mo-Su 09:00-19:00 | = | Buy the ticket that includes the roof, and cover shoulders and knees.
      The Last Supper / Cenacolo Vinciano / Last Supper | 45.466 9.1706 | gallery 5 45m art history indoor step-free | 15 | Tu-Su 08:15-19:00 | Santa Maria delle Grazie, Milan | The fifteen-minute slots sell out months ahead.
      Galleria Vittorio Emanuele II | 45.4659 9.1899 | landmark 4 30m architecture shopping indoor kids step-free | 0 | | = | The glass-roofed arcade links the cathedral to La Scala.
      Pinacoteca di Brera | 45.472 9.1879 | gallery 4 2h art indoor step-free | 20 | Tu-Su 08:30-19:15 | = | Reserve a slot, and leave time for the streets around it.
      Sforza Castle / Castello Sforzesco | 45.4705 9.1793 | palace 4 1h50 history art indoor kids step-free | 5 | Tu-Su 10:00-17:30 | = | The courtyards are free; the museums hold Michelangelo's last Pietà.
      Navigli | 45.4518 9.174 | neighbourhood 4 1h40 nightlife food kids evening | 0 | | | Canal-side bars serve aperitivo from about six.
      La Scala Museum / La Scala | 45.4675 9.1893 | museum 3 1h art history indoor | 12 | Mo-Su 09:30-17:30 | La Scala | You can look into the auditorium unless there is a rehearsal.
      Parco Sempione | 45.4735 9.176 | park 3 50m nature family kids step-free | 0 | Mo-Su 06:30-21:00 | = | Walk from the castle to the Arch of Peace.
      San Maurizio al Monastero Maggiore | 45.4656 9.1789 | religious 3 35m art indoor | | Tu-Su 10:00-17:30 | = | A plain front hides a church frescoed from floor to vault.
      Basilica of Sant'Ambrogio | 45.4624 9.1758 | religious 3 40m history architecture indoor | 0 | Mo-Sa 10:00-12:00,14:30-18:00; Su 15:00-17:00 | = | The Romanesque church holds the tomb of the city's patron.
      Leonardo da Vinci Science Museum | 45.4626 9.1707 | museum 3 2h30 science family indoor kids step-free | 13 | Tu-Su 09:30-17:00 | Museo Nazionale Scienza e Tecnologia Leonardo da Vinci | It has models of Leonardo's machines, trains and a submarine.
      Quadrilatero della Moda | 45.4683 9.1952 | neighbourhood 2 1h shopping step-free | 0 | Mo-Su 10:00-19:00 | | The fashion houses line Via Monte Napoleone and Via della Spiga.
      Piazza Gae Aulenti | 45.4836 9.19 | neighbourhood 2 50m architecture kids step-free | 0 | | | Cross the park behind it to see the tree-covered Bosco Verticale towers.
      Bergamo Città Alta / Bergamo | 45.7040 9.6628 | neighbourhood 3 4h history architecture views train:1h | 15 | | | A funicular climbs to the upper town inside its Venetian walls.
      San Siro Stadium / San Siro | 45.4781 9.1240 | landmark 2 1h30 family kids | 35 | | San Siro | Tours of the football ground stop on match days.

  it-naples:
    name: Naples / Napoli / Neapel / Nápoles
    at: 40.847 14.252
    fame: 4
    summary: A dense, noisy city with superb food and the best access to Pompeii and Vesuvius.
    themes: city history food art
    nights: 3
    months: 4-6 9-10
    highs: 14 14 17 20 24 28 31 31 27 23 18 15
    rain: 95 85 80 80 50 35 25 30 90 125 155 115
    room: 115
    airports: NAP
    around: transit
    dishes: pizza margherita, sfogliatella, pasta alla genovese, babà
    eat: Via dei Tribunali, Quartieri Spagnoli, Chiaia
    stay: Chiaia, Centro Storico, Via Toledo
    dayTrips: it-capri it-ischia it-sorrento
    sights: |
      Pompeii / Pompei / Pompeji / Pompeya | 40.7497 14.4869 | ruins 5 4h30 history morning steps | 20 | Mo-Su 09:00-17:00 | = | Take the train to Pompei Scavi and bring water and a hat.
      Naples Archaeological Museum / MANN | 40.8534 14.2505 | museum 5 2h30 history art indoor step-free | 20 | Mo,We-Su 09:00-19:30 | National Archaeological Museum, Naples | The finest mosaics and frescoes from Pompeii are kept here.
      Spaccanapoli | 40.8484 14.2555 | neighbourhood 5 1h45 history food architecture kids | 0 | | | Detour to the nativity workshops and the pizzerias on Via dei Tribunali.
      Sansevero Chapel / Veiled Christ | 40.8492 14.2549 | museum 4 40m art indoor | 12 | Mo,We-Su 09:00-19:00 | Cappella Sansevero | Timed tickets sell out days or weeks ahead.
      Herculaneum / Ercolano | 40.806 14.3475 | ruins 4 2h30 history kids steps | 16 | Mo-Su 08:30-17:00 | = | Smaller and better preserved than Pompeii.
      Mount Vesuvius / Vesuvius / Vesuvio | 40.8214 14.426 | nature 4 2h30 hiking views nature steps | 12 | Mo-Su 09:00-15:00 | = | Book the crater path online; bad weather closes it.
      Castel Sant'Elmo | 40.8437 14.239 | viewpoint 3 1h10 views history kids | 5 | Mo-Su 08:30-18:30 | = | Ride a funicular to Vomero for the view of the bay.
      Naples Underground / Napoli Sotterranea | 40.8511 14.2568 | experience 3 1h40 history indoor steps | 15 | Mo-Su 10:00-18:00 | | The tour includes an optional, very narrow passage.
      Piazza del Plebiscito | 40.8359 14.2486 | landmark 3 35m architecture kids step-free | 0 | | = | The Galleria Umberto arcade is round the corner.
      Naples Seafront / Lungomare | 40.83 14.2465 | neighbourhood 3 1h views food kids evening step-free | 0 | | | Join the evening stroll past Castel dell'Ovo.
      Capodimonte Museum | 40.867 14.2505 | gallery 3 2h15 art nature indoor step-free | 15 | Mo,Tu,Th-Su 08:30-19:30 | Museo di Capodimonte | A hilltop gallery in a large free park.
      Royal Palace of Caserta / Reggia di Caserta / Caserta | 41.0732 14.3271 | palace 4 4h history architecture train:50m | 26 | Mo,We-Su 08:30-19:00 | = | The garden runs three kilometres uphill, so take the shuttle.
      Procida / Marina Corricella | 40.7610 14.0290 | neighbourhood 3 4h views beaches steps boat:45m | 38 | | | Pastel houses are stacked above the island's fishing harbour.
      Spanish Quarter of Naples / Quartieri Spagnoli / Maradona Mural | 40.8415 14.2460 | neighbourhood 3 1h food nightlife | 0 | | Quartieri Spagnoli | Steep lanes off Via Toledo lead to the Maradona shrine.

  it-palermo:
    name: Palermo / Palerme
    at: 38.116 13.362
    fame: 4
    summary: Sicily's capital mixes Norman mosaics, worn Baroque streets and loud food markets.
    themes: city food history art
    nights: 3
    months: 4-6 9-10
    highs: 15 15 17 20 24 28 30 31 28 24 20 16
    rain: 85 80 60 50 25 12 5 15 60 95 100 105
    room: 105
    airports: PMO
    around: transit
    dishes: arancine, panelle, pasta con le sarde, sfincione, cannoli
    eat: Ballarò, Kalsa, Vucciria
    stay: Kalsa, Politeama
    dayTrips: it-cefalu
    sights: |
      Palatine Chapel and Norman Palace / Palazzo dei Normanni / Cappella Palatina | 38.111 13.3531 | palace 5 1h40 history art architecture indoor kids morning | 19 | Mo-Sa 08:30-16:30; Su 08:30-12:30 | Cappella Palatina | The royal rooms close when parliament sits, and the chapel during Mass.
      Monreale Cathedral / Monreale | 38.0819 13.2921 | religious 5 1h50 art architecture history indoor kids | | Mo-Sa 09:00-12:45,14:30-17:00; Su 14:30-17:00 | = | Golden mosaics cover the nave; the cloister is worth its ticket too.
      Palermo Cathedral | 38.1144 13.3561 | religious 4 1h architecture history views indoor kids | 0 | Mo-Sa 07:00-19:00; Su 08:00-19:00 | = | The nave is free; the roof and royal tombs need a ticket.
      Ballarò Market | 38.1108 13.362 | market 4 1h10 food kids morning | 0 | Mo-Sa 08:00-17:00; Su 08:00-13:00 | | Come hungry for panelle and arancine.
      Quattro Canti and Piazza Pretoria / Quattro Canti | 38.1157 13.3615 | landmark 4 35m architecture kids step-free | 0 | | Quattro Canti | The Baroque crossroads and the great fountain are a few steps apart.
      La Martorana | 38.1147 13.3629 | religious 4 30m art history indoor morning | | Mo-Sa 09:45-13:00 | Martorana | Its Byzantine mosaics are among the oldest in Sicily.
      Teatro Massimo | 38.1202 13.3572 | landmark 4 50m architecture art indoor kids | 12 | Mo-Su 09:30-17:30 | = | Italy's largest opera house is seen on a short guided tour.
      Capuchin Catacombs of Palermo | 38.1117 13.3392 | museum 3 45m history indoor steps | 5 | Mo-Su 09:00-12:30,15:00-17:00 | Catacombe dei Cappuccini | The clothed mummies include children and can be upsetting.
      Mondello Beach | 38.199 13.328 | beach 3 3h beaches family kids afternoon | 0 | | Mondello | Paid lidos take most of the sand in summer.
      Palazzo Abatellis | 38.1167 13.3711 | gallery 3 1h15 art indoor | | Tu-Sa 09:00-18:30; Su 09:00-13:00 | = | Come for the Triumph of Death and Antonello's Virgin Annunciate.
      Salinas Archaeological Museum | 38.1208 13.3606 | museum 3 1h15 history indoor | | Tu-Sa 09:00-18:00; Su 09:00-13:30 | Regional Archeological Museum Antonino Salinas | The temple carvings from Selinunte are kept here.
      La Vucciria | 38.1175 13.3646 | neighbourhood 3 1h15 nightlife food evening | 0 | | | The old market turns into open-air bars and grills after dark.

  it-rome:
    name: Rome / Roma / Rom
    at: 41.8986 12.4769
    fame: 5
    summary: Ancient ruins, the Vatican and Baroque squares, mostly walkable but needing tickets booked well ahead.
    themes: city history art food romance
    nights: 4
    months: 3-6 9-11
    highs: 13 14 17 20 24 29 32 32 27 23 17 13
    rain: 65 70 60 70 50 35 20 30 75 100 115 85
    room: 170
    airports: FCO CIA
    around: transit
    dishes: carbonara, cacio e pepe, supplì, carciofi alla giudia, saltimbocca
    eat: Trastevere, Testaccio, the Jewish Ghetto, Monti
    stay: Centro Storico, Monti, Prati
    dayTrips: it-naples it-florence
    sights: |
      Colosseum / Colosseo / Coliseum | 41.8902 12.4922 | ruins 5 1h30 history architecture kids step-free | 18 | Mo-Su 08:30-16:30 | = | Named, timed tickets also cover the Forum; it stays open later in summer.
      Vatican Museums / Sistine Chapel / Vatican / the Vatican / Musei Vaticani | 41.9065 12.4536 | museum 5 3h30 art history indoor step-free | 25 | Mo-Sa 08:00-20:00 | = | Book weeks ahead and cover shoulders and knees.
      St Peter's Basilica / San Pietro / St Peter's / Saint Peter's Basilica | 41.9022 12.4539 | religious 5 1h45 art architecture history indoor kids morning step-free | 0 | Mo-Su 07:00-19:00 | St. Peter's Basilica | Security queues are shortest early; papal audiences restrict Wednesday mornings.
      Roman Forum and Palatine Hill / Roman Forum / Palatine Hill / Foro Romano | 41.8925 12.4853 | ruins 5 2h30 history kids steps | 0 | Mo-Su 09:00-16:30 | Roman Forum | Entry needs the Colosseum ticket, which covers it; there is little shade.
      Pantheon | 41.8986 12.4769 | landmark 4 40m history architecture indoor kids step-free | 7 | Mo-Su 09:00-19:00 | Pantheon, Rome | Visits pause for Mass at weekends.
      Trevi Fountain / Fontana di Trevi | 41.9009 12.4833 | landmark 4 25m art architecture kids | 0 | | = | Come early or late; access to the basin's edge may be ticketed.
      Borghese Gallery / Galleria Borghese | 41.9142 12.4921 | gallery 4 2h art indoor | 18 | Tu-Su 09:00-19:00 | Galleria Borghese | Two-hour slots for the Berninis and Caravaggios must be reserved.
      Piazza Navona | 41.8992 12.4731 | landmark 4 30m art architecture kids step-free | 0 | | = | Bernini's river fountain stands in the outline of a Roman stadium.
      Trastevere | 41.8895 12.4705 | neighbourhood 4 2h food nightlife kids evening | 0 | | = | Start at Santa Maria in Trastevere and stay for dinner.
      Spanish Steps / Piazza di Spagna | 41.906 12.4828 | landmark 3 25m architecture shopping kids steps | 0 | | = | Sitting on the steps can bring a fine.
      Castel Sant'Angelo | 41.9031 12.4663 | landmark 4 1h30 history views indoor kids steps | 16 | Tu-Su 09:00-19:30 | = | A spiral ramp climbs through Hadrian's tomb to a roof terrace.
      Capitoline Museums | 41.893 12.4826 | museum 3 2h art history indoor step-free | 18 | Mo-Su 09:30-19:30 | = | The lower gallery opens onto a view of the Forum.
      Villa Borghese Gardens | 41.913 12.485 | park 3 1h30 nature family kids step-free | 0 | | Villa Borghese gardens | Hire a pedal cart or a rowing boat.
      Campo de' Fiori | 41.8956 12.4722 | market 2 30m food shopping kids morning step-free | 0 | Mo-Sa 07:00-14:00 | = | Pair the stalls with a slice from the corner bakery.
      Baths of Caracalla | 41.879 12.4924 | ruins 3 1h15 history architecture kids step-free | 8 | Tu-Su 09:00-16:30 | = | Huge ruins with few crowds.
      Appian Way / Via Appia Antica | 41.8522 12.5207 | ruins 3 2h30 history hiking nature kids steps | 0 | | | Walk or cycle south from the tomb of Cecilia Metella.
      Santa Maria Maggiore | 41.8976 12.4985 | religious 3 45m art history indoor step-free | 0 | Mo-Su 07:00-18:45 | = | Fifth-century mosaics run above the nave columns.
      Basilica of San Clemente | 41.8893 12.4976 | religious 3 1h history indoor steps | 10 | Mo-Sa 09:00-12:30,14:00-18:00; Su 12:00-18:00 | San Clemente, Rome | Book the excavations to descend to an older church and a Mithraic shrine.
      Janiculum Terrace / Gianicolo | 41.8916 12.4614 | viewpoint 3 40m views kids evening | 0 | | Janiculum | Walk up from Trastevere for evening light on the domes.
      Ostia Antica | 41.7558 12.2917 | ruins 3 3h30 history kids steps | 18 | Tu-Su 08:30-16:30 | = | Rome's ancient port is half an hour by local train from Piramide.
      Explora Children's Museum | 41.914 12.4745 | museum 2 1h45 family science indoor kids step-free | 11 | Tu-Su 10:00-18:45 | | Play sessions start at fixed times and need booking.
      Monti | 41.895 12.4912 | neighbourhood 2 1h15 nightlife food shopping evening | 0 | | Monti (rione of Rome) | Wine bars cluster round the fountain square near the Forum.
      St Peter's Square / Piazza San Pietro / Vatican City | 41.9022 12.4572 | landmark 4 25m architecture history kids step-free | 0 | | St. Peter's Square | The Pope usually speaks from his window at noon on Sundays.
      Victor Emmanuel II Monument / Vittoriano / Altare della Patria / Piazza Venezia | 41.8947 12.4831 | landmark 3 45m views history steps | 0 | | Victor Emmanuel II Monument | The lower terraces are free; the roof lift needs a ticket.
      Villa d'Este / Tivoli | 41.9625 12.7961 | park 4 2h architecture nature kids steps train:1h | 22 | | Villa d'Este | Hundreds of Renaissance fountains run down a hillside at Tivoli.
      Catacombs of San Callisto / Catacombs of Rome / Roman Catacombs | 41.8589 12.5111 | ruins 3 1h history indoor steps | 10 | Mo,Tu,Th-Su 09:00-12:00,14:00-17:00 | Catacomb of Callixtus | Guided groups go down to the tombs of early popes.
      Orvieto Cathedral / Orvieto | 42.7170 12.1135 | religious 3 4h art architecture train:1h20 | 30 | | Orvieto Cathedral | A funicular climbs from the station to the clifftop town.

  it-siena:
    name: Siena / Sienna / Sienne
    at: 43.3184 11.3316
    fame: 4
    summary: A brick Gothic hill town, packed for the Palio races on 2 July and 16 August.
    themes: history art wine countryside
    nights: 2
    months: 4-6 9-10
    highs: 9 11 14 18 22 27 31 31 25 20 14 10
    rain: 55 60 60 70 65 55 30 45 80 95 110 75
    room: 125
    airports: FLR PSA
    around: transit
    dishes: pici cacio e pepe, panforte, ricciarelli, wild boar ragù
    dayTrips: it-san-gimignano it-montepulciano it-chianti
    sights: |
      Piazza del Campo | 43.3185 11.3317 | landmark 5 45m history architecture kids | 0 | | = | The sloping brick square is made for sitting.
      Siena Cathedral | 43.3177 11.329 | religious 5 1h20 art architecture indoor | 10 | Mo-Sa 10:30-17:30; Su 13:30-17:30 | = | Do not miss the Piccolomini Library off the nave.
      Torre del Mangia | 43.3183 11.3325 | viewpoint 4 50m views strenuous | 10 | Mo-Su 10:00-16:00 | = | Slots for the narrow climb go early in the day.
      Siena Civic Museum / Palazzo Pubblico | 43.318 11.3322 | museum 4 1h art history indoor | 10 | Mo-Su 10:00-18:00 | Palazzo Pubblico | Check that Lorenzetti's Good Government room is on view.
      Siena Cathedral Museum and Facciatone | 43.3171 11.3299 | museum 3 1h10 art views indoor steps | 16 | Mo-Su 10:30-17:30 | | The combined pass covers Duccio's Maestà and the unfinished façade.
      Santa Maria della Scala | 43.3168 11.3285 | museum 3 1h20 history art indoor | 9 | Mo,We-Su 10:00-17:00 | Santa Maria della Scala, Siena | A frescoed medieval hospital descends several levels.
      Basilica of San Domenico | 43.3198 11.3267 | religious 2 25m history indoor | 0 | Mo-Su 09:00-18:00 | Basilica of San Domenico, Siena | It holds relics of St Catherine and faces the cathedral hill.
      Medici Fortress | 43.3218 11.323 | park 2 40m views family kids evening | 0 | | | Tree-lined ramparts make an easy sunset circuit.
      Monteriggioni | 43.3899 11.2234 | neighbourhood 3 1h15 history views kids | 0 | | = | A tiny village sits inside a complete ring of towers.

  it-syracuse:
    name: Syracuse / Siracusa / Syrakus
    at: 37.061 15.293
    fame: 3
    summary: A great Greek city whose island centre, Ortygia, is the base for Sicily's Baroque south-east.
    themes: history food beaches romance
    nights: 3
    months: 4-6 9-10
    highs: 15 16 17 20 24 28 31 32 28 24 20 17
    rain: 75 55 40 30 15 5 4 10 50 90 95 90
    room: 120
    airports: CTA
    around: transit
    dishes: spaghetti with sea urchin, caponata, almond granita
    stay: Ortygia
    dayTrips: it-catania
    sights: |
      Neapolis Archaeological Park / Ear of Dionysius | 37.0755 15.2765 | ruins 5 2h30 history kids morning steps | 17 | Mo-Su 08:30-16:30 | Greek Theatre of Syracuse | It stays open later in summer, when staging covers part of the Greek theatre.
      Ortygia / Ortigia | 37.0612 15.2945 | neighbourhood 5 2h architecture history food kids | 0 | | = | Wander from the Fountain of Diana through the lanes of the Giudecca.
      Syracuse Cathedral | 37.0596 15.2935 | religious 5 40m architecture history indoor kids | | Mo-Su 09:00-17:30 | Cathedral of Syracuse | The columns of a temple of Athena still stand in its walls.
      Ortygia Market | 37.0651 15.2935 | market 4 1h food kids morning | 0 | Mo-Sa 07:30-13:30 | | Buy a sandwich from the delicatessens at the far end.
      Baroque Noto / Noto | 36.8914 15.0706 | neighbourhood 4 3h architecture food kids | 0 | | Noto | A town rebuilt in golden stone after 1693, under an hour away by bus or train.
      Fountain of Arethusa | 37.0573 15.2929 | landmark 3 30m views history kids evening step-free | 0 | | = | Papyrus grows in the spring beside the harbour promenade.
      Castello Maniace | 37.0535 15.2953 | landmark 3 50m history views kids morning | | | = | Frederick II's fortress guards the tip of the island; some days it closes at lunchtime.
      Paolo Orsi Archaeological Museum | 37.0764 15.2864 | museum 3 1h50 history art indoor step-free | | Tu-Sa 09:00-18:00; Su 09:00-13:00 | Museo archeologico regionale Paolo Orsi | The collection is huge, so start with the Greek rooms.
      Catacombs of San Giovanni | 37.0768 15.2846 | ruins 3 50m history indoor steps | | Tu-Su 09:30-12:30,14:30-17:00 | | Visits are guided, and it may close for some weeks in winter.
      Temple of Apollo in Syracuse | 37.0639 15.2929 | ruins 2 15m history kids step-free | 0 | | Temple of Apollo (Syracuse) | The early Doric ruin is seen from the street.
      Vendicari Nature Reserve | 36.8025 15.096 | nature 3 3h nature beaches hiking kids | | | | Flat paths lead past flamingo lagoons to beaches; you need a car.
      Ragusa Ibla / Ragusa | 36.9266 14.7428 | neighbourhood 4 3h architecture views steps car:1h25 | 0 | | | Long stairways link the upper town to its Baroque older half.
      Modica | 36.8640 14.7614 | neighbourhood 3 2h30 architecture food steps car:1h | 0 | | = | Climb to San Giorgio and taste the grainy local chocolate.

  it-taormina:
    name: Taormina / Taormine
    at: 37.852 15.286
    fame: 4
    summary: A polished Sicilian hill resort between the sea and Etna, busy from Easter to October.
    themes: romance beaches history nature
    nights: 2
    months: 4-6 9-10
    highs: 14 15 17 19 23 28 31 31 27 23 19 16
    rain: 100 80 75 45 25 12 10 20 70 120 115 110
    room: 210
    airports: CTA
    around: transit
    dishes: granita, swordfish rolls, pasta alla Norma, cannoli
    sights: |
      Ancient Theatre of Taormina | 37.8524 15.2922 | ruins 5 1h20 history views kids morning steps | 14 | Mo-Su 09:00-16:00 | Ancient theatre of Taormina | Etna is clearest early; the site stays open until evening in summer.
      Mount Etna / Etna | 37.7 14.999 | nature 5 4h30 nature hiking views morning steps | | Mo-Su 08:30-16:30 | | Take a tour to Rifugio Sapienza and dress warmly; the upper slopes need a guide.
      Corso Umberto | 37.8527 15.287 | neighbourhood 4 1h15 shopping food architecture kids evening step-free | 0 | | | The main street runs from gate to gate and fills for the evening stroll.
      Isola Bella Beach | 37.851 15.2997 | beach 4 2h30 beaches nature kids afternoon steps daily | 0 | | Isola Bella (Sicily) | Ride the cable car down and bring shoes for the pebbles.
      Piazza IX Aprile | 37.8515 15.2858 | viewpoint 3 20m views kids | 0 | | | The terrace looks over the bay to Etna.
      Taormina Public Gardens | 37.8507 15.2903 | park 3 40m nature views kids | 0 | Mo-Su 09:00-18:00 | | Brick follies stand among shady trees above the sea.
      Castelmola Village | 37.8587 15.2776 | viewpoint 3 1h30 views hiking kids steps | 0 | | Castelmola | Take the bus up, try the almond wine and walk down.
      Madonna della Rocca | 37.854 15.284 | viewpoint 2 50m views hiking strenuous | 0 | | | A steep stairway leads to a chapel cut into the rock.
      Alcantara Gorge | 37.8797 15.1735 | nature 3 2h nature kids steps adventure | | | | Wade between basalt walls in summer; the river is very cold.

  it-venice:
    name: Venice / Venezia / Venedig / Venise / Venecia
    at: 45.4371 12.335
    fame: 5
    summary: A car-free city of canals where walks take longer than they look; day visitors pay an access fee on some dates.
    themes: city romance art history
    nights: 3
    months: 3-6 9-10
    highs: 7 9 13 18 22 26 29 29 24 18 13 8
    rain: 45 50 50 70 75 75 60 65 80 80 85 60
    room: 200
    airports: VCE TSF
    around: transit
    dishes: cicchetti, sarde in saor, baccalà mantecato, risotto al nero di seppia
    eat: Cannaregio, San Polo, Dorsoduro
    stay: Dorsoduro, Cannaregio, San Marco
    dayTrips: it-verona
    sights: |
      St Mark's Basilica / Basilica di San Marco | 45.4345 12.3397 | religious 5 1h10 art history architecture indoor steps | 10 | Mo-Sa 09:30-17:00; Su 14:00-17:00 | = | Book online and cover shoulders and knees.
      Doge's Palace / Palazzo Ducale | 45.4337 12.3404 | palace 5 2h15 history art indoor | 30 | Mo-Su 09:00-18:00 | = | The route crosses the Bridge of Sighs to the prisons.
      Grand Canal by Vaporetto / Grand Canal | 45.4408 12.3222 | experience 5 55m architecture views family kids step-free | 10 | | | Ride line 1 from the station to San Marco.
      St Mark's Square / Piazza San Marco | 45.4341 12.338 | landmark 5 35m history architecture kids step-free | 0 | | Piazza San Marco | It empties in the evening; café music adds a surcharge.
      Rialto Bridge / Rialto / Ponte di Rialto | 45.438 12.3359 | landmark 4 20m architecture views kids steps | 0 | | = | The outer walkways have the canal views.
      Gallerie dell'Accademia | 45.4314 12.3281 | gallery 4 1h45 art indoor step-free | 17 | Tu-Su 09:00-19:00 | = | Venetian painting from Bellini to Tiepolo.
      Peggy Guggenheim Collection | 45.4308 12.3315 | gallery 4 1h20 art indoor | 17 | Mo,We-Su 10:00-18:00 | = | Modern art in a low palace with a canal terrace.
      Burano | 45.4853 12.4167 | neighbourhood 4 2h30 architecture views kids | 0 | | = | The painted island is 45 minutes by boat from Fondamente Nove.
      Murano | 45.4565 12.3545 | neighbourhood 3 2h art shopping kids | 0 | | = | Furnaces demonstrate glass-blowing, mostly on weekdays.
      St Mark's Campanile | 45.434 12.339 | viewpoint 3 40m views kids | 15 | Mo-Su 09:30-19:00 | = | A lift goes to the top unless the wind is strong.
      Rialto Market | 45.4396 12.3343 | market 3 35m food kids morning | 0 | Tu-Sa 07:30-13:00 | | Come early for the lagoon fish.
      Scuola Grande di San Rocco | 45.4366 12.3253 | gallery 4 1h art indoor steps | 12 | Mo-Su 09:30-17:30 | = | Use the mirrors to study Tintoretto's ceilings.
      Frari Basilica | 45.4369 12.3266 | religious 3 40m art history indoor | 5 | Mo-Sa 09:00-18:00; Su 13:00-18:00 | Santa Maria Gloriosa dei Frari | Titian's Assumption stands over the altar.
      San Giorgio Maggiore | 45.4293 12.3432 | religious 3 55m architecture views indoor | 0 | Mo-Su 09:00-18:00 | San Giorgio Maggiore (church), Venice | One boat stop from San Marco; the bell tower is ticketed.
      Santa Maria della Salute | 45.4307 12.3347 | religious 3 30m architecture indoor steps | 0 | Mo-Su 09:30-12:00,15:00-17:30 | = | Continue to the tip of the customs house for the view.
      Cannaregio and the Ghetto | 45.4453 12.3267 | neighbourhood 3 1h40 history food nightlife evening | 0 | | Venetian Ghetto | Follow the Ghetto square with cicchetti along the Misericordia canal.
      Gondola Ride | 45.4347 12.337 | experience 3 40m views family kids steps | 45 | | | The fixed daytime fare is about 90 euros a boat, shown here split between two.
      La Fenice | 45.4337 12.3338 | landmark 2 45m architecture art indoor | 12 | Mo-Su 09:30-18:00 | = | Rehearsals can shorten visiting hours.
      Natural History Museum of Venice | 45.442 12.3286 | museum 2 1h15 science family indoor kids | 11 | Tu-Su 10:00-17:00 | | A dinosaur skeleton gives children a break from churches.
      Lido Beach | 45.413 12.376 | beach 2 2h30 beaches family kids | 0 | | | Walk ten minutes across the island from the boat stop.
      Bridge of Sighs / Ponte dei Sospiri | 45.4341 12.3409 | landmark 3 10m history architecture | 0 | | = | See it from the Ponte della Paglia on the waterfront.
      Scrovegni Chapel / Padua / Padova | 45.4118 11.8795 | religious 3 3h art history indoor train:35m | 26 | Mo-Su 09:00-19:00 | = | Book Giotto's frescoes ahead, then walk into Padua's market squares.

  it-positano:
    name: Positano
    at: 40.6290 14.4850
    fame: 4
    summary: Pastel houses drop steeply to the sea, and every walk involves stairs.
    themes: romance beaches hiking
    nights: 2
    months: 4-10
    highs: 13 14 16 19 23 27 30 30 27 22 18 14
    rain: 125 105 95 85 50 35 20 35 90 140 170 145
    room: 380
    airports: NAP
    around: transit
    dishes: spaghetti alle vongole, mozzarella grilled on lemon leaves, lemon sorbet
    dayTrips: it-amalfi it-capri
    sights: |
      Positano Lanes and Santa Maria Assunta | 40.6285 14.4868 | neighbourhood 5 2h views shopping architecture steps | 0 | | Positano | Linen shops line the way down to the tiled dome.
      Fornillo Beach | 40.6262 14.4810 | beach 4 4h beaches daily steps season:5-10 | 0 | | | A cliff path leads to the quieter of the town's beaches.
      Amalfi Coast Boat Trip / Li Galli | 40.5820 14.4330 | boat 4 4h views beaches season:4-10 | 90 | | Sirenuse | Small boats stop for swims in coves without a road.
      Arienzo Beach | 40.6265 14.4975 | beach 3 3h beaches steps season:5-10 | 0 | | | It lies some 300 steps below the coast road.
      Fiordo di Furore | 40.6140 14.5543 | nature 3 1h views beaches steps | 0 | | | The road bridges a narrow gorge with a tiny beach.
      Praiano | 40.6120 14.5250 | neighbourhood 3 2h views food steps evening | 0 | | | This calmer village faces the sunset over Capri.
      Positano Roman Villa | 40.6282 14.4872 | ruins 2 40m history indoor | 15 | | | A frescoed room buried by Vesuvius lies under the church.

  it-sorrento:
    name: Sorrento / Sorrent / Sorrente
    at: 40.6263 14.3758
    fame: 4
    summary: A clifftop resort with easy trains and boats to Pompeii, Capri and Positano.
    themes: romance food beaches
    nights: 3
    months: 4-10
    highs: 13 14 16 19 23 27 30 30 27 22 18 14
    rain: 110 95 85 80 50 30 20 30 85 130 160 130
    room: 190
    airports: NAP
    around: transit
    dishes: gnocchi alla sorrentina, spaghetti alla Nerano, limoncello
    eat: Marina Grande, Via San Cesareo
    dayTrips: it-capri it-positano it-amalfi it-naples
    sights: |
      Sorrento Old Town / Piazza Tasso | 40.6261 14.3745 | neighbourhood 5 1h30 shopping food step-free evening | 0 | | Piazza Tasso | Narrow shopping streets run west from the main square.
      Marina Grande of Sorrento | 40.6277 14.3660 | neighbourhood 4 1h30 food views steps | 0 | | | Fish restaurants line the old fishing harbour.
      Villa Comunale and San Francesco Cloister | 40.6281 14.3731 | viewpoint 4 40m views history step-free evening | 0 | | | The terrace looks across the bay to Vesuvius.
      Bagni Regina Giovanna | 40.6337 14.3510 | beach 4 3h beaches history steps season:5-10 | 0 | | | A rock pool lies below the ruins of a Roman villa.
      Vallone dei Mulini | 40.6250 14.3765 | viewpoint 2 15m views history | 0 | | | Look down from the street on a ruined mill.
      Correale Museum | 40.6295 14.3810 | museum 2 1h art indoor | 15 | | Museo Correale | A family villa holds porcelain and Neapolitan paintings.
      Bay of Ieranto | 40.5735 14.3390 | hike 3 4h hiking beaches strenuous | 0 | | | Walk down from Nerano to a cove facing Capri.

  it-capri:
    name: Capri / Anacapri
    at: 40.5508 14.2429
    fame: 4
    summary: A steep, costly island that is at its best after the day boats leave.
    themes: island romance hiking beaches
    nights: 2
    months: 4-10
    highs: 13 13 15 18 22 26 29 29 26 22 17 14
    rain: 85 70 65 55 35 20 15 25 70 95 120 100
    room: 330
    airports: NAP
    around: transit
    dishes: ravioli capresi, insalata caprese, torta caprese
    stay: Capri town, Anacapri
    sights: |
      Blue Grotto / Grotta Azzurra / Blue Grotto of Capri | 40.5610 14.2056 | nature 5 1h15 nature steps morning | 18 | | Blue Grotto (Capri) | Rowing boats enter only when the sea is calm.
      Faraglioni Boat Trip / Faraglioni | 40.5415 14.2530 | boat 5 2h views nature kids season:3-11 | 25 | | | Boats from Marina Grande circle the island and its sea stacks.
      Monte Solaro | 40.5450 14.2235 | viewpoint 4 1h30 views hiking | 14 | | = | A single-seat chairlift rises from Anacapri.
      Capri Piazzetta / Piazza Umberto I | 40.5508 14.2428 | neighbourhood 4 1h shopping food | 0 | | Piazza Umberto I | The funicular from the port arrives beside its cafés.
      Gardens of Augustus / Via Krupp | 40.5473 14.2430 | park 4 40m views nature | 3 | | = | The terraces look down on the hairpins of Via Krupp.
      Villa San Michele | 40.5573 14.2253 | museum 3 1h views history | 12 | | = | A Swedish doctor's house has a pergola high above the port.
      Villa Jovis | 40.5583 14.2622 | ruins 3 2h30 history views strenuous season:3-12 | 6 | | = | Tiberius's palace is a 45-minute climb from town.
      Marina Piccola | 40.5450 14.2350 | beach 3 3h beaches steps season:5-10 | 0 | | | The small pebble coves lose the sun by late afternoon.

  it-ischia:
    name: Ischia
    at: 40.7420 13.9450
    fame: 2
    summary: A green volcanic island of hot springs, larger and cheaper than Capri.
    themes: island wellness beaches
    nights: 3
    months: 5-10
    highs: 14 14 16 19 23 27 30 30 27 23 18 15
    rain: 90 75 70 60 35 20 15 25 75 105 130 105
    room: 130
    airports: NAP
    around: transit
    dishes: coniglio all'ischitana, zingara sandwich, spaghetti alle vongole
    sights: |
      Aragonese Castle of Ischia / Castello Aragonese | 40.7315 13.9648 | landmark 5 2h history views steps | 12 | | Aragonese Castle | A causeway leads to the fortified islet.
      Poseidon Thermal Gardens | 40.7140 13.8610 | spa 4 5h wellness beaches season:4-10 | 48 | | | Some twenty warm pools step down to Citara beach.
      La Mortella Gardens | 40.7530 13.8730 | park 4 1h45 nature steps season:4-10 | 12 | Tu,Th,Sa,Su 09:00-19:00 | La Mortella | William and Susana Walton made this garden in a lava gully.
      Maronti Beach | 40.7010 13.9120 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Steam warms the sand at its western end.
      Sant'Angelo d'Ischia | 40.6965 13.8935 | neighbourhood 3 1h30 views food | 0 | | | A car-free village is tied to its rock by a sandbar.
      Mount Epomeo | 40.7300 13.8960 | hike 3 3h hiking views strenuous | 0 | | = | Climb from Fontana to the island's highest point.
      Sorgeto Bay | 40.7020 13.8750 | spa 3 2h wellness steps | 0 | | | Hot springs run into the sea, scalding in places.

  it-cinque-terre:
    name: Cinque Terre / Monterosso / Monterosso al Mare / Cinqueterre / 5 Terre
    at: 44.1461 9.6546
    fame: 5
    summary: Five cliffside villages are linked by footpaths and a train every few minutes.
    themes: hiking romance beaches nature
    nights: 3
    months: 4-10
    highs: 12 12 15 18 22 25 28 29 25 21 16 13
    rain: 115 95 90 95 70 50 30 50 110 160 165 125
    room: 175
    airports: PSA GOA
    around: transit
    dishes: trofie al pesto, salted anchovies, focaccia, farinata
    stay: Monterosso, Vernazza, Manarola
    sights: |
      Vernazza | 44.1350 9.6840 | neighbourhood 5 2h views food steps | 0 | | = | Climb the Doria tower above the little harbour.
      Manarola | 44.1070 9.7280 | neighbourhood 5 1h45 views wine steps evening | 0 | | = | The best view is from the path below the cemetery.
      Sentiero Azzurro / Blue Trail / Monterosso to Vernazza Trail | 44.1400 9.6720 | hike 5 3h30 hiking views strenuous morning | 10 | | | Rangers check passes and shoes; rain can close the path.
      Riomaggiore | 44.0993 9.7378 | neighbourhood 4 1h30 views food steps | 0 | | = | Tall houses crowd round a slipway of fishing boats.
      Corniglia | 44.1198 9.7088 | neighbourhood 3 1h15 views steps | 0 | | = | Take the shuttle or nearly 400 steps from the station.
      Fegina Beach / Monterosso Beach | 44.1450 9.6480 | beach 4 3h beaches kids daily season:5-10 | 0 | | | The only long beach lies in front of Monterosso station.
      Via dell'Amore | 44.1030 9.7320 | hike 3 45m views hiking | 20 | | = | The level cliff path from Riomaggiore needs a timed ticket.
      Portovenere / Porto Venere | 44.0500 9.8350 | neighbourhood 4 2h30 views history steps boat:1h15 season:4-10 | 42 | | Porto Venere | The boat passes all the villages on its way.
      Volastra Vineyard Trail | 44.1130 9.7290 | hike 3 3h hiking wine views strenuous | 0 | | | The high path from Manarola to Corniglia crosses vine terraces.

  it-genoa:
    name: Genoa / Genova / Genua / Gênes
    at: 44.4072 8.9340
    fame: 3
    summary: An old port of dark lanes and merchants' palaces, with Portofino down the coast.
    themes: city history food family
    nights: 2
    months: 4-10
    highs: 12 12 15 18 21 25 28 28 25 20 16 13
    rain: 100 75 75 85 65 50 25 60 135 175 180 105
    room: 115
    airports: GOA
    around: transit
    dishes: pesto genovese, focaccia, farinata, pansoti with walnut sauce
    dayTrips: it-cinque-terre
    sights: |
      Portofino | 44.3033 9.2098 | neighbourhood 5 3h30 views shopping steps train:1h | 20 | | = | Change to a bus or boat at Santa Margherita Ligure.
      Via Garibaldi Palaces / Palazzi dei Rolli | 44.4112 8.9325 | palace 5 2h art architecture indoor | 9 | Tu-Su 10:00-18:30 | Via Giuseppe Garibaldi (Genoa) | One ticket opens three palaces on the bankers' street.
      Aquarium of Genoa / Genoa Aquarium | 44.4103 8.9266 | zoo 4 2h30 family wildlife indoor kids step-free | 32 | | = | Dated tickets cost less when bought early.
      Genoa Cathedral and Old Town | 44.4077 8.9314 | neighbourhood 4 2h history food | 0 | | Genoa Cathedral | Narrow alleys spread out from the striped cathedral.
      Boccadasse | 44.3900 8.9733 | neighbourhood 3 1h15 views food evening | 0 | | = | A fishing cove survives at the end of the promenade.
      Spianata Castelletto | 44.4132 8.9332 | viewpoint 3 30m views | 0 | | | A public lift rises to a terrace over the slate roofs.
      Camogli | 44.3490 9.1550 | neighbourhood 3 3h beaches views food | 0 | | = | Tall painted houses back a pebble beach, 40 minutes by train.
      San Fruttuoso Abbey | 44.3163 9.1750 | religious 3 2h history beaches boat:1h15 season:4-10 | 35 | | | The abbey's cove is reached only by boat or on foot.

  it-lake-como:
    name: Lake Como / Lago di Como / Comer See / Lac de Côme / Varenna / Como
    at: 46.0100 9.2840
    fame: 5
    summary: Ferries link villas and steep villages in the middle of a deep Alpine lake.
    themes: romance nature mountains
    nights: 3
    months: 4-10
    highs: 7 9 14 17 22 26 28 28 23 17 12 8
    rain: 70 65 85 135 170 160 130 150 145 150 160 80
    room: 220
    airports: MXP BGY LIN
    around: transit
    dishes: risotto with perch, missoltini, polenta uncia
    stay: Varenna, Bellagio, Menaggio
    sights: |
      Bellagio | 45.9872 9.2610 | neighbourhood 5 2h30 views shopping steps | 0 | | Bellagio, Lombardy | Stepped lanes climb the point where the lake divides.
      Villa del Balbianello | 45.9651 9.2026 | palace 5 2h views architecture steps season:3-11 | 25 | Tu,Th-Su 10:00-18:00 | = | Book ahead, then walk or take a taxi boat from Lenno.
      Villa Carlotta | 45.9864 9.2310 | park 4 2h nature art steps season:3-11 | 15 | | = | The azaleas flower in April and May.
      Villa Monastero and Varenna Waterfront | 46.0078 9.2875 | park 4 2h views nature season:3-11 | 13 | | Villa Monastero | A narrow garden follows the shore south of the village.
      Lake Como Boat Trip | 45.9950 9.2550 | boat 4 2h views kids | 15 | | | A day pass covers the ferries between the central villages.
      Villa Melzi Gardens | 45.9790 9.2530 | park 3 1h15 nature views season:3-10 | 10 | | | Level lakeside lawns lie ten minutes from Bellagio.
      Vezio Castle | 46.0110 9.2880 | viewpoint 3 1h30 views history strenuous kids season:3-10 | 6 | | | A steep cobbled path climbs from Varenna.
      Como Cathedral | 45.8117 9.0836 | religious 3 2h architecture shopping boat:1h | 30 | | = | Allow time for the walled town around it.
      Brunate Funicular | 45.8178 9.0828 | viewpoint 3 1h30 views kids | 7 | | Como–Brunate funicular | The queue in Como is shortest early.
      Greenway del Lago di Como | 45.9680 9.1800 | hike 3 3h30 hiking views steps | 0 | | | Ten easy kilometres link the villages from Colonno to Griante.

  it-lake-garda:
    name: Lake Garda / Lago di Garda / Gardasee / Lac de Garde / Sirmione
    at: 45.4900 10.6080
    fame: 4
    summary: Italy's largest lake has beaches and theme parks in the south and cliffs in the north.
    themes: family nature romance adventure
    nights: 3
    months: 4-10
    highs: 7 9 14 18 23 27 30 29 25 18 12 8
    rain: 50 50 55 80 90 85 75 85 90 95 95 65
    room: 150
    airports: VRN BGY
    around: transit
    dishes: grilled lavarello, bigoli with sardines, tortellini di Valeggio
    stay: Sirmione, Malcesine, Riva del Garda
    dayTrips: it-verona
    sights: |
      Scaliger Castle of Sirmione | 45.4925 10.6085 | landmark 5 1h30 history views kids steps | 8 | Tu-Su 08:30-13:30 | Scaligero Castle (Sirmione) | A moated castle guards the gate of the old town.
      Grottoes of Catullus / Grotte di Catullo | 45.5014 10.6063 | ruins 4 1h30 history views | 10 | | = | A Roman villa stands among olives at the peninsula's tip.
      Monte Baldo Cable Car / Monte Baldo / Malcesine | 45.7660 10.8450 | viewpoint 5 4h views hiking kids car:1h15 season:4-10 | 30 | | | Rotating cabins climb from Malcesine to a grassy ridge.
      Limone sul Garda / Limone | 45.8130 10.7920 | neighbourhood 4 2h30 views boat:2h season:4-10 | 38 | | = | Old lemon terraces rise behind the harbour.
      Riva del Garda and the Ponale Path / Riva del Garda | 45.8840 10.8400 | hike 3 3h hiking views car:1h30 | 0 | | Riva del Garda | An old road cut into the cliff is now a footpath.
      Gardaland | 45.4550 10.7140 | amusement 4 8h family kids season:4-10 | 52 | | = | A free shuttle runs from Peschiera station.
      Vittoriale degli Italiani | 45.6245 10.5650 | museum 3 2h30 history art steps | 18 | | = | The poet D'Annunzio set a warship into his garden.
      Jamaica Beach | 45.5030 10.6055 | beach 3 2h30 beaches steps season:5-9 | 0 | | | Flat, slippery slabs lie in shallow water below the ruins.
      Terme di Sirmione | 45.4950 10.6045 | spa 3 3h wellness | 55 | | | Warm sulphur pools sit at the water's edge.

  it-lake-maggiore:
    name: Lake Maggiore / Lago Maggiore / Stresa / Lac Majeur
    at: 45.8840 8.5330
    fame: 3
    summary: Grand hotels face three small islands of palaces and gardens.
    themes: romance nature
    nights: 2
    months: 4-10
    highs: 7 9 14 17 21 26 28 27 23 17 11 7
    rain: 75 75 100 190 210 170 120 160 190 200 200 90
    room: 150
    airports: MXP
    around: transit
    dishes: perch fillets, risotto, margheritine biscuits
    sights: |
      Isola Bella / Borromean Islands | 45.8953 8.5272 | palace 5 2h30 architecture nature steps season:3-10 | 24 | | Isola Bella (Lago Maggiore) | White peacocks roam ten terraces behind the palace.
      Isola dei Pescatori | 45.9005 8.5205 | neighbourhood 4 1h30 food views | 0 | | = | The fishermen's island is the usual stop for lunch.
      Isola Madre | 45.9115 8.5385 | park 4 1h45 nature kids season:3-10 | 21 | | = | A botanical garden covers the largest island.
      Villa Taranto Gardens | 45.9265 8.5650 | park 3 2h nature season:3-10 | 13 | | Giardini Botanici Villa Taranto | Tulips flower in April and dahlias in late summer.
      Santa Caterina del Sasso | 45.8773 8.5965 | religious 3 1h30 history views | 5 | | = | The hermitage clings to a cliff on the far shore.
      Orta San Giulio / Lake Orta | 45.7975 8.4060 | neighbourhood 4 3h views history | 0 | | | Boats cross from the square to a monastery island.

  it-verona:
    name: Verona / Vérone
    at: 45.4410 10.9960
    fame: 4
    summary: A handsome Roman and medieval city with summer opera in its amphitheatre.
    themes: romance history city wine
    nights: 2
    months: 4-10
    highs: 7 9 15 19 24 28 31 30 25 19 12 7
    rain: 45 45 50 70 80 80 65 75 80 85 85 55
    room: 135
    airports: VRN VCE
    around: transit
    dishes: risotto all'Amarone, pastissada de caval, pandoro
    dayTrips: it-lake-garda
    sights: |
      Verona Arena / Arena di Verona | 45.4390 10.9944 | ruins 5 1h history architecture kids steps | 12 | Tu-Su 09:00-19:00 | = | It closes early on performance days.
      Juliet's House / Casa di Giulietta / Juliet's Balcony | 45.4419 10.9987 | landmark 4 40m history | 12 | Tu-Su 09:00-19:00 | | The balcony was added in the twentieth century.
      Piazza delle Erbe and Lamberti Tower | 45.4430 10.9975 | landmark 4 1h15 architecture views | 6 | | Piazza delle Erbe, Verona | A lift climbs most of the tower above the market square.
      Castelvecchio | 45.4398 10.9879 | museum 4 1h30 art history indoor | 9 | Tu-Su 10:00-18:00 | Castelvecchio (Verona) | The fortified bridge is free to cross.
      Castel San Pietro and Ponte Pietra | 45.4478 11.0030 | viewpoint 4 1h views evening | 0 | | | Cross the Roman bridge and take the steps or funicular.
      Basilica of San Zeno | 45.4425 10.9792 | religious 3 45m art architecture indoor | 4 | | Basilica of San Zeno, Verona | See the bronze doors and Mantegna's altarpiece.
      Giusti Garden | 45.4433 11.0068 | park 3 50m nature views steps | 13 | | Palazzo Giusti | A cypress avenue leads up to a Renaissance belvedere.
      Valpolicella Wineries / Valpolicella | 45.5250 10.9380 | winery 3 4h wine | 80 | | | Cellars show the drying lofts where Amarone begins.

  it-bologna:
    name: Bologna / Bologne / Bolonia
    at: 44.4938 11.3430
    fame: 4
    summary: A university city of brick arcades, in the middle of Italy's richest food country.
    themes: food city history
    nights: 3
    months: 3-6 9-11
    highs: 7 10 15 19 24 29 32 31 26 19 12 7
    rain: 40 50 55 70 65 60 40 50 65 80 85 60
    room: 140
    airports: BLQ
    around: transit
    dishes: tagliatelle al ragù, tortellini in brodo, mortadella, lasagne verdi
    eat: Quadrilatero, Via del Pratello, Mercato delle Erbe
    sights: |
      Piazza Maggiore and San Petronio / Piazza Maggiore | 44.4935 11.3431 | landmark 5 1h15 history architecture step-free | 0 | | Piazza Maggiore | The vast basilica's front was never finished.
      Quadrilatero Market | 44.4934 11.3453 | market 5 1h15 food | 0 | | | Delicatessens and wine bars fill the medieval lanes.
      Two Towers of Bologna / Asinelli Tower | 44.4943 11.3467 | landmark 4 20m history architecture | 0 | | Two Towers, Bologna | Repairs to the leaning tower may keep both closed.
      Archiginnasio | 44.4920 11.3434 | museum 4 45m history science indoor | 10 | Mo-Sa 10:00-18:00 | Archiginnasio of Bologna | The old university has a carved wooden anatomy theatre.
      Santo Stefano Basilica | 44.4921 11.3487 | religious 4 45m history architecture indoor | 0 | | Santo Stefano, Bologna | Several small churches and cloisters run into one another.
      Sanctuary of San Luca / Portico di San Luca | 44.4791 11.2981 | religious 4 2h30 views hiking steps | 0 | | Sanctuary of the Madonna di San Luca | Nearly four kilometres of arcade climb the hill.
      Ravenna Mosaics / Ravenna / Basilica of San Vitale | 44.4206 12.1964 | religious 4 5h art history train:1h10 | 30 | | Basilica of San Vitale | One ticket covers five of the early Christian monuments.
      Ferrari Museum in Maranello / Ferrari Museum / Maranello | 44.5298 10.8614 | museum 3 2h science family indoor kids step-free bus:1h15 | 45 | | Museo Ferrari | Racing cars are shown near the factory gates.
      Modena | 44.6463 10.9255 | neighbourhood 3 4h food architecture train:30m | 9 | | = | See the Romanesque cathedral and taste aged balsamic vinegar.
      Parma and a Parmesan Dairy / Parma | 44.8033 10.3310 | experience 3 5h food art morning tour:1h | 110 | | Parma | The cheese is made early, so tours leave at dawn.

  it-turin:
    name: Turin / Torino
    at: 45.0690 7.6840
    fame: 3
    summary: The Savoy capital has arcaded avenues, old cafés and a great Egyptian collection.
    themes: city food history wine
    nights: 2
    months: 4-6 9-11
    highs: 7 9 14 18 22 26 29 28 24 18 11 7
    rain: 40 45 60 105 125 100 60 80 85 85 100 45
    room: 120
    airports: TRN MXP
    around: transit
    dishes: agnolotti del plin, vitello tonnato, bicerin, gianduiotti
    eat: Quadrilatero Romano, San Salvario
    sights: |
      Egyptian Museum of Turin / Museo Egizio | 45.0684 7.6844 | museum 5 2h30 history art indoor kids step-free | 18 | Mo 09:00-14:00; Tu-Su 09:00-18:30 | Museo Egizio | Book online, and leave time for the tomb of Kha.
      Mole Antonelliana / National Museum of Cinema | 45.0690 7.6932 | museum 5 2h views art indoor kids | 23 | Mo,We-Su 09:00-19:00 | = | A glass lift rises through the cinema museum's dome.
      Royal Palace of Turin | 45.0727 7.6862 | palace 4 2h30 history art indoor | 15 | | = | The ticket includes the armoury and the Chapel of the Shroud.
      Piazza San Carlo | 45.0677 7.6826 | landmark 3 45m architecture food step-free | 0 | | = | Historic cafés stand under the arcades.
      Palace of Venaria | 45.1358 7.6236 | palace 4 3h architecture history step-free | 20 | Tu-Su 09:30-17:00 | = | The royal hunting palace has a long white gallery.
      Basilica of Superga | 45.0808 7.7675 | viewpoint 3 2h views architecture | 0 | | = | A rack tram climbs to a view of the Alps.
      Porta Palazzo Market | 45.0768 7.6835 | market 3 1h food morning | 0 | Mo-Sa 07:00-14:00 | | Farmers sell behind the main halls.
      National Automobile Museum | 45.0318 7.6737 | museum 3 2h science indoor kids step-free | 18 | | Museo Nazionale dell'Automobile | Some two hundred cars trace the industry's history.
      Barolo and the Langhe / Barolo / Langhe | 44.6105 7.9428 | winery 4 5h wine food views tour:1h15 | 130 | | | Autumn brings the harvest and Alba's white truffles.

  it-courmayeur:
    name: Courmayeur / Aosta Valley / Valle d'Aosta
    at: 45.7917 6.9720
    fame: 2
    summary: A stone-built resort below the Italian face of Mont Blanc.
    themes: skiing mountains hiking
    nights: 3
    months: 12-3 6-9
    highs: 2 4 8 12 17 21 23 23 18 13 6 2
    rain: 85 70 65 70 90 85 75 85 70 90 100 90
    room: 200
    airports: GVA TRN MXP
    around: transit
    dishes: fonduta, polenta concia, carbonade
    sights: |
      Skyway Monte Bianco / Punta Helbronner | 45.8460 6.9320 | viewpoint 5 3h30 views kids step-free morning season:12-10 | 63 | | | Rotating cabins rise to 3,466 metres.
      Courmayeur Ski Area | 45.7880 6.9380 | ski 5 6h skiing daily season:12-4 | 105 | | | Most runs are red, and the mountain restaurants are good.
      Val Ferret and Rifugio Bonatti | 45.8470 7.0340 | hike 4 5h hiking views strenuous season:6-9 | 0 | | | The balcony path faces the Grandes Jorasses.
      Val Veny and Lake Combal | 45.7730 6.8650 | hike 3 4h hiking nature season:6-9 | 0 | | | An old road climbs beside the Miage glacier's moraine.
      Pré-Saint-Didier Baths | 45.7635 6.9870 | spa 3 3h wellness | 58 | | | Outdoor hot pools look up at Mont Blanc.
      Roman Aosta / Aosta | 45.7385 7.3225 | ruins 3 3h history | 10 | | Aosta | The town keeps its Roman gate, arch and walls.

  it-bolzano:
    name: Bolzano / Bozen
    at: 46.4983 11.3548
    fame: 3
    summary: South Tyrol's bilingual capital is the railway gateway to the Dolomites.
    themes: mountains hiking wine food
    nights: 2
    months: 4-10 12
    highs: 7 10 16 20 24 28 30 29 25 18 11 7
    rain: 25 22 35 55 75 85 90 90 70 80 80 40
    room: 145
    airports: VRN INN BZO
    around: transit
    dishes: canederli, speck, schlutzkrapfen, apple strudel
    dayTrips: it-val-gardena
    sights: |
      South Tyrol Museum of Archaeology / Ötzi / Ötzi the Iceman | 46.4999 11.3495 | museum 5 1h30 history science indoor kids step-free | 13 | Tu-Su 10:00-18:00 | = | The 5,300-year-old iceman lies here with his clothes and tools.
      Piazza Walther and the Bolzano Arcades | 46.4984 11.3546 | neighbourhood 4 1h30 architecture shopping step-free | 0 | | | The square holds a Christmas market through Advent.
      Renon Cable Car and Earth Pyramids / Ritten | 46.5280 11.4050 | nature 4 4h views hiking kids | 16 | | | A cable car and a little railway cross the plateau.
      Lake Carezza / Lago di Carezza / Karersee | 46.4092 11.5750 | nature 4 1h15 nature views kids season:5-10 | 0 | | Karersee | The green lake mirrors the Latemar and is fullest in June.
      Runkelstein Castle / Castel Roncolo | 46.5175 11.3590 | palace 3 1h30 history art steps | 10 | Tu-Su 10:00-17:00 | = | Its frescoes show medieval jousts and dances.
      Messner Mountain Museum Firmian | 46.4805 11.3055 | museum 3 2h history views steps season:4-11 | 15 | Mo-We,Fr-Su 10:00-18:00 | Sigmundskron Castle | The climber's collection fills a ruined castle.
      Merano and Trauttmansdorff Gardens / Merano / Meran | 46.6605 11.1855 | park 3 4h nature wellness train:45m season:4-11 | 30 | | Trauttmansdorff Castle Gardens | Terraced gardens rise above the spa town.

  it-val-gardena:
    name: Val Gardena / Ortisei / Gröden / St. Ulrich / Selva di Val Gardena
    at: 46.5750 11.6720
    fame: 4
    summary: Lifts rise straight from the villages to the best-known meadows and ridges of the Dolomites.
    themes: mountains hiking skiing nature
    nights: 3
    months: 6-10 12-3
    highs: 2 4 8 12 17 21 23 22 18 13 6 2
    rain: 30 30 45 65 95 120 130 120 85 90 80 45
    room: 220
    airports: VRN INN VCE
    around: transit
    dishes: canederli, crafuncins, kaiserschmarrn, speck
    stay: Ortisei, Santa Cristina, Selva
    sights: |
      Seceda | 46.6005 11.7260 | hike 5 4h views hiking morning season:6-10 | 74 | | = | Two lifts reach the tilted ridge; book a slot in summer.
      Alpe di Siusi / Seiser Alm | 46.5450 11.6400 | hike 5 5h hiking views nature kids | 39 | | Seiser Alm | Easy paths cross a huge meadow below the Sassolungo.
      Sellaronda / Sella Ronda / Val Gardena Ski Area | 46.5400 11.7700 | ski 5 6h skiing daily season:12-4 | 120 | | | Start by ten to finish the circuit of four passes.
      Val di Funes / Santa Maddalena / Villnöss | 46.6445 11.7195 | viewpoint 4 2h30 views hiking afternoon car:50m | 0 | | | A village church stands beneath the Odle spires.
      Sass Pordoi / Pordoi Pass | 46.5000 11.8080 | viewpoint 4 2h views car:50m season:5-10 | 32 | | | A cable car rises to a bare plateau at 2,950 metres.
      Sassolungo Circuit / Sella Pass | 46.5090 11.7570 | hike 4 6h hiking views strenuous season:6-10 | 0 | | Sella Pass | Huts along the way serve lunch.
      Vallunga | 46.5720 11.7900 | hike 3 3h hiking nature kids | 0 | | | A nearly level valley runs between cliffs behind Selva.
      Gardena Pass / Passo Gardena | 46.5497 11.8090 | viewpoint 3 1h views | 0 | | = | Meadows lie under the north wall of the Sella.

  it-cortina-d-ampezzo:
    name: Cortina d'Ampezzo / Cortina
    at: 46.5375 12.1370
    fame: 4
    summary: The Olympic resort is the base for the eastern Dolomites' lakes and towers.
    themes: mountains hiking skiing nature
    nights: 3
    months: 6-10 12-3
    highs: 3 5 8 12 16 20 23 22 18 13 7 3
    rain: 45 45 65 90 115 130 135 125 105 130 135 65
    room: 230
    airports: VCE TSF INN
    around: transit
    dishes: casunziei, canederli, polenta with venison
    sights: |
      Tre Cime di Lavaredo / Tre Cime / Drei Zinnen / Three Peaks of Lavaredo | 46.6187 12.3028 | hike 5 4h30 hiking views steps morning season:6-10 | 20 | | = | Reserve the toll road or take the bus to Rifugio Auronzo.
      Lago di Braies / Lake Braies / Pragser Wildsee | 46.6947 12.0855 | nature 5 2h30 nature views kids morning car:55m | 0 | | Pragser Wildsee | Summer traffic is limited, so book parking or the bus.
      Lake Sorapis / Lago di Sorapis | 46.5205 12.2235 | hike 4 5h hiking nature strenuous season:6-9 | 0 | | | The path to the milky blue lake has exposed ledges.
      Cinque Torri | 46.5100 12.0520 | hike 4 3h hiking history kids season:6-10 | 27 | | = | Restored wartime trenches wind among rock towers.
      Lagazuoi | 46.5277 12.0080 | viewpoint 4 2h30 views history | 29 | | = | Ride up from Falzarego Pass; the tunnels down need a torch.
      Cortina Ski Area / Tofana | 46.5400 12.0950 | ski 5 6h skiing daily season:12-4 | 120 | | | Ski buses link three separate mountains.
      Giau Pass / Passo Giau | 46.4828 12.0535 | viewpoint 3 1h views afternoon | 0 | | = | The high meadows catch the last light.
      Lake Misurina | 46.5820 12.2540 | nature 3 1h nature views kids | 0 | | = | A level path circles the lake below the Tre Cime road.
      Marmolada Cable Car / Marmolada | 46.4340 11.8620 | viewpoint 3 3h views history car:1h15 season:7-9,12-3 | 40 | | Marmolada | Three stages climb the highest mountain in the Dolomites.

  it-pisa:
    name: Pisa / Pise
    at: 43.7180 10.4000
    fame: 4
    summary: A university town whose marble cathedral square takes half a day.
    themes: history art city
    nights: 1
    months: 3-10
    highs: 12 13 16 19 23 27 30 30 26 21 16 12
    rain: 70 70 65 75 60 45 25 40 95 125 135 95
    room: 105
    airports: PSA
    around: transit
    dishes: cecina, bordatino, torta co' bischeri
    dayTrips: it-lucca
    sights: |
      Leaning Tower of Pisa / Leaning Tower / Tower of Pisa / Torre di Pisa | 43.7230 10.3966 | landmark 5 1h architecture views steps | 20 | | = | The climb is timed, and children under eight cannot go up.
      Pisa Cathedral / Piazza dei Miracoli / Field of Miracles | 43.7233 10.3958 | religious 4 45m architecture art indoor step-free | 0 | | = | Any monument ticket includes the cathedral.
      Pisa Baptistery | 43.7233 10.3941 | religious 4 30m architecture indoor | 8 | | = | An attendant sings now and then to show the echo.
      Camposanto Monumentale | 43.7240 10.3949 | landmark 3 45m art history step-free | 8 | | Camposanto Monumentale di Pisa | The cloister holds the restored Triumph of Death.
      Piazza dei Cavalieri and Borgo Stretto | 43.7195 10.4002 | neighbourhood 3 1h architecture food | 0 | | Piazza dei Cavalieri | Arcades lead from the knights' square to the river.
      Santa Maria della Spina | 43.7153 10.3963 | religious 2 20m architecture | 0 | | = | A tiny Gothic church perches on the Arno embankment.

  it-lucca:
    name: Lucca / Lucques
    at: 43.8430 10.5050
    fame: 3
    summary: A level, quiet town inside tree-topped walls that you can cycle round.
    themes: history romance food
    nights: 2
    months: 4-10
    highs: 11 13 16 19 24 28 31 31 26 21 15 12
    rain: 105 95 90 95 75 55 30 50 105 145 165 130
    room: 125
    airports: PSA FLR
    around: transit
    dishes: tordelli lucchesi, farro soup, buccellato
    dayTrips: it-pisa
    sights: |
      Walls of Lucca | 43.8400 10.5010 | park 5 1h30 history views kids step-free | 0 | | = | Hire a bicycle for the four-kilometre circuit.
      Piazza dell'Anfiteatro | 43.8453 10.5062 | landmark 4 30m architecture step-free | 0 | | = | The houses follow the oval of a Roman arena.
      Guinigi Tower | 43.8437 10.5070 | viewpoint 4 40m views steps | 8 | | Torre Guinigi | Oak trees grow on its roof.
      Lucca Cathedral | 43.8407 10.5060 | religious 4 45m art history indoor | 3 | | = | Look for the marble tomb of Ilaria del Carretto.
      San Michele in Foro | 43.8431 10.5024 | religious 3 25m architecture | 0 | | = | Hardly two columns on its front match.
      Puccini Museum | 43.8433 10.5012 | museum 3 45m history art indoor | 9 | | | The composer's birthplace keeps his piano.
      Palazzo Pfanner | 43.8460 10.5030 | palace 2 45m architecture nature season:4-11 | 7 | | = | Statues and lemon trees fill a garden below the walls.

  it-san-gimignano:
    name: San Gimignano
    at: 43.4677 11.0432
    fame: 3
    summary: Fourteen medieval towers rise above the vineyards, best seen once the coaches leave.
    themes: history countryside wine
    nights: 1
    months: 4-10
    highs: 10 11 14 18 22 27 31 31 25 20 14 10
    rain: 60 65 60 70 65 50 30 45 80 95 110 80
    room: 130
    airports: FLR PSA
    around: transit
    dishes: saffron risotto, wild boar pappardelle, gelato
    sights: |
      Piazza della Cisterna / Towers of San Gimignano | 43.4675 11.0438 | neighbourhood 5 1h30 history architecture kids | 0 | | = | Tower houses surround the old well.
      Torre Grossa | 43.4676 11.0429 | viewpoint 4 1h views art steps | 10 | | = | The tallest tower shares a ticket with the town museum.
      Collegiata of San Gimignano | 43.4679 11.0425 | religious 4 40m art indoor | 5 | | Collegiata di Santa Maria Assunta, San Gimignano | Fourteenth-century frescoes cover the nave walls.
      Rocca di Montestaffoli | 43.4679 11.0408 | viewpoint 3 45m views wine evening | 0 | | | The ruined fort has a Vernaccia tasting room.
      Volterra | 43.4020 10.8595 | neighbourhood 4 3h30 history views car:45m | 0 | | = | An Etruscan hill town with a Roman theatre and alabaster workshops.

  it-chianti:
    name: Chianti / Greve in Chianti / Chianti Classico
    at: 43.5830 11.3170
    fame: 3
    summary: Farm stays and wine estates fill the wooded hills between Florence and Siena.
    themes: wine countryside food romance
    nights: 2
    months: 4-10
    highs: 10 12 15 18 23 28 31 31 26 20 14 10
    rain: 65 70 65 80 70 55 35 45 80 100 115 85
    room: 165
    airports: FLR PSA
    around: car
    dishes: bistecca alla fiorentina, peposo, finocchiona, cantucci with vin santo
    dayTrips: it-san-gimignano it-siena
    sights: |
      Chianti Wine Tasting at Panzano / Chianti Wineries | 43.5440 11.3140 | winery 5 3h wine food daily | 45 | | | Most estates want a booking a few days ahead.
      Castello di Brolio | 43.4140 11.4600 | winery 4 2h30 wine history views season:3-11 | 8 | | | Walk the ramparts where the Chianti blend was devised.
      Greve Market Square | 43.5827 11.3167 | neighbourhood 4 1h food shopping step-free | 0 | | Greve in Chianti | The arcaded triangle has its market on Saturday mornings.
      Montefioralle | 43.5822 11.3040 | neighbourhood 3 45m history views | 0 | | = | One stone lane circles this hamlet above Greve.
      Radda in Chianti | 43.4868 11.3745 | neighbourhood 3 1h15 wine views | 0 | | = | The small walled town looks over vines on both sides.
      Castellina in Chianti | 43.4692 11.2875 | neighbourhood 3 1h15 history wine | 0 | | = | A vaulted street runs inside the old wall.
      Badia a Passignano | 43.5775 11.2465 | religious 2 1h history wine | | | | A fortified abbey stands among cypresses and vineyards.

  it-montepulciano:
    name: Montepulciano / Val d'Orcia
    at: 43.0930 11.7810
    fame: 3
    summary: A wine town on a ridge, beside the cypress roads of the Val d'Orcia.
    themes: wine countryside romance wellness
    nights: 3
    months: 4-10
    highs: 8 10 13 17 21 26 30 30 24 19 13 9
    rain: 50 55 55 65 60 50 30 40 75 85 100 70
    room: 140
    airports: FLR PEG FCO
    around: car
    dishes: pici all'aglione, pecorino di Pienza, Chianina steak
    sights: |
      Piazza Grande and the Montepulciano Cellars | 43.0926 11.7808 | winery 5 3h wine architecture steps | 25 | | Montepulciano | Vino Nobile ages in vaults beneath the palaces.
      Pienza | 43.0765 11.6790 | neighbourhood 5 2h architecture food views | 0 | | = | A pope rebuilt his birthplace as a model Renaissance town.
      Montalcino / Brunello Wineries | 43.0560 11.4895 | winery 4 3h30 wine views | 40 | | = | Taste Brunello in the fortress or book an estate.
      Vitaleta Chapel | 43.0709 11.6344 | viewpoint 4 1h views afternoon | 0 | | | A farm track leads to the chapel between cypresses.
      Temple of San Biagio | 43.0908 11.7745 | religious 3 40m architecture indoor | 5 | | San Biagio, Montepulciano | The travertine church stands alone below the walls.
      Bagno Vignoni | 43.0282 11.6185 | spa 3 2h wellness history | 25 | | = | The square is a steaming pool; bathing is in spas nearby.
      Abbey of Sant'Antimo | 42.9997 11.5155 | religious 3 50m architecture history | 0 | | = | The Romanesque church stands among old olive trees.
      Saturnia Hot Springs / Cascate del Mulino | 42.6482 11.5127 | spa 3 2h30 wellness nature car:1h40 | 0 | | | Warm water spills down white terraces; bring bathing shoes.
      Cortona | 43.2752 11.9853 | neighbourhood 3 3h history views steps | 0 | | = | A steep Etruscan town looks out towards Lake Trasimeno.

  it-assisi:
    name: Assisi / Assise
    at: 43.0707 12.6160
    fame: 3
    summary: The pink stone town of St Francis is a calm base for Umbria.
    themes: history art countryside
    nights: 2
    months: 4-10
    highs: 9 10 14 18 22 27 31 31 25 20 13 9
    rain: 55 60 60 75 75 60 40 50 85 85 105 75
    room: 105
    airports: PEG FCO
    around: transit
    dishes: strangozzi with truffle, torta al testo, porchetta
    sights: |
      Basilica of Saint Francis of Assisi / Basilica di San Francesco | 43.0747 12.6055 | religious 5 2h art history indoor | 0 | | = | Giotto's frescoes are upstairs and the saint's tomb below.
      Temple of Minerva in Assisi | 43.0713 12.6148 | landmark 3 30m history architecture | 0 | | Temple of Minerva, Assisi | A whole Roman portico faces the main square.
      Basilica of Santa Chiara | 43.0689 12.6169 | religious 3 35m history indoor | 0 | | Basilica di Santa Chiara | It keeps the crucifix before which Francis prayed.
      Rocca Maggiore | 43.0732 12.6152 | viewpoint 3 1h views history steps kids | 8 | | | The fortress overlooks the whole valley.
      Eremo delle Carceri | 43.0632 12.6520 | religious 3 2h history hiking steps | 0 | | = | The hermitage hides in oak woods on Monte Subasio.
      Perugia Old Town / Perugia | 43.1120 12.3888 | neighbourhood 4 4h art history food | 0 | | Perugia | Escalators climb through a buried quarter to the centre.
      Spello | 42.9910 12.6718 | neighbourhood 3 2h architecture views steps | 0 | | = | Residents fill its stone lanes with flowerpots.

  it-matera:
    name: Matera
    at: 40.6664 16.6080
    fame: 4
    summary: A town of cave houses, many now hotels, cut into the side of a ravine.
    themes: history romance hiking
    nights: 2
    months: 3-6 9-11
    highs: 10 11 14 18 23 28 31 31 26 21 15 11
    rain: 55 50 55 45 40 30 25 25 50 60 70 60
    room: 135
    airports: BRI
    around: transit
    dishes: pane di Matera, peperoni cruschi, crapiata
    stay: Sasso Caveoso, Sasso Barisano
    sights: |
      Sassi di Matera / the Sassi | 40.6655 16.6115 | neighbourhood 5 3h history architecture steps | 0 | | = | The stone stairs are slippery, so wear grippy shoes.
      Casa Grotta di Vico Solitario | 40.6638 16.6128 | museum 4 30m history indoor kids | 5 | | | A cave home is furnished as it was in the 1950s.
      Santa Maria de Idris | 40.6642 16.6119 | religious 4 35m art history steps | 4 | | | The frescoed church is dug into a crag.
      Murgia Timone Belvedere | 40.6640 16.6178 | hike 4 2h30 views hiking strenuous afternoon | 0 | | | Cross the ravine for the full view, or take the bus.
      Palombaro Lungo | 40.6670 16.6066 | landmark 3 30m history indoor steps | 3 | | | A huge cistern lies under the main square.
      Matera Cathedral | 40.6669 16.6112 | religious 3 35m architecture views | 4 | | = | It stands on the spur between the two Sassi.
      Crypt of Original Sin | 40.6240 16.5620 | religious 3 1h15 art history steps | 12 | | | Book ahead for the early medieval cave paintings outside town.

  it-bari:
    name: Bari
    at: 41.1260 16.8690
    fame: 3
    summary: Puglia's port capital has a lively old quarter and trains along the coast.
    themes: city food history
    nights: 2
    months: 4-10
    highs: 13 13 16 19 24 28 30 30 26 22 18 14
    rain: 55 50 50 40 35 30 20 25 60 60 70 60
    room: 115
    airports: BRI
    around: transit
    dishes: orecchiette con cime di rapa, focaccia barese, panzerotti, spaghetti all'assassina
    dayTrips: it-matera it-alberobello it-monopoli
    sights: |
      Bari Vecchia / Bari Old Town | 41.1280 16.8680 | neighbourhood 5 2h food history morning | 0 | | | Women shape orecchiette in the street at Arco Basso.
      Basilica of San Nicola | 41.1303 16.8702 | religious 5 45m history architecture indoor | 0 | | Basilica of Saint Nicholas, Bari | Catholic and Orthodox pilgrims share St Nicholas's crypt.
      Bari Castle | 41.1283 16.8662 | landmark 3 1h history | 10 | | Castello Normanno-Svevo (Bari) | Frederick II rebuilt this Norman fortress.
      Bari Seafront | 41.1235 16.8760 | neighbourhood 3 1h views food step-free | 0 | | | Fishermen sell raw seafood on the old quay.
      Castel del Monte | 41.0848 16.2709 | palace 4 1h30 architecture history steps car:1h | 10 | | Castel del Monte, Apulia | The octagonal castle stands alone on a hill.
      Trani Cathedral / Trani | 41.2822 16.4185 | religious 3 3h architecture views train:40m | 8 | | = | The pale Romanesque church rises from the harbour's edge.

  it-monopoli:
    name: Monopoli
    at: 40.9520 17.3030
    fame: 3
    summary: A whitewashed fishing port with coves, five minutes by train from Polignano.
    themes: beaches food romance
    nights: 3
    months: 5-10
    highs: 13 14 16 19 23 27 30 30 26 22 18 14
    rain: 60 55 55 40 30 22 18 22 55 70 80 65
    room: 135
    airports: BRI BDS
    around: transit
    dishes: octopus sandwich, riso patate e cozze, burrata
    dayTrips: it-alberobello it-ostuni it-bari
    sights: |
      Polignano a Mare / Polignano / Lama Monachile | 40.9963 17.2185 | neighbourhood 5 3h views beaches steps | 0 | | = | Clifftop houses overhang a small pebble cove.
      Monopoli Old Harbour | 40.9545 17.3040 | neighbourhood 5 1h30 views food evening | 0 | | Monopoli | Blue boats moor below the castle and white lanes.
      Cala Porta Vecchia | 40.9497 17.3058 | beach 3 3h beaches kids daily season:5-10 | 0 | | | Swim in shallow water under the town walls.
      Capitolo Beaches | 40.9050 17.3520 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Sandy lidos line the coast to the south.
      Polignano Sea Caves | 40.9975 17.2225 | boat 4 1h45 nature views kids season:4-10 | 30 | | | Small boats enter the caves beneath the town.
      Castellana Caves / Grotte di Castellana | 40.8757 17.1480 | nature 3 2h15 nature indoor kids steps | 25 | | = | Only the long tour reaches the White Cave.
      Egnazia | 40.8877 17.3910 | ruins 2 1h30 history | 10 | | Gnatia | A Roman road runs through the ruined port.

  it-alberobello:
    name: Alberobello
    at: 40.7840 17.2370
    fame: 4
    summary: Some 1,500 cone-roofed trulli cover two hills, and you can sleep in one.
    themes: history countryside food
    nights: 1
    months: 4-10
    highs: 10 11 14 17 22 27 30 30 25 20 15 11
    rain: 70 65 65 50 38 28 22 25 60 75 85 75
    room: 130
    airports: BRI BDS
    around: transit
    dishes: bombette, fave e cicoria, capocollo
    sights: |
      Trulli of Alberobello / Rione Monti / Trulli | 40.7815 17.2360 | neighbourhood 5 2h architecture history kids morning | 0 | | Alberobello | Walk the main quarter before the coaches come at ten.
      Rione Aia Piccola | 40.7832 17.2405 | neighbourhood 4 45m architecture | 0 | | | People still live in this quarter without shops.
      Trullo Sovrano | 40.7878 17.2350 | museum 3 30m history indoor | 3 | | | The two-storey trullo is furnished as a home.
      Locorotondo | 40.7545 17.3268 | neighbourhood 4 1h30 architecture wine | 0 | | = | A circular white town looks over the Itria valley.
      Martina Franca | 40.7055 17.3365 | neighbourhood 3 2h architecture food | 0 | | = | Baroque doorways line the lanes of the valley's largest town.

  it-ostuni:
    name: Ostuni
    at: 40.7320 17.5780
    fame: 3
    summary: A white hill town above old olive groves and farmhouse hotels.
    themes: countryside beaches romance food
    nights: 2
    months: 5-10
    highs: 12 13 15 18 23 27 30 30 26 21 17 13
    rain: 65 60 60 45 30 20 15 22 55 75 90 70
    room: 145
    airports: BDS BRI
    around: car
    dishes: orecchiette, friselle, bombette
    dayTrips: it-alberobello
    sights: |
      Ostuni Old Town / the White City of Ostuni | 40.7338 17.5790 | neighbourhood 5 2h30 architecture views steps | 0 | | Ostuni | Limewashed stairs wind up to the Gothic cathedral.
      Torre Guaceto | 40.7170 17.7850 | beach 4 4h beaches nature kids daily season:5-10 | 0 | | | A shuttle runs to the reserve's undeveloped sands.
      Cisternino | 40.7425 17.4260 | neighbourhood 3 2h food evening | 0 | | = | Butchers grill what you choose at the counter.
      Dune Costiere Park | 40.8150 17.5200 | beach 3 3h beaches nature season:5-10 | 0 | | | Juniper dunes back the beach south of Torre Canne.
      Ostuni Olive Groves | 40.7650 17.5600 | experience 3 1h30 food history | 20 | | | Farms show ancient trees and underground mills before a tasting.

  it-lecce:
    name: Lecce
    at: 40.3530 18.1720
    fame: 3
    summary: A city of carved golden stone lies between the two coasts of the Salento.
    themes: history beaches food art
    nights: 3
    months: 4-10
    highs: 13 14 16 20 25 29 32 32 28 23 18 14
    rain: 60 55 60 42 30 20 18 22 55 85 95 70
    room: 110
    airports: BDS BRI
    around: transit
    dishes: pasticciotto, rustico leccese, ciceri e tria, caffè leccese
    sights: |
      Basilica of Santa Croce in Lecce | 40.3547 18.1731 | religious 5 45m architecture art | 7 | | Santa Croce, Lecce | Beasts and cherubs crowd the Baroque front.
      Lecce Cathedral Square | 40.3520 18.1692 | religious 5 1h architecture views | 11 | | Lecce Cathedral | Return after dark, when the enclosed square is lit.
      Lecce Roman Amphitheatre | 40.3523 18.1727 | ruins 3 25m history | 0 | | | Half the arena lies open below the main square.
      Faggiano Museum | 40.3497 18.1720 | museum 3 45m history indoor kids steps | 5 | | | A drain repair uncovered two thousand years of rooms.
      Otranto | 40.1458 18.4910 | neighbourhood 4 3h30 history beaches car:40m | 0 | | = | A twelfth-century mosaic tree covers the cathedral floor.
      Gallipoli Old Town | 40.0555 17.9770 | neighbourhood 4 3h history beaches car:40m | 0 | | | The island town has a beach below its walls.
      Grotta della Poesia / Cave of Poetry | 40.2857 18.4297 | nature 3 1h nature views steps | 3 | | | Swimming in the collapsed sea cave is restricted.
      Torre dell'Orso Beach | 40.2715 18.4310 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Pines back a sandy bay with two sea stacks.
      Punta Prosciutto | 40.2930 17.7660 | beach 3 4h beaches kids car:45m season:5-10 | 0 | | | White sand shelves very gently into the Ionian Sea.

  it-cefalu:
    name: Cefalù
    at: 38.0385 14.0220
    fame: 3
    summary: A Norman cathedral and a sandy beach sit together under a great rock.
    themes: beaches history romance
    nights: 2
    months: 5-10
    highs: 15 15 17 19 23 27 30 30 27 24 20 16
    rain: 90 80 65 50 28 12 6 18 55 90 95 100
    room: 135
    airports: PMO
    around: transit
    dishes: pasta a taianu, sarde a beccafico, granita
    sights: |
      Cefalù Cathedral | 38.0400 14.0233 | religious 5 1h art history indoor steps | 0 | | = | A huge mosaic Christ fills the apse.
      Cefalù Beach | 38.0365 14.0165 | beach 4 4h beaches kids daily season:5-10 | 0 | | | The sand begins at the old town's edge.
      La Rocca di Cefalù | 38.0370 14.0270 | hike 4 2h hiking views strenuous morning | 5 | | | The shadeless path passes a megalithic temple.
      Cefalù Old Harbour and Wash House | 38.0392 14.0203 | neighbourhood 3 1h history views evening | 0 | | | A stream still runs through the medieval basins.
      Mandralisca Museum | 38.0394 14.0217 | museum 2 45m art indoor | 8 | | | Come for Antonello's portrait of a smiling man.
      Castelbuono | 37.9320 14.0885 | neighbourhood 2 2h30 food history | 0 | | = | A castle town lies at the foot of the Madonie mountains.

  it-trapani:
    name: Trapani
    at: 38.0160 12.5100
    fame: 2
    summary: A slender port is the base for western Sicily's islands, salt pans and temples.
    themes: beaches history nature food
    nights: 3
    months: 4-10
    highs: 15 15 17 20 24 28 30 31 28 24 20 16
    rain: 60 55 45 38 18 6 3 10 50 70 75 75
    room: 90
    airports: TPS PMO
    around: transit
    dishes: fish couscous, busiate al pesto trapanese, genovesi
    sights: |
      Erice | 38.0370 12.5865 | neighbourhood 5 3h history views steps | 11 | | = | A cable car climbs to the cobbled mountain town.
      Favignana / Egadi Islands / Cala Rossa | 37.9225 12.3640 | beach 5 6h beaches nature boat:35m season:4-10 | 35 | | Favignana | Hire a bicycle at the port to reach the coves.
      Segesta | 37.9415 12.8325 | ruins 4 2h30 history views bus:45m | 24 | | = | An unfinished Doric temple stands in empty hills.
      Zingaro Nature Reserve / Scopello | 38.1050 12.7920 | hike 4 5h hiking beaches steps car:50m | 5 | | Riserva naturale dello Zingaro | A coast path links pebble coves; check for fire closures.
      San Vito Lo Capo | 38.1765 12.7390 | beach 4 4h beaches kids bus:1h15 season:5-10 | 10 | | = | Pale sand curves below Monte Monaco.
      Trapani Salt Pans | 37.9790 12.4980 | nature 3 1h30 nature wildlife evening | 0 | | | Windmills and flamingos stand among the salt heaps.
      Selinunte | 37.5836 12.8250 | ruins 3 3h history car:1h10 | 14 | | = | The fallen Greek city covers a huge site by the sea.

  it-aeolian-islands:
    name: Aeolian Islands / Lipari / Isole Eolie / Liparische Inseln
    at: 38.4675 14.9540
    fame: 2
    summary: Hydrofoils from Lipari reach six more volcanic islands, one of them always erupting.
    themes: island nature hiking beaches
    nights: 4
    months: 5-10
    highs: 15 15 16 19 23 27 30 30 27 23 19 16
    rain: 80 65 55 40 22 12 6 15 50 75 90 90
    room: 130
    airports: CTA
    around: transit
    dishes: pane cunzato, caper salad, stuffed squid
    sights: |
      Stromboli | 38.7940 15.2110 | boat 5 5h nature adventure afternoon boat:1h30 season:4-10 | 75 | | = | Boats wait off the Sciara del Fuoco for eruptions at dusk.
      Vulcano Crater / Vulcano | 38.4040 14.9620 | hike 5 3h hiking views strenuous morning boat:15m | 15 | | Vulcano | Gas or heat can close the path to the rim.
      Salina | 38.5600 14.8700 | nature 4 5h wine views boat:30m | 25 | | Salina, Sicily | The green island grows capers and Malvasia grapes.
      Panarea | 38.6370 15.0760 | neighbourhood 3 4h beaches views boat:1h season:5-10 | 35 | | = | Walk from the white village to Cala Junco.
      Lipari Castle and Museum | 38.4670 14.9572 | museum 4 2h history indoor | 8 | | | The citadel holds Greek theatre masks and wrecked cargoes.
      Canneto Beach | 38.4900 14.9630 | beach 3 3h beaches daily season:5-10 | 0 | | | The long pebble beach is ten minutes away by bus.
      Quattrocchi Viewpoint | 38.4640 14.9320 | viewpoint 3 40m views evening | 0 | | | It looks past sea stacks to Vulcano.

  it-cagliari:
    name: Cagliari
    at: 39.2160 9.1130
    fame: 3
    summary: Sardinia's capital has a hilltop citadel, flamingos and long beaches close by.
    themes: beaches city history food
    nights: 3
    months: 5-10
    highs: 15 15 17 20 24 29 32 32 28 24 19 16
    rain: 40 40 35 42 27 12 3 8 35 50 65 55
    room: 115
    airports: CAG
    around: transit
    dishes: fregola con arselle, malloreddus, porceddu, seadas
    eat: Marina, Villanova
    sights: |
      Castello Quarter and Bastione di Saint Remy | 39.2175 9.1163 | neighbourhood 5 2h history views steps | 0 | | | Lanes climb from the terrace to the cathedral.
      Poetto Beach | 39.2050 9.1670 | beach 4 4h beaches kids daily season:5-10 | 0 | | Poetto | City buses serve eight kilometres of sand.
      Cagliari Archaeological Museum | 39.2222 9.1170 | museum 3 1h30 history indoor | 10 | | | See the Nuragic bronzes and the stone giants.
      Sella del Diavolo | 39.1850 9.1620 | hike 3 2h hiking views steps | 0 | | | A rocky path climbs the headland from Calamosca.
      Molentargius Park | 39.2250 9.1500 | nature 3 2h wildlife kids step-free | 0 | | | Flamingos nest in the old salt pans.
      Su Nuraxi / Barumini | 39.7059 8.9907 | ruins 4 1h45 history steps car:1h | 16 | | Su Nuraxi (Barumini) | Guides lead you inside the Bronze Age tower.
      Nora | 38.9847 9.0160 | ruins 3 2h history | 10 | | Nora, Italy | Roman mosaics lie on a spit beside the sea.
      Chia Beaches / Su Giudeu | 38.8840 8.8630 | beach 4 5h beaches kids car:1h season:5-10 | 0 | | | High dunes separate the sea from a lagoon.
      Villasimius / Porto Giunco | 39.1140 9.5200 | beach 4 5h beaches kids car:1h10 season:5-10 | 0 | | | White sand lies below a Spanish watchtower.

  it-alghero:
    name: Alghero
    at: 40.5580 8.3140
    fame: 3
    summary: A walled Catalan port faces the sunset on Sardinia's north-west coast.
    themes: beaches history food
    nights: 3
    months: 5-10
    highs: 14 14 16 19 23 27 30 31 27 23 18 15
    rain: 55 55 48 50 35 17 5 12 42 75 100 75
    room: 120
    airports: AHO OLB
    around: transit
    dishes: lobster alla catalana, paella algherese, seadas
    sights: |
      Alghero Old Town and Ramparts | 40.5590 8.3120 | neighbourhood 5 2h history views evening | 0 | | Alghero | Walk the sea walls as the sun sets behind Capo Caccia.
      Neptune's Grotto / Grotta di Nettuno | 40.5622 8.1620 | nature 5 2h30 nature steps kids | 18 | | = | Arrive by boat or down 654 cliff steps.
      La Pelosa Beach / Stintino | 40.9650 8.2095 | beach 4 5h beaches kids car:1h season:5-10 | 4 | | | Summer places must be booked, and mats are compulsory.
      Maria Pia Beach | 40.5850 8.3050 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Pines shade the dunes behind shallow water.
      Le Bombarde Beach | 40.5845 8.2590 | beach 3 4h beaches season:5-10 | 0 | | | The clear bay fills early in August.
      Bosa | 40.2970 8.5020 | neighbourhood 4 3h views architecture steps car:1h | 0 | | = | A cliff road leads to painted houses below a castle.
      Nuraghe Palmavera | 40.5950 8.2428 | ruins 2 50m history | 7 | | = | Bronze Age towers stand among the remains of huts.

  it-costa-smeralda:
    name: Costa Smeralda / Emerald Coast of Sardinia / Olbia / Cannigione
    at: 41.1070 9.4400
    fame: 3
    summary: Granite coves and clear water draw yachts to north-east Sardinia.
    themes: beaches romance island
    nights: 4
    months: 5-10
    highs: 14 15 17 19 23 28 31 31 27 23 18 15
    rain: 50 50 50 55 35 20 7 18 40 60 85 80
    room: 230
    airports: OLB
    around: car
    dishes: zuppa gallurese, spaghetti with bottarga, porceddu
    stay: Cannigione, Baja Sardinia, Porto Cervo
    sights: |
      La Maddalena Archipelago / La Maddalena | 41.2450 9.3500 | boat 5 7h beaches nature kids season:5-10 | 60 | | | Day boats from Palau stop for swims at Spargi and Budelli.
      Spiaggia del Principe | 41.0890 9.5620 | beach 5 4h beaches daily steps season:5-10 | 0 | | | A rough path leads to a bay between pink rocks.
      Capriccioli Beach | 41.0780 9.5530 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Small sheltered coves suit young children.
      Porto Cervo | 41.1330 9.5360 | neighbourhood 3 2h shopping nightlife evening | 0 | | = | The resort village was built for yacht owners in the 1960s.
      Cala Brandinchi / San Teodoro | 40.8340 9.6860 | beach 4 4h beaches kids car:1h season:5-10 | 2 | | | Book a summer place on this shallow white beach.
      Capo Testa | 41.2420 9.1450 | nature 3 2h30 nature hiking steps | 0 | | | Wind-carved boulders face Corsica.
      Coddu Vecchiu Giants' Tomb | 41.0503 9.3558 | ruins 2 1h history | 7 | | Giants' grave of Coddu Vecchiu | A tall carved slab fronts the Bronze Age grave.

  it-cala-gonone:
    name: Cala Gonone / Gulf of Orosei
    at: 40.2820 9.6330
    fame: 2
    summary: Boats and footpaths reach white coves under the cliffs of eastern Sardinia.
    themes: beaches hiking nature adventure
    nights: 3
    months: 5-10
    highs: 14 15 17 19 23 28 31 31 27 23 18 15
    rain: 55 50 55 50 30 17 7 14 45 70 90 85
    room: 120
    airports: OLB CAG
    around: car
    dishes: culurgiones, pane carasau, pecorino sardo
    sights: |
      Cala Mariolu Boat Trip / Cala Mariolu | 40.1235 9.6765 | boat 5 7h beaches nature season:4-10 | 55 | | | Day boats land at two or three coves.
      Cala Luna | 40.2245 9.6265 | beach 5 5h beaches kids season:4-10 | 28 | | | Come by shuttle boat or walk two hours from Cala Fuili.
      Cala Goloritzé | 40.1083 9.6895 | hike 4 5h hiking beaches strenuous car:1h30 season:4-10 | 7 | | = | Book a place, and save water for the climb back.
      Gorropu Gorge | 40.1850 9.5020 | hike 4 6h hiking nature strenuous season:4-10 | 6 | | | The canyon walls rise several hundred metres above the boulders.
      Bue Marino Caves | 40.2470 9.6230 | nature 3 2h nature kids season:4-10 | 28 | | | Monk seals once bred in this sea cave.
      Cala Fuili | 40.2565 9.6250 | beach 3 3h beaches daily steps season:5-10 | 0 | | | Steps drop to the pebbles where the road ends.

  it-tropea:
    name: Tropea
    at: 38.6772 15.8984
    fame: 3
    summary: A clifftop Calabrian town stands above white sand and clear water.
    themes: beaches food romance
    nights: 4
    months: 5-10
    highs: 15 15 16 19 23 27 30 30 27 23 19 16
    rain: 100 85 70 55 35 20 12 20 60 95 115 115
    room: 120
    airports: SUF
    around: transit
    dishes: fileja pasta, 'nduja, red onions, tartufo di Pizzo
    sights: |
      Santa Maria dell'Isola | 38.6800 15.8953 | religious 5 1h views history steps | 3 | | | Steps climb the rock to a church and its garden.
      Tropea Old Town | 38.6785 15.8975 | neighbourhood 5 2h history food evening | 0 | | | Lanes end at balconies that face Stromboli at sunset.
      Rotonda Beach / Tropea Beach | 38.6803 15.8985 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Long stairs lead down from the town to the sand.
      Capo Vaticano / Grotticelle Beach | 38.617 15.840 | beach 4 4h beaches views season:5-10 | 0 | | | Hire a pedalo to reach the coves under the cape.
      Michelino Beach | 38.687 15.924 | beach 3 3h beaches steps season:5-10 | 0 | | | This cove at Parghelia lies below a long stairway.
      Pizzo | 38.7357 16.1603 | neighbourhood 4 3h food history | 0 | | Pizzo, Calabria | See Murat's castle, then eat tartufo ice cream in the square.
      Scilla and Chianalea / Scilla | 38.2545 15.7175 | neighbourhood 4 3h views food car:1h10 | 0 | | Scilla, Calabria | Swordfish boats moor between houses built in the sea.
      Riace Bronzes / National Museum of Magna Graecia | 38.1147 15.6510 | museum 4 2h art history indoor step-free train:1h45 | 28 | Tu-Su 09:00-20:00 | Museo Nazionale della Magna Grecia | Two Greek bronze warriors stand in Reggio Calabria.

  it-trieste:
    name: Trieste / Triest / Trst
    at: 45.6495 13.7700
    fame: 2
    summary: The Habsburgs' port keeps its grand squares and coffee houses.
    themes: city history food
    nights: 2
    months: 4-6 9 10
    highs: 8 9 13 17 22 26 29 29 24 19 13 9
    rain: 60 55 55 65 80 85 65 85 115 110 115 85
    room: 120
    airports: TRS VCE
    around: transit
    dishes: jota, boiled pork with horseradish, presnitz
    dayTrips: si-piran
    sights: |
      Piazza Unità d'Italia | 45.6501 13.7677 | landmark 5 45m architecture step-free evening | 0 | | = | The great square opens on one side to the sea.
      Miramare Castle / Castello di Miramare | 45.7025 13.7125 | palace 5 2h30 history views | 15 | | = | Archduke Maximilian's white castle has a free seaside park.
      San Giusto Cathedral and Castle | 45.6465 13.7725 | religious 4 1h30 history views steps | 7 | | Trieste Cathedral | Mosaics and ramparts reward the climb up the hill.
      Trieste Grand Canal | 45.6533 13.7730 | neighbourhood 3 1h architecture food step-free | 0 | | | A statue of James Joyce stands on the bridge.
      Caffè San Marco | 45.6530 13.7810 | experience 3 45m food history indoor | 6 | | = | The writers' café of 1914 also holds a bookshop.
      Grotta Gigante | 45.7099 13.7646 | nature 3 1h30 nature kids steps | 15 | | = | Tours descend five hundred steps into one vast chamber.
      Risiera di San Sabba | 45.6208 13.7892 | museum 3 1h history | 0 | | = | A rice mill used as a Nazi camp is now a memorial.
      Duino Castle | 45.7717 13.6040 | palace 3 2h30 history views steps season:4-10 | 12 | | = | The Rilke Path follows the cliffs from the castle.

  it-elba:
    name: Elba / Isola d'Elba / Elba Island / Île d'Elbe / Portoferraio
    at: 42.8140 10.3290
    fame: 3
    summary: Napoleon's island of exile has dozens of coves and a granite peak.
    themes: island beaches hiking history
    nights: 4
    months: 5-10
    highs: 13 13 15 18 22 26 29 29 26 22 17 14
    rain: 60 55 55 50 40 25 15 30 65 90 100 75
    room: 135
    airports: PSA FLR
    around: car
    dishes: schiaccia briaca, cacciucco, Aleatico wine
    sights: |
      Portoferraio Medici Fortresses | 42.8160 10.3270 | landmark 4 2h history views steps | 6 | | | Ramparts rise in tiers above the horseshoe harbour.
      Villa dei Mulini | 42.8168 10.3320 | palace 4 1h history indoor | 5 | | | This was Napoleon's town house for ten months.
      Villa San Martino Elba | 42.7857 10.2800 | palace 3 1h history | 5 | | | The emperor's summer house has an Egyptian room.
      Monte Capanne | 42.771 10.168 | viewpoint 4 3h views hiking season:4-10 | 25 | | = | Open baskets lift you from Marciana to the summit.
      Fetovaia Beach | 42.732 10.153 | beach 5 4h beaches kids daily season:5-10 | 0 | | | A wooded headland shelters the pale sand.
      Sansone Beach | 42.822 10.273 | beach 5 4h beaches steps season:5-10 | 0 | | | White pebbles make the water clear for snorkelling.
      Biodola Beach | 42.802 10.268 | beach 4 4h beaches kids daily season:5-10 | 0 | | | The sandy bay shelves gently and suits children.
      Capoliveri | 42.7445 10.3780 | neighbourhood 3 2h food views evening | 0 | | = | The old mining village fills with diners on summer evenings.

  it-rimini:
    name: Rimini
    at: 44.0660 12.5780
    fame: 2
    summary: Miles of beach clubs front a Roman town that raised Fellini.
    themes: beaches family nightlife history
    nights: 4
    months: 5-9
    highs: 8 10 14 17 23 27 29 29 25 19 13 9
    rain: 45 50 55 55 50 50 40 55 75 75 80 60
    room: 95
    airports: RMI BLQ
    around: transit
    dishes: piadina, passatelli, grilled Adriatic fish
    sights: |
      Rimini Beach | 44.0700 12.5830 | beach 5 4h beaches kids daily step-free season:5-9 | 20 | | | Numbered beach clubs hire out loungers by the day.
      Bridge of Tiberius | 44.0636 12.5638 | landmark 4 1h history step-free | 0 | | Ponte di Tiberio (Rimini) | The Roman bridge leads to the murals of Borgo San Giuliano.
      Tempio Malatestiano | 44.0597 12.5700 | religious 4 45m art architecture indoor | 0 | | = | Alberti's unfinished church holds a fresco by Piero della Francesca.
      Rimini Arch of Augustus | 44.0569 12.5711 | ruins 3 20m history step-free | 0 | | Arch of Augustus (Rimini) | The arch marked the end of the road from Rome.
      Fellini Museum | 44.0597 12.5636 | museum 3 1h30 art indoor | 12 | | | Film installations fill the rooms of Castel Sismondo.
      Italia in Miniatura | 44.0905 12.5140 | amusement 3 4h family kids season:4-10 | 25 | | = | Walk among scale models of Italy's monuments.
      Mirabilandia | 44.3380 12.2640 | amusement 3 7h family kids season:4-10 | 40 | | | The large coaster park lies on the road to Ravenna.

  it-cervinia:
    name: Cervinia / Breuil-Cervinia
    at: 45.9345 7.6310
    fame: 2
    summary: Long, high and gentle pistes run below the Matterhorn's Italian face.
    themes: skiing mountains hiking
    nights: 6
    months: 12-4 7 8
    highs: -1 0 3 6 11 15 18 17 13 9 3 0
    rain: 70 60 70 100 130 110 85 95 90 105 110 75
    room: 190
    airports: TRN MXP
    around: transit
    dishes: fonduta, polenta concia, carbonada
    sights: |
      Cervinia Ski Area | 45.937 7.660 | ski 5 6h skiing daily season:11-4 | 95 | | | The height makes snow reliable, but wind can close lifts.
      Plateau Rosa | 45.9345 7.7075 | viewpoint 4 2h30 views | 40 | | | Cable cars reach the glacier on the Swiss border.
      Valtournenche Ski Area | 45.885 7.660 | ski 3 6h skiing season:12-4 | 95 | | | Quieter red runs drop to the lower village.
      Lago Blu Cervinia | 45.923 7.618 | nature 4 1h nature views kids season:6-10 | 0 | | | The small lake mirrors the Matterhorn on still mornings.
      Duca degli Abruzzi Hut Walk | 45.959 7.645 | hike 4 5h hiking views strenuous season:7-9 | 0 | | | A track climbs to the foot of the south face.
      Lake Goillet | 45.931 7.665 | hike 3 3h hiking views steps season:7-9 | 0 | | | Walk from Plan Maison to a turquoise reservoir.

areas:
  amalfi-coast:
    name: Amalfi Coast / Costiera Amalfitana / Amalfiküste / Côte amalfitaine / Costa Amalfitana
    months: 5-6 9-10
    stops: it-amalfi it-positano it-sorrento it-capri

  puglia:
    name: Puglia / Apulia / Apulien / Pouilles
    months: 5-6 9-10
    stops: it-lecce it-monopoli it-alberobello it-ostuni it-bari

  sicily:
    name: Sicily / Sicilia / Sizilien / Sicile
    months: 4-6 9-10
    stops: it-palermo it-syracuse it-taormina it-agrigento it-catania it-cefalu it-trapani it-aeolian-islands

  tuscany:
    name: Tuscany / Toscana / Toskana / Toscane
    months: 4-6 9-10
    stops: it-florence it-siena it-montepulciano it-lucca it-san-gimignano it-chianti it-pisa it-elba

  sardinia:
    name: Sardinia / Sardegna / Sardinien / Sardaigne / Cerdeña
    months: 5-10
    stops: it-costa-smeralda it-cala-gonone it-alghero it-cagliari

  dolomites:
    name: Dolomites / Dolomiti / Dolomiten / Dolomitas / Italian Alps
    months: 6-10 12-3
    stops: it-val-gardena it-cortina-d-ampezzo it-bolzano

  great-dolomites-road:
    name: Great Dolomites Road / Great Dolomite Road
    months: 6-10
    by: car
    route: it-bolzano it-val-gardena it-cortina-d-ampezzo

  south-tyrol:
    name: South Tyrol / Südtirol / Alto Adige
    stops: it-val-gardena it-bolzano

  italian-lakes:
    name: Italian Lakes / Italian Lake District / Oberitalienische Seen
    months: 4-10
    stops: it-lake-como it-lake-garda it-lake-maggiore

  italian-riviera:
    name: Italian Riviera / Liguria / Ligurien
    months: 4-10
    stops: it-cinque-terre it-genoa

  northern-italy:
    name: Northern Italy / North Italy / Norditalien
    stops: it-venice it-lake-como it-milan it-verona it-cinque-terre it-val-gardena it-bologna it-turin it-trieste

  southern-italy:
    name: Southern Italy / South Italy / Süditalien
    stops: it-naples it-amalfi it-matera it-lecce it-monopoli it-alberobello it-tropea

  campania:
    name: Campania / Bay of Naples
    stops: it-naples it-amalfi it-sorrento it-capri it-ischia

  umbria:
    name: Umbria / Umbrien / Ombrie
    stops: it-assisi

  calabria:
    name: Calabria / Kalabrien / Calabre
    stops: it-tropea

links: |
  it-rome it-florence | train 1h35 | 40
  it-florence it-venice | train 2h15 | 42
  it-rome it-venice | train 4h | 60
  it-rome it-naples | train 1h15 | 35
  it-rome it-milan | train 3h10 | 60
  it-florence it-milan | train 1h55 | 42
  it-florence it-naples | train 3h | 52
  it-florence it-bologna | train 40m | 22
  it-bologna it-venice | train 1h35 | 26
  it-bologna it-milan | train 1h05 | 30
  it-bologna it-verona | train 55m | 16
  it-milan it-venice | train 2h30 | 35
  it-milan it-verona | train 1h15 | 22
  it-verona it-venice | train 1h15 | 20
  it-milan it-turin | train 1h | 24
  it-milan it-genoa | train 1h40 | 18
  it-milan it-lake-como | train 1h05 | 8
  it-milan it-lake-maggiore | train 1h10 | 10
  it-milan it-lake-garda | train 1h30 | 18
  it-verona it-lake-garda | bus 1h | 5
  it-venice it-lake-como | train 4h | 43
  it-milan it-cinque-terre | train 3h | 28
  it-genoa it-cinque-terre | train 1h20 | 10
  it-florence it-cinque-terre | train 2h45 | 20
  it-pisa it-cinque-terre | train 1h30 | 13
  it-rome it-cinque-terre | train 4h20 | 45
  it-florence it-pisa | train 1h | 10
  it-florence it-lucca | train 1h20 | 9
  it-pisa it-lucca | train 30m | 4
  it-florence it-siena | bus 1h15 | 10
  it-rome it-siena | bus 3h | 16
  it-florence it-san-gimignano | bus 1h30 | 9
  it-siena it-san-gimignano | bus 1h10 | 7
  it-florence it-chianti | bus 1h | 5
  it-siena it-montepulciano | car 1h10
  it-rome it-assisi | train 2h15 | 14
  it-florence it-assisi | train 2h40 | 18
  it-verona it-bolzano | train 1h30 | 18
  it-bolzano at-innsbruck | train 2h | 30
  it-bolzano it-val-gardena | bus 1h | 6
  it-bolzano it-val-gardena | car 45m
  it-val-gardena it-cortina-d-ampezzo | car 1h50
  it-bolzano it-cortina-d-ampezzo | bus 3h15 | 22
  it-venice it-cortina-d-ampezzo | bus 2h40 | 22
  it-venice it-cortina-d-ampezzo | car 2h10
  it-turin it-courmayeur | bus 2h30 | 17
  it-courmayeur fr-chamonix | bus 45m | 18
  it-naples it-sorrento | train 1h10 | 5
  it-naples it-sorrento | ferry 40m | 17
  it-naples it-capri | ferry 50m | 26
  it-naples it-ischia | ferry 1h | 23
  it-sorrento it-capri | ferry 25m | 23
  it-capri it-ischia | ferry 1h | 25 | 4-10
  it-sorrento it-ischia | ferry 1h | 26 | 4-10
  it-capri it-positano | ferry 40m | 26 | 4-10
  it-capri it-amalfi | ferry 1h10 | 28 | 4-10
  it-sorrento it-positano | bus 50m | 3
  it-sorrento it-positano | ferry 40m | 20 | 4-10
  it-sorrento it-amalfi | bus 1h40 | 4
  it-positano it-amalfi | ferry 25m | 10 | 4-10
  it-positano it-amalfi | bus 50m | 3
  it-naples it-amalfi | bus 2h | 6
  it-naples it-positano | transfer 1h30 | 45
  it-rome it-amalfi | transfer 3h45 | 70
  it-rome it-bari | train 4h10 | 48
  it-naples it-bari | bus 3h15 | 15
  it-naples it-matera | bus 4h | 20
  it-bari it-matera | bus 1h15 | 7
  it-bari it-alberobello | bus 1h05 | 6
  it-bari it-monopoli | train 35m | 4
  it-monopoli it-ostuni | train 25m | 3
  it-ostuni it-lecce | train 50m | 7
  it-bari it-lecce | train 1h30 | 13
  it-monopoli it-alberobello | bus 45m | 3
  it-naples it-palermo | night-ferry 11h | 65
  it-rome it-palermo | night-train 12h30 | 65
  it-rome it-taormina | night-train 9h30 | 60
  it-palermo it-cefalu | train 50m | 7
  it-palermo it-agrigento | train 2h05 | 12
  it-palermo it-trapani | bus 2h | 11
  it-palermo it-catania | bus 2h45 | 15
  it-catania it-agrigento | bus 2h50 | 15
  it-catania it-syracuse | train 1h10 | 9
  it-catania it-taormina | bus 1h10 | 6
  it-syracuse it-taormina | train 2h10 | 13
  it-palermo it-aeolian-islands | ferry 4h10 | 55 | 6-9
  it-taormina it-aeolian-islands | ferry 3h15 | 45
  it-catania it-aeolian-islands | ferry 3h45 | 45
  it-naples it-cagliari | night-ferry 15h | 65
  it-genoa it-costa-smeralda | night-ferry 12h | 75 | 5-10
  it-costa-smeralda it-alghero | car 2h10
  it-costa-smeralda it-cala-gonone | car 2h
  it-cala-gonone it-cagliari | car 2h45
  it-alghero it-cagliari | car 2h50
  it-bari hr-dubrovnik | night-ferry 10h | 75 | 4-10
  it-naples it-tropea | train 4h30 | 40
  it-tropea it-taormina | car 3h
  it-venice it-trieste | train 2h05 | 16
  it-trieste si-ljubljana | bus 1h35 | 12
  it-trieste si-piran | car 45m
  it-trieste hr-rovinj | bus 2h15 | 16
  it-pisa it-elba | ferry 3h30 | 30
  it-florence it-elba | ferry 4h30 | 38
  it-bologna it-rimini | train 1h10 | 12
  it-turin it-cervinia | transfer 1h45 | 40
  it-milan it-cervinia | car 2h20
