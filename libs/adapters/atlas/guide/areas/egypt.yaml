name: Egypt
kind: country
countryCodes: [EG]
goodMonths: [1, 2, 3, 4, 10, 11, 12]
stops:
  - eg-cairo
  - eg-luxor
  - { name: Aswan, countryCode: EG, lat: 24.089, lon: 32.899, idealNights: 3 }
  - { name: Hurghada, countryCode: EG, lat: 27.224, lon: 33.838, idealNights: 3 }
  - { name: Alexandria, countryCode: EG, lat: 31.200, lon: 29.900, idealNights: 2 }
