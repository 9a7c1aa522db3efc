name: Australia
kind: country
countryCodes: [AU]
goodMonths: [3, 4, 5, 9, 10, 11]
stops:
  - au-sydney
  - au-melbourne
  - { name: Cairns, countryCode: AU, lat: -16.921, lon: 145.776, idealNights: 4 }
  - { name: Yulara, countryCode: AU, lat: -25.241, lon: 130.986, idealNights: 2 }
  - { name: Hobart, countryCode: AU, lat: -42.883, lon: 147.330, idealNights: 3 }
  - { name: Brisbane, countryCode: AU, lat: -27.470, lon: 153.025, idealNights: 2 }
  - { name: Perth, countryCode: AU, lat: -31.953, lon: 115.859, idealNights: 3 }
