Every power starts with its classic units and the additions:
  expect:
    - units:
        Russians:
          Kazakh: 2 infantry
          Novosibirsk: 2 infantry
          Soviet Far East: 1 factory, 4 infantry, 1 tank, 1 fighter
          Soviet Far East Sea Zone: 1 submarine, 2 transports, 1 battleship
          Karelia Sea Zone: 1 battleship, 1 submarine, 1 transport
          Black Sea Zone: 1 transport
        Germans:
          Germany: 5 infantry, 2 tanks, 1 fighter, 1 bomber, 1 factory, 1 AA gun
          West Europe: 3 infantry, 2 tanks, 1 fighter, 1 AA gun
          South Europe: 3 infantry, 1 tank, 1 factory, 1 AA gun
          East Europe: 4 infantry, 1 tank, 1 fighter
          Ukraine: 4 infantry, 2 tanks, 1 fighter
          Norway: 4 infantry, 1 tank, 1 fighter
          Algeria: 2 infantry
          Libya: 2 infantry, 1 tank
          Baltic Sea Zone: 1 battleship, 1 submarine, 1 transport
        British:
          Eastern Canada: 1 factory, 2 infantry, 1 fighter, 1 tank
          India: 1 factory, 6 infantry, 1 fighter
          Persia: 1 infantry
          North Australia Sea Zone: 1 transport
          Red Sea Zone: 1 battleship, 1 transport
        Japanese:
          Manchuria: 1 factory, 6 infantry, 2 fighters
          French Indo China: 4 infantry, 1 fighter
          Kwangtung: 4 infantry
          Sinkiang: none
        Americans:
          Eastern US: 4 infantry, 1 tank, 1 fighter, 1 bomber, 1 factory, 1 AA gun
          Western US: 4 infantry, 1 fighter, 1 factory, 1 AA gun
          Sinkiang: 4 infantry, 1 tank
          China: 4 infantry, 1 tank
          Brazil: 1 infantry
          Hawaii Sea Zone: 1 carrier, 2 fighters, 1 submarine
      money: {Russians: 24, Germans: 32, British: 30, Japanese: 25, Americans: 36}

Four powers place their free units in turn, before play:
  shows: Free set-up
  who: Russians
  expect: {hand: "2 infantry, 2 fighters, 3 tanks"}
  place: {Yakut: "2 infantry, 2 fighters", Caucasus: 3 tanks}
  then:
    - who: Germans
      expect: {hand: "2 submarines, 1 tank, 1 fighter"}
      place: {South Atlantic Sea Zone: 2 submarines, Libya: "1 tank, 1 fighter"}
    - who: British
      expect: {hand: "8 infantry, 2 transports, 1 battleship, 1 submarine"}
      place: {Egypt: 8 infantry, North Sea Zone: 2 transports, Peru Sea Zone: "1 battleship, 1 submarine"}
    - who: Japanese
      expect: {hand: "1 carrier, 1 fighter, 3 submarines"}
      place: {Midway Sea Zone: 1 carrier, Alaska Sea Zone: 3 submarines}
    - place: {Midway Sea Zone: 1 fighter}
    - play: {into: purchase, of: Russians}
      expect:
        round: 1
        money: {Russians: 24, Germans: 32, British: 30, Japanese: 25}
        units: {Midway Sea Zone: "1 carrier, 1 fighter"}
        not: {who: everyone, has_units: {of: anchorage}}
        hand: {Americans: none}

Free units stay out of other powers' land:
  shows_not: Free set-up
  who: Russians
  refused:
    - place: {Ukraine: 1 tank}
    - place: {Mongolia: 1 infantry}

Free ships stay away from other powers' ships, in a truce too:
  who: Japanese
  start: free set-up
  refused:
    - place: {Hawaii Sea Zone: 1 submarine}
    - place: {Soviet Far East Sea Zone: 1 submarine}
    - place: {Midway Sea Zone: 1 fighter}
  expect: {not_applied: American free set-up}

The United States sets up after its first turn, where it still can:
  who: Americans
  start: place
  owners: {Japanese: China}
  play: {after: collect income}
  expect: {hand: none, not_applied: Free ships}
  then:
    - play: {into: free set-up}
      expect: {hand: "2 carriers, 4 fighters, 1 battleship, 1 transport, 1 super_transport, 6 infantry"}
      refused: {place: {China: 1 infantry}}
      place:
        Sinkiang: 6 infantry
        North Atlantic Sea Zone: 2 carriers
        East Pacific Sea Zone: 1 battleship, 1 transport, 1 super_transport
    - place: {North Atlantic Sea Zone: 4 fighters}
      play: {round: 2, after: round}
      expect:
        hand: none
        has_units: {exactly: 3, of: carrier}
        units: {North Atlantic Sea Zone: "2 carriers, 4 fighters"}
        not: {has_units: {of: anchorage}}
