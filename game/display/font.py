"""The panel's letters, from font.txt. A column is a byte with a bit for each of its five LEDs."""

from __future__ import annotations

from game.display.canvas import HEIGHT
from game.files import read_file

MISSING = "□"
_WIDEST = 6  # a letter, with the gap after it
_HEADING = 4  # lines, of which the last has the spellings


def _read_font() -> tuple[str, bytes, str]:
    """The letters, their columns padded to one width, and the spellings."""
    lines = read_file("display/font.txt").replace(b"\r", b"").split(b"\n")
    letters = glyphs = b""
    for top in range(_HEADING + 1, len(lines) - HEIGHT, HEIGHT + 2):
        letters += lines[top].replace(b" ", b"")
        columns = 0
        for y in range(HEIGHT):
            lit = lines[top + 1 + y].replace(b"#", b"\1").replace(b".", b"\0").replace(b" ", b"\0")
            columns |= int.from_bytes(lit, "little") << y
        for glyph in columns.to_bytes(len(lit), "little").split(b"\0"):
            glyphs += glyph + bytes(_WIDEST - len(glyph))
    return letters.decode(), glyphs, " " + lines[_HEADING - 1].decode()


_LETTERS, _GLYPHS, _SPELLINGS = _read_font()


def spell(letter: str) -> str:
    """The letters of the font that stand for it."""
    if letter in _LETTERS:
        return letter
    spelling = _SPELLINGS.partition(" %s=" % letter)[2]
    return spelling.split()[0] if spelling else MISSING


def columns_of(text: str) -> bytes:
    """Each letter is followed by an empty column."""
    columns = b""
    for letter in text.upper():
        for drawn in spell(letter):
            at = _LETTERS.find(drawn) * _WIDEST
            columns += _GLYPHS[at : at + _WIDEST].rstrip(b"\0") + b"\0"
    return columns
