currency: INR
months: 10-3
stops: in-delhi in-agra in-jaipur in-udaipur in-varanasi in-jodhpur in-mumbai in-goa in-kochi in-alleppey

destinations:
  in-agra:
    name: Agra
    at: 27.165 78.042
    fame: 5
    summary: The Mughal capital of the Taj Mahal, which is closed on Fridays and often fogged in on midwinter mornings.
    themes: history romance
    nights: 2
    months: 2-3 10-12
    highs: 22 26 32 38 42 41 35 33 34 34 29 24
    rain: 12 12 10 8 18 65 200 220 120 25 4 4
    room: 50
    airports: DEL AGR
    around: transit
    dishes: petha, bedai with jalebi, Mughlai korma, dalmoth
    eat: Sadar Bazaar, Fatehabad Road
    stay: Taj Ganj, Fatehabad Road
    sights: |
      Taj Mahal / the Taj / Tadsch Mahal | 27.1751 78.0421 | landmark 5 2h45 history architecture kids morning steps | 1300 | Mo-Th,Sa,Su 06:00-18:00 | = | Gates follow sunrise and sunset; bring no food or large bag.
      Agra Fort / Red Fort of Agra | 27.1795 78.0211 | palace 5 1h50 history architecture kids steps | 650 | Mo-Su 06:30-17:30 | = | The marble pavilions look downriver to the Taj.
      Itimad-ud-Daulah / Baby Taj | 27.1929 78.031 | landmark 4 50m architecture art kids steps | 310 | Mo-Su 06:30-17:30 | Tomb of I'timād-ud-Daulah | The inlay can be studied up close without crowds.
      Mehtab Bagh | 27.1799 78.042 | park 3 55m views nature kids afternoon | 300 | Mo-Su 06:30-17:30 | = | The garden faces the Taj across the river.
      Akbar's Tomb | 27.2206 77.9505 | landmark 3 1h05 history architecture kids steps | 310 | Mo-Su 06:30-17:30 | Akbar's tomb | Antelope graze the grounds at Sikandra.
      Kinari Bazaar | 27.1865 78.015 | market 2 1h shopping food | 0 | Mo,We-Su 11:00-20:00 | | Go on foot through the lanes behind the Jama Masjid.
      Chini ka Rauza | 27.2008 78.0343 | ruins 1 25m history architecture | 0 | | = | Traces of glazed tile cover this riverside tomb.
      Sadar Bazaar | 27.159 78.01 | market 2 1h food shopping kids evening | 0 | Mo,We-Su 11:00-22:00 | | Come for chaat and the local petha sweets.
      Fatehpur Sikri / Buland Darwaza | 27.0945 77.6679 | ruins 4 2h30 history architecture steps tour:1h | 2000 | | = | Akbar's abandoned sandstone capital lies on the road to Jaipur.
      Keoladeo National Park / Bharatpur Bird Sanctuary | 27.1670 77.5220 | nature 3 3h wildlife nature tour:1h15 season:10-3 | 3200 | | = | Cycle rickshaws carry you past nesting storks and wintering ducks.
      Mathura and Vrindavan / Mathura / Vrindavan | 27.5047 77.6697 | religious 3 4h history tour:1h15 | 2000 | | Krishna Janmasthan Temple Complex | Krishna's temple towns are at their wildest during Holi.

  in-delhi:
    name: Delhi / New Delhi / Neu-Delhi / Nueva Delhi / Nuova Delhi
    at: 28.6315 77.2167
    fame: 5
    summary: Centuries of tombs, forts and bazaars linked by metro; winter air can be severely polluted.
    themes: city history food
    nights: 3
    months: 2-3 10-12
    highs: 20 24 30 37 40 39 35 34 34 33 28 23
    rain: 19 21 17 16 31 74 210 233 124 15 6 8
    room: 65
    airports: DEL
    around: transit
    dishes: butter chicken, chole bhature, stuffed paratha, seekh kebab, chaat
    eat: Chandni Chowk, Khan Market, Pandara Road, Connaught Place
    stay: Connaught Place, South Delhi, Karol Bagh
    dayTrips: in-agra
    sights: |
      Humayun's Tomb | 28.5933 77.2507 | landmark 5 1h40 history architecture kids steps | 600 | Mo-Su 07:00-18:00 | = | The garden tomb is at its best in low sun.
      Qutub Minar / Qutb Minar / Qutab Minar | 28.5245 77.1855 | ruins 5 1h30 history architecture kids step-free | 600 | Mo-Su 07:00-18:00 | Qutb Minar | The tower cannot be climbed, but the ruins around it are extensive.
      Red Fort / Lal Qila | 28.6562 77.241 | palace 4 1h50 history architecture kids step-free | 600 | Tu-Su 09:30-16:30 | = | It closes for some weeks before 15 August.
      Jama Masjid | 28.6507 77.2334 | religious 4 50m history architecture views steps | 400 | Mo-Su 07:00-12:00,13:30-17:30 | Jama Masjid, Delhi | Visitors pay a fee and wait outside during prayers.
      Chandni Chowk / Old Delhi | 28.656 77.23 | market 5 2h food shopping history | 0 | Mo-Sa 10:00-20:00 | = | Take a cycle rickshaw to the spice market.
      India Gate | 28.6129 77.2295 | landmark 4 35m history kids evening step-free | 0 | | = | Families gather on the lawns after dark.
      Gurudwara Bangla Sahib / Bangla Sahib | 28.6264 77.2091 | religious 4 1h history food kids | 0 | | = | Cover your head and visit the free community kitchen.
      Akshardham | 28.6127 77.2773 | religious 4 2h45 architecture family kids afternoon step-free | 0 | Tu-Su 10:00-18:30 | Swaminarayan Akshardham (Delhi) | Phones and cameras must be left at the cloakroom.
      Lotus Temple | 28.5535 77.2588 | religious 3 50m architecture kids | 0 | Tu-Su 09:00-17:00 | = | The Bahá'í prayer hall is kept silent.
      Lodhi Gardens | 28.5931 77.2197 | park 4 1h05 nature history family kids step-free | 0 | Mo-Su 06:00-19:30 | Lodi Gardens | Fifteenth-century tombs stand among the lawns.
      National Museum of India | 28.6118 77.2193 | museum 3 2h history art indoor | 650 | Tu-Su 10:00-18:00 | = | See the Indus Valley finds and miniatures; check its planned move first.
      Gandhi Smriti | 28.6018 77.2143 | museum 3 1h history indoor step-free | 0 | Tu-Su 10:00-17:00 | = | Gandhi spent his last months in this house.
      Agrasen ki Baoli | 28.6261 77.225 | ruins 2 25m history architecture kids steps | 0 | Mo-Su 09:00-17:00 | = | A deep stepwell hides among office blocks.
      Hauz Khas Village | 28.5535 77.194 | neighbourhood 3 1h40 history nightlife food afternoon steps | 0 | | Hauz Khas Complex | See the reservoir ruins before sunset, then eat nearby.
      Dilli Haat | 28.573 77.2078 | market 3 1h20 shopping food kids step-free | 100 | Mo-Su 10:30-22:00 | = | Crafts and food stalls represent India's states.
      Connaught Place | 28.6328 77.2197 | neighbourhood 2 1h shopping food nightlife evening | 0 | | Connaught Place, New Delhi | Ignore touts steering you to unofficial tourist offices.
      Sunder Nursery | 28.5965 77.2455 | park 3 1h10 nature family kids step-free | 200 | Mo-Su 07:00-18:00 | = | Restored gardens adjoin Humayun's Tomb.
      National Rail Museum | 28.5855 77.18 | museum 2 1h40 family science kids | 100 | Tu-Su 10:00-17:00 | National Rail Museum, New Delhi | A toy train circles the maharajas' carriages.
      Safdarjung's Tomb | 28.5893 77.2106 | landmark 2 40m history architecture kids steps | 300 | Mo-Su 07:00-17:00 | Tomb of Safdar Jang | A late Mughal garden tomb with few visitors.
      National Crafts Museum | 28.6135 77.242 | museum 3 1h20 art shopping kids | 300 | Tu-Su 10:00-18:00 | | Village buildings surround a strong textile collection.
      Raj Ghat | 28.6406 77.2495 | landmark 2 35m history step-free | 0 | | Raj Ghat and associated memorials | A black marble slab marks where Gandhi was cremated.

  in-jaipur:
    name: Jaipur / Pink City
    at: 26.919 75.815
    fame: 4
    summary: Rajasthan's capital pairs a pink walled bazaar city with hill forts to the north.
    themes: history city art
    nights: 3
    months: 10-3
    highs: 22 26 32 37 41 39 34 32 34 34 29 25
    rain: 6 10 5 7 18 68 190 215 75 20 4 3
    room: 55
    airports: JAI DEL
    around: transit
    dishes: dal baati churma, laal maas, pyaaz kachori, ghewar
    eat: MI Road, Johari Bazaar, C-Scheme
    stay: Bani Park, C-Scheme
    sights: |
      Amber Fort / Amer Fort / Amber Palace | 26.9855 75.8513 | palace 5 2h45 history architecture views kids morning steps | 1000 | Mo-Su 08:00-17:30 | = | Walk up or take a jeep, and find the mirrored hall.
      Jaipur City Palace | 26.9258 75.8237 | palace 4 1h45 history art kids | 1000 | Mo-Su 09:30-17:00 | City Palace, Jaipur | The private royal rooms cost several times more.
      Hawa Mahal / Palace of Winds / Palast der Winde / Palais des Vents | 26.9239 75.8267 | palace 5 45m architecture history kids morning steps | 600 | Mo-Su 09:00-16:30 | = | Morning sun lights the façade; the entrance is behind.
      Jantar Mantar | 26.9248 75.8246 | landmark 4 55m science history kids step-free | 600 | Mo-Su 09:00-16:30 | Jantar Mantar, Jaipur | The giant instruments make sense with a guide and sunshine.
      Nahargarh Fort | 26.9374 75.8155 | viewpoint 4 1h30 views history kids afternoon steps | 600 | Mo-Su 10:00-17:30 | = | Arrange your ride back before staying for the late light.
      Jal Mahal | 26.9535 75.8462 | viewpoint 2 20m views architecture kids step-free | 0 | | = | The lake palace is seen only from the shore.
      Johari Bazaar | 26.9195 75.826 | market 3 1h20 shopping food afternoon | 0 | Mo-Sa 11:00-20:00 | | Jewellers line the street, with textiles in nearby Bapu Bazaar.
      Albert Hall Museum | 26.9117 75.8195 | museum 3 1h10 art history indoor | 500 | Mo-Su 09:00-17:00 | = | The building is as much the draw as the crafts inside.
      Panna Meena ka Kund | 26.9912 75.8513 | landmark 2 20m architecture kids | 0 | | | A criss-cross stepwell just beyond Amber Fort.
      Jaigarh Fort | 26.9851 75.8456 | palace 3 1h15 history views steps | 200 | | = | A giant wheeled cannon stands on the ridge above Amber.
      Galtaji / Monkey Temple Jaipur | 26.9168 75.8587 | religious 3 1h30 architecture wildlife steps afternoon | 0 | | | Macaques crowd the sacred pools, so keep food out of sight.
      Patrika Gate | 26.8416 75.8013 | landmark 2 30m art architecture step-free morning | 0 | | | Painted arches show scenes from across Rajasthan.
      Chand Baori / Abhaneri Stepwell | 27.0073 76.6065 | landmark 3 1h architecture history tour:1h45 | 2200 | | = | Thirteen storeys of steps make a good halt towards Agra.
      Jhalana Leopard Safari | 26.8630 75.8330 | safari 3 3h wildlife kids afternoon | 2000 | | | Leopards live in a small reserve on the city's edge.
      Gaitore Cenotaphs / Gatore ki Chhatriyan | 26.9430 75.8245 | landmark 2 45m architecture history steps | 50 | | | Carved marble memorials stand in a quiet valley below Nahargarh.
      Anokhi Museum of Hand Printing | 26.9925 75.8505 | museum 2 1h art shopping indoor steps | 150 | | = | Block printers work in a restored house at Amber.
      Birla Mandir Jaipur | 26.8922 75.8155 | religious 2 35m architecture evening | 0 | | Birla Mandir, Jaipur | The white marble temple is lit for evening prayers.

  in-udaipur:
    name: Udaipur
    at: 24.5800 73.6820
    fame: 4
    summary: White palaces and rooftop restaurants line the lakes of Rajasthan's gentlest city.
    themes: romance history art
    nights: 3
    months: 9-3
    highs: 24 28 33 38 40 37 32 30 32 33 30 26
    rain: 3 3 4 7 15 80 210 210 100 18 10 3
    room: 65
    airports: UDR
    around: transit
    dishes: dal baati churma, gatte ki sabzi, laal maas
    eat: Lal Ghat, Hanuman Ghat
    stay: Lal Ghat, Hanuman Ghat
    sights: |
      Udaipur City Palace | 24.5764 73.6835 | palace 5 2h30 history architecture art steps morning | 400 | Mo-Su 09:00-17:30 | City Palace, Udaipur | Narrow stairs link mirrored rooms and courtyards above the lake.
      Lake Pichola / Jag Mandir / Lake Palace | 24.5677 73.6778 | boat 5 1h30 views architecture kids afternoon | 900 | | Jag Mandir | Boats circle the Lake Palace hotel and land at Jag Mandir.
      Jagdish Temple | 24.5797 73.6838 | religious 3 30m architecture history steps | 0 | | Jagdish Temple, Udaipur | Stone elephants guard the steep stair to this busy temple.
      Bagore ki Haveli | 24.5798 73.6822 | show 4 1h15 art history kids evening | 200 | | Bagore-ki-Haveli | Queue early for the nightly folk dances and puppets.
      Saheliyon ki Bari | 24.6031 73.6860 | park 3 45m nature history kids | 100 | | Saheliyon-ki-Bari | Fountains and lotus pools were built for the court's women.
      Monsoon Palace / Sajjangarh | 24.5935 73.6395 | viewpoint 3 1h45 views afternoon | 600 | | = | The bare hilltop palace faces sunset over the Aravalli hills.
      Ambrai Ghat | 24.5778 73.6803 | viewpoint 3 40m views evening | 30 | | | The floodlit palace is reflected in the water opposite.
      Ranakpur Jain Temple / Ranakpur | 25.1160 73.4728 | religious 4 1h30 architecture art steps afternoon tour:2h | 2200 | Mo-Su 12:00-17:00 | Ranakpur Jain temple | Hundreds of marble pillars are each carved differently.
      Kumbhalgarh Fort / Kumbhalgarh | 25.1489 73.5803 | palace 4 2h history views steps tour:2h | 2500 | | Kumbhalgarh | The ramparts run for some 36 kilometres through the hills.
      Chittorgarh Fort / Chittorgarh | 24.8863 74.6470 | ruins 3 3h history architecture steps tour:2h | 2600 | | Chittor Fort | Towers, temples and palaces cover a whole plateau.
      Fateh Sagar Lake | 24.6010 73.6740 | nature 3 1h views food kids afternoon | 0 | | = | Residents come for snacks along the dam.
      Shilpgram | 24.6110 73.6570 | museum 2 1h30 art shopping kids | 200 | | | Craftspeople and musicians work among rebuilt village houses.

  in-jodhpur:
    name: Jodhpur / Blue City
    at: 26.2950 73.0230
    fame: 3
    summary: A huge cliff-top fort stands over blue-painted lanes at the desert's edge.
    themes: history desert
    nights: 2
    months: 10-3
    highs: 25 29 34 39 42 40 36 34 36 37 32 27
    rain: 3 4 3 7 18 40 120 125 50 7 2 1
    room: 45
    airports: JDH
    around: transit
    dishes: mirchi vada, makhaniya lassi, mawa kachori, ker sangri
    sights: |
      Mehrangarh Fort / Mehrangarh | 26.2980 73.0188 | palace 5 3h history architecture views steps kids | 800 | Mo-Su 09:00-17:00 | Mehrangarh | Take the audio guide through the palace rooms and ramparts.
      Jaswant Thada | 26.3040 73.0253 | landmark 4 45m architecture views steps | 100 | Mo-Su 09:00-17:00 | = | A white marble cenotaph looks back at the fort.
      Navchokiya Blue Lanes | 26.2970 73.0120 | neighbourhood 4 1h30 architecture views steps morning | 0 | | | The bluest houses are west of the fort.
      Sardar Market and Clock Tower | 26.2950 73.0241 | market 3 1h shopping food evening | 0 | | Ghanta Ghar (Jodhpur) | Stalls sell spices, bangles and saffron lassi.
      Toorji ka Jhalra | 26.2968 73.0228 | landmark 3 25m architecture steps | 0 | | | Cafés overlook this restored sandstone stepwell.
      Umaid Bhawan Palace | 26.2810 73.0475 | palace 3 1h history architecture | 150 | | = | Only the small museum is open to those not staying.
      Mandore Gardens | 26.3530 73.0330 | park 2 1h15 history architecture | 50 | | Mandore | Langurs live among the cenotaphs of Marwar's rulers.
      Rao Jodha Desert Rock Park | 26.3040 73.0170 | park 3 1h15 nature hiking steps morning | 200 | | = | Marked trails cross volcanic rock below the fort.
      Osian Temples / Osian | 26.7250 72.9050 | religious 2 2h history architecture tour:1h15 | 1800 | | Osian, Jodhpur | Early Hindu and Jain temples stand near the dunes.

  in-jaisalmer:
    name: Jaisalmer / Thar Desert
    at: 26.9140 70.9140
    fame: 3
    summary: A lived-in sandstone fort is the starting point for camel rides into the Thar.
    themes: desert history adventure
    nights: 2
    months: 10-3
    highs: 24 28 33 39 42 41 38 36 37 37 31 26
    rain: 2 4 3 5 10 22 60 75 22 3 1 2
    room: 45
    airports: JSA JDH
    around: transit
    dishes: ker sangri, gatte ki sabzi, ghotua laddu
    sights: |
      Jaisalmer Fort / Sonar Quila | 26.9127 70.9126 | palace 5 2h30 history architecture views steps | 500 | | = | The lanes are free; the ticket is for the palace.
      Sam Sand Dunes / Thar Desert Camel Safari | 26.8300 70.5050 | experience 5 4h adventure nature kids afternoon tour:1h | 2500 | | | Ride out for sunset, and ask for dunes away from the camps.
      Patwon ki Haveli | 26.9163 70.9148 | palace 4 1h architecture history steps | 300 | | | Five merchants' houses have façades carved like lace.
      Jaisalmer Jain Temples | 26.9118 70.9118 | religious 4 50m architecture art steps morning | 250 | | | Visit the seven linked temples before noon.
      Gadisar Lake | 26.9085 70.9230 | nature 3 50m views history morning | 0 | | = | Shrines and pavilions ring the old reservoir.
      Bada Bagh | 26.9553 70.8872 | ruins 3 50m architecture views afternoon | 300 | | = | Royal cenotaphs glow in late sun beneath wind turbines.
      Kuldhara | 26.8710 70.7850 | ruins 2 1h history | 100 | | | An abandoned village lies on the way to the dunes.

  in-pushkar:
    name: Pushkar
    at: 26.4890 74.5530
    fame: 3
    summary: A vegetarian pilgrim town round a holy lake hosts a camel fair each autumn.
    themes: history desert wellness
    nights: 2
    months: 10-3
    highs: 23 27 32 37 40 39 34 32 33 34 30 25
    rain: 5 6 4 6 20 60 180 165 75 12 3 3
    room: 35
    airports: JAI
    around: transit
    dishes: malpua, kachori, rose lassi
    sights: |
      Pushkar Lake | 26.4870 74.5540 | religious 5 1h30 history views steps afternoon | 0 | | = | Walk the ghats barefoot and do not photograph bathers.
      Brahma Temple | 26.4872 74.5488 | religious 4 40m history steps | 0 | | Brahma Temple, Pushkar | One of very few temples to the creator god.
      Savitri Temple | 26.4750 74.5380 | viewpoint 3 1h30 views hiking steps | 200 | | | A ropeway saves the climb to the hilltop.
      Pushkar Bazaar | 26.4890 74.5530 | market 3 1h15 shopping food | 0 | | | Silver, cloth and rose products fill one long lane.
      Ajmer Sharif Dargah / Ajmer | 26.4561 74.6282 | religious 3 2h history | 0 | | Ajmer Sharif Dargah | Cover your head at India's most visited Sufi shrine.

  in-ranthambore:
    name: Ranthambore / Ranthambore National Park / Ranthambhore / Sawai Madhopur
    at: 26.0170 76.3800
    fame: 3
    summary: The easiest place to add wild tigers to the Golden Triangle.
    themes: safari wildlife nature
    nights: 2
    months: 10-5
    highs: 23 27 33 39 43 40 34 32 33 34 30 25
    rain: 6 6 4 4 12 80 270 270 100 18 7 4
    room: 120
    airports: JAI
    around: driver
    dishes: dal baati churma, laal maas, guavas
    sights: |
      Ranthambore Tiger Safari / Ranthambore Safari | 26.0300 76.4700 | safari 5 3h30 wildlife nature kids daily morning season:10-6 | 3500 | | Ranthambore National Park | Book jeep seats months ahead and allow three drives.
      Ranthambore Fort | 26.0200 76.4550 | ruins 4 2h30 history views steps | 1000 | | Ranthambore Fort | A hired jeep takes you to the steps inside the park.
      Chambal River Safari at Palighat | 25.8500 76.5700 | boat 2 1h30 wildlife tour:1h season:10-5 | 3000 | | | Gharials bask on the sandbanks in winter.
      Rajiv Gandhi Regional Museum of Natural History | 26.0370 76.4020 | museum 1 50m science nature indoor kids | 0 | | | Displays on desert wildlife fill the gap between drives.

  in-varanasi:
    name: Varanasi / Benares / Banaras / Kashi / Banares
    at: 25.3060 83.0080
    fame: 4
    summary: Pilgrims bathe, pray and cremate their dead along the Ganges in Hinduism's holiest city.
    themes: history city
    nights: 3
    months: 10-3
    highs: 22 27 33 39 41 39 34 33 33 32 29 24
    rain: 16 17 9 6 15 110 280 260 210 35 7 4
    room: 50
    airports: VNS
    around: transit
    dishes: kachori sabzi, tamatar chaat, lassi, Banarasi paan
    eat: Godowlia, Assi Ghat
    stay: Assi Ghat, Dashashwamedh Ghat
    sights: |
      Ganges Sunrise Boat Ride / Varanasi Ghats / Ganges / Ganges River | 25.3020 83.0090 | boat 5 1h45 history views steps dawn season:10-6 | 600 | | Ghats in Varanasi | Agree the price first; boats stop when the river floods.
      Dashashwamedh Ghat / Ganga Aarti | 25.3069 83.0105 | show 5 1h30 history steps kids evening | 0 | | = | Come an hour early for the lamp ceremony at dusk.
      Kashi Vishwanath Temple | 25.3108 83.0106 | religious 4 1h30 history architecture | 0 | | = | Bring your passport and leave your phone in a locker.
      Manikarnika Ghat | 25.3108 83.0141 | religious 4 40m history steps | 0 | | = | Photography is forbidden at the cremation ground.
      Sarnath / Dhamek Stupa | 25.3808 83.0245 | ruins 4 2h30 history art | 300 | | Dhamek Stupa | The Buddha first taught here; the museum shuts on Fridays.
      Assi Ghat | 25.2887 83.0066 | landmark 3 1h wellness history steps morning | 0 | | = | Music and open yoga follow the dawn prayers.
      Varanasi Old City Lanes | 25.3125 83.0110 | neighbourhood 4 1h45 food shopping history | 0 | | | Silk shops and snack stalls crowd alleys too narrow for cars.
      Ramnagar Fort | 25.2695 83.0250 | palace 2 1h15 history | 200 | | = | A faded palace shows old cars and weapons.
      Bharat Kala Bhavan | 25.2715 82.9960 | museum 2 1h15 art history indoor | 250 | | = | The university's museum is strong in miniature paintings.

  in-mumbai:
    name: Mumbai / Bombay
    at: 18.9270 72.8310
    fame: 4
    summary: India's biggest port mixes Victorian Gothic, Art Deco, film and street food.
    themes: city food history nightlife
    nights: 3
    months: 11-3
    highs: 30 31 32 33 34 32 30 30 31 33 34 32
    rain: 1 0 1 1 12 540 800 520 350 80 10 3
    room: 100
    airports: BOM
    around: transit
    dishes: vada pav, pav bhaji, bhel puri, berry pulao, bombil fry
    eat: Colaba, Kala Ghoda, Bandra West
    stay: Colaba, Fort, Bandra West
    sights: |
      Gateway of India | 18.9220 72.8347 | landmark 5 45m history architecture step-free morning | 0 | | = | The harbour arch faces the Taj Mahal Palace hotel.
      Chhatrapati Shivaji Terminus / Victoria Terminus / CST | 18.9398 72.8355 | landmark 4 40m architecture history | 0 | | = | The Gothic railway station is floodlit after dark.
      Elephanta Caves / Elephanta Island | 18.9633 72.9314 | ruins 4 2h30 history art steps boat:1h season:10-5 | 900 | Tu-Su 09:00-17:00 | = | A three-headed Shiva is cut into the island's rock.
      Marine Drive | 18.9440 72.8230 | viewpoint 5 1h views architecture step-free evening | 0 | | Marine Drive, Mumbai | The city gathers on the sea wall at sunset.
      CSMVS Museum / Prince of Wales Museum | 18.9269 72.8327 | museum 4 2h art history indoor step-free | 700 | Mo-Su 10:15-18:00 | Chhatrapati Shivaji Maharaj Vastu Sangrahalaya | Sculpture and miniatures fill a domed Edwardian hall.
      Dhobi Ghat | 18.9826 72.8250 | viewpoint 3 30m views morning | 0 | | = | See the open-air laundry from the bridge at Mahalaxmi station.
      Dharavi | 19.0420 72.8530 | neighbourhood 3 2h30 history | 1200 | | = | Visit the workshops with a resident guide and no camera.
      Mani Bhavan | 18.9598 72.8115 | museum 3 50m history indoor steps | 20 | | = | Gandhi's room is kept as he used it.
      Haji Ali Dargah | 18.9827 72.8089 | religious 3 1h history views | 0 | | = | The causeway to the shrine is best at low tide.
      Crawford Market | 18.9474 72.8347 | market 3 1h food shopping | 0 | | = | Fruit and spice stalls spill into the cloth bazaars.
      Colaba Causeway | 18.9215 72.8310 | market 3 1h shopping food | 0 | | = | Pavement stalls run past long-established cafés.
      Bandra | 19.0540 72.8290 | neighbourhood 3 2h nightlife food art evening | 0 | | | Old village lanes have murals and bars close by.
      Kanheri Caves | 19.2080 72.9060 | ruins 3 2h history nature steps tour:1h15 | 1500 | Tu-Su 09:00-17:00 | = | A hundred Buddhist caves lie in the city's forest park.
      Chowpatty Beach / Girgaon Chowpatty | 18.9540 72.8140 | beach 3 1h food kids evening | 0 | | Girgaon Chowpatty | Come for snacks, as the water is unfit for swimming.
      Kala Ghoda | 18.9285 72.8320 | neighbourhood 4 1h30 art architecture food | 0 | | = | Galleries and cafés sit behind the Gothic law courts.
      Banganga Tank | 18.9455 72.7936 | religious 2 40m history steps | 0 | | = | Old temples ring a pool beneath Malabar Hill's towers.
      Bhau Daji Lad Museum | 18.9790 72.8348 | museum 3 1h15 history art indoor | 200 | Th-Tu 10:00-17:30 | Dr. Bhau Daji Lad Museum | A gilded Victorian hall shows the city's crafts and maps.
      Juhu Beach | 19.0980 72.8260 | beach 2 1h30 food kids evening | 0 | | | Families come at dusk for pav bhaji.
      Siddhivinayak Temple | 19.0169 72.8304 | religious 2 1h history | 0 | | Siddhivinayak Temple, Mumbai | Avoid Tuesdays, when queues for Ganesh last hours.

  in-goa:
    name: Goa / North Goa / Calangute / Candolim / Anjuna
    at: 15.5440 73.7620
    fame: 4
    summary: Beach shacks and parties lie a short ride from Portuguese churches.
    themes: beaches nightlife food history
    nights: 4
    months: 11-3
    highs: 33 33 32 33 34 31 29 29 30 32 34 33
    rain: 1 0 2 5 75 890 950 570 290 150 25 5
    room: 65
    airports: GOX GOI
    around: transit
    dishes: fish curry rice, pork vindaloo, chicken xacuti, bebinca
    eat: Assagao, Anjuna, Fontainhas
    stay: Candolim, Anjuna, Ashwem
    sights: |
      Basilica of Bom Jesus / Old Goa | 15.5009 73.9116 | religious 5 2h history architecture | 0 | | = | St Francis Xavier's tomb stands across from the Sé Cathedral.
      Baga Beach / Calangute Beach | 15.5560 73.7510 | beach 4 4h beaches nightlife kids daily season:10-5 | 0 | | Baga, Goa | The busiest strip has water sports and loud bars.
      Ashwem Beach / Mandrem Beach | 15.6440 73.7170 | beach 5 4h beaches wellness kids daily season:10-5 | 0 | | | The sand north of the Chapora river is wide and calmer.
      Anjuna Beach | 15.5750 73.7400 | beach 4 3h beaches nightlife shopping season:10-5 | 0 | | Anjuna | The flea market sets up on Wednesdays.
      Arambol Beach | 15.6860 73.7030 | beach 3 3h beaches wellness afternoon season:10-5 | 0 | | Arambol | Drummers and jugglers gather at sunset.
      Fontainhas / Panjim / Panaji | 15.4960 73.8315 | neighbourhood 4 2h architecture history food | 0 | | Fontainhas (quarter) | Painted Portuguese houses line the capital's oldest lanes.
      Fort Aguada | 15.4925 73.7735 | ruins 3 1h history views | 300 | | = | A lighthouse and cistern guard the Mandovi estuary.
      Chapora Fort / Vagator | 15.6060 73.7365 | viewpoint 3 1h views history steps afternoon | 0 | | = | Red ramparts look down on Vagator beach.
      Dudhsagar Falls | 15.3144 74.3143 | nature 4 3h nature adventure steps tour:2h30 season:10-5 | 2500 | | = | Jeeps ford streams to a fall crossed by a railway.
      Candolim Beach | 15.5170 73.7620 | beach 3 4h beaches kids season:10-5 | 0 | | Candolim | The shacks here are quieter than at Baga.
      Ponda Spice Plantations | 15.4100 74.0250 | experience 3 2h30 food nature kids tour:1h15 | 1800 | | | A walk among pepper and vanilla ends with lunch.
      Reis Magos Fort | 15.4965 73.8092 | landmark 2 50m history views steps | 100 | | | The restored laterite fort faces Panjim.
      Mapusa Market | 15.5885 73.8115 | market 2 1h15 food shopping morning | 0 | | | Friday brings sausages, spices and pottery from the villages.

  in-palolem:
    name: Palolem / South Goa
    at: 15.0100 74.0250
    fame: 3
    summary: Goa's quiet end has palm-backed bays and huts rebuilt every winter.
    themes: beaches wellness romance
    nights: 4
    months: 11-3
    highs: 32 32 32 33 33 31 29 29 30 32 33 33
    rain: 1 0 2 8 100 950 1000 650 310 160 30 8
    room: 45
    airports: GOI
    around: transit
    dishes: fish thali, prawn balchão, chicken cafreal
    sights: |
      Palolem Beach | 15.0090 74.0220 | beach 5 4h beaches kids daily season:10-5 | 0 | | = | The sheltered crescent suits swimming and kayaks.
      Agonda Beach | 15.0430 73.9860 | beach 4 4h beaches wellness daily season:10-5 | 0 | | Agonda | Turtles nest on this long beach with stronger surf.
      Patnem Beach | 14.9970 74.0330 | beach 3 3h beaches wellness kids season:10-5 | 0 | | | Yoga schools back the next bay south.
      Butterfly Beach | 15.0195 74.0020 | boat 3 2h beaches wildlife morning season:10-5 | 800 | | | Boats to the cove often pass dolphins.
      Cabo de Rama Fort | 15.0885 73.9210 | ruins 3 1h30 views history steps afternoon | 0 | | Cabo de Rama | Old cannon and a white chapel stand on the cliffs.
      Cola Beach | 15.0570 73.9700 | beach 3 3h beaches nature steps season:10-5 | 0 | | | A rough track ends at a lagoon behind the sand.

  in-kochi:
    name: Kochi / Cochin / Fort Kochi
    at: 9.9650 76.2430
    fame: 3
    summary: The old spice port is the usual way into Kerala.
    themes: history food art
    nights: 2
    months: 11-3
    highs: 32 32 33 33 32 30 29 29 30 31 31 32
    rain: 20 25 40 115 280 680 580 380 290 330 170 40
    room: 55
    airports: COK
    around: transit
    dishes: fish moilee, appam with stew, puttu, sadya
    stay: Fort Kochi
    dayTrips: in-alleppey
    sights: |
      Chinese Fishing Nets | 9.9685 76.2425 | landmark 5 50m history views kids afternoon | 0 | | | Teams still work the counterweighted nets along the shore.
      Mattancherry Palace / Dutch Palace | 9.9583 76.2594 | palace 4 1h art history indoor steps | 5 | Mo-Th,Sa,Su 10:00-17:00 | = | Ramayana murals cover the royal bedchamber.
      Paradesi Synagogue / Jew Town | 9.9573 76.2595 | religious 4 1h15 history shopping | 10 | Mo-Th,Su 10:00-17:00; Fr 10:00-13:00 | = | Chinese tiles floor a synagogue among antique shops.
      Kathakali at Kerala Kathakali Centre / Kathakali | 9.9645 76.2425 | show 4 2h art indoor kids evening | 600 | | | Arrive early to watch the make-up go on.
      St Francis Church Kochi | 9.9660 76.2410 | religious 3 25m history | 0 | | St. Francis Church, Kochi | Vasco da Gama was first buried here.
      Santa Cruz Basilica | 9.9648 76.2432 | religious 2 25m architecture art | 0 | | Santa Cruz Cathedral Basilica, Kochi | The pastel interior has a painted ceiling.
      Athirappilly Falls | 10.2850 76.5698 | nature 3 2h30 nature steps tour:2h | 2200 | | = | Kerala's widest waterfall is fullest just after the monsoon.
      Princess Street Fort Kochi | 9.9662 76.2432 | neighbourhood 3 1h architecture shopping food | 0 | | | Dutch and Portuguese houses hold cafés and galleries.
      Cherai Beach | 10.1415 76.1783 | beach 2 3h beaches season:10-5 | 0 | | = | Take the ferry to Vypin and continue by bus.
      Hill Palace Tripunithura | 9.9526 76.3639 | museum 2 1h30 history | 200 | | Hill Palace, Tripunithura | The rajas of Cochin's crown is kept here.

  in-alleppey:
    name: Alleppey / Alappuzha
    at: 9.4980 76.3390
    fame: 4
    summary: Houseboats leave here for the canals, paddy fields and lagoons of the backwaters.
    themes: nature romance countryside wellness
    nights: 2
    months: 10-3
    highs: 32 33 33 33 32 30 29 29 30 31 31 32
    rain: 22 40 55 135 290 570 490 330 290 350 190 50
    room: 60
    airports: COK
    around: transit
    dishes: karimeen pollichathu, duck roast, kappa with fish curry
    sights: |
      Kerala Backwaters Houseboat / Kerala Backwaters / Alleppey Backwaters | 9.5020 76.3560 | boat 5 6h nature views kids | 5000 | | | A day aboard includes lunch; staying overnight costs little more.
      Kuttanad Canoe Trip | 9.4750 76.3900 | boat 4 3h30 nature morning kids | 1200 | | | Small boats reach village canals that houseboats cannot enter.
      Marari Beach | 9.6010 76.2980 | beach 4 4h beaches daily season:10-5 | 0 | | Mararikulam | Fishing boats share the sand; watch for currents.
      Alappuzha Beach | 9.4920 76.3170 | beach 2 1h15 beaches views afternoon | 0 | | = | Families stroll by the ruined pier and lighthouse.
      Kumarakom Bird Sanctuary / Kumarakom | 9.6290 76.4250 | nature 3 2h wildlife nature morning | 250 | | | Herons and darters roost beside Vembanad Lake.

  in-munnar:
    name: Munnar
    at: 10.0889 77.0595
    fame: 3
    summary: Tea estates cover the cool hills high above Kerala's coast.
    themes: nature mountains hiking countryside
    nights: 2
    months: 10-5
    highs: 22 24 25 26 25 22 20 21 22 22 22 22
    rain: 15 25 45 120 200 650 850 600 320 260 140 45
    room: 55
    airports: COK
    around: transit
    dishes: puttu with kadala, parotta, cardamom tea
    sights: |
      Munnar Tea Plantations | 10.0650 77.0400 | hike 5 4h hiking views nature morning steps | 1200 | | | Guides lead through the tea bushes to grassy ridges.
      Eravikulam National Park | 10.1440 77.0370 | nature 4 3h wildlife views kids season:4-1 | 500 | | | Nilgiri tahr graze by the path; it shuts for calving.
      Munnar Tea Museum | 10.0940 77.0505 | museum 3 1h food history indoor | 200 | Tu-Su 09:00-17:00 | | Working machines show how the leaf is processed.
      Kolukkumalai | 10.0770 77.2210 | viewpoint 4 2h30 views adventure morning tour:2h | 1800 | | = | A rough jeep ride reaches a very high estate for sunrise.
      Mattupetty Dam | 10.1060 77.1240 | nature 2 1h views kids | 0 | | = | Wild elephants sometimes graze beside the reservoir.
      Top Station | 10.1220 77.2450 | viewpoint 3 1h views tour:1h15 | 1200 | | = | Go early, before cloud hides the Tamil plains.
      Periyar National Park / Periyar / Thekkady | 9.5770 77.1770 | nature 4 4h wildlife nature tour:3h | 4000 | | | Lake boats and ranger walks look for elephant and gaur.

  in-varkala:
    name: Varkala
    at: 8.7370 76.7040
    fame: 2
    summary: Cafés and yoga schools sit along a red cliff over the Arabian Sea.
    themes: beaches wellness surfing
    nights: 3
    months: 11-3
    highs: 32 33 33 33 32 30 30 30 31 31 31 32
    rain: 18 25 40 130 220 380 260 190 200 300 210 60
    room: 40
    airports: TRV
    around: transit
    dishes: Kerala fish curry, appam, prawn roast
    sights: |
      Varkala Beach / Papanasam Beach | 8.7340 76.7050 | beach 5 4h beaches surfing steps daily season:10-5 | 0 | | = | Pilgrims use the south end and swimmers the north.
      Varkala North Cliff | 8.7390 76.7010 | neighbourhood 4 2h food views wellness evening | 0 | | | The cliff path is lined with fish restaurants.
      Kappil Beach | 8.7790 76.6760 | beach 3 2h30 beaches views | 0 | | | A strip of land divides sea from lagoon.
      Munroe Island | 8.9930 76.6130 | boat 3 2h30 nature tour:1h15 | 2000 | | Munroe Island | Punts slide under low bridges between coconut groves.
      Kovalam Beach / Kovalam | 8.3850 76.9780 | beach 3 4h beaches tour:1h30 season:10-5 | 1600 | | Kovalam | A striped lighthouse marks Kerala's oldest resort.

  in-amritsar:
    name: Amritsar
    at: 31.6230 74.8770
    fame: 3
    summary: The holiest Sikh shrine feeds all comers in a city devoted to eating.
    themes: history food
    nights: 2
    months: 10-3
    highs: 18 22 27 34 39 39 35 34 34 32 27 21
    rain: 27 40 33 22 20 70 195 170 85 20 6 11
    room: 45
    airports: ATQ
    around: transit
    dishes: Amritsari kulcha, Amritsari fish, dal makhani, lassi
    sights: |
      Golden Temple / Harmandir Sahib / Goldener Tempel / Temple d'Or / Templo Dorado | 31.6200 74.8765 | religious 5 3h history architecture food kids | 0 | 24/7 | = | Cover your head, eat in the kitchen and return after dark.
      Wagah Border Ceremony / Wagah Border / Attari-Wagah Border | 31.6047 74.5731 | show 4 2h history kids afternoon tour:50m | 700 | | Wagah | Take your passport to the evening flag-lowering.
      Jallianwala Bagh | 31.6206 74.8801 | landmark 4 45m history step-free | 0 | | = | Bullet marks remain from the massacre of 1919.
      Partition Museum | 31.6257 74.8787 | museum 4 1h30 history indoor | 250 | Tu-Su 10:00-18:00 | = | Survivors' stories and belongings recall 1947.
      Gobindgarh Fort | 31.6270 74.8600 | palace 2 1h30 history kids | 250 | | = | Ranjit Singh's fort stages dance and martial arts.
      Hall Bazaar | 31.6295 74.8770 | market 2 1h shopping food | 0 | | | Look for embroidered shawls and leather slippers.

  in-rishikesh:
    name: Rishikesh
    at: 30.1290 78.3240
    fame: 3
    summary: Ashrams and rafting camps share the Ganges where it leaves the Himalaya.
    themes: wellness adventure nature
    nights: 3
    months: 2-5 9-11
    highs: 20 23 28 34 37 36 32 31 31 30 26 22
    rain: 45 55 45 25 55 180 500 520 240 35 6 18
    room: 40
    airports: DED DEL
    around: transit
    dishes: aloo puri, Garhwali thali, masala chai
    stay: Tapovan, Swarg Ashram
    sights: |
      Parmarth Niketan Ganga Aarti | 30.1190 78.3120 | religious 5 1h15 wellness history evening | 0 | | Parmarth Niketan | Students sing on the river steps at sunset.
      Yoga in Tapovan | 30.1320 78.3230 | spa 4 2h wellness morning daily | 500 | | | Many schools take beginners without booking.
      Beatles Ashram | 30.1130 78.3125 | ruins 4 1h30 history art steps | 1200 | | = | Murals cover the overgrown halls where the band stayed in 1968.
      Ganges Rafting from Shivpuri | 30.1370 78.3890 | experience 4 3h30 adventure nature season:10-6 | 1200 | | | Sixteen kilometres of rapids lead back to town.
      Lakshman Jhula / Laxman Jhula | 30.1263 78.3300 | neighbourhood 3 1h15 views shopping | 0 | | = | Tiered temples and cafés surround the old river crossing.
      Kunjapuri Temple | 30.1750 78.3130 | viewpoint 3 1h30 views steps morning tour:1h | 1200 | | | Snow peaks show at sunrise on clear days.
      Har Ki Pauri / Haridwar | 29.9565 78.1710 | religious 4 2h history steps evening tour:1h | 1000 | | = | Thousands float lamps on the river each evening.
      Triveni Ghat | 30.1030 78.2995 | religious 3 1h history evening | 0 | | | The town's own lamp ceremony has drums and fewer foreigners.
      Jim Corbett National Park / Corbett | 29.5850 78.8600 | safari 3 3d wildlife nature season:11-6 | 30000 | | | Book the forest lodge at Dhikala for tigers and elephants.

  in-leh:
    name: Leh
    at: 34.1642 77.5848
    fame: 3
    summary: Ladakh's monasteries and high passes start at 3,500 metres, so rest for two days first.
    themes: mountains adventure hiking history
    nights: 6
    months: 5-9
    highs: -1 2 8 14 18 23 26 26 22 15 8 2
    rain: 9 8 10 8 8 5 15 15 9 6 3 5
    room: 50
    airports: IXL
    around: driver
    dishes: thukpa, momos, skyu, butter tea
    sights: |
      Thiksey Monastery / Thikse Monastery | 34.0560 77.6668 | religious 5 2h history art views steps morning | 50 | | Thikse Monastery | Visitors may sit in on dawn prayers.
      Pangong Lake / Pangong Tso | 33.9300 78.4500 | nature 5 2d nature views season:5-10 | 9000 | | | A permit and a night in camp are needed at 4,200 metres.
      Nubra Valley / Khardung La / Hunder | 34.5800 77.4800 | nature 4 2d nature views adventure season:5-10 | 8500 | | | Cross a 5,359-metre pass to dunes and two-humped camels.
      Leh Palace | 34.1659 77.5866 | palace 4 1h15 history views steps | 300 | | = | Nine mud-brick storeys rise over the old town.
      Shanti Stupa Leh | 34.1737 77.5750 | viewpoint 4 1h views afternoon | 0 | | Shanti Stupa, Ladakh | Sunset lights the Stok range across the valley.
      Hemis Monastery | 33.9125 77.7028 | religious 4 1h30 history art steps tour:1h | 1600 | | = | Masked dances fill the courtyard in early summer.
      Alchi Monastery | 34.2240 77.1750 | religious 3 1h30 art history tour:1h30 | 2200 | | = | Rare early murals survive in small dark chapels.
      Leh Main Bazaar | 34.1635 77.5848 | market 3 1h shopping food step-free | 0 | | | An easy first-day stroll past apricot and shawl sellers.
      Indus and Zanskar Confluence / Magnetic Hill | 34.1655 77.3320 | viewpoint 3 1h views nature | 0 | | | Two differently coloured rivers meet below the Srinagar road.
      Shey Palace | 34.0715 77.6330 | palace 2 45m history steps | 50 | | Shey Monastery | A two-storey copper Buddha sits in the old summer palace.
      Lamayuru Monastery | 34.2830 76.7745 | religious 3 2h history views steps tour:2h30 | 3000 | | = | The monastery stands over eroded yellow badlands.

  in-dharamshala:
    name: Dharamshala / McLeod Ganj / Dharamsala / McLeodganj
    at: 32.2380 76.3240
    fame: 2
    summary: The Dalai Lama's home in exile sits below the Dhauladhar range.
    themes: mountains wellness hiking
    nights: 3
    months: 3-6 10-11
    highs: 13 15 19 24 28 28 25 24 24 22 19 15
    rain: 85 115 105 60 70 250 870 900 380 55 17 45
    room: 40
    airports: DHM ATQ
    around: transit
    dishes: momos, thenthuk, tingmo
    sights: |
      Dalai Lama Temple / Tsuglagkhang | 32.2325 76.3245 | religious 5 1h30 history steps | 0 | | Namgyal Monastery | Monks debate in the courtyard most afternoons.
      Triund Trek / Triund | 32.2610 76.3560 | hike 5 7h hiking views strenuous season:3-6,9-12 | 200 | | Triund | The ridge faces a wall of snowy granite.
      Norbulingka Institute | 32.1850 76.3590 | museum 3 1h30 art shopping | 150 | | = | Artisans paint thangkas and carve wood in garden workshops.
      Bhagsu Waterfall | 32.2470 76.3390 | nature 3 1h30 nature hiking steps | 0 | | | A paved path climbs from the temple pool.
      Kangra Fort | 32.0880 76.2550 | ruins 3 1h30 history views steps tour:1h | 1500 | | = | The ruined stronghold stands between two rivers.

  in-shimla:
    name: Shimla / Simla
    at: 31.1040 77.1730
    fame: 2
    summary: The summer capital of British India is reached by a narrow-gauge railway.
    themes: mountains history family
    nights: 2
    months: 3-6 10-12
    highs: 11 13 17 21 25 25 23 22 22 20 17 14
    rain: 55 70 70 55 75 170 340 320 160 30 12 22
    room: 55
    airports: IXC
    around: transit
    dishes: siddu, chana madra, rajma chawal
    sights: |
      Shimla Ridge and Mall Road | 31.1048 77.1745 | neighbourhood 5 2h history views shopping kids | 0 | | The Ridge, Shimla | Cars are banned between Christ Church and the timbered shops.
      Kalka-Shimla Toy Train / Kalka-Shimla Railway | 31.1025 77.1600 | experience 4 4h views history kids | 600 | | | Ride part of the way down through tunnels and pines.
      Viceregal Lodge | 31.1036 77.1411 | palace 4 1h30 history architecture | 500 | Tu-Su 10:00-17:00 | Rashtrapati Niwas | Short tours show rooms where independence was negotiated.
      Jakhu Temple | 31.1012 77.1840 | religious 3 1h30 views steps | 0 | | Jakhu Temple | Monkeys snatch glasses beneath the giant Hanuman.
      Gaiety Theatre Shimla | 31.1043 77.1732 | landmark 2 40m history architecture indoor | 100 | | | The small Victorian auditorium is still in use.

  in-manali:
    name: Manali
    at: 32.2480 77.1850
    fame: 3
    summary: A valley resort of cedar woods and orchards starts the road to Ladakh.
    themes: mountains adventure hiking romance
    nights: 3
    months: 3-6 9-11
    highs: 10 12 17 22 25 27 26 25 25 22 18 13
    rain: 90 130 170 110 85 85 210 210 115 35 30 45
    room: 45
    airports: KUU IXC
    around: transit
    dishes: river trout, siddu, momos
    sights: |
      Hadimba Temple | 32.2483 77.1806 | religious 4 50m architecture history | 0 | | Hidimba Devi Temple | A wooden pagoda of 1553 stands among cedars.
      Solang Valley | 32.3160 77.1570 | experience 4 4h adventure views kids | 800 | | = | Come for paragliding in summer and snow in winter.
      Rohtang Pass | 32.3714 77.2464 | viewpoint 5 2h views nature tour:2h season:5-10 | 2500 | We-Mo 06:00-17:00 | = | Daily permits are limited, and snow lasts into June.
      Old Manali | 32.2550 77.1780 | neighbourhood 3 2h food nightlife | 0 | | | Cafés climb towards timber farmhouses and the Manu temple.
      Jogini Falls | 32.2750 77.1890 | hike 3 3h hiking nature steps | 0 | | | Walk through orchards from the hot springs at Vashisht.
      Naggar Castle | 32.1120 77.1650 | palace 3 2h history art views | 50 | | | Pair the timber castle with the Roerich house uphill.

  in-darjeeling:
    name: Darjeeling
    at: 27.0430 88.2660
    fame: 3
    summary: Tea gardens and a steam railway face Kanchenjunga.
    themes: mountains nature countryside
    nights: 3
    months: 3-5 10-12
    highs: 11 12 16 18 19 20 20 20 20 19 16 13
    rain: 15 18 45 100 190 500 750 570 400 100 12 6
    room: 55
    airports: IXB
    around: transit
    dishes: momos, thukpa, first-flush tea
    sights: |
      Tiger Hill | 26.9950 88.2850 | viewpoint 5 2h30 views morning season:10-5 | 600 | | Tiger Hill, Darjeeling | Leave at four for sunrise on Kanchenjunga.
      Darjeeling Himalayan Railway / Darjeeling Toy Train | 27.0380 88.2630 | experience 5 2h history views kids | 1500 | | | The round trip to Ghum pauses at Batasia Loop.
      Happy Valley Tea Estate | 27.0520 88.2590 | experience 4 1h30 food views steps | 200 | | = | The factory works only in the plucking season.
      Darjeeling Zoo and Mountaineering Institute | 27.0586 88.2544 | zoo 4 2h30 wildlife history kids | 150 | Fr-We 08:30-16:00 | Padmaja Naidu Himalayan Zoological Park | One ticket covers red pandas and Everest relics.
      Ghoom Monastery | 27.0115 88.2505 | religious 3 40m art history | 0 | | Ghum Monastery | A tall future Buddha fills the old prayer hall.
      Chowrasta and Observatory Hill | 27.0450 88.2675 | neighbourhood 3 1h15 views shopping | 0 | | | Prayer flags cover the shrine above the town square.

  in-kolkata:
    name: Kolkata / Calcutta / Kalkutta
    at: 22.5540 88.3520
    fame: 3
    summary: The former imperial capital is bookish, crumbling and serious about food.
    themes: city history food art
    nights: 3
    months: 10-3
    highs: 26 29 34 35 36 34 33 32 33 32 30 27
    rain: 13 23 33 55 120 280 390 360 310 165 25 7
    room: 60
    airports: CCU
    around: transit
    dishes: kathi roll, kosha mangsho, macher jhol, rosogolla, mishti doi
    eat: Park Street, Ballygunge
    sights: |
      Victoria Memorial Kolkata | 22.5448 88.3426 | museum 5 2h history architecture | 500 | Tu-Su 10:00-18:00 | Victoria Memorial, Kolkata | The marble monument holds paintings of colonial India.
      Howrah Bridge and Flower Market / Howrah Bridge | 22.5835 88.3490 | market 4 1h15 views shopping morning | 0 | | Howrah Bridge | Marigolds are traded from dawn below the steel span.
      Indian Museum | 22.5580 88.3510 | museum 4 2h history art indoor | 500 | Tu-Su 10:00-18:00 | Indian Museum, Kolkata | Early Buddhist carving is the strength of India's oldest museum.
      Dakshineswar Kali Temple | 22.6550 88.3578 | religious 4 2h history architecture | 0 | | = | A ferry continues across the river to Belur Math.
      Kumartuli | 22.6000 88.3610 | neighbourhood 3 1h15 art | 0 | | Kumortuli | Potters shape gods from straw and river clay.
      Mother House / Mother Teresa's House | 22.5530 88.3637 | religious 3 40m history | 0 | Fr-We 08:00-12:00,15:00-18:00 | | Her tomb and bare room are inside the convent.
      College Street | 22.5755 88.3635 | market 3 1h15 shopping food | 0 | | College Street (Kolkata) | Bookstalls surround the old coffee house.
      Kalighat Temple | 22.5200 88.3420 | religious 3 1h history | 0 | | = | Expect crowds and insistent guides at Kali's shrine.
      Sundarbans | 22.1300 88.8500 | safari 3 2d wildlife nature season:10-3 | 6000 | | | Boats explore mangrove creeks, though tigers are rarely seen.
      Park Street Kolkata | 22.5530 88.3525 | neighbourhood 3 1h30 food nightlife evening | 0 | | | Old restaurants and bars keep their 1960s menus.
      South Park Street Cemetery | 22.5465 88.3602 | landmark 2 45m history | 50 | | = | Mossy obelisks mark the Company's early dead.

  in-hampi:
    name: Hampi / Hospet / Hosapete
    at: 15.3340 76.4620
    fame: 3
    summary: The ruins of Vijayanagara spread through boulder hills and banana groves.
    themes: history countryside
    nights: 3
    months: 10-2
    highs: 30 33 36 38 38 33 31 30 31 31 30 29
    rain: 2 2 6 25 55 70 75 105 145 110 30 7
    room: 45
    airports: HBX BLR
    around: transit
    dishes: jolada rotti, masala dosa, banana-leaf thali
    sights: |
      Vittala Temple / Stone Chariot | 15.3425 76.4750 | ruins 5 2h history architecture morning | 600 | | | The ticket also covers the Lotus Mahal that day.
      Virupaksha Temple | 15.3352 76.4590 | religious 5 1h15 history architecture | 50 | | Virupaksha Temple, Hampi | Worship continues under the 50-metre gate tower.
      Lotus Mahal and Elephant Stables | 15.3205 76.4715 | ruins 4 1h15 architecture history kids | 600 | | | Eleven domed stalls housed the royal elephants.
      Hampi Royal Enclosure | 15.3150 76.4690 | ruins 4 1h30 history steps | 0 | | | See the stepped tank and the carved festival platform.
      Matanga Hill | 15.3318 76.4680 | viewpoint 4 1h30 views hiking strenuous morning | 0 | | | Take a torch and company for the sunrise scramble.
      Hemakuta Hill | 15.3325 76.4590 | ruins 3 1h views history steps afternoon | 0 | | | Small shrines stand on a slope of bare granite.
      Anjanadri Hill | 15.3545 76.4700 | religious 3 2h views strenuous | 0 | | | Some 575 steps climb to Hanuman's reputed birthplace.

  in-mysore:
    name: Mysore / Mysuru
    at: 12.3080 76.6540
    fame: 3
    summary: A relaxed royal city is known for its palace, silk, sandalwood and yoga.
    themes: history wellness food
    nights: 2
    months: 9-3
    highs: 29 31 34 35 33 30 28 29 29 29 28 28
    rain: 3 5 15 65 130 85 75 90 120 165 55 14
    room: 45
    airports: BLR
    around: transit
    dishes: Mysore masala dosa, Mysore pak, bisi bele bath
    sights: |
      Mysore Palace | 12.3052 76.6552 | palace 5 2h history architecture indoor kids | 1000 | Mo-Su 10:00-17:30 | = | Nearly 100,000 bulbs light it on Sunday evenings.
      Devaraja Market | 12.3110 76.6520 | market 4 1h food shopping morning | 0 | | = | Garlands and cones of coloured powder fill the aisles.
      Chamundi Hill | 12.2725 76.6707 | religious 4 2h views history steps | 0 | | Chamundeshwari Temple | Stop at the great stone bull on the way down.
      Somanathapura Temple | 12.2757 76.8817 | religious 3 1h15 architecture art tour:50m | 1400 | | Chennakeshava Temple, Somanathapura | Hoysala carving covers every part of the star-shaped shrine.
      Srirangapatna | 12.4195 76.6965 | palace 3 2h history art | 300 | | Daria Daulat Bagh | Battle murals cover Tipu Sultan's teak summer palace.
      Nagarhole National Park / Kabini | 11.9400 76.2700 | safari 3 3h wildlife tour:1h45 | 4500 | | | Elephants and big cats come down to the reservoir.

  in-bangalore:
    name: Bangalore / Bengaluru
    at: 12.9740 77.6070
    fame: 3
    summary: The south's air hub has mild weather, parks, breweries and slow traffic.
    themes: city food nightlife
    nights: 2
    months: 9-3
    highs: 28 31 33 34 33 30 28 28 29 28 27 27
    rain: 2 7 15 60 125 105 115 160 205 180 60 16
    room: 70
    airports: BLR
    around: transit
    dishes: benne dosa, idli vada, donne biryani, filter coffee
    eat: Indiranagar, Basavanagudi, Church Street
    sights: |
      Lalbagh Botanical Garden / Lalbagh | 12.9500 77.5850 | park 4 1h45 nature kids morning | 50 | | Lal Bagh | Huge old trees surround a Victorian glasshouse.
      Bangalore Palace | 12.9987 77.5920 | palace 4 1h15 history architecture steps | 500 | | = | The maharaja's house imitates a Tudor castle.
      Cubbon Park and Vidhana Soudha | 12.9770 77.5930 | park 4 1h15 nature architecture step-free | 0 | | Cubbon Park | Shaded avenues lead to the granite state parliament.
      KR Market | 12.9650 77.5765 | market 3 1h shopping food morning | 0 | | K. R. Market | The flower hall is busiest at dawn.
      Bull Temple | 12.9428 77.5682 | religious 3 40m history steps | 0 | | | The garlanded bull is cut from one boulder.
      Indiranagar | 12.9720 77.6410 | neighbourhood 3 2h nightlife food evening | 0 | | | Brewpubs cluster around 100 Feet Road.

  in-chennai:
    name: Chennai / Madras
    at: 13.0550 80.2580
    fame: 3
    summary: The Tamil capital starts the temple route down the south-east coast.
    themes: city history food
    nights: 2
    months: 12-3
    highs: 30 31 33 35 38 37 36 35 34 32 30 29
    rain: 20 6 4 15 48 62 100 135 135 300 375 180
    room: 60
    airports: MAA
    around: transit
    dishes: idli sambar, ghee dosa, Chettinad chicken, filter coffee
    sights: |
      Mahabalipuram / Mamallapuram / Shore Temple | 12.6165 80.1993 | ruins 5 4h history art kids tour:1h30 | 2400 | | Shore Temple | Pallava temples and reliefs are cut from seaside granite.
      Kapaleeshwarar Temple | 13.0337 80.2699 | religious 4 1h architecture history | 0 | | = | Mylapore's painted tower temple shuts in early afternoon.
      Government Museum Chennai | 13.0700 80.2567 | museum 4 1h45 art history indoor | 250 | Sa-Th 10:30-17:00 | Government Museum, Chennai | Go straight to the Chola bronzes.
      Marina Beach | 13.0540 80.2835 | beach 3 1h15 food views kids evening | 0 | | = | Come for snacks and kites, as swimming is dangerous.
      San Thome Basilica | 13.0336 80.2778 | religious 3 35m history | 0 | | St. Thomas Cathedral Basilica, Chennai | The church stands over the apostle Thomas's reputed tomb.
      Fort St George | 13.0797 80.2869 | museum 2 1h history | 250 | Sa-Th 09:00-17:00 | Fort St. George, India | The East India Company's fort contains a church of 1680.

  in-pondicherry:
    name: Pondicherry / Puducherry / Pondichéry / Pondy
    at: 11.9330 79.8330
    fame: 2
    summary: A former French port keeps its shaded streets, villas and bakeries.
    themes: history wellness food
    nights: 2
    months: 12-3
    highs: 29 30 32 34 37 37 36 35 34 32 30 29
    rain: 20 15 15 15 50 50 70 120 125 270 380 230
    room: 55
    airports: MAA
    around: transit
    dishes: Creole prawn curry, dosa, croissants
    sights: |
      Pondicherry French Quarter / White Town | 11.9310 79.8335 | neighbourhood 5 2h architecture history food | 0 | | | Yellow villas line a grid best seen by bicycle.
      Auroville / Matrimandir | 12.0070 79.8106 | landmark 4 2h30 wellness architecture | 0 | | Matrimandir | Going inside the golden sphere needs booking days ahead.
      Promenade Beach | 11.9330 79.8360 | viewpoint 4 1h views step-free evening | 0 | | = | The seafront closes to traffic in the evening.
      Sri Aurobindo Ashram | 11.9367 79.8342 | religious 3 35m wellness history | 0 | | = | Visitors sit in silence by the flower-covered tomb.
      Chidambaram Nataraja Temple | 11.3994 79.6933 | religious 3 2h history architecture tour:1h30 | 1800 | | Nataraja Temple, Chidambaram | Dance poses are carved on the gates of Shiva's temple.

  in-madurai:
    name: Madurai
    at: 9.9190 78.1160
    fame: 3
    summary: One of India's oldest cities revolves around its vast painted temple.
    themes: history food
    nights: 2
    months: 11-3
    highs: 31 33 36 38 38 37 37 36 35 33 31 30
    rain: 10 12 18 60 80 38 55 90 115 185 150 50
    room: 40
    airports: IXM
    around: transit
    dishes: jigarthanda, kari dosa, bun parotta
    sights: |
      Meenakshi Temple / Meenakshi Amman Temple | 9.9195 78.1193 | religious 5 2h30 architecture history art | 50 | Mo-Su 05:00-12:30,16:00-21:30 | = | Cover legs and shoulders; phones are not allowed inside.
      Thirumalai Nayak Palace | 9.9150 78.1240 | palace 4 1h architecture history | 50 | Mo-Su 09:00-17:00 | Thirumalai Nayakkar Mahal | Massive white columns surround the throne court.
      Gandhi Memorial Museum Madurai | 9.9300 78.1385 | museum 3 1h history indoor | 0 | | Gandhi Memorial Museum, Madurai | Panels trace the long struggle for independence.
      Brihadeeswarar Temple / Thanjavur / Tanjore | 10.7828 79.1318 | religious 4 2h architecture history tour:3h | 3000 | | Brihadisvara Temple | The great Chola tower has stood for a thousand years.
      Rameswaram / Ramanathaswamy Temple | 9.2881 79.3174 | religious 3 3h architecture history tour:3h | 3000 | | Ramanathaswamy Temple | Pilgrims are doused at 22 wells between long pillared corridors.

  in-khajuraho:
    name: Khajuraho
    at: 24.8500 79.9250
    fame: 3
    summary: A village holds thousand-year-old temples famous for their erotic carving.
    themes: history art wildlife
    nights: 2
    months: 10-3
    highs: 24 28 34 40 43 40 34 32 33 34 30 26
    rain: 17 20 10 5 13 115 330 370 190 30 7 6
    room: 40
    airports: HJR
    around: transit
    dishes: poha, dal bafla, jalebi
    sights: |
      Khajuraho Temples / Kandariya Mahadeva Temple | 24.8530 79.9197 | ruins 5 3h art architecture history steps morning | 600 | | Kandariya Mahadeva Temple | The western group has the finest sculpture.
      Khajuraho Jain Temples | 24.8448 79.9363 | religious 3 1h15 art history steps | 0 | | Parshvanatha temple, Khajuraho | The quieter eastern group is an easy cycle away.
      Panna National Park | 24.7200 80.0000 | safari 3 4h wildlife morning tour:45m season:10-6 | 4000 | | | Tigers have been brought back to the Ken valley.
      Raneh Falls | 24.8990 80.0450 | nature 2 2h nature views | 700 | | = | The coloured canyon has water mainly after the monsoon.
      Orchha | 25.3505 78.6440 | palace 4 3h history architecture steps tour:3h | 3200 | | Orchha Fort complex | Empty palaces and cenotaphs stand by the Betwa river.
      Bandhavgarh National Park / Bandhavgarh | 23.7000 81.0300 | safari 4 3d wildlife nature season:10-6 | 36000 | | = | Five hours south, tiger sightings are among India's most dependable.

  in-aurangabad:
    name: Aurangabad / Chhatrapati Sambhajinagar / Ajanta and Ellora
    at: 19.8760 75.3430
    fame: 3
    summary: The base for two great sets of rock-cut temples, each needing a day.
    themes: history art
    nights: 3
    months: 10-3
    highs: 29 32 36 39 40 35 30 29 30 32 31 29
    rain: 3 2 8 4 17 140 165 170 165 65 20 6
    room: 45
    airports: IXU
    around: transit
    dishes: naan qalia, misal pav, tahri
    sights: |
      Ellora Caves / Ellora / Kailasa Temple | 20.0240 75.1790 | ruins 5 4h30 history architecture art steps tour:50m | 1600 | We-Mo 06:00-18:00 | = | The Kailasa temple was carved downwards from a single cliff.
      Ajanta Caves / Ajanta | 20.5524 75.7004 | ruins 5 3h30 art history steps tour:2h15 | 2600 | Tu-Su 09:00-17:00 | = | Buddhist murals survive in a horseshoe gorge.
      Daulatabad Fort | 19.9428 75.2131 | ruins 4 2h history views strenuous | 300 | | = | A dark passage and many steps lead to the summit.
      Bibi Ka Maqbara | 19.9014 75.3203 | landmark 3 1h architecture history | 300 | | = | The tomb is a thrifty copy of the Taj Mahal.
      Aurangabad Caves | 19.9170 75.3120 | ruins 2 1h history art steps | 300 | | = | Few visitors see the carved dancers in cave seven.

  in-hyderabad:
    name: Hyderabad
    at: 17.4150 78.4500
    fame: 3
    summary: The Nizams' city has a ruined fortress, pearl bazaars and its own biryani.
    themes: history food city
    nights: 2
    months: 10-2
    highs: 29 32 36 38 40 35 31 30 31 31 30 29
    rain: 10 9 18 22 35 110 175 200 140 105 22 5
    room: 55
    airports: HYD
    around: transit
    dishes: Hyderabadi biryani, haleem, Irani chai, qubani ka meetha
    sights: |
      Charminar | 17.3616 78.4747 | landmark 5 1h history architecture steps | 300 | | = | Four minarets of 1591 mark the old city's crossroads.
      Golconda Fort | 17.3833 78.4011 | ruins 5 2h30 history views strenuous | 300 | | Golconda | A clap at the gate can be heard on the summit.
      Qutb Shahi Tombs | 17.3950 78.3960 | landmark 4 1h30 architecture history | 200 | | = | Restored domes fill a park near the fort.
      Chowmahalla Palace | 17.3578 78.4717 | palace 4 1h30 history architecture | 400 | Sa-Th 10:00-17:00 | = | Chandeliers hang over the Nizams' marble throne.
      Salar Jung Museum | 17.3714 78.4804 | museum 3 2h art history indoor | 500 | Sa-Th 10:00-17:00 | = | One nobleman's collection fills some forty rooms.
      Laad Bazaar | 17.3620 78.4720 | market 3 1h shopping evening | 0 | | = | Lacquer bangles are made and sold here.
      Ramoji Film City | 17.2543 78.6808 | amusement 3 7h family kids | 1700 | | = | Buses tour the sets of a vast working studio.

  in-havelock-island:
    name: Havelock Island / Swaraj Dweep / Andaman Islands / Andamans / Andaman and Nicobar Islands
    at: 12.0300 93.0000
    fame: 2
    summary: India's best beaches and diving are a flight and a ferry from the mainland.
    themes: beaches island diving
    nights: 4
    months: 12-4
    highs: 30 31 32 33 31 30 29 29 29 30 30 30
    rain: 45 15 20 65 380 460 440 430 480 290 220 130
    room: 80
    airports: IXZ
    around: transit
    dishes: grilled snapper, crab curry, coconut prawns
    sights: |
      Radhanagar Beach | 11.9840 92.9510 | beach 5 4h beaches kids daily afternoon | 0 | | | Tall forest backs the wide, west-facing sand.
      Elephant Beach | 12.0080 92.9420 | beach 4 3h beaches diving morning boat:20m | 1200 | | | Snorkel early, before the water sports begin.
      Kalapathar Beach | 12.0020 93.0280 | beach 3 2h beaches views morning | 0 | | | Black rocks and driftwood face the sunrise.
      Havelock Reef Diving | 12.0600 93.0100 | boat 4 4h diving wildlife daily season:10-5 | 6000 | | | Shallow reefs suit beginners and offshore pinnacles the experienced.
      Neil Island / Shaheed Dweep | 11.8320 93.0300 | beach 3 4h beaches nature boat:1h | 3000 | | = | See the natural rock bridge at low tide.

