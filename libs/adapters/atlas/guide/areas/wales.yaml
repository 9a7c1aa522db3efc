name: Wales
kind: region
aliases: [Cymru]
countryCodes: [GB]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - { name: Cardiff, countryCode: GB, lat: 51.481, lon: -3.179, idealNights: 2 }
  - { name: Conwy, countryCode: GB, lat: 53.281, lon: -3.830, idealNights: 2 }
  - { name: Tenby, countryCode: GB, lat: 51.673, lon: -4.704, idealNights: 2 }
  - { name: Aberystwyth, countryCode: GB, lat: 52.415, lon: -4.083, idealNights: 1 }
  - { name: Brecon, countryCode: GB, lat: 51.946, lon: -3.389, idealNights: 2 }
