currency: GBP
months: 5-9
stops: gb-london gb-edinburgh gb-bath gb-york gb-oxford gb-cotswolds gb-lake-district gb-isle-of-skye gb-liverpool

destinations:
  gb-bath:
    name: Bath
    at: 51.3813 -2.359
    fame: 4
    summary: A small Georgian spa city built around Roman hot springs.
    themes: history wellness romance city
    nights: 2
    months: 4-10
    highs: 8 9 11 14 17 20 22 21 19 15 11 9
    rain: 85 62 58 55 58 56 60 68 60 85 90 90
    room: 165
    airports: BRS LHR
    around: transit
    dishes: Sally Lunn bun, cream tea, Cheddar cheese
    dayTrips: gb-cotswolds gb-cardiff gb-bristol
    sights: |
      Roman Baths | 51.381 -2.3596 | ruins 5 1h50 history indoor kids | 28 | Mo-Su 09:00-18:00 | Roman Baths (Bath) | Book a timed ticket; there is no bathing here.
      Royal Crescent | 51.3872 -2.3681 | landmark 4 35m architecture kids step-free | 0 | | = | Walk up by way of the Circus.
      Bath Abbey | 51.3815 -2.3587 | religious 4 40m history architecture indoor step-free | 8 | Mo-Sa 10:00-17:30 | = | Look up for the fan vaulting; Sunday visiting is limited.
      Pulteney Bridge | 51.383 -2.3578 | landmark 3 20m architecture views kids | 0 | | = | See the bridge and weir together from Grand Parade.
      Thermae Bath Spa | 51.3803 -2.3615 | experience 4 2h15 views evening wellness | 44 | Mo-Su 09:00-21:00 | = | The rooftop pool is for ages 16 and over.
      Holburne Museum | 51.3859 -2.351 | gallery 2 1h10 art indoor step-free | 13 | Mo-Su 10:00-17:00 | = | A small art collection at the end of Great Pulteney Street.
      No. 1 Royal Crescent | 51.3868 -2.3671 | museum 3 1h history indoor kids steps | 16 | Tu-Su 10:00-17:30 | = | One house in the crescent is furnished as in the late 1700s.
      Royal Victoria Park | 51.387 -2.376 | park 2 1h nature family kids | 0 | | Royal Victoria Park, Bath | There is a big playground and a botanical garden.
      Alexandra Park | 51.3745 -2.359 | viewpoint 2 45m views kids steps | 0 | | | Steep steps behind the station lead to a view of the whole city.
      Stonehenge | 51.1789 -1.8262 | ruins 5 2h15 history kids step-free tour:1h | 70 | Mo-Su 09:30-17:00 | = | A shuttle runs from the visitor centre to the path round the stones.
      Castle Combe | 51.4930 -2.2290 | neighbourhood 3 1h15 architecture car:30m | 0 | | = | One street of weavers' cottages runs down to a bridge.
      Salisbury Cathedral / Salisbury | 51.0650 -1.7973 | religious 3 2h30 history architecture step-free train:1h | 36 | | = | England's tallest spire stands over an original Magna Carta.
      Wells Cathedral / Wells | 51.2104 -2.6437 | religious 3 2h30 architecture history bus:1h20 | 20 | | = | Scissor arches brace the tower beside a moated palace.
      Durdle Door / Jurassic Coast / Lulworth Cove | 50.6212 -2.2768 | nature 3 3h views hiking beaches steps car:2h | 0 | | = | A steep path links the sea arch with Lulworth Cove.

  gb-edinburgh:
    name: Edinburgh / Édimbourg / Edimburgo
    at: 55.951 -3.19
    fame: 5
    summary: A hilly, walkable capital whose room prices soar during the August festivals.
    themes: history city art nightlife
    nights: 3
    months: 5-9
    highs: 7 8 10 12 15 17 19 19 17 13 10 7
    rain: 65 53 49 41 48 66 72 72 55 76 65 67
    room: 185
    airports: EDI GLA
    around: transit
    dishes: haggis, Cullen skink, cranachan, smoked salmon
    eat: Leith, Stockbridge, the Old Town
    stay: the Old Town, the New Town, Stockbridge
    dayTrips: gb-glasgow
    sights: |
      Edinburgh Castle | 55.9486 -3.1999 | landmark 5 2h30 history views kids morning | 22 | Mo-Su 09:30-17:00 | = | Book ahead; the gun fires at one o'clock except on Sundays.
      Royal Mile / St Giles' Cathedral | 55.9496 -3.1909 | neighbourhood 5 1h30 history architecture shopping kids | 0 | | = | Walk downhill from the castle, stopping at St Giles' and the side closes.
      Arthur's Seat | 55.9441 -3.1618 | nature 4 2h15 hiking views strenuous | 0 | | = | The summit is rocky and windy, so wear proper shoes.
      National Museum of Scotland | 55.947 -3.1897 | museum 4 2h15 history science family indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Hands-on galleries and a roof terrace are included.
      Palace of Holyroodhouse / Holyrood Palace | 55.9527 -3.1723 | palace 4 1h30 history indoor | 22 | Mo,Th-Su 09:30-16:30 | Holyrood Palace | It opens daily in summer but closes for royal visits.
      Calton Hill | 55.955 -3.1827 | viewpoint 4 45m views kids evening steps | 0 | | = | A ten-minute climb gives the classic skyline.
      Scottish National Gallery | 55.9509 -3.1957 | gallery 3 1h20 art indoor step-free | 0 | Mo-Su 10:00-17:00 | = | A manageable collection above Princes Street Gardens.
      Royal Yacht Britannia | 55.9822 -3.1773 | museum 3 1h45 history indoor kids step-free | 21 | Mo-Su 10:00-16:30 | HMY Britannia | Take the tram to Ocean Terminal.
      Dean Village | 55.9523 -3.218 | neighbourhood 3 50m architecture nature kids steps | 0 | | = | Follow the riverside path on to Stockbridge.
      Grassmarket and Victoria Street | 55.9476 -3.1955 | neighbourhood 3 1h15 nightlife food shopping evening | 0 | | Grassmarket | Old pubs line the square below the castle rock.
      The Real Mary King's Close / Mary King's Close | 55.9500 -3.1904 | museum 3 1h15 history indoor steps | 26 | | Mary King's Close | Guides lead through a street sealed beneath the City Chambers.
      Scotch Whisky Experience | 55.9488 -3.1958 | experience 3 1h15 food indoor step-free | 25 | | | A barrel ride and tasting explain the whisky regions.
      Royal Botanic Garden Edinburgh | 55.9650 -3.2090 | park 3 1h30 nature kids step-free | 0 | | = | The upper lawn has a fine view of the skyline.
      Rosslyn Chapel | 55.8554 -3.1602 | religious 3 1h15 architecture history indoor bus:45m | 16 | | = | Almost every stone is carved.
      Stirling Castle / Stirling | 56.1239 -3.9478 | palace 4 3h history views kids train:55m | 32 | Mo-Su 09:30-17:00 | = | The Stewart palace is painted as in the 1540s.
      St Andrews / St Andrews Old Course | 56.3410 -2.7960 | neighbourhood 3 4h history beaches train:1h30 | 28 | | = | Cathedral ruins and the home of golf face the North Sea.
      Forth Bridge / South Queensferry | 56.0004 -3.3886 | landmark 2 2h architecture views train:20m | 7 | | = | See the red cantilevers from the waterfront below Dalmeny station.

  gb-london:
    name: London / Londres / Londra
    at: 51.5101 -0.1276
    fame: 5
    summary: Royal landmarks, theatre and free national museums, spread widely enough that days are best planned by district.
    themes: city history art nightlife family
    nights: 5
    months: 4-10
    highs: 8 9 12 15 18 22 24 23 20 16 11 9
    rain: 59 45 39 42 46 47 46 53 50 65 67 57
    room: 220
    airports: LHR LGW STN LTN LCY
    around: transit
    dishes: fish and chips, Sunday roast, afternoon tea, pie and mash, curry
    eat: Soho, Borough, Shoreditch, Marylebone
    stay: Covent Garden, Bloomsbury, South Bank, South Kensington
    dayTrips: gb-bath gb-oxford gb-cambridge gb-brighton
    sights: |
      British Museum / Rosetta Stone | 51.5194 -0.127 | museum 5 2h30 history art indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Reserve a free slot and see the Egyptian rooms first.
      Tower of London / Crown Jewels | 51.5081 -0.0759 | landmark 5 3h history family kids morning steps | 36 | Tu-Sa 09:00-16:30; Su,Mo 10:00-16:30 | = | Go straight to the Crown Jewels at opening.
      Westminster Abbey | 51.4993 -0.1273 | religious 5 1h40 history architecture indoor | 31 | Mo-Fr 09:30-15:30; Sa 09:00-15:00 | = | Sundays are for worship only; evensong is free.
      Big Ben and the Houses of Parliament / Big Ben / Houses of Parliament / Palace of Westminster | 51.5007 -0.1246 | landmark 5 30m history architecture kids step-free | 0 | | Big Ben | The clearest view is from the far end of Westminster Bridge.
      National Gallery | 51.5089 -0.1283 | gallery 4 2h art indoor step-free | 0 | Mo-Th,Sa,Su 10:00-18:00; Fr 10:00-21:00 | = | Free entry makes a short visit from Trafalgar Square worthwhile.
      Natural History Museum | 51.4967 -0.1764 | museum 4 2h30 science family nature indoor kids step-free | 0 | Mo-Su 10:00-17:50 | Natural History Museum, London | Book a free slot in school holidays.
      Tower Bridge | 51.5055 -0.0754 | landmark 4 40m architecture views kids step-free | 0 | | = | Crossing is free; the high walkways are ticketed.
      St Paul's Cathedral / St Paul's | 51.5138 -0.0984 | religious 4 1h40 architecture history views indoor | 26 | Mo,Tu,Th-Sa 08:30-16:30; We 10:00-16:30 | = | The top of the dome is 528 steps up.
      Buckingham Palace / Changing of the Guard | 51.5014 -0.1419 | palace 4 45m history kids morning step-free | 0 | | = | The guard changes on selected mornings; the State Rooms open by ticket in summer.
      Victoria and Albert Museum / V&A | 51.4966 -0.1722 | museum 4 2h art history indoor step-free | 0 | Mo-Su 10:00-17:45 | = | See the Cast Courts and the tiled café rooms.
      Tate Modern | 51.5076 -0.0994 | gallery 4 1h45 art indoor kids step-free | 0 | Mo-Su 10:00-18:00 | = | Arrive over the Millennium Bridge from St Paul's.
      Borough Market | 51.5055 -0.091 | market 4 1h food kids step-free | 0 | Tu-Fr 10:00-17:00; Sa 09:00-17:00; Su 10:00-16:00 | = | Come before noon to beat the lunch queues.
      London Eye | 51.5033 -0.1196 | viewpoint 3 1h views family indoor kids step-free | 33 | Mo-Su 11:00-18:00 | = | A turn takes half an hour and costs less booked ahead.
      Covent Garden | 51.512 -0.1228 | neighbourhood 3 1h shopping food family kids | 0 | | = | Street performers work the piazza most of the day.
      Churchill War Rooms | 51.5021 -0.129 | museum 3 2h history indoor step-free | 33 | Mo-Su 09:30-18:00 | = | The wartime bunker is cramped, so book an early slot.
      Hyde Park | 51.5073 -0.1657 | park 3 1h15 nature family kids step-free | 0 | Mo-Su 05:00-24:00 | Hyde Park, London | Boats can be hired on the Serpentine in the warmer months.
      Science Museum | 51.4978 -0.1745 | museum 3 2h15 science family indoor kids step-free | 0 | Mo-Su 10:00-18:00 | Science Museum, London | The hands-on Wonderlab costs extra.
      Royal Observatory Greenwich / Greenwich | 51.4769 -0.0005 | museum 3 2h science history views kids | 24 | Mo-Su 10:00-17:00 | Royal Observatory, Greenwich | Come by river boat and walk up through the park.
      Camden Market | 51.5415 -0.1463 | market 3 1h30 shopping food kids | 0 | Mo-Su 10:00-18:00 | = | Walk in along the canal from Regent's Park.
      Soho | 51.5133 -0.132 | neighbourhood 3 1h45 nightlife food evening | 0 | | = | Handy for dinner before or after a West End show.
      Kew Gardens | 51.4787 -0.2956 | park 3 3h30 nature family kids step-free | 24 | Mo-Su 10:00-16:00 | = | The glasshouses work in any weather, and summer closing is later.
      South Bank | 51.5068 -0.116 | neighbourhood 3 1h views art food kids evening step-free | 0 | | = | A traffic-free river walk runs from the Eye to Tower Bridge.
      Sky Garden | 51.5112 -0.0835 | viewpoint 3 1h views indoor kids step-free | 0 | Mo-Fr 10:00-18:00; Sa,Su 11:00-21:00 | 20 Fenchurch Street | Free tickets are released a few weeks ahead.
      Windsor Castle / Windsor | 51.4838 -0.6044 | palace 4 3h history art kids train:55m | 48 | Mo,Th-Su 10:00-16:15 | = | St George's Chapel is closed to sightseers on Sundays.
      Warner Bros. Studio Tour London / Harry Potter Studios / Harry Potter Studio Tour / The Making of Harry Potter | 51.6905 -0.4180 | experience 4 4h family indoor kids step-free train:50m | 80 | | Warner Bros. Studio Tour London – The Making of Harry Potter | Tickets for the film sets sell out months ahead.
      West End Show / West End Theatre / West End | 51.5122 -0.1320 | show 4 3h art nightlife indoor kids evening | 70 | | West End theatre | The Leicester Square booth sells cheaper same-day seats.
      Hampton Court Palace / Hampton Court | 51.4033 -0.3375 | palace 3 3h30 history nature kids train:40m | 42 | We-Su 10:00-16:00 | = | Henry VIII's palace has vast kitchens and a maze.
      Notting Hill / Portobello Road Market | 51.5145 -0.2040 | market 3 2h shopping architecture | 0 | | Portobello Road | Saturday is the main day for antiques.
      Trafalgar Square / Piccadilly Circus | 51.5080 -0.1281 | landmark 3 35m history kids step-free | 0 | | = | Nelson's Column is ten minutes' walk from Piccadilly's lights.
      The Shard | 51.5045 -0.0865 | viewpoint 2 1h views indoor step-free | 30 | | = | Wait for a clear forecast before booking.
      Shakespeare's Globe / Globe Theatre | 51.5081 -0.0972 | landmark 3 1h15 history art | 27 | | = | Standing tickets for summer plays cost less than the tour.
      Kensington Palace | 51.5053 -0.1877 | palace 2 1h45 history indoor step-free | 25 | We-Su 10:00-16:00 | = | Queen Victoria grew up in these rooms.
      Seven Sisters Cliffs / Seven Sisters | 50.7490 0.1900 | hike 3 4h hiking views steps train:2h | 42 | | Seven Sisters, East Sussex | Walk the chalk tops from Seaford, well back from the edge.
      Canterbury Cathedral / Canterbury | 51.2797 1.0831 | religious 3 3h30 history architecture train:1h | 60 | | = | Becket's shrine drew pilgrims to this walled city.
      White Cliffs of Dover / Dover Castle | 51.1340 1.3500 | hike 3 4h views hiking history train:1h20 | 45 | | | The cliff path starts beyond the castle, which is ticketed separately.

  gb-york:
    name: York
    at: 53.9595 -1.0820
    fame: 4
    summary: A walled city of Viking finds and medieval lanes, halfway between London and Edinburgh.
    themes: history city family
    nights: 2
    months: 4-10 12
    highs: 7 8 11 14 17 20 22 21 18 14 10 7
    rain: 53 44 42 48 46 58 57 66 52 62 62 58
    room: 145
    airports: MAN LBA
    around: transit
    dishes: Yorkshire pudding, fat rascals, Wensleydale cheese
    sights: |
      York Minster | 53.9623 -1.0819 | religious 5 1h45 architecture history indoor step-free | 20 | Mo-Sa 09:30-16:00; Su 12:45-14:30 | = | The east window is Britain's largest expanse of medieval glass.
      The Shambles / Shambles | 53.9594 -1.0801 | neighbourhood 5 1h history shopping kids morning | 0 | | = | See the overhanging butchers' shops before ten.
      York City Walls | 53.9628 -1.0851 | landmark 4 1h30 history views steps | 0 | | York city walls | The best stretch runs from Bootham Bar to Monk Bar.
      National Railway Museum | 53.9605 -1.0963 | museum 4 2h30 science history indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Mallard stands among royal carriages and a bullet train.
      Jorvik Viking Centre | 53.9573 -1.0803 | museum 4 1h15 history family indoor kids | 18 | | = | A ride passes through the Viking street dug up here.
      Clifford's Tower | 53.9558 -1.0800 | ruins 3 45m history views steps | 10 | | York Castle | A roof deck tops the castle keep.
      Castle Howard | 54.1214 -0.9058 | palace 3 3h30 architecture nature bus:50m | 34 | | = | The domed house shuts for part of winter, unlike its grounds.
      Whitby Abbey / Whitby / North York Moors | 54.4883 -0.6075 | ruins 4 4h history views steps tour:1h30 | 65 | | = | Cross the moors to Dracula's clifftop ruin.
      Fountains Abbey / Yorkshire Dales | 54.1097 -1.5814 | ruins 3 3h history nature kids car:55m | 21 | | = | Cistercian ruins and water gardens lie at the edge of the Dales.
      Durham Cathedral / Durham | 54.7735 -1.5762 | religious 3 3h architecture history train:50m | 30 | | = | The Norman cathedral fills a loop of the Wear.

  gb-oxford:
    name: Oxford
    at: 51.7530 -1.2570
    fame: 4
    summary: College quadrangles, old libraries and free museums lie an hour from London.
    themes: history city art
    nights: 2
    months: 4-10
    highs: 8 9 12 15 18 21 23 22 19 15 11 8
    rain: 60 47 43 49 57 50 53 62 52 73 72 66
    room: 170
    airports: LHR BHX
    around: transit
    dishes: Oxford sausages, pies, cream tea
    dayTrips: gb-cotswolds
    sights: |
      Bodleian Library / Radcliffe Camera / Oxford University | 51.7540 -1.2544 | landmark 5 1h15 history architecture indoor | 15 | | = | The medieval reading room is seen only on tours.
      Christ Church Oxford / Christ Church College | 51.7502 -1.2559 | landmark 5 1h30 history architecture steps | 22 | | Christ Church, Oxford | The dining hall closes to visitors at lunchtime.
      Ashmolean Museum | 51.7554 -1.2600 | museum 4 2h art history indoor step-free | 0 | Mo-Su 10:00-17:00 | = | Britain's first public museum ranges from Egypt to Raphael.
      Pitt Rivers Museum | 51.7586 -1.2550 | museum 4 1h45 science history indoor kids | 0 | | = | Its crowded cases lie behind the dinosaurs of the natural history museum.
      Magdalen College | 51.7521 -1.2470 | landmark 3 1h15 architecture nature | 10 | | Magdalen College, Oxford | The cloister leads to a deer park.
      University Church Tower | 51.7528 -1.2537 | viewpoint 3 40m views steps | 6 | | University Church of St Mary the Virgin | Narrow stairs give the best view of the spires.
      Punting on the Cherwell | 51.7512 -1.2462 | boat 3 1h15 nature kids season:3-10 | 15 | | Magdalen Bridge | Share a punt from Magdalen Bridge.
      Blenheim Palace | 51.8419 -1.3614 | palace 4 4h history architecture kids bus:35m | 46 | | = | Churchill was born in this vast baroque house.
      Highclere Castle / Downton Abbey | 51.3266 -1.3614 | palace 3 3h history architecture car:50m season:7-8 | 28 | | = | The house opens on limited dates, which sell out early.

  gb-cambridge:
    name: Cambridge
    at: 52.2050 0.1190
    fame: 3
    summary: A compact university town whose colleges are best seen from the river.
    themes: history city romance
    nights: 1
    months: 4-10
    highs: 8 9 12 15 18 21 23 23 20 15 11 8
    rain: 48 36 33 38 43 49 48 56 48 59 53 49
    room: 160
    airports: STN LHR
    around: transit
    dishes: Chelsea buns, burnt cream, cream tea
    sights: |
      King's College Chapel / King's College Cambridge / Cambridge University | 52.2048 0.1165 | religious 5 1h15 architecture history indoor | 17 | | King's College Chapel, Cambridge | Evensong under the fan vault is free in term time.
      Punting on the Cam / The Backs | 52.2015 0.1155 | boat 5 1h views history kids | 25 | | The Backs | Punts pass the college lawns and the Bridge of Sighs.
      Fitzwilliam Museum | 52.2002 0.1195 | museum 4 1h45 art history indoor step-free | 0 | Tu-Sa 10:00-17:00; Su 12:00-17:00 | = | Antiquities are downstairs and paintings above.
      St John's College Cambridge | 52.2080 0.1175 | landmark 3 1h architecture history | 15 | | St John's College, Cambridge | Tudor brick courts lead down to the river.
      Great St Mary's Tower | 52.2053 0.1182 | viewpoint 3 35m views steps | 7 | | Church of St Mary the Great, Cambridge | The tower overlooks King's and the market.
      Cambridge Botanic Garden | 52.1935 0.1270 | park 2 1h30 nature kids step-free | 9 | | Cambridge University Botanic Garden | It lies on the walk from the station.
      Ely Cathedral | 52.3986 0.2640 | religious 3 2h architecture history train:20m | 21 | | = | A timber lantern rises over the flat fens.

  gb-cotswolds:
    name: Cotswolds / The Cotswolds / Stow-on-the-Wold
    at: 51.9300 -1.7230
    fame: 4
    summary: Honey-coloured wool villages, gardens and pubs are joined by lanes and footpaths.
    themes: countryside romance history hiking
    nights: 3
    months: 4-10
    highs: 7 8 10 13 16 19 22 21 18 14 10 7
    rain: 75 56 54 58 66 60 62 66 60 80 82 80
    room: 180
    airports: BHX LHR BRS
    around: car
    dishes: cream tea, Double Gloucester, Old Spot sausages
    stay: Stow-on-the-Wold, Chipping Campden, Broadway
    dayTrips: gb-oxford
    sights: |
      Bourton-on-the-Water | 51.8845 -1.7575 | neighbourhood 5 1h45 architecture family kids morning | 0 | | = | Low bridges cross the stream; coaches arrive by eleven.
      Bibury / Arlington Row | 51.7585 -1.8345 | neighbourhood 5 1h architecture history | 0 | | = | The weavers' cottages are still private homes.
      Chipping Campden | 52.0510 -1.7800 | neighbourhood 4 1h30 architecture history | 0 | | = | A curving high street runs from market hall to wool church.
      Lower Slaughter / The Slaughters | 51.9020 -1.7620 | hike 4 1h45 hiking architecture kids | 0 | | = | A field path leads from the mill to Upper Slaughter.
      Broadway Tower | 52.0243 -1.8357 | viewpoint 3 1h15 views steps | 14 | | Broadway Tower, Worcestershire | The folly stands on the escarpment above Broadway village.
      Hidcote Garden | 52.0845 -1.7445 | park 3 2h nature season:3-10 | 21 | | Hidcote Manor Garden | Hedges divide the garden into a series of rooms.
      Sudeley Castle | 51.9472 -1.9560 | palace 3 2h30 history nature kids season:3-10 | 23 | | = | Katherine Parr is buried in the garden church.
      Stow Market Square | 51.9302 -1.7235 | neighbourhood 3 1h shopping history | 0 | | Stow-on-the-Wold | Two yews frame the church's north door.
      Shakespeare's Birthplace / Stratford-upon-Avon / Stratford | 52.1939 -1.7080 | museum 4 3h30 history art | 25 | | = | Add his grave and a play at the riverside theatre.
      Warwick Castle | 52.2794 -1.5850 | palace 3 4h history family kids steps | 32 | | = | Falconry and jousting make it a good day for children.

  gb-lake-district:
    name: Lake District / The Lakes / Ambleside / Windermere / Keswick
    at: 54.4320 -2.9620
    fame: 4
    summary: England's highest fells stand over long lakes; bring waterproofs in any month.
    themes: hiking nature mountains countryside family
    nights: 3
    months: 4-10
    highs: 7 8 10 13 16 18 20 19 17 13 10 7
    rain: 225 185 155 105 100 110 125 150 150 215 230 255
    room: 165
    airports: MAN
    around: transit
    dishes: Cumberland sausage, sticky toffee pudding, Grasmere gingerbread
    stay: Ambleside, Keswick, Bowness-on-Windermere
    sights: |
      Windermere Cruise / Lake Windermere | 54.4205 -2.9625 | boat 5 2h views kids | 19 | | | Boats link Ambleside with Bowness all year.
      Catbells / Derwentwater | 54.5685 -3.1705 | hike 5 3h30 hiking views strenuous | 0 | | Cat Bells | Take the Keswick launch to this short, rocky ridge.
      Dove Cottage / Grasmere | 54.4542 -3.0164 | museum 4 2h history art | 16 | | = | Wordsworth's home is a short walk from the village.
      Hill Top / Beatrix Potter's House | 54.3517 -2.9705 | museum 3 1h15 history kids season:3-10 | 17 | | Hill Top, Cumbria | Book a slot for Beatrix Potter's small farmhouse.
      Aira Force / Ullswater | 54.5760 -2.9310 | nature 4 2h nature hiking kids steps | 0 | | = | Woodland paths climb from the lake to the waterfall.
      Castlerigg Stone Circle | 54.6028 -3.0984 | ruins 3 40m history views | 0 | | Castlerigg stone circle | Fells surround the Neolithic ring on every side.
      Buttermere | 54.5320 -3.2650 | hike 4 2h30 hiking views kids | 0 | | = | A low path goes right round the lake.
      Tarn Hows | 54.3920 -3.0380 | nature 3 1h15 nature views kids step-free | 0 | | = | A smooth track circles the wooded tarn.
      Scafell Pike | 54.4542 -3.2116 | hike 3 6h hiking views strenuous car:1h15 season:5-10 | 0 | | = | England's summit needs boots and a map.
      Hadrian's Wall / Housesteads Roman Fort | 55.0133 -2.3303 | ruins 4 3h30 history hiking steps car:1h40 | 12 | | Housesteads Roman Fort | The finest stretch follows the crags west of Housesteads.

  gb-liverpool:
    name: Liverpool
    at: 53.4040 -2.9870
    fame: 3
    summary: The Beatles, football and free museums on a grand waterfront.
    themes: city nightlife history art
    nights: 2
    months: 4-10
    highs: 8 8 10 13 16 19 20 20 18 14 11 8
    rain: 69 57 53 50 53 64 66 72 77 90 82 92
    room: 115
    airports: LPL MAN
    around: transit
    dishes: scouse, salt and pepper chips, wet Nelly
    eat: Bold Street, the Baltic Triangle
    dayTrips: gb-manchester
    sights: |
      Royal Albert Dock / Albert Dock | 53.4003 -2.9925 | neighbourhood 5 1h30 history architecture kids | 0 | | Royal Albert Dock, Liverpool | Walk from the brick warehouses to the Liver Building.
      The Beatles Story | 53.3992 -2.9920 | museum 4 1h45 history indoor step-free | 20 | | = | Rebuilt rooms follow the band from Hamburg to the split.
      Cavern Club | 53.4063 -2.9880 | show 4 1h30 nightlife history indoor evening | 6 | | The Cavern Club | Bands play from late morning in the rebuilt cellar.
      Anfield / Liverpool FC Stadium Tour | 53.4308 -2.9608 | experience 4 2h family kids | 25 | | = | Full tours do not run on match days.
      Liverpool Cathedral | 53.3975 -2.9733 | religious 4 1h architecture views indoor | 0 | | = | Britain's largest cathedral has a ticketed tower.
      Strawberry Field / Penny Lane | 53.3803 -2.8835 | landmark 3 2h history | 12 | | = | The red gates are near Lennon's childhood home.
      Mersey Ferry | 53.4050 -2.9985 | boat 3 1h views kids | 14 | | | The round trip shows the whole waterfront.
      Chester Rows and Walls / Chester | 53.1903 -2.8917 | neighbourhood 3 4h history shopping train:45m | 9 | | Chester Rows | Timbered galleries stand inside a circuit of Roman walls.

  gb-manchester:
    name: Manchester
    at: 53.4800 -2.2420
    fame: 3
    summary: A red-brick city of football and live music beside the Peak District.
    themes: city nightlife history
    nights: 2
    months: 4-10
    highs: 7 8 10 13 17 19 21 20 18 14 10 8
    rain: 78 65 58 55 58 70 75 78 75 92 88 98
    room: 130
    airports: MAN
    around: transit
    dishes: Lancashire hotpot, Eccles cakes, curry
    eat: Ancoats, the Northern Quarter
    dayTrips: gb-liverpool
    sights: |
      Old Trafford / Manchester United Stadium Tour | 53.4631 -2.2913 | experience 5 2h family history kids | 36 | | = | Book the tour ahead and avoid match days.
      Etihad Stadium | 53.4831 -2.2004 | experience 3 1h45 family kids | 28 | | City of Manchester Stadium | The tram stops beside Manchester City's ground.
      John Rylands Library | 53.4803 -2.2487 | landmark 4 50m architecture history indoor | 0 | We-Sa 10:00-17:00 | John Rylands Research Institute and Library | The reading room resembles a Gothic church.
      Science and Industry Museum | 53.4770 -2.2545 | museum 4 2h science history indoor kids step-free | 0 | Mo-Su 10:00-17:00 | = | Cotton machines run at the first inter-city railway's terminus.
      Northern Quarter | 53.4835 -2.2355 | neighbourhood 4 2h nightlife shopping food evening | 0 | | Northern Quarter (Manchester) | Record shops and bars fill the old warehouses.
      Manchester Art Gallery | 53.4787 -2.2415 | gallery 3 1h15 art indoor step-free | 0 | Tu-Su 10:00-17:00 | = | It is strongest on the Pre-Raphaelites.
      Mam Tor / Peak District | 53.3492 -1.8097 | hike 4 4h hiking views steps train:50m | 15 | | = | Walk up from Edale station and along the Great Ridge.
      Chatsworth House / Chatsworth | 53.2277 -1.6116 | palace 3 4h art nature kids car:1h25 season:4-12 | 35 | | = | The ducal house has a great cascade and a farmyard.

  gb-st-ives:
    name: St Ives
    at: 50.2125 -5.4800
    fame: 3
    summary: An artists' harbour town with sandy beaches near Cornwall's western tip.
    themes: beaches art surfing hiking family
    nights: 4
    months: 5-9
    highs: 10 10 11 13 15 18 19 20 18 15 12 10
    rain: 120 95 78 72 60 60 68 72 75 110 125 125
    room: 175
    airports: NQY EXT BRS
    around: car
    dishes: Cornish pasty, cream tea, crab sandwiches
    sights: |
      Porthmeor Beach | 50.2160 -5.4835 | beach 4 4h beaches surfing kids daily season:5-9 | 0 | | | The surf beach faces the sunset.
      Porthminster Beach | 50.2085 -5.4750 | beach 4 3h beaches kids daily season:5-9 | 0 | | | Calmer water lies just below the station.
      Tate St Ives | 50.2147 -5.4825 | gallery 4 1h30 art indoor step-free | 14 | | = | Add Barbara Hepworth's studio garden nearby.
      St Michael's Mount | 50.1165 -5.4778 | palace 5 3h history views kids steps season:4-10 | 18 | | = | Cross by causeway or boat, but not on Saturdays.
      Minack Theatre / Porthcurno | 50.0408 -5.6510 | landmark 4 2h30 views art beaches steps | 12 | | = | The stage is cut into the cliff above a white beach.
      Land's End | 50.0660 -5.7140 | viewpoint 3 1h30 views hiking | 0 | | = | Walk in along the cliffs from Sennen Cove.
      Kynance Cove / Lizard Peninsula | 49.9745 -5.2305 | beach 4 3h beaches views steps | 0 | | = | The sand appears only around low tide.
      Eden Project | 50.3619 -4.7447 | park 4 4h nature science kids step-free car:1h10 | 38 | | = | A rainforest grows under domes in a clay pit.
      Tintagel Castle / Tintagel | 50.6680 -4.7600 | ruins 3 2h30 history views steps car:1h30 | 19 | | = | A footbridge leaps to the headland of Arthurian legend.

  gb-glasgow:
    name: Glasgow
    at: 55.8610 -4.2520
    fame: 3
    summary: Scotland's largest city has free museums, live music and Loch Lomond close by.
    themes: city art nightlife food
    nights: 2
    months: 5-9
    highs: 7 8 10 13 16 18 20 19 17 13 9 7
    rain: 146 115 100 66 68 68 80 92 98 130 132 155
    room: 125
    airports: GLA EDI
    around: transit
    dishes: haggis, square sausage, chicken tikka masala
    eat: Finnieston, Merchant City, the West End
    dayTrips: gb-edinburgh
    sights: |
      Kelvingrove Art Gallery and Museum / Kelvingrove | 55.8686 -4.2906 | museum 5 2h art history indoor kids step-free | 0 | Mo-Th,Sa 10:00-17:00; Fr,Su 11:00-17:00 | = | Dalí's Christ hangs in the same building as a Spitfire.
      Glasgow Cathedral / Glasgow Necropolis | 55.8630 -4.2346 | religious 4 1h30 history architecture | | | = | Cross the bridge afterwards to the Victorian hilltop cemetery.
      University of Glasgow | 55.8716 -4.2884 | landmark 4 1h architecture history | 0 | | = | See the cloisters, then eat in Ashton Lane.
      Riverside Museum | 55.8652 -4.3062 | museum 4 1h45 science history indoor kids step-free | 0 | Mo-Th,Sa 10:00-17:00; Fr,Su 11:00-17:00 | = | Trams and engines fill Zaha Hadid's zigzag shed.
      Burrell Collection | 55.8308 -4.3075 | gallery 3 2h art nature indoor step-free | 0 | Mo-Th,Sa 10:00-17:00; Fr,Su 11:00-17:00 | = | Highland cattle graze in the park outside.
      Merchant City / George Square | 55.8595 -4.2460 | neighbourhood 3 1h30 architecture food nightlife evening | 0 | | = | Restaurants occupy the tobacco traders' warehouses.
      Loch Lomond / Luss / Loch Lomond and the Trossachs | 56.1010 -4.6370 | nature 4 4h nature views kids bus:1h | 30 | | Luss | Short cruises leave from the pier at Luss.
      The Kelpies / Falkirk Wheel | 56.0191 -3.7553 | landmark 3 2h art kids step-free train:50m | 14 | | = | Two steel horse heads stand thirty metres high by the canal.
      West Highland Way | 56.6600 -4.9200 | hike 3 7d hiking nature strenuous season:4-10 ends:gb-fort-william | 650 | | | Book beds early for the 154 kilometres to Fort William.
    stages: |
      West Highland Way | Drymen 56.066 -4.452, Rowardennan 56.150 -4.642, Inverarnan 56.329 -4.721, Tyndrum 56.435 -4.712, Kingshouse 56.651 -4.841, Kinlochleven 56.714 -4.962, Fort William 56.818 -5.111

  gb-inverness:
    name: Inverness
    at: 57.4785 -4.2250
    fame: 4
    summary: The Highland capital is the base for Loch Ness, Culloden and Speyside whisky.
    themes: nature history countryside
    nights: 2
    months: 5-9
    highs: 7 8 10 13 15 17 19 19 17 13 9 7
    rain: 82 62 52 40 56 62 60 66 62 78 68 74
    room: 155
    airports: INV EDI
    around: transit
    dishes: venison, Cullen skink, haggis
    sights: |
      Loch Ness / Loch Ness Cruise | 57.3370 -4.4300 | boat 5 2h nature views kids bus:30m | 32 | | | Boats scan the deep water with sonar on the way to the castle.
      Urquhart Castle | 57.3240 -4.4420 | ruins 4 1h30 history views kids steps | 14 | Mo-Su 09:30-16:30 | = | Reserve ahead for the ruin on the loch shore.
      Culloden Battlefield / Culloden | 57.4778 -4.0950 | museum 4 2h history step-free | 13 | | Battle of Culloden | The Jacobite rising ended on this moor in 1746.
      Clava Cairns | 57.4735 -4.0735 | ruins 3 35m history | 0 | | Clava cairn | Bronze Age tombs stand among beeches near Culloden.
      Inverness Castle and Ness Islands | 57.4763 -4.2255 | neighbourhood 3 1h30 views nature kids | 0 | | Inverness Castle | Follow the river upstream from the castle to wooded islets.
      Chanonry Point | 57.5740 -4.0930 | nature 3 1h30 wildlife kids car:30m | 0 | | = | Dolphins feed close to shore on a rising tide.
      Cawdor Castle | 57.5243 -3.9265 | palace 3 2h history nature car:30m season:5-9 | 17 | | = | The lived-in tower house has three gardens.
      Speyside Distilleries / Speyside / Malt Whisky Trail | 57.4540 -3.1290 | experience 4 4h food history tour:1h20 | 95 | | | Most distilleries around Dufftown need booking.
      Cairngorms National Park / Cairngorms / Aviemore / Loch Morlich | 57.1670 -3.7000 | nature 4 4h hiking nature wildlife kids bus:1h15 | 24 | | Loch Morlich | Pine forest trails circle a loch with a sandy beach.

  gb-fort-william:
    name: Fort William
    at: 56.8180 -5.1100
    fame: 3
    summary: A plain town well placed for Ben Nevis, Glencoe and the Glenfinnan steam train.
    themes: mountains hiking nature adventure
    nights: 2
    months: 5-9
    highs: 7 7 9 12 15 17 18 18 16 13 9 7
    rain: 280 205 185 110 105 100 120 140 160 215 230 260
    room: 155
    airports: GLA INV EDI
    around: car
    dishes: langoustines, venison, Cullen skink
    sights: |
      Glencoe / Glen Coe / Three Sisters of Glencoe | 56.6675 -4.9870 | nature 5 3h views hiking history | 0 | | Glen Coe | Stop beneath the Three Sisters and continue to Rannoch Moor.
      Glenfinnan Viaduct / Glenfinnan / Harry Potter Bridge | 56.8763 -5.4318 | landmark 5 1h45 views history kids steps | 0 | | = | Arrive well before the steam train is due.
      Jacobite Steam Train / The Jacobite / Hogwarts Express | 56.8207 -5.1050 | experience 4 6h views family kids season:5-10 | 70 | | Fort William railway station | Book months ahead for the return trip to Mallaig.
      Ben Nevis | 56.7969 -5.0036 | hike 4 8h hiking views strenuous season:6-9 | 0 | | = | Britain's highest summit is cold and usually in cloud.
      Steall Falls / Glen Nevis | 56.7705 -4.9795 | hike 4 2h30 hiking nature steps | 0 | | Steall Waterfall | A rocky gorge opens into a meadow below the falls.
      Nevis Range Gondola | 56.8520 -4.9990 | viewpoint 3 2h views kids | 28 | | | Short paths lead to viewpoints from the top station.
      Neptune's Staircase | 56.8465 -5.0940 | landmark 2 40m history kids | 0 | | = | Eight locks lift boats into the Caledonian Canal.

  gb-isle-of-skye:
    name: Isle of Skye / Skye / Portree / Île de Skye / Isola di Skye
    at: 57.4125 -6.1945
    fame: 4
    summary: Rock pinnacles and sea cliffs line single-track roads; book beds months ahead.
    themes: nature hiking island mountains
    nights: 3
    months: 5-9
    highs: 7 7 9 11 14 16 17 17 15 12 9 7
    rain: 230 175 160 100 90 90 110 135 160 205 215 225
    room: 210
    airports: INV GLA EDI
    around: car
    dishes: langoustines, scallops, Cullen skink
    sights: |
      Old Man of Storr / The Storr | 57.5070 -6.1830 | hike 5 2h30 hiking views strenuous morning | 0 | | The Storr | A steep made path climbs to the pinnacle.
      Quiraing | 57.6400 -6.2700 | hike 5 3h hiking views strenuous | 0 | | = | The narrow path through the landslip is unsafe in high wind.
      Fairy Pools | 57.2500 -6.2580 | hike 4 2h nature hiking kids steps | 0 | | = | Clear, cold pools step down from the Cuillin.
      Neist Point | 57.4235 -6.7880 | viewpoint 4 1h45 views steps evening | 0 | | = | The lighthouse stands below cliffs at the island's western tip.
      Eilean Donan Castle / Eilean Donan | 57.2740 -5.5161 | palace 4 1h30 history views steps season:2-12 | 13 | | Eilean Donan | The island castle stands beside the mainland road to Skye.
      Dunvegan Castle | 57.4485 -6.5900 | palace 3 2h history nature season:4-10 | 17 | | = | The MacLeods' seat also runs boats to a seal colony.
      Kilt Rock / Mealt Falls | 57.6105 -6.1725 | viewpoint 3 25m views step-free | 0 | | | A waterfall drops into the sea beside basalt columns.
      Fairy Glen Skye | 57.5835 -6.3260 | nature 3 1h nature kids steps | 0 | | | Miniature grassy cones cluster behind Uig.
      Talisker Distillery | 57.3025 -6.3565 | experience 3 1h15 food indoor | 25 | | Talisker distillery | Reserve a tour; drivers can take their samples away.
      Portree Harbour | 57.4115 -6.1915 | neighbourhood 3 1h food views evening | 0 | | Portree | Book dinner ahead in summer.
      Loch Coruisk | 57.2050 -6.1650 | boat 3 3h nature views wildlife steps season:4-10 | 38 | | = | Boats from Elgol land in the heart of the Cuillin.

  gb-oban:
    name: Oban
    at: 56.4140 -5.4725
    fame: 2
    summary: A seafood port with ferries to Mull, Iona and Staffa.
    themes: nature wildlife food
    nights: 2
    months: 5-9
    highs: 8 8 9 12 15 17 18 18 16 13 10 8
    rain: 200 150 140 88 80 88 105 125 135 185 185 195
    room: 150
    airports: GLA EDI
    around: transit
    dishes: oysters, langoustines, fish and chips
    sights: |
      Staffa and Fingal's Cave / Fingal's Cave / Staffa | 56.4315 -6.3415 | boat 5 2h nature wildlife steps tour:3h season:4-10 | 95 | | Fingal's Cave | Puffins nest above the basalt cave from May to July.
      Iona Abbey / Iona | 56.3350 -6.3915 | religious 4 3h history beaches tour:2h30 season:4-10 | 60 | | = | Two ferries and a bus across Mull reach Columba's island.
      Tobermory / Isle of Mull / Mull | 56.6225 -6.0680 | neighbourhood 4 3h views wildlife kids boat:1h50 | 24 | | Tobermory, Mull | Painted houses curve round Mull's main harbour.
      Oban Distillery | 56.4148 -5.4722 | experience 3 1h15 food indoor steps | 24 | | Oban distillery | The small distillery is wedged beneath the town's cliff.
      McCaig's Tower | 56.4157 -5.4690 | viewpoint 3 45m views steps evening | 0 | | = | The unfinished folly faces the islands.
      Kilchurn Castle | 56.4038 -5.0275 | ruins 3 1h history views car:40m | 0 | | = | The ruin is best seen from across Loch Awe.

  gb-ullapool:
    name: Ullapool
    at: 57.8960 -5.1600
    fame: 2
    summary: A white fishing village between the mountains of Wester Ross and Assynt.
    themes: nature hiking mountains
    nights: 2
    months: 5-9
    highs: 7 7 9 11 14 16 18 17 15 12 9 7
    rain: 175 140 125 80 70 70 75 95 115 150 160 170
    room: 145
    airports: INV
    around: car
    dishes: langoustines, smoked salmon, venison pie
    sights: |
      Corrieshalloch Gorge | 57.7560 -5.0230 | nature 4 1h nature views steps | 0 | | = | A swaying footbridge crosses above the waterfall.
      Stac Pollaidh | 58.0440 -5.2080 | hike 5 3h hiking views strenuous | 0 | | = | The ridge gives huge views; the true summit needs climbing.
      Achmelvich Beach | 58.1720 -5.3040 | beach 4 2h beaches kids | 0 | | Achmelvich | A narrow road ends at white sand.
      Ardvreck Castle | 58.1665 -4.9945 | ruins 3 35m history views | 0 | | = | A broken tower stands on Loch Assynt.
      Inverewe Garden | 57.7755 -5.5970 | park 3 2h nature car:1h15 season:4-10 | 16 | | = | The Gulf Stream lets exotic trees grow this far north.
      Bealach na Bà / Applecross | 57.4190 -5.7090 | viewpoint 4 2h views adventure car:2h20 season:4-10 | 0 | | | The single-track hairpins are unsuitable for large motorhomes.
      Summer Isles Cruise | 57.8945 -5.1585 | boat 3 3h wildlife views kids season:5-9 | 45 | | | Boats look for seals and sea eagles.

  gb-durness:
    name: Durness
    at: 58.5685 -4.7460
    fame: 2
    summary: A scattered village among empty beaches at Scotland's north-west corner.
    themes: nature beaches hiking
    nights: 1
    months: 5-9
    highs: 7 7 8 10 13 14 16 16 15 12 9 7
    rain: 145 120 110 75 65 68 75 90 110 140 150 145
    room: 135
    airports: INV
    around: car
    dishes: crab, lamb, Cullen skink
    sights: |
      Smoo Cave | 58.5635 -4.7200 | nature 5 1h nature kids steps | 0 | | = | A waterfall pours through the roof of a sea cave.
      Balnakeil Beach | 58.5800 -4.7670 | beach 4 2h beaches hiking kids | 0 | | Balnakeil | Dunes lead out to the cliffs of Faraid Head.
      Sango Sands | 58.5690 -4.7390 | beach 3 1h beaches views steps | 0 | | | A boardwalk viewpoint overlooks the village beach.
      Sandwood Bay | 58.5380 -5.0600 | hike 4 4h30 hiking beaches steps | 0 | | = | The beach is a walk of nearly seven kilometres each way.
      Cape Wrath | 58.6255 -4.9990 | viewpoint 3 1h views adventure tour:1h15 season:5-9 | 30 | | = | A small ferry and minibus run when weather and the firing range allow.

  gb-thurso:
    name: Thurso / Caithness
    at: 58.5945 -3.5220
    fame: 2
    summary: The mainland's northernmost town is the stop for John o' Groats and Orkney.
    themes: nature history surfing
    nights: 2
    months: 5-9
    highs: 6 7 8 10 12 14 16 16 15 12 9 7
    rain: 100 82 78 58 54 60 66 76 86 112 115 102
    room: 120
    airports: INV
    around: car
    dishes: haddock and chips, Caithness beef, crab
    sights: |
      John o' Groats | 58.6440 -3.0700 | landmark 4 40m views step-free | 0 | | = | The signpost marks the end of the road from Land's End.
      Duncansby Stacks / Duncansby Head | 58.6330 -3.0350 | nature 5 1h30 views wildlife steps | 0 | | Duncansby Head | Cross the field from the lighthouse to see the pointed stacks.
      Dunnet Head | 58.6713 -3.3760 | viewpoint 4 1h views wildlife | 0 | | | Puffins nest at the mainland's true northern point.
      Castle of Mey | 58.6472 -3.2245 | palace 3 1h45 history nature season:5-9 | 15 | | = | The Queen Mother's holiday home is kept as she left it.
      Skara Brae / Orkney / Ring of Brodgar | 59.0487 -3.3417 | ruins 4 5h history boat:2h season:4-10 | 95 | | = | Take the Scrabster ferry to Orkney's Neolithic village and stone circles.
      Dunrobin Castle | 57.9820 -3.9455 | palace 4 2h history nature kids car:1h30 season:4-10 | 16 | | = | The turreted house and its falconry break the drive to Inverness.

  gb-cardiff:
    name: Cardiff / Caerdydd
    at: 51.4800 -3.1780
    fame: 3
    summary: The Welsh capital has a castle at its centre and the Brecon Beacons an hour away.
    themes: city history nightlife
    nights: 2
    months: 5-9
    highs: 9 9 11 14 17 20 22 21 19 15 12 9
    rain: 127 93 85 72 78 74 84 105 86 129 131 140
    room: 115
    airports: BRS CWL LHR
    around: transit
    dishes: Welsh cakes, cawl, Welsh rarebit, Glamorgan sausages
    sights: |
      Cardiff Castle | 51.4822 -3.1812 | palace 5 2h history architecture kids steps | 16 | Mo-Su 10:00-17:00 | = | A Norman keep faces gilded Victorian apartments.
      St Fagans National Museum of History / St Fagans | 51.4870 -3.2725 | museum 5 3h30 history family kids | 0 | Mo-Su 10:00-16:00 | = | Buildings from all over Wales have been rebuilt in parkland.
      Cardiff Bay / Wales Millennium Centre | 51.4648 -3.1632 | neighbourhood 4 2h architecture food kids step-free | 0 | | Wales Millennium Centre | The old coal docks hold the parliament and opera house.
      National Museum Cardiff | 51.4858 -3.1773 | museum 3 1h45 art science indoor kids step-free | 0 | Tu-Su 10:00-16:00 | = | The Impressionist collection is unexpectedly good.
      Caerphilly Castle | 51.5761 -3.2203 | ruins 3 2h history kids steps train:20m | 20 | | = | Wales's largest castle has lakes and a leaning tower.
      Pen y Fan / Brecon Beacons / Bannau Brycheiniog | 51.8840 -3.4367 | hike 4 3h30 hiking views strenuous bus:1h30 | 14 | | = | A broad path climbs to the highest point in south Wales.
      Tintern Abbey / Wye Valley | 51.6970 -2.6770 | ruins 3 1h30 history architecture car:50m | 10 | | = | The roofless church stands beside the Wye.
      Rhossili Bay / Gower | 51.5690 -4.2910 | beach 3 4h beaches hiking steps car:1h30 | 0 | | Rhossili | Five kilometres of sand end at Worm's Head.

  gb-conwy:
    name: Conwy / Conway
    at: 53.2810 -3.8290
    fame: 3
    summary: A walled harbour town makes a base for Snowdonia and Edward I's castles.
    themes: history mountains hiking family
    nights: 3
    months: 5-9
    highs: 9 9 11 13 16 18 20 20 18 15 11 9
    rain: 88 70 60 54 54 56 56 68 74 102 105 115
    room: 135
    airports: MAN LPL
    around: car
    dishes: Conwy mussels, Welsh lamb, bara brith
    sights: |
      Conwy Castle | 53.2801 -3.8256 | ruins 5 2h history views kids steps | 13 | | = | Climb the towers, then walk the town walls for free.
      Snowdon / Yr Wyddfa / Mount Snowdon | 53.0685 -4.0762 | hike 5 6h hiking views strenuous season:4-10 | 0 | | = | Reserve parking at Pen-y-Pass or use the Sherpa bus.
      Snowdon Mountain Railway | 53.1163 -4.1195 | experience 4 2h30 views kids season:4-10 | 48 | | | Trains from Llanberis reach the summit from about mid-May.
      Caernarfon Castle | 53.1393 -4.2769 | ruins 4 2h history kids | 15 | | = | Its banded walls and angular towers face the Menai Strait.
      Portmeirion | 52.9135 -4.0990 | neighbourhood 4 3h architecture nature kids steps | 20 | | = | An Italianate fantasy village stands above a sandy estuary.
      Great Orme / Llandudno | 53.3330 -3.8550 | viewpoint 3 3h views family kids | 0 | | = | A Victorian tram climbs from the resort in the warmer months.
      Betws-y-Coed / Swallow Falls | 53.0930 -3.8020 | neighbourhood 3 2h nature hiking | 0 | | = | River walks start from the village bridge.
      Bodnant Garden | 53.2340 -3.8010 | park 3 2h30 nature | 18 | | = | The laburnum arch flowers in late May.
      Cwm Idwal | 53.1150 -4.0280 | hike 3 2h30 hiking nature kids steps | 0 | | = | A stone path circles a lake beneath dark cliffs.

  gb-tenby:
    name: Tenby / Pembrokeshire
    at: 51.6720 -4.7000
    fame: 2
    summary: A pastel harbour town on the Pembrokeshire coast path.
    themes: beaches hiking family wildlife
    nights: 3
    months: 5-9
    highs: 9 9 11 13 16 18 20 20 18 15 12 10
    rain: 120 90 82 72 66 70 78 92 88 135 140 135
    room: 130
    airports: CWL BRS
    around: car
    dishes: crab, laverbread, cawl
    sights: |
      Tenby Harbour and Castle Beach | 51.6718 -4.6955 | beach 5 3h beaches history kids daily | 0 | | Tenby | Low tide joins the beaches below the painted terraces.
      Barafundle Bay | 51.6180 -4.9030 | beach 4 3h beaches hiking steps | 0 | | = | Walk over the cliff from Stackpole Quay.
      Tenby South Beach | 51.6640 -4.7070 | beach 3 3h beaches kids season:5-9 | 0 | | | Dunes back two kilometres of sand.
      Caldey Island | 51.6380 -4.6860 | nature 3 3h nature history boat:20m season:4-10 | 18 | Mo-Sa 10:00-17:00 | = | Monks live on this wooded island.
      Pembroke Castle | 51.6770 -4.9205 | ruins 3 2h history kids steps | 11 | | = | Henry VII was born beside the great round keep.
      St Davids Cathedral / St Davids | 51.8820 -5.2685 | religious 4 2h30 history architecture car:1h | 0 | | = | It hides in a hollow in Britain's smallest city.
      Skomer Island / Skomer | 51.7370 -5.2950 | nature 4 5h wildlife hiking steps boat:1h15 season:4-8 | 44 | Tu-Su 10:00-17:00 | Skomer | Book landings early; the puffins leave in late July.

  gb-belfast:
    name: Belfast
    at: 54.5970 -5.9300
    fame: 3
    summary: The Titanic's birthplace tells its recent history on its walls.
    themes: history city nightlife
    nights: 2
    months: 5-9
    highs: 8 9 11 13 16 18 20 19 17 14 10 8
    rain: 88 70 71 60 60 69 74 85 70 96 102 93
    room: 135
    airports: BFS BHD DUB
    around: transit
    dishes: Ulster fry, champ, soda farls
    eat: the Cathedral Quarter
    dayTrips: gb-portrush
    sights: |
      Titanic Belfast / Titanic Museum | 54.6081 -5.9098 | museum 5 2h45 history indoor kids step-free | 25 | | = | The galleries stand at the head of the ship's slipway.
      Belfast Murals and Peace Wall / Black Cab Tour / Falls Road | 54.6010 -5.9560 | experience 5 1h45 history art | 35 | | | Taxi guides cover both the Falls and the Shankill.
      Belfast City Hall | 54.5965 -5.9301 | landmark 3 50m architecture history indoor step-free | 0 | | = | The ground-floor exhibition is free.
      Crumlin Road Gaol | 54.6090 -5.9425 | museum 3 1h30 history indoor | 15 | | HM Prison Crumlin Road | The Victorian prison was in use until 1996.
      St George's Market | 54.5960 -5.9220 | market 3 1h food indoor morning step-free | 0 | Fr 08:00-14:00; Sa 09:00-15:00; Su 10:00-15:00 | = | Come for a filled breakfast bap.
      Ulster Museum | 54.5823 -5.9353 | museum 3 2h history art indoor kids step-free | 0 | Tu-Su 10:00-17:00 | = | Armada gold is shown beside the Botanic Gardens.
      Cathedral Quarter Belfast | 54.6015 -5.9270 | neighbourhood 3 2h nightlife food evening | 0 | | Cathedral Quarter, Belfast | Pubs with live music fill the cobbled alleys.

  gb-portrush:
    name: Portrush / Causeway Coast / Antrim Coast
    at: 55.2050 -6.6540
    fame: 3
    summary: A seaside town beside the Giant's Causeway and the Antrim cliffs.
    themes: nature beaches hiking history
    nights: 2
    months: 5-9
    highs: 8 8 10 12 15 17 18 18 17 14 10 9
    rain: 105 82 76 60 62 70 82 90 84 108 115 115
    room: 140
    airports: BFS BHD
    around: car
    dishes: Ulster fry, seafood chowder, yellowman
    sights: |
      Giant's Causeway / Giants Causeway | 55.2408 -6.5117 | nature 5 2h30 nature hiking kids steps | 0 | | = | The stones are free; parking and the visitor centre are not.
      Carrick-a-Rede Rope Bridge / Carrick-a-Rede | 55.2395 -6.3325 | nature 4 1h30 adventure views steps season:3-10 | 16 | | = | Book a time; strong wind closes the crossing.
      Dunluce Castle | 55.2107 -6.5795 | ruins 4 1h history views steps | 6 | | = | The ruin occupies a crag joined on by a bridge.
      Old Bushmills Distillery / Bushmills | 55.2020 -6.5170 | experience 3 1h30 food indoor | 18 | | = | Tours of the working distillery end in a tasting.
      Dark Hedges | 55.1345 -6.3808 | nature 3 40m nature morning | 0 | | = | Storms have thinned this avenue of twisted beeches.
      Whiterocks Beach | 55.2065 -6.6130 | beach 3 1h30 beaches surfing kids | 0 | | | Chalk arches stand at the end of the sand.
      Derry City Walls / Derry / Londonderry | 54.9955 -7.3220 | landmark 4 3h history steps | 0 | | Derry city walls | The complete circuit overlooks the Bogside murals.

  gb-birmingham:
    name: Birmingham / Brum
    at: 52.4790 -1.9020
    fame: 2
    summary: Canals, workshops and curry houses mark England's great manufacturing city.
    themes: city food history family
    nights: 2
    months: 4-10 12
    highs: 7 8 10 13 17 19 22 21 18 14 10 7
    rain: 70 54 50 56 60 66 62 68 64 80 78 78
    room: 105
    airports: BHX
    around: transit
    dishes: balti, faggots and peas, pork scratchings
    sights: |
      Gas Street Basin and Brindleyplace | 52.4772 -1.9090 | neighbourhood 4 1h30 history food | 0 | | Gas Street Basin | Narrowboats moor beside pubs at the hub of the canals.
      Birmingham Museum and Art Gallery | 52.4803 -1.9037 | gallery 4 2h art history indoor step-free | 0 | We-Su 10:00-17:00 | = | It is known for the Pre-Raphaelites and the Staffordshire Hoard.
      Library of Birmingham | 52.4797 -1.9085 | landmark 3 1h architecture views step-free | 0 | Mo-Sa 11:00-17:00 | = | Roof gardens look across the city.
      Jewellery Quarter | 52.4870 -1.9120 | neighbourhood 3 2h history shopping | 0 | | = | Hundreds of jewellers still work in these streets.
      Cadbury World | 52.4290 -1.9310 | amusement 4 3h family food kids indoor step-free | 24 | | = | Book ahead for the chocolate exhibition at Bournville.
      Black Country Living Museum | 52.5205 -2.0755 | museum 5 4h history family kids | 26 | | = | The rebuilt industrial town was a set for Peaky Blinders.
      Bullring | 52.4775 -1.8940 | market 3 1h30 shopping indoor step-free | 0 | | Bull Ring, Birmingham | Old markets adjoin a store clad in silver discs.

  gb-newcastle:
    name: Newcastle / Newcastle upon Tyne / Newcastle-upon-Tyne
    at: 54.9720 -1.6130
    fame: 2
    summary: Bridges span a lively quayside within reach of Northumberland's castles.
    themes: city nightlife history
    nights: 2
    months: 5-9
    highs: 7 8 10 12 15 18 20 20 17 13 10 7
    rain: 52 45 42 50 46 65 62 68 54 62 75 60
    room: 105
    airports: NCL
    around: transit
    dishes: stottie, pease pudding, pan haggerty
    sights: |
      Newcastle Quayside / Tyne Bridge | 54.9690 -1.6040 | neighbourhood 5 1h30 architecture views step-free | 0 | | | Walk from the Tyne Bridge to the tilting Millennium Bridge.
      Baltic Centre for Contemporary Art | 54.9692 -1.5978 | gallery 3 1h30 art views indoor step-free | 0 | We-Su 10:00-18:00 | = | Kittiwakes nest on the old flour mill's ledges.
      Newcastle Castle | 54.9688 -1.6105 | landmark 3 1h history steps | 13 | | The Castle, Newcastle | The railway runs between the keep and its gatehouse.
      Grey Street and Grainger Market | 54.9728 -1.6135 | neighbourhood 4 1h30 architecture food | 0 | | | A curving classical street leads up to the covered market.
      Angel of the North | 54.9141 -1.5895 | landmark 4 40m art | 0 | | = | Antony Gormley's steel figure spreads its wings above the road.
      Beamish Museum / Beamish | 54.8820 -1.6585 | museum 5 5h history family kids | 33 | | Beamish Museum | Trams link a rebuilt town, pit village and farms.
      Tynemouth Priory and Longsands | 55.0177 -1.4180 | ruins 3 3h history beaches | 9 | | Tynemouth Castle and Priory | The Metro runs to the clifftop ruin and surf beach.
      Alnwick Castle | 55.4157 -1.7060 | palace 4 3h history kids car:50m season:4-10 | 22 | | = | It played Hogwarts in the first two Harry Potter films.
      Bamburgh Castle | 55.6090 -1.7100 | palace 4 3h history beaches steps car:1h10 season:2-10 | 19 | | = | The fortress stands over dunes facing the Farne Islands.

  gb-leeds:
    name: Leeds
    at: 53.7980 -1.5450
    fame: 2
    summary: Victorian arcades and mills make a base for Brontë country.
    themes: city nightlife history
    nights: 2
    months: 5-9
    highs: 7 8 10 13 16 19 21 21 18 14 10 7
    rain: 65 55 50 52 52 68 60 68 60 68 72 75
    room: 100
    airports: LBA MAN
    around: transit
    dishes: Yorkshire pudding, parkin, curry
    dayTrips: gb-york
    sights: |
      Royal Armouries | 53.7918 -1.5322 | museum 5 2h30 history kids indoor step-free | 0 | Tu-Su 10:00-17:00 | Royal Armouries Museum | The national arms collection includes armour for an elephant.
      Leeds Arcades and Corn Exchange | 53.7980 -1.5405 | neighbourhood 4 1h30 architecture shopping step-free | 0 | | | Mosaics and stained glass roof the shopping streets.
      Leeds Kirkgate Market | 53.7972 -1.5388 | market 3 1h food indoor step-free | 0 | Mo-Sa 08:00-17:00 | = | Marks and Spencer began here as a penny stall.
      Kirkstall Abbey | 53.8210 -1.6065 | ruins 3 1h30 history | 5 | | = | The Cistercian ruin stands almost to roof height.
      Saltaire / Salts Mill | 53.8385 -1.7880 | neighbourhood 4 3h history art | 0 | | Saltaire | The model village's mill shows work by David Hockney.
      Harewood House | 53.8968 -1.5275 | palace 3 3h history art season:4-10 | 22 | | = | Chippendale furnished the house and Capability Brown shaped its park.
      Brontë Parsonage Museum / Haworth | 53.8313 -1.9572 | museum 4 3h history steps bus:1h10 | 22 | We-Su 10:00-17:00 | Brontë Parsonage Museum | The sisters wrote here on the edge of the moor.

  gb-brighton:
    name: Brighton / Brighton and Hove
    at: 50.8220 -0.1400
    fame: 3
    summary: London's seaside has a Regency palace, a pier and late nights.
    themes: city beaches nightlife
    nights: 2
    months: 5-9
    highs: 8 8 11 13 17 19 21 21 19 15 12 9
    rain: 85 60 50 48 48 48 52 58 60 92 100 95
    room: 135
    airports: LGW LHR
    around: transit
    dishes: fish and chips, Brighton rock, Sussex sparkling wine
    sights: |
      Brighton Royal Pavilion | 50.8224 -0.1378 | palace 5 1h30 history architecture indoor | 20 | | Royal Pavilion | Indian domes hide George IV's Chinese interiors.
      Brighton Palace Pier / Brighton Pier | 50.8165 -0.1370 | amusement 4 1h30 family kids step-free | 2 | | Brighton Palace Pier | Arcades and fairground rides stand over the sea.
      The Lanes Brighton | 50.8218 -0.1410 | neighbourhood 4 1h30 shopping food | 0 | | The Lanes | Jewellers crowd the alleys of the old fishing town.
      North Laine | 50.8265 -0.1390 | neighbourhood 4 1h30 shopping food | 0 | | = | Come for record shops, vintage clothes and cafés.
      Brighton Beach | 50.8200 -0.1460 | beach 4 3h beaches kids season:5-9 | 0 | | | Bring shoes for the pebbles.
      Devil's Dyke Sussex | 50.885 -0.210 | hike 3 2h30 hiking views steps | 0 | | Devil's Dyke, Sussex | The chalk valley lies on the South Downs Way.

  gb-bristol:
    name: Bristol
    at: 51.4530 -2.5970
    fame: 2
    summary: Brunel's ship and bridge share the harbour city with Banksy's murals.
    themes: city art history nightlife
    nights: 2
    months: 5-9
    highs: 8 9 11 14 17 20 22 21 19 15 11 9
    rain: 82 58 55 50 58 56 60 70 62 88 90 90
    room: 120
    airports: BRS
    around: transit
    dishes: cider, pies, Cheddar
    dayTrips: gb-bath
    sights: |
      Clifton Suspension Bridge | 51.4549 -2.6279 | landmark 5 1h30 views architecture step-free | 0 | | = | Walk across the Avon Gorge, then explore Clifton village.
      SS Great Britain | 51.4492 -2.6084 | museum 5 2h30 history kids step-free | 23 | Tu-Su 10:00-16:30 | = | The iron liner rests in the dock where she was built.
      Bristol Harbourside and M Shed | 51.4475 -2.5985 | neighbourhood 4 2h history food step-free | 0 | | M Shed | Ferries link the quays and the city's history museum.
      Stokes Croft Street Art | 51.4630 -2.5897 | neighbourhood 3 1h30 art | 0 | | | Banksy's Mild Mild West is among the murals.
      St Nicholas Market Bristol | 51.4543 -2.5935 | market 3 1h food | 0 | Mo-Sa 09:30-17:00 | | Lunch stalls fill a glass arcade.
      Cheddar Gorge | 51.286 -2.760 | hike 4 3h hiking nature steps car:45m | 0 | | = | A clifftop path circles England's largest gorge.

