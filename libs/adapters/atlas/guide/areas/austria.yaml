name: Austria
kind: country
countryCodes: [AT]
goodMonths: [5, 6, 7, 8, 9, 10, 12]
stops:
  - at-vienna
  - at-salzburg
  - { name: Innsbruck, countryCode: AT, lat: 47.268, lon: 11.393, idealNights: 2 }
  - { name: Hallstatt, countryCode: AT, lat: 47.562, lon: 13.649, idealNights: 1 }
  - { name: Graz, countryCode: AT, lat: 47.071, lon: 15.438, idealNights: 2 }
