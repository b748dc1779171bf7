"""Finds the codes that fit the clues, hundreds at a time.

A code is split into a head and a tail, its last three pegs. A set of tails is a long int with a bit
for each, so one `&` tests a head with every tail, and no set of whole codes is ever held.

A row asks for so many exact pegs, and so many shared ones (exact plus near). Either demand is kept
as a list of sets, `short`: `short[n]` holds the tails that leave the head exactly n to supply.
Shared pegs don't depend on the head's order, only on its mix of colours. So each mix keeps the tails
that it may still have, and a new row narrows them once. Exact pegs are checked head by head.
"""

from __future__ import annotations

from game.solver.tally import Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

    from game.rules import Rules

    Row = tuple[bytes, int, int]
    History = list[Row]
    Head = tuple[int, int, int]

SLICE = 45  # work between yields, in tenths of a millisecond on the Pico
_PAD = 9  # fills a head up to three pegs; no guess has this colour


def _supply(short: list[int], tails: int) -> list[int]:
    """`short`, one entry fewer, once each of `tails` has been supplied with one more peg."""
    result = short[:-1]
    if tails:
        for n, here in enumerate(result):
            above = short[n + 1]
            if here or above:
                result[n] = here ^ (here ^ above) & tails
    return result


def _orders(a: int, b: int, c: int) -> tuple[Head, ...]:
    """The heads of a mix."""
    if b == _PAD or b == c and a in (b, _PAD):
        return ((a, b, c),)
    if a == _PAD:
        return (a, b, c), (a, c, b)
    if a == b or b == c:
        return (a, b, c), (b, c, a), (c, a, b)
    return (a, b, c), (b, c, a), (c, a, b), (a, c, b), (b, a, c), (c, b, a)


