name: Brazil
kind: country
countryCodes: [BR]
goodMonths: [4, 5, 6, 7, 8, 9, 10]
stops:
  - br-rio-de-janeiro
  - { name: Foz do Iguaçu, countryCode: BR, lat: -25.543, lon: -54.584, idealNights: 2 }
  - { name: Salvador, countryCode: BR, lat: -12.973, lon: -38.510, idealNights: 3 }
  - { name: Paraty, countryCode: BR, lat: -23.219, lon: -44.714, idealNights: 2 }
  - br-sao-paulo
  - { name: Manaus, countryCode: BR, lat: -3.130, lon: -60.023, idealNights: 3 }
