name: Amalfi Coast
kind: region
aliases: [Costiera Amalfitana]
countryCodes: [IT]
goodMonths: [5, 6, 9, 10]
stops:
  - it-amalfi
  - { name: Positano, countryCode: IT, lat: 40.629, lon: 14.485, idealNights: 2 }
  - { name: Sorrento, countryCode: IT, lat: 40.626, lon: 14.376, idealNights: 2 }
  - { name: Ravello, countryCode: IT, lat: 40.649, lon: 14.612, idealNights: 1 }
