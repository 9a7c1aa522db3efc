name: Norway
kind: country
countryCodes: ['NO']
goodMonths: [6, 7, 8, 9]
stops:
  - no-oslo
  - { name: Bergen, countryCode: 'NO', lat: 60.394, lon: 5.325, idealNights: 2 }
  - { name: Flåm, countryCode: 'NO', lat: 60.863, lon: 7.114, idealNights: 2 }
  - { name: Ålesund, countryCode: 'NO', lat: 62.472, lon: 6.154, idealNights: 2 }
  - { name: Svolvær, countryCode: 'NO', lat: 68.234, lon: 14.568, idealNights: 3 }
  - { name: Tromsø, countryCode: 'NO', lat: 69.649, lon: 18.956, idealNights: 3 }
