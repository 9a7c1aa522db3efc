name: Chile
kind: country
countryCodes: [CL]
goodMonths: [1, 2, 3, 10, 11, 12]
stops:
  - { name: Santiago, countryCode: CL, lat: -33.438, lon: -70.646, idealNights: 2 }
  - { name: San Pedro de Atacama, countryCode: CL, lat: -22.911, lon: -68.200, idealNights: 4 }
  - { name: Puerto Natales, countryCode: CL, lat: -51.728, lon: -72.506, idealNights: 4 }
  - { name: Valparaíso, countryCode: CL, lat: -33.042, lon: -71.626, idealNights: 2 }
  - { name: Puerto Varas, countryCode: CL, lat: -41.318, lon: -72.983, idealNights: 3 }
