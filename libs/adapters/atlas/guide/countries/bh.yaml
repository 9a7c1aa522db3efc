currency: BHD
months: 11-3
stops: bh-manama

destinations:
  bh-manama:
    name: Manama
    at: 26.2330 50.5780
    fame: 3
    summary: A relaxed Gulf island capital with Bronze Age remains and pearl merchants' houses.
    themes: city history food
    nights: 2
    months: 11-3
    highs: 20 22 25 30 35 37 39 39 37 33 28 23
    rain: 15 16 13 8 1 0 0 0 0 1 8 14
    room: 95
    airports: BAH
    around: transit
    dishes: machboos, muhammar, Bahraini halwa
    eat: Adliya, Manama Souq
    sights: |
      Bahrain Fort / Qal'at al-Bahrain | 26.2335 50.5203 | ruins 5 1h30 history views afternoon | 0 | | Qal'at al-Bahrain | A Portuguese fort tops the ancient capital of Dilmun.
      Bahrain National Museum | 26.2413 50.5977 | museum 4 1h45 history indoor step-free | 1 | | = | A whole burial mound has been rebuilt indoors.
      Manama Souq / Bab Al Bahrain | 26.2340 50.5757 | market 4 1h30 shopping food evening | 0 | | Bab Al Bahrain | Gold and spice lanes begin behind the gate.
      Pearling Path / Muharraq | 26.2520 50.6100 | neighbourhood 4 2h history architecture | 0 | | | Pearl-shaped lamps mark a route between restored houses.
      Al Fateh Grand Mosque | 26.2190 50.5980 | religious 4 50m architecture | 0 | | = | Free tours run on most days but Friday.
      Tree of Life Bahrain | 25.9942 50.5831 | nature 2 30m nature | 0 | | Tree of Life (Bahrain) | One old tree survives among the oilfields.
