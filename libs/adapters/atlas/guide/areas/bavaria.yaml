name: Bavaria
kind: region
aliases: [Bayern]
countryCodes: [DE]
goodMonths: [5, 6, 7, 8, 9, 10, 12]
stops:
  - de-munich
  - { name: Füssen, countryCode: DE, lat: 47.568, lon: 10.699, idealNights: 2 }
  - { name: Nuremberg, countryCode: DE, lat: 49.454, lon: 11.077, idealNights: 2 }
  - { name: Rothenburg ob der Tauber, countryCode: DE, lat: 49.377, lon: 10.179, idealNights: 1 }
  - { name: Berchtesgaden, countryCode: DE, lat: 47.631, lon: 13.002, idealNights: 2 }
  - { name: Bamberg, countryCode: DE, lat: 49.892, lon: 10.887, idealNights: 1 }
