# The units on the board at the start.

setup:
  North: {Keep 1-1: "2 infantry, 1 factory"}
  South: {Camp: "2 infantry, 1 factory"}
