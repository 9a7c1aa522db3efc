name: France
kind: country
countryCodes: [FR]
goodMonths: [5, 6, 7, 8, 9, 10]
stops:
  - fr-paris
  - fr-nice
  - fr-lyon
  - { name: Avignon, countryCode: FR, lat: 43.949, lon: 4.806, idealNights: 3 }
  - { name: Bordeaux, countryCode: FR, lat: 44.841, lon: -0.575, idealNights: 2 }
  - { name: Amboise, countryCode: FR, lat: 47.412, lon: 0.984, idealNights: 2 }
  - { name: Strasbourg, countryCode: FR, lat: 48.582, lon: 7.750, idealNights: 2 }
  - { name: Bayeux, countryCode: FR, lat: 49.277, lon: -0.703, idealNights: 2 }
