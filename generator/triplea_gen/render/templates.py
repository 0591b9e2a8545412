"""The Jinja templates of a map folder. Each is bound to its file's escaping, so no template can forget it."""

from collections.abc import Callable
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from triplea_gen.data import TEMPLATES


@cache
def template(name: str, escape: Callable[[object], str]) -> Template:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "game"),
        undefined=StrictUndefined,
        finalize=escape,
        trim_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    # The templates read only attributes with a dot, and the builtin does that several times faster than Jinja's own.
    environment.getattr = getattr  # type: ignore[method-assign,assignment]
    return environment.get_template(name)
