"""What the keys of a test are read against: the game, its rules, and whom the test is about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NoReturn, TypeVar

from triplea_gen.commands.ruletests.rules import Rules
from triplea_gen.commands.ruletests.shapes import ByPlayer
from triplea_gen.commands.ruletests.watching import Watchlist
from triplea_gen.compiler.arrivals import order_name
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint, near_matches
from triplea_gen.game.model import Game
from triplea_gen.language import logic
from triplea_gen.language.meaning import Who
from triplea_gen.language.scope import Scope
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import key_form
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import Stack

T = TypeVar("T")


@dataclass
class Context:
    game: Game
    scope: Scope
    rules: Rules
    watchlist: Callable[[], Watchlist] | None = None  # Read only when a test asks for it.
    who: Selection | None = None
    memories: list[logic.Ever] = field(default_factory=list)
    checks: list[Position] = field(default_factory=list)  # Where the test could fail.
    is_set_up: bool = False  # The test has left the set-up screen.
    switched_off: tuple[str, ...] = ()

    def fail(self, at: Position, message: str, hint: str, code: str = "bad-value") -> NoReturn:
        self.scope.meaning.fail(at, message, hint, code)

    def unknown(self, kind: str, label: Text, known: Sequence[str], advice: str) -> NoReturn:
        close = near_matches(label, known, 0.5)
        hint = f"did you mean {spoken_list(close, 'or')}?" if close else advice
        self.fail(label.at, f"no {kind} '{label}'", hint, "unknown-name")

    def sold_as(self, name: str) -> str:
        """What a price list gives for this unit: an order, if it arrives later."""
        unit = self.scope.variant.units.get(Text(name))
        return order_name(name, unit.arrives_after) if unit and unit.arrives_after else name

    def subject(self, at: Position) -> Selection:
        if self.who is None:
            self.fail(at, "whom is this about?", "give the test `who` before this line", "missing-key")
        return self.who

    def groups(self, values: ByPlayer[T], at: Position) -> list[tuple[Selection, T]]:
        return [(self.subject(at) if players is None else players, value) for players, value in values]

    def each_player(self, values: ByPlayer[T], at: Position) -> Iterator[tuple[str, T]]:
        return ((player, value) for players, value in self.groups(values, at) for player in players)

    def each_owner(self, values: ByPlayer[T], at: Position) -> Iterator[tuple[str | None, T]]:
        """Land and units belong to one player, or to nobody."""
        for players, value in self.groups(values, at):
            if len(players) > 1:
                self.fail(at, f"which of {players.words} is meant?", "put the player's name first: {PLAYER: ...}")
            yield next(iter(players), None), value

    def default_who(self) -> Who | None:
        return None if self.who is None else Who.of(self.who)

    def rules_named(self, label: Text) -> list[int]:
        """The one written rule that a label means: all its repetitions, or one. `who` settles between owners."""
        entries = self.rules.entries
        found = self.rules.named(label)
        if not found:
            self.unknown("rule", label, [entry.label for entry in entries], "write its label as the variant has it")
        found = [rule for rule in found if self._stands_under_who(entries[rule].owner)] or found
        if len({(entries[rule].section, entries[rule].at) for rule in found}) > 1:
            titles = spoken_list(dict.fromkeys(f"'{entries[rule].title}'" for rule in found), "or")
            self.fail(label.at, f"'{label}' could be {titles}", "write the one you mean, in quotes", "ambiguous-name")
        return found

    def _stands_under_who(self, owner: str | None) -> bool:
        if self.who is None or owner is None:
            return False
        return owner in (*self.who, self.who.words) or set(self.who) <= set(self.scope.sides.get(owner, ()))

    def token_flags(self, players: Selection, labels: Sequence[Text] | None = None) -> dict[str, str]:
        """The flag of each of a side's tokens by its label: of all, or of those named."""
        flags = {label: logic.token_flag(side, label) for side, label in self.scope.meaning.tokens_of(players)}
        if not flags:
            self.fail(players.at, f"{players.words} can win no token", "name a side that has tokens")
        spelled = {key_form(label): label for label in flags}
        for label in labels or ():
            if key_form(label) not in spelled:
                hint = choice_hint(label, list(flags))
                self.fail(label.at, f"{players.words} have no token '{label}'", hint, "unknown-name")
        chosen = list(flags) if labels is None else [spelled[key_form(label)] for label in labels]
        return {label: flags[label] for label in chosen}


def counts_of(stacks: Sequence[Stack]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for stack in stacks:
        counts[stack.unit] = counts.get(stack.unit, 0) + stack.count
    return counts
