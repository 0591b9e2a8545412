units:
  bomber: {options: {transportCapacity: 4}} # Infantry takes 2.

supports:
  Cruiser pairing: {from: battleship, to: cruiser, when: defending, bonus: 1}

options:
  Paratroopers Can Attack Deep Into Enemy Territory: true
  Paratroopers Can Move During Non Combat: true

rules:
  Cruiser pairing:
    text: A cruiser defends at 4 when it is paired, one for one, with a friendly battleship.
    status: enforced

  Paratroops:
    text: >
      With no technology, a strategic bomber may drop up to 2 infantry that start in its territory into a battle. It
      faces AA fire, and if it is hit they die with it.
    at: {after: setup}
    do: {change: {players: all powers, options: {paratroopers: true}}}

  Airlift:
    text: >
      Outside combat, a strategic bomber that has not fought may carry up to 2 infantry that start in its territory.
      It may land with them, or fly on.
    status: enforced

  Paratroops need ground troops:
    text: >
      For each infantry that is dropped into a battle, another land unit must attack that territory. For each one that
      is airlifted, a land unit of its side must be at the destination already.
    differs: Count the units before you load the bombers.

  Loaded bombers do not fight:
    text: A bomber that delivers paratroops rolls no dice in that turn.
    differs: TripleA rolls for it. Turn on edit mode for that battle, and enter a 6 for each such bomber.

  Bombers fight for one round:
    text: >
      Strategic bombers roll, and can be taken as casualties, only in the first round of a battle. Then they stand
      aside as if they had retreated.
    differs: >
      Turn on edit mode for such a battle. From the second round on, enter a 6 for each bomber and never choose one as
      a casualty. Retreat when only bombers are left.

  Bombers against transports:
    text: Strategic bombers do not sink undefended transports outright. Each rolls one die, and sinks one on 4 or less.
    differs: TripleA sinks them all. Roll the dice yourselves, and put the survivors back in edit mode.

  Naval blockades:
    text: >
      Each surface warship blocks only 3 enemy warships. A fleet that leaves 3 behind for each blocker may sail on with
      the rest. Submarines count among those only if a destroyer is blocking. Transports need one more surface warship
      to go with them, so it takes 4 to bring one past a cruiser. Attacks and landings beyond the blockade happen only
      if the ships left behind destroy it.
    differs: >
      TripleA stops the whole fleet. Move the ships that pass in edit mode, and fight the blockade first. If any of it
      survives, take back the attacks beyond it in edit mode.
