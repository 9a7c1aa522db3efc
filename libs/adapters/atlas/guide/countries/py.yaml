currency: USD
months: 5-9
stops: py-asuncion py-encarnacion

destinations:
  py-asuncion:
    name: Asunción
    at: -25.2820 -57.6350
    fame: 3
    summary: A hot, low-key river capital with craft towns close by.
    themes: city history
    nights: 2
    months: 5-9
    highs: 34 33 32 29 25 23 23 26 28 30 31 33
    rain: 140 145 130 160 130 70 50 40 75 140 160 160
    room: 55
    airports: ASU
    around: transit
    dishes: sopa paraguaya, chipa, mbejú, tereré
    sights: |
      Palacio de los López | -25.2775 -57.6375 | palace 4 40m architecture history evening | 0 | | = | The presidential palace is floodlit beside the river promenade.
      National Pantheon of the Heroes | -25.2822 -57.6351 | landmark 4 30m history | 0 | | = | Guards watch over the leaders of Paraguay's wars.
      Casa de la Independencia | -25.2803 -57.6362 | museum 3 40m history indoor | 0 | | Casa de la Independencia Museum | The 1811 revolt was plotted in this small house.
      Museo del Barro | -25.2815 -57.5590 | gallery 4 1h30 art indoor | | | | Indigenous, folk and modern art are shown as equals.
      Mercado 4 | -25.2995 -57.6220 | market 3 1h15 food shopping morning | 0 | | | A maze of stalls sells herbs for tereré.
      Areguá | -25.3100 -57.3850 | neighbourhood 3 3h art shopping | 0 | | | A lakeside town is known for pottery and strawberries.

  py-encarnacion:
    name: Encarnación
    at: -27.3310 -55.8670
    fame: 2
    summary: A river resort and the base for the Jesuit mission ruins.
    themes: history beaches
    nights: 2
    months: 3-11
    highs: 32 32 31 27 23 21 22 24 25 28 30 32
    rain: 155 150 145 180 150 130 95 90 135 220 170 175
    room: 45
    airports: PSS ASU
    around: transit
    dishes: surubí, chipa guasu, vorí vorí
    sights: |
      Trinidad Jesuit Mission / Jesuit Missions of Paraguay | -27.1315 -55.7025 | ruins 5 2h history architecture | 6 | | La Santísima Trinidad de Paraná | Carved angel musicians survive in the roofless church.
      Jesús de Tavarangue | -27.0560 -55.7525 | ruins 4 1h15 history architecture | 0 | | = | The Trinidad ticket covers this great unfinished church.
      Playa San José | -27.3260 -55.8740 | beach 3 3h beaches kids season:10-3 | 0 | | | River sand faces the skyline of Posadas.
      San Cosme y Damián | -27.3200 -56.3320 | ruins 3 2h history science bus:1h45 | 10 | | = | This mission was known for its astronomer.

links: |
  py-asuncion py-encarnacion | bus 6h | 13
  py-asuncion br-foz-do-iguacu | bus 6h30 | 18
