name: Czechia
kind: country
countryCodes: [CZ]
goodMonths: [4, 5, 6, 7, 8, 9, 10]
stops:
  - cz-prague
  - { name: Český Krumlov, countryCode: CZ, lat: 48.811, lon: 14.315, idealNights: 2 }
  - { name: Brno, countryCode: CZ, lat: 49.195, lon: 16.608, idealNights: 2 }
  - { name: Karlovy Vary, countryCode: CZ, lat: 50.226, lon: 12.880, idealNights: 1 }
  - { name: Olomouc, countryCode: CZ, lat: 49.594, lon: 17.251, idealNights: 1 }
