"""The preview as one HTML page that needs no other file."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256

from jinja2 import Environment

from triplea_gen.art.cast import MarkedTerritory
from triplea_gen.art.colours import GROUNDS, TRAY
from triplea_gen.art.opening import land_colours, stacks_of
from triplea_gen.art.positions import settings_of, whole_setting
from triplea_gen.board.model import NAME_LETTER, NAME_LINE, UNIT, Site
from triplea_gen.commands.preview.lettering import letterings
from triplea_gen.commands.preview.search import search_index
from triplea_gen.commands.preview.shown_game import Shown, ShownGame
from triplea_gen.commands.preview.sketch import picture_address, sketch_of
from triplea_gen.commands.preview.tiles import tiles_in
from triplea_gen.commands.report import as_text, summary
from triplea_gen.describe.overview.goals import inherited_objectives
from triplea_gen.describe.overview.standings import standings, turn_order
from triplea_gen.formats.render.pages import page_environment
from triplea_gen.game.board import Point, bounds
from triplea_gen.game.values import NOBODY
from triplea_gen.system.data import TEMPLATES

SIGNATURE = b"The preview has stopped."  # Every page of ours holds this.
_MOST_FINDINGS = 300


@cache
def _environment() -> Environment:
    environment = page_environment("preview")
    environment.filters["path"] = _path
    return environment


def page_html(subject: ShownGame, revision: str | None = None, token: str = "") -> bytes:
    """With a revision, the page asks its server for the next one. With a token, it may send edits."""
    script = "".join((TEMPLATES / "preview" / name).read_text(encoding="utf-8") for name in ("page.js", "editing.js"))
    editor = subject.editor if token else None
    traced = editor.board.traced if editor else subject.shown.art.traced if subject.shown else None
    findings = sorted(subject.findings, key=lambda finding: finding.severity)
    page = (
        _environment()
        .get_template("page.html.j2")
        .render(
            revision=revision,
            token=token,
            sketch=editor and sketch_of(editor),
            own_pictures=[picture_address(data) for data in (traced.picture, traced.relief) if data] if traced else [],
            has_own_picture=bool(traced and traced.picture),
            script=script,
            script_digest=b64encode(sha256(script.encode()).digest()).decode(),
            title=subject.shown.compiled.game.name if subject.shown else subject.input.path.name,
            games=subject.games,
            chosen_game=subject.chosen_game,
            is_broken=subject.is_broken,
            findings=[(finding.severity, as_text([finding])) for finding in findings[:_MOST_FINDINGS]],
            more_findings=len(findings[_MOST_FINDINGS:]),
            summary=summary(findings),
            shown=subject.shown and _shown(subject.shown),
        )
    )
    return page.encode(errors="replace")


def _path(lines: Iterable[Sequence[Point]], end: str = "") -> str:
    return "".join("M" + " ".join(f"{x},{y}" for x, y in line) + end for line in lines if line)


def _shown(shown: Shown) -> dict[str, object]:
    compiled, art, game = shown.compiled, shown.art, shown.compiled.game
    settings = settings_of(art.files)
    counter = [round(whole_setting(settings, f"units.{side}", UNIT) * _scale(settings)) for side in ("width", "height")]
    stacks = list(stacks_of(art, game, counter[0]))
    neighbours: dict[str, list[str]] = {name: [] for name in art.layout.places}
    for border in game.connections:
        if border.first in neighbours and border.second in neighbours:
            neighbours[border.first].append(border.second)
            neighbours[border.second].append(border.first)
    grounds = {name: art.cast.grounds[name] for name in art.layout.places}
    marks = {name: _marks(ground) for name, ground in grounds.items()}
    widths = {name: len(marks[name]) * NAME_LETTER + len(each.effects) * NAME_LINE for name, each in grounds.items()}
    terrains = dict.fromkeys(effect for ground in grounds.values() for effect in ground.effects)
    icons = {name: art.files.get(f"territoryEffects/{name}.png", b"") for name in terrains}
    tiles = tiles_in(art.files)
    return {
        "marks": marks,
        "mark_widths": widths,
        "letterings": letterings(art.layout.places, widths, stacks, counter),
        "terrain": {name: [place for place in grounds if name in grounds[place].effects] for name in terrains},
        "terrain_icons": {name: (index, b64encode(data).decode()) for index, (name, data) in enumerate(icons.items())},
        "tiles": tiles,
        "tiles_have_names": bool(tiles) and settings.get("map.showTerritoryNames", "").strip().lower() == "false",
        "hands": [(power, hand) for power in compiled.account.powers for hand in power.forces if not hand.name],
        "search_index": search_index(compiled),
        "compiled": compiled,
        "art": art,
        "grounds": GROUNDS | {"tray": TRAY},
        "places": sorted(art.layout.places.items(), key=lambda item: _depth(item[1])),
        "colours": land_colours(art, game),
        "owners": {each.territory: each.player for each in game.owners},
        "nobody": NOBODY,
        "neighbours": neighbours,
        "stacks": stacks,
        "counter": counter,
        "pictures": {
            name: (index, b64encode(art.files[name]).decode())
            for index, name in enumerate(dict.fromkeys(stack.picture for stack in stacks))
        },
        "turns": [name for name in turn_order(compiled) if name in art.cast.owners],
        "standings": standings(compiled, art.cast.grounds),
        "goals": compiled.rulebook.entries + inherited_objectives(compiled),
        "victory_cities": [name for name, ground in art.cast.grounds.items() if ground.victory],
    }


def _marks(ground: MarkedTerritory) -> str:
    income = ground.incomes[0] if ground.incomes else 0
    marks = ("◉" if ground.capital else "", str(income or ""), "★" if ground.victory else "")
    return " ".join(filter(None, marks))


def _depth(place: Site) -> tuple[bool, int]:
    """Outlines have no holes, so land lies over sea, and a small territory over a large one."""
    left, top, right, bottom = bounds(place.polygons[0])
    return not place.water, (left - right) * (bottom - top)


def _scale(settings: dict[str, str]) -> float:
    try:
        return max(0.1, min(4, float(settings.get("units.scale", "1"))))
    except ValueError:
        return 1
