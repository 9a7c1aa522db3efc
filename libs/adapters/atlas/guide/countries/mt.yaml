currency: EUR
months: 4-6 9-10
stops: mt-valletta mt-gozo mt-mellieha

destinations:
  mt-valletta:
    name: Valletta / La Valletta / La Valette / Sliema / St Julian's
    at: 35.899 14.514
    fame: 4
    summary: The Knights' walled capital is small, and buses from its gate reach all of Malta.
    themes: history city island art
    nights: 3
    months: 4-6 9-10
    highs: 16 16 17 20 24 29 32 32 28 25 21 17
    rain: 85 65 40 20 10 4 0 8 55 80 95 95
    room: 135
    airports: MLA
    around: transit
    dishes: pastizzi, rabbit stew, ftira, lampuki pie
    stay: Valletta, Sliema, St Julian's
    dayTrips: mt-gozo
    sights: |
      St John's Co-Cathedral | 35.8977 14.5126 | religious 5 1h20 art architecture history indoor kids morning | 15 | Mo-Sa 09:00-16:45 | Saint John's Co-Cathedral | Caravaggio's largest painting hangs in the oratory.
      Upper Barrakka Gardens | 35.8948 14.5122 | viewpoint 5 40m views history kids step-free | 0 | Mo-Su 07:00-22:00 | = | A cannon is fired over the Grand Harbour at noon and four on most days.
      Mdina Old Town / Mdina | 35.886 14.403 | neighbourhood 5 2h30 history architecture views kids afternoon | 0 | | Mdina | The old capital falls quiet once the coaches leave.
      Grand Master's Palace in Valletta | 35.8986 14.5142 | palace 4 1h30 history art indoor kids | 12 | Mo-Su 09:00-17:00 | Grandmaster's Palace, Valletta | See the state rooms and the Knights' armoury.
      Birgu Waterfront and Fort St Angelo / Three Cities / Birgu | 35.8905 14.5195 | neighbourhood 4 2h30 history views kids | | | Fort St. Angelo | Cross the harbour by ferry or a traditional boat; only the fort needs a ticket.
      Ħal Saflieni Hypogeum / Hypogeum | 35.8696 14.5069 | ruins 4 1h10 history indoor steps | 35 | | = | Only ten people enter at a time, so book weeks ahead; under-sixes are not admitted.
      Ħaġar Qim and Mnajdra / Hagar Qim | 35.8277 14.4421 | ruins 4 1h50 history views kids | 10 | Mo-Su 10:00-17:00 | Ħaġar Qim | Two temples older than the pyramids stand above the sea.
      Blue Grotto of Malta | 35.8198 14.452 | nature 3 1h nature views kids morning steps | | Mo-Su 09:00-15:30 | Blue Grotto (Malta) | Boats leave Wied iż-Żurrieq only when the sea is calm.
      Marsaxlokk Harbour / Marsaxlokk | 35.8415 14.5445 | neighbourhood 3 1h40 food views kids morning step-free | 0 | | Marsaxlokk | Painted boats and fish restaurants, with a busy market on Sundays.
      Fort St Elmo | 35.902 14.5188 | museum 3 1h40 history kids | 10 | | Fort Saint Elmo | The war museum covers the sieges of 1565 and 1940-42.
      Lascaris War Rooms | 35.8945 14.5112 | museum 3 1h15 history indoor steps | | Mo-Sa 10:00-16:30 | = | The invasion of Sicily was directed from these tunnels.
      Strait Street | 35.8995 14.513 | neighbourhood 2 1h nightlife food evening | 0 | | | The sailors' old haunt is now a lane of small bars.
      St Peter's Pool | 35.8332 14.5622 | beach 3 2h30 beaches steps season:5-10 | 0 | | | Swimmers jump from flat rocks near Marsaxlokk.
      St Paul's Catacombs | 35.8808 14.3975 | ruins 3 1h history indoor steps | 6 | | St. Paul's Catacombs | Roman burial galleries run under Rabat.
      Dingli Cliffs | 35.8510 14.3840 | viewpoint 3 1h views hiking evening | 0 | | | The island's highest edge faces the sunset.

  mt-gozo:
    name: Gozo / Għawdex
    at: 36.0440 14.2400
    fame: 3
    summary: Malta's slower, greener sister has temples, cliffs and clear diving water.
    themes: island diving history hiking
    nights: 2
    months: 4-11
    highs: 15 15 17 19 23 28 31 31 28 24 20 17
    rain: 85 62 40 20 10 4 0 8 52 78 92 92
    room: 105
    airports: MLA
    around: transit
    dishes: Gozitan ftira, ġbejniet, aljotta
    stay: Victoria, Xlendi, Marsalforn
    sights: |
      Gozo Citadel / Cittadella | 36.0465 14.2395 | landmark 5 2h history views steps | 5 | | Cittadella (Gozo) | The ramparts are free and overlook the whole island.
      Ġgantija Temples | 36.0473 14.2691 | ruins 5 1h15 history step-free | 10 | | Ġgantija | They were raised about 5,500 years ago.
      Dwejra Bay and Inland Sea | 36.0535 14.1905 | nature 4 2h nature views steps afternoon | 5 | | | Boats pass through a tunnel near the fallen Azure Window.
      Ramla Bay | 36.0615 14.2840 | beach 4 4h beaches kids daily season:5-10 | 0 | | = | Red sand lies below a cave with a view.
      Gozo Blue Hole Dive | 36.0528 14.1885 | experience 3 3h diving season:4-11 | 60 | | | A rock pool opens to the sea through an underwater arch.
      Ta' Pinu Basilica | 36.0617 14.2148 | religious 3 40m architecture | 0 | | Ta' Pinu | The pilgrimage church stands alone in fields.
      Xwejni Salt Pans | 36.0800 14.2450 | nature 3 50m views history | 0 | | | Families still harvest salt from the rock basins.
      Xlendi Bay | 36.0300 14.2165 | beach 3 2h30 beaches food | 0 | | Xlendi | Restaurants line a narrow inlet between cliffs.

  mt-mellieha:
    name: Mellieħa / Mellieha
    at: 35.9570 14.3620
    fame: 3
    summary: A ridge-top town near Malta's sandy beaches and the boats to Comino.
    themes: beaches family island diving
    nights: 3
    months: 5-10
    highs: 15 15 17 20 24 28 31 32 28 25 20 17
    rain: 85 62 40 20 10 4 0 8 52 78 92 92
    room: 115
    airports: MLA
    around: transit
    dishes: rabbit stew, ħobż biż-żejt, imqaret
    dayTrips: mt-gozo mt-valletta
    sights: |
      Comino Blue Lagoon / Comino / Blue Lagoon Malta | 36.0140 14.3235 | beach 5 4h beaches steps morning boat:25m season:4-10 | 15 | | Comino | Book a free landing pass and take the first boat.
      Mellieħa Bay / Għadira Bay | 35.9700 14.3510 | beach 4 4h beaches kids daily season:5-10 | 0 | | | Malta's longest sandy beach is very shallow.
      Golden Bay of Malta | 35.9340 14.3445 | beach 4 4h beaches kids daily season:5-10 | 0 | | Golden Bay (Malta) | The west-facing sand has lifeguards in summer.
      Għajn Tuffieħa | 35.9290 14.3445 | beach 4 3h beaches views steps | 0 | | = | Some 200 steps lead down between clay slopes.
      Popeye Village | 35.9608 14.3414 | amusement 3 3h family kids | 22 | | = | The set of the 1980 film is now a small park.
      St Agatha's Red Tower | 35.9747 14.3430 | landmark 2 40m history views steps | 4 | | Saint Agatha's Tower | Its roof looks across to Gozo.

links: |
  mt-valletta mt-gozo | ferry 1h05 | 9
  mt-mellieha mt-gozo | ferry 1h | 5
  mt-valletta mt-mellieha | bus 1h | 3
