name: Tanzania
kind: country
countryCodes: [TZ]
goodMonths: [1, 2, 6, 7, 8, 9, 10]
stops:
  - { name: Seronera, countryCode: TZ, lat: -2.440, lon: 34.820, idealNights: 3 }
  - { name: Karatu, countryCode: TZ, lat: -3.339, lon: 35.672, idealNights: 2 }
  - { name: Stone Town, countryCode: TZ, lat: -6.162, lon: 39.190, idealNights: 2 }
  - { name: Nungwi, countryCode: TZ, lat: -5.727, lon: 39.297, idealNights: 3 }
  - { name: Arusha, countryCode: TZ, lat: -3.371, lon: 36.692, idealNights: 1 }
