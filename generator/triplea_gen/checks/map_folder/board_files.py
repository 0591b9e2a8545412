"""The board files against the territories of each game."""

import re

from triplea_gen.board.point_files import POINT, BoardLine, board_lines
from triplea_gen.checks.map_folder.checked_map import BYTE_ORDER_MARK, CheckedMap, some
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.model import Territory
from triplea_gen.game.values import whole_number

_REQUIRED = ("polygons.txt", "centers.txt", "place.txt")
_MARKERS = ("capitols", "vc", "convoy", "comments", "blockade", "pu_place", "name_place", "kamikaze_place")
_OPTIONAL = (*(f"{name}.txt" for name in _MARKERS), "territory_effects.txt")
_ONE_BY_ONE = 10  # Past this many missing territories, the board is another game's: one finding says so.
_PLACE_OPTIONS = re.compile(r" \| [^|=]*=[^|]*$")
_LONG_NUMBER = re.compile("[0-9]{10}")
_ANY_POINT = re.compile(r"\(\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*\)")

Lines = dict[str, BoardLine]


def check_board(subject: CheckedMap) -> None:
    territories: dict[str, Territory] = {}
    for _, game in subject.games:
        territories = {each.name: each for each in game.territories} | territories
    boards: dict[str, Lines] = {}
    for file in _REQUIRED:
        effect = Impact.REFUSED if file == "polygons.txt" else Impact.CRASH
        if file in subject.art:
            boards[file] = _read(subject, file, territories)
        elif not subject.in_wrong_case(file, effect):
            message = f"there is no {file}, and the engine cannot draw the board without it"
            subject.findings.add(subject.art_at(file), "board-file-missing", effect, message, "add it")
    _check_coverage(subject, boards, territories)
    for file in _OPTIONAL:
        if file in subject.art:
            _check_markers(subject, file, _read(subject, file, territories), territories)
        else:
            subject.in_wrong_case(file, Impact.IGNORED)
    if "decorations.txt" in subject.art:
        for name, line in _read(subject, "decorations.txt", {}).items():
            subject.decorations.append(name)
            if f"misc/{name}" not in subject.art and not subject.in_wrong_case(f"misc/{name}", Impact.IGNORED):
                at = subject.art_at("decorations.txt", line.line)
                message = f'there is no picture "misc/{name}", so this decoration is not drawn'
                subject.findings.add(at, "picture-missing", Impact.IGNORED, message, "add it, or remove the line")
    if "polygons.txt" in boards:
        from triplea_gen.checks.map_folder.borders import check_borders

        check_borders(subject, boards["polygons.txt"])


