# The units on the board at the start.

setup:
  West: {Westmark: 2 infantry}
  East: {Eastmark: 1 infantry}
