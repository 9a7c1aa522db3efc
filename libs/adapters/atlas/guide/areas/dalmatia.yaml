name: Dalmatia
kind: region
aliases: [Dalmatian Coast]
countryCodes: [HR]
goodMonths: [5, 6, 9, 10]
stops:
  - hr-split
  - hr-dubrovnik
  - { name: Hvar, countryCode: HR, lat: 43.172, lon: 16.442, idealNights: 2 }
  - { name: Korčula, countryCode: HR, lat: 42.961, lon: 17.136, idealNights: 2 }
  - { name: Zadar, countryCode: HR, lat: 44.115, lon: 15.226, idealNights: 2 }
