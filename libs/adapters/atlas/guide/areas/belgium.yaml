name: Belgium
kind: country
countryCodes: [BE]
goodMonths: [4, 5, 6, 7, 8, 9, 10]
stops:
  - be-bruges
  - be-brussels
  - { name: Ghent, countryCode: BE, lat: 51.054, lon: 3.723, idealNights: 2 }
  - { name: Antwerp, countryCode: BE, lat: 51.220, lon: 4.402, idealNights: 2 }
