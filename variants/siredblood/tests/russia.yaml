A factory retreats, builds two and costs 1 IPC:
  who: Russians
  start: purchase
  money: 22
  buy: 7 infantry
  play: {before: noncombat move}
  move: {units: 1 minor IC, from: Leningrad, to: Archangel}
  refused:
    - move: {units: 1 minor IC, from: Archangel, to: Vologda}
    - place: {Archangel: 3 infantry}
  place: {Archangel: 2 infantry, Ukraine: 3 infantry}
  then:
    - {play: turn, expect: {money: 40}} # The 1 is gone; 37 for land and 3 for resources.
    - start: {round: 2, before: combat move}
      money: 0
      play: {before: place}
      place: {Archangel: 2 infantry}
      hand: 2 infantry
      refused: {place: {Archangel: 2 infantry}}
    - {place: {Archangel: 1 infantry}, play: turn, expect: {money: 40}}

Each retreat costs 1, paid at once:
  who: Russians
  start: noncombat move
  money: 2
  move: [{units: 1 minor IC, from: Ukraine, to: Bryansk}, {units: 1 minor IC, from: Stalingrad, to: Samara}]
  refused: {move: {units: 1 minor IC, from: Leningrad, to: Archangel}}
  expect: {money: 0}

Where a factory may not go:
  who: Russians
  start: combat move
  owners: {Russians: Romania, British: Belarus}
  relationships: {Russians: {British: Allied}}
  units: {Russians: {Smolensk: 1 minor IC, Rostov: 1 minor IC, Western Ukraine: 1 minor IC, Eastern Poland: 1 minor IC}}
  refused:
    move: {units: 1 minor IC, from: Leningrad, to: Archangel} # In the combat move.
  play: {before: noncombat move}
  then:
    - refused:
        move:
          - {units: 1 minor IC, from: Leningrad, to: Vyborg} # Worth nothing.
          - {units: 1 minor IC, from: Leningrad, to: Belarus} # An ally's.
          - {units: 1 minor IC, from: Eastern Poland, to: Romania} # Not originally Soviet.
          - {units: 1 minor IC, from: Smolensk, to: Moscow}
          - {units: 1 minor IC, from: Rostov, to: Stalingrad}
          - {units: 1 major IC, from: Moscow, to: Samara}
      move: {units: 1 infantry, from: Leningrad, to: Vyborg}

Nobody else's factories move:
  who: Japanese
  start: {before: noncombat move, of: Russians}
  owners: {Japanese: [Amur, Sakha]}
  units: {Japanese: {Amur: 1 minor IC}}
  play: {before: noncombat move}
  refused:
    move: {units: 1 minor IC, from: Amur, to: Sakha}
  then: {start: {round: 2, before: noncombat move}, play: noncombat move, expect: {not_applied: Retreating factories}}
