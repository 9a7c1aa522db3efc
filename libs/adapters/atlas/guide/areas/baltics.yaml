name: Baltics
kind: region
aliases: [The Baltics, Baltic States]
countryCodes: [EE, LV, LT]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - ee-tallinn
  - { name: Riga, countryCode: LV, lat: 56.949, lon: 24.106, idealNights: 3 }
  - { name: Vilnius, countryCode: LT, lat: 54.682, lon: 25.287, idealNights: 3 }
  - { name: Tartu, countryCode: EE, lat: 58.380, lon: 26.722, idealNights: 2 }
  - { name: Nida, countryCode: LT, lat: 55.304, lon: 21.005, idealNights: 2 }
