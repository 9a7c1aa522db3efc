currency: UYU
months: 11-4
stops: uy-montevideo uy-colonia-del-sacramento uy-punta-del-este

destinations:
  uy-montevideo:
    name: Montevideo
    at: -34.9065 -56.1990
    fame: 4
    summary: An unhurried capital of grills, drums and a very long waterfront.
    themes: city food wine
    nights: 2
    months: 10-4
    highs: 28 27 26 22 19 16 15 17 18 21 24 26
    rain: 95 95 105 110 90 90 90 90 92 105 100 90
    room: 80
    airports: MVD
    around: transit
    dishes: chivito, asado, chajá, Tannat
    stay: Pocitos, Punta Carretas, Ciudad Vieja
    sights: |
      Montevideo Rambla | -34.9140 -56.1460 | park 5 2h views beaches kids step-free afternoon | 0 | | | Locals bring their mate to the seafront at Pocitos.
      Plaza Independencia and Palacio Salvo / Ciudad Vieja | -34.9065 -56.1995 | neighbourhood 4 2h history architecture | 0 | | Plaza Independencia | The old town starts at the surviving citadel gate.
      Mercado del Puerto | -34.9020 -56.2115 | market 4 1h30 food indoor | 0 | | | Come at lunchtime for meat from wood-fired grills.
      Solís Theatre / Teatro Solís | -34.9078 -56.2010 | landmark 3 1h architecture indoor step-free | 300 | | = | Short tours visit the 1856 auditorium.
      Andes 1972 Museum | -34.9055 -56.2025 | museum 4 1h15 history indoor | 350 | | Andes Museum 1972 | It tells of the rugby team's survival after their air crash.
      Estadio Centenario | -34.8945 -56.1528 | museum 3 1h15 history kids | 300 | | = | The first World Cup final was played here.
      Tristán Narvaja Market | -34.8995 -56.1775 | market 3 1h30 shopping morning | 0 | Su 09:00-15:00 | | Books, bric-a-brac and vegetables fill dozens of blocks.

  uy-colonia-del-sacramento:
    name: Colonia del Sacramento / Colonia
    at: -34.4710 -57.8480
    fame: 3
    summary: A cobbled Portuguese river port, an hour by ferry from Buenos Aires.
    themes: history romance
    nights: 1
    months: 10-4
    highs: 28 27 25 22 18 15 15 17 18 21 24 27
    rain: 100 120 125 100 85 65 70 72 80 110 105 100
    room: 90
    airports: MVD AEP
    around: transit
    dishes: chivito, Colonia cheese, asado
    sights: |
      Colonia Historic Quarter / Calle de los Suspiros | -34.4728 -57.8510 | neighbourhood 5 2h30 history architecture steps | 0 | | | Enter by the drawbridge and stay for the river sunset.
      Colonia Lighthouse | -34.4729 -57.8522 | viewpoint 4 30m views steps | 50 | | | It rises from the ruins of a convent.
      Basilica of the Holy Sacrament | -34.4712 -57.8507 | religious 3 20m history indoor | 0 | | | Thick plain walls mark one of Uruguay's oldest churches.
      Real de San Carlos Bullring | -34.4375 -57.8645 | landmark 3 1h history architecture | 250 | | | Cycle along the shore to the restored Moorish arena.

  uy-punta-del-este:
    name: Punta del Este
    at: -34.9600 -54.9430
    fame: 3
    summary: A fashionable resort, packed in January and very quiet after March.
    themes: beaches nightlife art
    nights: 3
    months: 12-3
    highs: 25 25 24 21 18 15 14 15 16 18 21 24
    rain: 75 85 90 95 95 95 90 90 90 90 85 70
    room: 140
    airports: PDP MVD
    around: transit
    dishes: chivito, mussels, grilled brótola
    sights: |
      Playa Brava and La Mano / The Hand of Punta del Este | -34.9578 -54.9372 | beach 5 3h beaches surfing art daily | 0 | | La Mano de Punta del Este | Giant fingers rise from the surf beach.
      Playa Mansa | -34.9430 -54.9440 | beach 4 4h beaches kids daily | 0 | | | The sheltered side faces the sunset.
      Casapueblo | -34.9088 -55.0448 | gallery 5 1h30 art views steps afternoon | 600 | | = | An artist's white house spills down the cliff.
      José Ignacio | -34.8450 -54.6340 | beach 4 4h beaches food | 0 | | = | A lighthouse village is known for long beach lunches.
      Cabo Polonio | -34.4030 -53.7800 | nature 4 4h wildlife beaches tour:2h15 | USD 100 | | = | Lorries cross dunes to an off-grid hamlet with sea lions.

links: |
  uy-montevideo uy-colonia-del-sacramento | bus 2h45 | 12
  uy-montevideo uy-punta-del-este | bus 2h15 | 10