class Sieve:
    """Run `fill`, then `narrow` for each row. If either is dropped half-way, so must the sieve be."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.history: History = []
        self._size = size = rules.colours + 1 - rules.lowest
        self._every = (1 << size**3) - 1
        # For each slot of the tail, the tails with the lowest colour there, and the step to the next.
        self._slots = [
            (self._every // ((1 << step * size) - 1) * ((1 << step) - 1), step)
            for step in (size * size, size, 1)
        ]
        self._mixes = bytearray()  # three pegs each, never falling
        self._tails: list[int] = []  # for each mix
        self._exacts: list[list[int]] = []  # a `short` for each row, the latest first
        self._marks = [0] * 30  # [10 * slot + colour]: two bits a row, 1 if the guess has that peg

    def _holding(self, pegs: bytes) -> list[int]:
        """For each slot of the tail, the tails that have its peg."""
        return [first << (peg - self.rules.lowest) * step for peg, (first, step) in zip(pegs, self._slots)]

    def _fewer(self, colours: Iterable[int], progress: int) -> Generator[int, None, list[tuple[int, ...]]]:
        """[colour][n]: the tails with fewer than n of it. It is too large to keep. Other colours get 0."""
        every = self._every
        fewer: list[tuple[int, ...]] = [(0,) * 7] * 10
        for number, colour in enumerate(colours):
            if number % 3 == 0:
                yield progress
            a, b, c = self._holding(bytes((colour,)) * 3)
            some = every ^ (a | b | c), every ^ (a & b | (a | b) & c), every ^ a & b & c
            fewer[colour] = (0,) + some + (every,) * 3
        return fewer

    def fill(self, progress: int) -> Generator[int, None, None]:
        rules = self.rules
        limit, end = rules.repeats, rules.colours + 1
        legal = self._every
        if limit:
            fewer = yield from self._fewer(range(rules.lowest, end), progress)
            for colour in range(rules.lowest, end):
                legal &= fewer[colour][limit + 1]
        count = 1
        for peg in range(rules.pegs - 3):
            count = count * (self._size + peg) // (peg + 1)
        self._tails = [0] * count  # a list that grew would need a gap of twice the size
        work = SLICE
        for a in range(rules.lowest, end) if rules.pegs > 5 else (_PAD,):
            for b in range(a % _PAD or rules.lowest, end) if rules.pegs > 4 else (_PAD,):
                for c in range(b % _PAD or rules.lowest, end) if rules.pegs > 3 else (_PAD,):
                    if work >= SLICE:
                        yield progress
                        work = 0
                    tails = legal
                    work += 2
                    if limit:
                        work += 4
                        for colour, copies in ((a, 0), (b, a == b), (c, (a == c) + (b == c))):
                            if colour != _PAD:
                                tails &= fewer[colour][max(0, limit - copies)]
                    self._tails[len(self._mixes) // 3] = tails
                    self._mixes += bytes((a, b, c))

    def detach(self) -> None:
        """Lets a shallow copy be narrowed apart from its original."""
        self._tails = self._tails[:]

    def narrow(self, row: Row, progress: int) -> Generator[int, None, None]:
        guess, exact, near = row
        every, mixes, kept = self._every, self._mixes, self._tails
        yield progress
        short = [0] * 7
        short[exact] = every
        for tails in self._holding(guess[-3:]):
            short = _supply(short, tails)
        self._exacts = [short] + self._exacts
        self._marks = [mark << 2 for mark in self._marks]
        for slot, peg in enumerate(guess[:-3]):
            self._marks[10 * (slot + 6 - len(guess)) + peg] += 1
        self.history = self.history + [row]

        fewer = yield from self._fewer(set(guess), progress)
        amount = bytearray(10)
        short = [0] * (len(guess) + 4)
        short[exact + near] = every
        for slot, peg in enumerate(guess):
            if slot % 3 == 0:
                yield progress
            amount[peg] += 1
            short = _supply(short, every ^ fewer[peg][amount[peg]])

        # A head peg is shared if the tail leaves one of the guess's pegs for it.
        first = second = -1
        work = SLICE
        for index, tails in enumerate(kept):
            if work >= SLICE * 2:
                yield progress
                work = 0
            work += 1
            if not tails:
                continue
            a, b, c = mixes[3 * index], mixes[3 * index + 1], mixes[3 * index + 2]
            if a != first:
                first, second = a, -1
                after_one = _supply(short, fewer[a][amount[a]])
                work += 12
            if b != second:
                second = b
                unshared, shared = _supply(after_one, fewer[b][max(0, amount[b] - (a == b))])
                change = unshared ^ shared
                work += 12
            spare = amount[c] - (a == c) - (b == c)
            tails &= unshared ^ change & fewer[c][spare] if spare > 0 else unshared
            # Most mixes keep the same tails as another, and share one int. A dict might find no gap.
            kept[index] = tails
            kept[index] = kept[kept.index(tails)]
            work += 4

    def heads(self, count: int = 0, most: int = 0, phase: int = 0) -> Iterator[tuple[int, int, Head, int]]:
        """Each head with the tails that fit it, after the work that took and the 256ths of the way gone.

        If `count` codes fit and that is more than `most`, it keeps about 7/8 of `most`, as `phase` decides.
        A head may come with no tails, so that the caller can pause.
        """
        mixes, marks, exacts, kept = self._mixes, self._marks, self._exacts, self._tails
        width = self._size**3
        # Of each `stride` tails only those in `comb` are kept, from a new place for each head.
        stride = comb = 1
        if count > most:
            teeth = 4 if count < 3 * most else 1
            stride = count * teeth * 8 // (most * 7) + 1
            # A stride that shares a factor with the number of colours would favour some last pegs.
            while any(stride % prime == self._size % prime == 0 for prime in (2, 3, 5, 7)):
                stride += 1
            comb, span = (1 << teeth) - 1, stride
            while span < width:
                comb |= comb << span
                span *= 2
        known: dict[int, int] = {}  # by a head's exact pegs in each row, the tails that make up the rest
        work = 0
        for index, tails in enumerate(kept):
            if not tails:
                work += index % 4 == 0
                continue
            way = 256 * index // len(kept)
            alive = False
            work += 2
            for head in _orders(mixes[3 * index], mixes[3 * index + 1], mixes[3 * index + 2]):
                a, b, c = head
                work += 1
                hits = marks[a] + marks[10 + b] + marks[20 + c]
                found = known.get(hits)
                if found is None:
                    found = self._every
                    for row, short in enumerate(exacts):
                        found &= short[hits >> 2 * row & 3]
                        work += 1
                        if not found:
                            break
                    if len(known) < 40:
                        known[hits] = found
                if found:
                    found &= tails
                    work += 1
                if found:
                    alive = True
                    if stride > 1:
                        phase = (phase * 1021 + 24631) % 58320
                        skip = phase * stride // 58320
                        found = found & comb << skip if skip < width else 0
                        work += 2
                if found or work > 7:
                    yield work, way, head, found
                    work = 0
            if not alive:
                kept[index] = 0

    def count(self, start: int, end: int) -> Generator[int, None, int]:
        tally = Tally()
        work = SLICE
        for cost, way, _, found in self.heads():
            work += cost
            if work >= SLICE:
                yield start + (end - start) * way // 256
                work = 0
            if found:
                work += 1 + 4 * tally.add(found)
        yield end
        return (yield from tally.total(self._size**3, end))

    def sample(
        self, count: int, most: int, start: int, end: int, phase: int, last_use: bool = False
    ) -> Generator[int, None, bytes]:
        """Codes end to end: all `count` that fit, or up to `most` spread over them, as `phase` decides."""
        pieces: list[bytes] = []
        if count > most:
            pieces = yield from self.listing(most, start, end, count, phase)
            start = end
        if sum(map(len, pieces)) < 16 * self.rules.pegs:
            pieces = yield from self.listing(min(count, most), start, end)
        if last_use:
            del self._tails[:]  # these sets can leave a small heap no gap for the codes
        return b"".join(pieces)

    def listing(
        self, most: int, start: int, end: int, count: int = 0, phase: int = 0
    ) -> Generator[int, None, list[bytes]]:
        """The first `most` codes of `heads`, end to end, in pieces of a few each."""
        size, lowest, pegs = self._size, self.rules.lowest, self.rules.pegs
        pieces = [b""]
        work = SLICE
        for cost, way, (a, b, c), found in self.heads(count, most, phase):
            work += cost
            while True:
                if work >= SLICE:
                    yield start + (end - start) * way // 256
                    work = 0
                if not found:
                    break
                tail = found.bit_length() - 1
                found ^= 1 << tail
                upper = tail // size
                code = a, b, c, upper // size + lowest, upper % size + lowest, tail % size + lowest
                pieces[-1] += bytes(code[-pegs:])
                most -= 1
                if not most:
                    return pieces
                if most % 8 == 0:
                    pieces.append(b"")
                work += 3
        return pieces
