# Territories, borders and canals.

territories:
  Bay: {sea: true}
  Keep 1-1: {value: 3, owner: North}
  2-1: {value: 1}
  1-0: {value: 1}
  Camp: {value: 2, owner: South}

borders:
  Bay: [Keep 1-1]
  Keep 1-1: [1-0, 2-1, Camp]
  2-1: [Camp]
  1-0: [Camp]
