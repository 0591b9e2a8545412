"""How large a board may be. Each limit is well above any published map."""

MAX_SIDE = 20_000
MAX_PIXELS = 200_000_000
MAX_HEXES = 10_000
MAX_POINTS = 200_000
MAX_CORNERS = 10_000  # Of one outline.
MAX_TERRITORIES = 10_000
MAX_REGIONS = 20_000  # Of a picture. Smaller ones are taken for flaws in its lines.
MAX_FILE_BYTES = 200 << 20
MAX_AUTOMATIC = 4_000
MAX_LINKS = 20_000
