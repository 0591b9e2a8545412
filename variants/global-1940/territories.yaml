territories:
  Denmark: {value: 2, owner: Germans}
  Germany: {value: 5, owner: Germans, city: true, label: Berlin}
  Greater Southern Germany: {value: 4, owner: Germans}
  Holland Belgium: {value: 3, owner: Germans}
  Norway: {value: 3, owner: Germans}
  Poland: {value: 2, owner: Germans, city: true, label: Warsaw}
  Romania: {value: 3, owner: Germans}
  Slovakia Hungary: {value: 3, owner: Germans}
  Western Germany: {value: 5, owner: Germans}

  Amur: {value: 1, owner: Russians}
  Archangel: {value: 1, owner: Russians}
  Baltic States: {value: 1, owner: Russians}
  Belarus: {value: 1, owner: Russians}
  Bessarabia: {value: 0, owner: Russians}
  Bryansk: {value: 1, owner: Russians}
  Buryatia: {value: 1, owner: Russians}
  Caucasus: {value: 2, owner: Russians}
  Eastern Poland: {value: 1, owner: Russians}
  Evenkiyskiy: {value: 1, owner: Russians}
  Karelia: {value: 1, owner: Russians}
  Kazakhstan: {value: 1, owner: Russians}
  Nenetsia: {value: 0, owner: Russians}
  Novgorod: {value: 2, owner: Russians, city: true, label: Leningrad}
  Novosibirsk: {value: 1, owner: Russians}
  Rostov: {value: 2, owner: Russians}
  Russia: {value: 3, owner: Russians, city: true, label: Moscow}
  Sakha: {value: 1, owner: Russians}
  Samara: {value: 1, owner: Russians}
  Siberia: {value: 1, owner: Russians}
  Smolensk: {value: 1, owner: Russians}
  Soviet Far East: {value: 1, owner: Russians}
  Tambov: {value: 1, owner: Russians}
  Timguska: {value: 1, owner: Russians}
  Turkmenistan: {value: 0, owner: Russians}
  Ukraine: {value: 2, owner: Russians}
  Urals: {value: 1, owner: Russians}
  Volgograd: {value: 2, owner: Russians, city: true, label: Stalingrad}
  Vologda: {value: 1, owner: Russians}
  Vyborg: {value: 0, owner: Russians}
  Western Ukraine: {value: 2, owner: Russians}
  Yakut S.S.R.: {value: 1, owner: Russians}
  Yenisey: {value: 1, owner: Russians}

  Caroline Islands: {value: 0, owner: Japanese}
  Formosa: {value: 1, owner: Japanese}
  Hainan: {value: 0, owner: Japanese}
  Iwo Jima: {value: 1, owner: Japanese}
  Japan: {value: 8, owner: Japanese, city: true, label: Tokyo}
  Jehol: {value: 1, owner: Japanese, originally: Chinese}
  Kiangsi: {value: 1, owner: Japanese, originally: Chinese}
  Kiangsu: {value: 3, owner: Japanese, originally: Chinese, city: true, label: Shanghai}
  Korea: {value: 3, owner: Japanese}
  Kwangsi: {value: 1, owner: Japanese, originally: Chinese}
  Manchuria: {value: 3, owner: Japanese, originally: Chinese}
  Marianas: {value: 0, owner: Japanese}
  Marshall Islands: {value: 0, owner: Japanese}
  Okinawa: {value: 1, owner: Japanese}
  Paulau Island: {value: 0, owner: Japanese}
  Shantung: {value: 2, owner: Japanese, originally: Chinese}
  Siam: {value: 1, owner: Japanese}

  Alaska: {value: 2, owner: Americans}
  Aleutian Islands: {value: 0, owner: Americans}
  Central America: {value: 1, owner: Americans}
  Central United States: {value: 12, owner: Americans}
  Eastern United States: {value: 20, owner: Americans, city: true, label: Washington}
  Greenland: {value: 0, owner: Americans}
  Guam: {value: 0, owner: Americans}
  Hawaiian Islands: {value: 1, owner: Americans, city: true, label: Honolulu}
  Johnston Island: {value: 0, owner: Americans}
  Line Islands: {value: 0, owner: Americans}
  Mexico: {value: 2, owner: Americans}
  Midway: {value: 0, owner: Americans}
  Philippines: {value: 2, owner: Americans, city: true, label: Manila}
  Southeast Mexico: {value: 1, owner: Americans}
  Wake Island: {value: 0, owner: Americans}
  West Indies: {value: 1, owner: Americans}
  Western United States: {value: 10, owner: Americans, city: true, label: San Francisco}

  Anhwe: {value: 1, owner: Chinese}
  Chahar: {value: 1, owner: Chinese}
  Himalayas: {value: 0, owner: Chinese, impassable: true}
  Hopei: {value: 1, owner: Chinese}
  Hunan: {value: 1, owner: Chinese}
  Kansu: {value: 1, owner: Chinese}
  Kweichow: {value: 1, owner: Chinese}
  Shensi: {value: 1, owner: Chinese}
  Sikang: {value: 1, owner: Chinese}
  Suiyuyan: {value: 1, owner: Chinese}
  Szechwan: {value: 1, owner: Chinese}
  Tsinghai: {value: 1, owner: Chinese}
  Yunnan: {value: 1, owner: Chinese}

  Alberta Saskatchewan Manitoba: {value: 1, owner: British}
  Alexandria: {value: 0, owner: British}
  Anglo Egyptian Sudan: {value: 1, owner: British}
  Belgian Congo: {value: 1, owner: British}
  British Columbia: {value: 1, owner: British}
  British Guiana: {value: 0, owner: British}
  British Somaliland: {value: 0, owner: British}
  Cyprus: {value: 0, owner: British}
  Egypt: {value: 2, owner: British, city: true, label: Cairo}
  Gibraltar: {value: 0, owner: British}
  Gold Coast: {value: 1, owner: British}
  Iceland: {value: 0, owner: British}
  Kenya: {value: 1, owner: British}
  Malta: {value: 0, owner: British}
  New Brunswick Nova Scotia: {value: 1, owner: British}
  Newfoundland Labrador: {value: 0, owner: British}
  Nigeria: {value: 1, owner: British}
  Ontario: {value: 2, owner: British, city: true, label: Ottawa}
  Quebec: {value: 2, owner: British}
  Rhodesia: {value: 1, owner: British}
  Scotland: {value: 2, owner: British}
  South West Africa: {value: 1, owner: British}
  Tanganyika Territory: {value: 1, owner: British}
  Trans-Jordan: {value: 1, owner: British}
  Union of South Africa: {value: 2, owner: British}
  United Kingdom: {value: 6, owner: British, city: true, label: London}

  Borneo: {value: 4, owner: UK_Pacific}
  Burma: {value: 1, owner: UK_Pacific}
  Ceylon: {value: 0, owner: UK_Pacific}
  Fiji: {value: 0, owner: UK_Pacific}
  Gilbert Islands: {value: 0, owner: UK_Pacific}
  India: {value: 3, owner: UK_Pacific, city: true, label: Calcutta}
  Kwangtung: {value: 3, owner: UK_Pacific, city: true, label: Hong Kong}
  Malaya: {value: 3, owner: UK_Pacific}
  Samoa: {value: 0, owner: UK_Pacific}
  Shan State: {value: 1, owner: UK_Pacific}
  West India: {value: 2, owner: UK_Pacific}

  Albania: {value: 1, owner: Italians}
  Ethiopia: {value: 1, owner: Italians}
  Italian Somaliland: {value: 0, owner: Italians}
  Libya: {value: 1, owner: Italians}
  Northern Italy: {value: 4, owner: Italians}
  Sardinia: {value: 0, owner: Italians}
  Sicily: {value: 0, owner: Italians}
  Southern Italy: {value: 3, owner: Italians, city: true, label: Rome}
  Tobruk: {value: 0, owner: Italians}

  New Britain: {value: 0, owner: ANZAC}
  New Guinea: {value: 0, owner: ANZAC}
  New South Wales: {value: 2, owner: ANZAC, city: true, label: Sydney}
  New Zealand: {value: 2, owner: ANZAC}
  Northern Territory: {value: 1, owner: ANZAC}
  Queensland: {value: 2, owner: ANZAC}
  Solomon Islands: {value: 0, owner: ANZAC}
  South Australia: {value: 1, owner: ANZAC}
  Victoria: {value: 1, owner: ANZAC}
  Western Australia: {value: 1, owner: ANZAC}

  Algeria: {value: 1, owner: French}
  France: {value: 4, owner: French, city: true, label: Paris}
  French Central Africa: {value: 1, owner: French}
  French Equatorial Africa: {value: 1, owner: French}
  French Guiana: {value: 0, owner: French}
  French Indo China: {value: 2, owner: French}
  French Madagascar: {value: 1, owner: French}
  French West Africa: {value: 1, owner: French}
  Morocco: {value: 1, owner: French}
  New Hebrides: {value: 0, owner: French}
  Normandy Bordeaux: {value: 2, owner: French}
  Southern France: {value: 3, owner: French}
  Syria: {value: 1, owner: French}
  Tunisia: {value: 1, owner: French}

  Celebes: {value: 3, owner: Dutch}
  Dutch New Guinea: {value: 0, owner: Dutch}
  Java: {value: 4, owner: Dutch}
  Sumatra: {value: 4, owner: Dutch}
  Suriname: {value: 0, owner: Dutch}

  Buyant-Uhaa: {value: 0, owner: Mongolians}
  Central Mongolia: {value: 0, owner: Mongolians}
  Dzavhan: {value: 0, owner: Mongolians}
  Olgiy: {value: 0, owner: Mongolians}
  Tsagaan Olom: {value: 0, owner: Mongolians}
  Ulaanbaatar: {value: 0, owner: Mongolians}

  Bulgaria: {value: 1, owner: Neutral_Axis}
  Finland: {value: 2, owner: Neutral_Axis}
  Iraq: {value: 2, owner: Neutral_Axis}

  Brazil: {value: 2, owner: Neutral_Allies}
  Crete: {value: 0, owner: Neutral_Allies}
  Eastern Persia: {value: 0, owner: Neutral_Allies}
  Eire: {value: 0, owner: Neutral_Allies}
  Greece: {value: 2, owner: Neutral_Allies}
  Northwest Persia: {value: 0, owner: Neutral_Allies}
  Persia: {value: 2, owner: Neutral_Allies}
  Yugoslavia: {value: 2, owner: Neutral_Allies}

  Afghanistan: {value: 0, owner: Neutral_True}
  Angola: {value: 1, owner: Neutral_True}
  Argentina: {value: 2, owner: Neutral_True}
  Bolivia: {value: 0, owner: Neutral_True}
  Chile: {value: 2, owner: Neutral_True}
  Colombia: {value: 0, owner: Neutral_True}
  Ecuador: {value: 0, owner: Neutral_True}
  Liberia: {value: 0, owner: Neutral_True}
  Mozambique: {value: 1, owner: Neutral_True}
  Paraguay: {value: 0, owner: Neutral_True}
  Peru: {value: 0, owner: Neutral_True}
  Portugal: {value: 1, owner: Neutral_True}
  Portuguese Guinea: {value: 0, owner: Neutral_True}
  Rio de Oro: {value: 0, owner: Neutral_True}
  Saudi Arabia: {value: 2, owner: Neutral_True}
  Sierra Leone: {value: 0, owner: Neutral_True}
  Spain: {value: 2, owner: Neutral_True}
  Sweden: {value: 3, owner: Neutral_True}
  Switzerland: {value: 0, owner: Neutral_True}
  Turkey: {value: 2, owner: Neutral_True}
  Uruguay: {value: 0, owner: Neutral_True}
  Venezuela: {value: 2, owner: Neutral_True}

  Pripet Marshes: {value: 0, impassable: true}

  1 Sea Zone: {sea: true, convoy: true}
  2 Sea Zone: {sea: true}
  3 Sea Zone: {sea: true}
  4 Sea Zone: {sea: true}
  5 Sea Zone: {sea: true}
  6 Sea Zone: {sea: true, owner: Japanese, convoy: true, options: {kamikazeZone: true}}
  7 Sea Zone: {sea: true}
  8 Sea Zone: {sea: true}
  9 Sea Zone: {sea: true}
  10 Sea Zone: {sea: true, convoy: true}
  11 Sea Zone: {sea: true}
  12 Sea Zone: {sea: true}
  13 Sea Zone: {sea: true}
  14 Sea Zone: {sea: true}
  15 Sea Zone: {sea: true}
  16 Sea Zone: {sea: true}
  17 Sea Zone: {sea: true, owner: Japanese, options: {kamikazeZone: true}}
  18 Sea Zone: {sea: true}
  19 Sea Zone: {sea: true, owner: Japanese, convoy: true, options: {kamikazeZone: true}}
  20 Sea Zone: {sea: true, owner: Japanese, convoy: true, options: {kamikazeZone: true}}
  21 Sea Zone: {sea: true}
  22 Sea Zone: {sea: true, owner: Japanese, options: {kamikazeZone: true}}
  23 Sea Zone: {sea: true}
  24 Sea Zone: {sea: true}
  25 Sea Zone: {sea: true}
  26 Sea Zone: {sea: true, convoy: true}
  27 Sea Zone: {sea: true}
  28 Sea Zone: {sea: true}
  29 Sea Zone: {sea: true}
  30 Sea Zone: {sea: true}
  31 Sea Zone: {sea: true}
  32 Sea Zone: {sea: true}
  33 Sea Zone: {sea: true}
  34 Sea Zone: {sea: true}
  35 Sea Zone: {sea: true, owner: Japanese, convoy: true, options: {kamikazeZone: true}}
  36 Sea Zone: {sea: true, convoy: true}
  37 Sea Zone: {sea: true, convoy: true}
  38 Sea Zone: {sea: true}
  39 Sea Zone: {sea: true, convoy: true}
  40 Sea Zone: {sea: true}
  41 Sea Zone: {sea: true, convoy: true}
  42 Sea Zone: {sea: true, convoy: true}
  43 Sea Zone: {sea: true, convoy: true}
  44 Sea Zone: {sea: true, convoy: true}
  45 Sea Zone: {sea: true}
  46 Sea Zone: {sea: true}
  47 Sea Zone: {sea: true}
  48 Sea Zone: {sea: true}
  49 Sea Zone: {sea: true}
  50 Sea Zone: {sea: true}
  51 Sea Zone: {sea: true}
  52 Sea Zone: {sea: true}
  53 Sea Zone: {sea: true}
  54 Sea Zone: {sea: true, convoy: true}
  55 Sea Zone: {sea: true}
  56 Sea Zone: {sea: true}
  57 Sea Zone: {sea: true}
  58 Sea Zone: {sea: true}
  59 Sea Zone: {sea: true}
  60 Sea Zone: {sea: true}
  61 Sea Zone: {sea: true}
  62 Sea Zone: {sea: true, convoy: true}
  63 Sea Zone: {sea: true, convoy: true}
  64 Sea Zone: {sea: true}
  65 Sea Zone: {sea: true}
  66 Sea Zone: {sea: true}
  67 Sea Zone: {sea: true}
  68 Sea Zone: {sea: true}
  69 Sea Zone: {sea: true}
  70 Sea Zone: {sea: true, convoy: true}
  71 Sea Zone: {sea: true, convoy: true}
  72 Sea Zone: {sea: true, convoy: true}
  73 Sea Zone: {sea: true}
  74 Sea Zone: {sea: true}
  75 Sea Zone: {sea: true}
  76 Sea Zone: {sea: true}
  77 Sea Zone: {sea: true}
  78 Sea Zone: {sea: true}
  79 Sea Zone: {sea: true}
  80 Sea Zone: {sea: true, convoy: true}
  81 Sea Zone: {sea: true}
  82 Sea Zone: {sea: true, convoy: true}
  83 Sea Zone: {sea: true}
  84 Sea Zone: {sea: true}
  85 Sea Zone: {sea: true, convoy: true}
  86 Sea Zone: {sea: true}
  87 Sea Zone: {sea: true}
  88 Sea Zone: {sea: true}
  89 Sea Zone: {sea: true, convoy: true}
  90 Sea Zone: {sea: true}
  91 Sea Zone: {sea: true}
  92 Sea Zone: {sea: true}
  93 Sea Zone: {sea: true, convoy: true}
  94 Sea Zone: {sea: true}
  95 Sea Zone: {sea: true}
  96 Sea Zone: {sea: true}
  97 Sea Zone: {sea: true, convoy: true}
  98 Sea Zone: {sea: true, convoy: true}
  99 Sea Zone: {sea: true, convoy: true}
  100 Sea Zone: {sea: true}
  101 Sea Zone: {sea: true, convoy: true}
  102 Sea Zone: {sea: true}
  103 Sea Zone: {sea: true}
  104 Sea Zone: {sea: true}
  105 Sea Zone: {sea: true, convoy: true}
  106 Sea Zone: {sea: true, convoy: true}
  107 Sea Zone: {sea: true}
  108 Sea Zone: {sea: true}
  109 Sea Zone: {sea: true, convoy: true}
  110 Sea Zone: {sea: true}
  111 Sea Zone: {sea: true}
  112 Sea Zone: {sea: true}
  113 Sea Zone: {sea: true}
  114 Sea Zone: {sea: true}
  115 Sea Zone: {sea: true}
  116 Sea Zone: {sea: true}
  117 Sea Zone: {sea: true}
  118 Sea Zone: {sea: true}
  119 Sea Zone: {sea: true, convoy: true}
  120 Sea Zone: {sea: true}
  121 Sea Zone: {sea: true}
  122 Sea Zone: {sea: true}
  123 Sea Zone: {sea: true}
  124 Sea Zone: {sea: true}
  125 Sea Zone: {sea: true, convoy: true}
  126 Sea Zone: {sea: true}
  127 Sea Zone: {sea: true}
  128 Sea Zone: {sea: true}
