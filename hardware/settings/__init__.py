"""How this device is built. `reader.py` reads changes to it from settings.toml."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.panel.wiring import Wiring

LARGEST_FILE = 16384


class Settings:
    def __init__(self) -> None:
        # GP numbers: the panel, the 13 buttons in their order, then the buzzer, which may be None.
        self.pins: list[int | None] = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
        self.debounce_ms = 20  # how long a contact must stay open before it can count again
        self.language = "en"  # until the player chooses one on the panel
        self.max_ma = 500
        self.width = self.height = 16
        self.skip = 0  # dark LEDs before the panel's first
        # None leaves each of these three to set-up.
        self.layout: int | None = None
        self.tiles: int | None = None
        self.order: str | None = None
        self.colours: dict[int, tuple[int, ...]] = {}  # the owner's pegs, as linear red, green and blue
        self.problems: list[tuple[int, str]] = []  # a line number, or 0 for the whole file, and a message
        self.warnings: list[tuple[int, str]] = []  # likewise, for lines that may not be meant for us

    def override(self, found: Wiring) -> Wiring:
        """A key in the file wins over what set-up has found."""
        layout, tiles, order = found
        return (
            layout if self.layout is None else self.layout,
            tiles if self.tiles is None else self.tiles,
            self.order or order,
        )


def read_settings(path: str, settings: Settings | None = None) -> Settings:
    """Raises OSError if the file can't be read. Its faults go in `problems`.

    A caller that gives the `settings` to fill knows the pins even if a later step fails.
    """
    with open(path, "rb") as file:
        data = file.read(256)
        if len(data) == 256:
            data += file.read(LARGEST_FILE)
    return parse_settings(data, settings or Settings())


def parse_settings(data: bytes, settings: Settings) -> Settings:
    """Fills `settings` from the bytes of a settings.toml, and returns it."""
    text = data.replace(b"\0", b"").upper()
    if len(data) > LARGEST_FILE:
        settings.problems.append((0, "the file is over 16 KB, so none of it is used"))
    elif b"MIND" in text or text.count(b"=") > text.count(b"CIRCUITPY_"):
        from hardware.settings.reader import apply_file  # most boards have only CircuitPython's keys, or none

        apply_file(settings, data)
    return settings
