currency: EUR
months: 3-5 9-11
stops: ir-isfahan ir-shiraz ir-tehran

destinations:
  ir-tehran:
    name: Tehran / Teheran / Téhéran
    at: 35.6950 51.4200
    fame: 3
    summary: The capital has royal palaces and museums; many governments advise against all travel to Iran.
    themes: city history art
    nights: 2
    months: 3-5 9-11
    highs: 8 11 16 22 28 34 37 36 32 25 16 10
    rain: 33 32 41 31 14 3 2 2 1 12 27 33
    room: 55
    airports: IKA THR
    around: transit
    dishes: chelow kabab, dizi, ghormeh sabzi
    sights: |
      Golestan Palace | 35.6797 51.4204 | palace 5 2h history architecture steps | 12 | | = | Mirrored Qajar halls surround a tiled garden court.
      Tehran Grand Bazaar | 35.6750 51.4200 | market 4 2h shopping food morning | 0 | Sa-Th 09:00-17:00 | Grand Bazaar, Tehran | Bring cash, since foreign cards do not work in Iran.
      National Museum of Iran | 35.6870 51.4146 | museum 4 1h45 history indoor | 4 | | = | Finds from Persepolis and Susa fill the brick hall.
      Sa'dabad Palace | 35.8170 51.4230 | palace 3 2h30 history nature | 8 | | Sa'dabad Complex | The shahs' summer houses stand in wooded grounds.
      Azadi Tower | 35.6997 51.3380 | landmark 3 45m architecture | 3 | | = | The marble arch marks the western entrance to the city.
      Darband | 35.8250 51.4260 | neighbourhood 3 2h food hiking steps | 0 | | | Teahouses climb beside a mountain stream.

  ir-isfahan:
    name: Isfahan / Esfahan / Ispahan
    at: 32.6550 51.6720
    fame: 4
    summary: The Safavid capital of tiled domes and bridges; many governments advise against all travel to Iran.
    themes: history art city
    nights: 3
    months: 3-5 9-11
    highs: 9 13 18 23 29 35 37 36 32 25 17 11
    rain: 19 14 22 20 9 1 2 0 0 4 13 20
    room: 45
    airports: IFN IKA
    around: transit
    dishes: beryani, fesenjan, gaz
    sights: |
      Naqsh-e Jahan Square / Imam Square | 32.6575 51.6776 | landmark 5 2h architecture history shopping | 0 | | Naqsh-e Jahan Square | Craft workshops fill the arcades round the huge square.
      Shah Mosque / Imam Mosque Isfahan | 32.6545 51.6784 | religious 5 1h architecture art | 4 | | Shah Mosque (Isfahan) | Stand under the dome to hear the echo.
      Sheikh Lotfollah Mosque | 32.6574 51.6789 | religious 5 40m architecture art | 4 | | = | Sunlight draws a peacock's tail inside the dome.
      Chehel Sotoun | 32.6574 51.6720 | palace 4 1h art history | 4 | | = | Murals of feasts and battles line a garden pavilion.
      Jameh Mosque of Isfahan | 32.6697 51.6853 | religious 4 1h15 architecture history | 4 | | = | Brick vaults show a thousand years of building.
      Si-o-se-pol | 32.6445 51.6675 | landmark 4 45m architecture evening | 0 | | = | The river under its thirty-three arches is often dry.
      Vank Cathedral | 32.6348 51.6558 | religious 4 1h15 art history | 5 | | = | Frescoes cover the Armenian quarter's main church.

  ir-shiraz:
    name: Shiraz / Chiraz / Schiras
    at: 29.6130 52.5450
    fame: 4
    summary: Gardens, poets' tombs and nearby Persepolis; many governments advise against all travel to Iran.
    themes: history art city
    nights: 3
    months: 3-5 10-11
    highs: 12 15 19 25 31 36 38 37 34 28 20 15
    rain: 80 52 50 28 6 0 1 0 0 4 25 62
    room: 45
    airports: SYZ
    around: transit
    dishes: kalam polo, faloodeh, Shirazi salad
    sights: |
      Persepolis / Takht-e Jamshid | 29.9350 52.8900 | ruins 5 3h history architecture steps morning tour:1h | 25 | | = | Carved envoys climb the stairs of Darius's palace.
      Naqsh-e Rostam | 29.9889 52.8747 | ruins 4 45m history tour:1h | 12 | | = | Four royal tombs are cut high in a cliff.
      Nasir al-Mulk Mosque / Pink Mosque | 29.6083 52.5484 | religious 5 1h architecture art morning | 4 | | Nasir-ol-Molk Mosque | Early sun shines through the coloured glass.
      Tomb of Hafez | 29.6255 52.5585 | landmark 4 50m history evening | 4 | | = | People gather to read his poems aloud.
      Eram Garden | 29.6358 52.5253 | park 3 1h nature architecture | 4 | | = | Cypresses and roses surround a Qajar pavilion.
      Vakil Bazaar | 29.6150 52.5470 | market 4 1h30 shopping history | 0 | | = | Carpet sellers trade under brick vaults.

links: |
  ir-tehran ir-isfahan | bus 6h | 6
  ir-isfahan ir-shiraz | bus 7h | 6
  ir-tehran ir-shiraz | night-train 15h | 18
