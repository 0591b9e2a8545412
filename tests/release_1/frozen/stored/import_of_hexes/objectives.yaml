# National objectives. Their words are in texts.yaml.

objectives:
  North:
    objectiveAttachment_North_Pass: {pays: 2, when: {controls: 2-1}}
