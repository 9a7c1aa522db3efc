currency: USD
months: 1-6
stops: hn-roatan hn-copan-ruinas

destinations:
  hn-roatan:
    name: Roatán / Bay Islands
    at: 16.3050 -86.5930
    fame: 3
    summary: A hilly Caribbean island with inexpensive diving and reef close to shore.
    themes: diving island beaches
    nights: 5
    months: 2-9
    highs: 27 28 29 30 31 31 31 31 31 30 28 28
    rain: 240 140 85 55 60 110 130 120 140 370 450 360
    room: 110
    airports: RTB
    around: transit
    dishes: baleadas, conch soup, machuca
    stay: West End, West Bay
    sights: |
      West Bay Beach | 16.2750 -86.6000 | beach 5 4h beaches diving kids daily | 0 | | | Snorkel from the southern end, ideally when no cruise ship is in.
      Roatán Marine Park | 16.2950 -86.6050 | boat 5 4h diving wildlife daily morning | 90 | | | Walls and canyons lie minutes from the dive shops.
      Half Moon Bay Roatán | 16.3070 -86.5935 | beach 4 3h beaches nightlife daily | 0 | | | The village beach is lined with small bars.
      Carambola Gardens | 16.3270 -86.5680 | park 2 1h30 nature views steps | 10 | | | A forest path climbs to a view of the reef.
      Cayos Cochinos | 15.9650 -86.4800 | boat 4 5h beaches diving boat:1h15 | 170 | | = | Tiny protected cays include a Garifuna fishing village.

  hn-copan-ruinas:
    name: Copán Ruinas
    at: 14.8395 -89.1555
    fame: 3
    summary: A cobbled hill town beside the finest Maya sculpture.
    themes: history nature
    nights: 2
    months: 11-4
    highs: 26 28 30 32 32 30 29 30 30 28 27 26
    rain: 35 25 25 45 140 280 220 220 290 160 75 50
    room: 45
    airports: SAP GUA
    around: transit
    dishes: baleadas, anafre, carne asada
    sights: |
      Copán / Copan Ruins | 14.8380 -89.1420 | ruins 5 3h history art steps morning | 20 | Mo-Su 08:00-16:00 | = | Scarlet macaws fly over carved kings and a stairway of glyphs.
      Copán Sculpture Museum | 14.8410 -89.1440 | museum 4 1h art history | 10 | | | It holds a full-size copy of the buried Rosalila temple.
      Macaw Mountain | 14.8520 -89.1540 | zoo 3 1h30 wildlife kids | 15 | | | Rescued parrots live in a wooded ravine.
      Las Sepulturas | 14.8420 -89.1320 | ruins 2 1h history | 0 | | | The main ticket covers these nobles' houses.
