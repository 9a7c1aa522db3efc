currency: EUR
months: 5-9
stops: sk-bratislava sk-stary-smokovec

destinations:
  sk-bratislava:
    name: Bratislava / Pressburg
    at: 48.1435 17.1085
    fame: 3
    summary: A small Danube capital an hour from Vienna whose centre takes a day.
    themes: city history nightlife
    nights: 1
    months: 4-10
    highs: 3 6 11 18 22 26 28 28 22 16 9 4
    rain: 37 33 37 36 59 59 62 60 59 44 46 43
    room: 90
    airports: BTS VIE
    around: transit
    dishes: bryndzové halušky, kapustnica, poppy-seed rolls
    dayTrips: at-vienna
    sights: |
      Bratislava Old Town | 48.1433 17.1083 | neighbourhood 5 1h30 history architecture food kids | 0 | | Old Town, Bratislava | Look for the bronze figures around the main square.
      Bratislava Castle | 48.1422 17.1002 | palace 4 1h30 history views kids | 14 | Mo,We-Su 10:00-18:00 | = | The ticket and hours are for the museum; the grounds are free daily.
      St Martin's Cathedral | 48.1419 17.1049 | religious 3 30m history indoor | 0 | | St Martin's Cathedral, Bratislava | Hungarian monarchs were crowned here; visits pause for services.
      Blue Church | 48.1434 17.1168 | religious 3 20m architecture kids | 0 | | = | The inside is generally open only around Mass.
      UFO Observation Deck | 48.1368 17.1046 | viewpoint 3 45m views kids evening steps | 12 | Mo-Su 10:00-23:00 | Most SNP | A lift rises inside the bridge pylon.
      Devín Castle | 48.1739 16.9783 | ruins 4 2h history views family kids steps | 8 | Tu-Su 10:00-16:00 | = | Bus 29 reaches this crag above two rivers.
      Michael's Gate | 48.1451 17.1068 | landmark 2 15m history kids step-free | 0 | | = | The last surviving medieval gate opens onto a café street.
      Slavín | 48.1539 17.0997 | viewpoint 2 45m history views steps | 0 | | = | The Soviet war memorial has a wide city view.

  sk-stary-smokovec:
    name: Starý Smokovec / High Tatras / Vysoké Tatry / Hohe Tatra
    at: 49.1400 20.2210
    fame: 3
    summary: An electric railway links small resorts under a compact range of granite peaks.
    themes: mountains hiking skiing nature
    nights: 3
    months: 6-10 12-3
    highs: 0 1 5 11 16 19 21 21 16 11 5 1
    rain: 45 45 55 62 100 115 140 100 75 68 60 48
    room: 100
    airports: TAT KSC KRK
    around: transit
    dishes: bryndzové halušky, pirohy, garlic soup
    sights: |
      Lomnický štít / Lomnica Peak | 49.195 20.213 | viewpoint 5 4h views morning | 95 | | Lomnický štít | The small summit cable car must be booked days ahead.
      Štrbské Pleso | 49.122 20.058 | nature 5 2h nature views kids | 0 | | = | A level path rings the lake at the end of the line.
      Popradské Pleso | 49.154 20.080 | hike 4 3h30 hiking nature steps | 0 | | Popradské pleso | An easy forest walk reaches a lakeside hut.
      Hrebienok and the Cold Stream Waterfalls | 49.160 20.225 | hike 4 3h hiking nature kids steps | 15 | | Hrebienok | A funicular saves the first climb.
      Spiš Castle | 49.0005 20.7683 | ruins 4 2h30 history views kids steps car:50m season:4-10 | 12 | | = | One of Europe's largest ruins covers a limestone hill.
      Suchá Belá Gorge / Slovak Paradise | 48.950 20.385 | hike 4 4h30 hiking adventure strenuous car:40m season:5-10 | 3 | | | Ladders climb beside waterfalls on a one-way trail.
      Tatranská Lomnica Ski Area | 49.180 20.250 | ski 4 6h skiing daily season:12-4 | 90 | | | One long descent runs from steep to gentle; hire is included.

links: |
  sk-bratislava sk-stary-smokovec | train 4h45 | 20
