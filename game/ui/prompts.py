"""Which prompts the player still needs.

Each retires once its thing has been done a few times. A tip, which play can go on without, also retires once
it has been offered in three pauses and not taken up.
"""

from __future__ import annotations

from game.saves import Reader

# A skill's place here is its byte in the save, after the one that turns all prompts off.
_SKILLS = (
    "guess", "clues", "undo", "swap", "blanks", "reuse", "look", "menu", "steps", "jump",
    "hint", "hide", "give", "peek", "redo", "again", "score", "pairing", "review", "stuck",
)  # fmt: skip
_NO_TIPS = ("guess", "clues", "swap", "steps", "hide", "give", "again", "score")
REMINDER = "reminder"  # a skill that is never learnt: its prompts go only when all are turned off
_ENOUGH = 4
_IGNORED = 16  # a byte counts uses below this, and offers above
_PATIENCE = 3


class Prompts:
    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        self.off = int(any(reader.take(1)))
        self._counts = bytearray(reader.take(len(_SKILLS)))

    def wanted(self, skill: str) -> bool:
        offers, uses = divmod(0 if skill == REMINDER else self._counts[_SKILLS.index(skill)], _IGNORED)
        return not self.off and uses < _ENOUGH and offers < _PATIENCE

    def done(self, skill: str, times: int = 1) -> None:
        at = _SKILLS.index(skill)
        offers, uses = divmod(self._counts[at], _IGNORED)
        self._counts[at] = _ENOUGH if offers >= _PATIENCE else min(_ENOUGH, uses + times)

    def offered(self, skill: str) -> None:
        if skill != REMINDER and skill not in _NO_TIPS and self.wanted(skill):
            self._counts[_SKILLS.index(skill)] += _IGNORED

    def turn(self) -> None:
        """Turns them all off, or brings them all back."""
        self.off ^= 1
        self._counts = bytearray(len(_SKILLS))

    def pack(self) -> bytes:
        return bytes((self.off,)) + self._counts
