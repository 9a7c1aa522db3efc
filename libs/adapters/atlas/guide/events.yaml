# Model-written: dates are the usual ones, and prices are estimates.

rio-carnival:
  name: Rio Carnival / Carnival / Carnaval / Carnival in Rio
  kind: festival
  start: easter -51
  days: 5
  where: br-rio-de-janeiro -22.9114 -43.1968
  visit: show 5 6h nightlife art evening
  ticket: USD 70
  rooms: 2.5
  note: The samba schools parade all night at the Sambadrome, and the street parties are free.

salvador-carnival:
  name: Salvador Carnival / Carnival / Carnaval
  kind: festival
  start: easter -52
  days: 6
  where: br-salvador -13.0100 -38.5320
  visit: show 5 5h nightlife evening
  ticket: 0
  rooms: 2.4
  note: Crowds follow the music lorries from Barra to Ondina, so carry nothing you could lose.

olinda-carnival:
  name: Olinda Carnival / Recife Carnival / Carnival / Carnaval
  kind: festival
  start: easter -50
  days: 4
  where: br-recife -8.0140 -34.8520
  visit: show 5 5h nightlife art morning
  ticket: 0
  rooms: 2
  note: Frevo bands and giant puppets fill the steep streets of Olinda by day.

venice-carnival:
  name: Venice Carnival / Carnival / Carnevale / Carnival of Venice
  kind: festival
  start: easter -57
  days: 11
  where: it-venice 45.4341 12.3388
  visit: show 5 3h art history afternoon
  ticket: 0
  rooms: 1.6
  note: Masked figures pose in St Mark's Square for nothing, but the balls are dear.

cologne-carnival:
  name: Cologne Carnival / Carnival / Karneval
  kind: festival
  start: easter -52
  days: 6
  where: de-cologne 50.9385 6.9600
  visit: show 5 4h nightlife family afternoon
  ticket: 0
  rooms: 1.5
  note: The great parade is on Rose Monday, and many museums shut for the week.

nice-carnival:
  name: Nice Carnival / Carnival / Carnaval de Nice
  kind: festival
  start: saturday after 02-13
  days: 14
  where: fr-nice 43.6975 7.2703
  visit: show 4 2h30 family art kids
  ticket: EUR 28
  rooms: 1.25
  note: Parades run on set days only, so check the programme before booking seats.

tenerife-carnival:
  name: Tenerife Carnival / Carnival / Carnaval
  kind: festival
  start: easter -51
  days: 10
  where: es-puerto-de-la-cruz 28.4170 -16.5505
  visit: show 4 4h nightlife evening
  ticket: 0
  rooms: 1.2
  note: The town has its own parades, and late buses run to the bigger party in Santa Cruz.

cadiz-carnival:
  name: Cádiz Carnival / Carnival / Carnaval
  kind: festival
  start: easter -52
  days: 11
  where: es-cadiz 36.5320 -6.2990
  visit: show 4 4h nightlife art afternoon
  ticket: 0
  rooms: 1.6
  note: Costumed groups sing satirical songs on the street corners.

basel-fasnacht:
  name: Basel Fasnacht / Fasnacht / Basel Carnival
  kind: festival
  start: easter -41
  days: 3
  where: ch-basel 47.5582 7.5878
  visit: show 5 3h art history kids
  ticket: 0
  rooms: 1.4
  note: It begins at four on Monday morning, with lanterns in a darkened city.

mardi-gras:
  name: Mardi Gras / New Orleans Mardi Gras
  kind: festival
  start: easter -51
  days: 5
  where: us-new-orleans 29.9430 -90.0730
  visit: show 5 5h nightlife family afternoon
  ticket: 0
  rooms: 2
  note: Families watch the parades on St Charles Avenue, well away from Bourbon Street.

new-orleans-jazz-fest:
  name: New Orleans Jazz Fest / Jazz Fest
  kind: festival
  start: thursday after 04-22
  days: 11
  where: us-new-orleans 29.9840 -90.0780
  visit: show 4 6h art food afternoon
  ticket: USD 105
  rooms: 1.5
  note: The stages run from Thursday to Sunday on two weekends.

oktoberfest:
  name: Oktoberfest / Wiesn / Octoberfest / Munich Beer Festival
  kind: festival
  start: saturday after 09-16
  days: 16
  where: de-munich 48.1316 11.5497
  visit: show 5 5h food nightlife afternoon step-free
  ticket: 0
  rooms: 2.2
  note: Entry is free, but the tents fill by noon at weekends.

cannstatter-volksfest:
  name: Cannstatter Volksfest / Stuttgart Beer Festival
  kind: festival
  start: friday after 09-22
  days: 17
  where: de-stuttgart 48.7960 9.2200
  visit: show 4 4h food nightlife afternoon
  ticket: 0
  rooms: 1.3
  note: Beer tents and a large funfair stand beside the Neckar.

day-of-the-dead:
  name: Day of the Dead / Día de los Muertos / Día de Muertos
  kind: festival
  start: 10-31
  days: 3
  where: mx-oaxaca 17.0606 -96.7253, mx-mexico-city 19.4326 -99.1332
  visit: show 5 4h history art evening
  ticket: 0
  rooms: 1.7
  note: Altars fill the squares and families keep vigil at graves, so ask before taking photographs.

guelaguetza:
  name: Guelaguetza
  kind: festival
  start: monday after 07-17
  days: 8
  where: mx-oaxaca 17.0680 -96.7320
  visit: show 4 3h art history
  ticket: USD 80
  rooms: 1.5
  note: The main dances are on the two Mondays, with parades and fairs in between.

edinburgh-fringe:
  name: Edinburgh Fringe / the Fringe / Fringe / Edinburgh Festival / Edinburgh Festival Fringe
  kind: festival
  start: friday before 08-08
  days: 25
  where: gb-edinburgh 55.9455 -3.1885
  visit: show 5 3h art nightlife daily evening
  ticket: GBP 30
  rooms: 1.9
  note: Thousands of shows run all day, and rooms sell out months ahead.

edinburgh-tattoo:
  name: Edinburgh Military Tattoo / Edinburgh Tattoo / Military Tattoo
  kind: festival
  start: friday before 08-08
  days: 23
  where: gb-edinburgh 55.9487 -3.1965
  visit: show 4 2h history family evening kids
  ticket: GBP 75
  note: Massed pipes play on the castle esplanade in any weather, though not every night.

hogmanay:
  name: Hogmanay / Edinburgh's Hogmanay
  kind: festival
  start: 12-31
  days: 1
  where: gb-edinburgh 55.9520 -3.1970
  visit: show 5 4h nightlife evening
  ticket: GBP 35
  rooms: 2
  note: The Princes Street party needs a ticket, and high winds can cancel the fireworks.

notting-hill-carnival:
  name: Notting Hill Carnival
  kind: festival
  start: sunday after 08-24
  days: 2
  where: gb-london 51.5190 -0.2080
  visit: show 4 4h nightlife food afternoon
  ticket: 0
  note: Sunday is the family day, and nearby Tube stations close or are exit only.

wimbledon:
  name: Wimbledon / Wimbledon Championships / Wimbledon tennis
  kind: festival
  start: monday after 06-27
  days: 14
  where: gb-london 51.4340 -0.2145
  visit: show 4 7h family step-free
  ticket: GBP 33
  note: Without a ballot ticket, join the queue at dawn for a grounds pass.

