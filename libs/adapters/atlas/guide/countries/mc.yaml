currency: EUR
months: 4-10
stops: mc-monaco

destinations:
  mc-monaco:
    name: Monaco / Monte Carlo / Montecarlo
    at: 43.7385 7.4255
    fame: 4
    summary: A tiny, steep principality of yachts and casinos, usually seen in a day from Nice.
    themes: city nightlife romance
    nights: 1
    months: 4-10
    highs: 13 13 15 17 20 24 27 27 24 20 16 14
    rain: 68 48 42 70 45 30 14 23 72 125 115 85
    room: 380
    airports: NCE
    around: transit
    dishes: barbagiuan, socca, stocafi
    dayTrips: fr-nice
    sights: |
      Monte Carlo Casino / Casino de Monte-Carlo / Casino Square | 43.7392 7.4281 | landmark 5 1h15 architecture nightlife indoor | 20 | | = | Mornings are for sightseeing; gaming needs a passport and smart dress.
      Prince's Palace of Monaco / Monaco-Ville | 43.7314 7.4200 | palace 4 1h15 history views | 13 | | = | The guard changes at 11:55; the state rooms shut in winter.
      Oceanographic Museum of Monaco | 43.7308 7.4255 | museum 5 2h science wildlife indoor kids | 22 | Mo-Su 10:00-18:00 | = | Aquariums fill the base of a building on the cliff face.
      Monaco Cathedral | 43.7303 7.4226 | religious 3 25m history indoor | 0 | | Cathedral of Our Lady Immaculate | Grace Kelly is buried behind the altar.
      Port Hercule / Monaco Grand Prix Circuit / Circuit de Monaco | 43.7350 7.4220 | neighbourhood 4 1h views kids step-free | 0 | | Port Hercules | The race circuit follows ordinary streets round the harbour.
      Larvotto Beach | 43.7458 7.4345 | beach 2 2h30 beaches kids season:5-10 | 0 | | Larvotto | The public beach is fine gravel and well sheltered.
