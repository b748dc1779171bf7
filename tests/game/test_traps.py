"""The table of how few rows can trap the dodger."""

import itertools
from collections import defaultdict

import pytest

from game.rules import ANY, COLOURS, NONE, PEGS, ROWS, TWO, Rules, score
from game.traps import fewest_rows
from tools.books import traps


def all_rules():
    for pegs, colours, repeats, blanks in itertools.product(PEGS, COLOURS, (ANY, NONE, TWO), (False, True)):
        if not repeats or (colours + blanks) * repeats >= pegs:
            yield Rules(pegs, colours, ROWS[0], repeats, blanks)


def can_win(codes, guesses, rows, strict):
    """The plain way: every guess, and every largest group that the dodger might keep."""
    if len(codes) == 1 or rows == 1:
        return len(codes) == 1
    for guess in guesses:
        groups = defaultdict(list)
        for code in codes:
            if code != guess:
                groups[score(code, guess)].append(code)
        largest = max(map(len, groups.values()))
        for clue, group in groups.items():
            if len(group) == largest < len(codes):
                allowed = [other for other in guesses if score(other, guess) == clue] if strict else guesses
                if can_win(group, allowed, rows - 1, strict):
                    return True
    return False


@pytest.mark.parametrize(
    ("rules", "strict"),
    [(Rules(5, 2, 4), False), (Rules(6, 2, 4), True), (Rules(3, 4, 4), False), (Rules(4, 4, 4, NONE), True)],
)
def test_four_rows_are_enough_just_where_trying_everything_finds_a_win(rules, strict):
    guesses = list(map(bytes, itertools.product(range(1, rules.colours + 1), repeat=rules.pegs)))
    codes = list(filter(rules.is_code, guesses))
    assert can_win(codes, guesses, 4, strict) == (fewest_rows(rules, strict) == 4)


@pytest.mark.parametrize("strict", [False, True])
def test_the_table_is_what_the_search_gives_for_small_games(strict):
    small = [rules for rules in all_rules() if (rules.colours + rules.blanks) ** rules.pegs <= 256]
    assert [(fewest_rows(rules, strict), True) for rules in small] == [
        traps.fewest_rows(rules, strict) for rules in small
    ]


def test_all_rules_have_a_figure_and_strict_play_needs_no_fewer_rows():
    assert all(ROWS[0] <= fewest_rows(rules, False) <= fewest_rows(rules, True) for rules in all_rules())
