currency: USD
months: 12-5
stops: vi-st-john vi-st-thomas

destinations:
  vi-st-thomas:
    name: St Thomas / Saint Thomas / St. Thomas / Charlotte Amalie
    at: 18.3410 -64.9310
    fame: 3
    summary: A steep island with a Danish harbour town and the territory's main airport.
    themes: beaches island family
    nights: 3
    months: 12-5
    highs: 29 29 29 30 31 32 32 32 32 31 30 29
    rain: 60 45 40 60 85 65 70 95 140 140 145 75
    room: 290
    airports: STT
    around: transit
    dishes: fish and fungi, johnnycakes, callaloo
    dayTrips: vi-st-john
    sights: |
      Magens Bay | 18.3620 -64.9235 | beach 5 4h beaches kids daily | 7 | | = | A deep, sheltered bay has almost no waves.
      Sapphire Beach | 18.3350 -64.8500 | beach 4 4h beaches diving daily | 0 | | | Snorkel with a view of St John.
      Coki Beach and Coral World | 18.3495 -64.8660 | beach 3 3h diving family kids | 0 | | | Fish swarm off a small, noisy beach by the aquarium.
      Fort Christian and the 99 Steps | 18.3403 -64.9297 | neighbourhood 3 2h history shopping steps | 0 | | Fort Christian | Brick stairways climb from the red Danish fort.
      Drake's Seat | 18.3550 -64.9280 | viewpoint 3 30m views | 0 | | | A roadside bench overlooks Magens Bay and the islands.

  vi-st-john:
    name: St John / Saint John USVI / St. John / Virgin Islands National Park / Cruz Bay
    at: 18.3310 -64.7940
    fame: 3
    summary: Most of this small island is national park, with reefs off nearly every beach.
    themes: beaches island nature hiking
    nights: 4
    months: 12-5
    highs: 28 28 29 29 30 31 32 32 32 31 30 29
    rain: 70 50 50 70 100 70 85 105 150 145 160 85
    room: 360
    airports: STT
    around: transit
    dishes: conch fritters, pates, johnnycakes
    sights: |
      Trunk Bay | 18.3530 -64.7690 | beach 5 4h beaches diving kids daily | 5 | | = | An underwater trail is marked for snorkellers.
      Maho Bay | 18.3570 -64.7450 | beach 4 4h beaches wildlife kids daily | 0 | | | Green turtles graze in the shallows.
      Cinnamon Bay | 18.3545 -64.7560 | beach 4 3h beaches kids | 0 | | = | The park's longest beach hires out kayaks.
      Annaberg Plantation | 18.3630 -64.7300 | ruins 3 1h history views steps | 0 | | Annaberg Historic District | Mill ruins recall the enslaved people who made sugar here.
      Reef Bay Trail | 18.3340 -64.7400 | hike 4 4h hiking history strenuous | 0 | | | Descend to Taíno carvings, saving water for the climb back.
      The Baths / The Baths Virgin Gorda | 18.4300 -64.4450 | boat 4 4h beaches nature steps boat:1h30 | 250 | | = | Bring a passport for the boulder pools in the British islands.

links: |
  vi-st-thomas vi-st-john | ferry 45m | 15
