"""What TripleA's windows make of a finished game: the words of a roll, the order of buttons, and the seats on offer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.game.compiled import Entry
from triplea_gen.game.model import Attachment
from triplea_gen.game.values import MONEY
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.nouns import so_many, spoken, sum_in

_ACTION = "userActionAttachment_"
_SAFE_WORD = re.compile(r"(?:[^\W_]|[,'-])+")  # The engine reads a called trigger's name as a regular expression.
_MOST_UNSEEN = 40
_LONGEST_WORDS = 160
_NAMING_ATTACHMENTS = ("conditions", "trigger", "activateTrigger", "playerAttachmentName")


def without_number(action: str) -> str:
    """An action's attachment name, as it is before `_order_buttons`."""
    return re.sub(f"^{_ACTION}[0-9]+_", _ACTION, action)


def fit_to_client(compiled: CompiledVariant) -> None:
    _name_rolls(compiled)
    _order_buttons(compiled)
    _hide_idle_seats(compiled)
    art = compiled.art
    art.orders = dict(compiled.rulebook.orders)
    art.unit_like |= {order: art.unit_like.get(unit, unit) for order, unit in art.orders.items()}


def _name_rolls(compiled: CompiledVariant) -> None:
    """A dialog shows its trigger's name with spaces for underscores, so trailing ones tell twins apart unseen."""
    triggers = {each.name: each for each in compiled.game.attachments if each.kind == "TriggerAttachment"}
    twins: Counter[str] = Counter()
    renamed: dict[str, str] = {}
    for entry in compiled.rulebook.entries:
        for trigger in (triggers[name] for name in entry.helpers if name in triggers):
            if trigger.value("chance"):
                words = _roll_in_words(compiled, entry, trigger)
                name = f"triggerAttachment_{'_'.join(_SAFE_WORD.findall(words))}"
                number, unseen = divmod(twins[name], _MOST_UNSEEN)
                twins[name] += 1
                name += (f",_roll_{number + 1}" if number else "") + "_" * unseen
                if name not in triggers:
                    renamed[trigger.name] = name
        entry.helpers = [renamed.get(name, name) for name in entry.helpers]
    if renamed:
        _rename_triggers(triggers, compiled.game.attachments, renamed)


def _rename_triggers(triggers: Mapping[str, Attachment], every: list[Attachment], renamed: Mapping[str, str]) -> None:
    for old, new in renamed.items():
        triggers[old].name = new
    for line in (line for each in every for line in each.options if line.name == "activateTrigger"):
        called, colon, how = line.value.partition(":")
        line.value = renamed.get(called, called) + colon + how


def _roll_in_words(compiled: CompiledVariant, entry: Entry, trigger: Attachment) -> str:
    """Such as "Cloning - 1 rebel in Tibet for UN for Japan"."""
    prizes = ", ".join(_prizes(trigger, compiled.rulebook.currency))[:_LONGEST_WORDS]
    if not prizes:
        return entry.label
    players = (trigger.value("players") or trigger.attach_to).split(":")
    return f"{entry.label} - {prizes} for {', '.join(map(spoken, players))}"


def _prizes(trigger: Attachment, currency: str) -> Iterator[str]:
    for line in trigger.options:
        place, _, unit = line.value.rpartition(":")
        if line.name in ("placement", "purchase") and unit != MARKER:
            yield so_many(int(line.count or 1), unit) + (f" in {place}" if place else "")
        elif line.name == "tech":
            yield spoken(line.value)
        elif line.name == "resourceCount" and int(line.value) > 0:
            resource = trigger.value("resource") or MONEY
            yield sum_in(int(line.value), currency if resource == MONEY else resource)


def _order_buttons(compiled: CompiledVariant) -> None:
    """The engine sorts buttons by attachment name, as text. Where that is not the order written, names get numbers."""
    entries = [entry for entry in compiled.rulebook.entries if entry.section == "actions"]
    ours = {action for entry in entries for action in entry.actions}
    buttons: dict[str, list[Attachment]] = defaultdict(list)
    for each in compiled.game.attachments:
        if each.kind == "UserActionAttachment" and (each.attach_to, each.name) in ours:
            buttons[each.attach_to].append(each)
    rank = {action: index for index, action in enumerate(action for entry in entries for action in entry.actions)}
    named_by_maker = _actions_named_by_maker(compiled) if buttons else set()
    renamed: dict[tuple[str, str], str] = {}
    for player, own in buttons.items():
        own.sort(key=lambda each: rank[each.attach_to, each.name])
        names = [each.name for each in own]
        if names != sorted(names) and named_by_maker.isdisjoint(names):
            for number, each in enumerate(own, 1):
                numbered = f"{_ACTION}{number:0{len(str(len(own)))}}_{each.name.removeprefix(_ACTION)}"
                renamed[player, each.name] = numbered
                each.name = numbered
    for entry in entries:
        entry.actions = [(player, renamed.get((player, name), name)) for player, name in entry.actions]


def _actions_named_by_maker(compiled: CompiledVariant) -> set[str]:
    lines = (line for each in compiled.game.attachments for line in each.options if line.name in _NAMING_ATTACHMENTS)
    named = {name for line in lines if _ACTION in line.text for name in line.text.split(":")}
    for label, instances in compiled.scope.variant.actions.items():
        named |= {str(each.record.name or label) for each in instances}
    return named


def _hide_idle_seats(compiled: CompiledVariant) -> None:
    """Nobody need be seated for a player that is no power, has no step, and is asked to agree to nothing."""
    game, scope = compiled.game, compiled.scope
    busy = {step.player for step in game.steps}
    actions = (each for each in game.attachments if each.kind in ("UserActionAttachment", "PoliticalActionAttachment"))
    busy.update(name for each in actions for name in (each.value("actionAccept") or "").split(":"))
    idle = {
        str(name)
        for name, player in scope.variant.players.items()
        if player.optional and name not in busy and not scope.merged.is_exact(name.at)
        if not player.given.keys() & {"hidden", "played_by", "can_be_disabled"}
    }
    for seat in game.players:
        if seat.name in idle:
            seat.hidden, seat.default_type = True, "AI"
