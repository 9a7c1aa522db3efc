name: New Zealand
kind: country
countryCodes: [NZ]
goodMonths: [1, 2, 3, 4, 11, 12]
stops:
  - nz-queenstown
  - nz-auckland
  - { name: Rotorua, countryCode: NZ, lat: -38.137, lon: 176.251, idealNights: 2 }
  - { name: Te Anau, countryCode: NZ, lat: -45.415, lon: 167.718, idealNights: 2 }
  - { name: Wellington, countryCode: NZ, lat: -41.289, lon: 174.777, idealNights: 2 }
  - { name: Lake Tekapo, countryCode: NZ, lat: -44.005, lon: 170.478, idealNights: 2 }
  - { name: Wānaka, countryCode: NZ, lat: -44.696, lon: 169.136, idealNights: 2 }
  - { name: Christchurch, countryCode: NZ, lat: -43.531, lon: 172.637, idealNights: 1 }
