name: Hungary
kind: country
countryCodes: [HU]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - hu-budapest
  - { name: Eger, countryCode: HU, lat: 47.902, lon: 20.377, idealNights: 2 }
  - { name: Pécs, countryCode: HU, lat: 46.076, lon: 18.228, idealNights: 2 }
  - { name: Balatonfüred, countryCode: HU, lat: 46.957, lon: 17.890, idealNights: 2 }
