name: Sicily
kind: region
aliases: [Sicilia]
countryCodes: [IT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - it-palermo
  - it-syracuse
  - it-taormina
  - it-agrigento
  - it-catania
  - { name: Cefalù, countryCode: IT, lat: 38.039, lon: 14.023, idealNights: 2 }
