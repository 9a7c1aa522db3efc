currency: DZD
months: 3-6 9-11
stops: dz-algiers

destinations:
  dz-algiers:
    name: Algiers / Alger / Algier / Argel / Algeri
    at: 36.7730 3.0590
    fame: 3
    summary: White French arcades and an Ottoman casbah climb from the bay; arrange a visa early.
    themes: city history
    nights: 3
    months: 3-6 9-11
    highs: 17 17 19 21 24 28 32 32 30 26 21 18
    rain: 82 75 58 58 38 10 3 9 28 58 92 92
    room: 85
    airports: ALG
    around: transit
    dishes: rechta, couscous, chorba, mhadjeb
    sights: |
      Casbah of Algiers | 36.7845 3.0595 | neighbourhood 5 3h history architecture steps | 0 | | = | Start at the top with a local guide.
      Notre-Dame d'Afrique | 36.8011 3.0427 | religious 4 1h architecture views | 0 | | = | The basilica stands on a cliff above the sea.
      Maqam Echahid / Algiers Martyrs' Memorial | 36.7458 3.0697 | landmark 4 1h history views | 0 | | Maqam Echahid | Three concrete palms recall the war of independence.
      Jardin d'Essai du Hamma | 36.7485 3.0755 | park 4 1h30 nature kids | | | Botanical Garden Hamma | Avenues of dragon trees and palms date from the 1800s.
      Grande Poste d'Alger | 36.7727 3.0590 | landmark 3 45m architecture | 0 | | | The neo-Moorish post office marks the city centre.
      Djamaa el Djazair / Great Mosque of Algiers | 36.7355 3.1380 | religious 3 1h architecture | 0 | | Djamaa el Djazaïr | Its minaret is the tallest in the world.
      Tipaza / Tipasa | 36.5935 2.4430 | ruins 5 3h history views tour:1h15 | EUR 45 | | Tipasa | Roman streets run down through pines to the sea.
      Djémila | 36.3205 5.7365 | ruins 4 2h30 history steps tour:3h45 | EUR 120 | | = | A Roman hill town keeps its arch, forums and mosaics.
