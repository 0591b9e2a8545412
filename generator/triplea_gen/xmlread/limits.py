"""How much a game file may hold. Each limit is many times what the largest published game needs."""

MAX_BYTES = 64 * 2**20
MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 100
MAX_EXPANDED_ITEMS = 1_000_000  # Attachments, options and variable elements, after `foreach`.
MAX_EXPANDED_CHARACTERS = 128 * 2**20


class PastLimit(Exception):
    """Raised with the limit that was passed, in words."""
