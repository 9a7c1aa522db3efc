currency: XOF
months: 11-5
stops: sn-dakar sn-saint-louis

destinations:
  sn-dakar:
    name: Dakar
    at: 14.6700 -17.4350
    fame: 3
    summary: Music, surf and markets fill the westernmost city of mainland Africa.
    themes: city history art surfing
    nights: 4
    months: 11-5
    highs: 25 25 25 25 26 29 30 30 31 31 30 27
    rain: 1 1 0 0 0 10 60 165 140 32 1 0
    room: 90
    airports: DSS
    around: transit
    dishes: thieboudienne, yassa, mafé, bissap
    sights: |
      Gorée Island / Île de Gorée / House of Slaves | 14.6672 -17.3983 | neighbourhood 5 3h30 history architecture boat:25m | 8000 | | Gorée | Bring a passport for the ferry; the museum shuts on Mondays.
      African Renaissance Monument | 14.7222 -17.4950 | landmark 4 1h views steps | 6500 | | = | A long stair climbs to the giant bronze family.
      Museum of Black Civilisations | 14.6775 -17.4352 | museum 4 1h30 art history indoor | 3000 | Tu-Su 10:00-19:00 | = | Masks and modern art surround a steel baobab.
      Ngor Island / Île de Ngor | 14.7560 -17.5140 | beach 3 3h beaches surfing boat:10m | 1500 | | | Pirogues cross to small beaches and fish grills.
      Marché Kermel | 14.6700 -17.4290 | market 2 45m food shopping morning | 0 | | | A round iron hall shelters fish and fruit stalls.
      Lac Rose / Lake Retba | 14.8390 -17.2340 | nature 3 2h30 nature tour:1h | 25000 | | Lake Retba | The salt lake is pink only in some dry-season conditions.
      Bandia Reserve | 14.5600 -17.0100 | safari 3 2h30 wildlife kids tour:1h15 | 45000 | | | Introduced giraffes and rhinos live among baobabs.
      Joal-Fadiouth | 14.1520 -16.8230 | neighbourhood 3 2h30 history tour:2h | 35000 | | | Footbridges lead to islands made of shells.

  sn-saint-louis:
    name: Saint-Louis du Sénégal / Ndar
    at: 16.0260 -16.5040
    fame: 2
    summary: The faded colonial capital fills a river island near great bird reserves.
    themes: history wildlife
    nights: 2
    months: 11-5
    highs: 30 31 31 30 29 30 31 32 33 34 33 31
    rain: 2 1 0 0 0 7 42 100 95 25 0 1
    room: 60
    airports: DSS
    around: transit
    dishes: thieboudienne, stuffed mullet, yassa
    sights: |
      Island of Saint-Louis | 16.0280 -16.5045 | neighbourhood 5 2h history architecture | 0 | | | Balconied trading houses line a narrow grid.
      Faidherbe Bridge | 16.0250 -16.4990 | landmark 3 25m architecture views | 0 | | = | Iron spans have crossed the river since 1897.
      Guet Ndar | 16.0210 -16.5085 | neighbourhood 3 1h history | 0 | | | Painted pirogues crowd the fishing quarter.
      Djoudj Bird Sanctuary / Djoudj | 16.4000 -16.2500 | boat 5 3h wildlife season:11-4 tour:1h30 | 35000 | | | Boats approach a huge pelican colony.
      Langue de Barbarie | 15.8600 -16.5120 | boat 3 3h wildlife beaches | 15000 | | | Terns nest behind a long sand spit.

links: |
  sn-dakar sn-saint-louis | bus 5h | 9
