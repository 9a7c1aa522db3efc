currency: EUR
months: 4-6 9-10
stops: pt-lisbon pt-porto pt-lagos pt-sintra pt-pinhao pt-coimbra pt-evora pt-tavira

destinations:
  pt-coimbra:
    name: Coimbra
    at: 40.2089 -8.4292
    fame: 3
    summary: A hilltop university town that breaks the rail journey between Lisbon and Porto.
    themes: history city
    nights: 1
    months: 4-6 9-10
    highs: 15 16 19 20 23 26 29 29 27 23 18 15
    rain: 110 80 75 85 70 28 10 15 48 112 120 118
    room: 85
    airports: OPO LIS
    around: transit
    dishes: chanfana, leitão da Bairrada, pastéis de Tentúgal
    dayTrips: pt-porto
    sights: |
      University of Coimbra and Joanina Library / Biblioteca Joanina / University of Coimbra | 40.2074 -8.426 | landmark 5 2h history architecture indoor steps | 17 | Mo-Su 09:00-17:00 | University of Coimbra | Library entry is timed and brief, so book that first.
      Old Cathedral of Coimbra / Sé Velha | 40.2088 -8.427 | religious 4 35m history architecture indoor steps | 3 | | = | A battlemented Romanesque church halfway up the hill.
      Santa Cruz Monastery | 40.211 -8.4289 | religious 3 40m history architecture indoor | 4 | | Monastery of Santa Cruz (Coimbra) | Portugal's first two kings are buried by the altar.
      Coimbra Botanical Garden | 40.2055 -8.421 | park 3 1h nature kids | 0 | Mo-Su 09:00-17:30 | | Shaded terraces lie behind the aqueduct.
      Portugal dos Pequenitos | 40.203 -8.4345 | amusement 3 1h45 family kids | 15 | Mo-Su 10:00-17:00 | = | Children can climb into miniature Portuguese houses.
      Santa Clara-a-Velha Monastery | 40.2026 -8.4332 | ruins 2 50m history architecture kids | 5 | Tu-Su 10:00-17:00 | Monastery of Santa Clara-a-Velha | This Gothic church was dug out of centuries of river silt.
      Conímbriga | 40.0993 -8.4933 | ruins 4 2h history kids | 10 | Mo-Su 10:00-18:00 | = | Roman mosaics remain in place half an hour south of town.
      Fado ao Centro | 40.2089 -8.4283 | experience 3 1h art nightlife indoor evening | 16 | | | Reserve for the early-evening performance of Coimbra's student fado.
      Parque Verde do Mondego | 40.202 -8.426 | park 2 45m nature family kids | 0 | | | A footbridge joins lawns on both banks.

  pt-evora:
    name: Évora
    at: 38.5708 -7.9093
    fame: 3
    summary: A walled Alentejo town with Roman remains and hearty food, very hot in high summer.
    themes: history wine food countryside
    nights: 2
    months: 3-5 9-10
    highs: 14 16 19 21 25 30 33 33 29 24 18 15
    rain: 65 52 52 56 46 13 3 5 30 80 80 82
    room: 105
    airports: LIS
    around: transit
    dishes: black pork, açorda, migas, sericaia
    dayTrips: pt-lisbon
    sights: |
      Roman Temple of Évora / Temple of Diana | 38.5726 -7.9073 | ruins 5 20m history architecture kids | 0 | | = | The columns stand in an open square and are lit after dark.
      Chapel of Bones / Capela dos Ossos | 38.5687 -7.9088 | religious 5 45m history indoor | 7 | Mo-Su 09:00-17:00 | Capela dos Ossos | The walls are lined with human bones, which may upset small children.
      Évora Cathedral | 38.5718 -7.9069 | religious 4 1h history architecture views indoor kids steps | 5 | Mo-Su 09:00-17:00 | Cathedral of Évora | Choose the ticket that includes the roof.
      Praça do Giraldo | 38.5709 -7.9096 | landmark 3 30m history food kids | 0 | | | The arcaded main square is the place for a coffee.
      Almendres Cromlech | 38.5575 -8.0612 | ruins 3 50m history nature kids | 0 | | = | Check the state of the dirt road before driving to the stone circle.
      University of Évora | 38.573 -7.9046 | landmark 3 40m history architecture | 4 | Mo-Sa 09:00-18:00 | = | Look into the tiled classrooms when they are not in use.
      Água de Prata Aqueduct | 38.5765 -7.9128 | landmark 2 30m history architecture kids | 0 | | | Follow Rua do Cano to see houses built into the arches.
      Évora Public Garden | 38.5672 -7.9092 | park 2 30m nature family kids | 0 | | | Peacocks and shade sit just behind the bone chapel.
      Monsaraz | 38.4432 -7.3807 | neighbourhood 4 2h30 views history steps car:50m | 0 | | = | The walled village looks over the Alqueva reservoir.
      Cartuxa Winery | 38.5870 -7.9190 | winery 3 1h30 wine indoor | 30 | | | Book a tasting in the old cellar just outside the walls.

  pt-faro:
    name: Faro
    at: 37.0161 -7.935
    fame: 2
    summary: The Algarve's transport hub has a quiet walled centre and boats to the lagoon islands.
    themes: beaches nature history
    nights: 2
    months: 4-10
    highs: 16 17 19 21 23 27 29 29 27 23 20 17
    rain: 55 45 42 38 22 5 1 3 22 62 78 88
    room: 110
    airports: FAO
    around: transit
    dishes: cataplana, razor clam rice, oysters
    dayTrips: pt-tavira pt-albufeira
    sights: |
      Ria Formosa Boat Trip / Ria Formosa | 37.0122 -7.9368 | experience 5 2h30 nature family kids | 30 | | | Routes and birdlife depend on the tide.
      Faro Old Town / Cidade Velha | 37.0146 -7.9348 | neighbourhood 4 1h history architecture kids | 0 | | | Enter by the Arco da Vila and look up for storks.
      Faro Cathedral | 37.0133 -7.9349 | religious 3 45m history views indoor kids steps | 5 | Mo-Fr 10:00-17:30; Sa 10:00-13:00 | Cathedral of Faro | The bell tower overlooks the lagoon.
      Carmo Church and Bone Chapel | 37.0201 -7.9347 | religious 3 35m history art indoor | 2 | Mo-Fr 10:00-13:00,15:00-17:00; Sa 10:00-13:00 | | The ossuary is in the garden behind the church.
      Ilha Deserta | 36.966 -7.872 | beach 4 4h beaches nature kids | 15 | | | Reached only by boat, with little shade; note the last return.
      Praia de Faro | 37.006 -7.993 | beach 3 2h30 beaches family kids daily | 0 | | | A city bus runs past the airport to this long sand spit.
      Faro Municipal Museum | 37.0127 -7.9338 | museum 2 45m history art indoor | 2 | Tu-Fr 10:00-18:00; Sa,Su 10:30-17:00 | | A former convent holds a large Roman mosaic.
      Milreu Roman Ruins | 37.0953 -7.904 | ruins 2 50m history kids | 5 | Tu-Su 10:00-13:00,14:00-17:00 | Roman ruins of Milreu | Fish mosaics survive at this villa outside Estoi.
      Olhão Market | 37.0237 -7.841 | market 3 1h food kids morning | 0 | Mo-Sa 07:00-13:00 | | Saturday brings extra stalls outside the two brick halls.

  pt-lagos:
    name: Lagos
    at: 37.102 -8.673
    fame: 4
    summary: A walled Algarve town with cliff coves within walking distance and lively summer nights.
    themes: beaches surfing nature nightlife
    nights: 3
    months: 5-10
    highs: 16 17 19 20 23 26 28 28 26 23 19 17
    rain: 65 52 48 40 25 6 1 3 20 65 85 92
    room: 135
    airports: FAO
    around: transit
    dishes: cataplana, grilled sardines, percebes, Dom Rodrigo
    dayTrips: pt-albufeira
    sights: |
      Ponta da Piedade | 37.0807 -8.6693 | nature 5 1h30 nature views hiking kids steps | 0 | | = | Boardwalks link the viewpoints; keep back from the crumbling edges.
      Praia Dona Ana | 37.0916 -8.6695 | beach 4 2h30 beaches family kids steps daily | 0 | | | The cliffs shade this sheltered cove by late afternoon.
      Praia do Camilo | 37.0874 -8.6684 | beach 4 1h45 beaches views kids morning steps | 0 | | | About 200 steps lead to a cove that shrinks at high tide.
      Lagos Grotto Boat Trip | 37.107 -8.674 | experience 4 1h30 nature views family kids morning | 25 | | | Small boats leave from the marina when the sea is calm.
      Lagos Old Town | 37.1015 -8.6725 | neighbourhood 4 1h30 history food nightlife kids evening | 0 | | | The pedestrian streets fill with diners after beach hours.
      Meia Praia | 37.1075 -8.656 | beach 3 2h30 beaches family kids daily | 0 | | | Several kilometres of sand leave room even in August.
      Church of Santo António and Lagos Museum | 37.0995 -8.6714 | museum 3 45m history art indoor | 5 | Tu-Su 10:00-13:00,14:00-17:30 | | The gilded chapel is entered through the museum.
      Lagos Municipal Market | 37.1041 -8.6729 | market 2 30m food indoor kids morning | 0 | Mo-Sa 08:00-14:00 | | Fish is downstairs and produce upstairs.
      Lagos Zoo | 37.1455 -8.7665 | zoo 2 2h30 family nature kids | 20 | Mo-Su 10:00-17:00 | | A small, leafy zoo about 15 minutes inland by car.
      Sagres Fortress / Sagres | 37.0009 -8.9483 | landmark 3 1h30 history views kids | 10 | Mo-Su 09:30-17:30 | Fortress of Sagres | Bring a jacket for the walk round the bare headland.
      Cape St Vincent / Cabo de São Vicente | 37.0230 -8.9963 | viewpoint 4 1h views nature evening | 0 | | Cape St. Vincent | Europe's south-western corner is cold and windy at sunset.
      Praia da Arrifana / Costa Vicentina | 37.2930 -8.8660 | beach 3 4h surfing beaches car:45m | 0 | | | Surf schools use this west-coast bay under dark cliffs.

  pt-lisbon:
    name: Lisbon / Lisboa / Lissabon / Lisbonne / Lisbona
    at: 38.7139 -9.1394
    fame: 5
    summary: A steep, tiled river capital best taken one district at a time, with Belém needing most of a day.
    themes: city history food nightlife
    nights: 4
    months: 4-6 9-10
    highs: 15 16 19 20 23 26 28 29 27 23 18 16
    rain: 104 78 69 72 58 14 3 5 39 111 134 109
    room: 145
    airports: LIS
    around: transit
    dishes: pastéis de nata, bacalhau à Brás, grilled sardines, bifana
    eat: Príncipe Real, Cais do Sodré, Mouraria
    stay: Chiado, Baixa, Príncipe Real
    dayTrips: pt-sintra pt-evora pt-nazare
    sights: |
      Jerónimos Monastery / Mosteiro dos Jerónimos | 38.6979 -9.2067 | religious 5 1h30 history architecture indoor kids morning | 18 | Tu-Su 09:30-17:30 | = | Book the cloister ahead; the church has its own queue.
      São Jorge Castle / Castelo de São Jorge | 38.7139 -9.1335 | landmark 5 1h45 history views family kids steps | 15 | Mo-Su 09:00-18:00 | = | The ramparts have steep steps and few railings; it stays open later in summer.
      Alfama | 38.7114 -9.1301 | neighbourhood 5 1h45 history architecture views kids steps | 0 | | = | Start at the Portas do Sol terrace and wander downhill.
      Belém Tower / Torre de Belém | 38.6916 -9.216 | landmark 4 45m history architecture kids steps | 15 | Tu-Su 09:30-17:30 | = | The outside is the best part; check entry before going, as restoration can close the interior.
      Lisbon Oceanarium / Oceanário de Lisboa / Oceanário | 38.7635 -9.0937 | zoo 4 2h family nature science indoor kids step-free | 25 | Mo-Su 10:00-19:00 | = | The route circles one huge tank on two levels, an easy choice in rain.
      Praça do Comércio | 38.7076 -9.1365 | landmark 4 30m history architecture kids step-free | 0 | | = | Arrive through the Rua Augusta arch and continue to the river steps.
      Tram 28 | 38.7156 -9.1359 | experience 4 1h views family kids morning | 3 | | | Board early at Martim Moniz for a seat and watch your pockets.
      Calouste Gulbenkian Museum / Gulbenkian | 38.7377 -9.1535 | museum 4 2h art history indoor step-free | 14 | Mo,We-Su 10:00-18:00 | = | The collection runs from ancient Egypt to Lalique, and the garden is free.
      Miradouro da Senhora do Monte | 38.7192 -9.1328 | viewpoint 4 30m views kids evening | 0 | | | The climb from Graça earns a sunset view over the castle and bridge.
      Pastéis de Belém | 38.6975 -9.2032 | experience 3 30m food family indoor kids | 3 | Mo-Su 08:00-21:00 | | A table inside is often quicker than the takeaway line for custard tarts.
      Monument to the Discoveries / Padrão dos Descobrimentos | 38.6936 -9.2057 | landmark 3 40m history views kids | 10 | Mo-Su 10:00-18:00 | Monument of the Discoveries | The ticket is for the roof; the carvings and pavement map are free.
      Carmo Convent / Convento do Carmo | 38.7121 -9.1403 | ruins 3 45m history architecture kids | 7 | Mo-Sa 10:00-18:00 | Carmo Convent (Lisbon) | The nave has stood open to the sky since the 1755 earthquake.
      Lisbon Cathedral / Sé de Lisboa | 38.7099 -9.133 | religious 3 40m history architecture indoor | 7 | Mo-Sa 10:00-18:00 | = | This fortress-like church lies on the walk from Baixa to Alfama.
      Time Out Market / Mercado da Ribeira | 38.707 -9.1459 | market 3 1h food indoor kids step-free | 0 | Mo-Su 10:00-24:00 | | Come outside peak meal times to find seats at the shared tables.
      Bairro Alto | 38.7128 -9.145 | neighbourhood 3 1h30 nightlife food evening steps | 0 | | = | Small bars and fado houses fill up after dinner.
      Chiado | 38.7107 -9.1422 | neighbourhood 3 1h shopping food kids | 0 | | = | Rua Garrett has the old cafés and the Bertrand bookshop.
      LX Factory | 38.7034 -9.1789 | neighbourhood 3 1h15 shopping food art kids afternoon | 0 | | | Shops and restaurants occupy a former textile works under the bridge.
      MAAT | 38.6959 -9.1945 | gallery 2 1h15 art architecture indoor step-free | 15 | Mo,We-Su 10:00-19:00 | Museum of Art, Architecture and Technology | The ticket includes the old power station; walking on the roof is free.
      National Coach Museum / Museu Nacional dos Coches | 38.6968 -9.1983 | museum 2 1h history family indoor kids step-free | 15 | Tu-Su 10:00-18:00 | = | Gilded royal carriages make a short stop beside Belém station.
      Pavilion of Knowledge / Pavilhão do Conhecimento | 38.7623 -9.0956 | museum 2 2h science family indoor kids step-free | 14 | Tu-Su 10:00-18:00 | | A hands-on science centre next to the Oceanarium.
      Estrela Garden / Jardim da Estrela | 38.7148 -9.1593 | park 2 45m nature family kids | 0 | | | There is shade, a playground and a café opposite the basilica.
      Miradouro de São Pedro de Alcântara | 38.7153 -9.1442 | viewpoint 3 20m views kids | 0 | | | The terrace faces the castle and is best lit late in the day.
      Ajuda National Palace / Palácio da Ajuda | 38.7076 -9.1982 | palace 2 1h15 history art indoor | 15 | Mo,Tu,Th-Su 10:00-18:00 | Palace of Ajuda | Furnished royal rooms uphill from Belém, rarely crowded.
      Cascais / Boca do Inferno | 38.6970 -9.4205 | neighbourhood 4 4h beaches views kids train:40m | 5 | | = | Small beaches and a clifftop walk lie at the end of the line.
      Santa Justa Lift / Elevador de Santa Justa | 38.7121 -9.1394 | landmark 3 20m architecture views | 0 | | = | The iron tower is as good from the street as from its queue.
      Fado in Alfama / Fado Show | 38.7112 -9.1277 | show 4 2h30 nightlife art food indoor evening | 50 | | | Book dinner and keep silent during the songs.
      Cristo Rei | 38.6786 -9.1713 | viewpoint 2 2h views | 8 | | Christ the King (Almada) | A ferry and bus reach the statue above the bridge.

  pt-porto:
    name: Porto / Oporto
    at: 41.1466 -8.6111
    fame: 4
    summary: A compact granite city above the Douro, with tiled churches on one bank and port cellars on the other.
    themes: city wine food history romance
    nights: 3
    months: 5-10
    highs: 14 15 17 18 20 23 24 25 24 21 17 15
    rain: 150 105 100 105 88 36 18 30 70 155 170 170
    room: 125
    airports: OPO
    around: transit
    dishes: francesinha, tripas à moda do Porto, bacalhau à Gomes de Sá, caldo verde
    eat: Baixa, Cedofeita, Matosinhos
    stay: Baixa, Ribeira, Cedofeita
    dayTrips: pt-pinhao pt-coimbra
    sights: |
      Ribeira / Cais da Ribeira | 41.1407 -8.613 | neighbourhood 5 1h15 history architecture food kids | 0 | | | Walk down from the cathedral and eat a street or two back from the quay.
      Dom Luís I Bridge / Ponte Luís I | 41.1399 -8.6094 | landmark 5 30m architecture views kids step-free | 0 | | = | The upper deck has the view but is shared with metro trains.
      Taylor's Port Cellars / Port wine cellars / Vila Nova de Gaia | 41.1343 -8.6144 | experience 5 1h30 food history indoor afternoon wine | 25 | Mo-Su 10:00-18:00 | | An audio tour ends in a tasting; other lodges line the Gaia bank below.
      Livraria Lello / Lello Bookshop | 41.1469 -8.6148 | landmark 4 40m architecture shopping indoor steps | 12 | Mo-Su 09:00-19:00 | = | Buy a timed ticket, whose price counts towards a book.
      Clérigos Tower / Torre dos Clérigos | 41.1457 -8.6146 | viewpoint 4 45m views architecture kids steps | 10 | Mo-Su 09:00-19:00 | Clérigos Church | More than 200 narrow steps lead to the balcony.
      Palácio da Bolsa | 41.1414 -8.6157 | palace 4 50m architecture history indoor | 14 | Mo-Su 09:00-18:30 | = | Visits are guided, so reserve a slot in your language.
      São Bento Station | 41.1456 -8.6105 | landmark 4 20m art architecture indoor kids step-free | 0 | | São Bento railway station | No train ticket is needed to see the tiled hall.
      Porto Cathedral / Sé do Porto | 41.1428 -8.6112 | religious 4 45m history architecture indoor | 4 | Mo-Su 09:00-17:30 | = | The ticket includes the tiled cloister and a tower.
      Church of São Francisco | 41.141 -8.6157 | religious 3 45m art history indoor | 10 | Mo-Su 09:00-17:30 | Church of São Francisco (Porto) | A plain Gothic shell hides a gilded interior and catacombs.
      Bolhão Market / Mercado do Bolhão | 41.1493 -8.6071 | market 3 50m food shopping kids morning step-free | 0 | Mo-Fr 08:00-20:00; Sa 08:00-18:00 | | Stalls sell cheese, fruit and wine in snack portions.
      Serralves | 41.1597 -8.6598 | gallery 3 2h30 art architecture nature kids step-free | 24 | Mo-Su 10:00-18:00 | = | Allow as long for the park and treetop walk as for the contemporary art.
      Crystal Palace Gardens / Jardins do Palácio de Cristal | 41.1475 -8.6256 | park 3 1h nature views family kids | 0 | Mo-Su 08:00-19:00 | | Peacocks roam terraces that look down the river.
      Six Bridges Cruise | 41.1404 -8.6118 | experience 3 1h views family kids | 20 | | | Several operators run much the same trip from the Ribeira quay.
      Jardim do Morro | 41.1372 -8.6092 | viewpoint 4 40m views kids evening | 0 | | | Bring something to sit on for sunset over the old town.
      Foz do Douro | 41.148 -8.673 | neighbourhood 3 1h30 beaches views kids afternoon | 0 | | | Take tram 1 to the river mouth and keep off the pier in heavy seas.
      Chapel of Souls / Capela das Almas | 41.1498 -8.6056 | religious 2 15m art architecture kids | 0 | | | The blue tiles are on the outside, on the Santa Catarina shopping street.
      Casa da Música | 41.1588 -8.6307 | landmark 2 1h architecture indoor step-free | 12 | | = | Join a tour or book a concert to see the main hall.
      Galerias de Paris | 41.1473 -8.6141 | neighbourhood 2 1h30 nightlife evening | 0 | | | These few bar streets get going late.
      World of Discoveries | 41.1431 -8.6212 | museum 2 1h15 family history indoor kids | 18 | Tu-Su 10:00-17:30 | | An indoor boat ride retells the Portuguese voyages for children.
      Matosinhos Beach | 41.176 -8.6925 | beach 2 2h beaches food kids | 0 | | | The water is cold, but the grilled fish by the harbour justifies the metro ride.
      Soares dos Reis National Museum | 41.1477 -8.6216 | museum 2 1h15 art indoor | 10 | Tu-Su 10:00-18:00 | = | Quiet rooms of Portuguese painting and sculpture.
      Bom Jesus do Monte / Braga | 41.5547 -8.3775 | religious 4 4h architecture views steps train:1h20 | 14 | | = | A water-powered funicular runs beside Braga's baroque stairway.
      Guimarães Old Town / Guimarães / Guimarães Castle | 41.4440 -8.2925 | neighbourhood 4 4h history architecture train:1h15 | 8 | | Guimarães | Portugal's first capital has a castle and arcaded squares.
      Aveiro Canals / Aveiro / Costa Nova | 40.6415 -8.6550 | boat 3 3h30 architecture food kids train:1h15 | 23 | | | Ride a painted seaweed boat past Art Nouveau fronts.
      Peneda-Gerês National Park / Gerês | 41.7280 -8.1620 | nature 3 5h nature hiking steps tour:1h40 season:4-10 | 90 | | | Granite hills hide waterfalls and cold swimming pools.
      Portuguese Camino / Camino Portugués / Caminho Português | 41.8330 -8.6130 | hike 3 12d hiking history strenuous season:3-10 ends:es-santiago-de-compostela | 750 | | | The central route covers about 240 kilometres and enters Spain at Tui.
    stages: |
      Portuguese Camino | Vairão 41.333 -8.670, Barcelos 41.531 -8.619, Balugães 41.643 -8.640, Ponte de Lima 41.767 -8.584, Rubiães 41.898 -8.625, Tui 42.047 -8.644, O Porriño 42.161 -8.620, Redondela 42.283 -8.609, Pontevedra 42.431 -8.644, Caldas de Reis 42.604 -8.642, Padrón 42.739 -8.660, Santiago de Compostela 42.881 -8.545

  pt-sintra:
    name: Sintra
    at: 38.7972 -9.3904
    fame: 4
    summary: Palaces and gardens on misty hills 40 minutes by train from Lisbon; three sights fill a day.
    themes: history romance nature
    nights: 2
    months: 4-10
    highs: 14 15 17 18 20 23 25 25 24 21 17 15
    rain: 115 92 78 78 58 18 5 9 40 112 138 125
    room: 135
    airports: LIS
    around: transit
    dishes: travesseiros, queijadas, grilled fish
    dayTrips: pt-lisbon
    sights: |
      Pena Palace / Palácio da Pena | 38.7876 -9.3906 | palace 5 2h30 architecture history views kids morning steps | 20 | Mo-Su 09:30-18:00 | = | The ticket time is for the palace door, half an hour uphill from the gate.
      Quinta da Regaleira / Initiation Well | 38.7963 -9.396 | park 5 2h architecture nature family kids steps | 20 | Mo-Su 10:00-18:00 | = | Book ahead and go to the spiral well first.
      Moorish Castle / Castelo dos Mouros | 38.7926 -9.3893 | ruins 4 1h15 history views hiking kids steps | 12 | Mo-Su 09:30-17:30 | Castle of the Moors | The exposed walls are a short walk from the Pena gate.
      Sintra National Palace | 38.7977 -9.3906 | palace 4 1h10 history architecture indoor kids steps | 13 | Mo-Su 09:30-18:00 | = | The twin-chimneyed palace in town is the best option in rain.
      Monserrate Palace | 38.7942 -9.4207 | palace 3 1h45 architecture nature kids | 12 | Mo-Su 09:30-18:00 | = | Quieter than Pena, with a large exotic garden.
      Cabo da Roca | 38.7804 -9.4989 | viewpoint 3 45m views nature kids | 0 | | = | Mainland Europe's western tip is windy; stay behind the fences.
      Sintra Old Town | 38.7966 -9.3908 | neighbourhood 3 45m food shopping kids | 0 | | | Stop for the local travesseiro and queijada pastries.
      Convent of the Capuchos | 38.7844 -9.4381 | religious 2 1h history nature kids steps | 11 | Mo-Su 09:00-17:30 | Convent of the Capuchos (Sintra) | Tiny cork-lined cells in the forest, easiest to reach by taxi.
      Praia das Maçãs | 38.8255 -9.4697 | beach 2 2h beaches family kids | 0 | | | A sandy cove with cold water and strong surf.

  pt-albufeira:
    name: Albufeira / Vilamoura
    at: 37.0885 -8.2510
    fame: 3
    summary: The Algarve's biggest resort is central for cliff beaches and the Benagil cave.
    themes: beaches family nightlife
    nights: 5
    months: 5-10
    highs: 16 17 19 21 23 27 29 29 27 23 19 17
    rain: 58 48 44 38 22 5 1 3 20 60 80 88
    room: 125
    airports: FAO
    around: transit
    dishes: piri-piri chicken, cataplana, grilled sardines
    dayTrips: pt-lagos pt-faro
    sights: |
      Benagil Cave / Benagil / Algar de Benagil | 37.0872 -8.4238 | boat 5 2h30 nature views kids morning | 35 | | Benagil | Boats enter the domed cave in calm seas, but landing is banned.
      Praia da Falésia | 37.0860 -8.1680 | beach 5 4h beaches kids daily steps | 0 | | | Red cliffs back six kilometres of sand.
      Praia da Marinha | 37.0898 -8.4127 | beach 4 3h beaches views steps | 0 | | = | See the double arch from the top before descending.
      Praia de São Rafael | 37.0748 -8.2805 | beach 4 4h beaches kids daily | 0 | | | Rock stacks shelter clear water for snorkelling.
      Seven Hanging Valleys Trail | 37.0880 -8.4400 | hike 4 3h30 hiking views steps morning | 0 | | | The six-kilometre cliff path has little shade.
      Albufeira Old Town | 37.0875 -8.2525 | neighbourhood 3 2h food nightlife evening | 0 | | Albufeira | A tunnel leads from the bar streets to the beach.
      Silves Castle / Silves | 37.1910 -8.4380 | landmark 3 2h history views kids steps | 3 | | Castle of Silves | Red walls crown the Algarve's Moorish capital.
      Zoomarine | 37.1250 -8.3145 | amusement 3 6h family kids season:3-11 | 40 | | | Water slides share the park with dolphin shows.

  pt-tavira:
    name: Tavira
    at: 37.1260 -7.6495
    fame: 2
    summary: A quiet river town of churches and salt pans, with island beaches.
    themes: beaches history romance
    nights: 3
    months: 4-10
    highs: 16 17 19 21 24 28 30 30 27 24 20 17
    rain: 60 48 45 40 24 6 1 3 24 64 80 92
    room: 115
    airports: FAO
    around: transit
    dishes: octopus rice, tuna steak with onions, conquilhas
    dayTrips: pt-faro
    sights: |
      Tavira Island / Ilha de Tavira | 37.1100 -7.6210 | beach 5 4h beaches kids daily boat:20m season:4-10 | 3 | | | Ferries leave from town and from Quatro Águas.
      Praia do Barril | 37.0860 -7.6620 | beach 4 4h beaches kids daily | 4 | | | A little train crosses the marsh to rows of old anchors.
      Tavira Old Town | 37.1268 -7.6498 | neighbourhood 4 1h30 history architecture | 0 | | | Tiled houses face each other across the old bridge.
      Tavira Castle | 37.1252 -7.6513 | ruins 3 35m views history steps | 0 | | Castle of Tavira | A garden grows inside the walls.
      Cacela Velha | 37.1570 -7.5460 | neighbourhood 4 2h30 views beaches food | 0 | | | The tiny white village overlooks sandbars and oyster beds.
      Santa Luzia Village | 37.1015 -7.6610 | neighbourhood 2 1h30 food evening | 0 | | | Waterfront restaurants specialise in octopus.

  pt-pinhao:
    name: Pinhão
    at: 41.1905 -7.5455
    fame: 3
    summary: A river village in the middle of the Douro's terraced port vineyards.
    themes: wine countryside romance food
    nights: 2
    months: 4-10
    highs: 12 15 19 21 25 30 33 33 29 23 16 13
    rain: 82 58 55 55 50 26 12 15 40 85 85 95
    room: 165
    airports: OPO
    around: transit
    dishes: roast kid, posta mirandesa, bôla de Lamego
    sights: |
      Douro River Cruise / Rabelo Boat Trip | 41.1893 -7.5490 | boat 5 2h views wine kids season:3-11 | 25 | | | Boats go upstream to Tua along a stretch without roads.
      Quinta do Bomfim | 41.1905 -7.5400 | winery 5 2h wine history | 35 | | | Book this port estate, a short walk from the station.
      Quinta do Seixo | 41.1690 -7.5560 | winery 4 1h45 wine views | 30 | | | The tasting terrace is high above a bend in the river.
      Pinhão Station | 41.1903 -7.5450 | landmark 3 20m art history step-free | 0 | | | Tile panels show the grape harvest as it was.
      Casal de Loivos Viewpoint | 41.1990 -7.5310 | viewpoint 4 1h views | 0 | | | Take a taxi up and walk down through the vines.
      Mateus Palace / Casa de Mateus | 41.2970 -7.7125 | palace 3 1h45 architecture nature car:45m | 18 | | = | The baroque house is mirrored in its garden pool.
      Nossa Senhora dos Remédios / Lamego | 41.0920 -7.8165 | religious 3 2h architecture views steps car:50m | 0 | | | A tiled stairway of 686 steps climbs from Lamego.

  pt-nazare:
    name: Nazaré
    at: 39.6010 -9.0715
    fame: 3
    summary: A fishing resort with giant winter waves, close to Óbidos and the great monasteries.
    themes: surfing beaches history
    nights: 2
    months: 1-12
    highs: 15 15 17 18 19 21 22 23 22 21 17 15
    rain: 95 75 62 68 52 18 6 11 38 95 112 100
    room: 95
    airports: LIS
    around: car
    dishes: caldeirada, sun-dried mackerel, seafood rice
    sights: |
      Nazaré Lighthouse / Praia do Norte / Nazaré Big Waves | 39.6045 -9.0850 | viewpoint 5 1h30 surfing views | 2 | | | Giant waves come on only a few days between October and March.
      Sítio da Nazaré | 39.6050 -9.0765 | viewpoint 4 1h views history | 0 | | | The pilgrims' quarter stands on a cliff above the beach.
      Nazaré Beach | 39.5990 -9.0760 | beach 3 3h beaches daily season:6-9 | 0 | | | Fish dries on racks, and the shore break can be heavy.
      Óbidos / Óbidos Castle | 39.3620 -9.1572 | neighbourhood 5 2h30 history architecture steps | 0 | | Castle of Óbidos | The wall walk round the white town has no railings.
      Batalha Monastery / Batalha | 39.6593 -8.8255 | religious 4 1h30 architecture history | 15 | Mo-Su 09:00-18:00 | = | The unfinished chapels stand open to the sky.
      Alcobaça Monastery / Alcobaça | 39.5483 -8.9797 | religious 4 1h15 architecture history indoor | 15 | Mo-Su 09:00-18:00 | = | Pedro and Inês lie in facing carved tombs.
      Sanctuary of Fátima / Fátima | 39.6315 -8.6730 | religious 4 2h history step-free | 0 | | = | Crowds peak on the 12th and 13th from May to October.
      Convent of Christ / Tomar | 39.6036 -8.4192 | religious 4 2h30 history architecture steps car:1h | 15 | Mo-Su 09:00-17:30 | Convent of Christ (Tomar) | The Templars' round church sits inside their castle.

  pt-funchal:
    name: Funchal
    at: 32.6480 -16.9090
    fame: 4
    summary: Madeira's mild capital is the base for cliff roads, gardens and levada walks.
    themes: island hiking nature mountains wine
    nights: 6
    months: 1-12
    highs: 20 20 21 21 22 24 26 27 27 25 23 21
    rain: 78 80 62 45 28 8 2 3 32 90 92 108
    room: 135
    airports: FNC
    around: transit
    dishes: espetada, black scabbardfish with banana, bolo do caco, grilled limpets
    eat: Zona Velha, Câmara de Lobos
    stay: Sé, Lido
    sights: |
      Pico do Arieiro / Pico Ruivo / Pico do Areeiro | 32.7356 -16.9287 | hike 5 4h hiking views strenuous morning tour:45m | 42 | | = | Book a trail slot and check which parts of the ridge are open.
      Levada das 25 Fontes / 25 Fontes / Rabaçal / Levada Walks | 32.7655 -17.1255 | hike 5 4h hiking nature steps tour:1h | 45 | | | Follow a water channel through laurel forest to a spring-fed pool.
      Monte Palace Tropical Garden / Funchal Cable Car | 32.6740 -16.9015 | park 5 3h nature views kids steps | 38 | Mo-Su 09:30-18:00 | | The price includes the cable car from the seafront.
      Monte Toboggan Ride | 32.6757 -16.9030 | experience 3 40m adventure kids | 18 | Mo-Sa 09:00-18:00 | | Two men steer a wicker sledge down the street.
      Cabo Girão | 32.6566 -17.0045 | viewpoint 4 45m views kids step-free | 5 | | = | A glass floor projects 580 metres above the sea.
      Ponta de São Lourenço | 32.7440 -16.6950 | hike 4 3h hiking views steps bus:1h | 14 | | = | The bare eastern cape is windy and has no shade.
      Porto Moniz Natural Pools / Porto Moniz | 32.8682 -17.1690 | beach 4 3h beaches nature kids tour:1h | 40 | | | The Atlantic fills swimming basins in black lava.
      Fanal Forest | 32.8095 -17.1410 | nature 4 1h30 nature hiking tour:1h10 | 45 | | | The ancient trees look best in fog.
      Funchal Old Town / Mercado dos Lavradores | 32.6485 -16.9035 | neighbourhood 4 1h30 food art | 0 | | Mercado dos Lavradores | Ask fruit prices first, then see the painted doors nearby.
      Blandy's Wine Lodge | 32.6478 -16.9107 | winery 3 1h wine history indoor | 17 | | | Madeira ages in warm lofts in the town centre.
      Madeira Whale Watching | 32.6455 -16.9095 | boat 3 3h wildlife kids | 45 | | | Dolphins are seen in every month.
      Câmara de Lobos | 32.6482 -16.9755 | neighbourhood 3 1h30 food views | 0 | | | Try poncha beside the harbour that Churchill painted.
      Santana Thatched Houses | 32.8052 -16.8823 | landmark 2 1h architecture car:45m | 0 | | Santana, Madeira | A few triangular cottages survive on the north coast.
      Curral das Freiras / Nuns' Valley | 32.7105 -16.9655 | viewpoint 3 1h30 views | 0 | | | Eira do Serrado looks straight down on the village.

  pt-sao-miguel:
    name: São Miguel / Ponta Delgada / São Miguel Island
    at: 37.7405 -25.6680
    fame: 3
    summary: The largest of the Azores has crater lakes, hot springs and whales.
    themes: nature island hiking wildlife wellness
    nights: 5
    months: 5-10
    highs: 17 17 17 18 20 22 25 26 25 22 19 18
    rain: 97 84 88 77 72 40 27 46 92 109 109 147
    room: 115
    airports: PDL
    around: car
    dishes: cozido das Furnas, grilled limpets, bolo lêvedo, pineapple
    sights: |
      Sete Cidades / Vista do Rei | 37.8395 -25.7950 | nature 5 4h views nature hiking | 0 | | | Check the webcams for cloud before driving to the twin lakes.
      Lagoa do Fogo | 37.7640 -25.4750 | nature 5 2h30 views hiking steps | 0 | | = | Visitors use a shuttle bus on summer days.
      Terra Nostra Park | 37.7705 -25.3140 | spa 5 3h wellness nature kids | 17 | | | The warm iron-rich pool stains swimwear orange.
      Furnas Lake Fumaroles / Furnas | 37.7685 -25.3315 | nature 4 1h30 nature food kids | 3 | | | Pots of stew are lifted from the hot ground around noon.
      Azores Whale Watching | 37.7390 -25.6620 | boat 4 3h wildlife kids morning | 65 | | | Sperm whales are resident and blue whales pass in spring.
      Caldeira Velha | 37.7825 -25.5000 | spa 3 1h30 wellness nature steps | 10 | | | Reserve a slot for warm pools among tree ferns.
      Gorreana Tea Plantation | 37.8185 -25.4025 | experience 3 1h15 food views | 0 | | Gorreana | Old machines still roll tea beside the sea.
      Ponta da Ferraria | 37.8585 -25.8520 | spa 3 1h30 wellness nature steps | 0 | | | A hot spring warms the sea cove near low tide.
      Portas da Cidade | 37.7394 -25.6686 | neighbourhood 3 1h15 history architecture | 0 | | | Three arches open onto the capital's black-and-white centre.
      Santa Bárbara Beach | 37.8180 -25.5460 | beach 3 3h surfing beaches season:5-10 | 0 | | | The long dark beach has a surf school.

  pt-pico:
    name: Pico / Pico Island / Ilha do Pico
    at: 38.5345 -28.5270
    fame: 2
    summary: Portugal's highest mountain rises above lava vineyards, half an hour by ferry from Faial.
    themes: island hiking wildlife wine
    nights: 3
    months: 5-9
    highs: 17 16 17 18 20 22 25 26 25 22 19 18
    rain: 105 98 88 68 68 55 35 58 92 110 115 130
    room: 105
    airports: PIX HOR
    around: car
    dishes: stewed octopus, grilled limpets, caldo de peixe
    sights: |
      Mount Pico | 38.4686 -28.3990 | hike 5 8h hiking views strenuous season:5-10 | 25 | | = | Register at the mountain house for a climb of 1,100 metres.
      Pico Vineyards / Criação Velha | 38.5080 -28.5370 | winery 4 2h30 wine history | 20 | | | Vines grow in thousands of small basalt enclosures.
      Lajes do Pico Whale Watching | 38.3960 -28.2550 | boat 5 3h30 wildlife season:4-10 | 65 | | Lajes do Pico | Spotters guide the boats from old whalers' lookouts.
      Gruta das Torres | 38.4945 -28.5025 | nature 3 1h30 nature indoor steps | 10 | | = | Book to walk through a lava tube by torchlight.
      Horta Marina / Faial / Horta | 38.5310 -28.6255 | neighbourhood 3 3h history food boat:30m | 8 | | | Ocean sailors cover the quay with paintings.
      Capelinhos Volcano | 38.5980 -28.8270 | nature 4 2h nature science tour:1h15 | 65 | | Capelinhos | Ash from 1957 half buried Faial's lighthouse.

