name: Balkans
kind: region
aliases: [The Balkans]
countryCodes: [HR, ME, BA, RS, AL, MK]
goodMonths: [5, 6, 9, 10]
stops:
  - hr-dubrovnik
  - { name: Kotor, countryCode: ME, lat: 42.425, lon: 18.771, idealNights: 3 }
  - { name: Mostar, countryCode: BA, lat: 43.338, lon: 17.815, idealNights: 2 }
  - { name: Sarajevo, countryCode: BA, lat: 43.859, lon: 18.429, idealNights: 3 }
  - hr-split
  - { name: Belgrade, countryCode: RS, lat: 44.816, lon: 20.460, idealNights: 2 }
  - { name: Ohrid, countryCode: MK, lat: 41.113, lon: 20.800, idealNights: 2 }
  - { name: Tirana, countryCode: AL, lat: 41.328, lon: 19.818, idealNights: 2 }
