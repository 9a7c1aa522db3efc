name: Philippines
kind: country
countryCodes: [PH]
goodMonths: [1, 2, 3, 4, 12]
stops:
  - { name: El Nido, countryCode: PH, lat: 11.180, lon: 119.390, idealNights: 4 }
  - { name: Panglao, countryCode: PH, lat: 9.551, lon: 123.774, idealNights: 3 }
  - { name: Coron, countryCode: PH, lat: 11.999, lon: 120.205, idealNights: 3 }
  - { name: Manila, countryCode: PH, lat: 14.590, lon: 120.976, idealNights: 1 }
  - { name: Boracay, countryCode: PH, lat: 11.962, lon: 121.925, idealNights: 3 }
