"""Copying an earlier guess, and reading one without hue."""

import pytest

from game.ui.actions import COPY, Action
from tests.game.hurry import PANELS
from tests.game.scenes import hush, rows_in_view
from tests.player import Player, panel, words

BLANKS = "--level custom --blanks --secret 1_2_"


@pytest.mark.parametrize("options", ["--secret 3632", "--mode dodge", "--mode match --opponent weak"])
def test_select_on_an_empty_row_brings_back_the_last_guess_to_change_one_peg(options):
    player = Player(options)
    if "match" in options:  # the Pico guesses first
        player.enter("1123").press("wait:12000 check check")
    player.fragile = True
    assert player.enter("1122", "1344").press("select").state["row"] == "1344"
    assert player.press("select select 6 check").state["guesses"][-1]["pegs"] == "1644"


def test_in_a_duel_each_player_gets_their_own_last_guess():
    player = Player("--mode duel").enter("1123", "4455", "1111").press("check").enter("2222").press("check")
    assert player.press("select").state["row"] == "1111"
    assert player.press("check check select").state["row"] == "2222"


def test_with_blanks_select_still_skips_a_slot_and_back_then_select_copies():
    player = Player(BLANKS, fragile=True).enter("3_4_")
    assert player.press("select 5").state["row"] == "_5__"
    assert player.press("clear back select").state["row"] == "3_4_"
    assert player.press("select select 6 check").state["guesses"][-1]["pegs"] == "364_"


@pytest.mark.parametrize(("options", "key"), [("--secret 3632", "reuse"), (BLANKS, "reuse-blanks")])
def test_the_prompt_for_copying_suits_the_rules(options, key):
    assert words("play", key) in Player(options).enter("1111").listen(45_000)


def test_back_reads_out_each_row_by_name_then_returns_to_play():
    player = Player("--secret 3632").enter("1122", "2346")
    first, second = player.state["guesses"]
    assert player.press("back").hear() == [
        "Row 2",
        "green blue yellow",
        "purple",
        "<03> 3 in the wrong place",
    ]
    assert rows_in_view(player) == [second]
    assert player.press("back").hear() == ["Row 1", "red red green", "green", "<10> 1 in the right place"]
    assert rows_in_view(player) == [first]
    assert rows_in_view(player.press("back")) == [first, second]


def test_with_peg_numbers_on_the_digits_come_first():
    player = Player("--secret 3632").choose("options", "aid").press("menu").enter("2346").press("back")
    assert player.saying == "{2346}"


def test_a_blank_is_read_out_too():
    player = Player(BLANKS).enter("1__3").press("back")
    assert player.hear()[1:3] == ["red blank blank", "blue"]


@pytest.mark.parametrize(("key", "row"), [("select", "1122"), ("clear", "____"), ("5", "5___")])
def test_select_copies_the_row_being_read_and_clear_or_a_colour_returns_to_play(key, row):
    player = Player("--secret 3632").enter("1122", "2346").press("back back").press(key)
    assert (player.state["row"], player.refused) == (row, "")
    assert player.state["guesses"][1] in rows_in_view(hush(player))


@pytest.mark.parametrize("size", PANELS)
def test_a_row_that_has_been_played_is_pointed_out_and_check_still_plays_it(size):
    player = Player("--secret 3632", settings=panel(size)).enter("1122", "3344").press("1 1 2 2")
    first = player.state["guesses"][0]
    assert player.saying == words("play", "same", 1)
    assert {first in rows_in_view(player) for _ in player.watch(1000)} == {True, False}  # it blinks
    assert player.press("check").state["guesses"][2] == first


def test_a_click_on_an_earlier_row_replaces_what_was_typed():
    player = Player("--secret 3632").enter("1122", "2346").press("5 5")
    player.app.gestures.send(Action(COPY, at=0))
    assert player.state["row"] == "1122"


def test_a_maker_reads_the_rows_with_select_and_keeps_the_clue_begun():
    player = Player("--mode match --scoring manual").enter("1123", "6666").press("clear check")
    player.enter("1234").press("1 select")
    assert "purple purple purple" in player.hear()
    assert player.press("5 5 check").state["guesses"][-1] == {"pegs": "1234", "exact": 1, "near": 2}
    assert not player.state["forfeit"]
