"""Start the JVM, and reach what the engine keeps private."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import jpype

from triplea_gen.engine.locate import Installation
from triplea_gen.engine.pauses import write_unpaused_classes
from triplea_gen.engine.records import EngineError

Java: TypeAlias = Any

_STATIC = 0x8
_TRANSIENT = 0x80
# The first is for copying 1.9's games, and the rest for `unit_ids`.
_OPENED = ("java.base/java.io", "java.base/java.security", "java.base/java.util", "java.rmi/java.rmi.dgc")
# Today's jar has its own settings, which show each warning in a dialog: without a screen, to log one would throw.
_LOGGING = """<configuration>
  <appender name="log" class="ch.qos.logback.core.ConsoleAppender">
    <encoder><charset>UTF-8</charset><pattern>%level %logger: %message%n</pattern></encoder>
  </appender>
  <root level="warn"><appender-ref ref="log"/></root>
</configuration>
"""

IMPLEMENTED: set[Java] = set()  # The interfaces through which the engine asks us things.


def start(installation: Installation, home: Path, screen: bool = False) -> None:
    logging = home / "logback.xml"
    logging.write_text(_LOGGING, encoding="utf-8")
    flags = [
        # With these two an engine starts quickly and keeps to one core, so that N workers fit N cores.
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Xms128m",
        "-Xss16m",
        *(f"--add-opens={package}=ALL-UNNAMED" for package in _OPENED),
        f"-XX:ErrorFile={home / 'crash.log'}",
        f"-Duser.home={home}",
        f"-Djava.io.tmpdir={home}",
        f"-Djava.util.prefs.userRoot={home}",
        f"-Djava.util.prefs.systemRoot={home}",
        f"-Dlogback.configurationFile={logging}",
        "-Duser.language=en",
        "-Duser.country=US",
    ]
    if not screen:
        flags += ["-Djava.awt.headless=true", "-Dtriplea.headless=true"]
    write_unpaused_classes(installation.jar, home / "classes")
    classpath = [str(home / "classes"), str(installation.jar)]
    jpype.startJVM(*flags, jvmpath=str(installation.jvm), classpath=classpath, convertStrings=True, interrupt=False)
    # The engine's message bus makes proxies with this thread's class loader, which Java leaves unset here.
    loader = engine_class("engine.data.GameData").class_.getClassLoader()
    java_class("java.lang.Thread").currentThread().setContextClassLoader(loader)


@cache
def java_class(name: str) -> Java:
    return jpype.JClass(name)


def engine_class(name: str) -> Java:
    return java_class(f"games.strategy.{name}")


def java_list(items: Iterable[Java] = ()) -> Java:
    made = java_class("java.util.ArrayList")()
    for item in items:
        made.add(item)
    return made


def java_map(pairs: Iterable[tuple[Java, Java]] = ()) -> Java:
    made = java_class("java.util.HashMap")()
    for key, value in pairs:
        made.put(key, value)
    return made


def java_set(items: Iterable[Java] = ()) -> Java:
    return java_class("java.util.HashSet")(java_list(items))


def each(collection: Java) -> list[Java]:
    """A Java collection as a list, in fewer calls than iterating it takes. Null is empty."""
    return [] if collection is None else list(collection.toArray())


def unwrapped(value: Java) -> Java:
    """Today's engine returns an Optional where 1.9 returned null."""
    return value.orElse(None) if isinstance(value, java_class("java.util.Optional")) else value


def implement(interface: Java, answers: object) -> Java:
    """A Java object whose methods are those of `answers`."""
    IMPLEMENTED.add(interface)
    return jpype.JObject(jpype.JProxy(interface, inst=answers), interface)


def class_of(value: Java) -> Java:
    return type(value)


def _lineage(kind: Java) -> Iterator[Java]:
    declared = kind.class_
    while declared is not None and not declared.getName().startswith(("java.", "javax.")):
        yield declared
        declared = declared.getSuperclass()


@cache
def _fields(kind: Java) -> dict[str, Java]:
    """Every field of a class and its parents, named without 1.9's `m_`."""
    found: dict[str, Java] = {}
    for declared in _lineage(kind):
        for field in declared.getDeclaredFields():
            field.setAccessible(True)
            found.setdefault(field.getName().removeprefix("m_"), field)
    return found


@cache
def saved_fields(kind: Java) -> dict[str, Java]:
    """The fields that go into a saved game."""
    return {name: field for name, field in _fields(kind).items() if not field.getModifiers() & (_STATIC | _TRANSIENT)}


def _field(kind: Java, *names: str) -> Java:
    fields = _fields(kind)
    for name in names:
        if name in fields:
            return fields[name]
    raise AttributeError(f"{kind.class_.getName()} has no field {names[0]}")


def peek(holder: Java, *names: str) -> Java:
    """The value of a private field, by the first of its names that this engine uses."""
    return _field(class_of(holder), *names).get(holder)


def poke(holder: Java, name: str, value: Java) -> None:
    _field(class_of(holder), name).set(holder, java_class("java.lang.Integer")(value) if type(value) is int else value)


def poke_static(kind: Java, name: str, value: Java) -> None:
    _field(kind, name).set(None, value)


@cache
def _method(kind: Java, name: str, arity: int, is_static: bool) -> Java:
    for declared in _lineage(kind):
        for method in declared.getDeclaredConstructors() if name == "new" else declared.getDeclaredMethods():
            is_named = name == "new" or (name, is_static) == (method.getName(), bool(method.getModifiers() & _STATIC))
            if is_named and method.getParameterCount() == arity:
                method.setAccessible(True)
                return method
    raise AttributeError(f"{kind.class_.getName()} has no {_member(name)} with {arity} parameters")


def _member(name: str) -> str:
    return "constructor" if name == "new" else f"method {name}"


def call_private(kind: Java, name: str, holder: Java, *arguments: Java) -> Java:
    """Call a method, or with the name "new" a constructor, that is not public. Static ones have no holder."""
    method = _method(kind, name, len(arguments), holder is None)
    boxed = jpype.JArray(java_class("java.lang.Object"))(arguments)
    try:
        return method.newInstance(boxed) if name == "new" else method.invoke(holder, boxed)
    except java_class("java.lang.reflect.InvocationTargetException") as wrapper:
        raise wrapper.getCause() from None
    except java_class("java.lang.IllegalArgumentException"):
        raise TypeError(f"the {_member(name)} of {kind.class_.getName()} takes other arguments") from None


def describe(thrown: Java) -> str:
    """A Java exception and its causes, on one line."""
    parts: list[str] = []
    while thrown is not None:
        text = " ".join((thrown.getMessage() or "").split())
        if not text or not any(text in part for part in parts):
            parts.append(f"{thrown.getClass().getSimpleName()}: {text}".removesuffix(": "))
        thrown = thrown.getCause()
    return "; caused by ".join(parts)


@contextmanager
def plain_errors(kind: type[EngineError] = EngineError) -> Iterator[None]:
    """Java exceptions cannot leave the worker, so turn them into ours."""
    try:
        yield
    except jpype.JException as thrown:
        raise kind(describe(thrown), thrown.stacktrace()) from None
