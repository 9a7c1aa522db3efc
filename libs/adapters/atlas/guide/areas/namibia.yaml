name: Namibia
kind: country
countryCodes: [NA]
goodMonths: [5, 6, 7, 8, 9, 10]
stops:
  - { name: Sesriem, countryCode: NA, lat: -24.487, lon: 15.801, idealNights: 2 }
  - { name: Okaukuejo, countryCode: NA, lat: -19.181, lon: 15.917, idealNights: 3 }
  - { name: Swakopmund, countryCode: NA, lat: -22.678, lon: 14.526, idealNights: 2 }
  - { name: Windhoek, countryCode: NA, lat: -22.567, lon: 17.084, idealNights: 1 }
