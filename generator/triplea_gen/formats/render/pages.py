"""The Jinja set-up that the download page, the preview and the playtest report share."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from triplea_gen.system.data import TEMPLATES


def page_environment(folder: str) -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES / folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
