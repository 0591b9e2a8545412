# The entries of the map's text files, as HTML.

texts:
  objectives:
    North;objectiveAttachment_North_Pass: "<b>Pass</b>: 2 PUs if North controls 2-1."
    TABLEGROUP.01;North: objectiveAttachment_North_Pass
  notifications:
    hex_duel_victory_North_Conquest: "Victory for North: Conquest. At the end of a round, North controls Camp."
