# Model-written. Countries where trains reach most towns are listed in countries.yaml.

# One town on each continent or island that has such a railway.
landsWithTrains:
  [
    'Paris, FR',
    'London, GB',
    'Dublin, IE',
    'Holyhead, GB',
    'Palermo, IT',
    'Cagliari, IT',
    'Venice, IT',
    'Copenhagen, DK',
    'Roskilde, DK',
    'Odense, DK',
    'Nykøbing Falster, DK',
    'Stockholm, SE',
    'Kyoto, JP',
    'Kumamoto, JP',
    'Sapporo, JP',
    'Matsuyama, JP',
    'Taipei, TW',
    'Mumbai, IN',
    'Haikou, CN',
  ]

townsWithoutTrains:
  ES: [Marbella, Tarifa, Nerja, Cadaqués]
  FI: [Levi, Saariselkä]
  FR: [Saint-Tropez, Honfleur, Gordes]
  IN: [Leh, Manali, Munnar, Gangtok]
  IT: [Amalfi, Positano, Ravello, San Gimignano, Bellagio, Cortina d'Ampezzo, Vieste]
  NO: [Tromsø, Alta, Ålesund, Kirkenes, Hammerfest, Harstad]
  PT: [Sagres, Ericeira, Peniche, Viseu, Bragança]
  SI: [Piran, Bovec]
  TW: [Sun Moon Lake]

townsWithoutRoads: ['Aguas Calientes, PE']

# No passenger train crosses between a country on the left and one on the right.
noThroughTrains:
  - [RU BY, FI NO PL CN KR]
  - [FI, NO]
  - [PT, ES]
  - [SK, PL]
  - [IN, CN]

# Each line is its average speed in km/h, measured along straight lines between its stops, and then
# the stops. A country code holds until the next one.
lines:
  - [185, 'GB: London, FR: Lille, Paris']
  - [170, 'GB: London, FR: Lille, BE: Brussels']
  - [135, 'FR: Paris, BE: Brussels, Antwerp, NL: Rotterdam, Amsterdam']
  - [105, 'BE: Brussels, Liège, DE: Aachen, Cologne']
  - [205, 'FR: Paris, Lyon, Avignon, Aix-en-Provence, Marseille']
  - [75, 'FR: Marseille, Toulon, Cannes, Nice']
  - [140, 'FR: Lyon, Nîmes, Montpellier, Perpignan, ES: Girona, Barcelona']
  - [225, 'FR: Paris, Tours, Bordeaux']
  - [100, 'FR: Bordeaux, Toulouse, Montpellier']
  - [185, 'FR: Paris, Le Mans, Rennes']
  - [165, 'FR: Paris, Le Mans, Nantes']
  - [215, 'FR: Paris, Reims, Strasbourg']
  - [105, 'FR: Strasbourg, DE: Karlsruhe, Stuttgart']
  - [135, 'FR: Paris, Dijon, CH: Basel, Zurich']
  - [130, 'FR: Paris, CH: Geneva']
  - [185, 'ES: Madrid, Zaragoza, Tarragona, Barcelona']
  - [160, 'ES: Madrid, Córdoba, Seville']
  - [150, 'ES: Madrid, Córdoba, Málaga']
  - [85, 'ES: Córdoba, Granada']
  - [160, 'ES: Madrid, Valencia']
  - [150, 'ES: Madrid, Alicante']
  - [120, 'ES: Madrid, Toledo']
  - [145, 'ES: Madrid, Segovia, Valladolid, León']
  - [150, 'ES: Madrid, Ourense, Santiago de Compostela']
  - [105, 'ES: Barcelona, Valencia']
  - [100, 'PT: Braga, Porto, Aveiro, Coimbra, Lisbon']
  - [50, 'PT: Porto, ES: Vigo']
  - [165, 'IT: Turin, Milan, Bologna, Florence, Rome, Naples, Salerno']
  - [105, 'IT: Milan, Verona, Padua, Venice']
  - [125, 'IT: Venice, Padua, Bologna, Florence, Rome']
  - [130, 'DE: Berlin, Leipzig, Erfurt, Nuremberg, Munich']
  - [140, 'DE: Berlin, Hamburg']
  - [115, 'DE: Berlin, Hannover, Dortmund, Cologne']
  - [115, 'DE: Hamburg, Hannover, Kassel, Frankfurt, Mannheim, Karlsruhe, Freiburg, CH: Basel']
  - [115, 'DE: Cologne, Frankfurt, Nuremberg, Munich']
  - [100, 'DE: Frankfurt, Mannheim, Stuttgart, Munich']
  - [110, 'DE: Frankfurt, Erfurt, Berlin']
  - [95, 'DE: Munich, AT: Salzburg, Linz, Vienna, HU: Budapest']
  - [125, 'GB: London, York, Newcastle upon Tyne, Edinburgh']
  - [122, 'GB: London, Manchester']
  - [122, 'GB: London, Preston, Glasgow']
  - [115, 'GB: London, Bath, Bristol']
  - [85, 'DK: Copenhagen, Odense, Kolding, DE: Hamburg']
  - [130, 'SE: Stockholm, Gothenburg']
  - [120, 'SE: Stockholm, Linköping, Malmö']
  - [65, 'HU: Budapest, SK: Bratislava, CZ: Břeclav, Ostrava, PL: Katowice, Kraków']
  - [108, 'PL: Gdańsk, Warsaw, Kraków']
  - [160, 'RU: Moscow, Saint Petersburg']
  - [45, 'HR: Split, Zagreb, SI: Ljubljana']
  - [75, 'GR: Athens, Lárisa, Thessaloníki']
  - [110, 'RS: Belgrade, Novi Sad, Subotica']
  - [38, 'BA: Sarajevo, Mostar']
  - [72, 'EE: Tallinn, Tartu']
  - [65, 'LT: Kaunas, Vilnius, LV: Riga']
  - [100, 'TR: Istanbul, Eskişehir, Ankara, Konya']
  - [55, 'GE: Tbilisi, Batumi']
  - [85, 'IL: Jerusalem, Tel Aviv, Haifa']
  - [180, 'JP: Tokyo, Yokohama, Nagoya, Kyoto, Osaka, Kobe, Himeji, Okayama, Hiroshima, Fukuoka']
  - [135, 'JP: Tokyo, Yokohama, Odawara, Shizuoka, Nagoya, Kyoto, Osaka']
  - [60, 'JP: Kyoto, Osaka, Tajiri']
  - [60, 'JP: Nagoya, Gifu, Takayama, Toyama']
  - [160, 'JP: Fukuoka, Kumamoto, Kagoshima']
  - [180, 'JP: Tokyo, Sendai, Morioka, Aomori, Hakodate']
  - [45, 'JP: Hakodate, Sapporo']
  - [130, 'JP: Tokyo, Nagano, Toyama, Kanazawa']
  - [95, 'JP: Kanazawa, Kyoto']
  - [140, 'KR: Seoul, Daejeon, Daegu, Gyeongju, Busan']
  - [140, 'KR: Seoul, Jeonju, Gwangju']
  - [170, 'TW: Taipei, Taichung, Tainan, Kaohsiung']
  - [240, 'CN: Beijing, Tianjin, Jinan, Nanjing, Suzhou, Shanghai, Hangzhou']
  - [235, 'CN: Beijing, Zhengzhou, Wuhan, Changsha, Guangzhou, Shenzhen, HK: Hong Kong']
  - [200, "CN: Nanjing, Zhengzhou, Xi'an, Chengdu, Chongqing"]
  - [170, 'CN: Guangzhou, Guilin, Guiyang, Chongqing']
  - [190, 'CN: Hangzhou, Changsha, Guiyang, Kunming']
  - [205, 'CN: Beijing, Shenyang, Harbin']
  - [95, 'IN: Delhi, Agra']
  - [85, 'IN: Delhi, Kanpur, Varanasi']
  - [115, 'UZ: Tashkent, Samarkand, Bukhara']
  - [60, 'UZ: Bukhara, Khiva']
  - [165, 'SA: Mecca, Jeddah, Medina']
  - [55, 'TH: Chiang Mai, Phitsanulok, Ayutthaya, Bangkok, Hua Hin, Chumphon, Surat Thani, Hat Yai']
  - [42, 'VN: Hanoi, Ninh Bình, Huế, Da Nang, Nha Trang, Ho Chi Minh City']
  - [110, 'LA: Vientiane, Vang Vieng, Luang Prabang']
  - [80, 'MY: Butterworth, Ipoh, Kuala Lumpur, Johor Bahru']
  - [72, 'ID: Jakarta, Bandung, Yogyakarta, Surabaya, Banyuwangi']
  - [42, 'LK: Kandy, Colombo, Galle, Matara']
  - [11, 'LK: Kandy, Nuwara Eliya, Ella']
  - [140, 'MA: Tangier, Rabat, Casablanca']
  - [72, 'MA: Marrakesh, Casablanca, Rabat, Meknes, Fez']
  - [58, 'EG: Alexandria, Cairo, Luxor, Aswan']
  - [50, 'TN: Tunis, Sousse, Sfax']
  - [80, 'KE: Nairobi, Mombasa']
  - [95, 'US: Boston, Providence, New Haven, New York, Philadelphia, Baltimore, Washington']
  - [68, 'US: Washington, Richmond, Charleston, Savannah, Jacksonville, Orlando']
  - [95, 'US: Orlando, West Palm Beach, Fort Lauderdale, Miami']
  - [65, 'US: New York, Albany, Buffalo, Cleveland, Chicago']
  - [78, 'US: Milwaukee, Chicago, St. Louis']
  - [58, 'US: Chicago, Omaha, Denver, Salt Lake City, Reno, Sacramento, San Francisco']
  - [55, 'US: San Diego, Los Angeles, Santa Barbara, San Jose, San Francisco']
  - [58, 'US: Sacramento, Eugene, Portland, Seattle, CA: Vancouver']
  - [82, 'CA: Toronto, Kingston, Ottawa, Montreal, Quebec City']
  - [85, 'MX: Campeche, Mérida, Valladolid, Cancún, Playa del Carmen, Tulum']
  - [21, 'PE: Cusco, Ollantaytambo, Aguas Calientes']
  - [62, 'AU: Melbourne, Sydney, Newcastle, Brisbane']
  - [48, 'NZ: Auckland, Hamilton, Wellington']
