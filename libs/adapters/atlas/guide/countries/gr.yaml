currency: EUR
months: 4-6 9-10
stops: gr-athens gr-santorini gr-naxos gr-mykonos gr-chania gr-meteora gr-nafplio gr-delphi gr-rhodes gr-thessaloniki

destinations:
  gr-athens:
    name: Athens / Athina / Athen / Athènes / Atenas / Atene
    at: 37.976 23.728
    fame: 5
    summary: The ancient sites cluster along one pedestrian route; see them early, as heat can close them at midday.
    themes: history city food nightlife
    nights: 3
    months: 3-6 9-11
    highs: 14 15 17 21 27 32 34 34 30 24 19 15
    rain: 55 45 45 28 18 10 8 5 20 45 70 75
    room: 120
    airports: ATH
    around: transit
    dishes: souvlaki, moussaka, spanakopita, loukoumades
    eat: Psyrri, Koukaki, Pangrati
    stay: Plaka, Koukaki, Monastiraki
    dayTrips: gr-delphi gr-hydra gr-nafplio
    sights: |
      Acropolis / Parthenon / Acropolis of Athens / Akropolis | 37.9715 23.7263 | ruins 5 2h15 history architecture views kids morning steps | 30 | Mo-Su 08:00-17:00 | Acropolis of Athens | Book a timed entry and wear grippy shoes; summer hours are longer.
      Acropolis Museum | 37.9684 23.7285 | museum 5 1h50 history art indoor kids step-free | 20 | Mo-Su 09:00-17:00 | = | The top floor lays out the Parthenon frieze at full size.
      Ancient Agora | 37.975 23.7225 | ruins 4 1h30 history kids | 20 | Mo-Su 08:00-17:00 | Ancient Agora of Athens | The Temple of Hephaestus is almost complete.
      National Archaeological Museum of Athens | 37.989 23.7326 | museum 5 2h30 history art indoor step-free | 20 | Mo,We-Su 08:30-15:30; Tu 13:00-20:00 | National Archaeological Museum, Athens | See the Mycenaean gold and the Antikythera mechanism.
      Plaka | 37.9725 23.7305 | neighbourhood 4 1h20 history food shopping kids | 0 | | = | Climb to the whitewashed lanes of Anafiotika.
      Monastiraki | 37.9763 23.725 | market 3 55m shopping food kids | 0 | | = | The flea market is largest on Sunday morning.
      Mount Lycabettus | 37.9819 23.7432 | viewpoint 4 1h20 views kids evening steps | 0 | | = | Walk up or pay for the funicular, which runs in a tunnel.
      Panathenaic Stadium | 37.9683 23.7411 | landmark 3 45m history family kids | 12 | Mo-Su 08:00-17:00 | = | Children can run on the 1896 Olympic track.
      Syntagma Square / Changing of the Guard | 37.9754 23.736 | landmark 3 25m history family kids step-free | 0 | | = | The guard changes hourly, with the full parade on Sundays at eleven.
      Temple of Olympian Zeus | 37.9693 23.7331 | ruins 3 30m history kids | 20 | Mo-Su 08:00-15:00 | Temple of Olympian Zeus, Athens | Much of it can be seen from Hadrian's Arch.
      National Garden | 37.973 23.7375 | park 2 45m nature family kids step-free | 0 | | National Garden, Athens | Shade, turtles and a playground, open in daylight.
      Philopappos Hill | 37.9674 23.7213 | viewpoint 3 1h views hiking kids evening steps | 0 | | Philopappos Monument | Pine paths lead to a level view of the Parthenon.
      Benaki Museum | 37.976 23.7404 | museum 3 1h30 history art indoor step-free | 12 | Mo,We-Sa 10:00-18:00; Su 10:00-16:00 | = | It carries Greek history on past antiquity.
      Museum of Cycladic Art | 37.9759 23.7423 | museum 3 1h10 art history indoor step-free | 12 | Mo,We-Sa 10:00-17:00; Su 11:00-17:00 | = | The marble figurines take up one well-lit floor.
      Varvakios Market | 37.9803 23.7265 | market 2 40m food indoor morning | 0 | Mo-Sa 07:00-15:00 | | The meat hall is not for the squeamish.
      Psyrri | 37.9785 23.724 | neighbourhood 3 1h40 nightlife food evening | 0 | | Psyri | Tavernas with live music surround Iroon Square.
      Roman Agora | 37.9743 23.7261 | ruins 2 30m history kids | 10 | Mo-Su 08:00-15:00 | = | The octagonal Tower of the Winds is the main sight.
      Kerameikos | 37.9783 23.7178 | ruins 2 55m history kids | 10 | Mo,We-Su 08:30-15:00 | = | Tortoises wander the ancient cemetery.
      Stavros Niarchos Cultural Center | 37.94 23.692 | park 2 1h40 architecture family views kids evening step-free | 0 | | Stavros Niarchos Foundation Cultural Center | A sloping park climbs to a free rooftop terrace.
      Lake Vouliagmeni | 37.8075 23.7856 | nature 2 2h30 beaches nature kids | 18 | | = | Mild mineral water allows swimming most of the year.
      Temple of Poseidon at Sounion / Cape Sounion / Sounion | 37.6502 24.0245 | ruins 4 1h30 history views afternoon tour:1h30 | 45 | Mo-Su 09:30-sunset | Temple of Poseidon, Sounion | The clifftop temple is busiest at sunset.
      Aegina and the Temple of Aphaia / Aegina | 37.7544 23.5333 | ruins 3 5h history beaches boat:1h15 | 40 | | Temple of Aphaia | The nearest island is known for its temple and pistachios.

  gr-santorini:
    name: Santorini / Thira / Santorin / Fira
    at: 36.417 25.432
    fame: 5
    summary: White villages on the rim of a flooded volcano; buses fan out from Fira, and cruise crowds peak at midday.
    themes: island romance wine beaches
    nights: 3
    months: 4-6 9-10
    highs: 14 15 16 19 23 27 29 29 26 23 19 16
    rain: 65 50 40 15 10 2 1 1 8 25 50 65
    room: 230
    airports: JTR
    around: transit
    dishes: tomatokeftedes, fava, white aubergine, grilled octopus
    stay: Fira, Imerovigli, Oia
    sights: |
      Oia Village / Oia / Oia Sunset | 36.4618 25.376 | neighbourhood 5 2h30 views architecture kids evening steps | 0 | | Oia, Greece | See the blue domes, then claim a place by the ruined castle an hour before sunset.
      Akrotiri Excavations / Ancient Akrotiri | 36.3514 25.4036 | ruins 5 1h40 history indoor kids morning step-free | 20 | | Akrotiri (prehistoric city) | A Bronze Age town buried by ash, now under one roof; winter hours are short.
      Fira to Oia Walk | 36.4235 25.4283 | nature 4 4h hiking views morning strenuous | 0 | | | Ten shadeless kilometres along the rim from Firostefani; take the bus back.
      Fira Caldera Lanes | 36.418 25.431 | neighbourhood 4 1h30 views food nightlife kids evening steps | 0 | | Fira | The cliff path is calmer once the cruise ships have left.
      Santorini Volcano Boat Trip / Nea Kameni | 36.4183 25.4275 | experience 4 3h30 nature views hiking kids morning steps | | Mo-Su 10:00-18:00 | | Boats leave the Old Port below the cable car; wear closed shoes for the crater.
      Museum of Prehistoric Thera | 36.4163 25.4326 | museum 3 1h history art indoor | 10 | Mo,We-Su 08:30-15:30 | = | Wall paintings and pottery from Akrotiri are shown here.
      Ancient Thera | 36.364 25.478 | ruins 3 1h40 history views hiking morning steps | 10 | Mo,Tu,Th-Su 08:30-15:30 | = | A windy ridge-top town at the end of the hairpins above Kamari.
      Pyrgos Kallistis | 36.3833 25.4495 | neighbourhood 4 1h15 architecture views kids steps | 0 | | = | Climb the lanes to the Venetian castle for a view of the whole island.
      Perissa Beach | 36.354 25.474 | beach 3 2h30 beaches family kids afternoon | 0 | | Perissa, Santorini | The black sand gets too hot for bare feet.
      Santo Wines | 36.3876 25.4367 | experience 3 1h15 food views afternoon | | | | Reserve a terrace table to taste Assyrtiko above the caldera.
      Ammoudi Bay | 36.46 25.3705 | neighbourhood 3 1h15 food views afternoon steps | 0 | | | Fish tavernas lie nearly 300 steps below Oia.
      Akrotiri Lighthouse | 36.3578 25.357 | viewpoint 2 40m views kids evening | 0 | | | A quieter sunset than Oia's, but you need a car or a taxi.
      Red Beach of Santorini | 36.3482 25.3945 | beach 3 1h beaches views steps | 0 | | Red Beach (Santorini) | Rocks fall here, so stay at the viewpoint or come by boat.
      Caldera Sunset Cruise | 36.4300 25.3900 | boat 4 5h views beaches afternoon season:4-10 | 130 | | | Catamarans stop for swims and serve dinner aboard.
      Kamari Beach | 36.3745 25.4855 | beach 3 3h beaches kids season:5-10 | 0 | | Kamari | Tavernas line a promenade behind the black pebbles.

  gr-mykonos:
    name: Mykonos / Míkonos
    at: 37.4455 25.3285
    fame: 5
    summary: A costly party island with a lovely white port and sacred Delos next door.
    themes: island nightlife beaches romance
    nights: 3
    months: 5-10
    highs: 14 14 16 19 22 26 28 28 26 22 19 15
    rain: 70 55 45 18 10 2 1 1 8 30 55 75
    room: 260
    airports: JMK
    around: transit
    dishes: kopanisti, louza, amygdalota
    stay: Mykonos Town, Ornos, Platis Gialos
    sights: |
      Little Venice of Mykonos / Mykonos Town | 37.4462 25.3258 | neighbourhood 5 2h30 views nightlife shopping evening | 0 | | | Balconies hang over the waves at the edge of the lanes.
      Delos | 37.4005 25.2675 | ruins 5 3h history steps morning boat:35m season:4-11 | 45 | | = | Apollo's island has no shade, so take the first boat.
      Mykonos Windmills | 37.4443 25.3259 | landmark 4 30m views kids | 0 | | = | The thatched row stands just above Little Venice.
      Panagia Paraportiani | 37.4471 25.3257 | religious 3 15m architecture | 0 | | Church of Panagia Paraportiani | Five chapels merge into one white mass.
      Paradise Beach of Mykonos | 37.4100 25.3565 | beach 4 4h nightlife beaches afternoon season:5-9 | 0 | | | The music starts in mid-afternoon.
      Elia Beach | 37.4225 25.3900 | beach 4 4h beaches daily season:5-10 | 0 | | | The long southern beach is sheltered from the north wind.
      Ornos Beach | 37.4228 25.3240 | beach 3 4h beaches kids daily season:5-10 | 0 | | | Calm shallows lie ten minutes from town by bus.
      Agios Sostis Beach | 37.4860 25.3600 | beach 3 3h beaches season:5-10 | 0 | | | It has neither sunbeds nor a bus.
      Ano Mera Monastery | 37.4475 25.3920 | religious 2 1h history | 2 | | Ano Mera | Panagia Tourliani stands beside the inland village's square.

  gr-naxos:
    name: Naxos
    at: 37.1040 25.3770
    fame: 4
    summary: The largest of the Cyclades has long shallow beaches and farming villages in the hills.
    themes: island beaches family food hiking
    nights: 4
    months: 5-10
    highs: 15 15 16 19 22 26 27 27 26 23 19 16
    rain: 70 58 45 18 10 3 1 2 8 35 55 70
    room: 110
    airports: JNX
    around: transit
    dishes: graviera, Naxos potatoes, rosto, kitron
    stay: Naxos Town, Agios Prokopios, Plaka
    sights: |
      Portara / Temple of Apollo on Naxos | 37.1102 25.3723 | ruins 5 45m history views steps evening | 0 | | | A marble doorway frames the sunset beside the port.
      Naxos Kastro | 37.1058 25.3772 | neighbourhood 4 1h45 history shopping steps | 0 | | | Covered lanes climb to Venetian mansions.
      Plaka Beach | 37.0480 25.3640 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Four kilometres of sand grow emptier to the south.
      Agios Prokopios Beach | 37.0745 25.3500 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Frequent buses reach its coarse sand and clear water.
      Agios Georgios Beach | 37.0970 25.3745 | beach 3 3h beaches surfing kids season:5-10 | 0 | | | The town beach is shallow enough for toddlers.
      Apeiranthos | 37.0720 25.5200 | neighbourhood 4 1h45 architecture food steps | 0 | | = | The mountain village is paved with marble.
      Halki Village | 37.0635 25.4830 | neighbourhood 3 1h15 food history | 0 | | | An old distillery makes citron liqueur here.
      Mount Zas | 37.0305 25.5025 | hike 3 3h30 hiking views strenuous | 0 | | | The easier path starts at Agia Marina chapel.
      Temple of Demeter at Sangri | 37.0292 25.4313 | ruins 3 50m history | 5 | | Temple of Sangri | A small marble temple stands among fields.

  gr-paros:
    name: Paros / Parikia
    at: 37.0850 25.1500
    fame: 4
    summary: The hub of the Cycladic ferries has two lively ports and many sandy bays.
    themes: island beaches nightlife romance
    nights: 3
    months: 5-10
    highs: 15 15 16 19 23 27 29 29 26 23 19 16
    rain: 75 60 45 18 10 2 1 1 8 35 55 75
    room: 150
    airports: PAS
    around: transit
    dishes: gouna, revithada, grilled octopus
    stay: Naoussa, Parikia
    sights: |
      Naoussa Harbour | 37.1245 25.2370 | neighbourhood 5 2h30 food nightlife evening | 0 | | Naousa, Paros | Tables crowd the quay beside a half-sunk fort.
      Kolymbithres Beach | 37.1295 25.2150 | beach 4 3h beaches kids daily season:5-10 | 0 | | | Smooth granite divides the sand into little coves.
      Parikia Old Town | 37.0840 25.1480 | neighbourhood 4 1h30 history shopping | 0 | | Parikia | The castle wall is built of ancient temple columns.
      Panagia Ekatontapiliani | 37.0848 25.1522 | religious 4 40m history architecture indoor | 0 | | = | Parts of the church date from the fourth century.
      Lefkes and the Byzantine Road | 37.0560 25.2080 | hike 4 2h30 hiking architecture steps | 0 | | | A marble path runs downhill to Prodromos.
      Antiparos | 37.0400 25.0830 | neighbourhood 4 5h beaches nature boat:30m | 16 | | | A bus goes on from the village to a deep cave.
      Golden Beach of Paros | 37.0090 25.2370 | beach 3 4h beaches surfing daily season:5-10 | 0 | | | Steady afternoon wind draws windsurfers.
      Santa Maria Beach on Paros | 37.1300 25.2780 | beach 3 4h beaches kids season:5-10 | 0 | | | Pale sand faces Naxos across the strait.

  gr-milos:
    name: Milos / Adamas
    at: 36.7255 24.4460
    fame: 3
    summary: A volcanic island of white, red and yellow cliffs, best seen from a boat.
    themes: island beaches nature romance
    nights: 3
    months: 5-10
    highs: 13 14 15 19 23 27 29 29 26 22 18 15
    rain: 75 55 48 20 12 2 1 1 8 38 60 80
    room: 155
    airports: MLO
    around: transit
    dishes: pitarakia, ladenia, watermelon pie
    stay: Adamas, Pollonia, Plaka
    sights: |
      Sarakiniko / Sarakiniko Beach | 36.7425 24.4585 | beach 5 2h30 beaches views steps morning | 0 | | Sarakiniko Beach | Bare white rock surrounds a narrow swimming inlet.
      Kleftiko | 36.6500 24.3320 | boat 5 7h beaches nature season:5-10 | 110 | | | Sailing trips anchor among white arches and caves.
      Plaka Kastro on Milos | 36.7455 24.4235 | viewpoint 4 1h30 views steps evening | 0 | | Plaka, Milos | Climb above the village for the sunset.
      Klima | 36.7345 24.4195 | neighbourhood 4 1h views architecture | 0 | | | Boathouses with painted doors stand at the waterline.
      Catacombs of Milos | 36.7375 24.4245 | ruins 3 1h15 history steps | 10 | | = | The Venus de Milo was found near these Christian tombs.
      Firiplaka Beach | 36.6660 24.4650 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Streaked cliffs shelter a long strip of sand.
      Paleochori Beach | 36.6745 24.5170 | beach 3 4h beaches daily season:5-10 | 0 | | | Volcanic vents warm patches of the seabed.

  gr-hydra:
    name: Hydra / Ydra
    at: 37.3495 23.4660
    fame: 3
    summary: A stone harbour town without cars, where mules carry the luggage.
    themes: island romance hiking
    nights: 2
    months: 4-10
    highs: 14 14 16 20 24 29 31 31 28 23 19 15
    rain: 55 45 42 22 14 6 4 5 18 45 65 70
    room: 160
    airports: ATH
    around: transit
    dishes: amygdalota, fried squid, grilled fish
    sights: |
      Hydra Harbour | 37.3503 23.4655 | neighbourhood 5 2h architecture views steps | 0 | | | Sea captains' mansions rise round the quay.
      Coast Path to Kamini and Vlychos | 37.3465 23.4550 | hike 4 2h30 hiking views beaches | 0 | | | Walk out past two hamlets and return by water taxi.
      Spilia Swimming Rocks | 37.3515 23.4630 | beach 3 2h beaches steps season:5-10 | 0 | | | Ladders lead into deep water below the cannon.
      Profitis Ilias Monastery on Hydra | 37.3360 23.4640 | hike 3 3h hiking views strenuous morning | 0 | | | A paved path zigzags up through pines.
      Lazaros Koundouriotis Mansion | 37.3492 23.4635 | museum 2 45m history indoor steps season:3-10 | 5 | | | The ochre house belonged to a backer of Greek independence.
      Bisti Beach | 37.2930 23.3600 | beach 3 4h beaches boat:35m season:6-9 | 20 | | | Boats run to this pine-fringed cove in summer.

  gr-chania:
    name: Chania / Hania / La Canée
    at: 35.5165 24.0180
    fame: 4
    summary: A Venetian harbour town is the base for western Crete's lagoons and gorges.
    themes: beaches history hiking food
    nights: 4
    months: 4-10
    highs: 15 15 17 20 25 29 31 31 28 24 20 17
    rain: 125 105 70 30 14 4 1 2 20 70 85 115
    room: 115
    airports: CHQ
    around: transit
    dishes: dakos, kalitsounia, bougatsa, lamb with stamnagathi
    eat: Splantzia, Nea Chora
    sights: |
      Chania Venetian Harbour / Chania Old Town | 35.5180 24.0175 | neighbourhood 5 2h30 history views food evening | 0 | | Chania Lighthouse | Walk the long sea wall to the lighthouse.
      Balos Lagoon / Balos / Balos Beach | 35.5810 23.5890 | beach 5 4h beaches nature steps boat:2h season:5-10 | 55 | | | Boats from Kissamos also call at Gramvousa's fort.
      Elafonisi / Elafonissi / Elafonisi Beach | 35.2710 23.5410 | beach 5 4h30 beaches kids bus:2h season:5-10 | 24 | | = | Wade across the lagoon to the pink-tinged sand.
      Samaria Gorge | 35.2710 23.9610 | hike 5 7h hiking nature strenuous tour:1h30 season:5-10 | 55 | | Samariá Gorge | Sixteen kilometres downhill end at a ferry; heat or rain closes it.
      Falassarna Beach | 35.4950 23.5790 | beach 4 4h beaches bus:1h20 season:5-10 | 18 | | Phalasarna | The broad western sands face the sunset.
      Seitan Limania | 35.5520 24.1935 | beach 3 2h30 beaches strenuous season:5-10 | 0 | | | A steep scramble drops to a narrow blue inlet.
      Agii Apostoli Beaches | 35.5135 23.9800 | beach 3 3h beaches kids daily season:5-10 | 0 | | | Sheltered sandy coves lie a short bus ride west.
      Chania Archaeological Museum | 35.5180 24.0385 | museum 3 1h20 history indoor step-free | 15 | | | Minoan finds fill a new building in Halepa.
      Agia Triada Monastery | 35.5607 24.1350 | religious 3 1h history architecture | 4 | | = | The monks sell their own oil and wine.

  gr-heraklion:
    name: Heraklion / Iraklio / Heraklio / Hersonissos
    at: 35.3390 25.1330
    fame: 4
    summary: Crete's working capital has the palace of Knossos and its treasures.
    themes: history food wine city
    nights: 2
    months: 4-10
    highs: 15 16 17 20 24 27 29 29 27 24 20 17
    rain: 90 68 50 25 14 3 1 1 16 55 65 85
    room: 100
    airports: HER
    around: transit
    dishes: dakos, snails with rosemary, bougatsa, antikristo lamb
    sights: |
      Knossos / Palace of Knossos | 35.2980 25.1631 | ruins 5 2h30 history kids steps morning | 20 | Mo-Su 08:30-17:00 | = | Book a slot, and take a guide to make sense of it.
      Heraklion Archaeological Museum | 35.3392 25.1373 | museum 5 2h history art indoor step-free | 20 | | = | The original Minoan frescoes are upstairs.
      Koules Fortress | 35.3446 25.1369 | landmark 3 50m history views | 10 | | = | The Venetian sea fort guards the old harbour.
      Lion Square and 1866 Street | 35.3391 25.1332 | neighbourhood 3 1h food shopping step-free | 0 | | | A market street begins near the Morosini fountain.
      Phaistos | 35.0513 24.8142 | ruins 3 1h30 history views steps car:1h | 15 | | = | This unrestored palace overlooks the Mesara plain.
      Matala Beach / Matala | 34.9945 24.7490 | beach 3 3h beaches history car:1h10 season:4-10 | 0 | | Matala, Crete | Hippies once lived in the cliff's Roman tombs.
      Archanes Wine Country | 35.2370 25.1600 | winery 3 3h wine food | 20 | | Archanes | Family estates pour Vidiano and Liatiko.
      Cretaquarium | 35.3325 25.2825 | zoo 2 1h30 family wildlife indoor kids step-free | 13 | | = | Mediterranean sharks and jellyfish make a cool break.

  gr-rethymno:
    name: Rethymno / Rethymnon
    at: 35.3690 24.4740
    fame: 3
    summary: Venetian doorways and minarets stand beside a long sandy beach.
    themes: beaches history family
    nights: 2
    months: 4-10
    highs: 15 16 17 20 24 28 30 30 27 24 20 17
    rain: 125 95 65 30 14 4 1 2 22 70 90 110
    room: 95
    airports: CHQ HER
    around: transit
    dishes: apaki, gamopilafo, kalitsounia
    sights: |
      Rethymno Old Town | 35.3700 24.4750 | neighbourhood 5 2h history food | 0 | | Rethymno | Lanes run from the Rimondi fountain to a tiny harbour.
      Fortezza of Rethymno | 35.3722 24.4710 | landmark 4 1h15 history views steps | 5 | | = | A domed mosque survives inside the Venetian fort.
      Arkadi Monastery | 35.3100 24.6290 | religious 4 1h15 history architecture | 4 | | = | Hundreds died here in the revolt of 1866.
      Preveli Palm Beach | 35.1525 24.4738 | beach 4 4h beaches nature steps bus:1h season:5-10 | 12 | | | A palm-lined river meets the Libyan Sea.
      Rethymno Beach | 35.3675 24.4900 | beach 3 4h beaches kids daily season:5-10 | 0 | | | Turtles nest along its eastern stretch.
      Lake Kournas | 35.3310 24.2760 | nature 2 2h nature kids | 0 | | = | Hire a pedalo on the freshwater lake.

  gr-agios-nikolaos:
    name: Agios Nikolaos / Elounda
    at: 35.1900 25.7170
    fame: 2
    summary: A relaxed resort on Mirabello Bay is the base for eastern Crete.
    themes: beaches history family
    nights: 3
    months: 5-10
    highs: 15 16 18 21 24 28 30 30 28 24 21 17
    rain: 90 70 50 22 12 2 1 1 15 50 65 90
    room: 125
    airports: HER
    around: transit
    dishes: dakos, xerotigana, grilled fish
    sights: |
      Spinalonga | 35.2975 25.7380 | ruins 5 2h history steps boat:45m season:4-10 | 35 | | = | The Venetian island fort was a leper colony until 1957.
      Lake Voulismeni | 35.1905 25.7172 | neighbourhood 4 1h views food evening | 0 | | = | Cafés ring a deep pool joined to the harbour.
      Voulisma Beach | 35.1255 25.7420 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Pale sand and shallow water lie below Istro.
      Kritsa and Panagia Kera | 35.1567 25.6552 | religious 3 2h art history | 5 | | | Byzantine frescoes cover a small church below the village.
      Lasithi Plateau | 35.1800 25.4700 | nature 3 3h nature views car:1h | 0 | | = | Orchards and old wind pumps fill a mountain basin.
      Vai Palm Beach / Vai | 35.2545 26.2650 | beach 3 3h beaches nature car:1h40 season:5-10 | 0 | | Vai (Crete) | A native palm forest reaches the sand.

  gr-rhodes:
    name: Rhodes / Rodos / Rhodos / Rodi / Rodas / Faliraki
    at: 36.4440 28.2260
    fame: 4
    summary: The Knights' walled city stands at the tip of a sunny island of beaches.
    themes: island history beaches family
    nights: 4
    months: 4-10
    highs: 15 15 17 20 24 28 31 31 28 25 20 17
    rain: 140 100 65 30 15 2 0 0 8 55 100 150
    room: 110
    airports: RHO
    around: transit
    dishes: pitaroudia, melekouni, Symi shrimps
    stay: the Old Town, Lindos
    sights: |
      Rhodes Old Town / Street of the Knights | 36.4450 28.2260 | neighbourhood 5 2h30 history architecture | 0 | | Medieval City of Rhodes | Leave the shopping streets for the quiet southern lanes.
      Palace of the Grand Master | 36.4457 28.2241 | palace 4 1h30 history indoor steps | 20 | | Palace of the Grand Master of the Knights of Rhodes | Its floors are laid with ancient mosaics from Kos.
      Acropolis of Lindos / Lindos | 36.0913 28.0885 | ruins 5 4h history views steps morning bus:1h20 | 32 | | Lindos | Climb early, then swim in St Paul's Bay.
      Symi | 36.6165 27.8390 | neighbourhood 4 5h architecture views boat:1h20 season:4-10 | 40 | | | Ochre mansions rise round the island's harbour.
      Anthony Quinn Bay | 36.3210 28.2080 | beach 4 3h beaches diving steps season:5-10 | 0 | | | The rocky cove is good for snorkelling.
      Tsambika Beach | 36.2290 28.1490 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Soft sand lies under a hilltop chapel.
      Elli Beach | 36.4550 28.2245 | beach 3 3h beaches daily season:5-10 | 0 | | | The town beach has a diving platform offshore.
      Kallithea Springs | 36.3780 28.2380 | beach 3 2h30 architecture beaches | 5 | | | An Italian spa pavilion overlooks a swimming cove.
      Valley of the Butterflies | 36.3370 28.0620 | nature 3 1h45 wildlife kids steps season:6-9 | 6 | | | Tiger moths gather along a shaded stream.
      Mandraki Harbour | 36.4505 28.2265 | landmark 3 40m views history step-free | 0 | | | Bronze deer stand where legend puts the Colossus.

  gr-kos:
    name: Kos
    at: 36.8930 27.2880
    fame: 3
    summary: The island of Hippocrates is flat enough to cycle and edged with sand.
    themes: island beaches family history
    nights: 4
    months: 5-10
    highs: 14 15 16 20 24 28 31 31 28 24 19 16
    rain: 120 90 65 30 14 2 0 0 8 45 90 130
    room: 95
    airports: KGS
    around: transit
    dishes: krasotyri, pitaridia, katimeria
    dayTrips: tr-bodrum
    sights: |
      Asklepieion of Kos | 36.8757 27.2570 | ruins 5 1h30 history views steps | 15 | | | The healing sanctuary climbs three terraces.
      Kos Agora and Tree of Hippocrates | 36.8942 27.2907 | ruins 4 1h15 history | 0 | | Tree of Hippocrates | Ruins lie open between the harbour and the bars.
      Nisyros Volcano / Nisyros | 36.5790 27.1675 | nature 4 4h nature boat:1h30 season:4-10 | 45 | | Nisyros | You can walk on the steaming crater floor.
      Tigaki Beach | 36.8900 27.1850 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Shallow water runs a long way out.
      Agios Stefanos Beach on Kos | 36.7465 26.9880 | beach 4 4h beaches history season:5-10 | 0 | | | Basilica ruins face an islet with a chapel.
      Therma Beach | 36.8455 27.3170 | spa 3 2h wellness beaches steps | 0 | | | A hot spring fills a ring of boulders in the sea.
      Zia | 36.8450 27.2050 | viewpoint 3 2h views food evening | 0 | | | Taverna terraces in this hill village face the sunset.

  gr-corfu:
    name: Corfu / Kerkyra / Korfu / Corfou
    at: 39.6240 19.9210
    fame: 4
    summary: A green island with a Venetian capital and coves below olive-covered hills.
    themes: island beaches history family
    nights: 4
    months: 5-10
    highs: 14 14 16 19 24 28 31 32 28 23 19 15
    rain: 135 125 95 65 37 14 8 19 80 140 185 180
    room: 115
    airports: CFU
    around: transit
    dishes: pastitsada, sofrito, bourdeto, kumquat liqueur
    sights: |
      Corfu Old Town / Liston | 39.6245 19.9230 | neighbourhood 5 2h30 history architecture food | 0 | | Corfu (city) | Arcaded cafés face a cricket pitch.
      Paleokastritsa | 39.6725 19.7020 | beach 5 4h beaches views kids daily | 0 | | Palaiokastritsa | A monastery stands above a string of cold, clear bays.
      Old Fortress of Corfu | 39.6232 19.9290 | landmark 4 1h30 history views steps | 10 | | Old Fortress, Corfu | Climb to the lighthouse for a view of Albania.
      Canal d'Amour / Sidari | 39.7975 19.6980 | beach 3 2h30 beaches views steps season:5-10 | 0 | | | The sea has cut channels into yellow sandstone.
      Kanoni and Vlacherna Monastery / Mouse Island | 39.5895 19.9180 | viewpoint 3 1h15 views kids | 0 | | | Planes land just above the islet chapel.
      Achilleion | 39.5625 19.9042 | palace 3 1h15 history views | 10 | | Achilleion (Corfu) | Restoration may limit visits to Empress Elisabeth's gardens.
      Paxos and Antipaxos / Paxos | 39.1970 20.1860 | boat 4 5h beaches nature boat:2h season:5-10 | 50 | | | Day boats visit sea caves and the port of Gaios.
      Glyfada Beach on Corfu | 39.5930 19.8080 | beach 3 4h beaches kids daily season:5-10 | 0 | | | Golden sand lies below wooded cliffs.
      Kassiopi | 39.7890 19.9220 | neighbourhood 3 3h beaches food | 0 | | = | Pebble coves ring the fishing port's headland.

  gr-zakynthos:
    name: Zakynthos / Zante
    at: 37.7850 20.8980
    fame: 3
    summary: White cliffs line the west coast, and turtles nest on the southern sands.
    themes: island beaches nightlife wildlife
    nights: 4
    months: 5-10
    highs: 14 15 16 19 24 28 31 31 28 23 19 16
    rain: 130 110 80 45 20 7 4 9 40 120 160 165
    room: 105
    airports: ZTH
    around: car
    dishes: rabbit stifado, ladotyri, mandolato
    sights: |
      Navagio / Shipwreck Beach / Navagio Beach | 37.8594 20.6249 | viewpoint 5 2h views nature afternoon | 0 | | Navagio Beach | Landing has been banned, so look from the cliff or a boat.
      Blue Caves of Zakynthos | 37.9320 20.7040 | boat 5 1h30 nature beaches morning season:4-10 | 20 | | | Small boats enter the arches below Cape Skinari.
      Gerakas Beach | 37.7060 20.9870 | beach 4 4h beaches wildlife kids daily season:5-10 | 0 | | | It closes before dusk for the nesting turtles.
      Marathonisi and Keri Caves / Turtle Island | 37.6860 20.8680 | boat 4 3h wildlife beaches kids season:5-10 | 35 | | | Choose a boat that keeps its distance from turtles.
      Porto Limnionas | 37.7400 20.7010 | beach 3 3h beaches diving steps season:5-10 | 0 | | | Swim from rocks in a deep, narrow inlet.
      Tsilivi Beach | 37.8170 20.8690 | beach 3 4h beaches kids daily season:5-10 | 0 | | | The shallow resort beach suits families.
      Bochali Viewpoint | 37.7925 20.8950 | viewpoint 3 1h views evening | 0 | | | Café terraces overlook the town and port.

  gr-kefalonia:
    name: Kefalonia / Cephalonia / Argostoli / Cefalonia
    at: 38.1770 20.4890
    fame: 3
    summary: A large, mountainous island of white bays, caves and small harbours.
    themes: island beaches nature romance
    nights: 4
    months: 5-10
    highs: 14 14 16 19 23 27 30 30 27 23 19 15
    rain: 110 100 70 48 20 9 5 10 40 105 145 140
    room: 115
    airports: EFL
    around: car
    dishes: Kefalonian meat pie, aliada, riganada
    sights: |
      Myrtos Beach | 38.3425 20.5360 | beach 5 3h beaches views season:5-10 | 0 | | = | The white pebbles shelve steeply, and waves can be strong.
      Melissani Cave / Melissani Lake | 38.2570 20.6235 | nature 5 1h nature kids season:4-10 | 10 | | = | Sunlight reaches the underground lake around noon.
      Assos Village | 38.3785 20.5400 | neighbourhood 4 2h30 views history | 0 | | | Painted houses sit on an isthmus below a Venetian fort.
      Fiskardo | 38.4590 20.5765 | neighbourhood 4 2h30 food architecture | 0 | | = | This harbour escaped the earthquake of 1953.
      Antisamos Beach | 38.2610 20.6740 | beach 4 4h beaches daily season:5-10 | 0 | | | Green hills enclose a calm pebble bay.
      Xi Beach | 38.1600 20.4130 | beach 3 4h beaches kids season:5-10 | 0 | | = | Red sand lies under grey clay cliffs.
      Argostoli Harbour | 38.1765 20.4920 | neighbourhood 3 1h wildlife kids step-free morning | 0 | | Argostoli | Turtles follow the fishing boats to the quay.
      Ithaca | 38.3650 20.7190 | boat 3 5h views history boat:1h30 season:5-10 | 50 | | | Day boats call at Vathy and Kioni on Odysseus's island.

  gr-nafplio:
    name: Nafplio / Nafplion / Nauplia
    at: 37.5660 22.7980
    fame: 3
    summary: Greece's first capital is a graceful seaside base for Mycenae and Epidaurus.
    themes: history romance beaches
    nights: 2
    months: 3-11
    highs: 14 15 17 21 26 31 34 33 29 24 19 15
    rain: 65 55 50 30 20 9 9 12 25 50 80 75
    room: 100
    airports: ATH
    around: transit
    dishes: gogges, bogana lamb, orange pie
    sights: |
      Mycenae | 37.7308 22.7561 | ruins 5 2h30 history steps morning | 20 | | = | The ticket includes the great beehive tomb down the road.
      Theatre of Epidaurus / Epidaurus | 37.5960 23.0792 | ruins 5 2h history architecture steps kids | 20 | | Ancient Theatre of Epidaurus | Plays are staged here on summer weekends.
      Palamidi Fortress | 37.5615 22.8045 | landmark 4 2h history views steps | 20 | | Palamidi | Take a taxi up and the long staircase down.
      Nafplio Old Town | 37.5660 22.7962 | neighbourhood 4 1h45 architecture food evening | 0 | | Nafplio | Neoclassical streets meet at a marble square.
      Bourtzi Castle | 37.5697 22.7905 | landmark 3 1h history views | 12 | | | Small boats cross to the harbour fort.
      Karathona Beach | 37.5430 22.8200 | beach 3 3h beaches kids season:5-10 | 0 | | | A level coast path leads there from Arvanitia.
      Ancient Corinth | 37.9058 22.8790 | ruins 3 2h history car:50m | 15 | | = | The Temple of Apollo stands below a huge hill fort.
      Corinth Canal | 37.9270 22.9945 | landmark 3 30m views kids car:55m | 0 | | = | Stop on the old bridge on the way from Athens.

  gr-olympia:
    name: Olympia / Ancient Olympia
    at: 37.6440 21.6250
    fame: 3
    summary: A village beside the wooded sanctuary where the Olympic Games began.
    themes: history countryside
    nights: 1
    months: 3-6 9-11
    highs: 14 15 17 21 26 30 33 33 29 25 19 15
    rain: 125 105 75 55 28 10 6 14 45 110 170 160
    room: 75
    airports: KLX ATH
    around: transit
    dishes: roast pork, kagianas, diples
    sights: |
      Sanctuary of Olympia / Temple of Zeus at Olympia | 37.6380 21.6300 | ruins 5 2h30 history kids morning | 20 | | Olympia, Greece | You can run from the stadium's original starting line.
      Archaeological Museum of Olympia | 37.6434 21.6295 | museum 5 1h30 history art indoor step-free | 0 | | = | The site ticket covers the pediments and Praxiteles's Hermes.
      Museum of the Ancient Olympic Games | 37.6412 21.6250 | museum 2 45m history indoor | 0 | | | Discuses and jumping weights explain the contests.
      Temple of Apollo at Bassae | 37.4297 21.9003 | ruins 3 1h history architecture car:1h30 | 10 | | Bassae | The remote mountain temple stands under a protective tent.

  gr-monemvasia:
    name: Monemvasia
    at: 36.6870 23.0550
    fame: 2
    summary: A walled Byzantine town hides on the seaward side of a great rock.
    themes: history romance beaches
    nights: 2
    months: 4-10
    highs: 15 15 17 20 24 29 31 31 28 24 20 16
    rain: 85 65 50 25 12 4 2 4 20 60 90 100
    room: 120
    airports: KLX ATH
    around: car
    dishes: saiti, amygdalota, Malvasia wine
    sights: |
      Monemvasia Lower Town | 36.6868 23.0560 | neighbourhood 5 2h history architecture steps | 0 | | Monemvasia | One gate leads into the car-free cobbled lanes.
      Monemvasia Upper Town | 36.6890 23.0545 | ruins 4 1h30 views history strenuous morning | 0 | | | The church of Agia Sofia stands at the cliff's edge.
      Mystras | 37.0730 22.3680 | ruins 5 3h30 history art strenuous car:1h30 | 20 | | = | Frescoed churches fill a deserted hillside city near Sparta.
      Simos Beach / Elafonisos | 36.4680 22.9780 | beach 4 4h beaches kids car:1h30 season:5-10 | 0 | | | A short car ferry leads to twin bays of dunes.
      Diros Caves / Mani | 36.6385 22.3805 | nature 3 1h30 nature kids car:1h45 | 15 | | | Punts glide through flooded caverns on the Mani coast.

  gr-delphi:
    name: Delphi / Delfi / Delphes
    at: 38.4795 22.4935
    fame: 4
    summary: The oracle's sanctuary climbs Mount Parnassus above a valley of olives.
    themes: history mountains
    nights: 1
    months: 3-11
    highs: 10 11 14 18 24 28 31 31 27 21 16 11
    rain: 85 80 65 48 35 20 14 15 32 70 95 105
    room: 75
    airports: ATH
    around: transit
    dishes: formaela cheese, kontosouvli, Amfissa olives
    sights: |
      Sanctuary of Apollo at Delphi / Oracle of Delphi / Ancient Delphi | 38.4823 22.5012 | ruins 5 2h30 history views steps morning | 20 | | Delphi | The Sacred Way climbs past the temple to a stadium.
      Delphi Archaeological Museum | 38.4802 22.4998 | museum 5 1h15 art history indoor step-free | 0 | | = | The site ticket covers it and its bronze Charioteer.
      Tholos of Delphi | 38.4801 22.5079 | ruins 4 40m history steps | 0 | | = | The round temple lies below the road to the east.
      Arachova | 38.4795 22.5845 | neighbourhood 3 1h30 food views steps | 0 | | = | The stone ski village is busiest on winter weekends.
      Hosios Loukas | 38.3950 22.7465 | religious 4 1h15 art history car:40m | 10 | | = | The monastery keeps its eleventh-century gold mosaics.

  gr-meteora:
    name: Meteora / Kalabaka / Kalambaka / Kastraki / Météores
    at: 39.7070 21.6270
    fame: 4
    summary: Six monasteries stand on rock pillars, each closing on a different day.
    themes: history nature hiking
    nights: 2
    months: 4-6 9-11
    highs: 9 12 16 20 26 31 33 33 28 22 15 10
    rain: 75 75 65 60 55 25 20 20 40 85 95 100
    room: 80
    airports: SKG ATH
    around: transit
    dishes: spetsofai, grilled lamb, spatoula
    stay: Kastraki, Kalabaka
    sights: |
      Great Meteoron Monastery / Meteora Monasteries | 39.7262 21.6265 | religious 5 1h30 history art views steps morning | 5 | Mo,We-Su 09:30-15:00 | Monastery of Great Meteoron | Women need long skirts, and all monasteries close more in winter.
      Varlaam Monastery | 39.7250 21.6300 | religious 5 1h history art steps | 5 | Mo-Th,Sa,Su 09:00-15:00 | Monastery of Varlaam | The old winch tower still has its net.
      Roussanou Monastery | 39.7215 21.6320 | religious 4 45m history views steps | 5 | Mo,Tu,Th-Su 10:00-14:00 | Monastery of Rousanou | The convent covers the whole top of its pillar.
      Holy Trinity Monastery of Meteora | 39.7133 21.6357 | religious 4 1h15 views history strenuous | 5 | Mo-We,Fr-Su 10:00-16:00 | Monastery of the Holy Trinity, Meteora | Steps cut in the rock keep the crowds away.
      St Stephen's Monastery of Meteora | 39.7095 21.6385 | religious 3 45m history views | 5 | Tu-Su 09:30-13:00,15:30-17:00 | | A level bridge makes this the easiest to enter.
      Meteora Sunset Rock | 39.7200 21.6350 | viewpoint 4 1h views evening | 0 | | | Several monasteries line up against the light.
      Kastraki Monks' Trails | 39.7210 21.6220 | hike 3 3h30 hiking nature strenuous | 0 | | | Old paths climb through woods between the pillars.

  gr-thessaloniki:
    name: Thessaloniki / Salonica / Saloniki / Salonicco / Thessalonica
    at: 40.6325 22.9410
    fame: 3
    summary: Greece's second city has Byzantine churches, a long waterfront and very good food.
    themes: city food history nightlife
    nights: 2
    months: 4-6 9-11
    highs: 10 12 15 19 25 30 32 32 27 21 16 11
    rain: 38 35 38 38 45 30 25 20 35 45 52 55
    room: 90
    airports: SKG
    around: transit
    dishes: bougatsa, gyros, soutzoukakia, trigona
    eat: Ladadika, Kapani, Ano Poli
    dayTrips: gr-halkidiki
    sights: |
      White Tower of Thessaloniki | 40.6264 22.9484 | landmark 5 1h history views steps | 10 | | = | Join the evening walk along the waterfront afterwards.
      Ano Poli | 40.6410 22.9590 | neighbourhood 4 2h views history steps evening | 0 | | | Ottoman houses lie beneath the Byzantine walls.
      Rotunda and Arch of Galerius | 40.6333 22.9529 | ruins 4 50m history art | 10 | | Arch of Galerius and Rotunda | The Roman dome keeps fragments of gold mosaic.
      Hagios Demetrios | 40.6388 22.9478 | religious 4 40m history indoor | 0 | | = | The crypt is part of a Roman bath.
      Archaeological Museum of Thessaloniki | 40.6250 22.9540 | museum 4 1h30 history indoor step-free | 10 | | = | The Macedonian gold wreaths are the highlight.
      Aristotelous Square and Kapani Market | 40.6340 22.9420 | market 3 1h15 food step-free morning | 0 | | Aristotelous Square | Stalls fill the lanes beside the main square.
      Ladadika | 40.6350 22.9365 | neighbourhood 3 2h food nightlife evening | 0 | | = | Oil warehouses by the port have become tavernas.
      Royal Tombs of Vergina / Vergina | 40.4875 22.3200 | ruins 4 2h history indoor tour:1h10 | 60 | | Vergina | The gold of the Macedonian kings is shown inside their mound.
      Mount Olympus | 40.0830 22.4060 | hike 4 5h hiking nature strenuous tour:1h45 season:5-10 | 60 | | Mount Olympus | Day walks start at Prionia; the summit takes two days.

  gr-lefkada:
    name: Lefkada / Lefkas / Leucade / Nidri
    at: 38.8310 20.7060
    fame: 3
    summary: White cliffs and milky blue water are reached by a bridge from the mainland.
    themes: beaches island nature
    nights: 5
    months: 5-10
    highs: 14 14 16 19 23 27 30 30 27 23 19 15
    rain: 120 110 80 55 30 12 6 14 60 130 170 160
    room: 95
    airports: PVK
    around: car
    dishes: savoro, Englouvi lentils, ladopita
    sights: |
      Porto Katsiki | 38.602 20.550 | beach 5 4h beaches views steps season:5-10 | 0 | | = | Come early, as the car parks fill by late morning.
      Egremni Beach / Egremni | 38.637 20.558 | beach 4 4h beaches steps season:5-10 | 0 | | | Hundreds of steps descend the cliff to the shore.
      Kathisma Beach | 38.777 20.600 | beach 4 4h beaches daily season:5-10 | 0 | | | The easiest west coast beach has loungers and waves.
      Agios Nikitas and Milos Beach | 38.790 20.613 | beach 4 4h beaches food steps season:5-10 | 0 | | | A path crosses the headland from the fishing village.
      Lefkada Town | 38.8335 20.7070 | neighbourhood 3 2h food shopping evening | 0 | | Lefkada (city) | Houses wear painted metal sheets above their stone ground floors.
      Nidri Waterfalls | 38.725 20.685 | nature 3 1h30 nature steps season:3-7 | 0 | | | A short gorge walk ends at a cold pool.
      Meganisi Boat Trip / Meganisi | 38.660 20.770 | boat 4 6h beaches nature kids season:5-10 | 30 | | | Boats from Nidri pass Skorpios and enter a sea cave.
      Vasiliki Bay | 38.629 20.600 | beach 3 4h beaches surfing season:5-10 | 0 | | | Steady afternoon winds draw windsurfers to the bay.

  gr-skiathos:
    name: Skiathos
    at: 39.1630 23.4900
    fame: 3
    summary: Pine woods back sandy beaches, most of them on a single bus line.
    themes: beaches island nightlife
    nights: 5
    months: 5-10
    highs: 12 13 15 19 24 28 31 30 26 22 17 13
    rain: 85 70 65 35 25 15 15 15 50 70 75 100
    room: 120
    airports: JSI
    around: transit
    dishes: fish stew, cheese pie, amygdalota
    sights: |
      Koukounaries Beach / Koukounaries | 39.149 23.402 | beach 5 4h beaches kids daily season:5-10 | 0 | | | Stone pines separate the sand from a lagoon.
      Lalaria Beach / Lalaria | 39.206 23.481 | beach 5 2h beaches nature boat:45m season:5-10 | 30 | | | Only boats reach the white pebbles and rock arch.
      Banana Beach Skiathos | 39.149 23.391 | beach 3 4h beaches season:5-10 | 0 | | | The west-facing sand keeps the sun until late.
      Skiathos Town and Bourtzi | 39.1615 23.4915 | neighbourhood 4 2h food nightlife evening | 0 | | | A wooded islet divides the old and new harbours.
      Kastro of Skiathos | 39.210 23.461 | ruins 3 2h history views steps | | | | Islanders once hid from pirates on this headland.
      Evangelistria Monastery | 39.190 23.481 | religious 3 1h30 history | | | | An early Greek flag was raised here in 1807.
      Agios Ioannis Kastri on Skopelos / Mamma Mia Church / Skopelos | 39.175 23.650 | religious 4 4h views steps boat:1h season:5-10 | 40 | | | The film's wedding chapel tops a rock above the sea.

  gr-zagori:
    name: Zagori / Zagorochoria / Zagoria / Monodendri
    at: 39.8820 20.7470
    fame: 2
    summary: Stone villages and arched bridges surround the deep Vikos Gorge.
    themes: hiking mountains countryside nature
    nights: 3
    months: 5-10
    highs: 6 7 11 15 20 25 28 28 23 17 12 7
    rain: 130 125 105 95 80 45 35 35 75 140 190 185
    room: 95
    airports: IOA PVK SKG
    around: car
    dishes: alevropita, wild mushrooms, grilled trout
    sights: |
      Vikos Gorge / Vikos | 39.925 20.750 | hike 5 6h hiking nature strenuous season:5-10 | 0 | | | Walk from Monodendri to Vikos and book a taxi back.
      Oxya Viewpoint | 39.906 20.752 | viewpoint 4 1h views nature | 0 | | | An unfenced ledge looks straight down into the gorge.
      Agia Paraskevi Monastery at Vikos | 39.887 20.755 | religious 3 1h history views | 0 | | | A paved path leads to the cliff edge from Monodendri.
      Papingo and its Rock Pools / Papingo / Papigo | 39.968 20.720 | neighbourhood 4 3h architecture nature steps | 0 | | | Twin villages sit beneath the towers of Astraka.
      Kokkori Bridge and Kipoi | 39.862 20.775 | landmark 4 1h30 history architecture steps | 0 | | | Several packhorse bridges stand within a short drive.
      Dragon Lake of Tymfi / Drakolimni | 39.994 20.787 | hike 4 8h hiking views strenuous season:6-10 | 0 | | | The long climb from Mikro Papingo passes a mountain hut.
      Voidomatis Rafting | 39.946 20.688 | experience 3 3h adventure nature kids | 45 | | | The clear, cold river is gentle enough for beginners.
      Ioannina Castle / Ioannina | 39.6710 20.8600 | landmark 3 3h history views | 0 | | Ioannina Castle | Ali Pasha's citadel juts into Lake Pamvotida.

  gr-halkidiki:
    name: Halkidiki / Chalkidiki / Chalkidike / Kassandra / Sithonia
    at: 40.2200 23.6680
    fame: 3
    summary: Three wooded peninsulas hold northern Greece's favourite beaches.
    themes: beaches family
    nights: 6
    months: 5-10
    highs: 10 12 14 19 24 29 31 31 27 21 16 11
    rain: 50 45 45 35 35 25 22 18 35 50 60 70
    room: 110
    airports: SKG
    around: car
    dishes: mussel pilaf, green olives, grilled octopus
    sights: |
      Kavourotrypes Beach | 40.126 23.969 | beach 5 4h beaches steps season:5-10 | 0 | | | Small coves lie between white rocks and pines.
      Karydi Beach at Vourvourou / Vourvourou | 40.190 23.812 | beach 5 4h beaches kids daily season:5-10 | 0 | | | The shallow, sheltered water suits small children.
      Kalogria Beach Sithonia | 40.177 23.716 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Soft sand lies a short drive south of Nikiti.
      Mount Athos Cruise / Mount Athos | 40.215 24.200 | boat 4 7h history views season:4-10 | 35 | | | Boats from Ormos Panagias pass the monasteries without landing.
      Afytos / Afitos | 40.0990 23.4360 | neighbourhood 4 2h30 food views evening | 0 | | | Stone houses and tavernas line a cliff on Kassandra.
      Ancient Olynthus | 40.296 23.354 | ruins 2 1h30 history | 10 | | Olynthus | The street grid and pebble mosaics survive.