chelsea-flower-show:
  name: Chelsea Flower Show
  kind: festival
  start: tuesday after 05-18
  days: 5
  where: gb-london 51.4860 -0.1560
  visit: show 4 5h nature step-free
  ticket: GBP 115
  note: The first two days are for members of the Royal Horticultural Society.

st-patricks-day:
  name: St Patrick's Day / Saint Patrick's Day / St Patricks Day / Paddy's Day / St Paddy's Day
  kind: festival
  start: 03-17
  days: 1
  where: ie-dublin 53.3473 -6.2591
  visit: show 5 4h family nightlife kids
  ticket: 0
  rooms: 1.7
  note: The parade starts at noon, and places at the barriers go two hours earlier.

kings-day:
  name: King's Day / Kings Day / Koningsdag
  kind: festival
  start: 04-27 if sunday then previous saturday
  days: 1
  where: nl-amsterdam 52.3745 4.8840
  visit: show 5 5h nightlife shopping afternoon
  ticket: 0
  rooms: 1.5
  note: The city turns into an orange street market, and no trams run in the centre.

semana-santa:
  name: Semana Santa / Holy Week
  kind: festival
  start: easter -7
  days: 8
  where: es-seville 37.3860 -5.9930, es-malaga 36.7185 -4.4220, es-granada 37.1765 -3.5990
  visit: show 5 3h history art evening
  ticket: 0
  rooms: 1.8
  note: Processions close the centre each afternoon and go on far into the night.

semana-santa-antigua:
  name: Semana Santa in Antigua / Semana Santa / Holy Week
  kind: festival
  start: easter -7
  days: 8
  where: gt-antigua-guatemala 14.5568 -90.7337
  visit: show 5 4h history art morning
  ticket: 0
  rooms: 2
  note: Go out early to see the sawdust carpets before the processions cross them.

feria-de-abril:
  name: Feria de Abril / Seville Fair / April Fair / Feria
  kind: festival
  start: easter 16
  days: 6
  where: es-seville 37.3700 -5.9990
  visit: show 5 4h nightlife food evening
  ticket: 0
  rooms: 1.8
  note: Most of the marquees are private, and the fair moves earlier when Easter is late.

cordoba-patios:
  name: Córdoba Patios Festival / Patios Festival / Fiesta de los Patios
  kind: festival
  start: 1st monday in May
  days: 12
  where: es-cordoba 37.8750 -4.7850
  visit: experience 5 3h architecture nature morning
  ticket: 0
  rooms: 1.5
  note: Private courtyards open for nothing, with a break in the afternoon.

fallas:
  name: Las Fallas / Fallas / Falles
  kind: festival
  start: 03-15
  days: 5
  where: es-valencia 39.4699 -0.3763
  visit: show 5 4h art nightlife afternoon
  ticket: 0
  rooms: 2
  note: Firecrackers go off daily at two, and the figures burn on the night of the 19th.

san-fermin:
  name: San Fermín / Running of the Bulls / Sanfermines
  kind: festival
  start: 07-07
  days: 8
  where: es-san-sebastian 42.8180 -1.6440
  visit: show 4 4h history nightlife morning bus:1h15
  ticket: EUR 20
  rooms: 1.2
  note: The run starts at eight in Pamplona, so leave before dawn and watch from behind the barriers.

la-tomatina:
  name: La Tomatina / Tomatina
  kind: festival
  start: wednesday after 08-25
  days: 1
  where: es-valencia 39.4190 -0.7905
  visit: show 4 3h adventure nightlife morning tour:50m
  ticket: EUR 60
  note: The tomato fight in Buñol needs a ticket, goggles and a change of clothes.

la-merce:
  name: La Mercè
  kind: festival
  start: 09-23
  days: 2
  where: es-barcelona 41.3827 2.1770
  visit: show 4 3h family art kids
  ticket: 0
  rooms: 1.15
  note: Human towers, giants and fire runs fill the days around 24 September.

lisbon-santo-antonio:
  name: Santo António Festival / Santos Populares / Lisbon Sardine Festival
  kind: festival
  start: 06-12
  days: 2
  where: pt-lisbon 38.7115 -9.1300
  visit: show 4 4h food nightlife evening
  ticket: 0
  rooms: 1.2
  note: Alfama grills sardines and dances all through the night of the 12th.

porto-sao-joao:
  name: São João Festival / São João
  kind: festival
  start: 06-23
  days: 1
  where: pt-porto 41.1407 -8.6130
  visit: show 5 4h nightlife food evening
  ticket: 0
  rooms: 1.4
  note: Expect plastic hammers, sardines and midnight fireworks over the Douro.

palio:
  name: Palio di Siena / Palio / the Palio
  kind: festival
  start: 07-02, 08-16
  days: 1
  where: it-siena 43.3184 11.3316
  visit: show 5 5h history afternoon
  ticket: 0
  rooms: 1.7
  note: Standing in the middle of the Campo is free, but you are shut in for hours in the sun.

verona-opera:
  name: Arena Opera Festival / Verona Opera Festival / Verona Opera
  kind: festival
  start: 06-13
  days: 85
  where: it-verona 45.4388 10.9940
  visit: show 4 3h30 art evening
  ticket: EUR 45
  note: Most performances fall from Thursday to Sunday, and the stone steps call for a cushion.

monaco-grand-prix:
  name: Monaco Grand Prix / Monaco GP / Monaco F1
  kind: festival
  start: friday after 06-02
  days: 3
  where: mc-monaco 43.7350 7.4220
  visit: show 5 6h adventure afternoon
  ticket: EUR 500
  rooms: 4
  note: Most spectators sleep in Nice and come by train; check the year's racing calendar.

bastille-day:
  name: Bastille Day / Quatorze Juillet
  kind: festival
  start: 07-14
  days: 1
  where: fr-paris 48.8698 2.3075
  visit: show 4 3h history family morning
  ticket: 0
  note: The military parade comes down the Champs-Élysées; check the date of the fireworks.

lyon-lights:
  name: Fête des Lumières / Lyon Festival of Lights
  kind: festival
  start: 12-05
  days: 4
  where: fr-lyon 45.7675 4.8335
  visit: show 5 3h art family evening kids
  ticket: 0
  rooms: 2
  note: Projections cover the centre on four nights around 8 December; check the year's dates.

avignon-festival:
  name: Avignon Festival / Festival d'Avignon
  kind: festival
  start: 07-05
  days: 20
  where: fr-avignon 43.9508 4.8075
  visit: show 4 3h art evening
  ticket: EUR 30
  rooms: 1.6
  note: Hundreds of plays run each day, nearly all of them in French.

salzburg-festival:
  name: Salzburg Festival / Salzburger Festspiele
  kind: festival
  start: 07-20
  days: 42
  where: at-salzburg 47.7982 13.0415
  visit: show 4 3h art evening indoor
  ticket: EUR 130
  rooms: 1.4
  note: The operas sell out by spring, but concerts are easier to get.

montreux-jazz:
  name: Montreux Jazz Festival / Montreux Jazz
  kind: festival
  start: 1st friday in July
  days: 16
  where: ch-montreux 46.4385 6.9060
  visit: show 4 4h art nightlife evening
  ticket: 0
  rooms: 1.5
  note: The lakeside stages are free, while the headline concerts need tickets.

swedish-midsummer:
  name: Swedish Midsummer / Midsommar / Midsummer's Eve
  kind: festival
  start: friday after 06-19
  days: 2
  where: se-stockholm 59.3262 18.1036
  visit: show 4 4h history family kids afternoon
  ticket: SEK 300
  note: Skansen raises a maypole, while much of the city shuts.

