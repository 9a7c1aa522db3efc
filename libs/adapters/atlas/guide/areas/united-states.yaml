name: United States
kind: country
countryCodes: [US]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - us-new-york
  - us-washington
  - us-san-francisco
  - us-los-angeles
  - us-chicago
  - { name: New Orleans, countryCode: US, lat: 29.957, lon: -90.066, idealNights: 3 }
  - { name: Boston, countryCode: US, lat: 42.357, lon: -71.060, idealNights: 3 }
  - { name: Las Vegas, countryCode: US, lat: 36.113, lon: -115.173, idealNights: 2 }
