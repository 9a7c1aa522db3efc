# Model-written: dates vary by region and school, so these are the commonest.

gb-february-holidays:
  name: February half term / half term / Feb half term
  kind: school
  start: saturday after 02-11
  days: 9
  where: GB

gb-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays / school holidays
  kind: school
  start: 2026-03-28, 2027-03-27, 2028-04-01, 2029-03-31, 2030-04-06
  days: 16
  where: GB

gb-may-holidays:
  name: May half term / half term / Whitsun half term / summer half term
  kind: school
  start: saturday after 05-23
  days: 9
  where: GB

gb-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 07-19
  days: 42
  where: GB

gb-october-holidays:
  name: October half term / half term / Oct half term / autumn half term
  kind: school
  start: saturday after 10-21
  days: 9
  where: GB

gb-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-17
  days: 16
  where: GB

us-spring-holidays:
  name: spring break / March break
  kind: school
  start: saturday after 03-12
  days: 9
  where: US

us-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-06
  days: 72
  where: US

us-fall-holidays:
  name: fall break
  kind: school
  start: saturday after 10-07
  days: 9
  where: US

us-thanksgiving-holidays:
  name: Thanksgiving break
  kind: school
  start: saturday after 11-17
  days: 9
  where: US

us-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-17
  days: 16
  where: US

ca-spring-holidays:
  name: March break / spring break
  kind: school
  start: saturday after 03-10
  days: 9
  where: CA

ca-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-25
  days: 65
  where: CA

ca-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-18
  days: 16
  where: CA

ie-february-holidays:
  name: February midterm / midterm / midterm break / February half term / half term
  kind: school
  start: saturday after 02-11
  days: 9
  where: IE

ie-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays / school holidays
  kind: school
  start: easter -8
  days: 16
  where: IE

ie-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-25
  days: 60
  where: IE

ie-october-holidays:
  name: October midterm / midterm / midterm break / Halloween break / October half term / half term
  kind: school
  start: saturday after 10-23
  days: 9
  where: IE

ie-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: 12-23
  days: 14
  where: IE

de-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays / school holidays
  kind: school
  start: easter -8
  days: 16
  where: DE

de-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 07-15
  days: 44
  where: DE

de-autumn-holidays:
  name: autumn holidays / autumn break / fall break / October holidays / October half term / half term / school holidays
  kind: school
  start: saturday after 10-10
  days: 16
  where: DE

de-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: 12-23
  days: 15
  where: DE

fr-february-holidays:
  name: February holidays / February break / winter holidays / February half term / half term / school holidays
  kind: school
  start: saturday after 02-08
  days: 16
  where: FR

fr-easter-holidays:
  name: spring holidays / spring break / Easter holidays / Easter break / Easter school holidays / school holidays
  kind: school
  start: saturday after 04-06
  days: 16
  where: FR

fr-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 07-03
  days: 58
  where: FR

fr-autumn-holidays:
  name: Toussaint holidays / autumn holidays / autumn break / October holidays / October half term / half term / school holidays
  kind: school
  start: saturday after 10-17
  days: 16
  where: FR

fr-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-17
  days: 16
  where: FR

nl-february-holidays:
  name: February holidays / February break / spring break / February half term / half term
  kind: school
  start: saturday after 02-15
  days: 9
  where: NL

nl-may-holidays:
  name: May holidays / May break / school holidays
  kind: school
  start: saturday after 04-22
  days: 16
  where: NL

nl-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 07-11
  days: 44
  where: NL

nl-autumn-holidays:
  name: autumn holidays / autumn break / fall break / October holidays / October half term / half term
  kind: school
  start: saturday after 10-14
  days: 9
  where: NL

nl-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-19
  days: 16
  where: NL

be-february-holidays:
  name: Carnival holidays / February holidays / February break / February half term / half term
  kind: school
  start: easter -50
  days: 9
  where: BE

be-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays / school holidays
  kind: school
  start: 2026-04-04, 2027-03-27, 2028-04-01, 2029-03-31, 2030-04-06
  days: 16
  where: BE

be-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-28
  days: 62
  where: BE

be-autumn-holidays:
  name: autumn holidays / autumn break / fall break / October holidays / October half term / half term
  kind: school
  start: saturday after 10-26
  days: 9
  where: BE

be-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-19
  days: 16
  where: BE

es-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays
  kind: school
  start: easter -8
  days: 10
  where: ES

es-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-20
  days: 79
  where: ES

es-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: 12-22
  days: 17
  where: ES

it-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays
  kind: school
  start: easter -3
  days: 6
  where: IT

it-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-07
  days: 93
  where: IT

it-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: 12-23
  days: 15
  where: IT

se-february-holidays:
  name: sportlov / February holidays / February break / winter holidays
  kind: school
  start: saturday after 02-20
  days: 9
  where: SE

se-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays
  kind: school
  start: easter -1
  days: 9
  where: SE

se-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-10
  days: 65
  where: SE

se-autumn-holidays:
  name: autumn holidays / autumn break / fall break / October holidays / October half term / half term
  kind: school
  start: saturday after 10-24
  days: 9
  where: SE

se-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-18
  days: 18
  where: SE

no-february-holidays:
  name: February holidays / February break / winter holidays / February half term / half term
  kind: school
  start: saturday after 02-14
  days: 9
  where: NO

no-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays
  kind: school
  start: easter -8
  days: 10
  where: NO

no-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-18
  days: 58
  where: NO

no-autumn-holidays:
  name: autumn holidays / autumn break / fall break
  kind: school
  start: saturday after 09-26
  days: 9
  where: NO

