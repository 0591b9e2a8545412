format: 1
name: Every Man for Himself
id: every_man_for_himself
version: 1.1.0
extends: classic
engine: "1.9"
summary: >
  The classic game as a fight of all against all. The weaker powers start with more, great attacks wreck factories,
  and treaties last only as long as they are useful.
credits:
  - Every Man for Himself was developed in 1992 at the College of Education of the University of Missouri, Columbia.
  - Matt Smith (Ingman) wrote its rules down.

include:
  - ./setup.yaml
  - ./factories.yaml

remove:
  victory: all
  rules: [Military victory, Economic victory]
  units: [artillery, destroyer]
  offers: all
  price_lists: [productionIndustrialTechnology]
  options:
    [Use Destroyers and Artillery, Low Luck for Technology, Super Sub Defence Bonus, Heavy Bomber Dice Rolls,
     LHTR Heavy Bombers]

players:
  Russians: {side: Russians}
  Germans: {side: Germans}
  British: {side: British}
  Japanese: {side: Japanese}
  Americans: {side: Americans}
  # With only the classic five, the engine would still declare an Axis or Allied win. See also factories.yaml.
  Referee: {optional: true, hidden: true, played_by: DoesNothing}

relationships:
  types: {War: war, Truce: neutral, Onlooker: neutral, Counting: allied}
  default: War
  start:
    British: {Americans: Truce}
    Russians: {Japanese: Truce}
    Referee: {all powers: Onlooker}

turns:
  phases: [purchase, combat move, battle, noncombat move, place, collect income]

options:
  Tech Development: {value: false, editable: false}

units:
  super_transport:
    like: transport
    cost: 14
    defense: 0
    bought_by: {except: Americans} # Until their free one has arrived.
    options: {transportCapacity: 4, maxBuiltPerPlayer: 1}

terrain:
  closed_by_truce: {helper: true, options: {unitsNotAllowed: {units: sea units}}}

conditions:
  Africa is lost:
    any:
      for_each: {rival: {players: {opponents_of: British}}}
      who: $rival
      controls: {in: Africa, except: Neutrals}
  Three capitals: {controls: {at_least: 3, of: Capitals}}

objectives:
  Russians:
    Head start: {pays: 6, when: {round: 1 to 3}, text: 6 IPCs in each of the first three rounds.}
  British:
    Africa is lost:
      text: >
        3 IPCs while one other power holds all of Africa. Once Africa has fallen and British land is worth less than
        15 IPCs, this ends for good.
      pays: 3
      when:
        is: Africa is lost
        not: {has_ever: {has_ever: {is: Africa is lost}, territory_value: {at_most: 14}}}
  Americans:
    Asian territory:
      for_each: {land: Free China}
      text: Unless it was taken in round 1, $land is worth 6 IPCs to the United States instead of 2.
      pays: 4
      when:
        controls: $land
        not: {has_ever: {round: 1, who: {opponents_of: Americans}, controls: $land}}

rules:
  No allies:
    text: >
      Every power is at war with every other. Units that enter a territory or sea zone with another power's units must
      fight them.
    status: enforced

  First-round truces:
    text: >
      The United Kingdom and the United States may not fight each other before round 2, nor may the Soviet Union and
      Japan.
    at: {before: turn}
    once: true
    when: {round: {at_least: 2}}
    do:
      - relationship:
          - {between: British, and: Americans, become: War}
          - {between: Russians, and: Japanese, become: War}
      - message: The truces are over. Every power is now at war with every other.

  No shared seas:
    text: While a truce lasts, neither power's ships may enter a sea zone where the other has ships.
    differs: TripleA 1.9 still lets you build ships in such a zone. Do not.
    for_each:
      - {power: Russians, partner: Japanese}
      - {power: British, partner: Americans}
      - {power: Japanese, partner: Russians}
      - {power: Americans, partner: British}
    who: $power
    at: [{before: combat move}, {before: noncombat move}]
    when: &truce {relationship: {with: $partner, is: Truce}}
    do:
      - for_each: {zone: all sea}
        if: {who: $partner, has_units: {of: sea units, in: $zone}}
        change: {territories: $zone, options: {territoryEffect: closed_by_truce}}
    parts:
      - at: {after: place}
        when: *truce
        do: {change: {territories: all sea, options: {territoryEffect: ""}}}

  No technology:
    text: There is no research.
    status: enforced

  Super transport:
    text: >
      A super transport costs 14 IPCs and carries twice a transport's load. It never fires, but can be taken as a loss.
      A power may have only one at a time.
    status: enforced

  American super transport:
    text: The first American super transport comes with the free set-up, so none can be bought before round 2.
    who: Americans
    at: {before: purchase}
    once: true
    when: {round: {at_least: 2}}
    do: {sell: super_transport}

  Selling units:
    text: >
      A power may sell units to the highest bidder. The seller moves them to a factory of the buyer, and owns them
      until the buyer next places units.
    differs: >
      Bid by talking, and pay with the buttons at the start of the buyer's turn. The seller stops land and air units
      next to the factory, since entering would start a battle, and ships in a sea zone beside it. When the buyer places
      units, switch on edit mode, remove the sold units, and add the same for the buyer at the factory or in that zone.

  Treaties:
    text: Powers may make and break treaties at any time.
    differs: Agree on them by talking. They bind nobody, and even partners cannot share a territory.

actions:
  Payments:
    text: Before it buys units, a power may pay any other, such as for units that it has bought from them.
    for_each:
      buyer: all powers
      seller: {players: {opponents_of: $buyer}}
      sum: [1, 5, 10]
    button: Pay $sum to the $seller
    by: $buyer
    cost: $sum
    tries: 20
    do: {pay: {for: $seller, amount: $sum}}

victory:
  wins:
    Russians:
      Three capitals:
        text: &goal At the end of a round, it holds its own capital and two others.
        when: {controls: Moscow, is: Three capitals}
    Germans: {Three capitals: {text: *goal, when: {controls: Berlin, is: Three capitals}}}
    British: {Three capitals: {text: *goal, when: {controls: London, is: Three capitals}}}
    Japanese: {Three capitals: {text: *goal, when: {controls: Tokyo, is: Three capitals}}}
    Americans: {Three capitals: {text: *goal, when: {controls: Washington, is: Three capitals}}}

notes:
  How we read the rules: |
    The rules name no way to win. The three capitals are our own addition.

    The rules give Japan 2 infantry in Sinkiang, which is American. We take that for a slip, and put them in Kwangtung.

    Germany's extra infantry go to its eight starting territories, and its one extra battleship to the Baltic. The
    transport in Australia starts north of it.

    An attack is counted once, whether it is won or lost. Bombers on a raid count, and bombarding ships do not. A factory
    with no garrison is harmed like any other, by the force that stands in its territory when the combat move ends.

    A damaged factory can be captured, and another attack of 25 to 49 does nothing more to it.

    The four added factories build as many units as their territory is worth. So does an original factory that a captor
    has repaired, and a new one built where an original was destroyed.

    A double load is 4 infantry, 2 tanks, or a tank and 2 infantry.

    Africa is the nine territories of the continent that are not neutral. The 15 IPCs are the value of British land,
    without the bonus.

    The Asian territories are China and Sinkiang, each judged alone. The higher value is paid from the first American
    income, and again after a recapture.

    The Russian Atlantic fleet, which the rules say is often sold, is the one in the Karelia Sea Zone.
  Playing against the computer: >
    TripleA's computer players never repair a factory or pay anyone, and the Easy AI leaves some of its free units
    unplaced.
