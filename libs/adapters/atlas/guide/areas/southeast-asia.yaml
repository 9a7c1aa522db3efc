name: Southeast Asia
kind: region
aliases: [South East Asia]
countryCodes: [TH, KH, VN, LA, SG, ID]
goodMonths: [1, 2, 3, 11, 12]
stops:
  - th-bangkok
  - kh-siem-reap
  - vn-hanoi
  - vn-hoi-an
  - th-chiang-mai
  - { name: Luang Prabang, countryCode: LA, lat: 19.890, lon: 102.136, idealNights: 3 }
  - sg-singapore
  - id-ubud
