name: Cambodia
kind: country
countryCodes: [KH]
goodMonths: [1, 2, 11, 12]
stops:
  - kh-siem-reap
  - { name: Phnom Penh, countryCode: KH, lat: 11.567, lon: 104.928, idealNights: 2 }
  - { name: Kampot, countryCode: KH, lat: 10.607, lon: 104.180, idealNights: 2 }
  - { name: Battambang, countryCode: KH, lat: 13.099, lon: 103.198, idealNights: 2 }
