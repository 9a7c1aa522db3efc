currency: EUR
months: 5-9
stops: lu-luxembourg

destinations:
  lu-luxembourg:
    name: Luxembourg City / Luxembourg / Luxemburg / Luxemburgo / Lussemburgo
    at: 49.6110 6.1300
    fame: 3
    summary: A fortress city over deep gorges, in a country where public transport is free.
    themes: history city hiking
    nights: 2
    months: 5-9
    highs: 4 5 10 14 18 22 24 23 19 14 8 5
    rain: 72 59 57 49 71 76 72 72 66 77 72 90
    room: 165
    airports: LUX
    around: transit
    dishes: judd mat gaardebounen, gromperekichelcher, kniddelen
    stay: Ville Haute, Grund
    sights: |
      Bock Casemates / Casemates du Bock | 49.6117 6.1367 | ruins 5 1h history views kids steps | 11 | | Bock (Luxembourg) | Gun galleries are tunnelled through the cliff.
      Chemin de la Corniche | 49.6098 6.1348 | viewpoint 5 40m views history | 0 | | | The rampart walk looks down on the river quarter.
      Grund | 49.6085 6.1360 | neighbourhood 4 1h15 history food | 0 | | Grund, Luxembourg | A free lift descends to the abbey and riverside pubs.
      Grand Ducal Palace | 49.6109 6.1328 | palace 3 30m history architecture | 0 | | Grand Ducal Palace, Luxembourg | The interior opens for paid tours in high summer only.
      Luxembourg Notre-Dame Cathedral | 49.6097 6.1316 | religious 3 30m architecture indoor | 0 | | Notre-Dame Cathedral, Luxembourg | John the Blind is buried in the crypt.
      Mudam | 49.6171 6.1403 | gallery 3 1h30 art architecture indoor step-free | 10 | Tu-Su 10:00-18:00 | = | I. M. Pei's gallery grows out of an old fort.
      Vianden Castle / Vianden | 49.9351 6.2025 | palace 5 3h history views kids steps bus:1h20 | 13 | Mo-Su 10:00-16:00 | = | The restored castle towers over a small river town.
      Mullerthal Trail / Mullerthal / Schiessentümpel | 49.7800 6.3070 | hike 4 4h hiking nature steps bus:1h | 0 | | | Forest paths squeeze between sandstone cliffs.
