format: 1
name: Grasshopper's 3G40 Tournament Edition
id: grasshopper_3g40
version: 1.1.0
extends: global-1940
engine: "1.9"
summary: >
  Global 1940 for tournaments: two British nations, a new order of play, and a race for victory tokens that ends after
  eight rounds.
credits:
  - The Tournament Edition was created by Young Grasshopper.
  - Contango, Pink Panzer, Gerry the Jerry, Shelmann, Iron Stitch and Gargantua contributed rules.

remove:
  objectives: [British, UK_Pacific, ANZAC]
  setup:
    British: [India, West India, Burma, Malaya, Kwangtung, Sea Zone 37, Sea Zone 39]
  research: [UK_Pacific]
  victory: all

regions:
  British Africa: {in: Africa, originally: British}
  British land outside Africa: {originally: British, except: Africa}
  French Europe: [France, Normandy Bordeaux, Southern France]
  non-neutral Africa: {in: Africa, originally: all powers}

# The new United Kingdom. UK Europe keeps the base game's 28 IPCs and its units on the Europe side.

players:
  British: {called: UK Europe}
  UK_Pacific:
    absorbs: ANZAC
    capital: Calcutta
    money: 27
    options: {movementRestrictionType: disallowed, movementRestrictionTerritories: {territories: China}}

art:
  players: {UK_Pacific: ANZAC} # Grey pieces.

setup:
  UK_Pacific:
    India: 6 Infantry, 1 Artillery, 3 AA Guns, 1 Fighter, 1 Tac Bomber, Airbase, Naval Base, Minor IC
    West India: 1 Infantry
    Burma: 2 Infantry, 1 Fighter
    Malaya: 4 Infantry, Naval Base
    Kwangtung: 2 Infantry, Naval Base
    Queensland: 2 Infantry, 1 Artillery, 1 Fighter, Airbase, Naval Base
    New South Wales: 2 Infantry, 2 AA Guns, Naval Base, Minor IC
    New Zealand: 1 Infantry, 2 Fighters, Airbase, Naval Base
    Egypt: 2 Infantry
    Sea Zone 37: 1 Battleship
    Sea Zone 39: 1 Transport, 1 Destroyer, 1 Cruiser
    Sea Zone 62: 1 Transport, 1 Destroyer
    Sea Zone 63: 1 Cruiser

objectives:
  British:
    British Colonies: {pays: 5, when: {controls: British Africa}}
    British Commonwealth: {pays: 5, when: {controls: British land outside Africa}}
    Mediterranean Theater: {pays: 5, when: {who: Axis, has_units: {at_most: 0, of: warships, in: Mediterranean}}}
    European Theater: {pays: 5, when: {has_units: {of: land units, in: French Europe}}}
  UK_Pacific:
    Hong Kong: {pays: 5, when: {controls: Hong Kong, at_war_with: Japanese}}
    Malaya: {pays: 5, when: {controls: Malaya, at_war_with: Japanese}}
    Shanghai: {pays: 5, when: {all: {who: Allies, controls: Shanghai}, at_war_with: Japanese}}
    Outer Perimeter:
      pays: 5
      when: {has_units: {of: land units, in: [Sumatra, Java, Celebes, Dutch New Guinea]}, at_war_with: Japanese}

turns:
  order: [Germans, UK_Pacific, Japanese, British, Italians, Chinese, Russians, Americans, French]

relationships:
  start:
    Commonwealth: {Dutch: Friendly}

politics:
  Declare war on Japan:
    text: >
      UK Pacific may not declare war on Japan before its third turn, unless Japan has declared war on the United
      States or the Dutch. UK Europe is bound by the same limit, and a declaration by either counts for both.
    when:
      not: {who: British, at_war_with: Japanese}
      any:
        - round: {at_least: 3}
        - {who: Japanese, at_war_with: [Americans, Dutch], not: {relationship: {with: Americans, is: Unprovoked}}}

  American entry:
    text: >
      The United States may declare war before round 4 once an Axis power has declared war on it, Japan has declared
      war on either UK nation, or the Axis have taken London or land in Canada. Its own declaration on Japan does not
      free UK Pacific to join in.
    for_each: [{enemy: Germans, land: Germany}, {enemy: Italians, land: Italy}, {enemy: Japanese, land: Japan}]
    do:
      - relationship: {and: $enemy, become: War}
      - for_each: {japan: {players: {in: $enemy, except: European Axis}}}
        relationship: {and: $japan, become: Unprovoked} # Japan did not begin this war, so it frees nobody.
      - relationship:
          - {and: [Commonwealth, Chinese, French], become: Allied}
          - {and: Dutch, become: Friendly}
          - {and: Neutral_Allies, become: Friendly_Neutral}
          - {and: Neutral_Axis, become: Unfriendly_Neutral}

