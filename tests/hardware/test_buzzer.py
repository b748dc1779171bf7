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
