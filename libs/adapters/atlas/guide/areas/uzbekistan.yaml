name: Uzbekistan
kind: country
countryCodes: [UZ]
goodMonths: [4, 5, 9, 10]
stops:
  - { name: Samarkand, countryCode: UZ, lat: 39.655, lon: 66.976, idealNights: 3 }
  - { name: Bukhara, countryCode: UZ, lat: 39.773, lon: 64.420, idealNights: 2 }
  - { name: Khiva, countryCode: UZ, lat: 41.378, lon: 60.360, idealNights: 2 }
  - { name: Tashkent, countryCode: UZ, lat: 41.311, lon: 69.280, idealNights: 1 }
