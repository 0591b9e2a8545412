"""Condition and objective attachments in the condition language.

These are proposals: each is lowered again, and stands only if that gives the attachment back.
"""

import re

from triplea_gen.compiler.rules import KEPT_OBJECTIVE
from triplea_gen.game.loaded.survivors import AttachmentKey, named_attachments
from triplea_gen.importer.stock import Plain, Stock, StockOptions, one_or_list, without_empty
from triplea_gen.language.logic import ANY_RELATIONSHIP
from triplea_gen.language.meaning import KEPT_CONDITION
from triplea_gen.language.tree.nodes import Text

_STANCES = {"direct": None, "allied": "allies_of", "enemy": "enemies_of"}
_KINDS_OF_RELATIONSHIP = {word: f"any {kind}" for kind, word in ANY_RELATIONSHIP.items()}


class Unsayable(Exception):
    """The plain language has no words for this attachment."""


def relationship_words(name: Text) -> str:
    return _KINDS_OF_RELATIONSHIP.get(name, name)


class Conditions:
    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self._plain_names: set[str] = set()

    def named(self) -> Plain:
        stock = self.stock
        keys = [key for key in stock.free("RulesAttachment", KEPT_CONDITION) if stock.times_defined[key.name] == 1]
        self._plain_names = {key.name for key in keys}
        conditions = {key: condition for key in keys if (condition := self._condition(key))}
        self._plain_names = {key.name for key in conditions}
        for key in conditions:  # Again, where it names one that has turned out to be raw.
            if not self._plain_names.issuperset(named_attachments(stock.attachments[key])):
                conditions[key] = self._condition(key)
        stock.taken.update(conditions)
        return {Text(key.name, stock.attachments[key].at): condition for key, condition in conditions.items()}

    def _condition(self, key: AttachmentKey) -> Plain:
        """Empty where there are no words for it."""
        try:
            condition, per = self._read(key.holder, None, self.stock.options(key))
        except Unsayable:
            return {}
        return {} if per or not condition.keys() - {"who"} else condition

    def objectives(self) -> Plain:
        """Every objective stands here, so that `remove` finds it, even where its condition must stay raw."""
        stock = self.stock
        by_player: Plain = {}
        for key in stock.free("RulesAttachment", KEPT_OBJECTIVE, even_raw=True):
            options = stock.options(key)
            entry: Plain = {"pays": options.take_number("objectiveValue") or 0}
            entry |= without_empty({"times": options.take_number("uses", least=0)})
            raw = without_empty({"options": options.rest()})
            try:
                condition, per = self._read(key.holder, key.holder, options)
                plain = without_empty({"per": per, "when": condition if condition.keys() - {"who"} else None})
            except Unsayable:
                plain = raw
            entry |= raw if key in stock.not_plain else plain
            if "options" in entry:
                stock.taken_raw.add(key)
            by_player.setdefault(Text(key.holder, options.at), {})[Text(key.name, options.at)] = entry
            stock.taken.add(key)
        return by_player

    def combination(self, options: StockOptions) -> Plain:
        """What `conditions` and `conditionType` say together."""
        names = [name for line in options.take_lines("conditions") for name in line]
        how = str(options.take("conditionType") or "AND").upper()
        if not names:
            return {}
        word = "is" if all(name in self._plain_names for name in names) else "raw"
        if how == "AND":
            return {word: one_or_list(names)}
        parts = [{"is" if name in self._plain_names else "raw": name} for name in names]
        if how == "OR":
            return {"any": parts}
        least, _, most = how.partition("-")
        if not least.isdecimal():
            raise Unsayable
        return {"count": ({"at_least": least, "at_most": most} if most else {"exactly": least}) | {"of": parts}}

    def _read(self, holder: str, usual_who: str | None, options: StockOptions) -> tuple[Plain, Plain | None]:
        """The condition, and the part of it that counts "each" territory."""
        players = options.take_names("players", self.stock.players) or [Text(holder, options.at)]
        condition, per = self.combination(options), None
        own: list[Plain] = [self._wars(options), self._technologies(options), _rounds(options)]
        own += [self._relationship(line) for line in options.take_lines("relationship")]
        own += [self._battle(line) for line in options.take_lines("battle")]
        own += [{"option": name} for name in [options.take("gameProperty")] if name]
        for stance, bloc in _STANCES.items():
            who = {bloc: one_or_list(players)} if bloc else one_or_list(players)
            for clause, each in (self._ownership(options, stance), self._presence(options, stance)):
                if clause and each:
                    per = clause if who == usual_who else {"who": who} | clause
                elif clause:
                    own.append({"who": who} | clause)
        inverted = options.take_flag("invert")
        options.take("switch", ["true"])
        if options.left or (per and inverted):
            raise Unsayable
        condition = _joined(condition, [{"who": holder} | clause for clause in own if clause], holder)
        who = condition.pop("who")
        if inverted and not condition:
            raise Unsayable
        if usual_who is None and _first_player(who) != holder:  # A named condition is attached to its `who`.
            who, condition = holder, {"not" if inverted else "all": {"who": who} | condition}
        elif inverted:
            condition = {"not": condition}
        return ({} if who == usual_who else {"who": who}) | condition, per

    def _places(self, options: StockOptions, name: str) -> tuple[int | None, list[Text]]:
        """How many territories are asked for, None standing for "each", and which."""
        lines = options.take_lines(name)
        if not lines:
            return 0, []
        count, *places = lines[0]
        if places == ["map"]:
            places = [Text(each, count.at) for each in self.stock.territories]
        if not places or not all(place in self.stock.territories for place in places):
            raise Unsayable
        if count != "each" and not (count.isdecimal() and 0 < int(count) <= len(places)):
            raise Unsayable
        return None if count == "each" else int(count), places

    def _ownership(self, options: StockOptions, stance: str) -> tuple[Plain, bool]:
        count, places = self._places(options, f"{stance}OwnershipTerritories")
        if not places:
            return {}, False
        every = count in (None, len(places))
        return {"controls": one_or_list(places) if every else {"at_least": count, "of": places}}, count is None

    def _presence(self, options: StockOptions, stance: str) -> tuple[Plain, bool]:
        count, places = self._places(options, f"{stance}PresenceTerritories")
        if not places:
            return {}, False
        lines = options.take_lines("unitPresence")
        if len(lines) > 1 or count not in (None, 1, len(places)):
            raise Unsayable
        least, *units = lines[0] if lines else ["1"]
        counted = None if len(places) == 1 or (count, least) == (1, "1") else "in one" if count == 1 else "in each"
        clause = {
            "at_least": None if least == "1" else least,
            "of": None if units == ["ANY"] else one_or_list(units),
            "in": None if len(places) == len(self.stock.territories) else one_or_list(places),
            "counted": counted,
        }
        return {"has_units": without_empty(clause)}, count is None

    def _wars(self, options: StockOptions) -> Plain:
        count, enemies = _counted(options, "atWarPlayers")
        clause = {"at_war_with": one_or_list(enemies)}
        if count > 1:
            raise Unsayable
        return {} if not enemies else clause if count else {"not": clause}

    def _technologies(self, options: StockOptions) -> Plain:
        count, technologies = _counted(options, "techs")
        if technologies and (count, len(technologies)) != (1, 1):
            raise Unsayable
        return {"has_tech": technologies[0]} if technologies else {}

    def _relationship(self, fields: list[Text]) -> Plain:
        if len(fields) != 3:
            raise Unsayable
        first, second, kind = fields
        if kind == "anyAllied":
            return {"who": first, "allied_with": second}
        return {"who": first, "relationship": {"with": second, "is": relationship_words(kind)}}

    def _battle(self, fields: list[Text]) -> Plain:
        if fields[2:4] != ["any", "currentRound"] or fields[0] not in self.stock.players:
            raise Unsayable
        against = None if fields[1] == "any" else fields[1]
        return {"who": fields[0], "attacked": without_empty({"in": one_or_list(fields[4:]), "against": against})}


