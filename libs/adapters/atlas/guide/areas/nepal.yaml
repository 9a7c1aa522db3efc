name: Nepal
kind: country
countryCodes: [NP]
goodMonths: [3, 4, 10, 11]
stops:
  - { name: Kathmandu, countryCode: NP, lat: 27.715, lon: 85.311, idealNights: 3 }
  - { name: Pokhara, countryCode: NP, lat: 28.212, lon: 83.959, idealNights: 3 }
  - { name: Sauraha, countryCode: NP, lat: 27.579, lon: 84.496, idealNights: 2 }
  - { name: Bandipur, countryCode: NP, lat: 27.937, lon: 84.407, idealNights: 1 }
