name: Italy
kind: country
countryCodes: [IT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - it-rome
  - { name: Florence, countryCode: IT, lat: 43.771, lon: 11.254, idealNights: 3 }
  - { name: Venice, countryCode: IT, lat: 45.437, lon: 12.335, idealNights: 3 }
  - { name: Naples, countryCode: IT, lat: 40.847, lon: 14.252, idealNights: 3 }
  - { name: Siena, countryCode: IT, lat: 43.318, lon: 11.331, idealNights: 2 }
  - { name: Bologna, countryCode: IT, lat: 44.494, lon: 11.343, idealNights: 2 }
  - { name: Milan, countryCode: IT, lat: 45.464, lon: 9.190, idealNights: 2 }
