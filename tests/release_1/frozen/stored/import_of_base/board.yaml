# Territories, borders and canals.

territories:
  Westmark: {value: 3, owner: West}
  Eastmark: {value: 4, owner: East}
  Sound: {sea: true}

borders:
  Westmark: [Eastmark, Sound]
  Eastmark: [Sound]
