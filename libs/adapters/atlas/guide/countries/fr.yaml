currency: EUR
months: 5-10
stops: fr-paris fr-nice fr-avignon fr-lyon fr-amboise fr-bayeux fr-bordeaux fr-strasbourg fr-annecy

destinations:
  fr-lyon:
    name: Lyon / Lyons / Lione
    at: 45.762 4.833
    fame: 3
    summary: A city of two rivers, hidden passageways and serious eating.
    themes: food city history wine
    nights: 2
    months: 4-6 9-10
    highs: 7 9 14 17 21 26 28 28 23 18 11 8
    rain: 50 42 49 69 81 74 67 66 83 100 87 54
    room: 125
    airports: LYS
    around: transit
    dishes: quenelles, salade lyonnaise, saucisson brioché, praline tart
    eat: Presqu'île, Vieux Lyon, Croix-Rousse
    stay: Presqu'île, Vieux Lyon
    dayTrips: fr-annecy fr-beaune
    sights: |
      Vieux Lyon / Traboules | 45.7625 4.8273 | neighbourhood 5 1h45 history architecture food kids | 0 | | = | The traboule passages are open by day and run through people's homes.
      Fourvière Basilica | 45.7623 4.8226 | religious 5 1h05 architecture views indoor kids | 0 | Mo-Su 08:00-19:00 | Basilica of Notre-Dame de Fourvière | Take the funicular up and the garden path down.
      Roman Theatres of Fourvière | 45.7597 4.8197 | ruins 4 45m history kids steps | 0 | Mo-Su 07:00-19:00 | Ancient Theatre of Fourvière | Summer festival staging covers parts of the site.
      Les Halles de Lyon Paul Bocuse | 45.763 4.8505 | market 4 1h food indoor morning step-free | 0 | Tu-Sa 08:00-19:00; Su 08:00-13:00 | | Come for an early lunch at a counter.
      Musée des Confluences | 45.7326 4.8181 | museum 3 2h science architecture family indoor kids step-free | 12 | Tu-Su 10:30-18:30 | = | Natural history and anthropology where the rivers meet.
      Parc de la Tête d'Or | 45.7772 4.8553 | park 4 1h45 nature family kids step-free | 0 | Mo-Su 06:30-20:30 | Parc de la Tête d'or | The zoo and botanical garden inside are free.
      Lyon Museum of Fine Arts | 45.7668 4.8336 | gallery 3 1h45 art indoor | 8 | Mo,We,Th,Sa,Su 10:00-18:00; Fr 10:30-18:00 | Museum of Fine Arts of Lyon | The cloister garden is a quiet place to rest.
      Croix-Rousse | 45.7725 4.8325 | neighbourhood 3 1h30 history shopping views kids steps | 0 | | | Start at the top of the silk weavers' hill.
      Presqu'île | 45.762 4.832 | neighbourhood 3 1h30 food nightlife shopping evening | 0 | | | Book a bouchon for a traditional dinner.
      Beaujolais Wine Villages / Beaujolais | 45.9470 4.5830 | winery 3 4h wine food views tour:50m | 110 | | | Tastings combine with Oingt and other villages of golden stone.
      Lumière Museum / Institut Lumière | 45.7450 4.8706 | museum 2 1h15 history art indoor | 9 | Tu-Su 10:00-18:30 | Institut Lumière | Early films play in the villa of the family that made them.

  fr-nice:
    name: Nice / Nizza / Niza
    at: 43.6975 7.2705
    fame: 4
    summary: A seaside city with an Italian-flavoured old town and trains along the whole Riviera.
    themes: beaches city art food romance
    nights: 3
    months: 4-10
    highs: 13 14 15 17 21 25 28 28 25 21 17 14
    rain: 74 54 51 69 40 36 14 17 81 128 138 90
    room: 150
    airports: NCE
    around: transit
    dishes: socca, salade niçoise, pissaladière, pan bagnat
    eat: Old Nice, the port
    stay: Old Nice, Carré d'Or
    dayTrips: mc-monaco fr-cannes
    sights: |
      Promenade des Anglais | 43.6948 7.262 | neighbourhood 5 1h views beaches kids step-free | 0 | | = | Flat and wide, for walking or cycling along the bay.
      Old Nice / Vieux Nice | 43.6972 7.277 | neighbourhood 5 1h30 history food nightlife kids | 0 | | | Try socca, the chickpea pancake, hot from the pan.
      Castle Hill / Colline du Château | 43.695 7.2808 | viewpoint 4 1h10 views family kids | 0 | Mo-Su 08:30-18:00 | | There is a waterfall and a playground but no castle.
      Cours Saleya Market | 43.6955 7.2755 | market 4 45m food shopping kids morning | 0 | Tu-Su 07:00-13:00 | | Antiques replace flowers and produce on Mondays.
      Marc Chagall National Museum | 43.7091 7.2695 | gallery 4 1h10 art indoor step-free | 10 | Mo,We-Su 10:00-13:00,14:30-17:00 | Musée Marc Chagall | The large biblical canvases hang in rooms built for them.
      Matisse Museum | 43.7194 7.2762 | gallery 3 1h10 art indoor | 12 | Mo,We-Su 10:00-17:00 | Musée Matisse (Nice) | The villa stands in an olive grove beside Roman ruins.
      Èze | 43.728 7.3617 | neighbourhood 4 2h15 views history kids steps | 0 | | = | Take the bus to the village, since the station is far below.
      Villefranche-sur-Mer Beach | 43.7065 7.317 | beach 3 2h30 beaches family kids | 0 | | | A sheltered bay with finer shingle than Nice, minutes away by train.
      Villa Ephrussi de Rothschild | 43.6967 7.3285 | palace 3 1h45 nature art views kids | 18 | Feb-Oct Mo-Su 10:00-18:00 | = | Themed gardens look out on both sides of Cap Ferrat.
      Menton Old Town / Menton | 43.7767 7.5067 | neighbourhood 3 3h architecture views beaches steps | 0 | | Menton | Ochre houses climb from the last French beach before Italy.
      Saint-Paul-de-Vence | 43.6969 7.1222 | neighbourhood 3 2h30 art history views steps | 0 | | = | The Maeght Foundation's sculpture garden is a short walk from the walls.
      Ponchettes Beach / Plage des Ponchettes | 43.6944 7.2755 | beach 3 3h beaches daily season:5-10 | 0 | | | The pebbles shelve steeply, so bring water shoes.

  fr-paris:
    name: Paris / París / Parigi
    at: 48.8589 2.347
    fame: 5
    summary: Great museums and walkable quarters along the Seine; most museums close on either Monday or Tuesday.
    themes: city art history food romance
    nights: 5
    months: 4-6 9-10
    highs: 8 9 13 17 20 23 26 26 22 17 11 8
    rain: 48 42 45 46 69 51 59 58 45 55 54 62
    room: 200
    airports: CDG ORY BVA
    around: transit
    dishes: steak frites, onion soup, croque monsieur, croissants, macarons
    eat: Le Marais, Saint-Germain-des-Prés, Rue Montorgueil, Oberkampf
    stay: Le Marais, Saint-Germain-des-Prés, the Latin Quarter
    dayTrips: fr-disneyland-paris fr-reims fr-rouen
    sights: |
      Eiffel Tower / Tour Eiffel / Eiffelturm / Torre Eiffel | 48.8584 2.2945 | landmark 5 2h30 views architecture family kids step-free | 36 | Mo-Su 09:30-23:00 | = | Summit tickets sell out early; the stairs to the second floor cost less.
      Louvre Museum / Louvre / Musée du Louvre / Mona Lisa | 48.8611 2.3358 | museum 5 3h30 art history indoor step-free | 32 | Mo,Th,Sa,Su 09:00-18:00; We,Fr 09:00-21:00 | Louvre | Reserve a time and pick one or two wings.
      Notre-Dame Cathedral / Notre-Dame / Notre Dame de Paris / Notre Dame | 48.853 2.3499 | religious 5 1h history architecture indoor kids step-free | 0 | Mo-Fr 08:00-19:00; Sa,Su 08:15-19:30 | Notre-Dame de Paris | A free online reservation shortens the wait.
      Musée d'Orsay / Orsay | 48.86 2.3266 | gallery 5 2h30 art indoor step-free | 16 | Tu,We,Fr-Su 09:30-18:00; Th 09:30-21:45 | = | Start with the Impressionists on the top floor.
      Montmartre and Sacré-Cœur / Montmartre / Sacré-Cœur / Sacre Coeur | 48.8867 2.3431 | neighbourhood 4 2h views art history kids steps | 0 | | Sacré-Cœur, Paris | The basilica is free and the lanes behind it are calmer.
      Sainte-Chapelle | 48.8554 2.345 | religious 4 50m art architecture indoor | 19 | Mo-Su 09:00-17:00 | = | Book ahead and allow time for courthouse security.
      Palace of Versailles / Versailles / Château de Versailles | 48.8049 2.1204 | palace 4 5h history architecture art morning step-free | 32 | Tu-Su 09:00-17:30 | = | Take RER C and see the palace before the gardens.
      Arc de Triomphe | 48.8738 2.295 | landmark 4 1h history views kids steps | 18 | Mo,We-Su 10:00-22:30; Tu 11:00-22:30 | = | Use the underpass, never the roundabout.
      Seine Cruise / Seine River Cruise / Seine | 48.858 2.3405 | experience 4 1h10 views family kids evening | 17 | | | Boats from Pont Neuf pass the main monuments in an hour.
      Le Marais / Marais | 48.857 2.361 | neighbourhood 4 1h45 shopping food history kids | 0 | | The Marais | Many shops open on Sunday; finish at Place des Vosges.
      Luxembourg Gardens / Jardin du Luxembourg | 48.8462 2.3372 | park 4 1h nature family kids step-free | 0 | | Jardin du Luxembourg | Children can sail toy boats on the pond; gates shut around dusk.
      Musée de l'Orangerie / Orangerie | 48.8638 2.3227 | gallery 3 1h15 art indoor step-free | 13 | Mo,We-Su 09:00-18:00 | = | Reserve to see Monet's water lilies in their oval rooms.
      Rodin Museum | 48.8553 2.3158 | gallery 3 1h30 art nature kids step-free | 14 | Tu-Su 10:00-18:30 | Musée Rodin | Many of the best bronzes stand in the garden.
      Latin Quarter | 48.851 2.3455 | neighbourhood 3 1h30 history food nightlife kids evening | 0 | | Latin Quarter, Paris | Bookshops, old cinemas and jazz cellars lie just south of the river.
      Palais Garnier / Opéra Garnier | 48.872 2.3316 | landmark 3 1h10 architecture art indoor | 20 | Mo-Su 10:00-17:00 | = | Book online; rehearsals can close the auditorium.
      Les Invalides / Army Museum | 48.8565 2.3127 | museum 3 2h history indoor kids | 17 | Mo-Su 10:00-18:00 | = | One ticket covers the armour galleries and Napoleon's tomb.
      Panthéon | 48.8462 2.346 | landmark 3 1h history architecture indoor | 14 | Mo-Su 10:00-18:00 | = | See Foucault's pendulum, then the tombs in the crypt.
      Père Lachaise Cemetery | 48.8614 2.3933 | park 2 1h30 history steps | 0 | Mo-Su 09:00-17:30 | = | Enter at the Gambetta end to walk downhill.
      Grande Galerie de l'Évolution | 48.8421 2.3562 | museum 3 1h45 science family nature indoor kids step-free | 13 | Mo,We-Su 10:00-18:00 | | A procession of animals fills this hall in the Jardin des Plantes.
      Cité des Sciences | 48.8956 2.388 | museum 2 3h science family indoor kids step-free | 15 | Tu-Su 10:00-18:00 | Cité des Sciences et de l'Industrie | The children's area has its own timed ticket.
      Marché d'Aligre | 48.849 2.3781 | market 2 50m food kids morning | 0 | Tu-Su 08:00-13:30 | | A good place to assemble a picnic.
      Canal Saint-Martin | 48.872 2.365 | neighbourhood 2 1h15 nightlife food evening | 0 | | | Locals gather by the iron footbridges on warm evenings.
      Tuileries Garden | 48.8635 2.3275 | park 3 40m nature family kids step-free | 0 | | = | The natural walk from the Louvre to Place de la Concorde.
      Champs-Élysées / Place de la Concorde | 48.8698 2.3078 | neighbourhood 3 1h shopping architecture step-free | 0 | | = | Walk downhill from the arch to the obelisk.
      Paris Catacombs / Catacombs of Paris / Les Catacombes | 48.8338 2.3324 | landmark 3 1h15 history indoor steps | 31 | Tu-Su 09:45-20:30 | Catacombs of Paris | Timed tickets go quickly, and the tunnels are cold all year.
      Moulin Rouge | 48.8841 2.3323 | show 3 2h nightlife indoor evening | 125 | | = | The cabaret runs twice nightly and expects smart clothes.
      Monet's Garden at Giverny / Giverny / Monet's House | 49.0754 1.5337 | park 4 3h art nature train:1h15 season:4-10 | 45 | Mo-Su 10:00-18:00 | Fondation Monet in Giverny | Take the train to Vernon, then the shuttle to the lily ponds.
      Palace of Fontainebleau / Fontainebleau | 48.4021 2.6996 | palace 3 3h history architecture train:1h | 22 | Mo,We-Su 09:30-17:00 | = | Napoleon's favourite palace is far quieter than Versailles.
      Chartres Cathedral / Chartres | 48.4478 1.4878 | religious 3 2h30 architecture history train:1h15 | 38 | | = | Most of the medieval stained glass is still in place.
      Saint-Germain-des-Prés | 48.8540 2.3339 | neighbourhood 3 1h15 food shopping history | 0 | | = | Literary cafés and small galleries surround the abbey church.
      Trocadéro | 48.8623 2.2881 | viewpoint 3 30m views kids step-free evening | 0 | | = | The terrace faces the Eiffel Tower, which sparkles hourly after dark.
      Parc Astérix | 49.1340 2.5710 | amusement 2 7h family kids bus:1h season:4-10 | 80 | | = | The Gaulish theme park has bigger roller coasters than Disneyland.

  fr-disneyland-paris:
    name: Disneyland Paris / Euro Disney / Eurodisney / Disney Paris / Marne-la-Vallée
    at: 48.8700 2.7830
    fame: 4
    summary: Two Disney parks and their hotels lie 40 minutes by train east of Paris.
    themes: family
    nights: 2
    months: 4-10 12
    highs: 7 8 12 16 20 23 26 25 21 16 11 7
    rain: 55 48 50 48 68 56 60 60 52 60 60 70
    room: 240
    airports: CDG ORY
    around: transit
    dishes: crêpes, croque monsieur, Brie de Meaux
    stay: the Disney hotels, Val d'Europe
    dayTrips: fr-paris
    sights: |
      Disneyland Park Paris / Parc Disneyland / Disney | 48.8726 2.7767 | amusement 5 8h family kids step-free daily | 90 | | Disneyland Park (Paris) | Buy dated tickets ahead and stay for the closing show.
      Disney Adventure World / Walt Disney Studios Park / Walt Disney Studios | 48.8672 2.7790 | amusement 5 8h family kids step-free | 90 | | Walt Disney Studios Park | The second park has the Pixar, Marvel and Frozen rides.
      Disney Village | 48.8692 2.7855 | neighbourhood 2 1h30 food shopping family kids step-free evening | 0 | | = | These restaurants and shops need no park ticket.
      Sea Life Val d'Europe | 48.8553 2.7790 | zoo 2 1h30 family wildlife indoor kids step-free | 22 | | | A small aquarium under the shopping centre suits an arrival day.
      La Vallée Village | 48.8533 2.7838 | market 2 2h shopping step-free | 0 | Mo-Su 10:00-20:00 | | Fashion outlets line an open-air street one train stop away.

  fr-avignon:
    name: Avignon / Aviñón / Avignone
    at: 43.9480 4.8060
    fame: 4
    summary: The walled city of the popes is the handiest base for western Provence.
    themes: history countryside wine food
    nights: 3
    months: 4-10
    highs: 11 12 17 20 24 29 32 31 26 21 15 11
    rain: 52 35 40 65 55 38 27 42 100 90 90 48
    room: 125
    airports: MRS
    around: transit
    dishes: daube avignonnaise, tapenade, ratatouille, papalines
    eat: Rue des Teinturiers, Place des Corps-Saints
    stay: inside the walls
    dayTrips: fr-arles fr-gordes fr-aix-en-provence
    sights: |
      Palais des Papes / Palace of the Popes / Popes' Palace | 43.9508 4.8075 | palace 5 2h history architecture indoor steps | 16 | Mo-Su 10:00-17:00 | = | A tablet guide refurnishes the vast bare halls.
      Pont d'Avignon / Pont Saint-Bénézet | 43.9539 4.8050 | landmark 4 40m history views kids | 5 | Mo-Su 10:00-17:00 | Pont Saint-Bénézet | Four arches remain of the bridge in the song.
      Pont du Gard | 43.9473 4.5355 | ruins 5 3h history architecture kids step-free bus:45m | 12 | | = | The Roman aqueduct stands three tiers high above a swimming river.
      Rocher des Doms | 43.9529 4.8078 | park 3 40m views nature kids | 0 | | | The clifftop garden looks over the Rhône to Mont Ventoux.
      Les Halles d'Avignon | 43.9478 4.8101 | market 3 45m food indoor morning step-free | 0 | Tu-Su 06:00-14:00 | | Buy olives and cheese behind a planted wall.
      Châteauneuf-du-Pape | 44.0564 4.8322 | winery 4 3h wine views tour:30m | 85 | | = | Cellars pour strong reds below the popes' ruined summer castle.
      Roman Theatre of Orange | 44.1358 4.8083 | ruins 3 1h30 history steps train:25m | 26 | | = | The huge stage wall still stands to its full height.
      Fort Saint-André / Villeneuve-lès-Avignon | 43.9665 4.8005 | landmark 2 1h30 history views steps | 7 | | Fort Saint-André | The fortress across the river shelters terraced abbey gardens.
      Arena of Nîmes / Nîmes / Maison Carrée | 43.8349 4.3596 | ruins 4 4h history architecture train:35m | 36 | | = | See the amphitheatre, then walk to the intact Roman temple.
      Musée du Petit Palais Avignon | 43.9527 4.8064 | gallery 2 1h art indoor | 0 | Mo,We-Su 10:00-13:00,14:00-18:00 | Musée du Petit Palais, Avignon | Early Italian paintings include a Botticelli Madonna.

  fr-arles:
    name: Arles
    at: 43.6770 4.6280
    fame: 3
    summary: Roman monuments and Van Gogh's streets stand at the edge of the Camargue.
    themes: history art countryside wildlife
    nights: 2
    months: 4-10
    highs: 11 13 16 19 23 28 31 30 26 21 15 12
    rain: 55 35 36 58 42 28 13 30 85 85 78 48
    room: 120
    airports: MRS MPL
    around: transit
    dishes: gardiane de taureau, tellines, Camargue red rice
    dayTrips: fr-avignon
    sights: |
      Arles Amphitheatre / Arènes d'Arles | 43.6778 4.6310 | ruins 5 1h history views kids steps | 11 | | = | The ticket also covers the Roman theatre next door.
      Church of St Trophime | 43.6766 4.6282 | religious 3 45m architecture history | 6 | | Church of St. Trophime, Arles | The carved portal is free to see and the cloister is ticketed.
      Fondation Vincent van Gogh | 43.6781 4.6254 | gallery 3 1h art indoor step-free | 10 | | Fondation Vincent van Gogh Arles | A few borrowed Van Goghs hang with contemporary work.
      Museum of Ancient Arles / Musée Arles Antique | 43.6723 4.6166 | museum 3 1h30 history indoor step-free | 8 | Mo,We-Su 09:30-18:00 | Musée de l'Arles antique | A whole Roman barge was raised from the Rhône.
      LUMA Arles | 43.6738 4.6370 | gallery 3 1h30 art architecture indoor step-free | | | | Frank Gehry's steel tower rises over former railway workshops.
      Camargue / Pont de Gau Bird Park | 43.4890 4.4040 | nature 4 3h wildlife nature kids bus:50m | 12 | | | Flamingos feed beside level paths near Saintes-Maries-de-la-Mer.
      Les Baux-de-Provence / Les Baux | 43.7437 4.7951 | neighbourhood 4 2h history views steps | 10 | | = | The village is free; the ticket is for the castle on its crag.
      Carrières des Lumières | 43.7494 4.7965 | experience 3 1h15 art indoor kids step-free | 17 | | | Paintings are projected across the walls of a cold quarry.
      Saint-Paul de Mausole / Saint-Rémy-de-Provence | 43.7767 4.8352 | museum 3 2h art history | 9 | | Monastery of Saint-Paul de Mausole | Van Gogh's asylum adjoins the Roman ruins of Glanum.

  fr-gordes:
    name: Gordes / Luberon
    at: 43.9115 5.2000
    fame: 3
    summary: Hill villages, markets and early-summer lavender are linked by quiet lanes.
    themes: countryside romance food wine
    nights: 3
    months: 5-10
    highs: 10 11 15 18 23 27 31 30 25 20 14 10
    rain: 52 36 42 68 62 42 26 42 92 95 95 52
    room: 200
    airports: MRS
    around: car
    dishes: soupe au pistou, Cavaillon melon, Banon cheese, aïoli
    dayTrips: fr-avignon fr-aix-en-provence
    sights: |
      Gordes Village | 43.9112 5.2003 | neighbourhood 5 1h30 views architecture steps | 0 | | Gordes | The best view is from the Cavaillon road; Tuesday is market day.
      Sénanque Abbey / Abbaye de Sénanque | 43.9283 5.1869 | religious 5 1h15 architecture history morning | 9 | | = | Its lavender flowers from late June to mid-July.
      Roussillon Ochre Trail / Sentier des Ocres | 43.9005 5.2960 | hike 4 2h nature views kids steps season:2-12 | 4 | | Roussillon, Vaucluse | The red dust stains pale shoes.
      L'Isle-sur-la-Sorgue | 43.9195 5.0515 | market 3 2h30 shopping food morning | 0 | | = | Antique dealers line the canals, busiest on Sunday mornings.
      Fontaine-de-Vaucluse | 43.9222 5.1275 | nature 3 1h30 nature kids | 0 | | = | The river wells up beneath a cliff, most strongly in spring.
      Bonnieux | 43.8233 5.3070 | neighbourhood 3 1h15 views architecture steps | 0 | | = | Climb to the old church for the view across to Lacoste.
      Lourmarin | 43.7636 5.3628 | neighbourhood 3 1h30 food shopping history | 0 | | = | A level village of cafés with a Renaissance château.
      Village des Bories | 43.9058 5.1822 | ruins 2 50m history steps | 8 | | = | Dry-stone huts once housed farmers and their flocks.
      Ménerbes | 43.8330 5.2065 | neighbourhood 2 1h views wine | 0 | | = | The village stretches along a ridge above vineyards.

  fr-aix-en-provence:
    name: Aix-en-Provence / Aix
    at: 43.5275 5.4470
    fame: 3
    summary: Cézanne's town of fountains and markets is a base for lavender country and the Verdon.
    themes: art food countryside city
    nights: 2
    months: 4-10
    highs: 12 13 16 19 24 28 31 31 26 21 15 12
    rain: 54 32 35 62 50 34 14 32 85 85 85 50
    room: 150
    airports: MRS
    around: transit
    dishes: calissons, daube provençale, aïoli
    dayTrips: fr-marseille fr-gordes
    sights: |
      Cours Mirabeau | 43.5266 5.4490 | neighbourhood 5 1h architecture food step-free | 0 | | = | Mansions and cafés face each other along the main avenue.
      Place Richelme Market | 43.5293 5.4480 | market 4 1h food morning | 0 | Mo-Su 08:00-13:00 | | Larger markets join it on Tuesdays, Thursdays and Saturdays.
      Cézanne's Studio / Atelier Cézanne | 43.5384 5.4463 | museum 4 1h art indoor steps | 10 | | | Reserve ahead, and check the opening season.
      Musée Granet | 43.5254 5.4526 | gallery 3 1h30 art indoor step-free | 8 | Tu-Su 12:00-18:00 | = | The chapel annexe holds the best modern paintings.
      Aix Cathedral | 43.5319 5.4473 | religious 3 35m history architecture indoor | 0 | | = | The baptistery reuses Roman columns.
      Montagne Sainte-Victoire | 43.5317 5.5790 | hike 3 4h hiking views strenuous season:9-6 | 0 | | | Fire risk often closes Cézanne's mountain in summer.
      Valensole Lavender Fields / Valensole / Provence Lavender Fields / Lavender Fields | 43.8230 5.9380 | nature 4 2h30 nature views tour:1h10 season:6-7 | 80 | | | The rows are at their best from late June to mid-July.
      Verdon Gorge / Gorges du Verdon / Verdonschlucht | 43.8017 6.2494 | nature 5 5h nature views adventure tour:1h40 season:4-10 | 125 | | | Paddle in from Lac de Sainte-Croix and stop at Moustiers-Sainte-Marie.

  fr-marseille:
    name: Marseille / Marseilles / Marsella / Marsiglia
    at: 43.2950 5.3740
    fame: 3
    summary: A loud, sunny port with North African markets and limestone inlets on its doorstep.
    themes: city food beaches hiking
    nights: 2
    months: 4-10
    highs: 12 13 16 19 23 27 30 30 26 21 16 13
    rain: 47 30 30 52 38 28 11 26 82 73 76 41
    room: 120
    airports: MRS
    around: transit
    dishes: bouillabaisse, panisse, navettes, couscous
    eat: Cours Julien, Noailles, Vallon des Auffes
    stay: Vieux-Port, Le Panier
    dayTrips: fr-aix-en-provence fr-arles
    sights: |
      Old Port of Marseille / Vieux-Port | 43.2951 5.3725 | neighbourhood 5 1h history food kids step-free morning | 0 | | = | Fishermen sell their catch on the quay each morning.
      Notre-Dame de la Garde | 43.2840 5.3712 | religious 5 1h15 views architecture | 0 | Mo-Su 07:00-18:00 | = | Bus 60 saves the steep climb.
      Calanques National Park / Calanques / Calanque de Sugiton | 43.2120 5.4540 | hike 5 4h hiking nature beaches strenuous | 0 | | Calanque de Sugiton | Summer entry needs a free reservation, and fire risk can close paths.
      Mucem | 43.2967 5.3610 | museum 4 2h history architecture indoor step-free | 11 | Mo,We-Su 10:00-18:00 | Museum of European and Mediterranean Civilisations | The roof and footbridge to the fort are free.
      Le Panier | 43.2995 5.3680 | neighbourhood 4 1h15 history art steps | 0 | | | Murals and workshops fill the oldest quarter.
      Château d'If | 43.2799 5.3252 | landmark 3 1h30 history views kids steps boat:20m | 19 | | = | Strong winds stop boats to the Count of Monte Cristo's prison.
      Marseille Cathedral / La Major | 43.2998 5.3648 | religious 3 30m architecture indoor | 0 | | = | The striped domes stand right above the docks.
      Cassis | 43.2140 5.5380 | neighbourhood 4 4h beaches views wine train:45m | 16 | | = | Boats leave the little harbour for the nearest calanques.
      Vallon des Auffes | 43.2853 5.3508 | neighbourhood 3 1h food views evening steps | 0 | | = | A tiny fishing harbour hides beneath the coast road.
      Cosquer Méditerranée | 43.2977 5.3613 | museum 3 1h45 history family indoor kids | 18 | | | Small carriages pass through a replica of a drowned painted cave.

  fr-cannes:
    name: Cannes
    at: 43.5515 7.0180
    fame: 3
    summary: Sandy beaches and grand hotels, with Antibes and two wooded islands close by.
    themes: beaches nightlife romance
    nights: 2
    months: 5-10
    highs: 14 14 16 18 22 26 29 29 25 21 17 14
    rain: 75 50 50 75 46 30 16 25 85 130 145 95
    room: 180
    airports: NCE
    around: transit
    dishes: petits farcis, fish soup, pissaladière
    dayTrips: fr-nice fr-saint-tropez
    sights: |
      La Croisette / Promenade de la Croisette / Palais des Festivals | 43.5497 7.0250 | neighbourhood 5 1h15 views shopping step-free | 0 | | Promenade de la Croisette | The festival steps are at the harbour end.
      Le Suquet | 43.5503 7.0103 | neighbourhood 4 1h15 views history food steps | 0 | | = | Climb from Forville market to the church terrace.
      Île Sainte-Marguerite / Lérins Islands | 43.5230 7.0450 | nature 4 4h nature history beaches kids boat:15m | 19 | | = | Pine paths lead to coves and the Iron Mask's cell.
      Plage du Midi | 43.5475 7.0020 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Most of the sand west of the port is public.
      Antibes Old Town / Antibes / Picasso Museum Antibes | 43.5808 7.1283 | neighbourhood 4 3h art history food | 0 | | Musée Picasso (Antibes) | See the morning market, the ramparts and the ticketed Picasso castle.
      Plage de la Garoupe / Cap d'Antibes | 43.5570 7.1360 | beach 3 3h beaches hiking | 0 | | | A rocky path round the cape starts at this small bay.
      Juan-les-Pins Beach / Juan-les-Pins | 43.5675 7.1070 | beach 2 3h beaches kids season:5-10 | 0 | | Juan-les-Pins | Shallow sandy water lies a few minutes from the station.
      Grasse Perfume Museum / Grasse | 43.6578 6.9220 | museum 3 2h30 history shopping indoor | 6 | | | Nearby perfume factories give free tours as well.

  fr-saint-tropez:
    name: Saint-Tropez / St Tropez
    at: 43.2715 6.6400
    fame: 3
    summary: A former fishing village of yachts and beach clubs, with slow roads in summer.
    themes: beaches nightlife romance wine
    nights: 2
    months: 5-10
    highs: 13 14 16 18 22 26 29 29 26 21 17 14
    rain: 80 55 50 70 42 28 10 25 75 115 130 90
    room: 340
    airports: NCE TLN
    around: transit
    dishes: tarte tropézienne, grilled sea bream, aïoli
    sights: |
      Saint-Tropez Old Port / La Ponche | 43.2722 6.6385 | neighbourhood 5 1h30 views food nightlife | 0 | | Saint-Tropez | The fishermen's lanes begin just behind the yachts.
      Pampelonne Beach / Plage de Pampelonne | 43.2270 6.6630 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Free stretches lie between the expensive clubs.
      Citadel of Saint-Tropez | 43.2724 6.6442 | museum 3 1h15 history views steps | 5 | | | A maritime museum fills the keep above the gulf.
      Place des Lices Market | 43.2698 6.6405 | market 3 1h food shopping morning | 0 | Tu,Sa 08:00-13:00 | | Pétanque players take over once the stalls leave.
      Plage des Salins | 43.2660 6.6945 | beach 3 3h beaches kids season:5-10 | 0 | | | The coast path reaches this quieter pine-backed beach.
      Plage de l'Escalet | 43.1870 6.6430 | beach 3 3h beaches hiking season:5-10 | 0 | | | Rocky coves continue south to Cap Taillat.
      Port Grimaud | 43.2730 6.5805 | neighbourhood 2 1h30 architecture kids | 0 | | = | This canal village was built in the 1960s.

  fr-bordeaux:
    name: Bordeaux / Burdeos
    at: 44.8412 -0.5740
    fame: 4
    summary: An eighteenth-century river city with famous vineyards and the Atlantic within an hour.
    themes: wine city food history
    nights: 3
    months: 5-10
    highs: 11 12 16 18 22 25 27 28 24 20 14 11
    rain: 87 67 63 76 71 70 49 57 81 83 115 106
    room: 130
    airports: BOD
    around: transit
    dishes: canelés, entrecôte bordelaise, Arcachon oysters, duck confit
    eat: Saint-Pierre, Chartrons
    stay: Saint-Pierre, Triangle d'Or, Chartrons
    sights: |
      Place de la Bourse / Miroir d'Eau | 44.8415 -0.5700 | landmark 5 40m architecture kids step-free | 0 | | Place de la Bourse, Bordeaux | The reflecting pool is drained in winter.
      Cité du Vin | 44.8625 -0.5503 | museum 4 2h30 wine architecture indoor step-free | 23 | Mo-Su 10:00-18:00 | = | The ticket includes a glass on the top floor.
      Saint-Émilion / St Emilion | 44.8933 -0.1560 | winery 5 5h wine history steps train:40m | 50 | | = | Book the underground church and a château within walking distance.
      Médoc Wine Route / Médoc / Margaux | 45.0440 -0.6690 | winery 4 4h wine architecture tour:45m | 110 | | | The great estates receive visitors only by appointment.
      Dune du Pilat / Dune of Pilat / Dune du Pyla / Arcachon | 44.5900 -1.2120 | nature 4 4h nature views beaches kids steps train:1h25 | 28 | | Dune of Pilat | A bus from Arcachon station reaches Europe's tallest dune.
      Bordeaux Cathedral | 44.8376 -0.5776 | religious 3 45m architecture history indoor | 0 | | = | The separate bell tower can be climbed for a fee.
      Bassins des Lumières | 44.8698 -0.5587 | experience 4 1h30 art indoor kids step-free | 16 | | | Art is projected over the water of a wartime submarine base.
      Saint-Pierre Quarter / Porte Cailhau | 44.8390 -0.5700 | neighbourhood 4 1h30 history food nightlife evening | 0 | | | Wine bars fill the squares behind a turreted gate.
      Marché des Capucins | 44.8306 -0.5678 | market 3 1h food indoor morning step-free | 0 | Tu-Su 06:00-14:00 | | Oysters and white wine are the weekend breakfast.
      Grand Théâtre de Bordeaux | 44.8426 -0.5738 | landmark 3 30m architecture | 0 | | = | Twelve statues top the colonnade at the head of the shopping street.
      Chartrons | 44.8525 -0.5720 | neighbourhood 2 1h15 shopping wine | 0 | | | Antique shops occupy the wine merchants' quarter.

  fr-amboise:
    name: Amboise
    at: 47.4125 0.9840
    fame: 4
    summary: A small royal town on the Loire, central for the best-known châteaux.
    themes: history countryside wine romance
    nights: 3
    months: 4-10
    highs: 8 9 13 16 20 24 26 26 22 17 12 8
    rain: 63 52 49 53 58 53 47 44 52 66 70 72
    room: 130
    airports: ORY CDG TUF
    around: car
    dishes: rillettes, Sainte-Maure goat's cheese, tarte Tatin, fouées
    sights: |
      Château de Chenonceau / Chenonceau | 47.3249 1.0703 | palace 5 2h30 architecture history kids morning | 19 | Mo-Su 09:30-16:30 | = | Its gallery spans the Cher; summer hours are longer.
      Château de Chambord / Chambord | 47.6161 1.5170 | palace 5 3h architecture history kids steps | 31 | Mo-Su 09:00-17:00 | = | Take the double spiral staircase to the roof.
      Château d'Amboise | 47.4133 0.9865 | palace 4 1h30 history views | 17 | | = | Leonardo da Vinci is buried in the chapel.
      Clos Lucé | 47.4103 0.9920 | museum 4 2h history science kids | 20 | | = | Working models fill the park of Leonardo's last home.
      Château de Villandry / Villandry | 47.3406 0.5146 | park 4 2h nature architecture season:3-11 | 15 | | = | See the patterned kitchen garden from the keep.
      Château de Cheverny / Cheverny | 47.5003 1.4580 | palace 3 2h history kids | 15 | | = | The furnished house was the model for Tintin's Marlinspike Hall.
      Château de Chaumont / Chaumont-sur-Loire | 47.4792 1.1817 | palace 3 3h nature art | 21 | | = | A garden festival runs from late April to October.
      Château d'Azay-le-Rideau | 47.2590 0.4658 | palace 3 1h30 architecture history | 16 | | = | A small Renaissance house rises from the Indre.
      Château de Blois / Blois | 47.5856 1.3309 | palace 3 1h45 history architecture indoor | 15 | | Château of Blois | Four wings show four ages of French building.
      Vouvray Cellars / Vouvray | 47.4120 0.7990 | winery 3 1h30 wine indoor | 12 | | Vouvray | Chenin blanc ages in tunnels cut into the cliffs.

  fr-bayeux:
    name: Bayeux
    at: 49.2765 -0.7030
    fame: 4
    summary: An undamaged medieval town that is the usual base for the D-Day beaches.
    themes: history countryside food
    nights: 3
    months: 4-10
    highs: 8 9 12 14 17 20 23 23 20 16 12 9
    rain: 70 57 53 55 60 58 52 60 60 82 85 92
    room: 125
    airports: CDG ORY CFR
    around: car
    dishes: Camembert, moules à la normande, teurgoule, apple tart
    dayTrips: fr-mont-saint-michel fr-honfleur
    sights: |
      Omaha Beach / D-Day Beaches / Normandy Beaches / Normandy Landing Beaches | 49.3705 -0.8800 | landmark 5 1h15 history | 0 | | = | Low tide shows how much open sand the troops had to cross.
      Normandy American Cemetery / American Cemetery at Colleville | 49.3594 -0.8553 | landmark 5 1h30 history step-free | 0 | Mo-Su 09:00-17:00 | Normandy American Cemetery and Memorial | Begin in the visitor centre; the flags are lowered each afternoon.
      Pointe du Hoc | 49.3960 -0.9890 | ruins 4 1h history views | 0 | | = | Craters and bunkers remain on the cliff that the Rangers climbed.
      Arromanches D-Day Museum / Arromanches / Gold Beach / Mulberry Harbour | 49.3403 -0.6215 | museum 4 2h history kids step-free season:2-12 | 13 | | Arromanches-les-Bains | Pieces of the artificial harbour still lie offshore.
      Bayeux Cathedral | 49.2756 -0.7034 | religious 4 45m architecture history indoor | 0 | | = | William the Conqueror attended its consecration.
      Utah Beach | 49.4150 -1.1750 | museum 3 2h history step-free | 10 | | | The museum in the dunes holds a B-26 bomber.
      Sainte-Mère-Église / Airborne Museum | 49.4083 -1.3155 | museum 3 2h history kids | 12 | | Sainte-Mère-Église | A dummy paratrooper hangs from the church tower.
      Caen Memorial / Mémorial de Caen | 49.1975 -0.3840 | museum 4 3h history indoor step-free season:2-12 | 21 | | Mémorial de Caen | The fullest account of the war needs half a day.
      Juno Beach Centre / Juno Beach | 49.3364 -0.4617 | museum 3 1h30 history indoor step-free season:2-12 | 9 | | = | Canada's museum stands where its troops landed.
      Pegasus Bridge | 49.2422 -0.2744 | museum 3 1h15 history | 10 | | = | The original bridge stands in the museum grounds.
      Longues-sur-Mer Battery | 49.3435 -0.6930 | ruins 3 45m history views | 0 | | Longues-sur-Mer battery | The German guns are still in their casemates.

  fr-mont-saint-michel:
    name: Mont-Saint-Michel / Mont St Michel / Le Mont-Saint-Michel / Mont Saint Michel
    at: 48.6155 -1.5100
    fame: 4
    summary: An abbey crowns a tidal island that empties once the day visitors leave.
    themes: history romance nature
    nights: 1
    months: 4-10
    highs: 9 10 13 15 18 21 23 23 21 17 12 9
    rain: 72 62 55 58 60 54 50 54 60 82 88 90
    room: 160
    airports: RNS CDG
    around: transit
    dishes: soufflé omelette, salt-marsh lamb, galettes
    dayTrips: fr-saint-malo
    sights: |
      Mont-Saint-Michel Abbey / Abbaye du Mont-Saint-Michel | 48.6360 -1.5114 | religious 5 2h history architecture views steps morning | 16 | Mo-Su 09:30-18:00 | = | About 350 steps lead up to the church and cloister.
      Mont-Saint-Michel Ramparts | 48.6362 -1.5093 | neighbourhood 4 1h15 history views kids steps | 0 | | | The wall walk avoids the crush in the single street.
      Mont-Saint-Michel Bay Walk | 48.6480 -1.5140 | hike 4 3h nature hiking kids season:4-10 | 18 | | | Go only with a guide, because of quicksand and fast tides.
      Couesnon Dam Viewpoint | 48.6163 -1.5118 | viewpoint 3 40m views step-free evening | 0 | | | The deck faces the island as its lights come on.
      Scriptorial of Avranches | 48.6880 -1.3615 | museum 2 1h15 history art indoor | 9 | | | The abbey's medieval manuscripts are shown in rotation.

  fr-honfleur:
    name: Honfleur
    at: 49.4195 0.2330
    fame: 3
    summary: A slate-fronted harbour town between the Étretat cliffs and cider country.
    themes: romance art food countryside
    nights: 2
    months: 4-10
    highs: 8 8 11 14 17 20 22 22 19 16 11 8
    rain: 72 56 55 55 60 60 55 65 65 85 90 98
    room: 145
    airports: CDG ORY
    around: car
    dishes: moules frites, scallops, Pont-l'Évêque cheese
    dayTrips: fr-rouen
    sights: |
      Vieux Bassin / Honfleur Old Harbour | 49.4200 0.2335 | neighbourhood 5 1h30 architecture views food kids | 0 | | Honfleur | Morning light falls on the tall houses of the quay.
      St Catherine's Church Honfleur | 49.4212 0.2322 | religious 4 30m architecture history indoor | 0 | | | Shipwrights built the twin naves from timber.
      Étretat Cliffs / Étretat / Falaises d'Étretat | 49.7070 0.1940 | nature 5 3h views hiking nature steps | 0 | | Étretat | Paths climb above the chalk arches; keep back from the edge.
      Eugène Boudin Museum | 49.4224 0.2305 | gallery 3 1h art indoor | 8 | | | Coastal skies by the painter who taught Monet.
      Deauville Beach / Deauville / Trouville | 49.3600 0.0660 | beach 3 3h beaches shopping kids | 0 | | Deauville | Walk the boardwalk, then cross to Trouville's fish market.
      Beuvron-en-Auge / Normandy Cider Route | 49.1885 -0.0450 | neighbourhood 3 2h30 food architecture | 0 | | = | Farms round this timbered village sell cider and Calvados.

  fr-rouen:
    name: Rouen / Ruan
    at: 49.4415 1.0940
    fame: 2
    summary: Normandy's capital has timbered streets, Monet's cathedral and the story of Joan of Arc.
    themes: history art city
    nights: 1
    months: 4-10
    highs: 7 8 12 15 18 21 23 23 20 15 10 7
    rain: 76 65 62 57 70 63 69 70 62 79 79 97
    room: 105
    airports: CDG BVA
    around: transit
    dishes: canard à la rouennaise, Neufchâtel cheese, apple tart
    sights: |
      Rouen Cathedral | 49.4402 1.0950 | religious 5 1h architecture history indoor | 0 | | = | A light show plays across the front on summer nights.
      Gros-Horloge | 49.4415 1.0913 | landmark 4 40m history architecture | 0 | | = | The gilded clock spans the main pedestrian street.
      Church of St Joan of Arc / Place du Vieux-Marché | 49.4430 1.0882 | religious 3 40m history art | 0 | | = | It stands where she was burned in 1431.
      Rouen Museum of Fine Arts | 49.4448 1.0945 | gallery 4 1h30 art indoor step-free | 0 | Mo,We-Su 10:00-18:00 | Musée des Beaux-Arts de Rouen | The Impressionist rooms include one of Monet's cathedral views.
      Historial Jeanne d'Arc | 49.4403 1.0965 | museum 3 1h15 history indoor | 12 | Tu-Su 10:00-18:00 | | Projections retell her trial in the archbishop's palace.
      Aître Saint-Maclou | 49.4403 1.1000 | landmark 3 30m history architecture | 0 | | | Skulls are carved round this plague cemetery's courtyard.

  fr-saint-malo:
    name: Saint-Malo / St Malo
    at: 48.6490 -2.0250
    fame: 3
    summary: A walled Breton port with huge tides, sandy beaches and oyster villages nearby.
    themes: history beaches food family
    nights: 2
    months: 5-9
    highs: 9 10 12 14 17 20 22 22 20 17 12 10
    rain: 67 58 50 56 60 52 48 52 58 80 88 85
    room: 135
    airports: RNS CDG
    around: transit
    dishes: galettes, kouign-amann, Cancale oysters
    dayTrips: fr-mont-saint-michel
    sights: |
      Saint-Malo Ramparts / Saint-Malo Intra-Muros | 48.6495 -2.0283 | landmark 5 2h history views kids steps | 0 | | Saint-Malo | The walls make a complete circuit of the rebuilt town.
      Grand Bé | 48.6522 -2.0333 | viewpoint 3 50m views history steps | 0 | | = | Cross to Chateaubriand's island grave only at low tide.
      Plage du Sillon | 48.6560 -2.0050 | beach 4 3h beaches kids daily | 0 | | | Three kilometres of sand vanish at the highest tides.
      Dinan Old Town / Dinan | 48.4540 -2.0450 | neighbourhood 4 3h history architecture steps bus:50m | 6 | | Dinan | Rue du Jerzual drops between timbered houses to the river port.
      Cancale Oyster Market / Cancale | 48.6705 -1.8515 | market 4 2h food views | 0 | | Cancale | Eat a dozen on the sea wall above the beds.
      Dinard | 48.6350 -2.0550 | neighbourhood 3 2h30 beaches architecture boat:15m | 10 | | = | A shore path passes beneath Belle Époque villas.
      Cap Fréhel / Fort La Latte | 48.6850 -2.3180 | nature 3 3h hiking views car:50m | 0 | | = | A heather-lined path links the lighthouse to a sea castle.

  fr-strasbourg:
    name: Strasbourg / Straßburg / Estrasburgo / Strasburgo
    at: 48.5825 7.7480
    fame: 4
    summary: A canal-ringed Alsatian city with a great cathedral and a famous Christmas market.
    themes: city history food romance
    nights: 2
    months: 4-10 12
    highs: 5 7 12 17 21 25 26 26 22 16 9 6
    rain: 35 34 39 42 77 69 72 61 55 60 48 45
    room: 135
    airports: SXB BSL FRA
    around: transit
    dishes: tarte flambée, choucroute garnie, baeckeoffe, kougelhopf
    eat: Petite France, Krutenau
    stay: Grande Île, Petite France
    dayTrips: fr-colmar
    sights: |
      Strasbourg Cathedral | 48.5819 7.7510 | religious 5 1h30 architecture history views indoor | 0 | | = | The nave is free and the 330-step platform is ticketed.
      Petite France | 48.5808 7.7415 | neighbourhood 5 1h30 architecture history kids | 0 | | Petite France, Strasbourg | Tanners' houses lean over the locks and canals.
      Barrage Vauban / Ponts Couverts | 48.5796 7.7380 | viewpoint 3 30m views history | 0 | | = | The roof terrace faces the medieval towers.
      Strasbourg Boat Tour | 48.5804 7.7528 | boat 4 1h15 views history kids | 17 | | | Boats circle the island and pass the European quarter.
      Palais Rohan Strasbourg | 48.5810 7.7523 | palace 3 1h30 art history indoor | 8 | | Palais Rohan, Strasbourg | Three museums share the bishops' palace, which shuts on Tuesdays.
      European Parliament Strasbourg | 48.5975 7.7686 | landmark 3 1h30 history architecture indoor step-free | 0 | | Seat of the European Parliament in Strasbourg | Bring a passport to see the chamber.
      Parc de l'Orangerie | 48.5915 7.7745 | park 2 1h nature kids step-free | 0 | | | Storks nest in the trees around the boating lake.

  fr-colmar:
    name: Colmar
    at: 48.0765 7.3580
    fame: 3
    summary: Painted timber houses make the best-known stop on the Alsace wine road.
    themes: romance wine countryside history
    nights: 2
    months: 4-10 12
    highs: 6 8 13 17 21 25 27 27 22 17 10 6
    rain: 33 29 33 42 70 62 62 60 50 56 41 42
    room: 135
    airports: BSL SXB
    around: transit
    dishes: tarte flambée, coq au riesling, Munster cheese
    dayTrips: fr-strasbourg
    sights: |
      Little Venice Colmar / La Petite Venise | 48.0738 7.3585 | neighbourhood 5 1h15 architecture views kids | 0 | | | Flat-bottomed boats slip under the low bridges.
      Colmar Old Town / Maison Pfister | 48.0767 7.3582 | neighbourhood 4 1h30 architecture history shopping | 0 | | | Rue des Marchands has the finest merchants' houses.
      Unterlinden Museum / Isenheim Altarpiece | 48.0797 7.3556 | gallery 4 1h45 art indoor step-free | 14 | Mo,We-Su 09:00-18:00 | = | Grünewald's altarpiece stands in the convent chapel.
      Riquewihr | 48.1665 7.2975 | neighbourhood 5 2h wine architecture | 0 | | = | Tasting cellars line one walled street among the vines.
      Eguisheim | 48.0428 7.3062 | neighbourhood 4 2h wine architecture | 0 | | = | The lanes run in rings, an easy cycle from Colmar.
      Kaysersberg | 48.1392 7.2625 | neighbourhood 3 1h30 wine history | 0 | | = | A short climb reaches the ruined keep above the bridge.
      Haut-Koenigsbourg Castle / Château du Haut-Koenigsbourg | 48.2495 7.3444 | palace 4 2h history views kids steps | 16 | | Château du Haut-Kœnigsbourg | The Kaiser rebuilt this fortress high over the Rhine plain.

  fr-reims:
    name: Reims / Rheims
    at: 49.2550 4.0300
    fame: 3
    summary: The coronation city stands on chalk cellars full of champagne.
    themes: wine history food
    nights: 2
    months: 4-10
    highs: 6 8 12 16 19 23 26 25 21 16 10 7
    rain: 48 43 46 44 58 56 60 58 46 52 49 60
    room: 130
    airports: CDG
    around: transit
    dishes: jambon de Reims, biscuits roses, Chaource cheese
    sights: |
      Reims Cathedral | 49.2538 4.0340 | religious 5 1h architecture history indoor step-free | 0 | | = | Find the smiling angel outside and Chagall's windows within.
      Reims Champagne Cellars / Champagne Houses | 49.2440 4.0480 | winery 5 2h wine history indoor steps | 40 | | | Reserve a tour of the chalk pits and bring a jumper.
      Avenue de Champagne / Épernay | 49.0420 3.9640 | winery 4 3h30 wine architecture train:35m | 58 | | = | The big houses stand side by side near Épernay station.
      Hautvillers | 49.0825 3.9430 | winery 3 2h30 wine views tour:35m | 90 | | = | Small growers pour in the village where Dom Pérignon is buried.
      Basilica of Saint-Remi | 49.2431 4.0419 | religious 3 40m history architecture indoor | 0 | | = | This long Romanesque church is close to the cellars.
      Boulingrin Market | 49.2603 4.0320 | market 2 45m food indoor morning | 0 | We,Fr,Sa 07:00-13:00 | | Brasseries surround the concrete hall of the 1920s.

  fr-beaune:
    name: Beaune
    at: 47.0240 4.8385
    fame: 3
    summary: Burgundy's walled wine town sits among vineyards that are easy to cycle.
    themes: wine food countryside history
    nights: 2
    months: 5-10
    highs: 6 8 13 17 21 25 27 27 22 16 10 6
    rain: 57 46 49 58 76 66 64 60 58 72 78 62
    room: 150
    airports: LYS CDG
    around: transit
    dishes: boeuf bourguignon, oeufs en meurette, snails, Époisses
    sights: |
      Hospices de Beaune / Hôtel-Dieu de Beaune | 47.0220 4.8367 | museum 5 1h30 history architecture art indoor | 13 | | = | Glazed roofs cover a hospital founded in 1443.
      Beaune Wine Cellars | 47.0262 4.8385 | winery 4 1h30 wine indoor steps | 28 | | | Merchants' tunnels run for kilometres beneath the streets.
      Route des Grands Crus / Clos de Vougeot | 47.1747 4.9556 | winery 5 4h wine history tour:25m | 110 | | | The road links the great red-wine villages of the Côte de Nuits.
      Voie des Vignes / Meursault | 46.9790 4.7700 | experience 4 4h wine views season:4-10 | 25 | | Meursault | Hire a bicycle for the lanes through Pommard and Volnay.
      Beaune Saturday Market | 47.0226 4.8376 | market 3 1h food morning | 0 | Sa 07:00-13:00 | | Cheese and poultry stalls spread around the hospital.
      Dijon Old Town / Dijon / Palace of the Dukes of Burgundy | 47.3217 5.0415 | neighbourhood 4 4h history art food train:25m | 18 | | Palace of the Dukes of Burgundy | Follow the brass owls to the ducal tombs and market.

  fr-annecy:
    name: Annecy / Lake Annecy / Lac d'Annecy
    at: 45.8995 6.1265
    fame: 3
    summary: A canal town on a clear Alpine lake, good for swimming and cycling.
    themes: romance nature mountains family
    nights: 2
    months: 5-9
    highs: 6 8 13 17 21 25 27 27 22 17 10 6
    rain: 95 80 90 92 112 100 98 105 108 115 112 115
    room: 145
    airports: GVA LYS
    around: transit
    dishes: tartiflette, féra, raclette
    dayTrips: fr-chamonix
    sights: |
      Annecy Old Town / Palais de l'Isle | 45.8985 6.1270 | neighbourhood 5 2h architecture food kids | 0 | | Palais de l'Isle | Markets fill the arcades on Tuesday, Friday and Sunday mornings.
      Lake Annecy Cruise | 45.8982 6.1305 | boat 4 1h15 views kids step-free season:3-11 | 20 | | | Summer boats also stop at the lakeside villages.
      Lake Annecy Cycle Path | 45.8280 6.2020 | experience 4 4h views nature kids season:4-10 | 25 | | | The circuit is about 40 kilometres, flattest on the west shore.
      Château d'Annecy | 45.8973 6.1260 | museum 3 1h15 history views steps | 7 | | = | The terrace overlooks the roofs; the museum shuts on Tuesdays.
      Gorges du Fier | 45.8970 6.0440 | nature 3 1h15 nature kids steps season:4-10 | 6 | | | A walkway is bolted to the wall of a narrow gorge.
      Col de la Forclaz Paragliding | 45.8090 6.2450 | experience 3 2h adventure views season:4-10 | 105 | | | Tandem flights start high above the southern end of the lake.
      Talloires Beach / Talloires | 45.8385 6.2150 | beach 3 3h beaches kids season:6-9 | 4 | | Talloires | Lawns slope to sheltered water beneath the peaks.
      Pont des Amours / Jardins de l'Europe | 45.9003 6.1314 | park 3 40m views kids | 0 | | | The footbridge joins the lakeside gardens and lawns.

  fr-chamonix:
    name: Chamonix / Chamonix-Mont-Blanc
    at: 45.9235 6.8695
    fame: 4
    summary: Lifts climb from a mountaineering town to the glaciers of Mont Blanc.
    themes: mountains skiing hiking adventure
    nights: 4
    months: 12-4 6-9
    highs: 3 5 10 14 18 22 24 23 19 15 8 3
    rain: 100 80 80 85 122 125 125 128 100 108 102 112
    room: 190
    airports: GVA
    around: transit
    dishes: fondue savoyarde, tartiflette, croûte au fromage
    sights: |
      Aiguille du Midi / Mont Blanc / Step into the Void | 45.8786 6.8873 | viewpoint 5 3h30 views adventure morning season:12-10 | 81 | | = | Reserve a cabin and dress for frost at 3,842 metres.
      Mer de Glace / Montenvers Railway | 45.9316 6.9178 | nature 5 3h nature views kids steps | 42 | | | A rack railway and gondola reach a cave cut in the glacier.
      Brévent-Flégère Ski Area | 45.9365 6.8520 | ski 5 6h skiing views daily season:12-4 | 110 | | | Sunny slopes face Mont Blanc; the price covers pass and hire.
      Grands Montets Ski Area | 45.9680 6.9430 | ski 4 6h skiing daily season:12-4 | 110 | | | Steep, shaded runs above Argentière keep their snow late.
      Vallée Blanche | 45.8680 6.9200 | ski 3 6h skiing adventure strenuous season:2-3 | 230 | | | This glacier descent needs a guide and confident off-piste skiing.
      Lac Blanc | 45.9815 6.8900 | hike 4 5h hiking views strenuous season:7-9 | 26 | | | Walk from the Flégère lift to a lake that mirrors the range.
      Le Brévent | 45.9339 6.8378 | viewpoint 4 2h30 views season:6-9 | 43 | | = | Two lifts reach the best face-on view of Mont Blanc.
      Grand Balcon Nord | 45.9130 6.8980 | hike 4 4h hiking views steps season:7-9 | 50 | | | The path crosses from Plan de l'Aiguille to Montenvers.
      Tour du Mont Blanc / TMB | 45.7350 6.7180 | hike 4 10d hiking views strenuous season:7-9 | 900 | | | Book huts many months ahead for the circuit through three countries.
      Parc de Merlet | 45.9100 6.8190 | zoo 2 2h wildlife kids steps season:5-9 | 10 | | | Ibex and marmots roam a sloping meadow.
    stages: |
      Tour du Mont Blanc | Les Contamines 45.822 6.727, Les Chapieux 45.697 6.734, Rifugio Elisabetta 45.767 6.837, Courmayeur 45.792 6.972, Rifugio Bonatti 45.847 7.034, La Fouly 45.933 7.099, Champex-Lac 46.030 7.116, Trient 46.056 6.995, Tré-le-Champ 45.997 6.928, Chamonix 45.924 6.869

  fr-val-d-isere:
    name: Val d'Isère / Val d'Isere and Tignes / Tignes / Espace Killy
    at: 45.4485 6.9800
    fame: 3
    summary: A high stone village shares long, snow-sure slopes with Tignes.
    themes: skiing mountains nightlife hiking
    nights: 6
    months: 12-4 7 8
    highs: -1 0 3 6 11 16 19 19 14 10 3 0
    rain: 90 70 70 70 90 85 75 80 70 85 95 95
    room: 280
    airports: GVA LYS CMF GNB
    around: transit
    dishes: fondue savoyarde, Beaufort cheese, diots with crozets
    sights: |
      Bellevarde Ski Area | 45.4450 6.9510 | ski 5 6h skiing daily season:12-4 | 115 | | | Gentle runs lie on top and the Olympic face drops to town.
      Tignes Ski Area / Grande Motte | 45.4240 6.8900 | ski 5 6h skiing views daily season:12-4 | 115 | | | A funicular climbs inside the mountain to the glacier.
      Solaise Ski Area | 45.4310 6.9950 | ski 4 6h skiing kids daily season:12-4 | 115 | | | Beginners ride the gondola to a sunny plateau.
      Val d'Isère Old Village | 45.4473 6.9803 | neighbourhood 3 1h30 food nightlife evening | 0 | | Val-d'Isère | Bars and chalets gather round a baroque church.
      Col de l'Iseran | 45.4170 7.0308 | viewpoint 3 2h views season:7-9 | 0 | | = | The highest paved pass in the Alps reaches 2,764 metres.
      Lac de la Sassière | 45.4790 7.0050 | hike 3 3h hiking wildlife kids season:7-9 | 0 | | | Marmots whistle beside an easy track to the lake.

  fr-meribel:
    name: Méribel / Three Valleys / Les Trois Vallées / Les 3 Vallées / Courchevel / Val Thorens
    at: 45.3970 6.5660
    fame: 3
    summary: A chalet resort in the middle of 600 kilometres of linked pistes.
    themes: skiing mountains family nightlife
    nights: 6
    months: 12-4 7 8
    highs: 2 3 6 10 15 19 22 21 17 12 6 2
    rain: 110 90 90 80 100 100 95 95 85 95 105 120
    room: 270
    airports: GVA LYS CMF GNB
    around: transit
    dishes: raclette, tartiflette, bilberry tart
    sights: |
      Méribel Ski Area / Saulire | 45.3840 6.6100 | ski 5 6h skiing kids daily season:12-4 | 120 | | | The price covers the pass for all three valleys and hire.
      Courchevel Ski Area | 45.4050 6.6320 | ski 5 6h skiing kids daily season:12-4 | 120 | | | Wide, well-groomed runs are one lift over the ridge.
      Val Thorens Ski Area / Cime Caron | 45.2800 6.5700 | ski 4 6h skiing views daily season:12-4 | 120 | | | The snow is best here; watch the last lift home.
      Lac de Tuéda | 45.3610 6.5920 | nature 3 2h nature hiking kids | 0 | | | A level path circles the lake among stone pines.
      Méribel Olympic Park | 45.3950 6.5645 | experience 2 2h family wellness indoor kids afternoon | 10 | | | The pool and ice rink fill a stormy afternoon.
      Refuge du Saut Walk | 45.3360 6.6300 | hike 3 5h hiking nature steps season:7-9 | 0 | | | The valley path climbs to a hut beside the Vanoise park.

  fr-morzine:
    name: Morzine / Avoriaz / Portes du Soleil / Les Gets
    at: 46.1795 6.7090
    fame: 2
    summary: A family ski town near Geneva that turns to mountain biking in summer.
    themes: skiing mountains family adventure
    nights: 6
    months: 12-3 6-9
    highs: 3 5 9 13 17 21 23 23 18 14 8 4
    rain: 140 120 125 120 155 160 155 155 135 140 140 160
    room: 170
    airports: GVA
    around: transit
    dishes: berthoud, tartiflette, Abondance cheese
    sights: |
      Avoriaz Ski Area | 46.1910 6.7750 | ski 5 6h skiing kids daily season:12-4 | 100 | | Avoriaz | The highest slopes hold snow and link into Switzerland.
      Pléney and Les Gets Ski Area | 46.1650 6.6920 | ski 4 6h skiing kids daily season:12-3 | 80 | | | Easy wooded runs start straight from town.
      Morzine Bike Park | 46.1710 6.6970 | experience 4 5h adventure daily season:6-9 | 140 | | | Lifts carry bicycles up to graded downhill tracks.
      Lac de Montriond | 46.2090 6.7290 | nature 4 2h30 nature kids | 0 | | = | A flat path rings the lake, which has a summer bathing area.
      Gorges du Pont du Diable | 46.3060 6.6160 | nature 3 1h15 nature steps season:5-9 | 19 | | | Stairs descend into a deep, water-worn cleft.
      Les Lindarets Goat Village | 46.2090 6.7700 | neighbourhood 2 1h30 family food kids season:6-9 | 0 | | | Goats wander freely between the chalet restaurants.

  fr-carcassonne:
    name: Carcassonne / Carcasona
    at: 43.2090 2.3600
    fame: 3
    summary: A double-walled citadel rises above the vineyards and the Canal du Midi.
    themes: history family wine
    nights: 1
    months: 4-10
    highs: 10 11 15 18 22 26 29 29 25 20 14 11
    rain: 67 52 55 72 62 44 30 38 45 65 70 60
    room: 110
    airports: CCF TLS
    around: transit
    dishes: cassoulet, duck confit
    dayTrips: fr-toulouse
    sights: |
      Cité de Carcassonne / Carcassonne Citadel | 43.2064 2.3650 | neighbourhood 5 2h history architecture kids steps | 0 | | = | The gates stay open and the lanes empty by evening.
      Château Comtal and Ramparts / Carcassonne Castle | 43.2072 2.3632 | palace 5 2h history views kids steps | 19 | Mo-Su 10:00-17:00 | | The ticket includes the walk along the inner walls.
      Basilica of Saint-Nazaire | 43.2053 2.3627 | religious 3 30m art architecture indoor | 0 | | Basilica of Saints Nazarius and Celsus | Medieval glass fills the choir and rose windows.
      Canal du Midi | 43.2172 2.3510 | boat 3 2h nature history kids season:4-10 | 14 | | | Boats leave from the basin beside the railway station.
      Pont Vieux Carcassonne | 43.2103 2.3590 | viewpoint 3 25m views evening | 0 | | | The footbridge gives the full floodlit skyline.
      Lastours Castles / Châteaux de Lastours | 43.3365 2.3780 | ruins 3 2h30 history hiking strenuous season:3-11 | 9 | | Châteaux de Lastours | Four ruined towers share a ridge in Cathar country.

  fr-sarlat:
    name: Sarlat / Sarlat-la-Canéda
    at: 44.8895 1.2165
    fame: 3
    summary: A golden market town among the Dordogne's castles and painted caves.
    themes: countryside history food family
    nights: 4
    months: 5-10
    highs: 9 11 15 18 22 26 28 28 24 19 13 10
    rain: 75 62 66 88 88 75 58 66 70 72 82 80
    room: 110
    airports: BOD EGC BVE TLS
    around: car
    dishes: duck confit, pommes sarladaises, walnut cake, truffle omelette
    sights: |
      Sarlat Old Town / Sarlat Market | 44.8897 1.2168 | neighbourhood 5 2h architecture food history morning | 0 | | Sarlat-la-Canéda | Markets take over on Wednesdays and Saturdays.
      Lascaux IV / Lascaux / Lascaux Caves | 45.0590 1.1700 | museum 5 2h30 history art indoor kids step-free | 23 | | Lascaux | Book a slot for the exact replica of the painted cave.
      Château de Beynac / Beynac | 44.8403 1.1453 | palace 4 1h45 history views kids steps | 12 | | = | The fortress stands on a sheer cliff above the river.
      La Roque-Gageac / Dordogne Canoeing | 44.8260 1.1830 | boat 4 3h30 nature adventure kids season:4-10 | 22 | | = | Paddle past the cliff village and the castles downstream.
      Château de Castelnaud | 44.8158 1.1489 | palace 3 1h45 history kids steps | 13 | | Château de Castelnaud-la-Chapelle | Full-size siege engines line the terraces.
      Marqueyssac Gardens | 44.8240 1.1640 | park 3 1h45 nature views kids | 13 | | Château de Marqueyssac | Clipped box swirls along a ridge over the valley.
      Rocamadour | 44.7995 1.6180 | religious 4 3h history views steps car:1h | 0 | | = | Pilgrim chapels cling halfway up a cliff.
      Gouffre de Padirac / Padirac Cave | 44.8583 1.7503 | nature 4 2h nature indoor kids steps car:1h10 season:4-10 | 23 | | Padirac Cave | Boats follow an underground river from the foot of the chasm.
      Domme | 44.8025 1.2145 | viewpoint 3 1h15 views history | 0 | | Domme, Dordogne | The walled village ends in a terrace above the river.

  fr-biarritz:
    name: Biarritz / French Basque Country
    at: 43.4825 -1.5590
    fame: 2
    summary: An imperial resort turned surf town, with Basque ports and hills close by.
    themes: surfing beaches food
    nights: 3
    months: 5-10
    highs: 12 13 16 17 20 23 25 25 24 21 15 13
    rain: 140 110 100 118 112 90 72 90 120 140 200 150
    room: 165
    airports: BIQ BIO
    around: transit
    dishes: gâteau basque, Bayonne ham, axoa, chipirons
    dayTrips: es-san-sebastian
    sights: |
      Grande Plage Biarritz | 43.4850 -1.5585 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Swim between the flags, as the waves are strong.
      Côte des Basques | 43.4760 -1.5675 | beach 4 3h surfing beaches daily | 45 | | | The price is for a surf lesson; high tide covers the sand.
      Rocher de la Vierge | 43.4838 -1.5700 | viewpoint 4 45m views kids | 0 | | | An iron footbridge leads out to the rock.
      Plage du Port Vieux | 43.4818 -1.5680 | beach 3 2h beaches kids season:6-9 | 0 | | | This sheltered cove has the calmest swimming.
      Les Halles de Biarritz | 43.4805 -1.5620 | market 3 1h food indoor morning | 0 | Mo-Su 07:30-14:00 | | The surrounding bars serve pintxos in the evening.
      Saint-Jean-de-Luz | 43.3885 -1.6635 | neighbourhood 4 3h beaches history food kids | 0 | | = | Louis XIV married in this fishing port's galleried church.
      Bayonne Old Town / Bayonne | 43.4905 -1.4770 | neighbourhood 3 2h30 history food | 0 | | Bayonne Cathedral | Chocolate makers line the arcades below the cathedral.
      La Rhune Railway | 43.3090 -1.6355 | experience 3 3h views kids season:4-10 | 26 | | La Rhune | A wooden rack train climbs to the Spanish border.
      Sanctuary of Lourdes / Lourdes | 43.0975 -0.0580 | religious 3 4h history step-free train:2h | 50 | | Sanctuary of Our Lady of Lourdes | Pilgrims file through the grotto beneath the basilicas.

  fr-ajaccio:
    name: Ajaccio
    at: 41.9190 8.7385
    fame: 2
    summary: Napoleon's birthplace is Corsica's capital, on a gulf lined with beaches.
    themes: beaches island history nature
    nights: 2
    months: 5-10
    highs: 14 14 16 18 22 26 29 29 26 23 18 15
    rain: 55 48 50 55 48 25 8 15 55 85 105 75
    room: 130
    airports: AJA
    around: car
    dishes: wild boar stew, brocciu cannelloni, fiadone
    sights: |
      Maison Bonaparte | 41.9178 8.7383 | museum 4 1h history indoor steps | 7 | | = | Napoleon was born here in 1769; it shuts on Mondays.
      Musée Fesch | 41.9218 8.7385 | gallery 3 1h30 art indoor | 9 | | = | His uncle's Italian paintings include Botticelli and Titian.
      Sanguinaires Islands / Pointe de la Parata | 41.8960 8.6090 | viewpoint 5 2h views hiking evening | 0 | | | The red islets glow at sunset beyond a Genoese tower.
      Capo di Feno Beach | 41.9360 8.6200 | beach 3 3h beaches surfing season:5-10 | 0 | | | A wild beach with waves lies at the end of a lane.
      Mare e Sole Beach / Plage d'Argent | 41.8100 8.7720 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Pines shade pale sand on the south side of the gulf.
      Calanques de Piana / Calanches de Piana | 42.2480 8.6560 | nature 5 3h views nature hiking car:1h30 | 0 | | = | A narrow road threads between red granite pinnacles.
      Corte Citadel / Corte | 42.3055 9.1485 | landmark 3 3h history views steps train:2h | 30 | | Corte, Haute-Corse | The mountain railway is half the reason to go.

  fr-bonifacio:
    name: Bonifacio
    at: 41.3885 9.1600
    fame: 3
    summary: A citadel overhangs white cliffs near Corsica's best beaches.
    themes: beaches island history nature
    nights: 3
    months: 5-10
    highs: 13 13 15 17 21 25 28 28 25 21 17 14
    rain: 50 48 45 50 32 18 6 12 42 70 95 72
    room: 180
    airports: FSC AJA
    around: car
    dishes: aubergines à la bonifacienne, Corsican charcuterie, spiny lobster
    sights: |
      Bonifacio Citadel | 41.3872 9.1585 | neighbourhood 5 2h history views steps | 0 | | Bonifacio, Corse-du-Sud | Tall houses stand on the very lip of the cliff.
      King of Aragon's Stairway | 41.3862 9.1560 | landmark 3 40m views strenuous season:4-10 | 6 | | | The 187 steps are cut straight into the rock.
      Lavezzi Islands / Îles Lavezzi | 41.3400 9.2550 | boat 5 4h beaches nature kids boat:30m season:4-10 | 40 | | Lavezzi archipelago | Take water and shade to these bare granite coves.
      Palombaggia Beach / Palombaggia / Porto-Vecchio | 41.5580 9.3280 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Umbrella pines and red rocks frame the sand.
      Santa Giulia Beach | 41.5290 9.2730 | beach 4 4h beaches kids season:5-10 | 0 | | | The lagoon stays shallow a long way out.
      Rondinara Beach | 41.4690 9.2690 | beach 4 4h beaches kids season:5-10 | 0 | | | An almost circular bay with paid parking.
      Capo Pertusato Walk | 41.3680 9.1840 | hike 3 2h30 hiking views steps | 0 | | | The clifftop path looks back to town and across to Sardinia.
      Aiguilles de Bavella | 41.7960 9.2250 | hike 4 3h30 hiking views steps car:1h30 season:5-10 | 0 | | | Walks start from the pass below the rock spires.

  fr-calvi:
    name: Calvi / Balagne
    at: 42.5665 8.7575
    fame: 2
    summary: A Genoese citadel, a long beach and hill villages share Corsica's north-west corner.
    themes: beaches island hiking nature
    nights: 3
    months: 5-10
    highs: 14 14 16 18 23 27 30 30 26 22 18 15
    rain: 55 48 52 60 45 30 10 22 55 90 105 70
    room: 145
    airports: CLY BIA
    around: car
    dishes: veal with olives, figatellu, canistrelli
    sights: |
      Calvi Citadel | 42.5683 8.7607 | landmark 4 1h15 history views steps | 0 | | Calvi, Haute-Corse | The ramparts look over the bay to high mountains.
      Calvi Beach | 42.5570 8.7690 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Shallow water runs along a pine wood.
      Scandola Nature Reserve / Scandola / Girolata | 42.3600 8.5600 | boat 5 2h30 nature views wildlife boat:1h15 season:4-10 | 75 | | = | The red volcanic cliffs can be seen only from the sea.
      Sant'Antonino | 42.5885 8.9050 | neighbourhood 3 1h30 views history steps | 0 | | Sant'Antonino, Haute-Corse | Vaulted passages wind round a granite hilltop.
      Bodri Beach | 42.6290 8.9120 | beach 3 3h beaches season:5-10 | 0 | | | The coastal train stops near this white cove.
      Saleccia Beach / Désert des Agriates | 42.7270 9.2050 | beach 4 4h beaches nature tour:1h45 season:5-10 | 45 | | | Reach it by boat from Saint-Florent or by four-wheel drive.
      GR20 | 42.4100 8.9150 | hike 2 15d hiking adventure strenuous season:6-9 | 900 | | | This very hard trek crosses the island from Calenzana to Conca.

  fr-lille:
    name: Lille / Rijsel
    at: 50.6370 3.0630
    fame: 2
    summary: French Flanders has brick gables, beer taverns and a great art museum.
    themes: city art food
    nights: 2
    months: 4-10 12
    highs: 6 8 11 15 19 22 24 24 20 15 10 7
    rain: 58 50 50 42 58 62 68 70 58 65 72 72
    room: 110
    airports: LIL CRL BRU
    around: transit
    dishes: carbonnade flamande, moules-frites, welsh, filled waffles
    sights: |
      Vieux-Lille / Old Lille | 50.6410 3.0620 | neighbourhood 5 2h30 architecture food shopping | 0 | | | Cobbled streets are lined with taverns and bakeries.
      Lille Grand Place and Vieille Bourse | 50.6370 3.0640 | landmark 5 1h architecture history step-free | 0 | | | Booksellers trade in the old exchange's courtyard each afternoon.
      Palais des Beaux-Arts de Lille | 50.6305 3.0628 | gallery 4 2h30 art indoor step-free | 7 | Mo 14:00-18:00; We-Su 10:00-18:00 | = | See Rubens, Goya and scale models of fortified towns.
      La Piscine Roubaix | 50.6928 3.1672 | gallery 4 2h art architecture indoor step-free | 11 | Tu-Su 13:00-18:00 | La Piscine Museum | Sculptures line an Art Deco swimming pool.
      Lille Citadel Park | 50.6410 3.0445 | park 3 1h30 nature history kids step-free | 0 | | Citadel of Lille | Wooded paths circle Vauban's star-shaped fortress.
      Wazemmes Market | 50.6267 3.0495 | market 3 1h30 food morning | 0 | Tu,Th,Su 07:00-14:00 | | Sunday is the biggest and busiest day.
      Louvre-Lens | 50.4308 2.8035 | gallery 3 2h30 art indoor step-free train:45m | 18 | We-Mo 10:00-18:00 | = | Works from the Louvre stand in one long timeline.

  fr-nantes:
    name: Nantes
    at: 47.2140 -1.5560
    fame: 2
    summary: The Breton dukes' old capital has a mechanical elephant in its shipyards.
    themes: city art family history
    nights: 2
    months: 4-10
    highs: 9 10 14 16 20 23 26 26 23 18 13 10
    rain: 88 68 60 58 60 45 45 48 60 88 95 100
    room: 100
    airports: NTE
    around: transit
    dishes: pike in beurre blanc, gâteau nantais, galettes, Muscadet
    sights: |
      Machines of the Isle of Nantes / Les Machines de l'île | 47.2064 -1.5645 | amusement 5 3h family art kids season:2-12 | 12 | | = | A twelve-metre elephant carries riders and sprays bystanders.
      Castle of the Dukes of Brittany | 47.2160 -1.5497 | palace 5 2h history architecture | 9 | Tu-Su 10:00-18:00 | Château des ducs de Bretagne | The ramparts are free and the museum covers the slave trade.
      Passage Pommeraye | 47.2133 -1.5600 | landmark 4 30m architecture shopping indoor | 0 | | = | The arcade of 1843 climbs three ornate levels.
      Nantes Jardin des Plantes | 47.2194 -1.5428 | park 3 1h nature kids step-free | 0 | | Jardin des plantes de Nantes | Playful sculptures hide among the camellias.
      Nantes Museum of Arts | 47.2195 -1.5472 | gallery 3 2h art indoor step-free | 9 | We-Mo 11:00-19:00 | | Three paintings by Georges de La Tour lead the collection.
      Trentemoult | 47.1945 -1.5815 | neighbourhood 3 2h food views | 2 | | | A river bus crosses to the painted fishing village.
      Puy du Fou | 46.8915 -0.9300 | amusement 5 8h history family kids car:1h10 season:4-10 | 50 | | = | The park stages huge historical shows instead of rides.

  fr-toulouse:
    name: Toulouse
    at: 43.6040 1.4440
    fame: 3
    summary: The pink brick city on the Garonne builds airliners and lives outdoors.
    themes: city history food
    nights: 2
    months: 4-6 9 10
    highs: 10 12 15 18 22 26 29 29 25 20 14 11
    rain: 52 38 45 65 74 64 40 45 46 54 55 50
    room: 105
    airports: TLS
    around: transit
    dishes: cassoulet, Toulouse sausage, duck confit
    dayTrips: fr-carcassonne
    sights: |
      Toulouse Capitole | 43.6044 1.4440 | landmark 5 1h architecture art | 0 | | Capitole de Toulouse | The town hall's painted rooms are usually open.
      Basilica of Saint-Sernin | 43.6084 1.4420 | religious 5 1h architecture history indoor | 0 | | Basilica of Saint-Sernin, Toulouse | The vast Romanesque church served pilgrims to Santiago.
      Jacobins Convent | 43.6036 1.4400 | religious 4 1h architecture indoor | 5 | Tu-Su 10:00-18:00 | Church of the Jacobins | One column fans into a palm of twenty-two ribs.
      Cité de l'espace | 43.5866 1.4932 | museum 4 4h science family kids step-free | 29 | | = | Walk through a Mir station beneath a full-size Ariane rocket.
      Aeroscopia / Airbus Factory Tour | 43.6600 1.3600 | museum 4 2h30 science kids indoor | 15 | | Aeroscopia | Board Concorde and an A380; book factory tours separately.
      Victor Hugo Market | 43.6065 1.4467 | market 3 1h food indoor morning | 0 | Tu-Su 07:00-13:30 | | Restaurants upstairs cook from the stalls at lunchtime.
      Toulouse Pont Neuf and Daurade Quay | 43.5995 1.4390 | viewpoint 3 1h views evening | 0 | | Pont Neuf, Toulouse | Students gather on the river steps at sunset.

  fr-montpellier:
    name: Montpellier
    at: 43.6090 3.8790
    fame: 2
    summary: A student city of pale stone lanes lies close to the sea.
    themes: city beaches art
    nights: 2
    months: 4-10
    highs: 12 13 16 19 23 27 30 29 25 21 16 13
    rain: 56 42 42 56 44 33 17 35 87 95 80 58
    room: 105
    airports: MPL
    around: transit
    dishes: tielle, Thau oysters, brandade
    sights: |
      Place de la Comédie and the Écusson | 43.6086 3.8797 | neighbourhood 5 2h30 architecture food | 0 | | Place de la Comédie | Car-free medieval streets spread behind the oval square.
      Musée Fabre | 43.6117 3.8802 | gallery 4 2h art indoor step-free | 9 | Tu-Su 11:00-18:00 | = | Courbet and Soulages each have rooms of their own.
      Promenade du Peyrou | 43.6113 3.8705 | park 4 1h views architecture | 0 | | = | The terrace runs from a triumphal arch to an aqueduct.
      Montpellier Cathedral | 43.6133 3.8742 | religious 3 40m architecture indoor | 0 | | = | Two huge round pillars carry the porch.
      Palavas Beach | 43.528 3.935 | beach 3 4h beaches kids season:5-9 | 0 | | | Flamingos feed in the lagoons behind the sand.
      Saint-Guilhem-le-Désert | 43.7338 3.5495 | neighbourhood 4 3h history nature car:50m | 0 | | = | An abbey village fills a side valley of the Hérault gorge.

  fr-alpe-d-huez:
    name: Alpe d'Huez / L'Alpe d'Huez
    at: 45.0920 6.0690
    fame: 3
    summary: A sunny ski plateau tops cycling's best-known climb.
    themes: skiing mountains adventure
    nights: 6
    months: 12-4 7 8
    highs: 1 1 4 7 12 16 19 19 14 10 5 2
    rain: 95 75 80 80 100 95 75 80 85 100 105 105
    room: 190
    airports: GNB LYS GVA
    around: transit
    dishes: gratin dauphinois, raclette, tartiflette
    sights: |
      Alpe d'Huez Ski Area | 45.108 6.090 | ski 5 6h skiing daily season:12-4 | 100 | | | Wide beginners' slopes fan out just above the resort.
      Pic Blanc | 45.125 6.128 | viewpoint 4 2h views season:12-4 | 25 | | | The long Sarenne run starts from this summit.
      Alpe d'Huez 21 Bends | 45.072 6.045 | experience 4 3h adventure strenuous season:6-9 | 50 | | | Hire a bicycle and climb from Bourg d'Oisans.
      Lac Besson | 45.117 6.092 | hike 3 3h hiking nature kids season:6-10 | 0 | | | An easy path links several mountain lakes.
      Vaujany Ski Area | 45.155 6.105 | ski 3 6h skiing season:12-4 | 100 | | | The linked Montfrais slopes are quieter and more sheltered.
      Les Deux Alpes Ski Area / Les Deux Alpes / Les 2 Alpes | 45.000 6.170 | ski 4 6h skiing car:50m season:12-4 | 100 | | | The neighbouring resort's lifts reach a high glacier.

  fr-les-arcs:
    name: Les Arcs / Paradiski / Arc 1800
    at: 45.5720 6.7790
    fame: 3
    summary: Ski-in villages share one enormous area with La Plagne.
    themes: skiing mountains family
    nights: 6
    months: 12-4 7 8
    highs: 0 1 5 8 13 17 20 19 15 11 4 1
    rain: 110 90 85 70 90 90 85 85 80 90 100 120
    room: 190
    airports: GVA CMF LYS
    around: transit
    dishes: fondue, diots with crozets, Beaufort
    sights: |
      Les Arcs Ski Area | 45.570 6.805 | ski 5 6h skiing daily season:12-4 | 105 | | | Wooded lower runs help on days of poor visibility.
      La Plagne Ski Area / La Plagne | 45.507 6.677 | ski 5 6h skiing season:12-4 | 110 | | | Cross the valley on the double-decker Vanoise Express.
      Aiguille Rouge | 45.552 6.849 | viewpoint 4 2h views season:12-4 | 25 | | | A footbridge at 3,226 metres faces Mont Blanc.
      Arc 1950 | 45.5730 6.8290 | neighbourhood 3 2h food shopping evening | 0 | | | The car-free village has terraces beside the piste.
      Isère Rafting at Bourg-Saint-Maurice | 45.605 6.765 | experience 3 3h adventure season:5-9 | 60 | | | Dam releases keep the rapids strong through the summer.
      Rosuel Valley Walk | 45.518 6.803 | hike 4 5h hiking nature strenuous season:6-9 | 0 | | | Waterfalls line this way into the Vanoise National Park.

