name: Sweden
kind: country
countryCodes: [SE]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - se-stockholm
  - { name: Gothenburg, countryCode: SE, lat: 57.705, lon: 11.969, idealNights: 2 }
  - { name: Visby, countryCode: SE, lat: 57.639, lon: 18.295, idealNights: 2 }
  - { name: Malmö, countryCode: SE, lat: 55.605, lon: 13.001, idealNights: 1 }
