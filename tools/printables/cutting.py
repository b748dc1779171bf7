"""The files for a laser cutter. Red lines are cut, black is engraved, and the blue ruler is only to check."""

from dataclasses import replace

from desktop.device.wording import Wording
from tools.printables import parts
from tools.printables.dimensions import BUTTON_HOLES, TALL_HOLE, Dimensions
from tools.printables.lettering import outlined
from tools.printables.parts import Part
from tools.printables.shapes import Rect, bounds, document, group, numbers, path, ruler

CUT = "#ff0000"
_RULER = "#0000ff"
_RULER_SPACE = (140, 6)
_GAP = 3
_SHEET_WIDTH = 400


def _drawn(part: Part, x: float, y: float, kerf: float) -> str:
    """The beam keeps to the waste side of each edge.

    The outline comes last, so that the holes are cut while the sheet still holds the part.
    """
    corner = bounds(part.outline.points)
    lines = [*(hole.grown(-kerf / 2) for hole in part.holes), part.outline.grown(kerf / 2)]
    cuts = [path(line.path(), fill="none", stroke=CUT, stroke_width=0.1) for line in lines]
    labels = [label.svg(outlined) for label in part.labels]
    return group(
        [*labels, *cuts], id=part.name, transform=f"translate({numbers(x - corner.x, y - corner.y)})"
    )


def _sheet(size: Dimensions, title: str, *rows: list[Part]) -> str:
    elements = []
    width: float = _RULER_SPACE[0]
    y: float = _GAP
    for row in rows:
        x: float = _GAP
        for part in row:
            elements.append(_drawn(part, x, y, size.kerf))
            x += bounds(part.outline.points).width + _GAP
        width = max(width, x)
        y += max(bounds(part.outline.points).depth for part in row) + _GAP
    view = Rect(0, 0, width, y + _RULER_SPACE[1])
    scale = ruler((_GAP, y), outlined("100 mm", (0, 0), 3), _RULER)
    return document(f"Pico Mastermind: {title}", view, [*elements, scale])


def _walls(size: Dimensions, title: str) -> str:
    back, left, right, front = (parts.wall(size, name) for name in ("back", "left", "right", "front"))
    side_by_side = 2 * bounds(left.outline.points).width + 3 * _GAP <= _SHEET_WIDTH
    sides = [[left, right]] if size.tall and side_by_side else [[left], [right]]  # tall rows fill a sheet
    return _sheet(size, title, [back], [front], *sides)


def cutting_files(size: Dimensions, wording: Wording) -> dict[str, str]:
    faceplates = {
        f"faceplate-{hole}mm.svg": _sheet(
            size, f"faceplate for {hole} mm buttons", [parts.faceplate(size, wording, hole)]
        )
        for hole in BUTTON_HOLES
    }
    return faceplates | {
        "base.svg": _sheet(size, "base", [parts.base(size)]),
        "walls.svg": _walls(size, "walls"),
        "walls-tall.svg": _walls(replace(size, tall=True), f"walls for the tall {TALL_HOLE} mm buttons"),
        "holder.svg": _sheet(size, "frame and backplate", [parts.frame(size), parts.backplate(size)]),
        "cover.svg": _sheet(size, "cover, from clear sheet", [parts.cover(size)]),
    }
