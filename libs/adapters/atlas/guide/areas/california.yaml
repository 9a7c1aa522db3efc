name: California
kind: region
countryCodes: [US]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - us-san-francisco
  - us-los-angeles
  - { name: Yosemite Valley, countryCode: US, lat: 37.746, lon: -119.590, idealNights: 3 }
  - { name: San Diego, countryCode: US, lat: 32.716, lon: -117.161, idealNights: 3 }
  - { name: Monterey, countryCode: US, lat: 36.601, lon: -121.895, idealNights: 2 }
  - { name: Santa Barbara, countryCode: US, lat: 34.420, lon: -119.699, idealNights: 2 }
