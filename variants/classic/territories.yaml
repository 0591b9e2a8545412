# An original factory builds any number of units for its first owner.
territories:
  Caucasus: {value: 3, owner: Russians}
  Evenki National Okrug: {value: 2, owner: Russians}
  Karelia S.S.R.: {value: 3, owner: Russians, options: {originalFactory: true}}
  Kazakh S.S.R.: {value: 2, owner: Russians}
  Novosibirsk: {value: 2, owner: Russians}
  Russia: {value: 8, owner: Russians, options: {originalFactory: true}}
  Soviet Far East: {value: 2, owner: Russians}
  Yakut S.S.R.: {value: 2, owner: Russians}

  Algeria: {value: 1, owner: Germans}
  East Europe: {value: 3, owner: Germans}
  Finland Norway: {value: 2, owner: Germans}
  Germany: {value: 10, owner: Germans, options: {originalFactory: true}}
  Libya: {value: 1, owner: Germans}
  South Europe: {value: 6, owner: Germans, options: {originalFactory: true}}
  Ukraine S.S.R.: {value: 3, owner: Germans}
  West Europe: {value: 6, owner: Germans}

  Anglo Sudan Egypt: {value: 2, owner: British}
  Australia: {value: 2, owner: British}
  Congo: {value: 1, owner: British}
  East Canada: {value: 3, owner: British}
  French Equatorial Africa: {value: 1, owner: British}
  French West Africa: {value: 1, owner: British}
  Gibraltar: {value: 0, owner: British}
  India: {value: 3, owner: British}
  Italian East Africa: {value: 1, owner: British}
  Kenya-Rhodesia: {value: 1, owner: British}
  Madagascar: {value: 1, owner: British}
  New Zealand: {value: 1, owner: British}
  Persia: {value: 1, owner: British}
  South Africa: {value: 2, owner: British}
  Syria Jordan: {value: 1, owner: British}
  United Kingdom: {value: 8, owner: British, options: {originalFactory: true}}
  West Canada: {value: 1, owner: British}

  Borneo Celebes: {value: 1, owner: Japanese}
  Caroline Islands: {value: 0, owner: Japanese}
  East Indies: {value: 2, owner: Japanese}
  French Indo China: {value: 3, owner: Japanese}
  Japan: {value: 8, owner: Japanese, options: {originalFactory: true}}
  Kwangtung: {value: 3, owner: Japanese}
  Manchuria: {value: 3, owner: Japanese}
  New Guinea: {value: 1, owner: Japanese}
  Okinawa: {value: 1, owner: Japanese}
  Philippines: {value: 3, owner: Japanese}
  Solomon Islands: {value: 0, owner: Japanese}
  Wake Island: {value: 0, owner: Japanese}

  Alaska: {value: 2, owner: Americans}
  Brazil: {value: 3, owner: Americans}
  China: {value: 2, owner: Americans}
  Cuba: {value: 1, owner: Americans}
  East US: {value: 12, owner: Americans, options: {originalFactory: true}}
  Hawaiian Islands: {value: 1, owner: Americans}
  Mexico: {value: 2, owner: Americans}
  Midway: {value: 0, owner: Americans}
  Panama: {value: 1, owner: Americans}
  Sinkiang: {value: 2, owner: Americans}
  West US: {value: 10, owner: Americans, options: {originalFactory: true}}

  Afghanistan: {value: 0}
  Angola: {value: 0}
  Argentina-Chile: {value: 0}
  Columbia: {value: 0}
  Eire: {value: 0}
  Mongolia: {value: 0}
  Mozambique: {value: 0}
  Peru: {value: 0}
  Rio del Oro: {value: 0}
  Saudi Arabia: {value: 0}
  Spain: {value: 0}
  Sweden: {value: 0}
  Switzerland: {value: 0}
  Turkey: {value: 0}

  Alaska Sea Zone: {sea: true}
  Angola Sea Zone: {sea: true}
  Antartic Sea Zone: {sea: true}
  Baltic Sea Zone: {sea: true}
  Black Sea Zone: {sea: true}
  Borneo Sea Zone: {sea: true}
  Caroline Islands Sea Zone: {sea: true}
  Carribean Sea Zone: {sea: true}
  Caspian Sea Zone: {sea: true}
  Central Mediteranean Sea Zone: {sea: true}
  Congo Sea Zone: {sea: true}
  East Argentina Sea Zone: {sea: true}
  East Canada Sea Zone: {sea: true}
  East Compass Sea Zone: {sea: true}
  East Indies Sea Zone: {sea: true}
  East Mediteranean Sea Zone: {sea: true}
  East Pacific Sea Zone: {sea: true}
  East US Sea Zone: {sea: true}
  French Indo China Sea Zone: {sea: true}
  Gulf of Mexico Sea Zone: {sea: true}
  Hawaii Sea Zone: {sea: true}
  Indian Ocean Sea Zone: {sea: true}
  Japan Sea Zone: {sea: true}
  Karelia Sea Zone: {sea: true}
  Kwangtung Sea Zone: {sea: true}
  Mexico Sea Zone: {sea: true}
  Midway Sea Zone: {sea: true}
  Mozambique Sea Zone: {sea: true}
  New Guinea Sea Zone: {sea: true}
  New Zealand Sea Zone: {sea: true}
  North Atlantic Sea Zone: {sea: true}
  North Australia Sea Zone: {sea: true}
  North Brazil Sea Zone: {sea: true}
  North Pacific Sea Zone: {sea: true}
  North Sea Zone: {sea: true}
  Okinawa Sea Zone: {sea: true}
  Peru Sea Zone: {sea: true}
  Philippines Sea Zone: {sea: true}
  Red Sea Zone: {sea: true}
  Solomon Islands Sea Zone: {sea: true}
  South Africa Sea Zone: {sea: true}
  South Argentina Sea Zone: {sea: true}
  South Atlantic Sea Zone: {sea: true}
  South Australia Sea Zone: {sea: true}
  South Brazil Sea Zone: {sea: true}
  South Compass Sea Zone: {sea: true}
  South East Madagascar Sea Zone: {sea: true}
  South Pacific Sea Zone: {sea: true}
  Soviet Far East Sea Zone: {sea: true}
  Wake Island Sea Zone: {sea: true}
  West Africa Sea Zone: {sea: true}
  West Australia Sea Zone: {sea: true}
  West Canada Sea Zone: {sea: true}
  West Compass Sea Zone: {sea: true}
  West Mediteranean Sea Zone: {sea: true}
  West Panama Sea Zone: {sea: true}
  West Spain Sea Zone: {sea: true}
  West US Sea Zone: {sea: true}
