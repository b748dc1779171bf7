import pytest

from game.ui import sounds
from hardware.buzzer import Buzzer
from tests.player import Player


def test_each_note_lasts_its_time_and_then_comes_silence():
    tones = []
    buzzer = Buzzer(tones.append)
    buzzer.play((440, 30, 880, 20))
    sounding = []
    for _ in range(7):
        sounding.append(tones[-1])
        buzzer.advance(10)
    assert sounding == [440, 440, 440, 880, 880, 0, 0] and tones == [440, 880, 0]


def test_the_buzzer_sounds_at_a_press_a_refusal_and_a_win_and_stops_after_each():
    player = Player("--secret 3632")
    for key in ("3", "check", "6", "3", "2", "check"):
        assert player.press("down:" + key).backend.hertz
        assert not player.press(f"up:{key} wait:4000").backend.hertz


@pytest.mark.parametrize(
    ("tune", "heard"),
    [
        ((440, 30, 880), [440, 220, 0]),
        ((440, 30, 880, 0, 440, 30), [440, 220, 0]),
        ((440, -30), [220, 0]),
        ((3, 30), [220, 0]),
        (("C4", 30), [220, 0]),
        (((440, 30), (880, 30)), [220, 0]),
        (440, [220, 0]),
        ([261.6, 30.5], [261, 0]),
    ],
)
def test_an_edited_tune_that_goes_wrong_ends_with_a_low_beep(tune, heard):
    tones = []
    buzzer = Buzzer(tones.append)
    buzzer.play(tune)
    for _ in range(20):
        buzzer.advance(10)
    assert tones == heard


def test_a_tune_of_odd_length_and_too_few_notes_for_the_pegs_do_not_stop_a_game(monkeypatch):
    monkeypatch.setattr(sounds, "WIN", (523, 90, 659))
    monkeypatch.setattr(sounds, "_NOTES", (523, 587))
    player = Player("--secret 3632").enter("3632").press("wait:1000")
    assert player.state["status"] == "won" and not player.backend.hertz
