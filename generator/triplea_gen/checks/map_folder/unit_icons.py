"""unit_icons.properties, which puts a small picture on a player's unit, always or while a condition holds."""

from triplea_gen.checks.map_folder.checked_map import near
from triplea_gen.checks.map_folder.gallery import Gallery
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.model import Game
from triplea_gen.game.texts import objectives_prefix
from triplea_gen.game.values import NOBODY

_FILE = "unit_icons.properties"
_TESTABLE = ("objectiveAttachment", "conditionAttachment", "triggerAttachment", "politicalActionAttachment")

Fault = tuple[Impact, str, str]


def check_unit_icons(gallery: Gallery) -> None:
    subject = gallery.subject
    if not subject.traits.reads_unit_icons:
        return
    games = {objectives_prefix(subject.title(file, game))[:-1]: game for file, game in subject.games}
    entries = subject.properties(_FILE)
    bare = [name for name in games if not any(key.startswith(f"{name}.") for key in entries)]
    for key, entry in entries.items():
        unit_key, *conditions = key.split(";")
        game_name, *names = unit_key.split(".", 2)
        at, fault = subject.art_at(_FILE, entry.line), None
        if len(names) != 2 or len(conditions) > 1:
            hint = 'write "<game>.<player>.<unit>", and after it ";<condition>" if it has one'
            fault = Impact.IGNORED, f'the engine cannot read the key "{key}"', hint
        elif game_name in games:
            fault = _fault(games[game_name], names[0], names[1], conditions)
            picture = f"unitIcons/{entry.value}"
            if not fault and not gallery.has([picture], Impact.IGNORED, Impact.CRASH):
                message = f'there is no picture "{picture}", so this icon is not drawn'
                subject.findings.add(at, "picture-missing", Impact.IGNORED, message, "add it, or remove the line")
        elif subject.all_games_load and (meant := near_matches(game_name, games, 0.9) or bare):
            # The icons of a retired game are harmless, unless a game of the map may be the one that was meant.
            message = f'no game of this map is called "{game_name}", so this icon is not drawn'
            fault = Impact.IGNORED, message, f'the keys of a game here start with "{meant[0]}."'
        if fault:
            subject.findings.add(at, "unit-icon-key", *fault)


def _fault(game: Game, player: str, unit: str, conditions: list[str]) -> Fault | None:
    players = [each.name for each in game.players]
    if player not in players and player != NOBODY:
        effect, result = (Impact.CRASH, "the engine fails") if conditions else (Impact.IGNORED, "no icon is drawn")
        return (
            effect,
            f'the game has no player "{player}", so {result}',
            near(player, players, "name one of its players"),
        )
    for condition in conditions:
        names = (each.name.replace("ttatchment", "ttachment") for each in game.attachments if each.attach_to in players)
        known = [name for name in names if any(prefix in name for prefix in _TESTABLE)]
        if condition not in known:
            message = f'the game has no condition "{condition}", so the engine throws as it draws this unit'
            return Impact.CRASH, message, near(condition, known, "name one of its conditions, or remove the line")
    units = [each.name for each in game.units]
    if unit not in units:
        message = f'the game has no unit "{unit}", so no icon is drawn'
        return Impact.IGNORED, message, near(unit, units, "name one of its units")
    return None
