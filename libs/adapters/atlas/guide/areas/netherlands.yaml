name: Netherlands
kind: country
countryCodes: [NL]
goodMonths: [4, 5, 6, 7, 8, 9]
stops:
  - nl-amsterdam
  - { name: Rotterdam, countryCode: NL, lat: 51.920, lon: 4.480, idealNights: 2 }
  - { name: Utrecht, countryCode: NL, lat: 52.091, lon: 5.121, idealNights: 1 }
  - { name: The Hague, countryCode: NL, lat: 52.079, lon: 4.312, idealNights: 2 }
  - { name: Maastricht, countryCode: NL, lat: 50.849, lon: 5.690, idealNights: 1 }
