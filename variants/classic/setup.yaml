setup:
  Russians:
    Caucasus: 5 infantry
    Evenki National Okrug: 2 infantry
    Karelia S.S.R.: 3 infantry, 1 armour, 1 aaGun, 1 fighter, 1 factory
    Russia: 4 infantry, 2 armour, 1 aaGun, 1 fighter, 1 factory
    Soviet Far East: 2 infantry, 1 armour
    Yakut S.S.R.: 3 infantry
    Karelia Sea Zone: 1 transport, 1 submarine
  Germans:
    Algeria: 1 infantry
    East Europe: 3 infantry, 1 armour, 1 fighter
    Finland Norway: 3 infantry, 1 armour, 1 fighter
    Germany: 4 infantry, 2 armour, 1 aaGun, 1 fighter, 1 bomber, 1 factory
    Libya: 1 infantry, 1 armour
    South Europe: 2 infantry, 1 armour, 1 aaGun, 1 factory
    Ukraine S.S.R.: 3 infantry, 2 armour, 1 fighter
    West Europe: 2 infantry, 2 armour, 1 aaGun, 1 fighter
    Baltic Sea Zone: 1 transport, 1 submarine
    Central Mediteranean Sea Zone: 1 transport, 1 battleship
    West Spain Sea Zone: 1 submarine
  British:
    Anglo Sudan Egypt: 1 infantry, 1 armour
    Australia: 2 infantry
    East Canada: 1 armour
    India: 2 infantry, 1 fighter
    South Africa: 1 infantry
    Syria Jordan: 1 infantry
    United Kingdom: 2 infantry, 1 armour, 1 aaGun, 2 fighter, 1 bomber, 1 factory
    West Canada: 1 infantry
    East Canada Sea Zone: 1 transport
    East Mediteranean Sea Zone: 1 submarine
    Indian Ocean Sea Zone: 1 transport
    North Sea Zone: 1 transport, 1 battleship
    West Mediteranean Sea Zone: 1 battleship
  Japanese:
    Borneo Celebes: 1 infantry
    Caroline Islands: 1 infantry
    East Indies: 1 infantry
    French Indo China: 2 infantry, 1 fighter
    Japan: 3 infantry, 1 armour, 1 aaGun, 1 fighter, 1 bomber, 1 factory
    Kwangtung: 2 infantry
    Manchuria: 3 infantry, 1 fighter
    New Guinea: 1 infantry
    Okinawa: 1 infantry
    Philippines: 2 infantry, 1 fighter
    Solomon Islands: 1 infantry
    Wake Island: 1 infantry
    Caroline Islands Sea Zone: 1 fighter, 1 carrier, 1 battleship
    Japan Sea Zone: 1 transport, 1 battleship
    Philippines Sea Zone: 1 transport
    Solomon Islands Sea Zone: 1 submarine
  Americans:
    Alaska: 1 infantry
    China: 2 infantry, 1 fighter
    East US: 2 infantry, 1 armour, 1 aaGun, 1 fighter, 1 bomber, 1 factory
    Hawaiian Islands: 1 infantry
    Midway: 1 infantry
    Sinkiang: 2 infantry
    West US: 2 infantry, 1 aaGun, 1 fighter, 1 factory
    East US Sea Zone: 1 transport
    Hawaii Sea Zone: 1 fighter, 1 submarine, 1 carrier
    West US Sea Zone: 1 transport, 1 battleship
