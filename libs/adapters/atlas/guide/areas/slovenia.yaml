name: Slovenia
kind: country
countryCodes: [SI]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - si-ljubljana
  - { name: Bled, countryCode: SI, lat: 46.368, lon: 14.110, idealNights: 2 }
  - { name: Piran, countryCode: SI, lat: 45.528, lon: 13.568, idealNights: 2 }
  - { name: Bovec, countryCode: SI, lat: 46.338, lon: 13.552, idealNights: 2 }
