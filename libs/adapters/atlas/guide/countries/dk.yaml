currency: DKK
months: 5-9
stops: dk-copenhagen dk-aarhus dk-odense dk-billund

destinations:
  dk-copenhagen:
    name: Copenhagen / København / Kopenhagen / Copenhague / Copenaghen
    at: 55.678 12.575
    fame: 5
    summary: A flat harbour city made for cycling, with royal palaces and expensive but excellent food.
    themes: city food art family
    nights: 3
    months: 5-9
    highs: 4 4 7 12 17 20 22 22 18 13 8 5
    rain: 48 38 38 34 46 62 62 75 56 62 56 54
    room: 185
    airports: CPH
    around: transit
    dishes: smørrebrød, frikadeller, cardamom buns, hot dogs
    eat: Vesterbro, Nørrebro, Refshaleøen
    stay: Indre By, Vesterbro
    dayTrips: se-malmo dk-odense
    sights: |
      Nyhavn | 55.6798 12.5905 | neighbourhood 5 45m architecture views kids | 0 | | = | Canal tours leave from the head of the painted quay.
      Tivoli Gardens / Tivoli | 55.6737 12.5681 | amusement 5 3h family nightlife kids evening step-free | 190 | Apr-Sep Mo-Su 11:00-22:00 | = | Rides cost extra; it also opens for Halloween and Christmas seasons.
      Rosenborg Castle | 55.6857 12.5775 | palace 4 1h30 history indoor kids steps | 140 | Tu-Su 10:00-16:00 | = | The crown jewels are in the cellar.
      Christiansborg Palace | 55.6762 12.5803 | palace 4 1h45 history views indoor step-free | 195 | Tu-Su 10:00-17:00 | = | The tower is free.
      Amalienborg | 55.6841 12.5931 | palace 3 35m history architecture kids step-free | 0 | | = | The guard changes in the square at noon.
      National Museum of Denmark | 55.6747 12.5747 | museum 4 2h15 history family indoor kids step-free | 140 | Tu-Su 10:00-17:00 | = | Viking finds share the building with a children's museum.
      Ny Carlsberg Glyptotek | 55.6729 12.5725 | gallery 3 1h40 art indoor | 150 | Tu-Su 10:00-17:00 | = | Sculpture galleries surround a palm court.
      Round Tower / Rundetaarn | 55.6814 12.5758 | viewpoint 3 40m views family kids | 60 | Mo-Su 10:00-18:00 | Rundetaarn | A spiral ramp replaces most of the stairs.
      The Little Mermaid / Little Mermaid | 55.6929 12.5993 | landmark 3 25m art kids | 0 | | The Little Mermaid (statue) | She is small, so add a walk round the Kastellet ramparts.
      Torvehallerne | 55.6838 12.5695 | market 3 50m food indoor kids step-free | 0 | Mo-Su 10:00-18:00 | | A good place to try open sandwiches.
      Christianshavn and Christiania / Christiania / Freetown Christiania | 55.6736 12.598 | neighbourhood 3 1h30 architecture nightlife afternoon | 0 | | Freetown Christiania | Ask before photographing people in the commune.
      Copenhagen Canal Tour | 55.6806 12.5878 | boat 4 1h views architecture kids | 130 | | | Low boats pass the opera house and Christianshavn's canals.
      Louisiana Museum of Modern Art / Louisiana Museum | 55.9694 12.5431 | gallery 4 3h art architecture train:45m | 290 | Tu-Su 11:00-18:00 | Louisiana Museum of Modern Art | Galleries and sculpture lawns look across to Sweden.
      Kronborg Castle / Kronborg / Elsinore / Hamlet's Castle | 56.0390 12.6215 | palace 4 2h30 history kids steps train:50m | 290 | Tu-Su 10:00-16:00 | Kronborg | Hamlet's castle guards the narrowest point of the Sound.
      Frederiksborg Castle | 55.9350 12.3008 | palace 4 3h history art train:50m | 260 | Mo-Su 11:00-15:00 | = | A Renaissance palace stands on three islets, with longer summer hours.
      Roskilde Viking Ship Museum / Roskilde | 55.6506 12.0805 | museum 4 3h history kids train:40m | 290 | Mo-Su 10:00-16:00 | Viking Ship Museum (Roskilde) | See five Viking ships and the royal tombs in the cathedral uphill.
      Church of Our Saviour | 55.6728 12.5939 | viewpoint 3 50m views strenuous | 70 | | Church of Our Saviour, Copenhagen | The last steps wind round the outside of the spire.
      Møns Klint | 54.965 12.551 | nature 3 3h nature hiking steps car:1h50 | 0 | | = | Some 500 steps descend the chalk cliffs to the shore.

  dk-aarhus:
    name: Aarhus / Århus
    at: 56.1565 10.2080
    fame: 3
    summary: Jutland's young harbour city has three first-rate museums.
    themes: city art history food
    nights: 2
    months: 5-9
    highs: 4 4 7 12 16 19 22 21 17 12 8 5
    rain: 55 42 42 38 48 65 65 72 60 72 58 55
    room: 135
    airports: AAR BLL CPH
    around: transit
    dishes: smørrebrød, stegt flæsk, pastries
    sights: |
      Den Gamle By | 56.1588 10.1920 | museum 5 3h history family kids | 200 | | The Old Town, Aarhus | Rebuilt streets run from the 1600s to the present.
      ARoS / Your Rainbow Panorama | 56.1539 10.1997 | gallery 5 2h15 art views indoor kids step-free | 190 | | ARoS Aarhus Kunstmuseum | A ring of coloured glass circles the roof.
      Moesgaard Museum | 56.0886 10.2235 | museum 4 3h history indoor kids step-free | 190 | Tu-Su 10:00-17:00 | = | The Grauballe bog body lies under a sloping grass roof.
      Aarhus Latin Quarter and Cathedral | 56.1570 10.2105 | neighbourhood 3 1h30 shopping history food | 0 | | Aarhus Cathedral | Café lanes start behind the country's longest church.
      Infinite Bridge | 56.1245 10.2200 | landmark 2 45m views kids season:5-9 | 0 | | | A circular pier stands off the beach in summer.

  dk-odense:
    name: Odense
    at: 55.3970 10.3890
    fame: 2
    summary: Hans Christian Andersen's home town is the base for the island of Funen.
    themes: family history countryside
    nights: 1
    months: 5-9
    highs: 4 4 7 12 17 20 22 22 18 13 8 5
    rain: 55 42 42 36 46 62 62 72 60 68 58 60
    room: 120
    airports: CPH BLL
    around: transit
    dishes: brunsviger, smørrebrød, smoked cheese
    sights: |
      Hans Christian Andersen's House | 55.3988 10.3908 | museum 5 2h art family indoor kids step-free | 175 | | Hans Christian Andersen Museum | Fairy-tale galleries wind underground beside his birthplace.
      Egeskov Castle | 55.1763 10.4897 | palace 4 4h history family kids car:30m season:5-10 | 275 | | = | A moated castle has mazes, old cars and a treetop walk.
      The Funen Village | 55.3665 10.3850 | museum 3 2h history kids season:4-10 | 130 | | = | Thatched farms recreate the countryside of Andersen's day.
      Odense Cathedral | 55.3953 10.3890 | religious 2 30m history indoor | 0 | | St. Canute's Cathedral | The murdered King Canute lies in the crypt.

  dk-billund:
    name: Billund
    at: 55.7310 9.1150
    fame: 3
    summary: The small town where Lego was invented is given over to children.
    themes: family
    nights: 2
    months: 4-10
    highs: 4 4 7 12 17 19 22 21 17 12 8 5
    rain: 85 62 58 45 55 72 78 88 88 102 88 90
    room: 175
    airports: BLL
    around: transit
    dishes: frikadeller, hot dogs, pastries
    sights: |
      Legoland Billund / Legoland Denmark | 55.7355 9.1260 | amusement 5 7h family kids step-free season:4-10 | 400 | | Legoland Billund Resort | The original park suits children up to about twelve.
      Lego House | 55.7308 9.1150 | amusement 5 4h30 family indoor kids step-free | 300 | | Lego House (Billund) | Book a slot to build with 25 million bricks.
      Lalandia Aquadome | 55.7335 9.1380 | amusement 3 4h family indoor kids | 320 | | | A big indoor water park fills a wet day.
      Jelling Stones | 55.7566 9.4196 | landmark 3 2h history kids car:25m | 0 | | Jelling stones | Harald Bluetooth's rune stone stands between two burial mounds.
      Ribe | 55.3281 8.7615 | neighbourhood 3 3h history architecture car:50m | 0 | | = | Denmark's oldest town has crooked lanes and a Viking museum.

areas:
  jutland:
    name: Jutland / Jylland
    stops: dk-aarhus dk-billund

links: |
  dk-copenhagen dk-odense | train 1h15 | 35
  dk-copenhagen dk-aarhus | train 2h50 | 45
  dk-odense dk-aarhus | train 1h35 | 30
  dk-aarhus dk-billund | bus 1h30 | 22
  dk-copenhagen dk-billund | train 3h | 50
  dk-odense dk-billund | train 1h40 | 28
  dk-copenhagen se-malmo | train 40m | 14
  dk-copenhagen se-stockholm | train 5h20 | 55
  dk-copenhagen se-gothenburg | train 3h40 | 42
  dk-copenhagen no-oslo | night-ferry 18h | 100
