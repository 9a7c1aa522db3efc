currency: USD
months: 12-4
stops: do-punta-cana do-santo-domingo do-las-terrenas

destinations:
  do-punta-cana:
    name: Punta Cana / Bávaro
    at: 18.6830 -68.4200
    fame: 5
    summary: All-inclusive resorts line a long palm coast; seaweed is common in summer.
    themes: beaches family romance
    nights: 6
    months: 12-4
    highs: 28 28 28 29 30 31 31 31 31 31 30 28
    rain: 75 55 55 70 115 95 80 100 105 150 120 85
    room: 230
    airports: PUJ
    around: transit
    dishes: mangú, la bandera, fried fish, mamajuana
    stay: Bávaro, Cap Cana, Uvero Alto
    sights: |
      Bávaro Beach / Playa Bávaro | 18.6870 -68.4150 | beach 5 4h beaches kids daily | 0 | | | A reef keeps the main resort beach fairly calm.
      Saona Island / Isla Saona | 18.1600 -68.7600 | boat 5 4h beaches kids tour:2h15 | 80 | | | Boats stop at a waist-deep sandbank on the way.
      Macao Beach | 18.7730 -68.5380 | beach 4 3h beaches surfing | 0 | | | A public beach has waves and fish shacks.
      Juanillo Beach | 18.4800 -68.3950 | beach 4 4h beaches kids daily | 0 | | | Bring identification for the gate at Cap Cana.
      Hoyo Azul / Scape Park | 18.4490 -68.4530 | amusement 3 5h adventure nature kids steps | 130 | | | Entry covers a blue sinkhole, caves and zip lines.
      Indigenous Eyes Reserve / Ojos Indígenas | 18.5130 -68.3760 | nature 3 2h nature kids | 50 | | | Forest paths link freshwater swimming lagoons.
      Altos de Chavón | 18.4215 -68.8920 | neighbourhood 3 2h architecture views tour:1h10 | 70 | | = | A mock Mediterranean village stands above a river gorge.
      Montaña Redonda | 18.9770 -68.9180 | viewpoint 3 1h30 views tour:1h15 | 65 | | | Hilltop swings look over lagoons and coast.

  do-santo-domingo:
    name: Santo Domingo
    at: 18.4735 -69.8850
    fame: 3
    summary: The oldest European city in the Americas keeps its first streets.
    themes: history city nightlife
    nights: 2
    months: 12-4
    highs: 30 30 30 31 31 32 32 32 32 32 31 30
    rain: 75 65 60 80 180 130 145 175 180 190 125 80
    room: 80
    airports: SDQ
    around: transit
    dishes: sancocho, mofongo, chimichurri burger
    stay: Zona Colonial
    sights: |
      Zona Colonial / Santo Domingo Colonial Zone | 18.4745 -69.8830 | neighbourhood 5 2h30 history architecture | 0 | | Ciudad Colonial (Santo Domingo) | Start on Calle Las Damas, laid out in 1502.
      Santo Domingo Cathedral / Catedral Primada de América | 18.4728 -69.8840 | religious 4 45m history architecture indoor | 2 | | | The first cathedral of the Americas has Gothic vaults.
      Alcázar de Colón | 18.4775 -69.8828 | palace 4 1h history steps | 4 | | = | Columbus's son governed from this riverside palace.
      Ozama Fortress | 18.4732 -69.8817 | landmark 3 45m history views steps | 2 | | = | The keep has guarded the river for five centuries.
      Los Tres Ojos | 18.4800 -69.8430 | nature 4 1h30 nature kids steps | 4 | | = | A hand-pulled raft crosses one of the cave lakes.

  do-las-terrenas:
    name: Las Terrenas / Samaná / Samaná Peninsula
    at: 19.3200 -69.5390
    fame: 3
    summary: A beach town of small hotels on a green peninsula, with humpbacks in winter.
    themes: beaches wildlife nature
    nights: 4
    months: 12-4
    highs: 28 29 29 30 31 32 32 32 32 31 30 29
    rain: 140 100 105 135 215 165 170 195 180 215 260 200
    room: 95
    airports: SDQ AZS
    around: transit
    dishes: pescado con coco, tostones, mangú
    sights: |
      Playa Bonita | 19.3120 -69.5720 | beach 4 4h beaches surfing kids daily | 0 | | | The eastern end is sheltered for swimming.
      Playa Cosón | 19.3000 -69.6050 | beach 4 4h beaches food daily | 0 | | | Kilometres of palms back a nearly empty shore.
      Samaná Bay Whale Watching | 19.1500 -69.2500 | boat 5 3h30 wildlife kids tour:1h season:1-3 | 85 | | | Humpbacks gather from mid-January to late March.
      El Limón Waterfall / Salto El Limón | 19.2710 -69.4470 | hike 4 3h nature hiking strenuous | 15 | | | A muddy walk or ride ends at a swimming pool.
      Los Haitises National Park / Los Haitises | 19.0800 -69.4800 | boat 4 4h nature history tour:1h30 | 85 | | | Boats visit mangroves and caves with Taíno drawings.
      Playa Rincón | 19.2900 -69.2500 | beach 4 4h beaches tour:1h30 | 60 | | | A cold river meets the sea at one end.

  do-puerto-plata:
    name: Puerto Plata / Playa Dorada
    at: 19.7950 -70.6900
    fame: 3
    summary: North-coast resorts with waterfalls and wind sports close by.
    themes: beaches adventure surfing family
    nights: 4
    months: 12-9
    highs: 28 28 29 30 31 32 33 33 33 32 30 28
    rain: 180 145 125 150 130 55 70 75 85 135 260 270
    room: 110
    airports: POP STI
    around: transit
    dishes: mangú, sancocho, fried fish with tostones
    sights: |
      Damajagua Waterfalls / 27 Waterfalls / 27 Charcos | 19.7270 -70.8230 | experience 5 3h adventure nature strenuous | 20 | | | Walk up, then jump and slide down the gorge.
      Mount Isabel de Torres | 19.7630 -70.7100 | viewpoint 4 2h views nature morning | 15 | | | Go up by road if the cable car is shut.
      Playa Dorada Beach | 19.7730 -70.6430 | beach 4 4h beaches kids daily | 0 | | | Golden sand fronts the main resorts.
      Sosúa Beach / Sosúa | 19.7590 -70.5180 | beach 4 4h beaches diving kids | 0 | | | The sheltered bay suits snorkelling.
      Cabarete Beach / Cabarete | 19.7505 -70.4080 | beach 4 4h surfing beaches | 0 | | Cabarete | Kites fill the sky when the afternoon wind rises.
      Fortaleza San Felipe | 19.8040 -70.6950 | landmark 3 1h history steps | 2 | | = | The Spanish fort ends the seafront promenade.
      Cayo Arena | 19.8710 -71.3060 | boat 3 3h beaches diving tour:2h | 85 | | | A bare sandbar sits within a ring of reef.

links: |
  do-punta-cana do-santo-domingo | bus 3h | 8
  do-santo-domingo do-las-terrenas | bus 2h45 | 8
  do-punta-cana do-las-terrenas | car 4h15
  do-puerto-plata do-santo-domingo | bus 4h | 9
  do-puerto-plata do-las-terrenas | car 3h30
