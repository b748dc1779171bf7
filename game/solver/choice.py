"""Looks for the guess that leaves the least to do.

A guess splits the codes into groups by the clue they would give, and is judged by an estimate of the
guesses those groups still need. There is time for few trials, so the search tries some of the codes
themselves, then improves the best of them one peg at a time.
"""

from __future__ import annotations

from game.solver.lanes import clue_number
from game.solver.sieve import SLICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from game.rules import Rules
    from game.solver.lanes import Lanes

_GUESS = 4096  # the cost of one guess for one code
_NUMBERS = bytes(range(64))


def choose(
    rules: Rules, lanes: Lanes, sampled: bool, codes_only: bool, start: int
) -> Generator[int, None, bytes]:
    """`sampled` says that `lanes` holds only some of the codes that fit."""
    count, pegs = lanes.count, rules.pegs
    # A lone code needs one guess and a second needs two; from there the price grows as a logarithm.
    costs = [0] * (count + 2)
    costs[1] = _GUESS
    price = 2 * _GUESS
    for size in range(2, count + 2):
        costs[size] = costs[size - 1] + price
        price += 1600 // (size + 2)
        if size % 64 == 2:
            yield start
    win = -1 if sampled else clue_number(pegs, 0)

    # Work is reckoned in tenths of a millisecond on the Pico. A clock would make the answer vary.
    budget = 900 + 11 * count
    work = paused = 0
    dearest = 5 + count // 18 + min(count, 20) * (200 + count) // 300  # of trials

    def judge(clues: int, to_beat: int) -> int:
        nonlocal work
        numbers = lanes.unpack(clues)
        groups = set(numbers)
        work += 5 + count // 18
        cost = -_GUESS if win in groups else 0
        # Even groups are the cheapest. If they would not do, there is no need to count.
        if cost + len(groups) * costs[count // len(groups)] + count % len(groups) * 2 * _GUESS >= to_beat:
            return to_beat
        work += len(groups) * (200 + count) // 300
        for number in groups:
            cost += costs[numbers.count(_NUMBERS[number : number + 1])]
        return cost

    ranked = []
    seeds = min(count, budget // 3 // (dearest + 3 * pegs))
    for seed in range(seeds):
        if not seed or work - paused + dearest + 3 * pegs > SLICE:
            paused = work
            yield start + (256 - start) * work // budget
        code = lanes.code(seed * count // seeds)
        work += 3 * pegs
        clues = lanes.clues(code)
        if count > 64:
            yield start + (256 - start) * work // budget
        cost = judge(clues, costs[-1])
        if cost <= (count - 1) * _GUESS:  # it tells all the codes apart
            return code
        ranked.append((cost, code))
    yield start + (256 - start) * work // budget
    ranked.sort()
    best_cost, best = ranked[0]
    if codes_only:
        return best

    for cost, guess in ranked:
        slot = settled = 0
        while settled < pegs:
            # Only a code can cost less than a guess that tells all apart, and those have been tried.
            if work >= budget or best_cost <= count * _GUESS:
                return best
            paused = work
            progress = start + (256 - start) * work // budget
            yield progress
            rest = lanes.clues(guess, slot)
            work += 3 * pegs
            others = guess[:slot] + guess[slot + 1 :]
            old = guess[slot]
            for colour in range(rules.lowest, rules.colours + 1):
                if colour == old:
                    continue
                if work - paused + dearest > SLICE + 5:
                    paused = work
                    yield progress
                peg = _NUMBERS[colour : colour + 1]
                trial = judge(rest + lanes.share(slot, colour, others.count(peg)), cost)
                if trial < cost:
                    cost, guess, settled = trial, others[:slot] + peg + others[slot:], 0
            if cost < best_cost:
                best_cost, best = cost, guess
            settled += 1
            slot = (slot + 1) % pegs
    return best
