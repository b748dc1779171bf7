"""Shows without words what the clues mean: each peg of a guess is paired with its match in the code.

A straight red line earns an exact, and a slanting white one a near. The pegs are never red or white, so that
those colours can only mean clues.
"""

from __future__ import annotations

from game.display import inks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout

CODE = b"\2\3\4\6"
GUESSES = (b"\2\10\10\10", b"\10\10\2\10", b"\3\3\6\10", CODE)  # the third repeats a colour

# In steps of scrolling.
_LIFT = 24  # the shield hides the code, and then lifts
_PLACE = 16  # the guess comes, a peg at a time
_LINK = 12
_PAIR = 24  # the line grows, and then its clue drops into place
_HOLD = 30


def pairs(code: bytes, guess: bytes) -> list[tuple[int, int, int]]:
    """A slot of the guess, one of the code, and the ink of their clue: OFF if that peg is already paired."""
    found = [(slot, slot, inks.EXACT) for slot in range(len(code)) if guess[slot] == code[slot]]
    for slot, peg in enumerate(guess):
        if peg in code and peg != code[slot]:
            match = code.find(bytes((peg,)))
            taken = match in [pair[1] for pair in found]
            found.append((slot, match, inks.OFF if taken else inks.NEAR))
    return sorted(found, key=lambda pair: (inks.EXACT, inks.NEAR, inks.OFF).index(pair[2]))


def _length(guess: bytes) -> int:
    return _PLACE + _pair_steps(guess) * len(pairs(CODE, guess)) + _HOLD


def _pair_steps(guess: bytes) -> int:
    return _PAIR // 2 if guess == CODE else _PAIR  # by then the idea is known


class Pairing:
    """It stands in for a line of words, and takes the whole panel."""

    def __init__(self) -> None:
        self._steps = _LIFT + sum([_length(guess) for guess in GUESSES])

    def ends(self, width: int, step: int) -> int:
        return self._steps

    def draw(self, layout: Layout, step: int) -> None:
        self._canvas = canvas = layout.canvas
        self._left, self._size, gap, self._clue_x = layout.places(len(CODE))
        self._pitch = self._size + gap
        self._top = 2 if canvas.height > 8 else 0  # the code's line
        self._bottom = min(canvas.height - self._size, self._top + 10)  # the guess's
        canvas.clear()
        self._pegs(self._top, CODE if step >= _LIFT // 2 else bytes((inks.SHIELD,)) * len(CODE))
        if _LIFT // 2 <= step < _LIFT:
            self._pegs(self._top - 1 - (step - _LIFT // 2) // 3, bytes((inks.SHIELD,)) * len(CODE))
        step -= _LIFT
        for guess in GUESSES:
            if 0 <= step < _length(guess):
                self._example(layout, guess, step)
            step -= _length(guess)

    def _block(self, x: int, y: int, width: int, ink: int) -> None:
        for line in range(y, y + self._size):
            self._canvas.bar(x, line, width, ink)

    def _pegs(self, y: int, pegs: bytes | list[int]) -> None:
        for slot, ink in enumerate(pegs):
            self._block(self._left + slot * self._pitch, y, self._size, ink)

    def _example(self, layout: Layout, guess: bytes, step: int) -> None:
        canvas = self._canvas
        if step < _PLACE:
            self._pegs(self._bottom, guess[: 1 + step * len(guess) // _PLACE])
            return
        found = pairs(CODE, guess)
        done, part = divmod(step - _PLACE, _pair_steps(guess))
        part = part * _PAIR // _pair_steps(guess)
        paired = [slot for slot, _, ink in found[: done + 1] if ink] + [
            pair[0] for pair in found[done : done + 1]
        ]
        self._pegs(self._bottom, [peg + inks.DIMMED * (slot not in paired) for slot, peg in enumerate(guess)])
        earned = [ink for _, _, ink in found[:done] if ink]
        clue_y = self._bottom + self._size - 1
        canvas.put(
            self._clue_x, clue_y, layout.clue_inks(earned.count(inks.EXACT), earned.count(inks.NEAR), 4)
        )
        for turn, (slot, match, ink) in enumerate(found[: done + 1]):
            if ink:
                x, y = self._link(slot, match, ink, _LINK if turn < done else min(part, _LINK))
            elif turn == done:  # it reaches for a peg that is taken, and falls back
                self._link(slot, match, inks.CURSOR, min(part, _PAIR - part) * 2 // 3)
            if ink and turn == done and part > _LINK:
                place = (
                    len(earned) if self._size > 1 else 3 - len(earned)
                )  # a narrow panel fills from the right
                way = _PAIR - _LINK
                gone = part - _LINK
                x += (self._clue_x + place - x) * min(way, 2 * gone) // way
                canvas.dot(x, y + (clue_y - y) * max(0, 2 * gone - way) // way, ink)

    def _link(self, slot: int, match: int, ink: int, grown: int) -> tuple[int, int]:
        """Draws a line from the guess up towards the code, and returns its middle."""
        start, end = self._left + slot * self._pitch, self._left + match * self._pitch
        lines = self._bottom - self._top - self._size
        for line in range(lines * grown // _LINK):
            x = start + ((end - start) * 2 * line + lines - 1) // (2 * lines - 2)
            self._canvas.bar(x, self._bottom - 1 - line, self._size, ink)
        return (start + end) // 2, self._bottom - 1 - lines // 2
