"""The game in a terminal."""

import os

# blessed reads this as it is imported. By itself it waits 5 s for each answer that a terminal never gives.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")

from blessed import Terminal
from blessed.keyboard import Keystroke

from desktop.device.description import wording
from desktop.device.machine import Machine
from desktop.views.terminal.page import COLUMNS, LINES, Page
from desktop.views.terminal.tty import borrowed
from desktop.views.terminal.typist import QUIT_KEYS, Typist
from game.ui.app import App
from game.ui.words import say

_ESCAPE_SECONDS = 0.05  # how long Esc waits to see whether it begins an arrow key


def _terminal() -> Terminal:
    colourless = os.environ.pop("NO_COLOR", "")  # blessed would not move the cursor either
    term = Terminal()
    if colourless:
        os.environ["NO_COLOR"] = colourless
        term.number_of_colors = 0
    term._keyboard_decoder.errors = "ignore"  # a byte in another encoding is none of our keys
    return term


def _key_name(key: Keystroke) -> str:
    return "space" if key == " " else (key.name or key).removeprefix("KEY_").removeprefix("KP_").lower()


class _Display:
    """Writes only the lines that have changed."""

    def __init__(self, term: Terminal, app: App) -> None:
        self._term = term
        self._app = app
        self._lines: list[str] = []
        self._size = (0, 0)
        self.too_small = False

    def forget(self) -> None:
        self._size = (0, 0)

    def show(self, lines: list[str]) -> None:
        term = self._term
        width, height = size = (term.width or COLUMNS, term.height or LINES)  # a serial line reports 0 by 0
        self.too_small = width < COLUMNS or height < len(lines)
        if self.too_small:
            lines = term.wrap(wording(self._app, say("pc.too-small", COLUMNS, LINES)), width)[:height]
        text = ""
        if size != self._size:
            self._size, self._lines, text = size, [], term.home + term.clear
        for y, line in enumerate(lines):
            if [line] != self._lines[y : y + 1]:
                text += term.move_yx(y, 0) + line + term.clear_eol
        self._lines = lines
        if text:
            print(text, end="", flush=True)


def play(machine: Machine, numbers: bool) -> None:
    term = _terminal()
    page = Page(term)
    display = _Display(term, machine.app)
    typist = Typist(machine, numbers)
    with borrowed(term, display.forget) as suspend_if_asked:
        while not typist.closed:
            suspend_if_asked()
            ms = machine.keep_up()
            typist.tick()
            display.show(page.lines(machine, typist.numbers, typist.holding))
            key = _key_name(term.inkey(ms / 1000, _ESCAPE_SECONDS))
            if key in QUIT_KEYS or (key and not display.too_small):  # no move is made unseen
                machine.keep_up()  # the time of the wait passed before the press, not after it
                typist.type(key)
