name: Costa Rica
kind: country
countryCodes: [CR]
goodMonths: [1, 2, 3, 4, 12]
stops:
  - { name: La Fortuna, countryCode: CR, lat: 10.471, lon: -84.645, idealNights: 3 }
  - { name: Manuel Antonio, countryCode: CR, lat: 9.404, lon: -84.155, idealNights: 3 }
  - { name: Monteverde, countryCode: CR, lat: 10.316, lon: -84.824, idealNights: 2 }
  - { name: Tortuguero, countryCode: CR, lat: 10.542, lon: -83.502, idealNights: 2 }
  - { name: San José, countryCode: CR, lat: 9.933, lon: -84.078, idealNights: 1 }
