"""Put the map folder's templates into the wheel in compiled form.

Jinja's bytecode cache cannot stand in for this. It fills on first use and an install folder may be read-only, so it
would live in the user's cache folder, and every build on a new machine, as in CI, would be a tenth slower.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTemplates(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, dict[str, str]]) -> None:
        sys.path.insert(0, str(Path(self.root, "generator")))
        from triplea_gen.formats.render.templates import COMPILED_PACKAGE, compiled_modules

        self.folder = TemporaryDirectory()  # Lasts as long as the build does.
        for name, code in {"__init__.py": "", **compiled_modules()}.items():
            Path(self.folder.name, name).write_text(code, encoding="utf-8")
        build_data["force_include"][self.folder.name] = COMPILED_PACKAGE
