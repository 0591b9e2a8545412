# What a player out to win would try: edge cases, rules in combination, and things done in an odd order.

A bomber does not lift a tank or artillery:
  who: Germans
  start: noncombat move
  units: {Germany: "1 bomber, 1 tank, 1 artillery"}
  refused:
    - move: {units: "1 bomber, 1 tank", from: Germany, to: Norway, airlift: true}
    - move: {units: "1 bomber, 1 artillery", from: Germany, to: Norway, airlift: true}

Infantry does not walk to its bomber:
  who: Germans
  start: noncombat move
  units: {Germany: 1 bomber}
  move: {units: 2 infantry, from: Poland, to: Germany}
  refused:
    move: {units: "1 bomber, 2 infantry", from: Germany, to: Norway, airlift: true}

Airlifted infantry does not walk on:
  who: Germans
  start: noncombat move
  clear: Norway
  move: {units: "1 bomber, 2 infantry", from: Germany, to: Norway, airlift: true}
  refused:
    move: {units: 1 infantry, from: Norway, to: Finland}

A bomber makes one delivery:
  who: Germans
  start: noncombat move
  units: {Germany: "1 bomber, 4 infantry"}
  move:
    - {units: "1 bomber, 2 infantry", from: Germany, to: Romania, airlift: true}
    - {units: 1 bomber, from: Romania, to: Germany}
  refused:
    move: {units: "1 bomber, 2 infantry", from: Germany, to: Romania, airlift: true}

Infantry does not walk on from the railhead:
  who: Germans
  start: combat move
  clear: Romania
  play: {into: noncombat move}
  move: {units: "1 train, 1 infantry", from: Germany, to: Romania}
  refused:
    move: {units: 1 infantry, from: Romania, to: Bulgaria}

A train carries one unit:
  who: Germans
  start: combat move
  play: {into: noncombat move}
  refused:
    move: {units: "1 train, 2 infantry", from: Germany, to: Romania}

A factory does not retreat twice in a turn:
  who: Russians
  start: combat move
  play: {into: noncombat move}
  move: {units: 1 minor IC, from: Novgorod, to: Archangel}
  refused:
    - move: {units: 1 minor IC, from: Archangel, to: Vologda}
    - place: {Novgorod: 1 infantry}

China cannot buy three tanks at once:
  who: Chinese
  start: turn
  money: 30
  refused: {buy: 3 tanks}
  buy: 2 tanks

Cavalry stays in China:
  who: Chinese
  start: noncombat move
  units: {Burma: 1 cavalry}
  war: {Japanese: [British, UK_Pacific]}
  refused:
    move: {units: 1 cavalry, from: Burma, to: India}
