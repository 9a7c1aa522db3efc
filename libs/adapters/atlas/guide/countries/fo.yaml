currency: DKK
months: 5-9
stops: fo-torshavn

destinations:
  fo-torshavn:
    name: Tórshavn / Thorshavn
    at: 62.0100 -6.7700
    fame: 3
    summary: Tunnels put most of the Faroes' cliffs and turf-roofed villages within an hour of the capital.
    themes: nature hiking island wildlife
    nights: 5
    months: 5-9
    highs: 6 6 6 8 10 12 13 14 12 10 8 7
    rain: 160 120 130 90 65 60 72 95 120 150 155 160
    room: 170
    airports: FAE
    around: car
    dishes: fermented lamb, salmon, langoustine
    sights: |
      Múlafossur Waterfall / Múlafossur / Gásadalur | 62.1075 -7.4355 | nature 5 1h15 nature views kids | 0 | | Gásadalur | The stream falls straight into the sea below a hamlet.
      Sørvágsvatn and Trælanípa / Sørvágsvatn / Trælanípa / Lake above the Ocean | 62.023 -7.232 | hike 5 3h hiking views steps | 200 | | Sørvágsvatn | From the cliff the lake seems to hang above the sea.
      Mykines | 62.104 -7.646 | hike 5 5h wildlife hiking steps boat:1h40 season:5-8 | 650 | | Mykines, Faroe Islands | Weather often cancels the puffin island's ferry, so keep a spare day.
      Kallur Lighthouse / Kalsoy | 62.370 -6.812 | hike 4 4h hiking views steps car:1h45 season:4-10 | 300 | | | A small ferry from Klaksvík starts the way to a narrow headland.
      Saksun | 62.248 -7.177 | nature 4 1h45 views nature | 0 | | = | Turf-roofed farms overlook a tidal lagoon.
      Gjógv | 62.325 -6.942 | neighbourhood 4 1h45 views hiking | 0 | | = | A sea gorge serves as the village harbour.
      Tinganes | 62.0080 -6.7690 | neighbourhood 4 1h history architecture | 0 | | = | The government works in red wooden houses on the old assembly rock.
      Kirkjubøur | 61.9520 -6.7930 | ruins 3 1h15 history | 0 | | = | A roofless cathedral stands by a medieval farmhouse.
      Vestmanna Bird Cliffs | 62.190 -7.250 | boat 4 2h wildlife nature season:5-9 | 450 | | | Boats slip between stacks and into grottoes.
      Tjørnuvík | 62.289 -7.147 | nature 3 1h15 views beaches | 0 | | = | The beach faces the Giant and the Witch sea stacks.
