"""What a saved game can ask of its map. Give it a folder of maps built by release 1 to write `release_1.json` anew."""

import json
import sys
from pathlib import Path

from triplea_gen.art.cast import cast_of
from triplea_gen.formats.maps import game_file
from triplea_gen.pipeline import open_unchecked

FACTS = Path(__file__).with_name("release_1.json")


def values(game, kind, option):
    lines = (line for each in game.attachments if each.kind == kind for line in each.options)
    return sorted({line.value for line in lines if line.name == option})


def asked_for(compiled):
    game, cast = compiled.game, cast_of([compiled.game], compiled.art, {})
    return {
        "map": game.setting("mapName"),
        "game": game.name,
        "victories": values(game, "TriggerAttachment", "victory"),
        "notifications": values(game, "TriggerAttachment", "notification"),
        "actions": values(game, "UserActionAttachment", "text"),
        "politics": values(game, "PoliticalActionAttachment", "text"),
        "tab": sorted(key for key in compiled.texts.objectives if ";" in key and ".TABLEGROUP." not in key),
        "players": sorted(cast.owners),
        "counters": sorted(state.file for piece in cast.pieces.values() for state in piece.states),
        "territories": sorted(cast.grounds),
        "terrain": sorted(cast.effects),
        "resources": sorted(cast.resources),
        "incomes": sorted({income for ground in cast.grounds.values() for income in ground.incomes if income}),
    }


if __name__ == "__main__":
    games = {xml.stem: asked_for(open_unchecked(game_file(xml))) for xml in Path(sys.argv[1]).glob("*/map/games/*.xml")}
    entries = (
        f'"{game}": {{\n' + ",\n".join(f' "{kind}": {json.dumps(names)}' for kind, names in games[game].items()) + "}"
        for game in sorted(games)
    )
    FACTS.write_text("{" + ",\n".join(entries) + "}\n", encoding="utf-8")
