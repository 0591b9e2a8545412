map_name: "hex_duel"
games:
  - game_name: "Hex Duel"
    file_name: "hex_duel.xml"
