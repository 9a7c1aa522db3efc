name: Catalonia
kind: region
aliases: [Catalunya, Cataluña]
countryCodes: [ES]
goodMonths: [5, 6, 9, 10]
stops:
  - es-barcelona
  - { name: Girona, countryCode: ES, lat: 41.985, lon: 2.825, idealNights: 2 }
  - { name: Cadaqués, countryCode: ES, lat: 42.289, lon: 3.278, idealNights: 2 }
  - { name: Tarragona, countryCode: ES, lat: 41.117, lon: 1.256, idealNights: 1 }
