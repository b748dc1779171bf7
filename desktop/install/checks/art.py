"""Faults in the icons and the font."""

import re
import string
from collections.abc import Iterator

from desktop.arguments import suggestion
from desktop.install.checks.asked import Code
from desktop.install.checks.lines import Fault, blocks_of, numbered_lines
from game.display.canvas import HEIGHT
from game.display.cards import ICON_SIZE, INITIALS, is_icon_line
from game.display.font import STAND_IN, WIDEST, columns_of, glyphs_in, parse_font
from game.display.text import SYMBOLS

_ID = re.compile(r"\[([^\]]*)\]")
# What the code itself writes: numbers, times, blanks, the counter of rows and the symbols.
_NEEDED = string.digits + ":._H?│" + "".join(symbol for symbol, _ in SYMBOLS.values())


def icon_faults(data: bytes, code: Code) -> Iterator[Fault]:
    icons: dict[int, list[tuple[int, str]]] = {}  # the lines under each line of ids
    ids: dict[str, int] = {}
    for number, line in numbered_lines(data):
        if _ID.search(line):
            icons[number] = []
        elif icons and line:
            icons[max(icons)].append((number, line.strip()))
        for id in _ID.findall(line):
            if ids.setdefault(id, number) != number:
                yield number, f"[{id}] is already on line {ids[id]}"
    for top, art in icons.items():
        if [number for number, _ in art] != list(range(top + 1, top + 1 + ICON_SIZE)):
            yield top, f"an icon is {ICON_SIZE} lines right under its ids, and this has {len(art)} in all"
        for number, line in art:
            if not is_icon_line(line.lower().encode()):
                yield number, f"an icon's line is {ICON_SIZE} of {INITIALS.decode()}, and not {line[:20]!r}"
    lacking = code.items - set(ids)
    for id, number in ids.items():
        if id not in code.names:
            yield number, f"the game has no [{id}]{suggestion(id, lacking)}"
    for id in lacking:
        yield 0, f"there is no icon for [{id}]"


class Letters:
    """What the panel could draw with that font.txt."""

    def __init__(self, data: bytes) -> None:
        self._font = parse_font(data)

    def lacking(self, text: str) -> list[str]:
        return [
            letter
            for letter in dict.fromkeys(text)
            if STAND_IN in columns_of(letter, self._font).split(b"\0")
        ]


def font_faults(data: bytes) -> Iterator[Fault]:
    blocks = blocks_of(data)
    drawn: dict[str, int] = {}
    faults = [fault for block in blocks[1:] for fault in _block_faults(block, drawn)]
    if faults:  # a spoilt block would make each of its letters a fault below
        yield from faults
        return
    for number, line in blocks[0] if blocks else ():
        for letter, spelling in re.findall(r"(?<!\S)(\S)=(\S*)", line):
            if not spelling or not set(spelling) <= set(drawn):
                yield number, f"{letter}={spelling} must be spelt with letters that are drawn"
    if lacking := Letters(data).lacking(_NEEDED):
        yield 0, f"the game needs {' '.join(lacking)}"


def _block_faults(block: list[tuple[int, str]], drawn: dict[str, int]) -> Iterator[Fault]:
    """`drawn` gains the line of each of its letters."""
    (top, heading), *art = block
    if len(art) != HEIGHT:
        yield top, f"the letters' names need {HEIGHT} lines under them, and not {len(art)}"
        return
    if spoilt := [number for number, line in art if line.strip("#. ")]:
        yield spoilt[0], "letters are drawn with #, dots and spaces"
        return
    names, glyphs = "".join(heading.split()), glyphs_in([line.encode() for _, line in art])
    if len(names) != len(glyphs):
        yield top, f"{len(names)} named, but {len(glyphs)} drawn; a column with no light ends a letter"
        return
    for letter, glyph in zip(names, glyphs, strict=True):
        if len(glyph) > WIDEST:
            yield top, f"{letter} is wider than {WIDEST} columns"
        elif letter in drawn:
            yield top, f"{letter} is already on line {drawn[letter]}"
        drawn[letter] = top
