name: Kansai
kind: region
countryCodes: [JP]
goodMonths: [3, 4, 5, 10, 11]
stops:
  - jp-kyoto
  - jp-osaka
  - jp-nara
  - { name: Kōyasan, countryCode: JP, lat: 34.213, lon: 135.586, idealNights: 1 }
  - { name: Kobe, countryCode: JP, lat: 34.693, lon: 135.193, idealNights: 1 }
