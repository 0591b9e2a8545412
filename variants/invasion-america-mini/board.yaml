# The hex numbers and their values are the scenario's. The map drawn round them is ours.
board:
  background: water
  hexes:
    number: "{row}{column}"
    first_row: 13
    rows_run: north
    shifted: odd
    width: 170
    grid: |2
       ~ A A # # # # # # # # # # # #
      ~ A A n n n n n n # # # # # #
       ~ A A n n n n n n # # # # # #
      ~ A A n n n n n n # # # # # #
       ~ ~ ~ ~ n n n n n # # n n . .
      ~ ~ ~ ~ ~ c c c c c c c c c .
       ~ ~ ~ ~ ~ c c c c c c c c . .
      ~ ~ ~ ~ ~ u u u u u u u u . .
       ~ ~ ~ ~ ~ u u u u u u u u . .
      ~ ~ ~ ~ ~ u u u u u u u . . .
       J ~ ~ ~ ~ ~ u u u u u u . . .
      J J ~ ~ ~ ~ ~ m m . . . . . .
       ~ ~ ~ ~ ~ ~ ~ ~ m m . E E . .
      C C ~ ~ ~ ~ ~ ~ m m m . . . .
       C ~ ~ ~ ~ ~ ~ ~ ~ ~ m m . . .
      C C ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ S S S
       C ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ S S S
    legend:
      "~": {name: Pacific, sea: true}
      .: {name: Atlantic, sea: true}
      "#": {scenery: ice}
      A: {name: "Alaska {number}", owner: USA, terrain: undeveloped_snow}
      n: {name: "Canada {number}", owner: USA, terrain: undeveloped_snow}
      c: {name: "Canada {number}", owner: USA, terrain: Canadian_forest}
      u: {owner: USA}
      m: {name: "Mexico {number}", owner: USA}
      E: {name: "Cuba {number}", owner: ESC}
      S: {owner: SAU}
      C: {name: China, owner: PAL}
      J: {name: Japan, owner: PAL}
    details:
      "2903": {value: 7}
      "2805": {value: 7}
      "2706": {value: 7}
      "2709": {value: 7}
      "2602": {name: Anchorage 2602, value: 3, terrain: []}
      "2607": {value: 7}
      "2506": {value: 7}
      "2414": {name: Newfoundland 2414, value: 7}
      "2306": {name: Vancouver 2306, value: 7}
      "2307": {name: Calgary 2307, value: 10}
      "2308": {value: 7}
      "2309": {name: Winnipeg 2309, value: 12}
      "2312": {name: Toronto 2312, value: 3}
      "2313": {name: Quebec 2313, value: 5}
      "2206": {name: Seattle 2206, value: 22}
      "2207": {name: Montana 2207, value: 14}
      "2208": {name: Dakota 2208, value: 7}
      "2209": {name: Minnesota 2209, value: 7}
      "2210": {name: Chicago 2210, value: 18}
      "2211": {name: Detroit 2211, value: 18}
      "2212": {name: Pittsburgh 2212, value: 12}
      "2213": {name: Boston 2213, value: 11}
      "2106": {name: San Francisco 2106, value: 15}
      "2107": {name: Nevada 2107, value: 21}
      "2108": {name: Denver 2108, value: 10}
      "2109": {name: Kansas 2109, value: 14}
      "2110": {name: St Louis 2110, value: 10}
      "2111": {name: Ohio 2111, value: 8}
      "2112": {name: Washington 2112, value: 15}
      "2113": {name: New York 2113, value: 16}
      "2006": {name: Los Angeles 2006, value: 15}
      "2007": {name: Arizona 2007, value: 17}
      "2008": {name: New Mexico 2008}
      "2009": {name: Oklahoma 2009, value: 14}
      "2010": {name: Memphis 2010, value: 7}
      "2011": {name: Atlanta 2011, value: 10}
      "2012": {name: Carolina 2012, value: 13}
      "1907": {name: San Diego 1907}
      "1908": {name: El Paso 1908}
      "1909": {name: West Texas 1909}
      "1910": {name: Houston 1910, value: 34}
      "1911": {name: New Orleans 1911, value: 18}
      "1912": {name: Florida 1912, value: 6}
      "1808": {value: 7}
      "1709": {value: 7}
      "1710": {name: Veracruz 1710, value: 3}
      "1712": {name: Havana 1712}
      "1609": {value: 7}
      "1610": {name: Guatemala 1610}
      "1611": {name: Honduras 1611}
      "1511": {name: Nicaragua 1511}
      "1512": {name: Panama 1512}
      "1413": {name: Colombia 1413}
      "1414": {name: Caracas 1414}
      "1415": {name: Guyana 1415}
      "1313": {name: Peru 1313}
      "1314": {name: Brazil 1314}
      "1315": {name: Amazon 1315}
  links: {Pacific: Atlantic}
  walls: # Undeveloped coasts, where nobody can land.
    Pacific: [Alaska 2902, Alaska 2802, Alaska 2702, Alaska 2603, Canada 2604, Canada 2605, Canada 2505]
    Atlantic: [Canada 2513]

terrain: # These only mark the map.
  undeveloped_snow: {}
  Canadian_forest: {}

regions:
  Oceans: [Atlantic, Pacific]
  Canada:
    ["2306", "2307", "2308", "2309", "2310", "2311", "2312", "2313", "2406", "2407", "2408", "2409", "2410", "2411",
     "2412", "2413", "2414", "2505", "2506", "2507", "2508", "2509", "2512", "2513", "2604", "2605", "2606", "2607",
     "2608", "2609", "2704", "2705", "2706", "2707", "2708", "2709", "2804", "2805", "2806", "2807", "2808", "2809"]
  North America: {starts_with: USA}
  Coast: {in: North America, neighbours_of: Oceans}
  Cuba: {starts_with: ESC}
  Home ports: [Cuba, "1414", "1415", China, Japan]
  American ports: ["1512", "1710", "1910", "1911", "2006", "2112", "2113", "2206", "2306", "2313", "2602"]
  US industry: ["1910", "2006", "2113", "2206", "2210", "2211"]
  Canadian industry: ["2309", "2313"]
  Industrial hexes: [US industry, Canadian industry]
