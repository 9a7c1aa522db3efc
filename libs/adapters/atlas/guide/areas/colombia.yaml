name: Colombia
kind: country
countryCodes: [CO]
goodMonths: [1, 2, 3, 7, 8, 12]
stops:
  - co-cartagena
  - { name: Medellín, countryCode: CO, lat: 6.209, lon: -75.568, idealNights: 3 }
  - { name: Bogotá, countryCode: CO, lat: 4.602, lon: -74.072, idealNights: 2 }
  - { name: Salento, countryCode: CO, lat: 4.637, lon: -75.570, idealNights: 2 }
  - { name: Santa Marta, countryCode: CO, lat: 11.243, lon: -74.211, idealNights: 3 }
