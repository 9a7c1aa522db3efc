name: Scotland
kind: region
countryCodes: [GB]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - gb-edinburgh
  - { name: Portree, countryCode: GB, lat: 57.413, lon: -6.194, idealNights: 3 }
  - { name: Glasgow, countryCode: GB, lat: 55.861, lon: -4.251, idealNights: 2 }
  - { name: Inverness, countryCode: GB, lat: 57.478, lon: -4.225, idealNights: 2 }
  - { name: Fort William, countryCode: GB, lat: 56.819, lon: -5.108, idealNights: 2 }
  - { name: Oban, countryCode: GB, lat: 56.414, lon: -5.472, idealNights: 2 }
