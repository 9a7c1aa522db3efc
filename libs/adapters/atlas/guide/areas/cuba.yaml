name: Cuba
kind: country
countryCodes: [CU]
goodMonths: [1, 2, 3, 4, 11, 12]
stops:
  - { name: Havana, countryCode: CU, lat: 23.137, lon: -82.356, idealNights: 4 }
  - { name: Trinidad, countryCode: CU, lat: 21.804, lon: -79.983, idealNights: 3 }
  - { name: Viñales, countryCode: CU, lat: 22.616, lon: -83.707, idealNights: 2 }
  - { name: Cienfuegos, countryCode: CU, lat: 22.146, lon: -80.452, idealNights: 1 }
