name: Romania
kind: country
countryCodes: [RO]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Brașov, countryCode: RO, lat: 45.642, lon: 25.589, idealNights: 3 }
  - { name: Bucharest, countryCode: RO, lat: 44.432, lon: 26.100, idealNights: 2 }
  - { name: Sibiu, countryCode: RO, lat: 45.797, lon: 24.152, idealNights: 2 }
  - { name: Sighișoara, countryCode: RO, lat: 46.220, lon: 24.793, idealNights: 1 }
  - { name: Cluj-Napoca, countryCode: RO, lat: 46.770, lon: 23.590, idealNights: 2 }
