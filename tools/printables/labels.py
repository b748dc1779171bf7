"""A button's label: its name, after a colour's number or a control's symbol."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.buttons import BACK, CHECK, CLEAR, MENU, SELECT
from tools.printables.lettering import CAPITAL, size_to_fit, typeset, width
from tools.printables.shapes import Point, Polygon, Rect, path

Lettering = Callable[[str, Point, float, bool], str]

# Filled outlines, in a square of 10 by 10.
_SYMBOLS: dict[int, list[list[Point]]] = {
    SELECT: [[(1, 0), (10, 5), (1, 10)]],
    BACK: [[(9, 0), (0, 5), (9, 10)]],
    CLEAR: [
        [(0, 1.6), (1.6, 0), (5, 3.4), (8.4, 0), (10, 1.6), (6.6, 5)]
        + [(10, 8.4), (8.4, 10), (5, 6.6), (1.6, 10), (0, 8.4), (3.4, 5)]
    ],
    CHECK: [[(0, 6), (1.6, 4.4), (3.6, 6.4), (8.3, 0.4), (10, 1.8), (3.8, 9.8)]],
    MENU: [Rect(0, y, 10, 2).points for y in (0, 4, 8)],
}
# As shares of the type's size.
_SYMBOL_SIDE = 1.15
_SYMBOL_GAP = 0.4


class Label(NamedTuple):
    words: str
    at: Point  # the middle of its foot
    size: float
    room: float  # longer words shrink to this width
    button: int = 0  # a control's symbol stands before the words

    def svg(self, lettering: Lettering = typeset) -> str:
        indent = symbol_room(self.size) if self.button in _SYMBOLS else 0
        size = size_to_fit(self.words, self.size, self.room - indent, bold=True)
        x, y = self.at
        x -= (indent + width(self.words, size, bold=True)) / 2
        words = lettering(self.words, (x + indent, y - CAPITAL * (self.size - size) / 2), size, True)
        return symbol(self.button, (x, y), self.size) + words if indent else words


def symbol_room(size: float) -> float:
    return (_SYMBOL_SIDE + _SYMBOL_GAP) * size


def symbol(button: int, at: Point, size: float) -> str:
    """Level with capitals of that size whose foot begins at `at`."""
    unit = _SYMBOL_SIDE * size / 10
    left, top = at[0], at[1] - CAPITAL * size / 2 - 5 * unit
    shapes = (Polygon([(left + x * unit, top + y * unit) for x, y in shape]) for shape in _SYMBOLS[button])
    return path("".join(shape.path() for shape in shapes), data_button=button)
