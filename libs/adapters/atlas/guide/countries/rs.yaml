currency: EUR
months: 4-6 9-10
stops: rs-belgrade rs-novi-sad rs-zlatibor

destinations:
  rs-belgrade:
    name: Belgrade / Beograd / Belgrad / Belgrado
    at: 44.8160 20.4600
    fame: 4
    summary: A gritty, sociable capital where the Sava meets the Danube.
    themes: city nightlife history food
    nights: 3
    months: 4-6 9-10
    highs: 5 8 13 19 24 27 30 30 24 19 12 6
    rain: 48 44 49 52 72 96 67 55 59 55 50 55
    room: 80
    airports: BEG
    around: transit
    dishes: pljeskavica, ćevapi with kajmak, sarma, rakija
    eat: Skadarlija, Dorćol, Zemun
    stay: Stari Grad, Dorćol, Vračar
    dayTrips: rs-novi-sad
    sights: |
      Belgrade Fortress / Kalemegdan | 44.8233 20.4503 | landmark 5 2h history views kids | 0 | | = | The ramparts overlook the meeting of the rivers.
      Church of Saint Sava / Saint Sava Temple | 44.7981 20.4691 | religious 5 50m architecture art indoor | 0 | | = | Gold mosaic covers the whole vast interior.
      Skadarlija | 44.8177 20.4645 | neighbourhood 4 2h food nightlife evening | 0 | | = | Bands play between tavern tables on a cobbled street.
      Knez Mihailova Street | 44.8178 20.4570 | neighbourhood 4 1h shopping step-free | 0 | | = | It leads from Republic Square to the fortress.
      Nikola Tesla Museum | 44.8051 20.4707 | museum 4 1h science indoor kids | 7 | | = | Tours include working coils.
      Museum of Yugoslavia / House of Flowers | 44.7868 20.4517 | museum 4 1h30 history indoor | 6 | Tu-Su 10:00-18:00 | = | Tito's tomb lies beside his gifts and relay batons.
      Zemun and Gardoš Tower | 44.8483 20.4097 | neighbourhood 4 2h30 views food steps | 0 | | Gardoš Tower | Fish restaurants line the quay of the old Habsburg town.
      National Museum of Serbia | 44.8168 20.4598 | museum 3 1h30 art history indoor step-free | 3 | Tu-Su 10:00-18:00 | = | See the fish-faced stone heads from Lepenski Vir.
      Ada Ciganlija | 44.7880 20.4050 | beach 2 3h beaches kids season:5-9 | 0 | | = | The city swims at this river lake.
      Golubac Fortress and the Iron Gates / Iron Gates | 44.6613 21.6785 | landmark 4 4h history views steps tour:2h | 85 | | Golubac Fortress | Its towers guard the entrance to the Danube gorge.

  rs-novi-sad:
    name: Novi Sad
    at: 45.2550 19.8450
    fame: 3
    summary: A gentle Habsburg town lies beneath a huge fortress on the Danube.
    themes: city history wine
    nights: 1
    months: 4-10
    highs: 4 7 13 18 23 27 29 29 24 18 11 5
    rain: 40 37 40 47 75 92 68 58 60 58 50 47
    room: 60
    airports: BEG
    around: transit
    dishes: fish paprikash, index sandwich, poppy seed strudel
    sights: |
      Petrovaradin Fortress | 45.2523 19.8625 | landmark 5 2h history views steps | 0 | | = | The clock's long hand shows the hours, for boatmen's sake.
      Freedom Square and Dunavska Street | 45.2551 19.8452 | neighbourhood 4 1h30 architecture food step-free | 0 | | | Café streets run from the town hall to the park.
      Sremski Karlovci | 45.2028 19.9340 | winery 4 3h wine history | 12 | | = | Cellars in the Baroque town pour spiced Bermet.
      Fruška Gora Monasteries / Krušedol Monastery | 45.1195 19.9400 | religious 3 3h history nature | 0 | | Krušedol Monastery | Sixteen monasteries hide in low wooded hills.
      Štrand | 45.2365 19.8480 | beach 2 2h beaches kids season:5-9 | 1 | | = | A sandy river beach lies under the bridge.

  rs-zlatibor:
    name: Zlatibor
    at: 43.7270 19.7000
    fame: 2
    summary: An upland resort is the base for western Serbia's canyons and mountain railway.
    themes: mountains nature family
    nights: 3
    months: 5-10
    highs: 2 4 8 13 18 22 24 24 19 14 9 3
    rain: 65 70 78 80 105 115 100 78 98 82 85 82
    room: 65
    airports: BEG SJJ
    around: car
    dishes: komplet lepinja, smoked beef, kajmak
    sights: |
      Šargan Eight / Mokra Gora | 43.7935 19.5075 | experience 5 2h30 views family kids season:4-10 | 14 | | = | A narrow-gauge train loops through 22 tunnels.
      Uvac Canyon | 43.3600 19.9600 | boat 5 4h30 nature wildlife steps car:1h30 season:4-10 | 20 | | | Griffon vultures circle above the tight meanders.
      Banjska Stena / Tara National Park | 43.9530 19.4020 | viewpoint 4 3h views hiking car:1h40 season:4-11 | 0 | | | The cliff looks down on the Drina and Bosnia.
      Drvengrad | 43.7958 19.5078 | neighbourhood 3 1h architecture | 3 | | = | The timber village began as a film set.
      Gold Gondola | 43.6550 19.6420 | viewpoint 3 2h views kids | 13 | | | A nine-kilometre ride ends on Tornik.
      Sirogojno Old Village | 43.6870 19.8800 | museum 3 1h30 history kids | 4 | | Sirogojno | Log farmsteads show nineteenth-century upland life.

links: |
  rs-belgrade rs-novi-sad | train 40m | 6
  rs-belgrade rs-zlatibor | bus 3h30 | 17
  rs-belgrade mk-skopje | bus 6h30 | 32
  rs-belgrade hr-zagreb | bus 5h30 | 30
  rs-zlatibor ba-sarajevo | car 3h15
