At set-up these objectives pay:
  who: Red
  start: collect income
  play: collect income
  expect:
    paid:
      {Toll: 2, Each town: 2, Tally exactly: 1, All: 0, Any: 0, Not: 0, Count: 0, Count exactly: 0, Ever: 0, Tally: 0,
       Value: 0, Value exactly: 0, Garrisons: 0, Strength: 0, Disarmed: 0, Coalition: 0, At war: 0, In league: 0,
       Truce: 0, Raid: 0, Rounds: 0, Winter: 0, Rifles: 0, Restless: 0, Token: 0, Ahead: 0, Supplied: 0, Option: 0,
       Raw: 0}
    gained: {Red: 20} # 15 from land, and those three.
  then:
    - start: {round: 2, before: collect income}
      play: collect income
      expect: {paid: {Toll: 0, Rounds: 1, Winter: 1}}

With the mine:
  who: Red
  start: collect income
  owners: Mine
  play: collect income
  expect: {paid: {All: 1, Count: 1, Tally: 1, Value: 1, Coalition: 1, Ahead: 1, Garden (Mine): 3, Garden (Marsh): 0}}

With the fields and the mine:
  who: Red
  start: collect income
  owners: {Red: [Bluefield, Mine]}
  flags: {Alarm: true}
  play: collect income
  expect: {paid: {Value: 0, Value exactly: 1, Disarmed: 1, Raw: 1, Supplied: 1, Any: 0}, raw: conditionAttachment_in_the_field}

With the whole coast:
  who: Red
  start: collect income
  owners: [Bluefield, Bluehold]
  play: collect income
  expect: {paid: {Any: 1, Count exactly: 1, Each town: 4, Supplied: 0}}

With all that can be arranged:
  who: Red
  start: collect income
  units: {Redfield: +3 infantry}
  war: Wild
  relationships: {Blue: Peace}
  techs: [Rifling]
  flags: {Calm: false}
  tracks: {Unrest: 3}
  tokens: {West: [Miners]}
  options: {Hard winters: true}
  play: collect income
  expect:
    paid: {Garrisons: 1, Strength: 1, At war: 1, Truce: 1, Rifles: 1, Not: 1, Restless: 1, Token: 1, Option: 1}

What was held for a round has been held:
  who: Red
  owners: Marsh
  play: {rounds: 1}
  then:
    - owners: {Wild: Marsh}
      relationships: {Red: {Wild: Allied}}
      play: {round: 2, after: collect income, of: Red}
      expect: {paid: {Ever: 1, In league: 1}, has_ever: {controls: Marsh}}

A test asks in the words of a condition:
  who: Red
  tokens: {West: Miners}
  start: purchase
  expect:
    - {controls: [Red capital, Ford], territory_value: {exactly: 15}, has_units: {exactly: 5, of: infantry}}
    - {at_war_with: Blue, allied_with: Green, relationship: {with: Wild, is: Peace}}
    - {round: 1, season: summer, flag: Calm, track: {Unrest: 2}, has_token: Miners, score: 1}
    - {is: Holds the ford, supplied: Redfield, option: Tech Development, worth: 1}
    - {not: {raw: conditionAttachment_in_the_field}, any: [{controls: Mine}, {controls: Ford}]}
    - {all: {who: Blue, controls: Mine}, count: {exactly: 1, of: [{flag: Calm}, {flag: Alarm}]}}
    - {who: Blue, money: {at_least: 15, at_most: 15}, resources: {zeal: {exactly: 2}}}
    - {for_each: {power: [Red, Green, Blue]}, who: $power, controls: $power.capital}
