"""What the review says of each row. The counts and the verdicts themselves have their own tests."""

import re

import pytest

from tests.game.scenes import rows_in_view
from tests.player import Player, words

ROWS = ("1122", "1122", "1111", "3632")


def reviewing(*rows, code="3632"):
    return Player(f"--secret {code}").enter(*rows).press("select")


def test_each_row_is_followed_by_the_way_on_and_the_last_by_the_way_out():
    player = reviewing(*ROWS)
    assert player.listen(30_000)[1] == words("review", "steps")
    assert player.press("1 1 1").listen(30_000)[1] == words("review", "last")


def test_a_colour_steps_on_and_clear_steps_back_and_then_it_waits():
    player = reviewing(*ROWS)
    for key, row in (("3", 1), ("8", 2), ("clear", 1), ("clear", 0), ("clear", 3), ("1", 0)):
        assert rows_in_view(player.press(key)) == [player.state["guesses"][row]]
    player.listen(40_000)
    assert player.app.screen.row == 0


def test_every_clue_stays_in_view():
    player = reviewing(*ROWS).press("1")
    assert [player.clue_shown(row) for row in range(4)] == ["x...", "x...", "....", "xxxx"]


def test_a_wasted_guess_is_told_the_clue_it_ignored_and_what_the_codebreaker_would_play():
    hint = Player("--secret 3632 --coach").enter("1122").press("hold:select").state["row"]
    said = reviewing(*ROWS).press("1").saying
    assert words("review", "row", 2, words("review", "wasted"), 256, 256) in said
    assert words("review", "ignored", 1) in said
    assert words("review", "better", f"[{hint}]") in said


def test_the_codebreakers_own_guess_is_praised_and_not_corrected():
    hint = Player("--secret 3632 --coach").press("hold:select").state["row"]
    player = reviewing(hint, "3632").press("1 1")
    assert player.saying == words(
        "review", "row", 1, words("review", "best"), 1296, player.state["review"][0]
    )


def test_a_lucky_guess_is_judged_as_an_unlucky_one_is():
    assert reviewing("1111", code="1111").press("1").saying == words(
        "review", "found", 1, words("review", "weak")
    )
    assert words("review", "row", 1, words("review", "weak"), 1296, 625) in reviewing("1111", "3632").saying


def test_with_peg_numbers_on_it_gives_guesses_as_digits():
    player = Player("--secret 3632").choose("options", "aid").press("menu").enter(*ROWS).press("select 1")
    assert re.search(r"\{\d{4}\}", player.saying) and "[" not in player.saying


def test_a_game_given_up_at_once_has_nothing_to_review():
    player = Player().choose("give-up", "yes").press("select")
    assert words("review", "empty").rstrip(".") in player.saying
    assert player.press("1").saying == words("refusal", "review")


@pytest.mark.parametrize("key", ["check", "back", "select", "menu"])
def test_leaving_it_returns_to_the_finished_game(key):
    player = reviewing(*ROWS).press(key)
    assert (player.topic, rows_in_view(player)) == ("over", player.state["guesses"])
