name: Florida
kind: region
countryCodes: [US]
goodMonths: [1, 2, 3, 4, 11, 12]
stops:
  - us-miami
  - us-orlando
  - { name: Key West, countryCode: US, lat: 24.555, lon: -81.782, idealNights: 2 }
  - { name: Tampa, countryCode: US, lat: 27.948, lon: -82.458, idealNights: 2 }
  - { name: Saint Augustine, countryCode: US, lat: 29.895, lon: -81.313, idealNights: 1 }
