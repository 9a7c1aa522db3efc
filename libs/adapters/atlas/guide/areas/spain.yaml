name: Spain
kind: country
countryCodes: [ES]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - es-barcelona
  - { name: Madrid, countryCode: ES, lat: 40.417, lon: -3.703, idealNights: 3 }
  - { name: Seville, countryCode: ES, lat: 37.389, lon: -5.993, idealNights: 3 }
  - { name: Granada, countryCode: ES, lat: 37.176, lon: -3.598, idealNights: 2 }
  - { name: Valencia, countryCode: ES, lat: 39.474, lon: -0.376, idealNights: 2 }
  - { name: Córdoba, countryCode: ES, lat: 37.882, lon: -4.780, idealNights: 1 }
  - { name: San Sebastián, countryCode: ES, lat: 43.321, lon: -1.985, idealNights: 2 }
