name: China
kind: country
countryCodes: [CN]
goodMonths: [4, 5, 9, 10]
stops:
  - cn-beijing
  - { name: Xi'an, countryCode: CN, lat: 34.261, lon: 108.942, idealNights: 2 }
  - cn-shanghai
  - { name: Chengdu, countryCode: CN, lat: 30.657, lon: 104.066, idealNights: 3 }
  - { name: Yangshuo, countryCode: CN, lat: 24.778, lon: 110.493, idealNights: 3 }
  - { name: Hangzhou, countryCode: CN, lat: 30.254, lon: 120.163, idealNights: 2 }