areas:
  rajasthan:
    name: Rajasthan / Rajastán
    months: 10-3
    stops: in-jaipur in-udaipur in-jodhpur in-jaisalmer in-ranthambore in-pushkar

  golden-triangle-india:
    name: Golden Triangle / India's Golden Triangle / Golden Triangle India / Goldenes Dreieck / Triangle d'Or / Triángulo Dorado
    months: 10-3
    route: in-delhi in-agra in-jaipur in-delhi

  kerala:
    name: Kerala
    months: 11-3
    stops: in-kochi in-alleppey in-munnar in-varkala

  north-india:
    name: North India / Northern India / Nordindien / Inde du Nord
    months: 10-3
    stops: in-delhi in-agra in-jaipur in-varanasi in-amritsar in-rishikesh in-udaipur in-khajuraho

  south-india:
    name: South India / Southern India / Südindien / Inde du Sud
    months: 11-3
    stops: in-kochi in-alleppey in-munnar in-madurai in-mysore in-hampi in-pondicherry in-chennai in-varkala

  tamil-nadu:
    name: Tamil Nadu
    months: 12-3
    stops: in-madurai in-chennai in-pondicherry

  karnataka:
    name: Karnataka
    months: 10-2
    stops: in-hampi in-mysore in-bangalore

  ladakh:
    name: Ladakh
    months: 5-9
    stops: in-leh

  himachal-pradesh:
    name: Himachal Pradesh / Himachal
    months: 3-6 9-11
    stops: in-manali in-dharamshala in-shimla

  indian-himalayas:
    name: Indian Himalayas / Indian Himalaya
    months: 5-6 9-10
    stops: in-leh in-manali in-dharamshala in-rishikesh in-shimla

