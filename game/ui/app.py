"""The whole game as one object: actions and time go in; pictures, tunes and a save come out."""

from __future__ import annotations

from game.display import inks
from game.display.canvas import HEIGHT
from game.row import Refused
from game.ui import sounds
from game.ui.actions import MENU, Action
from game.ui.games import Games
from game.ui.gestures import SLEEP_MS, Gestures
from game.ui.prefs import STEPS_MS
from game.ui.save import Save
from game.ui.ticker import Ticker
from game.ui.words import ENGLISH, Words, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.display.layout import Layout
    from game.ui.modes.mode import Mode
    from game.ui.screen import Screen
    from game.ui.words import Saying

SHOW_MS = 4500
_SHOW_DELAY_MS = 720  # the winning row is seen first


class App:
    """Opens the save in `parts`, or raises BadSave or NewerSave. It is the `Host` of every screen.

    When a screen closes, `forget` is given the groups of modules in use, and may unload the others.
    """

    def __init__(
        self,
        parts: dict[int, bytes],
        random_bytes: Callable[[int], bytes],
        forget: Callable[[list[str]], None],
    ) -> None:
        self._random_bytes = random_bytes
        self._forget = forget
        self.gestures = Gestures(self._act, self._hold, self.redraw)
        self.age = 0
        self.happened = ""
        self.action: Action | None = None
        self.refusal: Saying | None = None
        self.usual_language = ENGLISH  # until the player chooses one
        self.roomy = True
        self._words = Words()
        self._ticker = Ticker(self)
        self.stale = True  # the picture must be drawn now
        self.unsaved = False
        self._tune: tuple[int, ...] = ()
        self._lines: list[str] = []
        self._opened: list[Screen] = []

        self._save = Save(parts)
        self.prefs = self._save.prefs
        self.records = self._save.records
        self.prompts = self._save.prompts
        self.games = Games(self, self._save.solo, self._save.other)

    @property
    def mode(self) -> Mode:
        return self.games.mode

    @property
    def screen(self) -> Screen:
        return self._opened[-1] if self._opened else self.games.mode

    @property
    def asleep(self) -> bool:
        return self.gestures.idle >= SLEEP_MS

    @property
    def step_ms(self) -> int:
        return STEPS_MS[self.prefs.speed]

    @property
    def words(self) -> Words:
        language = self.prefs.language or self.usual_language
        if language != self._words.language:
            self._words = Words(language)
        return self._words

    def _act(self, action: Action) -> None:
        self.moved()
        self.action = action
        self._tune = sounds.TICK
        try:
            if action.kind != MENU or self.screen.takes_menu:
                self.screen.act(action)
            elif self._opened:
                self.resume()
            else:
                self.free_solver()  # a small heap has no room for the menus beside it
                from game.ui.menus.main_menu import main_menu

                self.prompts.done("menu", 2)
                self.prompts.offered.clear()  # a parent who sets it up must leave the child its prompts
                self.open(main_menu(self, self.games))
        except Refused as refused:
            self.refusal = say("refusal." + refused.args[0], *refused.args[1:])
            if self._tune:  # a screen that has asked for silence keeps it
                self._tune = sounds.REFUSE
            self.prompts.offered.clear()  # whoever presses in vain needs them still
        self.prompts.end_pause()
        if self.games.wanted:
            self._opened.clear()
            self.games.start(*self.games.wanted)

    def _hold(self) -> bool:
        taken = self.screen.hold()
        if taken:
            self.moved()
        return taken

    def advance(self, ms: int) -> None:
        ms = min(ms, SLEEP_MS - self.gestures.idle)
        if ms:
            self.age += ms
            if self.happened == "won" and self.age >= SHOW_MS:
                self.happened = ""
                self.redraw()
            self.screen.advance(ms)
            self.gestures.advance(ms)
            if self.asleep:
                self.moved()

    def speak(self, layout: Layout) -> None:
        """Decides what the next picture says. A screen may close once it has had its say."""
        layout.large = self.screen.large
        layout.step_ms = self.step_ms
        ticker = self._ticker
        ticker.layout = layout
        if self.stale:
            self.mode.coach.follow(self.mode.board if self.mode.coached() else None, self.mode.strict)
        if self.asleep or self.happened == "won":
            ticker.restart()
        elif self.refusal and self.stale and self.screen.explains_refusals:
            ticker.tell([self.refusal], inks.ALERT)
        elif self.stale:
            words_cover_it = layout.canvas.height < 2 * HEIGHT
            ticker.tell(self.screen.news(), inks.TEXT, self.screen.glance_ms() if words_cover_it else 0)
        elif ticker.follow(self.screen):
            if self.refusal:
                self.refusal = None
            else:
                self.screen.said()
                ticker.tell(self.screen.news())
        self.stale = False

    def draw(self, layout: Layout) -> None:
        ticker = self._ticker
        layout.begin(self.age, self.age - ticker.ended, ticker.line is not None, bool(self.refusal))
        if self.happened == "won" and self.age >= _SHOW_DELAY_MS:
            from game.display.show import draw_show

            draw_show(layout.canvas, self.age - _SHOW_DELAY_MS)
        elif ticker.pairing:
            ticker.pairing.draw((self.age - ticker.began) // layout.step_ms)
        elif not self.asleep:
            self.screen.draw(layout)
        if ticker.line:
            layout.words(ticker.line, self.age - ticker.began)

    @property
    def speaking(self) -> bool:
        return bool(self._ticker.line or self._ticker.pairing)

    @property
    def shows_an_example(self) -> bool:
        return bool(self._ticker.pairing)

    # What the loop collects once the picture is out.

    def take_tune(self) -> tuple[int, ...]:
        tune, self._tune = self._tune, ()
        return tune

    def take_lines(self) -> list[str]:
        lines, self._lines = self._lines, []
        return lines

    def take_save(self) -> dict[int, bytes]:
        self.unsaved = False
        return self._save.parts(*self.games.pack())

    # What screens call.

    def text(self, said: object) -> str:
        return self.words.text(said, bool(self.prefs.aid))

    def rows_in_view(self) -> int:
        return self._ticker.layout.rows_in_view(self.mode.rules, False)

    def random_bytes(self, count: int) -> bytes:
        return self._random_bytes(count)

    def play(self, tune: tuple[int, ...]) -> None:
        self._tune = tune

    def celebrate(self) -> None:
        self.happened = "won"
        self._tune = sounds.WIN

    def log(self, line: str) -> None:
        self._lines.append(line)

    def moved(self) -> None:
        self.age = 0
        self.happened = ""
        self._ticker.restart()
        self.action = None
        self.refusal = None
        self.stale = self.unsaved = True

    def redraw(self) -> None:
        self.stale = True

    def save(self) -> None:
        self.unsaved = True

    def open(self, screen: Screen) -> None:
        self._opened.append(screen)
        self.happened = ""
        self.stale = True

    def close(self) -> None:
        self._close_from(-1)

    def resume(self) -> None:
        self._close_from(0)

    def _close_from(self, depth: int) -> None:
        del self._opened[depth:]
        self.refusal = None  # it was the closed screen's
        self.happened = ""
        self._ticker.restart()
        self._ticker.ended = self.age
        self.stale = True
        self.forget_unused()

    def free_solver(self) -> None:
        self.mode.coach.rest()
        self.forget_unused()

    def forget_unused(self, coming: str = "") -> None:
        mode = self.mode.kind.name
        groups = [screen.group for screen in self._opened] + [mode, coming or mode]
        self._forget(groups + ["no solver" if self.mode.coach.resting else "solver"])
