currency: USD
months: 11-2
stops: mm-bagan mm-yangon mm-inle-lake

destinations:
  mm-yangon:
    name: Yangon / Rangoon / Rangun
    at: 16.7790 96.1580
    fame: 3
    summary: A golden stupa crowns a colonial port; civil war means many governments advise against travel.
    themes: history city food
    nights: 2
    months: 11-2
    highs: 33 35 37 38 34 31 30 30 31 32 33 32
    rain: 5 3 12 30 320 550 600 570 390 200 55 8
    room: 40
    airports: RGN
    around: transit
    dishes: mohinga, tea leaf salad, Shan noodles
    sights: |
      Shwedagon Pagoda / Shwedagon | 16.7984 96.1496 | religious 5 2h30 history architecture afternoon | 10 | | = | Go barefoot, and stay as the gold is lit at dusk.
      Sule Pagoda | 16.7744 96.1588 | religious 3 1h15 history architecture | 4 | | = | The colonial streets spread out from this roundabout stupa.
      Bogyoke Aung San Market / Scott Market | 16.7804 96.1557 | market 3 1h15 shopping indoor | 0 | Tu-Su 09:30-16:30 | Bogyoke Market | Stalls sell lacquer, cloth and jade.
      Chaukhtatgyi Buddha Temple | 16.8118 96.1637 | religious 3 40m art indoor | 0 | | = | The reclining Buddha is 66 metres long.
      Kandawgyi Lake | 16.7950 96.1650 | park 3 1h views nature | | | = | A gilded barge faces the Shwedagon across the water.
      Golden Rock / Kyaiktiyo Pagoda | 17.4816 97.0982 | religious 3 2d history views steps | 150 | | Kyaiktiyo Pagoda | Fighting has reached the road to the balancing boulder, so check first.

  mm-bagan:
    name: Bagan / Pagan / Nyaung-U
    at: 21.1720 94.8620
    fame: 4
    summary: Two thousand temples stand on a dry plain; read current travel warnings before planning.
    themes: history romance
    nights: 3
    months: 11-2
    highs: 29 33 37 40 38 35 34 33 33 32 31 28
    rain: 2 2 4 15 75 85 55 95 135 120 25 5
    room: 45
    airports: NYU MDL
    around: transit
    dishes: Burmese curry, pon ye gyi, tamarind flakes
    sights: |
      Ananda Temple / Temples of Bagan / Bagan temples | 21.1708 94.8678 | religious 5 1h15 history architecture | 15 | | = | Four standing Buddhas face outwards; the fee covers the whole plain.
      Dhammayangyi Temple | 21.1620 94.8729 | ruins 4 50m history architecture | 0 | | = | The most massive temple has bricked-up inner passages.
      Shwezigon Pagoda | 21.1953 94.8939 | religious 4 50m history architecture | 0 | | = | This gilded bell was the model for later Burmese stupas.
      Sulamani Temple | 21.1650 94.8813 | ruins 4 45m art history | 0 | | = | Murals line the corridors.
      Thatbyinnyu Temple | 21.1688 94.8630 | ruins 3 30m history architecture | 0 | | = | The tallest temple is seen from the ground only.
      Bagan Balloon Flight / Bagan balloons | 21.1750 94.9000 | experience 5 2h30 views adventure dawn season:10-3 | 350 | | | Balloons drift over the temples at sunrise.
      Mount Popa / Taung Kalat | 20.9127 95.2090 | religious 3 2h views strenuous tour:1h15 | 30 | | Taung Kalat | Monkeys line the 777 steps to the spirit shrine.

  mm-inle-lake:
    name: Inle Lake / Nyaungshwe / Inle
    at: 20.6600 96.9330
    fame: 3
    summary: Stilt villages and floating gardens cover a highland lake; check travel warnings and earthquake damage.
    themes: countryside nature history
    nights: 2
    months: 10-2
    highs: 25 27 30 32 30 28 27 27 28 28 26 24
    rain: 4 5 8 40 130 130 140 180 165 130 45 8
    room: 40
    airports: HEH
    around: transit
    dishes: Shan noodles, tomato salad, Shan tofu
    sights: |
      Inle Lake Boat Trip | 20.5500 96.9150 | boat 5 5h nature views kids morning | 25 | | Inle Lake | Longboats pass leg-rowing fishermen and floating tomato beds.
      Shwe Indein Pagoda / Indein | 20.4600 96.8380 | ruins 5 2h history steps boat:1h15 | 15 | | = | Hundreds of crumbling stupas crowd a hillside.
      Phaung Daw Oo Pagoda | 20.4745 96.8905 | religious 3 45m history boat:1h | 10 | | Hpaung Daw U Pagoda | Gold leaf has turned five Buddha images into lumps.
      Shwe Yan Pyay Monastery | 20.6785 96.9345 | religious 3 30m architecture steps | 0 | | | The teak hall has oval windows.
      Red Mountain Vineyard | 20.6400 96.9650 | winery 2 1h15 wine views afternoon | 5 | | | Taste Shan wine above the lake.

links: |
  mm-yangon mm-bagan | bus 10h | 15
  mm-bagan mm-inle-lake | bus 8h30 | 14
  mm-yangon mm-inle-lake | bus 12h | 17
