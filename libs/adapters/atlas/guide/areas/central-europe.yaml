name: Central Europe
kind: region
countryCodes: [CZ, AT, HU, PL, SK, DE, SI]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - cz-prague
  - at-vienna
  - hu-budapest
  - pl-krakow
  - at-salzburg
  - sk-bratislava
  - de-dresden
  - si-ljubljana
