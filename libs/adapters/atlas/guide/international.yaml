areas:
  alps:
    name: Alps
    months: 1-3 6-9
    stops: ch-interlaken ch-zermatt fr-chamonix at-innsbruck ch-lucerne it-bolzano

  balkans:
    name: Balkans / The Balkans
    months: 5-6 9-10
    stops: hr-dubrovnik me-kotor ba-mostar ba-sarajevo hr-split rs-belgrade mk-ohrid al-tirana

  baltics:
    name: Baltics / The Baltics / Baltic States
    months: 5-9
    stops: ee-tallinn lv-riga lt-vilnius ee-tartu lt-nida

  benelux:
    name: Benelux / Low Countries
    months: 4-9
    stops: nl-amsterdam be-bruges be-brussels be-antwerp nl-rotterdam lu-luxembourg

  central-europe:
    name: Central Europe
    months: 4-6 9-10
    stops: cz-prague at-vienna hu-budapest pl-krakow at-salzburg sk-bratislava de-dresden si-ljubljana

  europe:
    name: Europe
    months: 4-6 9-10
    stops: fr-paris it-rome gb-london es-barcelona nl-amsterdam it-venice cz-prague at-vienna

  patagonia:
    name: Patagonia
    months: 11-3
    stops: ar-el-calafate cl-puerto-natales ar-el-chalten ar-ushuaia ar-bariloche

  scandinavia:
    name: Scandinavia
    months: 5-9
    stops: dk-copenhagen se-stockholm no-oslo no-bergen no-flam se-gothenburg

  south-america:
    name: South America
    months: 3-5 9-11
    stops: pe-cusco br-rio-de-janeiro ar-buenos-aires ar-puerto-iguazu pe-lima co-cartagena cl-santiago

  southeast-asia:
    name: Southeast Asia / South East Asia / SE Asia / S.E. Asia
    months: 11-3
    stops: th-bangkok kh-siem-reap vn-hanoi vn-hoi-an th-chiang-mai la-luang-prabang sg-singapore id-ubud
