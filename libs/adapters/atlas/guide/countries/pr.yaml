currency: USD
months: 12-4
stops: pr-san-juan pr-vieques

destinations:
  pr-san-juan:
    name: San Juan / San Juan Puerto Rico
    at: 18.4655 -66.1160
    fame: 4
    summary: A walled Spanish city with beaches, salsa and rainforest close by.
    themes: history beaches nightlife food
    nights: 4
    months: 12-4
    highs: 28 29 29 30 31 32 32 32 32 31 30 29
    rain: 100 65 55 115 140 120 150 160 165 135 185 125
    room: 200
    airports: SJU
    around: transit
    dishes: mofongo, lechón, alcapurrias, piña colada
    eat: Old San Juan, Santurce, Calle Loíza
    stay: Old San Juan, Condado, Isla Verde
    sights: |
      Old San Juan / Viejo San Juan | 18.4660 -66.1180 | neighbourhood 5 3h history architecture steps | 0 | | = | Blue cobbles run between painted houses down to the city gate.
      Castillo San Felipe del Morro / El Morro | 18.4710 -66.1240 | landmark 5 1h45 history views kids steps | 10 | Mo-Su 09:00-17:00 | = | Families fly kites on the lawn before the fortress.
      El Yunque / El Yunque National Forest / El Yunque Rainforest | 18.3100 -65.7750 | hike 5 5h nature hiking steps tour:1h | 70 | | | Short wet trails reach towers and river pools.
      Castillo San Cristóbal | 18.4672 -66.1110 | landmark 4 1h15 history steps | 0 | Mo-Su 09:00-17:00 | Castillo San Cristóbal (San Juan) | The El Morro ticket covers this larger fort.
      Isla Verde Beach | 18.4450 -66.0170 | beach 4 4h beaches kids daily | 0 | | | The broadest city sand is safer for swimming than Condado.
      Escambrón Beach | 18.4670 -66.0900 | beach 3 3h beaches diving kids | 0 | | | A reef shelters a snorkelling cove.
      La Placita de Santurce | 18.4505 -66.0705 | neighbourhood 4 2h30 nightlife food evening | 0 | | | The market square becomes a street party from Thursday.
      Museo de Arte de Puerto Rico | 18.4482 -66.0662 | gallery 3 1h30 art indoor step-free | 12 | | Museum of Art of Puerto Rico | Island painting is shown beside a sculpture garden.
      Flamenco Beach / Playa Flamenco / Culebra | 18.3290 -65.3170 | beach 4 4h beaches diving tour:2h30 | 170 | | = | A white horseshoe bay on Culebra keeps two rusting tanks.

  pr-vieques:
    name: Vieques
    at: 18.0960 -65.4710
    fame: 2
    summary: A quiet island of roaming horses, empty coves and a glowing bay.
    themes: island beaches nature
    nights: 3
    months: 12-5
    highs: 28 28 29 30 30 31 32 32 32 31 30 29
    rain: 70 50 50 70 110 80 90 110 145 150 150 90
    room: 170
    airports: VQS SJU
    around: car
    dishes: mofongo, conch salad, arepas de coco
    sights: |
      Mosquito Bay / Vieques Bioluminescent Bay | 18.1020 -65.4460 | boat 5 2h nature kids night | 70 | | Puerto Mosquito | Kayak near the new moon for the brightest glow.
      Playa Caracas | 18.1080 -65.4130 | beach 4 4h beaches kids daily | 0 | | | The easiest of the wildlife refuge's beaches has shelters.
      Playa La Chiva | 18.1130 -65.3870 | beach 4 4h beaches diving daily | 0 | | | Snorkel around the small cay offshore.
      Sun Bay | 18.0970 -65.4620 | beach 3 3h beaches kids | 4 | | | Horses graze behind a crescent near Esperanza.
      Playa Negra Vieques | 18.0950 -65.4930 | beach 3 1h30 beaches nature steps | 0 | | | Follow a stream bed to black sand.

links: |
  pr-san-juan pr-vieques | ferry 2h45 | 50
