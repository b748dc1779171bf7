"""Which prompts the player still needs.

Each retires once its thing has been done a few times, or once it has been ignored three times in a row. It is
ignored when the press that ends its pause is another, so a game that is plugged in and left loses none.
"""

from __future__ import annotations

from game.saves import Reader

# A skill's place here is its byte in the save, after the one that turns all prompts off.
_SKILLS = (
    "guess", "clues", "undo", "swap", "blanks", "reuse", "look", "menu", "steps", "jump",
    "hint", "hide", "give", "peek", "redo", "again", "score", "pairing", "review", "stuck",
    "old row", "verdicts",
)  # fmt: skip
REMINDER = "reminder"  # a skill that is never learnt: its prompts go only when all are turned off
_ENOUGH = 4
_IGNORED = 16  # a byte counts uses below this, and above it the times ignored
_PATIENCE = 3


class Prompts:
    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        self.off = int(any(reader.take(1)))
        self._counts = bytearray(reader.take(len(_SKILLS)))
        self.offered: set[str] = set()  # since the last press

    def wanted(self, skill: str) -> bool:
        ignored, uses = divmod(0 if skill == REMINDER else self._counts[_SKILLS.index(skill)], _IGNORED)
        return not self.off and uses < _ENOUGH and ignored < _PATIENCE

    def done(self, skill: str, times: int = 1) -> None:
        at = _SKILLS.index(skill)
        ignored, uses = divmod(self._counts[at], _IGNORED)
        self._counts[at] = _ENOUGH if ignored >= _PATIENCE else min(_ENOUGH, uses + times)
        self.offered.discard(skill)

    def followed(self, *skills: str) -> None:
        """A press has taken a step towards these."""
        for skill in skills:
            if skill in self.offered:
                self.done(skill, 0)

    def end_pause(self) -> None:
        """Whatever the press has not taken up was ignored."""
        while self.offered:
            skill = self.offered.pop()
            if skill != REMINDER and self.wanted(skill):
                self._counts[_SKILLS.index(skill)] += _IGNORED

    def turn(self) -> None:
        """Turns them all off, or brings them all back."""
        self.off ^= 1
        self._counts = bytearray(len(_SKILLS))

    def pack(self) -> bytes:
        return bytes((self.off,)) + self._counts
