name: Japan
kind: country
countryCodes: [JP]
goodMonths: [3, 4, 5, 10, 11]
stops:
  - jp-tokyo
  - jp-kyoto
  - jp-osaka
  - { name: Hakone, countryCode: JP, lat: 35.233, lon: 139.104, idealNights: 1 }
  - jp-hiroshima
  - jp-kanazawa
  - { name: Takayama, countryCode: JP, lat: 36.141, lon: 137.257, idealNights: 2 }
