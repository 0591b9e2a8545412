"""How much art a map may need, and how large the pictures that somebody else made may be."""

MAX_PLAYERS = 250
MAX_KINDS = 3_000
MAX_COUNTERS = 100_000

MAX_PICTURE_PIXELS = 25_000_000
MAX_COUNTER_SIDE = 256
MAX_ART_BYTES = 400 << 20  # From one folder or zip.
