# "Allies of the Germans" are the Axis of the moment: Italy may have left.

territories:
  Washington: {city: false}
  San Francisco: {city: false}
  Ottawa: {city: false}

victory:
  points:
    Axis:
      City:
        for_each:
          city:
            [Berlin, Rome, Paris, Warsaw, Tokyo, Hong Kong, Shanghai, Manila,
             Calcutta, Sydney, Honolulu, London, Cairo, Leningrad, Moscow, Stalingrad]
        text: The Axis control $city.
        when: {who: &axis {allies_of: Germans}, controls: $city}
      East Africa:
        text: The Axis control Sudan, Kenya, Ethiopia and both Somalilands.
        when: {who: *axis, controls: East Africa}
      Middle East:
        text: The Axis control Persia, Northwest Persia, Iraq and the Caucasus.
        when:
          who: *axis
          controls: [Persia, Northwest Persia, Iraq, Caucasus]
          not: {who: Neutral_Axis, controls: Iraq}
      East Indies:
        text: The Axis control Java, Sumatra, Celebes and Dutch New Guinea.
        when: {who: *axis, controls: [Java, Sumatra, Celebes, Dutch New Guinea]}
      Soviet resources:
        text: The Axis control Ukraine, Urals and Siberia.
        when: {who: *axis, controls: Soviet resources}
      North Africa:
        text: The Axis control the coast from Morocco to Egypt, with Crete and Greece.
        when: {who: *axis, controls: [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt, Crete, Greece]}
      China:
        text: The Axis control all 18 territories of China.
        when: {who: *axis, controls: China}
      Southeast Asia:
        text: The Axis control Burma, Shan State, Siam, Malaya and French Indo China.
        when: {who: *axis, controls: [Burma, Shan State, Siam, Malaya, French Indo China]}
      Pacific islands:
        text: The Axis control at least 4 of the 12 American and British Pacific islands.
        when: {who: *axis, controls: {at_least: 4, of: American and British Pacific islands}}
      Mediterranean islands:
        text: The Allies control none of Sicily, Sardinia, Cyprus, Crete and Malta.
        when:
          not:
            - {who: Allies, controls: &any-island {at_least: 1, of: [Sicily, Sardinia, Cyprus, Crete, Malta]}}
            - {who: Italians, controls: *any-island, flag: Italy is Allied}
      Atlantic wall:
        text: The Axis have at least 4 land units in each of Normandy, Holland, Denmark and Norway.
        when:
          who: *axis
          has_units: {at_least: 4, of: land units, in: [Normandy, Holland, Denmark, Norway], counted: in each}

  wins:
    Axis:
      Twelve points:
        text: When round 8 ends, the Axis hold at least 12 of the 26 victory points.
        when: {round: 8, score: {at_least: 12}, not: {flag: Italy is Allied}}
      Twelve points without Italy:
        text: If Italy has changed sides, Germany and Japan win alone with those 12 points.
        winners: [Germans, Japanese]
        when: {round: 8, score: {at_least: 12}, flag: Italy is Allied}
    Allies:
      Holding out:
        text: When round 8 ends, the Axis hold 11 victory points or fewer.
        when: {who: Axis, round: 8, score: {at_most: 11}, not: {flag: Italy is Allied}}
      Holding out with Italy:
        text: If Italy has changed sides, it shares that victory.
        winners: [Allies, Italians]
        when: {who: Axis, round: 8, score: {at_most: 11}, flag: Italy is Allied}