norway-constitution-day:
  name: Norwegian Constitution Day / Syttende Mai
  kind: festival
  start: 05-17
  days: 1
  where: no-oslo 59.9150 10.7350, no-bergen 60.3930 5.3240
  visit: show 4 3h history family kids morning
  ticket: 0
  note: People parade in national dress, and shops and museums close.

nuremberg-christmas-market:
  name: Nuremberg Christmas Market / Christmas markets / Christmas market / Christkindlesmarkt / German Christmas markets
  kind: festival
  start: 11-27
  days: 28
  where: de-nuremberg 49.4538 11.0776
  visit: market 5 2h30 shopping food kids evening
  ticket: 0
  rooms: 1.5
  note: It opens on the Friday before Advent and ends at midday or soon after on Christmas Eve.

dresden-christmas-market:
  name: Striezelmarkt / Dresden Christmas Market / Christmas markets / Christmas market / German Christmas markets
  kind: festival
  start: 11-27
  days: 28
  where: de-dresden 51.0497 13.7380
  visit: market 5 2h shopping food kids evening
  ticket: 0
  rooms: 1.4
  note: It opens just before Advent and is the place to buy stollen and carved wood.

cologne-christmas-markets:
  name: Cologne Christmas Markets / Christmas markets / Christmas market / German Christmas markets
  kind: festival
  start: 11-23
  days: 31
  where: de-cologne 50.9403 6.9578
  visit: market 5 2h30 shopping food kids evening
  ticket: 0
  rooms: 1.3
  note: Several markets lie within a walk of the cathedral.

munich-christmas-market:
  name: Munich Christmas Market / Christmas markets / Christmas market / German Christmas markets
  kind: festival
  start: 11-27
  days: 28
  where: de-munich 48.1374 11.5755
  visit: market 4 2h shopping food kids evening
  ticket: 0
  rooms: 1.15
  note: The stalls on Marienplatz close early on Christmas Eve.

berlin-christmas-markets:
  name: Berlin Christmas Markets / Christmas markets / Christmas market / German Christmas markets
  kind: festival
  start: 11-27
  days: 34
  where: de-berlin 52.5137 13.3927
  visit: market 4 2h shopping food kids evening
  ticket: EUR 2
  note: The one on the Gendarmenmarkt stays open after Christmas.

rothenburg-christmas-market:
  name: Rothenburg Reiterlesmarkt / Christmas markets / Christmas market / German Christmas markets
  kind: festival
  start: 11-27
  days: 27
  where: de-rothenburg-ob-der-tauber 49.3772 10.1788
  visit: market 4 1h30 shopping food kids afternoon
  ticket: 0
  rooms: 1.2
  note: The small market around the town hall closes early in the evening.

vienna-christmas-market:
  name: Vienna Christmas Market / Christmas markets / Christmas market / Rathausplatz Christkindlmarkt
  kind: festival
  start: 11-17
  days: 40
  where: at-vienna 48.2106 16.3590
  visit: market 5 2h shopping food kids evening step-free
  ticket: 0
  rooms: 1.3
  note: Stalls and a skating trail stand before the city hall.

salzburg-christmas-market:
  name: Salzburg Christmas Market / Christmas markets / Christmas market
  kind: festival
  start: 11-23
  days: 39
  where: at-salzburg 47.7980 13.0460
  visit: market 4 2h shopping food kids evening
  ticket: 0
  rooms: 1.3
  note: The stalls around the cathedral stay open until the New Year.

strasbourg-christmas-market:
  name: Strasbourg Christmas Market / Christmas markets / Christmas market / Christkindelsmärik
  kind: festival
  start: 11-27
  days: 28
  where: fr-strasbourg 48.5851 7.7495
  visit: market 5 2h30 shopping food kids evening
  ticket: 0
  rooms: 1.9
  note: Stalls fill the squares of the island, and weekends are very crowded.

colmar-christmas-markets:
  name: Colmar Christmas Markets / Christmas markets / Christmas market
  kind: festival
  start: 11-27
  days: 33
  where: fr-colmar 48.0752 7.3600
  visit: market 5 2h shopping food kids evening
  ticket: 0
  rooms: 1.8
  note: Weekdays are far less crowded than weekends.

prague-christmas-market:
  name: Prague Christmas Market / Christmas markets / Christmas market
  kind: festival
  start: saturday after 11-26
  days: 36
  where: cz-prague 50.0875 14.4213
  visit: market 5 2h shopping food kids evening
  ticket: 0
  rooms: 1.3
  note: The market in the Old Town Square stays open over Christmas and the New Year.

budapest-christmas-market:
  name: Budapest Christmas Market / Christmas markets / Christmas market
  kind: festival
  start: 11-20
  days: 42
  where: hu-budapest 47.5007 19.0530
  visit: market 4 2h shopping food kids evening
  ticket: 0
  rooms: 1.2
  note: Lights play on the front of the basilica after dark.

krakow-christmas-market:
  name: Kraków Christmas Market / Christmas markets / Christmas market
  kind: festival
  start: 11-29
  days: 28
  where: pl-krakow 50.0617 19.9373
  visit: market 4 1h30 shopping food kids evening
  ticket: 0
  rooms: 1.15
  note: Try the grilled smoked cheese with cranberries.

tallinn-christmas-market:
  name: Tallinn Christmas Market / Christmas markets / Christmas market
  kind: festival
  start: 11-27
  days: 31
  where: ee-tallinn 59.4372 24.7453
  visit: market 4 1h30 shopping food kids evening
  ticket: 0
  note: The huts stand round a tall spruce in the Town Hall Square.

bruges-christmas-market:
  name: Bruges Christmas Market / Christmas markets / Christmas market
  kind: festival
  start: 11-25
  days: 38
  where: be-bruges 51.2087 3.2244
  visit: market 4 1h30 shopping food kids evening
  ticket: 0
  rooms: 1.2
  note: A trail of lights leads on from the stalls below the belfry.

rockefeller-tree:
  name: Rockefeller Center Christmas Tree / Rockefeller tree / Rockefeller Christmas tree
  kind: festival
  start: 12-04
  days: 33
  where: us-new-york 40.7587 -73.9787
  visit: landmark 5 1h family shopping kids evening step-free
  ticket: 0
  note: Come late in the evening for thinner crowds, then see the windows on Fifth Avenue.

macys-parade:
  name: Macy's Thanksgiving Day Parade / Macy's Parade / Thanksgiving parade
  kind: festival
  start: 4th thursday in November
  days: 1
  where: us-new-york 40.7720 -73.9790
  visit: show 5 4h family kids morning
  ticket: 0
  rooms: 1.2
  note: Places along Central Park West are taken by half past six.

times-square-ball-drop:
  name: Times Square Ball Drop / ball drop
  kind: festival
  start: 12-31
  days: 1
  where: us-new-york 40.7580 -73.9855
  visit: show 4 6h nightlife evening
  ticket: 0
  rooms: 1.7
  note: The pens fill in the afternoon and have no lavatories.

albuquerque-balloons:
  name: Albuquerque Balloon Fiesta / Balloon Fiesta / Albuquerque balloons / Albuquerque Balloon Festival
  kind: festival
  start: 1st saturday in October
  days: 9
  where: us-santa-fe 35.1960 -106.5970
  visit: show 5 4h views family kids morning car:1h
  ticket: USD 20
  rooms: 1.3
  note: The balloons rise at dawn if the wind allows, so be parked by five.