no-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-18
  days: 16
  where: NO

dk-february-holidays:
  name: February holidays / February break / winter holidays / February half term / half term
  kind: school
  start: saturday after 02-07
  days: 9
  where: DK

dk-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays
  kind: school
  start: easter -8
  days: 10
  where: DK

dk-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 06-24
  days: 44
  where: DK

dk-autumn-holidays:
  name: autumn holidays / autumn break / fall break / October holidays / October half term / half term
  kind: school
  start: saturday after 10-10
  days: 9
  where: DK

dk-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-18
  days: 16
  where: DK

ch-february-holidays:
  name: sports holidays / February holidays / February break / winter holidays / school holidays
  kind: school
  start: saturday after 02-06
  days: 16
  where: CH

ch-spring-holidays:
  name: spring holidays / spring break / Easter holidays / Easter school holidays / school holidays
  kind: school
  start: saturday after 04-11
  days: 16
  where: CH

ch-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 07-06
  days: 37
  where: CH

ch-autumn-holidays:
  name: autumn holidays / autumn break / fall break / October holidays / October half term / half term / school holidays
  kind: school
  start: saturday after 10-01
  days: 16
  where: CH

ch-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break / school holidays
  kind: school
  start: saturday after 12-18
  days: 16
  where: CH

au-easter-holidays:
  name: Easter holidays / Easter break / Easter school holidays / April school holidays / autumn holidays / school holidays
  kind: school
  start: 2026-04-04, 2027-04-03, 2028-04-08, 2029-03-31, 2030-04-13
  days: 16
  where: AU

au-winter-holidays:
  name: July school holidays / winter holidays / winter break / winter school holidays / school holidays
  kind: school
  start: saturday after 06-28
  days: 16
  where: AU

au-spring-holidays:
  name: September school holidays / spring holidays / spring break / September holidays / school holidays
  kind: school
  start: saturday after 09-19
  days: 16
  where: AU

au-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / Christmas holidays / Christmas break / Christmas school holidays / school holidays
  kind: school
  start: saturday after 12-17
  days: 40
  where: AU

nz-easter-holidays:
  name: April school holidays / Easter holidays / Easter break / Easter school holidays / autumn holidays / school holidays
  kind: school
  start: 2026-04-04, 2027-04-10, 2028-04-08
  days: 16
  where: NZ

nz-winter-holidays:
  name: July school holidays / winter holidays / winter break / winter school holidays / school holidays
  kind: school
  start: saturday after 07-01
  days: 16
  where: NZ

nz-spring-holidays:
  name: September school holidays / October school holidays / spring holidays / spring break / school holidays
  kind: school
  start: saturday after 09-22
  days: 16
  where: NZ

nz-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / Christmas holidays / Christmas break / Christmas school holidays / school holidays
  kind: school
  start: saturday after 12-16
  days: 44
  where: NZ

in-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 05-10
  days: 44
  where: IN

in-diwali-holidays:
  name: Diwali holidays / Diwali break / Diwali vacation
  kind: school
  start: 2026-11-07, 2027-10-23, 2028-10-14, 2029-11-03, 2030-10-26
  days: 9
  where: IN

in-christmas-holidays:
  name: Christmas holidays / Christmas break / Christmas school holidays / winter break
  kind: school
  start: 12-23
  days: 10
  where: IN

jp-spring-holidays:
  name: spring break / spring holidays / spring vacation / school holidays
  kind: school
  start: saturday after 03-21
  days: 16
  where: JP

jp-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / school holidays
  kind: school
  start: saturday after 07-18
  days: 40
  where: JP

jp-winter-holidays:
  name: winter break / winter holidays / New Year holidays / Christmas holidays
  kind: school
  start: saturday after 12-22
  days: 13
  where: JP

sg-march-holidays:
  name: March holidays / March school holidays / March break
  kind: school
  start: saturday after 03-10
  days: 9
  where: SG

sg-june-holidays:
  name: June holidays / June school holidays / mid-year holidays / summer holidays / school holidays
  kind: school
  start: saturday after 05-26
  days: 30
  where: SG

sg-september-holidays:
  name: September holidays / September school holidays
  kind: school
  start: saturday after 09-01
  days: 9
  where: SG

sg-december-holidays:
  name: year-end holidays / December holidays / December school holidays / Christmas holidays / school holidays
  kind: school
  start: saturday after 11-17
  days: 41
  where: SG

za-autumn-holidays:
  name: Easter holidays / Easter break / Easter school holidays / March school holidays / autumn holidays
  kind: school
  start: saturday after 03-22
  days: 10
  where: ZA

za-winter-holidays:
  name: winter holidays / winter break / June holidays / July school holidays / school holidays
  kind: school
  start: saturday after 06-24
  days: 23
  where: ZA

za-spring-holidays:
  name: spring holidays / spring break / September holidays / September school holidays
  kind: school
  start: saturday after 09-23
  days: 9
  where: ZA

za-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / Christmas holidays / Christmas break / Christmas school holidays / school holidays
  kind: school
  start: saturday after 12-09
  days: 32
  where: ZA

br-july-holidays:
  name: July holidays / July school holidays / winter holidays / winter break / school holidays
  kind: school
  start: saturday after 07-04
  days: 23
  where: BR

br-summer-holidays:
  name: summer holidays / summer break / summer vacation / school summer holidays / summer hols / Christmas holidays / Christmas break / Christmas school holidays / school holidays
  kind: school
  start: saturday after 12-15
  days: 45
  where: BR
