# Ways to win, conditions, and the rules that they set off.

victory:
  triggers:
    North:
      triggerAttachment_victory_North_Conquest:
        conditions: conditionAttachment_Controls_Camp_e7cc74ec6f
        victory: hex_duel_victory_North_Conquest
        when: before:endRoundStep

conditions:
  conditionAttachment_Controls_Camp_e7cc74ec6f: {who: North, controls: Camp}
