name: Valletta
countryCode: MT
lat: 35.8990
lon: 14.5140
size: small
summary: The Knights' walled capital is small, and buses from its gate reach all of Malta.
goodMonths: [4, 5, 6, 9, 10]
idealNights: 3
currency: EUR
sights:
  - name: St John's Co-Cathedral
    lat: 35.8977
    lon: 14.5126
    kind: religious
    interests: [art, architecture, history]
    rank: 5
    minutes: 80
    indoor: true
    children: true
    ticket: 15
    hours: 'Mo-Sa 09:00-16:45'
    bestTime: morning
    note: Caravaggio's largest painting hangs in the oratory.
  - name: Upper Barrakka Gardens
    lat: 35.8948
    lon: 14.5122
    kind: viewpoint
    interests: [views, history]
    rank: 5
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 07:00-22:00'
    note: A cannon is fired over the Grand Harbour at noon and four on most days.
  - name: Mdina Old Town
    lat: 35.8860
    lon: 14.4030
    kind: neighbourhood
    interests: [history, architecture, views]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: The old capital falls quiet once the coaches leave.
  - name: Grand Master's Palace in Valletta
    lat: 35.8986
    lon: 14.5142
    kind: palace
    interests: [history, art]
    rank: 4
    minutes: 90
    indoor: true
    children: true
    ticket: 12
    hours: 'Mo-Su 09:00-17:00'
    note: See the state rooms and the Knights' armoury.
  - name: Birgu Waterfront and Fort St Angelo
    lat: 35.8905
    lon: 14.5195
    kind: neighbourhood
    interests: [history, views]
    rank: 4
    minutes: 150
    indoor: false
    children: true
    note: Cross the harbour by ferry or a traditional boat; only the fort needs a ticket.
  - name: Ħal Saflieni Hypogeum
    lat: 35.8696
    lon: 14.5069
    kind: ruins
    interests: [history]
    rank: 4
    minutes: 70
    indoor: true
    children: false
    ticket: 35
    note: Only ten people enter at a time, so book weeks ahead; under-sixes are not admitted.
  - name: Ħaġar Qim and Mnajdra
    aliases: [Hagar Qim]
    lat: 35.8277
    lon: 14.4421
    kind: ruins
    interests: [history, views]
    rank: 4
    minutes: 110
    indoor: false
    children: true
    ticket: 10
    hours: 'Mo-Su 10:00-17:00'
    note: Two temples older than the pyramids stand above the sea.
  - name: Blue Grotto of Malta
    lat: 35.8198
    lon: 14.4520
    kind: nature
    interests: [nature, views]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    hours: 'Mo-Su 09:00-15:30'
    bestTime: morning
    note: Boats leave Wied iż-Żurrieq only when the sea is calm.
  - name: Marsaxlokk Harbour
    lat: 35.8415
    lon: 14.5445
    kind: neighbourhood
    interests: [food, views]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 0
    bestTime: morning
    note: Painted boats and fish restaurants, with a busy market on Sundays.
  - name: Fort St Elmo
    lat: 35.9020
    lon: 14.5188
    kind: museum
    interests: [history]
    rank: 3
    minutes: 100
    indoor: false
    children: true
    ticket: 10
    note: The war museum covers the sieges of 1565 and 1940-42.
  - name: Lascaris War Rooms
    lat: 35.8945
    lon: 14.5112
    kind: museum
    interests: [history]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    hours: 'Mo-Sa 10:00-16:30'
    note: The invasion of Sicily was directed from these tunnels.
  - name: Strait Street
    lat: 35.8995
    lon: 14.5130
    kind: neighbourhood
    interests: [nightlife, food]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: The sailors' old haunt is now a lane of small bars.
