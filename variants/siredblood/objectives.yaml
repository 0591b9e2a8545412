objectives:
  Germans:
    Wolf packs: {pays: 5, when: {has_units: {at_least: 5, of: submarine}}}
  Russians:
    Resources: {pays: 3, when: {controls: Soviet resources}}
  Japanese:
    Island bases: {pays: 3, per: {controls: {in: American and British Pacific islands, worth: 0}}}
    Burma: {pays: 5, when: {controls: Burma}}
    All of China: {pays: 10, when: {controls: China}}
  Italians:
    East Africa: {pays: 1, per: {controls: East Africa}}
