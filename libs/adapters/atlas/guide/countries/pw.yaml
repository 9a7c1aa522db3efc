currency: USD
months: 11-4
stops: pw-koror

destinations:
  pw-koror:
    name: Koror
    at: 7.3420 134.4780
    fame: 3
    summary: Palau's main town sends boats to jungle islets and shark-filled reefs.
    themes: diving island nature
    nights: 6
    months: 11-4
    highs: 31 31 31 31 32 31 31 31 31 31 32 31
    rain: 280 240 210 210 320 440 450 350 300 310 290 300
    room: 160
    airports: ROR
    around: transit
    dishes: mangrove crab, sashimi, taro
    sights: |
      Palau Rock Islands / Rock Islands | 7.250 134.390 | boat 5 6h nature beaches diving boat:30m | 180 | | | Snorkel and paddle among mushroom-shaped islets.
      Jellyfish Lake | 7.161 134.376 | nature 4 3h wildlife nature steps boat:45m | 230 | | = | Numbers sometimes collapse, so ask before buying the permit.
      Blue Corner | 7.135 134.221 | boat 5 4h diving wildlife boat:1h | 220 | | | Experienced divers hook on and watch sharks in the current.
      German Channel | 7.125 134.280 | boat 4 4h diving wildlife boat:50m | 200 | | | Mantas visit a cleaning station at the channel mouth.
      Peleliu Battlefield / Peleliu | 7.005 134.240 | ruins 3 5h history boat:1h15 | 190 | | | Tanks and tunnels remain from the battle of 1944.
      Belau National Museum | 7.336 134.476 | museum 3 1h30 history art indoor | 15 | | = | A painted meeting house stands in the grounds.
      Ngardmau Waterfall | 7.592 134.592 | hike 3 3h hiking nature steps car:1h | 20 | | | A muddy path descends past an old mining railway.
