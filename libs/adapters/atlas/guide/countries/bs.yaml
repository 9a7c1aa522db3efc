currency: USD
months: 12-5
stops: bs-nassau bs-exuma

destinations:
  bs-nassau:
    name: Nassau / New Providence / Paradise Island
    at: 25.0780 -77.3400
    fame: 4
    summary: A pastel cruise port with giant resorts and fast boats to the cays.
    themes: beaches family island
    nights: 4
    months: 12-5
    highs: 26 26 27 28 30 31 32 32 32 30 28 27
    rain: 48 50 55 70 115 215 155 215 190 160 75 50
    room: 300
    airports: NAS
    around: transit
    dishes: conch salad, cracked conch, peas and rice, guava duff
    stay: Cable Beach, Paradise Island
    sights: |
      Cable Beach Nassau | 25.0750 -77.4030 | beach 4 4h beaches kids daily | 0 | | | Local buses run to this calm resort strip.
      Cabbage Beach | 25.0860 -77.3110 | beach 4 4h beaches daily | 0 | | | The long Paradise Island beach can have an undertow.
      Atlantis Aquaventure / Atlantis Paradise Island / Atlantis Bahamas | 25.0850 -77.3230 | amusement 5 7h family kids | 220 | | Atlantis Paradise Island | Water slides pass through a shark lagoon.
      Queen's Staircase and Fort Fincastle / Queen's Staircase | 25.0735 -77.3378 | landmark 4 1h history steps | 3 | | Fort Fincastle (Bahamas) | Enslaved workers cut this passage through the rock.
      Arawak Cay Fish Fry | 25.0805 -77.3600 | market 3 1h30 food evening | 0 | | | Watch conch salad chopped to order.
      National Art Gallery of The Bahamas | 25.0755 -77.3475 | gallery 3 1h art indoor | 10 | | = | Bahamian painting fills a yellow mansion.
      Harbour Island Pink Sands / Pink Sands Beach / Harbour Island | 25.5020 -76.6300 | beach 4 4h beaches flight:1h | 260 | | Harbour Island, Bahamas | Pale pink sand lies behind a clapboard village.

  bs-exuma:
    name: Exuma / Exumas / Great Exuma
    at: 23.5060 -75.7750
    fame: 3
    summary: A chain of cays and sandbars in exceptionally clear water.
    themes: island beaches romance
    nights: 4
    months: 12-5
    highs: 26 27 27 28 30 31 32 32 32 30 28 27
    rain: 45 40 45 60 110 140 90 115 130 170 80 45
    room: 290
    airports: GGT
    around: car
    dishes: conch fritters, grouper, rock lobster
    sights: |
      Pig Beach / Swimming Pigs / Big Major Cay | 24.1835 -76.4565 | boat 5 4h wildlife beaches kids boat:1h45 | 260 | | = | Trips add Thunderball Grotto and iguanas; the pigs can nip.
      Stocking Island | 23.5250 -75.7600 | beach 4 4h beaches kids daily boat:10m | 20 | | | Stingrays glide up to the conch stand.
      Tropic of Cancer Beach | 23.4380 -75.5830 | beach 4 4h beaches daily | 0 | | | Bring shade and water to this undeveloped bay.
      Coco Plum Beach | 23.6900 -76.0000 | beach 3 3h beaches kids | 0 | | | Sandbars appear at low tide.
      Jolly Hall Beach | 23.5260 -75.7990 | beach 3 3h beaches kids | 0 | | | A calm cove lies close to George Town.
