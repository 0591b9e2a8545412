"""The files that the preview may write: the variant's own, and only while they are as the page has seen them."""

import codecs
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from triplea_gen.commands.preview.yaml_edits import Document, Refused
from triplea_gen.diagnostics.findings import Failed, Findings
from triplea_gen.language.sources import read_chain
from triplea_gen.language.tree.decode import encoding_of
from triplea_gen.system.file_names import variant_file
from triplea_gen.system.writing import write_file

_YAML = (".yaml", ".yml")
# Each byte order mark, and the encoding of what follows it.
_MARKED = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class OwnFiles:
    """Make it before the variant is read, so that a save which comes in between counts as a change."""

    def __init__(self, path: Path) -> None:
        self.main = variant_file(path) or path
        self._seen = {self.main: self.main.read_bytes()}
        self._open: dict[Path, Document] = {}
        self._tests = sorted(file for file in self.main.parent.glob("tests/*") if file.suffix.lower() in _YAML)
        included: list[Path] = []
        with suppress(Failed):
            included = read_chain(self.main, Findings()).levels[-1].paths[1:]
        folder = self.main.resolve().parent
        for file in (*included, *self._tests):
            # A house rule in another folder is shared with other variants.
            if file.suffix.lower() in _YAML and file.is_file() and file.resolve().is_relative_to(folder):
                self._seen[file] = file.read_bytes()

    def digest(self) -> bytes:
        return sha256(b"\0".join(self._seen.values())).digest()

    def holds(self, file: str) -> bool:
        return Path(file) in self._seen

    def is_test(self, file: str) -> bool:
        return Path(file) in self._tests

    def document(self, file: str | None) -> Document:
        path = Path(file) if file else self.main
        if path not in self._open:
            mark, encoding = _saved_as(self._seen[path])
            self._open[path] = Document(self._seen[path].removeprefix(mark).decode(encoding))
        return self._open[path]

    def mentioning(self, name: str, known: Container[str]) -> Iterator[tuple[str, Document]]:
        for path, data in self._seen.items():
            if path in self._open or str(path) in known or name in data.decode(encoding_of(data), "replace"):
                yield str(path), self.document(str(path))

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Afterwards, write the documents that were changed, in the encoding that each had."""
        self._open = {}
        try:
            yield
            changed = {path: self._encoded(path, document.text) for path, document in self._open.items()}
            if any(path.read_bytes() != data for path, data in self._seen.items()):
                raise Refused("The variant was saved since this page was drawn, so nothing was written. Try again.")
            for path, data in changed.items():
                write_file(path, data)
        except (OSError, UnicodeError) as error:
            raise Refused(f"The variant cannot be written: {error}") from None

    def _encoded(self, path: Path, text: str) -> bytes:
        mark, encoding = _saved_as(self._seen[path])
        try:
            return mark + text.encode(encoding)
        except UnicodeEncodeError:  # A name that the file's Windows encoding cannot hold.
            return text.encode()


def _saved_as(data: bytes) -> tuple[bytes, str]:
    return next(((mark, codec) for mark, codec in _MARKED.items() if data.startswith(mark)), (b"", encoding_of(data)))
