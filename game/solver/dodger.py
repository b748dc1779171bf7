"""A maker that never picks a code: it gives each guess the clue that leaves the most codes.

`history` must be rows that some code fits, as those with the dodger's own clues always are. Run
`solver.count(history)` while the player types, and `dodge` has only half of its work left to do.
"""

from __future__ import annotations

from game.solver.lanes import clue_number
from game.solver.search import stir
from game.solver.split import split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.solver.search import Solver
    from game.solver.sieve import History

ALL_SCORED = 4096  # the most codes that are all scored
_SAMPLE = 1024


def dodge(
    solver: Solver, history: History, guess: bytes, puzzle: int
) -> Generator[int, None, tuple[int, int]]:
    """The clue for `guess`, all exact only if no other code fits. Raises ValueError if none fits."""
    count, luck = yield from _look(solver, history, puzzle)
    most = _SAMPLE if count > ALL_SCORED else count
    sizes = yield from split(solver, history, bytes(guess), most, 96, 256, luck)
    if count > 1:
        sizes[clue_number(len(guess), 0)] = 0
    largest = max(sizes)
    tied = [number for number, size in enumerate(sizes) if size == largest]
    return divmod(tied[luck % len(tied)], 9)


def witness(solver: Solver, history: History, puzzle: int) -> Generator[int, None, bytes]:
    """A code that fits every row, to show at the end. Raises ValueError if none fits."""
    count, luck = yield from _look(solver, history, puzzle)
    sieve = yield from solver.sift(history, 96, 96)
    codes = yield from sieve.sample(count, 32, 96, 256, luck)
    pegs = solver.rules.pegs
    at = luck % (len(codes) // pegs) * pegs
    return codes[at : at + pegs]


def _look(solver: Solver, history: History, puzzle: int) -> Generator[int, None, tuple[int, int]]:
    """How many codes fit, and a number to break this row's ties with."""
    count = (yield from solver.survey(history, 0, 96))[1]
    if not count:
        raise ValueError("no code fits the clues")
    return count, stir(stir(stir(0, puzzle >> 12), puzzle & 0xFFF), len(history))