areas:
  england:
    name: England / Angleterre / Inglaterra / Inghilterra
    months: 5-9
    stops: gb-london gb-bath gb-york gb-oxford gb-cotswolds gb-lake-district gb-cambridge gb-liverpool gb-st-ives gb-birmingham gb-newcastle gb-leeds gb-brighton gb-bristol

  scotland:
    name: Scotland / Schottland / Écosse / Escocia / Scozia
    months: 5-9
    stops: gb-edinburgh gb-isle-of-skye gb-inverness gb-fort-william gb-glasgow gb-oban

  wales:
    name: Wales / Cymru / Pays de Galles / Gales / Galles
    months: 5-9
    stops: gb-conwy gb-cardiff gb-tenby

  scottish-highlands:
    name: Scottish Highlands / Highlands / The Highlands / Highlands of Scotland
    months: 5-9
    stops: gb-isle-of-skye gb-inverness gb-fort-william gb-ullapool gb-oban

  north-coast-500:
    name: North Coast 500 / NC500 / NC 500
    months: 5-9
    by: car
    route: gb-inverness gb-thurso gb-durness gb-ullapool gb-inverness

  west-highland-line:
    name: West Highland Line
    by: train
    route: gb-glasgow gb-fort-william

  snowdonia:
    name: Snowdonia / Eryri / Snowdonia National Park / North Wales
    stops: gb-conwy

  cornwall:
    name: Cornwall / Cornouailles / Cornovaglia
    stops: gb-st-ives

  northern-ireland:
    name: Northern Ireland / Nordirland / Irlande du Nord / Irlanda del Norte
    months: 5-9
    stops: gb-belfast gb-portrush

  causeway-coastal-route:
    name: Causeway Coastal Route
    by: car
    route: gb-belfast gb-portrush

  northumberland:
    name: Northumberland
    stops: gb-newcastle

  yorkshire:
    name: Yorkshire
    stops: gb-york gb-leeds

