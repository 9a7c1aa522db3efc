name: Bosnia and Herzegovina
kind: country
countryCodes: [BA]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Sarajevo, countryCode: BA, lat: 43.859, lon: 18.429, idealNights: 3 }
  - { name: Mostar, countryCode: BA, lat: 43.338, lon: 17.815, idealNights: 2 }
  - { name: Trebinje, countryCode: BA, lat: 42.711, lon: 18.345, idealNights: 1 }
  - { name: Jajce, countryCode: BA, lat: 44.339, lon: 17.270, idealNights: 1 }
