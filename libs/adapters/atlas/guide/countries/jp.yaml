currency: JPY
months: 3-5 10-11
stops: jp-tokyo jp-kyoto jp-osaka jp-hakone jp-hiroshima jp-kanazawa jp-takayama jp-nara jp-kawaguchiko jp-koyasan

destinations:
  jp-hakone:
    name: Hakone
    at: 35.233 139.104
    fame: 4
    summary: Hot springs and views of Mount Fuji, seen on a loop by mountain railway, ropeway and boat.
    themes: wellness nature art mountains romance
    nights: 2
    months: 3-5 10-12
    highs: 6 7 10 15 19 22 26 27 23 18 14 9
    rain: 130 160 290 300 310 410 420 330 440 390 220 130
    room: 260
    airports: HND NRT
    around: transit
    dishes: black eggs, kaiseki, soba, kamaboko
    stay: Gōra, Hakone-Yumoto, Moto-Hakone
    sights: |
      Hakone Open-Air Museum | 35.2447 139.0508 | museum 5 2h art family kids step-free | 2000 | Mo-Su 09:00-17:00 | = | Children can climb on several of the sculptures.
      Ōwakudani / Hakone Ropeway | 35.2441 139.0197 | nature 5 1h30 nature views kids morning step-free | 2000 | Mo-Su 09:00-16:15 | = | The ticket is for the ropeway, which stops for wind or volcanic gas.
      Lake Ashi Cruise / Lake Ashi / Lake Ashinoko | 35.2005 139.0303 | experience 4 1h views family kids | 1700 | Mo-Su 09:30-16:30 | Lake Ashi | Mount Fuji shows most often early, and in winter.
      Hakone Shrine | 35.2048 139.0255 | landmark 4 50m history nature kids steps | 0 | | = | There is usually a queue to be photographed at the gate in the lake.
      Hakone Checkpoint | 35.1924 139.0263 | museum 3 45m history kids | 500 | Mo-Su 09:00-16:30 | | A rebuilt control post on the old road from Edo to Kyoto.
      Pola Museum of Art | 35.2567 139.0212 | gallery 3 1h40 art architecture indoor step-free | 2200 | Mo-Su 09:00-17:00 | = | Impressionists in a glass building sunk into a beech wood.
      Gōra Park | 35.2486 139.0452 | park 2 45m nature kids steps | 650 | Mo-Su 09:00-17:00 | | A terraced garden a short climb from Gōra station.
      Hakone Yuryō | 35.2337 139.0957 | experience 3 1h30 nature indoor afternoon wellness | 1800 | Mo-Su 10:00-20:00 | | Hot-spring baths. Small children and tattooed guests need a private one.
      Hakone-Yumoto | 35.2325 139.1035 | neighbourhood 2 45m shopping food kids | 0 | | | The street of sweet shops by the station closes early in the evening.
      Old Tōkaidō Road and Amazake Chaya | 35.2020 139.0480 | hike 3 2h hiking history steps | 0 | | | Slippery old paving leads to a thatched teahouse.
      Okada Museum of Art | 35.2380 139.0465 | gallery 2 1h45 art indoor step-free | 2800 | Mo-Su 09:00-17:00 | = | Five floors hold East Asian ceramics and screens.

  jp-hiroshima:
    name: Hiroshima
    at: 34.393 132.459
    fame: 4
    summary: Give one day to the atomic bomb memorials and another to Miyajima island.
    themes: history city food
    nights: 2
    months: 3-5 10-11
    highs: 10 11 15 20 24 27 31 33 29 24 18 12
    rain: 46 64 118 141 170 227 280 131 163 109 69 54
    room: 85
    airports: HIJ
    around: transit
    dishes: Hiroshima okonomiyaki, oysters, anago-meshi, momiji manjū
    eat: Nagarekawa, Hondōri
    stay: Hondōri, Hiroshima Station, Miyajima
    sights: |
      Hiroshima Peace Memorial Museum | 34.3915 132.4531 | museum 5 1h50 history indoor step-free | 200 | Mo-Su 08:30-18:00 | = | Book online; the displays are distressing for young children.
      Atomic Bomb Dome and Peace Park / Peace Memorial Park / Genbaku Dome / Hiroshima Peace Memorial / Atomic Bomb Dome / Hiroshima Peace Park | 34.3955 132.4536 | landmark 5 1h05 history kids step-free | 0 | | Hiroshima Peace Memorial | Walk from the dome past the children's monument to the cenotaph.
      Itsukushima Shrine / Miyajima / Miyajima Island / Floating Torii | 34.2959 132.3198 | religious 5 2h30 history architecture views kids | 300 | Mo-Su 06:30-17:30 | = | Take the ferry from Miyajimaguchi; the gate floats only at high tide.
      Mount Misen | 34.2796 132.3196 | nature 4 2h45 hiking views strenuous | 2000 | Mo-Su 09:00-16:00 | = | The summit is half an hour's walk beyond the ropeway.
      Daishō-in | 34.292 132.3185 | religious 3 55m history nature kids steps | 0 | Mo-Su 08:00-17:00 | | Hundreds of small statues line the steps of this Miyajima temple.
      Shukkeien | 34.4003 132.4675 | park 3 55m nature kids | 350 | Mo-Su 09:00-17:00 | Shukkei-en | A miniature landscape circles a pond near the station.
      Hiroshima Castle Grounds / Hiroshima Castle | 34.402 132.4593 | park 2 40m history kids | 0 | | Hiroshima Castle | Come for the moat and gate rather than the inside of the keep.
      Okonomimura | 34.3913 132.462 | market 3 1h food indoor kids evening | 1500 | | Okonomi-mura | Several floors of counters cook the layered local okonomiyaki.
      Naoshima / Naoshima Art Island / Chichu Art Museum | 34.4480 133.9850 | gallery 3 5h art architecture train:2h30 | 18000 | Tu-Su 10:00-17:00 | Chichu Art Museum | Go by Okayama and the Uno ferry, with museum slots booked ahead.
      Shimanami Kaidō / Shimanami Kaido cycle route | 34.3560 133.1800 | experience 3 6h adventure views nature strenuous train:1h30 | 6500 | | | Hire a bicycle at Onomichi and cross the Inland Sea bridges.

  jp-kanazawa:
    name: Kanazawa
    at: 36.565 136.655
    fame: 3
    summary: A castle town with a famous garden, teahouse streets and frequent rain.
    themes: history food art
    nights: 2
    months: 4-6 10-11
    highs: 7 8 12 17 22 26 30 31 27 22 16 10
    rain: 256 163 157 144 138 170 233 179 232 177 251 301
    room: 90
    airports: KMQ
    around: transit
    dishes: kaisendon, jibuni, nodoguro, snow crab
    eat: Ōmichō, Katamachi
    sights: |
      Kenroku-en / Kenrokuen / Kenrokuen Garden | 36.5621 136.6626 | park 5 1h30 nature history kids morning | 320 | Mo-Su 08:00-17:00 | = | Come at opening, before the tour groups.
      Higashi Chaya District | 36.5726 136.6666 | neighbourhood 5 1h15 history architecture shopping kids | 0 | | | Gold leaf shops and old teahouses mostly close by five.
      Ōmichō Market | 36.5717 136.656 | market 4 1h food indoor kids morning step-free | 0 | Mo-Su 09:00-16:00 | | Have a seafood bowl; some stalls shut on Wednesdays or Sundays.
      Kanazawa Castle Park / Kanazawa Castle | 36.5655 136.6595 | landmark 4 1h history architecture kids step-free | 0 | Mo-Su 08:00-17:00 | Kanazawa Castle | A bridge links it to Kenroku-en.
      Nagamachi Samurai District | 36.564 136.65 | neighbourhood 4 1h05 history architecture kids | 0 | | | Pay to enter the Nomura house for its tiny garden.
      Myōryū-ji / Ninja Temple | 36.5554 136.649 | religious 3 55m history architecture indoor steps | 1200 | Mo-Su 09:00-16:00 | = | Reserve the tour of its trapdoors; preschool children are not admitted.
      D. T. Suzuki Museum | 36.5577 136.6609 | museum 2 40m architecture indoor step-free | 310 | Tu-Su 09:30-17:00 | = | A spare building and reflecting pool meant for sitting quietly.
      Kazuemachi | 36.5724 136.6635 | neighbourhood 2 30m history views kids evening | 0 | | | The riverside teahouse lane is lit at dusk.
      21st Century Museum of Contemporary Art | 36.5609 136.6582 | gallery 3 1h30 art architecture indoor kids step-free | 1200 | Tu-Su 10:00-18:00 | 21st Century Museum of Contemporary Art, Kanazawa | Check for renovation closures, and reserve to stand beneath the false swimming pool.
      Oyama Shrine | 36.5660 136.6555 | religious 3 30m architecture history | 0 | | Oyama Shrine (Ishikawa) | The gate has Dutch-style stained glass.
      Nishi Chaya District | 36.5570 136.6475 | neighbourhood 2 35m history | 0 | | | The smallest teahouse street is close to the Ninja Temple.

  jp-kyoto:
    name: Kyoto / Kioto / Kyōto
    at: 35.0037 135.7688
    fame: 5
    summary: Temples and gardens ring the old capital; start early and take one side of the city each day.
    themes: history city food art romance
    nights: 4
    months: 3-5 10-11
    highs: 9 10 14 20 25 28 32 34 29 23 17 12
    rain: 53 65 106 117 151 200 224 154 179 143 74 57
    room: 140
    airports: KIX ITM
    around: transit
    dishes: kaiseki, yudōfu, obanzai, matcha sweets
    eat: Pontochō, Nishiki Market, Gion
    stay: Kawaramachi, Gion, Kyoto Station
    dayTrips: jp-nara jp-osaka
    sights: |
      Fushimi Inari Shrine / Fushimi Inari / Fushimi Inari Taisha | 34.9671 135.7727 | religious 5 2h15 history hiking views kids morning steps | 0 | | Fushimi Inari-taisha | The gates never close, and crowds thin as you climb.
      Kinkaku-ji / Golden Pavilion / Kinkakuji / Goldener Pavillon / Pavillon d'or | 35.0394 135.7292 | religious 5 1h history architecture kids | 500 | Mo-Su 09:00-17:00 | = | A one-way path circles the pond; the pavilion is seen from outside.
      Kiyomizu-dera / Kiyomizudera / Kiyomizu Temple | 34.9949 135.785 | religious 5 1h20 history architecture views kids morning steps | 500 | Mo-Su 06:00-18:00 | = | Arrive before eight to have room on the wooden stage.
      Arashiyama Bamboo Grove / Arashiyama / Bamboo Forest / Arashiyama Bamboo Forest | 35.017 135.6719 | nature 4 45m nature kids morning step-free | 0 | | Bamboo Forest (Kyoto, Japan) | The path is short and only quiet early.
      Gion | 35.003 135.775 | neighbourhood 4 1h15 history architecture kids evening step-free | 0 | | = | Keep out of private alleys and do not photograph geiko without consent.
      Nijō Castle | 35.0142 135.7482 | palace 4 1h40 history architecture art kids step-free | 1300 | Mo-Su 08:45-17:00 | = | Last entry is an hour before closing, and the palace shuts on some Tuesdays.
      Nishiki Market | 35.005 135.7649 | market 4 1h food shopping indoor kids step-free | 0 | Mo-Su 10:00-17:30 | = | Eat at the stall rather than while walking.
      Ginkaku-ji / Silver Pavilion / Ginkakuji | 35.027 135.7982 | religious 4 55m history nature kids steps | 1000 | Mo-Su 09:00-16:30 | = | The raked sand and moss garden are the reason to come.
      Philosopher's Path | 35.0215 135.7943 | park 3 45m nature hiking kids | 0 | | Philosopher's Walk | This canal walk leads from Ginkaku-ji towards Nanzen-ji.
      Ryōan-ji / Ryoanji | 35.0345 135.7183 | religious 3 50m history art | 600 | Mo-Su 08:30-16:30 | = | The rock garden is a 20-minute walk from Kinkaku-ji.
      Tenryū-ji | 35.0158 135.6738 | religious 3 50m history nature kids | 500 | Mo-Su 08:30-17:00 | = | The garden's north gate opens onto the bamboo grove.
      Sanjūsangen-dō / Sanjusangendo | 34.9879 135.7717 | religious 4 45m art history indoor kids step-free | 600 | Mo-Su 09:00-16:00 | = | One long hall holds 1,001 gilded statues.
      Nanzen-ji | 35.0113 135.7937 | religious 3 1h history architecture kids steps | 600 | Mo-Su 08:40-16:30 | = | The grounds and brick aqueduct are free; the gate and garden are ticketed.
      Sannenzaka and Ninenzaka / Higashiyama | 34.9975 135.781 | neighbourhood 4 1h history shopping kids steps | 0 | | Sannenzaka | These stepped lanes are the natural way down from Kiyomizu-dera.
      Pontochō | 35.006 135.771 | neighbourhood 3 1h30 food nightlife evening | 0 | | = | Restaurants add river terraces from May to September.
      Iwatayama Monkey Park | 35.0114 135.6766 | zoo 3 1h20 family nature views kids steps | 800 | Mo-Su 09:00-16:00 | = | Expect a 20-minute climb to the macaques.
      Kyoto Railway Museum | 34.9871 135.7425 | museum 3 2h30 family science indoor kids step-free | 1500 | Mo,Tu,Th-Su 10:00-17:00 | = | Steam engines and bullet trains fill a hall and a roundhouse.
      Kyoto Imperial Palace | 35.0254 135.7621 | palace 2 1h history architecture step-free | 0 | Tu-Su 09:00-16:00 | = | A free outdoor route passes the ceremonial halls.
      Yasaka Shrine | 35.0037 135.7785 | religious 3 30m history kids evening | 0 | | = | Lanterns light the dance stage after dark.
      Tōfuku-ji | 34.9767 135.7738 | religious 3 1h nature architecture steps | 1000 | Mo-Su 09:00-16:00 | = | The maple valley is packed in late November.
      Kyoto International Manga Museum | 35.0119 135.7594 | museum 2 1h15 art family indoor kids step-free | 1200 | Mo,Tu,Th-Su 10:00-17:00 | = | More reading library than exhibition, with some translated volumes.
      Byōdō-in / Uji / Byodoin | 34.8893 135.8077 | religious 3 2h history architecture food | 700 | Mo-Su 08:45-17:30 | Byōdō-in | The hall on the ten-yen coin stands among Uji's tea shops.

  jp-nara:
    name: Nara
    at: 34.683 135.829
    fame: 4
    summary: An eighth-century capital whose main temples share one park with free-roaming deer.
    themes: history family art
    nights: 1
    months: 3-5 10-11
    highs: 9 10 14 20 25 27 31 33 29 23 17 11
    rain: 52 63 105 99 139 184 174 128 159 135 71 57
    room: 110
    airports: KIX ITM
    around: transit
    dishes: kakinoha-zushi, miwa sōmen, yomogi mochi
    eat: Naramachi, Higashimuki
    dayTrips: jp-kyoto jp-osaka
    sights: |
      Tōdai-ji / Todaiji / Todaiji Temple | 34.689 135.8398 | religious 5 1h10 history architecture indoor kids step-free | 800 | Mo-Su 08:00-17:00 | = | Children can squeeze through a hole in a pillar behind the Great Buddha.
      Nara Park / Nara Deer Park / Nara deer | 34.6851 135.843 | park 5 1h nature family kids step-free | 0 | | = | The deer are wild and get pushy around crackers.
      Kasuga Taisha | 34.6814 135.8484 | religious 4 1h05 history nature kids steps | 700 | Mo-Su 09:00-16:00 | Kasuga-taisha | Stone lanterns line the forest path; only the inner area is ticketed.
      Kōfuku-ji | 34.6832 135.832 | religious 3 55m history art indoor | 900 | Mo-Su 09:00-17:00 | = | See the treasure hall, as the pagoda is covered for long repairs.
      Isuien Garden | 34.6858 135.8375 | park 3 50m nature steps | 1200 | Mo,We-Su 09:30-16:30 | Isui-en | The garden borrows Tōdai-ji's gate as its backdrop.
      Nigatsu-dō | 34.6893 135.8443 | viewpoint 3 35m views history kids steps | 0 | | = | The temple veranda faces west over the city.
      Naramachi | 34.677 135.8305 | neighbourhood 3 1h10 history shopping food kids afternoon | 0 | | | Merchant houses now hold cafés and craft shops.
      Nara National Museum | 34.6833 135.8365 | museum 3 1h15 art history indoor step-free | 700 | Tu-Su 09:30-17:00 | = | The Buddhist sculpture is the main reason to go.
      Hōryū-ji / Horyuji | 34.6143 135.7344 | religious 4 1h50 history architecture | 2000 | Mo-Su 08:00-16:30 | = | The world's oldest wooden buildings stand south-west of town.

  jp-osaka:
    name: Osaka / Ōsaka
    at: 34.6687 135.5013
    fame: 4
    summary: Japan's city for street food and neon, and a convenient base for the Kansai region.
    themes: food city nightlife family
    nights: 2
    months: 3-5 10-11
    highs: 10 11 14 20 25 28 32 34 30 24 18 12
    rain: 47 61 103 102 137 185 174 113 153 136 73 56
    room: 105
    airports: KIX ITM
    around: transit
    dishes: takoyaki, okonomiyaki, kushikatsu, kitsune udon
    eat: Dōtonbori, Ura Namba, Tenma, Shinsekai
    stay: Namba, Umeda, Shinsaibashi
    dayTrips: jp-nara jp-kyoto
    sights: |
      Dōtonbori | 34.6688 135.5015 | neighbourhood 5 1h45 food nightlife kids evening step-free | 0 | | = | Eat takoyaki by the canal, then find the Hōzen-ji alley.
      Osaka Castle | 34.6873 135.5259 | landmark 5 2h history views kids step-free | 1200 | Mo-Su 09:00-17:00 | = | The keep is a modern museum inside; the park is free.
      Osaka Aquarium Kaiyukan / Kaiyukan | 34.6545 135.429 | zoo 4 2h15 family nature indoor kids step-free | 2900 | Mo-Su 10:00-20:00 | = | Book a slot to see the whale sharks without waiting.
      Universal Studios Japan / USJ / Super Nintendo World / Universal | 34.6654 135.4323 | amusement 4 8h family kids morning step-free | 9500 | | = | The Nintendo area often needs a timed entry from the app.
      Kuromon Market | 34.6653 135.5069 | market 3 55m food indoor kids morning step-free | 0 | Mo-Su 09:00-17:00 | | Stalls grill seafood to eat on the spot.
      Umeda Sky Building | 34.7053 135.4897 | viewpoint 3 1h views architecture kids evening step-free | 2000 | Mo-Su 09:30-22:30 | = | An open-air ring joins the two towers.
      Shinsekai | 34.6525 135.5063 | neighbourhood 3 1h15 food nightlife kids evening step-free | 0 | | = | Fried skewers are the speciality under the Tsūtenkaku tower.
      Shitennō-ji | 34.6537 135.5165 | religious 3 50m history kids | 500 | Mo-Su 08:30-16:00 | = | One of Japan's oldest temple foundations, rebuilt on its original plan.
      Sumiyoshi Taisha | 34.6124 135.493 | religious 3 55m history architecture kids | 0 | Mo-Su 06:30-17:00 | Sumiyoshi-taisha | Come by tram and cross the steep arched bridge.
      Himeji Castle / Himeji / White Heron Castle | 34.8394 134.6939 | palace 5 3h30 history architecture steps train:1h10 | 5500 | Mo-Su 09:00-17:00 | = | Japan's finest original castle is climbed in socks, by steep stairs.
      Kobe Kitano and Harbour / Kobe | 34.7010 135.1900 | neighbourhood 3 4h food history views train:40m | 900 | | Kitano-chō | See the foreign merchants' houses and have Kobe beef for lunch.
      Minoo Falls / Minoh Park | 34.8538 135.4720 | hike 2 2h30 hiking nature kids | 0 | | | A paved path follows a maple valley to the waterfall.
      Namba Yasaka Shrine | 34.6615 135.4967 | religious 2 25m architecture kids | 0 | | | The stage is a giant lion's head.
      Shinsaibashi and Amerikamura / Shinsaibashi | 34.6725 135.5010 | neighbourhood 3 1h30 shopping food step-free afternoon | 0 | | Shinsaibashi | A long covered arcade runs beside the vintage clothes quarter.
      Abeno Harukas | 34.6459 135.5135 | viewpoint 3 1h views indoor kids step-free | 2000 | | = | The deck is 300 metres above Tennōji station.
      Osaka Museum of Housing and Living | 34.7105 135.5113 | museum 2 1h15 history indoor kids | 600 | Mo,We-Su 10:00-17:00 | | A street of the 1830s is rebuilt at full size indoors.
      Katsuō-ji / Katsuoji | 34.8658 135.4912 | religious 3 1h45 history nature steps bus:1h | 2800 | | Katsuō-ji | Thousands of red daruma dolls fill every ledge.

  jp-takayama:
    name: Takayama / Hida-Takayama
    at: 36.141 137.257
    fame: 3
    summary: A mountain town of wooden merchants' houses, morning markets and sake breweries.
    themes: history countryside mountains food
    nights: 2
    months: 4-6 9-11
    highs: 3 5 10 17 23 26 30 31 26 20 13 6
    rain: 100 95 125 125 130 170 260 200 225 155 95 105
    room: 120
    airports: NGO TOY
    around: transit
    dishes: Hida beef, hōba miso, Takayama ramen
    sights: |
      Sanmachi Suji / Takayama Old Town | 36.1411 137.2596 | neighbourhood 5 1h40 history architecture shopping kids step-free | 0 | | | A ball of cedar over the door marks a sake brewery.
      Hida Folk Village | 36.1326 137.2352 | museum 5 2h history architecture family kids steps | 700 | Mo-Su 08:30-17:00 | Hida Minzoku Mura Folk Village | Thatched farmhouses moved here from the valleys; take the bus from the station.
      Takayama Jinya | 36.1396 137.2576 | landmark 4 1h history indoor kids steps | 440 | Mo-Su 08:45-16:30 | = | The offices of the shogun's governor, seen in your socks.
      Miyagawa Morning Market | 36.1448 137.2579 | market 4 45m shopping food kids morning | 0 | Mo-Su 08:00-12:00 | | Farmers sell pickles, fruit and snacks along the river.
      Takayama Festival Floats Hall | 36.1483 137.2601 | museum 3 45m history art indoor kids | 1000 | Mo-Su 09:00-16:30 | | A few of the autumn floats are on show at a time.
      Kusakabe Heritage House | 36.1465 137.2585 | museum 3 40m architecture history indoor | 1000 | | | A merchant's house with a great open frame of beams.
      Higashiyama Walking Course | 36.1443 137.2662 | park 3 1h30 hiking history kids steps | 0 | | | A quiet signed path past a dozen temples and shrines.
      Hida Kokubun-ji | 36.1435 137.2538 | landmark 2 25m history architecture kids | 0 | | = | A three-storey pagoda beside a very old ginkgo.
      Shirakawa-gō / Shirakawago / Ogimachi | 36.2578 136.9063 | neighbourhood 5 3h30 history architecture views kids bus:50m | 5600 | | Historic Villages of Shirakawa-gō and Gokayama | Reserve the bus to this village of steep thatched farmhouses.
      Kamikōchi / Kappa Bridge | 36.2490 137.6378 | hike 4 4h hiking nature views kids bus:1h30 season:5-11 | 6000 | | Kamikōchi | Level riverside paths run beneath the Hotaka peaks; cars are banned.
      Shinhotaka Ropeway | 36.2840 137.5780 | viewpoint 3 2h views nature kids bus:1h35 | 7500 | | = | Double-deck cabins climb above 2,100 metres.

  jp-tokyo:
    name: Tokyo / Tokio / Tōkyō
    at: 35.6812 139.7671
    fame: 5
    summary: A huge city of distinct districts joined by rail; plan each day around two or three neighbouring ones.
    themes: city food nightlife art family history
    nights: 5
    months: 3-5 10-11
    highs: 10 11 14 19 24 26 30 31 28 22 17 12
    rain: 60 57 116 134 140 168 156 155 225 235 96 58
    room: 150
    airports: HND NRT
    around: transit
    dishes: sushi, ramen, tempura, yakitori, monjayaki
    eat: Tsukiji, Ebisu, Shinjuku, Kagurazaka
    stay: Shinjuku, Asakusa, Ginza, Shibuya
    dayTrips: jp-nikko jp-kawaguchiko jp-hakone
    sights: |
      Sensō-ji / Sensoji / Asakusa / Senso-ji / Sensoji Temple | 35.7148 139.7967 | religious 5 1h30 history architecture shopping kids step-free | 0 | Mo-Su 06:00-17:00 | = | Come before the Nakamise stalls open for a quiet look.
      Meiji Shrine / Meiji Jingu | 35.6764 139.6993 | religious 5 1h15 history nature kids morning step-free | 0 | Mo-Su 06:40-16:00 | = | The forest gates follow sunrise and sunset, so summer hours are longer.
      Shibuya Crossing / Shibuya / Shibuya Scramble | 35.6595 139.7005 | landmark 5 45m shopping nightlife kids evening step-free | 0 | | = | Most striking after dark, when the screens are lit.
      Tokyo National Museum | 35.7188 139.7765 | museum 4 2h30 art history indoor step-free | 1000 | Tu-Su 09:30-17:00 | = | If time is short, see only the Japanese gallery.
      Shinjuku Gyoen | 35.6852 139.7101 | park 4 1h30 nature family kids step-free | 500 | Tu-Su 09:00-16:30 | = | Peak cherry blossom days may need a reservation.
      Tsukiji Outer Market / Tsukiji / Tsukiji Market / Tsukiji Fish Market | 35.6654 139.7707 | market 4 1h30 food kids morning | 0 | Mo-Sa 07:00-14:00 | Tsukiji fish market | Come for breakfast; some stalls also shut on Wednesdays.
      teamLab Planets / teamLab | 35.6491 139.7898 | experience 4 2h art family indoor kids | 4200 | Mo-Su 09:00-21:00 | | Book a slot and wear trousers that roll above the knee.
      Tokyo Skytree / Skytree | 35.7101 139.8107 | viewpoint 4 1h30 views family indoor kids step-free | 2400 | Mo-Su 10:00-21:00 | = | Mount Fuji shows most often on clear winter days.
      Shibuya Sky | 35.6584 139.7022 | viewpoint 4 1h10 views kids evening step-free | 3000 | Mo-Su 10:00-22:30 | Shibuya Scramble Square | Sunset slots go quickly and wind can close the roof.
      Imperial Palace East Gardens / Tokyo Imperial Palace | 35.6865 139.757 | park 3 1h15 history nature kids step-free | 0 | Tu-Th,Sa,Su 09:00-16:00 | Tokyo Imperial Palace | The old castle's walls and keep foundation need no booking.
      Harajuku / Takeshita Street | 35.6712 139.705 | neighbourhood 3 1h15 shopping food kids afternoon step-free | 0 | | Takeshita Street | Follow the teen fashion street with the architecture of Omotesandō.
      Akihabara | 35.6997 139.7714 | neighbourhood 3 1h30 shopping family kids afternoon step-free | 0 | | = | Arcades and hobby shops mostly open from late morning.
      Golden Gai / Shinjuku Golden Gai | 35.694 139.7047 | neighbourhood 3 1h30 nightlife evening steps | 0 | | Shinjuku Golden Gai | The tiny bars often add a cover charge, posted at the door.
      Omoide Yokochō | 35.693 139.6995 | neighbourhood 3 1h food nightlife evening | 0 | | | Bring cash for skewers at the narrow counters.
      Ueno Zoo | 35.7165 139.7713 | zoo 2 2h30 family nature kids step-free | 600 | Tu-Su 09:30-17:00 | = | An inexpensive half day beside the Ueno museums.
      National Museum of Nature and Science | 35.7163 139.7765 | museum 3 2h science family indoor kids step-free | 630 | Tu-Su 09:00-17:00 | = | The dinosaurs are in the Global Gallery basement.
      Ghibli Museum / Studio Ghibli Museum | 35.6962 139.5704 | museum 3 2h15 art family indoor kids | 1000 | Mo,We-Su 10:00-18:00 | = | Tickets are sold only in advance and go within hours of release.
      Hamarikyū Gardens | 35.66 139.7634 | park 3 1h nature history kids | 300 | Mo-Su 09:00-17:00 | Hama-rikyū Gardens | Take matcha in the teahouse on the tidal pond.
      Yanaka | 35.7277 139.7657 | neighbourhood 3 1h30 history food shopping kids afternoon | 0 | | Yanaka, Tokyo | Low wooden streets and snack shops lie west of Nippori station.
      Ginza | 35.6712 139.765 | neighbourhood 3 1h15 shopping food afternoon step-free | 0 | | = | The main street is closed to cars on weekend afternoons.
      Tokyo Metropolitan Government Building | 35.6896 139.6921 | viewpoint 3 45m views indoor kids step-free | 0 | Mo-Su 09:30-21:30 | = | The free observatories close on occasional weekdays.
      Nezu Museum | 35.6622 139.7171 | museum 2 1h15 art nature indoor step-free | 1500 | Tu-Su 10:00-17:00 | = | Asian art with a hillside garden; it closes between exhibitions.
      Tokyo Tower | 35.6586 139.7454 | viewpoint 3 1h views family indoor kids step-free | 1500 | Mo-Su 09:00-22:30 | = | The classic view of the tower is from Zōjō-ji temple below.
      Tokyo Disneyland / Tokyo Disney / Tokyo Disney Resort / Disney | 35.6329 139.8804 | amusement 3 7h family kids morning step-free | 9400 | Mo-Su 09:00-21:00 | = | Tickets are sold online for a fixed date, and their price varies by day.
      Great Buddha of Kamakura / Kamakura / Kōtoku-in / Kamakura Daibutsu | 35.3168 139.5357 | religious 4 5h history art kids train:1h | 2600 | | Kōtoku-in | Add Hase-dera and the Hachiman shrine, joined by the little coastal railway.
      Tokyo DisneySea / DisneySea | 35.6267 139.8851 | amusement 4 8h family kids step-free morning | 9400 | Mo-Su 09:00-21:00 | = | Queue before opening and reserve rides in the app.
      teamLab Borderless | 35.6620 139.7434 | experience 3 2h30 art family indoor kids | 4200 | | | There is no map, and timed tickets sell out.
      Ryōgoku Kokugikan / Sumo Tournament / Grand Sumo | 35.6969 139.7933 | show 3 3h30 history indoor afternoon season:1,5,9 | 6000 | | Ryōgoku Kokugikan | Tournaments last fifteen days, and the top wrestlers appear from four.
      Ueno Park | 35.7140 139.7730 | park 3 1h nature history kids step-free | 0 | | = | The main avenue fills with picnics under the cherry blossom.

  jp-kawaguchiko:
    name: Kawaguchiko / Fujikawaguchiko / Fuji Five Lakes / Fujiyoshida / Lake Kawaguchiko / Kawaguchi-ko
    at: 35.5010 138.7660
    fame: 4
    summary: The lake town under Mount Fuji, which shows itself most often on cold mornings.
    themes: mountains nature hiking wellness
    nights: 2
    months: 4-5 7-12
    highs: 6 7 11 16 21 24 28 29 24 19 14 9
    rain: 60 55 105 105 125 160 180 175 265 230 75 50
    room: 170
    airports: HND NRT
    around: transit
    dishes: hōtō noodles, Yoshida udon, shingen mochi
    sights: |
      Mount Fuji / Mt Fuji / Fuji / Fujisan / Fujiyama / Mont Fuji / Monte Fuji / Fuji Fifth Station | 35.3945 138.7330 | nature 5 2h views nature kids morning bus:55m | 3000 | | | The bus climbs to 2,300 metres; winter snow may stop it lower down.
      Yoshida Trail to the Summit / Climb Mount Fuji / Mount Fuji climb / Yoshida Trail | 35.3606 138.7274 | hike 4 2d hiking adventure views strenuous season:7-9 | 22000 | | Mount Fuji | Reserve a hut and the trail pass; it closes around 10 September.
      Chūreitō Pagoda / Arakurayama Sengen Park | 35.5013 138.8014 | viewpoint 5 1h30 views architecture steps morning | 0 | | | About 400 steps lead to the view of pagoda and mountain.
      Lake Kawaguchi / Ōishi Park | 35.5230 138.7460 | park 4 1h30 views nature kids step-free morning | 0 | | Lake Kawaguchi | Flower beds on the north shore face Fuji across the water.
      Mount Fuji Panoramic Ropeway | 35.5040 138.7745 | viewpoint 3 1h15 views kids | 1000 | | | A three-minute ride rises above the lake's east shore.
      Oshino Hakkai | 35.4601 138.8325 | nature 3 1h15 nature views kids | 0 | | = | Eight clear ponds are fed by Fuji's snowmelt.
      Fuji-Q Highland | 35.4870 138.7805 | amusement 3 6h family adventure kids | 7000 | | = | Very large roller coasters run beneath the mountain.
      Saiko Iyashi no Sato | 35.5040 138.6620 | museum 3 1h30 history views kids | 500 | | | Rebuilt thatched houses hold craft workshops.
      Itchiku Kubota Art Museum | 35.5275 138.7600 | gallery 3 1h art indoor | 1500 | | = | Dyed kimono join up to form whole landscapes.
      Kitaguchi Hongū Fuji Sengen Shrine | 35.4710 138.7925 | religious 3 45m history nature | 0 | | | Pilgrims began the climb among these cedars.

  jp-nikko:
    name: Nikko / Nikkō
    at: 36.7500 139.6130
    fame: 3
    summary: Gilded shrines stand in cedar forest, below a lake and waterfalls.
    themes: history nature hiking
    nights: 2
    months: 4-11
    highs: 5 6 10 16 21 23 27 28 24 18 13 8
    rain: 50 55 110 145 175 230 320 350 330 210 85 50
    room: 130
    airports: HND NRT
    around: transit
    dishes: yuba, soba, shaved ice
    sights: |
      Nikkō Tōshō-gū / Toshogu / Toshogu Shrine | 36.7581 139.5989 | religious 5 2h history architecture art steps morning | 1600 | Mo-Su 09:00-16:00 | = | The first Tokugawa shogun's tomb lies above the carved gates.
      Kegon Falls | 36.7380 139.5020 | nature 4 1h nature views kids bus:45m | 3000 | | = | A lift descends to the foot of the 97-metre fall.
      Lake Chūzenji | 36.7400 139.4850 | nature 3 1h30 nature views kids | 0 | | = | The hairpin road up is jammed in late October.
      Taiyū-in | 36.7570 139.5935 | religious 4 1h history architecture steps | 550 | | | The third shogun's mausoleum is much quieter than his grandfather's.
      Rinnō-ji | 36.7548 139.6010 | religious 3 45m history art | 400 | | = | Three great gilded figures fill the main hall.
      Shinkyō Bridge | 36.7534 139.6040 | landmark 3 20m history views | 0 | | | The red bridge is best seen from the road beside it.
      Kanmangafuchi Abyss | 36.7490 139.5890 | nature 3 1h nature history kids | 0 | | | Red-capped statues line a short river gorge.
      Senjōgahara | 36.7780 139.4420 | hike 3 3h hiking nature bus:1h season:5-11 | 3500 | | = | Boardwalks cross a highland marsh between two waterfalls.
      Futarasan Shrine | 36.7585 139.5965 | religious 3 35m history nature | 300 | | = | Nikko's oldest shrine honours three sacred mountains.
      Tamozawa Imperial Villa | 36.7525 139.5910 | palace 3 1h architecture history indoor | 600 | Mo,We-Su 09:00-16:30 | = | The wooden summer residence has 106 rooms.
      Edo Wonderland | 36.7910 139.6975 | amusement 2 4h family history kids | 5800 | | | Ninja shows play in a mock period town.

  jp-koyasan:
    name: Koyasan / Mount Koya / Kōyasan / Koya-san / Koya / Mt Koya
    at: 34.2130 135.5880
    fame: 3
    summary: A mountain town of monasteries where guests sleep in temples and join morning prayers.
    themes: history mountains wellness hiking
    nights: 1
    months: 4-11
    highs: 3 5 9 15 20 23 27 28 24 18 12 6
    rain: 85 100 150 140 175 250 265 200 240 215 110 85
    room: 220
    airports: KIX
    around: transit
    dishes: shōjin ryōri, sesame tofu, kōya-dōfu
    sights: |
      Okunoin / Okunoin Cemetery | 34.2230 135.6057 | religious 5 2h15 history nature | 0 | | | A path through cedars and 200,000 graves ends at the founder's tomb.
      Danjō Garan | 34.2133 135.5797 | religious 4 1h history architecture | 500 | | | The vermilion pagoda holds a mandala of statues.
      Kongōbu-ji | 34.2141 135.5841 | religious 4 1h history art | 1000 | Mo-Su 08:30-17:00 | = | The head temple has painted screens and a vast rock garden.
      Reihōkan Museum | 34.2112 135.5808 | museum 3 1h art history indoor | 1300 | | | The monasteries' best sculpture is kept here.
      Kōyasan Daimon Gate | 34.2128 135.5730 | landmark 2 25m architecture views | 0 | | | The pilgrims' entrance faces the sunset.
      Kumano Kodō / Kumano Kodo Nakahechi / Nakahechi / Kumano Hongū Taisha | 33.8405 135.7735 | hike 3 4d hiking history nature strenuous season:3-11 | 65000 | | Kumano Hongū Taisha | The pilgrim trail lies half a day south; book village inns months ahead.
    stages: |
      Kumano Kodō | Takahara 33.795 135.530, Tsugizakura 33.828 135.634, Kumano Hongū Taisha 33.840 135.774, Kumano Nachi Taisha 33.669 135.890

  jp-nagano:
    name: Nagano
    at: 36.6450 138.1880
    fame: 3
    summary: A temple city that is the base for snow monkeys, castles and old post roads.
    themes: mountains history wildlife wellness skiing
    nights: 2
    months: 1-2 4-11
    highs: 4 5 10 17 23 26 30 31 26 20 13 7
    rain: 55 49 60 57 69 106 138 112 126 100 44 49
    room: 85
    airports: HND NRT
    around: transit
    dishes: Shinshū soba, oyaki, apples
    dayTrips: jp-matsumoto
    sights: |
      Jigokudani Monkey Park / Snow Monkey Park / Snow Monkeys / Jigokudani | 36.7327 138.4630 | nature 5 2h30 wildlife nature kids steps bus:45m | 5000 | Mo-Su 09:00-16:00 | = | Macaques bathe in cold weather, half an hour's walk from the bus.
      Zenkō-ji / Zenkoji | 36.6617 138.1877 | religious 5 1h30 history architecture morning | 600 | | = | Feel along the pitch-dark passage beneath the altar.
      Togakushi Shrine | 36.7656 138.0622 | hike 4 3h hiking history nature steps bus:1h season:5-11 | 3500 | | = | An avenue of old cedars leads to the upper shrine.
      Nakasendō Trail / Magome to Tsumago / Tsumago / Magome / Kiso Valley | 35.5770 137.5955 | hike 4 4h hiking history train:2h30 season:3-11 | 12000 | | Tsumago-juku | Eight kilometres of old highway join two wooden post towns.
      Obuse Hokusai Museum | 36.6940 138.3170 | gallery 2 1h30 art food indoor train:35m | 2600 | | | Hokusai's late paintings hang in a town known for chestnuts.
      Nozawa Onsen | 36.9220 138.4480 | ski 3 6h skiing wellness bus:1h15 season:12-4 | 18000 | | Nozawaonsen | Ski down to a village with thirteen public bathhouses.

  jp-hakuba:
    name: Hakuba / Hakuba Valley
    at: 36.7010 137.8450
    fame: 3
    summary: Ten ski areas line one valley beneath the steepest of the Japanese Alps.
    themes: skiing mountains hiking
    nights: 5
    months: 12-3 7-10
    highs: 1 3 7 14 21 24 28 29 24 18 12 4
    rain: 155 140 155 125 140 200 290 170 190 150 105 135
    room: 190
    airports: HND NRT
    around: transit
    dishes: soba, oyaki, Shinshū salmon
    stay: Happo, Wadano, Echoland
    sights: |
      Happo-One / Hakuba Happo-One | 36.7020 137.8300 | ski 5 6h skiing daily season:12-4 | 15000 | | Hakuba Happoone Winter Resort | The largest area has the long Olympic downhill course.
      Hakuba Goryu and Hakuba 47 | 36.6630 137.8300 | ski 4 6h skiing kids daily season:12-4 | 15000 | | | Two linked areas suit groups of mixed ability.
      Tsugaike Kōgen | 36.7500 137.8700 | ski 3 6h skiing kids season:12-4 | 14000 | | | Very wide, gentle slopes suit beginners.
      Happo Pond | 36.6945 137.7850 | hike 4 4h hiking views steps season:7-10 | 3500 | | | Lifts and a rocky ridge path lead to a reflecting tarn.
      Hakuba Iwatake Mountain Harbor | 36.7270 137.8400 | viewpoint 3 2h views kids | 2900 | | | A gondola reaches a terrace facing the three Hakuba peaks.
      Tateyama Kurobe Alpine Route / Kurobe Dam / Snow Wall | 36.5665 137.6620 | experience 4 6h views nature steps bus:1h15 season:4-11 | 16000 | | Kurobe Dam | Buses and cableways cross the range; snow walls stand until June.
      Hakuba Happo Onsen | 36.7005 137.8475 | spa 2 1h wellness indoor evening | 900 | | | The strongly alkaline baths are near the bus terminal.

  jp-sapporo:
    name: Sapporo
    at: 43.0610 141.3540
    fame: 3
    summary: Hokkaido's capital has seafood, February's snow festival and ski slopes at its edge.
    themes: food city skiing nature
    nights: 3
    months: 1-2 5-10
    highs: 0 0 5 12 18 22 25 26 23 16 9 2
    rain: 108 92 78 55 56 60 91 127 142 110 114 115
    room: 100
    airports: CTS
    around: transit
    dishes: miso ramen, soup curry, jingisukan, kaisendon
    eat: Susukino, Nijō Market, Tanukikōji
    sights: |
      Ōdōri Park | 43.0598 141.3470 | park 4 1h nature views kids step-free | 0 | | Odori Park | A long strip of park runs west from the TV tower.
      Otaru Canal / Otaru | 43.1990 141.0020 | neighbourhood 4 4h history food shopping kids train:40m | 1600 | | | Stone warehouses now hold glass shops and sushi counters.
      Sapporo Beer Museum | 43.0715 141.3690 | museum 3 1h15 history food indoor step-free | 0 | Tu-Su 11:00-18:00 | = | Follow the tasting with grilled lamb in the beer hall.
      Mount Moiwa | 43.0225 141.3222 | viewpoint 4 1h30 views kids evening step-free | 2100 | | = | Take the ropeway at dusk for the city lights.
      Susukino | 43.0555 141.3533 | neighbourhood 4 2h food nightlife evening | 0 | | = | Tiny ramen shops line an alley under the neon.
      Nijō Market | 43.0583 141.3585 | market 3 1h food morning | 0 | | | Have crab or salmon roe for breakfast.
      Hokkaidō Shrine | 43.0543 141.3078 | religious 3 1h history nature | 0 | | = | Cherry trees flower here in early May.
      Sapporo Teine | 43.0830 141.2020 | ski 3 6h skiing kids daily season:12-4 | 15000 | | = | The Olympic slopes look over the sea.
      Noboribetsu Hell Valley / Noboribetsu Onsen / Noboribetsu | 42.4975 141.1490 | spa 3 4h wellness nature bus:1h50 | 7500 | | | Walk round the steaming crater before a sulphur bath.
      Furano Lavender Fields / Farm Tomita / Furano | 43.4185 142.4270 | park 4 3h nature views kids tour:2h15 season:6-8 | 9000 | | Farm Tomita | The lavender peaks in mid-July.
      Shirogane Blue Pond / Biei Blue Pond / Biei | 43.4935 142.6140 | nature 3 3h nature views tour:2h30 | 9000 | | Blue Pond (Biei) | Dead larches stand in blue water, frozen and floodlit in winter.
      Moerenuma Park | 43.1225 141.4260 | park 3 2h art nature kids | 0 | | = | Isamu Noguchi shaped a former tip into geometric hills.
      Shiroi Koibito Park | 43.0888 141.2717 | experience 2 1h30 food family indoor kids | 800 | | | Watch Hokkaido's best-known biscuit being made.

  jp-niseko:
    name: Niseko / Hirafu / Niseko United
    at: 42.8590 140.7050
    fame: 3
    summary: Deep, dry powder falls almost daily in midwinter on four linked ski areas.
    themes: skiing mountains wellness adventure
    nights: 6
    months: 12-3 7-9
    highs: -2 -1 3 10 17 21 25 26 22 15 7 0
    rain: 185 130 100 70 75 60 100 150 135 130 185 220
    room: 300
    airports: CTS
    around: transit
    dishes: soup curry, ramen, hairy crab, jingisukan
    stay: Hirafu, Niseko Village, Annupuri
    sights: |
      Niseko Grand Hirafu / Grand Hirafu | 42.8640 140.6950 | ski 5 6h skiing daily season:12-4 | 19000 | | Niseko Mt. Resort Grand Hirafu | The main area keeps its lifts running after dark.
      Niseko Annupuri | 42.8500 140.6480 | ski 4 6h skiing kids daily season:12-4 | 16000 | | | Quieter, gentler pistes give access to off-piste bowls.
      Niseko Hanazono | 42.8930 140.6990 | ski 3 6h skiing kids season:12-4 | 19000 | | | Come for tree runs, terrain parks and children's lessons.
      Rusutsu Resort / Rusutsu | 42.7490 140.9030 | ski 4 6h skiing kids bus:50m season:12-3 | 24000 | | = | Three mountains of well-spaced trees have shorter queues.
      Mount Yōtei | 42.8270 140.8110 | hike 3 9h hiking views strenuous season:7-9 | 0 | | = | The cone is a climb of 1,500 metres with no water.
      Goshiki Onsen | 42.8740 140.6370 | spa 3 1h30 wellness nature afternoon | 1000 | | | Milky outdoor baths lie high on the back of the mountain.
      Shinsen-numa Marsh | 42.9050 140.5930 | hike 3 1h30 nature hiking kids season:6-10 | 0 | | | An easy boardwalk leads to a highland pond.
      Lake Tōya | 42.5680 140.8200 | nature 3 3h nature views kids car:1h | 0 | | Lake Tōya | A round caldera lake lies beside an active volcano.

  jp-naha:
    name: Naha / Okinawa Main Island / Okinawa Honto
    at: 26.2140 127.6830
    fame: 3
    summary: The old Ryukyu capital is the base for Okinawa's reefs, castles and war memorials.
    themes: beaches island history diving family
    nights: 4
    months: 3-4 7-11
    highs: 20 20 22 24 27 30 32 32 31 28 25 22
    rain: 102 115 143 161 245 284 188 240 275 179 119 110
    room: 95
    airports: OKA
    around: transit
    dishes: Okinawa soba, gōyā champurū, rafute, taco rice, sea grapes
    eat: Kokusai-dōri, Makishi, Sakaemachi
    sights: |
      Shuri Castle / Shurijo | 26.2170 127.7195 | palace 5 2h history architecture | 400 | | = | The royal palace is being rebuilt after a fire in 2019.
      Okinawa Churaumi Aquarium / Churaumi Aquarium | 26.6943 127.8779 | zoo 5 3h30 family wildlife indoor kids step-free bus:2h15 | 6500 | | = | A whale shark circles the main tank.
      Furuzamami Beach / Kerama Islands / Zamami | 26.2235 127.3090 | beach 5 5h beaches diving kids boat:1h season:4-10 | 8000 | | | Reserve the fast ferry; coral begins a few strokes from shore.
      Aharen Beach / Tokashiki | 26.1700 127.3450 | beach 4 5h beaches diving kids boat:1h season:4-10 | 6500 | | | A sheltered crescent lies a bus ride from Tokashiki's port.
      Naminoue Beach and Shrine | 26.2208 127.6715 | beach 2 1h30 beaches history kids | 0 | | Naminoue Shrine | The city's only beach lies below a clifftop shrine.
      Kokusai-dōri | 26.2155 127.6865 | neighbourhood 4 2h food shopping nightlife evening step-free | 0 | | | Turn off for Makishi market and the Tsuboya pottery lane.
      Okinawa Peace Memorial Park | 26.0950 127.7250 | museum 4 2h history step-free | 300 | | Cornerstone of Peace | Stone walls name over 240,000 dead of the 1945 battle.
      Okinawa World / Gyokusendō Cave | 26.1405 127.7490 | nature 3 2h30 nature family kids steps | 2000 | | | A long limestone cave runs under a craft village.
      Cape Maeda Blue Cave | 26.4440 127.7725 | experience 3 2h30 diving nature tour:1h | 7000 | | | Snorkel into a sea cave lit blue from below.
      Sēfa-utaki | 26.1730 127.8270 | religious 3 1h history nature steps | 300 | | Sefa-utaki | The kingdom's holiest place is a grove among rocks.
      Mihama American Village / American Village | 26.3165 127.7575 | neighbourhood 3 2h30 shopping beaches kids afternoon | 0 | | | Bright shops and diners adjoin Sunset Beach.
      Cape Manzamō | 26.5050 127.8505 | viewpoint 3 45m views nature step-free bus:1h30 | 3400 | | | The cliff is shaped like an elephant's trunk.
      Shikinaen | 26.2045 127.7150 | park 2 1h history nature steps | 400 | | Shikina-en | Ryukyu kings received Chinese envoys in this garden.

  jp-ishigaki:
    name: Ishigaki / Ishigaki Island / Yaeyama Islands / Ishigakijima
    at: 24.3400 124.1570
    fame: 2
    summary: Japan's far south has coral lagoons, manta rays and ferries to jungle islands.
    themes: beaches island diving nature
    nights: 4
    months: 4-10
    highs: 22 22 24 26 29 31 32 32 31 29 26 23
    rain: 135 125 135 145 190 210 140 250 260 210 140 155
    room: 120
    airports: ISG
    around: transit
    dishes: Yaeyama soba, Ishigaki beef, awamori
    sights: |
      Kabira Bay | 24.4530 124.1440 | nature 5 2h views nature kids | 1300 | | = | Swimming is banned, so see the coral from a glass-bottomed boat.
      Taketomi Island / Kondoi Beach | 24.3300 124.0860 | beach 5 5h beaches history kids boat:15m | 1800 | | Taketomi Island | Cycle sandy lanes between red-tiled houses to a shallow lagoon.
      Iriomote Island / Pinaisara Falls | 24.3830 123.8200 | experience 4 6h nature adventure hiking steps boat:50m | 16000 | | | Kayak through mangroves, then walk to the waterfall.
      Yonehara Beach | 24.4540 124.1860 | beach 4 3h beaches diving daily | 0 | | | The reef is close, but its edge has dangerous currents.
      Maesato Beach | 24.3350 124.1880 | beach 3 3h beaches kids daily | 0 | | | A netted swimming area lies close to town.
      Manta Scramble | 24.4800 124.1100 | boat 4 5h diving wildlife season:6-10 | 18000 | | | Manta rays gather at cleaning stations off the north coast.
      Hirakubozaki Lighthouse | 24.6095 124.3150 | viewpoint 3 45m views nature car:1h | 0 | | | The northern cape has reef on both sides.

  jp-fukuoka:
    name: Fukuoka / Hakata
    at: 33.5900 130.4080
    fame: 3
    summary: Kyushu's easy-going gateway is known for pork-bone ramen and night food stalls.
    themes: food city history
    nights: 2
    months: 3-5 10-11
    highs: 10 12 15 20 24 27 31 33 29 24 18 13
    rain: 74 70 104 118 134 250 299 210 175 95 91 68
    room: 105
    airports: FUK
    around: transit
    dishes: tonkotsu ramen, motsunabe, mentaiko, mizutaki
    eat: Nakasu, Tenjin, Daimyō
    stay: Hakata, Tenjin
    sights: |
      Nakasu Yatai / Fukuoka food stalls | 33.5903 130.4078 | market 5 1h30 food nightlife evening | 0 | | Nakasu | Stalls seating about eight open along the river at dusk.
      Dazaifu Tenmangū / Dazaifu | 33.5215 130.5348 | religious 5 2h30 history food kids train:35m | 1000 | | Dazaifu Tenmangū | Students pray for exam success among thousands of plum trees.
      Ōhori Park | 33.5860 130.3765 | park 4 1h30 nature kids step-free | 0 | | = | A lakeside path lies beside the castle ruins.
      Kushida Shrine | 33.5930 130.4105 | religious 3 35m history | 0 | | = | A towering festival float stands in the grounds.
      Nanzō-in | 33.6195 130.5730 | religious 3 1h15 history art steps | 500 | | Nanzo-in | The bronze reclining Buddha is 41 metres long.
      Canal City Hakata | 33.5897 130.4110 | market 2 1h15 shopping food indoor kids step-free | 0 | | = | The mall has fountain shows and a floor of ramen shops.
      Fukuoka Tower | 33.5933 130.3515 | viewpoint 3 1h views indoor kids step-free | 1000 | | = | The tower stands behind Momochi beach.
      Kumamoto Castle / Kumamoto | 32.8061 130.7058 | palace 4 3h history architecture step-free train:1h | 11500 | | = | A raised walkway shows the repairs since the 2016 earthquake.
      Sakurajima / Kagoshima | 31.5910 130.6320 | nature 3 4h nature views train:2h15 | 24000 | | Sakurajima | Take the bullet train and a short ferry to the smoking volcano.
      Sakurai Futamigaura / Itoshima | 33.6390 130.1965 | beach 3 2h30 beaches views afternoon bus:1h | 2400 | | | A white gate stands in the sea before two roped rocks.
      Yanagawa River Cruise | 33.1640 130.4100 | boat 3 2h30 history food kids train:1h | 3800 | | | Punts follow the old moats, and lunch is steamed eel.

  jp-beppu:
    name: Beppu / Beppu Onsen
    at: 33.2795 131.5010
    fame: 3
    summary: Steam rises from the streets of Japan's most productive hot-spring town.
    themes: wellness nature mountains
    nights: 2
    months: 10-5
    highs: 11 12 15 20 24 27 31 32 28 23 18 13
    rain: 50 64 99 120 134 314 261 166 255 145 73 47
    room: 130
    airports: OIT FUK
    around: transit
    dishes: jigoku-mushi, toriten, dango-jiru
    stay: Kannawa, Kitahama
    sights: |
      Hells of Beppu / Beppu Hells / Jigoku Meguri | 33.3165 131.4690 | nature 5 3h nature family kids | 2400 | Mo-Su 08:00-17:00 | | Seven coloured springs are for looking at, not bathing in.
      Kannawa Onsen | 33.3155 131.4770 | spa 4 2h wellness food afternoon | 1200 | | | Bathe, then cook your own meal over a steam vent.
      Takegawara Onsen | 33.2775 131.5060 | spa 4 1h wellness history indoor | 1500 | | | Attendants bury you in hot sand in a wooden bathhouse.
      Myōban Onsen | 33.3180 131.4530 | spa 3 1h30 wellness views | 800 | | | Milky baths stand among thatched mineral huts.
      Yufuin / Lake Kinrin | 33.2665 131.3690 | neighbourhood 4 3h wellness shopping nature bus:55m | 2200 | | | A street of cafés leads to a misty lake below Mount Yufu.
      Mount Aso / Aso / Nakadake Crater | 32.8845 131.0850 | nature 4 3h nature views tour:2h15 | 10000 | | Mount Aso | The crater closes whenever volcanic gas or activity rises.
      Takachiho Gorge | 32.7020 131.3010 | nature 4 2h30 nature views steps tour:2h30 | 13000 | | | Reserve a rowing boat to pass beneath the waterfall.
      Beppu Ropeway / Mount Tsurumi | 33.2780 131.4490 | viewpoint 3 1h30 views kids | 1800 | | = | The summit looks over the steaming town and its bay.
      Takasakiyama Monkey Park | 33.2580 131.5320 | zoo 2 1h15 wildlife kids steps | 520 | | | Wild macaques come down the hill to be fed.

  jp-nagasaki:
    name: Nagasaki
    at: 32.7460 129.8750
    fame: 3
    summary: A hilly port shaped by Dutch and Chinese traders and by the bomb of 1945.
    themes: history city food
    nights: 2
    months: 3-5 10-11
    highs: 11 12 15 20 24 27 30 32 29 24 19 13
    rain: 63 84 123 153 161 336 293 218 187 102 101 75
    room: 85
    airports: NGS
    around: transit
    dishes: champon, sara udon, castella, kakuni buns
    eat: Shinchi Chinatown, Shianbashi
    sights: |
      Nagasaki Atomic Bomb Museum | 32.7727 129.8645 | museum 5 1h30 history indoor step-free | 200 | Mo-Su 08:30-17:30 | = | The hypocentre is marked in the park just below.
      Nagasaki Peace Park | 32.7760 129.8636 | park 4 45m history step-free | 0 | | = | Monuments from many countries lead to the seated statue.
      Glover Garden | 32.7343 129.8692 | park 4 1h30 history architecture views | 1300 | | = | Escalators climb to the foreign merchants' villas.
      Dejima | 32.7435 129.8730 | museum 4 1h15 history kids step-free | 1100 | | = | The Dutch trading post has been rebuilt house by house.
      Hashima Island / Gunkanjima / Battleship Island | 32.6278 129.7383 | ruins 4 1h15 history boat:50m | 5000 | | = | Rough seas often prevent landing at the abandoned mining town.
      Mount Inasa | 32.7533 129.8495 | viewpoint 4 1h30 views evening kids | 1900 | | = | Ride the ropeway after dark for the harbour lights.
      Ōura Church | 32.7342 129.8702 | religious 3 40m history architecture steps | 1000 | | Basilica of the Twenty-Six Holy Martyrs of Japan (Nagasaki) | Hidden Christians revealed themselves here in 1865.
      Meganebashi / Spectacles Bridge | 32.7472 129.8801 | landmark 3 25m history | 0 | | Megane Bridge | Two stone arches and their reflections make the spectacles.
      Nagasaki Shinchi Chinatown | 32.7415 129.8755 | neighbourhood 3 1h food history step-free | 0 | | Nagasaki Chinatown | Lanterns fill the streets at the lunar new year.
      Sōfuku-ji | 32.7422 129.8835 | religious 2 35m history architecture steps | 300 | | Sōfuku-ji (Nagasaki) | Fujian merchants built this red Ming-style temple.

  jp-sendai:
    name: Sendai
    at: 38.2610 140.8780
    fame: 2
    summary: Tohoku's leafy capital is the base for Matsushima Bay and mountain temples.
    themes: city history food nature
    nights: 3
    months: 4-5 8-11
    highs: 6 7 10 16 20 23 27 28 25 20 14 8
    rain: 42 34 74 90 110 144 178 158 193 151 59 44
    room: 80
    airports: SDJ
    around: transit
    dishes: gyūtan, zunda mochi, oysters
    eat: Kokubunchō, Ichibanchō
    sights: |
      Matsushima Bay / Matsushima | 38.3695 141.0640 | boat 5 3h nature views kids train:40m | 2400 | | Matsushima | Boats thread between hundreds of pine-covered islets.
      Zuigan-ji / Zuiganji | 38.3722 141.0597 | religious 4 1h30 history art train:40m | 1900 | | Zuigan-ji | Matsushima's Zen temple has gilded screens and meditation caves.
      Zuihōden / Zuihoden | 38.2508 140.8658 | landmark 4 1h history architecture steps | 570 | | Zuihōden | Date Masamune's lacquered mausoleum stands among cedars.
      Sendai Castle / Aoba Castle | 38.2525 140.8560 | ruins 3 1h history views | 0 | | Aoba Castle | Stone ramparts look across the city.
      Ōsaki Hachimangū | 38.2725 140.8450 | religious 3 45m architecture history | 0 | | = | The black and gold shrine dates from 1607.
      Yamadera / Risshaku-ji | 38.3130 140.4345 | religious 5 3h views history steps train:1h | 2300 | | Yama-dera | A thousand steps climb to halls on a cliff.
      Hiraizumi Chūson-ji / Hiraizumi / Chusonji | 39.0015 141.1000 | religious 4 3h history art steps train:1h15 | 9500 | | Chūson-ji | The Golden Hall has survived since 1124.
      Ginzan Onsen | 38.5700 140.5305 | spa 4 3h wellness architecture tour:2h | 9000 | | = | Wooden inns face each other across a gaslit stream.
      Zaō Snow Monsters / Zao Onsen | 38.1490 140.4320 | nature 4 4h nature views bus:1h40 season:1-2 | 8500 | | | A ropeway climbs through firs encased in ice.

  jp-aomori:
    name: Aomori
    at: 40.8270 140.7380
    fame: 2
    summary: Honshu's northern port is known for lantern floats, apples and forest streams.
    themes: nature food history
    nights: 2
    months: 4-10
    highs: 2 3 7 14 19 22 26 28 25 18 11 5
    rain: 140 100 75 70 75 75 130 140 135 120 135 155
    room: 75
    airports: AOJ
    around: transit
    dishes: nokkedon, scallops, apple pie
    sights: |
      Nebuta Museum Wa Rasse | 40.8297 140.7360 | museum 5 1h30 art history indoor kids step-free | 620 | | | The August festival's glowing floats are shown all year.
      Sannai-Maruyama Site | 40.8113 140.6968 | ruins 4 2h history | 500 | | | Reconstructed houses mark a great Jōmon settlement.
      Aomori Museum of Art | 40.8073 140.7008 | gallery 4 2h art indoor step-free | 700 | | = | See Chagall's ballet backdrops and Nara's giant dog.
      Furukawa Fish Market | 40.8248 140.7365 | market 3 1h food indoor morning | 2200 | We-Mo 07:00-15:00 | | Build a seafood rice bowl from stall to stall.
      Hirosaki Castle / Hirosaki | 40.6075 140.4640 | palace 4 3h history nature train:45m | 1700 | | Hirosaki Castle | Cherry petals fill the moats in late April.
      Oirase Gorge / Oirase Stream / Lake Towada | 40.5200 140.9700 | hike 5 4h nature hiking bus:2h season:5-11 | 6000 | | | A level path follows mossy rapids to the lake.

  jp-nagoya:
    name: Nagoya
    at: 35.1700 136.9000
    fame: 3
    summary: The car-making city has Ghibli Park, railway museums and its own cooking.
    themes: city food family history
    nights: 2
    months: 3-5 10-11
    highs: 9 11 15 20 25 28 31 33 29 23 17 12
    rain: 51 65 116 128 150 187 211 140 232 165 79 57
    room: 85
    airports: NGO
    around: transit
    dishes: hitsumabushi, miso katsu, tebasaki, kishimen
    eat: Sakae, Ōsu
    stay: Nagoya Station, Sakae
    sights: |
      Nagoya Castle | 35.1855 136.8990 | palace 5 2h history art | 500 | Mo-Su 09:00-16:30 | = | The keep is shut, but the gilded palace is open.
      Ghibli Park | 35.1750 137.0890 | amusement 5 6h family art kids | 7300 | We-Mo 10:00-17:00 | = | Dated tickets go on sale two months ahead.
      Atsuta Shrine / Atsuta Jingu | 35.1273 136.9087 | religious 4 1h history | 0 | | Atsuta Shrine | Old camphor trees shelter the shrine of the imperial sword.
      Toyota Commemorative Museum / Toyota Museum of Industry and Technology | 35.1825 136.8760 | museum 4 2h30 science history indoor kids step-free | 1000 | Tu-Su 09:30-17:00 | Toyota Commemorative Museum of Industry and Technology | Working machines trace the path from looms to cars.
      SCMaglev and Railway Park | 35.0490 136.8510 | museum 4 2h30 science family indoor kids step-free | 1200 | We-Mo 10:00-17:30 | = | Walk through generations of bullet trains.
      Ōsu Kannon / Osu Shopping Street | 35.1597 136.8994 | neighbourhood 3 2h shopping food | 0 | | Ōsu Kannon | Arcades of snacks and vintage clothes adjoin the temple.
      Tokugawa Art Museum | 35.1838 136.9332 | museum 3 1h30 art history indoor | 1600 | Tu-Su 10:00-17:00 | = | The Owari lords' armour and tea wares are kept here.
      Inuyama Castle | 35.3883 136.9392 | palace 4 2h30 history views steps train:35m | 2300 | | = | An original wooden keep overlooks the Kiso River.
      Ise Grand Shrine / Ise Jingu | 34.4550 136.7258 | religious 4 4h history architecture train:1h40 | 7000 | | Ise Shrine | Shinto's holiest shrine is rebuilt every twenty years.

  jp-yakushima:
    name: Yakushima / Yakushima Island
    at: 30.4250 130.5700
    fame: 2
    summary: Ancient cedars and moss cover Japan's wettest island.
    themes: hiking nature island
    nights: 3
    months: 3-5 7-11
    highs: 15 16 18 22 25 27 31 31 29 25 21 17
    rain: 295 290 385 405 445 860 360 255 450 310 310 280
    room: 110
    airports: KUM
    around: car
    dishes: flying fish, mackerel sashimi, tankan oranges
    stay: Miyanoura, Anbō
    sights: |
      Jōmon Sugi / Jomon Sugi | 30.3613 130.5320 | hike 5 9h hiking nature strenuous season:3-11 | 3000 | | Jōmon Sugi | Start before dawn for the 22-kilometre walk to the oldest cedar.
      Shiratani Unsuikyō / Shiratani Unsuikyo / Mononoke Forest | 30.380 130.574 | hike 5 4h30 hiking nature steps | 800 | | | The mossy ravine inspired the forest of Princess Mononoke.
      Yakusugi Land | 30.305 130.575 | nature 4 2h30 nature hiking steps kids | 800 | | | Boardwalks give the easiest look at thousand-year-old cedars.
      Ōko Falls / Oko-no-taki | 30.299 130.414 | nature 3 45m nature | 0 | | | A short path ends in the spray.
      Senpiro Falls | 30.258 130.583 | viewpoint 3 45m nature views | 0 | | | The river drops beside a huge granite slab.
      Nagata Inakahama Beach | 30.409 130.434 | beach 3 1h30 beaches wildlife | 0 | | | Loggerhead turtles nest here from May to July.
      Hirauchi Seaside Onsen | 30.230 130.517 | spa 3 1h wellness steps | 300 | | | The hot rock pools appear only around low tide.

  jp-miyakojima:
    name: Miyakojima / Miyako Island / Miyako-jima / Miyako Islands
    at: 24.8050 125.2810
    fame: 2
    summary: Long bridges join flat coral islands with Japan's whitest beaches.
    themes: beaches island diving romance
    nights: 4
    months: 4-10
    highs: 21 21 23 25 28 30 32 31 30 28 25 22
    rain: 140 120 140 150 220 195 150 255 260 160 140 145
    room: 130
    airports: MMY SHI
    around: car
    dishes: Miyako soba, sea grapes, mango
    sights: |
      Yonaha Maehama Beach / Maehama Beach | 24.735 125.263 | beach 5 4h beaches kids daily | 0 | | | Seven kilometres of white sand face Kurima Island.
      Sunayama Beach | 24.839 125.281 | beach 4 2h beaches steps | 0 | | | Cross a dune to a cove with a rock arch.
      Aragusuku Beach | 24.760 125.425 | beach 4 3h beaches diving kids | 0 | | | Turtles feed in the shallows near high tide.
      Irabu Bridge | 24.797 125.240 | viewpoint 4 45m views | 0 | | | The free bridge crosses 3.5 kilometres of lagoon.
      Cape Higashi-Hennazaki | 24.719 125.468 | viewpoint 4 1h views nature | 0 | | | A lighthouse ends a narrow spit between two seas.
      Tōriike / Toriike Ponds | 24.823 125.137 | nature 3 45m nature views | 0 | | | Two deep pools connect underground with the sea.
      Yabiji Reef | 25.000 125.280 | boat 4 3h diving nature boat:30m season:4-10 | 12000 | | | Boats take snorkellers to a vast offshore reef.

  jp-matsumoto:
    name: Matsumoto
    at: 36.2330 137.9690
    fame: 3
    summary: A black castle and old storehouses stand at the foot of the Alps.
    themes: history mountains hiking art
    nights: 2
    months: 4-11
    highs: 5 7 11 18 24 26 30 31 26 20 14 8
    rain: 40 39 78 81 95 115 131 102 148 128 56 33
    room: 90
    airports: MMJ HND NGO
    around: transit
    dishes: Shinshū soba, sanzoku-yaki, oyaki
    sights: |
      Matsumoto Castle / Crow Castle | 36.2386 137.9689 | palace 5 2h history architecture steps | 1300 | Mo-Su 08:30-17:00 | = | Very steep stairs climb the original wooden keep.
      Matsumoto Nakamachi Street | 36.2335 137.9720 | neighbourhood 4 1h shopping architecture food | 0 | | | White storehouses hold craft shops and cafés.
      Nawate Street | 36.2347 137.9710 | neighbourhood 3 45m shopping food kids | 0 | | | Frog statues guard a riverside lane of stalls.
      Matsumoto City Museum of Art | 36.2315 137.9765 | gallery 4 1h30 art indoor step-free | 800 | Tu-Su 09:00-17:00 | | Yayoi Kusama's home town shows her dots and mirrors.
      Kaichi School | 36.2430 137.9683 | museum 3 45m history architecture | 700 | | = | The school of 1876 mixes Western and Japanese ornament.
      Daiō Wasabi Farm | 36.3385 137.9100 | experience 3 2h food nature train:40m | 700 | | | Spring water runs through gravel beds of wasabi.

  jp-hakodate:
    name: Hakodate
    at: 41.7720 140.7270
    fame: 2
    summary: Hokkaido's old treaty port has a famous night view and morning market.
    themes: food history city
    nights: 2
    months: 4-10
    highs: 1 2 6 12 17 20 24 26 24 17 10 3
    rain: 77 65 64 72 89 80 124 157 151 106 111 95
    room: 85
    airports: HKD
    around: transit
    dishes: squid sashimi, shio ramen, kaisendon
    sights: |
      Mount Hakodate | 41.7594 140.7044 | viewpoint 5 1h30 views night | 1800 | | = | The ropeway climbs above lights pinched between two bays.
      Goryōkaku / Goryokaku | 41.7969 140.7569 | landmark 5 2h history views step-free | 1200 | | Goryōkaku | See the fort's star shape from the tower.
      Hakodate Morning Market | 41.7725 140.7255 | market 4 1h30 food morning | 0 | Mo-Su 06:00-14:00 | | Breakfast on crab and sea urchin over rice.
      Hakodate Motomachi | 41.7635 140.7115 | neighbourhood 4 2h architecture history | 0 | | | Churches and consulates line steep streets above the harbour.
      Kanemori Red Brick Warehouses | 41.7665 140.7170 | neighbourhood 3 1h shopping food step-free | 0 | | | Quayside warehouses now hold shops and a beer hall.
      Ōnuma Park / Onuma Park | 41.9850 140.6720 | nature 3 3h nature views kids train:40m | 1600 | | | Footbridges link islets below the Komagatake volcano.

  jp-kinosaki-onsen:
    name: Kinosaki Onsen / Kinosaki
    at: 35.6255 134.8090
    fame: 2
    summary: Guests walk in robes between public baths along a willow-lined canal.
    themes: wellness romance food
    nights: 1
    months: 10-5
    highs: 7 8 13 20 25 27 31 33 28 22 17 10
    rain: 235 180 145 105 120 145 190 150 240 170 160 225
    room: 260
    airports: KIX ITM
    around: transit
    dishes: snow crab, Tajima beef, onsen eggs
    sights: |
      Kinosaki Bathhouses / Goshono-yu | 35.6260 134.8075 | spa 5 3h wellness evening | 1500 | | | One pass covers the public baths, and tattoos are allowed.
      Kinosaki Canal | 35.6258 134.8115 | neighbourhood 4 1h architecture shopping | 0 | | | Stone bridges cross between wooden inns.
      Kinosaki Ropeway and Onsen-ji | 35.6240 134.8000 | viewpoint 4 1h30 views history steps | 1200 | | | Stop halfway at the springs' guardian temple.
      Genbudō Caves | 35.5880 134.8045 | nature 3 1h nature steps | 500 | | | Old quarries expose curved basalt columns.
      Takeno Beach | 35.6610 134.7630 | beach 3 3h beaches kids season:7-8 | 0 | | | A clear, shallow bay lies one train stop away.

