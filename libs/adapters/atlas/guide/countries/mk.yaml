currency: EUR
months: 5-6 9-10
stops: mk-ohrid mk-skopje

destinations:
  mk-ohrid:
    name: Ohrid / Lake Ohrid / Ohridsee
    at: 41.1130 20.7990
    fame: 4
    summary: Byzantine churches overlook one of Europe's oldest and clearest lakes.
    themes: history nature beaches romance
    nights: 3
    months: 5-10
    highs: 6 8 12 16 21 26 29 29 24 18 12 7
    rain: 60 65 60 60 58 35 28 28 55 78 90 85
    room: 55
    airports: OHD SKP TIA
    around: transit
    dishes: lake trout, tavče gravče, gjomleze, ajvar
    sights: |
      Church of St John at Kaneo | 41.1111 20.7887 | religious 5 1h views history steps evening | 3 | | Church of St. John at Kaneo | A boardwalk leads round the cliff to the church.
      Monastery of Saint Naum / Sveti Naum | 40.9138 20.7405 | religious 5 3h history nature kids boat:1h30 season:4-10 | 20 | | = | Rowing boats cross the clear springs beside it.
      Samuel's Fortress | 41.1150 20.7910 | landmark 4 50m views history steps | 3 | | Samuel's Fortress, Ohrid | The ramparts look across the lake to Albania.
      Church of St Sophia in Ohrid | 41.1121 20.7942 | religious 4 40m art history indoor | 3 | | Church of Saint Sophia, Ohrid | Its frescoes date from the eleventh century.
      Plaošnik | 41.1127 20.7912 | ruins 3 45m history | 3 | | = | Mosaic floors surround St Clement's rebuilt church.
      Ancient Theatre of Ohrid | 41.1147 20.7937 | ruins 3 20m history steps | 0 | | = | It hosts concerts during the summer festival.
      Bay of Bones | 40.9942 20.7990 | museum 3 1h history kids | 3 | | | A prehistoric stilt village has been rebuilt over the water.
      Trpejca Beach | 40.9600 20.7790 | beach 3 3h beaches steps season:6-9 | 0 | | Trpejca | The fishing village has white pebbles and clear water.

  mk-skopje:
    name: Skopje
    at: 41.9965 21.4320
    fame: 3
    summary: An Ottoman bazaar faces a centre crowded with new statues.
    themes: city history food
    nights: 2
    months: 4-6 9-10
    highs: 5 9 14 20 25 29 32 33 27 20 12 6
    rain: 32 32 36 44 56 45 35 28 40 52 48 48
    room: 60
    airports: SKP
    around: transit
    dishes: kebapi, tavče gravče, pastrmajlija, shopska salad
    eat: the Old Bazaar, Debar Maalo
    sights: |
      Skopje Old Bazaar | 42.0010 21.4370 | neighbourhood 5 2h history food shopping | 0 | | Old Bazaar, Skopje | Caravanserais and teahouses fill the Ottoman lanes.
      Matka Canyon | 41.9510 21.2985 | nature 5 4h nature hiking kids | 8 | | = | Take a boat or kayak to Vrelo cave.
      Macedonia Square and the Stone Bridge | 41.9965 21.4322 | landmark 4 1h architecture step-free | 0 | | Macedonia Square, Skopje | A giant horseman presides over dozens of other statues.
      Skopje Fortress / Kale Fortress | 42.0008 21.4332 | ruins 3 45m views history steps | 0 | | = | The walls overlook the river and bazaar.
      Millennium Cross / Mount Vodno | 41.9650 21.3942 | viewpoint 3 2h30 views hiking | 2 | | = | The cable car does not run on Mondays.
      Mother Teresa Memorial House | 41.9938 21.4308 | museum 3 30m history indoor | 0 | | Memorial House of Mother Teresa | It stands where she was baptised.

links: |
  mk-skopje mk-ohrid | bus 3h15 | 14
  mk-skopje bg-sofia | bus 5h | 24
  mk-skopje gr-thessaloniki | bus 4h | 25
