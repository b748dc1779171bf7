"""Words measured and drawn in Roboto, which installs as a package and so is the same on every machine."""

from functools import cache
from xml.sax.saxutils import quoteattr

from font_roboto import font_files
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tools.printables.shapes import Point, number, text

CAPITAL = 0.71  # the height of a capital letter, as a share of the type's size


@cache
def _font(bold: bool) -> TTFont:
    return TTFont(font_files["RobotoBold" if bold else "Roboto"])


def _glyph_names(words: str, font: TTFont) -> list[str]:
    names = font.getBestCmap()
    for letter in words:
        if ord(letter) not in names:
            raise ValueError(f"the font has no letter {letter!r}, for {words!r}")
    return [names[ord(letter)] for letter in words]


def width(words: str, size: float, bold: bool = False) -> float:
    font = _font(bold)
    return size * sum(font["hmtx"][name][0] for name in _glyph_names(words, font)) / font["head"].unitsPerEm


def size_to_fit(words: str, size: float, room: float, bold: bool = False) -> float:
    """`size`, or less if the words would be wider than `room`."""
    return size * room / max(room, width(words, size, bold))


def wrapped(words: str, size: float, room: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def typeset(words: str, at: Point, size: float, bold: bool = False) -> str:
    """Text for paper. It is held to its measured width, in whatever font the browser has."""
    length = number(width(words, size, bold))
    weight = "bold" if bold else "normal"
    return text(words, at, size, font_weight=weight, textLength=length, lengthAdjust="spacingAndGlyphs")


def outlined(words: str, at: Point, size: float, bold: bool = False) -> str:
    """The same as shapes, since some cutters' programs drop text."""
    font, (x, y) = _font(bold), at
    glyphs, scale = font.getGlyphSet(), size / font["head"].unitsPerEm
    pen = SVGPathPen(glyphs, number)
    for name in _glyph_names(words, font):
        glyphs[name].draw(TransformPen(pen, (scale, 0, 0, -scale, x, y)))
        x += scale * glyphs[name].width
    return f'<path aria-label={quoteattr(words)} d="{pen.getCommands()}"/>'
