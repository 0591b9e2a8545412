"""What a game declares: its version, dice, and the names of its territories, players, units and the rest."""

from collections.abc import Sequence

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game import model
from triplea_gen.game.loaded.loaded_game import shown_to
from triplea_gen.game.values import NOBODY, RESERVED_NAMES, is_reserved, whole_number
from triplea_gen.game.vocabulary.built_in import relationship_types, technologies, technologies_of

_Declaration = model.Named | model.Territory | model.Resource | model.Player | model.Delegate | model.BuyingRule


def check(subject: CheckedGame) -> None:
    game, names = subject.game, subject.names
    _check_header(subject)
    declarations: dict[str, Sequence[_Declaration | model.Frontier]] = {
        "territory": game.territories,
        "player": game.players,
        "unit": game.units,
        "resource": game.resources,
        "relationship": game.relationship_types,
        "effect": game.territory_effects,
        "delegate": game.delegates,
        "rule": game.production_rules,
        "repair rule": game.repair_rules,
        "frontier": game.production_frontiers,
        "repair frontier": game.repair_frontiers,
    }
    for kind, entries in declarations.items():
        seen: dict[str, _Declaration | model.Frontier] = {}
        for entry in entries:
            if entry.name in seen:
                _report_repeat(subject, kind, entry, seen[entry.name])
            seen[entry.name] = entry
            names.declare(kind, entry.name, entry.at)
            if kind in RESERVED_NAMES:
                _check_usable(subject, kind, entry.name, entry.at)
    names.declare("player", NOBODY)
    for name in relationship_types():
        names.declare("relationship", name)
    for step in game.steps:
        names.declare("step", step.name, step.at)
    for name, setting in subject.properties.items():
        names.declare("property", name, setting.at)
    _declare_technologies(subject)
    _check_references(subject)


def _check_header(subject: CheckedGame) -> None:
    game, engine = subject.game, subject.engine
    if not 0 < game.dice_sides <= 200:
        message = f"Dice cannot have {game.dice_sides} sides, so the engine uses 6."
        subject.add(game.at, "odd-number", Impact.IGNORED, message, "Give dice 1 to 200 sides.")
    own_version, is_loose = subject.traits.own_version, subject.traits.reads_loose_versions
    if own_version is None:
        return
    for label, text in (("version", game.version), ("minimumVersion", game.minimum_engine or "1")):
        parts = [part for part in text.split(".") if part][:4] if is_loose else text.split(".")[:3]
        numbers = [number for part in parts if (number := whole_number(part)) is not None]
        if not parts or len(numbers) < len(parts):
            message = f'Engine {engine} cannot read the {label} "{text}".'
            subject.add(game.at, "bad-version", Impact.REFUSED, message, "Write numbers and dots, such as 1.2.0.")
        elif label == "minimumVersion" and tuple(numbers[: len(own_version)]) > own_version:
            message = f"The game asks for engine {text} or later."
            hint = f"Lower minimumVersion if it should run on {engine}."
            subject.add(game.at, "needs-newer-engine", Impact.REFUSED, message, hint)


def _report_repeat(subject: CheckedGame, kind: str, entry: model.Placed, earlier: model.Placed) -> None:
    name = getattr(entry, "name", "")
    said = f'The {kind} "{name}" is declared again after line {earlier.at.line}'
    if kind == "territory":
        subject.add(entry.at, "repeated-name", Impact.REFUSED, f"{said}.", "Remove or rename one.")
    elif entry != earlier:
        subject.add(entry.at, "repeated-name", Impact.IGNORED, f"{said}, and replaces it.", "Remove or rename one.")


def _check_usable(subject: CheckedGame, kind: str, name: str, at: Position) -> None:
    if ":" in name:
        reason = "colons part the items of a list"
    elif is_reserved(kind, name):
        reason = "the engine reads it as a word of its own"
    else:
        return
    message = f'Conditions and triggers cannot safely name the {kind} "{name}": {reason}.'
    subject.add(at, "unusable-name", Impact.SUSPECT, message, "Rename it.")


def _declare_technologies(subject: CheckedGame) -> None:
    names, built_in = subject.names, technologies()
    for name in built_in:
        names.declare("built-in technology", name)
    for technology in technologies_of(subject.game):
        names.declare("technology", technology.name, technology.at)
        if technology.tech:
            names.declare("technology", names.need("built-in technology", technology.tech, technology.at))
        elif technology.name in built_in:
            names.declare("technology", built_in[technology.name].name)


def _check_references(subject: CheckedGame) -> None:
    game, need = subject.game, subject.names.need
    for connection in game.connections:
        need("territory", connection.first, connection.at)
        need("territory", connection.second, connection.at)
        if connection.first == connection.second:
            message = f'"{connection.first}" is connected to itself.'
            subject.add(connection.at, "self-border", Impact.REFUSED, message, "Name its neighbour at one end.")
    for alliance in game.alliances:
        need("player", alliance.player, alliance.at)
        subject.names.declare("alliance", alliance.alliance, alliance.at)
    for resource in game.resources if subject.traits.checks_resource_viewers else ():
        for player in shown_to(resource.displayed_for) or ():
            need("player", player, resource.at)
    for player_tech in game.player_techs:
        need("player", player_tech.player, player_tech.at)
        for category in player_tech.categories:
            for technology in category.techs:
                need("technology", technology.name, technology.at)
