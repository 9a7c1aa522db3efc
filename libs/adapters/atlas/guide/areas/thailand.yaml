name: Thailand
kind: country
countryCodes: [TH]
goodMonths: [1, 2, 3, 11, 12]
stops:
  - th-bangkok
  - th-chiang-mai
  - { name: Ao Nang, countryCode: TH, lat: 8.033, lon: 98.823, idealNights: 4 }
  - { name: Ayutthaya, countryCode: TH, lat: 14.355, lon: 100.566, idealNights: 1 }
  - { name: Ko Samui, countryCode: TH, lat: 9.532, lon: 100.062, idealNights: 4 }
  - { name: Sukhothai, countryCode: TH, lat: 17.018, lon: 99.708, idealNights: 2 }
  - { name: Chiang Rai, countryCode: TH, lat: 19.907, lon: 99.831, idealNights: 2 }
