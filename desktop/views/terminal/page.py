"""Lays the device out as lines of text: the panel on the left, words on the right, the keys below."""

import textwrap

from blessed import Terminal

from desktop.device.description import describe, margin_notes, wording
from desktop.device.machine import Machine
from desktop.views.keyboard import LEGENDS
from desktop.views.lights import clue_colours, peg_colours
from desktop.views.terminal.paint import Painter, lifted
from desktop.views.terminal.panel import EXACT, NEAR, PANEL_LINES, panel_text
from game.ui.buttons import NAMES
from game.ui.words import say

COLUMNS = 80
LINES = 24
_NOTE_WIDTH = 8
_GAPS = 4  # before the panel, after it, and the last column


class Page:
    def __init__(self, term: Terminal) -> None:
        self._term = term
        self._painter = Painter(term)

    def _words(self, machine: Machine, width: int, level: dict[int, int]) -> list[str]:
        """The column beside the panel. `level` has the panel's line that stands beside each of its own."""
        painter = self._painter
        term = self._term
        words = describe(machine.app)
        notes = margin_notes(machine.app, machine.loop.layout)
        indent = _NOTE_WIDTH if notes else 0
        lines = [""]
        for text, style in (
            (words.title, term.bold),
            (words.text, term.bold_red if words.refused else str),
            (words.status, str),
        ):
            for paragraph in text.splitlines():
                lines += map(style, textwrap.wrap(paragraph, width - indent))
            lines.append("")
        lines += [""] * (PANEL_LINES - 3 - len(lines))
        key = (wording(machine.app, say(id)) for id in ("pc.exact", "pc.near"))
        for shape, colour, meaning in zip((EXACT, NEAR), clue_colours(), key, strict=True):
            lines.append(f"{painter.paint(shape[painter.ascii].strip(), lifted(colour))} {meaning}")
        lines += [""] * (PANEL_LINES - len(lines))
        return [notes.get(level.get(y, -1), "").ljust(indent) + line for y, line in enumerate(lines)]

    def _keys(self, machine: Machine, holding: bool) -> list[str]:
        bold = self._term.bold
        colours = peg_colours(machine.app.prefs.palette, machine.loop.settings)
        digit = self._painter.digit
        pegs = (f"{digit(str(peg), colour)} {NAMES[peg - 1]}" for peg, colour in enumerate(colours, 1))
        controls = (f"{bold(key)} {NAMES[button - 1].upper()}" for button, key in LEGENDS.items())
        extras = {"H": "hold SELECT", "Arrows": "next, previous", "N": "numbers", "Q": "save and quit"}
        last = "   ".join(f"{bold(key)} {meaning}" for key, meaning in extras.items())
        return [
            "  ".join(pegs),
            "   ".join(controls),
            bold("SELECT is held. Space lets go.") if holding else last,
        ]

    def lines(self, machine: Machine, numbers: bool, holding: bool) -> list[str]:
        """At most LINES of them, each narrower than COLUMNS."""
        panel, width, level = panel_text(self._painter, machine, numbers)
        column = self._words(machine, COLUMNS - _GAPS - width, level)
        beside = [f" {leds}  {words}" for leds, words in zip(panel, column, strict=False)]
        return [*beside, "", *(f" {line}" for line in self._keys(machine, holding))]