links: |
  gb-london gb-edinburgh | train 4h25 | 85
  gb-london gb-edinburgh | night-train 7h30 | 210
  gb-london gb-inverness | night-train 11h30 | 240
  gb-london gb-fort-william | night-train 12h45 | 240
  gb-london gb-glasgow | train 4h35 | 85
  gb-london gb-york | train 1h55 | 58
  gb-london gb-bath | train 1h20 | 50
  gb-london gb-oxford | train 55m | 32
  gb-london gb-cambridge | train 50m | 30
  gb-london gb-cotswolds | train 1h55 | 45
  gb-london gb-manchester | train 2h10 | 62
  gb-london gb-liverpool | train 2h15 | 60
  gb-london gb-lake-district | train 3h40 | 80
  gb-london gb-cardiff | train 1h50 | 58
  gb-london gb-st-ives | train 5h30 | 90
  gb-london gb-conwy | train 3h20 | 72
  gb-london be-brussels | train 2h | 100
  gb-london nl-amsterdam | train 4h | 120
  gb-oxford gb-bath | train 1h20 | 30
  gb-oxford gb-cotswolds | car 50m
  gb-bath gb-cotswolds | car 1h25
  gb-bath gb-cardiff | train 1h10 | 26
  gb-bath gb-york | train 4h15 | 95
  gb-york gb-edinburgh | train 2h30 | 52
  gb-york gb-manchester | train 1h20 | 28
  gb-york gb-lake-district | car 2h20
  gb-manchester gb-liverpool | train 40m | 15
  gb-manchester gb-lake-district | train 2h10 | 32
  gb-lake-district gb-edinburgh | train 2h50 | 48
  gb-liverpool gb-conwy | car 1h15
  gb-cardiff gb-tenby | train 2h45 | 32
  gb-cardiff gb-conwy | car 4h10
  gb-tenby gb-conwy | car 4h
  gb-edinburgh gb-glasgow | train 50m | 19
  gb-edinburgh gb-inverness | train 3h35 | 45
  gb-edinburgh gb-fort-william | car 3h20
  gb-edinburgh gb-isle-of-skye | car 5h30
  gb-glasgow gb-fort-william | train 3h50 | 40
  gb-glasgow gb-fort-william | car 2h40
  gb-glasgow gb-oban | train 3h10 | 34
  gb-glasgow gb-isle-of-skye | bus 7h | 58
  gb-oban gb-fort-william | bus 1h30 | 16
  gb-fort-william gb-isle-of-skye | car 2h45
  gb-fort-william gb-isle-of-skye | bus 3h10 | 42
  gb-fort-william gb-inverness | bus 2h | 17
  gb-inverness gb-isle-of-skye | car 2h45
  gb-inverness gb-isle-of-skye | bus 3h15 | 35
  gb-inverness gb-thurso | car 2h40
  gb-thurso gb-durness | car 2h15
  gb-durness gb-ullapool | car 1h50
  gb-ullapool gb-inverness | car 1h20
  gb-ullapool gb-isle-of-skye | car 3h15
  gb-belfast gb-portrush | train 1h40 | 17
  gb-belfast gb-portrush | car 1h15
  gb-belfast ie-dublin | train 2h10 | 22
  gb-belfast gb-glasgow | ferry 5h45 | 48
  gb-belfast gb-liverpool | night-ferry 8h | 65
  gb-conwy ie-dublin | ferry 5h15 | 55
  gb-london gb-birmingham | train 1h20 | 40
  gb-birmingham gb-manchester | train 1h30 | 30
  gb-birmingham gb-oxford | train 1h10 | 28
  gb-newcastle gb-edinburgh | train 1h30 | 30
  gb-newcastle gb-york | train 1h | 28
  gb-newcastle gb-london | train 2h50 | 70
  gb-newcastle nl-amsterdam | night-ferry 16h | 120
  gb-leeds gb-york | train 25m | 12
  gb-leeds gb-manchester | train 55m | 18
  gb-leeds gb-london | train 2h15 | 55
  gb-london gb-brighton | train 1h | 24
  gb-bristol gb-bath | train 15m | 10
  gb-bristol gb-london | train 1h35 | 50
  gb-bristol gb-cardiff | train 50m | 17
