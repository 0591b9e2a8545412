"""Find what an engine would refuse, crash on or ignore in a game, whether it was written as XML or as YAML."""

from triplea_gen.checks.run import check_for_engines, check_game
from triplea_gen.checks.silence import unsilenced

__all__ = ["check_for_engines", "check_game", "unsilenced"]
