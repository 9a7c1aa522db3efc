name: Taiwan
kind: country
countryCodes: [TW]
goodMonths: [3, 4, 10, 11, 12]
stops:
  - tw-taipei
  - { name: Tainan, countryCode: TW, lat: 22.993, lon: 120.203, idealNights: 2 }
  - { name: Sun Moon Lake, countryCode: TW, lat: 23.866, lon: 120.912, idealNights: 2 }
  - { name: Kaohsiung, countryCode: TW, lat: 22.626, lon: 120.301, idealNights: 2 }
  - { name: Alishan, countryCode: TW, lat: 23.511, lon: 120.803, idealNights: 1 }
