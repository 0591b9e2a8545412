"""Write a breach as a rule test."""

import re
from collections.abc import Iterator
from itertools import groupby

from triplea_gen.commands.playtest.cutting import Lapse
from triplea_gen.commands.playtest.deeds import PREPARATIONS
from triplea_gen.commands.ruletests.helpers import THROWS
from triplea_gen.importer.yaml_text import yaml_text
from triplea_gen.language.tree.nodes import Table, from_plain

FOLDER = "breaches"


def file_name(label: str, seed: int) -> str:
    words = re.sub(r"[^a-z0-9]+", "-", label.lower())[:60].strip("-") or "breach"
    return f"{FOLDER}/{words}-seed-{seed}.yaml"


def rule_test(lapse: Lapse, seed: int, engine: str) -> str:
    """It fails while the hole is open. Deeds stand under `try`, so that it passes once the engine refuses them."""
    broken = lapse.broken
    stages = list(_stages(lapse))
    if broken.label != THROWS:
        stages.insert(sum(done.when.is_set_up for done in lapse.deeds), {"watch": broken.label})
    elif not any("try" in stage for stage in stages):
        stages.append({"expect": {"round": {"at_least": lapse.when.round}}})
    test = from_plain({f"{broken.label} (seed {seed})": stages})
    assert isinstance(test, Table)
    remarks = [f"Found by a playtest on TripleA {engine}.", f"Expected: {broken.expected}", f"Found: {broken.found}"]
    printable = ("".join(letter if letter.isprintable() else " " for letter in remark[:300]) for remark in remarks)
    return "".join(f"# {remark}\n" for remark in printable) + yaml_text(test)


def _stages(lapse: Lapse) -> Iterator[dict[str, object]]:
    for when, group in groupby(lapse.deeds, lambda done: done.when):
        deeds = [done.deed for done in group]
        preparations = [deed for deed in deeds if isinstance(deed, PREPARATIONS)]
        attempts = [deed.written() for deed in deeds if not isinstance(deed, PREPARATIONS)]
        if preparations:
            prepared = {key: value for deed in preparations for key, value in deed.written().items()}
            yield prepared if when.is_set_up else {"play": {"round": when.round, "before": when.step}, **prepared}
        if attempts:
            yield {
                "who": when.player,
                "play": {"round": when.round, "into": when.step},
                "try": attempts if len(attempts) > 1 else attempts[0],
            }
    if not lapse.when.is_set_up:
        yield {"play": {"round": lapse.when.round, "after": lapse.when.step}}
