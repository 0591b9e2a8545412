"""A hand-over is made of captures, and must leave none of their other marks."""

import pytest


@pytest.mark.parametrize(
    ("holder", "afterwards"),
    [("Red", "Black"), ("Black", "Black"), ("Blue", "Blue"), ("Green", "Green"), ("Neutral", "Neutral")],
)
@pytest.mark.parametrize("first_owner", ["Red", "Blue"])
def test_a_convoy_zone_passes_only_if_it_is_the_givers(plays, first_owner, holder, afterwards):
    plays(
        f"""
        territories: {{South Sea: {{owner: {first_owner}, value: 2}}}}
        setup: {{Red: {{South Sea: 1 battleship, North Sea: 1 battleship}}}}
        rules:
          Gift:
            who: Red
            at: {{before: purchase}}
            do:
              - transfer: {{territories: South Sea, to: {holder}}}
              - hand_over: {{to: Black, in: all sea}}
        """,
        f"""
        with the ships:
          who: Red
          play: {{into: purchase}}
          expect:
            owners: {{{afterwards}: South Sea}}
            units: {{Black: {{South Sea: 1 battleship, North Sea: 1 battleship}}}}
            all: {{who: everyone, controls: {{exactly: 0, of: North Sea}}}}
        """,
    )
