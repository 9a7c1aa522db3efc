name: Berlin
countryCode: DE
lat: 52.5200
lon: 13.3950
size: major
summary: Twentieth-century history, major museums and late nights across a spread-out city; shops shut on Sundays.
goodMonths: [5, 6, 7, 8, 9]
idealNights: 4
currency: EUR
sights:
  - name: Brandenburg Gate
    aliases: [Brandenburger Tor]
    lat: 52.5163
    lon: 13.3777
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 25
    indoor: false
    children: true
    ticket: 0
    note: The Reichstag and the Holocaust memorial are each five minutes away.
  - name: Reichstag Dome
    aliases: [Reichstag]
    lat: 52.5186
    lon: 13.3762
    kind: landmark
    interests: [history, architecture, views]
    rank: 5
    minutes: 75
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-22:00'
    note: Register online beforehand and bring photo ID.
  - name: Neues Museum
    aliases: [Museum Island]
    lat: 52.5202
    lon: 13.3977
    kind: museum
    interests: [history, art]
    rank: 5
    minutes: 120
    indoor: true
    children: false
    ticket: 14
    hours: 'Tu-Su 10:00-18:00'
    note: Nefertiti is here; a day pass adds the other island museums.
  - name: Memorial to the Murdered Jews of Europe
    aliases: [Holocaust Memorial]
    lat: 52.5139
    lon: 13.3787
    kind: landmark
    interests: [history]
    rank: 4
    minutes: 45
    indoor: false
    children: false
    ticket: 0
    note: The field is always open; the exhibition beneath closes on Mondays.
  - name: Berlin Wall Memorial
    aliases: [Berlin Wall]
    lat: 52.5351
    lon: 13.3902
    kind: landmark
    interests: [history]
    rank: 5
    minutes: 90
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Su 08:00-22:00'
    note: A preserved strip on Bernauer Strasse shows how the border worked.
  - name: East Side Gallery
    lat: 52.5050
    lon: 13.4397
    kind: landmark
    interests: [art, history]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: Walk the murals from Ostbahnhof to the Oberbaum Bridge.
  - name: Topography of Terror
    lat: 52.5067
    lon: 13.3836
    kind: museum
    interests: [history]
    rank: 4
    minutes: 90
    indoor: true
    children: false
    ticket: 0
    hours: 'Mo-Su 10:00-20:00'
    note: A text-heavy account on the site of the Gestapo headquarters.
  - name: Jewish Museum Berlin
    lat: 52.5023
    lon: 13.3954
    kind: museum
    interests: [history, architecture]
    rank: 4
    minutes: 135
    indoor: true
    children: false
    ticket: 0
    hours: 'Tu-Su 10:00-18:00'
    note: The core exhibition is free.
  - name: Berlin Cathedral
    aliases: [Berliner Dom]
    lat: 52.5191
    lon: 13.4010
    kind: religious
    interests: [architecture, views]
    rank: 3
    minutes: 60
    indoor: true
    children: false
    ticket: 15
    hours: 'Mo-Fr 09:00-18:00; Sa 09:00-17:00; Su 12:00-17:00'
    note: The ticket includes the climb to the dome walkway.
  - name: Berlin TV Tower
    aliases: [Fernsehturm]
    lat: 52.5208
    lon: 13.4094
    kind: viewpoint
    interests: [views]
    rank: 3
    minutes: 60
    indoor: true
    children: true
    ticket: 27
    hours: 'Mo-Su 10:00-22:00'
    note: Only worth the price in clear weather.
  - name: Charlottenburg Palace
    lat: 52.5209
    lon: 13.2957
    kind: palace
    interests: [history, art]
    rank: 3
    minutes: 135
    indoor: true
    children: false
    ticket: 19
    hours: 'Tu-Su 10:00-16:30'
    note: The gardens behind are free.
  - name: Gemäldegalerie
    lat: 52.5085
    lon: 13.3650
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 120
    indoor: true
    children: false
    ticket: 14
    hours: 'Tu-Su 10:00-18:00'
    note: Vermeer and Rembrandt hang in nearly empty rooms.
  - name: Alte Nationalgalerie
    lat: 52.5208
    lon: 13.3982
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 14
    hours: 'Tu-Su 10:00-18:00'
    note: Caspar David Friedrich is on the top floor.
  - name: Tiergarten
    lat: 52.5145
    lon: 13.3560
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: Paths lead through woods to the Victory Column.
  - name: Berlin Zoo
    lat: 52.5080
    lon: 13.3378
    kind: zoo
    interests: [family, nature]
    rank: 3
    minutes: 180
    indoor: false
    children: true
    ticket: 22
    hours: 'Mo-Su 09:00-16:30'
    note: The aquarium is extra, and summer closing is later.
  - name: German Museum of Technology
    aliases: [Technikmuseum]
    lat: 52.4987
    lon: 13.3779
    kind: museum
    interests: [science, family]
    rank: 3
    minutes: 165
    indoor: true
    children: true
    ticket: 12
    hours: 'Tu-Fr 09:00-17:30; Sa,Su 10:00-18:00'
    note: Trains, ships and aircraft fill an old goods yard.
  - name: DDR Museum
    lat: 52.5195
    lon: 13.4026
    kind: museum
    interests: [history, family]
    rank: 2
    minutes: 70
    indoor: true
    children: true
    ticket: 14
    hours: 'Mo-Su 09:00-21:00'
    note: Open the drawers of a reconstructed East German flat.
  - name: Kreuzberg
    lat: 52.5005
    lon: 13.4200
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 3
    minutes: 120
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Oranienstrasse has Turkish grills and late bars.
  - name: Mauerpark Flea Market
    lat: 52.5420
    lon: 13.4025
    kind: market
    interests: [shopping, food]
    rank: 2
    minutes: 90
    indoor: false
    children: true
    ticket: 0
    hours: 'Su 10:00-18:00'
    note: Food stalls and buskers matter as much as the bargains.
  - name: Hackesche Höfe
    lat: 52.5244
    lon: 13.4022
    kind: neighbourhood
    interests: [shopping, architecture]
    rank: 2
    minutes: 45
    indoor: false
    children: true
    ticket: 0
    note: Linked courtyards hold small shops behind tiled façades.
  - name: Checkpoint Charlie
    lat: 52.5074
    lon: 13.3904
    kind: landmark
    interests: [history]
    rank: 2
    minutes: 15
    indoor: false
    children: true
    ticket: 0
    note: The hut is a replica; the street panels tell the story.
