# The reset that the trains need frees a ship that a declaration of war has put in a battle.
A ship that leaves a new enemy and comes back fights once:
  who: Germans
  start: politics
  units: {Russians: {SZ 113: 1 cruiser}}
  act: Declare war on the Soviet Union
  move:
    - {units: 1 battleship, from: SZ 113, to: SZ 114}
    - {units: 1 battleship, from: SZ 114, to: SZ 113}
  dice: {Germans: 1, others: 6}
  play: battle
  expect: {units: {Germans: {SZ 113: 1 battleship}, Russians: {SZ 113: none}}}
