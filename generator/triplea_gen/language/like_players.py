"""A player that is `like` another starts as a copy of it, and stands beside it in lists of players."""

from triplea_gen.diagnostics import limits
from triplea_gen.language.merge import merge
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, size_of, table_in

_OWN = ("called", "capital", "money", "resources", "in_hand", "absorbs", "part_of", "covers", "like", "new")


def copy_players(reader: Reader) -> None:
    players = table_in(reader.tree, "players")
    done: set[str] = set()

    def complete(name: str, within: list[str]) -> None:
        model = table_in(players, name).get("like")
        if name in done or not isinstance(model, Ref):
            return
        done.add(name)
        if model in within or model == name:
            reader.wrong(
                model, f"{name} is like {model}, which is like {name} in turn", "describe one of them", "cycle"
            )
            table_in(players, name).pop("like")
            return
        complete(model, [*within, name])
        shared = Table((key, value) for key, value in table_in(players, model).items() if key not in _OWN)
        reader.spend(limits.VALUES, size_of(shared), model.at)
        players[name] = merge(shared, players[name])
        _stand_beside(reader.tree, Ref.to("player", name, model.at), model)

    for name in list(players):
        complete(name, [])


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
