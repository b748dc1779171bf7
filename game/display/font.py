"""The panel's letters, from font.txt. A column is a byte with a bit for each of its five LEDs.

Owners edit the file, so nothing in it may raise an error here.
"""

from __future__ import annotations

from game.display.canvas import HEIGHT
from game.files import decode, read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    Font = tuple[str, bytes, str]  # the letters, their columns padded to the widest, and the spellings

WIDEST = 5  # columns
STAND_IN = b"\x0e\x0a\x0e"  # a small hollow square, for a letter that is not drawn


def glyphs_in(art: list[bytes]) -> list[bytes]:
    """Of lines that are drawn with # and dots. There are none if they hold anything else."""
    columns = 0
    for y, line in enumerate(art):
        if line.strip(b"#. \r"):
            return []
        lit = line.rstrip().replace(b"#", b"\1").replace(b".", b"\0").replace(b" ", b"\0")
        columns |= int.from_bytes(lit, "little") << y
    return list(filter(None, columns.to_bytes(max(map(len, art)), "little").split(b"\0")))


def parse_font(data: bytes) -> Font:
    """A block with more or fewer drawings than names is passed over."""
    letters = spellings = ""
    glyphs = b""
    lines = data.replace(b"\0", b"").split(b"\n")  # without its zeros, most of a file in UTF-16 can be read
    for top in range(1, len(lines)):
        if lines[top - 1].strip():
            if not letters and b"=" in lines[top]:
                spellings += " " + decode(lines[top].strip())
        elif top + HEIGHT < len(lines):
            names = decode(b"".join(lines[top].split()))
            drawn = glyphs_in(lines[top + 1 : top + 1 + HEIGHT])
            if len(drawn) == len(names):
                letters += names
                glyphs += b"".join([(glyph + bytes(WIDEST))[:WIDEST] for glyph in drawn])
    return letters, glyphs, spellings


def read_font() -> Font:
    try:
        return parse_font(read_file("display/font.txt"))
    except (OSError, MemoryError):
        return "", b"", ""


_FONT = read_font()


def columns_of(text: str, font: Font | None = None) -> bytes:
    """Each letter is followed by an empty column. On a PC too, only a to z become capitals by themselves."""
    letters, glyphs, spellings = font or _FONT
    columns = b""
    for letter in text.encode().upper().decode():
        spelling = "" if letter in letters else spellings.partition(" %s=" % letter)[2].partition(" ")[0]
        for drawn in spelling or letter:
            at = letters.find(drawn) * WIDEST
            columns += (glyphs[at : at + WIDEST].rstrip(b"\0") if at >= 0 else STAND_IN) + b"\0"
    return columns
