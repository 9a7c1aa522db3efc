name: Vietnam
kind: country
countryCodes: [VN]
goodMonths: [2, 3, 4, 11, 12]
stops:
  - vn-hanoi
  - vn-hoi-an
  - vn-ho-chi-minh-city
  - { name: Ha Long, countryCode: VN, lat: 20.951, lon: 107.045, idealNights: 2 }
  - { name: Hue, countryCode: VN, lat: 16.466, lon: 107.592, idealNights: 2 }
  - { name: Ninh Binh, countryCode: VN, lat: 20.251, lon: 105.974, idealNights: 2 }
  - { name: Sa Pa, countryCode: VN, lat: 22.335, lon: 103.843, idealNights: 2 }
