"""The words of the objectives tab and of buttons, whose keys the compiler has made."""

from triplea_gen.compiler.context import as_html
from triplea_gen.describe.told import Teller
from triplea_gen.game.account import Told
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.texts import objectives_prefix

_ONE_LINE = 90


def write_client_texts(compiled: CompiledGame) -> None:
    teller, texts = Teller(compiled), compiled.texts
    for entry in (each for each in compiled.rulebook.entries if each.tab_row or each.buttons):
        told = teller.tell(entry)
        if entry.tab_row:
            texts.objectives[objectives_prefix(compiled.game.name) + entry.tab_row] = _row(told)
        file, whole = texts.politics if entry.section == "politics" else texts.actions, _wrapped(told.words)
        for button in entry.buttons:
            file[f"{button.key}.DESCRIPTION"] = _wrapped(button.own_words) if button.own_words else whole


def _row(told: Told) -> str:
    worth = f" ({as_html(told.worth)})" if told.worth and told.worth_and_rest[1] == told.text else ""
    return f"<b>{as_html(told.label)}</b>{worth}: {as_html(told.words)}"


def _wrapped(text: str) -> str:
    """The dialog shows a description on one line, however long, unless it is given a width."""
    words = as_html(text)
    is_short_and_plain = len(words) <= _ONE_LINE and words == text
    return words if is_short_and_plain else f'<html><body style="width: 460px">{words}</body></html>'
