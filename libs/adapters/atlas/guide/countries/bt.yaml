currency: BTN
months: 3-5 9-11
stops: bt-paro bt-thimphu bt-punakha

destinations:
  bt-paro:
    name: Paro
    at: 27.4290 89.4160
    fame: 4
    summary: The valley of the Tiger's Nest; Bhutan charges most visitors 100 dollars a night on top of costs.
    themes: mountains history hiking
    nights: 3
    months: 3-5 9-12
    highs: 12 14 17 20 23 25 25 25 23 20 16 13
    rain: 8 14 22 35 55 90 155 135 90 50 5 4
    room: 110
    airports: PBH
    around: driver
    dishes: ema datshi, red rice, phaksha paa, butter tea
    sights: |
      Tiger's Nest / Paro Taktsang / Taktsang Monastery / Tiger's Nest Monastery / Tigernest | 27.4919 89.3634 | hike 5 6h hiking history views strenuous morning | 1000 | | Paro Taktsang | Save the climb to the cliff monastery until you have acclimatised.
      Rinpung Dzong / Paro Dzong | 27.4267 89.4233 | religious 4 1h15 architecture history steps | 500 | | = | A covered bridge leads to the fortress monastery.
      National Museum of Bhutan | 27.4287 89.4256 | museum 3 1h15 history art indoor steps | 500 | | = | Masks and thangkas fill a round watchtower.
      Kyichu Lhakhang | 27.4411 89.3755 | religious 4 45m history | 500 | | = | This small temple is said to date from the seventh century.
      Chele La Pass | 27.3700 89.3460 | viewpoint 3 1h30 views hiking tour:1h15 | 2000 | | | Jomolhari shows above prayer flags at nearly 4,000 metres.
      Drukgyel Dzong | 27.5033 89.3222 | landmark 2 45m history views steps | 0 | | Drukgyal Dzong | The rebuilt fort guarded the road from Tibet.
      Druk Path Trek | 27.5100 89.5200 | hike 3 5d hiking views strenuous season:3-5,9-11 | USD 1000 | | | Camps lie beside high lakes between Paro and Thimphu.

  bt-thimphu:
    name: Thimphu
    at: 27.4720 89.6380
    fame: 4
    summary: The small capital shows Bhutan's crafts, archery and government.
    themes: history mountains city
    nights: 2
    months: 3-5 9-12
    highs: 14 16 19 22 24 26 27 27 25 23 19 16
    rain: 6 9 20 30 50 95 150 120 75 43 2 3
    room: 100
    airports: PBH
    around: driver
    dishes: ema datshi, momos, jasha maru
    sights: |
      Buddha Dordenma | 27.4436 89.6454 | landmark 5 1h views architecture | 0 | | Buddha Dordenma statue | A gilded Buddha over 50 metres tall faces down the valley.
      Tashichho Dzong | 27.4894 89.6350 | palace 4 1h architecture history steps afternoon | 500 | | = | On weekdays it opens only after the offices close.
      National Memorial Chorten | 27.4665 89.6378 | religious 4 40m history morning | 500 | | Memorial Chorten, Thimphu | Older residents circle the stupa all day.
      Motithang Takin Preserve | 27.4820 89.6115 | zoo 3 50m wildlife kids | 300 | | = | The national animal lives in a wooded enclosure.
      Centenary Farmers' Market | 27.4755 89.6425 | market 3 50m food shopping | 0 | | | Chillies, dried cheese and incense peak at weekends.
      Royal Textile Academy | 27.4785 89.6350 | museum 3 1h art indoor | 500 | Mo-Sa 09:00-16:00 | | Royal robes show the country's finest weaving.
      Cheri Monastery | 27.5970 89.6300 | hike 3 3h hiking history strenuous | 0 | | Chagri Monastery | A forest path climbs to a meditation retreat of 1620.

  bt-punakha:
    name: Punakha
    at: 27.5700 89.8680
    fame: 4
    summary: The warm old capital has rice terraces and the finest dzong.
    themes: history countryside hiking
    nights: 2
    months: 10-5
    highs: 18 20 23 26 28 30 29 29 28 26 23 19
    rain: 10 15 20 45 80 130 160 150 100 45 5 4
    room: 110
    airports: PBH
    around: driver
    dishes: red rice, kewa datshi, shakam paa
    sights: |
      Punakha Dzong | 27.5822 89.8631 | palace 5 1h45 architecture history steps | 500 | | = | Jacarandas flower in spring where the two rivers meet.
      Dochula Pass | 27.4901 89.7503 | viewpoint 4 50m views morning | 0 | | = | Snow peaks rise behind 108 memorial stupas.
      Chimi Lhakhang | 27.5270 89.8780 | religious 3 1h30 history hiking | 500 | | = | Walk through paddy fields to the fertility temple.
      Khamsum Yulley Namgyal Chorten | 27.6330 89.8160 | hike 4 2h15 hiking views steps | 100 | | | The roof terrace looks down the Mo Chhu valley.
      Punakha Suspension Bridge | 27.5870 89.8690 | landmark 3 40m views kids | 0 | | | Prayer flags line a long swaying footbridge.
      Phobjikha Valley / Gangtey | 27.4700 90.1750 | nature 4 3h30 wildlife hiking tour:2h15 | 3500 | | = | Black-necked cranes winter here from November to February.

links: |
  bt-paro bt-thimphu | transfer 1h15 | 15
  bt-thimphu bt-punakha | transfer 2h30 | 25
  bt-punakha bt-paro | transfer 3h30 | 35
