name: Albania
kind: country
countryCodes: [AL]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Tirana, countryCode: AL, lat: 41.328, lon: 19.818, idealNights: 2 }
  - { name: Berat, countryCode: AL, lat: 40.705, lon: 19.950, idealNights: 2 }
  - { name: Sarandë, countryCode: AL, lat: 39.875, lon: 20.006, idealNights: 3 }
  - { name: Gjirokastër, countryCode: AL, lat: 40.075, lon: 20.139, idealNights: 1 }
  - { name: Shkodër, countryCode: AL, lat: 42.068, lon: 19.513, idealNights: 2 }
