currency: KWD
months: 11-3
stops: kw-kuwait-city

destinations:
  kw-kuwait-city:
    name: Kuwait City
    at: 29.3750 47.9800
    fame: 2
    summary: An alcohol-free Gulf capital with an old market and a long seafront.
    themes: city food
    nights: 2
    months: 11-3
    highs: 19 22 27 33 40 45 46 46 43 36 27 21
    rain: 28 16 17 11 2 0 0 0 0 2 20 22
    room: 125
    airports: KWI
    around: transit
    dishes: machboos, mutabbaq samak, gers ogaily
    sights: |
      Kuwait Towers | 29.3899 48.0033 | viewpoint 5 1h views architecture kids | 3 | | = | A viewing deck sits in a sequinned sphere.
      Souq Al-Mubarakiya | 29.3740 47.9740 | market 5 2h food shopping evening | 0 | | = | Dine outdoors among date and perfume stalls.
      Grand Mosque of Kuwait | 29.3790 47.9748 | religious 4 1h architecture | 0 | | = | Visitors join a free guided tour.
      Sheikh Abdullah Al Salem Cultural Centre | 29.3430 48.0400 | museum 3 3h science indoor kids step-free | 3 | | | Large halls cover nature, space and Islamic science.
      Tareq Rajab Museum | 29.3180 48.0340 | museum 3 1h15 art indoor | 2 | | | A private Islamic collection fills a villa's basement.
      Al Shaheed Park | 29.3690 47.9930 | park 2 1h nature step-free kids | 0 | | = | Gardens and lakes face the skyline.
