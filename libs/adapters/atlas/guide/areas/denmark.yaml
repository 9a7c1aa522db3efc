name: Denmark
kind: country
countryCodes: [DK]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - dk-copenhagen
  - { name: Aarhus, countryCode: DK, lat: 56.157, lon: 10.209, idealNights: 2 }
  - { name: Odense, countryCode: DK, lat: 55.396, lon: 10.389, idealNights: 1 }
  - { name: Skagen, countryCode: DK, lat: 57.722, lon: 10.586, idealNights: 2 }
