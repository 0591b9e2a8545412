"""Rewrite the manual's list of codes, in a checkout."""

from pathlib import Path

from triplea_gen.diagnostics.codes import manual_page

if __name__ == "__main__":
    (Path(__file__).parents[4] / "docs" / "codes.md").write_bytes(manual_page().encode())
