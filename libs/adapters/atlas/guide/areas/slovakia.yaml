name: Slovakia
kind: country
countryCodes: [SK]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - sk-bratislava
  - { name: Starý Smokovec, countryCode: SK, lat: 49.140, lon: 20.221, idealNights: 3 }
  - { name: Banská Štiavnica, countryCode: SK, lat: 48.459, lon: 18.893, idealNights: 1 }
  - { name: Košice, countryCode: SK, lat: 48.721, lon: 21.258, idealNights: 2 }
