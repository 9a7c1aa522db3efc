areas:
  alps:
    name: Alps / The Alps / European Alps / Alpen / Alpes / Alpi
    months: 1-3 6-9
    stops: ch-interlaken ch-zermatt fr-chamonix at-innsbruck ch-lucerne it-val-gardena it-cortina-d-ampezzo it-bolzano ch-st-moritz de-garmisch-partenkirchen at-zell-am-see fr-annecy si-bled

  balkans:
    name: Balkans / The Balkans / Balkan / Western Balkans / Southeast Europe
    months: 5-6 9-10
    stops: hr-dubrovnik me-kotor ba-mostar ba-sarajevo hr-split rs-belgrade mk-ohrid al-tirana al-berat mk-skopje bg-sofia bg-plovdiv me-zabljak al-sarande

  baltics:
    name: Baltics / The Baltics / Baltic States / Baltic countries / Baltikum
    months: 5-9
    stops: ee-tallinn lv-riga lt-vilnius ee-tartu lt-nida lt-kaunas lv-sigulda

  benelux:
    name: Benelux / Low Countries
    months: 4-9
    stops: nl-amsterdam be-bruges be-brussels be-ghent be-antwerp nl-rotterdam lu-luxembourg nl-the-hague nl-utrecht nl-maastricht

  central-europe:
    name: Central Europe / Mitteleuropa
    months: 4-6 9-10
    stops: cz-prague at-vienna hu-budapest pl-krakow at-salzburg sk-bratislava de-dresden si-ljubljana de-berlin de-munich cz-cesky-krumlov si-bled

  europe:
    name: Europe / Europa
    months: 4-6 9-10
    stops: fr-paris it-rome gb-london es-barcelona nl-amsterdam it-venice cz-prague at-vienna it-florence de-berlin hu-budapest ch-lucerne pt-lisbon gr-athens

  patagonia:
    name: Patagonia / Patagonie / Patagonien
    months: 11-3
    stops: ar-el-calafate cl-torres-del-paine ar-el-chalten cl-puerto-natales ar-ushuaia ar-bariloche cl-punta-arenas ar-puerto-madryn cl-puerto-varas

  scandinavia:
    name: Scandinavia / Skandinavien / Scandinavie / Escandinavia
    months: 5-9
    stops: dk-copenhagen se-stockholm no-oslo no-bergen no-flam se-gothenburg no-geiranger no-alesund no-stavanger dk-aarhus se-malmo

  south-america:
    name: South America / Südamerika / Amérique du Sud / Sudamérica
    months: 3-5 9-11
    stops: pe-cusco br-rio-de-janeiro ar-buenos-aires pe-aguas-calientes ar-puerto-iguazu pe-lima co-cartagena cl-santiago cl-san-pedro-de-atacama bo-uyuni bo-la-paz ar-el-calafate co-medellin ec-quito

  southeast-asia:
    name: Southeast Asia / South East Asia / SE Asia / S.E. Asia / Südostasien / Asie du Sud-Est
    months: 11-3
    stops: th-bangkok kh-siem-reap vn-hanoi vn-hoi-an th-chiang-mai la-luang-prabang sg-singapore id-ubud vn-ha-long vn-ho-chi-minh-city th-ao-nang my-kuala-lumpur my-george-town kh-phnom-penh

  caribbean:
    name: Caribbean / The Caribbean / Caribbean islands / West Indies / Antilles / Karibik / Caraïbes / Caribe
    months: 12-4
    stops: bb-barbados lc-soufriere ag-antigua do-punta-cana aw-aruba pr-san-juan tc-providenciales jm-negril cw-curacao bs-nassau vi-st-john sx-sint-maarten ky-grand-cayman cu-havana

  central-america:
    name: Central America / Centroamérica / Mittelamerika / Amérique centrale
    months: 12-4
    stops: gt-antigua-guatemala gt-panajachel gt-flores bz-caye-caulker cr-la-fortuna cr-monteverde cr-manuel-antonio ni-granada ni-ometepe pa-bocas-del-toro pa-panama-city bz-san-ignacio hn-copan-ruinas sv-el-tunco

  east-africa:
    name: East Africa / Eastern Africa / Ostafrika / Afrique de l'Est
    months: 6-10 1-2
    stops: ke-maasai-mara tz-serengeti tz-ngorongoro tz-stone-town tz-nungwi ke-amboseli ke-nairobi ug-bwindi tz-tarangire tz-arusha rw-volcanoes-national-park ke-diani-beach rw-kigali

  southern-africa:
    name: Southern Africa / Südliches Afrika / Afrique australe
    months: 4-10
    stops: za-cape-town za-kruger zw-victoria-falls bw-okavango-delta bw-chobe na-sesriem na-etosha na-swakopmund za-johannesburg za-stellenbosch zw-hwange zm-south-luangwa mz-vilankulo

  middle-east:
    name: Middle East / The Middle East / Near East / Naher Osten / Moyen-Orient
    months: 10-4
    stops: jo-wadi-musa ae-dubai eg-cairo om-muscat jo-wadi-rum jo-amman ae-abu-dhabi eg-luxor il-jerusalem qa-doha sa-alula jo-dead-sea om-nizwa

  central-asia:
    name: Central Asia / The Stans / Zentralasien / Asie centrale
    months: 5-6 9-10
    stops: uz-samarkand uz-bukhara uz-khiva kz-almaty uz-tashkent kg-karakol kg-bishkek kg-song-kul kz-saty kg-bokonbayevo kz-astana

  caucasus:
    name: Caucasus / The Caucasus / South Caucasus / Kaukasus / Caucase
    months: 5-6 9-10
    stops: ge-tbilisi am-yerevan ge-stepantsminda az-baku ge-sighnaghi am-dilijan ge-kutaisi ge-mestia az-sheki am-goris ge-batumi

  eastern-europe:
    name: Eastern Europe / East Europe / Osteuropa / Europe de l'Est
    months: 5-6 9-10
    stops: cz-prague hu-budapest pl-krakow pl-warsaw sk-bratislava ro-brasov ro-bucharest rs-belgrade bg-sofia bg-plovdiv lt-vilnius lv-riga ee-tallinn

  western-europe:
    name: Western Europe / West Europe / Westeuropa / Europe de l'Ouest
    months: 4-6 9-10
    stops: fr-paris gb-london nl-amsterdam be-bruges es-barcelona be-brussels ch-lucerne gb-edinburgh de-munich es-madrid pt-lisbon ie-dublin de-cologne

  sapmi:
    name: Sápmi / Nordic Lapland / Scandinavian Lapland / Arctic Scandinavia / Arctic Europe
    months: 12-3 9
    stops: fi-rovaniemi no-tromso se-abisko fi-saariselka se-kiruna fi-levi

  himalayas:
    name: Himalayas / The Himalayas / Himalaya
    months: 3-5 10-11
    stops: np-kathmandu np-pokhara np-lukla bt-paro bt-punakha bt-thimphu in-darjeeling in-leh cn-lhasa in-dharamshala in-manali np-bandipur

  amazon-basin:
    name: Amazon Rainforest / Amazon Basin / Amazon Jungle
    months: 6-11
    stops: br-manaus pe-puerto-maldonado ec-yasuni

  nordics:
    name: Nordics / The Nordics / Nordic countries / Northern Europe / Nordeuropa
    months: 5-9
    stops: dk-copenhagen se-stockholm no-bergen no-oslo fi-helsinki is-reykjavik no-flam no-tromso se-gothenburg no-reine fi-rovaniemi fo-torshavn

  iberia:
    name: Iberia / Iberian Peninsula / Península Ibérica
    months: 4-6 9-10
    stops: es-barcelona pt-lisbon es-madrid es-seville pt-porto es-granada es-cordoba pt-sintra pt-lagos es-valencia es-san-sebastian es-toledo es-santiago-de-compostela

  mediterranean:
    name: Mediterranean / The Mediterranean / Mediterranean Sea / Mittelmeer / Méditerranée / Mediterráneo
    months: 5-6 9-10
    stops: es-barcelona it-rome fr-nice it-amalfi gr-santorini gr-athens hr-dubrovnik es-palma it-cinque-terre mt-valletta it-taormina gr-chania hr-split tr-antalya

  south-pacific:
    name: South Pacific / Pacific Islands / South Seas / Südsee
    months: 5-10
    stops: pf-bora-bora pf-moorea fj-mamanuca-islands ck-rarotonga ck-aitutaki fj-yasawa-islands pf-tahiti pf-rangiroa fj-coral-coast fj-nadi

  asia:
    name: Asia / Asien / Asie
    months: 10-4
    stops: jp-tokyo th-bangkok jp-kyoto sg-singapore hk-hong-kong kr-seoul kh-siem-reap vn-hanoi id-ubud cn-beijing tw-taipei cn-shanghai in-delhi in-agra

  east-asia:
    name: East Asia / Far East / Northeast Asia / Ostasien
    months: 3-5 10-11
    stops: jp-tokyo jp-kyoto kr-seoul cn-beijing hk-hong-kong cn-shanghai tw-taipei jp-osaka cn-xian kr-busan

  africa:
    name: Africa / Afrika / Afrique
    months: 6-10
    stops: za-cape-town tz-serengeti ke-maasai-mara zw-victoria-falls za-kruger tz-ngorongoro tz-stone-town bw-okavango-delta na-sesriem ma-marrakesh eg-cairo ug-bwindi

  andes:
    name: Andes / The Andes / Anden
    months: 5-10
    stops: pe-cusco pe-aguas-calientes bo-uyuni bo-la-paz pe-puno cl-san-pedro-de-atacama pe-arequipa ec-quito pe-huaraz pe-colca-canyon ar-salta ec-cuenca

  indochina:
    name: Indochina / Indochine
    months: 11-3
    stops: kh-siem-reap vn-hanoi la-luang-prabang vn-hoi-an vn-ha-long vn-ho-chi-minh-city kh-phnom-penh vn-hue la-vang-vieng la-vientiane

  british-isles:
    name: British Isles
    months: 5-9
    stops: gb-london gb-edinburgh ie-dublin gb-bath gb-york ie-galway ie-killarney gb-isle-of-skye gb-lake-district gb-belfast gb-conwy

