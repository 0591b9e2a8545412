"""The words that each engine knows, from `schemas/vocabulary.json`.

`kind` is an attachment's class without its package, such as `UnitAttachment`.
"""

from triplea_gen.game.vocabulary.references import Reference, attachment_target, references, rewrite
from triplea_gen.game.vocabulary.specs import (
    STEP,
    ClassSpec,
    OptionSpec,
    PropertySpec,
    attachment_classes,
    delegates,
    option_spec,
    options,
    properties,
    property_spec,
)
from triplea_gen.game.vocabulary.spelling import (
    canonical_option,
    canonical_property,
    spell_class,
    spell_option,
)

__all__ = [
    "STEP",
    "ClassSpec",
    "OptionSpec",
    "PropertySpec",
    "Reference",
    "attachment_classes",
    "attachment_target",
    "canonical_option",
    "canonical_property",
    "delegates",
    "option_spec",
    "options",
    "properties",
    "property_spec",
    "references",
    "rewrite",
    "spell_class",
    "spell_option",
]
