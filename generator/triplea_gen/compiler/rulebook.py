"""What an account of the game needs from the variant, because the game file does not say it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.plan import Job, Operation, Plan, every_part
from triplea_gen.compiler.unworded import word_what_has_no_text
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.compiled import Departure, Gift, Rulebook
from triplea_gen.language import logic
from triplea_gen.language.departures import differences, in_brief
from triplea_gen.language.inherit import Merged
from triplea_gen.language.names import Ref
from triplea_gen.language.scope import Scope
from triplea_gen.language.stale.rules import scalars_in, worded_entries
from triplea_gen.language.steps import Slot
from triplea_gen.language.tree.nodes import Table, Text
from triplea_gen.language.varying import Varying

_MOST_LISTED = 40


def note_jobs(lowering: Lowering, jobs: Sequence[Job]) -> None:
    """Which rules end the game, and which units are handed out for certain as it opens."""
    for job in jobs:
        if job.entry and wins(job.body):
            job.entry.ends_the_game = True
        is_opening = job.slots is not None and len(job.slots) == 1 and job.slots[0].step.times == 1
        if job.slots and is_opening and job.test is logic.TRUE:
            lowering.rulebook.opening_gifts += _gifts(job.body, _moment(job.slots[0]))


def wins(body: Sequence[Plan]) -> bool:
    return any(isinstance(part, Operation) and part.kind == "victory" for part in every_part(body))


def _moment(slot: Slot) -> str:
    step = slot.step
    return "at the start" if step.phase == "start game" else f"{slot.side} the {step.label or step.phase or step.name}"


def _gifts(body: Sequence[Plan], moment: str) -> Iterator[Gift]:
    stacks: dict[tuple[str, str | None], Counter[str]] = {}
    for part in body:
        if isinstance(part, Operation) and part.kind in ("purchase", "placement"):
            for option in part.options:
                place, _, unit = option.value.rpartition(":")
                for player in part.players or ():
                    stacks.setdefault((player, place or None), Counter())[unit] += int(option.count or 1)
    for (player, territory), units in stacks.items():
        yield Gift(player, territory, moment, dict(units))


def finish_rulebook(book: Rulebook, scope: Scope) -> None:
    variant, merged = scope.variant, scope.merged
    for entry in book.entries:
        entry.is_inherited = _is_inherited(merged, entry.at)
    word_what_has_no_text(book, scope)
    book.inherited_notes = [str(title) for title, text in variant.notes.items() if _is_inherited(merged, text.at)]
    book.called = {str(name): str(player.called) for name, player in variant.players.items() if player.called}
    book.tracks = {str(name): str(track.owner) for name, track in variant.tracks.items()}
    book.land_points = {str(name): each.points for name, each in variant.territories.items() if each.points}
    places = scope.reader.names.spellings("territory")
    book.other_names = {str(name): places[name] for name in variant.names if places.get(name, name) not in name}
    book.regions = _regions_behind_texts(scope)
    book.helper_canals = [str(name) for name, canal in variant.canals.items() if canal.helper]
    book.absorbed = merged.heirs()
    last = variant.victory.after_round
    book.last_round = None if isinstance(last, Varying) else last or _last_round_of_wins(scope)
    if merged.earlier:
        book.departures = list(_departures(merged, merged.earlier[-1]))
        book.new_standings = _new_standings(scope)


def _new_standings(scope: Scope) -> list[tuple[str, str, str]]:
    seen = {name for name, player in scope.variant.players.items() if not player.hidden}
    return [
        (scope.meaning.called(firsts), scope.meaning.called(seconds), str(standing.type))
        for firsts, others in scope.variant.relationships.start
        for seconds, standing in others
        if not _is_inherited(scope.merged, standing.where("type"))
        if seen.intersection(firsts) and seen.intersection(seconds)
    ]


def _regions_behind_texts(scope: Scope) -> dict[str, list[str]]:
    """A generated text lists a region's territories, and a maker's own seldom does."""
    regions = scope.variant.regions
    found: dict[str, list[str]] = {}
    for worded in worded_entries(scope.reader.tree):
        if worded.can_be_worded and isinstance(text := worded.entry.get("text"), Text):
            for _, name in scalars_in(worded.entry):
                if isinstance(name, Ref) and name.kind == "region" and name in regions:
                    unnamed = [place for place in regions[name] if place not in text]
                    found |= {str(name): list(regions[name])} if 0 < len(unnamed) <= _MOST_LISTED else {}
    return found


def _is_inherited(merged: Merged, at: Position) -> bool:
    return merged.rank(at)[0] < len(merged.earlier)


def _departures(merged: Merged, base: Table) -> Iterator[Departure]:
    """What only follows from an absorbed player's new name is left out."""
    reader = merged.reader
    removed = {name for (_, name), at in reader.removals.items() if not _is_inherited(merged, at)}
    for path, old, new in differences(base, reader.tree):
        is_gone = new is None and (path[-1] in removed or (path[0] == "players" and len(path) == 2))
        is_written = new is not None and not _is_inherited(merged, new.at)
        if is_gone or (is_written and len(path) > 1) or (is_written and path == ("dice",)):
            yield Departure(path, in_brief(old), in_brief(new))
        elif path[0] == "setup" and new is not None:  # Single stacks were removed.
            yield Departure(path, "", "")


def _last_round_of_wins(scope: Scope) -> int | None:
    """The game is taken to end with a round if every way to win asks for just that round."""
    rounds = set()
    for _, goals in scope.variant.victory.wins:
        for instance in (instance for instances in goals.values() for instance in instances):
            asked = instance.record.when.round
            only = asked[0] if isinstance(asked, list) and len(asked) == 1 else ""
            rounds.add(int(only) if only.isdecimal() else None)
    return rounds.pop() if len(rounds) == 1 else None
