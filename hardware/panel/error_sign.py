"""The error sign. This needs nothing from `game`, which may be what is broken."""

from __future__ import annotations

from hardware.panel.wiring import runs, saved_wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.backend import Backend
    from hardware.panel.wiring import PanelSettings

_STRENGTH = 4  # within the least budget
# Where a save holds what set-up has found: the part, and the places of its four bytes.
_PREFS = 1
_WIRING_AT = (5, 6, 12, 13)


def show_cross(backend: Backend, settings: PanelSettings, parts: dict[int, bytes]) -> None:
    """A white cross in the middle of the panel. `parts` are those of the save."""
    prefs = parts.get(_PREFS, b"") + bytes(14)
    layout, tiles, order = settings.override(saved_wiring(*[prefs[at] for at in _WIRING_AT]))
    width = settings.width
    top = (settings.height - width) // 2
    white = bytes([0 if channel == "W" else _STRENGTH for channel in order])
    dark = bytes(len(order))
    leds = bytearray(dark * settings.skip)
    for run in runs(width, settings.height, layout, tiles):
        for cell in run:
            y, x = divmod(cell, width)
            leds.extend(white if y - top in (x, width - 1 - x) else dark)
    backend.show(leds)
