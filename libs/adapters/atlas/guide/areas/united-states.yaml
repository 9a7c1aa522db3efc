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
  - us-new-orleans
  - { name: Boston, countryCode: US, lat: 42.357, lon: -71.060, idealNights: 3 }
  - us-las-vegas
