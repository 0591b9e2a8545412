always:
  Ten guards at most: {rests_on: Raise a guard, who: Red, has_units: {at_most: 10, of: guard}}
  Blue keeps its capital: {who: Blue, controls: Bluehaven}
