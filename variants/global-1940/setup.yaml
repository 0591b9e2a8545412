setup:
  Germans:
    Denmark: 2 infantry
    Germany: 11 infantry, 3 artillery, 3 aaGun, 1 tactical_bomber, 2 bomber, 1 factory_major
    Greater Southern Germany: 6 infantry, 2 artillery, 3 armour
    Holland Belgium: 4 infantry, 2 artillery, 3 armour, 1 fighter
    Norway: 3 infantry, 1 fighter
    Poland: 3 infantry, 1 armour, 1 tactical_bomber
    Romania: 2 infantry, 1 armour
    Slovakia Hungary: 2 infantry, 1 armour, 1 fighter
    Western Germany: 3 infantry, 4 mech_infantry, 1 artillery, 3 aaGun, 2 fighter, 3 tactical_bomber, 1 airfield, 1 harbour, 1 factory_major
    103 Sea Zone: 1 submarine
    108 Sea Zone: 1 submarine
    113 Sea Zone: 1 battleship
    114 Sea Zone: 1 transport, 1 cruiser
    117 Sea Zone: 1 submarine
    118 Sea Zone: 1 submarine
    124 Sea Zone: 1 submarine
  Russians:
    Amur: 6 infantry
    Archangel: 1 infantry
    Baltic States: 3 infantry
    Belarus: 1 infantry
    Bessarabia: 2 infantry
    Buryatia: 6 infantry
    Caucasus: 2 infantry
    Eastern Poland: 2 infantry
    Karelia: 2 infantry
    Novgorod: 6 infantry, 1 artillery, 2 aaGun, 1 fighter, 1 airfield, 1 harbour, 1 factory_minor
    Russia: 1 infantry, 1 mech_infantry, 1 artillery, 1 armour, 2 aaGun, 1 fighter, 1 tactical_bomber, 1 airfield, 1 factory_major
    Sakha: 6 infantry, 2 aaGun
    Ukraine: 3 infantry, 1 factory_minor
    Volgograd: 1 mech_infantry, 1 armour, 1 factory_minor
    Vyborg: 3 infantry
    Western Ukraine: 1 infantry, 1 artillery
    115 Sea Zone: 1 submarine, 1 cruiser
    127 Sea Zone: 1 submarine
  Japanese:
    Caroline Islands: 2 infantry, 1 aaGun, 1 airfield, 1 harbour
    Formosa: 1 fighter
    Iwo Jima: 1 infantry
    Japan: 6 infantry, 2 artillery, 1 armour, 3 aaGun, 2 fighter, 2 tactical_bomber, 2 bomber, 1 airfield, 1 harbour, 1 factory_major
    Jehol: 2 infantry, 1 artillery
    Kiangsi: 3 infantry, 1 artillery
    Kiangsu: 3 infantry, 1 artillery, 1 fighter, 1 tactical_bomber
    Korea: 4 infantry, 1 fighter
    Kwangsi: 3 infantry, 1 artillery
    Manchuria: 6 infantry, 1 mech_infantry, 1 artillery, 1 aaGun, 2 fighter, 2 tactical_bomber
    Okinawa: 1 infantry, 1 fighter
    Paulau Island: 1 infantry
    Shantung: 3 infantry, 1 artillery
    Siam: 2 infantry
    6 Sea Zone: 2 fighter, 2 tactical_bomber, 1 transport, 1 submarine, 2 destroyer, 1 cruiser, 2 carrier, 1 battleship
    19 Sea Zone: 1 transport, 1 submarine, 1 destroyer, 1 battleship
    20 Sea Zone: 1 transport, 1 cruiser
    33 Sea Zone: 1 fighter, 1 tactical_bomber, 1 destroyer, 1 carrier
  Americans:
    Central United States: 1 infantry, 3 mech_infantry, 1 armour, 1 bomber, 1 factory_minor
    Eastern United States: 1 infantry, 1 artillery, 2 aaGun, 1 fighter, 1 airfield, 1 harbour, 1 factory_minor
    Guam: 1 airfield
    Hawaiian Islands: 2 infantry, 2 fighter, 1 airfield, 1 harbour
    Midway: 1 airfield
    Philippines: 2 infantry, 1 fighter, 1 airfield, 1 harbour
    Wake Island: 1 airfield
    Western United States: 2 infantry, 1 mech_infantry, 1 artillery, 2 aaGun, 1 fighter, 1 airfield, 1 harbour, 1 factory_minor
    10 Sea Zone: 1 fighter, 1 tactical_bomber, 1 transport, 1 destroyer, 1 cruiser, 1 carrier, 1 battleship
    26 Sea Zone: 1 transport, 1 submarine, 1 destroyer, 1 cruiser
    35 Sea Zone: 1 submarine, 1 destroyer
    101 Sea Zone: 1 transport, 1 cruiser
  Chinese:
    Hunan: 2 infantry
    Kweichow: 2 infantry
    Shensi: 1 infantry
    Suiyuyan: 2 infantry
    Szechwan: 6 infantry, 1 fighter
    Yunnan: 4 infantry
  British:
    Alexandria: 2 infantry, 1 artillery, 1 armour
    Anglo Egyptian Sudan: 1 infantry
    Egypt: 1 infantry, 1 mech_infantry, 1 artillery, 1 harbour
    Gibraltar: 1 fighter, 1 harbour
    Iceland: 1 airfield
    Malta: 1 infantry, 1 aaGun, 1 fighter
    New Brunswick Nova Scotia: 1 harbour
    Ontario: 1 infantry, 1 artillery
    Quebec: 1 infantry, 1 armour, 1 factory_minor
    Scotland: 2 infantry, 1 aaGun, 1 fighter, 1 airfield
    Union of South Africa: 2 infantry, 1 harbour, 1 factory_minor
    United Kingdom: 2 infantry, 1 mech_infantry, 4 aaGun, 2 fighter, 1 bomber, 1 airfield, 1 harbour, 1 factory_major
    Burma: 2 infantry, 1 fighter
    India: 6 infantry, 1 artillery, 3 aaGun, 1 fighter, 1 tactical_bomber
    Kwangtung: 2 infantry
    Malaya: 3 infantry
    West India: 1 infantry
    France: 1 artillery, 1 armour
    37 Sea Zone: 1 battleship
    39 Sea Zone: 1 transport, 1 destroyer, 1 cruiser
    71 Sea Zone: 1 destroyer
    91 Sea Zone: 1 cruiser
    98 Sea Zone: 1 tactical_bomber, 1 transport, 1 destroyer, 1 cruiser, 1 carrier
    106 Sea Zone: 1 transport, 1 destroyer
    109 Sea Zone: 1 transport, 1 destroyer
    110 Sea Zone: 1 cruiser, 1 battleship
    111 Sea Zone: 1 destroyer, 1 cruiser, 1 battleship
  UK_Pacific:
    India: 1 airfield, 1 harbour, 1 factory_major
    Kwangtung: 1 harbour
    Malaya: 1 harbour
  Italians:
    Albania: 2 infantry, 1 armour
    Ethiopia: 2 infantry, 1 artillery
    Italian Somaliland: 1 infantry
    Libya: 1 infantry, 1 artillery
    Northern Italy: 2 infantry, 2 artillery, 1 armour, 2 aaGun, 1 bomber, 1 factory_major
    Southern Italy: 6 infantry, 2 aaGun, 2 fighter, 1 airfield, 1 harbour, 1 factory_minor
    Tobruk: 3 infantry, 1 mech_infantry, 1 artillery, 1 armour
    95 Sea Zone: 1 transport, 1 submarine, 1 destroyer, 1 cruiser
    96 Sea Zone: 1 transport, 1 destroyer
    97 Sea Zone: 1 transport, 1 cruiser, 1 battleship
  ANZAC:
    Egypt: 2 infantry
    Malaya: 1 infantry
    New South Wales: 2 infantry, 2 aaGun, 1 harbour, 1 factory_minor
    New Zealand: 1 infantry, 2 fighter, 1 airfield, 1 harbour
    Queensland: 2 infantry, 1 artillery, 1 fighter, 1 airfield, 1 harbour
    62 Sea Zone: 1 transport, 1 destroyer
    63 Sea Zone: 1 cruiser
  French:
    United Kingdom: 2 infantry, 1 fighter
    Algeria: 1 infantry
    France: 6 infantry, 1 artillery, 1 armour, 1 aaGun, 1 fighter, 1 airfield, 1 factory_major
    French West Africa: 1 infantry
    Morocco: 1 infantry
    Normandy Bordeaux: 1 infantry, 1 artillery, 1 harbour, 1 factory_minor
    Southern France: 1 infantry, 1 artillery, 1 harbour, 1 factory_minor
    Syria: 1 infantry
    Tunisia: 1 infantry
    72 Sea Zone: 1 destroyer
    93 Sea Zone: 1 destroyer, 1 cruiser
    110 Sea Zone: 1 cruiser
  Mongolians:
    Buyant-Uhaa: 2 infantry
    Dzavhan: 1 infantry
    Olgiy: 2 infantry
    Ulaanbaatar: 1 infantry
  Neutral_Axis:
    Bulgaria: 4 infantry
    Finland: 4 infantry
    Iraq: 3 infantry
  Neutral_Allies:
    Brazil: 3 infantry
    Greece: 4 infantry
    Persia: 2 infantry
    Yugoslavia: 5 infantry
  Neutral_True:
    Afghanistan: 4 infantry
    Angola: 2 infantry
    Argentina: 4 infantry
    Chile: 2 infantry
    Mozambique: 2 infantry
    Portugal: 2 infantry
    Saudi Arabia: 2 infantry
    Spain: 6 infantry
    Sweden: 6 infantry
    Switzerland: 2 infantry
    Turkey: 8 infantry
    Venezuela: 2 infantry
