name: Kyoto
countryCode: JP
lat: 35.0037
lon: 135.7688
size: major
summary: Temples and gardens ring the old capital; start early and take one side of the city each day.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 4
currency: JPY
dayTrips: [jp-nara, jp-osaka]
sights:
  - name: Fushimi Inari Shrine
    aliases: [Fushimi Inari, Fushimi Inari Taisha]
    lat: 34.9671
    lon: 135.7727
    kind: religious
    interests: [history, hiking, views]
    rank: 5
    minutes: 135
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The gates never close, and crowds thin as you climb.
  - name: Kinkaku-ji
    aliases: [Golden Pavilion, Kinkakuji]
    lat: 35.0394
    lon: 135.7292
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 500
    hours: 'Mo-Su 09:00-17:00'
    note: A one-way path circles the pond; the pavilion is seen from outside.
  - name: Kiyomizu-dera
    lat: 34.9949
    lon: 135.7850
    kind: religious
    interests: [history, architecture, views]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 500
    hours: 'Mo-Su 06:00-18:00'
    bestTime: morning
    note: Arrive before eight to have room on the wooden stage.
  - name: Arashiyama Bamboo Grove
    aliases: [Arashiyama, Bamboo Forest]
    lat: 35.0170
    lon: 135.6719
    kind: nature
    interests: [nature]
    rank: 4
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: The path is short and only quiet early.
  - name: Gion
    lat: 35.0030
    lon: 135.7750
    kind: neighbourhood
    interests: [history, architecture]
    rank: 4
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Keep out of private alleys and do not photograph geiko without consent.
  - name: Nijō Castle
    lat: 35.0142
    lon: 135.7482
    kind: palace
    interests: [history, architecture, art]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 1300
    hours: 'Mo-Su 08:45-17:00'
    note: Last entry is an hour before closing, and the palace shuts on some Tuesdays.
  - name: Nishiki Market
    lat: 35.0050
    lon: 135.7649
    kind: market
    interests: [food, shopping]
    rank: 4
    minutes: 60
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-17:30'
    note: Eat at the stall rather than while walking.
  - name: Ginkaku-ji
    aliases: [Silver Pavilion]
    lat: 35.0270
    lon: 135.7982
    kind: religious
    interests: [history, nature]
    rank: 4
    minutes: 55
    indoor: false
    children: true
    ticket: 1000
    hours: 'Mo-Su 09:00-16:30'
    note: The raked sand and moss garden are the reason to come.
  - name: Philosopher's Path
    lat: 35.0215
    lon: 135.7943
    kind: park
    interests: [nature, hiking]
    rank: 3
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: This canal walk leads from Ginkaku-ji towards Nanzen-ji.
  - name: Ryōan-ji
    lat: 35.0345
    lon: 135.7183
    kind: religious
    interests: [history, art]
    rank: 3
    minutes: 50
    indoor: false
    children: false
    ticket: 600
    hours: 'Mo-Su 08:30-16:30'
    note: The rock garden is a 20-minute walk from Kinkaku-ji.
  - name: Tenryū-ji
    lat: 35.0158
    lon: 135.6738
    kind: religious
    interests: [history, nature]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 500
    hours: 'Mo-Su 08:30-17:00'
    note: The garden's north gate opens onto the bamboo grove.
  - name: Sanjūsangen-dō
    lat: 34.9879
    lon: 135.7717
    kind: religious
    interests: [art, history]
    rank: 4
    minutes: 45
    indoor: true
    children: true
    ticket: 600
    hours: 'Mo-Su 09:00-16:00'
    note: One long hall holds 1,001 gilded statues.
  - name: Nanzen-ji
    lat: 35.0113
    lon: 135.7937
    kind: religious
    interests: [history, architecture]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 08:40-16:30'
    note: The grounds and brick aqueduct are free; the gate and garden are ticketed.
  - name: Sannenzaka and Ninenzaka
    aliases: [Higashiyama]
    lat: 34.9975
    lon: 135.7810
    kind: neighbourhood
    interests: [history, shopping]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: These stepped lanes are the natural way down from Kiyomizu-dera.
  - name: Pontochō
    lat: 35.0060
    lon: 135.7710
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Restaurants add river terraces from May to September.
  - name: Iwatayama Monkey Park
    lat: 35.0114
    lon: 135.6766
    kind: zoo
    interests: [family, nature, views]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 800
    hours: 'Mo-Su 09:00-16:00'
    note: Expect a 20-minute climb to the macaques.
  - name: Kyoto Railway Museum
    lat: 34.9871
    lon: 135.7425
    kind: museum
    interests: [family, science]
    rank: 3
    minutes: 150
    indoor: true
    children: true
    ticket: 1500
    hours: 'Mo,Tu,Th-Su 10:00-17:00'
    note: Steam engines and bullet trains fill a hall and a roundhouse.
  - name: Kyoto Imperial Palace
    lat: 35.0254
    lon: 135.7621
    kind: palace
    interests: [history, architecture]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    hours: 'Tu-Su 09:00-16:00'
    note: A free outdoor route passes the ceremonial halls.
  - name: Yasaka Shrine
    lat: 35.0037
    lon: 135.7785
    kind: religious
    interests: [history]
    rank: 3
    minutes: 30
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Lanterns light the dance stage after dark.
  - name: Tōfuku-ji
    lat: 34.9767
    lon: 135.7738
    kind: religious
    interests: [nature, architecture]
    rank: 3
    minutes: 60
    indoor: false
    children: false
    ticket: 1000
    hours: 'Mo-Su 09:00-16:00'
    note: The maple valley is packed in late November.
  - name: Kyoto International Manga Museum
    lat: 35.0119
    lon: 135.7594
    kind: museum
    interests: [art, family]
    rank: 2
    minutes: 75
    indoor: true
    children: true
    ticket: 1200
    hours: 'Mo,Tu,Th-Su 10:00-17:00'
    note: More reading library than exhibition, with some translated volumes.
