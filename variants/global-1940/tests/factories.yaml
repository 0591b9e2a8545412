No factory is built beside another:
  shows: One factory to a territory
  for_each: {old: [factory_minor, factory_major, factory_upgrade], new: [factory_minor, factory_major]}
  who: Germans
  start: place
  units: {Greater Southern Germany: 1 $old}
  hand: 1 $new, 1 factory_upgrade
  refused:
    - place: {Greater Southern Germany: 1 $new}
    - place: {Greater Southern Germany: "1 $new, 1 factory_upgrade"}

A minor factory is upgraded, and a new one built elsewhere:
  shows_not: One factory to a territory
  who: Germans
  start: place
  units: {Greater Southern Germany: 1 factory_minor}
  hand: 2 factory_upgrade, 2 factory_minor, 3 infantry
  refused: {place: {Norway: 2 factory_minor}}
  place: {Norway: 1 factory_minor, Greater Southern Germany: "3 infantry, 1 factory_upgrade"}
  then:
    refused:
      - place: {Norway: 1 factory_minor}
      - place: {Greater Southern Germany: 1 factory_minor}
      - place: {Germany: 1 factory_upgrade}
    expect: {units: {Greater Southern Germany: "3 infantry, 1 factory_upgrade"}}
