currency: USD
months: 12-5
stops: ky-grand-cayman

destinations:
  ky-grand-cayman:
    name: Grand Cayman
    at: 19.3300 -81.3810
    fame: 3
    summary: An orderly, expensive island known for wall diving and stingrays.
    themes: beaches diving island family food
    nights: 5
    months: 12-5
    highs: 28 29 29 30 31 32 32 32 32 31 30 29
    rain: 50 35 30 35 145 160 140 155 215 235 150 70
    room: 380
    airports: GCM
    around: transit
    dishes: Cayman-style fish, conch stew, rum cake
    sights: |
      Grand Cayman Seven Mile Beach | 19.3450 -81.3840 | beach 5 4h beaches kids daily | 0 | | Seven Mile Beach, Grand Cayman | The sand is widest towards the northern end.
      Stingray City | 19.3780 -81.3050 | boat 5 2h30 wildlife kids boat:30m | 60 | | Stingray City, Grand Cayman | Stand on a sandbar among wild rays.
      Kittiwake Wreck | 19.3620 -81.4010 | boat 4 3h diving | 130 | | | A naval ship was sunk shallow enough for new divers.
      Rum Point | 19.3720 -81.2715 | beach 4 4h beaches kids daily | 0 | | | Shaded shallows lie near Starfish Point.
      Queen Elizabeth II Botanic Park | 19.3170 -81.1680 | park 3 2h nature wildlife kids | 18 | | = | Rare blue iguanas are bred here.
      Cayman Crystal Caves | 19.3450 -81.1780 | nature 3 1h30 nature kids steps | 50 | | | Guides lead through three forest caves.
      Pedro St James | 19.2665 -81.2910 | museum 2 1h15 history | 15 | | Pedro St. James Castle | The islands' oldest stone house dates from 1780.
