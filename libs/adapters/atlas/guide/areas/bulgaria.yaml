name: Bulgaria
kind: country
countryCodes: [BG]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Sofia, countryCode: BG, lat: 42.697, lon: 23.322, idealNights: 2 }
  - { name: Plovdiv, countryCode: BG, lat: 42.147, lon: 24.750, idealNights: 2 }
  - { name: Veliko Tarnovo, countryCode: BG, lat: 43.082, lon: 25.637, idealNights: 2 }
  - { name: Sozopol, countryCode: BG, lat: 42.422, lon: 27.695, idealNights: 3 }