sxsw:
  name: South by Southwest / SXSW
  kind: festival
  start: 03-15
  days: 4
  where: us-austin 30.2672 -97.7400
  visit: show 4 4h art nightlife evening
  rooms: 1.9
  note: It takes a week in mid-March, and many of the smaller gigs are free.

coachella:
  name: Coachella
  kind: festival
  start: friday after 04-09, friday after 04-16
  days: 3
  where: us-palm-springs 33.6803 -116.2378
  visit: show 4 8h nightlife art afternoon
  ticket: USD 650
  rooms: 2.3
  note: A pass covers one weekend, and the line-up is the same on both.

calgary-stampede:
  name: Calgary Stampede / the Stampede / Stampede
  kind: festival
  start: friday after 07-03
  days: 10
  where: ca-calgary 51.0370 -114.0540
  visit: show 5 6h family kids step-free
  ticket: CAD 100
  rooms: 2
  note: The rodeo is in the afternoon and the chuckwagon races are in the evening.

quebec-winter-carnival:
  name: Quebec Winter Carnival / Carnaval de Québec / Winter Carnival
  kind: festival
  start: friday after 02-02
  days: 10
  where: ca-quebec-city 46.8085 -71.2140
  visit: show 5 3h family kids
  ticket: CAD 40
  rooms: 1.3
  note: The night parades and the canoe race fall at weekends; check the year's dates.

montreal-jazz:
  name: Montreal Jazz Festival / Montreal Jazz
  kind: festival
  start: thursday after 06-24
  days: 10
  where: ca-montreal 45.5080 -73.5665
  visit: show 4 3h art nightlife evening
  ticket: 0
  rooms: 1.2
  note: Most of the outdoor concerts are free.

inti-raymi:
  name: Inti Raymi / Festival of the Sun
  kind: festival
  start: 06-24
  days: 1
  where: pe-cusco -13.5090 -71.9820
  visit: show 5 5h history art
  ticket: USD 150
  rooms: 1.6
  note: The pageant ends at Sacsayhuamán, where seats must be booked.

medellin-flower-festival:
  name: Medellín Flower Festival / Feria de las Flores
  kind: festival
  start: 08-01
  days: 8
  where: co-medellin 6.2440 -75.5770
  visit: show 4 4h nature family kids afternoon
  ticket: 0
  rooms: 1.4
  note: Growers carry great flower displays on their backs on the last day; check the year's dates.

rio-reveillon:
  name: Copacabana New Year Fireworks / Réveillon
  kind: festival
  start: 12-31
  days: 1
  where: br-rio-de-janeiro -22.9711 -43.1822
  visit: show 5 4h nightlife evening
  ticket: 0
  rooms: 2.8
  note: Wear white, and expect hotels to ask for several nights.

junkanoo:
  name: Junkanoo
  kind: festival
  start: 12-26, 01-01
  days: 1
  where: bs-nassau 25.0780 -77.3420
  visit: show 4 4h art nightlife evening
  note: The parades on Bay Street run through the night, and move when the day is a Sunday.

holi:
  name: Holi / Festival of Colours / Festival of Colors
  kind: festival
  start: 2026-03-03, 2027-03-21, 2028-03-10, 2029-02-28, 2030-03-19
  days: 2
  where: in-jaipur 26.9280 75.8240, in-udaipur 24.5797 73.6838, in-pushkar 26.4885 74.5540, in-varanasi 25.2890 83.0065
  visit: show 5 3h history family morning
  ticket: 0
  rooms: 1.3
  note: Bonfires burn on the first night and colour flies next morning; go in a group and in old clothes.

diwali:
  name: Diwali / Deepavali
  kind: festival
  start: 2026-11-07, 2027-10-28, 2028-10-16, 2029-11-04, 2030-10-25
  days: 3
  where: in-jaipur 26.9195 75.8260, in-udaipur 24.5797 73.6838, in-amritsar 31.6200 74.8765, in-varanasi 25.3070 83.0105
  visit: show 5 3h history shopping evening
  ticket: 0
  rooms: 1.3
  note: The bazaars are lit up, trains are full and fireworks thicken the air.

pushkar-camel-fair:
  name: Pushkar Camel Fair / Pushkar Fair / Pushkar Mela / Camel Fair
  kind: festival
  start: 2026-11-17, 2027-11-07, 2028-10-26, 2029-11-14
  days: 8
  where: in-pushkar 26.4900 74.5440
  visit: show 5 4h history shopping morning
  ticket: 0
  rooms: 3
  note: The camels are most numerous at the start, and pilgrims arrive for the full moon.

durga-puja:
  name: Durga Puja
  kind: festival
  start: 2026-10-17, 2027-10-06, 2028-09-24
  days: 5
  where: in-kolkata 22.6040 88.3660
  visit: show 5 4h art history evening
  ticket: 0
  rooms: 1.2
  note: People walk all night between hundreds of temporary shrines.

ganesh-chaturthi:
  name: Ganesh Chaturthi / Ganesh Festival
  kind: festival
  start: 2026-09-14, 2027-09-04, 2028-08-23
  days: 11
  where: in-mumbai 18.9910 72.8370
  visit: show 4 3h history art afternoon
  ticket: 0
  note: The idols are carried to the sea on the last day, when traffic stops.

songkran:
  name: Songkran / Thai New Year / Thai Water Festival
  kind: festival
  start: 04-13
  days: 3
  where: th-chiang-mai 18.7877 98.9933, th-bangkok 13.7589 100.4973
  visit: show 5 4h nightlife family afternoon
  ticket: 0
  rooms: 1.3
  note: Everyone gets soaked, so seal your phone and keep off motorbikes.

yi-peng:
  name: Yi Peng / Loy Krathong / Loi Krathong / Yee Peng / Chiang Mai Lantern Festival / Lantern Festival
  kind: festival
  start: 2026-11-24, 2027-11-13
  days: 2
  where: th-chiang-mai 18.7878 99.0045
  visit: show 5 3h history views evening
  ticket: 0
  rooms: 1.8
  note: Floating a light on the river is free, but the mass lantern releases are ticketed and out of town.

pingxi-lanterns:
  name: Pingxi Sky Lantern Festival / Lantern Festival
  kind: festival
  start: chinese 01-0-15
  days: 1
  where: tw-taipei 25.0430 121.7770
  visit: show 4 3h views family evening bus:1h
  ticket: TWD 100
  note: The roads close to cars, and queues for the shuttle home are long.

sapporo-snow-festival:
  name: Sapporo Snow Festival / Snow Festival / Yuki Matsuri
  kind: festival
  start: 02-04
  days: 8
  where: jp-sapporo 43.0592 141.3430
  visit: experience 5 3h art family kids evening
  ticket: 0
  rooms: 2
  note: The sculptures in Odori Park are lit until ten at night.

gion-matsuri:
  name: Gion Matsuri / Gion Festival
  kind: festival
  start: 07-14, 07-21
  days: 4
  where: jp-kyoto 35.0037 135.7596
  visit: show 5 3h history food
  ticket: 0
  rooms: 1.3
  note: The floats parade on the mornings of the 17th and 24th, after three evenings of lanterns.

takayama-festival:
  name: Takayama Festival / Takayama Matsuri
  kind: festival
  start: 04-14, 10-09
  days: 2
  where: jp-takayama 36.1410 137.2590
  visit: show 5 4h history art
  ticket: 0
  rooms: 1.8
  note: The floats stay in their sheds if it rains.

