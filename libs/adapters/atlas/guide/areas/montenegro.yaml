name: Montenegro
kind: country
countryCodes: [ME]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Kotor, countryCode: ME, lat: 42.425, lon: 18.771, idealNights: 3 }
  - { name: Budva, countryCode: ME, lat: 42.281, lon: 18.839, idealNights: 2 }
  - { name: Žabljak, countryCode: ME, lat: 43.155, lon: 19.122, idealNights: 2 }
  - { name: Ulcinj, countryCode: ME, lat: 41.927, lon: 19.207, idealNights: 2 }
