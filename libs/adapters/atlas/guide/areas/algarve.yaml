name: Algarve
kind: region
countryCodes: [PT]
goodMonths: [4, 5, 6, 7, 8, 9, 10]
stops:
  - pt-lagos
  - { name: Tavira, countryCode: PT, lat: 37.127, lon: -7.649, idealNights: 2 }
  - pt-faro
  - { name: Albufeira, countryCode: PT, lat: 37.088, lon: -8.251, idealNights: 2 }
  - { name: Sagres, countryCode: PT, lat: 37.009, lon: -8.941, idealNights: 2 }
