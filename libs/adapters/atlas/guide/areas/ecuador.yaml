name: Ecuador
kind: country
countryCodes: [EC]
goodMonths: [6, 7, 8, 9, 12]
stops:
  - { name: Quito, countryCode: EC, lat: -0.220, lon: -78.512, idealNights: 3 }
  - { name: Puerto Ayora, countryCode: EC, lat: -0.744, lon: -90.314, idealNights: 5 }
  - { name: Cuenca, countryCode: EC, lat: -2.897, lon: -79.004, idealNights: 2 }
  - { name: Baños, countryCode: EC, lat: -1.397, lon: -78.424, idealNights: 2 }
  - { name: Otavalo, countryCode: EC, lat: 0.229, lon: -78.262, idealNights: 1 }
