"""Find which of the triggers that were due together made the engine throw."""

import jpype

from triplea_gen.engine.bridge import Bridge
from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.java import Java, engine_class, java_set
from triplea_gen.engine.records import Impossible, StepMoment


def throws_alone(trigger: Java, bridge: Bridge, moment: StepMoment) -> bool:
    kind = engine_class("triplea.attachments.TriggerAttachment")
    if trigger.getUses() == 0:
        return False
    alone = dialect().predicate(lambda other: bool(other == trigger))
    try:
        kind.collectAndFireTriggers(java_set([trigger.getAttachedTo()]), alone, bridge.java, moment.edge, moment.step)
    except (jpype.JException, Impossible):
        return True
    return False
