"""An author's variables as regions, teams, unit groups and lists."""

from typing import NamedTuple

from triplea_gen.formats.xmlread.authored import Authored
from triplea_gen.game.model import Game
from triplea_gen.importer.stock import Plain, one_or_list
from triplea_gen.language.selectors import BUILT_IN
from triplea_gen.language.tree.nodes import Text

_SECTIONS = {"players": "teams", "territories": "regions", "units": "unit_groups", "list": "lists"}
# The keys of the plain language that take a set wherever they take a list of names.
_TAKE_SETS = frozenset(
    [
        "who",
        "for",
        "from",
        "to",
        "of",
        "in",
        "controls",
        "territories",
        "units",
        "at_war_with",
        "allies_of",
        "enemies_of",
        "accepted_by",
        "open_to",
    ]
)


class NamedSet(NamedTuple):
    kind: str  # The key that names it in `for_each`.
    name: Text
    members: list[str]


class Sets:
    def __init__(self, game: Game, authored: Authored) -> None:
        self._authored = authored
        self._names = {
            "players": {each.name for each in game.players},
            "territories": {each.name for each in game.territories},
            "units": {each.name for each in game.units},
        }
        taken = {each.alliance for each in game.alliances}.union(*self._names.values(), *BUILT_IN.values())
        self.of: dict[str, NamedSet] = {}
        for name, variable in authored.variables.items():
            members = variable.values
            kinds = [kind for kind, names in self._names.items() if names.issuperset(members)]
            kind = kinds[0] if kinds and 0 < len(members) == len(set(members)) else "list"
            spelling = f"{name} set" if name in taken or not name.strip() else name
            self.of[name] = NamedSet(kind, Text(spelling, variable.at), members)

    def sections(self) -> dict[str, Plain]:
        sections: dict[str, Plain] = {}
        for name, variable in self._authored.variables.items():
            own, members = self.of[name], []
            for element in variable.elements:
                nested = self.of.get(element.name[1:-1]) if element.name not in own.members else None
                is_alike = nested and nested is not own and nested.kind == own.kind != "list"
                words = [element.name] if nested is None else [nested.name] if is_alike else nested.members
                members += [Text(word, element.at) for word in words]
            sections.setdefault(_SECTIONS[own.kind], {})[own.name] = members
        return sections

    def named_in(self, value: object, key: str = "", is_raw: bool = False) -> object:
        """The same, with a set's name wherever the author used its variable."""
        if isinstance(value, dict):
            is_raw = is_raw or key in ("options", "attachments", "triggers")
            return {name: self.named_in(inner, name, is_raw) for name, inner in value.items()}
        if isinstance(value, Text):
            return self._raw(value) if is_raw and value.at in self._authored.uses else value
        if not isinstance(value, list):
            return value
        if not is_raw and key in _TAKE_SETS and value and all(isinstance(item, Text) for item in value):
            covered = self._covered(value)
            return one_or_list(covered) if covered != value else value
        return [self.named_in(item, key, is_raw) for item in value]

    def _used(self, names: list[Text]) -> list[NamedSet]:
        variables = dict.fromkeys(each for name in names for each in self._authored.uses.get(name.at, ()))
        return [self.of[each] for each in variables if each in self.of and self.of[each].kind != "list"]

    def _covered(self, names: list[Text]) -> list[Text]:
        sets = sorted(self._used(names), key=lambda each: -len(each.members))
        covered, start = [], 0
        while start < len(names):
            found = next((each for each in sets if names[start : start + len(each.members)] == each.members), None)
            covered.append(Text(found.name, names[start].at) if found else names[start])
            start += len(found.members) if found else 1
        return covered

    def _raw(self, text: Text) -> object:
        """An engine option that ends in names of one kind can list them by their sets."""
        fields = [Text(field, text.at) for field in text.split(":")]
        for kind in dict.fromkeys(each.kind for each in self._used([text])):
            start = max((place + 1 for place, each in enumerate(fields) if each not in self._names[kind]), default=0)
            names = fields[start:]
            if len(set(names)) == len(names) and (covered := self._covered(names)) != names:
                return ({"count": ":".join(fields[:start])} if start else {}) | {kind: one_or_list(covered)}
        return text