areas:
  kansai:
    name: Kansai
    months: 3-5 10-11
    stops: jp-kyoto jp-osaka jp-nara jp-koyasan jp-kinosaki-onsen

  golden-route:
    name: Golden Route / Japan Golden Route
    route: jp-tokyo jp-hakone jp-kyoto jp-osaka
    by: train

  hokkaido:
    name: Hokkaido / Hokkaidō
    months: 12-3 6-9
    stops: jp-sapporo jp-niseko jp-hakodate

  okinawa:
    name: Okinawa / Ryukyu Islands
    months: 4-10
    stops: jp-naha jp-ishigaki jp-miyakojima

  kyushu:
    name: Kyushu / Kyūshū
    stops: jp-fukuoka jp-beppu jp-nagasaki jp-yakushima

  japanese-alps:
    name: Japanese Alps / Japan Alps / Japanische Alpen / Alpes japonaises
    stops: jp-takayama jp-nagano jp-hakuba jp-kanazawa jp-matsumoto

  tohoku:
    name: Tohoku / Tōhoku
    stops: jp-sendai jp-aomori

links: |
  jp-tokyo jp-kyoto | train 2h15 | 82
  jp-tokyo jp-osaka | train 2h30 | 85
  jp-tokyo jp-hiroshima | train 3h55 | 115
  jp-tokyo jp-hakone | train 1h30 | 15
  jp-tokyo jp-kanazawa | train 2h30 | 83
  jp-tokyo jp-nagano | train 1h25 | 48
  jp-tokyo jp-takayama | train 4h20 | 88
  jp-tokyo jp-nikko | train 1h55 | 18
  jp-tokyo jp-kawaguchiko | bus 1h50 | 13
  jp-tokyo jp-kawaguchiko | train 2h | 24
  jp-tokyo jp-hakuba | bus 5h15 | 40
  jp-tokyo jp-fukuoka | train 5h | 135
  jp-tokyo jp-sapporo | train 8h | 165
  jp-hakone jp-kawaguchiko | bus 2h20 | 16
  jp-hakone jp-kyoto | train 2h45 | 74
  jp-hakone jp-osaka | train 3h | 78
  jp-kawaguchiko jp-kyoto | train 4h | 80
  jp-kyoto jp-osaka | train 30m | 4
  jp-kyoto jp-nara | train 45m | 5
  jp-osaka jp-nara | train 40m | 4
  jp-osaka jp-koyasan | train 2h | 14
  jp-kyoto jp-koyasan | train 3h10 | 20
  jp-nara jp-koyasan | train 3h | 15
  jp-osaka jp-hiroshima | train 1h30 | 62
  jp-kyoto jp-hiroshima | train 1h40 | 67
  jp-kyoto jp-kanazawa | train 2h | 45
  jp-osaka jp-kanazawa | train 2h30 | 55
  jp-kyoto jp-takayama | train 3h20 | 62
  jp-kanazawa jp-takayama | bus 2h15 | 24
  jp-kanazawa jp-nagano | train 1h10 | 52
  jp-nagano jp-takayama | train 3h | 58
  jp-nagano jp-hakuba | bus 1h15 | 20
  jp-sapporo jp-niseko | bus 3h | 30 | 12-3
  jp-sapporo jp-niseko | train 2h30 | 13
  jp-hiroshima jp-fukuoka | train 1h05 | 54
  jp-osaka jp-fukuoka | train 2h30 | 92
  jp-fukuoka jp-beppu | train 2h | 38
  jp-fukuoka jp-nagasaki | train 1h35 | 37
  jp-beppu jp-nagasaki | train 3h50 | 70
  jp-osaka jp-beppu | night-ferry 12h | 80
  jp-fukuoka kr-busan | ferry 6h | 75
  jp-tokyo jp-sendai | train 1h35 | 68
  jp-sendai jp-aomori | train 1h55 | 68
  jp-tokyo jp-aomori | train 3h25 | 105
  jp-aomori jp-hakodate | train 1h45 | 50
  jp-sendai jp-hakodate | train 3h10 | 108
  jp-tokyo jp-hakodate | train 4h40 | 140
  jp-hakodate jp-sapporo | train 3h50 | 58
  jp-tokyo jp-nagoya | train 1h40 | 67
  jp-nagoya jp-kyoto | train 35m | 35
  jp-nagoya jp-osaka | train 50m | 40
  jp-nagoya jp-takayama | train 2h25 | 36
  jp-nagoya jp-matsumoto | train 2h05 | 36
  jp-tokyo jp-matsumoto | train 2h40 | 39
  jp-matsumoto jp-nagano | train 55m | 17
  jp-matsumoto jp-takayama | bus 2h30 | 25
  jp-kyoto jp-kinosaki-onsen | train 2h25 | 30
  jp-osaka jp-kinosaki-onsen | train 2h45 | 36
