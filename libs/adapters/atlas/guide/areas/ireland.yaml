name: Ireland
kind: country
countryCodes: [IE]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - ie-dublin
  - { name: Galway, countryCode: IE, lat: 53.272, lon: -9.053, idealNights: 2 }
  - { name: Killarney, countryCode: IE, lat: 52.059, lon: -9.507, idealNights: 2 }
  - { name: Dingle, countryCode: IE, lat: 52.141, lon: -10.269, idealNights: 2 }
  - { name: Cork, countryCode: IE, lat: 51.898, lon: -8.474, idealNights: 1 }
  - { name: Kilkenny, countryCode: IE, lat: 52.652, lon: -7.252, idealNights: 1 }