def _counted(options: StockOptions, name: str) -> tuple[int, list[Text]]:
    fields = next(iter(options.take_lines(name)), [])
    return (int(fields[0]), fields[1:]) if fields and fields[0].isdecimal() else (0, fields)


def _rounds(options: StockOptions) -> Plain:
    spans = next(iter(options.take_lines("rounds")), [])
    if len(spans) == 1 and re.fullmatch(r"[0-9]+-\+", spans[0]):
        return {"round": {"at_least": spans[0].removesuffix("-+")}}
    if not all(re.fullmatch(r"[0-9]{1,6}(-[0-9]{1,6})?", span) for span in spans):
        raise Unsayable
    return {"round": one_or_list(span.replace("-", " to ") for span in spans)} if spans else {}


def _first_player(who: object) -> object:
    players = next(iter(who.values())) if isinstance(who, dict) else who
    return players[0] if isinstance(players, list) else players


def _joined(combination: Plain, clauses: list[Plain], holder: str) -> Plain:
    """Clauses side by side where they are about the same players and use different keys, or else under `all`."""
    about = [clause["who"] for clause in clauses if clause.keys() - {"who", "round", "option"}]
    joined: Plain = {"who": about[0] if about and all(who == about[0] for who in about) else holder} | combination
    apart: list[Plain] = []
    for clause in clauses:
        (key,) = clause.keys() - {"who"}
        is_about_them = clause["who"] == joined["who"] or key in ("round", "option")
        if is_about_them and key not in joined and not apart:
            joined[key] = clause[key]
        else:
            apart.append({key: clause[key]} if is_about_them else clause)
    return joined | without_empty({"all": apart})
