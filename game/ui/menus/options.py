"""The menu of settings."""

from __future__ import annotations

from game.ui.prefs import DIM_STEPS
from game.ui.screens.menu import Item, Menu
from game.ui.words import languages, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ui.screen import Host


def options_menu(host: Host) -> Menu:
    prefs = host.prefs

    def turn_language() -> None:
        known = languages()
        now = host.words.language
        prefs.language = known[(known.index(now) + 1) % len(known)] if now in known else known[0]

    items = (
        Item("brightness", lambda: prefs.turn("dimming"), lambda: str(DIM_STEPS - prefs.dimming)),
        Item("sound", lambda: prefs.turn("muted"), lambda: not prefs.muted),
        Item("palette", lambda: prefs.turn("palette"), lambda: bool(prefs.palette)),
        Item("aid", lambda: prefs.turn("aid"), lambda: bool(prefs.aid)),
        Item("prompts", host.prompts.turn, lambda: not host.prompts.off),
        Item("speed", lambda: prefs.turn("speed"), lambda: prefs.speed),
        Item("strict", lambda: prefs.turn("strict"), lambda: bool(prefs.strict)),
        Item("language", turn_language, lambda: host.text(say("language.name"))),
    )
    return Menu(host, "options", items)
