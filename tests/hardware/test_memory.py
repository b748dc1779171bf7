"""A MemoryError at any line of the board's code costs at most the press in hand."""

import copy
import os
import random
import sys

import pytest

from desktop.device.script import run_keys
from desktop.install.bundle import SOURCE
from game.solver.sieve import Sieve
from game.ui.gestures import DIM_MS
from hardware.simulator.flash import Flash, SpareFlash
from hardware.storage.crashes import count_crash
from hardware.storage.journal import Journal
from tests.hardware.test_journal import kept, nearly_full_journal
from tests.player import Player

POINTS = int(os.environ.get("SHORTAGE_POINTS", 40))  # in each scene


def runs_on_the_board(frame):
    """In the loop's `try`, or in the journal alone."""
    name = frame.f_code.co_filename
    ours = name.startswith((str(SOURCE / "game"), str(SOURCE / "hardware")))
    return ours and "simulator" not in name and frame.f_code.co_qualname not in ("Loop.step", "<module>")


def short_of_memory(call, at=None):
    """Raises a MemoryError at the line numbered `at` of those that `call` runs. Returns their places."""
    places = []

    def at_each_line(frame, event, _):
        if event == "line" and in_a_step(frame):
            places.append((frame.f_code.co_filename, frame.f_lineno))
            if len(places) - 1 == at:
                raise MemoryError
        return at_each_line

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: at_each_line if runs_on_the_board(frame) else None)
    try:
        call()
    finally:
        sys.settrace(before)
    return places


def in_a_step(frame):
    while frame and frame.f_code.co_qualname not in ("Loop.step", "Journal.save"):
        frame = frame.f_back
    return frame is not None


def follow_the_loop(player):
    player.app = player.machine.app
    return player


def game_in(player):
    """What the save opens as."""
    state, *_ = Player(nvm=player.nvm.data).position
    return state, Player(nvm=player.nvm.data).app.records.pack()


def dim(player):
    player.backend.now += DIM_MS
    player.machine.settle()


SCENES = {
    "a peg": ("--secret 3632", "1 1 2 2 check", "3"),
    "a guess, with the coach": ("--secret 3632 --coach", "1 1 2 2", "check"),
    "a win": ("--secret 3632", "3 6 3 2", "check"),
    "the review": ("--secret 3632", "1 1 2 2 check 3 6 3 2 check wait:5000", "select"),
    "the menu": ("--secret 3632", "1", "menu"),
    "a code in a duel": ("--mode duel", "1 2 3 4", "check"),
    "a clue for the Pico": ("--mode pico", "1 5", "check"),
    "the dodger": ("--mode dodge --puzzle 12345678", "1 1 2 2", "check"),
    "a guess in junior": ("--mode junior --secret 123", "1 1 2", "check"),
    "a new game": ("--secret 3632", "choose:match choose:easy", "check"),
    "a setting": ("--secret 3632", "choose:options", "check"),
    "the panel dims": ("--secret 3632", "1 1 2 2 check", None),
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_game_is_as_before_the_press_or_as_after_it_and_plays_on(scene):
    options, keys, key = SCENES[scene]

    def play(at=None):
        player = Player(options).press(keys)
        before = game_in(player)
        places = short_of_memory(lambda: run_keys(player.machine, key) if key else dim(player), at)
        return follow_the_loop(player), before, places

    play()  # loads the modules
    player, before, places = play()
    after = game_in(player)
    first_visits = sorted({place: at for at, place in reversed(list(enumerate(places)))}.values())
    for at in random.Random(1).sample(first_visits, min(POINTS, len(first_visits))):
        player, *_ = play(at)
        assert any(line.startswith("memory:") for line in player.backend.console), places[at]
        assert game_in(player) in (before, after), places[at]
        assert "panel" not in places[at][0] or game_in(player) == after, places[at]
        lights = set(zip(player.picture, player.machine.pixels(), strict=True))
        assert len(lights) == len(set(player.picture)), places[at]
        assert all(bool(ink) == any(light) for ink, light in lights), places[at]
        player.press("menu menu 2 back")


@pytest.mark.parametrize("erasing", [False, True])
def test_a_save_that_fails_at_any_line_can_be_made_again(erasing):
    full, (parts, _) = nearly_full_journal()
    journal = full if erasing else Player().press("1").machine.loop.journal

    def trial():
        twin = copy.copy(journal)
        twin._nvm, twin._spare = Flash(journal._nvm.data), SpareFlash()
        return twin

    for at in range(len(short_of_memory(lambda: trial().save(parts, True)))):
        failed = trial()
        with pytest.raises(MemoryError):
            short_of_memory(lambda failed=failed: failed.save(parts, True), at)
        failed.save(parts)
        failed.save({7: b"more"})
        assert kept(Journal(failed._nvm, failed._spare).parts) == kept(journal.parts | parts | {7: b"more"})


def test_a_save_that_finds_no_room_beside_the_solver_is_made_without_it(monkeypatch):
    player = Player("--secret 3632 --coach").enter("1122")
    journal, coach = player.machine.loop.journal, player.app.mode.coach
    save = journal.save

    def save_if_there_is_room(*details):
        if not coach.resting:
            raise MemoryError
        save(*details)

    monkeypatch.setattr(journal, "save", save_if_there_is_room)
    assert player.press("3").power_on().state["row"] == "3___"


def test_an_erase_that_could_wait_is_put_off_when_there_is_no_room_for_it(monkeypatch):
    def no_room(*_):
        tries.append(1)
        raise MemoryError

    tries = []
    player = Player().press("1")
    monkeypatch.setattr(Journal, "_sector", no_room)
    while not tries:
        player.press("back wait:300 2")
    assert player.press("3").power_on().state["row"] == "23__"


@pytest.mark.parametrize("shortages", [3, 4])
def test_a_solver_that_runs_out_of_memory_starts_again_but_not_for_ever(monkeypatch, shortages):
    player = Player("--secret 3632 --coach")
    narrow, failures = Sieve.narrow, [MemoryError] * shortages

    def narrow_if_there_is_room(*details):
        if failures:
            raise failures.pop()
        return narrow(*details)

    monkeypatch.setattr(Sieve, "narrow", narrow_if_there_is_room)
    if shortages > 3:
        with pytest.raises(MemoryError):
            player.enter("1122")
    else:
        assert follow_the_loop(player.enter("1122")).state["remaining"] == 256


def test_a_solver_that_finds_no_room_even_after_a_restart_is_left_out_and_the_game_plays_on(monkeypatch):
    def no_room(*_):
        raise MemoryError

    player = Player("--secret 3632 --coach")
    count_crash(player.machine.loop.journal)
    monkeypatch.setattr(Sieve, "narrow", no_room)
    state = follow_the_loop(player.enter("1122", "3344")).state
    assert (len(state["guesses"]), state["remaining"]) == (2, None)


def test_a_press_that_never_finds_room_ends_in_a_restart(monkeypatch):
    def no_room(*_):
        raise MemoryError

    player = Player().press("1")
    monkeypatch.setattr("game.ui.menus.main_menu.main_menu", no_room)
    player.press("menu " * 3)
    with pytest.raises(MemoryError):
        player.press("menu")
