objectives:
  Germans:
    Wolf packs:
      text: 5 IPCs if Germany has at least 5 submarines on the board, new ones included.
      pays: 5
      when: {has_units: {at_least: 5, of: submarine}}
  Russians:
    Resources:
      text: 3 IPCs if the Soviet Union controls Ukraine, Urals and Siberia.
      pays: 3
      when: {controls: Soviet resources}
  Japanese:
    Island bases: {pays: 3, per: {controls: {in: American and British Pacific islands, worth: 0}}}
    Burma: {pays: 5, when: {controls: Burma}}
    All of China: {pays: 10, when: {controls: China}, text: 10 IPCs if Japan controls all 18 territories of China.}
  Italians:
    East Africa:
      pays: 1
      per: {controls: East Africa}
