always:
  Allies never fight each other:
    rests_on: [relationships, politics]
    all:
      - {who: Germans, not: {at_war_with: Japanese}}
      - {who: Allies, not: {at_war_with: Allies}}

  Trains stay on land:
    rests_on: Railroads
    who: everyone
    has_units: {exactly: 0, of: train, in: all sea}

  No train outlasts its turn:
    rests_on: Railroads
    who: everyone
    after: collect income
    has_units: {exactly: 0, of: train}

  The Railways hold no land:
    rests_on: Railroads
    who: Railways
    controls: {exactly: 0, of: all land}

  The Railways keep no units:
    rests_on: [Railroads, German aircraft leave Italy]
    who: Railways
    has_units: {exactly: 0}

  China has at most two tanks:
    rests_on: Chinese tanks
    who: Chinese
    has_units: {at_most: 2, of: tank}

  A factory stands only where it could be built or retreat:
    rests_on: Retreating factories
    who: everyone
    has_units: {exactly: 0, of: factories, in: {except: Factory sites}}

  Italy is with the Axis until Rome falls, and with the Allies after:
    rests_on: Italy changes sides
    who: Italians
    any:
      - {not: {flag: Italy is Allied}, allied_with: Germans, at_war_with: British}
      - {flag: Italy is Allied, allied_with: British, at_war_with: Germans}

  The Allies never keep Rome:
    rests_on: Italy changes sides
    who: Allies
    after: turn
    if: {not: {flag: Italy is Allied}}
    not: {controls: Rome}

  Canada has nothing while London has always stood:
    rests_on: Canada fights on
    who: Canada
    if: {not: {has_ever: {who: Axis, controls: London}}}
    controls: {exactly: 0, of: all land}
    has_units: {exactly: 0}

  # Global 1940's, which still hold after the changes to factories, territories and relationships.

  No factory stands on a small island: none # Said more strictly above.

  No territory has two factories:
    rests_on: Retreating factories
    who: everyone
    has_units: {at_most: 1, of: factories, in: all land, counted: in each}

  Nobody enters impassable land:
    rests_on: territories
    who: everyone
    has_units: {exactly: 0, in: [Himalayas, Pripet Marshes]}

  A Soviet Union at peace stays at home:
    rests_on: relationships
    who: Russians
    if: {not: {at_war_with: Axis}}
    has_units: {exactly: 0, in: {kind: land, except: {originally: Russians}}}

  Strict neutrals are left alone until somebody declares war on them:
    rests_on: relationships
    who: all powers
    if: {not: {at_war_with: Neutral_True}}
    has_units: {exactly: 0, in: Strict neutrals}
    controls: {exactly: 0, of: Strict neutrals}
