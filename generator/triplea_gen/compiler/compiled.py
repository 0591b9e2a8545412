"""A compiled game that still knows the variant it came from."""

from dataclasses import dataclass, field, fields

from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language.scope import Scope


@dataclass(slots=True)
class CompiledVariant(CompiledGame):
    scope: Scope = field(kw_only=True)  # Its names and conditions, which rule tests are read against.

    def __post_init__(self) -> None:
        named = self.scope.variant.map
        self.map_name_at = named.at if named else self.game.at

    def without_scope(self) -> CompiledGame:
        """Much quicker to send to another process."""
        return CompiledGame(**{each.name: getattr(self, each.name) for each in fields(CompiledGame)})


def scope_of(compiled: CompiledGame) -> Scope | None:
    """None for a game that was read from XML."""
    return compiled.scope if isinstance(compiled, CompiledVariant) else None
