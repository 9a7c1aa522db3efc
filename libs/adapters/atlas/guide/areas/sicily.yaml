name: Sicily
kind: region
aliases: [Sicilia]
countryCodes: [IT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - { name: Palermo, countryCode: IT, lat: 38.116, lon: 13.362, idealNights: 3 }
  - { name: Syracuse, countryCode: IT, lat: 37.061, lon: 15.293, idealNights: 3 }
  - { name: Taormina, countryCode: IT, lat: 37.852, lon: 15.286, idealNights: 2 }
  - { name: Agrigento, countryCode: IT, lat: 37.311, lon: 13.577, idealNights: 1 }
  - { name: Catania, countryCode: IT, lat: 37.503, lon: 15.087, idealNights: 2 }
  - { name: Cefalù, countryCode: IT, lat: 38.039, lon: 14.023, idealNights: 2 }
