name: Jordan
kind: country
countryCodes: [JO]
goodMonths: [3, 4, 5, 10, 11]
stops:
  - { name: Wadi Musa, countryCode: JO, lat: 30.322, lon: 35.479, idealNights: 2 }
  - { name: Amman, countryCode: JO, lat: 31.952, lon: 35.932, idealNights: 2 }
  - { name: Wadi Rum, countryCode: JO, lat: 29.576, lon: 35.420, idealNights: 1 }
  - { name: Sweimeh, countryCode: JO, lat: 31.720, lon: 35.588, idealNights: 1 }
  - { name: Aqaba, countryCode: JO, lat: 29.527, lon: 35.004, idealNights: 2 }