naadam:
  name: Naadam Festival / Naadam
  kind: festival
  start: 07-11
  days: 3
  where: mn-ulaanbaatar 47.9020 106.9160
  visit: show 5 5h history family
  ticket: USD 40
  rooms: 1.6
  note: Seats for the opening ceremony are scarce, and the horses race outside the city.

paro-tshechu:
  name: Paro Tshechu / Paro Festival / Paro Tsechu
  kind: festival
  start: 2026-03-29, 2027-03-18
  days: 5
  where: bt-paro 27.4270 89.4235
  visit: show 5 4h history art morning
  rooms: 1.3
  note: Monks dance in masks, and a giant embroidery is unrolled before dawn on the last day.

hong-kong-new-year:
  name: Hong Kong New Year Parade / Chinese New Year parade
  kind: festival
  start: chinese 01-0-01
  days: 2
  where: hk-hong-kong 22.2940 114.1720
  visit: show 4 3h family kids evening
  ticket: 0
  note: The parade is on the first night, and the harbour fireworks are on the second.

vivid-sydney:
  name: Vivid Sydney / Vivid
  kind: festival
  start: friday after 05-22
  days: 23
  where: au-sydney -33.8590 151.2110
  visit: show 4 3h art family kids evening
  ticket: 0
  rooms: 1.15
  note: The lights come on at six, and weeknights are the quietest.

sydney-new-year:
  name: Sydney New Year's Eve Fireworks / Sydney fireworks / Sydney NYE
  kind: festival
  start: 12-31
  days: 1
  where: au-sydney -33.8597 151.2222
  visit: show 5 6h views nightlife evening
  ticket: 0
  rooms: 2.5
  note: The free places round the harbour are full by early afternoon.

australian-open:
  name: Australian Open / Aussie Open
  kind: festival
  start: sunday after 01-12
  days: 15
  where: au-melbourne -37.8216 144.9785
  visit: show 4 6h family step-free
  ticket: AUD 70
  rooms: 1.5
  note: A ground pass in the first week gives the most tennis for the money.

timkat:
  name: Timkat / Timket
  kind: festival
  start: 01-18
  days: 3
  where: et-gondar 12.6160 37.4580, et-lalibela 12.0317 39.0410
  visit: show 5 4h history morning
  ticket: 0
  rooms: 2
  note: Processions in white lead to the blessing of the water at dawn.

cherry-blossom-tokyo:
  name: Tokyo Cherry Blossom / cherry blossom / cherry blossoms / sakura / hanami
  kind: season
  start: 03-24
  days: 14
  where: jp-tokyo 35.6905 139.7480
  visit: park 5 2h nature views kids
  ticket: 0
  rooms: 1.4
  note: Full bloom along the Chidorigafuchi moat lasts about a week, and its date shifts each year.

cherry-blossom-kansai:
  name: Kansai Cherry Blossom / cherry blossom / cherry blossoms / sakura / hanami
  kind: season
  start: 03-27
  days: 14
  where: jp-kyoto 35.0215 135.7945, jp-osaka 34.6865 135.5230, jp-nara 34.6830 135.8430
  visit: park 5 2h nature views kids morning
  ticket: 0
  rooms: 1.5
  note: The trees are usually at their best in the first days of April.

cherry-blossom-west-japan:
  name: Western Japan Cherry Blossom / cherry blossom / cherry blossoms / sakura / hanami
  kind: season
  start: 03-26
  days: 13
  where: jp-hiroshima 34.3930 132.4525, jp-fukuoka 33.5845 130.3830
  visit: park 4 1h30 nature kids
  ticket: 0
  rooms: 1.2
  note: Take a picnic and a groundsheet, as the locals do.

cherry-blossom-kanazawa:
  name: Kanazawa Cherry Blossom / cherry blossom / cherry blossoms / sakura / hanami
  kind: season
  start: 04-02
  days: 11
  where: jp-kanazawa 36.5645 136.6605
  visit: park 4 1h30 nature views kids
  ticket: 0
  rooms: 1.25
  note: The castle and its garden are lit on evenings at the peak.

cherry-blossom-japanese-hills:
  name: Highland Cherry Blossom / cherry blossom / cherry blossoms / sakura / hanami
  kind: season
  start: 04-10
  days: 12
  where: jp-kawaguchiko 35.5230 138.7660, jp-takayama 36.1400 137.2590
  visit: park 4 1h30 nature views morning
  ticket: 0
  rooms: 1.25
  note: The hills flower about a fortnight after Tokyo.

cherry-blossom-hokkaido:
  name: Hokkaido Cherry Blossom / cherry blossom / cherry blossoms / sakura / hanami
  kind: season
  start: 04-26
  days: 12
  where: jp-sapporo 43.0545 141.3130
  visit: park 4 1h30 nature kids
  ticket: 0
  note: Cherry and plum flower together in Maruyama Park.

cherry-blossom-seoul:
  name: Seoul Cherry Blossom / cherry blossom / cherry blossoms
  kind: season
  start: 04-02
  days: 10
  where: kr-seoul 37.5330 126.9130
  visit: park 4 2h nature kids
  ticket: 0
  rooms: 1.15
  note: The road behind the National Assembly on Yeouido closes to traffic.

cherry-blossom-south-korea:
  name: Southern Korea Cherry Blossom / cherry blossom / cherry blossoms
  kind: season
  start: 03-28
  days: 10
  where: kr-gyeongju 35.8440 129.2830, kr-busan 35.1580 129.1810
  visit: park 4 2h nature views kids
  ticket: 0
  rooms: 1.2
  note: The south flowers about a week before Seoul.

cherry-blossom-washington:
  name: Washington Cherry Blossom / cherry blossom / cherry blossoms / National Cherry Blossom Festival
  kind: season
  start: 03-22
  days: 15
  where: us-washington 38.8850 -77.0400
  visit: park 5 2h nature views kids morning step-free
  ticket: 0
  rooms: 1.3
  note: Walk round the Tidal Basin at sunrise to miss the crowds.

autumn-leaves-kansai:
  name: Kansai Autumn Leaves / autumn leaves / fall foliage / autumn colours / fall colors / koyo / momiji
  kind: season
  start: 11-15
  days: 21
  where: jp-kyoto 35.0143 135.7955, jp-nara 34.6830 135.8430
  visit: park 5 2h nature views morning
  rooms: 1.5
  note: The maples peak in late November, when many temples also open at night.

autumn-leaves-tokyo:
  name: Tokyo Autumn Leaves / autumn leaves / fall foliage / autumn colours / fall colors / koyo
  kind: season
  start: 11-20
  days: 18
  where: jp-tokyo 35.6740 139.7195
  visit: park 4 1h15 nature kids
  ticket: 0
  note: The ginkgo avenue at Meiji Jingu Gaien turns bright yellow.

autumn-leaves-fuji:
  name: Fuji Autumn Leaves / autumn leaves / fall foliage / autumn colours / fall colors / koyo
  kind: season
  start: 11-05
  days: 18
  where: jp-kawaguchiko 35.5275 138.7610, jp-hakone 35.2480 139.0440
  visit: park 4 1h30 nature views
  rooms: 1.25
  note: Mornings give the best chance of clear skies behind the maples.

