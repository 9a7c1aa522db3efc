name: South Korea
kind: country
countryCodes: [KR]
goodMonths: [4, 5, 6, 9, 10, 11]
stops:
  - kr-seoul
  - { name: Busan, countryCode: KR, lat: 35.158, lon: 129.059, idealNights: 3 }
  - { name: Gyeongju, countryCode: KR, lat: 35.838, lon: 129.211, idealNights: 2 }
  - { name: Jeju, countryCode: KR, lat: 33.500, lon: 126.531, idealNights: 3 }
  - { name: Jeonju, countryCode: KR, lat: 35.815, lon: 127.153, idealNights: 1 }
