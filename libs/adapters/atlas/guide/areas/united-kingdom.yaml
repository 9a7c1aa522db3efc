name: United Kingdom
kind: country
countryCodes: [GB]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - gb-london
  - gb-edinburgh
  - gb-bath
  - { name: York, countryCode: GB, lat: 53.960, lon: -1.082, idealNights: 2 }
  - { name: Oxford, countryCode: GB, lat: 51.752, lon: -1.258, idealNights: 1 }
  - { name: Keswick, countryCode: GB, lat: 54.601, lon: -3.135, idealNights: 2 }
  - { name: Liverpool, countryCode: GB, lat: 53.405, lon: -2.985, idealNights: 2 }
