"""Which prompts the player still needs. Each retires once its thing has been done a few times."""

from __future__ import annotations

from game.saves import Reader

# A skill's place here is its byte in the save, after the one that turns all prompts off.
_SKILLS = (
    "guess", "clues", "undo", "swap", "blanks", "reuse", "look", "menu", "steps", "jump",
    "hint", "hide", "give", "peek", "redo", "again", "score",
)  # fmt: skip
_ENOUGH = 4


class Prompts:
    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        self.off = int(any(reader.take(1)))
        self._done = bytearray(reader.take(len(_SKILLS)))

    def wanted(self, skill: str) -> bool:
        return not self.off and (skill == "reminder" or self._done[_SKILLS.index(skill)] < _ENOUGH)

    def done(self, skill: str, times: int = 1) -> None:
        at = _SKILLS.index(skill)
        self._done[at] = min(_ENOUGH, self._done[at] + times)

    def turn(self) -> None:
        """Turns them all off, or brings them all back."""
        self.off ^= 1
        self._done = bytearray(len(_SKILLS))

    def pack(self) -> bytes:
        return bytes((self.off,)) + self._done
