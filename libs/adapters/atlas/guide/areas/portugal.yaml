name: Portugal
kind: country
countryCodes: [PT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - pt-lisbon
  - pt-porto
  - pt-lagos
  - pt-coimbra
  - pt-evora
  - { name: Pinhão, countryCode: PT, lat: 41.190, lon: -7.545, idealNights: 2 }
  - { name: Tavira, countryCode: PT, lat: 37.127, lon: -7.649, idealNights: 2 }
