"""Where the shipped templates, schemas and variants are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
SCHEMAS = _ROOT / "schemas"
VARIANTS = _ROOT / "variants"
