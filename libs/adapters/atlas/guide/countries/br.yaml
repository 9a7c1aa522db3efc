currency: BRL
months: 4-10
stops: br-rio-de-janeiro br-foz-do-iguacu br-salvador br-paraty br-manaus br-pantanal br-ilha-grande br-sao-paulo br-lencois-maranhenses

destinations:
  br-rio-de-janeiro:
    name: Rio de Janeiro / Rio
    at: -22.968 -43.183
    fame: 5
    summary: Beaches beneath granite peaks; save the summits for clear weather and keep phones out of sight on the street.
    themes: city beaches nightlife nature
    nights: 4
    months: 4-10
    highs: 31 32 30 29 27 26 26 26 26 28 29 30
    rain: 137 130 135 95 70 45 42 45 55 85 100 135
    room: 100
    airports: GIG SDU
    around: transit
    dishes: feijoada, churrasco, bolinho de bacalhau, açaí, caipirinha
    eat: Botafogo, Leblon, Santa Teresa
    stay: Ipanema, Copacabana, Leblon
    dayTrips: br-buzios
    sights: |
      Christ the Redeemer / Cristo Redentor / Corcovado | -22.9519 -43.2105 | landmark 5 2h30 views architecture kids morning | 130 | Mo-Su 08:00-18:00 | Christ the Redeemer (statue) | Book an early cog train from Cosme Velho.
      Sugarloaf Mountain / Pão de Açúcar / Sugarloaf / Zuckerhut | -22.9555 -43.1665 | viewpoint 5 2h30 views nature kids afternoon step-free | 195 | Mo-Su 08:30-20:00 | = | Two cable cars climb from here; go up 90 minutes before sunset.
      Copacabana Beach / Copacabana | -22.9711 -43.1822 | beach 5 2h15 beaches family kids daily | 0 | | Copacabana, Rio de Janeiro | Hire a chair, bring little and heed the surf flags.
      Ipanema Beach / Ipanema | -22.9868 -43.205 | beach 5 2h15 beaches views kids daily | 0 | | Ipanema | The beachfront road closes to cars on Sundays.
      Selarón Steps / Escadaria Selarón | -22.9153 -43.1792 | landmark 4 30m art kids morning steps | 0 | | Escadaria Selarón | Come early to see the tiles without a queue.
      Rio Botanical Garden | -22.9675 -43.2239 | park 4 1h50 nature family kids step-free | 80 | Mo,Tu,Th-Su 08:00-17:00; We 11:00-17:00 | Rio de Janeiro Botanical Garden | Watch for toucans and marmosets near the palm avenue.
      Santa Teresa | -22.9215 -43.186 | neighbourhood 4 1h50 art food views kids steps | 0 | | | Ride the yellow tram up from the centre.
      Museum of Tomorrow / Museu do Amanhã | -22.8941 -43.1794 | museum 3 1h30 science architecture family indoor kids step-free | 40 | Mo,Tu,Th-Su 10:00-18:00 | = | A science museum on a pier in the renewed port.
      Maracanã / Maracanã Stadium | -22.9121 -43.2302 | experience 3 1h15 history family kids | 95 | Mo-Su 09:00-16:00 | Maracanã Stadium | Tours are shortened on match days.
      Arpoador | -22.99 -43.1913 | viewpoint 4 45m views kids evening steps | 0 | | = | Crowds applaud the sunset from the rock.
      Parque Lage | -22.9605 -43.2119 | park 3 55m nature architecture kids | 0 | Mo-Su 09:00-17:00 | = | Forest paths surround a mansion below Corcovado.
      Lapa | -22.913 -43.18 | neighbourhood 3 2h15 nightlife evening | 0 | | Lapa, Rio de Janeiro | Take a taxi to and from the samba clubs by the arches.
      Royal Portuguese Reading Room | -22.9054 -43.1822 | landmark 3 25m architecture history indoor | 0 | Mo-Fr 10:00-17:00 | Royal Portuguese Cabinet of Reading | One room with three storeys of carved bookcases.
      Rio Metropolitan Cathedral | -22.9108 -43.1807 | religious 2 25m architecture indoor kids step-free | 0 | Mo-Su 08:00-17:00 | Rio de Janeiro Cathedral | The concrete cone is lined with huge stained-glass strips.
      São Bento Monastery | -22.897 -43.178 | religious 3 35m art history indoor | 0 | Mo-Su 07:00-17:30 | | Monks sing Gregorian chant at Sunday morning Mass.
      Confeitaria Colombo | -22.9052 -43.1786 | experience 2 45m food architecture indoor kids | 0 | Mo-Sa 11:00-17:00 | = | Have coffee in the mirrored hall of 1894.
      AquaRio | -22.8932 -43.1925 | zoo 2 1h40 family nature indoor kids step-free | 160 | Mo-Su 09:00-17:00 | = | A wet-weather option on the port tram line.
      Copacabana Fort | -22.9863 -43.1877 | landmark 3 1h05 history views kids | 10 | Tu-Su 10:00-19:00 | Fort Copacabana | Its cafés look along the whole beach.
      Mirante Dona Marta | -22.945 -43.1963 | viewpoint 3 35m views kids morning | 0 | Mo-Su 08:00-17:00 | | Go by taxi for a view of both Christ and Sugarloaf.
      Rodrigo de Freitas Lagoon | -22.973 -43.216 | park 2 1h15 nature family kids step-free | 0 | | = | A flat cycle path circles the water.
      Tijuca Forest / Tijuca National Park | -22.9570 -43.2790 | hike 3 4h nature hiking steps | 0 | Mo-Su 08:00-17:00 | Tijuca National Park | Waterfalls and marked trails lie in rainforest within the city.
      Dois Irmãos Hike / Two Brothers | -22.9920 -43.2440 | hike 3 3h hiking views strenuous morning | 30 | | | Go with a guide from Vidigal for the view over Ipanema.
      Sambadrome Carnival Rehearsals / Sambadrome / Sambódromo | -22.9114 -43.1968 | show 3 3h nightlife evening season:1-2 | 0 | | Sambadrome Marquês de Sapucaí | Samba schools rehearse on weekends before Carnival; the parades need tickets.

  br-sao-paulo:
    name: São Paulo
    at: -23.561 -46.656
    fame: 4
    summary: Brazil's largest city is for art, food and nightlife; use the metro by day and keep your phone out of sight.
    themes: city food art nightlife
    nights: 3
    months: 4-9
    highs: 29 29 28 27 24 23 23 25 25 27 27 28
    rain: 290 255 230 85 65 60 48 32 83 125 145 230
    room: 80
    airports: GRU CGH VCP
    around: transit
    dishes: mortadella sandwich, pastel, coxinha, virado à paulista
    eat: Pinheiros, Jardins, Liberdade
    stay: Jardins, Pinheiros, Vila Madalena
    sights: |
      São Paulo Museum of Art / MASP | -23.5615 -46.6559 | gallery 5 2h art architecture indoor step-free | 75 | Tu-Su 10:00-18:00 | = | The paintings stand on glass easels; book online.
      Ibirapuera Park | -23.5874 -46.6576 | park 5 2h nature architecture family kids step-free | 0 | Mo-Su 05:00-23:00 | = | Hire a bicycle to ride between Niemeyer's pavilions.
      Avenida Paulista / Paulista Avenue | -23.566 -46.6505 | neighbourhood 4 1h15 architecture shopping kids step-free | 0 | | Paulista Avenue | On Sundays the avenue is closed to cars.
      Pinacoteca de São Paulo | -23.5343 -46.6339 | gallery 4 1h50 art indoor step-free | | Mo,We-Su 10:00-18:00 | Pinacoteca do Estado de São Paulo | The best survey of Brazilian art; come straight from Luz station.
      São Paulo Municipal Market / Mercadão | -23.5418 -46.6297 | market 4 1h10 food indoor kids morning step-free | 0 | Mo-Sa 06:00-18:00; Su 06:00-16:00 | Municipal Market of São Paulo | Share a mortadella sandwich, and ask the price before buying fruit.
      Beco do Batman | -23.5565 -46.6866 | neighbourhood 4 1h15 art nightlife kids afternoon | 0 | | = | See the murals by daylight and stay for the bars of Vila Madalena.
      São Paulo Cathedral | -23.5513 -46.6343 | religious 3 35m architecture history indoor kids morning | 0 | Mo-Su 08:00-17:00 | = | Mind your belongings in the square outside.
      Liberdade Quarter | -23.5553 -46.6356 | neighbourhood 3 1h20 food shopping kids | 0 | | | The Japanese quarter has a street market at weekends.
      Farol Santander | -23.5457 -46.634 | viewpoint 3 1h15 views architecture indoor kids | 45 | Tu-Su 09:00-20:00 | Altino Arantes Building | An old bank tower with exhibitions and a 26th-floor lookout.
      Ipiranga Museum | -23.5856 -46.6097 | museum 3 2h history architecture indoor kids step-free | | Tu-Su 10:00-17:00 | Museu do Ipiranga | The museum and its gardens mark where independence was declared.
      Museu do Futebol | -23.5476 -46.665 | museum 3 1h40 history family indoor kids step-free | | Tu-Su 09:00-18:00 | | It is built under the stands of the Pacaembu stadium.
      Museu Afro Brasil | -23.5839 -46.6592 | museum 3 1h30 history art indoor step-free | | Tu-Su 10:00-17:00 | = | A crowded, rewarding collection inside Ibirapuera Park.

  br-foz-do-iguacu:
    name: Foz do Iguaçu / Iguaçu / Foz do Iguacu / Foz
    at: -25.5430 -54.5850
    fame: 4
    summary: Brazil's side of the falls has the full panorama; Argentina's is a taxi ride away.
    themes: nature wildlife family
    nights: 2
    months: 3-5 8-10
    highs: 33 32 31 29 24 23 23 26 28 30 31 32
    rain: 180 160 140 160 180 140 100 95 140 230 170 180
    room: 65
    airports: IGU IGR
    around: transit
    dishes: churrasco, grilled dourado, shawarma
    dayTrips: ar-puerto-iguazu
    sights: |
      Iguaçu Falls / Cataratas do Iguaçu / Iguazu Falls Brazilian Side | -25.6900 -54.4400 | nature 5 4h nature views kids morning | 120 | Mo-Su 09:00-16:00 | Iguazu Falls | The path ends on a soaking walkway below the Devil's Throat.
      Parque das Aves / Iguaçu Bird Park | -25.6140 -54.4825 | zoo 4 2h wildlife kids step-free | 110 | Mo-Su 08:30-16:30 | = | Walk through aviaries of macaws opposite the park gate.
      Macuco Boat Ride / Macuco Safari | -25.6500 -54.4400 | boat 4 2h adventure kids | 390 | | | Inflatables run upriver and under the spray.
      Itaipu Dam / Itaipú | -25.4083 -54.5889 | landmark 3 2h science architecture step-free | 65 | | = | Buses cross one of the world's largest power stations.
      Marco das Três Fronteiras | -25.5885 -54.5905 | viewpoint 2 1h30 views evening | 55 | | | Three countries meet at the junction of two rivers.

  br-salvador:
    name: Salvador / Salvador da Bahia / Salvador de Bahia
    at: -12.9740 -38.5100
    fame: 4
    summary: The heart of Afro-Brazilian music, faith and cooking; use taxis after dark.
    themes: history city food beaches nightlife
    nights: 3
    months: 9-3
    highs: 31 31 31 30 28 27 27 27 28 29 30 30
    rain: 80 100 150 285 300 240 195 130 100 90 110 65
    room: 65
    airports: SSA
    around: transit
    dishes: acarajé, moqueca, vatapá, cocada
    eat: Rio Vermelho, Santo Antônio
    stay: Santo Antônio, Barra, Rio Vermelho
    sights: |
      Pelourinho | -12.9717 -38.5083 | neighbourhood 5 3h history architecture steps | 0 | | Historic Center of Salvador | Drummers rehearse in steep streets of painted houses.
      Lacerda Elevator and Mercado Modelo / Elevador Lacerda | -12.9741 -38.5133 | landmark 4 1h15 views shopping kids | 1 | | Elevador Lacerda | A public lift drops from the upper town to the craft market.
      Bonfim Church / Igreja do Bonfim | -12.9237 -38.5081 | religious 4 1h history | 0 | | Church of Nosso Senhor do Bonfim, Salvador | Wish ribbons cover the railings.
      Barra Lighthouse / Farol da Barra | -13.0103 -38.5329 | landmark 4 1h15 views history afternoon | 20 | | | Crowds gather on the grass for sunset.
      Porto da Barra Beach | -13.0035 -38.5328 | beach 4 3h beaches kids daily | 0 | | = | A small, calm bay between two forts.
      Salvador Cathedral | -12.9728 -38.5103 | religious 3 40m art history indoor | 10 | | Cathedral Basilica of Salvador | The Jesuits' church has gilded altars and a painted sacristy.
      Casa do Carnaval | -12.9735 -38.5112 | museum 3 1h history indoor kids | 20 | Tu-Su 09:00-17:00 | | Costumes and dance lessons explain Bahia's carnival.
      Rio Vermelho | -13.0120 -38.4910 | neighbourhood 3 2h30 food nightlife evening | 0 | | | Eat acarajé from the stalls on the squares.
      Praia do Forte | -12.5770 -38.0030 | beach 3 5h beaches wildlife kids tour:1h30 | 160 | | | Reef pools lie beside a turtle conservation centre.
      Morro de São Paulo | -13.3800 -38.9120 | beach 3 4h beaches boat:2h30 | 320 | | = | A car-free island village, reached by an often rough crossing.

  br-paraty:
    name: Paraty / Parati
    at: -23.2190 -44.7140
    fame: 3
    summary: A whitewashed gold port between rainforest and a bay of islands.
    themes: history beaches romance nature
    nights: 3
    months: 4-10
    highs: 30 31 30 28 26 25 24 25 25 26 28 29
    rain: 250 210 220 130 80 55 55 50 95 135 165 210
    room: 80
    airports: GIG GRU
    around: transit
    dishes: camarão casadinho, moqueca, cachaça
    sights: |
      Paraty Historic Centre | -23.2195 -44.7120 | neighbourhood 5 2h30 history architecture steps | 0 | | Paraty | The highest tides wash the very uneven cobbles.
      Paraty Bay Schooner Trip | -23.1950 -44.6400 | boat 4 5h beaches nature kids | 120 | | | Boats stop at four or so islands and coves.
      Trindade Beaches | -23.3520 -44.7250 | beach 4 5h beaches hiking daily | 0 | | | Walk past the surf to a pool sheltered by boulders.
      Saco do Mamanguá | -23.2650 -44.6250 | boat 4 5h nature hiking boat:45m | 200 | | | A steep climb gives the view down a forested inlet.
      Tobogã Waterfall | -23.2120 -44.7920 | nature 3 2h nature adventure steps | 0 | | | Slide down smooth rock, then visit the distillery opposite.
      Praia do Sono | -23.3320 -44.6330 | beach 3 5h beaches hiking strenuous | 0 | | | An hour's forest walk reaches a roadless fishing beach.

  br-ilha-grande:
    name: Ilha Grande / Vila do Abraão
    at: -23.1410 -44.1680
    fame: 3
    summary: A car-free rainforest island where beaches are reached on foot or by boat.
    themes: island beaches hiking
    nights: 3
    months: 3-11
    highs: 30 31 30 28 26 25 25 25 25 26 28 29
    rain: 250 220 230 160 105 75 75 65 110 145 175 240
    room: 75
    airports: GIG SDU
    around: transit
    dishes: moqueca, fish with banana, açaí
    sights: |
      Lopes Mendes Beach / Lopes Mendes | -23.1710 -44.1270 | beach 5 4h beaches surfing steps daily boat:30m | 70 | | | Boats land at Pouso, twenty minutes' walk from the sand.
      Ilha Grande Blue Lagoon / Lagoa Azul | -23.0850 -44.2400 | boat 4 4h beaches diving kids boat:40m | 170 | | | Snorkel in still water between islets.
      Pico do Papagaio | -23.1550 -44.1960 | hike 3 6h hiking views strenuous | 200 | | | Take a guide for the climb of nearly a thousand metres.
      Dois Rios Beach | -23.1830 -44.1880 | hike 3 6h hiking beaches history strenuous | 0 | | | An old road crosses to a beach by the ruined prison.
      Praia Preta and Abraão Aqueduct | -23.1320 -44.1700 | beach 3 2h30 beaches history kids | 0 | | | An easy loop passes black sand and a river pool.

  br-manaus:
    name: Manaus
    at: -3.1303 -60.0234
    fame: 4
    summary: The rubber-boom city is the start for Amazon lodges and river trips.
    themes: nature wildlife adventure
    nights: 4
    months: 6-11
    highs: 31 31 31 31 31 32 32 34 34 34 33 32
    rain: 300 295 320 320 240 120 75 55 80 115 190 270
    room: 55
    airports: MAO
    around: transit
    dishes: tambaqui, tacacá, pirarucu, x-caboquinho
    sights: |
      Amazon Jungle Lodge Stay / Amazon Rainforest / Amazon Jungle | -3.7700 -59.6500 | safari 5 3d wildlife nature adventure | USD 380 | | | Days are spent canoeing, walking and looking for caimans after dark.
      Meeting of the Waters / Encontro das Águas | -3.1360 -59.8990 | boat 5 4h nature kids boat:45m | 200 | | Meeting of Waters | Black and brown rivers run side by side without mixing.
      Amazon Theatre / Teatro Amazonas | -3.1303 -60.0234 | landmark 4 1h architecture history indoor | 20 | | = | Rubber barons shipped this opera house's fittings from Europe.
      Adolpho Lisboa Market | -3.1400 -60.0237 | market 3 1h food shopping morning | 0 | | | Iron halls sell giant fish and forest remedies.
      Museum of the Amazon / MUSA Manaus | -3.0070 -59.9400 | park 4 3h nature views kids steps | 50 | Mo,Tu,Th-Su 09:00-17:00 | | A 42-metre tower rises above primary forest.
      Anavilhanas Archipelago / Anavilhanas | -2.6200 -60.9200 | boat 4 4h wildlife nature tour:2h45 | USD 130 | | | Pink dolphins swim among hundreds of river islands.
      Presidente Figueiredo Waterfalls | -2.0400 -60.0000 | nature 3 5h nature steps tour:2h | 300 | | | Tea-coloured falls and caves lie along short forest paths.

  br-pantanal:
    name: Pantanal / Northern Pantanal / Poconé
    at: -16.5100 -56.7100
    fame: 3
    summary: The world's largest tropical wetland is the surest place to see wild jaguars.
    themes: wildlife safari nature
    nights: 4
    months: 6-10
    highs: 33 33 33 33 31 31 31 34 35 35 34 33
    rain: 215 195 175 95 45 15 12 15 45 105 150 190
    room: 280
    airports: CGB
    around: driver
    dishes: pacu, piranha soup, arroz carreteiro
    sights: |
      Porto Jofre Jaguar Safari / Porto Jofre | -17.3640 -56.7740 | safari 5 6h wildlife tour:2h30 season:6-11 | USD 280 | | | Boats search the riverbanks, with sightings on most dry-season days.
      Transpantaneira | -16.6200 -56.7900 | safari 5 4h wildlife kids daily morning | USD 70 | | | Caimans, capybaras and storks crowd the pools under each bridge.
      Pixaim River Boat Trip | -16.7570 -56.8600 | boat 4 2h30 wildlife kids | USD 40 | | | Look for giant otters and fishing hawks.
      Pantanal Night Safari | -16.5030 -56.7450 | safari 3 2h wildlife night | USD 35 | | | Lamps pick out tapirs, anteaters and sometimes ocelots.
      Pantanal Horse Ride | -16.4900 -56.6900 | experience 3 2h30 wildlife adventure | USD 35 | | | Ranch horses wade where vehicles cannot go.

  br-bonito:
    name: Bonito
    at: -21.1270 -56.4850
    fame: 2
    summary: Snorkel in glass-clear rivers; every visit must be booked through a local agency.
    themes: nature adventure family
    nights: 3
    months: 4-10
    highs: 32 32 31 30 26 26 26 29 30 31 32 32
    rain: 185 150 135 100 110 60 35 40 80 135 160 180
    room: 65
    airports: BYO CGR
    around: driver
    dishes: pintado, pacu, sopa paraguaia
    sights: |
      Rio da Prata | -21.4380 -56.4430 | experience 5 5h nature wildlife diving kids | 450 | | | Drift for two kilometres among shoals of large fish.
      Gruta do Lago Azul / Blue Lake Cave | -21.1445 -56.5900 | nature 4 1h30 nature steps morning | 180 | | | Some 300 steps descend to an intensely blue lake.
      Rio Sucuri | -21.2660 -56.5590 | experience 4 3h nature diving kids | 360 | | | A gentle float over underwater gardens.
      Buraco das Araras | -21.4920 -56.4030 | nature 4 1h30 wildlife kids | 170 | | | Red-and-green macaws nest in a great sinkhole.
      Boca da Onça Waterfall | -20.7400 -56.7340 | hike 3 6h hiking nature strenuous | 450 | | | A trail with many steps links swimming holes and a tall fall.

  br-lencois-maranhenses:
    name: Lençóis Maranhenses / Barreirinhas / Lençóis Maranhenses National Park
    at: -2.7500 -42.8260
    fame: 3
    summary: Rain fills thousands of clear lagoons between white dunes for a few months a year.
    themes: nature desert adventure
    nights: 3
    months: 5-9
    highs: 32 31 31 31 31 31 31 32 33 33 33 33
    rain: 170 250 340 330 220 110 70 15 5 5 15 55
    room: 70
    airports: SLZ
    around: driver
    dishes: grilled prawns, arroz de cuxá, peixada
    sights: |
      Lagoa Bonita | -2.6550 -42.9350 | nature 5 3h nature views steps afternoon tour:1h15 | 160 | | | Climb a steep dune for a horizon of lagoons.
      Lagoa Azul Circuit | -2.6700 -42.8450 | nature 5 3h nature kids tour:1h season:3-9 | 150 | | | Walk barefoot from one swimming lagoon to the next.
      Preguiças River | -2.5950 -42.7070 | boat 4 6h nature wildlife kids | 140 | | | Launches stop at dunes, a lighthouse and Caburé beach.
      Atins | -2.5700 -42.7420 | beach 3 5h beaches surfing tour:1h30 | 190 | | | A sandy village known for kitesurfing and grilled prawns.
      Santo Amaro Lagoons | -2.4900 -43.2200 | nature 4 5h nature tour:1h45 | 280 | | | These larger lagoons hold water later in the year.

  br-jericoacoara:
    name: Jericoacoara / Jeri
    at: -2.7960 -40.5130
    fame: 3
    summary: A village of sand streets among dunes, with steady wind from July to December.
    themes: beaches surfing nightlife
    nights: 3
    months: 7-1
    highs: 31 30 30 30 30 30 31 32 32 32 32 32
    rain: 110 180 290 280 150 50 20 3 2 2 5 25
    room: 100
    airports: JJD FOR
    around: transit
    dishes: peixada, tapioca, baião de dois
    sights: |
      Jericoacoara Beach | -2.7950 -40.5180 | beach 4 4h beaches surfing kids daily | 0 | | | Everyone gathers on the sand for sunset and capoeira.
      Lagoa do Paraíso | -2.8720 -40.4600 | beach 5 4h beaches kids daily | 100 | | | Hammocks hang in a clear freshwater lagoon.
      Pedra Furada Arch | -2.7830 -40.4960 | hike 4 2h30 views hiking steps | 0 | | | Walk along the shore at low tide.
      Tatajuba Buggy Trip | -2.8600 -40.7000 | experience 4 6h adventure nature | 250 | | | Buggies cross a river by raft on the way to dune slides.
      Preá Beach | -2.8120 -40.4150 | beach 3 3h surfing beaches | 0 | | | Kitesurfing schools line this windy shore.

  br-recife:
    name: Recife / Recife and Olinda
    at: -8.1190 -34.8960
    fame: 3
    summary: A port of bridges and frevo music beside colonial Olinda; sharks make city bathing unsafe.
    themes: history city beaches art
    nights: 3
    months: 9-3
    highs: 31 31 31 30 30 29 28 28 29 30 30 31
    rain: 105 130 200 270 315 390 315 185 95 50 40 65
    room: 55
    airports: REC
    around: transit
    dishes: bolo de rolo, carne de sol, tapioca
    stay: Boa Viagem, Olinda
    sights: |
      Olinda Historic Centre / Olinda | -8.0135 -34.8500 | neighbourhood 5 4h history architecture views steps | 0 | | | Baroque churches and studios climb a hill above the sea.
      Recife Antigo / Marco Zero | -8.0631 -34.8711 | neighbourhood 4 2h history art | 0 | | | The old port quarter is liveliest on Sundays.
      Porto de Galinhas | -8.5060 -35.0000 | beach 5 5h beaches kids tour:1h15 | 150 | | = | Sailing rafts reach the reef pools at low tide.
      Ricardo Brennand Institute | -8.0660 -34.9630 | museum 4 2h30 art history indoor | 50 | Tu-Su 13:00-17:00 | | A mock castle holds armour and paintings of Dutch Brazil.
      Paço do Frevo | -8.0613 -34.8717 | museum 3 1h history indoor kids step-free | 10 | | | It explains the city's frantic carnival dance.
      Praia dos Carneiros | -8.7000 -35.0800 | beach 4 5h beaches kids tour:2h | 180 | | | A chapel stands among palms on a calm estuary.
      Maragogi Natural Pools / Maragogi | -9.0300 -35.1950 | boat 3 4h beaches diving tour:2h30 | 280 | | | Go only on a day with a very low tide.

  br-fernando-de-noronha:
    name: Fernando de Noronha / Noronha
    at: -3.8430 -32.4110
    fame: 3
    summary: A protected volcanic island with Brazil's best beaches, and a daily visitor tax.
    themes: island beaches diving wildlife romance
    nights: 4
    months: 8-2
    highs: 30 30 30 30 29 29 28 28 29 29 30 30
    rain: 65 110 250 290 240 170 130 45 18 12 12 20
    room: 260
    airports: FEN
    around: transit
    dishes: fish in banana leaf, moqueca, tapioca
    sights: |
      Baía do Sancho / Sancho Bay | -3.8545 -32.4435 | beach 5 4h beaches diving strenuous | 385 | | | Ladders descend through the cliff; the park pass lasts ten days.
      Baía dos Porcos | -3.8510 -32.4410 | beach 5 2h beaches views steps | 0 | | | Rock pools face the twin stacks of Dois Irmãos.
      Praia da Conceição | -3.8400 -32.4150 | beach 4 4h beaches daily | 0 | | | The easiest beach on foot lies beneath Morro do Pico.
      Praia do Leão | -3.8700 -32.4370 | beach 3 2h beaches wildlife steps | 0 | | | Turtles nest on this wild shore with strong currents.
      Noronha Boat Dive | -3.8150 -32.3900 | boat 4 4h diving wildlife daily | 850 | | | Expect turtles and reef sharks, with dolphins on the way.
      Fort of Remédios | -3.8370 -32.4095 | landmark 3 1h history views afternoon steps | | | | The Portuguese ramparts face the sunset.

  br-florianopolis:
    name: Florianópolis / Floripa
    at: -27.6030 -48.4680
    fame: 3
    summary: An island city with some forty beaches, oyster farms and heavy summer traffic.
    themes: beaches surfing island nightlife
    nights: 4
    months: 11-4
    highs: 29 30 29 27 24 22 21 22 23 24 26 28
    rain: 240 200 180 115 125 85 100 95 145 155 145 175
    room: 75
    airports: FLN
    around: transit
    dishes: oysters, sequência de camarão, grilled mullet
    stay: Lagoa da Conceição, Campeche, Jurerê
    sights: |
      Joaquina Beach | -27.6295 -48.4490 | beach 4 4h surfing beaches daily | 0 | | | Surf in front, or hire a sandboard for the dunes behind.
      Campeche Island / Ilha do Campeche | -27.6960 -48.4660 | beach 5 4h beaches history boat:35m | 220 | | | Daily numbers are capped for its clear water and rock carvings.
      Lagoinha do Leste | -27.7740 -48.4860 | hike 4 5h hiking beaches strenuous | 0 | | | A steep trail reaches an undeveloped bay.
      Praia Mole | -27.6030 -48.4330 | beach 4 4h beaches surfing daily | 0 | | | Soft sand and strong waves draw a young crowd.
      Jurerê Beach | -27.4370 -48.4950 | beach 3 4h beaches kids | 0 | | | Calm northern water is backed by costly beach clubs.
      Santo Antônio de Lisboa | -27.5075 -48.5195 | neighbourhood 3 2h food history afternoon | 0 | | | Eat oysters at sunset in an Azorean village.
      Florianópolis Public Market | -27.5975 -48.5530 | market 2 1h food step-free | 0 | | | Fish stalls and bars share a yellow arcade.

  br-chapada-diamantina:
    name: Chapada Diamantina / Lençóis
    at: -12.5620 -41.3900
    fame: 2
    summary: Table mountains, waterfalls and flooded caves surround an old diamond town.
    themes: hiking nature adventure
    nights: 4
    months: 4-10
    highs: 31 32 31 30 28 27 27 28 30 31 31 31
    rain: 130 120 160 120 65 60 50 40 35 85 145 140
    room: 60
    airports: LEC SSA
    around: driver
    dishes: godó de banana, cortado de palma, carne de sol
    sights: |
      Morro do Pai Inácio | -12.4570 -41.4730 | viewpoint 5 1h30 views steps afternoon | 20 | | | A short climb gives the classic view of the plateaus.
      Fumaça Waterfall / Cachoeira da Fumaça | -12.6000 -41.4550 | hike 5 5h hiking views strenuous tour:1h30 | 300 | | Cachoeira da Fumaça | The water blows away as mist before it lands.
      Poço Azul | -12.7830 -41.1490 | nature 4 2h nature steps tour:1h30 | 350 | | | Float in a cave pool of startling clarity.
      Lapa Doce Cave | -12.3330 -41.6050 | nature 3 2h nature steps tour:1h15 | 300 | | | Guides lead by torchlight through huge dry chambers.
      Pati Valley Trek / Vale do Pati | -12.7900 -41.4400 | hike 4 3d hiking views strenuous | 1900 | | | Walkers sleep and eat in farmers' houses.
      Ribeirão do Meio | -12.5860 -41.3860 | hike 3 3h30 hiking nature kids steps | 0 | | | Walk from town to a natural rock slide.

  br-ouro-preto:
    name: Ouro Preto
    at: -20.3855 -43.5036
    fame: 3
    summary: A gold-rush town of baroque churches on very steep cobbled hills.
    themes: history art food
    nights: 3
    months: 4-9
    highs: 26 27 26 25 23 22 22 23 24 25 25 25
    rain: 280 180 190 80 35 15 12 15 60 120 230 320
    room: 60
    airports: CNF
    around: transit
    dishes: feijão tropeiro, pão de queijo, frango com quiabo
    sights: |
      Ouro Preto Church of São Francisco de Assis | -20.3867 -43.5027 | religious 5 50m art architecture indoor | 10 | Tu-Su 08:30-12:00,13:30-17:00 | | Aleijadinho carved the front and Ataíde painted the ceiling.
      Basilica of Nossa Senhora do Pilar | -20.3868 -43.5077 | religious 4 45m art indoor | 10 | | | Hundreds of kilograms of gold cover the interior.
      Praça Tiradentes and Inconfidência Museum | -20.3860 -43.5037 | museum 4 1h30 history indoor | | | Museu da Inconfidência | The old town hall tells of the 1789 independence plot.
      Passagem Gold Mine | -20.3920 -43.4400 | experience 3 1h30 history kids | 220 | | | An old cable trolley descends to an underground lake.
      Mariana Historic Centre | -20.3780 -43.4165 | neighbourhood 3 2h30 history architecture steps | 0 | | | Twin churches face a square in the state's first capital.
      Inhotim | -20.1240 -44.2200 | gallery 5 6h art nature tour:2h30 | 380 | We-Su 09:30-16:30 | | Contemporary art pavilions are spread through a vast botanical garden.
      Congonhas Sanctuary | -20.5080 -43.8605 | religious 3 1h30 art history steps tour:1h15 | 200 | | | Twelve soapstone prophets stand on the church terrace.

  br-brasilia:
    name: Brasília
    at: -15.7920 -47.8880
    fame: 2
    summary: A planned capital of Niemeyer's modernist monuments, too spread out for walking.
    themes: city art
    nights: 2
    months: 4-9
    highs: 27 27 27 27 26 25 26 27 29 29 27 27
    rain: 205 180 225 145 27 3 2 16 38 140 255 240
    room: 65
    airports: BSB
    around: transit
    dishes: galinhada, pamonha, pastel
    sights: |
      Cathedral of Brasília | -15.7983 -47.8756 | religious 5 45m architecture indoor step-free | 0 | | = | Angels hang beneath a crown of concrete and glass.
      Brazilian National Congress / Praça dos Três Poderes | -15.7997 -47.8642 | landmark 5 2h architecture history | 0 | | | Free tours visit the chambers under the dome and bowl.
      Itamaraty Palace | -15.8008 -47.8673 | palace 4 1h architecture art indoor | 0 | | = | Book ahead to see the unsupported spiral stair.
      Dom Bosco Sanctuary | -15.8000 -47.8945 | religious 4 30m architecture indoor | 0 | | | Walls of blue glass fill the nave with colour.
      JK Memorial | -15.7840 -47.9133 | museum 3 1h history indoor | 10 | Tu-Su 09:00-18:00 | | It holds the tomb and library of the city's founder.
      Brasília TV Tower | -15.7905 -47.8930 | viewpoint 3 45m views kids | 0 | | = | The platform shows the aeroplane shape of the plan.

  br-buzios:
    name: Búzios / Armação dos Búzios
    at: -22.7550 -41.8870
    fame: 3
    summary: Rio's smart seaside escape has some twenty coves.
    themes: beaches nightlife romance
    nights: 3
    months: 1-12
    highs: 29 30 29 28 26 25 24 25 25 26 27 28
    rain: 85 55 80 70 70 50 50 35 65 80 95 105
    room: 95
    airports: GIG SDU
    around: transit
    dishes: moqueca, grilled fish, caipirinha
    sights: |
      Praia de Geribá | -22.7790 -41.9080 | beach 4 4h beaches surfing daily | 0 | | | The long open beach has surf schools.
      Azeda and Azedinha | -22.7415 -41.8820 | beach 5 3h beaches steps | 0 | | | Two tiny calm coves are reached on foot.
      Praia da Ferradura | -22.7690 -41.8850 | beach 4 4h beaches kids daily | 0 | | | The horseshoe bay is nearly waveless.
      Rua das Pedras and Orla Bardot | -22.7545 -41.8860 | neighbourhood 4 2h food nightlife evening | 0 | | | Restaurants run along the shore to Bardot's statue.
      Praia de João Fernandes | -22.7410 -41.8750 | beach 3 3h beaches diving | 0 | | | Clear water suits snorkelling by the rocks.
      Arraial do Cabo | -22.9950 -42.0100 | boat 5 4h beaches nature tour:1h | 220 | | | Boats call at white beaches with cold, clear water.

  br-pipa:
    name: Pipa / Praia da Pipa
    at: -6.2290 -35.0480
    fame: 2
    summary: Red cliffs and dolphin bays surround a lively surf village.
    themes: beaches surfing nightlife
    nights: 3
    months: 8-3
    highs: 31 31 31 30 30 29 28 28 29 30 30 31
    rain: 70 100 190 230 220 290 220 115 50 20 25 35
    room: 70
    airports: NAT
    around: transit
    dishes: prawns, tapioca, carne de sol
    sights: |
      Baía dos Golfinhos Pipa | -6.2230 -35.0630 | beach 5 3h beaches wildlife | 0 | | | Walk in and out at low tide.
      Praia do Amor | -6.2330 -35.0400 | beach 4 4h beaches surfing steps daily | 0 | | | Stairs drop to the heart-shaped surf beach.
      Praia do Madeiro | -6.2160 -35.0750 | beach 4 4h beaches surfing steps daily | 0 | | | Gentle waves suit first lessons.
      Chapadão de Pipa | -6.2390 -35.0370 | viewpoint 3 45m views | 0 | | | A bare red plateau ends above the sea.
      Guaraíras Lagoon | -6.1850 -35.1000 | boat 3 2h nature evening | 80 | | | Boats cross the mangrove lagoon for sunset.
      Genipabu Dunes / Genipabu | -5.7000 -35.2050 | experience 3 4h adventure tour:2h | 300 | | | Buggies race over the dunes north of Natal.

