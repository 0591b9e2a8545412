"""Where downloads and drawn pictures are kept between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """Everything here can be deleted at any time. `TRIPLEA_GEN_CACHE` moves it."""
    return Path(os.environ.get("TRIPLEA_GEN_CACHE") or user_cache_path("triplea-gen", appauthor=False))