links: |
  at-vienna it-rome | night-train 14h | 100
  at-vienna it-florence | night-train 11h | 95
  at-vienna it-bologna | night-train 9h45 | 90
  at-vienna it-milan | night-train 13h | 90
  at-vienna it-verona | night-train 11h | 85
  at-vienna de-hamburg | night-train 14h | 95
  at-vienna nl-amsterdam | night-train 14h30 | 105
  at-vienna nl-utrecht | night-train 14h | 105
  at-vienna be-brussels | night-train 15h | 100
  at-vienna de-cologne | night-train 12h | 90
  at-vienna de-berlin | night-train 12h | 80
  at-vienna de-dresden | night-train 9h | 70
  at-vienna ch-zurich | night-train 10h45 | 90
  at-vienna pl-krakow | night-train 6h45 | 55
  at-vienna pl-warsaw | night-train 10h | 65
  at-vienna ro-bucharest | night-train 19h | 75
  at-vienna ro-brasov | night-train 16h30 | 70
  at-vienna ro-sighisoara | night-train 13h30 | 65
  at-vienna ro-cluj-napoca | night-train 12h | 55
  at-vienna hr-split | night-train 15h | 75 | 5-9
  at-vienna ua-kyiv | night-train 21h | 100
  at-vienna ua-lviv | night-train 14h | 85
  de-munich it-rome | night-train 14h | 100
  de-munich it-florence | night-train 11h | 95
  de-munich it-bologna | night-train 9h30 | 90
  de-munich it-venice | night-train 8h45 | 85
  de-munich it-milan | night-train 13h | 90
  de-munich de-hamburg | night-train 10h | 85
  de-munich nl-amsterdam | night-train 11h | 95
  de-munich hu-budapest | night-train 9h30 | 70
  de-munich hr-zagreb | night-train 10h | 70
  de-munich si-ljubljana | night-train 8h | 65
  de-munich pl-krakow | night-train 11h30 | 75
  de-munich pl-warsaw | night-train 14h30 | 80
  at-salzburg it-rome | night-train 12h | 95
  at-salzburg it-florence | night-train 9h | 90
  at-salzburg it-venice | night-train 6h45 | 75
  at-salzburg pl-krakow | night-train 9h45 | 70
  at-salzburg pl-warsaw | night-train 13h | 75
  at-innsbruck de-hamburg | night-train 12h30 | 95
  at-innsbruck nl-amsterdam | night-train 13h30 | 100
  at-innsbruck de-cologne | night-train 10h30 | 90
  de-stuttgart it-venice | night-train 12h | 90
  de-stuttgart hu-budapest | night-train 12h45 | 75
  de-stuttgart hr-zagreb | night-train 13h30 | 75
  de-stuttgart si-ljubljana | night-train 11h15 | 70
  de-stuttgart at-vienna | night-train 10h | 75
  ch-zurich de-berlin | night-train 11h30 | 95
  ch-zurich de-hamburg | night-train 11h | 95
  ch-zurich nl-amsterdam | night-train 11h30 | 100
  ch-zurich cz-prague | night-train 13h30 | 80
  ch-zurich de-dresden | night-train 11h | 80
  ch-zurich hu-budapest | night-train 12h30 | 80
  ch-zurich at-graz | night-train 10h30 | 80
  ch-zurich hr-zagreb | night-train 15h | 80
  ch-zurich si-ljubljana | night-train 12h30 | 75
  ch-basel de-berlin | night-train 10h | 90
  ch-basel de-hamburg | night-train 9h30 | 90
  ch-basel nl-amsterdam | night-train 10h | 95
  ch-basel cz-prague | night-train 12h | 80
  de-freiburg de-berlin | night-train 9h | 85
  de-freiburg de-hamburg | night-train 8h30 | 85
  de-berlin hu-budapest | night-train 13h30 | 70
  de-berlin sk-bratislava | night-train 11h | 65
  de-berlin be-brussels | night-train 11h | 90
  de-berlin be-antwerp | night-train 10h15 | 90
  de-berlin nl-rotterdam | night-train 9h | 85
  de-berlin nl-amsterdam | night-train 7h45 | 85
  de-berlin fr-paris | night-train 16h | 100
  de-berlin se-stockholm | night-train 16h | 100
  de-berlin se-malmo | night-train 10h30 | 80
  de-hamburg se-stockholm | night-train 12h30 | 90
  cz-prague be-brussels | night-train 16h | 110
  cz-prague nl-amsterdam | night-train 12h45 | 100
  cz-prague hu-budapest | night-train 10h | 50
  cz-prague pl-warsaw | night-train 11h | 50
  cz-prague pl-krakow | night-train 8h | 45
  cz-prague sk-stary-smokovec | night-train 9h | 40
  de-dresden nl-amsterdam | night-train 10h | 90
  de-dresden be-brussels | night-train 13h15 | 95
  hu-budapest pl-krakow | night-train 10h | 50
  hu-budapest pl-warsaw | night-train 13h30 | 60
  hu-budapest ro-bucharest | night-train 16h | 55
  hu-budapest ro-sighisoara | night-train 11h | 45
  hu-budapest ro-sibiu | night-train 11h | 45
  hu-budapest hr-split | night-train 15h | 60 | 6-9
  hu-budapest ua-kyiv | night-train 19h | 80
  hr-zagreb hr-split | night-train 8h | 35 | 6-9
  ro-bucharest tr-istanbul | night-train 20h | 55 | 6-9
  ro-bucharest ro-cluj-napoca | night-train 11h | 40
  ro-bucharest ro-suceava | night-train 7h30 | 35
  bg-veliko-tarnovo tr-istanbul | night-train 14h | 40 | 6-9
  bg-plovdiv tr-istanbul | night-train 9h30 | 32
  bg-sofia bg-varna | night-train 8h | 22
  gb-london gb-glasgow | night-train 7h45 | 210
  gb-london gb-st-ives | night-train 8h45 | 140
  se-stockholm se-malmo | night-train 7h30 | 70
  no-oslo no-bergen | night-train 7h30 | 130
  no-oslo no-trondheim | night-train 7h45 | 130
  no-oslo no-stavanger | night-train 8h30 | 125
  fi-helsinki fi-levi | night-train 15h | 115
  fi-turku fi-rovaniemi | night-train 13h30 | 95
  fr-paris fr-cannes | night-train 11h30 | 60
  fr-paris fr-carcassonne | night-train 9h | 55
  it-milan it-palermo | night-train 20h30 | 85
  it-milan it-taormina | night-train 17h | 80
  it-milan it-catania | night-train 18h | 80
  it-milan it-syracuse | night-train 19h30 | 85
  it-milan it-bari | night-train 10h | 65
  it-milan it-lecce | night-train 12h | 70
  it-milan it-naples | night-train 11h | 60
  it-rome it-catania | night-train 10h30 | 60
  it-rome it-syracuse | night-train 12h | 65
  it-rome it-cefalu | night-train 11h30 | 65
  it-rome it-venice | night-train 7h30 | 55
  it-rome it-bolzano | night-train 9h | 60
  it-rome it-lecce | night-train 9h | 55
  it-turin it-naples | night-train 11h | 60
  it-turin it-bari | night-train 12h | 70
  it-turin it-lecce | night-train 13h30 | 75
  it-bologna it-lecce | night-train 9h | 60
  it-bologna it-bari | night-train 7h30 | 55
  pl-krakow pl-gdansk | night-train 9h | 45
  pl-zakopane pl-gdansk | night-train 12h | 50
  ua-kyiv ua-lviv | night-train 8h | 20
  tr-istanbul tr-ankara | night-train 8h30 | 30
  tr-ankara tr-izmir | night-train 13h30 | 25
  in-delhi in-jaisalmer | night-train 17h | 21
  in-delhi in-mumbai | night-train 15h45 | 40
  in-delhi in-kolkata | night-train 17h15 | 42
  in-delhi in-khajuraho | night-train 11h30 | 17
  in-delhi in-goa | night-train 26h | 50
  in-agra in-varanasi | night-train 11h | 16
  in-agra in-udaipur | night-train 12h | 17
  in-jaipur in-udaipur | night-train 8h | 13
  in-jaipur in-mumbai | night-train 17h | 25
  in-jaipur in-varanasi | night-train 18h | 22
  in-mumbai in-udaipur | night-train 16h | 21
  in-mumbai in-jodhpur | night-train 16h | 22
  in-mumbai in-goa | night-train 11h30 | 18
  in-mumbai in-hyderabad | night-train 14h30 | 19
  in-mumbai in-hampi | night-train 15h | 20
  in-goa in-kochi | night-train 14h | 20
  in-goa in-bangalore | night-train 14h | 17
  in-kolkata in-darjeeling | night-train 13h30 | 25
  in-bangalore in-kochi | night-train 11h | 16
  in-bangalore in-madurai | night-train 10h | 14
  in-bangalore in-hyderabad | night-train 11h30 | 17
  in-chennai in-kochi | night-train 11h30 | 17
  in-chennai in-madurai | night-train 8h | 14
  in-chennai in-mysore | night-train 9h30 | 14
  in-chennai in-hyderabad | night-train 13h30 | 18
  in-chennai in-alleppey | night-train 14h | 19
  in-madurai in-varkala | night-train 8h | 12
  in-aurangabad in-hyderabad | night-train 10h | 14
  in-rishikesh in-varanasi | night-train 18h | 20
  cn-beijing cn-shanghai | night-train 12h30 | 70
  cn-beijing cn-hangzhou | night-train 15h | 70
  cn-beijing cn-chengdu | night-train 23h | 80
  cn-beijing cn-chongqing | night-train 20h | 75
  cn-beijing cn-guilin | night-train 20h | 80
  cn-beijing hk-hong-kong | night-train 11h45 | 130
  cn-shanghai cn-xian | night-train 15h30 | 65
  cn-shanghai hk-hong-kong | night-train 11h | 100
  vn-hanoi vn-da-nang | night-train 16h30 | 42
  vn-ninh-binh vn-da-nang | night-train 14h | 38
  vn-ninh-binh vn-phong-nha | night-train 9h | 30
  vn-hue vn-ho-chi-minh-city | night-train 20h | 45
  th-bangkok th-khao-sok | night-train 13h | 32
  th-bangkok th-ko-samui | night-train 15h | 40
  th-bangkok th-ko-phangan | night-train 16h | 42
  th-bangkok th-ko-tao | night-train 13h | 42
  eg-alexandria eg-luxor | night-train 13h | 120
  uz-samarkand uz-khiva | night-train 10h30 | 32
  uz-tashkent uz-bukhara | night-train 7h30 | 22
  ir-tehran ir-isfahan | night-train 7h30 | 10
  au-sydney au-brisbane | night-train 14h15 | 75
  au-brisbane au-cairns | night-train 25h | 230
  au-brisbane au-whitsundays | night-train 15h30 | 190
  us-chicago us-washington | night-train 17h45 | 120
  us-chicago us-boston | night-train 22h | 125
  us-chicago us-memphis | night-train 10h30 | 100
  us-chicago us-santa-fe | night-train 25h | 160
  us-new-york us-orlando | night-train 23h | 140
  us-new-york us-savannah | night-train 15h30 | 120
  us-new-york us-charleston | night-train 13h45 | 115
  us-new-york us-atlanta | night-train 18h30 | 140
  us-washington us-orlando | night-train 18h | 125
  us-washington us-miami | night-train 24h | 140
  us-washington us-savannah | night-train 11h30 | 105
  us-washington us-atlanta | night-train 14h | 125
  us-los-angeles us-flagstaff | night-train 10h30 | 75
  us-los-angeles us-santa-fe | night-train 18h30 | 110
  us-seattle us-glacier | night-train 15h | 110
  us-seattle us-san-francisco | night-train 23h30 | 120
  us-portland us-san-francisco | night-train 19h | 100
  us-portland us-glacier | night-train 15h | 110
  ca-quebec-city ca-halifax | night-train 19h30 | 125
  gb-london nl-rotterdam | train 3h15 | 110
  gb-london be-bruges | train 3h30 | 115
  gb-london be-ghent | train 3h | 110
  gb-london be-antwerp | train 3h15 | 110
  gb-london de-cologne | train 4h30 | 120
  gb-london fr-disneyland-paris | train 3h15 | 120
  gb-london fr-lyon | train 5h30 | 150
  gb-london fr-avignon | train 6h30 | 160
  gb-london fr-strasbourg | train 5h15 | 150
  gb-london fr-bordeaux | train 6h | 150
  fr-paris ch-basel | train 3h05 | 85
  fr-paris ch-bern | train 4h30 | 100
  fr-paris ch-interlaken | train 5h30 | 115
  fr-paris ch-lucerne | train 4h35 | 105
  fr-paris ch-montreux | train 4h20 | 90
  fr-paris de-cologne | train 3h20 | 75
  fr-paris de-stuttgart | train 3h15 | 75
  fr-paris de-munich | train 5h45 | 95
  fr-paris de-berlin | train 8h | 100
  fr-paris de-heidelberg | train 3h30 | 80
  fr-paris nl-rotterdam | train 2h40 | 85
  fr-paris be-antwerp | train 2h05 | 75
  fr-paris be-bruges | train 2h40 | 80
  fr-paris be-ghent | train 2h15 | 75
  fr-paris it-turin | train 5h45 | 70
  fr-paris it-milan | train 7h | 75
  fr-paris es-girona | train 6h05 | 90
  fr-paris fr-carcassonne | train 5h30 | 80
  fr-paris fr-arles | train 3h50 | 70
  fr-paris fr-chamonix | train 6h | 90
  be-brussels de-cologne | train 1h50 | 40
  be-brussels de-frankfurt | train 3h | 60
  be-brussels nl-rotterdam | train 1h10 | 35
  be-brussels fr-lyon | train 3h45 | 85
  be-brussels fr-strasbourg | train 3h45 | 75
  be-brussels fr-marseille | train 5h30 | 100
  be-brussels fr-disneyland-paris | train 1h35 | 60
  be-brussels nl-maastricht | train 1h50 | 25
  nl-amsterdam de-frankfurt | train 4h | 55
  nl-amsterdam de-hamburg | train 5h15 | 50
  nl-amsterdam de-munich | train 7h15 | 80
  nl-amsterdam be-ghent | train 2h30 | 45
  fr-lyon ch-geneva | train 1h55 | 30
  fr-lyon es-barcelona | train 5h | 65
  fr-lyon fr-strasbourg | train 3h50 | 70
  fr-lyon fr-nice | train 4h35 | 65
  es-barcelona fr-marseille | train 4h50 | 60
  es-barcelona fr-avignon | train 4h15 | 55
  es-barcelona es-malaga | train 6h | 75
  es-barcelona es-cordoba | train 4h45 | 70
  es-barcelona es-alicante | train 5h15 | 45
  es-barcelona es-bilbao | train 6h45 | 50
  es-madrid es-cadiz | train 4h30 | 55
  es-madrid es-girona | train 3h30 | 60
  es-madrid pt-lisbon | train 9h | 55
  es-granada es-malaga | train 1h20 | 25
  fr-strasbourg de-frankfurt | train 1h50 | 45
  fr-strasbourg de-stuttgart | train 1h20 | 35
  fr-strasbourg de-munich | train 3h45 | 65
  fr-strasbourg ch-basel | train 1h20 | 28
  fr-strasbourg ch-zurich | train 2h30 | 55
  fr-colmar ch-basel | train 45m | 16
  fr-nice it-genoa | train 3h15 | 28
  fr-nice it-milan | train 5h | 42
  fr-nice it-cinque-terre | train 5h | 40
  it-milan ch-geneva | train 4h | 60
  it-milan ch-bern | train 3h10 | 60
  it-milan ch-basel | train 4h15 | 70
  it-milan ch-lucerne | train 3h15 | 60
  it-milan ch-montreux | train 3h | 55
  it-milan ch-zermatt | train 3h45 | 75
  it-milan ch-interlaken | train 3h20 | 70
  it-milan ch-st-moritz | train 5h15 | 48
  it-milan it-naples | train 4h35 | 65
  it-milan it-bolzano | train 3h10 | 40
  it-milan de-munich | train 7h15 | 65
  it-lake-como ch-lugano | train 1h45 | 22
  it-lake-como ch-st-moritz | train 4h15 | 45
  ch-zurich it-venice | train 6h | 80
  ch-zurich at-salzburg | train 5h25 | 65
  ch-zurich at-vienna | train 7h55 | 75
  ch-zurich de-stuttgart | train 3h | 40
  ch-zurich de-frankfurt | train 4h | 60
  ch-zurich de-konstanz | train 1h20 | 35
  ch-zurich de-freiburg | train 1h50 | 45
  ch-basel ch-lucerne | train 1h05 | 37
  ch-basel ch-bern | train 1h | 44
  ch-basel ch-interlaken | train 2h | 66
  ch-basel de-frankfurt | train 2h55 | 50
  ch-geneva ch-bern | train 1h55 | 56
  ch-geneva ch-interlaken | train 2h55 | 78
  ch-geneva ch-lucerne | train 3h | 85
  de-munich it-bolzano | train 3h55 | 50
  de-munich it-verona | train 5h25 | 55
  de-munich it-venice | train 6h50 | 60
  de-munich it-bologna | train 6h45 | 60
  de-munich hu-budapest | train 6h50 | 55
  de-munich cz-prague | train 5h45 | 30
  de-munich si-ljubljana | train 6h20 | 45
  de-munich de-hamburg | train 5h40 | 70
  de-munich de-cologne | train 4h25 | 65
  de-munich de-heidelberg | train 3h | 50
  at-innsbruck it-verona | train 3h35 | 40
  at-innsbruck it-venice | train 5h | 50
  at-innsbruck de-garmisch-partenkirchen | train 1h25 | 20
  at-vienna it-venice | train 7h10 | 55
  at-vienna si-ljubljana | train 6h | 40
  at-vienna hr-zagreb | train 6h30 | 40
  at-vienna pl-warsaw | train 7h30 | 45
  at-vienna pl-wroclaw | train 5h30 | 35
  at-vienna de-berlin | train 8h15 | 65
  at-vienna de-nuremberg | train 4h10 | 55
  at-vienna de-frankfurt | train 6h25 | 70
  at-salzburg hu-budapest | train 5h15 | 45
  at-salzburg si-ljubljana | train 4h30 | 35
  at-salzburg si-bled | train 4h | 32
  at-salzburg it-venice | train 6h | 50
  at-salzburg cz-prague | train 5h40 | 35
  at-salzburg at-graz | train 4h | 40
  cz-prague sk-bratislava | train 4h15 | 22
  cz-prague pl-warsaw | train 8h | 35
  cz-prague pl-wroclaw | train 4h | 22
  cz-prague de-hamburg | train 6h40 | 55
  cz-brno sk-bratislava | train 1h30 | 12
  cz-brno hu-budapest | train 4h10 | 22
  de-berlin pl-krakow | train 7h | 40
  de-berlin pl-wroclaw | train 4h | 30
  de-berlin pl-gdansk | train 5h45 | 35
  de-berlin dk-copenhagen | train 7h15 | 60
  de-hamburg de-frankfurt | train 3h45 | 55
  de-hamburg dk-odense | train 3h25 | 40
  de-hamburg dk-aarhus | train 4h30 | 45
  hu-budapest hr-zagreb | train 6h30 | 25
  hu-budapest si-ljubljana | train 7h45 | 28
  hu-budapest ro-cluj-napoca | train 7h45 | 28
  hu-budapest pl-krakow | train 9h | 35
  lt-vilnius pl-warsaw | train 7h30 | 28
  lt-kaunas pl-warsaw | train 6h15 | 24
  lt-kaunas lv-riga | train 4h | 24
  lv-riga ee-tallinn | train 6h | 31
  lv-riga ee-tartu | train 3h45 | 22
  dk-copenhagen no-oslo | train 7h30 | 70
  ro-bucharest bg-sofia | train 10h | 35
  ro-bucharest bg-veliko-tarnovo | train 6h | 22
  bg-sofia bg-plovdiv | train 2h45 | 6
  cn-beijing cn-chengdu | train 7h45 | 105
  cn-beijing cn-chongqing | train 7h30 | 105
  cn-beijing cn-hangzhou | train 4h40 | 80
  cn-beijing cn-huangshan | train 6h30 | 85
  cn-beijing cn-guilin | train 8h30 | 115
  cn-shanghai cn-guilin | train 9h | 90
  cn-shanghai cn-zhangjiajie | train 8h30 | 90
  cn-shanghai cn-chongqing | train 10h | 105
  cn-shanghai cn-chengdu | train 11h | 120
  cn-xian cn-hangzhou | train 7h | 88
  hk-hong-kong cn-zhangjiajie | train 6h45 | 90
  hk-hong-kong cn-chongqing | train 7h30 | 95
  hk-hong-kong cn-chengdu | train 9h | 110
  hk-hong-kong cn-hangzhou | train 7h15 | 110
  jp-kyoto jp-fukuoka | train 2h45 | 95
  jp-kyoto jp-nagano | train 4h | 70
  jp-kyoto jp-beppu | train 4h15 | 105
  jp-kyoto jp-nagasaki | train 4h45 | 120
  jp-osaka jp-takayama | train 3h40 | 65
  jp-osaka jp-beppu | train 4h | 100
  jp-osaka jp-nagasaki | train 4h30 | 115
  jp-hiroshima jp-beppu | train 2h30 | 68
  jp-hiroshima jp-nagasaki | train 3h | 82
  jp-hiroshima jp-kanazawa | train 4h15 | 100
  jp-hiroshima jp-hakone | train 4h30 | 105
  jp-hiroshima jp-nara | train 2h45 | 68
  jp-kanazawa jp-takayama | train 2h15 | 35
  my-kuala-lumpur sg-singapore | train 6h | 28
  ma-tangier ma-marrakesh | train 5h15 | 42
  ma-tangier ma-fez | train 3h45 | 25
  us-new-york ca-toronto | train 13h | 130
  us-boston us-washington | train 7h | 100
  us-boston us-philadelphia | train 5h15 | 85
  us-portland ca-vancouver | train 8h15 | 65
  hr-dubrovnik me-kotor | ferry 2h | 55 | 6-9
  hr-dubrovnik me-budva | ferry 2h | 55 | 6-9
  si-piran it-venice | ferry 3h | 75 | 5-9
  mt-valletta it-catania | ferry 4h30 | 90
  mt-valletta it-syracuse | ferry 3h45 | 90
  es-cadiz ma-tangier | ferry 3h45 | 55
  es-marbella ma-tangier | ferry 3h30 | 55
  fr-bonifacio it-costa-smeralda | ferry 2h30 | 38
  my-langkawi th-ko-lanta | ferry 7h | 85 | 11-4
  bz-ambergris-caye mx-bacalar | ferry 4h | 75
  it-bari al-tirana | night-ferry 11h | 75
  gr-athens it-bari | night-ferry 19h30 | 115
  es-barcelona it-rome | night-ferry 22h | 85
  es-barcelona it-alghero | night-ferry 13h30 | 75
  es-barcelona it-genoa | night-ferry 21h | 95
  it-genoa it-palermo | night-ferry 21h | 95
  it-genoa tn-tunis | night-ferry 24h | 140
  it-genoa it-alghero | night-ferry 12h30 | 75
  it-palermo tn-tunis | night-ferry 11h | 85
  it-palermo it-cagliari | night-ferry 12h | 60
  it-rome it-costa-smeralda | night-ferry 9h30 | 65
  it-rome it-cagliari | night-ferry 15h | 70
  it-rome it-palermo | night-ferry 15h30 | 80
  fr-marseille tn-tunis | night-ferry 22h | 180
  fr-marseille dz-algiers | night-ferry 21h | 220
  nl-amsterdam gb-edinburgh | night-ferry 20h | 160
  nl-rotterdam gb-york | night-ferry 14h | 140
  nl-rotterdam gb-london | night-ferry 12h | 125
  gb-london fr-saint-malo | night-ferry 14h | 140
  gb-london fr-bayeux | night-ferry 10h30 | 120
  jp-osaka kr-busan | night-ferry 19h | 110
  th-chiang-rai la-luang-prabang | bus 16h | 35
  th-bangkok la-pakse | bus 13h | 28
  la-pakse kh-siem-reap | bus 9h | 30
  la-pakse kh-phnom-penh | bus 11h | 32
  vn-ho-chi-minh-city kh-siem-reap | bus 13h | 35
  vn-ho-chi-minh-city kh-kampot | bus 9h | 27
  vn-hanoi la-vientiane | bus 22h | 35
  vn-hanoi la-luang-prabang | bus 25h | 45
  in-varanasi np-kathmandu | bus 17h | 25
  pe-cusco bo-la-paz | bus 14h | 35
  pe-cusco bo-copacabana | bus 11h | 28
  ar-salta cl-san-pedro-de-atacama | bus 11h | 50
  ar-mendoza cl-valparaiso | bus 8h30 | 38
  ar-ushuaia cl-puerto-natales | bus 14h | 70
  ar-puerto-iguazu py-encarnacion | bus 6h30 | 22
  ar-buenos-aires py-asuncion | bus 19h | 70
  mx-palenque gt-flores | bus 8h | 45
  cr-san-jose ni-granada | bus 8h | 32
  cr-san-jose pa-panama-city | bus 16h | 55
  cr-san-jose pa-boquete | bus 10h | 30
  me-budva hr-dubrovnik | bus 3h45 | 28
  me-budva al-tirana | bus 5h30 | 30
  me-kotor al-tirana | bus 6h | 32
  me-kotor ba-sarajevo | bus 8h | 38
  me-kotor rs-belgrade | bus 11h30 | 38
  ba-sarajevo hr-dubrovnik | bus 6h30 | 30
  ba-sarajevo hr-split | bus 7h | 30
  ba-sarajevo hr-zagreb | bus 7h30 | 32
  al-tirana mk-skopje | bus 6h | 22
  al-tirana gr-thessaloniki | bus 7h30 | 35
  al-tirana gr-athens | bus 12h | 38
  rs-belgrade bg-sofia | bus 6h | 28
  rs-belgrade hu-budapest | bus 6h | 28
  rs-belgrade si-ljubljana | bus 7h30 | 35
  rs-novi-sad hu-budapest | bus 4h45 | 24
  bg-sofia gr-thessaloniki | bus 4h30 | 22
  bg-sofia ro-bucharest | bus 7h | 22
  bg-sofia tr-istanbul | bus 8h30 | 32
  bg-plovdiv tr-istanbul | bus 6h30 | 28
  gr-thessaloniki tr-istanbul | bus 9h30 | 48
  hr-zagreb hu-budapest | bus 4h30 | 22
  hr-zagreb at-vienna | bus 5h | 26
  hr-zagreb it-venice | bus 5h45 | 28
  si-ljubljana hr-rovinj | bus 4h15 | 26 | 5-9
  es-madrid pt-lisbon | bus 8h | 32
  es-madrid pt-porto | bus 8h30 | 32
  es-salamanca pt-porto | bus 5h30 | 25
  es-seville pt-albufeira | bus 3h30 | 22
  es-bilbao fr-biarritz | bus 2h30 | 15
  ch-geneva fr-annecy | bus 1h | 12
  de-nuremberg cz-prague | bus 3h40 | 20
  lv-riga lt-kaunas | bus 4h | 18
  ee-tallinn lt-vilnius | bus 9h | 32
  fi-rovaniemi no-tromso | bus 9h30 | 105 | 6-9
  fi-levi no-tromso | bus 6h30 | 85 | 6-9
  se-abisko no-svolvaer | bus 6h30 | 60
  us-boston ca-montreal | bus 7h30 | 70
  kg-bishkek uz-tashkent | bus 12h | 20
  ke-nairobi tz-moshi | bus 8h | 35
  ke-nairobi ug-entebbe | bus 15h | 35
  rw-kigali ug-entebbe | bus 11h | 20
  na-windhoek za-cape-town | bus 22h | 65
  na-windhoek zm-livingstone | bus 21h | 60
  ae-abu-dhabi om-muscat | bus 8h30 | 28
  gt-panajachel mx-san-cristobal-de-las-casas | transfer 11h | 50
  gt-antigua-guatemala mx-san-cristobal-de-las-casas | transfer 12h | 55
  gt-antigua-guatemala sv-santa-ana | transfer 5h | 35
  gt-antigua-guatemala ni-leon | transfer 16h | 80
  sv-el-tunco ni-leon | transfer 11h | 55
  sv-santa-ana hn-copan-ruinas | transfer 5h | 40
  gt-flores mx-bacalar | transfer 9h | 55
  ni-granada cr-tamarindo | transfer 6h | 70
  ni-granada cr-la-fortuna | transfer 7h | 80
  cr-san-jose pa-bocas-del-toro | transfer 9h | 75
  jo-aqaba il-jerusalem | transfer 6h | 50
  jo-aqaba il-tel-aviv | transfer 6h30 | 50
  jo-aqaba il-ein-bokek | transfer 4h | 45
  jo-wadi-musa il-jerusalem | transfer 8h | 90
  jo-wadi-musa il-tel-aviv | transfer 8h30 | 90
  jo-amman il-tel-aviv | transfer 5h30 | 70
  jo-amman il-tiberias | transfer 4h | 65
  bw-chobe zw-hwange | transfer 4h | 120
  ke-amboseli tz-arusha | transfer 5h | 110
  ke-amboseli tz-moshi | transfer 4h | 100
  ke-maasai-mara tz-serengeti | transfer 10h | 220
  my-george-town th-ao-nang | transfer 9h | 35
