names:
  Berlin: Germany
  Leningrad: Karelia S.S.R.
  London: United Kingdom
  Moscow: Russia
  Rome: South Europe
  Tokyo: Japan
  Washington: East US

  Britain: United Kingdom
  Colombia: Columbia
  Eastern Canada: East Canada
  Eastern Europe: East Europe
  Eastern United States: East US
  Eastern US: East US
  Egypt: Anglo Sudan Egypt
  Evenki: Evenki National Okrug
  French Indochina Burma: French Indo China
  Hawaii: Hawaiian Islands
  Karelia: Karelia S.S.R.
  Kazakh: Kazakh S.S.R.
  Kenya: Kenya-Rhodesia
  Norway: Finland Norway
  Rio de Oro: Rio del Oro
  Southern Europe: South Europe
  Ukraine: Ukraine S.S.R.
  Western Canada: West Canada
  Western Europe: West Europe
  Western United States: West US
  Western US: West US
  Yakut: Yakut S.S.R.

  # The community's map spells these otherwise.
  Antarctic Sea Zone: Antartic Sea Zone
  Caribbean Sea Zone: Carribean Sea Zone
  Central Mediterranean Sea Zone: Central Mediteranean Sea Zone
  East Mediterranean Sea Zone: East Mediteranean Sea Zone
  West Mediterranean Sea Zone: West Mediteranean Sea Zone

regions:
  Capitals: {capital_of: all powers}
  Original factories: [Moscow, Karelia, Berlin, Southern Europe, London, Tokyo, Washington, Western US]
  Neutrals: {kind: land, except: {originally: all powers}}

  Soviet Union: {originally: Russians}
  Europe:
    [United Kingdom, Eire, Gibraltar, Spain, West Europe, Switzerland, Germany, South Europe, East Europe, Norway,
     Sweden, Ukraine, Karelia, Caucasus, Russia]
  Africa: # The continent, without Madagascar.
    [Algeria, Libya, Egypt, Rio del Oro, French West Africa, French Equatorial Africa, Italian East Africa, Congo,
     Kenya, Angola, Mozambique, South Africa]
  Middle East: [Turkey, Syria Jordan, Saudi Arabia, Persia]
  Free China: [China, Sinkiang]
  Canada: [East Canada, West Canada]
  Continental United States: [East US, West US]
  North America: [Alaska, Canada, Continental United States, Mexico, Panama, Cuba]
  South America: [Columbia, Peru, Brazil, Argentina-Chile]
  Pacific islands:
    [Okinawa, Philippines, Borneo Celebes, East Indies, New Guinea, Solomon Islands, Caroline Islands, Wake Island,
     Midway, Hawaii]
  Mediterranean: [West Mediteranean Sea Zone, Central Mediteranean Sea Zone, East Mediteranean Sea Zone]
