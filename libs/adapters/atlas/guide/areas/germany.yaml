name: Germany
kind: country
countryCodes: [DE]
goodMonths: [5, 6, 7, 8, 9, 10, 12]
stops:
  - de-berlin
  - de-munich
  - de-dresden
  - { name: Hamburg, countryCode: DE, lat: 53.551, lon: 9.993, idealNights: 2 }
  - { name: Nuremberg, countryCode: DE, lat: 49.454, lon: 11.077, idealNights: 2 }
  - { name: Heidelberg, countryCode: DE, lat: 49.411, lon: 8.706, idealNights: 1 }
  - { name: Cologne, countryCode: DE, lat: 50.938, lon: 6.958, idealNights: 2 }
