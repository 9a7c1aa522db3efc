name: Poland
kind: country
countryCodes: [PL]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - pl-krakow
  - { name: Warsaw, countryCode: PL, lat: 52.237, lon: 21.015, idealNights: 3 }
  - { name: Gdańsk, countryCode: PL, lat: 54.349, lon: 18.653, idealNights: 2 }
  - { name: Wrocław, countryCode: PL, lat: 51.110, lon: 17.032, idealNights: 2 }
  - { name: Zakopane, countryCode: PL, lat: 49.296, lon: 19.951, idealNights: 2 }