areas:
  crete:
    name: Crete / Kriti / Kreta / Creta
    months: 5-6 9-10
    stops: gr-chania gr-heraklion gr-rethymno gr-agios-nikolaos

  greek-islands:
    name: Greek Islands / Greek Isles / Greek island hopping / Griechische Inseln
    months: 5-6 9-10
    stops: gr-santorini gr-naxos gr-paros gr-mykonos gr-milos

  cyclades:
    name: Cyclades / Kykladen / Cicladi / Cícladas
    months: 5-10
    stops: gr-santorini gr-naxos gr-mykonos gr-paros gr-milos

  ionian-islands:
    name: Ionian Islands / Ionische Inseln
    months: 5-10
    stops: gr-corfu gr-kefalonia gr-zakynthos gr-lefkada

  dodecanese:
    name: Dodecanese / Dodekanes
    months: 5-10
    stops: gr-rhodes gr-kos

  peloponnese:
    name: Peloponnese / Peloponnes / Peloponneso
    months: 4-6 9-10
    stops: gr-nafplio gr-monemvasia gr-olympia

  mainland-greece:
    name: Mainland Greece / Northern and Central Greece
    stops: gr-athens gr-meteora gr-delphi gr-nafplio gr-thessaloniki gr-olympia gr-zagori gr-halkidiki

  classical-greece:
    name: Classical Greece
    by: car
    route: gr-athens gr-nafplio gr-olympia gr-delphi gr-meteora gr-athens

  sporades:
    name: Sporades / Northern Sporades
    stops: gr-skiathos

  epirus:
    name: Epirus
    stops: gr-zagori

