"""Which keys of a file bring new names, and which change something inherited."""

import re

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game import vocabulary
from triplea_gen.game.values import MONEY, NOBODY, is_reserved
from triplea_gen.language.logic import ANY_RELATIONSHIP
from triplea_gen.language.names import Names
from triplea_gen.language.optional import as_declared, boxes_written
from triplea_gen.language.selectors import BUILT_IN
from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.sources import section
from triplea_gen.language.tree.nodes import Node, Table, Text, items_of, position_of, table_in

# Each section whose keys are names, and the kind of name.
DECLARING = {
    ("territories",): "territory",
    ("players",): "player",
    ("units",): "unit",
    ("regions",): "region",
    ("teams",): "player group",
    ("unit_groups",): "unit group",
    ("terrain",): "terrain",
    ("resources",): "resource",
    ("supports",): "support",
    ("offers",): "offer",
    ("price_lists",): "price list",
    ("repairs",): "repair",
    ("repair_lists",): "repair list",
    ("technologies",): "technology",
    ("relationships", "types"): "relationship",
    ("options",): "game option",
    ("victory", "options"): "game option",
    ("flags",): "flag",
    ("tracks",): "track",
    ("supply",): "supply",
    ("conditions",): "condition",
}
DEFAULT_RELATIONSHIPS = {"war": "default_war_relation", "allied": "default_allied_relation"}
_ENGINE_TECHNOLOGIES = (
    *("superSub", "jetPower", "shipyards", "aARadar", "longRangeAir", "heavyBomber", "improvedArtillerySupport"),
    *("rocket", "paratroopers", "increasedFactoryProduction", "warBonds", "mechanizedInfantry", "industrialTechnology"),
    "destroyerBombard",
)
# On top of a base, an entry with none of these keys was meant as a change, so an unknown name is a slip.
_SIGNS_OF_NEW = {
    "territory": {"sea"},
    "player": {"side", "capital", "optional", "absorbs", "part_of"},
    "unit": {"attack", "defense", "defence", "move", "kind", "helper", "options", "produces"},
}
_KINDS_WITH_OTHER_NAMES = ("territory", "region", "player", "side", "player group", "unit", "unit group")
_MOST_SEARCHES = 300
_GROUP_OF = {"region": "territory", "player group": "player", "unit group": "unit"}


def built_in_names() -> Names:
    names = Names()
    built_in = {
        **BUILT_IN,
        "resource": [MONEY],
        "no player": [NOBODY],
        "technology": _ENGINE_TECHNOLOGIES,
        "relationship": DEFAULT_RELATIONSHIPS.values(),
        "relationship kind": [f"any {kind}" for kind in ANY_RELATIONSHIP],
        "game option": [name for name in vocabulary.properties() if not name.startswith("<")],
    }
    for kind, declared in built_in.items():
        for name in declared:
            names.declare(kind, name)
    for spelling in ("money", "IPCs"):
        names.alias("resource", spelling, MONEY)
    names.alias("no player", "nobody", NOBODY)
    return names


def written_section(file: Node | None, *path: str) -> Table:
    for name in path:
        file = section(table_in(file), name)
    return table_in(file)


