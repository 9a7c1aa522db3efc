name: Oman
kind: country
countryCodes: [OM]
goodMonths: [1, 2, 3, 10, 11, 12]
stops:
  - { name: Muscat, countryCode: OM, lat: 23.617, lon: 58.565, idealNights: 3 }
  - { name: Nizwa, countryCode: OM, lat: 22.933, lon: 57.531, idealNights: 2 }
  - { name: Sur, countryCode: OM, lat: 22.567, lon: 59.529, idealNights: 2 }
  - { name: Bidiyah, countryCode: OM, lat: 22.450, lon: 58.800, idealNights: 1 }
