currency: USD
months: 12-5
stops: ag-antigua

destinations:
  ag-antigua:
    name: Antigua / Antigua Island
    at: 17.0700 -61.8800
    fame: 3
    summary: A sailing island of many coves, with a working Georgian dockyard.
    themes: beaches island romance history
    nights: 6
    months: 12-5
    highs: 28 28 29 29 30 31 31 31 31 31 30 29
    rain: 60 42 45 68 95 60 85 100 125 145 140 85
    room: 280
    airports: ANU
    around: transit
    dishes: fungee and pepperpot, ducana, saltfish
    stay: Dickenson Bay, Jolly Harbour, English Harbour
    sights: |
      Nelson's Dockyard / English Harbour | 17.0083 -61.7645 | landmark 5 2h history architecture | 15 | | = | Yachts moor beside restored naval stores.
      Shirley Heights | 17.0020 -61.7560 | viewpoint 5 2h views nightlife afternoon | 15 | | | A steel band plays at the Sunday sunset barbecue.
      Dickenson Bay | 17.1600 -61.8470 | beach 4 4h beaches kids daily | 0 | | | The best-equipped beach has calm water.
      Ffryes Beach | 17.0460 -61.8920 | beach 4 4h beaches kids daily | 0 | | | Montserrat is visible from this quiet sand.
      Half Moon Bay Antigua | 17.0410 -61.6790 | beach 4 3h beaches nature | 0 | | | An undeveloped crescent has surf in the middle and calm ends.
      Devil's Bridge Antigua | 17.1005 -61.6785 | nature 3 40m views steps | 0 | | | Keep off the wave-swept limestone arch.
      Barbuda Frigatebird Sanctuary / Barbuda | 17.6800 -61.8500 | boat 4 5h wildlife beaches boat:1h30 | 190 | | | Day trips combine the colony with pink-tinged beaches.
