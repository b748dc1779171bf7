"""Loads the modules that stay for the whole game, in a way that halves every garbage collection.

CircuitPython's collector can have 64 objects waiting to be looked at. If more wait, it goes over the
whole heap a second time, and that happens whenever it comes to this many modules through `sys.modules`.
So it is given a chain to follow first, which leads to one module at a time, each after all that it imports.

It also collects after every import, so the small modules go first, while the heap is still empty.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

RESIDENT = """
game.ui.menus game.ui.screens
game.files hardware.buzzer game.terms game.ui.buttons game.ui.sounds hardware.panel.wiring game.ui.actions
game.display.inks game.ui.gestures game.ui.words game.display.canvas
hardware.storage.changes game.rules game.ui.screen game.saves game.ui.prompts game.ui.prefs game.records
game.ui.save game.row game.board hardware.storage.journal hardware.panel game.display.text
game.ui.editing game.ui.ticker game.display.layout game.ui.modes.mode game.ui.games game.ui.app
hardware.loop
"""
# How the names begin of the modules whose work is done once the game has started.
_BOOT_ONLY = ("hardware.settings.", __name__)


def preload(chain: list, feed: Callable[[], None]) -> set[str]:
    """Adds links to `chain`, and returns the names of all the modules that must stay.

    Compiling source is slow, so `feed` is called after each module, for the watchdog.
    """
    for name in RESIDENT.split():
        __import__(name)
        feed()
        link: list = []
        chain += link, sys.modules[name]  # the collector takes the last first
        chain = link
    return {name for name in sys.modules if not any(map(name.startswith, _BOOT_ONLY))}
