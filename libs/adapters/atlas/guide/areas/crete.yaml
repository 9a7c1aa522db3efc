name: Crete
kind: region
aliases: [Kriti]
countryCodes: [GR]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Chania, countryCode: GR, lat: 35.516, lon: 24.018, idealNights: 3 }
  - { name: Heraklion, countryCode: GR, lat: 35.339, lon: 25.133, idealNights: 2 }
  - { name: Rethymno, countryCode: GR, lat: 35.369, lon: 24.475, idealNights: 2 }
  - { name: Agios Nikolaos, countryCode: GR, lat: 35.190, lon: 25.717, idealNights: 2 }
