name: Mexico
kind: country
countryCodes: [MX]
goodMonths: [1, 2, 3, 4, 11, 12]
stops:
  - mx-mexico-city
  - mx-oaxaca
  - { name: Mérida, countryCode: MX, lat: 20.967, lon: -89.624, idealNights: 3 }
  - mx-tulum
  - { name: San Miguel de Allende, countryCode: MX, lat: 20.914, lon: -100.744, idealNights: 2 }
  - { name: Puebla, countryCode: MX, lat: 19.043, lon: -98.198, idealNights: 2 }
