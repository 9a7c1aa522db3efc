name: Croatia
kind: country
countryCodes: [HR]
goodMonths: [5, 6, 9, 10]
stops:
  - hr-dubrovnik
  - hr-split
  - { name: Hvar, countryCode: HR, lat: 43.172, lon: 16.442, idealNights: 2 }
  - { name: Plitvice Lakes, countryCode: HR, lat: 44.881, lon: 15.620, idealNights: 1 }
  - { name: Zagreb, countryCode: HR, lat: 45.813, lon: 15.977, idealNights: 2 }
  - { name: Rovinj, countryCode: HR, lat: 45.081, lon: 13.635, idealNights: 2 }
  - { name: Zadar, countryCode: HR, lat: 44.115, lon: 15.226, idealNights: 2 }
