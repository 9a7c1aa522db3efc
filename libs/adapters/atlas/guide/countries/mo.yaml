currency: MOP
months: 10-12 3-4
stops: mo-macau

destinations:
  mo-macau:
    name: Macau / Macao
    at: 22.1930 113.5400
    fame: 3
    summary: Portuguese churches and Cantonese lanes sit beside the world's largest casinos.
    themes: history food nightlife city
    nights: 2
    months: 10-12 3-4
    highs: 18 19 22 25 29 31 32 32 31 28 24 20
    rain: 33 45 80 160 290 370 300 330 220 85 40 32
    room: 130
    airports: MFM HKG
    around: transit
    dishes: egg tarts, pork chop bun, African chicken, minchi
    eat: Taipa Village, Rua da Felicidade
    stay: Cotai, the historic centre
    sights: |
      Ruins of St Paul's / Ruins of Saint Paul's | 22.1975 113.5409 | ruins 5 45m history architecture steps morning | 0 | | Ruins of Saint Paul's | Only the carved front of the Jesuit church survived the fire.
      Senado Square / Largo do Senado | 22.1936 113.5398 | neighbourhood 5 1h history architecture step-free kids | 0 | | = | Wave-patterned paving leads past pastel arcades.
      Monte Fort and Macao Museum | 22.1971 113.5423 | museum 3 1h15 history views | 15 | Tu-Su 10:00-18:00 | Fortaleza do Monte | The cannon now point at the casinos.
      A-Ma Temple | 22.1861 113.5312 | religious 4 45m history steps | 0 | | = | The sea goddess's shrine is older than the Portuguese town.
      The Venetian Macao / Cotai Strip | 22.1480 113.5605 | landmark 4 2h nightlife shopping indoor step-free evening | 0 | | = | The indoor canals are open to all; gaming floors are for over-21s.
      Taipa Village | 22.1535 113.5570 | neighbourhood 4 1h45 food history kids | 0 | | | Snack along Rua do Cunha, then see the green colonial villas.
      Macau Tower | 22.1797 113.5368 | viewpoint 3 1h views adventure indoor step-free | 210 | | = | Watch the bungee jumpers drop 233 metres.
      Guia Fortress | 22.1965 113.5497 | landmark 3 1h history views steps | 0 | | = | A frescoed chapel stands beside the lighthouse.
      Coloane Village | 22.1175 113.5515 | neighbourhood 3 1h30 food history | 0 | | | Macau's egg tart was first baked in this quiet village.
