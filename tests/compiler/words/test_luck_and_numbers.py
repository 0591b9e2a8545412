"""`draw`, and numbers from dice, tracks and options."""


def test_draws_and_dice(plays):
    plays(
        """
        actions:
          Card: {by: Axis, tries: 9, do: {draw: {deck: [pay: 1, pay: 10, pay: 100, pay: 1000, pay: 10000]}}}
          Again: {by: Red, tries: 9, do: {draw: {deck: [pay: 1, pay: 10], reshuffle: true}}}
          Spin: {by: Red, tries: 9, do: {draw: {one_of: [pay: 1, pay: 10, pay: 100]}}}
          Roll: {by: Red, do: {pay: 2d6+1}}
          Levy: {by: Red, do: {times: d3, give: 1 infantry}}
        """,
        """
        Each card comes once:
          who: Red
          act: [Card, Card, Card, Card, Card, Card]
          expect: {gained: 11111}
          then: [{who: Black, act: Card, expect: {money: 10}}]
        A deck starts afresh:
          who: Red
          act: [Again, Again, Again, Again]
          expect: {gained: 22}
        An outcome may repeat:
          who: Red
          dice: 6
          act: [Spin, Spin]
          expect: {gained: 200}
        The ends of the dice:
          who: Red
          for_each: [{die: 1, gain: 3, hand: 1 infantry}, {die: 6, gain: 13, hand: 3 infantry}]
          dice: $die
          act: [Roll, Levy]
          expect: {gained: $gain, hand: $hand}
        A seven is one in six:
          who: Red
          start: actions
          odds: {of: {act: Roll}, that: {money: 18}, are: 1 in 6}
        The cards that are left are equally likely:
          who: Red
          dice: 1
          act: Card
          then: [{dice: random, odds: {of: {act: Card}, that: {money: 21}, are: 1 in 4}}]
        """,
    )


def test_numbers_from_tracks_and_options(plays):
    plays(
        """
        tracks: {Bid: {owner: Red}, Other: {owner: Red, start: 3}}
        options:
          Last round: {value: 3, min: 1, max: 4, editable: true}
          Gift: {value: 5, min: 0, max: 30, editable: true}
        victory: {after_round: {option: Last round}, tie: Allies}
        objectives: {Red: {Trade: {pays: {track: Other, up_to: 4}}}}
        actions:
          Cash: {by: Red, tries: 2, do: {pay: {track: Bid}}}
          Double: {by: Red, do: {move_track: {Bid: {track: Bid}}}}
          Cap: {by: Red, do: {set_track: {Bid: {track: Bid, up_to: 5}}}}
          Lead: {by: Red, when: {track: {Bid: {at_least: {track: Other, up_to: 9}}}}, do: {pay: {option: Gift}}}
          Last: {by: Red, when: {round: {option: Last round}}, do: {pay: 1}}
        """,
        """
        A track pays and stays:
          who: Red
          for_each: [{bid: 0, gain: 0}, {bid: 7, gain: 14}, {bid: 77, gain: 154}]
          tracks: {Bid: $bid}
          act: [Cash, Cash]
          expect: {gained: $gain, track: {Bid: $bid}}
        A track is read before it is changed:
          who: Red
          tracks: {Bid: 3}
          act: Double
          expect: {track: {Bid: 6}}
          then: [{act: Cap, expect: {track: {Bid: 5}}}]
        Tracks are compared:
          who: Red
          options: {Gift: 22}
          tracks: {Bid: 2}
          expect: {not_offered: [Lead, Last]}
          then: [{tracks: {Bid: 3}, act: Lead, expect: {gained: 22}}]
        An objective pays by a track:
          who: Red
          play: turn
          expect: {paid: {Trade: 3}}
        The game ends when players chose:
          for_each: [{last: 1, winner: Allies}, {last: 3, winner: none}]
          options: {Last round: $last}
          play: round
          expect: {winner: $winner}
        """,
    )
