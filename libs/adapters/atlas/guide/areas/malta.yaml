name: Malta
kind: country
countryCodes: [MT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - mt-valletta
  - { name: Gozo, countryCode: MT, lat: 36.044, lon: 14.240, idealNights: 2 }
  - { name: Mellieħa, countryCode: MT, lat: 35.957, lon: 14.363, idealNights: 2 }
