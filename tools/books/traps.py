"""Finds how few rows can trap the dodger, and prints the table in game/traps.py: `make traps`.

It tries every line of guesses, and lets every tie fall the player's way. Where there are too many lines it
stops, and takes the game to be winnable. So a figure may be too low, but not too high.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.rules import ANY, COLOURS, NONE, PEGS, ROWS, TWO, Rules
from game.solver.dodger import ALL_SCORED
from tools.books.space import CLUES, Rows, Space

_MOST_WORK = 600_000_000  # pairs of guess and code, for one number of rows
_SAMPLED_SHARE = 0.75  # going by a sample, the dodger may keep a group this much smaller than the largest
_SHARES = 12  # of the codes, which are scored one after another
_OVERHEAD = 50  # the work of looking at a guess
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
        if not played:  # 1112 stands for 1222 too
            for colour in range(1, space.size):
                wanted &= (pegs == colour - 1).sum(axis=1) >= (pegs == colour).sum(axis=1)
        return guesses[wanted]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise _TooMuchWork

    def _hopeful(self, guesses: Rows, codes: Rows, largest: float) -> tuple[Rows, NDArray[np.intp]]:
        """The guesses that leave no group above `largest`, and their groups. Most drop out early."""
        sizes = np.zeros((len(guesses), CLUES), np.intp)
        shares = min(_SHARES, 1 + len(codes) // 32)
        for share in (codes[first::shares] for first in range(shares)):
            if len(guesses):
                self._spend(len(guesses) * len(share))
                sizes += self._space.group_sizes(guesses, share)
                sizes[:, self._space.win] = 0
                hopeful = sizes.max(axis=1) <= largest
                guesses, sizes = guesses[hopeful], sizes[hopeful]
        return guesses, sizes

    def wins(self, codes: Rows, guesses: Rows, played: list[int], rows: int) -> bool:
        space = self._space
        if len(codes) == 1:
            return True
        self._spend(_OVERHEAD * len(guesses))
        most, share = self._most_codes(rows - 1), _SAMPLED_SHARE if len(codes) > ALL_SCORED else 1
        tried, sizes = self._hopeful(self._distinct(guesses, played), codes, most / share)
        places, clues = np.nonzero((sizes >= sizes.max(axis=1, keepdims=True) * share) & (sizes <= most))
        for at in np.argsort(sizes[places, clues], kind="stable"):
            guess, clue = tried[places[at : at + 1]], clues[at]
            left = codes[space.clues(guess, codes)[0] == clue]
            allowed = guesses[space.clues(guess, guesses)[0] == clue] if self._strict else guesses
            if self.wins(left, allowed, [*played, guess[0]], rows - 1):
                return True
        return False


def fewest_rows(rules: Rules, strict: bool, least: int = ROWS[0]) -> tuple[int, bool]:
    """The fewest rows, from `least` on, that are not ruled out; and whether a win was found."""
    space = Space(rules)
    for rows in range(least, ROWS.stop):
        try:
            if _Search(space, strict).wins(space.codes, space.guesses, [], rows):
                return rows, True
        except _TooMuchWork:
            return rows, False
    raise ValueError("no board is tall enough")


@cache
def _digit(pegs: int, symbols: int, repeats: int, strict: bool) -> str:
    if repeats and symbols * repeats < pegs:
        return "-"
    blanks = symbols > COLOURS[-1]
    least = int(_digit(pegs, symbols, repeats, False)) if strict else ROWS[0]
    rows, found = fewest_rows(Rules(pegs, symbols - blanks, ROWS[-1], repeats, blanks), strict, least)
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
