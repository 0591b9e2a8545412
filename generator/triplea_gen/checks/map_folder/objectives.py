"""objectives.properties, which fills the objectives tab, against each game's players and attachments."""

from triplea_gen.checks.map_folder.checked_map import CheckedMap, near, some
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.formats.maps.properties import PropertyLine
from triplea_gen.game.model import Game
from triplea_gen.game.texts import OBJECTIVES_TITLE, TEXT_FILES, objectives_prefix

_GROUP = "TABLEGROUP"
_PREFIXES = ("objectiveAttachment", "conditionAttachment", "triggerAttachment", "politicalActionAttachment")


def check_objectives(subject: CheckedMap) -> None:
    games = {objectives_prefix(subject.title(file, game)): game for file, game in subject.games}
    by_prefix: dict[str, list[PropertyLine]] = {}
    for key, entry in subject.properties(TEXT_FILES["objectives"], lambda key: key.startswith(tuple(games))).items():
        if key != OBJECTIVES_TITLE:
            by_prefix.setdefault(key.partition(".")[0] + ".", []).append(entry)
    bare = [prefix for prefix in games if prefix not in by_prefix]
    for prefix, lines in by_prefix.items():
        if prefix in games:
            _check_tab(subject, games[prefix], prefix, lines)
        elif subject.all_games_load:
            # The whole tab of a retired game is harmless, unless a game with no tab may be the one that was meant.
            renamed = [each for each in bare if objectives_prefix(games[each].name) == prefix]
            candidates = games if len(lines) < 3 else bare
            meant = renamed or near_matches(prefix, candidates, 0.8)
            if meant or len(lines) < 3 or len(bare) == len(games):
                hint = f'the keys of a game here start with "{(meant or list(games))[0]}"'
                message = f'keys that start with "{prefix}" belong to no game of this map, so they are never shown'
                _report(subject, lines[0], "objective-unknown-game", message, hint)


def _report(subject: CheckedMap, entry: PropertyLine, code: str, message: str, hint: str) -> None:
    subject.findings.add(subject.art_at(TEXT_FILES["objectives"], entry.line), code, Impact.IGNORED, message, hint)


def _check_tab(subject: CheckedMap, game: Game, prefix: str, lines: list[PropertyLine]) -> None:
    players = [player.name for player in game.players]
    attachments = {
        each.name.replace("ttatchment", "ttachment") for each in game.attachments if each.attach_to in players
    }
    grouped: dict[str, PropertyLine] = {}
    described: dict[str, PropertyLine] = {}
    faulty: list[str] = []
    for entry in lines:
        owner, *names = entry.key.removeprefix(prefix).split(";")
        if len(names) != 1 or owner.startswith(_GROUP) and owner.count(".") != 1:
            shapes = f'"{prefix}<player>;<attachment>" or "{prefix}{_GROUP}.<number>;<heading>"'
            hint = f"write {shapes}, with a backslash before each space"
            _report(subject, entry, "objective-key-shape", f'the engine cannot read the key "{entry.key}"', hint)
            faulty += [entry.key, *entry.value.split(";")]
        elif owner.startswith(_GROUP):
            grouped |= dict.fromkeys(filter(None, entry.value.split(";")), entry)
        elif owner not in players:
            message = f'the game has no player "{owner}", so this objective is not shown'
            _report(subject, entry, "objective-unknown-name", message, near(owner, players, "name one of its players"))
            faulty.append(names[0])
        elif names[0] not in attachments or not any(each in names[0] for each in _PREFIXES):
            showable = sorted(name for name in attachments if any(each in name for each in _PREFIXES))
            message = f'the game has no objective, condition or trigger "{names[0]}", so this text is not shown'
            _report(subject, entry, "objective-unknown-name", message, near(names[0], showable, "remove the line"))
            faulty += [names[0], *near_matches(names[0], showable)]
        else:
            described[names[0]] = entry
    # One slip leaves a name on each side; the side that names no attachment is the one to mend.
    for name, entry in grouped.items():
        if name not in described and not any(each.endswith(name) for each in faulty):
            meant = (
                [] if name in attachments else near_matches(name, [each for each in described if each not in grouped])
            )
            if not meant and name not in attachments:
                continue  # Left over from an objective that has gone.
            faulty += meant[:1]
            hint = f'did you mean "{meant[0]}"?' if meant else f'add a line "{prefix}<player>;{name}=<text>"'
            _report(subject, entry, "objective-not-shown", f'"{name}" has no text, so the tab leaves it out', hint)
    if left_out := [name for name in described if name not in grouped and name not in faulty]:
        message = f"no {_GROUP} line lists {some(left_out, 3)}, so the tab leaves that out"
        _report(subject, described[left_out[0]], "objective-not-shown", message, f"add it to a {_GROUP} line")
