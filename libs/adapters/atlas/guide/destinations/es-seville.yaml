name: Seville
countryCode: ES
lat: 37.3886
lon: -5.9950
size: small
summary: Palaces, tapas and flamenco in a flat old centre; summer afternoons often pass 40 degrees.
goodMonths: [3, 4, 5, 10, 11]
idealNights: 3
currency: EUR
sights:
  - name: Royal Alcázar of Seville
    aliases: [Real Alcázar, Alcazar]
    lat: 37.3839
    lon: -5.9914
    kind: palace
    interests: [history, architecture, nature]
    rank: 5
    minutes: 150
    indoor: false
    children: true
    ticket: 16
    hours: 'Mo-Su 09:30-17:00'
    bestTime: morning
    note: Book weeks ahead and bring ID.
  - name: Seville Cathedral and Giralda
    aliases: [Giralda]
    lat: 37.3859
    lon: -5.9931
    kind: religious
    interests: [history, architecture, views]
    rank: 5
    minutes: 100
    indoor: true
    children: false
    ticket: 13
    hours: 'Mo-Sa 11:00-18:00; Su 14:30-19:00'
    note: The tower is climbed by ramps rather than stairs.
  - name: Plaza de España
    lat: 37.3772
    lon: -5.9869
    kind: landmark
    interests: [architecture, family]
    rank: 5
    minutes: 55
    indoor: false
    children: true
    ticket: 0
    note: Each province has a tiled bench, and boats can be hired.
  - name: Barrio Santa Cruz
    lat: 37.3855
    lon: -5.9890
    kind: neighbourhood
    interests: [history, food]
    rank: 4
    minutes: 70
    indoor: false
    children: true
    ticket: 0
    note: The narrow lanes stay shaded on hot days.
  - name: Setas de Sevilla
    aliases: [Metropol Parasol]
    lat: 37.3933
    lon: -5.9918
    kind: viewpoint
    interests: [views, architecture]
    rank: 3
    minutes: 50
    indoor: false
    children: true
    ticket: 16
    hours: 'Mo-Su 09:30-23:30'
    bestTime: evening
    note: The rooftop walkway is lit after dark.
  - name: Triana
    lat: 37.3850
    lon: -6.0030
    kind: neighbourhood
    interests: [food, nightlife, shopping]
    rank: 4
    minutes: 105
    indoor: false
    children: false
    ticket: 0
    bestTime: evening
    note: Cross the bridge for ceramics shops and tapas.
  - name: Casa de Pilatos
    lat: 37.3901
    lon: -5.9871
    kind: palace
    interests: [architecture, art]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 12
    hours: 'Mo-Su 09:00-18:00'
    note: Tilework to rival the Alcázar, with few queues.
  - name: María Luisa Park
    lat: 37.3745
    lon: -5.9885
    kind: park
    interests: [nature, family]
    rank: 3
    minutes: 60
    indoor: false
    children: true
    ticket: 0
    hours: 'Mo-Su 08:00-22:00'
    note: Shaded avenues adjoin Plaza de España.
  - name: Flamenco Dance Museum
    lat: 37.3889
    lon: -5.9911
    kind: experience
    interests: [art, nightlife]
    rank: 4
    minutes: 70
    indoor: true
    children: false
    ticket: 29
    bestTime: evening
    note: Reserve one of the hour-long evening shows.
  - name: Seville Museum of Fine Arts
    lat: 37.3926
    lon: -6.0000
    kind: gallery
    interests: [art]
    rank: 3
    minutes: 80
    indoor: true
    children: false
    ticket: 2
    hours: 'Tu-Sa 09:00-21:00; Su 09:00-15:00'
    note: Murillo fills a former convent church; summer hours are shorter.
