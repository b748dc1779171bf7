"""Decides when the panel speaks: news at once and once, and prompts in turn whenever the player pauses."""

from __future__ import annotations

from game.display import inks
from game.display.text import STEP_MS, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.ui.screen import Host, Screen
    from game.ui.words import Saying

PAUSE_MS = 1350  # before the first prompt
_REST_MS = 1800  # between one saying and the next


class Ticker:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.restart()

    def restart(self) -> None:
        """A press or a move cuts off whatever is being said."""
        self.line: Line | None = None
        self.began = 0
        self._news = ""
        self._due = PAUSE_MS
        self._turn = 0

    def tell(self, news: list[Saying], ink: int = inks.TEXT) -> None:
        """Says it unless it is the last news."""
        text = self._host.text(self._wanted(news))
        if text and text != self._news:
            self._news = text
            self._turn = 0
            self._begin(Line(text, ink))

    def _wanted(self, sayings: list[Saying]) -> list[Saying]:
        return [saying for saying in sayings if not saying.skill or self._host.prompts.wanted(saying.skill)]

    def _begin(self, line: Line) -> None:
        self.line = line
        self.began = self._host.age - self._host.age % STEP_MS  # in step with the frames

    def follow(self, screen: Screen, layout: Layout) -> bool:
        """Ends a saying or begins a prompt when it is time. True if news has just been said to its end."""
        age = self._host.age
        if self.line:
            spent = age - self.began
            if spent >= self.line.ends(layout.canvas.width, spent):
                self.line = None
                self._due = age + (_REST_MS if self._turn else screen.rest_ms)
                return not self._turn
        elif age >= self._due:
            self._due = age + _REST_MS
            prompts = [] if layout.crowded else self._wanted(screen.advice())
            if prompts:
                self._begin(Line(self._host.text(prompts[self._turn % len(prompts)])))
                self._turn += 1
        return False