autumn-leaves-nikko:
  name: Nikko Autumn Leaves / autumn leaves / fall foliage / autumn colours / fall colors / koyo
  kind: season
  start: 10-15
  days: 25
  where: jp-nikko 36.7375 139.5180
  visit: nature 5 2h nature views morning
  ticket: 0
  rooms: 1.3
  note: The colour moves down from the lake to the shrines, and the road jams at weekends.

autumn-leaves-seoul:
  name: Seoul Autumn Leaves / autumn leaves / fall foliage / autumn colours / fall colors
  kind: season
  start: 10-26
  days: 18
  where: kr-seoul 37.5665 126.9740
  visit: park 4 1h30 nature
  ticket: 0
  note: Ginkgos line the stone wall of Deoksugung.

fall-foliage-new-england:
  name: New England Fall Foliage / fall foliage / autumn leaves / fall colors / autumn colours / leaf peeping
  kind: season
  start: 09-27
  days: 18
  where: us-stowe 44.5560 -72.7940, us-white-mountains 44.0230 -71.4940
  visit: nature 5 3h nature views
  ticket: 0
  rooms: 1.6
  note: The high ground turns first, and the holiday weekend in October is the busiest.

fall-foliage-maine:
  name: Acadia Fall Foliage / fall foliage / autumn leaves / fall colors / autumn colours / leaf peeping
  kind: season
  start: 10-08
  days: 16
  where: us-bar-harbor 44.3230 -68.2530
  visit: nature 4 2h nature views
  ticket: 0
  rooms: 1.2
  note: The coast turns a week or two after the mountains.

fall-foliage-appalachians:
  name: Blue Ridge Fall Foliage / fall foliage / autumn leaves / fall colors / autumn colours / leaf peeping
  kind: season
  start: 10-12
  days: 23
  where: us-great-smoky-mountains 35.6110 -83.4250, us-asheville 35.7000 -82.3800
  visit: nature 4 3h nature views morning
  ticket: 0
  rooms: 1.4
  note: The colour works down from the ridges, and the roads crawl at weekends.

fall-foliage-quebec:
  name: Laurentian Fall Foliage / fall foliage / autumn leaves / fall colors / autumn colours
  kind: season
  start: 09-23
  days: 18
  where: ca-mont-tremblant 46.2120 -74.5850
  visit: nature 4 2h30 nature views
  ticket: 0
  rooms: 1.25
  note: The sugar maples are reddest around the start of October.

golden-aspens:
  name: Colorado Golden Aspens / golden aspens / fall foliage / fall colors
  kind: season
  start: 09-18
  days: 17
  where: us-aspen 39.0560 -106.7990, us-vail 39.6500 -106.3210
  visit: nature 4 2h nature views
  ticket: 0
  note: One windy day can strip a hillside, so come early rather than late.

golden-larches:
  name: Golden Larches / larch season / larches
  kind: season
  start: 09-17
  days: 18
  where: ca-lake-louise 51.3920 -116.2130, ca-banff 51.0890 -115.8570
  visit: hike 4 5h hiking nature views strenuous morning
  ticket: 0
  note: The larches grow near the treeline, where snow may already lie.

golden-larches-alps:
  name: Alpine Golden Larches / golden larches / larch season / larches
  kind: season
  start: 10-14
  days: 20
  where: ch-st-moritz 46.4960 9.8700, ch-zermatt 46.0050 7.7550, it-cortina-d-ampezzo 46.4850 12.1050
  visit: hike 4 3h hiking nature views
  ticket: 0
  note: Many lifts and mountain huts have shut by now.

dutch-tulips:
  name: Dutch Tulip Season / tulips / tulip season
  kind: season
  start: 04-10
  days: 26
  where: nl-the-hague 52.2560 4.5050
  visit: nature 4 3h nature views kids
  ticket: 0
  rooms: 1.2
  note: Cycle the lanes between Noordwijkerhout and Lisse, and keep out of the fields.

amsterdam-tulips:
  name: Amsterdam Tulip Festival / tulips / tulip season
  kind: season
  start: 04-08
  days: 23
  where: nl-amsterdam 52.3580 4.8830
  visit: park 3 45m nature kids
  ticket: 0
  rooms: 1.2
  note: Tubs of tulips stand round the city while the bulb fields at Keukenhof are at their best.

istanbul-tulips:
  name: Istanbul Tulip Festival / Istanbul tulips
  kind: season
  start: 04-05
  days: 21
  where: tr-istanbul 41.1085 29.0530
  visit: park 4 2h nature kids
  ticket: 0
  note: Emirgan Park has the largest display.

provence-lavender:
  name: Luberon Lavender / lavender / lavender season
  kind: season
  start: 06-22
  days: 24
  where: fr-gordes 43.9283 5.1870
  visit: nature 5 1h30 nature views morning
  ticket: 0
  rooms: 1.25
  note: The lower fields are cut from mid-July, and those round Sault last longer.

northern-lights-iceland:
  name: Northern Lights over Iceland / northern lights / aurora / aurora borealis
  kind: season
  start: 09-10
  days: 203
  where: is-vik 63.4140 -19.0100, is-myvatn 65.6000 -16.9200, is-akureyri 65.7830 -18.1650, is-grundarfjordur 64.9270 -23.3070, is-hofn 64.2430 -15.2000, is-selfoss 64.0410 -20.8850
  visit: experience 4 2h30 nature views night daily
  ticket: 0
  note: They need a dark, clear sky, so allow several nights.

northern-lights-lofoten:
  name: Northern Lights over Reine / northern lights / aurora / aurora borealis
  kind: season
  start: 09-15
  days: 198
  where: no-reine 67.9460 13.1320
  visit: experience 4 2h30 nature views night daily
  ticket: 0
  note: The bridge at Hamnøy is a good place to wait for a gap in the cloud.

midnight-sun-tromso:
  name: Tromsø Midnight Sun / midnight sun
  kind: season
  start: 05-21
  days: 62
  where: no-tromso 69.6350 18.9950
  visit: viewpoint 4 2h views nature evening
  note: Watch from the ledge of Storsteinen, and bring an eye mask for afterwards.

midnight-sun-lofoten:
  name: Lofoten Midnight Sun / midnight sun
  kind: season
  start: 05-28
  days: 48
  where: no-svolvaer 68.3400 14.1100, no-reine 68.0900 13.2330
  visit: viewpoint 4 2h views nature evening
  ticket: 0
  note: Only beaches that face north see the sun at midnight.

midnight-sun-lapland:
  name: Lapland Midnight Sun / midnight sun
  kind: season
  start: 06-06
  days: 31
  where: fi-rovaniemi 66.5040 25.7990, fi-levi 67.7840 24.8570, fi-saariselka 68.4340 27.4430, se-abisko 68.3620 18.7230, se-kiruna 67.8750 20.2220
  visit: viewpoint 4 2h views nature evening
  ticket: 0
  note: Climb a fell for a clear horizon, and take mosquito repellent.

white-nights:
  name: White Nights
  kind: season
  start: 06-11
  days: 22
  where: ru-st-petersburg 59.9410 30.3080
  visit: experience 4 2h views evening
  ticket: 0
  rooms: 1.5
  note: The Neva bridges lift after midnight, so be on your own side of the river.

texas-bluebonnets:
  name: Texas Bluebonnets / bluebonnets
  kind: season
  start: 03-25
  days: 24
  where: us-austin 30.1855 -97.8730
  visit: nature 3 2h nature kids
  note: The show depends on the winter's rain.

