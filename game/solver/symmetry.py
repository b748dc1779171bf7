"""Gives guesses that are equally good one usual form, so that a sample can't tell them apart.

A symmetry reorders the rows and the slots and renames the colours, and leaves the board as it was. It turns a
guess into another that is just as good. The usual form is the least of all those.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from game.rules import Rules
    from game.solver.sieve import History

    Names = dict[int, int]  # the colour that each colour becomes


def usual_forms(
    rules: Rules, history: History, guesses: list[bytes], progress: int
) -> Generator[int, None, list[bytes]]:
    # A clue of nothing says only that its colours are absent, and one absent colour is as good as another.
    absent = {peg for played, exact, near in history if not exact + near for peg in played}
    merged = {peg: min(absent) for peg in absent}
    rows = sorted(
        {(_renamed(played, merged), exact, near) for played, exact, near in history if exact + near}
    )
    guesses = [_renamed(guess, merged) for guess in guesses]
    seen = {peg for row in history for peg in row[0]}
    unplayed = [colour for colour in range(rules.lowest, rules.colours + 1) if colour not in seen]

    if not rows or len(rows) == len(set(rows[0][0])) == 1:
        # The slots are all alike, so sorting the pegs spares a search through every order.
        guesses = [_sorted_pegs(guess, seen) for guess in guesses]
        return [_named_in_order(guess, {peg: peg for peg in seen}, unplayed) for guess in guesses]

    forms = [b"\xff"] * len(guesses)
    for slots, names in _symmetries(rows, rules.pegs, merged):
        yield progress
        if len(slots) == rules.pegs:
            for at, guess in enumerate(guesses):
                moved = bytes([guess[slot] for slot in slots])
                forms[at] = min(forms[at], _named_in_order(moved, names, unplayed))
    return forms


def _symmetries(rows: History, pegs: int, fixed: Names) -> Iterator[tuple[list[int], Names]]:
    """Each symmetry's order of slots and its names. Unfinished ones come too, so that the caller can pause.

    It chooses which row takes the place of each row, then which slot takes the place of each slot.
    """
    stack: list[tuple[History, list[int], Names]] = [([], [], fixed)]
    while stack:
        order, slots, names = stack.pop()
        yield slots, names
        if len(order) < len(rows):
            clue = rows[len(order)][1:]
            stack += [(order + [row], slots, names) for row in rows if row[1:] == clue and row not in order]
            continue
        for slot in range(pegs):
            if slot not in slots:
                more = names.copy()
                for row, replaced in zip(order, rows):
                    colour = replaced[0][len(slots)]
                    if more.setdefault(row[0][slot], colour) != colour:
                        break
                else:
                    stack.append((order, slots + [slot], more))


def _renamed(pegs: bytes, names: Names) -> bytes:
    return bytes([names.get(peg, peg) for peg in pegs])


def _sorted_pegs(guess: bytes, seen: set[int]) -> bytes:
    """The colours that are on the board come first, then the others by how often they appear."""
    pegs = list(guess)
    return bytes(sorted(pegs, key=lambda peg: (0 if peg in seen else pegs.count(peg), peg)))


def _named_in_order(guess: bytes, names: Names, unplayed: list[int]) -> bytes:
    """Colours that have no name yet take those of `unplayed`, in order."""
    named = names.copy()
    for peg in guess:
        if peg not in named:
            named[peg] = unplayed[len(named) - len(names)]
    return _renamed(guess, named)
