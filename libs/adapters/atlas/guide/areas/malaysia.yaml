name: Malaysia
kind: country
countryCodes: [MY]
goodMonths: [1, 2, 3, 6, 7, 8]
stops:
  - my-kuala-lumpur
  - { name: George Town, countryCode: MY, lat: 5.417, lon: 100.336, idealNights: 3 }
  - { name: Malacca, countryCode: MY, lat: 2.194, lon: 102.249, idealNights: 2 }
  - { name: Langkawi, countryCode: MY, lat: 6.293, lon: 99.728, idealNights: 3 }
  - { name: Tanah Rata, countryCode: MY, lat: 4.470, lon: 101.377, idealNights: 2 }
  - { name: Kuching, countryCode: MY, lat: 1.558, lon: 110.346, idealNights: 3 }