jacarandas-mexico-city:
  name: Mexico City Jacarandas / jacarandas / jacaranda season
  kind: season
  start: 03-01
  days: 36
  where: mx-mexico-city 19.4357 -99.1440
  visit: park 3 1h nature
  ticket: 0
  note: The Alameda and the avenues of Condesa turn purple.

jacarandas-buenos-aires:
  name: Buenos Aires Jacarandas / jacarandas / jacaranda season
  kind: season
  start: 11-05
  days: 23
  where: ar-buenos-aires -34.5810 -58.3980
  visit: park 3 1h nature
  ticket: 0
  note: The best trees line the avenues between Recoleta and Palermo.

tekapo-lupins:
  name: Lake Tekapo Lupins / lupins / lupin season
  kind: season
  start: 11-20
  days: 36
  where: nz-lake-tekapo -44.0030 170.4840
  visit: nature 4 1h nature views kids
  ticket: 0
  note: They flower along the shore and the roadsides.

perth-wildflowers:
  name: Western Australian Wildflowers / wildflower season
  kind: season
  start: 09-01
  days: 35
  where: au-perth -31.9620 115.8380
  visit: park 3 2h nature kids
  ticket: 0
  note: Kings Park gathers flowers from the whole state.

golden-week-japan:
  name: Golden Week
  kind: crowds
  start: 04-29
  days: 7
  where: JP
  rooms: 1.4
  note: Trains and hotels fill as the whole country takes a holiday.

golden-week-china:
  name: Golden Week
  kind: crowds
  start: 10-01
  days: 7
  where: CN, MO
  rooms: 1.5
  note: The great sights sell out, and train tickets go within minutes.

labour-day-china:
  name: China's May Day holiday
  kind: crowds
  start: 05-01
  days: 5
  where: CN
  rooms: 1.4
  note: Trains and the famous sights are packed.

chinese-new-year:
  name: Chinese New Year / Lunar New Year / Spring Festival
  kind: crowds
  start: chinese 01-0-01
  days: 7
  where: CN, TW, HK, MO
  rooms: 1.3
  note: Transport is full for a week either side, and many small restaurants close.

tet:
  name: Tet / Tết / Vietnamese New Year
  kind: crowds
  start: vietnamese 1-0-1
  days: 5
  where: VN
  rooms: 1.3
  note: Many shops and restaurants close, and trains and flights sell out.

obon:
  name: Obon
  kind: crowds
  start: 08-11
  days: 6
  where: JP
  rooms: 1.3
  note: Families travel home, so reserve seats on the bullet trains.

japanese-new-year:
  name: Shogatsu / Oshogatsu
  kind: crowds
  start: 12-29
  days: 6
  where: JP
  rooms: 1.3
  note: Many museums and restaurants close, while the shrines are packed.

chuseok:
  name: Chuseok
  kind: crowds
  start: 2026-09-24, 2027-09-14, 2028-10-02, 2029-09-21, 2030-09-11
  days: 3
  where: KR
  rooms: 1.2
  note: Trains sell out weeks ahead, and many small businesses close.

seollal:
  name: Seollal / Korean New Year
  kind: crowds
  start: 2026-02-16, 2027-02-06, 2028-01-26, 2029-02-12, 2030-02-02
  days: 3
  where: KR
  note: Trains sell out, and much is shut on the day itself.

ferragosto:
  name: Ferragosto
  kind: crowds
  start: 08-10
  days: 11
  where: amalfi-coast, puglia, sardinia, sicily, italian-riviera, italian-lakes, dolomites
  rooms: 1.25
  note: All Italy is on holiday, so the beaches and mountain roads are full.

thanksgiving:
  name: Thanksgiving
  kind: crowds
  start: wednesday after 11-21
  days: 5
  where: US
  note: Airports are at their busiest, and most things close on the Thursday.

eid-al-fitr:
  name: Eid al-Fitr / Eid / Eid ul-Fitr
  kind: crowds
  start: 1 Shawwal
  days: 4
  where: AE, SA, QA, OM, JO, EG, MA, TN, TR, ID, MY
  rooms: 1.2
  note: Transport and resorts fill, and the date may move by a day with the moon.

eid-al-adha:
  name: Eid al-Adha / Eid ul-Adha
  kind: crowds
  start: 10 Dhu al-Hijjah
  days: 4
  where: AE, SA, QA, OM, JO, EG, MA, TN, TR
  rooms: 1.2
  note: Many shops and markets close for several days.

nyepi:
  name: Nyepi / Balinese Day of Silence
  kind: crowds
  start: 2026-03-19, 2027-03-08, 2028-03-26
  days: 1
  where: bali
  note: The airport closes, and nobody may leave their hotel for 24 hours.

february-ski-peak:
  name: The February ski peak
  kind: crowds
  start: saturday after 02-07
  days: 21
  where: fr-chamonix, fr-val-d-isere, fr-meribel, fr-morzine, ch-zermatt, ch-verbier, ch-st-moritz, ch-grindelwald, at-st-anton, at-kitzbuhel, at-solden, at-zell-am-see, it-courmayeur, it-val-gardena, it-cortina-d-ampezzo, ad-andorra-la-vella, bg-bansko
  rooms: 1.6
  note: School holidays fill the slopes, and many hotels let only from Saturday to Saturday.

year-end-ski-peak:
  name: The year-end ski peak
  kind: crowds
  start: 12-23
  days: 12
  where: fr-chamonix, fr-val-d-isere, fr-meribel, fr-morzine, ch-zermatt, ch-verbier, ch-st-moritz, ch-grindelwald, at-st-anton, at-kitzbuhel, at-solden, at-zell-am-see, it-courmayeur, it-val-gardena, it-cortina-d-ampezzo, ad-andorra-la-vella, bg-bansko, us-vail, us-aspen, us-park-city, us-jackson-hole, us-lake-tahoe, us-stowe, ca-whistler, ca-mont-tremblant, jp-niseko, jp-hakuba
  rooms: 1.7
  note: This is the dearest time of the winter, and the snow can still be thin.

american-ski-peak:
  name: The Presidents' Day ski peak
  kind: crowds
  start: saturday after 02-13
  days: 8
  where: us-vail, us-aspen, us-park-city, us-jackson-hole, us-lake-tahoe, us-stowe, ca-whistler, ca-mont-tremblant
  rooms: 1.5
  note: Lift queues are long and rooms are dear all week.

lapland-peak:
  name: The Lapland Santa peak
  kind: crowds
  start: 12-05
  days: 30
  where: fi-rovaniemi, fi-levi, fi-saariselka
  rooms: 1.6
  note: Rooms and husky rides sell out by the end of summer.

caribbean-peak:
  name: The year-end Caribbean peak
  kind: crowds
  start: 12-21
  days: 14
  where: AG, AW, BB, BS, CW, JM, KY, LC, SX, TC, VI, PR, do-punta-cana, mx-cancun, mx-tulum, mx-playa-del-carmen, mx-los-cabos, mx-puerto-vallarta, hawaii
  rooms: 1.6
  note: Resorts charge their highest rates and often ask for a week's stay.

indian-ocean-peak:
  name: The year-end resort peak
  kind: crowds
  start: 12-22
  days: 15
  where: MV, MU, SC, zanzibar, in-goa, in-palolem, thai-islands, sri-lanka-south-coast
  rooms: 1.6
  note: Resorts charge their highest rates, and many add a compulsory gala dinner.

