name: Nara
countryCode: JP
lat: 34.6830
lon: 135.8290
size: small
summary: An eighth-century capital whose main temples share one park with free-roaming deer.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 1
currency: JPY
dayTrips: [jp-kyoto, jp-osaka]
sights:
  - name: Tōdai-ji
    aliases: [Todaiji]
    lat: 34.6890
    lon: 135.8398
    kind: religious
    interests: [history, architecture]
    rank: 5
    minutes: 70
    indoor: true
    children: true
    ticket: 800
    hours: 'Mo-Su 08:00-17:00'
    note: Children can squeeze through a hole in a pillar behind the Great Buddha.
  - name: Nara Park
    lat: 34.6851
    lon: 135.8430
    kind: park
    interests: [nature, family]
    rank: 5
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    note: The deer are wild and get pushy around crackers.
  - name: Kasuga Taisha
    lat: 34.6814
    lon: 135.8484
    kind: religious
    interests: [history, nature]
    rank: 4
    minutes: 65
    indoor: false
    children: true
    ticket: 700
    hours: 'Mo-Su 09:00-16:00'
    note: Stone lanterns line the forest path; only the inner area is ticketed.
  - name: Kōfuku-ji
    lat: 34.6832
    lon: 135.8320
    kind: religious
    interests: [history, art]
    rank: 3
    minutes: 55
    indoor: true
    children: false
    ticket: 900
    hours: 'Mo-Su 09:00-17:00'
    note: See the treasure hall, as the pagoda is covered for long repairs.
  - name: Isuien Garden
    lat: 34.6858
    lon: 135.8375
    kind: park
    interests: [nature]
    rank: 3
    minutes: 50
    indoor: false
    children: false
    ticket: 1200
    hours: 'Mo,We-Su 09:30-16:30'
    note: The garden borrows Tōdai-ji's gate as its backdrop.
  - name: Nigatsu-dō
    lat: 34.6893
    lon: 135.8443
    kind: viewpoint
    interests: [views, history]
    rank: 3
    minutes: 35
    indoor: false
    children: true
    ticket: 0
    note: The temple veranda faces west over the city.
  - name: Naramachi
    lat: 34.6770
    lon: 135.8305
    kind: neighbourhood
    interests: [history, shopping, food]
    rank: 3
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    bestTime: afternoon
    note: Merchant houses now hold cafés and craft shops.
  - name: Nara National Museum
    lat: 34.6833
    lon: 135.8365
    kind: museum
    interests: [art, history]
    rank: 3
    minutes: 75
    indoor: true
    children: false
    ticket: 700
    hours: 'Tu-Su 09:30-17:00'
    note: The Buddhist sculpture is the main reason to go.
  - name: Hōryū-ji
    lat: 34.6143
    lon: 135.7344
    kind: religious
    interests: [history, architecture]
    rank: 4
    minutes: 110
    indoor: false
    children: false
    ticket: 2000
    hours: 'Mo-Su 08:00-16:30'
    note: The world's oldest wooden buildings stand south-west of town.
