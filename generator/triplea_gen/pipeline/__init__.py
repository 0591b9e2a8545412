"""From a path to a checked game, whether it is written as a variant or as XML."""

from collections.abc import Sequence
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.engines import ENGINES, Engine
from triplea_gen.pipeline.game_files import find_game_file, open_checked, open_unchecked
from triplea_gen.pipeline.paths import find_variants, one_variant
from triplea_gen.pipeline.variants import check_compiled, compile_trees, compile_variant, crashes_by_code, merge_variant

__all__ = [
    "check_compiled",
    "compile_trees",
    "compile_variant",
    "crashes_by_code",
    "find_game_file",
    "find_variants",
    "merge_variant",
    "one_variant",
    "open_game",
    "open_unchecked",
]


def open_game(argument: str | Path, engines: Sequence[Engine] = ENGINES) -> CompiledGame:
    """One game: a variant, a shipped variant's name, a game XML, or installed:<map>/<game>.

    A game XML is read for the oldest of `engines` that it suits.
    """
    name = str(argument)
    if name.startswith("installed:") or name.lower().endswith(".xml"):
        if not name.startswith("installed:") and not Path(name).is_file():
            raise UsageError(f"there is no file {name}. Check the path.")
        return open_checked(find_game_file(name), engines)
    return compile_variant(one_variant(name))