southern-summer-peak:
  name: The southern summer peak
  kind: crowds
  start: 12-24
  days: 16
  where: za-cape-town, garden-route, au-byron-bay, au-noosa, au-gold-coast, nz-queenstown, nz-wanaka, nz-coromandel, nz-abel-tasman, uy-punta-del-este, br-florianopolis
  rooms: 1.4
  note: Local families take their main holiday, so book months ahead.

atlantic-hurricanes:
  name: The Atlantic hurricane season
  kind: weather
  start: 08-15
  days: 72
  where: AG, BS, CU, DO, JM, KY, LC, PR, SX, TC, VI, BZ, florida, us-new-orleans, mx-cancun, mx-tulum, mx-playa-del-carmen, mx-cozumel, mx-holbox
  note: Hurricanes are most likely now, so take insurance that covers them.

pacific-hurricanes:
  name: The Pacific hurricane season
  kind: weather
  start: 08-15
  days: 62
  where: mx-los-cabos, mx-puerto-vallarta, mx-puerto-escondido
  note: It is hot and humid, and a storm can close the beaches for days.

sargassum:
  name: The sargassum season
  kind: weather
  start: 05-01
  days: 123
  where: mx-tulum, mx-playa-del-carmen, mx-cancun, do-punta-cana, bz-ambergris-caye
  note: Seaweed often piles up on beaches that face east.

typhoons-east-asia:
  name: The typhoon season
  kind: weather
  start: 07-15
  days: 83
  where: okinawa, kyushu, TW, HK, MO
  note: A typhoon can stop flights and ferries for a day or two.

typhoons-philippines:
  name: The Philippine typhoon season
  kind: weather
  start: 07-01
  days: 138
  where: ph-manila, ph-boracay, ph-coron, ph-el-nido
  note: Storms cancel boats at short notice, so leave a spare day before flying home.

japan-rains:
  name: Japan's rainy season
  kind: weather
  start: 06-08
  days: 42
  where: jp-tokyo, jp-hakone, jp-kawaguchiko, kansai, jp-hiroshima, kyushu
  note: Days are humid and often wet, and Mount Fuji is seldom seen.

japan-heat:
  name: Japan's summer heat
  kind: weather
  start: 07-20
  days: 48
  where: jp-tokyo, jp-kyoto, jp-osaka, jp-nara
  note: Afternoons are often near 35°C and very humid, so see the sights early.

india-west-monsoon:
  name: The south-west monsoon
  kind: weather
  start: 06-05
  days: 108
  where: in-goa, in-palolem, in-mumbai, kerala
  note: The rain is heavy, the sea is unsafe and most beach huts close.

himalayan-monsoon:
  name: The Himalayan monsoon
  kind: weather
  start: 06-15
  days: 98
  where: NP, BT, in-darjeeling, in-rishikesh, himachal-pradesh
  note: Cloud hides the peaks, and landslides cut the roads.

north-india-heat:
  name: The heat before the monsoon
  kind: weather
  start: 04-20
  days: 66
  where: rajasthan, in-delhi, in-agra, in-varanasi, in-khajuraho
  note: Afternoons pass 40°C, so go out at dawn and rest until evening.

north-india-smog:
  name: The winter smog
  kind: weather
  start: 10-28
  days: 80
  where: in-delhi, in-agra, pk-lahore
  note: The air is often hazardous, and fog delays trains and flights.

andaman-monsoon:
  name: The Andaman monsoon
  kind: weather
  start: 05-20
  days: 158
  where: th-phuket, th-ao-nang, th-ko-phi-phi, th-ko-lanta
  note: Fewer boats run, and rip currents make west-facing beaches dangerous.

gulf-of-thailand-monsoon:
  name: The Gulf of Thailand monsoon
  kind: weather
  start: 10-20
  days: 56
  where: th-ko-samui, th-ko-phangan, th-ko-tao
  note: Rain can last for days, and the crossings are rough.

burning-season:
  name: The burning season
  kind: weather
  start: 02-20
  days: 59
  where: th-chiang-mai, th-chiang-rai, th-pai, la-luang-prabang, la-vang-vieng
  note: Smoke from the fields hides the hills and makes the air unhealthy.

central-vietnam-floods:
  name: Central Vietnam's storm season
  kind: weather
  start: 09-25
  days: 67
  where: vn-hoi-an, vn-da-nang, vn-hue, vn-phong-nha
  note: Storms flood the old towns and close some of the caves.

long-rains:
  name: The long rains
  kind: weather
  start: 03-25
  days: 62
  where: KE, TZ
  note: Tracks turn to mud, and some camps and beach hotels close.

gulf-heat:
  name: The Gulf summer
  kind: weather
  start: 06-01
  days: 112
  where: AE, QA, BH, KW, sa-riyadh, sa-alula, om-muscat, om-nizwa, om-wahiba-sands
  note: It is often above 40°C, and many outdoor attractions close.

sahara-heat:
  name: The Saharan summer
  kind: weather
  start: 06-10
  days: 92
  where: eg-luxor, eg-aswan, eg-siwa, ma-merzouga, tn-tozeur
  note: Afternoons pass 40°C, so finish sightseeing by late morning.

american-desert-heat:
  name: The desert summer
  kind: weather
  start: 06-01
  days: 107
  where: us-death-valley, us-las-vegas, us-palm-springs
  note: The heat can kill, so do not hike after early morning.

southern-europe-heat:
  name: The southern summer heat
  kind: weather
  start: 07-05
  days: 52
  where: es-seville, es-cordoba, gr-athens, ma-marrakesh, ma-fez
  note: Heatwaves reach 40°C, and open-air sites may shut at midday.

stinger-season:
  name: The stinger season
  kind: weather
  start: 11-01
  days: 212
  where: au-cairns, au-port-douglas, au-whitsundays
  note: Dangerous jellyfish are about, so swim inside the nets or in a stinger suit.

australian-wet:
  name: The northern wet season
  kind: weather
  start: 12-01
  days: 121
  where: au-darwin, au-broome
  note: Floods close many park roads, and cyclones are possible.

tioga-road:
  name: The Tioga Road closure
  kind: weather
  start: 11-10
  days: 200
  where: us-yosemite
  note: Snow closes the Tioga and Glacier Point roads, and you may need tyre chains.

going-to-the-sun-road:
  name: The Going-to-the-Sun Road closure
  kind: weather
  start: 10-20
  days: 243
  where: us-glacier
  note: The road over Logan Pass is shut, along with most of the lodges.

yellowstone-roads:
  name: The Yellowstone road closure
  kind: weather
  start: 11-01
  days: 168
  where: us-yellowstone
  note: Only the northern road is open to cars.

moraine-lake-road:
  name: The Moraine Lake Road closure
  kind: weather
  start: 10-15
  days: 229
  where: ca-lake-louise
  note: Moraine Lake cannot be reached by road, and the lakes stay frozen until late May.

iceland-winter-roads:
  name: Iceland's winter storms
  kind: weather
  start: 11-15
  days: 137
  where: is-vik, is-hofn, is-egilsstadir, is-myvatn, is-akureyri, is-grundarfjordur
  note: Storms close the Ring Road at short notice, so keep a day in hand.

ladakh-passes:
  name: The closure of the Ladakh passes
  kind: weather
  start: 11-15
  days: 175
  where: in-leh
  note: The roads from Manali and Srinagar are usually shut, so fly in.

andean-rains:
  name: The Andean rainy season
  kind: weather
  start: 01-01
  days: 80
  where: pe-cusco, pe-aguas-calientes, pe-ollantaytambo
  note: Landslides can stop the trains, and the Inca Trail closes for February.
