name: Agra
countryCode: IN
lat: 27.1650
lon: 78.0420
size: small
summary: The Mughal capital of the Taj Mahal, which is closed on Fridays and often fogged in on midwinter mornings.
goodMonths: [2, 3, 10, 11, 12]
idealNights: 2
currency: INR
sights:
  - name: Taj Mahal
    lat: 27.1751
    lon: 78.0421
    kind: landmark
    interests: [history, architecture]
    rank: 5
    minutes: 165
    indoor: false
    children: true
    ticket: 1300
    hours: 'Mo-Th,Sa,Su 06:00-18:00'
    bestTime: morning
    note: Gates follow sunrise and sunset; bring no food or large bag.
  - name: Agra Fort
    lat: 27.1795
    lon: 78.0211
    kind: palace
    interests: [history, architecture]
    rank: 5
    minutes: 110
    indoor: false
    children: true
    ticket: 650
    hours: 'Mo-Su 06:30-17:30'
    note: The marble pavilions look downriver to the Taj.
  - name: Itimad-ud-Daulah
    aliases: [Baby Taj]
    lat: 27.1929
    lon: 78.0310
    kind: landmark
    interests: [architecture, art]
    rank: 4
    minutes: 50
    indoor: false
    children: true
    ticket: 310
    hours: 'Mo-Su 06:30-17:30'
    note: The inlay can be studied up close without crowds.
  - name: Mehtab Bagh
    lat: 27.1799
    lon: 78.0420
    kind: park
    interests: [views, nature]
    rank: 3
    minutes: 55
    indoor: false
    children: true
    ticket: 300
    hours: 'Mo-Su 06:30-17:30'
    bestTime: afternoon
    note: The garden faces the Taj across the river.
  - name: Akbar's Tomb
    lat: 27.2206
    lon: 77.9505
    kind: landmark
    interests: [history, architecture]
    rank: 3
    minutes: 65
    indoor: false
    children: true
    ticket: 310
    hours: 'Mo-Su 06:30-17:30'
    note: Antelope graze the grounds at Sikandra.
  - name: Kinari Bazaar
    lat: 27.1865
    lon: 78.0150
    kind: market
    interests: [shopping, food]
    rank: 2
    minutes: 60
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo,We-Su 11:00-20:00'
    note: Go on foot through the lanes behind the Jama Masjid.
  - name: Chini ka Rauza
    lat: 27.2008
    lon: 78.0343
    kind: ruins
    interests: [history, architecture]
    rank: 1
    minutes: 25
    indoor: false
    children: false
    ticket: 0
    note: Traces of glazed tile cover this riverside tomb.
  - name: Sadar Bazaar
    lat: 27.1590
    lon: 78.0100
    kind: market
    interests: [food, shopping]
    rank: 2
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo,We-Su 11:00-22:00'
    bestTime: evening
    note: Come for chaat and the local petha sweets.
