name: Estonia
kind: country
countryCodes: [EE]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - ee-tallinn
  - { name: Tartu, countryCode: EE, lat: 58.380, lon: 26.722, idealNights: 2 }
  - { name: Pärnu, countryCode: EE, lat: 58.385, lon: 24.499, idealNights: 1 }
  - { name: Kuressaare, countryCode: EE, lat: 58.253, lon: 22.486, idealNights: 2 }
