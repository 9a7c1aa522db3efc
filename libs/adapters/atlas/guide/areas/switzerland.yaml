name: Switzerland
kind: country
countryCodes: [CH]
goodMonths: [6, 7, 8, 9]
stops:
  - ch-lucerne
  - { name: Interlaken, countryCode: CH, lat: 46.686, lon: 7.858, idealNights: 3 }
  - { name: Zermatt, countryCode: CH, lat: 46.021, lon: 7.749, idealNights: 2 }
  - { name: Zurich, countryCode: CH, lat: 47.373, lon: 8.541, idealNights: 1 }
  - { name: Bern, countryCode: CH, lat: 46.948, lon: 7.447, idealNights: 1 }
  - { name: Montreux, countryCode: CH, lat: 46.433, lon: 6.911, idealNights: 2 }
  - { name: Lugano, countryCode: CH, lat: 46.004, lon: 8.951, idealNights: 2 }
