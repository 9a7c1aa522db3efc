name: Europe
kind: region
countryCodes: [FR, IT, GB, ES, NL, CZ, AT]
goodMonths: [4, 5, 6, 9, 10]
stops:
  - fr-paris
  - it-rome
  - gb-london
  - es-barcelona
  - nl-amsterdam
  - it-venice
  - cz-prague
  - at-vienna
