"""Generated files beside a maker's own: the maker's bytes stay wherever they say the same."""

from collections.abc import Mapping, Sequence

from triplea_gen.formats.maps.games import GameFile, decoded, games_in, read_listing
from triplea_gen.formats.maps.properties import property_lines, read_properties
from triplea_gen.formats.maps.source import in_memory
from triplea_gen.formats.render.folder import file_name, map_yml, properties_file
from triplea_gen.formats.render.notes import has_own_notes
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.texts import TEXT_FILES, objectives_prefix
from triplea_gen.system.file_names import is_file_name

_OBJECTIVES = f"map/{TEXT_FILES['objectives']}"


def with_entries(data: bytes, entries: Mapping[str, str]) -> bytes:
    """A properties file with these at its end. A blank line ends any line that was left open.

    The entries that they replace become comments, or `check` would warn of a repeated key that the maker cannot mend.
    """
    if not entries:
        return data
    lines = data.splitlines(keepends=True)
    for old in property_lines(data):
        if old.key in entries:
            replaced = slice(old.line - 1, old.line - 1 + old.length)
            lines[replaced] = [b"# " + line for line in lines[replaced]]
    return b"".join(lines) + b"\n\n" + properties_file(entries)


def over_own_files(
    own: dict[str, bytes], generated: dict[str, bytes], games: Sequence[CompiledGame]
) -> dict[str, bytes]:
    """Both, by path in the map folder."""
    files = own | generated
    for name in {f"map/{file}" for file in TEXT_FILES.values()} & own.keys() & generated.keys():
        there, wanted = read_properties(own[name]), read_properties(generated[name])
        news = _new_on_tabs(there, wanted, games) if name == _OBJECTIVES else _unlike(there, wanted)
        files[name] = with_entries(own[name], news)
    for compiled in games:
        if compiled.art.own_map and compiled.art.own_map.game_file and not has_own_notes(compiled):
            notes = compiled.notes_path
            if notes not in own:
                del files[notes]  # The engine writes it from the game file.
            elif decoded(own[notes]) == compiled.rulebook.authored_html:
                files[notes] = own[notes]
    if any(compiled.art.own_map for compiled in games):
        files["map.yml"] = _listing(own, games)
    return files


def _unlike(there: dict[str, str], wanted: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in wanted.items() if there.get(key) != text}


def _new_on_tabs(there: dict[str, str], wanted: dict[str, str], games: Sequence[CompiledGame]) -> dict[str, str]:
    """Today's engine finds a game's tab by its name in map.yml, and the older ones by the name in the game file."""
    news = _unlike(there, wanted)
    for compiled in games:
        own, listed = objectives_prefix(compiled.game.name), objectives_prefix(compiled.listed_name)
        for key in [key for key in news if key.startswith(own)] if own != listed else ():
            if there.get(twin := listed + key.removeprefix(own)) == news[key]:
                del news[key]
            else:
                news[twin] = news[key]
        # A group whose objectives have all been removed.
        gone = (key for key in there if key.startswith(f"{own}TABLEGROUP") and key not in wanted)
        news |= dict.fromkeys(gone, "")
    return news


def _listing(own: dict[str, bytes], games: Sequence[CompiledGame]) -> bytes:
    source = in_memory(games[0].map_name, own)
    map_name, listed = read_listing(source)
    carried: list[GameFile] = [game for game in games_in(source) if game.listed_name]
    wanted = {game.name.rpartition("/")[2]: str(game.listed_name) for game in carried}
    offered = (compiled for compiled in games if compiled.art.own_map is None or compiled.art.own_map.listed)
    wanted |= {file_name(compiled): compiled.listed_name for compiled in offered}
    # A name that no folder can have stays in the list.
    name = map_name if map_name and not is_file_name(map_name) else games[0].map_name
    if (name, wanted) == (map_name, listed):
        return own["map.yml"]
    return map_yml(name, [(wanted[file], file) for file in sorted(wanted)])
