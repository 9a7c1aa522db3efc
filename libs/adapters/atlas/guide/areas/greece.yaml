name: Greece
kind: country
countryCodes: [GR]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - gr-athens
  - gr-santorini
  - { name: Naxos, countryCode: GR, lat: 37.105, lon: 25.377, idealNights: 3 }
  - { name: Nafplio, countryCode: GR, lat: 37.566, lon: 22.798, idealNights: 2 }
  - { name: Chania, countryCode: GR, lat: 35.516, lon: 24.018, idealNights: 3 }
  - { name: Kalabaka, countryCode: GR, lat: 39.706, lon: 21.627, idealNights: 2 }
  - { name: Thessaloniki, countryCode: GR, lat: 40.633, lon: 22.941, idealNights: 2 }
