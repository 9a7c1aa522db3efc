name: Laos
kind: country
countryCodes: [LA]
goodMonths: [1, 2, 11, 12]
stops:
  - { name: Luang Prabang, countryCode: LA, lat: 19.890, lon: 102.136, idealNights: 3 }
  - { name: Vang Vieng, countryCode: LA, lat: 18.924, lon: 102.447, idealNights: 2 }
  - { name: Vientiane, countryCode: LA, lat: 17.965, lon: 102.606, idealNights: 1 }
  - { name: Nong Khiaw, countryCode: LA, lat: 20.570, lon: 102.613, idealNights: 2 }
  - { name: Pakse, countryCode: LA, lat: 15.121, lon: 105.799, idealNights: 2 }
