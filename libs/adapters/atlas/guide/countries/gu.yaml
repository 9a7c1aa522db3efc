currency: USD
months: 12-5
stops: gu-guam

destinations:
  gu-guam:
    name: Guam / Tumon / Guåhan
    at: 13.5110 144.8050
    fame: 3
    summary: A resort bay, Chamorro culture and Pacific war sites share one American island.
    themes: beaches island diving family history
    nights: 4
    months: 12-5
    highs: 30 30 30 31 31 31 31 31 31 31 31 30
    rain: 135 105 70 90 110 165 310 440 360 320 200 145
    room: 170
    airports: GUM
    around: car
    dishes: chicken kelaguen, red rice, Chamorro barbecue, kadon pika
    stay: Tumon
    sights: |
      Tumon Beach / Tumon Bay | 13.5130 144.8030 | beach 5 4h beaches diving kids daily | 0 | | Tumon Bay | The reef keeps the hotel bay shallow and calm.
      Two Lovers Point / Puntan Dos Amantes | 13.5350 144.8025 | viewpoint 5 45m views kids | 3 | | = | Platforms jut from a cliff above the Philippine Sea.
      Ritidian Beach / Ritidian Point | 13.6520 144.8600 | beach 4 3h beaches nature | 0 | We-Su 07:30-16:00 | Ritidian Point | The refuge's wild beach has dangerous currents beyond the reef.
      Ypao Beach | 13.5050 144.7880 | beach 3 3h beaches diving kids | 0 | | | The public park has good snorkelling.
      Chamorro Village Night Market | 13.4780 144.7520 | market 4 2h food shopping kids evening | 0 | We 17:30-21:30 | | Barbecue and dancing fill Wednesday evenings.
      Plaza de España Hagåtña / Hagåtña | 13.4742 144.7515 | ruins 3 1h15 history | 0 | | Plaza de España (Hagåtña) | Spanish ruins stand near ancient latte stone pillars.
      War in the Pacific National Historical Park / Asan Beach | 13.4730 144.7090 | park 4 1h30 history views | 0 | | | American forces landed on this beach in July 1944.
      Inarajan Natural Pools | 13.2715 144.7480 | nature 3 1h30 beaches nature kids | 0 | | | Rock walls hold calm seawater on the south coast.
      Fort Soledad / Umatac Bay | 13.2950 144.6600 | viewpoint 3 40m history views | 0 | | Fort Nuestra Señora de la Soledad | Cannon overlook the bay linked with Magellan's landing.
      Piti Bomb Holes | 13.4720 144.7020 | experience 3 2h diving wildlife kids | 0 | | | Natural sinkholes in the reef shelter many fish.