rules:
  Dutch territories:
    text: >
      No Ally may take over Dutch land, Suriname included, except by capturing it from the Axis. Whoever does that
      keeps it.
    status: enforced

  No act of war:
    text: Entering China is an act of war against Japan, so UK Pacific keeps out until it is at war with Japan.
    who: UK_Pacific
    at: [{before: combat move}, {before: noncombat move}]
    once: true
    when: {at_war_with: Japanese}
    do: {change: {players: UK_Pacific, options: {movementRestrictionTerritories: ""}}}

  Calcutta is the only capital:
    text: While Calcutta is lost, UK Pacific has no capital and no income. Sydney does not stand in.
    status: enforced

  UK Pacific collects anywhere:
    text: Each UK nation collects for what its own units capture, on either side of the board.
    status: enforced

  India's factory:
    text: As soon as UK Pacific is at war with Japan, its minor factory in India becomes a major one, for free.
    differs: The major factory arrives undamaged. If the minor one had been bombed, put the damage back in edit mode.
    who: UK_Pacific
    when: {at_war_with: Japanese, controls: India, has_units: {of: Minor IC, in: India}}
    do:
      - remove: {units: {India: 1 Minor IC}}
      - place: {units: {India: 1 Major IC}}

  Lend-lease:
    text: >
      While the United States is neutral and Quebec is British, UK Europe receives a fighter in Quebec and a destroyer
      in sea zone 106 whenever it places units. The fighter cannot start on a carrier.
    at: {after: place, of: British}
    when:
      all:
        - {who: British, controls: Quebec}
        - not: {who: Americans, at_war_with: Axis}
    do:
      - place:
          for: British
          units:
            Quebec: 1 fighter
            Sea Zone 106: 1 destroyer

  Capital purge:
    text: >
      The first time that a capital falls, its captor takes the loser's cash. Each later time, the cash goes to the bank.
    for_each: {power: {players: {in: all powers, except: Chinese}}}
    when: {who: {opponents_of: $power}, controls: {capital_of: $power}}
    do:
      - change: {players: $power, options: {destroysPUs: true}}

  Turn blocks:
    text: >
      To save time, these pairs may play at once: Germany and UK Pacific; Japan and UK Europe; Italy and China; the
      Soviet Union and the United States. France plays alone. If a pair could meet, the first finishes its turn first.
    differs: TripleA plays one power at a time, in the same order, so only the speed is lost.

  Player assignments:
    text: >
      Seats are fixed. Two Axis players take Germany with Italy, and Japan; three take one power each. Two Allied
      players take UK Pacific, China and the United States, and UK Europe, the Soviet Union and France; with three, the
      Soviet Union is a seat of its own. Axis against Allies may be 1 v 1, 1 v 2, 2 v 1, 2 v 2, 2 v 3, 3 v 2 or 3 v 3.
    differs: Choose the seats that way when you start the game.

victory:
  after_round: 8
  tie: Allies # Attrition.
  tokens:
    Axis:
      Supremacy: {controls: {at_least: 1, of: [Washington, San Francisco]}}
      London: {controls: London}
      Sydney: {controls: Sydney}
      Moscow: {controls: Moscow}
      China: {controls: China}
      Europe: {controls: {at_least: 7, of: Europe victory cities}}
      Pacific: {controls: American Pacific islands}
      Africa: {controls: [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt]}
      Asia: {controls: [Calcutta, Malaya, Hong Kong, Shanghai]}
      Economy: {territory_value: {at_least: 144}}
    Allies:
      Supremacy: {controls: {at_least: 1, of: [Berlin, Tokyo]}}
      Rome: {controls: Rome}
      China: {controls: China}
      Europe:
        text: The Allies have liberated Paris.
        when: {controls: Paris, has_ever: {who: Axis, controls: Paris}}
      Pacific: {controls: Japanese Pacific islands}
      Africa: {controls: non-neutral Africa}
      Asia: {controls: [Calcutta, Malaya, Hong Kong, Shanghai]}
      Occupation: {controls: [Warsaw, Pro-Axis neutrals]}
      Diplomacy: {controls: Pro-Allied neutrals}

notes:
  Attrition: If both sides hold as many tokens when round 8 ends, the Allies win by attrition.
  How we read the rules: |
    Lend-lease ships arrive in sea zone 106, which is 118 on Grasshopper's own map.

    An American declaration of war on Japan does not free UK Pacific. The politics panel calls that war Unprovoked.

    Warships include submarines but not transports. AA guns are land units.

    The Outer Perimeter pays 5 IPCs in all, for any one of its four islands.

    Africa is the continent, without Madagascar and without the land that starts neutral.

    A side controls a neutral only when one of its powers owns it. Dutch land is not Allied land.

    Economy counts printed values, without bonuses or convoy losses. Supremacy is one token, even for both cities.

    The turn stages that the rules announce are not defined yet, so there are none.
