"""Effects that tell players something, such as who has won."""

from collections.abc import Sequence
from hashlib import blake2b

from triplea_gen.compiler.context import Lowering, as_html, option, slug
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Operation, Plan
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import facts
from triplea_gen.language.meaning import Who
from triplea_gen.language.spec.effects import Effect


def message(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.message is not None
    key = f"{planning.lowering.id}_{planning.name}"
    if planning.lowering.texts.notifications.get(key, as_html(effect.message)) != as_html(effect.message):
        key += f"_{slug(effect.message)[:200]}"
    return [announce(planning.lowering, key, effect.message, effect.where("message"))]


def notify(planning: Planning, effect: Effect) -> list[Plan]:
    notice = effect.notify
    assert notice
    return [
        Operation(
            "notification",
            [option("notification", notice.text, notice.position)],
            planning.players(notice),
            writes=facts.NONE,
        )
    ]


def win(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.win is not None
    key = f"{planning.lowering.id}_{planning.name}_win_{slug(effect.win.words)}"
    text = f"Victory for {Who.of(effect.win).words}: {planning.label}."
    return [
        announce_victory(
            planning.lowering, planning.lowering.scope.meaning.some(effect.win), key, text, effect.where("win")
        )
    ]


def announce_victory(lowering: Lowering, winners: Sequence[str], key: str, text: str, at: Position) -> Operation:
    """The engine ignores a victory whose text it cannot find."""
    key = _store(lowering, key, text)
    return Operation("victory", [option("victory", key, at)], tuple(winners), writes=facts.NONE)


def announce(lowering: Lowering, key: str, text: str, at: Position) -> Operation:
    key = _store(lowering, key, text)
    everyone = tuple(map(str, lowering.variant.players))
    return Operation("notification", [option("notification", key, at)], everyone, writes=facts.NONE)


def _store(lowering: Lowering, key: str, text: str) -> str:
    """A key drops punctuation, so two texts may ask for the same one. The later is then told apart by its own words."""
    texts, html = lowering.texts.notifications, as_html(text)
    if texts.get(key, html) != html:
        key += f"_{blake2b(html.encode(), digest_size=4).hexdigest()}"
    texts[key] = html
    return key
