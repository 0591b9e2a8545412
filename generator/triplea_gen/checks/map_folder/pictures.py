"""Pictures against the units, owners and resources of each game, in exact case and allowing for the engine's own."""

from collections.abc import Iterator

from triplea_gen.checks.map_folder.checked_map import CheckedMap, some
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.formats.maps import read_properties
from triplea_gen.formats.maps.bundled import bundled_pictures
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.holdings import buying_rules
from triplea_gen.game.loaded.looks import reachable_looks
from triplea_gen.game.values import NOBODY

_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF8", b"BM")


def check_pictures(subject: CheckedMap) -> None:
    gallery = _Gallery(subject)
    names = list(subject.traits.small_map_names)
    if not gallery.has(names, Impact.CRASH):
        message = "there is no smallMap.jpeg, and the engine throws as it opens the board"
        hint = "add a copy of the board, about 300 pixels wide"
        subject.findings.add(subject.art_at(names[0]), "picture-missing", Impact.CRASH, message, hint)
    for tiles in ("baseTiles/0_0.png", "reliefTiles/0_0.png"):
        gallery.has([tiles], Impact.IGNORED)
    settings = read_properties(subject.read_art("map.properties")) if "map.properties" in subject.art else {}
    _check_units(gallery, settings)
    _check_emblems(gallery, settings)


class _Gallery:
    def __init__(self, subject: CheckedMap) -> None:
        self.subject = subject
        self.bundled = bundled_pictures(subject.findings.engine)
        self._opened: set[str] = set()

    def has(self, names: list[str], effect: Impact) -> bool:
        """Whether one of the names is there. One in the wrong case, or damaged, is reported here and counts."""
        subject = self.subject
        found = next((name for name in names if name in subject.art), None)
        if found is None:
            return any(subject.in_wrong_case(name, effect) for name in names) or not self.bundled.isdisjoint(names)
        if found not in self._opened and not subject.read_art(found).startswith(_SIGNATURES):
            message = "this is not a picture that the engine can read"
            subject.findings.add(subject.art_at(found), "picture-damaged", effect, message, "save it again as a PNG")
        self._opened.add(found)
        return True


def _check_units(gallery: _Gallery, settings: dict[str, str]) -> None:
    subject = gallery.subject
    is_shared = subject.traits.shares_unit_pictures
    hidden = settings.get("dont_draw_units", "").split(",") if subject.traits.hides_listed_units else []
    lacking: dict[str, dict[str, dict[str, Position]]] = {}  # By unit, then look, then owner.
    for loaded in subject.loaded:
        for (owner, unit), (looks, at) in reachable_looks(loaded).items():
            for look in looks if unit not in hidden else ():
                names = [f"units/{owner}/{look}.png"] + ([f"units/{look}.png"] if is_shared else [])
                if not gallery.has(names, Impact.SUSPECT):
                    lacking.setdefault(unit, {}).setdefault(look, {}).setdefault(owner, at)
                    if look == unit:
                        break
    result = "players see a placeholder" if subject.traits.shows_placeholder_pictures else "the unit is invisible"
    for unit, by_look in lacking.items():
        look, owners = (unit, by_look[unit]) if unit in by_look else next(iter(by_look.items()))
        owner, at = next(iter(owners.items()))
        message = f"there is no picture {some(by_look, 3)} for {some(o for each in by_look.values() for o in each)}"
        hint = f"add units/{owner}/{look}.png"
        subject.findings.add(at, "unit-picture-missing", Impact.SUSPECT, f"{message}, so {result}", hint)


def _check_emblems(gallery: _Gallery, settings: dict[str, str]) -> None:
    subject = gallery.subject
    is_lenient = subject.traits.shows_placeholder_pictures
    effect, result = (Impact.SUSPECT, "shows a placeholder") if is_lenient else (Impact.CRASH, "throws")
    lacking: dict[str, tuple[Position, dict[str, None]]] = {}
    for loaded in subject.loaded:
        for whose, stem, at in _emblems(loaded, settings):
            takes_gif = stem.startswith("flags/") and not stem.endswith("_large")
            if not gallery.has([f"{stem}.png", f"{stem}.gif"] if takes_gif else [f"{stem}.png"], effect):
                lacking.setdefault(whose, (at, {}))[1][f"{stem}.png"] = None
    for whose, (at, names) in lacking.items():
        message = f'there is no picture {some(names)} for "{whose}", so the engine {result}'
        subject.findings.add(at, "picture-missing", effect, message, "add it to the map")


def _emblems(loaded: LoadedGame, settings: dict[str, str]) -> Iterator[tuple[str, str, Position]]:
    """Each flag and resource icon that the engine will ask for: whose it is, its name, and the line that causes it."""
    for player in loaded.game.players:
        yield player.name, f"flags/{player.name}", player.at
        yield player.name, f"flags/{player.name}_small", player.at
    for territory in loaded.every("TerritoryAttachment"):
        owner, at = loaded.owners.get(territory.target, NOBODY), territory.source.at
        if (capital := territory.text("capital")) and settings.get("map.showCapitolMarkers", "true").lower() == "true":
            yield capital, f"flags/{capital}_large", at
        if loaded.water.get(territory.target):
            if territory.flag("kamikazeZone"):
                first_owner = territory.text("originalOwner", owner)
                yield first_owner, f"flags/{first_owner}_fade", at
            is_convoy = territory.flag("convoyRoute") or territory.number("production") != 0
            if is_convoy and settings.get("map.useNation_convoyFlags", "").lower() == "true":
                yield owner, f"flags/{owner}_convoy", at
    for result in (result for rules in buying_rules(loaded).values() for rule in rules for result in rule.results[:1]):
        if result.name in loaded.resources:
            yield result.name, f"resources/{result.name}_large", result.at
