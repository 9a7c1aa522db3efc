name: South America
kind: region
countryCodes: [PE, BR, AR, CO, CL]
goodMonths: [3, 4, 5, 9, 10, 11]
stops:
  - pe-cusco
  - br-rio-de-janeiro
  - ar-buenos-aires
  - { name: Puerto Iguazú, countryCode: AR, lat: -25.598, lon: -54.574, idealNights: 2 }
  - pe-lima
  - co-cartagena
  - { name: Santiago, countryCode: CL, lat: -33.438, lon: -70.646, idealNights: 2 }
