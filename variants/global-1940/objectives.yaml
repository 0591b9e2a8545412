objectives:
  Germans:
    Trade with the Soviet Union:
      {pays: 5, when: {not: {at_war_with: Russians}}, text: 5 IPCs while Germany is at peace with the Soviet Union.}
    Soviet cities: {pays: 5, per: {controls: [Leningrad, Stalingrad, Moscow]}}
    Caucasus: {pays: 5, when: {who: {allies_of: Germans}, controls: Caucasus}}
    Egypt: {pays: 5, when: {has_units: {of: land units, in: Egypt}}}
    Swedish iron ore:
      text: 5 IPCs if Germany controls Denmark and Norway, and Sweden is neither Allied nor leaning to the Allies.
      pays: 5
      when:
        controls: [Denmark, Norway]
        not: {who: {allies_of: British}, controls: Sweden}
        any:
          - {who: {allies_of: Germans}, controls: Sweden}
          - not: {who: British, relationship: {with: Neutral_True, is: Friendly_Neutral}}
    Oil: {pays: 2, per: {controls: Oil of the Middle East}}

  Russians:
    National prestige:
      text: >
        5 IPCs if the Soviet Union is at war in Europe and controls Archangel, no enemy warship is in sea zone 125, and
        no ally has units in originally Soviet land.
      pays: 5
      when:
        at_war_with: European Axis
        controls: Archangel
        not:
          - {who: {enemies_of: Russians}, has_units: {of: warships, in: 125 Sea Zone}}
          - for_each: {ally: {players: {in: Allies, except: Russians}}}
            who: $ally
            allied_with: Russians
            has_units: {in: {originally: Russians}}
    Spread of communism:
      text: 3 IPCs for each originally German, Italian or pro-Axis territory that the Soviet Union controls.
      pays: 3
      per: {controls: {originally: [European Axis, Neutral_Axis]}}
    Berlin: {pays: 10, times: 1, when: {controls: Berlin}}

  Japanese:
    Trade with America:
      text: >
        10 IPCs while Japan is at peace with the United States, does not hold French Indo China, and has not declared
        war on the United Kingdom or ANZAC.
      pays: 10
      when:
        not:
          - at_war_with: Americans
          - controls: French Indo China
          - relationship: {with: British, is: War}
    Outer perimeter:
      pays: 5
      when: {who: {allies_of: Japanese}, controls: [Guam, Midway, Wake Island, Gilbert Islands, Solomon Islands]}
    Allied centres:
      {pays: 5, per: {who: {allies_of: Japanese}, controls: [Honolulu, Sydney, Calcutta, San Francisco]}}
    East Indies: {pays: 5, when: {who: {allies_of: Japanese}, controls: [Sumatra, Java, Borneo, Celebes]}}

  Americans:
    Homeland: {pays: 10, when: {at_war_with: Axis, controls: Continental United States}}
    Outer territories:
      pays: 5
      when: {at_war_with: Axis, controls: [Alaska, Aleutian Islands, Hawaii, Johnston Island, Line Islands]}
    Neighbours: {pays: 5, when: {at_war_with: Axis, controls: [Mexico, Southeast Mexico, Central America, West Indies]}}
    Philippines: {pays: 5, when: {at_war_with: Axis, controls: Philippines}}
    Second front: {pays: 5, when: {at_war_with: Axis, has_units: {of: land units, in: France}}}

  Chinese:
    Burma Road:
      text: 6 IPCs while the Axis hold none of India, Burma, Yunnan and Szechwan.
      pays: 6
      when: {is: Burma Road is open}

  British:
    Empire:
      text: 5 IPCs if the United Kingdom is at war with Germany and controls all its original land on the Europe side.
      pays: 5
      when: {at_war_with: Germans, controls: {originally: British}}

  UK_Pacific:
    Hong Kong and Malaya: {pays: 5, when: {at_war_with: Japanese, controls: [Hong Kong, Malaya]}}

  Italians:
    Mare nostrum:
      text: 5 IPCs while no enemy surface warship is in the Mediterranean, sea zones 92 to 99.
      pays: 5
      when:
        not: {who: {enemies_of: Italians}, has_units: {of: {in: warships, except: submarine}, in: Mediterranean}}
    Roman empire:
      pays: 5
      when: {who: {allies_of: Italians}, controls: {at_least: 3, of: [Gibraltar, Southern France, Greece, Egypt]}}
    North Africa:
      {pays: 5, when: {who: {allies_of: Italians}, controls: [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria]}}
    Oil: {pays: 2, per: {controls: Oil of the Middle East}}

  ANZAC:
    Malaya and home:
      text: 5 IPCs if ANZAC is at war with Japan and controls all its original land, and an Ally controls Malaya.
      pays: 5
      when:
        at_war_with: Japanese
        controls: {originally: ANZAC}
        all: {who: {allies_of: ANZAC}, controls: Malaya}
    Northern islands:
      text: >
        5 IPCs if ANZAC is at war with Japan, and Allies other than the Dutch control Dutch New Guinea, New Guinea,
        New Britain and the Solomon Islands.
      pays: 5
      when:
        at_war_with: Japanese
        all:
          who: {in: Allies, except: Chinese}
          controls: [Dutch New Guinea, New Guinea, New Britain, Solomon Islands]