links: |
  in-delhi in-agra | train 1h50 | 10
  in-delhi in-agra | transfer 3h30 | 25
  in-agra in-jaipur | train 4h | 9
  in-agra in-jaipur | transfer 4h30 | 28
  in-delhi in-jaipur | train 4h15 | 11
  in-jaipur in-udaipur | train 6h30 | 13
  in-jaipur in-jodhpur | train 5h | 9
  in-jaipur in-pushkar | bus 3h15 | 4
  in-pushkar in-jodhpur | bus 5h | 5
  in-pushkar in-udaipur | bus 6h | 7
  in-jodhpur in-udaipur | transfer 5h | 25
  in-jodhpur in-jaisalmer | train 5h30 | 8
  in-jaipur in-jaisalmer | night-train 12h | 16
  in-delhi in-udaipur | night-train 12h | 18
  in-delhi in-jodhpur | night-train 10h30 | 16
  in-jaipur in-ranthambore | train 2h10 | 6
  in-agra in-ranthambore | transfer 5h | 32
  in-delhi in-ranthambore | train 4h30 | 11
  in-delhi in-varanasi | train 8h | 18
  in-delhi in-varanasi | night-train 11h30 | 19
  in-agra in-varanasi | train 7h | 16
  in-agra in-khajuraho | train 5h | 14
  in-khajuraho in-varanasi | night-train 11h | 13
  in-delhi in-amritsar | train 6h | 12
  in-delhi in-rishikesh | bus 5h30 | 8
  in-amritsar in-dharamshala | transfer 4h30 | 25
  in-delhi in-dharamshala | bus 11h | 14
  in-delhi in-shimla | train 10h | 16
  in-delhi in-manali | bus 12h | 15
  in-shimla in-manali | bus 7h30 | 9
  in-dharamshala in-manali | bus 7h | 9
  in-manali in-leh | bus 14h | 32 | 6-9
  in-kolkata in-varanasi | night-train 12h | 17
  in-kolkata in-darjeeling | bus 16h | 20
  in-mumbai in-goa | train 8h | 18
  in-mumbai in-aurangabad | train 5h30 | 11
  in-goa in-palolem | transfer 2h | 14
  in-goa in-hampi | bus 8h30 | 13
  in-palolem in-kochi | night-train 14h | 18
  in-hampi in-bangalore | night-train 9h | 12
  in-hampi in-mysore | night-train 12h | 14
  in-bangalore in-mysore | train 2h | 5
  in-bangalore in-chennai | train 4h30 | 10
  in-chennai in-pondicherry | bus 3h30 | 4
  in-chennai in-madurai | train 6h | 13
  in-pondicherry in-madurai | bus 6h30 | 8
  in-madurai in-munnar | transfer 4h30 | 24
  in-kochi in-munnar | transfer 4h | 20
  in-munnar in-alleppey | transfer 5h | 24
  in-kochi in-alleppey | transfer 1h30 | 10
  in-alleppey in-varkala | train 2h15 | 3
