currency: SGD
months: 2-8
stops: sg-singapore

destinations:
  sg-singapore:
    name: Singapore / Singapur / Singapour
    at: 1.2903 103.852
    fame: 5
    summary: An easy, green city of hawker food and family attractions; keep indoor options for afternoon storms.
    themes: city food family nature
    nights: 3
    months: 2-8
    highs: 31 32 32 32 32 32 31 31 32 32 31 31
    rain: 222 105 152 160 164 135 147 147 125 168 252 332
    room: 165
    airports: SIN
    around: transit
    dishes: Hainanese chicken rice, chilli crab, laksa, kaya toast, satay
    eat: Chinatown, Katong, Tiong Bahru, Little India
    stay: Marina Bay, Chinatown, Bugis
    sights: |
      Gardens by the Bay / Supertree Grove / Supertrees | 1.2819 103.8639 | park 5 1h40 nature architecture family kids evening step-free | 0 | Mo-Su 05:00-24:00 | = | The outdoor gardens and nightly Supertree light shows are free.
      Cloud Forest and Flower Dome | 1.284 103.8655 | park 4 2h nature family indoor kids step-free | 46 | Mo-Su 09:00-21:00 | | The cooled conservatories make a good midday stop.
      Marina Bay Sands SkyPark / Marina Bay Sands | 1.2852 103.861 | viewpoint 4 1h views architecture kids step-free | 35 | Mo-Su 10:00-22:00 | Marina Bay Sands | The ticket covers the deck but not the pool.
      Singapore Botanic Gardens | 1.3138 103.8159 | park 5 2h15 nature family kids morning step-free | 0 | Mo-Su 05:00-24:00 | = | Only the orchid garden is ticketed.
      Singapore Zoo | 1.4043 103.793 | zoo 5 4h family nature kids morning step-free | 49 | Mo-Su 08:30-18:00 | = | Bring swimwear for the children's splash area.
      Night Safari | 1.4022 103.7881 | zoo 3 2h45 family nature kids night step-free | 58 | Mo-Su 19:15-24:00 | Night Safari, Singapore | Walk the trails as well as riding the tram.
      Merlion Park / Merlion | 1.2868 103.8545 | landmark 4 25m views kids step-free | 0 | | = | The statue faces Marina Bay Sands across the water.
      Chinatown and Buddha Tooth Relic Temple | 1.2815 103.8443 | neighbourhood 4 1h40 history food shopping kids step-free | 0 | | Buddha Tooth Relic Temple and Museum | The temple closes around five and requires covered shoulders.
      Maxwell Food Centre | 1.2803 103.8448 | market 3 50m food indoor kids step-free | 0 | Mo-Su 08:00-21:00 | = | A packet of tissues on a table means the seat is taken.
      Little India | 1.3066 103.8518 | neighbourhood 3 1h20 food shopping history kids | 0 | | Little India, Singapore | Start with breakfast at Tekka Centre.
      Kampong Glam / Haji Lane | 1.3022 103.859 | neighbourhood 3 1h15 shopping history food kids afternoon | 0 | | = | Textile shops and cafés surround the Sultan Mosque.
      National Gallery Singapore | 1.2903 103.8515 | gallery 4 2h art architecture indoor kids step-free | 20 | Mo-Su 10:00-19:00 | = | Southeast Asian art fills the old Supreme Court and City Hall.
      Asian Civilisations Museum | 1.2875 103.8514 | museum 3 1h40 history art indoor step-free | 25 | Mo-Su 10:00-19:00 | = | The Tang shipwreck cargo is the highlight.
      Jewel Changi Airport / Jewel Changi | 1.3602 103.9898 | landmark 3 1h30 architecture shopping family indoor kids step-free | 0 | Mo-Su 10:00-22:00 | = | The indoor waterfall is outside security, handy before a flight.
      Universal Studios Singapore / Universal | 1.254 103.8238 | amusement 3 6h family kids morning step-free | 83 | Mo-Su 10:00-18:00 | = | Weekdays have much shorter queues.
      Palawan Beach / Sentosa / Sentosa Island | 1.2485 103.822 | beach 2 2h15 beaches family kids | 0 | | | A sheltered Sentosa lagoon with a rope bridge.
      Clarke Quay | 1.2906 103.8465 | neighbourhood 2 1h20 nightlife food evening step-free | 0 | | = | River cruises leave from beside the bars.
      ArtScience Museum | 1.2863 103.8593 | museum 3 1h40 art science family indoor kids step-free | 32 | Mo-Su 10:00-19:00 | = | Each exhibition has its own timed ticket.
      Henderson Waves / Southern Ridges | 1.2761 103.8155 | nature 2 1h40 hiking views kids morning steps | 0 | | = | The high timber bridge links two hilltop parks.
      Lau Pa Sat | 1.2806 103.8504 | market 3 1h food kids evening step-free | 0 | | = | Satay grills take over the street outside after seven.
      Raffles Hotel / Long Bar | 1.2949 103.8545 | landmark 3 1h history nightlife step-free | 0 | | = | The arcades are open to all; the Singapore Sling was invented here.
      Orchard Road | 1.3040 103.8320 | neighbourhood 2 1h30 shopping step-free | 0 | | = | Malls are linked by cooled underpasses.
      Singapore Oceanarium / S.E.A. Aquarium | 1.2585 103.8205 | zoo 3 2h30 family wildlife indoor kids step-free | 50 | | | Manta rays glide past a window 36 metres wide.
