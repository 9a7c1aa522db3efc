currency: EUR
months: 5-9
stops: lt-vilnius lt-kaunas lt-nida

destinations:
  lt-vilnius:
    name: Vilnius / Vilna / Wilna
    at: 54.6820 25.2870
    fame: 4
    summary: A large Baroque old town of courtyards and churches, with a lake castle close by.
    themes: history city food
    nights: 3
    months: 5-9
    highs: -2 0 5 13 18 22 24 23 17 10 4 0
    rain: 48 42 43 42 60 68 92 76 52 56 46 50
    room: 85
    airports: VNO KUN
    around: transit
    dishes: cepelinai, šaltibarščiai, kibinai
    stay: Old Town, Užupis
    dayTrips: lt-kaunas
    sights: |
      Vilnius Old Town | 54.6810 25.2890 | neighbourhood 5 2h history architecture | 0 | | = | Follow Pilies Street and turn into the university's courtyards.
      Gediminas' Tower / Gediminas Castle | 54.6867 25.2907 | viewpoint 4 1h views history steps | 8 | | Gediminas' Tower | The last castle tower overlooks the old town.
      Vilnius Cathedral | 54.6858 25.2877 | religious 4 40m architecture history indoor | 0 | | = | St Casimir's chapel is the richest part.
      Trakai Island Castle / Trakai / Trakai Castle | 54.6524 24.9338 | palace 5 3h history views kids steps bus:40m | 20 | | Trakai Island Castle | Footbridges cross the lake to the brick castle.
      Užupis | 54.6805 25.2950 | neighbourhood 4 1h15 art food | 0 | | = | The artists' republic posts its constitution on a wall.
      Museum of Occupations and Freedom Fights / Vilnius KGB Museum | 54.6880 25.2707 | museum 4 1h30 history indoor steps | 6 | We-Su 10:00-17:00 | Museum of Occupations and Freedom Fights | The KGB's cells remain in the basement.
      Gate of Dawn | 54.6743 25.2895 | religious 3 25m history | 0 | | = | Pilgrims climb to an icon above the city gate.
      St Anne's Church Vilnius | 54.6831 25.2933 | religious 3 25m architecture | 0 | | Church of St. Anne, Vilnius | The Gothic front uses 33 shapes of brick.
      Hill of Crosses / Kryžių kalnas | 56.0153 23.4167 | landmark 4 1h history tour:2h30 | 70 | | Hill of Crosses | Some 100,000 crosses crowd a mound near Šiauliai, on the way to Riga.

  lt-kaunas:
    name: Kaunas
    at: 54.8970 23.8950
    fame: 2
    summary: The interwar capital has modernist streets and an old town between two rivers.
    themes: city history art
    nights: 1
    months: 5-9
    highs: -1 1 5 13 19 22 24 24 18 11 5 1
    rain: 50 40 42 40 56 70 90 78 52 58 47 48
    room: 70
    airports: KUN VNO
    around: transit
    dishes: cepelinai, kugelis, curd doughnuts
    sights: |
      Kaunas Old Town and Castle | 54.8989 23.8854 | neighbourhood 5 2h history architecture | 0 | | Kaunas Castle | Walk from the brick tower past the white town hall.
      Ninth Fort | 54.9450 23.8710 | museum 4 2h history steps | 6 | | = | A huge memorial marks a site of Nazi mass murder.
      Čiurlionis Art Museum | 54.9003 23.9112 | gallery 3 1h30 art indoor | 10 | Tu-Su 11:00-17:00 | M. K. Čiurlionis National Art Museum | The painter-composer's dreamlike works are nearly all here.
      Pažaislis Monastery | 54.8763 24.0222 | religious 3 1h15 architecture | 6 | | = | Italian Baroque stands beside the reservoir.

  lt-nida:
    name: Nida / Curonian Spit / Neringa / Kurische Nehrung
    at: 55.3035 21.0060
    fame: 3
    summary: A fishing village among giant dunes on a thread of land between lagoon and sea.
    themes: beaches nature hiking
    nights: 2
    months: 6-9
    highs: 1 1 5 11 16 19 22 22 17 12 6 3
    rain: 60 45 42 32 42 58 72 88 78 92 80 72
    room: 110
    airports: PLQ KUN
    around: transit
    dishes: smoked fish, šaltibarščiai, fish soup
    sights: |
      Parnidis Dune | 55.295 20.991 | nature 5 1h45 views nature kids | 0 | | = | A sundial tops the sands near the Russian border.
      Nida Beach | 55.315 20.980 | beach 4 4h beaches kids daily season:6-8 | 0 | | | The sea beach is a short cycle through the pines.
      Dead Dunes / Nagliai Nature Reserve | 55.445 21.080 | nature 4 1h15 nature views | 5 | | | A marked path crosses sand that buried villages.
      Hill of Witches | 55.5385 21.1170 | park 3 1h art kids | 0 | | = | Carved oak figures line a forest trail at Juodkrantė.
      Thomas Mann House | 55.3135 21.0140 | museum 2 35m history indoor steps | 4 | | | The novelist spent three summers in this thatched house.

links: |
  lt-vilnius lt-kaunas | train 1h15 | 10
  lt-kaunas lt-nida | bus 4h30 | 28
  lt-vilnius lt-nida | bus 5h45 | 35
