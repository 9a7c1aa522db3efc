name: Bangkok
countryCode: TH
lat: 13.7440
lon: 100.5100
size: major
summary: Gilded temples and street food in constant heat; boats and trains beat the traffic.
goodMonths: [1, 2, 11, 12]
idealNights: 3
currency: THB
sights:
  - name: Grand Palace
    aliases: [Wat Phra Kaew, Emerald Buddha]
    lat: 13.7505
    lon: 100.4920
    kind: palace
    interests: [history, architecture, art]
    rank: 5
    minutes: 150
    indoor: false
    children: false
    ticket: 500
    hours: 'Mo-Su 08:30-15:30'
    bestTime: morning
    note: Cover shoulders and legs, and ignore anyone outside who says it is closed.
  - name: Wat Pho
    aliases: [Reclining Buddha]
    lat: 13.7465
    lon: 100.4930
    kind: religious
    interests: [history, art]
    rank: 5
    minutes: 80
    indoor: false
    children: true
    ticket: 300
    hours: 'Mo-Su 08:00-18:30'
    note: The temple's massage school takes walk-in customers.
  - name: Wat Arun
    lat: 13.7437
    lon: 100.4889
    kind: religious
    interests: [architecture, views]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 200
    hours: 'Mo-Su 08:00-18:00'
    note: Cross by ferry from the pier near Wat Pho.
  - name: Chatuchak Weekend Market
    aliases: [Chatuchak]
    lat: 13.7999
    lon: 100.5505
    kind: market
    interests: [shopping, food]
    rank: 4
    minutes: 165
    indoor: false
    children: false
    ticket: 0
    hours: 'Sa,Su 09:00-18:00'
    bestTime: morning
    note: Buy when you see it, as you may not find the stall again.
  - name: Yaowarat
    aliases: [Chinatown]
    lat: 13.7405
    lon: 100.5095
    kind: neighbourhood
    interests: [food, nightlife]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 0
    bestTime: evening
    note: Street kitchens open at dusk, with fewer on Mondays.
  - name: Jim Thompson House
    lat: 13.7492
    lon: 100.5283
    kind: museum
    interests: [art, architecture]
    rank: 4
    minutes: 70
    indoor: true
    children: false
    ticket: 250
    hours: 'Mo-Su 10:00-17:00'
    note: The teak houses are seen on a short guided tour.
  - name: Golden Mount
    aliases: [Wat Saket]
    lat: 13.7538
    lon: 100.5066
    kind: religious
    interests: [views, history]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 07:00-19:00'
    note: Some 340 shallow steps circle the hill.
  - name: Thonburi Canal Tour
    lat: 13.7455
    lon: 100.4905
    kind: experience
    interests: [views, family]
    rank: 4
    minutes: 100
    indoor: false
    children: true
    ticket: 800
    note: Agree the price for the whole longtail boat before boarding.
  - name: Lumphini Park
    lat: 13.7314
    lon: 100.5414
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 05:00-21:00'
    note: Large monitor lizards live around the lakes.
  - name: Wat Traimit
    aliases: [Golden Buddha]
    lat: 13.7377
    lon: 100.5136
    kind: religious
    interests: [history, art]
    rank: 3
    minutes: 35
    indoor: true
    children: false
    ticket: 100
    hours: 'Mo-Su 08:00-17:00'
    note: The solid gold image weighs over five tonnes.
  - name: Pak Khlong Talat
    aliases: [Flower Market]
    lat: 13.7417
    lon: 100.4963
    kind: market
    interests: [shopping]
    rank: 3
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    note: The flower trade runs around the clock.
  - name: Mahanakhon SkyWalk
    lat: 13.7234
    lon: 100.5283
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 75
    indoor: false
    children: true
    ticket: 1080
    hours: 'Mo-Su 10:00-19:00'
    bestTime: evening
    note: The glass-floored roof closes in rain.
  - name: Bangkok National Museum
    lat: 13.7576
    lon: 100.4923
    kind: museum
    interests: [history, art]
    rank: 3
    minutes: 110
    indoor: true
    children: false
    ticket: 240
    hours: 'We-Su 09:00-16:00'
    note: Do not miss the royal funeral chariots.
  - name: Khao San Road
    lat: 13.7589
    lon: 100.4973
    kind: neighbourhood
    interests: [nightlife]
    rank: 2
    minutes: 80
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Soi Rambuttri next door is a quieter version.
  - name: ICONSIAM
    lat: 13.7266
    lon: 100.5103
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 90
    indoor: true
    children: true
    ticket: 0
    hours: 'Mo-Su 10:00-22:00'
    note: The riverside mall has a regional food market on its ground floor.
  - name: SEA LIFE Bangkok
    lat: 13.7462
    lon: 100.5350
    kind: zoo
    interests: [family, nature]
    rank: 2
    minutes: 100
    indoor: true
    children: true
    ticket: 1100
    hours: 'Mo-Su 10:00-20:00'
    note: An air-conditioned break beneath Siam Paragon.
  - name: Wat Benchamabophit
    aliases: [Marble Temple]
    lat: 13.7666
    lon: 100.5141
    kind: religious
    interests: [architecture]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 100
    hours: 'Mo-Su 08:30-17:00'
    note: A calm temple faced in Italian marble.
  - name: Talat Noi
    lat: 13.7335
    lon: 100.5130
    kind: neighbourhood
    interests: [history, art, food]
    rank: 2
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    note: Murals and cafés sit among engine workshops.
  - name: Museum Siam
    lat: 13.7442
    lon: 100.4941
    kind: museum
    interests: [history, family]
    rank: 2
    minutes: 80
    indoor: true
    children: true
    ticket: 100
    hours: 'Tu-Su 10:00-18:00'
    note: Playful exhibits ask what it means to be Thai.
  - name: Asiatique
    lat: 13.7045
    lon: 100.5030
    kind: market
    interests: [shopping, food, family]
    rank: 2
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 16:00-23:00'
    bestTime: evening
    note: Take the shuttle boat from Sathorn pier.
