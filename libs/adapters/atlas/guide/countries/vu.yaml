currency: VUV
months: 5-10
stops: vu-port-vila

destinations:
  vu-port-vila:
    name: Port Vila / Efate / Port-Vila
    at: -17.7380 168.3150
    fame: 3
    summary: Vanuatu's harbour capital is the base for lagoons and a live volcano.
    themes: island beaches diving adventure family
    nights: 5
    months: 5-10
    highs: 31 31 30 29 28 27 26 26 27 28 29 30
    rain: 280 300 320 230 160 160 90 90 85 100 140 190
    room: 130
    airports: VLI
    around: transit
    dishes: laplap, tuluk, kava
    sights: |
      Efate Blue Lagoon | -17.802 168.530 | nature 5 2h30 nature kids | 2000 | | | Rope swings hang over a bright blue pool.
      Mele Cascades | -17.676 168.255 | nature 4 2h nature steps | 2000 | | | Wade up terraced pools to the waterfall.
      Mele Island Underwater Post Office | -17.696 168.265 | beach 4 4h diving beaches kids daily | 1500 | | | Snorkellers post waterproof cards on the reef.
      National Museum of Vanuatu | -17.7455 168.3180 | museum 3 1h30 history art indoor | 1000 | | | See slit drums and ask for a sand drawing.
      Eton Beach | -17.745 168.565 | beach 3 2h30 beaches kids | 500 | | | A stream meets a sheltered white cove.
      Mount Yasur / Tanna / Yasur | -19.532 169.447 | nature 5 2d nature adventure steps | USD 650 | | Mount Yasur | Fly to Tanna and sleep there to see eruptions at dusk.
