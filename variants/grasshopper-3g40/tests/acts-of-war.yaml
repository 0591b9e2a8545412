UK Pacific may enter China once it is at war with Japan:
  who: UK_Pacific
  start: combat move
  refused: {move: {units: 1 fighter, from: Burma, to: Yunnan}}
  then:
    - {who: Japanese, start: politics, act: Declare war on the Commonwealth}
    - {who: UK_Pacific, start: {round: 2, before: noncombat move}, move: {units: 2 infantry, from: Burma, to: Yunnan}}

China may still enter Burma at peace:
  who: Chinese
  start: noncombat move
  move: {units: 1 infantry, from: Yunnan, to: Burma}

China places nothing in the Himalayas:
  who: Chinese
  start: {round: 2, before: place}
  hand: 1 infantry
  refused: {place: {Himalayas: 1 infantry}}
  place: {Szechwan: 1 infantry}
