"""What the player has chosen on the panel. A zero byte is always the default."""

from __future__ import annotations

from game.rules import Rules
from game.saves import RULES_SIZE, Reader, check, read_rules

DIM_STEPS = 4

# Each preference and how many values it has, in the order of the save. So a new one goes at the end.
_TABLE = (
    ("muted", 2), ("dimming", DIM_STEPS), ("palette", 2), ("aid", 2), ("coach", 2),
    ("layout", 16), ("order", 6), ("house", 0), ("tiles", 32), ("white", 5),
)  # fmt: skip


class Prefs:
    """Set-up finds the layout, order, tiles and white. Only `hardware` knows what they mean."""

    muted: int
    dimming: int
    palette: int
    aid: int
    coach: int
    layout: int
    order: int
    tiles: int
    white: int

    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        for name, count in _TABLE:
            if name == "house":
                house = reader.take(RULES_SIZE)
                self.house = read_rules(house) if any(house) else Rules(4, 6, 10)
            else:
                setattr(self, name, reader.take(1)[0])
                check(getattr(self, name) < count, "preference")
        check(not 0 < self.tiles < 16, "preference")

    def turn(self, name: str) -> None:
        setattr(self, name, (getattr(self, name) + 1) % dict(_TABLE)[name])

    def pack(self) -> bytes:
        fields = [
            self.house.pack() if name == "house" else bytes((getattr(self, name),)) for name, _ in _TABLE
        ]
        return b"".join(fields)
