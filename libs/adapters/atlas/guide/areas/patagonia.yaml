name: Patagonia
kind: region
countryCodes: [AR, CL]
goodMonths: [1, 2, 3, 11, 12]
stops:
  - { name: El Calafate, countryCode: AR, lat: -50.338, lon: -72.265, idealNights: 3 }
  - { name: Puerto Natales, countryCode: CL, lat: -51.728, lon: -72.506, idealNights: 4 }
  - { name: El Chaltén, countryCode: AR, lat: -49.331, lon: -72.886, idealNights: 3 }
  - { name: Ushuaia, countryCode: AR, lat: -54.807, lon: -68.305, idealNights: 3 }
  - { name: Bariloche, countryCode: AR, lat: -41.134, lon: -71.310, idealNights: 3 }
