"""What may stand in front of the game at power-on. An ordinary start never loads this file."""

from __future__ import annotations

from game.ui.buttons import MENU
from game.ui.screens.notice import Notice, newer_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ui.app import App
    from hardware.settings import Settings
    from hardware.storage.journal import Journal


def open_notices(app: App, settings: Settings, journal: Journal, log: Callable[[str], None]) -> None:
    def overwrite() -> None:
        journal.newer = False

    if journal.newer:
        log("save: it is from a newer version. It is kept, and this game is not saved.")
        app.open(newer_save(app, overwrite))
    elif journal.damaged:
        log("save: it was damaged, so the last good game opens, or else a new one.")
        app.open(Notice(app, "damaged-save"))
    if settings.problems:
        for line, message in settings.problems:
            log("settings.toml" + (" line %d: " % line if line else ": ") + message)
        line = settings.problems[0][0]
        app.open(Notice(app, "settings-line", line) if line else Notice(app, "settings-file"))
    if MENU in app.gestures.down:  # on top, because the others can't be read on a scrambled panel
        from hardware.setup import Setup

        app.open(Setup(app, settings))
