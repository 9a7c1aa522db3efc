currency: USD
months: 11-3 7-8
stops: gh-accra gh-cape-coast

destinations:
  gh-accra:
    name: Accra
    at: 5.5600 -0.1820
    fame: 3
    summary: A sociable coastal capital of markets, music and independence history.
    themes: city history nightlife
    nights: 3
    months: 11-3 7-8
    highs: 32 33 33 32 32 30 28 28 29 31 32 32
    rain: 13 27 60 95 135 200 62 25 52 70 32 22
    room: 100
    airports: ACC
    around: transit
    dishes: jollof rice, waakye, banku and tilapia, kelewele
    eat: Osu, Labone
    sights: |
      Kwame Nkrumah Memorial Park | 5.5445 -0.2028 | museum 5 1h15 history step-free | 9 | | Kwame Nkrumah Mausoleum | The first president lies where he declared independence.
      Black Star Square / Independence Square Accra | 5.5477 -0.1926 | landmark 4 35m history architecture | 0 | | Black Star Square | Great arches frame the national parade ground.
      Jamestown Accra | 5.5335 -0.2125 | neighbourhood 4 1h45 history art | 10 | | | Take a guide round the lighthouse and boxing gyms.
      Makola Market | 5.5480 -0.2070 | market 4 1h30 shopping food morning | 0 | | = | Ask before photographing the traders.
      Labadi Beach | 5.5630 -0.1380 | beach 3 2h30 beaches nightlife | 3 | | = | Come for weekend music rather than swimming.
      W. E. B. Du Bois Centre | 5.5823 -0.1712 | museum 3 50m history indoor | 8 | | | The scholar's last home holds his library and grave.
      Aburi Botanical Gardens | 5.8510 -0.1730 | park 2 2h nature kids car:1h10 | 5 | | = | Old trees grow in the cooler hills.

  gh-cape-coast:
    name: Cape Coast / Elmina
    at: 5.1060 -1.2440
    fame: 3
    summary: Fishing towns stand beneath the forts of the Atlantic slave trade.
    themes: history nature beaches
    nights: 2
    months: 11-3 7-8
    highs: 31 31 31 31 30 29 27 27 28 29 31 31
    rain: 22 32 70 100 200 240 70 32 55 95 62 30
    room: 65
    airports: ACC
    around: transit
    dishes: Fante kenkey, fante fante, red red
    sights: |
      Cape Coast Castle | 5.1036 -1.2411 | museum 5 2h history steps | 8 | | = | Guides lead through the dungeons to the Door of No Return.
      Elmina Castle | 5.0827 -1.3482 | museum 5 1h45 history steps | 8 | | = | The Portuguese began it in 1482.
      Kakum National Park / Kakum Canopy Walk | 5.3530 -1.3830 | nature 4 2h30 nature adventure steps morning | 12 | | | Seven rope bridges hang high in the rainforest.
      Elmina Fishing Harbour | 5.0835 -1.3515 | market 3 1h food views morning | 0 | | | Painted canoes land their catch early.
      Assin Manso Slave River | 5.5230 -1.1680 | landmark 3 1h15 history car:1h | 8 | | | Captives were made to bathe here before the coast.

links: |
  gh-accra gh-cape-coast | bus 3h45 | 10
