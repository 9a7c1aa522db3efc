name: Turkey
kind: country
countryCodes: [TR]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - tr-istanbul
  - tr-goreme
  - { name: Selçuk, countryCode: TR, lat: 37.950, lon: 27.369, idealNights: 2 }
  - { name: Antalya, countryCode: TR, lat: 36.885, lon: 30.706, idealNights: 3 }
  - { name: Pamukkale, countryCode: TR, lat: 37.917, lon: 29.120, idealNights: 1 }
  - { name: Fethiye, countryCode: TR, lat: 36.622, lon: 29.113, idealNights: 3 }
