name: French Riviera
kind: region
aliases: [Côte d'Azur]
countryCodes: [FR]
goodMonths: [5, 6, 9, 10]
stops:
  - fr-nice
  - { name: Antibes, countryCode: FR, lat: 43.581, lon: 7.126, idealNights: 2 }
  - { name: Menton, countryCode: FR, lat: 43.775, lon: 7.503, idealNights: 2 }
  - { name: Cannes, countryCode: FR, lat: 43.552, lon: 7.017, idealNights: 1 }
  - { name: Saint-Tropez, countryCode: FR, lat: 43.272, lon: 6.640, idealNights: 2 }
