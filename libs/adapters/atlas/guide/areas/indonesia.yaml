name: Indonesia
kind: country
countryCodes: [ID]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - id-ubud
  - { name: Yogyakarta, countryCode: ID, lat: -7.795, lon: 110.366, idealNights: 3 }
  - { name: Labuan Bajo, countryCode: ID, lat: -8.493, lon: 119.878, idealNights: 3 }
  - { name: Seminyak, countryCode: ID, lat: -8.689, lon: 115.162, idealNights: 3 }
  - { name: Gili Air, countryCode: ID, lat: -8.358, lon: 116.082, idealNights: 3 }
