currency: SCR
months: 4-11
stops: sc-mahe sc-praslin sc-la-digue

destinations:
  sc-mahe:
    name: Mahé / Beau Vallon
    at: -4.6130 55.4300
    fame: 4
    summary: The main island has forested granite peaks and dozens of coves.
    themes: beaches island romance hiking
    nights: 4
    months: 3-11
    highs: 30 30 31 31 31 29 28 28 29 30 30 30
    rain: 400 270 195 185 150 100 80 115 160 205 215 300
    room: 220
    airports: SEZ
    around: car
    dishes: octopus curry, grilled red snapper, ladob
    sights: |
      Beau Vallon Beach | -4.6100 55.4280 | beach 5 4h beaches kids daily | 0 | | | The broad bay is calmest from May to October.
      Anse Intendance | -4.7850 55.4990 | beach 4 3h beaches views | 0 | | | Big waves often make swimming unsafe.
      Anse Royale | -4.7400 55.5200 | beach 3 3h beaches diving kids | 0 | | | Snorkel among boulders at the northern end.
      Port Launay Beach | -4.6530 55.3990 | beach 3 3h beaches diving kids | 0 | | | A sheltered bay lies within a marine park.
      Copolia Trail / Morne Seychellois National Park | -4.6470 55.4580 | hike 4 2h hiking views strenuous morning | 100 | | | Pitcher plants grow on the granite summit.
      Anse Major Trail | -4.6250 55.3850 | hike 4 3h30 hiking beaches steps | 150 | | | A coastal path reaches a roadless cove.
      Victoria Market Seychelles / Sir Selwyn Selwyn-Clarke Market | -4.6215 55.4510 | market 3 1h15 food shopping morning | 0 | Mo-Fr 07:00-17:00; Sa 07:00-13:00 | | The clock tower and Hindu temple are close by.
      Seychelles Botanical Gardens | -4.6310 55.4530 | park 3 1h15 nature kids | 250 | | | See giant tortoises and native palms.
      Sainte Anne Marine Park | -4.6150 55.5050 | boat 4 5h diving beaches boat:25m | 1600 | | Sainte Anne Marine National Park | Boats combine snorkelling with a walk on Moyenne Island.

  sc-praslin:
    name: Praslin
    at: -4.3160 55.7500
    fame: 4
    summary: The home of the coco de mer has two of the country's finest beaches.
    themes: beaches island nature romance
    nights: 3
    months: 3-11
    highs: 30 30 31 31 31 29 28 28 29 30 30 30
    rain: 340 230 170 160 130 85 70 100 135 180 190 270
    room: 220
    airports: PRI SEZ
    around: transit
    dishes: fish curry, breadfruit chips, papaya chutney
    sights: |
      Vallée de Mai | -4.3300 55.7380 | nature 5 2h30 nature wildlife steps | 450 | | = | Black parrots live among palms bearing the world's largest seed.
      Anse Lazio | -4.2935 55.7015 | beach 5 4h beaches diving daily | 0 | | = | Snorkel by the boulders at either end.
      Anse Georgette | -4.2950 55.6800 | beach 4 3h beaches steps | 0 | | | Arrange access through the neighbouring resort first.
      Anse Volbert / Côte d'Or Beach | -4.3140 55.7500 | beach 4 3h beaches kids daily | 0 | | | Shallow water suits small children.
      Curieuse Island | -4.2830 55.7270 | nature 4 4h wildlife beaches kids boat:20m | 1000 | | = | Giant tortoises roam free near a mangrove boardwalk.
      Cousin Island | -4.3310 55.6630 | nature 3 2h wildlife morning boat:20m | 1500 | Mo-Fr 09:30-12:00 | = | Wardens lead walks among nesting seabirds.

  sc-la-digue:
    name: La Digue
    at: -4.3500 55.8290
    fame: 4
    summary: A small island of bicycles and sculpted granite beaches.
    themes: beaches island romance
    nights: 3
    months: 3-11
    highs: 30 30 31 31 31 29 28 28 29 30 30 30
    rain: 330 220 165 155 125 85 70 100 130 175 185 260
    room: 180
    airports: SEZ
    around: transit
    dishes: octopus curry, grilled fish, ladob
    sights: |
      Anse Source d'Argent | -4.3715 55.8275 | beach 5 4h beaches views kids daily | 150 | | = | Enter through the old coconut estate and come early.
      Grand Anse La Digue | -4.3740 55.8440 | beach 4 2h beaches views | 0 | | | The currents here are dangerous.
      Anse Cocos | -4.3670 55.8520 | hike 4 3h beaches hiking steps | 0 | | | A hot path leads to a sheltered rock pool.
      Anse Sévère | -4.3400 55.8320 | beach 3 3h beaches diving kids | 0 | | | Snorkel at high tide and stay for sunset.
      Nid d'Aigle | -4.3570 55.8420 | hike 3 2h30 views hiking strenuous | 0 | | | The island's summit looks across to Praslin.
      Île Cocos and Félicité | -4.3130 55.8660 | boat 4 3h diving wildlife boat:25m | 1000 | | | Hawksbill turtles feed round the islets.

links: |
  sc-mahe sc-praslin | ferry 1h15 | 58
  sc-praslin sc-la-digue | ferry 15m | 15
  sc-mahe sc-la-digue | ferry 1h45 | 70
