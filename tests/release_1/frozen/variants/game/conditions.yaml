flags: {Alarm: false, Calm: true}
tracks:
  Unrest: {owner: Red, start: 2}
supply:
  Roads:
    sources: [Redhold, {for_each: {pit: Lost lands}, at: $pit, when: {flag: Alarm}}]
    range: 1
    over: all land
conditions:
  Holds the ford: {who: Red, controls: Ford}

attachments:
  players:
    Red:
      conditionAttachment_in_the_field: {directOwnershipTerritories: {count: 1, territories: Bluefield}}
      triggerAttachment_bounty: {conditions: conditionAttachment_in_the_field, resource: PUs, resourceCount: 7}
texts:
  notifications: {herald: The herald has come.}

objectives:
  Red:
    Toll:
      text: The ford pays 2, once.
      differs: It is paid with the income.
      pays: 2
      when: {is: Holds the ford}
      times: 1
      name: objectiveAttachmentToll
      options: {rounds: "1:2:3"}
    Each town: {pays: 2, per: {controls: Towns}}
    All: {pays: 1, when: {all: [{controls: Heartland}, {controls: Lost lands}]}}
    Any: {pays: 1, when: {any: [{controls: Wetland}, {controls: Coast}]}}
    Not: {pays: 1, when: {not: [{flag: Calm}, {flag: Alarm}]}}
    Count:
      pays: 1
      when: {count: {at_least: 3, at_most: 3, of: [{controls: Mine, worth: 2}, {controls: Ford}, {controls: Marsh}]}}
    Count exactly: {pays: 1, when: {count: {exactly: 2, of: {for_each: {seat: Seats}, controls: $seat}}}}
    Ever: {pays: 1, when: {has_ever: {controls: Marsh}}}
    Tally: {pays: 1, when: {controls: {at_least: 1, at_most: 1, of: Middling}}}
    Tally exactly: {pays: 1, when: {controls: {exactly: 0, of: Richest}, who: Blue}}
    Value: {pays: 1, when: {territory_value: {at_least: 16, at_most: 19}}}
    Value exactly: {pays: 1, when: {territory_value: {exactly: 2, in: Coast}}}
    Garrisons: {pays: 1, when: {has_units: {at_least: 3, of: foot, in: Heartland, counted: in each}}}
    Strength: {pays: 1, when: {has_units: {exactly: 7, by: attack, of: land units, in: Redfield}}}
    Disarmed: {pays: 1, when: {who: {enemies_of: Red}, has_units: {at_most: 0, in: Bluefield}}}
    Coalition: {pays: 1, when: {who: {allies_of: Red}, controls: Mine}}
    At war: {pays: 1, when: {at_war_with: Wild}}
    In league: {pays: 1, when: {allied_with: Wild}}
    Truce: {pays: 1, when: {relationship: {with: Foes, is: Peace}}}
    Raid: {pays: 1, when: {attacked: {in: Bluefield, against: Blue}}}
    Rounds: {pays: 1, when: {round: [2 to 3, 6]}}
    Winter: {pays: 1, when: {season: winter}}
    Rifles: {pays: 1, when: {has_tech: Rifling}}
    Restless: {pays: 1, when: {track: {Unrest: {at_least: 3}}}}
    Token: {pays: 1, when: {has_token: Miners}}
    Ahead: {pays: 1, when: {score: {at_least: 1}}}
    Supplied: {pays: 1, when: {supplied: {at: Bluefield, by: Roads}}}
    Option: {pays: 1, when: {option: Hard winters}}
    Garden: {for_each: {plot: [Marsh, Mine]}, pays: 3, when: {controls: $plot}}
    Raw: {pays: 1, when: {raw: conditionAttachment_in_the_field}}
