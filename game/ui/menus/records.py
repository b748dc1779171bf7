"""The menu of records."""

from __future__ import annotations

from game.display.text import clock
from game.rules import LEVELS
from game.ui.screens.menu import Item, Menu, ask
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.records import Record
    from game.ui.screen import Host


def _average(record: Record) -> str:
    if not record.counted:
        return "-"
    return "%d.%d" % divmod((20 * record.guesses + record.counted) // (2 * record.counted), 10)


def _figures(host: Host, level: int) -> Menu:
    record = host.records.of(level)

    def figure(id: str, value: object) -> Item:
        return Item(id, host.close, lambda: str(value))

    items = (
        figure("played", record.played),
        figure("won", record.won),
        figure("streak", record.streak),
        figure("fewest", record.fewest if record.won else "-"),
        figure("fastest", clock(record.best) if record.won else "-"),
        Item(
            "average",
            host.close,
            lambda: _average(record),
            lambda: [say("record.average.help", record.counted)],
        ),
        figure("longest", record.longest),
        figure("riddle", record.riddles),
        figure("riddle-streak", record.riddle_streak),
    )
    return Menu(host, "record", items)


def records_menu(host: Host, first: int) -> Menu:
    def level_item(level: int) -> Item:
        return Item(
            LEVELS[level],
            lambda: host.open(_figures(host, level)),
            lambda: str(host.records.of(level).won),
            lambda: [say("records.wins")],
        )

    def wipe() -> None:
        host.records.reset()
        host.happened = "erased"

    items = [level_item(level) for level in range(len(LEVELS))]
    items.append(Item("wipe", lambda: ask(host, "wipe", wipe)))
    return Menu(host, "records", items, first)
