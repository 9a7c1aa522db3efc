name: Latvia
kind: country
countryCodes: [LV]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - { name: Riga, countryCode: LV, lat: 56.949, lon: 24.106, idealNights: 3 }
  - { name: Cēsis, countryCode: LV, lat: 57.312, lon: 25.272, idealNights: 1 }
  - { name: Kuldīga, countryCode: LV, lat: 56.968, lon: 21.970, idealNights: 1 }
  - { name: Liepāja, countryCode: LV, lat: 56.508, lon: 21.011, idealNights: 2 }
