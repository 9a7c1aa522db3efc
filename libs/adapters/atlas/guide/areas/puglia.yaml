name: Puglia
kind: region
aliases: [Apulia]
countryCodes: [IT]
goodMonths: [5, 6, 9, 10]
stops:
  - { name: Lecce, countryCode: IT, lat: 40.353, lon: 18.172, idealNights: 2 }
  - { name: Monopoli, countryCode: IT, lat: 40.952, lon: 17.302, idealNights: 2 }
  - { name: Ostuni, countryCode: IT, lat: 40.733, lon: 17.578, idealNights: 2 }
  - { name: Alberobello, countryCode: IT, lat: 40.784, lon: 17.237, idealNights: 1 }
  - { name: Bari, countryCode: IT, lat: 41.127, lon: 16.870, idealNights: 1 }
  - { name: Otranto, countryCode: IT, lat: 40.146, lon: 18.491, idealNights: 2 }