def _decoded(subject: CheckedMap, file: str) -> str:
    data, add = subject.read_art(file), subject.findings.add
    hint = "save it as UTF-8 without a byte-order mark"
    if data.startswith(BYTE_ORDER_MARK):
        message = "the engine takes this file's byte-order mark for part of the first name"
        add(
            subject.art_at(file), "board-encoding", Impact.CRASH if file in _REQUIRED else Impact.IGNORED, message, hint
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        at = subject.art_at(file, data.count(b"\n", 0, error.start) + 1)
        if subject.traits.reads_board_in_system_encoding and not wide:
            add(at, "board-encoding", Impact.SUSPECT, "this is not UTF-8, so it reads right only on Windows", hint)
        else:
            add(at, "board-encoding", Impact.CRASH, "this is not UTF-8, and the engine throws as it reads it", hint)
        return data.decode("utf-16" if wide else "cp1252", "replace")


def _read(subject: CheckedMap, file: str, territories: dict[str, Territory]) -> Lines:
    is_outlines = file == "polygons.txt"
    example = "Name < (0,0) (90,0) (90,60) >" if is_outlines else "Name (120,80)"
    lines: Lines = {}
    for line in board_lines(_decoded(subject, file), "<" if is_outlines else "("):
        name = line.name if line.rest else line.name.partition("(")[0].strip()
        at = subject.art_at(file, line.line)
        if name in lines:
            message = f'"{name}" is on line {lines[name].line} already, and the engine throws at a repeated name'
            subject.findings.add(at, "board-repeated-name", Impact.CRASH, message, "keep one line for each territory")
            continue
        lines[name] = line
        if fault := _fault(subject, file, line, name in territories):
            subject.findings.add(at, "board-bad-line", *fault, f'write whole numbers, as in "{example}"')
    return lines


def _fault(subject: CheckedMap, file: str, line: BoardLine, is_used: bool) -> tuple[Impact, str] | None:
    takes_many = file in ("polygons.txt", "place.txt", "territory_effects.txt", "decorations.txt")
    if number := _too_large(line.rest, takes_many):
        return Impact.CRASH, f"{number[:40]} is too large a number for the engine, which then loads no board"
    if not line.rest or not line.name or not (takes_many or POINT.match(line.rest)):
        return Impact.CRASH, "the engine cannot read this line, and then loads no board"
    if file == "polygons.txt":
        if is_used and ">" not in line.rest:
            return (
                Impact.CRASH,
                f'the outline of "{line.name}" has no closing ">", and the engine throws as it draws it',
            )
        if is_used and not any(len(POINT.findall(piece)) > 2 for piece in re.findall("<[^<>]*>", line.rest)):
            return Impact.SUSPECT, f'"{line.name}" has no closed outline, so it cannot be seen or clicked'
        rest = re.sub(r"<[^<>]*>", lambda piece: POINT.sub("", piece[0][1:-1]), line.rest)
    elif takes_many:
        if is_used and file == "place.txt" and not POINT.search(line.rest):
            return Impact.CRASH, f'"{line.name}" has no place for its units, and the engine throws as it draws them'
        if is_used and file == "territory_effects.txt" and not POINT.search(line.rest):
            return Impact.CRASH, f'"{line.name}" has no point, and the engine throws as it draws terrain markers'
        reads_options = subject.traits.reads_place_options
        _, *options = line.rest.split(" | ")
        if reads_options and file == "place.txt" and len(options) == 1 and "=" not in options[0]:
            return Impact.CRASH, 'the engine wants "overflowToLeft=true" or "=false" after "|", and throws at this'
        rest = POINT.sub("", _PLACE_OPTIONS.sub("", line.rest) if reads_options else line.rest)
        if not reads_options and re.search(r"[^-\d(), ][^(), ]*[(), ]+[^(), ]", rest.strip()[:999]):
            return Impact.CRASH, f"{subject.traits.name} reads only points here, and throws at the rest"
    else:
        return None
    if is_used and (junk := re.search(r"\([^()]{0,30}\)?|[^()\s]{0,20}\d[^()\s]*", rest)):
        return Impact.IGNORED, f'"{junk[0][:40].strip()}" is not a point that the engine reads, so it is left out'
    return None


def _too_large(points: str, takes_many: bool) -> str | None:
    read = _ANY_POINT.findall(points)[: None if takes_many else 1] if _LONG_NUMBER.search(points) else []
    return next((number for point in read for number in point if whole_number(number) is None), None)


def _check_coverage(subject: CheckedMap, boards: dict[str, Lines], territories: dict[str, Territory]) -> None:
    add = subject.findings.add
    gaps = {file: [name for name in territories if name not in lines] for file, lines in boards.items()}
    for file, names in gaps.items():
        if len(names) > _ONE_BY_ONE:
            message = f"{file} has no line for {len(names)} territories, such as {some(names[:3])}"
            hint = "the engine throws unless it has every territory; is it cut short, or made for another game?"
            add(subject.art_at(file), "board-lacks-territory", Impact.CRASH, message, hint)
            names.clear()
    for name in dict.fromkeys(name for names in gaps.values() for name in names):
        files = [file for file, names in gaps.items() if name in names]
        spare = boards[files[0]].keys() - territories.keys()
        slip = next(iter(near_matches(name, sorted(spare))), None)
        message = (
            f'{spoken_list(files)} {"has" if len(files) == 1 else "have"} no line for "{name}", so the engine throws'
        )
        if "(" in name or "<" in name:
            at, hint = territories[name].at, 'rename it: a board file cannot hold "(" or "<" in a name'
        elif len(files) > 1:
            at, hint = territories[name].at, f'there it is spelt "{slip}"' if slip else "add a line to each"
        elif slip:
            at, hint = subject.art_at(files[0], boards[files[0]][slip].line), f'"{slip}" here may be meant for it'
        else:
            at, hint = subject.art_at(files[0]), f"add one; the territory is declared at {territories[name].at}"
        add(at, "board-lacks-territory", Impact.CRASH, message, hint)


def _check_markers(subject: CheckedMap, file: str, lines: Lines, territories: dict[str, Territory]) -> None:
    """Left-over names are common and harmless. Only one that differs by a slip from a missing name is reported."""
    unplaced = [name for name in territories if name not in lines]
    spare = [name for name in lines if name not in territories and lines[name].rest]
    for name in spare if subject.all_games_load and len(spare) <= _ONE_BY_ONE else ():
        if meant := near_matches(name, unplaced, 0.85):
            message = f'no game has a territory "{name}", so this line does nothing'
            at = subject.art_at(file, lines[name].line)
            subject.findings.add(at, "board-unknown-territory", Impact.IGNORED, message, f'did you mean "{meant[0]}"?')
