"""How large a map folder, zip or download may be."""

MAX_FILES = 200_000
MAX_FILE_BYTES = 128 << 20
MAX_UNPACKED_BYTES = 2 << 30
# Pictures barely shrink and XML shrinks about thirty times; only a zip bomb shrinks more over its whole size.
MAX_PACKING_RATIO = 200
RATIO_COUNTS_FROM = 256 << 20
MAX_DOWNLOAD_BYTES = 2 << 30
