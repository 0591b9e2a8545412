"""Supply lines, unrolled by distance: a place is supplied within n steps if a neighbour is within n - 1."""

from triplea_gen.diagnostics import limits
from triplea_gen.language.logic import FALSE, Controls, Predicate, all_of, any_of
from triplea_gen.language.meaning import Deniable, Meaning, Said, Who
from triplea_gen.language.selectors import neighbours
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition, InSupply, Supply
from triplea_gen.language.wording import places_in_words

MOST_TESTS = 20_000


def supplied(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.owner(condition, who, "supplied")
    assert condition.supplied
    return Deniable(
        _all_supplied(meaning, condition.supplied, who),
        f"{who.words} can supply {places_in_words(condition.supplied.at)}",
        f"{who.words} cannot supply {places_in_words(condition.supplied.at)}",
    )


def _all_supplied(meaning: Meaning, asked: InSupply, who: Who) -> Predicate:
    """The place itself need not be the player's, so that a stack in a contested territory can be in supply."""
    kinds = meaning.variant.supply
    if asked.by is None and len(kinds) != 1:
        hint = "add `by` and one of the kinds" if kinds else "describe one in the section `supply`"
        meaning.fail(asked.position, "which kind of supply is meant?", hint, "missing-key")
    name = asked.by or next(iter(kinds))
    if name not in kinds:
        raise Skip
    memo_key = f"supply: {name}: {who}"
    if memo_key not in meaning.reader.memo:
        meaning.reader.memo[memo_key] = None
        meaning.reader.memo[memo_key] = _trace(meaning, kinds[name], who)
    traced: dict[str, Predicate] | None = meaning.reader.memo[memo_key]
    if traced is None:
        meaning.fail(asked.position, "a source of supply cannot depend on that supply", "test something else", "cycle")
    return all_of(traced.get(place, FALSE) for place in asked.at)


def _trace(meaning: Meaning, supply: Supply, who: Who) -> dict[str, Predicate]:
    territories, tree = meaning.variant.territories, meaning.reader.tree
    land = [str(name) for name, each in territories.items() if not each.sea and not each.impassable]
    over = land if supply.over is None else list(supply.over)
    owned = {str(place): Controls(who.players, who.stance, (str(place),), 1) for place in territories}
    sources: dict[str, Predicate] = {}
    for source in supply.sources:
        for place in source.at:
            active = all_of([owned[place], meaning.of(source.when, who).test])
            sources[place] = any_of([sources.get(place, FALSE), active])
    longest = len(over) - 1 if supply.range is None else min(supply.range, len(over))
    if longest * len(over) > MOST_TESTS or longest > 100:
        message = f"lines of up to {longest} steps over {len(over)} territories are too many for the engine to test"
        meaning.fail(supply.position, message, "give a shorter `range`, or fewer territories in `over`", "limit")
    # Either end of a line may lie outside `over`.
    ends_outside = any(place not in over for place in sources) + (supply.over is not None and len(over) < len(owned))
    longest = len(over) - 1 + ends_outside if supply.range is None else min(supply.range, len(over) + ends_outside)

    meaning.reader.spend(limits.TESTS, longest * len(over) + len(territories), supply.position)

    def next_to(place: str, reached: dict[str, Predicate]) -> Predicate:
        return any_of(reached.get(other, FALSE) for other in neighbours(tree, place))

    reached = sources
    for _ in range(longest - 1):
        further = {place: all_of([owned[place], next_to(place, reached)]) for place in over}
        reached = sources | {place: any_of([sources.get(place, FALSE), test]) for place, test in further.items()}
    return {
        place: any_of([sources.get(place, FALSE), next_to(place, reached) if longest else FALSE]) for place in owned
    }
