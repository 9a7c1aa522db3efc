currency: USD
months: 5-10
stops: kz-almaty kz-saty kz-astana

destinations:
  kz-almaty:
    name: Almaty / Alma-Ata
    at: 43.2500 76.9450
    fame: 4
    summary: A green café city with snowy peaks at the end of the bus line.
    themes: mountains city hiking skiing
    nights: 3
    months: 5-10 1-2
    highs: 1 3 10 18 23 28 30 30 24 17 8 2
    rain: 35 43 72 112 99 59 43 34 28 50 55 44
    room: 70
    airports: ALA
    around: transit
    dishes: beshbarmak, lagman, kazy, baursak
    sights: |
      Medeu and Shymbulak / Medeu / Medeo / Shymbulak | 43.1285 77.0810 | viewpoint 5 4h30 views hiking kids | 16 | | Shymbulak | Gondolas rise from the giant skating rink to 3,200 metres.
      Shymbulak Ski Area | 43.118 77.095 | ski 4 6h skiing daily season:12-3 | 60 | | | The slopes are half an hour from town; hire is included.
      Zenkov Cathedral / Ascension Cathedral Almaty / Panfilov Park | 43.2587 76.9532 | religious 4 1h architecture history | 0 | | Ascension Cathedral, Almaty | The painted wooden church survived the 1911 earthquake.
      Almaty Green Bazaar / Green Bazaar | 43.2638 76.9548 | market 4 1h food indoor morning | 0 | Tu-Su 09:00-18:00 | | Try horse sausage, dried cheese and Korean salads.
      Kok Tobe | 43.2330 76.9760 | viewpoint 3 2h views kids evening | 15 | | Kök Töbe | A cable car climbs to a hilltop funfair.
      Big Almaty Lake | 43.051 76.985 | hike 4 5h nature hiking strenuous season:5-10 | 3 | | = | Cars are often stopped well below, leaving a long road walk.
      Charyn Canyon / Sharyn Canyon | 43.351 79.080 | nature 5 3h nature hiking steps tour:3h | 45 | | | A shadeless track descends between red towers to the river.
      Arasan Baths | 43.2590 76.9485 | spa 3 2h wellness indoor | 10 | | | A Soviet bathing palace has Russian, Finnish and Turkish rooms.
      Altyn-Emel Singing Dune / Altyn-Emel | 43.863 78.565 | nature 3 3h nature adventure tour:4h season:4-10 | 110 | | | The sand hums as you slide down it.

  kz-saty:
    name: Saty / Kolsai Lakes / Kolsay Lakes
    at: 43.0700 78.4090
    fame: 3
    summary: A village of family guesthouses beside the spruce-ringed lakes of the Tian Shan.
    themes: nature hiking mountains
    nights: 2
    months: 5-10
    highs: -2 0 6 14 18 22 25 24 20 13 5 0
    rain: 15 16 30 55 72 72 65 48 35 36 26 17
    room: 50
    airports: ALA
    around: driver
    dishes: beshbarmak, kuyrdak, baursak
    sights: |
      Lower Kolsai Lake | 42.985 78.324 | nature 5 2h30 nature views kids | 2 | | | Hire a rowing boat or follow the shore path.
      Lake Kaindy / Kaindy Lake | 42.984 78.466 | nature 5 3h nature views steps | 15 | | Lake Kaindy | Dead spruces stand in blue water at the end of a rough track.
      Second Kolsai Lake Hike | 42.937 78.326 | hike 3 7h hiking strenuous season:6-9 | 2 | | | Carry a passport and ask whether the border-zone trail is open.
      Black Canyon of the Charyn | 43.245 78.900 | viewpoint 3 30m views car:1h | 0 | | | The dark gorge is a roadside stop on the way from Almaty.

  kz-astana:
    name: Astana / Nur-Sultan
    at: 51.1285 71.4300
    fame: 2
    summary: A new capital of showpiece buildings on the open steppe.
    themes: city
    nights: 2
    months: 5-9
    highs: -10 -8 -1 12 21 26 27 26 19 10 -1 -8
    rain: 18 17 20 22 33 40 56 31 21 26 29 25
    room: 65
    airports: NQZ
    around: transit
    dishes: beshbarmak, kazy, kumis
    sights: |
      Baiterek Tower / Baiterek / Bayterek | 51.1283 71.4305 | viewpoint 5 1h views architecture | 4 | | Baiterek (monument) | A golden egg overlooks the government axis.
      Khan Shatyr | 51.1325 71.4038 | landmark 4 1h15 architecture shopping indoor kids step-free | 0 | | Khan Shatyr Entertainment Center | A giant tent covers shops and an indoor beach.
      Hazrat Sultan Mosque | 51.1253 71.4722 | religious 4 40m architecture indoor | 0 | | = | Robes are lent at the door.
      National Museum of Kazakhstan | 51.1183 71.4695 | museum 4 2h history indoor step-free | 4 | Tu-Su 10:00-18:00 | National Museum of the Republic of Kazakhstan | The hall of steppe gold is the highlight.
      Palace of Peace and Reconciliation | 51.1231 71.4636 | landmark 3 50m architecture indoor | 3 | | = | Tours climb to the glass tip of Foster's pyramid.

links: |
  kz-almaty kz-saty | transfer 4h30 | 45
  kz-almaty kz-astana | night-train 15h | 45
  kz-almaty kg-bishkek | bus 5h | 8
