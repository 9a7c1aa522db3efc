name: Hawaii
kind: region
countryCodes: [US]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - us-honolulu
  - { name: Kihei, countryCode: US, lat: 20.764, lon: -156.445, idealNights: 4 }
  - { name: Kailua-Kona, countryCode: US, lat: 19.640, lon: -155.997, idealNights: 3 }
  - { name: Kapaa, countryCode: US, lat: 22.075, lon: -159.319, idealNights: 3 }
  - { name: Hilo, countryCode: US, lat: 19.724, lon: -155.087, idealNights: 2 }
