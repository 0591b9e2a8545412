"""What an engine holds once it has loaded a game. `Game` is what the file says; this is what that comes to.

    loaded = LoadedGame(game)
    loaded.unit("tank").effective.number("attack")
    loaded.territory("India").at("production")

Nothing here reports a fault: what the engine would refuse is left out, and the checks say why.
"""

from triplea_gen.game.loaded.attachment import LoadedAttachment
from triplea_gen.game.loaded.loaded_game import LoadedGame
from triplea_gen.game.loaded.option_values import OptionValue, fields_of

__all__ = ["LoadedAttachment", "LoadedGame", "OptionValue", "fields_of"]
