name: Japan
kind: country
countryCodes: [JP]
goodMonths: [3, 4, 5, 10, 11]
stops:
  - jp-tokyo
  - jp-kyoto
  - { name: Osaka, countryCode: JP, lat: 34.669, lon: 135.501, idealNights: 2 }
  - { name: Hakone, countryCode: JP, lat: 35.233, lon: 139.104, idealNights: 1 }
  - { name: Hiroshima, countryCode: JP, lat: 34.393, lon: 132.459, idealNights: 2 }
  - { name: Kanazawa, countryCode: JP, lat: 36.565, lon: 136.655, idealNights: 2 }
  - { name: Takayama, countryCode: JP, lat: 36.141, lon: 137.257, idealNights: 2 }