areas:
  french-riviera:
    name: French Riviera / Côte d'Azur / Costa Azul / Costa Azzurra
    months: 5-10
    stops: fr-nice fr-cannes mc-monaco fr-saint-tropez

  normandy:
    name: Normandy / Normandie / Normandía / Normandia
    months: 5-9
    stops: fr-bayeux fr-mont-saint-michel fr-honfleur fr-rouen

  provence:
    name: Provence / Provenza
    months: 5-10
    stops: fr-avignon fr-aix-en-provence fr-gordes fr-arles fr-marseille

  south-of-france:
    name: South of France / Southern France / Südfrankreich
    months: 5-10
    stops: fr-nice fr-avignon fr-aix-en-provence fr-marseille fr-gordes fr-arles fr-carcassonne fr-toulouse fr-montpellier

  loire-valley:
    name: Loire Valley / Loire / Val de Loire / Châteaux of the Loire / Loiretal / Valle del Loira
    stops: fr-amboise

  alsace:
    name: Alsace / Elsass / Alsacia / Alsazia / Alsace Wine Route
    months: 4-10 12
    stops: fr-strasbourg fr-colmar

  french-alps:
    name: French Alps / Alpes françaises / Französische Alpen
    months: 12-3 6-9
    stops: fr-chamonix fr-annecy fr-meribel fr-val-d-isere fr-morzine fr-alpe-d-huez fr-les-arcs

  corsica:
    name: Corsica / Corse / Korsika / Córcega
    months: 5-10
    stops: fr-bonifacio fr-calvi fr-ajaccio

  brittany:
    name: Brittany / Bretagne / Bretaña / Bretagna
    stops: fr-saint-malo fr-nantes

  burgundy:
    name: Burgundy / Bourgogne / Burgund / Borgoña / Borgogna
    stops: fr-beaune

  champagne:
    name: Champagne / Champagne region
    stops: fr-reims

  dordogne:
    name: Dordogne / Périgord / Dordogne Valley
    stops: fr-sarlat