links: |
  gr-athens gr-santorini | ferry 5h30 | 85
  gr-athens gr-mykonos | ferry 3h15 | 70
  gr-athens gr-naxos | ferry 4h15 | 60
  gr-athens gr-paros | ferry 3h30 | 58
  gr-athens gr-milos | ferry 3h30 | 70
  gr-athens gr-hydra | ferry 1h45 | 42
  gr-athens gr-chania | night-ferry 9h | 55
  gr-athens gr-heraklion | night-ferry 9h30 | 55
  gr-athens gr-rhodes | night-ferry 16h | 80
  gr-athens gr-kos | night-ferry 12h | 72
  gr-santorini gr-naxos | ferry 1h45 | 45
  gr-santorini gr-paros | ferry 2h30 | 50
  gr-santorini gr-mykonos | ferry 2h30 | 90 | 4-10
  gr-santorini gr-milos | ferry 2h10 | 75 | 4-10
  gr-santorini gr-heraklion | ferry 1h50 | 85 | 4-10
  gr-naxos gr-paros | ferry 45m | 18
  gr-naxos gr-mykonos | ferry 45m | 45 | 4-10
  gr-paros gr-mykonos | ferry 50m | 45 | 4-10
  gr-paros gr-milos | ferry 1h50 | 60 | 4-10
  gr-naxos gr-milos | ferry 2h30 | 65 | 4-10
  gr-mykonos gr-milos | ferry 3h15 | 95 | 5-9
  gr-heraklion gr-naxos | ferry 3h50 | 95 | 4-10
  gr-heraklion gr-paros | ferry 4h30 | 100 | 4-10
  gr-heraklion gr-mykonos | ferry 4h45 | 110 | 4-10
  gr-rhodes gr-kos | ferry 2h30 | 40
  gr-kos tr-bodrum | ferry 40m | 25
  gr-rhodes tr-fethiye | ferry 1h45 | 50 | 4-10
  gr-corfu al-sarande | ferry 35m | 25
  gr-zakynthos gr-kefalonia | ferry 2h45 | 15 | 5-10
  gr-olympia gr-zakynthos | ferry 2h45 | 25
  gr-athens gr-zakynthos | bus 5h30 | 48
  gr-athens gr-kefalonia | bus 7h | 55
  gr-corfu it-bari | night-ferry 10h | 75 | 6-9
  gr-chania gr-rethymno | bus 1h10 | 8
  gr-rethymno gr-heraklion | bus 1h30 | 10
  gr-chania gr-heraklion | bus 2h45 | 17
  gr-heraklion gr-agios-nikolaos | bus 1h30 | 9
  gr-athens gr-nafplio | bus 2h10 | 16
  gr-athens gr-delphi | bus 3h | 18
  gr-athens gr-meteora | bus 4h45 | 33
  gr-athens gr-meteora | car 4h
  gr-athens gr-thessaloniki | train 5h10 | 43
  gr-thessaloniki gr-meteora | bus 3h | 23
  gr-delphi gr-meteora | car 3h
  gr-nafplio gr-olympia | car 2h40
  gr-olympia gr-delphi | car 3h30
  gr-nafplio gr-monemvasia | car 2h45
  gr-monemvasia gr-olympia | car 3h30
  gr-lefkada gr-kefalonia | ferry 2h45 | 12 | 5-10
  gr-athens gr-lefkada | bus 5h15 | 38
  gr-thessaloniki gr-skiathos | ferry 3h30 | 80 | 6-9
  gr-athens gr-skiathos | ferry 6h | 60
  gr-zagori gr-meteora | car 2h10
  gr-zagori gr-lefkada | car 2h15
  gr-zagori gr-thessaloniki | car 3h20
  gr-thessaloniki gr-halkidiki | bus 1h45 | 13
