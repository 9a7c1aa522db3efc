name: Auckland
countryCode: NZ
lat: -36.8470
lon: 174.7650
size: small
summary: A city of volcanic cones between two harbours, with islands a short ferry ride away.
goodMonths: [1, 2, 3, 4, 11, 12]
idealNights: 2
currency: NZD
sights:
  - name: Auckland War Memorial Museum
    aliases: [Auckland Museum]
    lat: -36.8604
    lon: 174.7778
    kind: museum
    interests: [history, family]
    rank: 5
    minutes: 135
    indoor: true
    children: true
    ticket: 32
    hours: 'Mo-Su 10:00-17:00'
    note: Check which Māori and Pacific galleries are open before going.
  - name: Sky Tower
    lat: -36.8485
    lon: 174.7622
    kind: viewpoint
    interests: [views]
    rank: 4
    minutes: 65
    indoor: true
    children: true
    ticket: 45
    hours: 'Mo-Su 09:30-18:00'
    note: Glass floor panels look straight down.
  - name: Waiheke Island
    lat: -36.7830
    lon: 175.0100
    kind: experience
    interests: [food, beaches, nature]
    rank: 5
    minutes: 330
    indoor: false
    children: false
    ticket: 60
    bestTime: morning
    note: The ferry takes 40 minutes; book vineyard lunches ahead.
  - name: Mount Eden
    aliases: [Maungawhau]
    lat: -36.8775
    lon: 174.7643
    kind: viewpoint
    interests: [views, hiking]
    rank: 4
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Stay on the boardwalk, as the crater is sacred.
  - name: Rangitoto Island
    lat: -36.7870
    lon: 174.8600
    kind: nature
    interests: [hiking, views, nature]
    rank: 4
    minutes: 270
    indoor: false
    children: false
    ticket: 58
    bestTime: morning
    note: Carry water and food, and do not miss the last ferry.
  - name: Auckland Art Gallery
    lat: -36.8514
    lon: 174.7663
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-17:00'
    note: The Māori portraits are the best-known works.
  - name: Devonport
    lat: -36.8310
    lon: 174.7970
    kind: neighbourhood
    interests: [views, history]
    rank: 3
    minutes: 120
    indoor: false
    children: true
    ticket: 0
    note: A 12-minute ferry leads to villas and old gun tunnels.
  - name: Viaduct Harbour and Wynyard Quarter
    lat: -36.8415
    lon: 174.7590
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 3
    minutes: 80
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: A lifting footbridge links the waterfront restaurants.
  - name: Auckland Zoo
    lat: -36.8640
    lon: 174.7197
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 165
    indoor: false
    children: true
    ticket: 30
    hours: 'Mo-Su 09:30-16:30'
    note: The night house is a good chance to see a kiwi.
