name: India
kind: country
countryCodes: [IN]
goodMonths: [1, 2, 3, 10, 11, 12]
stops:
  - in-delhi
  - in-agra
  - in-jaipur
  - { name: Udaipur, countryCode: IN, lat: 24.580, lon: 73.683, idealNights: 3 }
  - { name: Varanasi, countryCode: IN, lat: 25.308, lon: 83.008, idealNights: 2 }
  - { name: Mumbai, countryCode: IN, lat: 18.928, lon: 72.832, idealNights: 2 }
  - { name: Kochi, countryCode: IN, lat: 9.965, lon: 76.243, idealNights: 3 }
