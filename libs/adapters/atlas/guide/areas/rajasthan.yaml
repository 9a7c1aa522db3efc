name: Rajasthan
kind: region
countryCodes: [IN]
goodMonths: [1, 2, 3, 10, 11, 12]
stops:
  - in-jaipur
  - { name: Udaipur, countryCode: IN, lat: 24.580, lon: 73.683, idealNights: 3 }
  - { name: Jodhpur, countryCode: IN, lat: 26.295, lon: 73.023, idealNights: 2 }
  - { name: Jaisalmer, countryCode: IN, lat: 26.913, lon: 70.913, idealNights: 2 }
  - { name: Pushkar, countryCode: IN, lat: 26.489, lon: 74.553, idealNights: 1 }
