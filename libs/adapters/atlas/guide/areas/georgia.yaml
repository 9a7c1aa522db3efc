name: Georgia
kind: country
countryCodes: [GE]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Tbilisi, countryCode: GE, lat: 41.694, lon: 44.801, idealNights: 3 }
  - { name: Stepantsminda, countryCode: GE, lat: 42.657, lon: 44.643, idealNights: 2 }
  - { name: Sighnaghi, countryCode: GE, lat: 41.619, lon: 45.922, idealNights: 2 }
  - { name: Kutaisi, countryCode: GE, lat: 42.271, lon: 42.705, idealNights: 2 }
  - { name: Mestia, countryCode: GE, lat: 43.045, lon: 42.729, idealNights: 3 }
