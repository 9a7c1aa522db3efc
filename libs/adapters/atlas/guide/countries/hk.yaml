currency: HKD
months: 3-4 10-12
stops: hk-hong-kong

destinations:
  hk-hong-kong:
    name: Hong Kong / Hongkong / Kowloon / HK
    at: 22.293 114.17
    fame: 5
    summary: A vertical harbour city where trails, islands and beaches are within an hour of the towers.
    themes: city food hiking family nightlife
    nights: 4
    months: 3-4 10-12
    highs: 19 19 22 26 29 31 32 31 31 28 25 20
    rain: 33 39 75 153 291 492 386 453 321 120 39 29
    room: 135
    airports: HKG
    around: transit
    dishes: dim sum, roast goose, wonton noodles, egg tarts, milk tea
    eat: Sham Shui Po, Sheung Wan, Jordan
    stay: Tsim Sha Tsui, Central, Causeway Bay
    dayTrips: mo-macau cn-shenzhen
    sights: |
      Victoria Peak / The Peak / Peak Tram | 22.2712 114.15 | viewpoint 5 2h15 views hiking kids step-free | 110 | Mo-Su 07:30-23:00 | = | The price is for the tram; the Lugard Road walk has the best view for free.
      Star Ferry / Victoria Harbour | 22.2937 114.1687 | experience 5 30m views family kids | 5 | Mo-Su 06:30-23:30 | = | Sit on the upper deck between Tsim Sha Tsui and Central.
      Tian Tan Buddha / Big Buddha / Po Lin Monastery / Ngong Ping 360 | 22.254 113.905 | religious 5 3h views history kids morning steps | 0 | Mo-Su 10:00-17:30 | = | The cable car from Tung Chung costs extra; the bus is much cheaper.
      Tsim Sha Tsui Promenade / Avenue of Stars / Symphony of Lights | 22.2931 114.174 | viewpoint 4 55m views kids evening step-free | 0 | | Avenue of Stars, Hong Kong | The skyline is best once the towers are lit.
      Temple Street Night Market | 22.306 114.17 | market 3 1h10 food shopping kids evening step-free | 0 | Mo-Su 17:00-23:00 | Temple Street, Hong Kong | Come for claypot rice more than the souvenirs.
      Man Mo Temple | 22.284 114.1502 | religious 3 25m history indoor kids | 0 | Mo-Su 08:00-18:00 | Man Mo Temple (Hong Kong) | Incense coils hang from the ceiling.
      Chi Lin Nunnery and Nan Lian Garden | 22.34 114.205 | religious 4 1h25 architecture nature kids step-free | 0 | Mo-Su 09:00-16:30 | Chi Lin Nunnery | Timber halls and ponds lie next to Diamond Hill station.
      Wong Tai Sin Temple | 22.3427 114.1936 | religious 3 45m history kids | 0 | Mo-Su 07:30-16:30 | Wong Tai Sin Temple (Hong Kong) | Worshippers shake fortune sticks before the main altar.
      M+ | 22.301 114.1597 | gallery 4 2h15 art architecture indoor step-free | 190 | Tu-Su 10:00-18:00 | = | Asian art and design, with a harbour roof garden.
      Hong Kong Palace Museum | 22.3017 114.1553 | museum 3 2h art history indoor step-free | 70 | Mo,We-Su 10:00-18:00 | = | Works are on loan from Beijing's imperial collection.
      Tai Kwun | 22.2814 114.1541 | landmark 3 1h05 history art kids step-free | 0 | Mo-Su 08:00-23:00 | = | The old police station and prison now hold exhibitions and bars.
      SoHo and the Mid-Levels Escalator | 22.282 114.1525 | neighbourhood 3 1h30 food nightlife evening steps | 0 | | Central–Mid-Levels escalator | The escalators run uphill from mid-morning.
      Dragon's Back | 22.236 114.2435 | nature 4 3h15 hiking views morning strenuous | 0 | | = | Bus 9 from Shau Kei Wan reaches this exposed ridge walk.
      Mong Kok / Ladies' Market | 22.319 114.1706 | market 3 1h30 shopping food kids afternoon | 0 | Mo-Su 12:00-22:00 | = | Whole streets specialise in goldfish, trainers or flowers.
      Stanley | 22.219 114.2128 | neighbourhood 2 1h40 shopping beaches food kids | 0 | | Stanley, Hong Kong | A market and seafront promenade lie a few bus stops past Repulse Bay.
      Hong Kong Disneyland / Disney | 22.313 114.0413 | amusement 3 7h30 family kids morning step-free | 750 | | = | Check the calendar, as it closes on some weekdays.
      Ocean Park | 22.2467 114.1757 | amusement 3 6h family nature kids | 540 | Mo-Su 10:00-18:00 | Ocean Park Hong Kong | Pandas, rides and a sea-cliff cable car share one ticket.
      Repulse Bay | 22.2365 114.1965 | beach 2 2h beaches family kids | 0 | | = | The top deck of the bus from Central is half the fun.
      Hong Kong Park | 22.2775 114.1615 | park 2 1h nature family kids | 0 | Mo-Su 06:00-23:00 | = | The walk-through aviary closes at five.
      Hong Kong Science Museum | 22.301 114.1776 | museum 2 2h science family indoor kids step-free | 20 | Mo-We,Fr-Su 10:00-19:00 | = | Most of the exhibits are hands-on.
      Tai O Fishing Village / Tai O | 22.2540 113.8620 | neighbourhood 3 2h history food kids bus:1h20 | 80 | | Tai O | Stilt houses line a creek at the far end of Lantau.
      Lamma Island | 22.2200 114.1150 | hike 3 4h hiking food beaches kids boat:30m | 55 | | = | Walk between two ferry villages and finish with seafood.

links: |
  hk-hong-kong mo-macau | ferry 1h | 21
  hk-hong-kong mo-macau | bus 1h45 | 15