areas:
  north-east-brazil:
    name: North-east Brazil / Northeast Brazil / Nordeste
    months: 7-2
    stops: br-salvador br-recife br-jericoacoara br-lencois-maranhenses br-fernando-de-noronha br-chapada-diamantina br-pipa

  bahia:
    name: Bahia
    stops: br-salvador br-chapada-diamantina

  costa-verde:
    name: Costa Verde
    route: br-rio-de-janeiro br-ilha-grande br-paraty br-sao-paulo

  amazon:
    name: Amazon / The Amazon / Amazonia / Amazonas / Amazonie
    months: 6-11
    stops: br-manaus

links: |
  br-rio-de-janeiro br-paraty | bus 4h45 | 19
  br-sao-paulo br-paraty | bus 6h | 22
  br-rio-de-janeiro br-sao-paulo | bus 6h30 | 24
  br-rio-de-janeiro br-ilha-grande | ferry 3h45 | 38
  br-paraty br-ilha-grande | ferry 3h | 30
  br-salvador br-chapada-diamantina | bus 7h | 25
  br-jericoacoara br-lencois-maranhenses | transfer 7h | 85
  br-foz-do-iguacu ar-puerto-iguazu | bus 1h | 4
  br-rio-de-janeiro br-ouro-preto | bus 7h30 | 30
  br-rio-de-janeiro br-buzios | bus 3h15 | 15
  br-recife br-pipa | transfer 4h | 40
