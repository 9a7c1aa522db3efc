name: Canada
kind: country
countryCodes: [CA]
goodMonths: [6, 7, 8, 9, 10]
stops:
  - ca-vancouver
  - { name: Banff, countryCode: CA, lat: 51.178, lon: -115.571, idealNights: 3 }
  - ca-montreal
  - ca-toronto
  - { name: Quebec City, countryCode: CA, lat: 46.813, lon: -71.208, idealNights: 2 }
  - { name: Victoria, countryCode: CA, lat: 48.424, lon: -123.367, idealNights: 2 }
