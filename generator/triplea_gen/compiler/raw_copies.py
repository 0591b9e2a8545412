"""Keep the copies of a hand-written condition in step with it. `conditions` says why there are copies."""

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.game.model import Attachment

_GATE = ("conditions", "trigger", "conditionType", "invert", "uses")


def mirror(lowering: Lowering, setter: Attachment, copy: str) -> None:
    """Make whatever `setter` does to a condition happen to its copy too."""
    at, name = setter.at, f"{setter.name}_for_{copy.rpartition('_')[2]}"
    options = [option("playerAttachmentName", "RulesAttachment", at, copy)]
    options += [each for each in setter.options if each.name in ("playerProperty", "players")]
    if setter.value("when") is None and setter.value("uses") != "0":
        # With no `when`, each kind of effect has its own step. Only a twin that fires by itself keeps the same one.
        options += [each for each in setter.options if each.name in _GATE]
    else:
        options += [each for each in setter.options if each.name in _GATE[:2]] + [option("uses", 0, at)]
    setter.options.insert(0, option("activateTrigger", [name, 1, *["false"] * 4], at))
    lowering.attach("TriggerAttachment", setter.attach_to, at, options, name)
