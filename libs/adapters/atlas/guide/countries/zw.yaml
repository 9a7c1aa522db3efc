currency: USD
months: 5-10
stops: zw-victoria-falls zw-hwange

destinations:
  zw-victoria-falls:
    name: Victoria Falls / Vic Falls / Victoriafälle / Chutes Victoria / Cataratas Victoria / Cascate Vittoria
    at: -17.9280 25.8380
    fame: 5
    summary: The Zimbabwean side faces most of the falls and has water all year.
    themes: nature adventure wildlife
    nights: 3
    months: 2-9
    highs: 30 30 30 30 28 25 25 28 32 34 33 31
    rain: 165 140 85 25 4 1 0 0 2 25 72 160
    room: 190
    airports: VFA LVI
    around: transit
    dishes: sadza, Zambezi bream, mopane worms
    dayTrips: zm-livingstone bw-chobe
    sights: |
      Victoria Falls Rainforest Walk / Victoria Falls National Park / Mosi-oa-Tunya | -17.9250 25.8530 | nature 5 2h45 nature views kids morning | 58 | | Victoria Falls | Expect a soaking from March to June.
      Zambezi Sunset Cruise | -17.8950 25.8250 | boat 4 2h30 wildlife views afternoon | 70 | | | Boats pass hippos on the calm upper river.
      Flight of Angels / Victoria Falls helicopter flight | -17.9060 25.8240 | experience 4 1h views | 180 | | | About a quarter of an hour is spent in the air.
      Victoria Falls Bridge | -17.9283 25.8570 | landmark 3 1h views adventure | 0 | | = | Bring a passport; bungee jumps cost extra.
      Zambezi White-Water Rafting / Batoka Gorge | -17.9750 25.8700 | experience 4 6h adventure strenuous season:7-2 | 150 | | | Huge rapids are followed by a steep climb out.
      Zambezi National Park | -17.8800 25.7500 | safari 3 3h30 wildlife kids | 90 | | | Riverside tracks begin just outside town.
      Elephant's Walk Craft Village | -17.9235 25.8400 | market 2 1h shopping art | 0 | | | Stone sculptors sell their work next door.

  zw-hwange:
    name: Hwange / Hwange National Park
    at: -18.7320 26.9520
    fame: 3
    summary: Pumped waterholes draw great elephant herds to Zimbabwe's largest park.
    themes: safari wildlife
    nights: 3
    months: 6-11
    highs: 29 29 29 28 26 24 24 27 31 33 32 30
    rain: 145 125 70 25 4 1 0 1 4 24 70 135
    room: 600
    airports: VFA
    around: driver
    dishes: sadza, peanut butter greens, braai
    sights: |
      Hwange Game Drive | -18.8200 26.9800 | safari 5 6h wildlife morning daily | 100 | | | Look for sable antelopes, lions and wild dogs.
      Nyamandhlovu Platform | -18.7780 26.8850 | nature 4 1h30 wildlife steps afternoon | 0 | | | A raised hide overlooks a busy pan.
      Painted Dog Conservation Centre | -18.6750 26.9300 | zoo 3 1h wildlife science kids | 0 | | | Injured wild dogs recover here before release.
      Ngweshla Pan | -19.0300 27.1100 | safari 4 4h wildlife | 80 | | | Open grassland attracts grazers and their hunters.

links: |
  zw-victoria-falls zw-hwange | transfer 2h45 | 80
  zw-victoria-falls zm-livingstone | transfer 1h | 22
