name: Iceland
kind: country
countryCodes: [IS]
goodMonths: [6, 7, 8, 9]
stops:
  - is-reykjavik
  - { name: Vík, countryCode: IS, lat: 63.419, lon: -19.006, idealNights: 2 }
  - { name: Höfn, countryCode: IS, lat: 64.254, lon: -15.208, idealNights: 2 }
  - { name: Mývatn, countryCode: IS, lat: 65.642, lon: -16.912, idealNights: 2 }
  - { name: Akureyri, countryCode: IS, lat: 65.682, lon: -18.091, idealNights: 1 }
  - { name: Stykkishólmur, countryCode: IS, lat: 65.075, lon: -22.729, idealNights: 2 }
