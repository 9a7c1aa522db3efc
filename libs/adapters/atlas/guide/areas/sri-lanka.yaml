name: Sri Lanka
kind: country
countryCodes: [LK]
goodMonths: [1, 2, 3, 4, 12]
stops:
  - { name: Sigiriya, countryCode: LK, lat: 7.951, lon: 80.752, idealNights: 3 }
  - { name: Kandy, countryCode: LK, lat: 7.293, lon: 80.637, idealNights: 2 }
  - { name: Ella, countryCode: LK, lat: 6.874, lon: 81.047, idealNights: 2 }
  - { name: Galle, countryCode: LK, lat: 6.027, lon: 80.217, idealNights: 3 }
  - { name: Tissamaharama, countryCode: LK, lat: 6.279, lon: 81.288, idealNights: 2 }
  - { name: Colombo, countryCode: LK, lat: 6.922, lon: 79.848, idealNights: 1 }
