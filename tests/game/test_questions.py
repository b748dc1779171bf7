"""What a PC says beside a question, and beside the example of the clues."""

import pytest

from desktop.device.description import describe
from tests.player import Player


@pytest.mark.parametrize("way", ["choose:solo choose:easy", "choose:give-up", "choose:records choose:wipe"])
def test_a_question_is_the_title_and_its_answers_are_no_and_yes(way):
    said = describe(Player("--secret 3632").enter("1122").press(way).app)
    assert "?" in said.title and said.items == ("No", "Yes")
    assert said.text.count("CHECK") == 2  # once for each answer


def test_the_example_is_called_one_until_a_press_ends_it():
    player = Player("--secret 3632")
    titles = {describe(player.press("wait:500").app).title for _ in range(12)}
    assert "An example of the clues" in titles
    assert describe(player.press("1").app).title == "Crack the code: row 1 of 10"
