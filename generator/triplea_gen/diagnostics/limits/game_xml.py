"""How much a game file may hold. Each limit is well above what the largest published game needs."""

MAX_BYTES = 32 * 2**20
MAX_ELEMENTS = 400_000
MAX_ATTRIBUTES = 1_500_000
MAX_DEPTH = 100
MAX_EXPANDED_ITEMS = 400_000  # Attachments, options and variable elements, after `foreach`.
MAX_EXPANDED_CHARACTERS = 32 * 2**20
MAX_LISTED = 2_000_000  # Colon-separated items in all options.


class PastLimit(Exception):
    """Raised with the limit that was passed, in words."""
