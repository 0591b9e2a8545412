"""What an heir takes over from the player that it absorbs, where both have something under the same key."""

from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game import vocabulary
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, position_of, table_in
from triplea_gen.language.unit_lines import Line

_BY_LABEL = (("objectives",), ("victory", "tokens"), ("victory", "points"), ("victory", "wins"))
_RAW = (("attachments", "players"), ("victory", "triggers"))
_WORK_UNDER_ANY_NAME = ("objectiveAtt", "triggerAtt", "userActionAtt", "politicalActionAtt")


def pool_holdings(kept: Table, gone: Table, absorbed: Ref) -> None:
    """Money, resources, units in hand and starting technology."""
    _add(kept, gone, "money", absorbed)
    if isinstance(resources := gone.get("resources"), Table):
        pooled = kept[Text("resources", absorbed.at)] = Table(table_in(kept, "resources").items(), resources.at)
        for name in resources:
            _add(pooled, resources, name, absorbed)
    if isinstance(hand := gone.get("in_hand"), Line):
        kept[Text("in_hand", absorbed.at)] = Line([*items_of(kept.get("in_hand")), *hand], hand.at)
    for name, value in table_in(gone, "options").items():
        if vocabulary.option_spec("TechAttachment", name) and "true" in items_of(value):
            options = Table([*table_in(kept, "options").items(), (name, value)], value.at)
            kept[Text("options", absorbed.at)] = options


def _add(kept: Table, gone: Table, key: str, absorbed: Ref) -> None:
    if key in gone:
        total = sum(int(str(amounts[key]) or 0) for amounts in (gone, kept) if key in amounts)
        kept[next(name for name in gone if name == key)] = Text(str(total), absorbed.at)


def keep_namesakes(tree: Table, heir: Ref, absorbed: Ref, reader: Reader) -> None:
    """Where both have an entry of one label, the absorbed player's is given another, so that both count."""
    for path in (*_BY_LABEL, *_RAW):
        section = table_in(tree, *path)
        theirs, own = table_in(section, absorbed), table_in(section, heir)
        for label in [label for label in theirs if label in own]:
            is_name = path in _RAW or label.startswith("objectiveAttachment")
            if path in _RAW and not label.startswith(_WORK_UNDER_ANY_NAME):
                if label.startswith("conditionAtt"):
                    del theirs[label]  # The engine finds just one condition of a name. Two must not be blended.
                continue
            new = Text(f"{label}_{absorbed}" if is_name else f"{label} of {absorbed}", position_of(label))
            theirs[new] = theirs.pop(label)
            if path[-1] == "tokens" and _asks_for_token(tree, label):
                message = f"both players have a token '{label}', so `has_token` now means only that of {heir}"
                hint = f"write '{new}' where the other is meant"
                reader.findings.add(absorbed.at, "name-clash", Impact.SUSPECT, message, hint)
    charts = table_in(tree, "research")
    for label, chart in table_in(charts, absorbed).items():
        if isinstance(own_chart := table_in(charts, heir).get(label), Items):
            more = [each for each in items_of(chart) if each not in own_chart]
            table_in(charts, heir)[label] = Items([*own_chart, *more], own_chart.at)


def keep_relationships(tree: Table, heir: Ref, absorbed: Ref) -> None:
    """Where both have a relationship with a third player, the heir's stands, whichever way round each is written."""
    start = table_in(tree, "relationships", "start")
    for other in [*table_in(start, heir), *(name for name in start if heir in table_in(start, name))]:
        table_in(start, absorbed).pop(other, None)
        table_in(start, other).pop(absorbed, None)


def _asks_for_token(node: Node, label: str) -> bool:
    if isinstance(node, Table) and label in items_of(node.get("has_token")):
        return True
    inner = node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ()
    return any(_asks_for_token(each, label) for each in inner)
