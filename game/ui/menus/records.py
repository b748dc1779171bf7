"""The menu of records."""

from __future__ import annotations

from game.display.bars import draw_bars
from game.display.cards import cards_on
from game.display.text import clock
from game.rules import CUSTOM, LEVELS, level_rules
from game.ui.screens.menu import Item, Menu, ask
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.records import Record
    from game.ui.screen import Host
    from game.ui.words import Saying


def _average(record: Record) -> str:
    if not record.counted:
        return "-"
    return "%d.%d" % divmod((20 * record.guesses + record.counted) // (2 * record.counted), 10)


def _bars(host: Host, level: int) -> list[int]:
    """One for each row that a game of this level can have."""
    return host.records.bars(level)[: None if level == CUSTOM else level_rules(LEVELS[level]).rows]


def _about_bars(host: Host, level: int) -> list[Saying]:
    bars, won = _bars(host, level), host.records.of(level).won
    said = [say("record.latest", host.records.latest(level)), say("record.key")] if any(bars) else []
    said += [say("record.bar", count, row + 1) for row, count in enumerate(bars) if count]
    return said + [say("record.older", won - sum(bars))] if won > sum(bars) else said


class _Charts(Menu):
    """Where an item stands for a level's wins, their bars take the place of its icon."""

    def charted(self) -> int | None:
        """The level whose bars the chosen item shows."""
        return self.index if self.index < len(LEVELS) else None

    def draw(self, layout: Layout) -> None:
        level = self.charted()
        bars = [] if level is None else _bars(self.host, level)
        if level is None or not any(bars):
            super().draw(layout)
            return
        draw_bars(layout, bars, self.host.records.latest(level))
        if layout.canvas.height > 8 or layout.speaking:
            cards_on(layout).dots(self.index, len(self.items), self.marked())


class _Figures(_Charts):
    """One level's records. The panel shows one at a time, and a PC lists them all."""

    def __init__(self, host: Host, level: int) -> None:
        self._level = level
        record = host.records.of(level)

        def figure(id: str, value: object, *about: Saying) -> Item:
            return Item(id, host.close, lambda: str(value), lambda: list(about))

        items = (
            figure("played", record.played),
            figure("won", record.won),
            figure("streak", record.streak),
            figure("fewest", record.fewest if record.won else "-"),
            figure("fastest", clock(record.best) if record.won else "-"),
            figure("average", _average(record), say("record.average.help", record.counted)),
            figure("longest", record.longest),
            figure("riddle", record.riddles),
            figure("riddle-streak", record.riddle_streak),
            figure("dodge", host.records.dodged(level) or "-"),
            figure("bars", "", *_about_bars(host, level)),
        )
        super().__init__(host, "record", items)

    def charted(self) -> int | None:
        return self._level if self.item.id == "bars" else None

    def title(self) -> Saying:
        return say("record.title", say("records." + LEVELS[self._level]))

    def advice(self) -> list[Saying]:
        """Only a PC has words for the bars, so its page has them under every figure."""
        return super().advice() + [said for said in self.items[-1].about() if said.id == "record.bar"]

    def facts(self) -> dict:
        level, records = self._level, self.host.records
        record = records.of(level)
        figures = {
            "level": LEVELS[level],
            "played": record.played,
            "won": record.won,
            "streak": record.streak,
            "fewest": record.fewest if record.won else None,
            "fastest": record.best // 1000 if record.won else None,
            "average": float(_average(record)) if record.counted else None,
            "longest": record.longest,
            "riddles": record.riddles,
            "riddle_streak": record.riddle_streak,
            "dodge": records.dodged(level) or None,
            "bars": _bars(self.host, level),
            "latest": records.latest(level) or None,
        }
        return {"records": figures}


def records_menu(host: Host, first: int) -> Menu:
    def level_item(level: int) -> Item:
        def won() -> int:
            return host.records.of(level).won

        def about() -> list[Saying]:
            return [say("records.wins", won())] + _about_bars(host, level)

        return Item(LEVELS[level], lambda: host.open(_Figures(host, level)), lambda: str(won()), about)

    def wipe() -> None:
        host.records.reset()
        host.happened = "erased"

    def wipe_stars() -> None:
        host.prefs.stars = 0
        host.happened = "erased"

    items = [level_item(level) for level in range(len(LEVELS))]
    items.append(Item("wipe", lambda: ask(host, "wipe", wipe)))
    if host.prefs.stars:  # a child's stars are not lost with a grown-up's records
        items.append(Item("wipe-stars", lambda: ask(host, "wipe", wipe_stars)))
    return _Charts(host, "records", items, first)
