# Model-written. Countries are ISO 3166 codes.

# The name to show, then other names. One in capitals is a code.
names:
  AE: [United Arab Emirates, UAE, Emirates]
  AG: [Antigua and Barbuda, Antigua]
  BA: [Bosnia and Herzegovina, Bosnia, Bosnia-Herzegovina]
  CD: [DR Congo, DRC, Congo, Congo-Kinshasa, Democratic Republic of the Congo]
  CG: [Republic of the Congo, Congo, Congo-Brazzaville]
  CI: [Côte d'Ivoire, Ivory Coast]
  CN: [China, PRC, Mainland China]
  CV: [Cape Verde, Cabo Verde]
  CZ: [Czechia, Czech Republic]
  GB: [United Kingdom, UK, Britain, Great Britain]
  IE: [Ireland, Republic of Ireland, Éire]
  KN: [Saint Kitts and Nevis, Saint Kitts]
  KR: [South Korea, Korea, Republic of Korea]
  MK: [North Macedonia, Macedonia]
  MM: [Myanmar, Burma]
  MO: [Macau, Macao]
  NL: [Netherlands, Holland]
  NZ: [New Zealand, NZ, Aotearoa]
  PS: [Palestine, Palestinian Territories]
  RU: [Russia, Russian Federation]
  SZ: [Eswatini, Swaziland]
  TC: [Turks and Caicos Islands, Turks and Caicos]
  TL: [Timor-Leste, East Timor]
  TR: [Türkiye, Turkey]
  TT: [Trinidad and Tobago, Trinidad]
  US: [United States, USA, US, America, United States of America, The States]
  VA: [Vatican City, Vatican, Holy See]
  VN: [Vietnam, Viet Nam]

# Seen from one base, whose name they share.
cityStates: SG HK MO MC GI VA SM

# What a visitor pays, where Germany is 1. Any other country is 0.55.
priceLevels:
  1.65: CH LI MC BM KY BL TC
  1.5: IS GL VG AI
  1.35: NO US BS PF FO VI
  1.25: DK IE IL SC MV BB AG AW FK
  1.15: GB NL LU SG AU CA JE GG IM SX MF KN NC GU SJ
  1.05: SE FI FR BE AT NZ HK AE QA PR LC CK AX
  1: DE IT VA SM GI KW MQ GP CW BQ GD RE
  0.85: ES MT CY AD SA MO BH JM VC VU
  0.78: PT GR HR SI EE JP KR CR OM UY MU BZ FJ DM TT PG
  0.68: CZ SK LV LT TW CL PA JO DO WS TO LB BT BW
  0.6: PL HU ME MX AR CV
  0.52: RO BG RS TR CN BR RU ZA NA KE TZ CU AL
  0.44: BA MK XK MD GE AM AZ KZ MA PE EC GT SV HN TH MY BY UA MN
  0.38: CO PY NI TN DZ PH ID UZ KG TJ UG MG
  0.32: VN KH LA LK EG BO IN MM IR
  0.26: NP PK BD AF

# A car's average between towns. Any other country is 55.
roadKmh:
  100: US DE FR ES PT CA AU AE SA
  90: IT AT BE NL LU DK SE PL CZ HU SI HR CN KR OM QA KW NA ZA
  80: GB IE CH FI SK EE LV LT GR TR RS BG JP TW MY AR CL MX MA IL BW CY UY BY IR
  70: NO IS NZ RO RU UA BR TH EG TN JO KZ UZ MK DZ AZ CU DO PR
  45: CO EC BO GT CR PH ID LK LA MM BD UG ET MT
  32: NP BT MG PG CD

# An ordinary train's average, in countries where trains reach most towns.
# Elsewhere they run only on the lines in rail.yaml.
railKmh:
  105: GB SE FI
  92: DE FR AT NL BE DK LU PL CN TW KR
  80: IT CZ HU ES PT IE JP SK MC LI VA
  65: CH NO SI UA BY RU IN
  52: RO BG

# Train fares compared with the country's other prices.
railFareLevels:
  1.8: JP
  1.5: CH
  1.2: GB
  0.85: FR ES PL CZ HU SK CA MA IE FI
  0.5: IN LK TH EG RO BG UA RU BY TR AU MY ID UZ
  8: PE
