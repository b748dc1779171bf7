"""Tunes for the buzzer: hertz and milliseconds in turn. 0 Hz is a rest."""

from __future__ import annotations

TICK = (1200, 15)
TAKE = (330, 30)
REFUSE = (147, 70, 0, 30, 147, 70)
HIDE = (784, 60, 392, 90)
PEEK = (1568, 120, 0, 60, 1568, 120, 0, 60, 1568, 120)
HINT = (1047, 50, 1319, 70)
WIN = (
    523, 90, 659, 90, 784, 90, 1047, 240, 784, 110, 1047, 420, 0, 90,
    880, 130, 988, 130, 1047, 130, 1175, 260,
    1047, 130, 1175, 130, 1319, 260, 1175, 130, 1319, 130, 1568, 620,
)  # fmt: skip
LOSS = (392, 200, 330, 200, 262, 420)

_NOTES = (523, 587, 659, 698, 784, 880, 988, 1047)  # the pegs', from red


def peg(colour: int) -> tuple[int, ...]:
    return (_NOTES[(colour - 1) % len(_NOTES)], 45)


def clue(exact: int, near: int) -> tuple[int, ...]:
    """A high beep for each exact and a lower one for each near."""
    return (1319, 50, 0, 45) * exact + (659, 50, 0, 45) * near or (220, 120)


def marks(found: str, ms: int) -> tuple[int, ...]:
    """A note for each of junior's marks, `ms` apart: high for an exact, lower for a near, low for neither."""
    tune: tuple[int, ...] = ()
    for mark in found:
        tune += ({"x": 1319, "o": 659, ".": 262}[mark], ms // 3, 0, ms - ms // 3)
    return tune
