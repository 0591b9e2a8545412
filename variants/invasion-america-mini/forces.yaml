# There is no purchase step. A cost only tells the engine's AI what a loss is worth.
units:
  army:
    attack: 2
    defense: 2
    move: 2
    cost: 3
    options: {canBlitz: true, transportCost: 1, canInvadeOnlyFrom: {units: amphs}, placementLimit: "20:owned"}
  industry: {options: &works {isInfrastructure: true, canProduceUnits: true, canProduceXUnits: 20}}
  port: {options: *works}
  # A port counter has no movement of its own, so it stays wherever it is landed.
  home_port: {like: port, options: {givesMovement: "1:port_counter"}}
  # Any land unit takes an empty hex, so a counter may go only where an army has taken the hex for it.
  port_counter:
    like: port
    options:
      transportCost: 2
      destroyedWhenCapturedBy: USA
      attackingLimit: "0:total"
      requiresUnitsToMove: [home_port, sea_lane, army]
  depot: {options: {isInfrastructure: true}} # Shows where the defender's reinforcements may arrive.

# 1.9 complains of a game file with no price list.
price_lists:
  production: [army]

setup:
  ESC: {Cuba: +1 home_port, Havana 1712: +2 port_counter}
  SAU: {Caracas 1414: "1 home_port, 2 port_counter", Guyana 1415: 1 home_port}
  PAL: {China: 1 home_port, Japan: "1 home_port, 2 port_counter"}
  USA: {American ports: +1 port, Industrial hexes: +1 industry}

players:
  ESC: {in_hand: 40 army}
  SAU: {in_hand: 25 army}
  PAL: {in_hand: 40 army}
  USA: {in_hand: 50 army}

rules:
  Deployment:
    text: >
      Before play, ESC deploys 40 armies in Cuba, SAU 25 in South America, and PAL 40 in China and Japan. Then the
      United States deploys 50 in its own land, Alaska and Central America down to hex 1512, and Canada 12 in Canada.
    who: USA
    at: {before: US deployment}
    do: {change: {units: army, options: {unitPlacementRestrictions: {territories: Canada}}}, until: {after: US deployment}}
    parts:
      - at: {before: Canadian deployment}
        do:
          - give: 12 army
          - change: {units: army, options: {unitPlacementRestrictions: {territories: {in: North America, except: Canada}}}}
            until: {after: Canadian deployment}

  Stacking:
    text: At most 20 armies may stand in a hex, or attack it.
    differs: >
      Today's TripleA counts twice the armies that you have already placed in a hex in the same phase. Place all of a
      hex's armies at once; to add more, undo that placement first.
    status: approximated

  Crowded retreats:
    text: If a retreat brings more than 20 armies together, the rest are lost.
    for_each: {power: all powers}
    who: $power
    at: {after: battle}
    when: {has_units: {at_least: 21, of: army, counted: in one}}
    do:
      - for_each: {hex: {territories: all land}}
        if: {has_units: {at_least: 21, of: army, in: $hex}}
        remove: {units: {$hex: all army}}
        place: {units: {$hex: 20 army}}

  One country:
    text: The United States and Canada are one country for everything but deployment and reinforcements.
    status: enforced

  Invader reinforcements:
    text: >
      Each turn ESC and SAU get 9 armies and PAL 10, at their own friendly ports, even next to the enemy. A friendly
      port is a home port, a port counter, or an American port with one of their armies in it. Armies that do not fit
      are lost.
    for_each: [{coalition: ESC, points: 9}, {coalition: SAU, points: 9}, {coalition: PAL, points: 10}]
    who: $coalition
    at: {before: place}
    do:
      - give: $points army
      - change: {units: army, options: {requiresUnits: [home_port, port_counter, "port:army"]}}

  Defender reinforcements:
    text: >
      Each turn the United States gets 8 armies and Canada 4, and each 1 more for every industrial hex that it still
      holds. They arrive on those hexes, in their own country; next to an enemy, only where a friendly army stands. A
      truck marks each hex that is open. Armies that do not fit are lost.
    for_each:
      - {step: US reinforcements, points: 8, industry: US industry}
      - {step: Canadian reinforcements, points: 4, industry: Canadian industry}
    who: USA
    at: {before: $step}
    do:
      - give: $points army
      - {per: {controls: $industry}, give: 1 army}
      - change: {units: army, options: {requiresUnits: depot}}
      - for_each: {hex: $industry}
        if:
          controls: $hex
          any:
            - has_units: {of: army, in: $hex}
            - {who: Invaders, has_units: {exactly: 0, of: army, in: {neighbours_of: $hex, kind: land}}}
        place: {units: {$hex: 1 depot}}
    parts:
      - at: {after: $step}
        do: {remove: {units: {$industry: 1 depot}}}
