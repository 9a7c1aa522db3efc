name: Tunisia
kind: country
countryCodes: [TN]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - { name: Tunis, countryCode: TN, lat: 36.799, lon: 10.176, idealNights: 3 }
  - { name: Sousse, countryCode: TN, lat: 35.827, lon: 10.638, idealNights: 2 }
  - { name: Houmt Souk, countryCode: TN, lat: 33.876, lon: 10.857, idealNights: 3 }
  - { name: Tozeur, countryCode: TN, lat: 33.919, lon: 8.133, idealNights: 2 }
