"""One account of a finished game, whether it was written as a variant or as XML. See `game.account`."""

from triplea_gen.describe.account.basics import basics_of
from triplea_gen.describe.account.chapters import chapters_of
from triplea_gen.describe.account.departures import changes_of
from triplea_gen.describe.account.on_screen import screen_notes_of, tooltips_of
from triplea_gen.describe.account.outdated import outdated_in_authors_notes
from triplea_gen.describe.account.powers import powers_of, tracks_of
from triplea_gen.describe.account.subject import Subject
from triplea_gen.describe.account.units import Catalogue
from triplea_gen.describe.account.victory import victory_of
from triplea_gen.game.account import Account
from triplea_gen.game.compiled import CompiledGame


def account_of(compiled: CompiledGame) -> Account:
    subject, book = Subject(compiled), compiled.rulebook
    powers, catalogue = powers_of(subject), Catalogue(subject)
    account = Account(
        currency=book.currency,
        base=subject.base,
        first_round=compiled.game.round_offset + 1,
        last_round=book.last_round,
        victory=victory_of(subject),
        changes=changes_of(subject),
        chapters=chapters_of(subject),
        notes={heading: text for heading, text in book.notes.items() if heading not in book.inherited_notes},
        inherited_notes={heading: text for heading, text in book.notes.items() if heading in book.inherited_notes},
        powers=powers,
        basics=basics_of(subject, powers),
        units=catalogue.cards(),
        build_limits=catalogue.build_limits(),
        on_screen=screen_notes_of(subject),
        tracks=tracks_of(subject),
        outdated=outdated_in_authors_notes(subject),
    )
    rules = [rule for each in account.chapters if each.section in ("rules", "actions") for rule in each.rules]
    account.tooltips = tooltips_of(subject, account.units, rules)
    return account
