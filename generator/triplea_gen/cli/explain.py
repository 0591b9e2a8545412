from pathlib import Path
from typing import Annotated

import typer


def command(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A variant's folder or file, or a shipped variant.")],
    keys: Annotated[
        list[str] | None, typer.Argument(metavar="[KEY]...", help="Show only what stands under these keys.")
    ] = None,
    cost: Annotated[bool, typer.Option("--cost", help="Show what each rule costs the engine instead.")] = False,
) -> None:
    """Print a variant after inheritance, with the file and line that each value came from.

    Example: triplea-gen explain my-variant setup British
    """
    from triplea_gen.diagnostics.findings import Findings, UsageError
    from triplea_gen.diagnostics.suggest import choice_hint
    from triplea_gen.language.explain import as_written, explained
    from triplea_gen.language.merge import find_entry
    from triplea_gen.language.tree.nodes import Table, table_in
    from triplea_gen.pipeline import compile_variant, merge_variant, one_variant
    from triplea_gen.system.data import VARIANTS

    def short(file: str) -> str:
        home = next((folder for folder in (VARIANTS, Path.cwd()) if Path(file).is_relative_to(folder)), None)
        return Path(file).relative_to(home).as_posix() if home else file

    if cost:
        from triplea_gen.commands.rule_costs import cost_table

        print("\n".join(cost_table(compile_variant(one_variant(path)), keys or (), short)))
        return
    findings = Findings()
    reader = merge_variant(one_variant(path), findings)[0].reader
    findings.stop_on_errors()
    shown = inner = as_written(reader.tree)
    for depth, key in enumerate(keys or ()):
        found = find_entry(key, list(inner), reader.names)
        if found is None:
            hint = choice_hint(key, list(inner)) if inner else "leave that key off"
            raise UsageError(f"there is no '{key}' under {' '.join(['the variant', *(keys or [])[:depth]])}; {hint}")
        shown, inner = Table([(found, inner[found])]), table_in(inner[found])
    print("\n".join(explained(shown, short)))