def declare(file: Table, reader: Reader, inherited: dict[str, list[str]], bordered: set[str], exact: bool) -> None:
    """Declare the file's new names. `inherited` has the base's names, and `bordered` those in new borders."""
    names = reader.names
    for path, kind in DECLARING.items():
        new = []
        for written, entry in written_section(file, *path).items():
            if names.has(kind, written) or not written.strip():  # A blank name is reported when the key is read.
                continue
            keys = {key_form(name) for name in table_in(entry)}
            insists = exact or "like" in keys or str(section(table_in(entry), "new")).lower() in ("true", "yes")
            insists = insists or kind == "flag"  # One flag of a family may have a value of its own.
            looks_new = bool(keys & _SIGNS_OF_NEW.get(kind, set())) or (kind == "territory" and written in bordered)
            meant = [] if insists else names.matches([kind], written)
            # A new Yakut may stand beside Yakut S.S.R.
            if meant and not (looks_new and meant == names.shortened([kind], written)):
                continue
            if kind in limits.DECLARED:
                reader.spend(limits.DECLARED[kind], 1, position_of(written))
            if not insists and kind in _SIGNS_OF_NEW and inherited.get(kind):
                _report_slip(Text(written, position_of(written)), kind, looks_new, reader)
            if kind in _GROUP_OF and names.has(_GROUP_OF[kind], written):
                message = f"'{written}' is a {_GROUP_OF[kind]} already"
                reader.wrong(position_of(written), message, f"give the {kind} another name", "name-clash")
            if not exact:
                _report_unusable(written, kind, reader)
            new.append(written)
        for written in new:
            names.declare(kind, written)
    for box in boxes_written(file):
        names.declare("game option", as_declared(box, names))
    sides = [side for entry in written_section(file, "players").values() for side in _sides(entry)]
    for side in sides:
        if exact or not names.matches(["side"], side):
            names.declare("side", side)


def declare_hex_numbers(territories: Table, reader: Reader) -> None:
    """A hex called "Denver 1423" also answers to its number."""
    for name in territories:
        if (number := re.search(r"\b[0-9]{4}\b", name)) and not reader.names.exactly(["territory"], number[0]):
            reader.names.alias("territory", number[0], name)


def _sides(player: Node) -> list[Text]:
    return [side for side in items_of(section(table_in(player), "side")) if isinstance(side, Text) and side.strip()]


def _report_unusable(written: str, kind: str, reader: Reader) -> None:
    if kind == "player" and written == NOBODY:
        message, hint = f"the engine reads '{NOBODY}' as no player", "call this one Neutrals, or leave its land unowned"
        reader.wrong(position_of(written), message, hint, "name-clash")
    elif is_reserved(kind, written):
        message = f"the engine reads '{written}' as a word of its own, and not as a {kind}"
        reader.wrong(position_of(written), message, f"give the {kind} another name", "name-clash")
    elif kind != "game option" and re.search("^ |  | $", written):
        # TripleA 1.9 trims a name where it is declared, but not everywhere that it is used.
        reader.wrong(position_of(written), f"'{written}' has a stray space", "take it out")


def _report_slip(written: Text, kind: str, looks_new: bool, reader: Reader) -> None:
    # The search is slow, and whoever adds hundreds of things is not misspelling the base's.
    searches = reader.memo["slip searches"] = reader.memo.get("slip searches", 0) + 1
    known = reader.names.spellings(kind) if searches <= _MOST_SEARCHES else ()
    close = near_matches(written, known, 0.85 if looks_new else 0.7)
    if looks_new:
        close = [name for name in close if re.findall(r"\d+", name) == re.findall(r"\d+", written)]
    if close or not looks_new:
        hint = f"did you mean {close[0]}? If it is a new {kind}" if close else f"if it is a new {kind}"
        reader.wrong(written, f"no {kind} '{written}'", f"{hint}, add `new: true` to it", "unknown-name")


def declare_other_names(file: Table, reader: Reader) -> None:
    names = reader.names
    for other, meant in written_section(file, "names").items():
        if not isinstance(meant, Text) or meant.blank:
            continue
        found = [pair for kind in _KINDS_WITH_OTHER_NAMES if (pair := names.exactly([kind], meant))]
        found = [pair for pair in found if pair[1] == meant] or found
        if not found and (ref := names.resolve(_KINDS_WITH_OTHER_NAMES, meant, reader.findings)):
            found = [(ref.kind, ref)]
        for kind, name in found:
            if names.has(kind, other) and other != name:
                message = f"'{other}' is a {kind} already, so it cannot also mean {name}"
                reader.wrong(position_of(other), message, "choose another name", "name-clash")
            else:
                names.alias(kind, other, name)
