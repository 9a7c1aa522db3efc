currency: MUR
months: 4-12
stops: mu-grand-baie mu-le-morne mu-belle-mare

destinations:
  mu-grand-baie:
    name: Grand Baie / Grand Bay / North Mauritius
    at: -20.0130 57.5840
    fame: 4
    summary: The sheltered north has calm beaches and the island's widest choice of restaurants.
    themes: beaches island family diving
    nights: 4
    months: 4-12
    highs: 31 31 30 29 28 26 25 25 26 28 29 30
    rain: 175 210 160 125 80 58 58 52 38 38 48 110
    room: 160
    airports: MRU
    around: transit
    dishes: dholl puri, rougaille, vindaye, mine frite
    sights: |
      Trou aux Biches | -20.0350 57.5450 | beach 5 4h beaches diving kids daily | 0 | | | Snorkel straight from the sand in a calm lagoon.
      Mont Choisy Beach | -20.0150 57.5560 | beach 4 4h beaches kids daily | 0 | | | Casuarinas shade a long public beach.
      Pereybere Beach | -19.9940 57.5910 | beach 3 3h beaches kids | 0 | | | A small cove has deep water and food stalls.
      Cap Malheureux | -19.9865 57.6222 | viewpoint 3 35m views | 0 | | = | A red-roofed church faces the northern islets.
      Îlot Gabriel / Flat Island | -19.8850 57.6700 | boat 4 4h beaches diving boat:1h30 | 2200 | | | Catamarans cross choppy water to a clear lagoon.
      Pamplemousses Botanical Garden / Sir Seewoosagur Ramgoolam Botanical Garden | -20.1060 57.5800 | park 4 1h45 nature kids | 300 | | Sir Seewoosagur Ramgoolam Botanical Garden | Giant water lilies fill the long pond.
      Port Louis Central Market / Port Louis | -20.1605 57.5020 | market 4 2h food shopping morning | 0 | | | Snack here, then walk to Chinatown and the waterfront.
      Aapravasi Ghat | -20.1585 57.5030 | museum 3 1h history | 0 | Mo-Fr 09:00-16:00; Sa 09:00-12:00 | = | Indentured labourers first landed on these steps.
      L'Aventure du Sucre | -20.0960 57.5770 | museum 3 1h30 history food indoor | 750 | | | A former sugar mill tells the island's history.

  mu-le-morne:
    name: Le Morne / South-West Mauritius
    at: -20.4520 57.3150
    fame: 4
    summary: A great rock rises over the lagoon, with forest and waterfalls inland.
    themes: beaches romance hiking surfing island
    nights: 4
    months: 4-12
    highs: 31 31 30 29 28 26 25 25 26 28 29 30
    rain: 170 190 140 90 45 30 28 25 18 22 35 105
    room: 320
    airports: MRU
    around: car
    dishes: palm heart salad, octopus curry, gâteaux piments
    sights: |
      Le Morne Beach | -20.4530 57.3120 | beach 5 4h beaches surfing kids daily | 0 | | | Kitesurfers keep to the windy southern tip.
      Le Morne Brabant | -20.4550 57.3250 | hike 5 4h hiking views history strenuous morning | 0 | | = | The refuge of escaped slaves ends in a steep scramble.
      Seven Coloured Earths / Chamarel / Chamarel Waterfall | -20.4402 57.3733 | nature 4 1h30 nature kids | 750 | | Seven Coloured Earths | One ticket covers the striped dunes and the waterfall.
      Black River Gorges National Park / Black River Gorges | -20.4200 57.4300 | hike 4 3h30 hiking wildlife steps | 0 | | Black River Gorges National Park | Native forest shelters pink pigeons and kestrels.
      Grand Bassin / Ganga Talao | -20.4180 57.4920 | religious 4 1h history | 0 | | Ganga Talao | Hindu temples surround a crater lake.
      Flic en Flac Beach / Flic en Flac | -20.2800 57.3640 | beach 4 4h beaches kids | 0 | | Flic-en-Flac | Long sands face the sunset.
      Île aux Bénitiers / Crystal Rock | -20.4150 57.3430 | boat 3 4h beaches wildlife boat:20m | 2200 | | | Lagoon boats stop for snorkelling and a barbecue.
      Mauritius Underwater Waterfall Flight / Underwater Waterfall | -20.4730 57.3100 | experience 3 1h views | 9000 | | | The illusion of falling sand shows only from the air.

  mu-belle-mare:
    name: Belle Mare / East Mauritius / Trou d'Eau Douce
    at: -20.1950 57.7720
    fame: 3
    summary: Quiet resorts line long white beaches, breezy from June to September.
    themes: beaches romance island
    nights: 4
    months: 9-12 3-5
    highs: 30 30 29 28 27 25 24 24 25 26 28 29
    rain: 210 240 210 180 120 90 90 80 60 55 65 140
    room: 280
    airports: MRU
    around: car
    dishes: fish vindaye, dholl puri, napolitaines
    sights: |
      Belle Mare Beach | -20.1900 57.7760 | beach 5 4h beaches kids daily | 0 | | | The public stretch is nearly empty on weekdays.
      Palmar Beach | -20.2130 57.7930 | beach 3 3h beaches | 0 | | | Shallow water lies behind the reef.
      Île aux Cerfs | -20.2680 57.8040 | beach 5 5h beaches kids boat:20m | 900 | | = | Go early, before the catamarans arrive.
      Blue Bay Marine Park | -20.4440 57.7100 | boat 4 2h30 diving kids car:1h10 | 600 | | | Glass-bottomed boats drift over the coral.
      Île aux Aigrettes | -20.4200 57.7320 | nature 3 2h wildlife kids car:1h | 1200 | | = | Guided walks meet giant tortoises in restored ebony forest.
      Flacq Market | -20.1900 57.7230 | market 2 1h food shopping morning | 0 | | | Wednesday and Sunday are the big days.

links: |
  mu-grand-baie mu-le-morne | transfer 1h35 | 30
  mu-grand-baie mu-belle-mare | transfer 55m | 22
  mu-le-morne mu-belle-mare | transfer 1h40 | 30
