names:
  Berlin: Germany
  Cairo: Egypt
  Calcutta: India
  Hong Kong: Kwangtung
  Honolulu: Hawaiian Islands
  Leningrad: Novgorod
  London: United Kingdom
  Manila: Philippines
  Moscow: Russia
  Ottawa: Ontario
  Paris: France
  Rome: Southern Italy
  San Francisco: Western United States
  Shanghai: Kiangsu
  Stalingrad: Volgograd
  Sydney: New South Wales
  Tokyo: Japan
  Warsaw: Poland
  Washington: Eastern United States

  Hawaii: Hawaiian Islands
  Holland: Holland Belgium
  Normandy: Normandy Bordeaux
  Palau: Paulau Island
  Sudan: Anglo Egyptian Sudan

  Germany: Germans
  Soviet Union: Russians
  USSR: Russians
  Russia: Russians
  Japan: Japanese
  United States: Americans
  USA: Americans
  China: Chinese
  United Kingdom: British
  UK Europe: British
  UK: British
  United Kingdom Pacific: UK_Pacific
  Italy: Italians
  France: French

teams:
  European Axis: [Germans, Italians]
  Commonwealth: [British, UK_Pacific, ANZAC]
  Allies at war in 1940: [Commonwealth, Chinese, French, Dutch]

regions:
  Europe victory cities: [Washington, Ottawa, London, Paris, Berlin, Rome, Warsaw, Cairo, Leningrad, Moscow, Stalingrad]
  Pacific victory cities: [San Francisco, Honolulu, Manila, Sydney, Calcutta, Hong Kong, Shanghai, Tokyo]

  Africa: # The continent: Madagascar is not on it.
    [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt, Anglo Egyptian Sudan, Ethiopia, British Somaliland,
     Italian Somaliland, Kenya, Tanganyika Territory, Mozambique, Rhodesia, Union of South Africa, South West Africa,
     Angola, Belgian Congo, French Equatorial Africa, Nigeria, French Central Africa, Gold Coast, Liberia, Sierra Leone,
     Portuguese Guinea, French West Africa, Rio de Oro]
  Canada:
    [British Columbia, Alberta Saskatchewan Manitoba, Ontario, Quebec, Newfoundland Labrador,
     New Brunswick Nova Scotia]
  China: {originally: Chinese, except: Himalayas}
  Open to China: [China, Kwangtung, Burma]
  Burma Road: [India, Burma, Yunnan, Szechwan]
  Mongolia: {originally: Mongolians}
  Continental United States: [Eastern United States, Central United States, Western United States]
  Oil of the Middle East: [Iraq, Persia, Northwest Persia]
  Mediterranean: SZ 92 to 99

  American Pacific islands:
    [Aleutian Islands, Guam, Hawaiian Islands, Johnston Island, Line Islands, Midway, Philippines, Wake Island]
  Japanese Pacific islands:
    [Caroline Islands, Formosa, Hainan, Iwo Jima, Marianas, Marshall Islands, Okinawa, Paulau Island]
  Small islands: # No factory may be built on these.
    [American Pacific islands, Japanese Pacific islands, Borneo, Celebes, Ceylon, Crete, Cyprus, Dutch New Guinea, Fiji,
     French Madagascar, Gilbert Islands, Greenland, Iceland, Java, New Britain, New Guinea, New Hebrides, New Zealand,
     Samoa, Sardinia, Sicily, Solomon Islands, Sumatra, West Indies]

  American home waters: [SZ 1 to 3, SZ 8 to 12]
  Closed to a neutral America:
    [19 Sea Zone, 20 Sea Zone, 36 Sea Zone, 65 Sea Zone, 66 Sea Zone, 85 Sea Zone, 86 Sea Zone, 88 Sea Zone,
     90 Sea Zone, 103 Sea Zone, 106 Sea Zone, 107 Sea Zone, 116 Sea Zone, 117 Sea Zone, 120 Sea Zone, 122 Sea Zone]

  Pacific side:
    - originally: [Japanese, Chinese, UK_Pacific, ANZAC, Mongolians]
    - [American Pacific islands, Alaska, Mexico, Western United States, French Indo China, New Hebrides]
    - [Celebes, Dutch New Guinea, Java, Sumatra]
    - [Amur, Buryatia, Evenkiyskiy, Sakha, Siberia, Soviet Far East, Timguska, Yakut S.S.R., Yenisey]
    - [SZ 1, SZ 2, SZ 6, SZ 10, SZ 17, SZ 19, SZ 20, SZ 22, SZ 26, SZ 35 to 37, SZ 39, SZ 41 to 44, SZ 54, SZ 62, SZ 63, SZ 79]
