name: Benelux
kind: region
aliases: [Low Countries]
countryCodes: [NL, BE, LU]
goodMonths: [4, 5, 6, 7, 8, 9]
stops:
  - nl-amsterdam
  - be-bruges
  - be-brussels
  - { name: Antwerp, countryCode: BE, lat: 51.220, lon: 4.402, idealNights: 2 }
  - { name: Rotterdam, countryCode: NL, lat: 51.920, lon: 4.480, idealNights: 2 }
  - { name: Luxembourg, countryCode: LU, lat: 49.611, lon: 6.130, idealNights: 1 }
