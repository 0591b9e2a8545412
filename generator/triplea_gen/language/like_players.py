"""A player that is `like` another starts as a copy of it, and stands beside it in lists of players."""

from triplea_gen.language.copies import copy_models
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, table_in

_OWN = ("called", "capital", "money", "resources", "in_hand", "absorbs", "part_of", "covers", "like", "new")


def copy_players(reader: Reader) -> None:
    for name, model in copy_models(table_in(reader.tree, "players"), _OWN, reader):
        _stand_beside(reader.tree, Ref.to("player", name, model.at), model)


def _stand_beside(tree: Table, player: Ref, model: Ref) -> None:
    lists = [(table_in(tree, "teams"), team) for team in table_in(tree, "teams")]
    lists += [(table_in(unit), "bought_by") for unit in table_in(tree, "units").values()]
    lists += [(table_in(support), "for") for support in table_in(tree, "supports").values()]
    for table, key in lists:
        if _names(table.get(key), model):
            table[key] = Items([*items_of(table[key]), player], table[key].at)
    research = table_in(tree, "research")
    if model in research:
        research.setdefault(player, research[model])
    looks = table_in(
        table_in(tree.setdefault(Text("art", model.at), Table(at=model.at))).setdefault("players", Table())
    )
    looks.setdefault(player, looks.get(model, Text(model, model.at)))


def _names(node: Node | None, player: str) -> bool:
    return any(isinstance(item, Ref) and item.kind == "player" and item == player for item in items_of(node))
