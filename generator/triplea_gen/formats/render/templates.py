"""The Jinja templates of a map folder. Each is bound to its file's escaping, so no template can forget it.

Compiling them takes a tenth of a build, so a wheel holds them compiled. One that has changed since is compiled anew.
"""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import jinja2

from triplea_gen.formats.render import escaping
from triplea_gen.system.data import TEMPLATES

COMPILED_PACKAGE = "_triplea_gen_templates"
_ESCAPES: dict[str, Callable[[object], str]] = {
    "game.xml.j2": escaping.xml_attribute,
    "notes.html.j2": escaping.html_text,
    "map.yml.j2": escaping.yaml_string,
    "texts.properties.j2": escaping.properties_value,
}


@cache
def template(name: str) -> jinja2.Template:
    environment = _environment(name)
    try:
        compiled = import_module(f"{COMPILED_PACKAGE}.{_module_name(name)}")
    except ImportError:
        return environment.get_template(name)
    return jinja2.Template.from_module_dict(environment, vars(compiled), environment.make_globals(None))


def compiled_modules() -> dict[str, str]:
    """The Python code of each template, by its file's name in `COMPILED_PACKAGE`."""
    return {
        f"{_module_name(name)}.py": _environment(name).compile(
            (TEMPLATES / "game" / name).read_text(encoding="utf-8"), name, raw=True, defer_init=True
        )
        for name in _ESCAPES
    }


def _module_name(name: str) -> str:
    """Changes with all that the compiled code depends on."""
    sources = (TEMPLATES / "game" / name, Path(__file__), Path(escaping.__file__))
    return "t" + sha256(b"\0".join([jinja2.__version__.encode(), *map(Path.read_bytes, sources)])).hexdigest()[:32]


def _environment(name: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "game"),
        undefined=jinja2.StrictUndefined,
        finalize=_ESCAPES[name],
        trim_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    # The templates read only attributes with a dot, and the builtin does that several times faster than Jinja's own.
    environment.getattr = getattr  # type: ignore[method-assign,assignment]
    return environment
