"""The layout of panels that are eight LEDs wide: an upright 8x32, and an 8x8, where the board scrolls."""

from __future__ import annotations

from game.display import inks
from game.display.canvas import HEIGHT
from game.display.layout import Layout


class Narrow(Layout):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.shield_y = 0 if height < 2 * HEIGHT else HEIGHT + 1  # there is no room beside the counter

    def _places(self, pegs: int) -> tuple[int, int, int, int]:
        """Five or six pegs have their clues on a line of their own, below them."""
        return 0, 1, 0, self.canvas.width - pegs

    def clue_inks(self, exact: int, near: int, places: int) -> bytes:
        """They start from the right edge, which leaves a gap after the pegs whenever one can be spared."""
        unused = places - exact - near
        marks = [inks.NEAR] * near + [inks.EXACT] * exact or [inks.HOLE]
        return bytes([inks.OFF] * min(unused, places - 1) + marks)
