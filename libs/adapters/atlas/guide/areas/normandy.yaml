name: Normandy
kind: region
aliases: [Normandie]
countryCodes: [FR]
goodMonths: [5, 6, 7, 8, 9]
stops:
  - { name: Bayeux, countryCode: FR, lat: 49.277, lon: -0.703, idealNights: 2 }
  - { name: Honfleur, countryCode: FR, lat: 49.420, lon: 0.233, idealNights: 2 }
  - { name: Mont-Saint-Michel, countryCode: FR, lat: 48.636, lon: -1.511, idealNights: 1 }
  - { name: Rouen, countryCode: FR, lat: 49.441, lon: 1.094, idealNights: 1 }
  - { name: Étretat, countryCode: FR, lat: 49.707, lon: 0.205, idealNights: 1 }
