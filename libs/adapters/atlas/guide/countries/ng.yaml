currency: USD
months: 11-2
stops: ng-lagos

destinations:
  ng-lagos:
    name: Lagos
    at: 6.4310 3.4220
    fame: 3
    summary: A vast city of music and art; use a trusted driver and check travel advice.
    themes: city nightlife art
    nights: 3
    months: 11-2
    highs: 32 33 33 32 31 29 28 28 29 30 31 32
    rain: 15 40 80 145 205 315 245 115 170 140 45 18
    room: 110
    airports: LOS
    around: transit
    dishes: jollof rice, suya, egusi soup, amala
    stay: Victoria Island, Ikoyi, Lekki
    sights: |
      Nike Art Gallery | 6.4315 3.4820 | gallery 5 1h30 art indoor steps | 0 | | = | Thousands of Nigerian works crowd several floors.
      Lekki Conservation Centre | 6.4410 3.5355 | nature 4 2h nature kids steps | 6 | | = | A swaying canopy walk crosses swamp forest.
      New Afrika Shrine | 6.6228 3.3568 | show 4 3h nightlife evening | | | = | Fela Kuti's family keeps Afrobeat playing here.
      Nigerian National Museum | 6.4443 3.4033 | museum 3 1h history art indoor | | | = | See Benin bronzes and Nok terracottas.
      Freedom Park Lagos | 6.4490 3.3965 | park 3 1h history nightlife | 2 | | Freedom Park (Lagos) | A colonial prison has become a concert garden.
      Tarkwa Bay | 6.4010 3.3950 | beach 3 3h beaches surfing boat:20m | 10 | | Tarkwa Bay Beach | The sheltered beach is reached by boat.
