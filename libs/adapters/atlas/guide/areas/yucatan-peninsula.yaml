name: Yucatán Peninsula
kind: region
aliases: [Yucatán]
countryCodes: [MX]
goodMonths: [1, 2, 3, 4, 11, 12]
stops:
  - { name: Mérida, countryCode: MX, lat: 20.967, lon: -89.624, idealNights: 3 }
  - mx-tulum
  - { name: Valladolid, countryCode: MX, lat: 20.690, lon: -88.202, idealNights: 2 }
  - { name: Bacalar, countryCode: MX, lat: 18.678, lon: -88.391, idealNights: 2 }
  - { name: Isla Mujeres, countryCode: MX, lat: 21.257, lon: -86.748, idealNights: 2 }
  - { name: Campeche, countryCode: MX, lat: 19.845, lon: -90.537, idealNights: 1 }
