"""What differs between two games by meaning, in a player's words."""

from triplea_gen.describe.compare.difference import Difference
from triplea_gen.describe.compare.formats import as_json, as_markdown, as_text
from triplea_gen.describe.compare.games import compare_games
from triplea_gen.describe.compare.shipped import compare

__all__ = ["Difference", "as_json", "as_markdown", "as_text", "compare", "compare_games"]
