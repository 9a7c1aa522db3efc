name: South Africa
kind: country
countryCodes: [ZA]
goodMonths: [2, 3, 4, 5, 9, 10, 11]
stops:
  - za-cape-town
  - { name: Skukuza, countryCode: ZA, lat: -24.995, lon: 31.592, idealNights: 3 }
  - { name: Stellenbosch, countryCode: ZA, lat: -33.936, lon: 18.861, idealNights: 2 }
  - { name: Knysna, countryCode: ZA, lat: -34.036, lon: 23.048, idealNights: 3 }
  - { name: Johannesburg, countryCode: ZA, lat: -26.146, lon: 28.042, idealNights: 2 }
  - { name: Hermanus, countryCode: ZA, lat: -34.419, lon: 19.243, idealNights: 2 }