areas:
  algarve:
    name: Algarve
    months: 4-10
    stops: pt-lagos pt-albufeira pt-tavira pt-faro

  douro-valley:
    name: Douro Valley / Douro / Vale do Douro / Dourotal
    stops: pt-pinhao

  alentejo:
    name: Alentejo
    stops: pt-evora

  madeira:
    name: Madeira / Madère / Madera
    months: 1-12
    stops: pt-funchal

  azores:
    name: Azores / Açores / Azoren / Azzorre
    months: 5-10
    stops: pt-sao-miguel pt-pico

links: |
  pt-lisbon pt-porto | train 3h | 34
  pt-lisbon pt-coimbra | train 1h50 | 24
  pt-coimbra pt-porto | train 1h15 | 17
  pt-lisbon pt-sintra | train 40m | 3
  pt-lisbon pt-evora | train 1h35 | 14
  pt-lisbon pt-faro | train 3h15 | 25
  pt-lisbon pt-albufeira | train 3h | 24
  pt-lisbon pt-lagos | train 4h | 26
  pt-lisbon pt-lagos | bus 3h45 | 18
  pt-lisbon pt-nazare | bus 1h45 | 12
  pt-nazare pt-coimbra | bus 1h45 | 13
  pt-porto pt-pinhao | train 2h20 | 12
  pt-porto pt-pinhao | car 1h40
  pt-faro pt-lagos | train 1h45 | 8
  pt-faro pt-tavira | train 40m | 4
  pt-faro pt-albufeira | bus 55m | 5
  pt-albufeira pt-lagos | bus 1h15 | 6
  pt-evora pt-lagos | car 2h45
  pt-faro es-seville | bus 2h45 | 18
  pt-tavira es-seville | bus 2h15 | 18
  pt-lagos es-seville | bus 4h45 | 24
  pt-lisbon es-seville | bus 6h30 | 30
  pt-sao-miguel pt-pico | flight 50m | 95
