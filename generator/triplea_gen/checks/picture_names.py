"""Pictures are files named after players, units, resources and terrain, and every system must be able to hold them."""

from collections.abc import Iterable

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.values import FLAG_SUFFIXES
from triplea_gen.system.file_names import is_file_name

_ICON_ENDINGS = ("", "_large")


def check(subject: CheckedGame) -> None:
    game = subject.game
    _check_kind(subject, "player", ((each.name, each.at) for each in game.players), FLAG_SUFFIXES)
    _check_kind(subject, "unit", ((each.name, each.at) for each in game.units), ("",))
    _check_kind(subject, "resource", ((each.name, each.at) for each in game.resources), _ICON_ENDINGS)
    _check_kind(subject, "terrain", ((each.name, each.at) for each in game.territory_effects), _ICON_ENDINGS)


def _check_kind(
    subject: CheckedGame, kind: str, names: Iterable[tuple[str, Position]], endings: tuple[str, ...]
) -> None:
    owners: dict[str, str] = {}
    for name, at in names:
        # A player's name is also that of its folder of units.
        file = name if kind == "player" else f"{name}.png"
        if name.strip() and ":" not in name and not is_file_name(file):  # A colon is `unusable-name`.
            message = (
                f'Windows refuses "{file}" as the name of a file or folder, so this {kind} can have no picture there.'
            )
            hint = (
                'Rename it. Avoid < > " / \\ | ? *, a dot or space at either end, and names such as Aux, Con and Nul.'
            )
            subject.add(at, "picture-name", Impact.SUSPECT, message, hint)
        for ending in endings:
            if (other := owners.setdefault(f"{name}{ending}".casefold(), name)) != name:
                where = " on Windows and macOS, which ignore case" if other.casefold() == name.casefold() else ""
                message = f'The pictures of "{name}" and "{other}" would be one file{where}.'
                subject.add(at, "picture-name", Impact.SUSPECT, message, f"Rename one {kind} of the two.")
