name: England
kind: region
countryCodes: [GB]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - gb-london
  - gb-bath
  - { name: York, countryCode: GB, lat: 53.960, lon: -1.082, idealNights: 2 }
  - { name: Oxford, countryCode: GB, lat: 51.752, lon: -1.258, idealNights: 1 }
  - { name: Keswick, countryCode: GB, lat: 54.601, lon: -3.135, idealNights: 2 }
  - { name: Cambridge, countryCode: GB, lat: 52.205, lon: 0.119, idealNights: 1 }
  - { name: St Ives, countryCode: GB, lat: 50.213, lon: -5.480, idealNights: 3 }
