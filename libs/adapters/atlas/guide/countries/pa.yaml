currency: USD
months: 12-4
stops: pa-panama-city pa-bocas-del-toro pa-boquete

destinations:
  pa-panama-city:
    name: Panama City / Ciudad de Panamá / Panama-Stadt
    at: 8.9600 -79.5330
    fame: 4
    summary: Towers, a restored old quarter and rainforest stand beside the canal.
    themes: city history nature
    nights: 4
    months: 12-4
    highs: 32 32 33 33 32 31 31 31 31 30 30 31
    rain: 30 12 15 70 225 235 200 220 250 320 255 125
    room: 85
    airports: PTY PAC
    around: transit
    dishes: sancocho, ceviche, carimañolas, ropa vieja
    stay: Casco Viejo, El Cangrejo, Marbella
    sights: |
      Panama Canal / Miraflores Locks / Canal de Panamá | 8.9970 -79.5910 | landmark 5 2h30 science history kids step-free | 18 | Mo-Su 08:00-18:00 | Miraflores (Panama) | Check the ship times, as there is a lull around midday.
      Casco Viejo / Casco Antiguo | 8.9525 -79.5350 | neighbourhood 5 3h history architecture nightlife | 0 | | Casco Viejo, Panama | Churches and roof bars crowd a small peninsula.
      San Blas Islands / Guna Yala | 9.5550 -78.8850 | boat 5 5h beaches nature tour:3h15 | 150 | | | Bring a passport and cash for the Guna people's palm islets.
      Panamá Viejo | 9.0065 -79.4850 | ruins 4 1h45 history views | 17 | Tu-Su 08:30-16:30 | = | Climb the tower of the city that Henry Morgan sacked.
      Biomuseo | 8.9320 -79.5448 | museum 3 1h30 science architecture indoor kids step-free | 20 | | = | Gehry's building explains how the isthmus joined two continents.
      Gatún Lake Monkey Islands | 9.1200 -79.7400 | boat 4 3h wildlife kids tour:45m | 90 | | | Launches share the canal with container ships.
      Metropolitan Natural Park | 8.9940 -79.5470 | hike 3 2h wildlife views steps morning | 4 | | | Sloths live within sight of the towers.
      Panama City Fish Market | 8.9590 -79.5368 | market 3 1h food | 0 | | | Ceviche is sold by the cup beside the seafront path.

  pa-bocas-del-toro:
    name: Bocas del Toro / Bocas Town
    at: 9.3400 -82.2420
    fame: 3
    summary: A stilted Caribbean town from which water taxis reach reefs and jungle beaches.
    themes: island beaches surfing nightlife
    nights: 4
    months: 2-4 9-10
    highs: 30 30 30 31 31 31 31 31 31 31 31 30
    rain: 290 220 200 270 280 270 400 340 150 170 330 470
    room: 85
    airports: BOC
    around: transit
    dishes: rondón, coconut rice, johnny cakes
    sights: |
      Zapatilla Cays / Cayos Zapatilla | 9.2630 -82.0550 | boat 5 5h beaches diving boat:45m | 45 | | | Two uninhabited islands lie within the marine park.
      Starfish Beach / Playa Estrella | 9.4040 -82.3250 | beach 4 4h beaches kids daily | 0 | | | The water is flat; leave the starfish where they are.
      Red Frog Beach | 9.3420 -82.1730 | beach 4 4h beaches wildlife daily boat:15m | 15 | | | Tiny frogs live behind a beach with strong currents.
      Bluff Beach | 9.3980 -82.2450 | beach 3 3h surfing beaches | 0 | | | Cycle to golden sand where waves are too heavy for swimming.
      Isla Carenero | 9.3420 -82.2300 | beach 3 2h30 surfing food boat:5m | 4 | | | A shore path passes surf breaks and restaurants on stilts.

  pa-boquete:
    name: Boquete
    at: 8.7770 -82.4320
    fame: 3
    summary: A cool valley of coffee farms and cloud forest below Panama's highest peak.
    themes: hiking nature mountains food
    nights: 3
    months: 12-4
    highs: 25 26 27 27 26 26 26 26 25 25 25 25
    rain: 70 40 60 110 340 380 300 380 470 500 240 120
    room: 80
    airports: DAV
    around: transit
    dishes: Geisha coffee, trout, strawberries and cream
    sights: |
      Volcán Barú | 8.8080 -82.5425 | viewpoint 5 6h views adventure morning | 140 | | = | Jeeps climb before dawn for a chance of seeing both oceans.
      Lost Waterfalls Trail | 8.8430 -82.4780 | hike 4 3h hiking nature strenuous | 10 | | | A muddy path with ropes reaches three falls.
      Boquete Coffee Farms | 8.8000 -82.4600 | experience 4 3h food | 35 | | | Taste the costly Geisha variety where it grows.
      Pipeline Trail | 8.8330 -82.4850 | hike 3 3h wildlife hiking kids morning | 5 | | | This gentle walk is good for quetzals early in the year.

links: |
  pa-boquete pa-bocas-del-toro | ferry 4h30 | 33
  pa-panama-city pa-boquete | bus 8h | 20
  pa-panama-city pa-bocas-del-toro | ferry 12h | 35
