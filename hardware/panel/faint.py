"""Inks for a budget so small that scaling would merge them. Each takes the nearest hue that is still free."""

from __future__ import annotations

from game.display.inks import CURSOR, DIMMED, EXACT, NEAR, SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_PEGS = (1, 2, 3, 4, 5, 6, 7, 8)
_MARKS = (EXACT, NEAR, SLOT)
# The most that the bytes of a peg, of a mark and of furniture may add up to: the first row that fits is used.
# Only a picture far beyond any board gets to the last, where there are too few colours to go round.
_SUMS = ((6, 3, 3), (4, 3, 3), (4, 3, 1), (3, 3, 1), (3, 2, 1), (3, 1, 1), (3, 1, 0), (1, 1, 0))


def _nearest(colour: tuple[int, ...], most: int, taken: list, brighter: int) -> tuple[int, ...]:
    """Of two that are about as near, `brighter` is 1 to take the brighter and -1 to take the fainter.

    A tie goes to the bluer, because a cool white still looks white.
    """
    red, green, blue = colour
    length = red * red + green * green + blue * blue
    best = (-1000, 0, (0, 0, 0))
    for r in range(most + 1):
        for g in range(most + 1 - r):
            for b in range(0 if r or g else 1, most + 1 - r - g):
                if (r, g, b) not in taken:
                    # The square of the cosine between the two, in thousandths.
                    likeness = (
                        (r * red + g * green + b * blue) ** 2 * 1000 // (r * r + g * g + b * b) // length
                    )
                    best = max(best, (likeness + 5 * brighter * (r + g + b), b, (r, g, b)))
    return best[2]


def faintest(
    colours: list[tuple[int, ...]], worst: Sequence[tuple[int, int]], budget: int
) -> list[tuple[int, ...]]:
    for peg, mark, furniture in _SUMS:
        if (
            sum([n * (peg if ink == 1 else mark if ink in _MARKS else furniture) for ink, n in worst])
            <= budget
        ):
            break
    inks = []
    for ink, colour in enumerate(colours):
        lit = [int(furniture > 0 and 3 * value > max(colour)) for value in colour]
        if furniture == 1 and ink > 2 * DIMMED and ink != CURSOR:  # those few say what they mean by their hue
            # Only the strongest channel stays, and of equals green, which looks brightest.
            strongest = 1 if colour[1] == max(colour) else colour.index(max(colour))
            lit = [int(channel == strongest) for channel in range(3)]
        inks.append(tuple(lit))
    taken: list[tuple[int, ...]] = []
    for ink in _MARKS + _PEGS if peg > 3 else _PEGS + _MARKS:  # those with the least choice go first
        taken = taken if peg > 1 else []
        if ink in _PEGS:
            inks[ink] = _nearest(colours[ink], peg, taken, 1)
        else:
            inks[ink] = _nearest(colours[ink], mark, taken, -1)
        taken.append(inks[ink])
    return inks
