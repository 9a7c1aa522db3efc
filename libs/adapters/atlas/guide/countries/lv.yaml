currency: EUR
months: 5-9
stops: lv-riga lv-sigulda

destinations:
  lv-riga:
    name: Riga / Rīga
    at: 56.9490 24.1070
    fame: 4
    summary: The largest Baltic capital has a Hanseatic core and whole streets of Art Nouveau.
    themes: city history art nightlife
    nights: 3
    months: 5-9 12
    highs: 0 1 5 12 18 22 24 23 17 11 5 2
    rain: 46 40 34 35 48 66 80 78 67 76 57 50
    room: 80
    airports: RIX
    around: transit
    dishes: grey peas with bacon, cold beetroot soup, smoked sprats, rye bread
    stay: Old Town, the Quiet Centre
    dayTrips: lv-sigulda
    sights: |
      Riga Old Town / Vecrīga | 56.9505 24.1060 | neighbourhood 5 1h45 history architecture | 0 | | Vecrīga | Look for the Three Brothers and the Swedish Gate.
      House of the Blackheads | 56.9471 24.1069 | landmark 4 1h history architecture indoor | 10 | | House of the Blackheads (Riga) | The merchants' hall was rebuilt in 1999 over its medieval cellars.
      Riga Art Nouveau District / Alberta Street | 56.9592 24.1095 | neighbourhood 5 1h30 architecture step-free | 0 | | Albert Street, Riga | Masks and sphinxes cover the façades.
      Riga Central Market | 56.9440 24.1150 | market 4 1h15 food indoor morning step-free | 0 | | = | Food halls are built from Zeppelin hangars.
      St Peter's Church Riga | 56.9475 24.1093 | viewpoint 4 45m views | 9 | | St. Peter's Church, Riga | A lift climbs the spire.
      Riga Cathedral | 56.9492 24.1045 | religious 3 45m history indoor | 5 | | = | Short noon recitals show off the great organ.
      Museum of the Occupation of Latvia | 56.9472 24.1060 | museum 3 1h30 history indoor step-free | 8 | | = | It covers Soviet and Nazi rule from 1940 to 1991.
      Freedom Monument | 56.9515 24.1133 | landmark 3 30m history step-free | 0 | | = | The column stands in the canal-side park.
      Jūrmala Beach / Jūrmala | 56.977 23.797 | beach 4 4h beaches kids train:35m season:5-9 | 4 | | Majori | Get off at Majori for long sands and wooden villas.
      Rundāle Palace | 56.4137 24.0247 | palace 4 3h history architecture car:1h15 | 17 | | = | Rastrelli's ducal palace has a large rose garden.
      Great Ķemeri Bog Boardwalk | 56.915 23.465 | hike 3 2h nature hiking kids car:50m | 0 | | | The pools are at their best at sunrise.

  lv-sigulda:
    name: Sigulda / Gauja National Park
    at: 57.1540 24.8540
    fame: 2
    summary: Castles face each other across a wooded sandstone valley.
    themes: nature history hiking adventure
    nights: 1
    months: 5-10
    highs: -1 0 4 12 17 21 23 22 16 10 4 1
    rain: 55 45 42 42 58 82 85 85 70 85 68 58
    room: 70
    airports: RIX
    around: transit
    dishes: grey peas with bacon, smoked trout, rye bread pudding
    sights: |
      Turaida Castle | 57.1824 24.8503 | ruins 5 2h history views kids steps | 10 | | = | Climb the red-brick tower above the forest.
      Sigulda Castle | 57.1663 24.8505 | ruins 3 1h history views | 5 | | Sigulda Medieval Castle | The crusaders' ruin stands behind a later manor.
      Gutman's Cave | 57.1762 24.8422 | nature 3 30m nature history | 0 | | Gūtmanis Cave | Visitors have carved their names here since the 1600s.
      Cēsis Castle / Cēsis | 57.3134 25.2700 | ruins 4 2h30 history kids steps train:40m | 17 | | Cēsis Castle | You explore the dark tower with a candle lantern.

links: |
  lv-riga lv-sigulda | train 1h10 | 3
  lv-riga lt-vilnius | train 4h15 | 24
  lv-riga lt-vilnius | bus 4h15 | 20
