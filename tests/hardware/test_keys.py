"""Worn switches, against a stand-in for `keypad` that scans each ms."""

import runpy
import sys
from collections import deque
from types import SimpleNamespace

import pytest

from desktop.install.bundle import SOURCE


class Scanner:
    """As `keypad.Keys`: each scan moves a key's count by one, and it changes state at either end."""

    overflowed = False

    def __init__(self, pins, debounce_threshold, **_):
        self.events = self
        self.queue = deque()
        self.threshold = debounce_threshold
        self.counts = [0] * len(pins)
        self.down = [False] * len(pins)

    def reset(self):
        pass

    def __len__(self):
        return len(self.queue)

    def scan(self, closed, now):
        for key, contact in enumerate(closed):
            self.counts[key] = min(self.threshold, max(0, self.counts[key] + (1 if contact else -1)))
            if self.counts[key] == (0 if self.down[key] else self.threshold):
                self.down[key] = not self.down[key]
                self.queue.append((key, self.down[key], now))

    def get_into(self, event):
        if not self.queue:
            return False
        event.key_number, event.pressed, event.timestamp = self.queue.popleft()
        return True


@pytest.fixture(params=[1000, 2**29 - 15], ids=["", "as the ticks wrap"])
def given(request, monkeypatch):
    def given(*contacts, debounce_ms=20, busy_ms=0):
        """A contact has a mark for each ms, and then stays open. Returns each key, after its ms."""
        monkeypatch.setitem(sys.modules, "keypad", SimpleNamespace(Keys=Scanner, Event=SimpleNamespace))
        monkeypatch.setitem(sys.modules, "supervisor", SimpleNamespace(ticks_ms=lambda: now))
        keys = runpy.run_path(SOURCE / "hardware/pico/keys.py")["Keys"](contacts, debounce_ms)
        found = []
        for ms in range(max(busy_ms, *map(len, contacts)) + debounce_ms + 5):
            now = (request.param + ms) % 2**29
            keys._scanner.scan([contact[ms : ms + 1] == "#" for contact in contacts], now)
            while ms >= busy_ms and keys.waits() and (key := keys.next()):
                found.append((ms, key))
        assert not keys.waits()
        return found

    return given


def presses(found):
    return [key for _, key in found]


def test_a_press_counts_at_the_second_scan_and_ends_once_it_has_stayed_open(given):
    assert given("#" * 50) == [(1, 1), (71, -1)]


def test_a_glitch_of_one_scan_is_no_press(given):
    assert given("..#.....#..") == []


@pytest.mark.parametrize("gap", [1, 4, 10, 19])
@pytest.mark.parametrize("busy_ms", [0, 300])
def test_chatter_at_the_press_or_at_the_release_gives_one_press(given, gap, busy_ms):
    chatter = ("###" + "." * gap) * 3
    for contact in (chatter + "#" * 50, "#" * 50 + chatter, chatter + "#" * 50 + chatter):
        assert presses(given(contact, busy_ms=busy_ms)) == [1, -1]


@pytest.mark.parametrize("down", [10, 50, 70])
@pytest.mark.parametrize("busy_ms", [0, 450])
def test_ten_presses_a_second_all_count_on_a_worn_switch(given, down, busy_ms):
    press = ("###...." + "#" * (down - 7)).ljust(100, ".")
    assert presses(given(press * 10, busy_ms=busy_ms)) == [1, -1] * 10


def test_one_buttons_chatter_does_not_hold_up_another(given):
    assert given("###....###....###", "....######") == [(1, 1), (5, 2), (31, -2), (38, -1)]


@pytest.mark.parametrize(("debounce_ms", "count"), [(0, 2), (30, 2), (31, 1)])
def test_the_setting_says_how_long_a_contact_must_stay_open(given, debounce_ms, count):
    assert presses(given("#####" + "." * 30 + "#####", debounce_ms=debounce_ms)) == [1, -1] * count
