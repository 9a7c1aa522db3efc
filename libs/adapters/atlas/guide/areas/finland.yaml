name: Finland
kind: country
countryCodes: [FI]
goodMonths: [2, 3, 6, 7, 8, 9]
stops:
  - { name: Helsinki, countryCode: FI, lat: 60.169, lon: 24.943, idealNights: 3 }
  - { name: Rovaniemi, countryCode: FI, lat: 66.502, lon: 25.730, idealNights: 3 }
  - { name: Turku, countryCode: FI, lat: 60.451, lon: 22.267, idealNights: 2 }
  - { name: Tampere, countryCode: FI, lat: 61.498, lon: 23.761, idealNights: 2 }
