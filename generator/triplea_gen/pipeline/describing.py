"""Give a game the means to write its account."""

from triplea_gen.game.account import Account
from triplea_gen.game.compiled import CompiledGame


def describer(compiled: CompiledGame) -> Account:
    """Imports `describe` only when an account is asked for, which a `check` never does."""
    from triplea_gen.describe.account import account_of

    return account_of(compiled)