links: |
  fr-paris fr-lyon | train 2h | 60
  fr-paris fr-avignon | train 2h45 | 70
  fr-paris fr-aix-en-provence | train 3h20 | 75
  fr-paris fr-marseille | train 3h15 | 70
  fr-paris fr-nice | train 5h45 | 85
  fr-paris fr-nice | night-train 12h | 60
  fr-paris fr-cannes | train 5h15 | 85
  fr-paris fr-bordeaux | train 2h10 | 60
  fr-paris fr-biarritz | train 4h10 | 75
  fr-paris fr-strasbourg | train 1h50 | 60
  fr-paris fr-colmar | train 2h25 | 65
  fr-paris fr-reims | train 46m | 30
  fr-paris fr-beaune | train 2h15 | 50
  fr-paris fr-annecy | train 3h45 | 70
  fr-paris fr-amboise | train 1h50 | 32
  fr-paris fr-bayeux | train 2h20 | 35
  fr-paris fr-rouen | train 1h20 | 22
  fr-paris fr-saint-malo | train 2h40 | 55
  fr-paris fr-mont-saint-michel | train 3h45 | 55
  fr-paris fr-disneyland-paris | train 40m | 3
  fr-paris gb-london | train 2h20 | 110
  fr-paris be-brussels | train 1h25 | 65
  fr-paris nl-amsterdam | train 3h25 | 90
  fr-paris lu-luxembourg | train 2h15 | 60
  fr-paris es-barcelona | train 6h50 | 110
  fr-lyon fr-avignon | train 1h10 | 35
  fr-lyon fr-marseille | train 1h45 | 45
  fr-lyon fr-annecy | train 2h | 28
  fr-lyon fr-beaune | train 1h45 | 29
  fr-avignon fr-nice | train 3h15 | 50
  fr-avignon fr-arles | train 20m | 9
  fr-avignon fr-marseille | train 40m | 22
  fr-avignon fr-aix-en-provence | bus 1h15 | 18
  fr-avignon fr-gordes | car 50m
  fr-gordes fr-aix-en-provence | car 1h15
  fr-avignon fr-carcassonne | train 2h45 | 40
  fr-arles fr-marseille | train 50m | 18
  fr-aix-en-provence fr-marseille | bus 40m | 7
  fr-marseille fr-nice | train 2h40 | 36
  fr-nice fr-cannes | train 35m | 9
  fr-nice mc-monaco | train 22m | 5
  fr-cannes fr-saint-tropez | ferry 1h15 | 45 | 5-9
  fr-cannes fr-saint-tropez | car 1h40
  fr-strasbourg fr-colmar | train 30m | 15
  fr-strasbourg fr-reims | train 1h45 | 50
  fr-bordeaux fr-biarritz | train 2h | 32
  fr-bordeaux fr-sarlat | train 2h30 | 30
  fr-bordeaux fr-carcassonne | train 3h10 | 45
  fr-bordeaux fr-amboise | train 2h45 | 55
  fr-amboise fr-bayeux | car 3h20
  fr-amboise fr-mont-saint-michel | car 3h20
  fr-bayeux fr-mont-saint-michel | car 1h35
  fr-bayeux fr-honfleur | car 1h10
  fr-honfleur fr-rouen | car 1h05
  fr-mont-saint-michel fr-saint-malo | car 50m
  fr-annecy fr-chamonix | bus 1h40 | 15
  fr-chamonix ch-geneva | transfer 1h15 | 30
  fr-morzine ch-geneva | transfer 1h30 | 40
  fr-meribel ch-geneva | transfer 2h30 | 70
  fr-val-d-isere ch-geneva | transfer 3h15 | 80
  fr-meribel fr-lyon | transfer 2h45 | 65 | 12-4
  fr-val-d-isere fr-lyon | transfer 3h20 | 75 | 12-4
  fr-meribel fr-val-d-isere | car 1h30
  fr-chamonix fr-morzine | car 1h15
  fr-marseille fr-ajaccio | night-ferry 12h | 80
  fr-ajaccio fr-bonifacio | car 2h40
  fr-ajaccio fr-bonifacio | bus 3h30 | 25
  fr-ajaccio fr-calvi | car 3h
  fr-ajaccio fr-calvi | train 4h45 | 26
  fr-bonifacio fr-calvi | car 3h50
  fr-biarritz es-san-sebastian | bus 1h | 9
  fr-carcassonne es-barcelona | train 3h | 50
  fr-paris fr-lille | train 1h05 | 35
  fr-lille be-brussels | train 35m | 22
  fr-lille gb-london | train 1h25 | 80
  fr-paris fr-nantes | train 2h10 | 45
  fr-nantes fr-amboise | train 2h | 28
  fr-nantes fr-saint-malo | car 2h10
  fr-toulouse fr-carcassonne | train 50m | 17
  fr-toulouse fr-bordeaux | train 2h10 | 30
  fr-toulouse fr-paris | train 4h30 | 65
  fr-toulouse ad-andorra-la-vella | bus 3h30 | 36
  fr-montpellier fr-paris | train 3h25 | 65
  fr-montpellier fr-carcassonne | train 1h30 | 22
  fr-montpellier fr-avignon | train 1h10 | 20
  fr-montpellier es-barcelona | train 3h | 45
  fr-lyon fr-alpe-d-huez | transfer 2h30 | 55
  fr-lyon fr-les-arcs | transfer 2h45 | 65
  ch-geneva fr-les-arcs | transfer 2h45 | 70
  fr-paris fr-les-arcs | train 5h45 | 90 | 12-4
