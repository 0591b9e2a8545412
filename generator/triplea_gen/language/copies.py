"""An entry that is `like` another starts as a copy of it."""

from collections.abc import Collection, Iterator

from triplea_gen.diagnostics import limits
from triplea_gen.language.merge import merge
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.nodes import Table, size_of, table_in


def copy_models(entries: Table, own_keys: Collection[str], reader: Reader) -> list[tuple[str, Ref]]:
    """Give each entry its model's keys, but for `own_keys`. Returns the copies and their models, models first."""
    done: set[str] = set()

    def complete(name: str, within: list[str]) -> Iterator[tuple[str, Ref]]:
        model = table_in(entries, name).get("like")
        if name in done or not isinstance(model, Ref):
            return
        done.add(name)
        if model in within or model == name:
            message = f"{name} is like {model}, which is like {name} in turn"
            reader.wrong(model, message, "describe one of them", "cycle")
            table_in(entries, name).pop("like")
            return
        yield from complete(model, [*within, name])
        shared = Table((key, value) for key, value in table_in(entries, model).items() if key not in own_keys)
        reader.spend(limits.VALUES, size_of(shared), model.at)
        entries[name] = merge(shared, entries[name])
        yield name, model

    return [pair for name in list(entries) for pair in complete(name, [])]
