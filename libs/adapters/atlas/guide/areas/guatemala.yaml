name: Guatemala
kind: country
countryCodes: [GT]
goodMonths: [1, 2, 3, 4, 11, 12]
stops:
  - { name: Antigua Guatemala, countryCode: GT, lat: 14.557, lon: -90.734, idealNights: 3 }
  - { name: Panajachel, countryCode: GT, lat: 14.741, lon: -91.157, idealNights: 3 }
  - { name: Flores, countryCode: GT, lat: 16.930, lon: -89.892, idealNights: 2 }
  - { name: Lanquín, countryCode: GT, lat: 15.575, lon: -89.980, idealNights: 2 }
