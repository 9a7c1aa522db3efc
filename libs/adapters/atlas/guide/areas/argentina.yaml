name: Argentina
kind: country
countryCodes: [AR]
goodMonths: [3, 4, 10, 11, 12]
stops:
  - ar-buenos-aires
  - { name: Puerto Iguazú, countryCode: AR, lat: -25.598, lon: -54.574, idealNights: 2 }
  - { name: El Calafate, countryCode: AR, lat: -50.338, lon: -72.265, idealNights: 3 }
  - { name: Mendoza, countryCode: AR, lat: -32.890, lon: -68.845, idealNights: 3 }
  - { name: Bariloche, countryCode: AR, lat: -41.134, lon: -71.310, idealNights: 3 }
  - { name: Salta, countryCode: AR, lat: -24.789, lon: -65.410, idealNights: 3 }
