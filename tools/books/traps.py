"""Finds how few rows can trap the dodger, and prints the table in game/traps.py: `make traps`.

It tries every line of guesses, and lets every tie fall the player's way. Where there are too many lines it
stops, and takes the game to be winnable. So a figure may be too low, but not too high.
"""

import numpy as np
from numpy.typing import NDArray

from game.rules import ANY, COLOURS, NONE, PEGS, ROWS, TWO, Rules
from game.solver.dodger import ALL_SCORED
from tools.books.space import Rows, Space

_MOST_WORK = 3_000_000_000  # pairs of guess and code, for one number of rows
_SAMPLED_SHARE = 0.75  # going by a sample, the dodger may keep a group this much smaller than the largest
SYMBOLS = range(COLOURS[0], COLOURS[-1] + 2)  # the colours, and the blank


class _TooMuchWork(Exception):
    pass


class _Search:
    def __init__(self, space: Space, strict: bool) -> None:
        self._space = space
        self._strict = strict
        self._work = 0

    def _most_codes(self, rows: int) -> int:
        """A guess can be the code, and parts the rest into a group for each other clue."""
        return sum((self._space.win - 1) ** row for row in range(rows))

    def _distinct(self, guesses: Rows, played: list[int]) -> Rows:
        """Leaves out guesses that only swap unplayed colours, or slots that have always been alike."""
        space = self._space
        pegs, earlier = space.pegs[guesses], space.pegs[played]
        wanted = np.ones(len(guesses), bool)
        for slot in range(1, space.rules.pegs):
            if (earlier[:, slot - 1] == earlier[:, slot]).all():
                wanted &= pegs[:, slot - 1] <= pegs[:, slot]

        def first_place(colour: int) -> NDArray[np.intp]:
            return np.where((pegs == colour).any(axis=1), (pegs == colour).argmax(axis=1), space.rules.pegs)

        unplayed = [colour for colour in range(space.size) if colour not in earlier]
        for lower, higher in zip(unplayed, unplayed[1:], strict=False):
            wanted &= first_place(lower) <= first_place(higher)
        return guesses[wanted]

    def wins(self, codes: Rows, guesses: Rows, played: list[int], rows: int) -> bool:
        space = self._space
        if len(codes) == 1:
            return True
        tried = self._distinct(guesses, played)
        self._work += len(tried) * len(codes)
        if self._work > _MOST_WORK:
            raise _TooMuchWork
        sizes = space.group_sizes(tried, codes)
        sizes[:, space.win] = 0
        least = sizes.max(axis=1, keepdims=True) * (_SAMPLED_SHARE if len(codes) > ALL_SCORED else 1)
        places, clues = np.nonzero((sizes >= least) & (sizes <= self._most_codes(rows - 1)))
        for at in np.argsort(sizes[places, clues], kind="stable"):
            guess, clue = tried[places[at : at + 1]], clues[at]
            left = codes[space.clues(guess, codes)[0] == clue]
            allowed = guesses[space.clues(guess, guesses)[0] == clue] if self._strict else guesses
            if self.wins(left, allowed, [*played, guess[0]], rows - 1):
                return True
        return False


def fewest_rows(rules: Rules, strict: bool) -> tuple[int, bool]:
    """The fewest rows, of those a board can have, that are not ruled out; and whether a win was found."""
    space = Space(rules)
    for rows in ROWS:
        try:
            if _Search(space, strict).wins(space.codes, space.guesses, [], rows):
                return rows, True
        except _TooMuchWork:
            return rows, False
    raise ValueError("no board is tall enough")


def _digit(pegs: int, symbols: int, repeats: int, strict: bool) -> str:
    if repeats and symbols * repeats < pegs:
        return "-"
    blanks = symbols > COLOURS[-1]
    rows, found = fewest_rows(Rules(pegs, symbols - blanks, ROWS[-1], repeats, blanks), strict)
    if not found:
        print(f"# {pegs} pegs, {symbols} symbols, repeat limit {repeats}, {strict=}: {rows} rows or more")
    return str(rows)


def main() -> None:
    for strict in (False, True):
        for repeats in (ANY, NONE, TWO):
            lines = ["".join(_digit(pegs, symbols, repeats, strict) for symbols in SYMBOLS) for pegs in PEGS]
            print(f'"{" ".join(lines)}",', flush=True)


if __name__ == "__main__":
    main()
