name: Morocco
kind: country
countryCodes: [MA]
goodMonths: [3, 4, 5, 9, 10, 11]
stops:
  - ma-marrakesh
  - ma-fez
  - { name: Chefchaouen, countryCode: MA, lat: 35.169, lon: -5.263, idealNights: 2 }
  - { name: Essaouira, countryCode: MA, lat: 31.513, lon: -9.770, idealNights: 2 }
  - { name: Merzouga, countryCode: MA, lat: 31.099, lon: -4.012, idealNights: 2 }
  - { name: Rabat, countryCode: MA, lat: 34.021, lon: -6.837, idealNights: 1 }
