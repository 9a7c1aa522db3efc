currency: WST
months: 5-10
stops: ws-upolu

destinations:
  ws-upolu:
    name: Upolu / Apia
    at: -13.8330 -171.7650
    fame: 3
    summary: Samoa's main island has waterfalls, swimming holes and open-sided beach huts.
    themes: island beaches nature
    nights: 5
    months: 5-10
    highs: 31 31 31 31 30 30 30 29 30 30 30 31
    rain: 450 380 350 240 180 130 120 115 145 210 260 370
    room: 110
    airports: APW
    around: car
    dishes: oka, palusami, sapasui
    sights: |
      To Sua Ocean Trench / To Sua | -14.044 -171.562 | nature 5 2h30 nature adventure steps car:1h10 | 20 | | | A long ladder descends to a tidal swimming hole.
      Lalomanu Beach / Lalomanu | -14.045 -171.447 | beach 5 4h beaches kids daily car:1h30 | 20 | | | Thatched huts face a lagoon and an islet.
      Robert Louis Stevenson Museum Vailima | -13.865 -171.762 | museum 4 1h30 history | 25 | | | The writer's house lies below his hilltop grave.
      Piula Cave Pool | -13.873 -171.597 | nature 4 1h30 nature kids steps | 10 | Mo-Sa 08:00-16:00 | = | Swim in spring water beneath a church.
      Samoa Cultural Village | -13.831 -171.765 | show 4 2h history food kids morning | 0 | | | Hosts show tattooing, barkcloth and earth-oven cooking.
      Palolo Deep Marine Reserve | -13.826 -171.755 | beach 3 2h diving | 10 | | | Snorkel out to the hole at high tide.
      Papapapaitai Falls | -13.945 -171.779 | viewpoint 3 30m nature views | 0 | | | The tall fall is seen from the cross-island road.
