name: Scandinavia
kind: region
countryCodes: [DK, SE, 'NO']
goodMonths: [5, 6, 7, 8, 9]
stops:
  - dk-copenhagen
  - se-stockholm
  - no-oslo
  - { name: Bergen, countryCode: 'NO', lat: 60.394, lon: 5.325, idealNights: 2 }
  - { name: Flåm, countryCode: 'NO', lat: 60.863, lon: 7.114, idealNights: 2 }
  - { name: Gothenburg, countryCode: SE, lat: 57.705, lon: 11.969, idealNights: 2 }
