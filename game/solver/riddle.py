"""Composes riddles: a few scored rows that exactly one code fits, none of which can be spared.

A row's guess is the code with some changes made at random. Rows are added until one code is left, and
then those that the others make needless are taken out. If too many remain for the board, it starts again
with fewer changes, since a guess that is close to the code says more about it.

People share puzzle numbers: what one composes must never change. So every choice here rests on the dice
and on exact counts, and none on the order in which the sieve finds codes.
"""

from __future__ import annotations

from game.puzzle import deal
from game.rules import score
from game.solver.lanes import Lanes, clue_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.solver.search import Solver
    from game.solver.sieve import History, Row

_FEW = 128  # with no more codes than this left, each row is the best of several


def compose(solver: Solver, puzzle: int) -> Generator[int, None, tuple[bytes, History]]:
    """The code and the rows, which leave at least one row of the board free."""
    rules = solver.rules
    room = rules.rows - 1
    bits = ((rules.colours + 1 - rules.lowest) ** rules.pegs).bit_length()
    changes = min(4 * rules.pegs, 3 * room * room * rules.pegs // (2 * bits))
    yield 0
    composer = _Composer(solver, puzzle)
    while True:
        rows = yield from composer.attempt(max(1, changes), room)
        if len(rows) <= room:
            return composer.code, rows
        changes = changes * 2 // 3


class _Composer:
    def __init__(self, solver: Solver, puzzle: int) -> None:
        self._solver = solver
        self._dice = puzzle + 1
        self._progress = 0
        # Not the code of the solo game with this number, which would give the answer away.
        self.code = deal(solver.rules, self._roll() & 0xFFFFFF)

    def attempt(self, changes: int, room: int) -> Generator[int, None, History]:
        pegs = len(self.code)
        rows: History = []
        while True:
            codes = yield from self._fitting(rows, _FEW + 1)
            if len(codes) <= _FEW * pegs:
                break
            rows.append((yield from self._row(changes)))
        early = rows[:]

        # From here a row is known by its misses: lanes that are zero for the codes that fit it.
        lanes = Lanes(codes, pegs)
        yield from lanes.fill(self._progress)
        late: list[int] = []
        left = lanes.count
        while left > 1:
            best = None
            for _ in range(2 if len(rows) + 3 < room else 12):
                row = yield from self._row(changes)
                misses = lanes.clues(row[0]) ^ lanes.ones * clue_number(row[1], row[2])
                count = _count(lanes, late + [misses])
                if count < left:
                    left, best = count, (row, misses)
            if best:
                rows.append(best[0])
                late.append(best[1])

        for at in range(len(late) - 1, -1, -1):
            yield self._progress
            if _count(lanes, late[:at] + late[at + 1 :]) == 1:
                del late[at], rows[len(early) + at]
        del lanes
        for at in range(len(early) - 1, -1, -1):
            if len((yield from self._fitting(rows[:at] + rows[at + 1 :], 2))) == pegs:
                del rows[at]
        return rows

    def _fitting(self, rows: History, most: int) -> Generator[int, None, bytes]:
        """Up to `most` of the codes that fit."""
        # Nobody knows how many steps are to come, so each takes a share of the progress that is left.
        start = self._progress
        self._progress = end = start + (256 - start) // 6
        sieve = yield from self._solver.sift(rows, start, end)
        return b"".join((yield from sieve.listing(most, end, end)))

    def _row(self, changes: int) -> Generator[int, None, Row]:
        """A change swaps two pegs or gives one any colour. The guess is never the code, nor all blank."""
        rules, code = self._solver.rules, self.code
        guess = bytearray(code)
        yield self._progress
        while changes > 0 or guess == code or not any(guess):
            if changes % 12 == 11:
                yield self._progress
            changes -= 1
            roll, slot = divmod(self._roll(), rules.pegs)
            roll, swap = divmod(roll, 2)
            if swap:
                other = roll % rules.pegs
                guess[slot], guess[other] = guess[other], guess[slot]
            else:
                guess[slot] = rules.lowest + roll % (rules.colours + 1 - rules.lowest)
        yield self._progress
        exact, near = score(code, guess)
        return bytes(guess), exact, near

    def _roll(self) -> int:
        """A Lehmer generator: a number below 2 to the 31."""
        self._dice = self._dice * 48271 % 0x7FFFFFFF
        return self._dice


def _count(lanes: Lanes, misses: list[int]) -> int:
    """The codes that none of these rows rules out."""
    total = 0
    for miss in misses:
        total |= miss
    return lanes.unpack(total).count(b"\0")
