"""Plays a tune without blocking."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOWEST_HERTZ, HIGHEST_HERTZ = 20, 20_000
LONGEST_MS = 10_000
_STAND_IN = (220, 60)


def begins_with_a_note(tune: object) -> bool:
    if not isinstance(tune, (tuple, list)) or len(tune) < 2:
        return False
    hertz, ms = tune[0], tune[1]
    if not isinstance(hertz, (int, float)) or not isinstance(ms, (int, float)):
        return False
    return (hertz == 0 or LOWEST_HERTZ <= hertz <= HIGHEST_HERTZ) and 1 <= ms <= LONGEST_MS


class Buzzer:
    def __init__(self, tone: Callable[[int], None]) -> None:
        self._tone = tone
        self._notes: tuple[int, ...] = ()
        self.left = 0  # ms until the next change; 0 when silent

    def play(self, tune: tuple[int, ...]) -> None:
        """Owners edit the tunes, so one that goes wrong ends there, with a low beep."""
        if tune and not begins_with_a_note(tune):
            tune = _STAND_IN
        self._notes = tune[2:]
        self._tone(int(tune[0]) if tune else 0)
        self.left = int(tune[1]) if tune else 0

    def advance(self, ms: int) -> None:
        if ms < self.left:
            self.left -= ms
        elif self.left:
            self.play(self._notes)
