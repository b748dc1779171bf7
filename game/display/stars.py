"""The stars that junior's wins have earned."""

from __future__ import annotations

from game.display import inks
from game.display.canvas import HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.canvas import Canvas

_COLOURS = (4, 8, 2, 6, 7, 3, 1, 5)  # once the sky is full, each new star changes one to the next of these
_TWINKLE_MS = 800


def draw_stars(canvas: Canvas, count: int, age: int) -> None:
    """Below the band. The newest twinkles."""
    pitch = 4 if canvas.height > 8 else 2
    across = canvas.width // pitch
    room = across * ((canvas.height - HEIGHT + 1) // pitch)
    for star in range(max(0, count - room), count):
        lap, place = divmod(star, room)
        x, y = place % across * pitch + pitch // 2 - 1, HEIGHT + place // across * pitch + pitch // 2 - 1
        ink = _COLOURS[lap % len(_COLOURS)]
        if star == count - 1 and not inks.blink(age, _TWINKLE_MS):
            ink += inks.DIMMED
        canvas.dot(x, y, ink)
        if pitch > 2:
            canvas.bar(x - 1, y, 3, ink)
            canvas.dot(x, y - 1, ink)
            canvas.dot(x, y + 1, ink)
