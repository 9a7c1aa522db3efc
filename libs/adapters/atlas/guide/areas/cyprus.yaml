name: Cyprus
kind: country
countryCodes: [CY]
goodMonths: [4, 5, 6, 9, 10, 11]
stops:
  - { name: Paphos, countryCode: CY, lat: 34.758, lon: 32.413, idealNights: 3 }
  - { name: Larnaca, countryCode: CY, lat: 34.913, lon: 33.636, idealNights: 2 }
  - { name: Limassol, countryCode: CY, lat: 34.674, lon: 33.044, idealNights: 2 }
  - { name: Nicosia, countryCode: CY, lat: 35.172, lon: 33.362, idealNights: 1 }
