name: Bali
kind: region
countryCodes: [ID]
goodMonths: [4, 5, 6, 7, 8, 9, 10]
stops:
  - id-ubud
  - { name: Seminyak, countryCode: ID, lat: -8.689, lon: 115.162, idealNights: 3 }
  - { name: Uluwatu, countryCode: ID, lat: -8.820, lon: 115.100, idealNights: 2 }
  - { name: Sanur, countryCode: ID, lat: -8.690, lon: 115.262, idealNights: 2 }
  - { name: Munduk, countryCode: ID, lat: -8.266, lon: 115.054, idealNights: 2 }
  - { name: Amed, countryCode: ID, lat: -8.336, lon: 115.655, idealNights: 2 }
