name: Italy
kind: country
countryCodes: [IT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - it-rome
  - it-florence
  - it-venice
  - it-naples
  - it-siena
  - { name: Bologna, countryCode: IT, lat: 44.494, lon: 11.343, idealNights: 2 }
  - it-milan
