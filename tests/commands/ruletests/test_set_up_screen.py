import pytest

from triplea_gen.diagnostics.findings import Failed


def test_options_bids_and_seats_are_chosen_before_anything_runs(plays):
    plays(
        """
        players: {Red: {can_be_disabled: true}}
        turns: {bids: [Blue]}
        options: {Rich: {value: false, editable: true}}
        rules: {Gift: {who: Blue, at: {after: setup}, when: {option: Rich}, do: {pay: 10}}}
        """,
        """
        ticked: {who: Blue, options: {Rich: true}, expect: {money: 20}}
        unticked: {who: Blue, expect: {money: 10}}
        too late: {who: Blue, start: purchase, options: {Rich: true}, expect: {money: 10}}
        bid:
          who: Blue
          bids: 6
          play: {into: bid}
          refused: {buy: 3 infantry}
          buy: 2 infantry
          place: {Nice: 2 infantry}
          expect: {units: {Nice: 2 infantry}}
        off: {switched_off: Red, play: round, expect: {money: {Red: 10, Blue: 19}}}
        jump: {switched_off: Red, who: Black, start: collect income, play: turn, expect: {money: {Black: 15, Blue: 10}}}
        on again: {play: round, expect: {money: {Red: 18}}}
        """,
    )


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("switched_off: Blue", "cannot be switched off"),
        ("bids: {Blue: 3}", "has no 'Blue bid'"),
        ("play: round, switched_off: Red", "before the game starts"),
        ("switched_off: Red, play: {after: turn, of: Red}", "Red is switched off"),
    ],
)
def test_what_the_screen_does_not_offer_is_a_fault(failures_of, keys, words):
    with pytest.raises(Failed) as failure:
        failures_of("players: {Red: {can_be_disabled: true}}", f"t: {{{keys}, expect: {{winner: none}}}}")
    assert words in str([each.message for each in failure.value.findings])


def test_any_option_of_a_unit_can_be_expected(failures_of):
    failures = failures_of(
        """
        units: {tank: {options: {canBlitz: true, requiresUnits: factory}}}
        rules: {Mud: {at: {after: round}, do: {change: {units: tank, options: {canBlitz: false}}}}}
        """,
        """
        right:
          expect:
            abilities:
              tank: {move: 2, canBlitz: true, requiresUnits: factory, consumesUnits: []}
              fighter: {hit_points: 1}
              factory: {isFactory: true}
          play: round
          then: {expect: {abilities: {tank: {canBlitz: false}}}}
        wrong flag: {expect: {abilities: {infantry: {canBlitz: true}}}}
        wrong list: {expect: {abilities: {tank: {requiresUnits: infantry}}}}
        wrong shorthand: {expect: {abilities: {tank: {isFactory: true}}}}
        """,
    )
    assert len(failures) == 3 and all("wrong" in each.splitlines()[0] for each in failures), failures


def test_a_technology_goes_by_its_own_name(plays):
    plays(
        "technologies: {Jets: {is: jetPower}}",
        "t: {who: Red, expect: {not: {has_tech: Jets}}, techs: Jets, then: {expect: {has_tech: Jets}}}",
    )


def test_too_old_an_engine_is_said_plainly(failures_of, installation):
    failures = failures_of(
        "engine: current\nunits: {tank: {options: {canRetreatOnStalemate: true}}}", "t: {expect: {winner: none}}"
    )
    assert len(failures) == (installation.engine != "current")
    assert all("too old" in each and "java" not in each for each in failures)
