"""The game that is playtested: its files, and what is watched in it."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from triplea_gen.art.colours import choose_colours
from triplea_gen.commands.playtest.deeds import When
from triplea_gen.commands.playtest.results import Circumstances, Watched
from triplea_gen.commands.playtest.scoring import Scoring
from triplea_gen.commands.ruletests.always import refuse_misnamed_files
from triplea_gen.commands.ruletests.rules import Rules, shows_itself
from triplea_gen.commands.ruletests.watching import Watchlist
from triplea_gen.compiler.compiled import scope_of
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.engine.records import Happening, Snapshot, Stacks
from triplea_gen.formats.render import map_files
from triplea_gen.formats.render.folder import properties_file
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.holdings import UnitPrices
from triplea_gen.game.model import Game
from triplea_gen.game.texts import TEXT_FILES
from triplea_gen.language.nouns import label_of_attachment
from triplea_gen.pipeline import find_game_file, open_game

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session


@dataclass
class WatchedGame:
    compiled: CompiledGame
    files: dict[str, bytes]
    xml: str  # Which of them is the game.
    rules: Rules
    setting: Circumstances
    prices: UnitPrices
    sides: dict[str, list[str]]  # All that take turns. The setting has only those that are in the contest.
    watchlist: Watchlist
    scoring: Scoring

    @cached_property
    def idle(self) -> set[str]:
        """The players whom nobody plays."""
        return {str(each.name) for each in self.compiled.game.players if each.default_type == "DoesNothing"}

    def when(self, game: "Session") -> When:
        round, place = game.place_in_sequence()
        step = self.compiled.game.steps[place]
        return When(round, place, str(step.name), str(step.player) if step.player else None)

    def label_of_action(self, player: str, attachment: str) -> str:
        """What a rule test calls an action: the words on its button, unless they could mean another."""
        button = self.rules.button(attachment)
        labelled = [offer for rule in self.rules.named(button) for offer in self.rules.entries[rule].actions]
        meant = [name for taker, name in labelled if taker == player] if labelled else self._buttons[player, button]
        return button if meant == [attachment] else attachment

    @cached_property
    def _buttons(self) -> dict[tuple[str, str], list[str]]:
        buttons: dict[tuple[str, str], list[str]] = defaultdict(list)
        for each in self.compiled.game.attachments:
            if each.kind in ("PoliticalActionAttachment", "UserActionAttachment"):
                buttons[each.attach_to, self.rules.button(each.name)].append(each.name)
        return buttons

    def unit_values(self, position: Snapshot) -> dict[str, int]:
        """What each player's units would cost, those in hand too."""
        values = dict.fromkeys(self.setting.colours, 0.0)
        held: Stacks = {
            (player, unit): count for player, units in position.held.items() for unit, count in units.items()
        }
        for stacks in (*position.units.values(), held):
            for (owner, unit), count in stacks.items():
                if owner in values:
                    values[owner] += count * self.prices.of(owner, unit)
        return {player: round(value) for player, value in values.items()}

    def way_won(self, happenings: Sequence[Happening]) -> str:
        """Call with the happenings of the round in which somebody won."""
        for event in happenings:
            trigger = self.rules.attachments.get(event.name) if event.kind == "fired" else None
            if trigger and trigger.value("victory"):
                title = self.rules.behind([event.name])[0]
                return label_of_attachment(title.rpartition(": ")[2])
        told = [event.text for event in happenings if event.kind == "history" and "victory" in event.text.lower()]
        return f"TripleA's own rule ({told[-1]})" if told else "TripleA's own rule"

    def side_of(self, winners: list[str]) -> str:
        playing = set(winners) & set(self.setting.colours)
        sides = [side for side, members in self.sides.items() if set(members) == playing]
        contenders = self.setting.sides.values()
        is_draw = len(contenders) > 1 and all(playing.issuperset(members) for members in contenders)
        return sides[0] if sides else "Draw" if is_draw or not winners else spoken_list(winners)


def open_subject(argument: str, ai: str, round_limit: int) -> WatchedGame:
    compiled = open_game(argument)
    game, xml = compiled.game, compiled.xml_path
    watchlist = Watchlist.of(compiled)
    if scope := scope_of(compiled):
        refuse_misnamed_files(compiled, scope.reader.findings)
        scope.reader.findings.stop_on_errors()
        files = map_files([compiled])
    else:  # A game file is played as its author wrote it.
        files = {f"map/{file}": properties_file(getattr(compiled.texts, kind)) for kind, file in TEXT_FILES.items()}
        files[xml] = find_game_file(argument).read()
    rules = Rules(compiled)
    watched = [Watched(entry.title, entry.section) for entry in rules.entries if shows_itself(entry)]
    watched += [Watched(name, kind) for name, kind in rules.handwritten.items()]
    movers = {step.player for step in game.steps}
    players = [str(player.name) for player in game.players if player.name in movers]
    sides = _sides_of(game, players)
    looks = {player: compiled.art.player_like.get(player, player) for player in players}
    colours = choose_colours(looks, dict(compiled.art.colours), set())
    loaded = LoadedGame(game)
    scoring = Scoring.of_game(compiled.rulebook, loaded, _contenders(game, sides))
    setting = Circumstances(
        name=str(game.name),
        version=str(compiled.version),
        digest=hashlib.sha256(files[xml].replace(b"\r\n", b"\n")).hexdigest(),
        ai=ai,
        round_limit=round_limit,
        first_round=game.round_offset + 1,
        currency=str(compiled.rulebook.currency),
        sides=_contenders(game, sides),
        colours={player: colours[player] for player in players},
        rules=watched,
        always=[each.label for each in watchlist.invariants],
        left_out=dict(watchlist.left_out),
        score_title=scoring.title,
        unwatched=[entry.title for entry in rules.entries if not shows_itself(entry)],
    )
    return WatchedGame(compiled, files, xml, rules, setting, UnitPrices(loaded), sides, watchlist, scoring)


def _sides_of(game: Game, players: list[str]) -> dict[str, list[str]]:
    """A player in no alliance is a side of its own."""
    sides = {str(side): [str(each) for each in members if each in players] for side, members in game.sides().items()}
    sides |= {player: [player] for player in players if not any(player in members for members in sides.values())}
    return {side: members for side, members in sides.items() if members}


def _contenders(game: Game, sides: dict[str, list[str]]) -> dict[str, list[str]]:
    """The sides that have a power; or all, where that leaves no contest, as some game files make everyone optional."""
    powers = {player.name for player in game.players if not player.optional}
    contenders = {side: members for side, members in sides.items() if powers.intersection(members)}
    return contenders if len(contenders) > 1 else sides
