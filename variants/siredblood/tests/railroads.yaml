A factory moves as many units as its land is worth, three spaces:
  who: Russians
  start: combat move
  play: {before: noncombat move}
  expect: {units: {Russians: {Leningrad: +2 train, Moscow: +3 train}}}
  refused:
    move:
      - {units: "2 train, 3 infantry", from: Leningrad, via: [Belarus, Bryansk], to: Rostov}
      - {units: "1 train, 1 infantry", from: Leningrad, via: [Belarus, Bryansk, Rostov], to: Caucasus}
  move:
    - {units: "2 train, 1 infantry, 1 AA gun", from: Leningrad, via: [Belarus, Bryansk], to: Rostov}
    - {units: "3 train, 1 mech, 1 artillery, 1 tank", from: Moscow, via: [Smolensk, Belarus], to: Baltic States}
  then:
    - refused:
        move: {units: 1 infantry, from: Leningrad, via: Belarus, to: Bryansk}
      play: noncombat move
      expect:
        has_units: {exactly: 0, of: train}
        units: {Russians: {Rostov: "1 infantry, 1 AA gun", Baltic States: "3 infantry, 1 mech, 1 artillery, 1 tank"}}

Nothing rides in the combat move, and tanks carry nobody:
  who: Russians
  start: combat move
  refused:
    move: {units: "1 train, 1 infantry", from: Moscow, via: Smolensk, to: Belarus}
  play: {before: noncombat move}
  then:
    refused:
      move: {units: "1 tank, 1 infantry", from: Moscow, via: Smolensk, to: Belarus}

A captured factory has trains from the next turn:
  who: Germans
  start: combat move
  play: {before: battle}
  capture: {Germans: Normandy}
  then:
    - {play: {into: noncombat move}, expect: {has_units: {exactly: 0, of: train, in: Normandy}}}
    - {start: {round: 2, before: combat move}, play: {into: combat move}, expect: {units: {Germans: {Normandy: +2 train}}}}

India's trains are British:
  who: British
  start: combat move
  play: {before: noncombat move}
  move: {units: "3 train, 3 infantry", from: India, via: [Burma, Shan State], to: Malaya}
  then: {start: {round: 2, before: purchase}, play: purchase, expect: {not_applied: Railroads}}

A train keeps to land that its power held as the turn began:
  who: Germans
  start: combat move
  owners: {Italians: Slovakia Hungary, French: Poland}
  clear: [Slovakia Hungary, Poland]
  move: {units: 1 infantry, from: Berlin, to: Poland}
  play: {before: noncombat move}
  refused:
    - move: {units: "1 train, 1 infantry", from: Berlin, to: Slovakia Hungary}
    - move: {units: "1 train, 1 infantry", from: Berlin, to: Poland}
    - move: {units: "1 train, 1 infantry", from: Berlin, via: [Slovakia Hungary, Romania], to: Bulgaria}
  then:
    - move: {units: "1 train, 1 infantry", from: Berlin, via: Western Germany, to: Holland Belgium}
      play: noncombat move
      expect: {who: [everyone, Railways], has_units: {exactly: 0, of: [train, rails]}}
