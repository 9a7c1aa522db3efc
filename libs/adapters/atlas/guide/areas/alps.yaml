name: Alps
kind: region
countryCodes: [CH, AT, FR, IT]
goodMonths: [1, 2, 3, 6, 7, 8, 9]
stops:
  - { name: Interlaken, countryCode: CH, lat: 46.686, lon: 7.863, idealNights: 3 }
  - { name: Zermatt, countryCode: CH, lat: 46.020, lon: 7.749, idealNights: 2 }
  - { name: Chamonix, countryCode: FR, lat: 45.924, lon: 6.869, idealNights: 3 }
  - { name: Innsbruck, countryCode: AT, lat: 47.269, lon: 11.404, idealNights: 2 }
  - ch-lucerne
  - { name: Bolzano, countryCode: IT, lat: 46.498, lon: 11.355, idealNights: 2 }
