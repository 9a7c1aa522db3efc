currency: USD
months: 12-5
stops: sx-sint-maarten

destinations:
  sx-sint-maarten:
    name: Sint Maarten / St Maarten / St. Maarten / Philipsburg
    at: 18.0330 -63.0850
    fame: 3
    summary: A half-Dutch, half-French island of beaches, good cooking and low-flying jets.
    themes: beaches island food nightlife
    nights: 5
    months: 12-5
    highs: 29 29 29 30 31 32 32 32 32 31 30 29
    rain: 70 48 45 68 95 65 80 105 125 140 150 95
    room: 220
    airports: SXM
    around: car
    dishes: barbecued ribs, johnnycakes, accras, guavaberry liqueur
    stay: Simpson Bay, Maho, Grand Case
    sights: |
      Maho Beach | 18.0392 -63.1205 | beach 5 2h views beaches afternoon | 0 | | = | Jets land just overhead; stay clear of the blast at take-off.
      Mullet Bay | 18.0470 -63.1250 | beach 4 4h beaches kids daily | 0 | | | The Dutch side's best swimming beach.
      Orient Bay | 18.0880 -63.0200 | beach 4 4h beaches food daily | 0 | | | French beach restaurants line a breezy bay.
      Grand Case | 18.1020 -63.0560 | neighbourhood 4 2h30 food evening | 0 | | Grand-Case | Bistros and barbecue stalls share one seaside street.
      Pinel Island | 18.1055 -63.0155 | beach 4 4h beaches diving kids boat:10m | 14 | | | A small ferry crosses to a shallow lagoon.
      Philipsburg Boardwalk | 18.0235 -63.0460 | neighbourhood 3 1h30 shopping step-free | 0 | | Philipsburg, Sint Maarten | Duty-free shops back the town beach.
      Fort Louis and Marigot | 18.0705 -63.0850 | viewpoint 3 1h30 views history steps | 0 | | | Climb from the French market to the ruined fort.
