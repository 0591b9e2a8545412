Raw attachments reach the engine:
  who: North
  start: purchase
  expect: {round: 3, abilities: {scout: {move: 3}}, at_war_with: South, winner: none}
  then:
    - owners: Dale
      play: {after: northernPlace}
      expect: {winner: North}
