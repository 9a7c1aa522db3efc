name: United Arab Emirates
kind: country
countryCodes: [AE]
goodMonths: [1, 2, 3, 11, 12]
stops:
  - ae-dubai
  - { name: Abu Dhabi, countryCode: AE, lat: 24.482, lon: 54.355, idealNights: 2 }
  - { name: Ras Al Khaimah, countryCode: AE, lat: 25.790, lon: 55.943, idealNights: 2 }
  - { name: Al Ain, countryCode: AE, lat: 24.217, lon: 55.761, idealNights: 1 }
