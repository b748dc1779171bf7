"""The game's words, as a PC writes them."""

from game.ui.words import Words


class Wording:
    def text(self, said: object) -> str:
        return Words().text(said, long=True)
