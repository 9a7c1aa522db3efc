name: Lithuania
kind: country
countryCodes: [LT]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - { name: Vilnius, countryCode: LT, lat: 54.682, lon: 25.287, idealNights: 3 }
  - { name: Kaunas, countryCode: LT, lat: 54.897, lon: 23.890, idealNights: 1 }
  - { name: Nida, countryCode: LT, lat: 55.304, lon: 21.005, idealNights: 2 }
  - { name: Klaipėda, countryCode: LT, lat: 55.708, lon: 21.134, idealNights: 1 }
