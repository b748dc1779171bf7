"""The menu of brightness, sound, help for colour-blind players, and prompts."""

from __future__ import annotations

from game.ui.prefs import DIM_STEPS
from game.ui.screens.menu import Item, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ui.screen import Host


def options_menu(host: Host) -> Menu:
    prefs = host.prefs
    items = (
        Item("brightness", lambda: prefs.turn("dimming"), lambda: str(DIM_STEPS - prefs.dimming)),
        Item("sound", lambda: prefs.turn("muted"), lambda: prefs.muted),
        Item("palette", lambda: prefs.turn("palette"), lambda: str(prefs.palette + 1)),
        Item("aid", lambda: prefs.turn("aid"), lambda: prefs.aid),
        Item("prompts", host.prompts.turn, lambda: host.prompts.off),
    )
    return Menu(host, "options", items)
