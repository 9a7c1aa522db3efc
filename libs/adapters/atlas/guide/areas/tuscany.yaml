name: Tuscany
kind: region
aliases: [Toscana]
countryCodes: [IT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - it-florence
  - it-siena
  - { name: Lucca, countryCode: IT, lat: 43.843, lon: 10.503, idealNights: 2 }
  - { name: Montepulciano, countryCode: IT, lat: 43.093, lon: 11.781, idealNights: 2 }
  - { name: San Gimignano, countryCode: IT, lat: 43.468, lon: 11.043, idealNights: 1 }
