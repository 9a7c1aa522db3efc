currency: EUR
months: 4-10
stops: be-bruges be-brussels be-ghent be-antwerp

destinations:
  be-bruges:
    name: Bruges / Brugge / Brügge / Brujas
    at: 51.2087 3.2245
    fame: 4
    summary: A preserved medieval canal town that is at its best once day visitors leave.
    themes: history romance art food
    nights: 2
    months: 4-10
    highs: 7 7 11 14 17 20 22 22 19 15 10 7
    rain: 70 60 54 44 58 66 74 85 76 84 90 90
    room: 150
    airports: BRU CRL
    around: transit
    dishes: moules-frites, Flemish beef stew, shrimp croquettes, pralines
    dayTrips: be-ghent be-brussels
    sights: |
      Belfry of Bruges and the Markt / Belfort / Belfry of Bruges | 51.2082 3.2248 | viewpoint 5 1h10 history views strenuous | 15 | Mo-Su 10:00-18:00 | Belfry of Bruges | Book a slot for the 366 steps.
      Bruges Canal Boat Trip | 51.2072 3.2275 | experience 5 45m views family kids | 15 | Mar-Nov Mo-Su 10:00-18:00 | | All the jetties offer the same half-hour route.
      Basilica of the Holy Blood | 51.2082 3.2268 | religious 4 30m history architecture indoor steps | 0 | Mo-Su 10:00-17:00 | = | See both the bare lower chapel and the painted upper one.
      Church of Our Lady | 51.2047 3.2245 | religious 4 45m art history indoor | 9 | Mo-Sa 09:30-17:00; Su 13:30-17:00 | Church of Our Lady, Bruges | The ticket is for the section with Michelangelo's Madonna.
      Groeninge Museum | 51.2055 3.2267 | gallery 4 1h15 art indoor step-free | 15 | Mo,Tu,Th-Su 09:30-17:00 | Groeningemuseum | A small collection led by Van Eyck.
      Beguinage and Minnewater | 51.2012 3.2228 | park 3 50m history nature kids | 0 | Mo-Su 07:00-18:30 | | The white courtyard asks for silence; swans gather outside.
      De Halve Maan Brewery | 51.2025 3.2242 | experience 3 1h10 food indoor afternoon steps | 16 | | = | The tour has steep stairs and ends with a beer.
      Choco-Story Bruges | 51.2107 3.2263 | museum 2 1h food family indoor kids | 15 | Mo-Su 10:00-17:00 | | A praline demonstration and samples close the visit.
      Rozenhoedkaai | 51.2073 3.2281 | viewpoint 3 20m views kids evening | 0 | | | The best-known canal corner is loveliest at dusk.
      Ypres and Flanders Fields / Ypres / Flanders Fields / Menin Gate | 50.8521 2.8917 | landmark 4 6h history tour:1h | 95 | | Menin Gate | The Last Post sounds at the gate at eight every evening.
      St John's Hospital Bruges / Memling Museum | 51.2040 3.2240 | gallery 3 1h art history indoor | 15 | | Old St. John's Hospital | Memling's paintings remain in the medieval wards.

  be-brussels:
    name: Brussels / Bruxelles / Brussel / Brüssel / Bruselas
    at: 50.8467 4.3525
    fame: 4
    summary: A grand central square, Art Nouveau houses and very good beer, with quick trains across Belgium.
    themes: city food art history
    nights: 2
    months: 4-10
    highs: 6 7 11 15 18 21 23 23 20 15 10 7
    rain: 76 65 59 47 60 71 77 87 65 68 76 87
    room: 140
    airports: BRU CRL
    around: transit
    dishes: moules-frites, waffles, stoemp, pralines
    eat: Sainte-Catherine, Saint-Gilles, Châtelain
    stay: near the Grand-Place, Sablon, Sainte-Catherine
    dayTrips: be-bruges be-ghent be-antwerp
    sights: |
      Grand-Place / Grote Markt / Grand Place | 50.8467 4.3524 | landmark 5 45m history architecture kids | 0 | | = | Return after dark to see the guildhalls lit.
      Atomium | 50.8949 4.3415 | landmark 4 1h30 architecture views family indoor kids steps | 17 | Mo-Su 10:00-18:00 | = | Take metro line 6 to Heysel.
      Royal Museums of Fine Arts of Belgium | 50.8418 4.3579 | gallery 4 2h art indoor step-free | 13 | Tu-Fr 10:00-17:00; Sa,Su 11:00-18:00 | = | Head for the Bruegel room.
      Magritte Museum | 50.8425 4.359 | gallery 3 1h15 art indoor step-free | 13 | Tu-Fr 10:00-17:00; Sa,Su 11:00-18:00 | = | A combined ticket covers the old masters next door.
      Royal Saint-Hubert Galleries | 50.8478 4.355 | landmark 3 30m shopping architecture food indoor kids step-free | 0 | | = | Chocolate shops line this glass-roofed arcade.
      Manneken Pis | 50.845 4.35 | landmark 3 10m history kids | 0 | | = | The statue is tiny and often in costume.
      Horta Museum | 50.8242 4.3555 | museum 3 1h architecture art indoor steps | 14 | Tu-Fr 14:00-17:30; Sa,Su 11:00-17:30 | = | Reserve to visit the architect's own house.
      Museum of Natural Sciences | 50.837 4.3762 | museum 3 2h science family indoor kids step-free | 13 | Tu-Fr 09:30-17:00; Sa,Su 10:00-18:00 | | The herd of iguanodon skeletons is the highlight.
      Sainte-Catherine | 50.8507 4.3475 | neighbourhood 2 1h30 food nightlife evening | 0 | | | The old fish quays are the place for mussels and a beer.
      Belgian Comic Strip Center | 50.8510 4.3601 | museum 3 1h30 art indoor kids | 14 | Tu-Su 10:00-18:00 | = | Tintin and the Smurfs occupy a Horta warehouse.
      Parlamentarium / European Quarter | 50.8400 4.3745 | museum 3 1h30 history indoor step-free | 0 | | = | Bring identification for the European Parliament's visitor centre.
      Waterloo Battlefield / Lion's Mound | 50.6785 4.4047 | museum 3 3h history steps bus:1h | 30 | | Lion's Mound | An underground museum lies below the mound's 226 steps.
      Dinant Citadel / Dinant | 50.2615 4.9130 | landmark 3 4h history views train:1h40 | 42 | | Citadel of Dinant | A cable car rises from the Meuse at the edge of the Ardennes.

  be-ghent:
    name: Ghent / Gent / Gand / Gante
    at: 51.0540 3.7220
    fame: 3
    summary: A lived-in medieval city with a moated castle and Van Eyck's masterpiece.
    themes: history art food nightlife
    nights: 2
    months: 4-10
    highs: 7 8 11 15 18 21 23 23 20 15 10 7
    rain: 72 62 55 45 60 68 78 84 70 74 82 88
    room: 135
    airports: BRU CRL
    around: transit
    dishes: waterzooi, stoverij, cuberdons
    eat: Patershol
    dayTrips: be-bruges
    sights: |
      St Bavo's Cathedral / Ghent Altarpiece / Adoration of the Mystic Lamb | 51.0530 3.7272 | religious 5 1h30 art history indoor step-free | 16 | Mo-Sa 10:00-17:00; Su 13:00-17:00 | St Bavo's Cathedral, Ghent | Book a slot for the altarpiece; the nave is free.
      Gravensteen / Castle of the Counts | 51.0573 3.7207 | palace 5 1h30 history views kids steps | 15 | Mo-Su 10:00-18:00 | = | The audio guide is by a local comedian.
      Graslei and Korenlei / Graslei | 51.0548 3.7207 | neighbourhood 5 1h architecture views evening | 0 | | Graslei | See the lit guildhalls from St Michael's Bridge.
      Belfry of Ghent | 51.0537 3.7248 | viewpoint 3 50m views history steps | 13 | Mo-Su 10:00-18:00 | = | A lift covers most of the climb.
      Ghent Boat Trip | 51.0553 3.7203 | boat 3 50m views kids | 11 | | | Open boats pass beneath the castle walls.
      Patershol | 51.0585 3.7230 | neighbourhood 3 1h15 food history evening | 0 | | | Small restaurants fill the cobbled lanes.
      Ghent Museum of Fine Arts / MSK Ghent | 51.0382 3.7240 | gallery 3 1h30 art indoor step-free | 13 | | Museum of Fine Arts, Ghent | Two Bosch paintings lead a collection that shuts on Mondays.

  be-antwerp:
    name: Antwerp / Antwerpen / Anvers / Amberes / Anversa
    at: 51.2195 4.4020
    fame: 3
    summary: Rubens's port city is known for fashion, diamonds and a splendid station.
    themes: art city food nightlife
    nights: 2
    months: 4-10
    highs: 7 8 11 15 19 21 24 23 20 15 10 7
    rain: 70 62 55 43 58 75 82 85 74 72 78 88
    room: 125
    airports: BRU
    around: transit
    dishes: frites, moules, Antwerpse handjes
    eat: Het Zuid, Eilandje
    sights: |
      Antwerp Cathedral / Cathedral of Our Lady Antwerp | 51.2203 4.4015 | religious 5 1h art architecture indoor | 12 | Mo-Fr 10:00-17:00; Sa 10:00-15:00; Su 13:00-17:00 | Cathedral of Our Lady (Antwerp) | Four Rubens altarpieces hang in the Gothic church.
      Antwerp Central Station | 51.2172 4.4211 | landmark 4 30m architecture indoor step-free | 0 | | Antwerpen-Centraal railway station | The domed hall adjoins the diamond quarter.
      Antwerp Grote Markt | 51.2213 4.3997 | landmark 4 40m architecture history | 0 | | Grote Markt, Antwerp | Gilded guildhalls surround the Brabo fountain.
      Plantin-Moretus Museum | 51.2184 4.3980 | museum 4 1h30 history indoor steps | 12 | Tu-Su 10:00-17:00 | = | The world's oldest printing presses stand in the printer's house.
      KMSKA / Royal Museum of Fine Arts Antwerp | 51.2086 4.3947 | gallery 4 2h15 art indoor step-free | 20 | | Royal Museum of Fine Arts Antwerp | Flemish masters share the building with James Ensor.
      MAS / Museum aan de Stroom | 51.2290 4.4048 | museum 3 1h30 history views indoor step-free | 12 | Tu-Su 10:00-17:00 | Museum aan de Stroom | The escalators and roof terrace are free.
      Antwerp Zoo | 51.2165 4.4235 | zoo 2 3h family wildlife kids step-free | 33 | | = | The Victorian-era zoo is next to the station.

areas:
  flanders:
    name: Flanders / Vlaanderen / Flandern / Flandre
    stops: be-bruges be-ghent be-antwerp

links: |
  be-brussels be-bruges | train 1h | 17
  be-brussels be-ghent | train 35m | 11
  be-brussels be-antwerp | train 45m | 9
  be-bruges be-ghent | train 25m | 8
  be-ghent be-antwerp | train 55m | 11
  be-brussels lu-luxembourg | train 3h15 | 28
