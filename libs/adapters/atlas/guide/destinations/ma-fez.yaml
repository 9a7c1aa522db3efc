name: Fez
countryCode: MA
lat: 34.0625
lon: -4.9800
size: small
summary: A huge car-free medieval medina where a licensed guide helps on the first day; many shops close on Fridays.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 2
currency: MAD
sights:
  - name: Fes el-Bali
    aliases: [Fez Medina]
    lat: 34.0645
    lon: -4.9780
    kind: neighbourhood
    interests: [history, shopping, architecture]
    rank: 5
    minutes: 165
    indoor: false
    children: false
    ticket: 0
    note: Follow Talaa Kebira downhill and take a taxi back up.
  - name: Chouara Tannery
    lat: 34.0660
    lon: -4.9710
    kind: landmark
    interests: [history, shopping]
    rank: 5
    minutes: 40
    indoor: false
    children: false
    ticket: 20
    bestTime: morning
    note: Leather shops let you onto their terraces for a tip.
  - name: Bou Inania Madrasa
    lat: 34.0622
    lon: -4.9827
    kind: religious
    interests: [architecture, history]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 09:00-17:00'
    note: Visits pause at prayer times.
  - name: Al-Attarine Madrasa
    lat: 34.0652
    lon: -4.9737
    kind: religious
    interests: [architecture, art]
    rank: 4
    minutes: 35
    indoor: false
    children: true
    ticket: 20
    hours: 'Mo-Su 09:00-17:00'
    note: Fine tile and stucco beside the Qarawiyyin mosque.
  - name: Bab Bou Jeloud
    aliases: [Blue Gate]
    lat: 34.0617
    lon: -4.9840
    kind: landmark
    interests: [architecture, food]
    rank: 3
    minutes: 20
    indoor: false
    children: true
    ticket: 0
    note: Rooftop cafés overlook the main gate.
  - name: Nejjarine Museum
    lat: 34.0648
    lon: -4.9759
    kind: museum
    interests: [art, architecture]
    rank: 3
    minutes: 45
    indoor: true
    children: false
    ticket: 20
    hours: 'Mo-Su 10:00-17:00'
    note: Woodwork is shown in a restored merchants' inn.
  - name: Marinid Tombs
    lat: 34.0697
    lon: -4.9790
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 40
    indoor: false
    children: false
    ticket: 0
    bestTime: afternoon
    note: Go by taxi and leave before dark.
  - name: Jnan Sbil Gardens
    lat: 34.0592
    lon: -4.9880
    kind: park
    interests: [nature, family]
    rank: 2
    minutes: 40
    indoor: false
    children: true
    ticket: 0
    hours: 'Tu-Su 08:00-18:00'
    note: Shade and fountains just outside the medina.
  - name: Royal Palace Gates and Mellah
    lat: 34.0531
    lon: -4.9936
    kind: landmark
    interests: [architecture, history]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 0
    note: The brass doors stand beside the old Jewish quarter; the palace is closed.
