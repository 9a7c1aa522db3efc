name: Provence
kind: region
countryCodes: [FR]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Avignon, countryCode: FR, lat: 43.949, lon: 4.806, idealNights: 3 }
  - { name: Aix-en-Provence, countryCode: FR, lat: 43.528, lon: 5.448, idealNights: 2 }
  - { name: Arles, countryCode: FR, lat: 43.677, lon: 4.628, idealNights: 2 }
  - { name: Marseille, countryCode: FR, lat: 43.296, lon: 5.374, idealNights: 2 }
  - { name: Gordes, countryCode: FR, lat: 43.911, lon: 5.200, idealNights: 2 }
