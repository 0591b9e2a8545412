format: 1
name: Global 1940
id: global_1940
version: 1.1.0
engine: "1.9"
summary: >
  The whole war from the spring of 1940, for nine powers, by the rules of the 2nd edition. The Soviet Union and the
  United States start at peace, and the neutrals can be won over or provoked.
credits:
  - Axis & Allies Europe 1940 and Pacific 1940, 2nd edition, were designed by Larry Harris.
  - The names of territories, players and units follow the TripleA community's map, so that its art fits.
currency: IPCs

include:
  - ./players.yaml
  - ./board.yaml
  - ./territories.yaml
  - ./borders.yaml
  - ./regions.yaml
  - ./units.yaml
  - ./technology.yaml
  - ./setup.yaml
  - ./politics.yaml
  - ./neutrals.yaml
  - ./objectives.yaml
  - ./options.yaml

art:
  source: world_war_ii_global
  download: https://github.com/triplea-maps/world_war_ii_global/archive/9e25a588eb4ffa103937231780a32ad1454159a9.zip
  sha256: 9e4bcb88b50627316233c75d4c9be454403c1a1697c2edbc36b9931803c4f1ef

canals:
  Suez Canal: {joins: [81 Sea Zone, 98 Sea Zone], held_from: [Egypt, Trans-Jordan]}
  Danish Straits: {joins: [112 Sea Zone, 113 Sea Zone], held_from: Denmark}
  Strait of Gibraltar: {joins: [91 Sea Zone, 92 Sea Zone], held_from: Gibraltar, open_to: [submarine, air units]}
  Panama Canal: {joins: [64 Sea Zone, 89 Sea Zone], held_from: Central America}
  Turkish Straits: {joins: [99 Sea Zone, 100 Sea Zone], held_from: Turkey}

turns:
  order: [Germans, Russians, Japanese, Americans, Chinese, British, Italians, ANZAC, French]
  bids: [Germans, Russians, Japanese, Americans, Chinese, British, Italians, ANZAC, French]
  phases:
    [research, activate research, purchase, politics, combat move, airborne move, battle, noncombat move, place,
     collect income]
  steps:
    Chinese: [purchase, politics, combat move, battle, noncombat move, place, collect income]

victory:
  wins:
    Axis:
      Victory cities:
        text: >
          At the end of a round the Axis hold 8 of the 11 victory cities of the Europe side, or 6 of the 8 of the
          Pacific side, and at least one of Berlin, Rome and Tokyo.
        when:
          who: {allies_of: Germans}
          any:
            - controls: {at_least: 8, of: Europe victory cities}
            - controls: {at_least: 6, of: Pacific victory cities}
          controls: {at_least: 1, of: [Berlin, Rome, Tokyo]}
    Allies:
      Axis capitals:
        text: >
          At the end of a round the Allies hold Berlin, Rome and Tokyo, and at least one of London, Moscow, Paris and
          Washington.
        winners: [Allies, Dutch]
        when:
          who: {allies_of: French}
          all:
            - controls: [Berlin, Rome, Tokyo]
            - controls: {at_least: 1, of: [London, Moscow, Paris, Washington]}

rules:
  Burma Road artillery:
    text: China may buy artillery while the Burma Road is open.
    who: Chinese
    at: {before: purchase}
    when: {is: Burma Road is open}
    do: {sell: artillery}

  Burma Road cut:
    text: While the Axis hold any of India, Burma, Yunnan and Szechwan, China cannot buy artillery.
    who: Chinese
    at: {before: purchase}
    when: {not: {is: Burma Road is open}}
    do: {stop_selling: artillery}

  One factory to a territory:
    text: >
      A territory holds only one factory. A minor one may be upgraded. If you have bought both a new factory and an
      upgrade, place the new one first: until then TripleA may not offer the upgrade.
    status: enforced

  No Chinese factories:
    text: A factory in a territory that returns to China is removed.
    for_each: {province: [Kiangsu, Shantung, Manchuria]}
    who: Chinese
    at: {after: battle, of: Allies}
    when: {controls: $province, has_units: {of: factories, in: $province}}
    do:
      - remove:
          units:
            $province: all factory_minor, all factory_major, all factory_upgrade

  Liberation of Paris:
    text: The first time that Paris is liberated, France raises 4 infantry there.
    who: French
    at: {after: battle, of: Allies}
    once: true
    when: {controls: Paris, has_ever: {who: {allies_of: Germans}, controls: Paris}}
    do:
      - place: {units: {Paris: 4 infantry}}

  American war production:
    text: Once the United States is at war, its three home factories become major ones, for free, on its turn.
    differs: A major factory arrives undamaged. If the minor one had been bombed, put the damage back in edit mode.
    for_each: {home: Continental United States}
    who: Americans
    at: {after: politics}
    once: true
    when: {at_war_with: Axis, not: {has_units: {of: major factories, in: $home}}}
    do:
      - remove: {units: {$home: 1 factory_minor}}
      - place: {units: {$home: 1 factory_major}}

  Chinese armies:
    text: >
      China needs no factory: it places its units in any territory that it holds, even one taken this turn. They stay
      in China, Kwangtung and Burma.
    status: enforced

  Kamikaze:
    text: >
      Japan has 6 kamikaze attacks for the whole game, each hitting on a 2 or less, against surface warships that
      fight in sea zones 6, 17, 19, 20, 22 and 35.
    status: enforced

  Convoy disruption:
    text: >
      When a power collects income, enemy warships in a convoy zone roll against the land beside it: 2 dice for a
      submarine or a carrier's aircraft, 1 for another warship but a carrier. Each roll of 3 or less costs that many
      IPCs, up to the land's value. China is immune.
    status: enforced

conditions:
  Burma Road is open:
    not: {who: {allies_of: Japanese}, controls: {at_least: 1, of: Burma Road}}

notes:
  Beside the community's version: >
    Where the TripleA community's Global 1940, 2nd edition, departs from the rulebook in a few rare cases, these rules
    follow the rulebook. London and Paris count as fallen whichever Axis power takes them, and a neutral's army joins
    any power of the side that it leans to. China cannot place units in the Himalayas.
