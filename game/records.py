"""The records of each level. They stay packed, as every save includes them."""

from __future__ import annotations

from collections import namedtuple

from game.rules import LEVELS, ROWS
from game.saves import Reader, pack_numbers

# The fewest guesses and the best time, in ms, mean nothing until a win. `guesses` is the total of `counted`
# wins, which leaves out those in a version 1 save.
Record = namedtuple("Record", "played won streak fewest best counted guesses longest riddles riddle_streak")
# Version 1 had the first five fields. The others come after those of all the levels.
_SIZES = (2, 2, 2, 1, 4, 2, 3, 2, 2, 2)
_HALF = 11  # bytes
_MOST = 0xFFFF

# The places of some fields.
_STREAK = 2
_COUNTED = 5
_LONGEST = 7
_RIDDLES = 8

# Version 3 adds a third run for each level. Its first byte has the guesses of the latest win, plus 16 times
# the fewest against the dodger. Then come the bars, in 12 bits each: with 16, a save would outgrow the spare.
_THIRD_RUNS = 2 * _HALF * len(LEVELS)
_BAR_BITS = 12
_FULL_BAR = (1 << _BAR_BITS) - 1
_BARS_SIZE = ROWS[-1] * _BAR_BITS // 8


class Records:
    def __init__(self, data: bytes) -> None:
        self._data = bytearray(Reader(data).take(_third_run(len(LEVELS))))

    def of(self, level: int) -> Record:
        halves = [bytes(self._data[at : at + _HALF]) for at in _places(level)]
        fields = Reader(b"".join(halves)).numbers(_SIZES)
        fields[_LONGEST] = max(fields[_LONGEST], fields[_STREAK])
        return Record(*fields)

    def bars(self, level: int) -> list[int]:
        """How many wins took one guess, two, and so on. It leaves out those saved before version 3."""
        packed = self._packed_bars(level)
        return [packed >> _BAR_BITS * row & _FULL_BAR for row in range(ROWS[-1])]

    def _packed_bars(self, level: int) -> int:
        return int.from_bytes(self._data[_third_run(level) + 1 : _third_run(level + 1)], "little")

    def latest(self, level: int) -> int:
        """The guesses of the latest win in the bars, or 0."""
        return self._data[_third_run(level)] % 16

    def dodged(self, level: int) -> int:
        """The fewest guesses that have trapped the dodger, or 0."""
        return self._data[_third_run(level)] // 16

    def add(self, level: int, won: bool, guesses: int, ms: int) -> str:
        """Returns the name of the field in which the game has beaten an earlier win, or ""."""
        old = self.of(level)
        fewest, best = old.fewest, old.best
        if won:
            fewest, best = (min(fewest, guesses), min(best, ms)) if old.won else (guesses, ms)
            self._add_to_bar(level, guesses)
        self._put(level, 0, old.played + 1, old.won + won, (old.streak + 1) * won, fewest, best)
        if won and old.counted < _MOST:
            self._put(level, _COUNTED, old.counted + 1, old.guesses + guesses)
        return (
            "" if not old.won else "fewest" if fewest < old.fewest else "fastest" if best < old.best else ""
        )

    def _add_to_bar(self, level: int, guesses: int) -> None:
        at = _third_run(level)
        self._data[at] = 16 * self.dodged(level) + guesses
        if self.bars(level)[guesses - 1] < _FULL_BAR:
            packed = self._packed_bars(level) + (1 << _BAR_BITS * (guesses - 1))
            self._data[at + 1 : at + 1 + _BARS_SIZE] = packed.to_bytes(_BARS_SIZE, "little")

    def end_streak(self, level: int) -> None:
        self._put(level, _STREAK, 0)

    def add_riddle(self, level: int, solved: bool) -> None:
        old = self.of(level)
        self._put(level, _RIDDLES, old.riddles + solved, (old.riddle_streak + 1) * solved)

    def add_trap(self, level: int, guesses: int) -> bool:
        """Takes a win against the dodger, and returns whether it has beaten an earlier one."""
        old = self.dodged(level)
        self._data[_third_run(level)] = 16 * min(old or guesses, guesses) + self.latest(level)
        return guesses < old

    def _put(self, level: int, first: int, *values: int) -> None:
        """Sets the fields from the `first` on. One that is full stays so."""
        fields = list(self.of(level))
        fields[first : first + len(values)] = list(values)
        data = pack_numbers([min(field, 256**size - 1) for field, size in zip(fields, _SIZES)], _SIZES)
        for at, half in zip(_places(level), (data[:_HALF], data[_HALF:])):
            self._data[at : at + _HALF] = half

    def reset(self) -> None:
        self._data = bytearray(len(self._data))

    def pack(self) -> bytes:
        return bytes(self._data)


def _places(level: int) -> tuple[int, int]:
    return level * _HALF, (len(LEVELS) + level) * _HALF


def _third_run(level: int) -> int:
    return _THIRD_RUNS + level * (1 + _BARS_SIZE)
