currency: USD
months: 6-9
stops: mn-ulaanbaatar mn-gobi-desert

destinations:
  mn-ulaanbaatar:
    name: Ulaanbaatar / Ulan Bator / Oulan-Bator / Ulaan Baatar
    at: 47.9185 106.9177
    fame: 3
    summary: The capital is where trips to the steppe begin, with ger camps two hours away.
    themes: history adventure nature city
    nights: 3
    months: 6-9
    highs: -15 -9 0 10 18 23 25 23 17 8 -4 -13
    rain: 2 3 4 8 21 47 70 65 27 8 5 3
    room: 60
    airports: UBN
    around: transit
    dishes: buuz, khuushuur, khorkhog, tsuivan
    sights: |
      Gandan Monastery / Gandantegchinlen | 47.9230 106.8950 | religious 5 1h30 history art morning | 6 | | Gandantegchinlen Monastery | Come for the morning chanting and the 26-metre gilded statue.
      Gorkhi-Terelj National Park / Terelj / Turtle Rock | 47.9075 107.4230 | nature 5 5h nature hiking kids tour:1h45 | 65 | | | Ride or walk among granite tors, with lunch in a ger.
      Genghis Khan Equestrian Statue / Genghis Khan Statue | 47.8081 107.5298 | landmark 4 1h15 history views kids tour:1h15 | 40 | | Equestrian statue of Genghis Khan | Visitors step out onto the steel horse's head.
      Chinggis Khaan National Museum | 47.9225 106.9145 | museum 4 2h30 history art indoor step-free | 10 | | | The floors climb through the empires of the steppe.
      Sükhbaatar Square | 47.9188 106.9176 | landmark 3 30m history step-free | 0 | | = | A seated Genghis Khan guards the parliament.
      Bogd Khan Winter Palace | 47.8974 106.9067 | palace 3 1h15 history art | 5 | | Winter Palace of the Bogd Khan | The last king's furs and gifts fill a Russian-style house.
      Hustai National Park / Khustai | 47.7000 105.9000 | safari 3 4h wildlife nature tour:2h | 90 | | | Wild Przewalski's horses come down to drink at dusk.
      Karakorum and Orkhon Valley / Erdene Zuu Monastery / Kharkhorin / Orkhon Valley | 47.2017 102.8430 | experience 4 3d history nature season:5-10 | 390 | | Erdene Zuu Monastery | Drive to the old imperial capital and stay with herders.

  mn-gobi-desert:
    name: Gobi Desert / Gobi / Dalanzadgad / Wüste Gobi / Désert de Gobi / Desierto de Gobi
    at: 43.5700 104.4250
    fame: 3
    summary: Long drives between ger camps lead to dunes, gorges and dinosaur beds.
    themes: desert adventure nature
    nights: 4
    months: 5-9
    highs: -7 -2 6 15 22 27 29 27 22 13 3 -5
    rain: 2 2 4 5 12 20 35 32 13 4 3 2
    room: 120
    airports: DLZ UBN
    around: driver
    dishes: khorkhog, camel milk, tsuivan
    sights: |
      Khongoryn Els / Singing Dunes | 43.7500 102.2700 | nature 5 2d nature adventure views strenuous | 220 | | | Ride a camel, climb the dune at sunset and sleep in a ger.
      Flaming Cliffs / Bayanzag | 44.1385 103.7280 | nature 5 2h nature science views afternoon tour:1h45 | 60 | | = | Dinosaur eggs were found in these red cliffs in 1923.
      Yolyn Am / Yol Valley | 43.4900 104.0700 | hike 4 3h hiking nature wildlife tour:1h | 45 | | = | Ice lasts into July in the narrow gorge.
      Tsagaan Suvarga / White Stupa | 44.5960 105.7500 | nature 3 2h nature views tour:2h30 | 70 | | | Banded clay cliffs stand off the road to the capital.

links: |
  mn-ulaanbaatar mn-gobi-desert | transfer 8h30 | 90
  mn-ulaanbaatar mn-gobi-desert | bus 9h | 14
  mn-ulaanbaatar cn-beijing | night-train 30h | 190
