"""The game that an account is about, with what all its parts ask of it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from triplea_gen.describe.told import Teller
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.loaded import LoadedAttachment, LoadedGame
from triplea_gen.game.model import Attachment
from triplea_gen.game.values import MONEY
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.nouns import capitalised, spoken, sum_in

_NEW_UNITS = ("purchase", "placement")
_TELLING = frozenset(("victory", "productionRule", "frontier", "tech"))


class Subject:
    def __init__(self, compiled: CompiledGame) -> None:
        self.compiled, self.game, self.book = compiled, compiled.game, compiled.rulebook
        self.loaded = LoadedGame(replace(self.game, attachments=list(_telling_attachments(compiled))))
        self.teller = Teller(compiled)
        self.base = self.book.built_on[0][0] if self.book.built_on else ""
        self.turn_order = self.book.turn_order or self.loaded.players_in_turn
        self.sides = self.book.sides or self.game.sides()
        self.hidden_units = {*compiled.art.hidden_units, *self.book.orders, MARKER}
        self.boxes = set(compiled.art.helper_territories)

    def title(self, player: str) -> str:
        return self.book.called.get(player) or spoken(player)

    def heading(self, player: str) -> str:
        """With the name of its seat in TripleA, where that is another."""
        title = capitalised(self.title(player))
        return f"{title} ({spoken(player)})" if player in self.book.called and title != spoken(player) else title

    def titles(self, players: Iterable[str], last: str = "and") -> str:
        """A whole side goes by its name."""
        names = list(dict.fromkeys(players))
        side = next((side for side, members in self.sides.items() if set(members) == set(names)), None)
        return spoken(side) if side and len(names) > 1 else spoken_list(map(self.title, names), last)

    def place(self, territory: str) -> str:
        label = self.compiled.art.labels.get(territory, "").partition(" · ")[0]
        is_a_name = label[:1].isalpha() and label not in territory
        return territory.replace("_", " ") + (f" ({label})" if is_a_name else "")

    def sum(self, amount: int, resource: str = MONEY) -> str:
        return sum_in(amount, self.book.currency if resource == MONEY else resource)

    def is_on(self, option: str) -> bool:
        setting = self.loaded.settings.get(option)
        return setting is not None and setting.value == "true"

    def player_options(self, kind: str, player: str) -> LoadedAttachment | None:
        return self._player_options.get((kind, player))

    @cached_property
    def _player_options(self) -> dict[tuple[str, str], LoadedAttachment]:
        kinds = ("PlayerAttachment", "TechAttachment", "RulesAttachment")
        every = (each for kind in kinds for each in self.loaded.every(kind))
        return {
            (each.kind, each.target): each
            for each in every
            if each.kind != "RulesAttachment" or each.name.startswith("rulesAtta")
        }

    @cached_property
    def movers_between_turns(self) -> dict[str, str | None]:
        """Each player that moves in every round without taking a turn, and whose turn comes next."""
        found: dict[str, str | None] = {}
        moves = {name for name, (kind, _) in self.loaded.delegates.items() if kind == "MoveDelegate"}
        for step in (each for each in self.game.steps if each.delegate in moves and each.max_run_count is None):
            if step.player in self.turn_order:
                found = {player: then or step.player for player, then in found.items()}
            elif step.player:
                found.setdefault(step.player, None)
        return found

    @cached_property
    def capitals(self) -> dict[str, list[str]]:
        capitals: dict[str, list[str]] = {}
        for territory in self.loaded.every("TerritoryAttachment"):
            if player := territory.text("capital"):
                capitals.setdefault(player, []).append(territory.target)
        return capitals


def _telling_attachments(compiled: CompiledGame) -> Iterator[Attachment]:
    """Most of a game is conditions and triggers that the rulebook speaks for. Loading them would slow every build."""
    on_the_tab = {key.rpartition(";")[2] for key in compiled.texts.objectives}
    unit_lines: set[str] = set()
    for attachment in compiled.game.attachments:
        if attachment.kind == "TriggerAttachment":
            new_lines = {option.value for option in attachment.options if option.name in _NEW_UNITS} - unit_lines
            unit_lines |= new_lines
            if new_lines or attachment.name in on_the_tab or any(each.name in _TELLING for each in attachment.options):
                yield attachment
        elif attachment.kind != "RulesAttachment" or attachment.name.startswith("rulesAtta"):
            yield attachment
