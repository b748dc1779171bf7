"""The stars that junior's wins have earned."""

from __future__ import annotations

from game.display import inks
from game.display.canvas import HEIGHT
from game.display.cards import ICON_SIZE, cards_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout

_COLOURS = (4, 8, 2, 6, 7, 3, 1, 5)  # once the sky is full, each new star changes one to the next of these
_TWINKLE_MS = 800
_TURN_MS = 1500


def draw_stars(layout: Layout, count: int) -> None:
    """The new star, large, takes turns with all of them. An 8x8 gives the sign for CHECK a turn too."""
    canvas = layout.canvas
    small = canvas.height <= 8
    turn = layout.age // _TURN_MS % 3
    if not small or turn == 2:
        layout.label("<check>")
    if turn == 0:
        cards_on(layout).icon("junior", 0 if small else ICON_SIZE)
    elif turn == 1 or not small:
        _draw_sky(layout, count, 0 if small else HEIGHT)


def _draw_sky(layout: Layout, count: int, top: int) -> None:
    canvas = layout.canvas
    across = canvas.width // 4
    room = across * ((canvas.height - top + 1) // 4)
    for star in range(max(0, count - room), count):
        lap, place = divmod(star, room)
        x, y = place % across * 4 + 1, top + place // across * 4 + 1
        ink = _COLOURS[lap % len(_COLOURS)]
        if star == count - 1 and not inks.blink(layout.age, _TWINKLE_MS):
            ink += inks.DIMMED
        canvas.bar(x - 1, y, 3, ink)
        canvas.dot(x, y - 1, ink)
        canvas.dot(x, y + 1, ink)
