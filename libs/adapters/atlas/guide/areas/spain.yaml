name: Spain
kind: country
countryCodes: [ES]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - es-barcelona
  - es-madrid
  - es-seville
  - es-granada
  - { name: Valencia, countryCode: ES, lat: 39.474, lon: -0.376, idealNights: 2 }
  - { name: Córdoba, countryCode: ES, lat: 37.882, lon: -4.780, idealNights: 1 }
  - { name: San Sebastián, countryCode: ES, lat: 43.321, lon: -1.985, idealNights: 2 }
