"""The records that a version 1 save lacks: the average, the longest streak and riddles."""

import struct

from game.records import Records
from game.ui.save import RECORDS
from tests.player import Player
from tests.sealed import sealed


def win(player, guesses):
    miss = "1111" if player.code != "1111" else "2222"
    return player.enter(*[miss] * (guesses - 1), player.code).press("check")


def figures(player):
    player.choose("records", "easy")
    shown = dict(player.press("select").showing for _ in player.app.screen.items)
    player.press("menu")
    return shown


def test_the_average_is_of_wins_and_the_longest_streak_outlasts_a_loss():
    player = Player(fragile=True)
    assert figures(player)["average"] == "-"
    for guesses in (3, 4, 4):
        win(player, guesses)
    player.choose("give-up", "yes").press("check")
    assert figures(player).items() >= {"average": "3.7", "longest": "3", "streak": "0"}.items()
    assert figures(win(player, 9)).items() >= {"average": "5.0", "longest": "3", "streak": "1"}.items()


def test_a_released_saves_wins_stay_out_of_the_average_and_its_streak_is_the_longest():
    player = Player(nvm=sealed({RECORDS: struct.pack("<HHHBI", 50, 40, 7, 2, 30_000)}))
    assert figures(player).items() >= {"won": "40", "average": "-", "longest": "7"}.items()
    win(player.choose("give-up", "yes").press("check"), 6).power_on()
    assert figures(player).items() >= {"won": "41", "average": "6.0", "longest": "7", "streak": "1"}.items()
    assert "Guesses in 1 win." in player.choose("records", "easy").press("6").state["caption"]


def test_riddles_have_their_own_figures_which_are_erased_with_the_rest():
    player = Player("--mode riddle")
    player.enter(player.code).press("check").choose("give-up", "yes").press("check")
    player.enter(player.code).press("check")
    assert figures(player).items() >= {"riddle": "2", "riddle-streak": "1", "won": "0"}.items()
    assert not any(player.choose("records", "wipe", "yes").power_on().app.records.pack())


def test_full_counts_stay_full_and_leave_the_average_and_other_levels_alone():
    full = struct.pack("<HHHBI", 0xFFFF, 0xFFFF, 0xFFFF, 1, 1).ljust(66, b"\0")
    records = Records(full + b"\xff\xff" + (5 * 0xFFFF).to_bytes(3, "little") + b"\xff" * 6)
    before = records.pack()  # its first 132 bytes are the counts that the releases kept
    records.add(0, True, 12, 5000)
    records.add_riddle(0, True)
    assert records.pack()[:132] == before[:132] and records.of(0).guesses == 5 * records.of(0).counted
