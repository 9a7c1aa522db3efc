name: Peru
kind: country
countryCodes: [PE]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - pe-cusco
  - { name: Aguas Calientes, countryCode: PE, lat: -13.155, lon: -72.525, idealNights: 1 }
  - pe-lima
  - { name: Ollantaytambo, countryCode: PE, lat: -13.258, lon: -72.263, idealNights: 2 }
  - { name: Arequipa, countryCode: PE, lat: -16.399, lon: -71.537, idealNights: 2 }
  - { name: Puno, countryCode: PE, lat: -15.840, lon: -70.028, idealNights: 2 }
