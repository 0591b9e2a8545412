format: 1
name: SiredBlood's Global 1940
id: siredblood
version: 1.1.0
extends: global-1940
engine: "1.9"
summary: >
  Global 1940 in eight rounds, decided by 26 victory points. It adds railroads, paratroops, cavalry and research in
  phases. Britain has one economy, Soviet factories can retreat, and Italy changes sides when Rome falls.
credits:
  - These house rules were invented by SiredBlood.
  - They follow a summary by Argothair, who calls it unofficial and possibly incomplete.

include:
  - ./victory.yaml
  - ./objectives.yaml
  - ./air-and-sea.yaml
  - ./railroads.yaml
  - ./russia.yaml
  - ./china.yaml
  - ./britain.yaml
  - ./italy.yaml
  - ./research.yaml

remove:
  victory: all

turns: # Research is by buttons, so it has no steps. The reset gives new trains all their movement.
  phases: &turn
    [purchase, politics, {phase: combat move, properties: {resetUnitStateAtStart: true}}, airborne move, battle,
     noncombat move, place, collect income]
  steps: {Chinese: *turn}

regions:
  East Africa: [Sudan, Kenya, Ethiopia, Italian Somaliland, British Somaliland]
  Soviet resources: [Ukraine, Urals, Siberia]
  American and British Pacific islands: [American Pacific islands, Borneo, Fiji, Gilbert Islands, Samoa]

unit_groups:
  Buildings: [factories, airfield, harbour]

notes:
  How we read the rules: |
    Only the count at the end of round 8 decides the game. The fall of a capital does not end it.

    Ukraine, Urals and Siberia are those three territories. The Pacific islands are the American and British ones,
    without Ceylon and without ANZAC's.

    For the islands point, Hawaii and Borneo count but are not required. For the Mediterranean point, a neutral Crete
    does no harm. The Atlantic wall asks for units, of any Axis powers together, and not for control.

    The new objectives come on top of the usual ones, and pay in peace as in war. Each asks for that power's own
    control.

    A unit takes the train or makes its own move, not both. Damage to a factory does not lessen its railroad. China,
    which can use no factory, has no trains.

    A factory may retreat to land worth 1, where none could be built, but not to land that has a factory. In
    land that was taken in the same turn, it builds nothing yet.

    Cavalry takes as much room on a transport as a tank, and artillery does not support it. Mongolian cavalry stays
    cavalry for whoever it joins.

    The Pacific limit counts units and repairs, and is lifted while London is lost. ANZAC keeps its own economy.

    When London falls, what is left of the Europe treasury is lost. British land and units outside Canada and the
    Pacific side stay British, without income. Canada's capital is Ottawa. Freeing London unites the economy again.
    If Canada frees it, Canada still places that turn's units at its own factories, and they then become British.

    When Italy changes sides it gets Rome back. Rome's captor keeps the loot, and the Allies keep any other land that
    they took from Italy. Italian territory includes Italy's conquests, and it keeps those that do not turn German. An
    Allied Italy collects for its land, and for no objective: those are the war aims of the Axis. Italian and Axis units
    that still share a space must part or fight.

    A roll of 1 to 5 reaches phase 4 of research, and dice are on sale from the next turn. Dice that are not rolled
    are kept. The technologies are the usual twelve, Airborne Forces among them. China may research, but a power that
    has lost its capital buys no phases. Britain researches for India and Canada too.
