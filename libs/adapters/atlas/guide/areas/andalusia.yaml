name: Andalusia
kind: region
aliases: [Andalucía]
countryCodes: [ES]
goodMonths: [3, 4, 5, 9, 10, 11]
stops:
  - es-seville
  - es-granada
  - { name: Córdoba, countryCode: ES, lat: 37.882, lon: -4.780, idealNights: 1 }
  - { name: Málaga, countryCode: ES, lat: 36.721, lon: -4.420, idealNights: 2 }
  - { name: Ronda, countryCode: ES, lat: 36.742, lon: -5.166, idealNights: 1 }
  - { name: Cádiz, countryCode: ES, lat: 36.531, lon: -6.296, idealNights: 2 }
