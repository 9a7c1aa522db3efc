name: Kenya
kind: country
countryCodes: [KE]
goodMonths: [1, 2, 6, 7, 8, 9, 10]
stops:
  - ke-nairobi
  - { name: Maasai Mara, countryCode: KE, lat: -1.444, lon: 35.215, idealNights: 3 }
  - { name: Amboseli, countryCode: KE, lat: -2.678, lon: 37.268, idealNights: 2 }
  - { name: Naivasha, countryCode: KE, lat: -0.717, lon: 36.433, idealNights: 2 }
  - { name: Diani Beach, countryCode: KE, lat: -4.290, lon: 39.590, idealNights: 3 }
