currency: USD
months: 4-6 9-11
stops: lb-beirut

destinations:
  lb-beirut:
    name: Beirut / Beyrouth
    at: 33.8950 35.5050
    fame: 3
    summary: All Lebanon is a day trip from here, but check official warnings about conflict first.
    themes: city food history nightlife
    nights: 4
    months: 4-6 9-11
    highs: 17 18 20 23 26 29 31 32 30 28 23 19
    rain: 175 135 90 40 13 1 0 0 5 50 105 155
    room: 100
    airports: BEY
    around: transit
    dishes: mezze, kibbeh, manakish, knafeh
    eat: Mar Mikhael, Gemmayzeh, Hamra
    sights: |
      National Museum of Beirut | 33.8784 35.5150 | museum 4 1h30 history indoor | | | = | Phoenician sarcophagi survived the civil war encased in concrete.
      Raouché Rocks / Pigeon Rocks / Beirut Corniche | 33.8900 35.4705 | viewpoint 4 1h15 views afternoon | 0 | | Raouché | Walk the seafront to the stacks at sunset.
      Mohammad Al-Amin Mosque / Martyrs' Square Beirut | 33.8951 35.5062 | religious 3 1h architecture history | 0 | | Mohammad Al-Amin Mosque | Blue domes rise beside cathedrals and Roman columns.
      Gemmayzeh and Mar Mikhael | 33.8955 35.5180 | neighbourhood 4 2h food nightlife evening | 0 | | | Bars occupy old houses repaired after the port explosion.
      Sursock Museum | 33.8930 35.5163 | gallery 3 1h art indoor | 0 | | = | Modern Lebanese art hangs in a white mansion.
      Baalbek / Temple of Bacchus | 34.0067 36.2040 | ruins 5 2h30 history architecture steps tour:2h | 70 | | Temple of Bacchus | The vast Roman temples lie in an area often under travel warnings.
      Byblos / Jbeil | 34.1195 35.6460 | ruins 5 3h history food steps tour:50m | 40 | | Byblos Castle | A Crusader keep overlooks one of the oldest ports.
      Jeita Grotto | 33.9440 35.6415 | nature 4 2h nature steps kids | 17 | | = | Walk the upper cave and take a boat through the lower.
      Our Lady of Lebanon / Harissa | 33.9817 35.6514 | viewpoint 3 1h30 views | 10 | | Our Lady of Lebanon | A cable car climbs from Jounieh Bay.
      Qadisha Valley / Cedars of God | 34.2440 36.0480 | nature 4 4h nature history steps tour:2h season:4-11 | 70 | | Cedars of God | Ancient cedars stand above a gorge of monasteries.
