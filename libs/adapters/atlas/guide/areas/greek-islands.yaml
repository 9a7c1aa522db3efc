name: Greek Islands
kind: region
aliases: [Cyclades]
countryCodes: [GR]
goodMonths: [5, 6, 9, 10]
stops:
  - gr-santorini
  - { name: Naxos, countryCode: GR, lat: 37.105, lon: 25.377, idealNights: 3 }
  - { name: Paros, countryCode: GR, lat: 37.085, lon: 25.150, idealNights: 3 }
  - { name: Mykonos, countryCode: GR, lat: 37.446, lon: 25.328, idealNights: 2 }
  - { name: Milos, countryCode: GR, lat: 36.726, lon: 24.446, idealNights: 3 }
