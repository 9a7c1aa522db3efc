name: Jaipur
countryCode: IN
lat: 26.9190
lon: 75.8150
size: small
summary: Rajasthan's capital pairs a pink walled bazaar city with hill forts to the north.
goodMonths: [1, 2, 3, 10, 11, 12]
idealNights: 3
currency: INR
sights:
  - name: Amber Fort
    aliases: [Amer Fort]
    lat: 26.9855
    lon: 75.8513
    kind: palace
    interests: [history, architecture, views]
    rank: 5
    minutes: 165
    indoor: false
    children: true
    ticket: 1000
    hours: 'Mo-Su 08:00-17:30'
    bestTime: morning
    note: Walk up or take a jeep, and find the mirrored hall.
  - name: Jaipur City Palace
    lat: 26.9258
    lon: 75.8237
    kind: palace
    interests: [history, art]
    rank: 4
    minutes: 105
    indoor: false
    children: true
    ticket: 1000
    hours: 'Mo-Su 09:30-17:00'
    note: The private royal rooms cost several times more.
  - name: Hawa Mahal
    aliases: [Palace of Winds]
    lat: 26.9239
    lon: 75.8267
    kind: palace
    interests: [architecture, history]
    rank: 5
    minutes: 45
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 09:00-16:30'
    bestTime: morning
    note: Morning sun lights the façade; the entrance is behind.
  - name: Jantar Mantar
    lat: 26.9248
    lon: 75.8246
    kind: landmark
    interests: [science, history]
    rank: 4
    minutes: 55
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 09:00-16:30'
    note: The giant instruments make sense with a guide and sunshine.
  - name: Nahargarh Fort
    lat: 26.9374
    lon: 75.8155
    kind: viewpoint
    interests: [views, history]
    rank: 4
    minutes: 90
    indoor: false
    children: true
    ticket: 600
    hours: 'Mo-Su 10:00-17:30'
    bestTime: afternoon
    note: Arrange your ride back before staying for the late light.
  - name: Jal Mahal
    lat: 26.9535
    lon: 75.8462
    kind: viewpoint
    interests: [views, architecture]
    rank: 2
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: The lake palace is seen only from the shore.
  - name: Johari Bazaar
    lat: 26.9195
    lon: 75.8260
    kind: market
    interests: [shopping, food]
    rank: 3
    minutes: 80
    indoor: false
    children: false
    ticket: 0
    hours: 'Mo-Sa 11:00-20:00'
    bestTime: afternoon
    note: Jewellers line the street, with textiles in nearby Bapu Bazaar.
  - name: Albert Hall Museum
    lat: 26.9117
    lon: 75.8195
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 70
    indoor: true
    children: false
    ticket: 500
    hours: 'Mo-Su 09:00-17:00'
    note: The building is as much the draw as the crafts inside.
  - name: Panna Meena ka Kund
    lat: 26.9912
    lon: 75.8513
    kind: landmark
    interests: [architecture]
    rank: 2
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: A criss-cross stepwell just beyond Amber Fort.
